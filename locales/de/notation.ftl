read-too-long = der Text ist zu lang: eine Partie oder Stellung darf 64 KiB groß sein
read-variant-needed = der Text nennt keine Spielart
read-in-game = Partie { $number }: { $cause }
read-two-causes = { $first }; { $second }
read-at-move = Zug { $number }, { $text }: { $cause }
read-bad-variation = Zug { $number } einer Variante, { $text }: { $cause }
read-legal-from-zero = { $cause }, aber die Partie ist gültig, wenn Zeilen und Spalten ab 0 zählen
read-game-over = die Partie ist schon zu Ende
read-off-board = dieses Feld liegt nicht auf dem Brett
read-taken = dieses Feld ist besetzt
read-grid-decided = Gitter { $grid } ist schon entschieden
read-wrong-grid = der Zug muss in Gitter { $grid } sein
read-style-row-column = ein Zug besteht aus je einer Ziffer für Zeile und Spalte, etwa 23
read-style-letters = ein Zug besteht aus je einem Buchstaben von a bis i für Gitter und Feld
read-style-grid-cell = ein Zug besteht aus Gitter und Feld mit einem Bindestrich dazwischen, etwa 5-3
read-style-action = ein Zug von uttt.ai besteht aus x oder o und einer Zahl von 0 bis 80
read-too-many-moves = eine Studie fasst höchstens { $most } Züge
read-too-much-comment = eine Studie fasst höchstens { $most } Byte an Kommentaren
read-impossible = unmögliche Stellung: { $cause }
read-mark-counts = X hat { $x } Zeichen und O hat { $o }, aber sie ziehen abwechselnd
read-wrong-turn = { $player } hat mehr Zeichen, also kann { $player } nicht am Zug sein
read-both-have-lines = beide Seiten haben eine Reihe
read-both-have-lines-in = beide Seiten haben eine Reihe in Gitter { $grid }
read-play-after-end = nach dem Ende der Partie wurde weitergespielt
read-play-after-end-in = in Gitter { $grid } wurde weitergespielt, als es schon entschieden war
read-grid-state = der Zustand von Gitter { $grid } passt nicht zu seinen Feldern
read-sent-to-closed = die Seite am Zug wird in Gitter { $grid } geschickt, das geschlossen ist
read-no-sending = die Seite am Zug wird in Gitter { $grid } geschickt, aber bei { $variant } wird niemand geschickt
read-marks-off-board = manche Zeichen liegen nicht auf dem 3x3-Brett
read-picture-no-owner = das gezeichnete 9x9-Brett zeigt nicht, wer die vollen Gitter ohne Reihe jeweils gefüllt hat
read-picture-no-turn = das gezeichnete 9x9-Brett zeigt nicht, wer am Zug ist: ergänze eine Zeile wie "X to play"
read-picture-no-grid = das gezeichnete 9x9-Brett zeigt nicht, in welchem Gitter gespielt wird: ergänze eine Zeile wie "Play in grid 5" oder "Play anywhere"
read-picture-no-turn-or-grid = das gezeichnete 9x9-Brett zeigt nicht, wer am Zug ist und in welchem Gitter: ergänze eine Zeile wie "X to play in grid 5"
read-unknown-name =
    { $kind ->
        [variant] „{ $text }“ ist keine Spielart: nimm classic, nested, ultimate oder ultimate-count
       *[player] „{ $text }“ ist keine Seite: nimm x oder o
    }
read-other-starter = im Text beginnt { $player }, nicht { $other }
read-bad-cell =
    { $grid ->
        [0] Feld { $number } einer 3x3-Stellung ist { $found }: nimm x, o oder .
       *[other] Feld { $number } von Gitter { $grid } ist { $found }: nimm x, o oder .
    }
read-cell-count =
    { $grid ->
        [0] eine 3x3-Stellung braucht 9 Felder, nicht { $count }
       *[other] Gitter { $grid } braucht 9 Felder, nicht { $count }
    }
read-blank = der Text enthält keine Partie und keine Stellung
read-unknown-form = { $found } hat ein unbekanntes Format, das Ninefold nicht liest
read-several-games = der Text enthält mehr als eine Partie
read-too-many-games = der Text enthält mehr als { $count } Partien: gib weniger auf einmal ein
read-given-twice = der Text nennt { $name } zweimal
read-other-variant = der Text ist für die Spielart { $said }, nicht für { $told }
read-small-position = das ist eine 3x3-Stellung, aber { $variant } wird auf dem 9x9-Brett gespielt
read-big-position = das ist eine 9x9-Stellung, aber classic wird auf dem 3x3-Brett gespielt
read-big-notation = diese Schreibweise ist für das 9x9-Brett, nicht für classic
read-mixed-notations = Zug { $number }, { $text }: er hat nicht dieselbe Schreibweise wie Zug 1
read-move-after-result = Zug { $number }, { $text }: er steht hinter dem Ergebnis
read-out-of-turn = Zug { $number }, { $text }: { $turn } ist am Zug
read-wrong-move-number = Zug { $number }, { $word }: die nächste Zugnummer müsste { $due } sein
read-lone-move-number = { $number }. ist eine Zugnummer ohne Zug dahinter
read-moves-in-tag = die Züge gehören hinter die Tags, nicht hinein
read-ambiguous-semicolon = { $found } ist mehrdeutig: setze einen Kommentar in geschweifte Klammern oder entferne das Semikolon vor einem Zug
read-unclosed-comment = ein Kommentar wird mit { "{" } geöffnet und nie geschlossen
read-unclosed-variation = eine Variante wird geöffnet und nie geschlossen
read-variation-before-move = vor { $found } schließt eine Klammer, aber eine Variante muss nach dem Zug beginnen, den sie ersetzt
read-spare-bracket = es werden mehr Klammern geschlossen als geöffnet, darum ist unklar, wo eine Variante endet
read-too-deep = Varianten dürfen höchstens { $count } Ebenen tief ineinander liegen
read-word-in-variation = Zug { $number } einer Variante, { $word }: das ist kein Zug; Kommentare gehören in geschweifte Klammern
read-not-a-position = { $found } ist keine Stellung
read-several-positions = jede Zeile ist eine Stellung: gib nur eine auf einmal ein oder alle neun Zeilen eines 9x9-Bretts
read-unordered-cells = 81 Felder am Stück sind ein unbekanntes Format: sie könnten nach Zeilen oder nach Gittern geordnet sein
read-part-count = eine 9x9-Stellung hat drei Teile, verbunden mit „;“: Seite am Zug, Gitterzustände und Felder
read-grid-count = eine 9x9-Stellung braucht 9 mit „/“ verbundene Gitter, nicht { $count }
read-bad-grid-state = Gitterzustand { $number } einer 9x9-Stellung ist { $found }: nimm X, O, #, . oder @
read-grid-state-count = eine 9x9-Stellung braucht 9 Gitterzustände, nicht { $count }
read-several-forced-grids = mehr als ein Gitter ist mit @ markiert, aber man wird nur in eines geschickt
read-no-turn-after-grids = nach ihren neun Gittern braucht die Stellung die Seite am Zug und das vorgegebene Gitter oder -
read-bad-turn = die Seite am Zug ist { $found }: nimm X oder O
read-bad-forced-grid = das vorgegebene Gitter ist { $found }: nimm 1 bis 9 oder -
read-bad-state-digit = Ziffer { $number } des Zustands ist { $found }: nimm { $lowest } bis { $highest }
read-state-length = ein Zustand von uttt.ai braucht 93 Ziffern, nicht { $count }
read-wrong-state-result = unmögliche Stellung: ihr Ergebnis passt nicht zu ihren Gittern
read-stray-row = { $line } ist keine Zeile des dazu gezeichneten { $size }x{ $size }-Bretts
read-row-count = die Textzeilen ergeben nicht die { $count } Zeilen eines gezeichneten { $count }x{ $count }-Bretts
read-spare-column = eine Zeile hat einen Eintrag zu viel für 3 oder 9 Felder: entferne die leere Spalte am Anfang oder Ende
read-unclear-columns = der Rahmen zeigt nicht, in welcher Spalte jedes Zeichen steht: zeichne auch die leeren Felder
read-side-by-side = die Bretter sind nebeneinander gezeichnet: setze sie untereinander
read-large-mark = ein gewonnenes Gitter ist als ein großes Zeichen gezeichnet, darum fehlen seine Felder: gib die Züge oder einen Link ein
read-nine-or-one = neun Zeilen mit neun Feldern können ein 9x9-Brett oder neun 3x3-Stellungen sein: nenne die Spielart
read-captions-disagree = die Zeilen rund um das gezeichnete Brett widersprechen sich
read-empty-link = der Link enthält keine Partie: er braucht variant=, actions= oder state=
read-friends-link = ein Link für eine Partie mit Freunden öffnet sich nur auf der Seite; dort lassen sich die Züge aus der Analyse teilen
read-text-before-link = { $found } steht vor dem Link
read-several-links = der Text enthält mehr als einen Link
read-game-in-two-ways = der Link gibt seine Partie auf zwei Arten an: behalte eine
read-misspelt-field = ein Link hat keinen Parameter { $found }: nimm { $meant }
read-bad-hints = hints ist { $found }: nimm on oder off
read-cut-off-link = der Link ist abgeschnitten oder beschädigt: seine Studie hat kein Ende
