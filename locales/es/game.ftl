game-kept = Tu partida está guardada en Partidas.
game-resume-it = Retomarla
game-deleted = Esa partida se borró.
game-score-reset = El marcador vuelve a cero.
game-unscored = Esta partida no cuenta en el marcador.
game-looking-back = Esta partida terminó. Otra jugada aquí empieza una nueva, que no cuenta en el marcador.
game-computer-is-playing = La máquina juega con las { $player }.
game-in-another-tab = Esta partida se jugó por última vez en otra pestaña.
game-waits-for-start = Las máquinas esperan a que pulses Empezar.
game-waits-for-resume = Las máquinas esperan a que pulses Seguir.
game-paused = En pausa.

game-hints-for-one =
    { $player ->
        [you] Las pistas son solo para ti.
       *[other] Las pistas son solo para { $player }.
    }
game-classic-hints-explained = W gana, D empata y L pierde, en ese número de marcas.
game-hints-explained = Un porcentaje estima el resultado. W, D y L son victoria, empate y derrota demostrados.
game-ring-explained = El aro señala la mejor jugada.
game-star-explained = La estrella señala la mejor trampa.

game-rated = Puntúa, si no usas pistas ni deshaces jugadas.
game-move-unrates = Con otra jugada aquí, la partida deja de puntuar.
game-why-unrates = Elige una casilla para ver su explicación. Esta partida dejará de puntuar.
game-unrated-with-hints = Con las pistas activadas, esta partida no puntuará.
game-unrated-hints = No puntúa: se mostraron pistas.
game-unrated-undo = No puntúa: se deshizo una jugada.
game-unrated-rule = No puntúa: se cambió la regla.
game-unrated-start = No puntúa: no se jugó desde el principio.
game-first-rating = Tu primera puntuación es { $rating }.
game-rating-up = Puntuación: { $rating }, sube { $change }.
game-rating-down = Puntuación: { $rating }, baja { $change }.
game-rating-same = Puntuación: { $rating }, igual que antes.
game-next-level = El siguiente nivel es { $level }.

friend-nameless = Tu amigo
friend-nameless-side = Amigo
friend-invites = { $friend } te invita a jugar con las { $player }.
friend-rematch = { $friend } pide la revancha.
friend-you-play = Juegas con las { $player }.
friend-you-move-first = Haz la primera jugada y envíala.
friend-moves-first = { $friend } juega primero.
friend-offers-draw = { $friend } ofrece un empate.
friend-you-offer-draw = Ofreces un empate.
friend-you-win = ¡Ganaste!
friend-wins = { $friend } gana.
friend-resigned = { $winner } gana: { $loser } se rindió
friend-both-resigned = Empate: los dos se rindieron
friend-draw-agreed = Empate de común acuerdo
friend-last-game-ended = La última partida con tu amigo terminó.
friend-see-last-game = Ver cómo

friend-turn = Es el turno de tu amigo. Su jugada llegará como enlace.
friend-turn-unsent = Es el turno de tu amigo. Envíale el enlace.
friend-no-help = No hay pistas ni análisis hasta que termine esta partida, y una jugada enviada no se cambia.
friend-not-in-analyse = Tu partida por enlace no se abre en Analizar hasta que termine.
friend-on-trust = Sin pistas. Es cuestión de confianza.
friend-unsent = Aún sin enviar.
friend-awaited = Aún no hay respuesta. Si dudas, envíalo otra vez.

friend-resign-question = ¿Te rindes en esta partida? No se puede deshacer.
friend-resign-yes = Sí, me rindo
friend-draw-question = ¿Ofrecer un empate? La oferta vale hasta que tu amigo juegue.
friend-draw-yes = Sí, ofrecer empate
friend-was-it-you = Ese enlace juega por ti, así que no se cambió nada. ¿Fuiste tú, desde otro dispositivo?
friend-was-it-you-yes = Sí, fui yo

friend-send-move = Enviar jugada
friend-send-invitation = Enviar invitación
friend-send-offer = Enviar oferta
friend-send-result = Enviar resultado
friend-send-again = Reenviar
friend-link-copied = Enlace copiado. Pégalo en un mensaje a tu amigo.
friend-copy-it-here = Copia el enlace de aquí.

friend-link-again = Ya abriste ese enlace. Así está ahora la partida.
friend-link-older = Ese es un enlace anterior. Así está ahora la partida.
friend-link-own = Ese es tu propio enlace, para que lo abra tu amigo.
friend-link-differs = El historial de ese enlace no coincide con el tuyo en la jugada { $number }. No se cambió nada.
friend-link-after-the-end = Ese enlace sigue jugando con la partida ya terminada. No se cambió nada.
friend-link-cut-off = No se pudo abrir ese enlace: está cortado. Pídelo otra vez.
friend-link-altered = No se pudo abrir ese enlace: se alteró por el camino. Pídelo otra vez.
friend-link-unknown = No se pudo abrir ese enlace: este Ninefold no conoce ese tipo de partida. Recarga la página para actualizarlo.
friend-link-impossible = No se pudo abrir ese enlace: su partida no cumple las reglas.
friend-link-other-player = Ese enlace es de otra pareja de jugadores: dos personas aceptaron la invitación. No se cambió nada.

live-connecting = Conectando…
live-awaiting = Esperando a que entre tu amigo.
live-here = Tu amigo está aquí.
live-away = Tu amigo no está. Las jugadas lo esperarán.
live-out-of-reach = No hay conexión con el servidor. Envía las jugadas como enlaces.
live-watching = Estás mirando.
live-watching-out-of-reach = No hay conexión con el servidor.
live-invite = Envía la invitación o muestra su código QR. Después, las jugadas llegan solas.
live-seat-taken = Otra persona aceptó antes esa invitación, así que estás mirando.
live-only-watching = Estás mirando y no puedes jugar.
live-friends-turn = Es el turno de tu amigo.
live-you-ask-takeback = Pides deshacer tu jugada.
live-asks-takeback = { $friend } pide deshacer una jugada.

clock-win =
    { $player ->
        [you] Ganas por tiempo
       *[other] { $player } gana por tiempo
    }
clock-draw = Empate: los dos se rindieron o se quedaron sin tiempo
clock-no-undo = Con reloj no se puede deshacer.
clock-waits = Los relojes arrancan cuando los dos hayan jugado.
game-unrated-clock = No puntúa: se jugó con reloj.
