square-name =
    { $square ->
        [top-left] Feld oben links
        [top] oberes Feld
        [top-right] Feld oben rechts
        [left] linkes Feld
       *[centre] mittleres Feld
        [right] rechtes Feld
        [bottom-left] Feld unten links
        [bottom] unteres Feld
        [bottom-right] Feld unten rechts
    }
    .accusative =
        { $square ->
            [top-left] Feld oben links
            [top] obere Feld
            [top-right] Feld oben rechts
            [left] linke Feld
           *[centre] mittlere Feld
            [right] rechte Feld
            [bottom-left] Feld unten links
            [bottom] untere Feld
            [bottom-right] Feld unten rechts
        }
    .dative =
        { $square ->
            [top-left] Feld oben links
            [top] oberen Feld
            [top-right] Feld oben rechts
            [left] linken Feld
           *[centre] mittleren Feld
            [right] rechten Feld
            [bottom-left] Feld unten links
            [bottom] unteren Feld
            [bottom-right] Feld unten rechts
        }
grid-name =
    { $grid ->
        [top-left] Gitter oben links
        [top] oberes Gitter
        [top-right] Gitter oben rechts
        [left] linkes Gitter
       *[centre] mittleres Gitter
        [right] rechtes Gitter
        [bottom-left] Gitter unten links
        [bottom] unteres Gitter
        [bottom-right] Gitter unten rechts
    }
    .accusative =
        { $grid ->
            [top-left] Gitter oben links
            [top] obere Gitter
            [top-right] Gitter oben rechts
            [left] linke Gitter
           *[centre] mittlere Gitter
            [right] rechte Gitter
            [bottom-left] Gitter unten links
            [bottom] untere Gitter
            [bottom-right] Gitter unten rechts
        }
    .dative =
        { $grid ->
            [top-left] Gitter oben links
            [top] oberen Gitter
            [top-right] Gitter oben rechts
            [left] linken Gitter
           *[centre] mittleren Gitter
            [right] rechten Gitter
            [bottom-left] Gitter unten links
            [bottom] unteren Gitter
            [bottom-right] Gitter unten rechts
        }
cell-name =
    { $variant ->
        [classic] { square-name }
       *[other] { square-name } im { grid-name.dative }
    }
    .accusative =
        { $variant ->
            [classic] { square-name.accusative }
           *[other] { square-name.accusative } im { grid-name.dative }
        }
    .dative =
        { $variant ->
            [classic] { square-name.dative }
           *[other] { square-name.dative } im { grid-name.dative }
        }
line-name =
    { $line ->
        [top-row] obere Zeile
       *[middle-row] mittlere Zeile
        [bottom-row] untere Zeile
        [left-column] linke Spalte
        [middle-column] mittlere Spalte
        [right-column] rechte Spalte
        [falling-diagonal] fallende Diagonale
        [rising-diagonal] steigende Diagonale
    }
    .dative =
        { $line ->
            [top-row] oberen Zeile
           *[middle-row] mittleren Zeile
            [bottom-row] unteren Zeile
            [left-column] linken Spalte
            [middle-column] mittleren Spalte
            [right-column] rechten Spalte
            [falling-diagonal] fallenden Diagonale
            [rising-diagonal] steigenden Diagonale
        }
