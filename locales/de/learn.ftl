learn-title = Lernen
learn-lessons = Lektionen
learn-progress = Fortschritt
learn-part-classic = Klassik, von Anfang an
learn-part-big-board = Das große Brett
learn-part-tactics = Taktik in Ultimate
learn-no-such-lesson = Zu diesem Link gibt es keine Lektion.
learn-start = Start
learn-done = Fertig
learn-all-lessons = Alle Lektionen
learn-step = { $step } von { $steps }
learn-back = Zurück
learn-show-me = Zeig's mir
learn-next = Weiter
learn-next-lesson = Nächste Lektion
learn-play-game = Partie spielen
learn-try-puzzles = Rätsel lösen
variant-chooser = Spielart
variant-short-title =
    { $variant ->
        [ultimate-count] Mehrheit
       *[other] { variant-title }
    }
progress-rating = Wertung
progress-unrated = Nur Partien auf dem großen Brett werden gewertet.
progress-no-rating = Spiele eine Partie gegen den Computer zu Ende, ohne Tipps und ohne „Zurück“. Dann bekommst du eine Wertung auf der eigenen Skala von Ninefold.
progress-points = { $points }
progress-provisional-points = { $points }?
progress-settling =
    { $games ->
        [one] Nach { $games } Partie, noch vorläufig
       *[other] Nach { $games } Partien, noch vorläufig
    }
progress-settled =
    { $games ->
        [one] Nach { $games } Partie
       *[other] Nach { $games } Partien
    }
progress-rating-chart =
    { $games ->
        [one] Wertung über { $games } Partie: von { $first } auf { $last }
       *[other] Wertung über { $games } Partien: von { $first } auf { $last }
    }
progress-nearest = Auf der eigenen Skala von Ninefold. { $level } passt am besten zu dir.
progress-challenge = Gegen { $level } spielen
progress-accuracy = Genauigkeit
progress-no-reviews = Prüfe eine Partie gegen den Computer, um deine Genauigkeit und deine häufigsten Fehler zu sehen.
progress-percent = { $percent } %
progress-mean =
    { $games ->
        [one] Aus { $games } geprüften Partie
       *[other] Durchschnitt aus { $games } geprüften Partien
    }
progress-accuracy-chart =
    { $games ->
        [one] Genauigkeit über { $games } Partie: von { $first } % auf { $last } %
       *[other] Genauigkeit über { $games } Partien: von { $first } % auf { $last } %
    }
progress-earlier-accuracy = Genauigkeit in früheren Prüfungen
progress-earlier-scale = Diese Prüfungen nutzten eine großzügigere Skala, darum stehen sie für sich.
progress-habits = Häufigste Fehler
progress-overlooked =
    { $count ->
        [1] einmal übersehen
       *[other] { $count }-mal übersehen
    }
progress-lesson = Lektion
progress-lesson-on = Lektion: { $theme }
progress-puzzles = Rätsel
progress-puzzles-on = Rätsel: { $theme }
