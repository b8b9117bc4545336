analyse-review = Prüfen
analyse-open = Öffnen
analyse-edit = Ändern
analyse-share = Teilen
analyse-why = Warum?
analyse-play-on = Spielen
analyse-undo = Zurück
analyse-edit-move = Zug bearbeiten
analyse-variation = Variante
analyse-no-moves = { variant-title }: noch keine Züge
analyse-invitation = Probiere Züge für beide Seiten aus. Deine Partien bleiben, wie sie sind.
analyse-deleted = Dieser Zug und alle danach wurden gelöscht.
analyse-full = Diese Studie ist voll: Sie fasst { $most } Züge.
analyse-comment-excerpt = { $start }…
analyse-read-comment = Weiterlesen
study-of-players = { $x } gegen { $o }
study-keep = Als Studie speichern
study-sheet = Studie
study-name = Name
study-is-kept = Jede Änderung wird in diesem Browser unter „Partien“ gespeichert und kommt mit in deine Sicherung.
study-will-be-kept = Mit einem Namen, einem eigenen Zug oder Kommentar wird das unter „Partien“ gespeichert.
study-see-all = Alle Partien und Studien
study-done = Fertig
study-not-here = Diese Studie ist nicht in diesem Browser. Sie wurde gelöscht, oder die Person, der sie gehört, muss den Link über „Teilen“ senden.
study-several-kept = { $count } Partien wurden als Studien unter „Partien“ gespeichert. Das ist die erste.
annotation-start = Der Anfang
annotation-move = Dieser Zug
annotation-comment = Kommentar
annotation-too-long = Für einen so langen Kommentar hat die Studie keinen Platz. Der letzte, der noch passte, bleibt gespeichert.
annotation-mark = Symbol
annotation-no-mark = Keins
annotation-promote = Zur Hauptvariante machen
annotation-delete = Ab diesem Zug löschen
open-title = Partie oder Stellung öffnen
open-text = Partie oder Stellung zum Öffnen
open-placeholder = Füge einen Link, Züge, eine Stellung oder ein gezeichnetes Brett ein: von uns, uttt.ai, uttt.org oder ultimattt
open-variant = Spielart, falls der Text keine nennt
open-zero-based = Züge zählen ab 0, wie bei CodinGame
open-game-in-play = Laufende Partie
open-empty = Leeres Brett
open-refused = Das ließ sich nicht öffnen: { $cause }.
open-advise-zero-based = Schalte das unten ein.
open-advise-variant = Wähle hier eine aus.
share-game = Die ganze Partie
share-position = Die Stellung auf dem Brett
share-teaching = Für eine Klasse oder Webseite
share-no-puzzle = Eine Stellung kann zum Rätsel werden, sobald ihr Sieg oder ihr rettendes Unentschieden bewiesen ist.
share-field =
    { $form ->
       *[link] Der Link
        [moves] Die Züge
        [board-link] Der Brett-Link
        [position] Die Stellung
        [embed] Der Code, der das Brett einbettet
        [puzzle] Der Link zum Rätsel
    }
share-copy =
    { $form ->
       *[link] Link kopieren
        [moves] Züge kopieren
        [board-link] Brett-Link kopieren
        [position] Stellung kopieren
        [embed] Einbettcode kopieren
        [puzzle] Rätsel-Link kopieren
    }
share-copied =
    { $form ->
       *[link] Link kopiert.
        [moves] Züge kopiert.
        [board-link] Brett-Link kopiert.
        [position] Stellung kopiert.
        [embed] Einbettcode kopiert.
        [puzzle] Rätsel-Link kopiert.
    }
share-selected =
    { $form ->
       *[link] Der Browser konnte nicht kopieren. Der Link ist markiert, damit du ihn kopieren kannst.
        [moves] Der Browser konnte nicht kopieren. Die Züge sind markiert, damit du sie kopieren kannst.
        [board-link] Der Browser konnte nicht kopieren. Der Brett-Link ist markiert, damit du ihn kopieren kannst.
        [position] Der Browser konnte nicht kopieren. Die Stellung ist markiert, damit du sie kopieren kannst.
        [embed] Der Browser konnte nicht kopieren. Der Einbettcode ist markiert, damit du ihn kopieren kannst.
        [puzzle] Der Browser konnte nicht kopieren. Der Rätsel-Link ist markiert, damit du ihn kopieren kannst.
    }
picture-heading = Ein Bild davon
picture-hints = Mit Tipps
picture-save-png = Als PNG
picture-save-svg = Als SVG
picture-share = Bild senden
picture-print = Drucken
picture-failed = Der Browser konnte das PNG nicht erstellen. Speichere das Bild stattdessen als SVG.
editor-variant = Spielart
editor-close = Editor schließen
editor-target = Was du markierst
editor-cells = Felder
editor-grids = Gitter
editor-brush = Zeichen zum Setzen
editor-erase = Löschen
editor-drawn = Remis
editor-clear = Leeren
editor-turn = Seite am Zug
editor-to-move = { $player } ist am Zug
editor-grid = Gitter, in dem gespielt wird
editor-anywhere = überall
editor-in-grid =
    { $grid ->
        [top-left] oben links
        [top] oben
        [top-right] oben rechts
        [left] links
       *[centre] in der Mitte
        [right] rechts
        [bottom-left] unten links
        [bottom] unten
        [bottom-right] unten rechts
    }
editor-analyse = Analyse
editor-advice-cells = Drücke auf ein Feld, um das gewählte Zeichen zu setzen, und noch mal, um es zu entfernen.
editor-advice-grids = Drücke auf ein Gitter, um es ohne seine Felder zu entscheiden, und noch mal, um es zu öffnen.
editor-advice-owner = Ein volles Gitter ohne Reihe geht an die Seite, deren Zeichen du dort zuletzt setzt.
editor-advice-picture = Das Bild zeigt nur die Zeichen. Sieh nach, wer am Zug ist, und wo.
editor-not-possible = Noch nicht möglich: { $count } Fehler
editor-fault-counts = X hat { $x } Zeichen und O hat { $o }, aber sie ziehen abwechselnd.
editor-fault-hidden-counts = { $player } hat für diesen Zug zu viele Zeichen, egal was in den entschiedenen Gittern steht.
editor-fault-turn = { $player } hat mehr Zeichen, also kann { $player } nicht am Zug sein.
editor-fault-both-won = Beide Seiten haben gewonnen.
editor-fault-both-won-grid = Beide Seiten haben eine Reihe im { grid-name.dative }.
editor-fault-after-end = Nach dem Ende der Partie wurde weitergespielt.
editor-fault-after-grid = Im { grid-name.dative } wurde weitergespielt, als es schon gewonnen war.
editor-fault-sent-to-closed = Niemand kann ins { grid-name.accusative } geschickt werden, denn es ist entschieden.
editor-fault-no-sending = In dieser Spielart wird niemand in ein Gitter geschickt.
editor-fault-grid-state = Die Felder im { grid-name.dative } passen nicht zu seinem Ergebnis.
editor-fault-off-board = Manche Zeichen liegen nicht auf dem Brett.
review-title = Prüfung
review-title-mistake = Fehler { $number } von { $count }
review-title-drop = Ausrutscher { $number } von { $count }
review-running = Die Partie wird geprüft
review-done = Fertig
review-next = Weiter
review-show-better = Besserer Zug
review-try-again = Noch mal
review-hints-wait = Tipps erst nach dem besseren Zug
review-gave-away-win =
    { $player ->
        [you] Das hat dich den Sieg gekostet
       *[other] Das hat { $player } den Sieg gekostet
    }
review-gave-away-draw =
    { $player ->
        [you] Das hat dich das Unentschieden gekostet
       *[other] Das hat { $player } das Unentschieden gekostet
    }
review-seems-to-hurt =
    { $player ->
        [you] Das senkt wohl deine Chancen
       *[other] Das senkt wohl die Chancen von { $player }
    }
review-dropped =
    { $player ->
        [you] Das hat dich etwa { $points } Punkte gekostet
       *[other] Das hat { $player } etwa { $points } Punkte gekostet
    }
review-wins = Das gewinnt
review-holds-draw = Das hält das Unentschieden
review-seems-better = Das wirkt besser
review-find-better =
    { $player ->
        [you] Finde einen besseren Zug für dich
       *[other] Finde einen besseren Zug für { $player }
    }
review-was-played =
    { $player ->
        [you] Du hast das { cell-name.accusative } gespielt.
       *[other] { $player } hat das { cell-name.accusative } gespielt.
    }
review-try-checking = Dein Zug wird geprüft
review-try-is-better = Ja, das ist besser
review-try-seems-better = Ja, das wirkt besser
review-try-was-played = Genau dieser Zug wurde gespielt
review-try-no-better = Der nicht. Versuch einen anderen
review-remark-error = Ein bewiesener Patzer. Besser war das { cell-name.accusative }.
review-remark-weak = Das wirkt schwach. Besser war das { cell-name.accusative }.
review-remark-drop = Das hat etwa { $points } Punkte gekostet. Besser war das { cell-name.accusative }.
review-progress = Geprüfte Züge
review-percent = { $percent } %
review-accuracy = Genauigkeit
review-outdated = Diese Genauigkeit beruht auf einer früheren Skala. „Prüfen“ misst sie neu.
review-graph = Verlauf der Partie
review-after-move = Nach Zug { $number }.
explorer-title = Eröffnungen
explorer-move = Zug
explorer-score = Für { $player }
explorer-chances = Sieg X, Remis, Sieg O
explorer-yours = Deine Partien
explorer-play = { $written } spielen
explorer-tally = +{ $wins } ={ $draws } −{ $losses }
explorer-tally-spoken = Du hast { $wins } gewonnen, { $draws } unentschieden gespielt und { $losses } verloren.
explorer-results =
    { $games ->
        [one] Von { $games } Partie ab hier hast du { $wins } gewonnen, { $draws } unentschieden gespielt und { $losses } verloren.
       *[other] Von deinen { $games } Partien ab hier hast du { $wins } gewonnen, { $draws } unentschieden gespielt und { $losses } verloren.
    }
explorer-no-games = Keine deiner Partien kam hierher.
explorer-looking = Suche im Buch läuft.
explorer-out-of-book = Diese Stellung steht nicht im Buch.
explorer-no-book = Nur für Ultimate gibt es ein Buch.
explorer-no-engine = Das Buch braucht die Engine, aber sie läuft nicht.
