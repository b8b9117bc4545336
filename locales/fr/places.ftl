square-name =
    { $square ->
        [top-left] en haut à gauche
        [top] du haut
        [top-right] en haut à droite
        [left] de gauche
       *[centre] du centre
        [right] de droite
        [bottom-left] en bas à gauche
        [bottom] du bas
        [bottom-right] en bas à droite
    }
grid-name =
    { $grid ->
        [top-left] grille en haut à gauche
        [top] grille du haut
        [top-right] grille en haut à droite
        [left] grille de gauche
       *[centre] grille du centre
        [right] grille de droite
        [bottom-left] grille en bas à gauche
        [bottom] grille du bas
        [bottom-right] grille en bas à droite
    }
cell-name =
    { $variant ->
        [classic] case { square-name }
       *[other] case { square-name } dans la { grid-name }
    }
line-name =
    { $line ->
        [top-row] rangée du haut
       *[middle-row] rangée du milieu
        [bottom-row] rangée du bas
        [left-column] colonne de gauche
        [middle-column] colonne du milieu
        [right-column] colonne de droite
        [falling-diagonal] diagonale descendante
        [rising-diagonal] diagonale montante
    }
