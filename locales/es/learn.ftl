learn-title = Aprender
learn-lessons = Lecciones
learn-progress = Progreso

learn-part-classic = Clásico, desde el principio
learn-part-big-board = El tablero grande
learn-part-tactics = Tácticas de Supremo
learn-no-such-lesson = Ese enlace no lleva a ninguna lección.
learn-start = Empezar
learn-done = Listo

learn-all-lessons = Lecciones
learn-step = { $step } de { $steps }
learn-back = Atrás
learn-show-me = Muéstrame
learn-next = Siguiente
learn-next-lesson = Próxima lección
learn-play-game = A jugar
learn-try-puzzles = Probar retos

variant-chooser = Modo
variant-short-title =
    { $variant ->
        [ultimate-count] Más cuadros
       *[other] { variant-title }
    }

progress-rating = Puntuación
progress-unrated = Solo puntúan las partidas en el tablero grande.
progress-no-rating = Termina una partida contra la máquina, sin pistas ni deshacer, para tener una puntuación en la escala propia de Ninefold.
progress-points = { $points }
progress-provisional-points = ¿{ $points }?
progress-settling =
    { $games ->
        [one] Tras { $games } partida, aún provisional
       *[other] Tras { $games } partidas, aún provisional
    }
progress-settled =
    { $games ->
        [one] Tras { $games } partida
       *[other] Tras { $games } partidas
    }
progress-rating-chart =
    { $games ->
        [one] Puntuación en { $games } partida: de { $first } a { $last }
       *[other] Puntuación en { $games } partidas: de { $first } a { $last }
    }
progress-nearest = En la escala propia de Ninefold. { $level } es el nivel más cercano al tuyo.
progress-challenge = Jugar contra { $level }
progress-accuracy = Precisión
progress-no-reviews = Revisa una partida contra la máquina para ver tu precisión y tus fallos más comunes.
progress-percent = { $percent }%
progress-mean =
    { $games ->
        [one] De { $games } partida revisada
       *[other] Promedio de { $games } partidas revisadas
    }
progress-accuracy-chart =
    { $games ->
        [one] Precisión en { $games } partida: del { $first }% al { $last }%
       *[other] Precisión en { $games } partidas: del { $first }% al { $last }%
    }
progress-earlier-accuracy = Precisión en revisiones anteriores
progress-earlier-scale = Estas revisiones usaban una escala más generosa, así que van aparte.
progress-habits = Fallos más comunes
progress-overlooked =
    { $count ->
        [1] se te escapó una vez
       *[other] se te escapó { $count } veces
    }
progress-lesson = Lección
progress-lesson-on = Lección: { $theme }
progress-puzzles = Retos
progress-puzzles-on = Retos: { $theme }
