settings-title = Réglages et aide
settings-language = Langue
settings-model-made = Cette traduction a été faite par un modèle de langage. Pour la corriger, modifie les fichiers de locales/{ $tag } dans le code source de Ninefold, ou préviens la personne qui gère ce site.
language-missing = Impossible de télécharger la langue « { $language } ». Vérifie ta connexion, puis recharge la page.
settings-theme = Thème
settings-theme-system = Système
settings-theme-light = Clair
settings-theme-dark = Sombre
settings-moving = Jouer un coup
settings-sounds = Sons
settings-confirm = Appuyer deux fois pour confirmer un coup
settings-shortcuts = Raccourcis à une touche
settings-hints-for = Qui a les indices
settings-hints-for-both = Les deux
settings-hints-for-one = { $player } seul
settings-next-game = Partie suivante
settings-winner-starts = Le gagnant commence
settings-swap-after-draw = Après un nul, l’autre joueur commence

rules-heading =
    { $variant ->
        [classic] Règles du mode Classique
        [nested] Règles du mode Gigogne
        [ultimate] Règles du mode Ultime
       *[ultimate-count] Règles du mode Ultime, Majorité
    }

legend-open = À propos de ces indices
legend-heading = Ce que veulent dire les indices
legend-win = Gagne en 3 marques, en comptant celles des deux joueurs et celle-ci.
legend-loss = Perd en 4 marques contre un jeu parfait.
legend-classic-draw = Fait match nul avec un jeu parfait, et il reste 6 marques.
legend-draw = Fait match nul avec un jeu parfait.
legend-bare-win = Gagne avec un jeu parfait, longueur inconnue.
legend-bound = Gagne en 9 marques au plus, peut-être moins.
legend-estimate = Le score attendu, où un nul vaut une demi-victoire. Seules les pastilles sont prouvées.
legend-tints = Plus une case est verte, moins elle perd par rapport à la meilleure.
legend-trap = L’étoile montre le coup qui laisse le plus de façons de se tromper.
legend-best = L’anneau montre le meilleur coup prouvé.

keys-heading = Touches
keys-arrows = Flèches
keys-arrows-meaning = Se déplacer sur le plateau
keys-enter = Entrée, Espace
keys-enter-meaning = Jouer la case
keys-hints-meaning = Afficher ou masquer les indices
keys-undo = U, Ctrl+Z
keys-undo-meaning = Annuler
keys-redo = R, Ctrl+Y
keys-redo-meaning = Refaire
keys-why-meaning = Pourquoi ? Expliquer l’indice de la case
keys-step-meaning = Reculer ou avancer
keys-escape = Échap
keys-escape-meaning = Quitter un aperçu, une suite ou un bilan
keys-notation = Un coup s’écrit avec sa rangée, puis sa colonne : 23, c’est la rangée 2, colonne 3.
