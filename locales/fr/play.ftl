play-game = Mode
play-moves = Coups
play-lesson-offer =
    { $variant ->
        [classic] Apprends le mode Classique en une minute
        [nested] Apprends le mode Gigogne en une minute
        [ultimate] Apprends le mode Ultime en une minute
       *[ultimate-count] Apprends le mode Majorité en une minute
    }
play-lesson-decline = Pas de leçon

play-computer-or-friend = Ordinateur ou ami
play-computer = Ordinateur
play-by-link = Par lien
play-live = En direct
play-rated = Classement { $rating }
play-score =
    { $draws ->
        [one] Score : X { $x }, O { $o }, { $draws } nul
       *[other] Score : X { $x }, O { $o }, { $draws } nuls
    }
play-draws =
    { $draws ->
        [one] { $draws } nul
       *[other] { $draws } nuls
    }

play-undo = Annuler
play-redo = Refaire
play-why = Pourquoi ?
play-new-game = Nouvelle
play-start = Lancer
play-pause = Pause
play-resume = Reprendre
play-review = Bilan
play-again = Rejouer
play-next-level = Niveau suivant
play-no = Non
play-resign = Abandon
play-offer-draw = Offrir le nul
play-accept-draw = Accepter le nul
play-rematch = Revanche
play-take-back = Annuler
play-allow-take-back = Laisser annuler
play-show-code = Code QR
play-stop-watching = Ne plus regarder

clock-choice = Chrono
clock-none = Sans chrono
clock-control = { $minutes } min + { $increment } s
clock-of = Temps pour { $player }
clock-unrated = Une partie avec chrono n’est pas classée.

opponent-title = Choisis un adversaire
opponent-starts-anew = Un changement ici lance une nouvelle partie. Celle-ci est gardée dans Parties.
opponent-computer = L’ordinateur
opponent-even-match = { $level } est le niveau le plus proche du tien.
opponent-your-side = Ta marque
opponent-others = Autres parties
opponent-two-people = À deux
opponent-watch = Regarder deux ordinateurs
opponent-level-of = Niveau de { $player }
opponent-count-grids = Sans ligne, qui a le plus de grilles gagne
opponent-reset-score = Remettre le score à zéro

invitation-title = Un ami, par lien
invitation-trust = Chaque coup est un lien, à envoyer par message ou par e-mail. Pas d’indices ni d’analyse avant la fin de la partie. On se fait confiance : rien ne vous empêche de chercher de l’aide ailleurs.
invitation-live-trust = Envoie une seule invitation, et les coups arrivent tout seuls. Pas d’indices ni d’analyse avant la fin de la partie. On se fait confiance : rien ne vous empêche de chercher de l’aide ailleurs.
invitation-code = L’invitation en code QR
invitation-variant = Mode
invitation-you-play = Tu as les { $player }
invitation-who-starts = Qui commence
invitation-you-start = Tu commences
invitation-friend-starts = L’ami commence
invitation-your-name = Ton nom
invitation-their-name = Nom de ton ami
invitation-optional = Facultatif
invitation-start = Lancer la partie
invitation-paste = Ou colle le lien d’un ami
invitation-open-link = Ouvrir le lien
invitation-not-a-link = Ce n’est pas le lien d’un ami.

link-sheet-title = Cette partie par lien
link-sheet-link = Le lien à envoyer
link-sheet-swap-sides = C’est moi qui ai envoyé ce lien : j’ai les { $player }
link-sheet-save-names = Garder les noms
link-sheet-someone-else = Changer d’adversaire
