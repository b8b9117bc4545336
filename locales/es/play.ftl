play-game = Modo
play-moves = Jugadas
play-lesson-offer =
    { $variant ->
        [classic] ¿No conoces Clásico? Aprende en un minuto
        [nested] ¿No conoces Anidado? Aprende en un minuto
        [ultimate] ¿No conoces Supremo? Aprende en un minuto
       *[ultimate-count] ¿No conoces Más cuadros? Aprende en un minuto
    }
play-lesson-decline = Sin lección

play-computer-or-friend = Máquina o amigo
play-computer = Máquina
play-by-link = Por enlace
play-live = En vivo
play-rated = Puntuación: { $rating }
play-score =
    { $draws ->
        [one] Marcador: X { $x }, O { $o }, { $draws } empate
       *[other] Marcador: X { $x }, O { $o }, { $draws } empates
    }
play-draws =
    { $draws ->
        [one] { $draws } empate
       *[other] { $draws } empates
    }

play-undo = Deshacer
play-redo = Rehacer
play-why = ¿Por qué?
play-new-game = Nueva
play-start = Empezar
play-pause = Pausa
play-resume = Seguir
play-review = Revisar
play-again = Otra vez
play-next-level = Subir nivel
play-no = No
play-resign = Rendirse
play-offer-draw = ¿Empate?
play-accept-draw = Aceptar empate
play-rematch = Revancha
play-take-back = Deshacer
play-allow-take-back = Dejar deshacer
play-show-code = Código QR
play-stop-watching = Dejar de mirar

clock-choice = Reloj
clock-none = Sin reloj
clock-control = { $minutes } min + { $increment } s
clock-of = Tiempo de { $player }
clock-unrated = Una partida con reloj no puntúa.

opponent-title = Elige un rival
opponent-starts-anew = Un cambio aquí empieza una partida nueva. Esta se guarda en Partidas.
opponent-computer = La máquina
opponent-even-match = { $level } es el nivel más cercano al tuyo.
opponent-your-side = Juegas con
opponent-others = Otras partidas
opponent-two-people = Dos personas
opponent-watch = Mirar a dos máquinas
opponent-level-of = Nivel de { $player }
opponent-count-grids = Sin línea, gana quien tenga más cuadros
opponent-reset-score = Reiniciar el marcador

invitation-title = Un amigo, por enlace
invitation-trust = Cada jugada es un enlace, que se envía por cualquier chat o correo. No hay pistas ni análisis hasta que termine la partida. Es cuestión de confianza: nada impide a ninguno de los dos buscar ayuda en otra parte.
invitation-live-trust = Envía una sola invitación y las jugadas llegarán solas. No hay pistas ni análisis hasta que termine la partida. Es cuestión de confianza: nada impide a ninguno de los dos buscar ayuda en otra parte.
invitation-code = La invitación como código QR
invitation-variant = Modo
invitation-you-play = Juegas con las { $player }
invitation-who-starts = Quién empieza
invitation-you-start = Empiezas tú
invitation-friend-starts = Tu amigo
invitation-your-name = Tu nombre
invitation-their-name = Nombre de tu amigo
invitation-optional = Opcional
invitation-start = Empezar la partida
invitation-paste = O pega el enlace de un amigo
invitation-open-link = Abrir enlace
invitation-not-a-link = Eso no es el enlace de un amigo.

link-sheet-title = Esta partida por enlace
link-sheet-link = El enlace para enviar
link-sheet-swap-sides = Ese enlace lo envié yo: juego con las { $player }
link-sheet-save-names = Guardar nombres
link-sheet-someone-else = Jugar con otra persona
