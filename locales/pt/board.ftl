cell-place = Fileira { $row }, coluna { $column }
cell-grid-open = { grid-name }
cell-grid-won =
    { grid-name } ganho por { $player ->
        [you] você
       *[other] { $player }
    }
cell-grid-drawn = { grid-name } que ninguém ganhou
cell-empty = vazia
cell-preview = vazia, toque de novo para marcar { $player }
cell-ghost = passo { $step } da sequência, { $player }
cell-last = última jogada
cell-barred = não pode ser jogada
cell-faulty = parte de um problema
cell-win =
    { $length ->
        [exact] { $hint }: vence em { $plies }
        [bound] { $hint }: vence em até { $plies }
       *[unknown] { $hint }: vence
    }
cell-loss =
    { $length ->
        [exact] { $hint }: perde em { $plies }
        [bound] { $hint }: perde em até { $plies }
       *[unknown] { $hint }: perde
    }
cell-draw =
    { $length ->
        [exact] { $hint }: empata em { $plies }
       *[unknown] { $hint }: empata
    }
cell-estimate = tem pontuação estimada de { $hint }
cell-cannot-lose = tem pontuação estimada de { $hint } e não tem como perder
cell-cannot-win = tem pontuação estimada de { $hint } e não tem como vencer
cell-best = melhor jogada
cell-trap = deixa mais jeitos de o rival errar
cell-better = a jogada que seria melhor
cell-sends =
    manda { $player ->
        [you] você
       *[other] { $player }
    } para o { grid-name }
cell-frees =
    dá uma jogada livre para { $player ->
        [you] você
       *[other] { $player }
    }

chances-draw = empate { $percent }
chances-spoken = Vitória de X { $x }%, empate { $draw }%, vitória de O { $o }%
standing-cannot-lose =
    Provado: { $player ->
        [you] você
       *[other] { $player }
    } não tem como perder
standing-cannot-win =
    Provado: { $player ->
        [you] você
       *[other] { $player }
    } não tem como vencer
standing-all-alike = Todas as jogadas valem quase o mesmo

best-moves-heading = Melhores jogadas
best-move-in-grid = A casa { square-name }
best-move-anywhere = O { grid-name }, casa { square-name }
best-move-show = Mostrar a sequência no tabuleiro
