puzzles-title = Desafios
puzzles-choose = Escolher desafios: { $list }
puzzles-difficulty = Dificuldade
puzzles-any-difficulty = Meu nível
puzzles-difficulty-name =
    { $difficulty ->
       *[easy] Fácil
        [medium] Médio
        [hard] Difícil
    }
puzzles-list-at-difficulty =
    { $difficulty ->
       *[easy] { $list }, fácil
        [medium] { $list }, nível médio
        [hard] { $list }, difícil
    }
puzzles-themes = Tema
puzzles-all-themes = Todos os temas
puzzles-your-mistakes = Seus erros
puzzles-no-such-puzzle = Esse link não leva a nenhum desafio.
puzzles-no-such-list = Não há desafios bem desse tipo, então aqui vão outros.
puzzles-broken-link = O link desse desafio está danificado. Peça de novo.
puzzles-loading = Carregando desafios
puzzles-failed = Os desafios não carregaram
puzzles-check-connection = Confira sua conexão e tente de novo.

puzzles-rating = Rating
puzzles-gain = +{ $points }
puzzles-drop = −{ $points }
puzzles-link = Desafio { $id }
puzzles-origin-shipped = { $game }, dificuldade { $difficulty } de 10
puzzles-origin-mistake = { $game }, de uma partida sua
puzzles-origin-custom = { $game }, desafio compartilhado
puzzles-analyse = Analisar
puzzles-reveal = Revelar
puzzles-try-again = Tentar de novo
puzzles-next = Próximo

goal-win = { $player } joga e vence
goal-win-in =
    { $marks ->
        [one] { $player } vence em { $marks } marca
       *[other] { $player } vence em { $marks } marcas
    }
goal-draw = { $player } joga e segura o empate
puzzles-both-count = Contam as marcas dos dois lados: a sua, a do rival e a sua de novo.
puzzles-tried-before = Você já tentou este desafio, então ele não vale rating.
puzzles-all-tried = Você já tentou todos os desafios desta lista. Repetições não valem rating.
reveal-move = Jogue na { cell-name }.
puzzles-correct = Certo.
puzzles-checking = Conferindo sua jogada
puzzles-unproven = Não deu para provar essa jogada
puzzles-another-is-proven = Há outra que pode ser provada. Procure por ela.
puzzles-too-slow = Assim demora demais
puzzles-loses = Essa perde
puzzles-only-draws = Essa só empata
puzzles-solved = Resolvido
puzzles-won = Você achou a vitória.
puzzles-win-kept = Está provado que essa jogada vence.
puzzles-draw-saved = Você salvou a partida. Com jogo perfeito, agora é empate.

puzzles-daily = Desafio do dia
puzzles-daily-solved = Desafio do dia, resolvido
puzzles-streak = Série
puzzles-streak-days =
    { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    }
puzzles-earlier-daily = Este não é o desafio de hoje. Ele ainda conta para o dia dele.
puzzles-earlier-daily-solved = Esse conta para o dia dele. Toque em Próximo para ver o de hoje.

mistakes-none = Nenhum erro esperando
mistakes-only-proven = Só viram desafios os erros que uma revisão prova. Uma jogada que só parece fraca não vira.
mistakes-too-deep = Seus erros vieram cedo demais na partida para virar desafios justos.
mistakes-resting =
    { $missed ->
        [one] O desafio que você errou hoje volta amanhã.
       *[other] Os { $missed } desafios que você errou hoje voltam amanhã.
    }
mistakes-comes-back = Este volta amanhã.
mistakes-put-right = Você corrigiu esse erro.

custom-proving = Preparando o desafio
custom-unfit = Esta posição não é um desafio
custom-finished = A partida terminou.
custom-lost = Todas as jogadas de { $player } perdem.
custom-level = Todas as jogadas empatam.
custom-unproven = O resultado ainda não foi provado. Pensar mais pode prová-lo.

worksheet-make = Criar folha para imprimir
worksheet-close = Fechar
worksheet-add-page = Mais uma página
worksheet-print = Imprimir
worksheet-title = Desafios: { $game }
worksheet-name = Nome:
worksheet-task =
    { $variant ->
       *[classic] Em cada tabuleiro, marque a única jogada que dá certo. Contam as marcas dos dois lados.
        [nested] Em cada tabuleiro, marque a única jogada que dá certo, em qualquer quadro aberto. Contam as marcas dos dois lados.
        [ultimate] Em cada tabuleiro, marque a única jogada que dá certo: no quadro destacado ou, se não houver, em qualquer um aberto. Contam as marcas dos dois lados.
        [ultimate-count] Em cada tabuleiro, marque a única jogada que dá certo: no quadro destacado ou, se não houver, em qualquer um aberto. Contam as marcas dos dois lados.
    }
worksheet-puzzle = { $number }. { $goal }
worksheet-answers = Respostas
worksheet-answers-key = Depois de cada resposta vem o jogo perfeito dos dois lados. Cada jogada indica a fileira e depois a coluna.
