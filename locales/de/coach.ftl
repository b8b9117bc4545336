the-move =
    { $which ->
       *[this] Dieser Zug
        [that] Das
        [best] Der beste Zug
        [better] Ein besserer Zug
    }
    .after =
        { $which ->
           *[this] Nach diesem Zug
            [that] Dadurch
            [best] Nach dem besten Zug
            [better] Nach einem besseren Zug
        }
does-win = { the-move } gewinnt die Partie.
does-double-threat = { the-move } droht, an zwei Stellen zugleich zu gewinnen.
does-trap =
    { $opponent ->
        [you] { the-move } lässt dir nur Züge, die sofort verlieren.
       *[other] { the-move } lässt { $opponent } nur Züge, die sofort verlieren.
    }
does-sending-trap =
    { $opponent ->
        [you]
            { $player ->
                [you] { the-move } zwingt dich, dich in ein Gitter zu schicken, das den Sieg bringt.
               *[other] { the-move } zwingt dich, { $player } in ein Gitter zu schicken, das den Sieg bringt.
            }
       *[other]
            { $player ->
                [you] { the-move } zwingt { $opponent }, dich in ein Gitter zu schicken, das den Sieg bringt.
               *[other] { the-move } zwingt { $opponent }, { $player } in ein Gitter zu schicken, das den Sieg bringt.
            }
    }
does-stop-row =
    { $opponent ->
        [you] { the-move } hindert dich daran, drei in eine Reihe zu bekommen.
       *[other] { the-move } hindert { $opponent } daran, drei in eine Reihe zu bekommen.
    }
does-stop-win =
    { $opponent ->
        [you] { the-move } hindert dich daran, die Partie im { grid-name.dative } zu gewinnen.
       *[other] { the-move } hindert { $opponent } daran, die Partie im { grid-name.dative } zu gewinnen.
    }
does-build = { the-move } holt das { grid-name.accusative } und damit das zweite in der { line-name.dative }.
does-cut =
    { $opponent ->
        [you] { the-move } holt das { grid-name.accusative } und blockt dich in der { line-name.dative }.
       *[other] { the-move } holt das { grid-name.accusative } und blockt { $opponent } in der { line-name.dative }.
    }
does-spoil =
    { $opponent ->
        [you] { the-move } macht die { line-name } für dich unerreichbar.
       *[other] { the-move } macht die { line-name } für { $opponent } unerreichbar.
    }
does-sacrifice = { the-move } opfert das { grid-name.accusative }.
sacrifice-return =
    { $player ->
        [you] Dafür geht das { grid-name.accusative } an dich.
       *[other] Dafür geht das { grid-name.accusative } an { $player }.
    }
does-squeeze =
    { $price ->
        [grid]
            { $opponent ->
                [you] { the-move } zwingt dich, ein Gitter zu verschenken.
               *[other] { the-move } zwingt { $opponent }, ein Gitter zu verschenken.
            }
        [free-move]
            { $opponent ->
                [you] { the-move } zwingt dich, dem Gegner freie Wahl zu geben.
               *[other] { the-move } zwingt { $opponent }, dem Gegner freie Wahl zu geben.
            }
       *[either]
            { $opponent ->
                [you] { the-move } zwingt dich, dem Gegner ein Gitter oder freie Wahl zu geben.
               *[other] { the-move } zwingt { $opponent }, dem Gegner ein Gitter oder freie Wahl zu geben.
            }
    }
does-take = { the-move } holt das { grid-name.accusative }.
does-two-in-a-row = { the-move } bringt zwei in eine Reihe.
does-threaten-win = { the-move } droht, die Partie im { grid-name.dative } zu gewinnen.
does-fork = { the-move } bedroht das { grid-name.accusative } an zwei Stellen zugleich.
does-block =
    { $opponent ->
        [you] { the-move } hindert dich daran, das { grid-name.accusative } zu holen.
       *[other] { the-move } hindert { $opponent } daran, das { grid-name.accusative } zu holen.
    }
does-threaten = { the-move } droht, das { grid-name.accusative } zu holen.
sends-safely =
    { $opponent ->
        [you] Dieser Zug schickt dich ins { grid-name.accusative }, das mit einem Zeichen nicht zu holen ist.
       *[other] Dieser Zug schickt { $opponent } ins { grid-name.accusative }, das mit einem Zeichen nicht zu holen ist.
    }
sends-quietly =
    { $opponent ->
        [you] Dieser Zug schickt dich ins { grid-name.accusative }, wo ein Zeichen nicht einmal für eine Drohung reicht.
       *[other] Dieser Zug schickt { $opponent } ins { grid-name.accusative }, wo ein Zeichen nicht einmal für eine Drohung reicht.
    }
keeps-grid =
    { $opponent ->
        [you] Bei bestem Spiel verwehrt dieser Zug dir das { grid-name.accusative } und damit die { line-name }.
       *[other] Bei bestem Spiel verwehrt dieser Zug { $opponent } das { grid-name.accusative } und damit die { line-name }.
    }
gives-free-move =
    { $opponent ->
        [you] Dieser Zug gibt dir freie Wahl.
       *[other] Dieser Zug gibt { $opponent } freie Wahl.
    }
lets-win =
    { $opponent ->
        [you] { the-move.after } kannst du die Partie auf dem { cell-name.dative } gewinnen.
       *[other] { the-move.after } kann { $opponent } die Partie auf dem { cell-name.dative } gewinnen.
    }
lets-double-threat =
    { $opponent ->
        [you] { the-move.after } kannst du das { cell-name.accusative } spielen und an zwei Stellen zugleich mit dem Sieg drohen.
       *[other] { the-move.after } kann { $opponent } das { cell-name.accusative } spielen und an zwei Stellen zugleich mit dem Sieg drohen.
    }
lets-trap =
    { $opponent ->
        [you] { the-move.after } kannst du das { cell-name.accusative } spielen, und dann verliert jeder Zug sofort.
       *[other] { the-move.after } kann { $opponent } das { cell-name.accusative } spielen, und dann verliert jeder Zug sofort.
    }
lets-stop-row =
    { $opponent ->
        [you] { the-move.after } kannst du auf dem { cell-name.dative } blocken.
       *[other] { the-move.after } kann { $opponent } auf dem { cell-name.dative } blocken.
    }
lets-stop-win =
    { $opponent ->
        [you] { the-move.after } kannst du den Siegzug im { grid-name.dative } blocken.
       *[other] { the-move.after } kann { $opponent } den Siegzug im { grid-name.dative } blocken.
    }
lets-build =
    { $opponent ->
        [you] { the-move.after } kannst du das { grid-name.accusative } holen und damit das zweite in der { line-name.dative }.
       *[other] { the-move.after } kann { $opponent } das { grid-name.accusative } holen und damit das zweite in der { line-name.dative }.
    }
lets-cut =
    { $opponent ->
        [you]
            { $player ->
                [you] { the-move.after } kannst du das { grid-name.accusative } holen und dich in der { line-name.dative } blocken.
               *[other] { the-move.after } kannst du das { grid-name.accusative } holen und { $player } in der { line-name.dative } blocken.
            }
       *[other]
            { $player ->
                [you] { the-move.after } kann { $opponent } das { grid-name.accusative } holen und dich in der { line-name.dative } blocken.
               *[other] { the-move.after } kann { $opponent } das { grid-name.accusative } holen und { $player } in der { line-name.dative } blocken.
            }
    }
lets-spoil =
    { $opponent ->
        [you]
            { $player ->
                [you] { the-move.after } kannst du die { line-name } für dich unerreichbar machen.
               *[other] { the-move.after } kannst du die { line-name } für { $player } unerreichbar machen.
            }
       *[other]
            { $player ->
                [you] { the-move.after } kann { $opponent } die { line-name } für dich unerreichbar machen.
               *[other] { the-move.after } kann { $opponent } die { line-name } für { $player } unerreichbar machen.
            }
    }
lets-sacrifice =
    { $opponent ->
        [you] { the-move.after } kannst du das { grid-name.accusative } für ein besseres opfern.
       *[other] { the-move.after } kann { $opponent } das { grid-name.accusative } für ein besseres opfern.
    }
lets-squeeze =
    { $price ->
        [grid]
            { $opponent ->
                [you] { the-move.after } kannst du das { cell-name.accusative } spielen, und dann verschenkt jede Antwort ein Gitter.
               *[other] { the-move.after } kann { $opponent } das { cell-name.accusative } spielen, und dann verschenkt jede Antwort ein Gitter.
            }
        [free-move]
            { $opponent ->
                [you] { the-move.after } kannst du das { cell-name.accusative } spielen, und dann gibt dir jede Antwort freie Wahl.
               *[other] { the-move.after } kann { $opponent } das { cell-name.accusative } spielen, und dann gibt jede Antwort { $opponent } freie Wahl.
            }
       *[either]
            { $opponent ->
                [you] { the-move.after } kannst du das { cell-name.accusative } spielen, und dann gibt dir jede Antwort ein Gitter oder freie Wahl.
               *[other] { the-move.after } kann { $opponent } das { cell-name.accusative } spielen, und dann gibt jede Antwort { $opponent } ein Gitter oder freie Wahl.
            }
    }
lets-take =
    { $opponent ->
        [you] { the-move.after } kannst du das { grid-name.accusative } holen.
       *[other] { the-move.after } kann { $opponent } das { grid-name.accusative } holen.
    }
lets-two-in-a-row =
    { $opponent ->
        [you] { the-move.after } kannst du mit dem { cell-name.dative } zwei in eine Reihe bringen.
       *[other] { the-move.after } kann { $opponent } mit dem { cell-name.dative } zwei in eine Reihe bringen.
    }
lets-threaten-win =
    { $opponent ->
        [you] { the-move.after } kannst du drohen, die Partie im { grid-name.dative } zu gewinnen.
       *[other] { the-move.after } kann { $opponent } drohen, die Partie im { grid-name.dative } zu gewinnen.
    }
lets-fork =
    { $opponent ->
        [you] { the-move.after } kannst du das { grid-name.accusative } an zwei Stellen zugleich bedrohen.
       *[other] { the-move.after } kann { $opponent } das { grid-name.accusative } an zwei Stellen zugleich bedrohen.
    }
lets-block =
    { $opponent ->
        [you] { the-move.after } kannst du die Drohung im { grid-name.dative } blocken.
       *[other] { the-move.after } kann { $opponent } die Drohung im { grid-name.dative } blocken.
    }
lets-threaten =
    { $opponent ->
        [you] { the-move.after } kannst du drohen, das { grid-name.accusative } zu holen.
       *[other] { the-move.after } kann { $opponent } drohen, das { grid-name.accusative } zu holen.
    }
count-safe-replies =
    { $opponent ->
        [you]
            { $count ->
                [one] Dieser Zug lässt dir eine Antwort, die weder ein Gitter noch freie Wahl verschenkt.
               *[other] Dieser Zug lässt dir { $count } Antworten, die weder ein Gitter noch freie Wahl verschenken.
            }
       *[other]
            { $count ->
                [one] Dieser Zug lässt { $opponent } eine Antwort, die weder ein Gitter noch freie Wahl verschenkt.
               *[other] Dieser Zug lässt { $opponent } { $count } Antworten, die weder ein Gitter noch freie Wahl verschenken.
            }
    }
count-target-lines =
    { $count ->
        [0]
            { $opponent ->
                [you] Dieser Zug schickt dich ins { grid-name.accusative }. Es liegt in keiner Gitterreihe, die für dich noch möglich ist.
               *[other] Dieser Zug schickt { $opponent } ins { grid-name.accusative }. Es liegt in keiner Gitterreihe, die für { $opponent } noch möglich ist.
            }
        [one]
            { $opponent ->
                [you] Dieser Zug schickt dich ins { grid-name.accusative }. Es liegt in einer Gitterreihe, die für dich noch möglich ist.
               *[other] Dieser Zug schickt { $opponent } ins { grid-name.accusative }. Es liegt in einer Gitterreihe, die für { $opponent } noch möglich ist.
            }
       *[other]
            { $opponent ->
                [you] Dieser Zug schickt dich ins { grid-name.accusative }. Es liegt in { $count } Gitterreihen, die für dich noch möglich sind.
               *[other] Dieser Zug schickt { $opponent } ins { grid-name.accusative }. Es liegt in { $count } Gitterreihen, die für { $opponent } noch möglich sind.
            }
    }
count-grid-lines =
    { $count ->
        [0]
            { $player ->
                [you] Dieser Zug ist im { grid-name.dative }. Es liegt in keiner Gitterreihe, die für dich noch möglich ist.
               *[other] Dieser Zug ist im { grid-name.dative }. Es liegt in keiner Gitterreihe, die für { $player } noch möglich ist.
            }
        [one]
            { $player ->
                [you] Dieser Zug ist im { grid-name.dative }. Es liegt in einer Gitterreihe, die für dich noch möglich ist.
               *[other] Dieser Zug ist im { grid-name.dative }. Es liegt in einer Gitterreihe, die für { $player } noch möglich ist.
            }
       *[other]
            { $player ->
                [you] Dieser Zug ist im { grid-name.dative }. Es liegt in { $count } Gitterreihen, die für dich noch möglich sind.
               *[other] Dieser Zug ist im { grid-name.dative }. Es liegt in { $count } Gitterreihen, die für { $player } noch möglich sind.
            }
    }
count-cell-lines =
    { $count ->
        [0]
            { $player ->
                [you] In seinem Gitter liegt dieses Zeichen in keiner Reihe, die für dich noch möglich ist.
               *[other] In seinem Gitter liegt dieses Zeichen in keiner Reihe, die für { $player } noch möglich ist.
            }
        [one]
            { $player ->
                [you] In seinem Gitter liegt dieses Zeichen in einer Reihe, die für dich noch möglich ist.
               *[other] In seinem Gitter liegt dieses Zeichen in einer Reihe, die für { $player } noch möglich ist.
            }
       *[other]
            { $player ->
                [you] In seinem Gitter liegt dieses Zeichen in { $count } Reihen, die für dich noch möglich sind.
               *[other] In seinem Gitter liegt dieses Zeichen in { $count } Reihen, die für { $player } noch möglich sind.
            }
    }
count-of-rival =
    { $which ->
       *[best]
            { $count ->
                [one] Beim besten Zug ist es eine.
               *[other] Beim besten Zug sind es { $count }.
            }
        [better]
            { $count ->
                [one] Bei einem besseren Zug ist es eine.
               *[other] Bei einem besseren Zug sind es { $count }.
            }
        [weaker]
            { $count ->
                [one] Bei einem schwächeren Zug ist es eine.
               *[other] Bei einem schwächeren Zug sind es { $count }.
            }
    }
leads-to-double-threat =
    { $player ->
        [you] { the-move } erzwingt den Sieg für dich, durch eine Siegdrohung an zwei Stellen zugleich.
       *[other] { the-move } erzwingt den Sieg für { $player }, durch eine Siegdrohung an zwei Stellen zugleich.
    }
leads-to-trap =
    { $player ->
        [you] { the-move } erzwingt den Sieg für dich, durch eine Falle, in der jede Antwort sofort verliert.
       *[other] { the-move } erzwingt den Sieg für { $player }, durch eine Falle, in der jede Antwort sofort verliert.
    }
leads-to-sacrifice =
    { $player ->
        [you] { the-move } erzwingt den Sieg für dich. Dazu wird das { grid-name.accusative } geopfert.
       *[other] { the-move } erzwingt den Sieg für { $player }. Dazu wird das { grid-name.accusative } geopfert.
    }
leads-to-line =
    { $player ->
        [you] { the-move } erzwingt den Sieg für dich, mit dem { grid-name.dative } und dann der { line-name.dative }.
       *[other] { the-move } erzwingt den Sieg für { $player }, mit dem { grid-name.dative } und dann der { line-name.dative }.
    }
leads-to-count-by-grid =
    { $player ->
        [you] { the-move } erzwingt den Sieg für dich, mit dem { grid-name.dative } und am Ende { $won } zu { $lost } Gittern.
       *[other] { the-move } erzwingt den Sieg für { $player }, mit dem { grid-name.dative } und am Ende { $won } zu { $lost } Gittern.
    }
leads-to-count =
    { $player ->
        [you] { the-move } erzwingt den Sieg für dich, mit { $won } zu { $lost } Gittern.
       *[other] { the-move } erzwingt den Sieg für { $player }, mit { $won } zu { $lost } Gittern.
    }
leads-to-no-safe-move =
    { $player ->
        [you]
            { $opponent ->
                [you] { the-move } erzwingt den Sieg für dich: Dir gehen zuerst die sicheren Züge aus.
               *[other] { the-move } erzwingt den Sieg für dich: { $opponent } gehen zuerst die sicheren Züge aus.
            }
       *[other]
            { $opponent ->
                [you] { the-move } erzwingt den Sieg für { $player }: Dir gehen zuerst die sicheren Züge aus.
               *[other] { the-move } erzwingt den Sieg für { $player }: { $opponent } gehen zuerst die sicheren Züge aus.
            }
    }
leads-to-last-move =
    { $player ->
        [you] { the-move } erzwingt den Sieg für dich durch den letzten Zug, denn niemand schafft eine Gitterreihe.
       *[other] { the-move } erzwingt den Sieg für { $player } durch den letzten Zug, denn niemand schafft eine Gitterreihe.
    }
leads-to-win =
    { $player ->
        [you] Dieser Zug erzwingt den Sieg für dich.
       *[other] Dieser Zug erzwingt den Sieg für { $player }.
    }
leads-to-draw = Bei bestem Spiel führt dieser Zug zum Unentschieden.
lies-deeper = Der Grund zeigt sich noch nicht in den nächsten paar Zügen.
refuted-by-count = Das beendet die Partie, und { $opponent } hat mehr Gitter.
refuted-by-draw = Damit endet die Partie unentschieden.
refuted-as-slow = { $opponent } antwortet auf dem { cell-name.dative }, und dein Sieg braucht { $marks } Zeichen statt { $most }.
refuted-as-loss = { $opponent } antwortet auf dem { cell-name.dative } und gewinnt am Ende.
refuted-as-draw = { $opponent } antwortet auf dem { cell-name.dative } und hält das Unentschieden.
why-only-move = Das ist der einzige Zug.
why-all-alike = Hier sind alle Züge etwa gleich gut.
why-all-win = Hier gewinnt jeder Zug.
why-all-draw = Hier führt jeder Zug zum Unentschieden.
why-all-lose = Hier verliert jeder Zug.
why-best = Das ist der beste Zug.
why-among-best = Das ist einer der besten Züge.
why-near-equal = Das ist etwa so gut wie der beste Zug.
why-about-as-good = Etwa gleich gut.
why-slower-win = Das gewinnt, aber ein anderer Zug gewinnt schneller.
why-sooner-loss = Das verliert, und ein anderer Zug hält länger durch.
why-trails =
    { $points ->
        [one] Das ist etwa einen Punkt schlechter als der beste Zug.
       *[other] Das ist etwa { $points } Punkte schlechter als der beste Zug.
    }
why-best-avoids = Der beste Zug lässt das nicht zu.
why-best-does-not = Der beste Zug tut das nicht.
why-this-does-not = Dieser hier tut das nicht.
why-best-wins = Der beste Zug gewinnt.
why-best-draws = Der beste Zug hält das Unentschieden.
why-cannot-lose =
    { $player ->
        [you] Bei bestem Spiel kannst du danach nicht verlieren.
       *[other] Bei bestem Spiel kann { $player } danach nicht verlieren.
    }
why-cannot-win =
    { $player ->
        [you] Gegen bestes Spiel kannst du danach nicht gewinnen.
       *[other] Gegen bestes Spiel kann { $player } danach nicht gewinnen.
    }
why-traps =
    { $count ->
        [0]
            { $opponent ->
                [you] Danach kannst du nichts falsch machen.
               *[other] Danach kann { $opponent } nichts falsch machen.
            }
        [one]
            { $opponent ->
                [you] Danach hast du eine falsche Antwort zur Wahl, von insgesamt { $replies }.
               *[other] Danach hat { $opponent } eine falsche Antwort zur Wahl, von insgesamt { $replies }.
            }
       *[other]
            { $opponent ->
                [you] Danach hast du { $count } falsche Antworten zur Wahl, von insgesamt { $replies }.
               *[other] Danach hat { $opponent } { $count } falsche Antworten zur Wahl, von insgesamt { $replies }.
            }
    }
why-most-traps = Bei keinem gleich guten Zug sind es mehr.
why-fewer-traps =
    { $count ->
        [one] Bei einem anderen, gleich guten Zug ist es eine.
       *[other] Bei einem anderen, gleich guten Zug sind es { $count }.
    }
conclusion-lost-at =
    { $player ->
        [you] Du hast die Partie in Zug { $number } verloren.
       *[other] { $player } hat die Partie in Zug { $number } verloren.
    }
conclusion-win-slipped =
    { $player ->
        [you] Du hast in Zug { $number } einen Sieg verschenkt.
       *[other] { $player } hat in Zug { $number } einen Sieg verschenkt.
    }
conclusion-worst-error =
    { $player ->
        [you] Dein schlechtester Zug war Zug { $number }.
       *[other] Der schlechteste Zug von { $player } war Zug { $number }.
    }
conclusion-worst-weak =
    { $player ->
        [you] Dein schlechtester Zug war wohl Zug { $number }.
       *[other] Der schlechteste Zug von { $player } war wohl Zug { $number }.
    }
conclusion-never-a-chance =
    { $player ->
        [you] Du hattest nie eine Chance: Die Partie war von Anfang an verloren.
       *[other] { $player } hatte nie eine Chance: Die Partie war von Anfang an verloren.
    }
conclusion-started-lost =
    { $player ->
        [you] Du hast in verlorener Stellung begonnen und keine klare Chance verpasst.
       *[other] { $player } hat in verlorener Stellung begonnen und keine klare Chance verpasst.
    }
conclusion-slow-loss =
    { $player ->
        [you] Du bist nach und nach zurückgefallen.
       *[other] { $player } ist nach und nach zurückgefallen.
    }
conclusion-one-drop = Der größte Ausrutscher war Zug { $first }.
conclusion-two-drops = Die größten Ausrutscher waren die Züge { $first } und { $second }.
conclusion-three-drops = Die größten Ausrutscher waren die Züge { $first }, { $second } und { $third }.
conclusion-steepest-fall = Kein einzelner Zug fällt auf, aber nach Zug { $number } sanken die Chancen am schnellsten.
conclusion-no-mistake = Keine Seite hat einen klaren Fehler gemacht.
theme-title =
    { $theme ->
        [winning-move] Siegzug
        [block] Block
        [double-threat] Doppeldrohung
        [trap] Falle
        [free-move] Freie Wahl
        [gives-grid] Gitter verschenken
        [line-of-grids] Gitterreihe
        [sacrifice] Opfer
        [squeeze] Zugzwang
        [threat] Drohung
        [safe-moves] Sichere Züge
        [grid-count] Gitter zählen
       *[line] Vorausdenken
    }
two-sentences = { $first } { $second }
