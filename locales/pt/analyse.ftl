analyse-review = Revisar
analyse-open = Abrir
analyse-edit = Editar
analyse-share = Enviar
analyse-why = Por quê?
analyse-play-on = Jogar
analyse-undo = Desfazer
analyse-edit-move = Editar esta jogada
analyse-variation = Variante
analyse-no-moves = { variant-title }: ainda sem jogadas
analyse-invitation = Teste jogadas dos dois lados. Suas partidas ficam como estão.
analyse-deleted = Essa jogada e todas as seguintes foram excluídas.
analyse-full = Este estudo está cheio: cabem { $most } jogadas.
analyse-comment-excerpt = { $start }…
analyse-read-comment = Ler mais

study-of-players = { $x } contra { $o }
study-keep = Guardar como estudo
study-sheet = Estudo
study-name = Nome
study-is-kept = Toda mudança fica guardada neste navegador, em Partidas, e entra no seu backup.
study-will-be-kept = Basta um nome, uma jogada ou um comentário seu para guardar isto em Partidas.
study-see-all = Todas as partidas e estudos
study-done = Pronto
study-not-here = Esse estudo não está neste navegador. Ele foi excluído, ou quem o criou precisa compartilhar o link pelo botão Enviar.
study-several-kept = { $count } partidas guardadas como estudos, em Partidas. Esta é a primeira.

annotation-start = O início
annotation-move = Esta jogada
annotation-comment = Comentário
annotation-too-long = Um comentário tão longo não cabe no estudo. Ficou guardado o último que coube.
annotation-mark = Sinal
annotation-no-mark = Nenhum
annotation-promote = Tornar sequência principal
annotation-delete = Excluir desta jogada em diante

open-title = Abrir partida ou posição
open-text = Partida ou posição para abrir
open-placeholder = Cole um link, jogadas, uma posição ou um tabuleiro desenhado: nosso, do uttt.ai, do uttt.org ou do ultimattt
open-variant = Modo, se o texto não disser
open-zero-based = Jogadas contam do 0, como no CodinGame
open-game-in-play = Partida atual
open-empty = Tabuleiro vazio
open-refused = Não foi possível abrir: { $cause }.
open-advise-zero-based = Ative essa opção abaixo.
open-advise-variant = Escolha um aqui.

share-game = A partida inteira
share-position = A posição no tabuleiro
share-teaching = Para uma aula ou um site
share-no-puzzle = Uma posição pode virar desafio quando houver prova da vitória, ou do empate que salva a partida.
share-field =
    { $form ->
       *[link] O link
        [moves] As jogadas
        [board-link] O link do tabuleiro
        [position] A posição
        [embed] O código que incorpora o tabuleiro
        [puzzle] O link do desafio
    }
share-copy =
    { $form ->
       *[link] Copiar link
        [moves] Copiar jogadas
        [board-link] Copiar link do tabuleiro
        [position] Copiar posição
        [embed] Copiar código
        [puzzle] Copiar link do desafio
    }
share-copied =
    { $form ->
       *[link] Link copiado.
        [moves] Jogadas copiadas.
        [board-link] Link do tabuleiro copiado.
        [position] Posição copiada.
        [embed] Código de incorporação copiado.
        [puzzle] Link do desafio copiado.
    }
share-selected =
    O navegador não copiou. { $form ->
       *[link] O link está selecionado
        [moves] As jogadas estão selecionadas
        [board-link] O link do tabuleiro está selecionado
        [position] A posição está selecionada
        [embed] O código de incorporação está selecionado
        [puzzle] O link do desafio está selecionado
    } para você copiar.
picture-heading = Como imagem
picture-hints = Com dicas
picture-save-png = Salvar PNG
picture-save-svg = Salvar SVG
picture-share = Enviar imagem
picture-print = Imprimir
picture-failed = O navegador não criou o PNG. Salve como SVG.

editor-variant = Modo
editor-close = Fechar o editor
editor-target = O que marcar
editor-cells = Casas
editor-grids = Quadros
editor-brush = Marca a colocar
editor-erase = Apagar
editor-drawn = Empate
editor-clear = Limpar
editor-turn = De quem é a vez
editor-to-move = Vez de { $player }
editor-grid = Quadro em que jogar
editor-anywhere = onde quiser
editor-in-grid =
    { $grid ->
        [top-left] no sup. esq.
        [top] no de cima
        [top-right] no sup. dir.
        [left] no da esquerda
       *[centre] no central
        [right] no da direita
        [bottom-left] no inf. esq.
        [bottom] no de baixo
        [bottom-right] no inf. dir.
    }
editor-analyse = Analisar
editor-advice-cells = Toque em uma casa para pôr a marca escolhida, e de novo para tirá-la.
editor-advice-grids = Toque em um quadro para decidi-lo sem as casas, e de novo para abri-lo.
editor-advice-owner = Um quadro cheio sem linha fica com o lado que você marcar nele por último.
editor-advice-picture = A imagem só mostra as marcas. Confira de quem é a vez, e onde.
editor-not-possible =
    Ainda impossível: { $count ->
        [one] { $count } problema
       *[other] { $count } problemas
    }
editor-fault-counts =
    X tem { $x ->
        [0] { $x } marcas
        [one] { $x } marca
       *[other] { $x } marcas
    } e O tem { $o }, mas cada um joga na sua vez.
editor-fault-hidden-counts = { $player } tem marcas demais para esta vez, haja o que houver nos quadros decididos.
editor-fault-turn = { $player } tem mais marcas, então não pode ser a vez de { $player }.
editor-fault-both-won = Os dois lados venceram.
editor-fault-both-won-grid = Os dois lados têm uma linha no { grid-name }.
editor-fault-after-end = Houve jogadas depois do fim da partida.
editor-fault-after-grid = Houve jogadas no { grid-name } depois que ele foi ganho.
editor-fault-sent-to-closed = Ninguém pode ser mandado para o { grid-name }, que está decidido.
editor-fault-no-sending = Este modo não manda ninguém para um quadro.
editor-fault-grid-state = As casas do { grid-name } contradizem o resultado dele.
editor-fault-off-board = Algumas marcas estão fora do tabuleiro.

review-title = Revisão
review-title-mistake = Erro { $number } de { $count }
review-title-drop = Deslize { $number } de { $count }
review-running = Revisando a partida
review-done = Pronto
review-next = Próximo
review-show-better = Ver a melhor
review-try-again = Tentar de novo
review-hints-wait = As dicas esperam a jogada melhor
review-gave-away-win =
    { $player ->
        [you] Isto jogou fora a sua vitória
       *[other] Isto jogou fora a vitória de { $player }
    }
review-gave-away-draw =
    { $player ->
        [you] Isto jogou fora o seu empate
       *[other] Isto jogou fora o empate de { $player }
    }
review-seems-to-hurt =
    { $player ->
        [you] Isto parece reduzir suas chances
       *[other] Isto parece reduzir as chances de { $player }
    }
review-dropped =
    Isto custou a { $player ->
        [you] você
       *[other] { $player }
    } uns { $points } pontos
review-wins = Isto vence
review-holds-draw = Isto segura o empate
review-seems-better = Isto parece melhor
review-find-better =
    Ache uma jogada melhor para { $player ->
        [you] você
       *[other] { $player }
    }
review-was-played =
    { $player ->
        [you] Você jogou na { cell-name }.
       *[other] { $player } jogou na { cell-name }.
    }
review-try-checking = Conferindo sua jogada
review-try-is-better = Sim, essa é melhor
review-try-seems-better = Sim, essa parece melhor
review-try-was-played = Essa é a jogada que foi feita
review-try-no-better = Essa não. Tente outra
review-remark-error = Um erro provado. Era melhor a { cell-name }.
review-remark-weak = Esta parece fraca. Era melhor a { cell-name }.
review-remark-drop = Isto custou uns { $points } pontos. Era melhor a { cell-name }.
review-progress = Jogadas revisadas
review-percent = { $percent }%
review-accuracy = precisão
review-outdated = Esta precisão usa uma escala antiga. Toque em Revisar para medir de novo.
review-graph = Gráfico da partida
review-after-move = Depois da jogada { $number }.

explorer-title = Aberturas
explorer-move = Jogada
explorer-score = Para { $player }
explorer-chances = X vence, empate, O vence
explorer-yours = Suas partidas
explorer-play = Jogar { $written }
explorer-tally = +{ $wins } ={ $draws } −{ $losses }
explorer-tally-spoken = Você venceu { $wins }, empatou { $draws } e perdeu { $losses }.
explorer-results =
    Em { $games ->
        [one] { $games } partida sua
       *[other] { $games } partidas suas
    } a partir daqui, você venceu { $wins }, empatou { $draws } e perdeu { $losses }.
explorer-no-games = Nenhuma partida sua passou por aqui.
explorer-looking = Procurando no livro.
explorer-out-of-book = Esta posição não está no livro.
explorer-no-book = Só o Supremo tem livro.
explorer-no-engine = O livro precisa do motor, que não está rodando.
