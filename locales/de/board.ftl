cell-place = Zeile { $row }, Spalte { $column }
cell-grid-open = { grid-name }
cell-grid-won = { grid-name }, von { $player } gewonnen
cell-grid-drawn = { grid-name }, von niemandem gewonnen
cell-empty = leer
cell-preview = leer, drücke noch mal, um { $player } zu setzen
cell-ghost = Schritt { $step } der Zugfolge, { $player }
cell-last = letzter Zug
cell-barred = nicht spielbar
cell-faulty = Teil eines Fehlers
cell-win =
    { $length ->
        [exact] { $hint }: gewinnt in { $plies }
        [bound] { $hint }: gewinnt in höchstens { $plies }
       *[unknown] { $hint }: gewinnt
    }
cell-loss =
    { $length ->
        [exact] { $hint }: verliert in { $plies }
        [bound] { $hint }: verliert in höchstens { $plies }
       *[unknown] { $hint }: verliert
    }
cell-draw =
    { $length ->
        [exact] { $hint }: unentschieden in { $plies }
       *[unknown] { $hint }: unentschieden
    }
cell-estimate = bringt geschätzt { $hint }
cell-cannot-lose = bringt geschätzt { $hint } und kann nicht verlieren
cell-cannot-win = bringt geschätzt { $hint } und kann nicht gewinnen
cell-best = bester Zug
cell-trap = lässt dem Gegner die meisten Möglichkeiten für Fehler
cell-better = der bessere Zug
cell-sends = schickt { $player } ins { grid-name.accusative }
cell-frees = gibt { $player } freie Wahl
chances-draw = Remis { $percent }
chances-spoken = X gewinnt { $x } %, unentschieden { $draw } %, O gewinnt { $o } %
standing-cannot-lose =
    { $player ->
        [you] Bewiesen: Du kannst nicht verlieren
       *[other] Bewiesen: { $player } kann nicht verlieren
    }
standing-cannot-win =
    { $player ->
        [you] Bewiesen: Du kannst nicht gewinnen
       *[other] Bewiesen: { $player } kann nicht gewinnen
    }
standing-all-alike = Alle Züge sind etwa gleich gut
best-moves-heading = Beste Züge
best-move-in-grid = Das { square-name.accusative }
best-move-anywhere = Das { grid-name.accusative }, { square-name }
best-move-show = Zugfolge auf dem Brett zeigen
