settings-title = Ajustes y ayuda
settings-language = Idioma
settings-model-made = Esta traducción la hizo un modelo de lenguaje. Para corregirla, edita los archivos de locales/{ $tag } en el código fuente de Ninefold, o avisa a quien administra este sitio.
language-missing = No se pudo descargar el idioma { $language }. Comprueba tu conexión y recarga la página.
settings-theme = Tema
settings-theme-system = Sistema
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-moving = Al jugar
settings-sounds = Sonidos
settings-confirm = Pulsar dos veces para confirmar la jugada
settings-shortcuts = Atajos de una tecla
settings-hints-for = Quién recibe pistas
settings-hints-for-both = Los dos
settings-hints-for-one = Solo { $player }
settings-next-game = Siguiente partida
settings-winner-starts = Empieza quien ganó
settings-swap-after-draw = Tras un empate, empieza el otro jugador

rules-heading =
    { $variant ->
        [classic] Reglas del modo Clásico
        [nested] Reglas del modo Anidado
        [ultimate] Reglas del modo Supremo
       *[ultimate-count] Reglas del modo Supremo, más cuadros
    }

legend-open = Sobre estas pistas
legend-heading = Qué significan las pistas
legend-win = Gana en 3 marcas, contando esta y las de los dos jugadores.
legend-loss = Pierde en 4 marcas contra un juego perfecto.
legend-classic-draw = Empata con juego perfecto, y quedan 6 marcas.
legend-draw = Empata con juego perfecto.
legend-bare-win = Gana con juego perfecto, no se sabe en cuántas marcas.
legend-bound = Gana en 9 marcas como máximo, quizá antes.
legend-estimate = El resultado esperado, con el empate como media victoria. Solo las insignias están demostradas.
legend-tints = Cuanto más verde es una casilla, menos cede frente a la mejor.
legend-trap = La estrella señala la jugada que deja al rival más formas de equivocarse.
legend-best = El aro señala la mejor jugada demostrada.

keys-heading = Teclas
keys-arrows = Flechas
keys-arrows-meaning = Moverse por el tablero
keys-enter = Enter, Espacio
keys-enter-meaning = Jugar en la casilla
keys-hints-meaning = Activar o quitar las pistas
keys-undo = U, Ctrl+Z
keys-undo-meaning = Deshacer
keys-redo = R, Ctrl+Y
keys-redo-meaning = Rehacer
keys-why-meaning = ¿Por qué? Explicar la pista de la casilla
keys-step-meaning = Retroceder o avanzar
keys-escape = Esc
keys-escape-meaning = Salir de una vista previa, una secuencia o una revisión
keys-notation = Una jugada se escribe con su fila y luego su columna: 23 es fila 2, columna 3.
