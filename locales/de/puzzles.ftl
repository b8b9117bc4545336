puzzles-title = Rätsel
puzzles-choose = Rätsel wählen: { $list }
puzzles-difficulty = Schwierigkeit
puzzles-any-difficulty = Passend
puzzles-difficulty-name =
    { $difficulty ->
       *[easy] Leicht
        [medium] Mittel
        [hard] Schwer
    }
puzzles-list-at-difficulty =
    { $difficulty ->
       *[easy] { $list }, leicht
        [medium] { $list }, mittel
        [hard] { $list }, schwer
    }
puzzles-themes = Thema
puzzles-all-themes = Alle Themen
puzzles-your-mistakes = Deine Fehler
puzzles-no-such-puzzle = Zu diesem Link gibt es kein Rätsel.
puzzles-no-such-list = Genau solche Rätsel gibt es nicht, darum sind hier ein paar andere.
puzzles-broken-link = Der Link zu diesem Rätsel ist beschädigt. Lass ihn dir noch mal senden.
puzzles-loading = Rätsel werden geladen
puzzles-failed = Die Rätsel wurden nicht geladen
puzzles-check-connection = Prüfe deine Verbindung und versuch es noch mal.
puzzles-rating = Wertung
puzzles-gain = +{ $points }
puzzles-drop = −{ $points }
puzzles-link = Rätsel { $id }
puzzles-origin-shipped = { $game }, Schwierigkeit { $difficulty } von 10
puzzles-origin-mistake = { $game }, aus einer deiner Partien
puzzles-origin-custom = { $game }, ein geteiltes Rätsel
puzzles-analyse = Analyse
puzzles-reveal = Lösung
puzzles-try-again = Noch mal
puzzles-next = Weiter
goal-win = { $player } zieht und gewinnt
goal-win-in = { $player } gewinnt in { $marks } Zeichen
goal-draw = { $player } rettet das Unentschieden
puzzles-both-count = Die Zeichen beider Seiten zählen: erst deins, dann das des Gegners, dann deins.
puzzles-tried-before = Dieses Rätsel hast du schon versucht, darum wird es nicht gewertet.
puzzles-all-tried = Du hast alle Rätsel dieser Liste versucht. Wiederholungen werden nicht gewertet.
reveal-move = Spiele das { cell-name.accusative }.
puzzles-correct = Richtig.
puzzles-checking = Dein Zug wird geprüft
puzzles-unproven = Dieser Zug ließ sich nicht beweisen
puzzles-another-is-proven = Ein anderer Zug schon. Suche also nach ihm.
puzzles-too-slow = Das ist zu langsam
puzzles-loses = Das verliert
puzzles-only-draws = Das wird nur unentschieden
puzzles-solved = Gelöst
puzzles-won = Du hast den Sieg gefunden.
puzzles-win-kept = Dieser Zug gewinnt, das ist bewiesen.
puzzles-draw-saved = Du hast die Partie gerettet. Bei bestem Spiel endet sie jetzt unentschieden.
puzzles-daily = Tagesrätsel
puzzles-daily-solved = Tagesrätsel, gelöst
puzzles-streak = Serie
puzzles-streak-days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
puzzles-earlier-daily = Das ist nicht das Rätsel von heute. Es zählt trotzdem für seinen Tag.
puzzles-earlier-daily-solved = Das zählt für seinen Tag. Mit „Weiter“ kommt das Rätsel von heute.
mistakes-none = Es warten keine Fehler
mistakes-only-proven = Nur Patzer, die eine Prüfung beweist, werden zu Rätseln. Ein Zug, der bloß schwach wirkt, nicht.
mistakes-too-deep = Deine Patzer kamen zu früh in der Partie, um faire Rätsel zu ergeben.
mistakes-resting =
    { $missed ->
        [one] Das Rätsel, das du heute nicht geschafft hast, kommt morgen wieder.
       *[other] Die { $missed } Rätsel, die du heute nicht geschafft hast, kommen morgen wieder.
    }
mistakes-comes-back = Dieses Rätsel kommt morgen wieder.
mistakes-put-right = Diesen Fehler hast du ausgebügelt.
custom-proving = Das Rätsel wird vorbereitet
custom-unfit = Diese Stellung ist kein Rätsel
custom-finished = Die Partie ist zu Ende.
custom-lost = Jeder Zug von { $player } verliert.
custom-level = Jeder Zug führt zum Unentschieden.
custom-unproven = Ihr Ergebnis ist noch nicht bewiesen. Mit „Länger denken“ klappt es vielleicht.
worksheet-make = Arbeitsblatt zum Drucken erstellen
worksheet-close = Schließen
worksheet-add-page = Weitere Seite
worksheet-print = Drucken
worksheet-title = Rätsel: { $game }
worksheet-name = Name:
worksheet-task =
    { $variant ->
       *[classic] Markiere auf jedem Brett den einen Zug, der klappt. Die Zeichen beider Seiten zählen.
        [nested] Markiere auf jedem Brett den einen Zug, der klappt, in einem beliebigen offenen Gitter. Die Zeichen beider Seiten zählen.
        [ultimate] Markiere auf jedem Brett den einen Zug, der klappt: im umrandeten Gitter, sonst in einem beliebigen offenen. Die Zeichen beider Seiten zählen.
        [ultimate-count] Markiere auf jedem Brett den einen Zug, der klappt: im umrandeten Gitter, sonst in einem beliebigen offenen. Die Zeichen beider Seiten zählen.
    }
worksheet-puzzle = { $number }. { $goal }
worksheet-answers = Lösungen
worksheet-answers-key = Nach jeder Lösung folgt das beste Spiel beider Seiten. Ein Zug nennt erst die Zeile, dann die Spalte.
