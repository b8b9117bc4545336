cell-place = Fila { $row }, columna { $column }
cell-grid-open = { grid-name }
cell-grid-won =
    { $player ->
        [you] { grid-name } ganado por ti
       *[other] { grid-name } ganado por { $player }
    }
cell-grid-drawn = { grid-name } sin ganador
cell-empty = vacía
cell-preview = vacía, pulsa otra vez para poner { $player }
cell-ghost = paso { $step } de la secuencia, { $player }
cell-last = última jugada
cell-barred = no se puede jugar
cell-faulty = parte de un problema
cell-win =
    { $length ->
        [exact] { $hint }: gana en { $plies }
        [bound] { $hint }: gana en { $plies } como máximo
       *[unknown] { $hint }: gana
    }
cell-loss =
    { $length ->
        [exact] { $hint }: pierde en { $plies }
        [bound] { $hint }: pierde en { $plies } como máximo
       *[unknown] { $hint }: pierde
    }
cell-draw =
    { $length ->
        [exact] { $hint }: empata en { $plies }
       *[unknown] { $hint }: empata
    }
cell-estimate = resultado estimado del { $hint }
cell-cannot-lose = resultado estimado del { $hint }, y no puede perder
cell-cannot-win = resultado estimado del { $hint }, y no puede ganar
cell-best = la mejor jugada
cell-trap = la que deja al rival más formas de equivocarse
cell-better = la jugada que era mejor
cell-sends =
    { $player ->
        [you] te envía al { grid-name }
       *[other] envía a { $player } al { grid-name }
    }
cell-frees =
    { $player ->
        [you] te da una jugada libre
       *[other] le da a { $player } una jugada libre
    }

chances-draw = empate { $percent }
chances-spoken = Gana X { $x }%, empate { $draw }%, gana O { $o }%
standing-cannot-lose =
    { $player ->
        [you] Demostrado: no puedes perder
       *[other] Demostrado: { $player } no puede perder
    }
standing-cannot-win =
    { $player ->
        [you] Demostrado: no puedes ganar
       *[other] Demostrado: { $player } no puede ganar
    }
standing-all-alike = Todas las jugadas son casi iguales

best-moves-heading = Mejores jugadas
best-move-in-grid = La casilla { square-name }
best-move-anywhere = El { grid-name }, casilla { square-name }
best-move-show = Ver su secuencia en el tablero
