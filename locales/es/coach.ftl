the-move =
    { $which ->
       *[this] Esta jugada
        [that] Eso
        [best] La mejor jugada
        [better] Una jugada mejor
    }

does-win = { the-move } gana la partida.
does-double-threat = { the-move } amenaza con ganar en dos lugares a la vez.
does-trap =
    { $opponent ->
        [you] { the-move } solo te deja jugadas que pierden enseguida.
       *[other] { the-move } solo le deja a { $opponent } jugadas que pierden enseguida.
    }
does-sending-trap =
    { $opponent ->
        [you]
            { $player ->
                [you] { the-move } te obliga a enviarte a un cuadro donde ganas.
               *[other] { the-move } te obliga a enviar a { $player } a un cuadro donde gana.
            }
       *[other]
            { $player ->
                [you] { the-move } obliga a { $opponent } a enviarte a un cuadro donde ganas.
               *[other] { the-move } obliga a { $opponent } a enviar a { $player } a un cuadro donde gana.
            }
    }
does-stop-row =
    { $opponent ->
        [you] { the-move } te impide hacer tres en raya.
       *[other] { the-move } impide a { $opponent } hacer tres en raya.
    }
does-stop-win =
    { $opponent ->
        [you] { the-move } te impide ganar la partida en el { grid-name }.
       *[other] { the-move } impide a { $opponent } ganar la partida en el { grid-name }.
    }
does-build = { the-move } gana el { grid-name }, y ya son dos en la { line-name }.
does-cut =
    { $opponent ->
        [you] { the-move } gana el { grid-name } y te bloquea en la { line-name }.
       *[other] { the-move } gana el { grid-name } y bloquea a { $opponent } en la { line-name }.
    }
does-spoil =
    { $opponent ->
        [you] { the-move } deja la { line-name } fuera de tu alcance.
       *[other] { the-move } deja la { line-name } fuera del alcance de { $opponent }.
    }
does-sacrifice = { the-move } sacrifica el { grid-name }.
sacrifice-return =
    { $player ->
        [you] A cambio, el { grid-name } es para ti.
       *[other] A cambio, el { grid-name } es para { $player }.
    }
does-squeeze =
    { $price ->
        [grid]
            { $opponent ->
                [you] { the-move } te obliga a regalar un cuadro.
               *[other] { the-move } obliga a { $opponent } a regalar un cuadro.
            }
        [free-move]
            { $opponent ->
                [you] { the-move } te obliga a regalar una jugada libre.
               *[other] { the-move } obliga a { $opponent } a regalar una jugada libre.
            }
       *[either]
            { $opponent ->
                [you] { the-move } te obliga a regalar un cuadro o una jugada libre.
               *[other] { the-move } obliga a { $opponent } a regalar un cuadro o una jugada libre.
            }
    }
does-take = { the-move } gana el { grid-name }.
does-two-in-a-row = { the-move } hace dos en raya.
does-threaten-win = { the-move } amenaza con ganar la partida en el { grid-name }.
does-fork = { the-move } amenaza el { grid-name } en dos lugares a la vez.
does-block =
    { $opponent ->
        [you] { the-move } te impide ganar el { grid-name }.
       *[other] { the-move } impide a { $opponent } ganar el { grid-name }.
    }
does-threaten = { the-move } amenaza con ganar el { grid-name }.
sends-safely =
    { $opponent ->
        [you] Esta jugada te envía al { grid-name }, que no se puede ganar con una sola marca.
       *[other] Esta jugada envía a { $opponent } al { grid-name }, que no se puede ganar con una sola marca.
    }
sends-quietly =
    { $opponent ->
        [you] Esta jugada te envía al { grid-name }, donde una sola marca no crea ni una amenaza.
       *[other] Esta jugada envía a { $opponent } al { grid-name }, donde una sola marca no crea ni una amenaza.
    }
keeps-grid =
    { $opponent ->
        [you] Con juego perfecto, esta jugada te deja sin el { grid-name } y, por tanto, sin la { line-name }.
       *[other] Con juego perfecto, esta jugada deja a { $opponent } sin el { grid-name } y, por tanto, sin la { line-name }.
    }

gives-free-move =
    { $opponent ->
        [you] Esta jugada te da una jugada libre.
       *[other] Esta jugada le da a { $opponent } una jugada libre.
    }
lets-win =
    { $opponent ->
        [you] { the-move } te permite ganar la partida en la { cell-name }.
       *[other] { the-move } permite a { $opponent } ganar la partida en la { cell-name }.
    }
lets-double-threat =
    { $opponent ->
        [you] { the-move } te permite jugar en la { cell-name } y amenazar con ganar en dos lugares a la vez.
       *[other] { the-move } permite a { $opponent } jugar en la { cell-name } y amenazar con ganar en dos lugares a la vez.
    }
lets-trap =
    { $opponent ->
        [you] { the-move } te permite jugar en la { cell-name }, y después cualquier jugada pierde enseguida.
       *[other] { the-move } permite a { $opponent } jugar en la { cell-name }, y después cualquier jugada pierde enseguida.
    }
lets-stop-row =
    { $opponent ->
        [you] { the-move } te permite bloquear en la { cell-name }.
       *[other] { the-move } permite a { $opponent } bloquear en la { cell-name }.
    }
lets-stop-win =
    { $opponent ->
        [you] { the-move } te permite bloquear la marca ganadora en el { grid-name }.
       *[other] { the-move } permite a { $opponent } bloquear la marca ganadora en el { grid-name }.
    }
lets-build =
    { $opponent ->
        [you] { the-move } te permite ganar el { grid-name } y tener dos en la { line-name }.
       *[other] { the-move } permite a { $opponent } ganar el { grid-name } y tener dos en la { line-name }.
    }
lets-cut =
    { $opponent ->
        [you]
            { $player ->
                [you] { the-move } te permite ganar el { grid-name } y bloquearte en la { line-name }.
               *[other] { the-move } te permite ganar el { grid-name } y bloquear a { $player } en la { line-name }.
            }
       *[other]
            { $player ->
                [you] { the-move } permite a { $opponent } ganar el { grid-name } y bloquearte en la { line-name }.
               *[other] { the-move } permite a { $opponent } ganar el { grid-name } y bloquear a { $player } en la { line-name }.
            }
    }
lets-spoil =
    { $opponent ->
        [you]
            { $player ->
                [you] { the-move } te permite dejar la { line-name } fuera de tu alcance.
               *[other] { the-move } te permite dejar la { line-name } fuera del alcance de { $player }.
            }
       *[other]
            { $player ->
                [you] { the-move } permite a { $opponent } dejar la { line-name } fuera de tu alcance.
               *[other] { the-move } permite a { $opponent } dejar la { line-name } fuera del alcance de { $player }.
            }
    }
lets-sacrifice =
    { $opponent ->
        [you] { the-move } te permite sacrificar el { grid-name } por otro mejor.
       *[other] { the-move } permite a { $opponent } sacrificar el { grid-name } por otro mejor.
    }
lets-squeeze =
    { $price ->
        [grid]
            { $opponent ->
                [you] { the-move } te permite jugar en la { cell-name }, y después cualquier jugada regala un cuadro.
               *[other] { the-move } permite a { $opponent } jugar en la { cell-name }, y después cualquier jugada regala un cuadro.
            }
        [free-move]
            { $opponent ->
                [you] { the-move } te permite jugar en la { cell-name }, y después cualquier jugada regala una jugada libre.
               *[other] { the-move } permite a { $opponent } jugar en la { cell-name }, y después cualquier jugada regala una jugada libre.
            }
       *[either]
            { $opponent ->
                [you] { the-move } te permite jugar en la { cell-name }, y después cualquier jugada regala un cuadro o una jugada libre.
               *[other] { the-move } permite a { $opponent } jugar en la { cell-name }, y después cualquier jugada regala un cuadro o una jugada libre.
            }
    }
lets-take =
    { $opponent ->
        [you] { the-move } te permite ganar el { grid-name }.
       *[other] { the-move } permite a { $opponent } ganar el { grid-name }.
    }
lets-two-in-a-row =
    { $opponent ->
        [you] { the-move } te permite hacer dos en raya en la { cell-name }.
       *[other] { the-move } permite a { $opponent } hacer dos en raya en la { cell-name }.
    }
lets-threaten-win =
    { $opponent ->
        [you] { the-move } te permite amenazar con ganar la partida en el { grid-name }.
       *[other] { the-move } permite a { $opponent } amenazar con ganar la partida en el { grid-name }.
    }
lets-fork =
    { $opponent ->
        [you] { the-move } te permite amenazar el { grid-name } en dos lugares a la vez.
       *[other] { the-move } permite a { $opponent } amenazar el { grid-name } en dos lugares a la vez.
    }
lets-block =
    { $opponent ->
        [you] { the-move } te permite bloquear la amenaza en el { grid-name }.
       *[other] { the-move } permite a { $opponent } bloquear la amenaza en el { grid-name }.
    }
lets-threaten =
    { $opponent ->
        [you] { the-move } te permite amenazar con ganar el { grid-name }.
       *[other] { the-move } permite a { $opponent } amenazar con ganar el { grid-name }.
    }

count-safe-replies =
    { $opponent ->
        [you]
            { $count ->
                [one] Esta jugada te deja una respuesta que no regala ni un cuadro ni una jugada libre.
               *[other] Esta jugada te deja { $count } respuestas que no regalan ni un cuadro ni una jugada libre.
            }
       *[other]
            { $count ->
                [one] Esta jugada le deja a { $opponent } una respuesta que no regala ni un cuadro ni una jugada libre.
               *[other] Esta jugada le deja a { $opponent } { $count } respuestas que no regalan ni un cuadro ni una jugada libre.
            }
    }
count-target-lines =
    { $count ->
        [0]
            { $opponent ->
                [you] Esta jugada te envía al { grid-name }, que no está en ninguna línea de cuadros aún posible para ti.
               *[other] Esta jugada envía a { $opponent } al { grid-name }, que no está en ninguna línea de cuadros aún posible para { $opponent }.
            }
        [one]
            { $opponent ->
                [you] Esta jugada te envía al { grid-name }, que está en una línea de cuadros aún posible para ti.
               *[other] Esta jugada envía a { $opponent } al { grid-name }, que está en una línea de cuadros aún posible para { $opponent }.
            }
       *[other]
            { $opponent ->
                [you] Esta jugada te envía al { grid-name }, que está en { $count } líneas de cuadros aún posibles para ti.
               *[other] Esta jugada envía a { $opponent } al { grid-name }, que está en { $count } líneas de cuadros aún posibles para { $opponent }.
            }
    }
count-grid-lines =
    { $count ->
        [0]
            { $player ->
                [you] Esta jugada es en el { grid-name }, que no está en ninguna línea de cuadros aún posible para ti.
               *[other] Esta jugada es en el { grid-name }, que no está en ninguna línea de cuadros aún posible para { $player }.
            }
        [one]
            { $player ->
                [you] Esta jugada es en el { grid-name }, que está en una línea de cuadros aún posible para ti.
               *[other] Esta jugada es en el { grid-name }, que está en una línea de cuadros aún posible para { $player }.
            }
       *[other]
            { $player ->
                [you] Esta jugada es en el { grid-name }, que está en { $count } líneas de cuadros aún posibles para ti.
               *[other] Esta jugada es en el { grid-name }, que está en { $count } líneas de cuadros aún posibles para { $player }.
            }
    }
count-cell-lines =
    { $count ->
        [0]
            { $player ->
                [you] Dentro de su cuadro, esta marca no está en ninguna línea aún posible para ti.
               *[other] Dentro de su cuadro, esta marca no está en ninguna línea aún posible para { $player }.
            }
        [one]
            { $player ->
                [you] Dentro de su cuadro, esta marca está en una línea aún posible para ti.
               *[other] Dentro de su cuadro, esta marca está en una línea aún posible para { $player }.
            }
       *[other]
            { $player ->
                [you] Dentro de su cuadro, esta marca está en { $count } líneas aún posibles para ti.
               *[other] Dentro de su cuadro, esta marca está en { $count } líneas aún posibles para { $player }.
            }
    }
count-of-rival =
    { $which ->
       *[best]
            { $count ->
                [one] Con la mejor jugada es { $count }.
               *[other] Con la mejor jugada son { $count }.
            }
        [better]
            { $count ->
                [one] Con una jugada mejor es { $count }.
               *[other] Con una jugada mejor son { $count }.
            }
        [weaker]
            { $count ->
                [one] Con una jugada más débil es { $count }.
               *[other] Con una jugada más débil son { $count }.
            }
    }

leads-to-double-threat =
    { $player ->
        [you] { the-move } lleva a una victoria forzada para ti, con la amenaza de ganar en dos lugares a la vez.
       *[other] { the-move } lleva a una victoria forzada para { $player }, con la amenaza de ganar en dos lugares a la vez.
    }
leads-to-trap =
    { $player ->
        [you] { the-move } lleva a una victoria forzada para ti, con una trampa en la que cualquier respuesta pierde enseguida.
       *[other] { the-move } lleva a una victoria forzada para { $player }, con una trampa en la que cualquier respuesta pierde enseguida.
    }
leads-to-sacrifice =
    { $player ->
        [you] { the-move } lleva a una victoria forzada para ti, sacrificando el { grid-name }.
       *[other] { the-move } lleva a una victoria forzada para { $player }, sacrificando el { grid-name }.
    }
leads-to-line =
    { $player ->
        [you] { the-move } lleva a una victoria forzada para ti, con el { grid-name } y luego la { line-name }.
       *[other] { the-move } lleva a una victoria forzada para { $player }, con el { grid-name } y luego la { line-name }.
    }
leads-to-count-by-grid =
    { $player ->
        [you] { the-move } lleva a una victoria forzada para ti, con el { grid-name } y luego el recuento de cuadros, { $won } a { $lost }.
       *[other] { the-move } lleva a una victoria forzada para { $player }, con el { grid-name } y luego el recuento de cuadros, { $won } a { $lost }.
    }
leads-to-count =
    { $player ->
        [you] { the-move } lleva a una victoria forzada para ti en el recuento de cuadros, { $won } a { $lost }.
       *[other] { the-move } lleva a una victoria forzada para { $player } en el recuento de cuadros, { $won } a { $lost }.
    }
leads-to-no-safe-move =
    { $player ->
        [you]
            { $opponent ->
                [you] { the-move } lleva a una victoria forzada para ti: tú te quedas antes sin jugadas seguras.
               *[other] { the-move } lleva a una victoria forzada para ti: { $opponent } se queda antes sin jugadas seguras.
            }
       *[other]
            { $opponent ->
                [you] { the-move } lleva a una victoria forzada para { $player }: tú te quedas antes sin jugadas seguras.
               *[other] { the-move } lleva a una victoria forzada para { $player }: { $opponent } se queda antes sin jugadas seguras.
            }
    }
leads-to-last-move =
    { $player ->
        [you] { the-move } lleva a una victoria forzada para ti por hacer la última jugada, ya que nadie logra una línea de cuadros.
       *[other] { the-move } lleva a una victoria forzada para { $player } por hacer la última jugada, ya que nadie logra una línea de cuadros.
    }

leads-to-win =
    { $player ->
        [you] Esta jugada lleva a una victoria forzada para ti.
       *[other] Esta jugada lleva a una victoria forzada para { $player }.
    }
leads-to-draw = Con juego perfecto, esta jugada lleva al empate.
lies-deeper = La razón está más allá de las próximas marcas.

refuted-by-count = Eso termina la partida, y { $opponent } tiene más cuadros.
refuted-by-draw = Eso termina la partida en empate.
refuted-as-slow = { $opponent } responde en la { cell-name }, y necesitas { $marks } marcas para ganar, no { $most }.
refuted-as-loss = { $opponent } responde en la { cell-name } y termina ganando.
refuted-as-draw = { $opponent } responde en la { cell-name } y salva el empate.

why-only-move = Es la única jugada.
why-all-alike = Aquí todas las jugadas son casi iguales.
why-all-win = Aquí todas las jugadas ganan.
why-all-draw = Aquí todas las jugadas empatan.
why-all-lose = Aquí todas las jugadas pierden.
why-best = Esta es la mejor jugada.
why-among-best = Esta es una de las mejores jugadas.
why-near-equal = Esta es más o menos tan buena como la mejor jugada.
why-about-as-good = Más o menos igual de buena.
why-slower-win = Esta gana, pero otra jugada gana antes.
why-sooner-loss = Esta pierde, y otra jugada resiste más.
why-trails =
    { $points ->
        [one] Esta cede cerca de un punto frente a la mejor jugada.
       *[other] Esta cede unos { $points } puntos frente a la mejor jugada.
    }
why-best-avoids = La mejor jugada no lo permite.
why-best-does-not = La mejor jugada no lo hace.
why-this-does-not = Esta no lo hace.
why-best-wins = La mejor jugada gana.
why-best-draws = La mejor jugada salva el empate.
why-cannot-lose =
    { $player ->
        [you] Después de ella, con juego perfecto, no puedes perder.
       *[other] Después de ella, con juego perfecto, { $player } no puede perder.
    }
why-cannot-win =
    { $player ->
        [you] Después de ella, no puedes ganar contra un juego perfecto.
       *[other] Después de ella, { $player } no puede ganar contra un juego perfecto.
    }
why-traps =
    { $count ->
        [0]
            { $opponent ->
                [you] No te deja ninguna forma de equivocarte.
               *[other] No le deja a { $opponent } ninguna forma de equivocarse.
            }
        [one]
            { $opponent ->
                [you] Te deja una forma de equivocarte, de un total de { $replies }.
               *[other] Le deja a { $opponent } una forma de equivocarse, de un total de { $replies }.
            }
       *[other]
            { $opponent ->
                [you] Te deja { $count } formas de equivocarte, de un total de { $replies }.
               *[other] Le deja a { $opponent } { $count } formas de equivocarse, de un total de { $replies }.
            }
    }
why-most-traps = Ninguna jugada igual de buena deja más.
why-fewer-traps = Otra jugada igual de buena deja { $count }.

conclusion-lost-at =
    { $player ->
        [you] Perdiste la partida en la jugada { $number }.
       *[other] { $player } perdió la partida en la jugada { $number }.
    }
conclusion-win-slipped =
    { $player ->
        [you] Dejaste escapar la victoria en la jugada { $number }.
       *[other] { $player } dejó escapar la victoria en la jugada { $number }.
    }
conclusion-worst-error =
    { $player ->
        [you] Tu peor jugada fue la { $number }.
       *[other] La peor jugada de { $player } fue la { $number }.
    }
conclusion-worst-weak =
    { $player ->
        [you] Tu peor jugada parece ser la { $number }.
       *[other] La peor jugada de { $player } parece ser la { $number }.
    }
conclusion-never-a-chance =
    { $player ->
        [you] No tuviste ninguna oportunidad: la partida estaba perdida desde el principio.
       *[other] { $player } no tuvo ninguna oportunidad: la partida estaba perdida desde el principio.
    }
conclusion-started-lost =
    { $player ->
        [you] Empezaste en una posición perdida y no dejaste pasar ninguna oportunidad clara.
       *[other] { $player } empezó en una posición perdida y no dejó pasar ninguna oportunidad clara.
    }
conclusion-slow-loss =
    { $player ->
        [you] Perdiste terreno poco a poco.
       *[other] { $player } perdió terreno poco a poco.
    }
conclusion-one-drop = El mayor desliz fue en la jugada { $first }.
conclusion-two-drops = Los mayores deslices fueron en las jugadas { $first } y { $second }.
conclusion-three-drops = Los mayores deslices fueron en las jugadas { $first }, { $second } y { $third }.
conclusion-steepest-fall = Ninguna jugada destaca, pero las posibilidades cayeron más rápido tras la jugada { $number }.
conclusion-no-mistake = Ningún jugador tuvo un fallo claro.

theme-title =
    { $theme ->
        [winning-move] Jugada ganadora
        [block] Bloqueo
        [double-threat] Doble amenaza
        [trap] Trampa
        [free-move] Jugada libre
        [gives-grid] Regalar un cuadro
        [line-of-grids] Línea de cuadros
        [sacrifice] Sacrificio
        [squeeze] Aprieto
        [threat] Amenaza
        [safe-moves] Jugadas seguras
        [grid-count] Contar cuadros
       *[line] Anticiparse
    }

two-sentences = { $first } { $second }
