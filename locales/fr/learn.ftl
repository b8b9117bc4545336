learn-title = Cours
learn-lessons = Leçons
learn-progress = Progrès

learn-part-classic = Classique, depuis le début
learn-part-big-board = Le grand plateau
learn-part-tactics = Tactique en mode Ultime
learn-no-such-lesson = Ce lien ne mène à aucune leçon.
learn-start = Lancer
learn-done = Finie

learn-all-lessons = Les leçons
learn-step = { $step } sur { $steps }
learn-back = Retour
learn-show-me = Montre-moi
learn-next = Suivant
learn-next-lesson = Leçon suivante
learn-play-game = Faire une partie
learn-try-puzzles = Voir les énigmes

variant-chooser = Mode
variant-short-title =
    { $variant ->
        [ultimate-count] Majorité
       *[other] { variant-title }
    }

progress-rating = Classement
progress-unrated = Seules les parties sur le grand plateau sont classées.
progress-no-rating = Finis une partie contre l’ordinateur, sans indices ni coup annulé, pour avoir un classement sur l’échelle de Ninefold.
progress-points = { $points }
progress-provisional-points = { $points }?
progress-settling =
    { $games ->
        [one] Après { $games } partie, encore provisoire
       *[other] Après { $games } parties, encore provisoire
    }
progress-settled =
    { $games ->
        [one] Après { $games } partie
       *[other] Après { $games } parties
    }
progress-rating-chart =
    { $games ->
        [one] Classement sur { $games } partie : de { $first } à { $last }
       *[other] Classement sur { $games } parties : de { $first } à { $last }
    }
progress-nearest = Sur l’échelle propre à Ninefold. { $level } est le niveau le plus proche du tien.
progress-challenge = Défier { $level }
progress-accuracy = Précision
progress-no-reviews = Fais le bilan d’une partie contre l’ordinateur pour voir ta précision et tes fautes les plus fréquentes.
progress-percent = { $percent } %
progress-mean =
    { $games ->
        [one] D’après { $games } bilan de partie
       *[other] Moyenne de { $games } bilans de partie
    }
progress-accuracy-chart =
    { $games ->
        [one] Précision sur { $games } partie : de { $first } % à { $last } %
       *[other] Précision sur { $games } parties : de { $first } % à { $last } %
    }
progress-earlier-accuracy = Précision des anciens bilans
progress-earlier-scale = Ces bilans suivaient une échelle plus généreuse, ils sont donc à part.
progress-habits = Fautes les plus fréquentes
progress-overlooked =
    { $count ->
        [1] un oubli
       *[other] { $count } oublis
    }
progress-lesson = Leçon
progress-lesson-on = Leçon : { $theme }
progress-puzzles = Énigmes
progress-puzzles-on = Énigmes : { $theme }
