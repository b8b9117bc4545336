puzzles-title = Retos
puzzles-choose = Elegir retos: { $list }
puzzles-difficulty = Dificultad
puzzles-any-difficulty = Mi nivel
puzzles-difficulty-name =
    { $difficulty ->
       *[easy] Fácil
        [medium] Media
        [hard] Difícil
    }
puzzles-list-at-difficulty =
    { $difficulty ->
       *[easy] { $list }, nivel fácil
        [medium] { $list }, nivel medio
        [hard] { $list }, nivel difícil
    }
puzzles-themes = Tema
puzzles-all-themes = Todos los temas
puzzles-your-mistakes = Tus fallos
puzzles-no-such-puzzle = Ese enlace no lleva a ningún reto.
puzzles-no-such-list = No hay retos justo de ese tipo, así que aquí tienes otros.
puzzles-broken-link = El enlace de ese reto está dañado. Pídelo otra vez.
puzzles-loading = Cargando retos
puzzles-failed = Los retos no se cargaron
puzzles-check-connection = Comprueba tu conexión y vuelve a intentarlo.

puzzles-rating = Puntuación
puzzles-gain = +{ $points }
puzzles-drop = −{ $points }
puzzles-link = Reto { $id }
puzzles-origin-shipped = { $game }, dificultad { $difficulty } de 10
puzzles-origin-mistake = { $game }, de una partida tuya
puzzles-origin-custom = { $game }, un reto compartido
puzzles-analyse = Analizar
puzzles-reveal = Solución
puzzles-try-again = Reintentar
puzzles-next = Siguiente

goal-win = { $player } juega y gana
goal-win-in =
    { $marks ->
        [one] { $player } gana en { $marks } marca
       *[other] { $player } gana en { $marks } marcas
    }
goal-draw = { $player } juega y salva el empate
puzzles-both-count = Cuentan las marcas de los dos: la tuya, la suya y otra vez la tuya.
puzzles-tried-before = Ya intentaste este reto antes, así que no puntúa.
puzzles-all-tried = Ya intentaste todos los retos de esta lista. Los repetidos no puntúan.
reveal-move = Juega en la { cell-name }.
puzzles-correct = Correcto.
puzzles-checking = Comprobando tu jugada
puzzles-unproven = Esa jugada no se pudo demostrar
puzzles-another-is-proven = Hay otra que sí: búscala.
puzzles-too-slow = Eso es demasiado lento
puzzles-loses = Eso pierde
puzzles-only-draws = Eso solo empata
puzzles-solved = Resuelto
puzzles-won = Encontraste cómo ganar.
puzzles-win-kept = Está demostrado que esa jugada gana.
puzzles-draw-saved = Salvaste la partida. Con juego perfecto, ahora es empate.

puzzles-daily = Reto del día
puzzles-daily-solved = Reto del día, resuelto
puzzles-streak = Racha
puzzles-streak-days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
puzzles-earlier-daily = Este no es el reto de hoy. Aun así, cuenta para su día.
puzzles-earlier-daily-solved = Eso cuenta para su día. Pulsa Siguiente para ver el reto de hoy.

mistakes-none = No hay fallos pendientes
mistakes-only-proven = Solo los errores demostrados en una revisión se convierten en retos. Una jugada que solo parece débil, no.
mistakes-too-deep = Tus errores llegaron demasiado pronto en la partida para ser retos justos.
mistakes-resting =
    { $missed ->
        [one] El que fallaste hoy vuelve mañana.
       *[other] Los { $missed } que fallaste hoy vuelven mañana.
    }
mistakes-comes-back = Este volverá mañana.
mistakes-put-right = Corregiste ese fallo.

custom-proving = Preparando el reto
custom-unfit = Esta posición no es un reto
custom-finished = La partida ya terminó.
custom-lost = Todas las jugadas de { $player } pierden.
custom-level = Todas las jugadas empatan.
custom-unproven = Su resultado aún no está demostrado. Quizá se demuestre al pensar más.

worksheet-make = Crear una hoja para imprimir
worksheet-close = Cerrar
worksheet-add-page = Añadir página
worksheet-print = Imprimir
worksheet-title = Retos: { $game }
worksheet-name = Nombre:
worksheet-task =
    { $variant ->
       *[classic] En cada tablero, marca la única jugada que sirve. Cuentan las marcas de los dos jugadores.
        [nested] En cada tablero, marca la única jugada que sirve, en cualquier cuadro abierto. Cuentan las marcas de los dos jugadores.
        [ultimate] En cada tablero, marca la única jugada que sirve: en el cuadro enmarcado o, si no lo hay, en cualquiera abierto. Cuentan las marcas de los dos jugadores.
        [ultimate-count] En cada tablero, marca la única jugada que sirve: en el cuadro enmarcado o, si no lo hay, en cualquiera abierto. Cuentan las marcas de los dos jugadores.
    }
worksheet-puzzle = { $number }. { $goal }
worksheet-answers = Soluciones
worksheet-answers-key = Tras cada solución viene el juego perfecto de los dos jugadores. Cada jugada indica su fila y luego su columna.
