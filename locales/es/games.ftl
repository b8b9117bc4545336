games-title = Partidas
games-count =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
games-count-studies =
    { $studies ->
        [one] { $studies } estudio
       *[other] { $studies } estudios
    }
games-count-both = { games-count }, { games-count-studies }
games-none = Aquí se guardan todas las partidas que juegas y los estudios que creas.
games-none-fit = Nada coincide con estos filtros.
games-variant = Modo
games-all-variants = Todos los modos
games-result = Resultado
games-all-results = Todos
games-filter-unfinished = Sin terminar
games-filter-won = Ganaste
games-filter-lost = Perdiste
games-filter-drawn = Empates
games-filter-two-people = Dos personas
games-filter-by-link = Por enlace
games-filter-studies = Estudios
games-show-more = Ver más
games-delete = Borrar
games-deleted = Se borró
games-undo = Deshacer
games-delete-listed = Borrar las partidas de la lista
games-save-backup = Guardar copia de seguridad
games-restore-backup = Restaurar una copia
games-keeping = Cómo conservarlas
games-keeping-here = Las partidas, los estudios, los resultados y los ajustes se guardan solo en este navegador. Una copia de seguridad lo incluye todo.
games-keeping-safari = Safari puede borrar un sitio que no se usa durante una semana, salvo que esté en la pantalla de inicio. Allí empieza vacío, así que guarda antes una copia de seguridad aquí y restáurala allí.

games-of-two-people =
    { $result ->
        [won] Ganó X
        [lost] Ganó O
        [drawn] Empate
       *[unfinished] Sin terminar
    }
games-against =
    { $result ->
        [won] Ganaste contra { $opponent }
        [lost] Perdiste contra { $opponent }
        [drawn] Empataste con { $opponent }
       *[unfinished] Sin terminar: tú contra { $opponent }
    }
games-of-computers =
    { $result ->
        [won] { $x } ganó contra { $o }
        [lost] { $x } perdió contra { $o }
        [drawn] { $x } empató con { $o }
       *[unfinished] Sin terminar: { $x } contra { $o }
    }
games-with-friend =
    { $result ->
        [won] Le ganaste a { $friend }
        [lost] Perdiste contra { $friend }
        [drawn] Empataste con { $friend }
        [waiting] Turno de { $friend }
       *[unfinished] Tu turno contra { $friend }
    }
games-with-a-friend =
    { $result ->
        [won] Le ganaste a tu amigo
        [lost] Perdiste contra tu amigo
        [drawn] Empataste con tu amigo
        [waiting] Turno de tu amigo
       *[unfinished] Tu turno contra tu amigo
    }
games-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
games-remark =
    { $remark ->
        [by-link] por enlace
        [unsent] aún sin enviar
        [hints] con pistas
        [undo] con jugadas deshechas
        [rule-changed] cambio de regla
        [players-changed] cambio de jugadores
       *[unscored] fuera del marcador
    }
games-study = Estudio
study-untitled =
    { $variant ->
        [classic] Estudio de Clásico
        [nested] Estudio de Anidado
       *[ultimate] Estudio de Supremo
    }

delete-games =
    { $count ->
        [one] ¿Borrar { $count } partida?
       *[other] ¿Borrar { $count } partidas?
    }
delete-games-yes =
    { $count ->
        [one] Borrar { $count } partida
       *[other] Borrar { $count } partidas
    }
delete-games-done =
    { $count ->
        [one] Se borró { $count } partida.
       *[other] Se borraron { $count } partidas.
    }
delete-cancel = Cancelar
delete-rating = Tu puntuación en { $variant } pasaría de { $from } a { $to }.
delete-rating-lost = Tu puntuación de { $from } en { $variant } desaparecería.
delete-score-against =
    { $count ->
        [one] Tu marcador con las { $side } contra { $opponent } en { $variant } perdería { $count } resultado.
       *[other] Tu marcador con las { $side } contra { $opponent } en { $variant } perdería { $count } resultados.
    }
delete-score-computers =
    { $count ->
        [one] El marcador de { $x } contra { $o } en { $variant } perdería { $count } resultado.
       *[other] El marcador de { $x } contra { $o } en { $variant } perdería { $count } resultados.
    }
delete-score-by-link =
    { $count ->
        [one] Tu marcador por enlace en { $variant } perdería { $count } resultado.
       *[other] Tu marcador por enlace en { $variant } perdería { $count } resultados.
    }
delete-score-two-people =
    { $count ->
        [one] El marcador entre dos personas en { $variant } perdería { $count } resultado.
       *[other] El marcador entre dos personas en { $variant } perdería { $count } resultados.
    }
delete-other-scores =
    { $count ->
        [one] También cambiaría { $count } marcador más.
       *[other] También cambiarían { $count } marcadores más.
    }
discard-damage =
    { $count ->
        [one] ¿Descartar { $count } elemento dañado?
       *[other] ¿Descartar { $count } elementos dañados?
    }
discard-damage-consequence = Los marcadores, puntuaciones o rachas que dependían de lo descartado se quedan como se ven ahora, sin más avisos.
discard-damage-yes = Descartar
discard-damage-done =
    { $count ->
        [one] Se descartó { $count } elemento dañado.
       *[other] Se descartaron { $count } elementos dañados.
    }

games-damage-remedy = Eso se repara al restaurar una copia de seguridad anterior. Hasta entonces, sigue en el almacenamiento y en las copias que guardes.
games-discard-damage = Descartar lo dañado
games-damaged =
    { $kind ->
        [game]
            { $count ->
                [one] No se pudo leer { $count } partida guardada.
               *[other] No se pudieron leer { $count } partidas guardadas.
            }
        [study]
            { $count ->
                [one] No se pudo leer { $count } estudio.
               *[other] No se pudieron leer { $count } estudios.
            }
        [puzzle]
            { $count ->
                [one] No se pudo leer { $count } resultado de reto.
               *[other] No se pudieron leer { $count } resultados de retos.
            }
        [daily]
            { $count ->
                [one] No se pudo leer { $count } día de tu racha.
               *[other] No se pudieron leer { $count } días de tu racha.
            }
        [setting]
            { $count ->
                [one] No se pudo leer { $count } ajuste.
               *[other] No se pudieron leer { $count } ajustes.
            }
        [score]
            { $count ->
                [one] No se pudo leer { $count } marcador anterior.
               *[other] No se pudieron leer { $count } marcadores anteriores.
            }
        [review]
            { $count ->
                [one] No se pudo leer { $count } revisión.
               *[other] No se pudieron leer { $count } revisiones.
            }
       *[other]
            { $count ->
                [one] No se pudo leer { $count } elemento más.
               *[other] No se pudieron leer { $count } elementos más.
            }
    }
restore-added =
    { $kind ->
        [game]
            { $count ->
                [one] Se restauró { $count } partida.
               *[other] Se restauraron { $count } partidas.
            }
        [study]
            { $count ->
                [one] Se restauró { $count } estudio.
               *[other] Se restauraron { $count } estudios.
            }
        [puzzle]
            { $count ->
                [one] Se restauró { $count } resultado de reto.
               *[other] Se restauraron { $count } resultados de retos.
            }
        [daily]
            { $count ->
                [one] Se restauró { $count } día de tu racha.
               *[other] Se restauraron { $count } días de tu racha.
            }
        [setting]
            { $count ->
                [one] Se restauró { $count } ajuste.
               *[other] Se restauraron { $count } ajustes.
            }
        [score]
            { $count ->
                [one] Se restauró { $count } marcador anterior.
               *[other] Se restauraron { $count } marcadores anteriores.
            }
        [review]
            { $count ->
                [one] Se restauró { $count } revisión.
               *[other] Se restauraron { $count } revisiones.
            }
       *[other]
            { $count ->
                [one] Se restauró { $count } elemento más.
               *[other] Se restauraron { $count } elementos más.
            }
    }
restore-updated =
    { $kind ->
        [game]
            { $count ->
                [one] Se actualizó { $count } partida.
               *[other] Se actualizaron { $count } partidas.
            }
       *[study]
            { $count ->
                [one] Se actualizó { $count } estudio.
               *[other] Se actualizaron { $count } estudios.
            }
    }
restore-repaired =
    { $kind ->
        [game]
            { $count ->
                [one] Se reparó { $count } partida.
               *[other] Se repararon { $count } partidas.
            }
        [study]
            { $count ->
                [one] Se reparó { $count } estudio.
               *[other] Se repararon { $count } estudios.
            }
        [puzzle]
            { $count ->
                [one] Se reparó { $count } resultado de reto.
               *[other] Se repararon { $count } resultados de retos.
            }
        [daily]
            { $count ->
                [one] Se reparó { $count } día de tu racha.
               *[other] Se repararon { $count } días de tu racha.
            }
        [setting]
            { $count ->
                [one] Se reparó { $count } ajuste.
               *[other] Se repararon { $count } ajustes.
            }
        [score]
            { $count ->
                [one] Se reparó { $count } marcador anterior.
               *[other] Se repararon { $count } marcadores anteriores.
            }
        [review]
            { $count ->
                [one] Se reparó { $count } revisión.
               *[other] Se repararon { $count } revisiones.
            }
       *[other]
            { $count ->
                [one] Se reparó { $count } elemento más.
               *[other] Se repararon { $count } elementos más.
            }
    }
restore-no-room =
    { $kind ->
        [game]
            { $count ->
                [one] No hubo espacio para la partida más antigua.
               *[other] No hubo espacio para las { $count } partidas más antiguas.
            }
        [study]
            { $count ->
                [one] No hubo espacio para { $count } estudio.
               *[other] No hubo espacio para { $count } estudios.
            }
        [puzzle]
            { $count ->
                [one] No hubo espacio para { $count } resultado de reto.
               *[other] No hubo espacio para { $count } resultados de retos.
            }
        [daily]
            { $count ->
                [one] No hubo espacio para { $count } día de tu racha.
               *[other] No hubo espacio para { $count } días de tu racha.
            }
        [setting]
            { $count ->
                [one] No hubo espacio para { $count } ajuste.
               *[other] No hubo espacio para { $count } ajustes.
            }
        [score]
            { $count ->
                [one] No hubo espacio para { $count } marcador anterior.
               *[other] No hubo espacio para { $count } marcadores anteriores.
            }
        [review]
            { $count ->
                [one] No hubo espacio para { $count } revisión.
               *[other] No hubo espacio para { $count } revisiones.
            }
       *[other]
            { $count ->
                [one] No hubo espacio para { $count } elemento más.
               *[other] No hubo espacio para { $count } elementos más.
            }
    }
restore-make-room = El almacenamiento del navegador está lleno o bloqueado. Conserva el archivo: aún tiene lo que quedó fuera.
restore-unreadable =
    { $count ->
        [one] Se omitió { $count } elemento dañado en el archivo.
       *[other] Se omitieron { $count } elementos dañados en el archivo.
    }
restore-outdated =
    { $count ->
        [one] Se omitió { $count } elemento que cambió aquí. Se queda como está.
       *[other] Se omitieron { $count } elementos que cambiaron aquí. Se quedan como están.
    }
restore-here =
    { $count ->
        [one] { $count } elemento ya estaba aquí.
       *[other] { $count } elementos ya estaban aquí.
    }
restore-all-here = Todo lo de ese archivo ya está aquí.
restore-empty = Esa copia de seguridad está vacía.
restore-nothing = No se restauró nada.
restore-running = Restaurando…
restore-ended = La restauración terminó. En Partidas verás qué se recuperó.
restore-interrupted = La restauración se interrumpió. Elige el archivo otra vez para terminarla.
restore-not-a-backup = Eso no es una copia de seguridad de Ninefold.
restore-cut-off = Esa copia de seguridad está cortada. No se cambió nada.
restore-garbled = Esa copia de seguridad es ilegible. No se cambió nada.
restore-newer = Ese archivo es de un Ninefold más reciente. Recarga la página para actualizarla.
restore-file-unreadable = No se pudo leer ese archivo.

warning-unsaved =
    { $subject ->
        [score] Este marcador cuenta un resultado sin guardar.
        [rating] Puede que esta puntuación cuente una partida sin guardar.
        [puzzle-rating] Esta puntuación cuenta un reto sin guardar.
        [streak] Esta racha cuenta un día sin guardar.
        [progress] Parte de este progreso no está guardado.
        [settings] Hay un ajuste sin guardar, que solo vale en esta pestaña.
        [game] Esta partida no está guardada y solo existe en esta pestaña.
       *[study] Los últimos cambios de este estudio no están guardados y solo existen en esta pestaña.
    }
warning-damaged =
    { $subject ->
        [score] A este marcador pueden faltarle resultados: algunos de los guardados están dañados.
        [rating] A esta puntuación pueden faltarle partidas: algunas de las guardadas están dañadas.
        [puzzle-rating] A esta puntuación le faltan retos cuyos resultados guardados están dañados.
        [streak] A esta racha pueden faltarle días: algunos de los guardados están dañados.
        [progress] Parte del progreso guardado está dañado y no aparece aquí.
        [settings] Un ajuste guardado está dañado y, por ahora, tiene su valor inicial.
        [game] Un estado guardado de esta partida está dañado, así que pueden faltar sus últimas jugadas.
       *[study] Un estado guardado de este estudio está dañado, así que pueden faltar sus últimos cambios.
    }

notice-not-saved = Las partidas no se están guardando: el almacenamiento del navegador está lleno o bloqueado.
notice-damaged = Parte de lo guardado está dañado. Una copia de seguridad puede repararlo.
notice-see-damage = Ver lo dañado
notice-damaged-save = No se pudo leer una parte de los datos antiguos. Se dejó como estaba, y el resto está aquí.
notice-moved = Ninefold se mudó a otra dirección. Tus partidas se quedan aquí, así que guarda una copia de seguridad y restáurala allí.
notice-leave = Ir a la nueva dirección
notice-bad-link = No se pudo abrir ese enlace: { $cause }.
notice-engine-keeps-failing = El motor no funciona, así que no hay pistas ni máquina. Aún pueden jugar dos personas.
notice-try-again = Reintentar
notice-no-simd = Este navegador no tiene WebAssembly SIMD, necesario para las pistas y la máquina. Aún pueden jugar dos personas.
