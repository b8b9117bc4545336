read-too-long = o texto é longo demais: uma partida ou posição pode ter até 64 KiB
read-variant-needed = o texto não diz qual é o modo
read-in-game = partida { $number }: { $cause }
read-two-causes = { $first }; { $second }

read-at-move = jogada { $number }, { $text }: { $cause }
read-bad-variation = jogada { $number } de uma variante, { $text }: { $cause }
read-legal-from-zero = { $cause }, mas a partida é válida se fileiras e colunas contarem do 0
read-game-over = a partida já terminou
read-off-board = essa casa fica fora do tabuleiro
read-taken = essa casa está ocupada
read-grid-decided = o quadro { $grid } já está decidido
read-wrong-grid = a jogada precisa ser no quadro { $grid }
read-style-row-column = uma jogada é um dígito para a fileira e outro para a coluna, como 23
read-style-letters = uma jogada é uma letra para o quadro e outra para a casa, cada uma de a até i
read-style-grid-cell = uma jogada é um quadro e uma casa unidos por hífen, como 5-3
read-style-action = uma jogada do uttt.ai é x ou o, mais um número de 0 a 80
read-too-many-moves = em um estudo cabem no máximo { $most } jogadas
read-too-much-comment = em um estudo cabem no máximo { $most } bytes de comentários

read-impossible = posição impossível: { $cause }
read-mark-counts =
    X tem { $x ->
        [0] { $x } marcas
        [one] { $x } marca
       *[other] { $x } marcas
    } e O tem { $o }, mas os jogadores se alternam
read-wrong-turn = { $player } tem mais marcas, então não pode ser a vez de { $player }
read-both-have-lines = os dois lados têm uma linha
read-both-have-lines-in = os dois lados têm uma linha no quadro { $grid }
read-play-after-end = houve jogadas depois do fim da partida
read-play-after-end-in = houve jogadas no quadro { $grid } depois que ele foi decidido
read-grid-state = o estado do quadro { $grid } contradiz as casas dele
read-sent-to-closed = o jogador é mandado para o quadro { $grid }, que está fechado
read-no-sending = o jogador é mandado para o quadro { $grid }, mas { $variant } não manda ninguém a lugar nenhum
read-marks-off-board = algumas marcas estão fora do tabuleiro 3x3

read-picture-no-owner = o tabuleiro 9x9 desenhado não mostra quem encheu cada quadro cheio sem linha
read-picture-no-turn = o tabuleiro 9x9 desenhado não mostra de quem é a vez: acrescente uma linha como "X to play"
read-picture-no-grid = o tabuleiro 9x9 desenhado não mostra em qual quadro jogar: acrescente uma linha como "Play in grid 5" ou "Play anywhere"
read-picture-no-turn-or-grid = o tabuleiro 9x9 desenhado não mostra de quem é a vez, nem em qual quadro: acrescente uma linha como "X to play in grid 5"

read-unknown-name =
    { $kind ->
        [variant] "{ $text }" não é um modo: use classic, nested, ultimate ou ultimate-count
       *[player] "{ $text }" não é um jogador: use x ou o
    }
read-other-starter = no texto, quem começa é { $player }, e não { $other }
read-bad-cell =
    { $grid ->
        [0] a casa { $number } de uma posição 3x3 é { $found }: use x, o ou .
       *[other] a casa { $number } do quadro { $grid } é { $found }: use x, o ou .
    }
read-cell-count =
    { $grid ->
        [0] uma posição 3x3 precisa de 9 casas, e não { $count }
       *[other] o quadro { $grid } precisa de 9 casas, e não { $count }
    }
read-blank = o texto não tem partida nem posição
read-unknown-form = { $found } está em um formato desconhecido, que o Ninefold não lê
read-several-games = há mais de uma partida no texto
read-too-many-games = há mais de { $count } partidas no texto: informe menos de cada vez
read-given-twice = o texto informa { $name } duas vezes
read-other-variant = o texto é do modo { $said }, e não { $told }
read-small-position = esta é uma posição 3x3, mas { $variant } é jogado no tabuleiro 9x9
read-big-position = esta é uma posição 9x9, mas classic é jogado no tabuleiro 3x3
read-big-notation = esta notação é para o tabuleiro 9x9, e não para classic
read-mixed-notations = jogada { $number }, { $text }: não está na mesma notação da jogada 1
read-move-after-result = jogada { $number }, { $text }: ela vem depois do resultado
read-out-of-turn = jogada { $number }, { $text }: é a vez de { $turn }
read-wrong-move-number = jogada { $number }, { $word }: o número da próxima jogada deveria ser { $due }
read-lone-move-number = { $number }. é um número de jogada sem jogada depois
read-moves-in-tag = as jogadas vão depois das tags, e não dentro de uma
read-ambiguous-semicolon = { $found } é ambíguo: ponha o comentário entre chaves ou tire o ponto e vírgula antes da jogada
read-unclosed-comment = um comentário é aberto com { "{" } e nunca é fechado
read-unclosed-variation = uma variante é aberta e nunca é fechada
read-variation-before-move = um parêntese fecha antes de { $found }, mas a variante deve abrir depois da jogada que ela substitui
read-spare-bracket = há mais parênteses fechando do que abrindo, então uma variante pode terminar em qualquer um deles
read-too-deep = variantes dentro de variantes podem ter no máximo { $count } níveis
read-word-in-variation = jogada { $number } de uma variante, { $word }: isso não é uma jogada; comentários vão entre chaves
read-not-a-position = { $found } não é uma posição
read-several-positions = cada linha é uma posição: informe uma de cada vez, ou as nove fileiras de um tabuleiro 9x9
read-unordered-cells = 81 casas seguidas são um formato desconhecido: podem ir fileira por fileira ou quadro por quadro
read-part-count = uma posição 9x9 tem três partes unidas por ";": de quem é a vez, estados dos quadros e casas
read-grid-count = uma posição 9x9 precisa de 9 quadros unidos por "/", e não { $count }
read-bad-grid-state = o estado do quadro { $number } de uma posição 9x9 é { $found }: use X, O, #, . ou @
read-grid-state-count = uma posição 9x9 precisa de 9 estados de quadro, e não { $count }
read-several-forced-grids = mais de um quadro está marcado com @, mas o jogador só é mandado para um
read-no-turn-after-grids = depois dos nove quadros, a posição precisa do lado que joga e do quadro obrigatório ou -
read-bad-turn = o lado que joga é { $found }: use X ou O
read-bad-forced-grid = o quadro obrigatório é { $found }: use de 1 a 9, ou -
read-bad-state-digit = o dígito { $number } do estado é { $found }: use de { $lowest } a { $highest }
read-state-length = um estado do uttt.ai precisa de 93 dígitos, e não { $count }
read-wrong-state-result = posição impossível: o resultado contradiz os quadros
read-stray-row = { $line } não é uma fileira do tabuleiro { $size }x{ $size } desenhado junto
read-row-count = as linhas não formam as { $count } fileiras de um tabuleiro { $count }x{ $count } desenhado
read-spare-column = uma fileira tem um campo a mais para 3 ou 9 casas: tire a coluna vazia do começo ou do fim
read-unclear-columns = a moldura não mostra em que coluna está cada marca: desenhe também as casas vazias
read-side-by-side = os tabuleiros estão desenhados lado a lado: ponha um embaixo do outro
read-large-mark = um quadro ganho está desenhado como uma marca grande, então as casas dele se perderam: informe as jogadas ou um link
read-nine-or-one = nove linhas de nove casas podem ser um tabuleiro 9x9 ou nove posições 3x3: informe o modo
read-captions-disagree = as linhas em volta do tabuleiro desenhado se contradizem
read-empty-link = o link não tem partida: ele precisa de variant=, actions= ou state=
read-friends-link = o link de um amigo só abre na página, onde a análise pode compartilhar as jogadas
read-text-before-link = { $found } vem antes do link
read-several-links = há mais de um link no texto
read-game-in-two-ways = o link informa a partida de dois jeitos: deixe só um
read-misspelt-field = um link não tem o campo { $found }: use { $meant }
read-bad-hints = hints é { $found }: use on ou off
read-cut-off-link = o link está cortado ou danificado: o estudo dele não termina
