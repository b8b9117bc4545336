game-kept = Ta partie est gardée dans Parties.
game-resume-it = La reprendre
game-deleted = Cette partie a été supprimée.
game-score-reset = Le score est remis à zéro.
game-unscored = Cette partie ne compte pas dans le score.
game-looking-back = Cette partie est finie. Un autre coup ici en commence une nouvelle, hors score.
game-computer-is-playing = L’ordinateur joue { $player }.
game-in-another-tab = Cette partie a été jouée en dernier dans un autre onglet.
game-waits-for-start = Les ordinateurs attendent : appuie sur Lancer.
game-waits-for-resume = Les ordinateurs attendent : appuie sur Reprendre.
game-paused = En pause.

game-hints-for-one = Les indices sont pour { $player } seulement.
game-classic-hints-explained = W gagne, D fait nul et L perd, en ce nombre de marques.
game-hints-explained = Un pourcentage estime le score. W, D et L : victoire, nul et défaite prouvés.
game-ring-explained = L’anneau montre le meilleur coup.
game-star-explained = L’étoile montre le meilleur piège.

game-rated = Partie classée, sauf avec indices ou coup annulé.
game-move-unrates = Un autre coup ici la rend non classée.
game-why-unrates = Choisis une case pour voir son explication. La partie ne sera plus classée.
game-unrated-with-hints = Avec les indices, cette partie ne sera pas classée.
game-unrated-hints = Non classée : des indices ont été affichés.
game-unrated-undo = Non classée : un coup a été annulé.
game-unrated-rule = Non classée : la règle a changé.
game-unrated-start = Non classée : elle n’a pas été jouée depuis le début.
game-first-rating = Ton premier classement est { $rating }.
game-rating-up = Classement { $rating }, en hausse de { $change }.
game-rating-down = Classement { $rating }, en baisse de { $change }.
game-rating-same = Classement { $rating }, comme avant.
game-next-level = Niveau suivant : { $level }.

friend-nameless = Ton ami
friend-nameless-side = Ami
friend-invites = { $friend } t’invite à jouer avec les { $player }.
friend-rematch = { $friend } demande une revanche.
friend-you-play = Tu as les { $player }.
friend-you-move-first = Joue le premier coup, puis envoie-le.
friend-moves-first = { $friend } commence.
friend-offers-draw = { $friend } propose le nul.
friend-you-offer-draw = Tu proposes le nul.
friend-you-win = Tu as gagné !
friend-wins = { $friend } a gagné.
friend-resigned = { $winner } gagne : { $loser } a abandonné
friend-both-resigned = Match nul : les deux ont abandonné
friend-draw-agreed = Match nul d’un commun accord
friend-last-game-ended = Votre dernière partie ensemble est finie.
friend-see-last-game = Voir la fin

friend-turn = C’est à ton ami de jouer. Son coup arrivera par un lien.
friend-turn-unsent = C’est à ton ami de jouer. Envoie-lui le lien.
friend-no-help = Pas d’indices ni d’analyse avant la fin de la partie, et un coup envoyé est définitif.
friend-not-in-analyse = Ta partie par lien reste hors d’Analyse jusqu’à sa fin.
friend-on-trust = Pas d’indices. On se fait confiance.
friend-unsent = Pas encore envoyé.
friend-awaited = Pas encore de réponse. Dans le doute, renvoie le lien.

friend-resign-question = Abandonner cette partie ? C’est définitif.
friend-resign-yes = Oui, abandonner
friend-draw-question = Proposer le nul ? L’offre tient jusqu’à ce que ton ami joue.
friend-draw-yes = Oui, proposer le nul
friend-was-it-you = Ce lien joue à ta place, donc rien n’a changé. C’était toi, sur un autre appareil ?
friend-was-it-you-yes = Oui, c’était moi

friend-send-move = Envoyer le coup
friend-send-invitation = Envoyer l’invitation
friend-send-offer = Envoyer l’offre
friend-send-result = Envoyer le résultat
friend-send-again = Renvoyer
friend-link-copied = Lien copié. Colle-le dans un message à ton ami.
friend-copy-it-here = Copie le lien ici.

friend-link-again = Tu as déjà ouvert ce lien. Voici où en est la partie.
friend-link-older = C’est un ancien lien. Voici où en est la partie.
friend-link-own = C’est ton propre lien : c’est à ton ami de l’ouvrir.
friend-link-differs = La partie de ce lien diffère de la tienne au coup { $number }. Rien n’a changé.
friend-link-after-the-end = Ce lien continue à jouer après la fin de la partie. Rien n’a changé.
friend-link-cut-off = Impossible d’ouvrir ce lien : il est coupé. Redemande-le.
friend-link-altered = Impossible d’ouvrir ce lien : il a été modifié en route. Redemande-le.
friend-link-unknown = Impossible d’ouvrir ce lien : ce Ninefold ne connaît pas ce type de partie. Recharge la page pour le mettre à jour.
friend-link-impossible = Impossible d’ouvrir ce lien : sa partie ne respecte pas les règles.
friend-link-other-player = Ce lien vient d’un autre duo : deux personnes ont accepté l’invitation. Rien n’a changé.

live-connecting = Connexion…
live-awaiting = En attente de ton ami.
live-here = Ton ami est là.
live-away = Ton ami est absent. Les coups attendront.
live-out-of-reach = Le relais est injoignable. Envoie tes coups par lien.
live-watching = Tu regardes la partie.
live-watching-out-of-reach = Le relais est injoignable.
live-invite = Envoie l’invitation, ou montre son code QR. Ensuite, les coups arrivent tout seuls.
live-seat-taken = Quelqu’un a accepté cette invitation avant toi, donc tu regardes la partie.
live-only-watching = Tu regardes la partie et ne peux pas jouer.
live-friends-turn = C’est à ton ami de jouer.
live-you-ask-takeback = Tu demandes à annuler ton coup.
live-asks-takeback = { $friend } demande à annuler un coup.

clock-win =
    { $player ->
        [you] Tu gagnes au temps
       *[other] { $player } gagne au temps
    }
clock-draw = Match nul : abandon ou temps écoulé des deux côtés
clock-no-undo = Avec un chrono, on ne peut pas annuler.
clock-waits = Les chronos démarrent quand les deux ont joué.
game-unrated-clock = Non classée : elle a été jouée avec un chrono.
