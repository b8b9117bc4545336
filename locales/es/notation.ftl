read-too-long = el texto es demasiado largo: una partida o posición puede ocupar hasta 64 KiB
read-variant-needed = el texto no dice de qué modo de juego es
read-in-game = partida { $number }: { $cause }
read-two-causes = { $first }; { $second }

read-at-move = jugada { $number }, { $text }: { $cause }
read-bad-variation = jugada { $number } de una variante, { $text }: { $cause }
read-legal-from-zero = { $cause }, pero la partida es válida si las filas y columnas cuentan desde 0
read-game-over = la partida ya terminó
read-off-board = esa casilla está fuera del tablero
read-taken = esa casilla está ocupada
read-grid-decided = el cuadro { $grid } ya está cerrado
read-wrong-grid = la jugada debe ser en el cuadro { $grid }
read-style-row-column = una jugada es un dígito de fila y otro de columna, como 23
read-style-letters = una jugada es una letra de cuadro y otra de casilla, cada una de la a a la i
read-style-grid-cell = una jugada es un cuadro y una casilla unidos por un guion, como 5-3
read-style-action = una jugada de uttt.ai es «x» u «o» y un número del 0 al 80
read-too-many-moves = en un estudio caben { $most } jugadas como máximo
read-too-much-comment = en un estudio caben { $most } bytes de comentarios como máximo

read-impossible = posición imposible: { $cause }
read-mark-counts =
    { $x ->
        [one] X tiene { $x } marca y O tiene { $o }, pero se juega por turnos
       *[other] X tiene { $x } marcas y O tiene { $o }, pero se juega por turnos
    }
read-wrong-turn = { $player } tiene más marcas, así que no puede ser el turno de { $player }
read-both-have-lines = los dos jugadores tienen una línea
read-both-have-lines-in = los dos jugadores tienen una línea en el cuadro { $grid }
read-play-after-end = se siguió jugando con la partida ya terminada
read-play-after-end-in = se siguió jugando en el cuadro { $grid } cuando ya estaba cerrado
read-grid-state = el estado del cuadro { $grid } contradice sus casillas
read-sent-to-closed = se envía al jugador al cuadro { $grid }, que está cerrado
read-no-sending = se envía al jugador al cuadro { $grid }, pero en { $variant } no se envía a nadie
read-marks-off-board = hay marcas fuera del tablero de 3x3

read-picture-no-owner = el tablero de 9x9 dibujado no muestra quién llenó cada cuadro lleno sin línea
read-picture-no-turn = el tablero de 9x9 dibujado no muestra de quién es el turno: añade un renglón como "X to play"
read-picture-no-grid = el tablero de 9x9 dibujado no muestra en qué cuadro se juega: añade un renglón como "Play in grid 5" o "Play anywhere"
read-picture-no-turn-or-grid = el tablero de 9x9 dibujado no muestra de quién es el turno ni en qué cuadro: añade un renglón como "X to play in grid 5"

read-unknown-name =
    { $kind ->
        [variant] "{ $text }" no es un modo de juego: usa classic, nested, ultimate o ultimate-count
       *[player] "{ $text }" no es un jugador: usa «x» u «o»
    }
read-other-starter = en el texto empieza { $player }, no { $other }
read-bad-cell =
    { $grid ->
        [0] la casilla { $number } de una posición de 3x3 es { $found }: usa «x», «o» o «.»
       *[other] la casilla { $number } del cuadro { $grid } es { $found }: usa «x», «o» o «.»
    }
read-cell-count =
    { $grid ->
        [0] una posición de 3x3 necesita 9 casillas, no { $count }
       *[other] el cuadro { $grid } necesita 9 casillas, no { $count }
    }
read-blank = el texto no contiene ninguna partida ni posición
read-unknown-form = { $found } tiene un formato desconocido, que Ninefold no lee
read-several-games = hay más de una partida en el texto
read-too-many-games = hay más de { $count } partidas en el texto: pon menos cada vez
read-given-twice = el texto indica { $name } dos veces
read-other-variant = el texto es para el modo { $said }, no { $told }
read-small-position = esta posición es de 3x3, pero { $variant } se juega en el tablero de 9x9
read-big-position = esta posición es de 9x9, pero classic se juega en el tablero de 3x3
read-big-notation = esta notación es para el tablero de 9x9, no para classic
read-mixed-notations = jugada { $number }, { $text }: no está en la misma notación que la jugada 1
read-move-after-result = jugada { $number }, { $text }: viene después del resultado
read-out-of-turn = jugada { $number }, { $text }: es el turno de { $turn }
read-wrong-move-number = jugada { $number }, { $word }: el siguiente número de jugada debería ser { $due }
read-lone-move-number = { $number }. es un número de jugada sin ninguna jugada detrás
read-moves-in-tag = las jugadas van después de las etiquetas, no dentro de una
read-ambiguous-semicolon = { $found } es ambiguo: pon el comentario entre llaves o quita el punto y coma antes de una jugada
read-unclosed-comment = un comentario se abre con { "{" } y no se cierra
read-unclosed-variation = una variante se abre y no se cierra
read-variation-before-move = un paréntesis se cierra antes de { $found }, pero una variante debe abrirse después de la jugada que sustituye
read-spare-bracket = se cierran más paréntesis de los que se abren, así que no se sabe en cuál termina una variante
read-too-deep = las variantes pueden anidarse hasta { $count } niveles
read-word-in-variation = jugada { $number } de una variante, { $word }: eso no es una jugada; los comentarios van entre llaves
read-not-a-position = { $found } no es una posición
read-several-positions = cada renglón es una posición: pon solo una, o las nueve filas de un tablero de 9x9
read-unordered-cells = 81 casillas seguidas son un formato desconocido: podrían ir fila por fila o cuadro por cuadro
read-part-count = una posición de 9x9 tiene tres partes unidas por ";": quién juega, los estados de los cuadros y las casillas
read-grid-count = una posición de 9x9 necesita 9 cuadros unidos por "/", no { $count }
read-bad-grid-state = el estado del cuadro { $number } de una posición de 9x9 es { $found }: usa X, O, #, . o @
read-grid-state-count = una posición de 9x9 necesita 9 estados de cuadro, no { $count }
read-several-forced-grids = hay más de un cuadro marcado con @, pero al jugador se le envía a uno solo
read-no-turn-after-grids = tras sus nueve cuadros, la posición debe indicar quién juega y el cuadro obligado o -
read-bad-turn = como jugador de turno aparece { $found }: usa X u O
read-bad-forced-grid = el cuadro obligado es { $found }: usa del 1 al 9, o -
read-bad-state-digit = el dígito { $number } del estado es { $found }: usa del { $lowest } al { $highest }
read-state-length = un estado de uttt.ai necesita 93 dígitos, no { $count }
read-wrong-state-result = posición imposible: su resultado contradice sus cuadros
read-stray-row = { $line } no es una fila del tablero de { $size }x{ $size } dibujado a su lado
read-row-count = los renglones no forman las { $count } filas de un tablero dibujado de { $count }x{ $count }
read-spare-column = a una fila le sobra un campo para tener 3 o 9 casillas: quita la columna vacía del principio o del final
read-unclear-columns = el marco no muestra en qué columna está cada marca: dibuja también las casillas vacías
read-side-by-side = los tableros están dibujados uno al lado del otro: pon cada uno debajo del anterior
read-large-mark = un cuadro ganado está dibujado como una sola marca grande, así que faltan sus casillas: pon las jugadas o un enlace
read-nine-or-one = nueve renglones de nueve casillas pueden ser un tablero de 9x9 o nueve posiciones de 3x3: indica el modo
read-captions-disagree = los renglones que rodean el tablero dibujado se contradicen
read-empty-link = el enlace no contiene ninguna partida: necesita variant=, actions= o state=
read-friends-link = el enlace de un amigo solo se abre en la página, donde Analizar puede compartir sus jugadas
read-text-before-link = { $found } aparece antes del enlace
read-several-links = hay más de un enlace en el texto
read-game-in-two-ways = el enlace da su partida de dos formas: deja solo una
read-misspelt-field = los enlaces no tienen el campo { $found }: usa { $meant }
read-bad-hints = hints es { $found }: usa on u off
read-cut-off-link = el enlace está cortado o dañado: su estudio no termina
