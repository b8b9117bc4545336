puzzles-title = Énigmes
puzzles-choose = Choisir les énigmes : { $list }
puzzles-difficulty = Difficulté
puzzles-any-difficulty = Mon niveau
puzzles-difficulty-name =
    { $difficulty ->
       *[easy] Facile
        [medium] Moyen
        [hard] Difficile
    }
puzzles-list-at-difficulty =
    { $difficulty ->
       *[easy] { $list }, facile
        [medium] { $list }, moyen
        [hard] { $list }, difficile
    }
puzzles-themes = Thème
puzzles-all-themes = Tous les thèmes
puzzles-your-mistakes = Tes fautes
puzzles-no-such-puzzle = Ce lien ne mène à aucune énigme.
puzzles-no-such-list = Il n’y a pas d’énigmes de ce type précis, alors en voici d’autres.
puzzles-broken-link = Le lien de cette énigme est abîmé. Redemande-le.
puzzles-loading = Chargement des énigmes
puzzles-failed = Les énigmes ne se sont pas chargées
puzzles-check-connection = Vérifie ta connexion, puis réessaie.

puzzles-rating = Classement
puzzles-gain = +{ $points }
puzzles-drop = −{ $points }
puzzles-link = Énigme { $id }
puzzles-origin-shipped = { $game }, difficulté { $difficulty } sur 10
puzzles-origin-mistake = { $game }, d’après une de tes parties
puzzles-origin-custom = { $game }, une énigme partagée
puzzles-analyse = Analyser
puzzles-reveal = Solution
puzzles-try-again = Réessayer
puzzles-next = Suivante

goal-win = { $player } joue et gagne
goal-win-in =
    { $marks ->
        [one] { $player } gagne en { $marks } marque
       *[other] { $player } gagne en { $marks } marques
    }
goal-draw = { $player } joue et sauve le nul
puzzles-both-count = Les marques des deux joueurs comptent : la tienne, la sienne, puis la tienne.
puzzles-tried-before = Tu as déjà essayé cette énigme, elle n’est donc pas classée.
puzzles-all-tried = Tu as essayé toutes les énigmes de cette liste. Celles que tu refais ne sont pas classées.
reveal-move = Joue la { cell-name }.
puzzles-correct = C’est juste.
puzzles-checking = Vérification de ton coup
puzzles-unproven = Ce coup n’a pas pu être prouvé
puzzles-another-is-proven = Un autre coup peut l’être : cherche-le.
puzzles-too-slow = C’est trop lent
puzzles-loses = Ce coup perd
puzzles-only-draws = Ce coup fait seulement nul
puzzles-solved = Résolue
puzzles-won = Tu as trouvé la victoire.
puzzles-win-kept = Ce coup gagne, c’est prouvé.
puzzles-draw-saved = Tu as sauvé la partie. Avec un jeu parfait, c’est maintenant un match nul.

puzzles-daily = Énigme du jour
puzzles-daily-solved = Énigme du jour, résolue
puzzles-streak = Série
puzzles-streak-days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
puzzles-earlier-daily = Ce n’est pas l’énigme d’aujourd’hui. Elle compte quand même pour son jour.
puzzles-earlier-daily-solved = Elle compte pour son jour. Appuie sur Suivante pour voir l’énigme d’aujourd’hui.

mistakes-none = Aucune faute en attente
mistakes-only-proven = Seules les erreurs prouvées par un bilan deviennent des énigmes. Pas les coups qui semblent juste faibles.
mistakes-too-deep = Tes erreurs sont arrivées trop tôt dans la partie pour faire des énigmes abordables.
mistakes-resting =
    { $missed ->
        [one] Celle que tu as ratée aujourd’hui revient demain.
       *[other] Les { $missed } que tu as ratées aujourd’hui reviennent demain.
    }
mistakes-comes-back = Celle-ci reviendra demain.
mistakes-put-right = Tu as corrigé cette faute.

custom-proving = Préparation de l’énigme
custom-unfit = Cette position n’est pas une énigme
custom-finished = La partie est finie.
custom-lost = Tous les coups de { $player } perdent.
custom-level = Tous les coups font match nul.
custom-unproven = Son résultat n’est pas encore prouvé. Réfléchir plus pourrait le prouver.

worksheet-make = Créer une fiche à imprimer
worksheet-close = Fermer
worksheet-add-page = Ajouter une page
worksheet-print = Imprimer
worksheet-title = Énigmes : { $game }
worksheet-name = Nom :
worksheet-task =
    { $variant ->
       *[classic] Sur chaque plateau, marque le seul coup qui marche. Les marques des deux joueurs comptent.
        [nested] Sur chaque plateau, marque le seul coup qui marche, dans n’importe quelle grille ouverte. Les marques des deux joueurs comptent.
        [ultimate] Sur chaque plateau, marque le seul coup qui marche : dans la grille encadrée, ou sinon dans une grille ouverte. Les marques des deux joueurs comptent.
        [ultimate-count] Sur chaque plateau, marque le seul coup qui marche : dans la grille encadrée, ou sinon dans une grille ouverte. Les marques des deux joueurs comptent.
    }
worksheet-puzzle = { $number }. { $goal }
worksheet-answers = Solutions
worksheet-answers-key = Après chaque solution vient le jeu parfait des deux joueurs. Un coup, c’est sa rangée, puis sa colonne.
