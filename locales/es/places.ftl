square-name =
    { $square ->
        [top-left] superior izquierda
        [top] superior
        [top-right] superior derecha
        [left] izquierda
       *[centre] central
        [right] derecha
        [bottom-left] inferior izquierda
        [bottom] inferior
        [bottom-right] inferior derecha
    }
grid-name =
    { $grid ->
        [top-left] cuadro superior izquierdo
        [top] cuadro superior
        [top-right] cuadro superior derecho
        [left] cuadro izquierdo
       *[centre] cuadro central
        [right] cuadro derecho
        [bottom-left] cuadro inferior izquierdo
        [bottom] cuadro inferior
        [bottom-right] cuadro inferior derecho
    }
cell-name =
    { $variant ->
        [classic] casilla { square-name }
       *[other] casilla { square-name } del { grid-name }
    }
line-name =
    { $line ->
        [top-row] fila superior
       *[middle-row] fila central
        [bottom-row] fila inferior
        [left-column] columna izquierda
        [middle-column] columna central
        [right-column] columna derecha
        [falling-diagonal] diagonal descendente
        [rising-diagonal] diagonal ascendente
    }
