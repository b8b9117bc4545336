games-title = Partien
games-count =
    { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
games-count-studies =
    { $studies ->
        [one] { $studies } Studie
       *[other] { $studies } Studien
    }
games-count-both = { games-count }, { games-count-studies }
games-none = Jede Partie, die du spielst, und jede Studie, die du anlegst, wird hier gespeichert.
games-none-fit = Zu diesen Filtern passt nichts.
games-variant = Spielart
games-all-variants = Alle Spielarten
games-result = Ergebnis
games-all-results = Alle Ergebnisse
games-filter-unfinished = Nicht beendet
games-filter-won = Gewonnen
games-filter-lost = Verloren
games-filter-drawn = Unentschieden
games-filter-two-people = Zu zweit
games-filter-by-link = Per Link
games-filter-studies = Studien
games-show-more = Mehr zeigen
games-delete = Löschen
games-deleted = Gelöscht
games-undo = Rückgängig
games-delete-listed = Aufgelistete Partien löschen
games-save-backup = Sicherung speichern
games-restore-backup = Sicherung wiederherstellen
games-keeping = Aufbewahren
games-keeping-here = Partien, Studien, Ergebnisse und Einstellungen werden nur in diesem Browser gespeichert. Eine Sicherungsdatei enthält sie alle.
games-keeping-safari = Safari kann die Daten einer Website löschen, die eine Woche nicht genutzt wird, außer sie liegt auf dem Home-Bildschirm. Dort beginnt sie leer. Speichere also erst hier eine Sicherung und stelle sie dort wieder her.
games-of-two-people =
    { $result ->
        [won] X hat gewonnen
        [lost] O hat gewonnen
        [drawn] Unentschieden
       *[unfinished] Nicht beendet
    }
games-against =
    { $result ->
        [won] Gewonnen gegen { $opponent }
        [lost] Verloren gegen { $opponent }
        [drawn] Unentschieden gegen { $opponent }
       *[unfinished] Nicht beendet: Du gegen { $opponent }
    }
games-of-computers =
    { $result ->
        [won] { $x } gewann gegen { $o }
        [lost] { $x } verlor gegen { $o }
        [drawn] Unentschieden: { $x } gegen { $o }
       *[unfinished] Nicht beendet: { $x } gegen { $o }
    }
games-with-friend =
    { $result ->
        [won] Gewonnen gegen { $friend }
        [lost] Verloren gegen { $friend }
        [drawn] Unentschieden gegen { $friend }
        [waiting] { $friend } ist am Zug
       *[unfinished] Du bist am Zug gegen { $friend }
    }
games-with-a-friend =
    { $result ->
        [won] Gewonnen gegen deinen Freund
        [lost] Verloren gegen deinen Freund
        [drawn] Unentschieden gegen deinen Freund
        [waiting] Dein Freund ist am Zug
       *[unfinished] Du bist am Zug gegen deinen Freund
    }
games-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
games-remark =
    { $remark ->
        [by-link] per Link
        [unsent] noch nicht gesendet
        [hints] mit Tipps
        [undo] mit Rücknahme
        [rule-changed] Regel geändert
        [players-changed] Spieler gewechselt
       *[unscored] nicht gezählt
    }
games-study = Studie
study-untitled =
    { $variant ->
        [classic] Klassik-Studie
        [nested] Schachtel-Studie
       *[ultimate] Ultimate-Studie
    }
delete-games =
    { $count ->
        [one] { $count } Partie löschen?
       *[other] { $count } Partien löschen?
    }
delete-games-yes =
    { $count ->
        [one] { $count } Partie löschen
       *[other] { $count } Partien löschen
    }
delete-games-done =
    { $count ->
        [one] { $count } Partie gelöscht.
       *[other] { $count } Partien gelöscht.
    }
delete-cancel = Abbrechen
delete-rating = Deine Wertung in { $variant } würde sich von { $from } auf { $to } ändern.
delete-rating-lost = Deine Wertung von { $from } in { $variant } wäre weg.
delete-score-against =
    { $count ->
        [one] Dein Spielstand als { $side } gegen { $opponent } in { $variant } würde { $count } Ergebnis verlieren.
       *[other] Dein Spielstand als { $side } gegen { $opponent } in { $variant } würde { $count } Ergebnisse verlieren.
    }
delete-score-computers =
    { $count ->
        [one] Der Spielstand von { $x } gegen { $o } in { $variant } würde { $count } Ergebnis verlieren.
       *[other] Der Spielstand von { $x } gegen { $o } in { $variant } würde { $count } Ergebnisse verlieren.
    }
delete-score-by-link =
    { $count ->
        [one] Dein Spielstand per Link in { $variant } würde { $count } Ergebnis verlieren.
       *[other] Dein Spielstand per Link in { $variant } würde { $count } Ergebnisse verlieren.
    }
delete-score-two-people =
    { $count ->
        [one] Der Spielstand zu zweit in { $variant } würde { $count } Ergebnis verlieren.
       *[other] Der Spielstand zu zweit in { $variant } würde { $count } Ergebnisse verlieren.
    }
delete-other-scores =
    { $count ->
        [one] { $count } weiterer Spielstand würde sich auch ändern.
       *[other] { $count } weitere Spielstände würden sich auch ändern.
    }
discard-damage =
    { $count ->
        [one] { $count } beschädigten Eintrag verwerfen?
       *[other] { $count } beschädigte Einträge verwerfen?
    }
discard-damage-consequence = Spielstände, Wertungen und Serien, die auf dem Verworfenen beruhten, bleiben so, wie sie jetzt angezeigt werden, ohne weitere Warnung.
discard-damage-yes = Verwerfen
discard-damage-done =
    { $count ->
        [one] { $count } beschädigter Eintrag verworfen.
       *[other] { $count } beschädigte Einträge verworfen.
    }
games-damage-remedy = Eine frühere Sicherung wiederherzustellen repariert das. Bis dahin bleibt es im Speicher und in jeder Sicherung, die du speicherst.
games-discard-damage = Beschädigtes verwerfen
games-damaged =
    { $kind ->
        [game]
            { $count ->
                [one] { $count } gespeicherte Partie ließ sich nicht lesen.
               *[other] { $count } gespeicherte Partien ließen sich nicht lesen.
            }
        [study]
            { $count ->
                [one] { $count } Studie ließ sich nicht lesen.
               *[other] { $count } Studien ließen sich nicht lesen.
            }
        [puzzle]
            { $count ->
                [one] { $count } Rätselergebnis ließ sich nicht lesen.
               *[other] { $count } Rätselergebnisse ließen sich nicht lesen.
            }
        [daily]
            { $count ->
                [one] { $count } Tag deiner Serie ließ sich nicht lesen.
               *[other] { $count } Tage deiner Serie ließen sich nicht lesen.
            }
        [setting]
            { $count ->
                [one] { $count } Einstellung ließ sich nicht lesen.
               *[other] { $count } Einstellungen ließen sich nicht lesen.
            }
        [score]
            { $count ->
                [one] { $count } früherer Spielstand ließ sich nicht lesen.
               *[other] { $count } frühere Spielstände ließen sich nicht lesen.
            }
        [review]
            { $count ->
                [one] { $count } Prüfung ließ sich nicht lesen.
               *[other] { $count } Prüfungen ließen sich nicht lesen.
            }
       *[other]
            { $count ->
                [one] { $count } anderer Eintrag ließ sich nicht lesen.
               *[other] { $count } andere Einträge ließen sich nicht lesen.
            }
    }
restore-added =
    { $kind ->
        [game]
            { $count ->
                [one] { $count } Partie wiederhergestellt.
               *[other] { $count } Partien wiederhergestellt.
            }
        [study]
            { $count ->
                [one] { $count } Studie wiederhergestellt.
               *[other] { $count } Studien wiederhergestellt.
            }
        [puzzle]
            { $count ->
                [one] { $count } Rätselergebnis wiederhergestellt.
               *[other] { $count } Rätselergebnisse wiederhergestellt.
            }
        [daily]
            { $count ->
                [one] { $count } Tag deiner Serie wiederhergestellt.
               *[other] { $count } Tage deiner Serie wiederhergestellt.
            }
        [setting]
            { $count ->
                [one] { $count } Einstellung wiederhergestellt.
               *[other] { $count } Einstellungen wiederhergestellt.
            }
        [score]
            { $count ->
                [one] { $count } früherer Spielstand wiederhergestellt.
               *[other] { $count } frühere Spielstände wiederhergestellt.
            }
        [review]
            { $count ->
                [one] { $count } Prüfung wiederhergestellt.
               *[other] { $count } Prüfungen wiederhergestellt.
            }
       *[other]
            { $count ->
                [one] { $count } anderer Eintrag wiederhergestellt.
               *[other] { $count } andere Einträge wiederhergestellt.
            }
    }
restore-updated =
    { $kind ->
        [game]
            { $count ->
                [one] { $count } Partie aktualisiert.
               *[other] { $count } Partien aktualisiert.
            }
       *[study]
            { $count ->
                [one] { $count } Studie aktualisiert.
               *[other] { $count } Studien aktualisiert.
            }
    }
restore-repaired =
    { $kind ->
        [game]
            { $count ->
                [one] { $count } Partie repariert.
               *[other] { $count } Partien repariert.
            }
        [study]
            { $count ->
                [one] { $count } Studie repariert.
               *[other] { $count } Studien repariert.
            }
        [puzzle]
            { $count ->
                [one] { $count } Rätselergebnis repariert.
               *[other] { $count } Rätselergebnisse repariert.
            }
        [daily]
            { $count ->
                [one] { $count } Tag deiner Serie repariert.
               *[other] { $count } Tage deiner Serie repariert.
            }
        [setting]
            { $count ->
                [one] { $count } Einstellung repariert.
               *[other] { $count } Einstellungen repariert.
            }
        [score]
            { $count ->
                [one] { $count } früherer Spielstand repariert.
               *[other] { $count } frühere Spielstände repariert.
            }
        [review]
            { $count ->
                [one] { $count } Prüfung repariert.
               *[other] { $count } Prüfungen repariert.
            }
       *[other]
            { $count ->
                [one] { $count } anderer Eintrag repariert.
               *[other] { $count } andere Einträge repariert.
            }
    }
restore-no-room =
    { $kind ->
        [game]
            { $count ->
                [one] Die älteste Partie hatte keinen Platz.
               *[other] Die { $count } ältesten Partien hatten keinen Platz.
            }
        [study]
            { $count ->
                [one] { $count } Studie hatte keinen Platz.
               *[other] { $count } Studien hatten keinen Platz.
            }
        [puzzle]
            { $count ->
                [one] { $count } Rätselergebnis hatte keinen Platz.
               *[other] { $count } Rätselergebnisse hatten keinen Platz.
            }
        [daily]
            { $count ->
                [one] { $count } Tag deiner Serie hatte keinen Platz.
               *[other] { $count } Tage deiner Serie hatten keinen Platz.
            }
        [setting]
            { $count ->
                [one] { $count } Einstellung hatte keinen Platz.
               *[other] { $count } Einstellungen hatten keinen Platz.
            }
        [score]
            { $count ->
                [one] { $count } früherer Spielstand hatte keinen Platz.
               *[other] { $count } frühere Spielstände hatten keinen Platz.
            }
        [review]
            { $count ->
                [one] { $count } Prüfung hatte keinen Platz.
               *[other] { $count } Prüfungen hatten keinen Platz.
            }
       *[other]
            { $count ->
                [one] { $count } anderer Eintrag hatte keinen Platz.
               *[other] { $count } andere Einträge hatten keinen Platz.
            }
    }
restore-make-room = Der Speicher des Browsers ist voll oder gesperrt. Behalte die Datei: Sie enthält noch, was ausgelassen wurde.
restore-unreadable =
    { $count ->
        [one] { $count } Eintrag wurde ausgelassen, weil er in der Datei beschädigt ist.
       *[other] { $count } Einträge wurden ausgelassen, weil sie in der Datei beschädigt sind.
    }
restore-outdated =
    { $count ->
        [one] { $count } Eintrag wurde ausgelassen, weil er sich hier geändert hat. Er bleibt, wie er ist.
       *[other] { $count } Einträge wurden ausgelassen, weil sie sich hier geändert haben. Sie bleiben, wie sie sind.
    }
restore-here =
    { $count ->
        [one] { $count } Eintrag war schon hier.
       *[other] { $count } Einträge waren schon hier.
    }
restore-all-here = Alles aus dieser Datei ist schon hier.
restore-empty = Diese Sicherungsdatei ist leer.
restore-nothing = Nichts wurde wiederhergestellt.
restore-running = Wird wiederhergestellt…
restore-ended = Die Wiederherstellung ist beendet. Unter „Partien“ steht, was übernommen wurde.
restore-interrupted = Die Wiederherstellung wurde unterbrochen. Wähle die Datei noch mal, um sie abzuschließen.
restore-not-a-backup = Das ist keine Sicherungsdatei von Ninefold.
restore-cut-off = Diese Sicherungsdatei ist abgeschnitten. Nichts wurde geändert.
restore-garbled = Diese Sicherungsdatei ist unleserlich. Nichts wurde geändert.
restore-newer = Diese Datei stammt aus einem neueren Ninefold. Lade die Seite neu, um es zu aktualisieren.
restore-file-unreadable = Diese Datei ließ sich nicht lesen.
warning-unsaved =
    { $subject ->
        [score] Dieser Spielstand zählt ein Ergebnis mit, das nicht gespeichert ist.
        [rating] Diese Wertung zählt vielleicht eine Partie mit, die nicht gespeichert ist.
        [puzzle-rating] Diese Wertung zählt ein Rätsel mit, das nicht gespeichert ist.
        [streak] Diese Serie zählt einen Tag mit, der nicht gespeichert ist.
        [progress] Ein Teil dieses Fortschritts ist nicht gespeichert.
        [settings] Eine Einstellung ist nicht gespeichert und gilt nur in diesem Tab.
        [game] Diese Partie ist nicht gespeichert. Es gibt sie nur in diesem Tab.
       *[study] Die letzten Änderungen an dieser Studie sind nicht gespeichert. Es gibt sie nur in diesem Tab.
    }
warning-damaged =
    { $subject ->
        [score] In diesem Spielstand fehlen vielleicht Ergebnisse: Einige gespeicherte sind beschädigt.
        [rating] In dieser Wertung fehlen vielleicht Partien: Einige gespeicherte sind beschädigt.
        [puzzle-rating] In dieser Wertung fehlen Rätsel, deren gespeicherte Ergebnisse beschädigt sind.
        [streak] In dieser Serie fehlen vielleicht Tage: Einige gespeicherte sind beschädigt.
        [progress] Ein Teil des gespeicherten Fortschritts ist beschädigt und fehlt hier.
        [settings] Eine gespeicherte Einstellung ist beschädigt und hat vorerst ihren Standardwert.
        [game] Ein gespeicherter Stand dieser Partie ist beschädigt, darum fehlen vielleicht die letzten Züge.
       *[study] Ein gespeicherter Stand dieser Studie ist beschädigt, darum fehlen vielleicht die letzten Änderungen.
    }
notice-not-saved = Partien werden nicht gespeichert: Der Speicher des Browsers ist voll oder gesperrt.
notice-damaged = Manches im Speicher ist beschädigt. Eine Sicherungsdatei kann es reparieren.
notice-see-damage = Beschädigtes ansehen
notice-damaged-save = Ein Teil älterer Daten ließ sich nicht lesen. Er bleibt, wie er war, und der Rest ist hier.
notice-moved = Ninefold hat eine neue Adresse. Deine Partien bleiben hier. Speichere also eine Sicherung und stelle sie dort wieder her.
notice-leave = Zur neuen Adresse
notice-bad-link = Dieser Link ließ sich nicht öffnen: { $cause }.
notice-engine-keeps-failing = Die Engine funktioniert nicht, darum gibt es keine Tipps und keinen Computer. Zu zweit könnt ihr trotzdem spielen.
notice-try-again = Noch mal
notice-no-simd = Diesem Browser fehlt WebAssembly SIMD, das Tipps und Computer brauchen. Zu zweit könnt ihr trotzdem spielen.
