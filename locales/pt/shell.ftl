product-name = Ninefold
page-title = Ninefold: jogo da velha com dicas provadas

tabs-label = Seções
tab-play = Jogar
tab-learn = Aprender
tab-puzzles = Desafios
tab-analyse = Analisar
tab-games = Partidas

sheet-close = Fechar
notice-dismiss = Dispensar

board-label = Tabuleiro
layout-notes = Notas
hints-switch = Dicas
engine-restart = Reiniciar o motor
engine-running = Analisando
engine-all-exact = Dicas todas exatas
engine-from-book = Do livro
engine-think-longer = Pensar mais

step-first = Primeira jogada
step-back = Voltar um passo
step-forward = Avançar um passo
step-last = Última jogada
why-done = Pronto
why-counter = { $step } de { $steps }

move-button =
    { $mistake ->
        [error] Jogada { $number }, { $player } { $written }, um erro provado
        [weak] Jogada { $number }, { $player } { $written }, parece fraca
       *[none] Jogada { $number }, { $player } { $written }
    }

notice-empty-home-screen = As partidas jogadas no Safari não vêm junto. Para trazê-las, salve um backup lá e restaure aqui.
notice-go-to-games = Ir para Partidas
