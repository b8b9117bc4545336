read-too-long = le texte est trop long : une partie ou une position peut occuper 64 Kio
read-variant-needed = le texte ne dit pas de quel mode il s’agit
read-in-game = partie { $number } : { $cause }
read-two-causes = { $first } ; { $second }

read-at-move = coup { $number }, { $text } : { $cause }
read-bad-variation = coup { $number } d’une variante, { $text } : { $cause }
read-legal-from-zero = { $cause }, mais la partie est valide si les rangées et les colonnes sont comptées à partir de 0
read-game-over = la partie est déjà finie
read-off-board = cette case est hors du plateau
read-taken = cette case est prise
read-grid-decided = la grille { $grid } est déjà fermée
read-wrong-grid = le coup doit être dans la grille { $grid }
read-style-row-column = un coup s’écrit avec un chiffre de rangée et un chiffre de colonne, comme 23
read-style-letters = un coup s’écrit avec une lettre de grille et une lettre de case, chacune de a à i
read-style-grid-cell = un coup s’écrit avec une grille et une case reliées par un tiret, comme 5-3
read-style-action = un coup de uttt.ai s’écrit avec x ou o et un nombre de 0 à 80
read-too-many-moves = une étude contient au plus { $most } coups
read-too-much-comment = une étude contient au plus { $most } octets de commentaires

read-impossible = position impossible : { $cause }
read-mark-counts =
    { $x ->
        [one] X a { $x } marque et O en a { $o }, mais on joue chacun son tour
       *[other] X a { $x } marques et O en a { $o }, mais on joue chacun son tour
    }
read-wrong-turn = { $player } a plus de marques, donc ce ne peut pas être à { $player } de jouer
read-both-have-lines = les deux joueurs ont une ligne
read-both-have-lines-in = les deux joueurs ont une ligne dans la grille { $grid }
read-play-after-end = le jeu a continué après la fin de la partie
read-play-after-end-in = le jeu a continué dans la grille { $grid } alors qu’elle était fermée
read-grid-state = l’état de la grille { $grid } contredit ses cases
read-sent-to-closed = le joueur est envoyé dans la grille { $grid }, qui est fermée
read-no-sending = le joueur est envoyé dans la grille { $grid }, mais le mode { $variant } n’envoie personne nulle part
read-marks-off-board = des marques sont hors du plateau 3x3

read-picture-no-owner = le plateau 9x9 dessiné ne montre pas qui a rempli chaque grille pleine sans ligne
read-picture-no-turn = le plateau 9x9 dessiné ne montre pas à qui c’est le tour : ajoute une ligne comme « X to play »
read-picture-no-grid = le plateau 9x9 dessiné ne montre pas dans quelle grille jouer : ajoute une ligne comme « Play in grid 5 » ou « Play anywhere »
read-picture-no-turn-or-grid = le plateau 9x9 dessiné ne montre pas à qui c’est le tour, ni dans quelle grille : ajoute une ligne comme « X to play in grid 5 »

read-unknown-name =
    { $kind ->
        [variant] « { $text } » n’est pas un mode : utilise classic, nested, ultimate ou ultimate-count
       *[player] « { $text } » n’est pas un joueur : utilise x ou o
    }
read-other-starter = dans le texte, c’est { $player } qui commence, pas { $other }
read-bad-cell =
    { $grid ->
        [0] la case { $number } d’une position 3x3 est { $found } : utilise x, o ou .
       *[other] la case { $number } de la grille { $grid } est { $found } : utilise x, o ou .
    }
read-cell-count =
    { $grid ->
        [0] une position 3x3 doit avoir 9 cases, pas { $count }
       *[other] la grille { $grid } doit avoir 9 cases, pas { $count }
    }
read-blank = le texte ne contient ni partie ni position
read-unknown-form = { $found } a une forme inconnue, que Ninefold ne lit pas
read-several-games = il y a plusieurs parties dans le texte
read-too-many-games = il y a plus de { $count } parties dans le texte : donnes-en moins à la fois
read-given-twice = le texte donne { $name } deux fois
read-other-variant = le texte est pour le mode { $said }, pas { $told }
read-small-position = c’est une position 3x3, mais le mode { $variant } se joue sur le plateau 9x9
read-big-position = c’est une position 9x9, mais le mode classic se joue sur le plateau 3x3
read-big-notation = cette notation est pour le plateau 9x9, pas pour le mode classic
read-mixed-notations = coup { $number }, { $text } : il n’est pas dans la même notation que le coup 1
read-move-after-result = coup { $number }, { $text } : il vient après le résultat
read-out-of-turn = coup { $number }, { $text } : c’est à { $turn } de jouer
read-wrong-move-number = coup { $number }, { $word } : le numéro de coup suivant devrait être { $due }
read-lone-move-number = { $number }. est un numéro de coup sans coup derrière
read-moves-in-tag = les coups vont après les balises, pas dedans
read-ambiguous-semicolon = { $found } est ambigu : mets un commentaire entre accolades, ou enlève le point-virgule devant un coup
read-unclosed-comment = un commentaire est ouvert par { "{" } et jamais fermé
read-unclosed-variation = une variante est ouverte et jamais fermée
read-variation-before-move = une parenthèse se ferme avant { $found }, mais une variante doit s’ouvrir après le coup qu’elle remplace
read-spare-bracket = il y a plus de parenthèses fermées qu’ouvertes, donc une variante pourrait finir à l’une ou à l’autre
read-too-deep = les variantes peuvent s’imbriquer sur { $count } niveaux au plus
read-word-in-variation = coup { $number } d’une variante, { $word } : ce n’est pas un coup ; les commentaires vont entre accolades
read-not-a-position = { $found } n’est pas une position
read-several-positions = chaque ligne est une position : donnes-en une à la fois, ou les neuf rangées d’un plateau 9x9
read-unordered-cells = 81 cases d’affilée sont une forme inconnue : elles pourraient aller rangée par rangée ou grille par grille
read-part-count = une position 9x9 a trois éléments reliés par ";" : le joueur qui doit jouer, l’état des grilles et les cases
read-grid-count = une position 9x9 doit avoir 9 grilles reliées par "/", pas { $count }
read-bad-grid-state = l’état de la grille { $number } d’une position 9x9 est { $found } : utilise X, O, #, . ou @
read-grid-state-count = une position 9x9 doit avoir 9 états de grille, pas { $count }
read-several-forced-grids = plusieurs grilles portent un @, mais un joueur n’est envoyé que dans une seule
read-no-turn-after-grids = après ses neuf grilles, la position doit donner le joueur qui doit jouer, et la grille imposée ou -
read-bad-turn = le joueur qui doit jouer est { $found } : utilise X ou O
read-bad-forced-grid = la grille imposée est { $found } : utilise 1 à 9, ou -
read-bad-state-digit = le chiffre { $number } de l’état est { $found } : utilise { $lowest } à { $highest }
read-state-length = un état de uttt.ai doit avoir 93 chiffres, pas { $count }
read-wrong-state-result = position impossible : son résultat contredit ses grilles
read-stray-row = { $line } n’est pas une rangée du plateau { $size }x{ $size } dessiné à côté
read-row-count = les lignes ne forment pas les { $count } rangées d’un seul plateau { $count }x{ $count } dessiné
read-spare-column = une rangée a un champ de trop pour 3 ou 9 cases : enlève la colonne vide au début ou à la fin
read-unclear-columns = le cadre ne montre pas dans quelle colonne est chaque marque : dessine aussi les cases vides
read-side-by-side = les plateaux sont dessinés côte à côte : mets-les l’un sous l’autre
read-large-mark = une grille gagnée est dessinée comme une seule grande marque, donc ses cases sont perdues : donne les coups ou un lien
read-nine-or-one = neuf lignes de neuf cases peuvent être un plateau 9x9 ou neuf positions 3x3 : indique le mode
read-captions-disagree = les lignes autour du plateau dessiné se contredisent
read-empty-link = le lien ne contient pas de partie : il lui faut variant=, actions= ou state=
read-friends-link = le lien d’un ami ne s’ouvre que dans la page, où l’analyse peut en partager les coups
read-text-before-link = { $found } se trouve avant le lien
read-several-links = il y a plusieurs liens dans le texte
read-game-in-two-ways = le lien donne sa partie de deux façons : gardes-en une
read-misspelt-field = un lien n’a pas de champ { $found } : utilise { $meant }
read-bad-hints = hints vaut { $found } : utilise on ou off
read-cut-off-link = le lien est coupé ou abîmé : son étude n’a pas de fin
