square-name =
    { $square ->
        [top-left] superior esquerda
        [top] de cima
        [top-right] superior direita
        [left] da esquerda
       *[centre] central
        [right] da direita
        [bottom-left] inferior esquerda
        [bottom] de baixo
        [bottom-right] inferior direita
    }
grid-name =
    { $grid ->
        [top-left] quadro superior esquerdo
        [top] quadro de cima
        [top-right] quadro superior direito
        [left] quadro da esquerda
       *[centre] quadro central
        [right] quadro da direita
        [bottom-left] quadro inferior esquerdo
        [bottom] quadro de baixo
        [bottom-right] quadro inferior direito
    }
cell-name =
    { $variant ->
        [classic] casa { square-name }
       *[other] casa { square-name } do { grid-name }
    }
line-name =
    { $line ->
        [top-row] fileira de cima
       *[middle-row] fileira do meio
        [bottom-row] fileira de baixo
        [left-column] coluna da esquerda
        [middle-column] coluna do meio
        [right-column] coluna da direita
        [falling-diagonal] diagonal que desce
        [rising-diagonal] diagonal que sobe
    }
