analyse-review = Разбор
analyse-open = Открыть
analyse-edit = Правка
analyse-share = Экспорт
analyse-why = Почему?
analyse-play-on = Играть
analyse-undo = Отмена
analyse-edit-move = Изменить этот ход
analyse-variation = Вариант
analyse-no-moves = { variant-title }: ходов пока нет
analyse-invitation = Пробуй ходы за обе стороны. Твои партии не изменятся.
analyse-deleted = Этот ход и все следующие удалены.
analyse-full = { $most ->
    [one] Исследование заполнено: в нём { $most } ход.
    [few] Исследование заполнено: в нём { $most } хода.
   *[many] Исследование заполнено: в нём { $most } ходов.
}
analyse-comment-excerpt = { $start }…
analyse-read-comment = Читать

study-of-players = { $x } — { $o }
study-keep = Сохранить исследование
study-sheet = Исследование
study-name = Название
study-is-kept = Все изменения хранятся в этом браузере, в разделе «Партии», и попадают в резервную копию.
study-will-be-kept = Добавь название, свой ход или комментарий, и всё сохранится в разделе «Партии».
study-see-all = Все партии и исследования
study-done = Готово
study-not-here = Такого исследования нет в этом браузере. Оно удалено, или автору нужно прислать ссылку через «Экспорт».
study-several-kept = { $count ->
    [one] В разделе «Партии» в виде исследований сохранена { $count } партия. Это первая.
    [few] В разделе «Партии» в виде исследований сохранены { $count } партии. Это первая.
   *[many] В разделе «Партии» в виде исследований сохранено { $count } партий. Это первая.
}

annotation-start = Начало
annotation-move = Этот ход
annotation-comment = Комментарий
annotation-too-long = Такой длинный комментарий не помещается в исследование. Сохранён последний, который поместился.
annotation-mark = Пометка
annotation-no-mark = Нет
annotation-promote = Сделать главным вариантом
annotation-delete = Удалить с этого хода

open-title = Открыть партию или позицию
open-text = Партия или позиция, которую нужно открыть
open-placeholder = Вставь ссылку, ходы, позицию или нарисованную доску: нашу или из uttt.ai, uttt.org, ultimattt
open-variant = Вид игры, если в тексте он не указан
open-zero-based = Отсчёт в ходах с 0, как на CodinGame
open-game-in-play = Текущая партия
open-empty = Пустая доска
open-refused = Не удалось открыть: { $cause }.
open-advise-zero-based = Включи это ниже.
open-advise-variant = Выбери его здесь.

share-game = Вся партия
share-position = Позиция на доске
share-teaching = Для класса или сайта
share-no-puzzle = Позицию можно сделать задачей, когда в ней доказана победа или спасительная ничья.
share-field = { $form ->
   *[link] Ссылка
    [moves] Ходы
    [board-link] Ссылка на доску
    [position] Позиция
    [embed] Код для вставки доски
    [puzzle] Ссылка на задачу
}
share-copy = { $form ->
   *[link] Копировать ссылку
    [moves] Копировать ходы
    [board-link] Копировать ссылку на доску
    [position] Копировать позицию
    [embed] Копировать код
    [puzzle] Копировать ссылку на задачу
}
share-copied = { $form ->
   *[link] Ссылка скопирована.
    [moves] Ходы скопированы.
    [board-link] Ссылка на доску скопирована.
    [position] Позиция скопирована.
    [embed] Код для вставки скопирован.
    [puzzle] Ссылка на задачу скопирована.
}
share-selected = { $form ->
   *[link] Браузер не дал скопировать. Ссылка выделена, скопируй её вручную.
    [moves] Браузер не дал скопировать. Ходы выделены, скопируй их вручную.
    [board-link] Браузер не дал скопировать. Ссылка на доску выделена, скопируй её вручную.
    [position] Браузер не дал скопировать. Позиция выделена, скопируй её вручную.
    [embed] Браузер не дал скопировать. Код для вставки выделен, скопируй его вручную.
    [puzzle] Браузер не дал скопировать. Ссылка на задачу выделена, скопируй её вручную.
}
picture-heading = Картинка
picture-hints = С подсказками
picture-save-png = Скачать PNG
picture-save-svg = Скачать SVG
picture-share = Отправить
picture-print = Печать
picture-failed = Браузер не смог создать PNG. Скачай SVG.

editor-variant = Вид игры
editor-close = Закрыть редактор
editor-target = Что отмечать
editor-cells = Клетки
editor-grids = Поля
editor-brush = Какой знак ставить
editor-erase = Ластик
editor-drawn = Ничья
editor-clear = Очистить
editor-turn = Чей ход
editor-to-move = Ход { $player }
editor-grid = В каком поле ход
editor-anywhere = где угодно
editor-in-grid = { $grid ->
    [top-left] слева вверху
    [top] вверху
    [top-right] справа вверху
    [left] слева
   *[centre] в центре
    [right] справа
    [bottom-left] слева внизу
    [bottom] внизу
    [bottom-right] справа внизу
}
editor-analyse = Анализ
editor-advice-cells = Нажми на клетку, чтобы поставить выбранный знак, и ещё раз, чтобы убрать его.
editor-advice-grids = Нажми на поле, чтобы закрыть его, не заполняя клеток, и ещё раз, чтобы открыть.
editor-advice-owner = Полное поле без линии достаётся стороне, чей знак ты поставишь в нём последним.
editor-advice-picture = На рисунке видны только знаки. Проверь, чей ход и где.
editor-not-possible = { $count ->
    [one] Пока так не бывает: { $count } ошибка
    [few] Пока так не бывает: { $count } ошибки
   *[many] Пока так не бывает: { $count } ошибок
}
editor-fault-counts = { $x ->
    [one] У X { $x } знак, а у O — { $o }, но ведь они ходят по очереди.
    [few] У X { $x } знака, а у O — { $o }, но ведь они ходят по очереди.
   *[many] У X { $x } знаков, а у O — { $o }, но ведь они ходят по очереди.
}
editor-fault-hidden-counts = У { $player } слишком много знаков для этого хода, что бы ни было в закрытых полях.
editor-fault-turn = У { $player } больше знаков, поэтому сейчас не может быть ход { $player }.
editor-fault-both-won = Победили обе стороны.
editor-fault-both-won-grid = У обеих сторон есть линия в { grid-name.prepositional }.
editor-fault-after-end = Игра продолжалась после конца партии.
editor-fault-after-grid = Игра в { grid-name.prepositional } продолжалась после того, как его взяли.
editor-fault-sent-to-closed = В { grid-name } никого нельзя отправить: оно закрыто.
editor-fault-no-sending = В этой игре никого не отправляют в поле.
editor-fault-grid-state = Клетки { grid-name.genitive } противоречат его результату.
editor-fault-off-board = Некоторые знаки стоят за пределами доски.

review-title = Разбор
review-title-mistake = Ошибка { $number } из { $count }
review-title-drop = Неточность { $number } из { $count }
review-running = Идёт разбор партии
review-done = Готово
review-next = Дальше
review-show-better = Как лучше
review-try-again = Ещё раз
review-hints-wait = Подсказки — после более сильного хода
review-gave-away-win = { $player ->
    [you] Этот ход стоил тебе победы
   *[other] Этот ход стоил { $player } победы
}
review-gave-away-draw = { $player ->
    [you] Этот ход стоил тебе ничьей
   *[other] Этот ход стоил { $player } ничьей
}
review-seems-to-hurt = { $player ->
    [you] Похоже, это снижает твои шансы
   *[other] Похоже, это снижает шансы { $player }
}
review-dropped = { $player ->
    [you] { $points ->
        [one] Это стоило тебе около { $points } пункта
        [few] Это стоило тебе около { $points } пунктов
       *[many] Это стоило тебе около { $points } пунктов
    }
   *[other] { $points ->
        [one] Это стоило { $player } около { $points } пункта
        [few] Это стоило { $player } около { $points } пунктов
       *[many] Это стоило { $player } около { $points } пунктов
    }
}
review-wins = Этот ход выигрывает
review-holds-draw = Этот ход удерживает ничью
review-seems-better = Похоже, так лучше
review-find-better = Найди ход сильнее за { $player }
review-was-played = { $player ->
    [you] Твой ход был в { cell-name.accusative }.
   *[other] Ход { $player } был в { cell-name.accusative }.
}
review-try-checking = Проверяю твой ход
review-try-is-better = Да, так лучше
review-try-seems-better = Да, похоже, так лучше
review-try-was-played = Этот ход и был сделан в партии
review-try-no-better = Не этот. Попробуй другой
review-remark-error = Доказанная ошибка. Лучше было сходить в { cell-name.accusative }.
review-remark-weak = Похоже, это слабый ход. Лучше было сходить в { cell-name.accusative }.
review-remark-drop = { $points ->
    [one] Это стоило около { $points } пункта. Лучше было сходить в { cell-name.accusative }.
    [few] Это стоило около { $points } пунктов. Лучше было сходить в { cell-name.accusative }.
   *[many] Это стоило около { $points } пунктов. Лучше было сходить в { cell-name.accusative }.
}
review-progress = Разобрано ходов
review-percent = { $percent }%
review-accuracy = точность
review-outdated = Эта точность посчитана по старой шкале. «Разбор» измерит её заново.
review-graph = График партии
review-after-move = После хода { $number }.

explorer-title = Дебюты
explorer-move = Ход
explorer-score = За { $player }
explorer-chances = Победа X, ничья, победа O
explorer-yours = Твои партии
explorer-play = Сходить { $written }
explorer-tally = +{ $wins } ={ $draws } −{ $losses }
explorer-tally-spoken = У тебя побед: { $wins }, ничьих: { $draws }, поражений: { $losses }.
explorer-results = { $games ->
    [one] С этой позицией у тебя { $games } партия. Побед: { $wins }, ничьих: { $draws }, поражений: { $losses }.
    [few] С этой позицией у тебя { $games } партии. Побед: { $wins }, ничьих: { $draws }, поражений: { $losses }.
   *[many] С этой позицией у тебя { $games } партий. Побед: { $wins }, ничьих: { $draws }, поражений: { $losses }.
}
explorer-no-games = В твоих партиях этой позиции не было.
explorer-looking = Ищу в книге дебютов.
explorer-out-of-book = Этой позиции нет в книге дебютов.
explorer-no-book = Книга дебютов есть только для игры «Супер».
explorer-no-engine = Для книги дебютов нужен движок, а он не запущен.
