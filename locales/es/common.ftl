variant-title =
    { $variant ->
       *[classic] Clásico
        [nested] Anidado
        [ultimate] Supremo
        [ultimate-count] Supremo, más cuadros
    }
rule-draws = Si nadie hace línea, es empate
rule-counts-grids = Sin línea, gana quien tenga más cuadros
rules-classic-aim = Haz tres en raya: en fila, en columna o en diagonal.
rules-classic-turns = Se marca una casilla vacía por turnos. Si el tablero se llena sin línea, es empate.
rules-nested-aim = Juega en cualquier cuadro abierto. Gana tres cuadros en raya.
rules-nested-grid = Con tres en raya se gana un cuadro, que queda cerrado.
rules-nested-full-grid = Un cuadro que se llena sin línea es para quien lo llenó.
rules-nested-end = Si al final no hay tres cuadros en raya, gana quien hizo la última jugada.
rules-ultimate-sends = Tu casilla envía a tu rival al cuadro que ocupa ese mismo lugar.
rules-ultimate-lines = Con tres en raya ganas un cuadro, y con tres cuadros en raya, la partida.
rules-ultimate-closed = Un cuadro ganado o lleno está cerrado. Si te envían allí, puedes jugar en cualquier cuadro abierto.
rules-ultimate-end = Si al final no hay tres cuadros en raya, es empate.
rules-ultimate-count-end = Si al final no hay tres cuadros en raya, gana quien tenga más cuadros. Con los mismos, es empate.

player-you = Tú
level-name =
    { $rung ->
        [1] Novato
        [2] Fácil
        [3] Casual
        [4] Regular
        [5] Medio
        [6] Astuto
        [7] Fuerte
        [8] Difícil
        [9] Experto
       *[10] Máximo
    }
level-perfect = Perfecto

status-turn =
    { $player ->
        [you] Tu turno
       *[other] Turno de { $player }
    }
status-turn-in-grid =
    { $player ->
        [you] Tu turno, en el { grid-name }
       *[other] Turno de { $player }, en el { grid-name }
    }
status-turn-anywhere =
    { $player ->
        [you] Tu turno, en cualquier cuadro abierto
       *[other] Turno de { $player }, en cualquier cuadro abierto
    }
status-draw-full = Empate: el tablero está lleno
status-draw-no-line = Empate: no hay tres cuadros en raya
status-draw-equal-grids =
    { $grids ->
        [one] Empate: { $grids } cuadro cada uno
       *[other] Empate: { $grids } cuadros cada uno
    }
status-win-line =
    { $player ->
        [you] Ganas con tres en raya
       *[other] { $player } gana con tres en raya
    }
status-win-lines =
    { $player ->
        [you] Ganas con { $lines } líneas a la vez
       *[other] { $player } gana con { $lines } líneas a la vez
    }
status-win-line-of-grids =
    { $player ->
        [you] Ganas con tres cuadros en raya
       *[other] { $player } gana con tres cuadros en raya
    }
status-win-lines-of-grids =
    { $player ->
        [you] Ganas con { $lines } líneas de cuadros
       *[other] { $player } gana con { $lines } líneas de cuadros
    }
status-win-more-grids =
    { $player ->
        [you] Ganas con más cuadros, { $won } a { $lost }
       *[other] { $player } gana con más cuadros, { $won } a { $lost }
    }
status-win-last-move =
    { $player ->
        [you] Ganas por hacer la última jugada
       *[other] { $player } gana por hacer la última jugada
    }

move-played =
    { $player ->
        [you] Jugaste en la { cell-name }.
       *[other] { $player } jugó en la { cell-name }.
    }
move-took-grid =
    { $player ->
        [you] Jugaste en la { cell-name } y lo ganaste.
       *[other] { $player } jugó en la { cell-name } y lo ganó.
    }
move-filled-grid =
    { $player ->
        [you] Jugaste en la { cell-name } y lo llenaste.
       *[other] { $player } jugó en la { cell-name } y lo llenó.
    }
move-taken-back =
    { $player ->
        [you] Se deshizo tu jugada en la { cell-name }.
       *[other] Se deshizo la jugada de { $player } en la { cell-name }.
    }
preview-move = Pulsa otra vez para jugar aquí.
preview-sends =
    { $player ->
        [you] Pulsa otra vez para jugar aquí. Eso te envía al { grid-name }.
       *[other] Pulsa otra vez para jugar aquí. Eso envía a { $player } al { grid-name }.
    }
preview-frees =
    { $player ->
        [you] Pulsa otra vez para jugar aquí. Eso te da una jugada libre.
       *[other] Pulsa otra vez para jugar aquí. Eso le da a { $player } una jugada libre.
    }
refusal-game-over = La partida ya terminó.
refusal-off-board = Esa casilla está fuera del tablero.
refusal-taken = Esa casilla está ocupada.
refusal-grid-decided = El { grid-name } ya está cerrado.
refusal-wrong-grid = Debes jugar en el { grid-name }.
closed-grid-won =
    { $player ->
        [you] Ganaste el { grid-name }.
       *[other] { $player } ganó el { grid-name }.
    }
closed-grid-drawn = Nadie ganó el { grid-name }.

standing-proven-draw = Empate demostrado
standing-proven-win =
    { $player ->
        [you] Victoria demostrada para ti
       *[other] Victoria demostrada para { $player }
    }
standing-even = Casi igualados
standing-better =
    { $player ->
        [you] Tienes ventaja, cerca del { $percent }%
       *[other] { $player } tiene ventaja, cerca del { $percent }%
    }
hints-withheld = Sin pistas: esta posición está en una partida tuya que puntúa.

why-ended = La partida terminó, así que no hay jugada por la que preguntar.
why-no-engine = «¿Por qué?» necesita el motor, que no está en marcha.
why-pick = Elige una pista para ver su explicación.
why-finding = Pensando…
why-win =
    { $length ->
        [exact] { $hint }: esta jugada gana en { $plies }
        [bound] { $hint }: esta jugada gana en { $plies } como máximo
       *[unknown] { $hint }: esta jugada gana
    }
why-loss =
    { $length ->
        [exact] { $hint }: esta jugada pierde en { $plies }
        [bound] { $hint }: esta jugada pierde en { $plies } como máximo
       *[unknown] { $hint }: esta jugada pierde
    }
why-draw =
    { $length ->
        [exact] { $hint }: esta jugada empata en { $plies }
       *[unknown] { $hint }: esta jugada empata
    }
why-estimate = Sin demostrar: cerca del { $hint }
why-not-shortest = Puede que esta secuencia no sea la más corta.
why-step =
    { $player ->
        [you] Paso { $step } de { $steps }: juegas en la { cell-name }.
       *[other] Paso { $step } de { $steps }: { $player } juega en la { cell-name }.
    }

engine-slow = El motor aún se está descargando.
engine-failing = El motor no funciona.
engine-unsupported = Este navegador no puede ejecutar el motor.
