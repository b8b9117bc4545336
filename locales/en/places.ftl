### The names of places on the board, for the sentences of every other file.
###
### A sentence refers to one, as in `the { grid-name }`, and the name reads the sentence's own
### variables. A language that inflects gives each name an attribute for every form that its
### sentences need, as in `{ grid-name.dative }`.

# $square: a place in a three-by-three.
square-name =
    { $square ->
        [top-left] top-left
        [top] top
        [top-right] top-right
        [left] left-hand
       *[centre] centre
        [right] right-hand
        [bottom-left] bottom-left
        [bottom] bottom
        [bottom-right] bottom-right
    }
# $grid: one of the nine grids of the big board.
grid-name =
    { $grid ->
        [top-left] top-left grid
        [top] top grid
        [top-right] top-right grid
        [left] left-hand grid
       *[centre] centre grid
        [right] right-hand grid
        [bottom-left] bottom-left grid
        [bottom] bottom grid
        [bottom-right] bottom-right grid
    }
# The cell at $square of $grid. Where $variant is classic there is only one grid.
cell-name =
    { $variant ->
        [classic] { square-name } cell
       *[other] { square-name } cell of the { grid-name }
    }
# $line: three cells, or three grids, in a row.
line-name =
    { $line ->
        [top-row] top row
       *[middle-row] middle row
        [bottom-row] bottom row
        [left-column] left-hand column
        [middle-column] middle column
        [right-column] right-hand column
        [falling-diagonal] falling diagonal
        [rising-diagonal] rising diagonal
    }
