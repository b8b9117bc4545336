product-name = Ninefold
page-title = Ninefold: Tic-Tac-Toe mit bewiesenen Tipps
tabs-label = Bereiche
tab-play = Spielen
tab-learn = Lernen
tab-puzzles = Rätsel
tab-analyse = Analyse
tab-games = Partien
sheet-close = Schließen
notice-dismiss = Ausblenden
board-label = Brett
layout-notes = Anmerkungen
hints-switch = Tipps
engine-restart = Engine neu starten
engine-running = Analyse läuft
engine-all-exact = Alle Tipps exakt
engine-from-book = Aus dem Buch
engine-think-longer = Länger denken
step-first = Erster Zug
step-back = Schritt zurück
step-forward = Schritt vor
step-last = Letzter Zug
why-done = Fertig
why-counter = { $step } von { $steps }
move-button =
    { $mistake ->
        [error] Zug { $number }, { $player } { $written }, ein bewiesener Patzer
        [weak] Zug { $number }, { $player } { $written }, wirkt schwach
       *[none] Zug { $number }, { $player } { $written }
    }
notice-empty-home-screen = Partien aus Safari kommen nicht mit. Speichere dort eine Sicherung und stelle sie hier wieder her, um sie mitzunehmen.
notice-go-to-games = Zu „Partien“
