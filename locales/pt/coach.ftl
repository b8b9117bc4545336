the-move =
    { $which ->
       *[this] Esta jogada
        [that] Isso
        [best] A melhor jogada
        [better] Uma jogada melhor
    }

does-win = { the-move } vence a partida.
does-double-threat = { the-move } ameaça vencer em dois lugares ao mesmo tempo.
does-trap =
    { the-move } deixa { $opponent ->
        [you] você
       *[other] { $opponent }
    } só com jogadas que perdem na hora.
does-sending-trap =
    { the-move } obriga { $opponent ->
        [you] você
       *[other] { $opponent }
    } a mandar { $player ->
        [you] você
       *[other] { $player }
    } para um quadro que dá a vitória.
does-stop-row =
    { the-move } impede { $opponent ->
        [you] você
       *[other] { $opponent }
    } de fazer três em linha.
does-stop-win =
    { the-move } impede { $opponent ->
        [you] você
       *[other] { $opponent }
    } de vencer a partida no { grid-name }.
does-build = { the-move } ganha o { grid-name }, somando dois na { line-name }.
does-cut =
    { the-move } ganha o { grid-name }, bloqueando { $opponent ->
        [you] você
       *[other] { $opponent }
    } na { line-name }.
does-spoil =
    { the-move } torna a { line-name } impossível para { $opponent ->
        [you] você
       *[other] { $opponent }
    }.
does-sacrifice = { the-move } entrega o { grid-name }.
sacrifice-return =
    Em troca, o { grid-name } fica com { $player ->
        [you] você
       *[other] { $player }
    }.
does-squeeze =
    { $price ->
        [grid] { the-move } obriga { $opponent ->
            [you] você
           *[other] { $opponent }
        } a entregar um quadro.
        [free-move] { the-move } obriga { $opponent ->
            [you] você
           *[other] { $opponent }
        } a entregar uma jogada livre.
       *[either] { the-move } obriga { $opponent ->
            [you] você
           *[other] { $opponent }
        } a entregar um quadro ou uma jogada livre.
    }
does-take = { the-move } ganha o { grid-name }.
does-two-in-a-row = { the-move } faz duas em linha.
does-threaten-win = { the-move } ameaça vencer a partida no { grid-name }.
does-fork = { the-move } ameaça o { grid-name } em dois lugares ao mesmo tempo.
does-block =
    { the-move } impede { $opponent ->
        [you] você
       *[other] { $opponent }
    } de ganhar o { grid-name }.
does-threaten = { the-move } ameaça ganhar o { grid-name }.
sends-safely =
    Esta jogada manda { $opponent ->
        [you] você
       *[other] { $opponent }
    } para o { grid-name }, que não dá para ganhar com uma marca só.
sends-quietly =
    Esta jogada manda { $opponent ->
        [you] você
       *[other] { $opponent }
    } para o { grid-name }, onde uma marca só não cria nem uma ameaça.
keeps-grid =
    Com jogo perfeito, esta jogada deixa { $opponent ->
        [you] você
       *[other] { $opponent }
    } sem o { grid-name } e, assim, sem a { line-name }.

gives-free-move =
    Esta jogada dá uma jogada livre para { $opponent ->
        [you] você
       *[other] { $opponent }
    }.
lets-win =
    { the-move } deixa { $opponent ->
        [you] você
       *[other] { $opponent }
    } vencer a partida na { cell-name }.
lets-double-threat =
    { the-move } deixa { $opponent ->
        [you] você
       *[other] { $opponent }
    } jogar na { cell-name } e ameaçar vencer em dois lugares ao mesmo tempo.
lets-trap =
    { the-move } deixa { $opponent ->
        [you] você
       *[other] { $opponent }
    } jogar na { cell-name }, e depois toda jogada perde na hora.
lets-stop-row =
    { the-move } deixa { $opponent ->
        [you] você
       *[other] { $opponent }
    } bloquear na { cell-name }.
lets-stop-win =
    { the-move } deixa { $opponent ->
        [you] você
       *[other] { $opponent }
    } bloquear a marca da vitória no { grid-name }.
lets-build =
    { the-move } deixa { $opponent ->
        [you] você
       *[other] { $opponent }
    } ganhar o { grid-name }, somando dois na { line-name }.
lets-cut =
    { the-move } deixa { $opponent ->
        [you] você
       *[other] { $opponent }
    } ganhar o { grid-name }, bloqueando { $player ->
        [you] você
       *[other] { $player }
    } na { line-name }.
lets-spoil =
    { the-move } deixa { $opponent ->
        [you] você
       *[other] { $opponent }
    } tornar a { line-name } impossível para { $player ->
        [you] você
       *[other] { $player }
    }.
lets-sacrifice =
    { the-move } deixa { $opponent ->
        [you] você
       *[other] { $opponent }
    } trocar o { grid-name } por um melhor.
lets-squeeze =
    { $price ->
        [grid] { the-move } deixa { $opponent ->
            [you] você
           *[other] { $opponent }
        } jogar na { cell-name }, e depois toda jogada entrega um quadro.
        [free-move] { the-move } deixa { $opponent ->
            [you] você
           *[other] { $opponent }
        } jogar na { cell-name }, e depois toda jogada entrega uma jogada livre.
       *[either] { the-move } deixa { $opponent ->
            [you] você
           *[other] { $opponent }
        } jogar na { cell-name }, e depois toda jogada entrega um quadro ou uma jogada livre.
    }
lets-take =
    { the-move } deixa { $opponent ->
        [you] você
       *[other] { $opponent }
    } ganhar o { grid-name }.
lets-two-in-a-row =
    { the-move } deixa { $opponent ->
        [you] você
       *[other] { $opponent }
    } fazer duas em linha na { cell-name }.
lets-threaten-win =
    { the-move } deixa { $opponent ->
        [you] você
       *[other] { $opponent }
    } ameaçar vencer a partida no { grid-name }.
lets-fork =
    { the-move } deixa { $opponent ->
        [you] você
       *[other] { $opponent }
    } ameaçar o { grid-name } em dois lugares ao mesmo tempo.
lets-block =
    { the-move } deixa { $opponent ->
        [you] você
       *[other] { $opponent }
    } bloquear a ameaça no { grid-name }.
lets-threaten =
    { the-move } deixa { $opponent ->
        [you] você
       *[other] { $opponent }
    } ameaçar ganhar o { grid-name }.

count-safe-replies =
    Esta jogada deixa { $opponent ->
        [you] você
       *[other] { $opponent }
    } { $count ->
        [0] sem resposta que não entregue
        [one] com uma resposta que não entrega
       *[other] com { $count } respostas que não entregam
    } quadro nem jogada livre.
count-target-lines =
    Esta jogada manda { $opponent ->
        [you] você
       *[other] { $opponent }
    } para o { grid-name }, que { $count ->
        [0] não está em nenhuma linha de quadros ainda aberta
        [one] está em uma linha de quadros ainda aberta
       *[other] está em { $count } linhas de quadros ainda abertas
    } para { $opponent ->
        [you] você
       *[other] { $opponent }
    }.
count-grid-lines =
    Esta jogada é no { grid-name }, que { $count ->
        [0] não está em nenhuma linha de quadros ainda aberta
        [one] está em uma linha de quadros ainda aberta
       *[other] está em { $count } linhas de quadros ainda abertas
    } para { $player ->
        [you] você
       *[other] { $player }
    }.
count-cell-lines =
    Dentro do quadro, esta marca { $count ->
        [0] não está em nenhuma linha ainda aberta
        [one] está em uma linha ainda aberta
       *[other] está em { $count } linhas ainda abertas
    } para { $player ->
        [you] você
       *[other] { $player }
    }.
count-of-rival =
    { $which ->
       *[best] Com a melhor jogada, esse número é { $count }.
        [better] Com uma jogada melhor, esse número é { $count }.
        [weaker] Com uma jogada mais fraca, esse número é { $count }.
    }

leads-to-double-threat =
    { the-move } leva a uma vitória forçada para { $player ->
        [you] você
       *[other] { $player }
    }, com uma ameaça de vencer em dois lugares ao mesmo tempo.
leads-to-trap =
    { the-move } leva a uma vitória forçada para { $player ->
        [you] você
       *[other] { $player }
    }, com uma armadilha em que toda resposta perde na hora.
leads-to-sacrifice =
    { the-move } leva a uma vitória forçada para { $player ->
        [you] você
       *[other] { $player }
    }, entregando o { grid-name }.
leads-to-line =
    { the-move } leva a uma vitória forçada para { $player ->
        [you] você
       *[other] { $player }
    }, com o { grid-name } e depois a { line-name }.
leads-to-count-by-grid =
    { the-move } leva a uma vitória forçada para { $player ->
        [you] você
       *[other] { $player }
    }, com o { grid-name } e depois a contagem de quadros, { $won } a { $lost }.
leads-to-count =
    { the-move } leva a uma vitória forçada para { $player ->
        [you] você
       *[other] { $player }
    } na contagem de quadros, { $won } a { $lost }.
leads-to-no-safe-move =
    { the-move } leva a uma vitória forçada para { $player ->
        [you] você
       *[other] { $player }
    }: { $opponent ->
        [you] você
       *[other] { $opponent }
    } fica sem jogadas seguras primeiro.
leads-to-last-move =
    { the-move } leva a uma vitória forçada para { $player ->
        [you] você
       *[other] { $player }
    } pela última jogada, pois ninguém faz uma linha de quadros.

leads-to-win =
    Esta jogada leva a uma vitória forçada para { $player ->
        [you] você
       *[other] { $player }
    }.
leads-to-draw = Com jogo perfeito, esta jogada leva ao empate.
lies-deeper = O motivo vai além das próximas marcas.

refuted-by-count = Isso termina a partida, e { $opponent } tem mais quadros.
refuted-by-draw = Isso termina a partida em empate.
refuted-as-slow = { $opponent } responde na { cell-name }, e sua vitória leva { $marks } marcas, e não { $most }.
refuted-as-loss = { $opponent } responde na { cell-name } e acaba vencendo.
refuted-as-draw = { $opponent } responde na { cell-name } e segura o empate.

why-only-move = Esta é a única jogada.
why-all-alike = Todas as jogadas aqui valem quase o mesmo.
why-all-win = Todas as jogadas aqui vencem.
why-all-draw = Todas as jogadas aqui empatam.
why-all-lose = Todas as jogadas aqui perdem.
why-best = Esta é a melhor jogada.
why-among-best = Esta é uma das melhores jogadas.
why-near-equal = Esta é praticamente tão boa quanto a melhor jogada.
why-about-as-good = Praticamente igual.
why-slower-win = Esta vence, mas outra jogada vence mais rápido.
why-sooner-loss = Esta perde, e outra jogada resiste por mais tempo.
why-trails =
    Esta fica cerca de { $points ->
        [one] { $points } ponto
       *[other] { $points } pontos
    } abaixo da melhor jogada.
why-best-avoids = A melhor jogada não permite isso.
why-best-does-not = A melhor jogada não faz isso.
why-this-does-not = Esta não faz isso.
why-best-wins = A melhor jogada vence.
why-best-draws = A melhor jogada segura o empate.
why-cannot-lose =
    Com jogo perfeito, { $player ->
        [you] você
       *[other] { $player }
    } não tem como perder depois dela.
why-cannot-win =
    Contra um jogo perfeito, { $player ->
        [you] você
       *[other] { $player }
    } não tem como vencer depois dela.
why-traps =
    Ela deixa { $opponent ->
        [you] você
       *[other] { $opponent }
    } { $count ->
        [0] sem nenhum jeito de errar.
        [one] com um jeito de errar, de um total de { $replies }.
       *[other] com { $count } jeitos de errar, de um total de { $replies }.
    }
why-most-traps = Nenhuma jogada igualmente boa deixa mais.
why-fewer-traps = Outra jogada igualmente boa deixa { $count }.

conclusion-lost-at =
    { $player ->
        [you] Você perdeu a partida na jogada { $number }.
       *[other] { $player } perdeu a partida na jogada { $number }.
    }
conclusion-win-slipped =
    { $player ->
        [you] Você deixou a vitória escapar na jogada { $number }.
       *[other] { $player } deixou a vitória escapar na jogada { $number }.
    }
conclusion-worst-error =
    { $player ->
        [you] Sua pior jogada foi a de número { $number }.
       *[other] A pior jogada de { $player } foi a de número { $number }.
    }
conclusion-worst-weak =
    { $player ->
        [you] Sua pior jogada parece ter sido a de número { $number }.
       *[other] A pior jogada de { $player } parece ter sido a de número { $number }.
    }
conclusion-never-a-chance =
    { $player ->
        [you] Você nunca teve chance: a partida estava perdida desde o início.
       *[other] { $player } nunca teve chance: a partida estava perdida desde o início.
    }
conclusion-started-lost =
    { $player ->
        [you] Você começou em uma posição perdida e não desperdiçou nenhuma chance clara.
       *[other] { $player } começou em uma posição perdida e não desperdiçou nenhuma chance clara.
    }
conclusion-slow-loss =
    { $player ->
        [you] Você foi perdendo terreno aos poucos.
       *[other] { $player } foi perdendo terreno aos poucos.
    }
conclusion-one-drop = O maior deslize foi na jogada { $first }.
conclusion-two-drops = Os maiores deslizes foram nas jogadas { $first } e { $second }.
conclusion-three-drops = Os maiores deslizes foram nas jogadas { $first }, { $second } e { $third }.
conclusion-steepest-fall = Nenhuma jogada se destaca, mas as chances caíram mais rápido depois da jogada { $number }.
conclusion-no-mistake = Nenhum dos lados cometeu um erro claro.

theme-title =
    { $theme ->
        [winning-move] Jogada vencedora
        [block] Bloqueio
        [double-threat] Ameaça dupla
        [trap] Armadilha
        [free-move] Jogada livre
        [gives-grid] Entrega de quadro
        [line-of-grids] Linha de quadros
        [sacrifice] Sacrifício
        [squeeze] Aperto
        [threat] Ameaça
        [safe-moves] Jogadas seguras
        [grid-count] Contagem de quadros
       *[line] Pensar à frente
    }

two-sentences = { $first } { $second }
