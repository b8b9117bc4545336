the-move =
    { $which ->
       *[this] Ce coup
        [that] Cela
        [best] Le meilleur coup
        [better] Un meilleur coup
    }

does-win = { the-move } gagne la partie.
does-double-threat = { the-move } menace de gagner à deux endroits à la fois.
does-trap =
    { $opponent ->
        [you] { the-move } ne te laisse que des coups qui perdent aussitôt.
       *[other] { the-move } ne laisse à { $opponent } que des coups qui perdent aussitôt.
    }
does-sending-trap =
    { $opponent ->
        [you] { the-move } te force à envoyer { $player } dans une grille gagnante.
       *[other]
            { $player ->
                [you] { the-move } force { $opponent } à t’envoyer dans une grille gagnante.
               *[other] { the-move } force { $opponent } à envoyer { $player } dans une grille gagnante.
            }
    }
does-stop-row =
    { $opponent ->
        [you] { the-move } t’empêche d’aligner trois marques.
       *[other] { the-move } empêche { $opponent } d’aligner trois marques.
    }
does-stop-win =
    { $opponent ->
        [you] { the-move } t’empêche de gagner la partie dans la { grid-name }.
       *[other] { the-move } empêche { $opponent } de gagner la partie dans la { grid-name }.
    }
does-build = { the-move } prend la { grid-name }, ce qui en fait deux sur la { line-name }.
does-cut =
    { $opponent ->
        [you] { the-move } prend la { grid-name } et te bloque sur la { line-name }.
       *[other] { the-move } prend la { grid-name } et bloque { $opponent } sur la { line-name }.
    }
does-spoil =
    { $opponent ->
        [you] { the-move } rend la { line-name } impossible pour toi.
       *[other] { the-move } rend la { line-name } impossible pour { $opponent }.
    }
does-sacrifice = { the-move } sacrifie la { grid-name }.
sacrifice-return =
    { $player ->
        [you] En échange, la { grid-name } te revient.
       *[other] En échange, la { grid-name } revient à { $player }.
    }
does-squeeze =
    { $price ->
        [grid]
            { $opponent ->
                [you] { the-move } te force à donner une grille.
               *[other] { the-move } force { $opponent } à donner une grille.
            }
        [free-move]
            { $opponent ->
                [you] { the-move } te force à donner un coup libre.
               *[other] { the-move } force { $opponent } à donner un coup libre.
            }
       *[either]
            { $opponent ->
                [you] { the-move } te force à donner une grille ou un coup libre.
               *[other] { the-move } force { $opponent } à donner une grille ou un coup libre.
            }
    }
does-take = { the-move } prend la { grid-name }.
does-two-in-a-row = { the-move } aligne deux marques.
does-threaten-win = { the-move } menace de gagner la partie dans la { grid-name }.
does-fork = { the-move } menace la { grid-name } à deux endroits à la fois.
does-block =
    { $opponent ->
        [you] { the-move } t’empêche de prendre la { grid-name }.
       *[other] { the-move } empêche { $opponent } de prendre la { grid-name }.
    }
does-threaten = { the-move } menace de prendre la { grid-name }.
sends-safely =
    { $opponent ->
        [you] Ce coup t’envoie dans la { grid-name }, qu’une seule marque ne peut pas prendre.
       *[other] Ce coup envoie { $opponent } dans la { grid-name }, qu’une seule marque ne peut pas prendre.
    }
sends-quietly =
    { $opponent ->
        [you] Ce coup t’envoie dans la { grid-name }, où une seule marque ne peut même pas créer de menace.
       *[other] Ce coup envoie { $opponent } dans la { grid-name }, où une seule marque ne peut même pas créer de menace.
    }
keeps-grid =
    { $opponent ->
        [you] Avec un jeu parfait, ce coup te prive de la { grid-name }, et donc de la { line-name }.
       *[other] Avec un jeu parfait, ce coup prive { $opponent } de la { grid-name }, et donc de la { line-name }.
    }

gives-free-move =
    { $opponent ->
        [you] Ce coup te donne un coup libre.
       *[other] Ce coup donne un coup libre à { $opponent }.
    }
lets-win =
    { $opponent ->
        [you] { the-move } te laisse gagner la partie sur la { cell-name }.
       *[other] { the-move } laisse { $opponent } gagner la partie sur la { cell-name }.
    }
lets-double-threat =
    { $opponent ->
        [you] { the-move } te laisse jouer la { cell-name } et menacer de gagner à deux endroits à la fois.
       *[other] { the-move } laisse { $opponent } jouer la { cell-name } et menacer de gagner à deux endroits à la fois.
    }
lets-trap =
    { $opponent ->
        [you] { the-move } te laisse jouer la { cell-name }, après quoi tous les coups perdent aussitôt.
       *[other] { the-move } laisse { $opponent } jouer la { cell-name }, après quoi tous les coups perdent aussitôt.
    }
lets-stop-row =
    { $opponent ->
        [you] { the-move } te laisse bloquer sur la { cell-name }.
       *[other] { the-move } laisse { $opponent } bloquer sur la { cell-name }.
    }
lets-stop-win =
    { $opponent ->
        [you] { the-move } te laisse bloquer la marque gagnante dans la { grid-name }.
       *[other] { the-move } laisse { $opponent } bloquer la marque gagnante dans la { grid-name }.
    }
lets-build =
    { $opponent ->
        [you] { the-move } te laisse prendre la { grid-name }, ce qui en fait deux sur la { line-name }.
       *[other] { the-move } laisse { $opponent } prendre la { grid-name }, ce qui en fait deux sur la { line-name }.
    }
lets-cut =
    { $opponent ->
        [you] { the-move } te laisse prendre la { grid-name } et bloquer { $player } sur la { line-name }.
       *[other]
            { $player ->
                [you] { the-move } laisse { $opponent } prendre la { grid-name } et te bloquer sur la { line-name }.
               *[other] { the-move } laisse { $opponent } prendre la { grid-name } et bloquer { $player } sur la { line-name }.
            }
    }
lets-spoil =
    { $opponent ->
        [you] { the-move } te laisse rendre la { line-name } impossible pour { $player }.
       *[other]
            { $player ->
                [you] { the-move } laisse { $opponent } rendre la { line-name } impossible pour toi.
               *[other] { the-move } laisse { $opponent } rendre la { line-name } impossible pour { $player }.
            }
    }
lets-sacrifice =
    { $opponent ->
        [you] { the-move } te laisse sacrifier la { grid-name } pour une meilleure.
       *[other] { the-move } laisse { $opponent } sacrifier la { grid-name } pour une meilleure.
    }
lets-squeeze =
    { $price ->
        [grid]
            { $opponent ->
                [you] { the-move } te laisse jouer la { cell-name }, après quoi chaque coup donne une grille.
               *[other] { the-move } laisse { $opponent } jouer la { cell-name }, après quoi chaque coup donne une grille.
            }
        [free-move]
            { $opponent ->
                [you] { the-move } te laisse jouer la { cell-name }, après quoi chaque coup donne un coup libre.
               *[other] { the-move } laisse { $opponent } jouer la { cell-name }, après quoi chaque coup donne un coup libre.
            }
       *[either]
            { $opponent ->
                [you] { the-move } te laisse jouer la { cell-name }, après quoi chaque coup donne une grille ou un coup libre.
               *[other] { the-move } laisse { $opponent } jouer la { cell-name }, après quoi chaque coup donne une grille ou un coup libre.
            }
    }
lets-take =
    { $opponent ->
        [you] { the-move } te laisse prendre la { grid-name }.
       *[other] { the-move } laisse { $opponent } prendre la { grid-name }.
    }
lets-two-in-a-row =
    { $opponent ->
        [you] { the-move } te laisse aligner deux marques avec la { cell-name }.
       *[other] { the-move } laisse { $opponent } aligner deux marques avec la { cell-name }.
    }
lets-threaten-win =
    { $opponent ->
        [you] { the-move } te laisse menacer de gagner la partie dans la { grid-name }.
       *[other] { the-move } laisse { $opponent } menacer de gagner la partie dans la { grid-name }.
    }
lets-fork =
    { $opponent ->
        [you] { the-move } te laisse menacer la { grid-name } à deux endroits à la fois.
       *[other] { the-move } laisse { $opponent } menacer la { grid-name } à deux endroits à la fois.
    }
lets-block =
    { $opponent ->
        [you] { the-move } te laisse bloquer la menace dans la { grid-name }.
       *[other] { the-move } laisse { $opponent } bloquer la menace dans la { grid-name }.
    }
lets-threaten =
    { $opponent ->
        [you] { the-move } te laisse menacer de prendre la { grid-name }.
       *[other] { the-move } laisse { $opponent } menacer de prendre la { grid-name }.
    }

count-safe-replies =
    { $opponent ->
        [you]
            { $count ->
                [one] Ce coup te laisse { $count } réponse qui ne donne ni grille ni coup libre.
               *[other] Ce coup te laisse { $count } réponses qui ne donnent ni grille ni coup libre.
            }
       *[other]
            { $count ->
                [one] Ce coup laisse à { $opponent } { $count } réponse qui ne donne ni grille ni coup libre.
               *[other] Ce coup laisse à { $opponent } { $count } réponses qui ne donnent ni grille ni coup libre.
            }
    }
count-target-lines =
    { $count ->
        [0]
            { $opponent ->
                [you] Ce coup t’envoie dans la { grid-name }, qui n’est sur aucune ligne de grilles encore possible pour toi.
               *[other] Ce coup envoie { $opponent } dans la { grid-name }, qui n’est sur aucune ligne de grilles encore possible pour { $opponent }.
            }
        [one]
            { $opponent ->
                [you] Ce coup t’envoie dans la { grid-name }, qui est sur une ligne de grilles encore possible pour toi.
               *[other] Ce coup envoie { $opponent } dans la { grid-name }, qui est sur une ligne de grilles encore possible pour { $opponent }.
            }
       *[other]
            { $opponent ->
                [you] Ce coup t’envoie dans la { grid-name }, qui est sur { $count } lignes de grilles encore possibles pour toi.
               *[other] Ce coup envoie { $opponent } dans la { grid-name }, qui est sur { $count } lignes de grilles encore possibles pour { $opponent }.
            }
    }
count-grid-lines =
    { $count ->
        [0]
            { $player ->
                [you] Ce coup est dans la { grid-name }, qui n’est sur aucune ligne de grilles encore possible pour toi.
               *[other] Ce coup est dans la { grid-name }, qui n’est sur aucune ligne de grilles encore possible pour { $player }.
            }
        [one]
            { $player ->
                [you] Ce coup est dans la { grid-name }, qui est sur une ligne de grilles encore possible pour toi.
               *[other] Ce coup est dans la { grid-name }, qui est sur une ligne de grilles encore possible pour { $player }.
            }
       *[other]
            { $player ->
                [you] Ce coup est dans la { grid-name }, qui est sur { $count } lignes de grilles encore possibles pour toi.
               *[other] Ce coup est dans la { grid-name }, qui est sur { $count } lignes de grilles encore possibles pour { $player }.
            }
    }
count-cell-lines =
    { $count ->
        [0]
            { $player ->
                [you] Dans sa grille, cette marque n’est sur aucune ligne encore possible pour toi.
               *[other] Dans sa grille, cette marque n’est sur aucune ligne encore possible pour { $player }.
            }
        [one]
            { $player ->
                [you] Dans sa grille, cette marque est sur une ligne encore possible pour toi.
               *[other] Dans sa grille, cette marque est sur une ligne encore possible pour { $player }.
            }
       *[other]
            { $player ->
                [you] Dans sa grille, cette marque est sur { $count } lignes encore possibles pour toi.
               *[other] Dans sa grille, cette marque est sur { $count } lignes encore possibles pour { $player }.
            }
    }
count-of-rival =
    { $which ->
       *[best] Avec le meilleur coup, il y en a { $count }.
        [better] Avec un meilleur coup, il y en a { $count }.
        [weaker] Avec un coup plus faible, il y en a { $count }.
    }

leads-to-double-threat =
    { $player ->
        [you] { the-move } mène à une victoire forcée pour toi, en menaçant de gagner à deux endroits à la fois.
       *[other] { the-move } mène à une victoire forcée pour { $player }, en menaçant de gagner à deux endroits à la fois.
    }
leads-to-trap =
    { $player ->
        [you] { the-move } mène à une victoire forcée pour toi, grâce à un piège où chaque réponse perd aussitôt.
       *[other] { the-move } mène à une victoire forcée pour { $player }, grâce à un piège où chaque réponse perd aussitôt.
    }
leads-to-sacrifice =
    { $player ->
        [you] { the-move } mène à une victoire forcée pour toi, grâce au sacrifice de la { grid-name }.
       *[other] { the-move } mène à une victoire forcée pour { $player }, grâce au sacrifice de la { grid-name }.
    }
leads-to-line =
    { $player ->
        [you] { the-move } mène à une victoire forcée pour toi, avec la { grid-name } puis la { line-name }.
       *[other] { the-move } mène à une victoire forcée pour { $player }, avec la { grid-name } puis la { line-name }.
    }
leads-to-count-by-grid =
    { $player ->
        [you] { the-move } mène à une victoire forcée pour toi, avec la { grid-name } puis le décompte des grilles, { $won } à { $lost }.
       *[other] { the-move } mène à une victoire forcée pour { $player }, avec la { grid-name } puis le décompte des grilles, { $won } à { $lost }.
    }
leads-to-count =
    { $player ->
        [you] { the-move } mène à une victoire forcée pour toi au nombre de grilles, { $won } à { $lost }.
       *[other] { the-move } mène à une victoire forcée pour { $player } au nombre de grilles, { $won } à { $lost }.
    }
leads-to-no-safe-move =
    { $player ->
        [you] { the-move } mène à une victoire forcée pour toi : { $opponent } sera à court de coups sûrs en premier.
       *[other]
            { $opponent ->
                [you] { the-move } mène à une victoire forcée pour { $player } : tu seras à court de coups sûrs en premier.
               *[other] { the-move } mène à une victoire forcée pour { $player } : { $opponent } sera à court de coups sûrs en premier.
            }
    }
leads-to-last-move =
    { $player ->
        [you] { the-move } mène à une victoire forcée pour toi grâce au dernier coup, car personne ne fait de ligne de grilles.
       *[other] { the-move } mène à une victoire forcée pour { $player } grâce au dernier coup, car personne ne fait de ligne de grilles.
    }

leads-to-win =
    { $player ->
        [you] Ce coup mène à une victoire forcée pour toi.
       *[other] Ce coup mène à une victoire forcée pour { $player }.
    }
leads-to-draw = Avec un jeu parfait, ce coup mène au match nul.
lies-deeper = La raison se trouve au-delà des toutes prochaines marques.

refuted-by-count = Cela termine la partie, et { $opponent } a plus de grilles.
refuted-by-draw = Cela termine la partie par un match nul.
refuted-as-slow = { $opponent } répond sur la { cell-name }, et il te faut { $marks } marques pour gagner, pas { $most }.
refuted-as-loss = { $opponent } répond sur la { cell-name }, et finit par gagner.
refuted-as-draw = { $opponent } répond sur la { cell-name }, et sauve le nul.

why-only-move = C’est le seul coup possible.
why-all-alike = Ici, tous les coups se valent à peu près.
why-all-win = Ici, tous les coups gagnent.
why-all-draw = Ici, tous les coups font match nul.
why-all-lose = Ici, tous les coups perdent.
why-best = C’est le meilleur coup.
why-among-best = C’est l’un des meilleurs coups.
why-near-equal = Ce coup vaut à peu près le meilleur.
why-about-as-good = À peu près aussi bon.
why-slower-win = Ce coup gagne, mais un autre gagne plus vite.
why-sooner-loss = Ce coup perd, et un autre résiste plus longtemps.
why-trails =
    { $points ->
        [one] Ce coup coûte environ { $points } point par rapport au meilleur.
       *[other] Ce coup coûte environ { $points } points par rapport au meilleur.
    }
why-best-avoids = Le meilleur coup ne permet pas cela.
why-best-does-not = Le meilleur coup ne le fait pas.
why-this-does-not = Celui-ci ne le fait pas.
why-best-wins = Le meilleur coup gagne.
why-best-draws = Le meilleur coup sauve le nul.
why-cannot-lose =
    { $player ->
        [you] Avec un jeu parfait, tu ne peux pas perdre après ce coup.
       *[other] Avec un jeu parfait, { $player } ne peut pas perdre après ce coup.
    }
why-cannot-win =
    { $player ->
        [you] Contre un jeu parfait, tu ne peux pas gagner après ce coup.
       *[other] Contre un jeu parfait, { $player } ne peut pas gagner après ce coup.
    }
why-traps =
    { $count ->
        [0]
            { $opponent ->
                [you] Ce coup ne te laisse aucune façon de te tromper.
               *[other] Ce coup ne laisse à { $opponent } aucune façon de se tromper.
            }
        [one]
            { $opponent ->
                [you] Ce coup te laisse une façon de te tromper, sur { $replies }.
               *[other] Ce coup laisse à { $opponent } une façon de se tromper, sur { $replies }.
            }
       *[other]
            { $opponent ->
                [you] Ce coup te laisse { $count } façons de te tromper, sur { $replies }.
               *[other] Ce coup laisse à { $opponent } { $count } façons de se tromper, sur { $replies }.
            }
    }
why-most-traps = Aucun coup aussi bon n’en laisse davantage.
why-fewer-traps = Un autre coup aussi bon en laisse { $count }.

conclusion-lost-at =
    { $player ->
        [you] Tu as perdu la partie au coup { $number }.
       *[other] { $player } a perdu la partie au coup { $number }.
    }
conclusion-win-slipped =
    { $player ->
        [you] Tu as laissé filer une victoire au coup { $number }.
       *[other] { $player } a laissé filer une victoire au coup { $number }.
    }
conclusion-worst-error =
    { $player ->
        [you] Ton pire coup était le coup { $number }.
       *[other] Le pire coup de { $player } était le coup { $number }.
    }
conclusion-worst-weak =
    { $player ->
        [you] Ton pire coup semble être le coup { $number }.
       *[other] Le pire coup de { $player } semble être le coup { $number }.
    }
conclusion-never-a-chance =
    { $player ->
        [you] Tu n’avais aucune chance : la partie était perdue dès le départ.
       *[other] { $player } n’avait aucune chance : la partie était perdue dès le départ.
    }
conclusion-started-lost =
    { $player ->
        [you] Tu as commencé dans une position perdue, sans rater d’occasion nette.
       *[other] { $player } a commencé dans une position perdue, sans rater d’occasion nette.
    }
conclusion-slow-loss =
    { $player ->
        [you] Tu as perdu du terrain petit à petit.
       *[other] { $player } a perdu du terrain petit à petit.
    }
conclusion-one-drop = Le plus gros faux pas était au coup { $first }.
conclusion-two-drops = Les plus gros faux pas étaient aux coups { $first } et { $second }.
conclusion-three-drops = Les plus gros faux pas étaient aux coups { $first }, { $second } et { $third }.
conclusion-steepest-fall = Aucun coup ne ressort, mais les chances ont baissé le plus vite après le coup { $number }.
conclusion-no-mistake = Personne n’a fait de faute nette.

theme-title =
    { $theme ->
        [winning-move] Coup gagnant
        [block] Blocage
        [double-threat] Double menace
        [trap] Piège
        [free-move] Coup libre
        [gives-grid] Grille donnée
        [line-of-grids] Ligne de grilles
        [sacrifice] Sacrifice
        [squeeze] Étau
        [threat] Menace
        [safe-moves] Coups sûrs
        [grid-count] Compter les grilles
       *[line] Voir plus loin
    }

two-sentences = { $first } { $second }
