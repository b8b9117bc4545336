product-name = Ninefold
page-title = Ninefold : le morpion aux indices prouvés

tabs-label = Rubriques
tab-play = Jouer
tab-learn = Cours
tab-puzzles = Énigmes
tab-analyse = Analyse
tab-games = Parties

sheet-close = Fermer
notice-dismiss = Masquer

board-label = Plateau
layout-notes = Notes
hints-switch = Indices
engine-restart = Relancer le moteur
engine-running = Analyse en cours
engine-all-exact = Indices tous exacts
engine-from-book = Du répertoire
engine-think-longer = Réfléchir plus

step-first = Premier coup
step-back = Reculer
step-forward = Avancer
step-last = Dernier coup
why-done = OK
why-counter = { $step } sur { $steps }

move-button =
    { $mistake ->
        [error] Coup { $number }, { $player } { $written }, erreur prouvée
        [weak] Coup { $number }, { $player } { $written }, semble faible
       *[none] Coup { $number }, { $player } { $written }
    }

notice-empty-home-screen = Les parties jouées dans Safari ne suivent pas. Pour les retrouver, fais une sauvegarde là-bas et restaure-la ici.
notice-go-to-games = Aller dans Parties
