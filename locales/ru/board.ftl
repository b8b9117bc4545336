cell-place = Ряд { $row }, столбец { $column }
cell-grid-open = { grid-name }
cell-grid-won = { grid-name } взято игроком { $player }
cell-grid-drawn = { grid-name } никому не досталось
cell-empty = пусто
cell-preview = пусто, нажми ещё раз, чтобы поставить { $player }
cell-ghost = шаг { $step } продолжения, { $player }
cell-last = последний ход
cell-barred = ходить нельзя
cell-faulty = часть ошибки в позиции
cell-win = { $length ->
    [exact] { $plies ->
        [one] { $hint }: победа за { $plies } ход
        [few] { $hint }: победа за { $plies } хода
       *[many] { $hint }: победа за { $plies } ходов
    }
    [bound] { $plies ->
        [one] { $hint }: победа максимум за { $plies } ход
        [few] { $hint }: победа максимум за { $plies } хода
       *[many] { $hint }: победа максимум за { $plies } ходов
    }
   *[unknown] { $hint }: победа
}
cell-loss = { $length ->
    [exact] { $plies ->
        [one] { $hint }: поражение за { $plies } ход
        [few] { $hint }: поражение за { $plies } хода
       *[many] { $hint }: поражение за { $plies } ходов
    }
    [bound] { $plies ->
        [one] { $hint }: поражение максимум за { $plies } ход
        [few] { $hint }: поражение максимум за { $plies } хода
       *[many] { $hint }: поражение максимум за { $plies } ходов
    }
   *[unknown] { $hint }: поражение
}
cell-draw = { $length ->
    [exact] { $plies ->
        [one] { $hint }: ничья за { $plies } ход
        [few] { $hint }: ничья за { $plies } хода
       *[many] { $hint }: ничья за { $plies } ходов
    }
   *[unknown] { $hint }: ничья
}
cell-estimate = оценка { $hint }
cell-cannot-lose = оценка { $hint }, поражение исключено
cell-cannot-win = оценка { $hint }, победа исключена
cell-best = лучший ход
cell-trap = оставляет сопернику больше всего способов ошибиться
cell-better = более сильный ход
cell-sends = отправляет { $player } в { grid-name }
cell-frees = даёт { $player } свободный ход

chances-draw = ничья { $percent }
chances-spoken = Победа X { $x }%, ничья { $draw }%, победа O { $o }%
standing-cannot-lose = { $player ->
    [you] Доказано: ты не проиграешь
   *[other] Доказано: { $player } не проиграет
}
standing-cannot-win = { $player ->
    [you] Доказано: тебе не победить
   *[other] Доказано: { $player } не может победить
}
standing-all-alike = Все ходы примерно равны

best-moves-heading = Лучшие ходы
best-move-in-grid = В { square-name.accusative } клетку
best-move-anywhere = В { grid-name }, в { square-name.accusative } клетку
best-move-show = Показать продолжение на доске
