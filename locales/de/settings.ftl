settings-title = Einstellungen und Hilfe
settings-language = Sprache
settings-model-made = Diese Übersetzung stammt von einem Sprachmodell. Um sie zu verbessern, ändere die Dateien in locales/{ $tag } im Quellcode von Ninefold oder sag den Betreibern dieser Website Bescheid.
language-missing = { $language } ließ sich nicht herunterladen. Prüfe deine Verbindung und lade die Seite neu.
settings-theme = Farben
settings-theme-system = System
settings-theme-light = Hell
settings-theme-dark = Dunkel
settings-moving = Züge
settings-sounds = Töne
settings-confirm = Zum Bestätigen eines Zugs zweimal drücken
settings-shortcuts = Kürzel mit einer Taste
settings-hints-for = Wer Tipps bekommt
settings-hints-for-both = Beide
settings-hints-for-one = Nur { $player }
settings-next-game = Nächste Partie
settings-winner-starts = Wer gewinnt, beginnt
settings-swap-after-draw = Nach einem Unentschieden beginnt die andere Seite
rules-heading =
    { $variant ->
        [classic] Regeln für Klassik
        [nested] Regeln für Schachtel
        [ultimate] Regeln für Ultimate
       *[ultimate-count] Regeln für Ultimate, Mehrheit
    }
legend-open = Über diese Tipps
legend-heading = Was die Tipps bedeuten
legend-win = Gewinnt in 3 Zeichen. Die Zeichen beider Seiten zählen, auch dieses.
legend-loss = Verliert gegen bestes Spiel in 4 Zeichen.
legend-classic-draw = Bei bestem Spiel unentschieden, 6 Zeichen kommen noch.
legend-draw = Bei bestem Spiel unentschieden.
legend-bare-win = Gewinnt bei bestem Spiel, Dauer unbekannt.
legend-bound = Gewinnt in höchstens 9 Zeichen, vielleicht früher.
legend-estimate = Das erwartete Ergebnis. Unentschieden zählt als halber Sieg. Nur farbig hinterlegte Buchstaben sind bewiesen.
legend-tints = Je grüner ein Feld, desto näher ist es am besten Zug.
legend-trap = Der Stern zeigt den Zug, nach dem der Gegner am meisten falsch machen kann.
legend-best = Der Ring zeigt den besten bewiesenen Zug.
keys-heading = Tasten
keys-arrows = Pfeiltasten
keys-arrows-meaning = Über das Brett bewegen
keys-enter = Enter, Leertaste
keys-enter-meaning = Das Feld spielen
keys-hints-meaning = Tipps an oder aus
keys-undo = U, Strg+Z
keys-undo-meaning = Zug zurücknehmen
keys-redo = R, Strg+Y
keys-redo-meaning = Zug wiederholen
keys-why-meaning = Warum? Den Tipp des Feldes erklären
keys-step-meaning = Schritt zurück oder vor
keys-escape = Esc
keys-escape-meaning = Vorschau, Zugfolge oder Prüfung verlassen
keys-notation = Ein Zug nennt erst die Zeile, dann die Spalte: 23 ist Zeile 2, Spalte 3.
