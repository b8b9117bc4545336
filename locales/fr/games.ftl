games-title = Parties
games-count =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
games-count-studies =
    { $studies ->
        [one] { $studies } étude
       *[other] { $studies } études
    }
games-count-both = { games-count }, { games-count-studies }
games-none = Toutes les parties que tu joues et toutes les études que tu crées sont gardées ici.
games-none-fit = Rien ne correspond à ces filtres.
games-variant = Mode
games-all-variants = Tous les modes
games-result = Résultat
games-all-results = Tous résultats
games-filter-unfinished = Pas finies
games-filter-won = Gagnées
games-filter-lost = Perdues
games-filter-drawn = Nulles
games-filter-two-people = À deux
games-filter-by-link = Par lien
games-filter-studies = Études
games-show-more = Voir plus
games-delete = Supprimer
games-deleted = Supprimée
games-undo = Annuler
games-delete-listed = Supprimer les parties affichées
games-save-backup = Faire une sauvegarde
games-restore-backup = Restaurer une sauvegarde
games-keeping = Pour les garder
games-keeping-here = Les parties, études, résultats et réglages sont gardés dans ce navigateur seulement. Un fichier de sauvegarde les contient tous.
games-keeping-safari = Safari peut effacer un site inutilisé pendant une semaine, sauf s’il est sur l’écran d’accueil. Là-bas, il démarre vide : fais d’abord une sauvegarde ici, puis restaure-la là-bas.

games-of-two-people =
    { $result ->
        [won] X a gagné
        [lost] O a gagné
        [drawn] Match nul
       *[unfinished] Pas finie
    }
games-against =
    { $result ->
        [won] Tu as battu { $opponent }
        [lost] Tu as perdu contre { $opponent }
        [drawn] Tu as fait nul contre { $opponent }
       *[unfinished] Pas finie : toi contre { $opponent }
    }
games-of-computers =
    { $result ->
        [won] { $x } a battu { $o }
        [lost] { $x } a perdu contre { $o }
        [drawn] { $x } a fait nul contre { $o }
       *[unfinished] Pas finie : { $x } contre { $o }
    }
games-with-friend =
    { $result ->
        [won] Tu as battu { $friend }
        [lost] Tu as perdu contre { $friend }
        [drawn] Tu as fait nul contre { $friend }
        [waiting] À { $friend } de jouer
       *[unfinished] À toi de jouer contre { $friend }
    }
games-with-a-friend =
    { $result ->
        [won] Tu as battu ton ami
        [lost] Tu as perdu contre ton ami
        [drawn] Tu as fait nul contre ton ami
        [waiting] À ton ami de jouer
       *[unfinished] À toi de jouer contre ton ami
    }
games-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
games-remark =
    { $remark ->
        [by-link] par lien
        [unsent] pas encore envoyé
        [hints] avec indices
        [undo] avec coup annulé
        [rule-changed] règle changée
        [players-changed] joueurs changés
       *[unscored] hors score
    }
games-study = Étude
study-untitled =
    { $variant ->
        [classic] Étude en Classique
        [nested] Étude en Gigogne
       *[ultimate] Étude en Ultime
    }

delete-games =
    { $count ->
        [one] Supprimer { $count } partie ?
       *[other] Supprimer { $count } parties ?
    }
delete-games-yes =
    { $count ->
        [one] Supprimer { $count } partie
       *[other] Supprimer { $count } parties
    }
delete-games-done =
    { $count ->
        [one] { $count } partie supprimée.
       *[other] { $count } parties supprimées.
    }
delete-cancel = Annuler
delete-rating = Ton classement en { $variant } passerait de { $from } à { $to }.
delete-rating-lost = Ton classement de { $from } en { $variant } disparaîtrait.
delete-score-against =
    { $count ->
        [one] Ton score avec les { $side } contre { $opponent } en { $variant } perdrait { $count } résultat.
       *[other] Ton score avec les { $side } contre { $opponent } en { $variant } perdrait { $count } résultats.
    }
delete-score-computers =
    { $count ->
        [one] Le score entre { $x } et { $o } en { $variant } perdrait { $count } résultat.
       *[other] Le score entre { $x } et { $o } en { $variant } perdrait { $count } résultats.
    }
delete-score-by-link =
    { $count ->
        [one] Ton score par lien en { $variant } perdrait { $count } résultat.
       *[other] Ton score par lien en { $variant } perdrait { $count } résultats.
    }
delete-score-two-people =
    { $count ->
        [one] Le score des parties à deux en { $variant } perdrait { $count } résultat.
       *[other] Le score des parties à deux en { $variant } perdrait { $count } résultats.
    }
delete-other-scores =
    { $count ->
        [one] { $count } autre score changerait aussi.
       *[other] { $count } autres scores changeraient aussi.
    }
discard-damage =
    { $count ->
        [one] Jeter { $count } élément abîmé ?
       *[other] Jeter { $count } éléments abîmés ?
    }
discard-damage-consequence = Les scores, classements ou séries qui reposaient sur ce qui est jeté restent tels qu’ils sont affichés, sans autre avertissement.
discard-damage-yes = Jeter
discard-damage-done =
    { $count ->
        [one] { $count } élément abîmé jeté.
       *[other] { $count } éléments abîmés jetés.
    }

games-damage-remedy = Restaurer une ancienne sauvegarde répare cela. D’ici là, ce qui est abîmé reste dans le stockage et dans les sauvegardes que tu fais.
games-discard-damage = Jeter ce qui est abîmé
games-damaged =
    { $kind ->
        [game]
            { $count ->
                [one] Impossible de lire { $count } partie enregistrée.
               *[other] Impossible de lire { $count } parties enregistrées.
            }
        [study]
            { $count ->
                [one] Impossible de lire { $count } étude.
               *[other] Impossible de lire { $count } études.
            }
        [puzzle]
            { $count ->
                [one] Impossible de lire { $count } résultat d’énigme.
               *[other] Impossible de lire { $count } résultats d’énigmes.
            }
        [daily]
            { $count ->
                [one] Impossible de lire { $count } jour de ta série.
               *[other] Impossible de lire { $count } jours de ta série.
            }
        [setting]
            { $count ->
                [one] Impossible de lire { $count } réglage.
               *[other] Impossible de lire { $count } réglages.
            }
        [score]
            { $count ->
                [one] Impossible de lire { $count } ancien score.
               *[other] Impossible de lire { $count } anciens scores.
            }
        [review]
            { $count ->
                [one] Impossible de lire { $count } bilan.
               *[other] Impossible de lire { $count } bilans.
            }
       *[other]
            { $count ->
                [one] Impossible de lire { $count } autre élément.
               *[other] Impossible de lire { $count } autres éléments.
            }
    }

restore-added =
    { $kind ->
        [game]
            { $count ->
                [one] { $count } partie restaurée.
               *[other] { $count } parties restaurées.
            }
        [study]
            { $count ->
                [one] { $count } étude restaurée.
               *[other] { $count } études restaurées.
            }
        [puzzle]
            { $count ->
                [one] { $count } résultat d’énigme restauré.
               *[other] { $count } résultats d’énigmes restaurés.
            }
        [daily]
            { $count ->
                [one] { $count } jour de ta série restauré.
               *[other] { $count } jours de ta série restaurés.
            }
        [setting]
            { $count ->
                [one] { $count } réglage restauré.
               *[other] { $count } réglages restaurés.
            }
        [score]
            { $count ->
                [one] { $count } ancien score restauré.
               *[other] { $count } anciens scores restaurés.
            }
        [review]
            { $count ->
                [one] { $count } bilan restauré.
               *[other] { $count } bilans restaurés.
            }
       *[other]
            { $count ->
                [one] { $count } autre élément restauré.
               *[other] { $count } autres éléments restaurés.
            }
    }
restore-updated =
    { $kind ->
        [game]
            { $count ->
                [one] { $count } partie mise à jour.
               *[other] { $count } parties mises à jour.
            }
       *[study]
            { $count ->
                [one] { $count } étude mise à jour.
               *[other] { $count } études mises à jour.
            }
    }
restore-repaired =
    { $kind ->
        [game]
            { $count ->
                [one] { $count } partie réparée.
               *[other] { $count } parties réparées.
            }
        [study]
            { $count ->
                [one] { $count } étude réparée.
               *[other] { $count } études réparées.
            }
        [puzzle]
            { $count ->
                [one] { $count } résultat d’énigme réparé.
               *[other] { $count } résultats d’énigmes réparés.
            }
        [daily]
            { $count ->
                [one] { $count } jour de ta série réparé.
               *[other] { $count } jours de ta série réparés.
            }
        [setting]
            { $count ->
                [one] { $count } réglage réparé.
               *[other] { $count } réglages réparés.
            }
        [score]
            { $count ->
                [one] { $count } ancien score réparé.
               *[other] { $count } anciens scores réparés.
            }
        [review]
            { $count ->
                [one] { $count } bilan réparé.
               *[other] { $count } bilans réparés.
            }
       *[other]
            { $count ->
                [one] { $count } autre élément réparé.
               *[other] { $count } autres éléments réparés.
            }
    }

restore-no-room =
    { $kind ->
        [game]
            { $count ->
                [one] Il n’y avait pas de place pour la partie la plus ancienne.
               *[other] Il n’y avait pas de place pour les { $count } parties les plus anciennes.
            }
        [study]
            { $count ->
                [one] Il n’y avait pas de place pour { $count } étude.
               *[other] Il n’y avait pas de place pour { $count } études.
            }
        [puzzle]
            { $count ->
                [one] Il n’y avait pas de place pour { $count } résultat d’énigme.
               *[other] Il n’y avait pas de place pour { $count } résultats d’énigmes.
            }
        [daily]
            { $count ->
                [one] Il n’y avait pas de place pour { $count } jour de ta série.
               *[other] Il n’y avait pas de place pour { $count } jours de ta série.
            }
        [setting]
            { $count ->
                [one] Il n’y avait pas de place pour { $count } réglage.
               *[other] Il n’y avait pas de place pour { $count } réglages.
            }
        [score]
            { $count ->
                [one] Il n’y avait pas de place pour { $count } ancien score.
               *[other] Il n’y avait pas de place pour { $count } anciens scores.
            }
        [review]
            { $count ->
                [one] Il n’y avait pas de place pour { $count } bilan.
               *[other] Il n’y avait pas de place pour { $count } bilans.
            }
       *[other]
            { $count ->
                [one] Il n’y avait pas de place pour { $count } autre élément.
               *[other] Il n’y avait pas de place pour { $count } autres éléments.
            }
    }
restore-make-room = Le stockage du navigateur est plein ou bloqué. Garde le fichier : il contient toujours ce qui a été laissé de côté.
restore-unreadable =
    { $count ->
        [one] { $count } élément abîmé dans le fichier a été laissé de côté.
       *[other] { $count } éléments abîmés dans le fichier ont été laissés de côté.
    }
restore-outdated =
    { $count ->
        [one] { $count } élément qui a changé ici a été laissé de côté. Il reste tel quel.
       *[other] { $count } éléments qui ont changé ici ont été laissés de côté. Ils restent tels quels.
    }
restore-here =
    { $count ->
        [one] { $count } élément était déjà là.
       *[other] { $count } éléments étaient déjà là.
    }
restore-all-here = Tout ce que contient ce fichier est déjà là.
restore-empty = Ce fichier de sauvegarde est vide.
restore-nothing = Rien n’a été restauré.
restore-running = Restauration…
restore-ended = La restauration est finie. L’onglet Parties dit ce qui a été repris.
restore-interrupted = La restauration a été interrompue. Choisis à nouveau le fichier pour la finir.
restore-not-a-backup = Ce n’est pas un fichier de sauvegarde de Ninefold.
restore-cut-off = Ce fichier de sauvegarde est coupé. Rien n’a changé.
restore-garbled = Ce fichier de sauvegarde est illisible. Rien n’a changé.
restore-newer = Ce fichier vient d’un Ninefold plus récent. Recharge la page pour la mettre à jour.
restore-file-unreadable = Impossible de lire ce fichier.

warning-unsaved =
    { $subject ->
        [score] Ce score compte un résultat qui n’est pas enregistré.
        [rating] Ce classement compte peut-être une partie qui n’est pas enregistrée.
        [puzzle-rating] Ce classement compte une énigme qui n’est pas enregistrée.
        [streak] Cette série compte un jour qui n’est pas enregistré.
        [progress] Certains de ces progrès ne sont pas enregistrés.
        [settings] Un réglage n’est pas enregistré et ne vaut que dans cet onglet.
        [game] Cette partie n’est pas enregistrée et n’existe que dans cet onglet.
       *[study] Les derniers changements de cette étude ne sont pas enregistrés et n’existent que dans cet onglet.
    }
warning-damaged =
    { $subject ->
        [score] Il manque peut-être des résultats à ce score : certains sont abîmés dans le stockage.
        [rating] Il manque peut-être des parties à ce classement : certaines sont abîmées dans le stockage.
        [puzzle-rating] Il manque à ce classement des énigmes dont les résultats enregistrés sont abîmés.
        [streak] Il manque peut-être des jours à cette série : certains sont abîmés dans le stockage.
        [progress] Certains progrès enregistrés sont abîmés et manquent ici.
        [settings] Un réglage enregistré est abîmé et reprend pour l’instant sa valeur par défaut.
        [game] Un état enregistré de cette partie est abîmé : ses derniers coups manquent peut-être.
       *[study] Un état enregistré de cette étude est abîmé : ses derniers changements manquent peut-être.
    }

notice-not-saved = Les parties ne sont pas enregistrées : le stockage du navigateur est plein ou bloqué.
notice-damaged = Certaines données enregistrées sont abîmées. Un fichier de sauvegarde peut les réparer.
notice-see-damage = Voir ce qui est abîmé
notice-damaged-save = Un morceau d’un ancien enregistrement n’a pas pu être lu. Il est laissé tel quel, et le reste est là.
notice-moved = Ninefold a changé d’adresse. Tes parties restent ici : fais une sauvegarde et restaure-la là-bas.
notice-leave = Aller à la nouvelle adresse
notice-bad-link = Impossible d’ouvrir ce lien : { $cause }.
notice-engine-keeps-failing = Le moteur ne fonctionne pas : il n’y a ni indices ni ordinateur. On peut toujours jouer à deux.
notice-try-again = Réessayer
notice-no-simd = Ce navigateur n’a pas WebAssembly SIMD, dont les indices et l’ordinateur ont besoin. On peut toujours jouer à deux.
