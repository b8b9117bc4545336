variant-title =
    { $variant ->
       *[classic] Klassik
        [nested] Schachtel
        [ultimate] Ultimate
        [ultimate-count] Ultimate, Mehrheit
    }
rule-draws = Ohne Reihe endet es unentschieden
rule-counts-grids = Ohne Reihe siegt, wer mehr Gitter hat
rules-classic-aim = Schaffe drei in einer Reihe: waagerecht, senkrecht oder diagonal.
rules-classic-turns = Setzt abwechselnd ein Zeichen in ein leeres Feld. Ein volles Brett ohne Reihe ist unentschieden.
rules-nested-aim = Spiele in einem offenen Gitter deiner Wahl. Gewinne drei Gitter in einer Reihe.
rules-nested-grid = Drei in einer Reihe gewinnen ein Gitter und schließen es.
rules-nested-full-grid = Wird ein Gitter ohne Reihe voll, bekommt es, wer es gefüllt hat.
rules-nested-end = Hat am Ende niemand drei Gitter in einer Reihe, gewinnt der letzte Zug.
rules-ultimate-sends = Dein Feld schickt deinen Gegner ins passende Gitter.
rules-ultimate-lines = Drei in einer Reihe gewinnen ein Gitter, drei Gitter in einer Reihe die Partie.
rules-ultimate-closed = Ein gewonnenes oder volles Gitter ist geschlossen. Wirst du dorthin geschickt, darfst du in jedem offenen Gitter spielen.
rules-ultimate-end = Hat am Ende niemand drei Gitter in einer Reihe, ist es unentschieden.
rules-ultimate-count-end = Hat am Ende niemand drei Gitter in einer Reihe, gewinnt, wer mehr Gitter hat. Bei gleich vielen ist es unentschieden.
player-you = Du
level-name =
    { $rung ->
        [1] Neuling
        [2] Leicht
        [3] Locker
        [4] Solide
        [5] Mittel
        [6] Clever
        [7] Zäh
        [8] Schwer
        [9] Profi
       *[10] Meister
    }
level-perfect = Perfekt
status-turn =
    { $player ->
        [you] Du bist am Zug
       *[other] { $player } ist am Zug
    }
status-turn-in-grid =
    { $player ->
        [you] Du bist am Zug, im { grid-name.dative }
       *[other] { $player } ist am Zug, im { grid-name.dative }
    }
status-turn-anywhere =
    { $player ->
        [you] Du bist am Zug, mit freier Wahl
       *[other] { $player } ist am Zug, mit freier Wahl
    }
status-draw-full = Unentschieden: Das Brett ist voll
status-draw-no-line = Unentschieden: keine Gitterreihe
status-draw-equal-grids = Unentschieden: je { $grids } Gitter
status-win-line =
    { $player ->
        [you] Du gewinnst mit drei in einer Reihe
       *[other] { $player } gewinnt mit drei in einer Reihe
    }
status-win-lines =
    { $player ->
        [you] Du gewinnst mit { $lines } Reihen zugleich
       *[other] { $player } gewinnt mit { $lines } Reihen zugleich
    }
status-win-line-of-grids =
    { $player ->
        [you] Du gewinnst mit einer Gitterreihe
       *[other] { $player } gewinnt mit einer Gitterreihe
    }
status-win-lines-of-grids =
    { $player ->
        [you] Du gewinnst mit { $lines } Gitterreihen
       *[other] { $player } gewinnt mit { $lines } Gitterreihen
    }
status-win-more-grids =
    { $player ->
        [you] Du gewinnst mit { $won } zu { $lost } Gittern
       *[other] { $player } gewinnt mit { $won } zu { $lost } Gittern
    }
status-win-last-move =
    { $player ->
        [you] Du gewinnst durch den letzten Zug
       *[other] { $player } gewinnt durch den letzten Zug
    }
move-played =
    { $player ->
        [you] Du hast das { cell-name.accusative } gespielt.
       *[other] { $player } hat das { cell-name.accusative } gespielt.
    }
move-took-grid =
    { $player ->
        [you] Du hast das { cell-name.accusative } gespielt und das Gitter geholt.
       *[other] { $player } hat das { cell-name.accusative } gespielt und das Gitter geholt.
    }
move-filled-grid =
    { $player ->
        [you] Du hast das { cell-name.accusative } gespielt und das Gitter gefüllt.
       *[other] { $player } hat das { cell-name.accusative } gespielt und das Gitter gefüllt.
    }
move-taken-back =
    { $player ->
        [you] Dein Zug auf das { cell-name.accusative } wurde zurückgenommen.
       *[other] Der Zug von { $player } auf das { cell-name.accusative } wurde zurückgenommen.
    }
preview-move = Drücke noch mal, um hier zu spielen.
preview-sends = Drücke noch mal, um hier zu spielen. Das schickt { $player } ins { grid-name.accusative }.
preview-frees = Drücke noch mal, um hier zu spielen. Das gibt { $player } freie Wahl.
refusal-game-over = Die Partie ist zu Ende.
refusal-off-board = Dieses Feld liegt nicht auf dem Brett.
refusal-taken = Dieses Feld ist besetzt.
refusal-grid-decided = Das { grid-name.accusative } ist schon entschieden.
refusal-wrong-grid = Du musst im { grid-name.dative } spielen.
closed-grid-won = { $player } hat das { grid-name.accusative } gewonnen.
closed-grid-drawn = Niemand hat das { grid-name.accusative } gewonnen.
standing-proven-draw = Bewiesenes Unentschieden
standing-proven-win =
    { $player ->
        [you] Bewiesener Sieg für dich
       *[other] Bewiesener Sieg für { $player }
    }
standing-even = Etwa ausgeglichen
standing-better =
    { $player ->
        [you] Du stehst besser, etwa { $percent } %
       *[other] { $player } steht besser, etwa { $percent } %
    }
hints-withheld = Keine Tipps: Diese Stellung kommt in deiner gewerteten Partie vor.
why-ended = Die Partie ist zu Ende, also gibt es keinen Zug zu erklären.
why-no-engine = „Warum?“ braucht die Engine, aber sie läuft nicht.
why-pick = Wähle einen Tipp, um den Grund dafür zu sehen.
why-finding = Denkt nach…
why-win =
    { $length ->
        [exact] { $hint }: Dieser Zug gewinnt in { $plies }
        [bound] { $hint }: Dieser Zug gewinnt in höchstens { $plies }
       *[unknown] { $hint }: Dieser Zug gewinnt
    }
why-loss =
    { $length ->
        [exact] { $hint }: Dieser Zug verliert in { $plies }
        [bound] { $hint }: Dieser Zug verliert in höchstens { $plies }
       *[unknown] { $hint }: Dieser Zug verliert
    }
why-draw =
    { $length ->
        [exact] { $hint }: Damit unentschieden in { $plies }
       *[unknown] { $hint }: Damit wird es unentschieden
    }
why-estimate = Nicht bewiesen: etwa { $hint }
why-not-shortest = Vielleicht gibt es eine kürzere Zugfolge.
why-step = Schritt { $step } von { $steps }: { $player } spielt das { cell-name.accusative }.
engine-slow = Die Engine wird noch geladen.
engine-failing = Die Engine funktioniert nicht.
engine-unsupported = In diesem Browser läuft die Engine nicht.
