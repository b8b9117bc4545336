product-name = Ninefold
page-title = Ninefold: tres en raya con pistas demostradas

tabs-label = Secciones
tab-play = Jugar
tab-learn = Aprender
tab-puzzles = Retos
tab-analyse = Analizar
tab-games = Partidas

sheet-close = Cerrar
notice-dismiss = Ocultar

board-label = Tablero
layout-notes = Notas
hints-switch = Pistas
engine-restart = Reiniciar el motor
engine-running = Analizando
engine-all-exact = Pistas exactas
engine-from-book = Del libro
engine-think-longer = Pensar más

step-first = Primera jugada
step-back = Retroceder
step-forward = Avanzar
step-last = Última jugada
why-done = Listo
why-counter = { $step } de { $steps }

move-button =
    { $mistake ->
        [error] Jugada { $number }, { $player } { $written }, error demostrado
        [weak] Jugada { $number }, { $player } { $written }, parece débil
       *[none] Jugada { $number }, { $player } { $written }
    }

notice-empty-home-screen = Las partidas jugadas en Safari no pasan solas. Para traerlas, guarda allí una copia de seguridad y restáurala aquí.
notice-go-to-games = Ir a Partidas
