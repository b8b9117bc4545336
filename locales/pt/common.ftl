variant-title =
    { $variant ->
       *[classic] Clássico
        [nested] Aninhado
        [ultimate] Supremo
        [ultimate-count] Supremo, mais quadros
    }
rule-draws = Se ninguém fizer linha, é empate
rule-counts-grids = Sem linha, vence quem tem mais quadros
rules-classic-aim = Faça três em linha: na horizontal, na vertical ou na diagonal.
rules-classic-turns = Cada um, na sua vez, marca uma casa vazia. Tabuleiro cheio sem linha é empate.
rules-nested-aim = Jogue em qualquer quadro aberto. Ganhe três quadros em linha.
rules-nested-grid = Três em linha ganham um quadro, e ele se fecha.
rules-nested-full-grid = Um quadro cheio sem linha fica com quem o encheu.
rules-nested-end = Se no fim não houver três quadros em linha, vence quem fez a última jogada.
rules-ultimate-sends = Sua casa manda o rival para o quadro correspondente.
rules-ultimate-lines = Três em linha ganham um quadro, e três quadros em linha vencem a partida.
rules-ultimate-closed = Um quadro ganho ou cheio fica fechado. Quem é mandado para lá joga em qualquer quadro aberto.
rules-ultimate-end = Se no fim não houver três quadros em linha, é empate.
rules-ultimate-count-end = Se no fim não houver três quadros em linha, vence quem tem mais quadros. Se der igual, é empate.

player-you = Você
level-name =
    { $rung ->
        [1] Novato
        [2] Fácil
        [3] Casual
        [4] Razoável
        [5] Médio
        [6] Esperto
        [7] Durão
        [8] Difícil
        [9] Mestre
       *[10] Máximo
    }
level-perfect = Perfeito

status-turn =
    { $player ->
        [you] Sua vez
       *[other] Vez de { $player }
    }
status-turn-in-grid =
    { $player ->
        [you] Sua vez, no { grid-name }
       *[other] Vez de { $player }, no { grid-name }
    }
status-turn-anywhere =
    { $player ->
        [you] Sua vez, em qualquer quadro aberto
       *[other] Vez de { $player }, em qualquer quadro aberto
    }
status-draw-full = Empate: o tabuleiro está cheio
status-draw-no-line = Empate: sem três quadros em linha
status-draw-equal-grids =
    { $grids ->
        [0] Empate: { $grids } quadros para cada
        [one] Empate: { $grids } quadro para cada
       *[other] Empate: { $grids } quadros para cada
    }
status-win-line =
    { $player ->
        [you] Você venceu com três em linha
       *[other] { $player } venceu com três em linha
    }
status-win-lines =
    { $player ->
        [you] Você venceu com { $lines } linhas de uma vez
       *[other] { $player } venceu com { $lines } linhas de uma vez
    }
status-win-line-of-grids =
    { $player ->
        [you] Você venceu com três quadros em linha
       *[other] { $player } venceu com três quadros em linha
    }
status-win-lines-of-grids =
    { $player ->
        [you] Você venceu com { $lines } linhas de quadros
       *[other] { $player } venceu com { $lines } linhas de quadros
    }
status-win-more-grids =
    { $player ->
        [you] Você venceu com mais quadros, { $won } a { $lost }
       *[other] { $player } venceu com mais quadros, { $won } a { $lost }
    }
status-win-last-move =
    { $player ->
        [you] Você venceu por fazer a última jogada
       *[other] { $player } venceu por fazer a última jogada
    }

move-played =
    { $player ->
        [you] Você jogou na { cell-name }.
       *[other] { $player } jogou na { cell-name }.
    }
move-took-grid =
    { $player ->
        [you] Você jogou na { cell-name } e ganhou o quadro.
       *[other] { $player } jogou na { cell-name } e ganhou o quadro.
    }
move-filled-grid =
    { $player ->
        [you] Você jogou na { cell-name } e encheu o quadro.
       *[other] { $player } jogou na { cell-name } e encheu o quadro.
    }
move-taken-back =
    { $player ->
        [you] Sua jogada na { cell-name } foi desfeita.
       *[other] A jogada de { $player } na { cell-name } foi desfeita.
    }
preview-move = Toque de novo para jogar aqui.
preview-sends =
    Toque de novo para jogar aqui. Isso manda { $player ->
        [you] você
       *[other] { $player }
    } para o { grid-name }.
preview-frees =
    Toque de novo para jogar aqui. Isso dá uma jogada livre para { $player ->
        [you] você
       *[other] { $player }
    }.
refusal-game-over = A partida terminou.
refusal-off-board = Essa casa fica fora do tabuleiro.
refusal-taken = Essa casa está ocupada.
refusal-grid-decided = O { grid-name } já está decidido.
refusal-wrong-grid = Você precisa jogar no { grid-name }.
closed-grid-won =
    { $player ->
        [you] Você ganhou o { grid-name }.
       *[other] { $player } ganhou o { grid-name }.
    }
closed-grid-drawn = Ninguém ganhou o { grid-name }.

standing-proven-draw = Empate provado
standing-proven-win =
    Vitória provada para { $player ->
        [you] você
       *[other] { $player }
    }
standing-even = Equilibrado
standing-better =
    { $player ->
        [you] Você está melhor, cerca de { $percent }%
       *[other] { $player } está melhor, cerca de { $percent }%
    }
hints-withheld = Sem dicas: esta posição está na sua partida que vale rating.

why-ended = A partida terminou, então não há jogada para explicar.
why-no-engine = O botão “Por quê?” precisa do motor, que não está rodando.
why-pick = Escolha uma dica para ver o motivo dela.
why-finding = Pensando…
why-win =
    { $length ->
        [exact] { $hint }: esta jogada vence em { $plies }
        [bound] { $hint }: esta jogada vence em até { $plies }
       *[unknown] { $hint }: esta jogada vence
    }
why-loss =
    { $length ->
        [exact] { $hint }: esta jogada perde em { $plies }
        [bound] { $hint }: esta jogada perde em até { $plies }
       *[unknown] { $hint }: esta jogada perde
    }
why-draw =
    { $length ->
        [exact] { $hint }: esta jogada empata em { $plies }
       *[unknown] { $hint }: esta jogada empata
    }
why-estimate = Não provado: cerca de { $hint }
why-not-shortest = Esta sequência pode não ser a mais curta.
why-step = Passo { $step } de { $steps }: { $player } joga na { cell-name }.

engine-slow = O motor ainda está sendo baixado.
engine-failing = O motor não está funcionando.
engine-unsupported = Este navegador não consegue rodar o motor.
