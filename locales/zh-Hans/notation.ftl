read-too-long = 文本太长：一局棋或一个局面最多64 KiB
read-variant-needed = 文本没有写明是哪种玩法
read-in-game = 第{ $number }局：{ $cause }
read-two-causes = { $first }；{ $second }

read-at-move = 第{ $number }步，{ $text }：{ $cause }
read-bad-variation = 某个变化的第{ $number }步，{ $text }：{ $cause }
read-legal-from-zero = { $cause }，但如果行和列从0算起，这一局就符合规则
read-game-over = 对局已经结束
read-off-board = 那一格在棋盘外
read-taken = 那一格已经有棋子了
read-grid-decided = 第{ $grid }宫已经关闭
read-wrong-grid = 这一步必须下在第{ $grid }宫
read-style-row-column = 一步棋要写成一位行号加一位列号，例如23
read-style-letters = 一步棋要写成表示宫的字母加表示格的字母，都从a到i
read-style-grid-cell = 一步棋要写成用连字符相连的宫和格，例如5-3
read-style-action = uttt.ai的一步棋是x或o加上0到80之间的一个数
read-too-many-moves = 一份研究最多能存{ $most }步
read-too-much-comment = 一份研究最多能存{ $most }字节的注释

read-impossible = 局面不成立：{ $cause }
read-mark-counts = X有{ $x }子，O有{ $o }子，可双方是轮流下的
read-wrong-turn = { $player }的棋子更多，所以不可能轮到{ $player }
read-both-have-lines = 双方都连成了线
read-both-have-lines-in = 双方在第{ $grid }宫都连成了线
read-play-after-end = 对局结束后还有落子
read-play-after-end-in = 第{ $grid }宫关闭后，里面还有落子
read-grid-state = 第{ $grid }宫的状态和里面的棋子对不上
read-sent-to-closed = 要下棋的一方被送到第{ $grid }宫，但它已经关闭
read-no-sending = 要下棋的一方被送到第{ $grid }宫，但{ $variant }玩法不会把谁送到某一宫
read-marks-off-board = 有些棋子在3×3棋盘之外

read-picture-no-owner = 画出的9×9棋盘看不出那些下满却没有连线的宫各是谁填满的
read-picture-no-turn = 画出的9×9棋盘看不出轮到谁下：请加一行，例如“X to play”
read-picture-no-grid = 画出的9×9棋盘看不出该下在哪一宫：请加一行，例如“Play in grid 5”或“Play anywhere”
read-picture-no-turn-or-grid = 画出的9×9棋盘看不出轮到谁下，也看不出该下在哪一宫：请加一行，例如“X to play in grid 5”

read-unknown-name =
    { $kind ->
        [variant] “{ $text }”不是一种玩法：请用classic、nested、ultimate或ultimate-count
       *[player] “{ $text }”不是下棋的一方：请用x或o
    }
read-other-starter = 文本里先下的是{ $player }，不是{ $other }
read-bad-cell =
    { $grid ->
        [0] 3×3局面的第{ $number }格是{ $found }：请用“x”“o”或“.”
       *[other] 第{ $grid }宫的第{ $number }格是{ $found }：请用“x”“o”或“.”
    }
read-cell-count =
    { $grid ->
        [0] 3×3局面需要9格，而不是{ $count }格
       *[other] 第{ $grid }宫需要9格，而不是{ $count }格
    }
read-blank = 文本里没有对局或局面
read-unknown-form = { $found }的格式未知，Ninefold读不懂
read-several-games = 文本里不止一局棋
read-too-many-games = 文本里的对局超过了{ $count }局：每次请少放一些
read-given-twice = 文本里把{ $name }写了两次
read-other-variant = 文本对应的玩法是{ $said }，不是{ $told }
read-small-position = 这是3×3局面，但{ $variant }玩法用的是9×9棋盘
read-big-position = 这是9×9局面，但classic玩法用的是3×3棋盘
read-big-notation = 这种记法用于9×9棋盘，不能用于classic
read-mixed-notations = 第{ $number }步，{ $text }：它的记法和第1步不同
read-move-after-result = 第{ $number }步，{ $text }：它写在了结果之后
read-out-of-turn = 第{ $number }步，{ $text }：这时轮到{ $turn }
read-wrong-move-number = 第{ $number }步，{ $word }：下一个棋步编号应该是{ $due }
read-lone-move-number = “{ $number }.”是棋步编号，但后面没有棋步
read-moves-in-tag = 棋步要写在标签之后，不能写在标签里
read-ambiguous-semicolon = { $found }有歧义：请把注释放进花括号，或去掉棋步前的分号
read-unclosed-comment = 有一条注释以“{ "{" }”开头，却没有闭合
read-unclosed-variation = 有一个变化开了头，却没有闭合
read-variation-before-move = { $found }之前有括号闭合，但变化必须从它要替换的那一步之后开始
read-spare-bracket = 右括号比左括号多，无法确定变化在哪一个结束
read-too-deep = 变化最多只能套{ $count }层
read-word-in-variation = 某个变化的第{ $number }步，{ $word }：这不是棋步；注释要放进花括号
read-not-a-position = { $found }不是局面
read-several-positions = 每一行都是一个局面：请一次只给一个，或给出9×9棋盘的全部九行
read-unordered-cells = 81格连着写是未知格式：可能是一行一行排的，也可能是一宫一宫排的
read-part-count = 9×9局面由三部分组成，用“;”连接：轮到哪方、各宫状态和格子
read-grid-count = 9×9局面需要用“/”连接的9个宫，而不是{ $count }个
read-bad-grid-state = 9×9局面的第{ $number }个宫状态是{ $found }：请用“X”“O”“#”“.”或“@”
read-grid-state-count = 9×9局面需要9个宫状态，而不是{ $count }个
read-several-forced-grids = 不止一个宫标了@，但一方只会被送到一个宫
read-no-turn-after-grids = 在九个宫之后，局面还要写明轮到哪方，以及指定的宫或“-”
read-bad-turn = 轮到的一方写成了{ $found }：请用X或O
read-bad-forced-grid = 指定的宫写成了{ $found }：请用1到9，或“-”
read-bad-state-digit = 状态的第{ $number }位数字是{ $found }：请用{ $lowest }到{ $highest }
read-state-length = uttt.ai的状态需要93位数字，而不是{ $count }位
read-wrong-state-result = 局面不成立：它的结果和各宫对不上
read-stray-row = { $line }不是和它画在一起的{ $size }×{ $size }棋盘中的一行
read-row-count = 这些行凑不成一个{ $count }×{ $count }棋盘的{ $count }行
read-spare-column = 按3格或9格来算，有一行多了一栏：请去掉开头或末尾的空列
read-unclear-columns = 从边框看不出每个棋子在哪一列：请把空格也画出来
read-side-by-side = 几个棋盘是并排画的：请把它们从上到下排列
read-large-mark = 被拿下的宫画成了一个大棋子，里面的格子丢失了：请给出棋步或链接
read-nine-or-one = 九行、每行九格，可能是一个9×9棋盘，也可能是九个3×3局面：请写明玩法
read-captions-disagree = 所画棋盘周围的文字互相矛盾
read-empty-link = 链接里没有对局：需要有variant=、actions=或state=
read-friends-link = 朋友的链接只能在页面中打开，之后可在分析中分享棋谱
read-text-before-link = 链接前面多了{ $found }
read-several-links = 文本里不止一个链接
read-game-in-two-ways = 链接用两种方式给出了对局：请只保留一种
read-misspelt-field = 链接没有{ $found }这个字段：请用{ $meant }
read-bad-hints = hints的值是{ $found }：请用on或off
read-cut-off-link = 链接不完整或已损坏：里面的研究没有结尾
