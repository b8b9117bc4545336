play-game = Modo
play-moves = Jogadas
play-lesson-offer =
    { $variant ->
        [classic] Aprenda o Clássico em um minuto
        [nested] Aprenda o Aninhado em um minuto
        [ultimate] Aprenda o Supremo em um minuto
       *[ultimate-count] Aprenda o Mais quadros em um minuto
    }
play-lesson-decline = Sem lição

play-computer-or-friend = Computador ou amigo
play-computer = Computador
play-by-link = Por link
play-live = Ao vivo
play-rated = Rating { $rating }
play-score =
    Placar: X { $x }, O { $o }, { $draws ->
        [0] { $draws } empates
        [one] { $draws } empate
       *[other] { $draws } empates
    }
play-draws =
    { $draws ->
        [0] { $draws } empates
        [one] { $draws } empate
       *[other] { $draws } empates
    }

play-undo = Desfazer
play-redo = Refazer
play-why = Por quê?
play-new-game = Nova partida
play-start = Começar
play-pause = Pausar
play-resume = Retomar
play-review = Revisar
play-again = Jogar outra
play-next-level = Subir nível
play-no = Não
play-resign = Desistir
play-offer-draw = Propor empate
play-accept-draw = Aceitar empate
play-rematch = Revanche
play-take-back = Desfazer
play-allow-take-back = Deixar desfazer
play-show-code = QR code
play-stop-watching = Parar de assistir

clock-choice = Relógio
clock-none = Sem relógio
clock-control = { $minutes } min + { $increment } s
clock-of = Tempo de { $player }
clock-unrated = Partida com relógio não vale rating.

opponent-title = Escolha um rival
opponent-starts-anew = Mudar algo aqui começa uma nova partida. Esta fica guardada em Partidas.
opponent-computer = O computador
opponent-even-match = { $level } é o nível mais próximo do seu.
opponent-your-side = Seu lado
opponent-others = Outras partidas
opponent-two-people = Duas pessoas
opponent-watch = Ver dois computadores
opponent-level-of = Nível de { $player }
opponent-count-grids = Sem linha, vence quem tem mais quadros
opponent-reset-score = Zerar o placar

invitation-title = Um amigo, por link
invitation-trust = Cada jogada é um link, enviado por mensagem ou e-mail. Dicas e análise ficam desativadas até o fim da partida. Vale a confiança: nada impede vocês de buscar ajuda em outro lugar.
invitation-live-trust = Envie um convite, e as jogadas chegam sozinhas. Dicas e análise ficam desativadas até o fim da partida. Vale a confiança: nada impede vocês de buscar ajuda em outro lugar.
invitation-code = O convite em QR code
invitation-variant = Modo
invitation-you-play = Você joga como { $player }
invitation-who-starts = Quem começa
invitation-you-start = Você começa
invitation-friend-starts = Amigo começa
invitation-your-name = Seu nome
invitation-their-name = Nome do amigo
invitation-optional = Opcional
invitation-start = Começar a partida
invitation-paste = Ou cole o link de um amigo
invitation-open-link = Abrir link
invitation-not-a-link = Isso não é o link de um amigo.

link-sheet-title = Esta partida por link
link-sheet-link = O link para enviar
link-sheet-swap-sides = Fui eu que enviei esse link: jogo como { $player }
link-sheet-save-names = Salvar nomes
link-sheet-someone-else = Jogar com outra pessoa
