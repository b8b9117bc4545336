variant-title = { $variant ->
   *[classic] Классика
    [nested] Матрёшка
    [ultimate] Супер
    [ultimate-count] Супер, больше полей
}
rule-draws = Если никто не соберёт линию, будет ничья
rule-counts-grids = Если линии нет, побеждает тот, у кого больше полей
rules-classic-aim = Собери три в ряд: по горизонтали, вертикали или диагонали.
rules-classic-turns = Игроки по очереди ставят знаки в пустые клетки. Доска заполнена, а линии нет — ничья.
rules-nested-aim = Ходи в любое открытое поле. Возьми три поля в ряд.
rules-nested-grid = Кто собрал три в ряд, берёт поле, и оно закрывается.
rules-nested-full-grid = Полное поле без линии достаётся тому, кто сходил в нём последним.
rules-nested-end = Если в конце нет трёх полей в ряд, побеждает тот, кто сходил последним.
rules-ultimate-sends = Твоя клетка отправляет соперника в поле, которое стоит на том же месте.
rules-ultimate-lines = Три знака в ряд берут поле, а три поля в ряд — это победа.
rules-ultimate-closed = Взятое или полное поле закрыто. Если тебя отправили туда, ходи в любое открытое.
rules-ultimate-end = Если в конце нет трёх полей в ряд, это ничья.
rules-ultimate-count-end = Если в конце нет трёх полей в ряд, побеждает тот, у кого больше полей. Поровну — ничья.

player-you = Ты
level-name = { $rung ->
    [1] Новичок
    [2] Ученик
    [3] Любитель
    [4] Умелец
    [5] Знаток
    [6] Хитрец
    [7] Боец
    [8] Мастер
    [9] Эксперт
   *[10] Чемпион
}
level-perfect = Идеал

status-turn = { $player ->
    [you] Твой ход
   *[other] Ходит { $player }
}
status-turn-in-grid = { $player ->
    [you] Твой ход: { grid-name }
   *[other] Ходит { $player }: { grid-name }
}
status-turn-anywhere = { $player ->
    [you] Твой ход: любое открытое поле
   *[other] Ходит { $player }: любое открытое поле
}
status-draw-full = Ничья: доска заполнена
status-draw-no-line = Ничья: нет трёх полей в ряд
status-draw-equal-grids = { $grids ->
    [one] Ничья: по { $grids } полю
    [few] Ничья: по { $grids } поля
   *[many] Ничья: по { $grids } полей
}
status-win-line = { $player ->
    [you] Твоя победа: три в ряд
   *[other] Побеждает { $player }: три в ряд
}
status-win-lines = { $player ->
    [you] { $lines ->
        [one] Твоя победа: сразу { $lines } линия
        [few] Твоя победа: сразу { $lines } линии
       *[many] Твоя победа: сразу { $lines } линий
    }
   *[other] { $lines ->
        [one] Побеждает { $player }: сразу { $lines } линия
        [few] Побеждает { $player }: сразу { $lines } линии
       *[many] Побеждает { $player }: сразу { $lines } линий
    }
}
status-win-line-of-grids = { $player ->
    [you] Твоя победа: три поля в ряд
   *[other] Побеждает { $player }: три поля в ряд
}
status-win-lines-of-grids = { $player ->
    [you] { $lines ->
        [one] Твоя победа: { $lines } линия полей
        [few] Твоя победа: { $lines } линии полей
       *[many] Твоя победа: { $lines } линий полей
    }
   *[other] { $lines ->
        [one] Побеждает { $player }: { $lines } линия полей
        [few] Побеждает { $player }: { $lines } линии полей
       *[many] Побеждает { $player }: { $lines } линий полей
    }
}
status-win-more-grids = { $player ->
    [you] Твоя победа по числу полей, { $won }:{ $lost }
   *[other] Побеждает { $player } по числу полей, { $won }:{ $lost }
}
status-win-last-move = { $player ->
    [you] Твоя победа за счёт последнего хода
   *[other] Побеждает { $player } за счёт последнего хода
}

move-played = { $player ->
    [you] Ты ходишь в { cell-name.accusative }.
   *[other] { $player } ходит в { cell-name.accusative }.
}
move-took-grid = { $player ->
    [you] Ты ходишь в { cell-name.accusative } и берёшь это поле.
   *[other] { $player } ходит в { cell-name.accusative } и берёт это поле.
}
move-filled-grid = { $player ->
    [you] Ты ходишь в { cell-name.accusative } и заполняешь это поле.
   *[other] { $player } ходит в { cell-name.accusative } и заполняет это поле.
}
move-taken-back = { $player ->
    [you] Твой ход в { cell-name.accusative } отменён.
   *[other] Ход игрока { $player } в { cell-name.accusative } отменён.
}
preview-move = Нажми ещё раз, чтобы сходить сюда.
preview-sends = Нажми ещё раз, чтобы сходить сюда. Это отправит { $player } в { grid-name }.
preview-frees = Нажми ещё раз, чтобы сходить сюда. Это даст { $player } свободный ход.
refusal-game-over = Партия окончена.
refusal-off-board = Эта клетка за пределами доски.
refusal-taken = Эта клетка занята.
refusal-grid-decided = Нельзя: { grid-name } уже закрыто.
refusal-wrong-grid = Нужно ходить в { grid-name }.
closed-grid-won = Игроку { $player } досталось { grid-name }.
closed-grid-drawn = Никому не досталось { grid-name }.

standing-proven-draw = Доказанная ничья
standing-proven-win = { $player ->
    [you] Доказано: ты побеждаешь
   *[other] Доказано: побеждает { $player }
}
standing-even = Примерно равно
standing-better = { $player ->
    [you] У тебя позиция лучше, около { $percent }%
   *[other] У { $player } позиция лучше, около { $percent }%
}
hints-withheld = Подсказок нет: это позиция из твоей партии на рейтинг.

why-ended = Партия окончена, и спросить уже не о чем: ходов нет.
why-no-engine = Для «Почему?» нужен движок, а он не запущен.
why-pick = Выбери подсказку, чтобы увидеть объяснение.
why-finding = Думаю…
why-win = { $length ->
    [exact] { $plies ->
        [one] { $hint }: этот ход даёт победу за { $plies } ход
        [few] { $hint }: этот ход даёт победу за { $plies } хода
       *[many] { $hint }: этот ход даёт победу за { $plies } ходов
    }
    [bound] { $plies ->
        [one] { $hint }: этот ход даёт победу максимум за { $plies } ход
        [few] { $hint }: этот ход даёт победу максимум за { $plies } хода
       *[many] { $hint }: этот ход даёт победу максимум за { $plies } ходов
    }
   *[unknown] { $hint }: этот ход даёт победу
}
why-loss = { $length ->
    [exact] { $plies ->
        [one] { $hint }: этот ход ведёт к поражению за { $plies } ход
        [few] { $hint }: этот ход ведёт к поражению за { $plies } хода
       *[many] { $hint }: этот ход ведёт к поражению за { $plies } ходов
    }
    [bound] { $plies ->
        [one] { $hint }: этот ход ведёт к поражению максимум за { $plies } ход
        [few] { $hint }: этот ход ведёт к поражению максимум за { $plies } хода
       *[many] { $hint }: этот ход ведёт к поражению максимум за { $plies } ходов
    }
   *[unknown] { $hint }: этот ход ведёт к поражению
}
why-draw = { $length ->
    [exact] { $plies ->
        [one] { $hint }: этот ход даёт ничью за { $plies } ход
        [few] { $hint }: этот ход даёт ничью за { $plies } хода
       *[many] { $hint }: этот ход даёт ничью за { $plies } ходов
    }
   *[unknown] { $hint }: этот ход даёт ничью
}
why-estimate = Не доказано: около { $hint }
why-not-shortest = Это продолжение может быть не самым коротким.
why-step = Шаг { $step } из { $steps }: { $player } ходит в { cell-name.accusative }.

engine-slow = Движок ещё загружается.
engine-failing = Движок не работает.
engine-unsupported = Этот браузер не может запустить движок.
