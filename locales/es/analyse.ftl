analyse-review = Revisar
analyse-open = Abrir
analyse-edit = Editar
analyse-share = Enviar
analyse-why = ¿Por qué?
analyse-play-on = Seguir
analyse-undo = Deshacer
analyse-edit-move = Editar esta jugada
analyse-variation = Variante
analyse-no-moves = { variant-title }: aún sin jugadas
analyse-invitation = Prueba jugadas de los dos jugadores. Tus partidas no cambian.
analyse-deleted = Se borraron esa jugada y todas las siguientes.
analyse-full = Este estudio está lleno: tiene { $most } jugadas.
analyse-comment-excerpt = { $start }…
analyse-read-comment = Leer más

study-of-players = { $x } contra { $o }
study-keep = Guardar como estudio
study-sheet = Estudio
study-name = Nombre
study-is-kept = Cada cambio se guarda en este navegador, en Partidas, y entra en tu copia de seguridad.
study-will-be-kept = Si pones un nombre, una jugada o un comentario, esto se guarda en Partidas.
study-see-all = Todas las partidas y estudios
study-done = Listo
study-not-here = Ese estudio no está en este navegador. Se borró, o su dueño debe mandarte el enlace desde el botón Enviar.
study-several-kept = Se guardaron { $count } partidas como estudios, en Partidas. Esta es la primera.

annotation-start = El inicio
annotation-move = Esta jugada
annotation-comment = Comentario
annotation-too-long = En el estudio no cabe un comentario tan largo. Se conserva el último que cupo.
annotation-mark = Signo
annotation-no-mark = Ninguno
annotation-promote = Convertir en secuencia principal
annotation-delete = Borrar desde esta jugada

open-title = Abrir una partida o posición
open-text = Partida o posición que quieres abrir
open-placeholder = Pega un enlace, jugadas, una posición o un tablero dibujado: de aquí, de uttt.ai, de uttt.org o de ultimattt
open-variant = Modo, si el texto no lo indica
open-zero-based = Las jugadas cuentan desde 0, como en CodinGame
open-game-in-play = Partida en curso
open-empty = Tablero vacío
open-refused = No se pudo abrir: { $cause }.
open-advise-zero-based = Activa esa opción abajo.
open-advise-variant = Elige uno aquí.

share-game = Toda la partida
share-position = La posición del tablero
share-teaching = Para una clase o una página web
share-no-puzzle = Una posición puede ser un reto cuando se demuestra que se gana o que se salva el empate.
share-field =
    { $form ->
       *[link] El enlace
        [moves] Las jugadas
        [board-link] El enlace al tablero
        [position] La posición
        [embed] El código para insertar el tablero
        [puzzle] El enlace al reto
    }
share-copy =
    { $form ->
       *[link] Copiar enlace
        [moves] Copiar jugadas
        [board-link] Copiar enlace al tablero
        [position] Copiar posición
        [embed] Copiar código
        [puzzle] Copiar enlace al reto
    }
share-copied =
    { $form ->
       *[link] Enlace copiado.
        [moves] Jugadas copiadas.
        [board-link] Enlace al tablero copiado.
        [position] Posición copiada.
        [embed] Código para insertar copiado.
        [puzzle] Enlace al reto copiado.
    }
share-selected =
    { $form ->
       *[link] El navegador no pudo copiar. El enlace está seleccionado para que lo copies.
        [moves] El navegador no pudo copiar. Las jugadas están seleccionadas para que las copies.
        [board-link] El navegador no pudo copiar. El enlace al tablero está seleccionado para que lo copies.
        [position] El navegador no pudo copiar. La posición está seleccionada para que la copies.
        [embed] El navegador no pudo copiar. El código para insertar está seleccionado para que lo copies.
        [puzzle] El navegador no pudo copiar. El enlace al reto está seleccionado para que lo copies.
    }
picture-heading = Como imagen
picture-hints = Con pistas
picture-save-png = Guardar PNG
picture-save-svg = Guardar SVG
picture-share = Enviar imagen
picture-print = Imprimir
picture-failed = El navegador no pudo crear el PNG. Guarda la imagen como SVG.

editor-variant = Modo
editor-close = Cerrar el editor
editor-target = Qué marcar
editor-cells = Casillas
editor-grids = Cuadros
editor-brush = Qué marca poner
editor-erase = Borrar
editor-drawn = Empate
editor-clear = Vaciar
editor-turn = Quién juega
editor-to-move = Juega { $player }
editor-grid = Cuadro donde se juega
editor-anywhere = donde quiera
editor-in-grid =
    { $grid ->
        [top-left] arriba izq.
        [top] arriba
        [top-right] arriba der.
        [left] a la izquierda
       *[centre] en el centro
        [right] a la derecha
        [bottom-left] abajo izq.
        [bottom] abajo
        [bottom-right] abajo der.
    }
editor-analyse = Analizar
editor-advice-cells = Pulsa una casilla para poner la marca elegida, y otra vez para quitarla.
editor-advice-grids = Pulsa un cuadro para cerrarlo sin marcar sus casillas, y otra vez para abrirlo.
editor-advice-owner = Un cuadro lleno sin línea es para el jugador cuya marca pongas al final.
editor-advice-picture = El dibujo solo muestra las marcas. Comprueba de quién es el turno, y dónde.
editor-not-possible =
    { $count ->
        [one] Aún no es posible: { $count } problema
       *[other] Aún no es posible: { $count } problemas
    }
editor-fault-counts =
    { $x ->
        [one] X tiene { $x } marca y O tiene { $o }, pero juegan por turnos.
       *[other] X tiene { $x } marcas y O tiene { $o }, pero juegan por turnos.
    }
editor-fault-hidden-counts = { $player } tiene demasiadas marcas para este turno, haya lo que haya en los cuadros cerrados.
editor-fault-turn = { $player } tiene más marcas, así que no puede ser el turno de { $player }.
editor-fault-both-won = Los dos jugadores han ganado.
editor-fault-both-won-grid = Los dos jugadores tienen una línea en el { grid-name }.
editor-fault-after-end = Se siguió jugando con la partida ya terminada.
editor-fault-after-grid = Se siguió jugando en el { grid-name } cuando ya estaba ganado.
editor-fault-sent-to-closed = No se puede enviar a nadie al { grid-name }, que está cerrado.
editor-fault-no-sending = En este modo no se envía a nadie a un cuadro.
editor-fault-grid-state = Las casillas del { grid-name } contradicen su resultado.
editor-fault-off-board = Hay marcas fuera del tablero.

review-title = Revisión
review-title-mistake = Fallo { $number } de { $count }
review-title-drop = Desliz { $number } de { $count }
review-running = Revisando la partida
review-done = Listo
review-next = Siguiente
review-show-better = Ver una mejor
review-try-again = Reintentar
review-hints-wait = Las pistas esperan a la jugada mejor
review-gave-away-win =
    { $player ->
        [you] Esto te costó la victoria
       *[other] Esto le costó a { $player } la victoria
    }
review-gave-away-draw =
    { $player ->
        [you] Esto te costó el empate
       *[other] Esto le costó a { $player } el empate
    }
review-seems-to-hurt =
    { $player ->
        [you] Esto parece quitarte posibilidades
       *[other] Esto parece quitarle posibilidades a { $player }
    }
review-dropped =
    { $player ->
        [you] Esto te costó unos { $points } puntos
       *[other] Esto le costó a { $player } unos { $points } puntos
    }
review-wins = Esto gana
review-holds-draw = Esto salva el empate
review-seems-better = Esto parece mejor
review-find-better =
    { $player ->
        [you] Busca una jugada mejor para ti
       *[other] Busca una jugada mejor para { $player }
    }
review-was-played =
    { $player ->
        [you] Jugaste en la { cell-name }.
       *[other] { $player } jugó en la { cell-name }.
    }
review-try-checking = Comprobando tu jugada
review-try-is-better = Sí, esa es mejor
review-try-seems-better = Sí, esa parece mejor
review-try-was-played = Esa es la jugada que se hizo
review-try-no-better = Esa no. Prueba otra
review-remark-error = Un error demostrado. Era mejor la { cell-name }.
review-remark-weak = Esto parece débil. Era mejor la { cell-name }.
review-remark-drop = Esto costó unos { $points } puntos. Era mejor la { cell-name }.
review-progress = Jugadas revisadas
review-percent = { $percent }%
review-accuracy = precisión
review-outdated = Esta precisión usa una escala anterior. Pulsa Revisar para medirla de nuevo.
review-graph = Gráfico de la partida
review-after-move = Tras la jugada { $number }.

explorer-title = Aperturas
explorer-move = Jugada
explorer-score = Para { $player }
explorer-chances = Gana X, empate, gana O
explorer-yours = Tus partidas
explorer-play = Jugar { $written }
explorer-tally = +{ $wins } ={ $draws } −{ $losses }
explorer-tally-spoken = Ganaste { $wins }, empataste { $draws } y perdiste { $losses }.
explorer-results =
    { $games ->
        [one] De { $games } partida tuya desde aquí, ganaste { $wins }, empataste { $draws } y perdiste { $losses }.
       *[other] De tus { $games } partidas desde aquí, ganaste { $wins }, empataste { $draws } y perdiste { $losses }.
    }
explorer-no-games = Ninguna de tus partidas pasó por aquí.
explorer-looking = Buscando en el libro.
explorer-out-of-book = Esta posición no está en el libro.
explorer-no-book = Solo el modo Supremo tiene libro.
explorer-no-engine = El libro necesita el motor, que no está en marcha.
