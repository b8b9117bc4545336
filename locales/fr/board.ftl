cell-place = Rangée { $row }, colonne { $column }
cell-grid-open = { grid-name }
cell-grid-won = { grid-name } gagnée par { $player }
cell-grid-drawn = { grid-name } sans gagnant
cell-empty = vide
cell-preview = vide, appuie encore pour jouer { $player }
cell-ghost = étape { $step } de la suite, { $player }
cell-last = dernier coup
cell-barred = non jouable
cell-faulty = fait partie d’une anomalie
cell-win =
    { $length ->
        [exact] { $hint } : gagne en { $plies }
        [bound] { $hint } : gagne en { $plies } au plus
       *[unknown] { $hint } : gagne
    }
cell-loss =
    { $length ->
        [exact] { $hint } : perd en { $plies }
        [bound] { $hint } : perd en { $plies } au plus
       *[unknown] { $hint } : perd
    }
cell-draw =
    { $length ->
        [exact] { $hint } : fait match nul en { $plies }
       *[unknown] { $hint } : fait match nul
    }
cell-estimate = score estimé à { $hint }
cell-cannot-lose = score estimé à { $hint }, ne peut pas perdre
cell-cannot-win = score estimé à { $hint }, ne peut pas gagner
cell-best = meilleur coup
cell-trap = laisse le plus de façons de se tromper
cell-better = le coup qui fait mieux
cell-sends = envoie { $player } dans la { grid-name }
cell-frees = donne un coup libre à { $player }

chances-draw = nul { $percent }
chances-spoken = X gagne { $x } %, nul { $draw } %, O gagne { $o } %
standing-cannot-lose =
    { $player ->
        [you] Prouvé : tu ne peux pas perdre
       *[other] Prouvé : { $player } ne peut pas perdre
    }
standing-cannot-win =
    { $player ->
        [you] Prouvé : tu ne peux pas gagner
       *[other] Prouvé : { $player } ne peut pas gagner
    }
standing-all-alike = Tous les coups se valent à peu près

best-moves-heading = Meilleurs coups
best-move-in-grid = La case { square-name }
best-move-anywhere = La { grid-name }, case { square-name }
best-move-show = Voir sa suite sur le plateau
