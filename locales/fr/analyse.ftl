analyse-review = Bilan
analyse-open = Ouvrir
analyse-edit = Éditer
analyse-share = Partager
analyse-why = Pourquoi ?
analyse-play-on = Jouer
analyse-undo = Annuler
analyse-edit-move = Éditer ce coup
analyse-variation = Variante
analyse-no-moves = { variant-title } : pas encore de coup
analyse-invitation = Essaie des coups pour les deux joueurs. Tes parties ne changent pas.
analyse-deleted = Ce coup et tous les suivants sont supprimés.
analyse-full = Cette étude est pleine : elle contient { $most } coups.
analyse-comment-excerpt = { $start }…
analyse-read-comment = Lire plus

study-of-players = { $x } contre { $o }
study-keep = Garder comme étude
study-sheet = Étude
study-name = Nom
study-is-kept = Chaque changement est gardé dans ce navigateur, dans Parties, et va dans ta sauvegarde.
study-will-be-kept = Ajoute un nom, un coup ou un commentaire, et l’étude sera gardée dans Parties.
study-see-all = Toutes les parties et études
study-done = OK
study-not-here = Cette étude n’est pas dans ce navigateur. Elle a été supprimée, ou bien son auteur doit envoyer le lien depuis Partager.
study-several-kept = { $count } parties gardées comme études, dans Parties. Voici la première.

annotation-start = Le début
annotation-move = Ce coup
annotation-comment = Commentaire
annotation-too-long = L’étude n’a pas la place pour un commentaire si long. Le dernier qui tenait est gardé.
annotation-mark = Signe
annotation-no-mark = Aucun
annotation-promote = En faire la suite principale
annotation-delete = Supprimer à partir de ce coup

open-title = Ouvrir une partie ou une position
open-text = Partie ou position à ouvrir
open-placeholder = Colle un lien, des coups, une position ou un plateau dessiné : d’ici, de uttt.ai, de uttt.org ou d’ultimattt
open-variant = Mode, si le texte ne le dit pas
open-zero-based = Les coups sont notés à partir de 0, comme sur CodinGame
open-game-in-play = Partie en cours
open-empty = Plateau vide
open-refused = Impossible d’ouvrir : { $cause }.
open-advise-zero-based = Active cette option ci-dessous.
open-advise-variant = Choisis-en un ici.

share-game = Toute la partie
share-position = La position sur le plateau
share-teaching = Pour une classe ou une page web
share-no-puzzle = Une position peut devenir une énigme dès que sa victoire, ou le nul qui la sauve, est prouvé.
share-field =
    { $form ->
       *[link] Le lien
        [moves] Les coups
        [board-link] Le lien du plateau
        [position] La position
        [embed] Le code pour intégrer le plateau
        [puzzle] Le lien de l’énigme
    }
share-copy =
    { $form ->
       *[link] Copier le lien
        [moves] Copier les coups
        [board-link] Copier le lien du plateau
        [position] Copier la position
        [embed] Copier le code à intégrer
        [puzzle] Copier le lien de l’énigme
    }
share-copied =
    { $form ->
       *[link] Lien copié.
        [moves] Coups copiés.
        [board-link] Lien du plateau copié.
        [position] Position copiée.
        [embed] Code à intégrer copié.
        [puzzle] Lien de l’énigme copié.
    }
share-selected =
    { $form ->
       *[link] Le navigateur n’a pas voulu copier. Le lien est sélectionné : copie-le.
        [moves] Le navigateur n’a pas voulu copier. Les coups sont sélectionnés : copie-les.
        [board-link] Le navigateur n’a pas voulu copier. Le lien du plateau est sélectionné : copie-le.
        [position] Le navigateur n’a pas voulu copier. La position est sélectionnée : copie-la.
        [embed] Le navigateur n’a pas voulu copier. Le code à intégrer est sélectionné : copie-le.
        [puzzle] Le navigateur n’a pas voulu copier. Le lien de l’énigme est sélectionné : copie-le.
    }
picture-heading = En image
picture-hints = Avec indices
picture-save-png = Fichier PNG
picture-save-svg = Fichier SVG
picture-share = Envoyer l’image
picture-print = Imprimer
picture-failed = Le navigateur n’a pas voulu créer le PNG. Enregistre plutôt l’image en SVG.

editor-variant = Mode
editor-close = Fermer l’éditeur
editor-target = Quoi marquer
editor-cells = Cases
editor-grids = Grilles
editor-brush = Marque à placer
editor-erase = Gomme
editor-drawn = Nulle
editor-clear = Vider
editor-turn = À qui de jouer
editor-to-move = { $player } joue
editor-grid = Grille où jouer
editor-anywhere = n’importe où
editor-in-grid =
    { $grid ->
        [top-left] en haut à gauche
        [top] en haut
        [top-right] en haut à droite
        [left] à gauche
       *[centre] au centre
        [right] à droite
        [bottom-left] en bas à gauche
        [bottom] en bas
        [bottom-right] en bas à droite
    }
editor-analyse = Analyser
editor-advice-cells = Appuie sur une case pour placer la marque choisie, et encore pour l’enlever.
editor-advice-grids = Appuie sur une grille pour la fermer sans ses cases, et encore pour la rouvrir.
editor-advice-owner = Une grille pleine sans ligne va au joueur dont tu y places la dernière marque.
editor-advice-picture = L’image ne montre que les marques. Vérifie à qui c’est le tour, et où.
editor-not-possible =
    { $count ->
        [one] Pas encore possible : { $count } anomalie
       *[other] Pas encore possible : { $count } anomalies
    }
editor-fault-counts =
    { $x ->
        [one] X a { $x } marque et O en a { $o }, mais ils jouent chacun leur tour.
       *[other] X a { $x } marques et O en a { $o }, mais ils jouent chacun leur tour.
    }
editor-fault-hidden-counts = { $player } a trop de marques pour ce tour, quel que soit le contenu des grilles fermées.
editor-fault-turn = { $player } a plus de marques, donc ce ne peut pas être à { $player } de jouer.
editor-fault-both-won = Les deux joueurs ont gagné.
editor-fault-both-won-grid = Les deux joueurs ont une ligne dans la { grid-name }.
editor-fault-after-end = Le jeu a continué après la fin de la partie.
editor-fault-after-grid = Le jeu a continué dans la { grid-name } alors qu’elle était gagnée.
editor-fault-sent-to-closed = Personne ne peut être envoyé dans la { grid-name }, qui est fermée.
editor-fault-no-sending = Ce mode n’envoie personne dans une grille.
editor-fault-grid-state = Les cases de la { grid-name } contredisent son résultat.
editor-fault-off-board = Des marques sont hors du plateau.

review-title = Bilan
review-title-mistake = Faute { $number } sur { $count }
review-title-drop = Faux pas { $number } sur { $count }
review-running = Bilan de la partie en cours
review-done = OK
review-next = Suivant
review-show-better = Meilleur coup
review-try-again = Réessayer
review-hints-wait = Les indices attendent un meilleur coup
review-gave-away-win =
    { $player ->
        [you] Ce coup t’a coûté la victoire
       *[other] Ce coup a coûté la victoire à { $player }
    }
review-gave-away-draw =
    { $player ->
        [you] Ce coup t’a coûté le nul
       *[other] Ce coup a coûté le nul à { $player }
    }
review-seems-to-hurt =
    { $player ->
        [you] Ce coup semble réduire tes chances
       *[other] Ce coup semble réduire les chances de { $player }
    }
review-dropped =
    { $player ->
        [you] Ce coup t’a coûté environ { $points } points
       *[other] Ce coup a coûté environ { $points } points à { $player }
    }
review-wins = Ce coup gagne
review-holds-draw = Ce coup sauve le nul
review-seems-better = Ce coup semble meilleur
review-find-better =
    { $player ->
        [you] Trouve un meilleur coup pour toi
       *[other] Trouve un meilleur coup pour { $player }
    }
review-was-played =
    { $player ->
        [you] Tu as joué la { cell-name }.
       *[other] { $player } a joué la { cell-name }.
    }
review-try-checking = Vérification de ton coup
review-try-is-better = Oui, c’est mieux
review-try-seems-better = Oui, cela semble mieux
review-try-was-played = C’est le coup qui a été joué
review-try-no-better = Pas celui-là. Essaie un autre coup
review-remark-error = Erreur prouvée. Mieux valait jouer la { cell-name }.
review-remark-weak = Ce coup semble faible. Mieux valait jouer la { cell-name }.
review-remark-drop = Ce coup a coûté environ { $points } points. Mieux valait jouer la { cell-name }.
review-progress = Coups examinés
review-percent = { $percent } %
review-accuracy = précision
review-outdated = Cette précision suit une ancienne échelle. Appuie sur Bilan pour la mesurer à nouveau.
review-graph = Courbe de la partie
review-after-move = Après le coup { $number }.

explorer-title = Ouvertures
explorer-move = Coup
explorer-score = Pour { $player }
explorer-chances = X gagne, nul, O gagne
explorer-yours = Tes parties
explorer-play = Jouer { $written }
explorer-tally = +{ $wins } ={ $draws } −{ $losses }
explorer-tally-spoken = Tes victoires : { $wins }, nuls : { $draws }, défaites : { $losses }.
explorer-results =
    { $games ->
        [one] Tu as joué { $games } partie à partir d’ici. Victoires : { $wins }, nuls : { $draws }, défaites : { $losses }.
       *[other] Tu as joué { $games } parties à partir d’ici. Victoires : { $wins }, nuls : { $draws }, défaites : { $losses }.
    }
explorer-no-games = Aucune de tes parties n’est passée par ici.
explorer-looking = Recherche dans le répertoire.
explorer-out-of-book = Cette position n’est pas dans le répertoire.
explorer-no-book = Seul le mode Ultime a un répertoire.
explorer-no-engine = Le répertoire a besoin du moteur, qui est arrêté.
