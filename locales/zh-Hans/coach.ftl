the-move =
    { $which ->
       *[this] 这步棋
        [that] 这样下
        [best] 最佳下法
        [better] 更好的下法
    }

does-win = { the-move }能赢下这一局。
does-double-threat = { the-move }能同时在两处形成获胜的威胁。
does-trap =
    { $opponent ->
        [you] { the-move }能让你不管怎么下都马上输。
       *[other] { the-move }能让{ $opponent }不管怎么下都马上输。
    }
does-sending-trap =
    { $player ->
        [you] { $opponent ->
            [you] { the-move }能逼你把你送到可以获胜的宫。
           *[other] { the-move }能逼{ $opponent }把你送到可以获胜的宫。
        }
       *[other] { $opponent ->
            [you] { the-move }能逼你把{ $player }送到可以获胜的宫。
           *[other] { the-move }能逼{ $opponent }把{ $player }送到可以获胜的宫。
        }
    }
does-stop-row =
    { $opponent ->
        [you] { the-move }能挡住你的三子连线。
       *[other] { the-move }能挡住{ $opponent }的三子连线。
    }
does-stop-win =
    { $opponent ->
        [you] { the-move }能阻止你在{ grid-name }赢下这一局。
       *[other] { the-move }能阻止{ $opponent }在{ grid-name }赢下这一局。
    }
does-build = { the-move }能拿下{ grid-name }，在{ line-name }占到两宫。
does-cut =
    { $opponent ->
        [you] { the-move }能拿下{ grid-name }，在{ line-name }挡住你。
       *[other] { the-move }能拿下{ grid-name }，在{ line-name }挡住{ $opponent }。
    }
does-spoil =
    { $opponent ->
        [you] { the-move }能让你再也连不成{ line-name }。
       *[other] { the-move }能让{ $opponent }再也连不成{ line-name }。
    }
does-sacrifice = { the-move }会放弃{ grid-name }。
sacrifice-return =
    { $player ->
        [you] 作为交换，你能得到{ grid-name }。
       *[other] 作为交换，{ $player }能得到{ grid-name }。
    }
does-squeeze =
    { $price ->
        [grid] { $opponent ->
            [you] { the-move }能逼你让出一宫。
           *[other] { the-move }能逼{ $opponent }让出一宫。
        }
        [free-move] { $opponent ->
            [you] { the-move }能逼你让出一次自由落子的机会。
           *[other] { the-move }能逼{ $opponent }让出一次自由落子的机会。
        }
       *[either] { $opponent ->
            [you] { the-move }能逼你让出一宫，或一次自由落子的机会。
           *[other] { the-move }能逼{ $opponent }让出一宫，或一次自由落子的机会。
        }
    }
does-take = { the-move }能拿下{ grid-name }。
does-two-in-a-row = { the-move }能在一条线上凑成两子。
does-threaten-win = { the-move }威胁要在{ grid-name }赢下这一局。
does-fork = { the-move }能同时在两处威胁{ grid-name }。
does-block =
    { $opponent ->
        [you] { the-move }能阻止你拿下{ grid-name }。
       *[other] { the-move }能阻止{ $opponent }拿下{ grid-name }。
    }
does-threaten = { the-move }威胁要拿下{ grid-name }。
sends-safely =
    { $opponent ->
        [you] 这步棋把你送到{ grid-name }，只下一子拿不下那一宫。
       *[other] 这步棋把{ $opponent }送到{ grid-name }，只下一子拿不下那一宫。
    }
sends-quietly =
    { $opponent ->
        [you] 这步棋把你送到{ grid-name }，在那里只下一子连威胁都做不出。
       *[other] 这步棋把{ $opponent }送到{ grid-name }，在那里只下一子连威胁都做不出。
    }
keeps-grid =
    { $opponent ->
        [you] 双方都下得最好时，这步棋让你拿不到{ grid-name }，也就连不成{ line-name }。
       *[other] 双方都下得最好时，这步棋让{ $opponent }拿不到{ grid-name }，也就连不成{ line-name }。
    }

gives-free-move =
    { $opponent ->
        [you] 这步棋让你可以自由落子。
       *[other] 这步棋让{ $opponent }可以自由落子。
    }
lets-win =
    { $opponent ->
        [you] { the-move }会让你下在{ cell-name }，赢下这一局。
       *[other] { the-move }会让{ $opponent }下在{ cell-name }，赢下这一局。
    }
lets-double-threat =
    { $opponent ->
        [you] { the-move }会让你下在{ cell-name }，同时在两处形成获胜的威胁。
       *[other] { the-move }会让{ $opponent }下在{ cell-name }，同时在两处形成获胜的威胁。
    }
lets-trap =
    { $opponent ->
        [you] { the-move }会让你下在{ cell-name }，之后另一方不管怎么应对都马上输。
       *[other] { the-move }会让{ $opponent }下在{ cell-name }，之后另一方不管怎么应对都马上输。
    }
lets-stop-row =
    { $opponent ->
        [you] { the-move }会让你挡在{ cell-name }。
       *[other] { the-move }会让{ $opponent }挡在{ cell-name }。
    }
lets-stop-win =
    { $opponent ->
        [you] { the-move }会让你挡住{ grid-name }里获胜的那一子。
       *[other] { the-move }会让{ $opponent }挡住{ grid-name }里获胜的那一子。
    }
lets-build =
    { $opponent ->
        [you] { the-move }会让你拿下{ grid-name }，在{ line-name }占到两宫。
       *[other] { the-move }会让{ $opponent }拿下{ grid-name }，在{ line-name }占到两宫。
    }
lets-cut =
    { $player ->
        [you] { $opponent ->
            [you] { the-move }会让你拿下{ grid-name }，在{ line-name }挡住你。
           *[other] { the-move }会让{ $opponent }拿下{ grid-name }，在{ line-name }挡住你。
        }
       *[other] { $opponent ->
            [you] { the-move }会让你拿下{ grid-name }，在{ line-name }挡住{ $player }。
           *[other] { the-move }会让{ $opponent }拿下{ grid-name }，在{ line-name }挡住{ $player }。
        }
    }
lets-spoil =
    { $player ->
        [you] { $opponent ->
            [you] { the-move }会给你机会，让你再也连不成{ line-name }。
           *[other] { the-move }会给{ $opponent }机会，让你再也连不成{ line-name }。
        }
       *[other] { $opponent ->
            [you] { the-move }会给你机会，让{ $player }再也连不成{ line-name }。
           *[other] { the-move }会给{ $opponent }机会，让{ $player }再也连不成{ line-name }。
        }
    }
lets-sacrifice =
    { $opponent ->
        [you] { the-move }会给你机会放弃{ grid-name }，换到更好的一宫。
       *[other] { the-move }会给{ $opponent }机会放弃{ grid-name }，换到更好的一宫。
    }
lets-squeeze =
    { $price ->
        [grid] { $opponent ->
            [you] { the-move }会让你下在{ cell-name }，之后另一方不管怎么应对都要让出一宫。
           *[other] { the-move }会让{ $opponent }下在{ cell-name }，之后另一方不管怎么应对都要让出一宫。
        }
        [free-move] { $opponent ->
            [you] { the-move }会让你下在{ cell-name }，之后另一方不管怎么应对都要让出一次自由落子的机会。
           *[other] { the-move }会让{ $opponent }下在{ cell-name }，之后另一方不管怎么应对都要让出一次自由落子的机会。
        }
       *[either] { $opponent ->
            [you] { the-move }会让你下在{ cell-name }，之后另一方不管怎么应对都要让出一宫，或一次自由落子的机会。
           *[other] { the-move }会让{ $opponent }下在{ cell-name }，之后另一方不管怎么应对都要让出一宫，或一次自由落子的机会。
        }
    }
lets-take =
    { $opponent ->
        [you] { the-move }会让你拿下{ grid-name }。
       *[other] { the-move }会让{ $opponent }拿下{ grid-name }。
    }
lets-two-in-a-row =
    { $opponent ->
        [you] { the-move }会让你下在{ cell-name }，在一条线上凑成两子。
       *[other] { the-move }会让{ $opponent }下在{ cell-name }，在一条线上凑成两子。
    }
lets-threaten-win =
    { $opponent ->
        [you] { the-move }会让你在{ grid-name }形成赢下这一局的威胁。
       *[other] { the-move }会让{ $opponent }在{ grid-name }形成赢下这一局的威胁。
    }
lets-fork =
    { $opponent ->
        [you] { the-move }会让你同时在两处威胁{ grid-name }。
       *[other] { the-move }会让{ $opponent }同时在两处威胁{ grid-name }。
    }
lets-block =
    { $opponent ->
        [you] { the-move }会让你挡住{ grid-name }里的威胁。
       *[other] { the-move }会让{ $opponent }挡住{ grid-name }里的威胁。
    }
lets-threaten =
    { $opponent ->
        [you] { the-move }会让你形成拿下{ grid-name }的威胁。
       *[other] { the-move }会让{ $opponent }形成拿下{ grid-name }的威胁。
    }

count-safe-replies =
    { $opponent ->
        [you] 这步棋之后，你有{ $count }种应对既不让出宫，也不让对方自由落子。
       *[other] 这步棋之后，{ $opponent }有{ $count }种应对既不让出宫，也不让对方自由落子。
    }
count-target-lines =
    { $count ->
        [0] { $opponent ->
            [you] 这步棋把你送到{ grid-name }，你还有希望的三宫连线都不经过它。
           *[other] 这步棋把{ $opponent }送到{ grid-name }，{ $opponent }还有希望的三宫连线都不经过它。
        }
       *[other] { $opponent ->
            [you] 这步棋把你送到{ grid-name }，你还有希望的三宫连线中有{ $count }条经过它。
           *[other] 这步棋把{ $opponent }送到{ grid-name }，{ $opponent }还有希望的三宫连线中有{ $count }条经过它。
        }
    }
count-grid-lines =
    { $count ->
        [0] { $player ->
            [you] 这步棋下在{ grid-name }，你还有希望的三宫连线都不经过这一宫。
           *[other] 这步棋下在{ grid-name }，{ $player }还有希望的三宫连线都不经过这一宫。
        }
       *[other] { $player ->
            [you] 这步棋下在{ grid-name }，你还有希望的三宫连线中有{ $count }条经过这一宫。
           *[other] 这步棋下在{ grid-name }，{ $player }还有希望的三宫连线中有{ $count }条经过这一宫。
        }
    }
count-cell-lines =
    { $count ->
        [0] { $player ->
            [you] 在这一宫里，你还能连成的线都不经过这一子。
           *[other] 在这一宫里，{ $player }还能连成的线都不经过这一子。
        }
       *[other] { $player ->
            [you] 在这一宫里，你还能连成的线中有{ $count }条经过这一子。
           *[other] 在这一宫里，{ $player }还能连成的线中有{ $count }条经过这一子。
        }
    }
count-of-rival =
    { $which ->
       *[best] 换成最佳下法，这个数是{ $count }。
        [better] 换成更好的下法，这个数是{ $count }。
        [weaker] 换成较差的下法，这个数是{ $count }。
    }

leads-to-double-threat =
    { $player ->
        [you] { the-move }会让你必胜，靠的是同时在两处形成获胜的威胁。
       *[other] { the-move }会让{ $player }必胜，靠的是同时在两处形成获胜的威胁。
    }
leads-to-trap =
    { $player ->
        [you] { the-move }会让你必胜，靠的是一个怎么应对都马上输的陷阱。
       *[other] { the-move }会让{ $player }必胜，靠的是一个怎么应对都马上输的陷阱。
    }
leads-to-sacrifice =
    { $player ->
        [you] { the-move }会让你必胜，靠的是放弃{ grid-name }。
       *[other] { the-move }会让{ $player }必胜，靠的是放弃{ grid-name }。
    }
leads-to-line =
    { $player ->
        [you] { the-move }会让你必胜：先拿下{ grid-name }，再连成{ line-name }。
       *[other] { the-move }会让{ $player }必胜：先拿下{ grid-name }，再连成{ line-name }。
    }
leads-to-count-by-grid =
    { $player ->
        [you] { the-move }会让你必胜：先拿下{ grid-name }，再靠宫数以{ $won }比{ $lost }获胜。
       *[other] { the-move }会让{ $player }必胜：先拿下{ grid-name }，再靠宫数以{ $won }比{ $lost }获胜。
    }
leads-to-count =
    { $player ->
        [you] { the-move }会让你必胜：靠宫数以{ $won }比{ $lost }获胜。
       *[other] { the-move }会让{ $player }必胜：靠宫数以{ $won }比{ $lost }获胜。
    }
leads-to-no-safe-move =
    { $player ->
        [you] { $opponent ->
            [you] { the-move }会让你必胜：你的安全棋会先用完。
           *[other] { the-move }会让你必胜：{ $opponent }的安全棋会先用完。
        }
       *[other] { $opponent ->
            [you] { the-move }会让{ $player }必胜：你的安全棋会先用完。
           *[other] { the-move }会让{ $player }必胜：{ $opponent }的安全棋会先用完。
        }
    }
leads-to-last-move =
    { $player ->
        [you] { the-move }会让你必胜：谁都没有三宫连线，靠下最后一步获胜。
       *[other] { the-move }会让{ $player }必胜：谁都没有三宫连线，靠下最后一步获胜。
    }

leads-to-win =
    { $player ->
        [you] 这步棋会让你必胜。
       *[other] 这步棋会让{ $player }必胜。
    }
leads-to-draw = 双方都下得最好时，这步棋会下成平局。
lies-deeper = 原因藏得比较深，只看接下来几子还看不出。

refuted-by-count = 这样对局就结束了，而{ $opponent }的宫更多。
refuted-by-draw = 这样对局就以平局结束了。
refuted-as-slow = { $opponent }会在{ cell-name }应对，这样要下{ $marks }子你才能赢，而不是{ $most }子。
refuted-as-loss = { $opponent }会在{ cell-name }应对，最后获胜。
refuted-as-draw = { $opponent }会在{ cell-name }应对，守住平局。

why-only-move = 只有这一步可下。
why-all-alike = 这里所有下法都差不多。
why-all-win = 这里怎么下都能赢。
why-all-draw = 这里怎么下都是平局。
why-all-lose = 这里怎么下都会输。
why-best = 这是最佳下法。
why-among-best = 这是最佳下法之一。
why-near-equal = 这步和最佳下法差不多一样好。
why-about-as-good = 差不多一样好。
why-slower-win = 这步能赢，但另一步赢得更快。
why-sooner-loss = 这步会输，另一步能撑得更久。
why-trails = 这步比最佳下法差约{ $points }个百分点。
why-best-avoids = 最佳下法不会给这个机会。
why-best-does-not = 最佳下法不会这样。
why-this-does-not = 这步棋不会这样。
why-best-wins = 最佳下法能赢。
why-best-draws = 最佳下法能守住平局。
why-cannot-lose =
    { $player ->
        [you] 这步之后，只要每步都下得最好，你就不会输。
       *[other] 这步之后，只要每步都下得最好，{ $player }就不会输。
    }
why-cannot-win =
    { $player ->
        [you] 这步之后，只要对手每步都下得最好，你就赢不了。
       *[other] 这步之后，只要对手每步都下得最好，{ $player }就赢不了。
    }
why-traps =
    { $count ->
        [0] { $opponent ->
            [you] 这步之后，你怎么下都不会出错。
           *[other] 这步之后，{ $opponent }怎么下都不会出错。
        }
       *[other] { $opponent ->
            [you] 这步之后，你的{ $replies }种应对里有{ $count }种是错的。
           *[other] 这步之后，{ $opponent }的{ $replies }种应对里有{ $count }种是错的。
        }
    }
why-most-traps = 同样好的下法中，没有哪步留下的出错机会更多。
why-fewer-traps = 另一步同样好的棋能留下{ $count }种错误应对。

conclusion-lost-at =
    { $player ->
        [you] 你这一局输在第{ $number }步。
       *[other] { $player }这一局输在第{ $number }步。
    }
conclusion-win-slipped =
    { $player ->
        [you] 你在第{ $number }步错失了胜利。
       *[other] { $player }在第{ $number }步错失了胜利。
    }
conclusion-worst-error =
    { $player ->
        [you] 你下得最差的是第{ $number }步。
       *[other] { $player }下得最差的是第{ $number }步。
    }
conclusion-worst-weak =
    { $player ->
        [you] 你下得最差的似乎是第{ $number }步。
       *[other] { $player }下得最差的似乎是第{ $number }步。
    }
conclusion-never-a-chance =
    { $player ->
        [you] 你一直没有机会：这一局从一开始就输定了。
       *[other] { $player }一直没有机会：这一局从一开始就输定了。
    }
conclusion-started-lost =
    { $player ->
        [you] 你一开始就是必输的局面，也没有错过明显的机会。
       *[other] { $player }一开始就是必输的局面，也没有错过明显的机会。
    }
conclusion-slow-loss =
    { $player ->
        [you] 你是一点一点落后的。
       *[other] { $player }是一点一点落后的。
    }
conclusion-one-drop = 胜算下降最多的是第{ $first }步。
conclusion-two-drops = 胜算下降最多的是第{ $first }步和第{ $second }步。
conclusion-three-drops = 胜算下降最多的是第{ $first }步、第{ $second }步和第{ $third }步。
conclusion-steepest-fall = 没有哪一步特别差，不过第{ $number }步之后胜算下降得最快。
conclusion-no-mistake = 双方都没有明显的失误。

theme-title =
    { $theme ->
        [winning-move] 制胜一步
        [block] 挡棋
        [double-threat] 双杀
        [trap] 陷阱
        [free-move] 自由落子
        [gives-grid] 让出一宫
        [line-of-grids] 三宫连线
        [sacrifice] 弃宫
        [squeeze] 紧逼
        [threat] 威胁
        [safe-moves] 安全棋
        [grid-count] 计算宫数
       *[line] 多想几步
    }

two-sentences = { $first }{ $second }
