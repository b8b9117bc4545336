game-kept = Sua partida está guardada em Partidas.
game-resume-it = Retomar
game-deleted = Essa partida foi excluída.
game-score-reset = O placar foi zerado.
game-unscored = Esta partida não conta no placar.
game-looking-back = Esta partida acabou. Outra jogada aqui começa uma nova, fora do placar.
game-computer-is-playing = O computador está jogando como { $player }.
game-in-another-tab = Esta partida foi jogada por último em outra aba.
game-waits-for-start = Os computadores esperam você tocar em Começar.
game-waits-for-resume = Os computadores esperam você tocar em Retomar.
game-paused = Em pausa.

game-hints-for-one = As dicas são só para { $player }.
game-classic-hints-explained = W vence, D empata e L perde, nesse número de marcas.
game-hints-explained = A porcentagem estima a pontuação. W, D e L são vitória, empate e derrota provados.
game-ring-explained = O anel mostra a melhor jogada.
game-star-explained = A estrela mostra a melhor armadilha.

game-rated = Vale rating, se você não usar dicas nem desfazer jogadas.
game-move-unrates = Com outra jogada aqui, a partida deixa de valer rating.
game-why-unrates = Escolha uma casa para ver o motivo. Com isso, a partida deixa de valer rating.
game-unrated-with-hints = Com dicas ativadas, esta partida não vai valer rating.
game-unrated-hints = Não vale rating: houve dicas.
game-unrated-undo = Não vale rating: uma jogada foi desfeita.
game-unrated-rule = Não vale rating: a regra mudou.
game-unrated-start = Não vale rating: não foi jogada desde o início.
game-first-rating = Seu primeiro rating é { $rating }.
game-rating-up = Rating { $rating }, subiu { $change }.
game-rating-down = Rating { $rating }, caiu { $change }.
game-rating-same = Rating { $rating }, como antes.
game-next-level = O próximo nível é { $level }.

friend-nameless = Seu amigo
friend-nameless-side = Amigo
friend-invites = { $friend } convida você para jogar como { $player }.
friend-rematch = { $friend } pede uma revanche.
friend-you-play = Você joga como { $player }.
friend-you-move-first = Faça a primeira jogada e envie.
friend-moves-first = { $friend } joga primeiro.
friend-offers-draw = { $friend } propõe empate.
friend-you-offer-draw = Você propõe empate.
friend-you-win = Você venceu!
friend-wins = { $friend } venceu.
friend-resigned = { $winner } venceu: { $loser } desistiu
friend-both-resigned = Empate: os dois desistiram
friend-draw-agreed = Empate por acordo
friend-last-game-ended = A última partida de vocês terminou.
friend-see-last-game = Ver como

friend-turn = É a vez do seu amigo. A jogada chega em um link.
friend-turn-unsent = É a vez do seu amigo. Envie o link para ele.
friend-no-help = Dicas e análise ficam desativadas até o fim da partida, e jogada enviada não volta.
friend-not-in-analyse = Sua partida por link só abre em Analisar depois que terminar.
friend-on-trust = Sem dicas. Vale a confiança.
friend-unsent = Falta enviar.
friend-awaited = Ainda sem resposta. Na dúvida, envie de novo.

friend-resign-question = Desistir desta partida? Não dá para desfazer.
friend-resign-yes = Sim, desistir
friend-draw-question = Propor empate? A proposta vale até seu amigo jogar.
friend-draw-yes = Sim, propor empate
friend-was-it-you = Esse link joga no seu lugar, então nada mudou. Foi você, em outro aparelho?
friend-was-it-you-yes = Sim, fui eu

friend-send-move = Enviar jogada
friend-send-invitation = Enviar convite
friend-send-offer = Enviar proposta
friend-send-result = Enviar resultado
friend-send-again = Reenviar
friend-link-copied = Link copiado. Cole na conversa com seu amigo.
friend-copy-it-here = Copie o link daqui.

friend-link-again = Você já abriu esse link. A partida agora está assim.
friend-link-older = Esse link é mais antigo. A partida agora está assim.
friend-link-own = Esse é o seu próprio link, para o seu amigo abrir.
friend-link-differs = O histórico desse link difere do seu na jogada { $number }. Nada mudou.
friend-link-after-the-end = Esse link tem jogadas depois do fim da partida. Nada mudou.
friend-link-cut-off = Não foi possível abrir o link: ele está cortado. Peça de novo.
friend-link-altered = Não foi possível abrir o link: ele foi alterado no caminho. Peça de novo.
friend-link-unknown = Não foi possível abrir o link: este Ninefold não conhece esse tipo de partida. Recarregue para atualizar.
friend-link-impossible = Não foi possível abrir o link: a partida dele quebra as regras.
friend-link-other-player = Esse link é de outra dupla: duas pessoas aceitaram o convite. Nada mudou.

live-connecting = Conectando…
live-awaiting = Esperando seu amigo entrar.
live-here = Seu amigo está aqui.
live-away = Seu amigo está ausente. As jogadas ficam esperando.
live-out-of-reach = Sem conexão com o servidor. Envie as jogadas por link.
live-watching = Você está assistindo.
live-watching-out-of-reach = Sem conexão com o servidor.
live-invite = Envie o convite ou mostre o QR code. Depois as jogadas chegam sozinhas.
live-seat-taken = Outra pessoa aceitou esse convite antes, então você está assistindo.
live-only-watching = Você está assistindo e não pode jogar.
live-friends-turn = É a vez do seu amigo.
live-you-ask-takeback = Você pede para desfazer sua jogada.
live-asks-takeback = { $friend } pede para desfazer uma jogada.

clock-win =
    { $player ->
        [you] Você venceu por tempo
       *[other] { $player } venceu por tempo
    }
clock-draw = Empate: os dois desistiram ou ficaram sem tempo
clock-no-undo = Com relógio, não dá para desfazer.
clock-waits = Os relógios começam depois que os dois jogarem.
game-unrated-clock = Não vale rating: foi jogada com relógio.
