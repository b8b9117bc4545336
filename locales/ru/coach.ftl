the-move = { $which ->
   *[this] Этот ход
    [that] Это
    [best] Лучший ход
    [better] Более сильный ход
}

does-win = { the-move } выигрывает партию.
does-double-threat = { the-move } грозит победой сразу в двух местах.
does-trap = { $opponent ->
    [you] { the-move } оставляет тебе только ходы, которые сразу проигрывают.
   *[other] { the-move } оставляет { $opponent } только ходы, которые сразу проигрывают.
}
does-sending-trap = { $opponent ->
    [you] { $player ->
        [you] { the-move } вынуждает тебя отправить тебя в победное поле.
       *[other] { the-move } вынуждает тебя отправить { $player } в победное поле.
    }
   *[other] { $player ->
        [you] { the-move } вынуждает игрока { $opponent } отправить тебя в победное поле.
       *[other] { the-move } вынуждает игрока { $opponent } отправить { $player } в победное поле.
    }
}
does-stop-row = { $opponent ->
    [you] { the-move } не даёт тебе собрать три в ряд.
   *[other] { the-move } не даёт { $opponent } собрать три в ряд.
}
does-stop-win = { $opponent ->
    [you] { the-move } не даёт тебе выиграть партию в { grid-name.prepositional }.
   *[other] { the-move } не даёт { $opponent } выиграть партию в { grid-name.prepositional }.
}
does-build = { the-move } берёт { grid-name }, уже второе в { line-name.prepositional }.
does-cut = { $opponent ->
    [you] { the-move } берёт { grid-name } и блокирует тебе { line-name.accusative }.
   *[other] { the-move } берёт { grid-name } и блокирует игроку { $opponent } { line-name.accusative }.
}
does-spoil = { $opponent ->
    [you] { the-move } лишает тебя шанса собрать { line-name.accusative }.
   *[other] { the-move } лишает { $opponent } шанса собрать { line-name.accusative }.
}
does-sacrifice = { the-move } отдаёт { grid-name }.
sacrifice-return = { $player ->
    [you] Взамен ты получаешь { grid-name }.
   *[other] Взамен { $player } получает { grid-name }.
}
does-squeeze = { $price ->
    [grid] { $opponent ->
        [you] { the-move } вынуждает тебя отдать поле.
       *[other] { the-move } вынуждает { $opponent } отдать поле.
    }
    [free-move] { $opponent ->
        [you] { the-move } вынуждает тебя отдать свободный ход.
       *[other] { the-move } вынуждает { $opponent } отдать свободный ход.
    }
   *[either] { $opponent ->
        [you] { the-move } вынуждает тебя отдать поле или свободный ход.
       *[other] { the-move } вынуждает { $opponent } отдать поле или свободный ход.
    }
}
does-take = { the-move } берёт { grid-name }.
does-two-in-a-row = { the-move } даёт два в ряд.
does-threaten-win = { the-move } грозит выиграть партию в { grid-name.prepositional }.
does-fork = { the-move } грозит взять { grid-name } сразу в двух местах.
does-block = { $opponent ->
    [you] { the-move } не даёт тебе взять { grid-name }.
   *[other] { the-move } не даёт { $opponent } взять { grid-name }.
}
does-threaten = { the-move } грозит взять { grid-name }.
sends-safely = { $opponent ->
    [you] Этот ход отправляет тебя в { grid-name }, которое не взять одним ходом.
   *[other] Этот ход отправляет { $opponent } в { grid-name }, которое не взять одним ходом.
}
sends-quietly = { $opponent ->
    [you] Этот ход отправляет тебя в { grid-name }, где одним ходом не создать даже угрозы.
   *[other] Этот ход отправляет { $opponent } в { grid-name }, где одним ходом не создать даже угрозы.
}
keeps-grid = { $opponent ->
    [you] При лучшей игре этот ход не даёт тебе взять { grid-name }, а значит, и собрать { line-name.accusative }.
   *[other] При лучшей игре этот ход не даёт { $opponent } взять { grid-name }, а значит, и собрать { line-name.accusative }.
}

gives-free-move = { $opponent ->
    [you] Этот ход даёт тебе свободный ход.
   *[other] Этот ход даёт { $opponent } свободный ход.
}
lets-win = { $opponent ->
    [you] { the-move } позволяет тебе выиграть партию ходом в { cell-name.accusative }.
   *[other] { the-move } позволяет { $opponent } выиграть партию ходом в { cell-name.accusative }.
}
lets-double-threat = { $opponent ->
    [you] { the-move } позволяет тебе сходить в { cell-name.accusative } и грозить победой сразу в двух местах.
   *[other] { the-move } позволяет { $opponent } сходить в { cell-name.accusative } и грозить победой сразу в двух местах.
}
lets-trap = { $opponent ->
    [you] { the-move } позволяет тебе сходить в { cell-name.accusative }, после чего любой ответ сразу проигрывает.
   *[other] { the-move } позволяет { $opponent } сходить в { cell-name.accusative }, после чего любой ответ сразу проигрывает.
}
lets-stop-row = { $opponent ->
    [you] { the-move } позволяет тебе поставить блок в { cell-name.accusative }.
   *[other] { the-move } позволяет { $opponent } поставить блок в { cell-name.accusative }.
}
lets-stop-win = { $opponent ->
    [you] { the-move } позволяет тебе заблокировать победный ход в { grid-name.prepositional }.
   *[other] { the-move } позволяет { $opponent } заблокировать победный ход в { grid-name.prepositional }.
}
lets-build = { $opponent ->
    [you] { the-move } позволяет тебе взять { grid-name }, уже второе в { line-name.prepositional }.
   *[other] { the-move } позволяет { $opponent } взять { grid-name }, уже второе в { line-name.prepositional }.
}
lets-cut = { $opponent ->
    [you] { $player ->
        [you] { the-move } позволяет тебе взять { grid-name } и заблокировать тебе { line-name.accusative }.
       *[other] { the-move } позволяет тебе взять { grid-name } и заблокировать игроку { $player } { line-name.accusative }.
    }
   *[other] { $player ->
        [you] { the-move } позволяет { $opponent } взять { grid-name } и заблокировать тебе { line-name.accusative }.
       *[other] { the-move } позволяет { $opponent } взять { grid-name } и заблокировать игроку { $player } { line-name.accusative }.
    }
}
lets-spoil = { $opponent ->
    [you] { $player ->
        [you] { the-move } позволяет тебе лишить тебя шанса собрать { line-name.accusative }.
       *[other] { the-move } позволяет тебе лишить { $player } шанса собрать { line-name.accusative }.
    }
   *[other] { $player ->
        [you] { the-move } позволяет { $opponent } лишить тебя шанса собрать { line-name.accusative }.
       *[other] { the-move } позволяет { $opponent } лишить { $player } шанса собрать { line-name.accusative }.
    }
}
lets-sacrifice = { $opponent ->
    [you] { the-move } позволяет тебе отдать { grid-name } ради более важного.
   *[other] { the-move } позволяет { $opponent } отдать { grid-name } ради более важного.
}
lets-squeeze = { $price ->
    [grid] { $opponent ->
        [you] { the-move } позволяет тебе сходить в { cell-name.accusative }, после чего любой ответ отдаёт поле.
       *[other] { the-move } позволяет { $opponent } сходить в { cell-name.accusative }, после чего любой ответ отдаёт поле.
    }
    [free-move] { $opponent ->
        [you] { the-move } позволяет тебе сходить в { cell-name.accusative }, после чего любой ответ отдаёт свободный ход.
       *[other] { the-move } позволяет { $opponent } сходить в { cell-name.accusative }, после чего любой ответ отдаёт свободный ход.
    }
   *[either] { $opponent ->
        [you] { the-move } позволяет тебе сходить в { cell-name.accusative }, после чего любой ответ отдаёт поле или свободный ход.
       *[other] { the-move } позволяет { $opponent } сходить в { cell-name.accusative }, после чего любой ответ отдаёт поле или свободный ход.
    }
}
lets-take = { $opponent ->
    [you] { the-move } позволяет тебе взять { grid-name }.
   *[other] { the-move } позволяет { $opponent } взять { grid-name }.
}
lets-two-in-a-row = { $opponent ->
    [you] { the-move } позволяет тебе собрать два в ряд ходом в { cell-name.accusative }.
   *[other] { the-move } позволяет { $opponent } собрать два в ряд ходом в { cell-name.accusative }.
}
lets-threaten-win = { $opponent ->
    [you] { the-move } позволяет тебе создать угрозу победы в { grid-name.prepositional }.
   *[other] { the-move } позволяет { $opponent } создать угрозу победы в { grid-name.prepositional }.
}
lets-fork = { $opponent ->
    [you] { the-move } позволяет тебе создать сразу две угрозы в { grid-name.prepositional }.
   *[other] { the-move } позволяет { $opponent } создать сразу две угрозы в { grid-name.prepositional }.
}
lets-block = { $opponent ->
    [you] { the-move } позволяет тебе заблокировать угрозу в { grid-name.prepositional }.
   *[other] { the-move } позволяет { $opponent } заблокировать угрозу в { grid-name.prepositional }.
}
lets-threaten = { $opponent ->
    [you] { the-move } позволяет тебе создать угрозу в { grid-name.prepositional }.
   *[other] { the-move } позволяет { $opponent } создать угрозу в { grid-name.prepositional }.
}

count-safe-replies = { $opponent ->
    [you] { $count ->
        [one] Этот ход оставляет тебе { $count } ответ, который не отдаёт ни поля, ни свободного хода.
        [few] Этот ход оставляет тебе { $count } ответа, которые не отдают ни поля, ни свободного хода.
       *[many] Этот ход оставляет тебе { $count } ответов, которые не отдают ни поля, ни свободного хода.
    }
   *[other] { $count ->
        [one] Этот ход оставляет { $opponent } { $count } ответ, который не отдаёт ни поля, ни свободного хода.
        [few] Этот ход оставляет { $opponent } { $count } ответа, которые не отдают ни поля, ни свободного хода.
       *[many] Этот ход оставляет { $opponent } { $count } ответов, которые не отдают ни поля, ни свободного хода.
    }
}
count-target-lines = { $count ->
    [0] { $opponent ->
        [you] Этот ход отправляет тебя в { grid-name }. Через него не проходит ни одной линии полей, ещё открытой для тебя.
       *[other] Этот ход отправляет { $opponent } в { grid-name }. Через него не проходит ни одной линии полей, ещё открытой для { $opponent }.
    }
    [one] { $opponent ->
        [you] Этот ход отправляет тебя в { grid-name }. Через него проходит { $count } линия полей, ещё открытая для тебя.
       *[other] Этот ход отправляет { $opponent } в { grid-name }. Через него проходит { $count } линия полей, ещё открытая для { $opponent }.
    }
    [few] { $opponent ->
        [you] Этот ход отправляет тебя в { grid-name }. Через него проходят { $count } линии полей, ещё открытые для тебя.
       *[other] Этот ход отправляет { $opponent } в { grid-name }. Через него проходят { $count } линии полей, ещё открытые для { $opponent }.
    }
   *[many] { $opponent ->
        [you] Этот ход отправляет тебя в { grid-name }. Через него проходят { $count } линий полей, ещё открытых для тебя.
       *[other] Этот ход отправляет { $opponent } в { grid-name }. Через него проходят { $count } линий полей, ещё открытых для { $opponent }.
    }
}
count-grid-lines = { $count ->
    [0] { $player ->
        [you] Это ход в { grid-name }. Через него не проходит ни одной линии полей, ещё открытой для тебя.
       *[other] Это ход в { grid-name }. Через него не проходит ни одной линии полей, ещё открытой для { $player }.
    }
    [one] { $player ->
        [you] Это ход в { grid-name }. Через него проходит { $count } линия полей, ещё открытая для тебя.
       *[other] Это ход в { grid-name }. Через него проходит { $count } линия полей, ещё открытая для { $player }.
    }
    [few] { $player ->
        [you] Это ход в { grid-name }. Через него проходят { $count } линии полей, ещё открытые для тебя.
       *[other] Это ход в { grid-name }. Через него проходят { $count } линии полей, ещё открытые для { $player }.
    }
   *[many] { $player ->
        [you] Это ход в { grid-name }. Через него проходят { $count } линий полей, ещё открытых для тебя.
       *[other] Это ход в { grid-name }. Через него проходят { $count } линий полей, ещё открытых для { $player }.
    }
}
count-cell-lines = { $count ->
    [0] { $player ->
        [you] В своём поле этот знак не стоит ни на одной линии, ещё открытой для тебя.
       *[other] В своём поле этот знак не стоит ни на одной линии, ещё открытой для { $player }.
    }
    [one] { $player ->
        [you] В своём поле этот знак стоит на { $count } линии, ещё открытой для тебя.
       *[other] В своём поле этот знак стоит на { $count } линии, ещё открытой для { $player }.
    }
   *[other] { $player ->
        [you] В своём поле этот знак стоит на { $count } линиях, ещё открытых для тебя.
       *[other] В своём поле этот знак стоит на { $count } линиях, ещё открытых для { $player }.
    }
}
count-of-rival = { $which ->
   *[best] При лучшем ходе их { $count }.
    [better] При более сильном ходе их { $count }.
    [weaker] При более слабом ходе их { $count }.
}

leads-to-double-threat = { $player ->
    [you] { the-move } ведёт тебя к неизбежной победе через угрозу выиграть сразу в двух местах.
   *[other] { the-move } ведёт { $player } к неизбежной победе через угрозу выиграть сразу в двух местах.
}
leads-to-trap = { $player ->
    [you] { the-move } ведёт тебя к неизбежной победе через ловушку, в которой любой ответ сразу проигрывает.
   *[other] { the-move } ведёт { $player } к неизбежной победе через ловушку, в которой любой ответ сразу проигрывает.
}
leads-to-sacrifice = { $player ->
    [you] { the-move } ведёт тебя к неизбежной победе через жертву { grid-name.genitive }.
   *[other] { the-move } ведёт { $player } к неизбежной победе через жертву { grid-name.genitive }.
}
leads-to-line = { $player ->
    [you] { the-move } ведёт тебя к неизбежной победе: сначала { grid-name }, а потом { line-name }.
   *[other] { the-move } ведёт { $player } к неизбежной победе: сначала { grid-name }, а потом { line-name }.
}
leads-to-count-by-grid = { $player ->
    [you] { the-move } ведёт тебя к неизбежной победе: сначала { grid-name }, а потом перевес по числу полей, { $won }:{ $lost }.
   *[other] { the-move } ведёт { $player } к неизбежной победе: сначала { grid-name }, а потом перевес по числу полей, { $won }:{ $lost }.
}
leads-to-count = { $player ->
    [you] { the-move } ведёт тебя к неизбежной победе по числу полей, { $won }:{ $lost }.
   *[other] { the-move } ведёт { $player } к неизбежной победе по числу полей, { $won }:{ $lost }.
}
leads-to-no-safe-move = { $player ->
    [you] { $opponent ->
        [you] { the-move } ведёт тебя к неизбежной победе: у тебя безопасные ходы кончатся раньше.
       *[other] { the-move } ведёт тебя к неизбежной победе: у { $opponent } безопасные ходы кончатся раньше.
    }
   *[other] { $opponent ->
        [you] { the-move } ведёт { $player } к неизбежной победе: у тебя безопасные ходы кончатся раньше.
       *[other] { the-move } ведёт { $player } к неизбежной победе: у { $opponent } безопасные ходы кончатся раньше.
    }
}
leads-to-last-move = { $player ->
    [you] { the-move } ведёт тебя к неизбежной победе за счёт последнего хода, ведь линию полей никто не соберёт.
   *[other] { the-move } ведёт { $player } к неизбежной победе за счёт последнего хода, ведь линию полей никто не соберёт.
}

leads-to-win = { $player ->
    [you] Этот ход ведёт тебя к неизбежной победе.
   *[other] Этот ход ведёт { $player } к неизбежной победе.
}
leads-to-draw = При лучшей игре этот ход ведёт к ничьей.
lies-deeper = Причина скрыта глубже, чем в ближайших ходах.

refuted-by-count = На этом партия кончается, и у { $opponent } больше полей.
refuted-by-draw = На этом партия кончается вничью.
refuted-as-slow = { $marks ->
    [one] { $opponent } отвечает в { cell-name.accusative }, и твоя победа займёт { $marks } ход, а не { $most }.
    [few] { $opponent } отвечает в { cell-name.accusative }, и твоя победа займёт { $marks } хода, а не { $most }.
   *[many] { $opponent } отвечает в { cell-name.accusative }, и твоя победа займёт { $marks } ходов, а не { $most }.
}
refuted-as-loss = { $opponent } отвечает в { cell-name.accusative } и в итоге побеждает.
refuted-as-draw = { $opponent } отвечает в { cell-name.accusative } и удерживает ничью.

why-only-move = Это единственный ход.
why-all-alike = Здесь все ходы примерно равны.
why-all-win = Здесь любой ход выигрывает.
why-all-draw = Здесь любой ход даёт ничью.
why-all-lose = Здесь любой ход проигрывает.
why-best = Это лучший ход.
why-among-best = Это один из лучших ходов.
why-near-equal = Этот ход примерно равен лучшему.
why-about-as-good = Примерно так же хорошо.
why-slower-win = Этот ход выигрывает, но другой выигрывает быстрее.
why-sooner-loss = Этот ход проигрывает, а с другим можно продержаться дольше.
why-trails = { $points ->
    [one] Этот ход уступает лучшему примерно { $points } пункт.
    [few] Этот ход уступает лучшему примерно { $points } пункта.
   *[many] Этот ход уступает лучшему примерно { $points } пунктов.
}
why-best-avoids = Лучший ход этого не допускает.
why-best-does-not = Лучший ход этого не делает.
why-this-does-not = А этот ход — нет.
why-best-wins = Лучший ход выигрывает.
why-best-draws = Лучший ход удерживает ничью.
why-cannot-lose = { $player ->
    [you] После него при лучшей игре ты не проиграешь.
   *[other] После него при лучшей игре { $player } не проиграет.
}
why-cannot-win = { $player ->
    [you] После него при лучшей игре соперника тебе не победить.
   *[other] После него при лучшей игре соперника { $player } не сможет победить.
}
why-traps = { $count ->
    [0] { $opponent ->
        [you] После него тебе негде ошибиться.
       *[other] После него { $opponent } негде ошибиться.
    }
    [one] { $opponent ->
        [you] Он оставляет тебе { $count } способ ошибиться из { $replies }.
       *[other] Он оставляет { $opponent } { $count } способ ошибиться из { $replies }.
    }
    [few] { $opponent ->
        [you] Он оставляет тебе { $count } способа ошибиться из { $replies }.
       *[other] Он оставляет { $opponent } { $count } способа ошибиться из { $replies }.
    }
   *[many] { $opponent ->
        [you] Он оставляет тебе { $count } способов ошибиться из { $replies }.
       *[other] Он оставляет { $opponent } { $count } способов ошибиться из { $replies }.
    }
}
why-most-traps = Ни один равный ему ход не оставляет больше.
why-fewer-traps = Другой равный ему ход оставляет { $count }.

conclusion-lost-at = { $player ->
    [you] Партия проиграна тобой на ходу { $number }.
   *[other] Партия проиграна игроком { $player } на ходу { $number }.
}
conclusion-win-slipped = { $player ->
    [you] Победа ускользнула от тебя на ходу { $number }.
   *[other] Победа ускользнула от { $player } на ходу { $number }.
}
conclusion-worst-error = { $player ->
    [you] Твой худший ход — ход { $number }.
   *[other] Худший ход { $player } — ход { $number }.
}
conclusion-worst-weak = { $player ->
    [you] Похоже, твой худший ход — ход { $number }.
   *[other] Похоже, худший ход { $player } — ход { $number }.
}
conclusion-never-a-chance = { $player ->
    [you] У тебя не было шансов: партия была проиграна с самого начала.
   *[other] У { $player } не было шансов: партия была проиграна с самого начала.
}
conclusion-started-lost = { $player ->
    [you] У тебя с самого начала была проигранная позиция, и явных шансов упущено не было.
   *[other] У { $player } с самого начала была проигранная позиция, и явных шансов упущено не было.
}
conclusion-slow-loss = { $player ->
    [you] Твоя позиция ухудшалась понемногу.
   *[other] Позиция { $player } ухудшалась понемногу.
}
conclusion-one-drop = Самая большая неточность была на ходу { $first }.
conclusion-two-drops = Самые большие неточности были на ходах { $first } и { $second }.
conclusion-three-drops = Самые большие неточности были на ходах { $first }, { $second } и { $third }.
conclusion-steepest-fall = Ни один ход не выделяется, но быстрее всего шансы падали после хода { $number }.
conclusion-no-mistake = Явных ошибок не было ни у одной из сторон.

theme-title = { $theme ->
    [winning-move] Победный ход
    [block] Блок
    [double-threat] Двойная угроза
    [trap] Ловушка
    [free-move] Свободный ход
    [gives-grid] Отданное поле
    [line-of-grids] Линия полей
    [sacrifice] Жертва
    [squeeze] Тиски
    [threat] Угроза
    [safe-moves] Безопасные ходы
    [grid-count] Подсчёт полей
   *[line] Расчёт ходов
}

two-sentences = { $first } { $second }
