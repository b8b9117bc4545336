variant-title =
    { $variant ->
       *[classic] Classique
        [nested] Gigogne
        [ultimate] Ultime
        [ultimate-count] Ultime, Majorité
    }
rule-draws = Si personne ne fait de ligne, match nul
rule-counts-grids = Sans ligne, qui a le plus de grilles gagne
rules-classic-aim = Aligne trois marques : en rangée, en colonne ou en diagonale.
rules-classic-turns = Chacun son tour marque une case vide. Un plateau plein sans ligne, c’est un match nul.
rules-nested-aim = Joue dans n’importe quelle grille ouverte. Gagne trois grilles alignées.
rules-nested-grid = Trois marques alignées gagnent une grille et la ferment.
rules-nested-full-grid = Une grille pleine sans ligne va au joueur qui l’a remplie.
rules-nested-end = Sans trois grilles alignées à la fin, le dernier coup gagne.
rules-ultimate-sends = Ta case envoie ton adversaire dans la grille correspondante.
rules-ultimate-lines = Trois marques alignées gagnent une grille, et trois grilles alignées gagnent la partie.
rules-ultimate-closed = Une grille gagnée ou pleine est fermée. Si on t’y envoie, joue dans n’importe quelle grille ouverte.
rules-ultimate-end = Sans trois grilles alignées à la fin, c’est un match nul.
rules-ultimate-count-end = Sans trois grilles alignées à la fin, qui a le plus de grilles gagne. À égalité, match nul.

player-you = Toi
level-name =
    { $rung ->
        [1] Novice
        [2] Facile
        [3] Amateur
        [4] Correct
        [5] Moyen
        [6] Malin
        [7] Coriace
        [8] Fort
        [9] Expert
       *[10] Maître
    }
level-perfect = Parfait

status-turn =
    { $player ->
        [you] À toi de jouer
       *[other] À { $player } de jouer
    }
status-turn-in-grid =
    { $player ->
        [you] À toi, dans la { grid-name }
       *[other] À { $player }, dans la { grid-name }
    }
status-turn-anywhere =
    { $player ->
        [you] À toi, dans une grille ouverte au choix
       *[other] À { $player }, dans une grille ouverte au choix
    }
status-draw-full = Match nul : le plateau est plein
status-draw-no-line = Match nul : pas de ligne de grilles
status-draw-equal-grids =
    { $grids ->
        [one] Match nul : { $grids } grille chacun
       *[other] Match nul : { $grids } grilles chacun
    }
status-win-line =
    { $player ->
        [you] Tu gagnes avec trois marques alignées
       *[other] { $player } gagne avec trois marques alignées
    }
status-win-lines =
    { $player ->
        [you] Tu gagnes avec { $lines } lignes à la fois
       *[other] { $player } gagne avec { $lines } lignes à la fois
    }
status-win-line-of-grids =
    { $player ->
        [you] Tu gagnes avec trois grilles alignées
       *[other] { $player } gagne avec trois grilles alignées
    }
status-win-lines-of-grids =
    { $player ->
        [you] Tu gagnes avec { $lines } lignes de grilles
       *[other] { $player } gagne avec { $lines } lignes de grilles
    }
status-win-more-grids =
    { $player ->
        [you] Tu gagnes avec plus de grilles, { $won } à { $lost }
       *[other] { $player } gagne avec plus de grilles, { $won } à { $lost }
    }
status-win-last-move =
    { $player ->
        [you] Tu gagnes en jouant le dernier coup
       *[other] { $player } gagne en jouant le dernier coup
    }

move-played =
    { $player ->
        [you] Tu as joué la { cell-name }.
       *[other] { $player } a joué la { cell-name }.
    }
move-took-grid =
    { $player ->
        [you] Tu as joué la { cell-name } et pris cette grille.
       *[other] { $player } a joué la { cell-name } et pris cette grille.
    }
move-filled-grid =
    { $player ->
        [you] Tu as joué la { cell-name } et rempli cette grille.
       *[other] { $player } a joué la { cell-name } et rempli cette grille.
    }
move-taken-back =
    { $player ->
        [you] Ton coup sur la { cell-name } est annulé.
       *[other] Le coup joué par { $player } sur la { cell-name } est annulé.
    }
preview-move = Appuie encore pour jouer ici.
preview-sends =
    { $player ->
        [you] Appuie encore pour jouer ici. Cela t’envoie dans la { grid-name }.
       *[other] Appuie encore pour jouer ici. Cela envoie { $player } dans la { grid-name }.
    }
preview-frees =
    { $player ->
        [you] Appuie encore pour jouer ici. Cela te donne un coup libre.
       *[other] Appuie encore pour jouer ici. Cela donne un coup libre à { $player }.
    }
refusal-game-over = La partie est finie.
refusal-off-board = Cette case est hors du plateau.
refusal-taken = Cette case est prise.
refusal-grid-decided = La { grid-name } est déjà fermée.
refusal-wrong-grid = Tu dois jouer dans la { grid-name }.
closed-grid-won =
    { $player ->
        [you] Tu as gagné la { grid-name }.
       *[other] { $player } a gagné la { grid-name }.
    }
closed-grid-drawn = Personne n’a gagné la { grid-name }.

standing-proven-draw = Nul prouvé
standing-proven-win =
    { $player ->
        [you] Victoire prouvée pour toi
       *[other] Victoire prouvée pour { $player }
    }
standing-even = À peu près égal
standing-better =
    { $player ->
        [you] Tu as l’avantage, environ { $percent } %
       *[other] { $player } a l’avantage, environ { $percent } %
    }
hints-withheld = Pas d’indices : cette position est dans ta partie classée.

why-ended = La partie est finie : il n’y a plus de coup à expliquer.
why-no-engine = « Pourquoi ? » a besoin du moteur, qui est arrêté.
why-pick = Choisis un indice pour voir son explication.
why-finding = Réflexion…
why-win =
    { $length ->
        [exact] { $hint } : ce coup gagne en { $plies }
        [bound] { $hint } : ce coup gagne en { $plies } au plus
       *[unknown] { $hint } : ce coup gagne
    }
why-loss =
    { $length ->
        [exact] { $hint } : ce coup perd en { $plies }
        [bound] { $hint } : ce coup perd en { $plies } au plus
       *[unknown] { $hint } : ce coup perd
    }
why-draw =
    { $length ->
        [exact] { $hint } : ce coup fait match nul en { $plies }
       *[unknown] { $hint } : ce coup fait match nul
    }
why-estimate = Non prouvé : environ { $hint }
why-not-shortest = Cette suite n’est pas forcément la plus courte.
why-step =
    { $player ->
        [you] Étape { $step } sur { $steps } : tu joues la { cell-name }.
       *[other] Étape { $step } sur { $steps } : { $player } joue la { cell-name }.
    }

engine-slow = Le moteur se télécharge encore.
engine-failing = Le moteur ne fonctionne pas.
engine-unsupported = Ce navigateur ne peut pas faire tourner le moteur.
