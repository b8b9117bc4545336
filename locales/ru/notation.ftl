read-too-long = текст слишком длинный: одна партия или позиция может занимать до 64 КиБ
read-variant-needed = в тексте не указан вид игры
read-in-game = партия { $number }: { $cause }
read-two-causes = { $first }; { $second }

read-at-move = ход { $number }, { $text }: { $cause }
read-bad-variation = ход { $number } в варианте, { $text }: { $cause }
read-legal-from-zero = { $cause }, но партия идёт по правилам, если считать ряды и столбцы с 0
read-game-over = партия уже окончена
read-off-board = эта клетка за пределами доски
read-taken = эта клетка занята
read-grid-decided = поле { $grid } уже закрыто
read-wrong-grid = ход должен быть в поле { $grid }
read-style-row-column = ход — это цифра ряда и цифра столбца, например 23
read-style-letters = ход — это буква поля и буква клетки, каждая от a до i
read-style-grid-cell = ход — это поле и клетка через дефис, например 5-3
read-style-action = ход в uttt.ai — это x или o и число от 0 до 80
read-too-many-moves = { $most ->
    [one] в исследовании может быть не больше { $most } хода
    [few] в исследовании может быть не больше { $most } ходов
   *[many] в исследовании может быть не больше { $most } ходов
}
read-too-much-comment = { $most ->
    [one] в исследовании может быть не больше { $most } байта комментариев
    [few] в исследовании может быть не больше { $most } байт комментариев
   *[many] в исследовании может быть не больше { $most } байт комментариев
}

read-impossible = невозможная позиция: { $cause }
read-mark-counts = { $x ->
    [one] у X { $x } знак, а у O — { $o }, но игроки ходят по очереди
    [few] у X { $x } знака, а у O — { $o }, но игроки ходят по очереди
   *[many] у X { $x } знаков, а у O — { $o }, но игроки ходят по очереди
}
read-wrong-turn = у { $player } больше знаков, поэтому сейчас не может быть ход { $player }
read-both-have-lines = у обеих сторон есть линия
read-both-have-lines-in = у обеих сторон есть линия в поле { $grid }
read-play-after-end = игра продолжалась после конца партии
read-play-after-end-in = игра в поле { $grid } продолжалась после его закрытия
read-grid-state = состояние поля { $grid } противоречит его клеткам
read-sent-to-closed = игрок отправлен в поле { $grid }, а оно закрыто
read-no-sending = игрок отправлен в поле { $grid }, но в игре { $variant } никого никуда не отправляют
read-marks-off-board = некоторые знаки стоят за пределами доски 3x3

read-picture-no-owner = на нарисованной доске 9x9 не видно, кто заполнил каждое полное поле без линии
read-picture-no-turn = на нарисованной доске 9x9 не видно, чей ход: добавь строку вроде "X to play"
read-picture-no-grid = на нарисованной доске 9x9 не видно, в каком поле ход: добавь строку вроде "Play in grid 5" или "Play anywhere"
read-picture-no-turn-or-grid = на нарисованной доске 9x9 не видно, чей ход и в каком поле: добавь строку вроде "X to play in grid 5"

read-unknown-name = { $kind ->
    [variant] «{ $text }» — не вид игры: пиши classic, nested, ultimate или ultimate-count
   *[player] «{ $text }» — не игрок: пиши x или o
}
read-other-starter = в тексте первым ходит { $player }, а не { $other }
read-bad-cell = { $grid ->
    [0] в клетке { $number } позиции 3x3 стоит { $found }: пиши x, o или .
   *[other] в клетке { $number } поля { $grid } стоит { $found }: пиши x, o или .
}
read-cell-count = { $grid ->
    [0] в позиции 3x3 должно быть 9 клеток, а не { $count }
   *[other] в поле { $grid } должно быть 9 клеток, а не { $count }
}
read-blank = в тексте нет ни партии, ни позиции
read-unknown-form = { $found } — запись неизвестного вида, Ninefold её не читает
read-several-games = в тексте больше одной партии
read-too-many-games = { $count ->
    [one] в тексте больше { $count } партии: вставляй поменьше за раз
    [few] в тексте больше { $count } партий: вставляй поменьше за раз
   *[many] в тексте больше { $count } партий: вставляй поменьше за раз
}
read-given-twice = в тексте дважды указано { $name }
read-other-variant = текст относится к игре { $said }, а не { $told }
read-small-position = это позиция 3x3, а в { $variant } играют на доске 9x9
read-big-position = это позиция 9x9, а в classic играют на доске 3x3
read-big-notation = эта нотация для доски 9x9, а не для classic
read-mixed-notations = ход { $number }, { $text }: он записан не в той нотации, что ход 1
read-move-after-result = ход { $number }, { $text }: он стоит после результата
read-out-of-turn = ход { $number }, { $text }: сейчас ходит { $turn }
read-wrong-move-number = ход { $number }, { $word }: следующий номер хода должен быть { $due }
read-lone-move-number = { $number }. — это номер хода, но хода после него нет
read-moves-in-tag = ходы пишутся после тегов, а не внутри тега
read-ambiguous-semicolon = { $found } можно понять по-разному: возьми комментарий в фигурные скобки или убери точку с запятой перед ходом
read-unclosed-comment = комментарий открыт скобкой { "{" } и не закрыт
read-unclosed-variation = вариант открыт и не закрыт
read-variation-before-move = скобка закрывается перед { $found }, но вариант должен открываться после хода, который он заменяет
read-spare-bracket = закрывающих скобок больше, чем открывающих, и неясно, где кончается вариант
read-too-deep = глубина вложенных вариантов может быть не больше { $count }
read-word-in-variation = ход { $number } в варианте, { $word }: это не ход; комментарии пишутся в фигурных скобках
read-not-a-position = { $found } — не позиция
read-several-positions = каждая строка — отдельная позиция: вставляй по одной или все девять рядов доски 9x9
read-unordered-cells = 81 клетка подряд — запись неизвестного вида: они могут идти и по рядам, и по полям
read-part-count = позиция 9x9 состоит из трёх частей через ";": чей ход, состояния полей и клетки
read-grid-count = в позиции 9x9 должно быть 9 полей через "/", а не { $count }
read-bad-grid-state = состояние поля { $number } в позиции 9x9 записано как { $found }: пиши X, O, #, . или @
read-grid-state-count = в позиции 9x9 должно быть 9 состояний полей, а не { $count }
read-several-forced-grids = символом @ отмечено несколько полей, но игрока отправляют только в одно
read-no-turn-after-grids = после девяти полей в позиции нужно указать, чей ход, и обязательное поле или -
read-bad-turn = очередь хода записана как { $found }: пиши X или O
read-bad-forced-grid = обязательное поле записано как { $found }: пиши цифру от 1 до 9 или -
read-bad-state-digit = цифра { $number } в состоянии — { $found }: пиши от { $lowest } до { $highest }
read-state-length = в состоянии uttt.ai должно быть 93 цифры, а не { $count }
read-wrong-state-result = невозможная позиция: её результат противоречит её полям
read-stray-row = { $line } — не ряд нарисованной тут же доски { $size }x{ $size }
read-row-count = { $count ->
    [one] из этих строк не складывается { $count } ряд одной нарисованной доски { $count }x{ $count }
    [few] из этих строк не складываются { $count } ряда одной нарисованной доски { $count }x{ $count }
   *[many] из этих строк не складываются { $count } рядов одной нарисованной доски { $count }x{ $count }
}
read-spare-column = в ряду на одно значение больше, чем нужно для 3 или 9 клеток: убери пустой столбец в начале или в конце
read-unclear-columns = по рамке не видно, в каком столбце стоит каждый знак: нарисуй и пустые клетки
read-side-by-side = доски нарисованы рядом: поставь их одну под другой
read-large-mark = взятое поле нарисовано одним большим знаком, и его клетки потеряны: вставь ходы или ссылку
read-nine-or-one = девять строк по девять клеток — это одна доска 9x9 или девять позиций 3x3: укажи вид игры
read-captions-disagree = строки вокруг нарисованной доски противоречат друг другу
read-empty-link = в ссылке нет партии: нужно variant=, actions= или state=
read-friends-link = ссылка друга открывается только на странице, а там ходами можно поделиться из анализа
read-text-before-link = перед ссылкой стоит { $found }
read-several-links = в тексте больше одной ссылки
read-game-in-two-ways = партия задана в ссылке двумя способами: оставь один
read-misspelt-field = у ссылки не бывает параметра { $found }: пиши { $meant }
read-bad-hints = в hints указано { $found }: пиши on или off
read-cut-off-link = ссылка обрезана или повреждена: у исследования в ней нет конца
