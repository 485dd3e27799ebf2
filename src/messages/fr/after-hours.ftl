### A model's translation, which no native speaker has reviewed. The notes are in ../en/after-hours.ftl.

board-button-call-check-in = Lancer une enquête
board-button-call-vote = Lancer un vote
board-button-next-round = Manche suivante
board-button-not-yet = Pas encore
button-trigger = Signal
button-write-my-own = Écrire le mien
after-hours-ballot-check-in = Enquête
after-hours-ballot-vote = Vote du groupe
after-hours-title = After Hours

after-hours-role-detective = Détective
after-hours-role-leader = Meneur
after-hours-role-follower = Suiveur
after-hours-checked-no-guess = Le Détective n'a désigné **personne** cette fois.
after-hours-checked-wrong-guess = Le Détective s'est **trompé** de Meneur.
after-hours-checked-right-guess = Le Détective a vu **juste** !
after-hours-ending-leader-named = Le Détective a trouvé le Meneur.
after-hours-ending-out-of-guesses = Le Détective s'est trompé deux fois.
after-hours-ending-detective-caught = Le vote a démasqué le Détective.
after-hours-ending-out-of-votes = Le groupe a raté ses deux votes.
after-hours-ending-out-of-time = Le temps s'est écoulé.
after-hours-detective-wins = Le Détective gagne
after-hours-group-wins = Le groupe gagne
after-hours-no-guess = aucun nom
after-hours-wrong-guess = mal deviné
after-hours-right-guess = bien deviné
after-hours-tie = égalité
after-hours-winner-and-reason = { $winner }. { $reason }
after-hours-group = Groupe
after-hours-no-role = Aucun rôle
after-hours-mark-left = départ
after-hours-match-score = Fin du match : Groupe { $group }, Détectives { $detectives }
after-hours-called-check-in = { $name } a lancé une enquête.
after-hours-called-vote = { $name } a lancé un vote.
after-hours-summary = Un jeu d'ambiance de 4 à 12, en vidéo ou en vocal
after-hours-pitch = Vous bavardez, et tout le monde imite en secret un joueur, le Meneur. Parmi vous, le Détective doit le repérer sans se faire démasquer.
after-hours-leaving = Les autres recommencent cette manche, et le match en compte une de moins. À moins de quatre joueurs, il s'arrête.
after-hours-turn-name = Manche
after-hours-nudge = { $names }, la table attend. Rendez-vous sur **{ board-button-my-card }**.

after-hours-medium-label = Mode
after-hours-medium-help = Si vous vous voyez, ou si vous vous entendez seulement
after-hours-medium-video = vidéo
after-hours-medium-voice = vocal
after-hours-medium-voice-line = Vous jouez en vocal et imitez des bruits. Pas besoin de caméra.
after-hours-medium-video-line = Vous imitez des gestes, il faut donc vous voir.
after-hours-trigger-label = Signal
after-hours-trigger-help = Signal secret choisi par le Meneur, ou tiré au sort (plus rapide)
after-hours-trigger-picked = choisi
after-hours-trigger-drawn = tiré au sort
after-hours-trigger-drawn-line = Je tire le signal secret au sort pour vous.
after-hours-trigger-picked-line = Le Meneur choisit le signal secret.
after-hours-round-seconds-label = Durée d'une manche
after-hours-round-seconds-help = La durée d'une manche, en secondes
after-hours-round-seconds-line = Une manche dure { $seconds } secondes.
after-hours-trigger-seconds-label = Délai du signal
after-hours-trigger-seconds-help = Le temps pour choisir le signal secret, en secondes
after-hours-trigger-seconds-line = Vous avez { $seconds } secondes pour choisir un signal secret.

after-hours-redeal-help = redistribuer cette manche
after-hours-redeal-question = Annuler cette manche et redistribuer ?
after-hours-redeal-proposal = On redistribue cette manche ?
after-hours-redeal-announcement = { $name } a demandé une nouvelle distribution.
after-hours-this-match-is-over = Ce match est terminé.
after-hours-redeal-too-late = Cette manche est déjà finie. Appuie sur **{ board-button-next-round }** pour de nouvelles cartes.

after-hours-dealt = La **manche { $round } sur { $rounds }** commence. Appuyez tous sur **{ board-button-my-card }** pour voir votre rôle.
after-hours-dealt-first = Les rôles changent chaque fois. Qui gagne le plus de manches gagne le match.
after-hours-briefing = Le signal est fixé. Appuyez tous de nouveau sur **{ board-button-my-card }** pour savoir quoi faire.
after-hours-went-on = On a attendu deux minutes, alors on continue sans **{ $names }**. Pour revenir, il suffit d'appuyer sur **{ board-button-my-card }**.
after-hours-clock-started = **Le chrono tourne.** Bavardez !
after-hours-time-up-voice = ⏰ **Temps écoulé.** Arrêtez les bruits.
after-hours-time-up-video = ⏰ **Temps écoulé.** Arrêtez les gestes.
after-hours-answer-now-voice = Arrêtez les bruits, et répondez sur le plateau.
after-hours-answer-now-video = Arrêtez les gestes, et répondez sur le plateau.
after-hours-check-in-over = L'enquête est finie.
after-hours-vote-tied = Il y a **égalité**, le vote ne démasque donc personne.
after-hours-vote-caught = **{ $name }** a le plus de voix, et c'est bien le Détective !
after-hours-vote-missed = **{ $name }** a le plus de voix, mais ce n'est pas le Détective.
after-hours-back-to-play = Le chrono repart. Continuez !
after-hours-void = La manche { $round } recommence avec de nouveaux rôles : oubliez les anciennes cartes.
after-hours-shortened = Avec un joueur de moins, le match compte maintenant { $rounds } manches.
after-hours-too-few = After Hours demande au moins { $least } joueurs, le match s'arrête donc ici.
after-hours-outage = J'ai été hors ligne un instant, alors j'ai mis la manche en pause. Aucun temps n'est perdu. Tout joueur peut appuyer sur **{ board-button-resume }**.
after-hours-roles-were = **{ $detective }** était le Détective, et **{ $leader }** le Meneur.
after-hours-trigger-was = Le signal était : { $trigger }
after-hours-none-finished = Aucune manche n'a été terminée.
after-hours-roles-of-round = -# C'étaient les rôles de la manche { $round }.
after-hours-most-rounds-win = **Qui a gagné le plus de manches l'emporte.**
after-hours-score-line =
    { $count ->
        [one] -# **{ $count } manche :** { $names }
       *[other] -# **{ $count } manches :** { $names }
    }

after-hours-the-match-is-over = Le match est terminé.
after-hours-round-of = -# Manche { $round } sur { $rounds }
after-hours-roles-heading = ## Ouvre ta carte
after-hours-roles-prompt = Appuie sur **{ board-button-my-card }** pour voir ton rôle et choisir un signal. C'est le signe secret de la manche.
after-hours-trigger-heading = ## Choisissez tous un signal
after-hours-trigger-prompt = C'est sur **{ board-button-my-card }**. Seul le choix du Meneur compte.
after-hours-time-to-pick = Vous avez **{ $time }** pour choisir.
after-hours-briefing-heading = ## Rouvre ta carte
after-hours-briefing-prompt = Appuie sur **{ board-button-my-card }** pour savoir quoi faire.
after-hours-lead-in-heading = ## Préparez-vous
after-hours-time-to-start = Le chrono démarre dans **{ $time }**.
after-hours-play-prompt = Chacun peut arrêter le chrono. Dans une **enquête**, le Détective peut désigner le Meneur. Dans un **vote**, vous cherchez le Détective.
after-hours-tries-left =
    -# Il reste { $guesses ->
        [one] { $guesses } essai
       *[other] { $guesses } essais
    } au Détective, et { $votes ->
        [one] { $votes } vote
       *[other] { $votes } votes
    } au groupe.
after-hours-between-prompt = Tout joueur peut appuyer sur **{ board-button-next-round }** quand la table est prête.
after-hours-check-in-question = **Qui est le Meneur ?** Choisis un nom ou **{ board-button-not-yet }**, puis **{ button-confirm }**. Seule la réponse du Détective compte.
after-hours-vote-question = **Qui est le Détective ?** Choisis un nom, puis **{ button-confirm }**.
after-hours-clock-paused-at = -# Le chrono de la manche est arrêté à { $time }.
after-hours-confirmed = -# Réponses confirmées : { $answers } sur { $players }
after-hours-time-to-answer = Vous avez **{ $time }** pour répondre.
after-hours-paused-with = En pause, il reste { $time }
after-hours-time-left = Il reste { $time }

after-hours-title-detective = Tu es Détective
after-hours-title-leader = Tu es le Meneur
after-hours-title-follower = Tu es un Suiveur
after-hours-first-words-detective = Tu dois trouver le Meneur.
after-hours-first-words-leader = Les autres vont t'imiter.
after-hours-first-words-follower = Tu vas imiter le Meneur.
after-hours-picking-video = Un signal est un signe secret, comme une toux, qui veut dire « imite mon prochain geste ». Chacun en choisit un, mais seul celui du Meneur compte.
after-hours-picking-voice = Un signal est un signe secret, comme un mot, qui veut dire « imite mon prochain bruit ». Chacun en choisit un, mais seul celui du Meneur compte.
after-hours-job-video-detective = Bavarde, et regarde qui lance les gestes. Imite-les pour te cacher. Tu gagnes si tu nommes le Meneur lors d'une enquête avant la fin du temps. Tu as deux essais.
after-hours-job-video-leader = Bavarde. Donne parfois le signal, puis fais un geste que les autres imitent. Tu gagnes si un vote démasque le Détective, ou s'il ne te trouve pas à temps.
after-hours-job-video-follower = Bavarde. Quand le Meneur donne le signal, imite son geste suivant. Tu gagnes si un vote démasque le Détective, ou s'il ne trouve pas le Meneur à temps.
after-hours-job-voice-detective = Bavarde, et écoute qui lance chaque bruit, comme un soupir. Imite-le pour te cacher. Tu gagnes si tu nommes le Meneur à temps dans une enquête. Tu as deux essais.
after-hours-job-voice-leader = Bavarde. Donne parfois le signal, puis fais un bruit à imiter, comme un soupir. Tu gagnes si un vote démasque le Détective, ou s'il ne te trouve pas à temps.
after-hours-job-voice-follower = Bavarde. Au signal du Meneur, imite son bruit suivant, comme un soupir. Tu gagnes si un vote démasque le Détective, ou s'il ne trouve pas le Meneur à temps.
after-hours-during-call-video = Plus de gestes pour l'instant. Si la manche continue, le chrono repart là où il s'est arrêté.
after-hours-during-call-voice = Plus de bruits pour l'instant. Si la manche continue, le chrono repart là où il s'est arrêté.
after-hours-unknown-trigger-video = ouvre l'œil, écoute
after-hours-unknown-trigger-voice = tends bien l'oreille
after-hours-no-seat = Tu n'as pas de place dans ce match. Suis-le sur le plateau.
after-hours-paused = Le match est en pause.
after-hours-you-won-round = **Tu as gagné la manche { $round } !**
after-hours-you-lost-round = **Tu as perdu la manche { $round }.**
after-hours-your-role-was = Ton rôle était **{ $role }**.
after-hours-card-leader = Meneur : { $name }
after-hours-no-pick-yet = aucun pour l'instant
after-hours-trigger-is = Signal : { $trigger }
after-hours-card-secret = -# Garde cette carte secrète.
after-hours-what-a-trigger-is = Le signal est le signe secret du Meneur pour dire « imitez-moi ».
after-hours-leader-unknown = inconnu
after-hours-leader-you = toi
after-hours-card-time-to-come = ⏱️ Une fois toutes les cartes ouvertes, tu as encore **{ $time }**.
after-hours-card-time-left = ⏱️ Il restait **{ $time }** à l'ouverture de cette carte.
after-hours-step-open = Appuie sur **{ board-button-my-card }** pour que la table puisse continuer.
after-hours-step-pick = **Choisis un signal ci-dessous.**
after-hours-step-wait = Maintenant, attends les autres.
after-hours-step-briefing = Le chrono démarre quand tout le monde a lu sa carte.
after-hours-step-lead-in = Prépare-toi. Le chrono va démarrer.
after-hours-step-play = Tu peux lancer une enquête ou un vote sur le plateau.
after-hours-step-answered = J'ai ta réponse. Attends le résultat.
after-hours-step-unconfirmed = Tu n'as pas confirmé ton choix. Si le temps s'écoule avant, il compte quand même.
after-hours-step-unanswered = Tu n'as pas encore répondu. Utilise les boutons du plateau.
after-hours-step-between = Appuie sur **{ board-button-next-round }** sur le plateau quand la table est prête.
after-hours-step-over = Le match est terminé. Merci d'avoir joué !
after-hours-card-pick = Ton choix : { $trigger }

after-hours-trigger-receipt = ✅ C'est enregistré. Tu peux encore changer.
after-hours-check-in-receipt = Tu as lancé une enquête. Le chrono est arrêté. Donne maintenant ta réponse sur le plateau.
after-hours-vote-receipt = Tu as lancé un vote. Le chrono est arrêté. Donne maintenant ta réponse sur le plateau.
after-hours-answer-receipt = J'ai ta réponse. Le résultat arrive quand tout le monde a confirmé.
after-hours-next-round-receipt = La manche suivante a commencé. Appuie sur **{ board-button-my-card }** pour voir ton rôle.
after-hours-open-receipt = Ta présence est notée.
after-hours-refuse-left = Tu as quitté ce match, mais tu peux le regarder.
after-hours-refuse-open = Rien de nouveau sur ta carte, mais tu peux la relire quand tu veux.
after-hours-refuse-clock-stopped = On ne peut lancer un appel que si le chrono tourne. Attends qu'il démarre.
after-hours-refuse-next-round = Cette manche est en cours. La suivante pourra commencer après son résultat.
after-hours-late-trigger = Le temps pour choisir est écoulé, ce signal n'est donc pas enregistré. Appuie sur **{ board-button-my-card }** pour voir la suite.
after-hours-late-call = La partie a avancé depuis ce plateau. Utilise le dernier.
after-hours-late-answer = Cet appel est fini, il ne s'est donc rien passé. Si le temps s'est écoulé, ton dernier choix a compté.
after-hours-late-next-round = Cette manche a déjà commencé. Regarde le dernier plateau.
after-hours-refuse-trigger = Choisis-en un dans le menu **{ button-trigger }**, ou appuie sur **{ button-write-my-own }**.
after-hours-refuse-round-over = Cette manche est finie. Appuie sur **{ board-button-next-round }** quand tu veux.
after-hours-refuse-no-calls-left = Tu as lancé tes { $count } appels pour cette manche. Les autres le peuvent encore, et toi à la prochaine.
after-hours-refuse-called-already = Tu as déjà lancé un appel.
after-hours-refuse-called-first = Quelqu'un a été plus rapide.
after-hours-wait-for-result = Attends le résultat.
after-hours-answer-on-board = Réponds sur le dernier plateau.
after-hours-refuse-no-call = Aucun appel n'attend de réponse.
after-hours-refuse-answered = J'ai déjà ta réponse, et elle ne peut plus changer. Attends le résultat.
after-hours-refuse-yourself = Tu ne peux pas te choisir. Appuie sur un autre nom.
after-hours-refuse-other = Choisis un des autres joueurs de cette manche.

after-hours-fact-deal = La manche { $round } a été distribuée.
after-hours-fact-trigger-removed = Le signal a été effacé.
after-hours-fact-vote-tied = { $name } a lancé un vote. Il y a eu égalité.
after-hours-fact-vote = { $name } a lancé un vote. { $target } a eu le plus de voix.
after-hours-fact-void = Cette manche a été annulée.
after-hours-fact-left = { $name } a quitté le match.
after-hours-recap-redeals =
    { $count ->
        [one] Manche relancée.
       *[other] Manche relancée { $count } fois.
    }
after-hours-recap-idle-check-ins =
    { $count ->
        [one] -# Et { $count } enquête sans nom donné.
       *[other] -# Et { $count } enquêtes sans nom donné.
    }
after-hours-recap-cut-short = Le match s'est arrêté avant la fin de cette manche.

after-hours-act =
    { $medium ->
        [voice] bruit
       *[video] geste
    }
after-hours-rules-overview =
    C'est un jeu de bavardage pour 4 à 12 joueurs. { $medium ->
        [voice] Il suffit de vous entendre.
       *[video] Il faut vous voir et vous entendre, ou choisir `medium:voice`.
    }

    Pendant la discussion, un **Meneur** caché fait un signe secret, comme dire « franchement ». C'est le **signal**. Il fait ensuite un petit { after-hours-act }, que les **Suiveurs** imitent.

    Un joueur est en secret le **Détective**, qui ne connaît ni le Meneur ni le signal. Tous les autres forment le groupe.

    - Le Détective gagne la manche en nommant le Meneur, ou si deux votes du groupe échouent.
    - Le groupe gagne si son vote démasque le Détective, si celui-ci se trompe deux fois, ou à la fin du temps.

    Appuie sur **{ board-button-my-card }** pour voir ton rôle. Garde-le secret, et ne trahis pas le Meneur !
after-hours-rules-round =
    1. **Vois ton rôle.** Appuie sur **{ board-button-my-card }**. Les rôles changent à chaque manche, mais le même peut revenir.
    { $drawn ->
        [yes] 2. **Lis le signal.** Le **signal** est un signe secret pour « imite mon prochain { after-hours-act } ». Je le tire au sort, et tous le voient sauf le Détective.
            3. **Prépare-toi.** On commence quand tout le monde a regardé.
       *[no] 2. **Choisis un signal.** Le **signal** est un signe secret pour « imite mon prochain { after-hours-act } ». Chacun en choisit un, pour que personne ne se trahisse. Seul celui du Meneur compte.
            3. **Regarde encore.** Quand je le dis, rouvre **{ board-button-my-card }**. Tous voient alors le signal, sauf le Détective.
    }
    4. **Bavarde.** Le chrono démarre, en général pour deux minutes. Quand il veut, le Meneur donne le signal et fait un { after-hours-act }. Chaque Suiveur imite ce { after-hours-act } une fois, mais jamais le signal.

    À la fin du temps, le Détective perd et les autres gagnent. On attend deux minutes au plus qu'une carte soit ouverte.
after-hours-rules-detective =
    Tu joues en solo, et personne ne sait qui tu es. { $medium ->
        [voice] Les autres imitent les bruits d'un Meneur caché. Écoute qui les lance !
       *[video] Les autres imitent les gestes d'un Meneur caché. Regarde qui bouge en premier !
    } Tu peux les imiter aussi, pour ne pas te faire remarquer.
after-hours-rules-detective-picks = Au début, choisis un signal secret comme tout le monde. Le tien ne compte pas.
after-hours-rules-detective-guesses =
    Pour désigner le Meneur, appuie sur **{ board-button-call-check-in }**. Une enquête arrête le chrono et demande un nom à tout le monde, mais seule ta réponse compte. Tu peux aussi profiter de l'enquête d'un autre. Tu as deux essais, et **{ board-button-not-yet }** ne coûte rien.

    Tu gagnes si tu nommes le Meneur avant la fin du temps. Tu gagnes aussi si les autres votent deux fois sans te trouver.
after-hours-rules-leader =
    { $drawn ->
        [yes] Tu donnes le **signal**, un signe secret pour « imite mon prochain { after-hours-act } ». Appuie sur **{ board-button-my-card }** pour le voir.
       *[no] Tu choisis le **signal**, un signe secret pour « imite mon prochain { after-hours-act } ». Appuie sur **{ board-button-my-card }**, puis prends-en un dans le menu ou appuie sur **{ button-write-my-own }**.
    }

    Pendant que le chrono tourne, donne ton signal quand tu veux. { $medium ->
        [voice] Puis fais un bruit naturel, comme fredonner ou tousser.
       *[video] Puis fais un geste naturel, comme te frotter le nez.
    } Les Suiveurs savent qui tu es, et t'imitent.

    Un joueur est le Détective, et tu ignores lequel. Il ne doit pas remarquer que tout part de toi !

    Tu gagnes avec les Suiveurs si votre vote démasque le Détective, s'il se trompe deux fois, ou à la fin du temps.
after-hours-rules-follower =
    Appuie sur **{ board-button-my-card }** pour voir qui est le Meneur. Avant le départ du chrono, tu y vois aussi son signe secret, le **signal**.{ $drawn ->
        [yes] {""}
       *[no] {" "}Tu en choisis un aussi, mais seulement pour couvrir le Meneur.
    }

    { $medium ->
        [voice] Quand le Meneur donne le signal, imite une fois son bruit suivant et continue de parler. Ne répète pas le signal, et n'imite pas trop vite !
       *[video] Quand le Meneur donne le signal, imite une fois son geste suivant et continue de parler. Ne répète pas le signal, et ne fixe pas le Meneur !
    }

    Qui imite mal ou en retard est peut-être le Détective. Appuie sur **{ board-button-call-vote }** quand tu n'as plus de doute. Deux votes ratés font perdre la manche.

    Tu gagnes avec le Meneur si votre vote démasque le Détective, s'il se trompe deux fois, ou à la fin du temps.
after-hours-topic-round = Une manche
after-hours-topic-calls = Appels
after-hours-rules-calls =
    Chacun peut arrêter le chrono par un appel, trois fois par manche au plus. Les signaux cessent pendant l'appel.

    {"*"}*{ board-button-call-check-in }**
    Une **enquête** permet au Détective de désigner le Meneur. Chacun choisit en secret un joueur ou **{ board-button-not-yet }**, mais seule la réponse du Détective compte. S'il voit juste, il gagne la manche. À deux erreurs, il la perd. **{ board-button-not-yet }** ne coûte rien.

    {"*"}*{ board-button-call-vote }**
    Dans un **vote**, chacun désigne en secret qui est le Détective selon lui. Si le Détective a le plus de voix, tous les autres gagnent. Si c'est un autre joueur, ou en cas d'égalité, le vote échoue. Après deux échecs, le Détective gagne.
after-hours-topic-answers = Réponses secrètes
after-hours-rules-answers =
    Quand quelqu'un arrête le chrono pour une enquête ou un vote, tout le monde répond en secret.

    Appuie sur ta réponse, puis sur **{ button-confirm }**. Elle est alors scellée et ne peut plus changer. Tu ne peux pas te choisir.

    Tout le monde voit combien de joueurs ont répondu. Personne ne voit jamais ta réponse, pas même un modérateur.

    Tu as deux minutes. Si tu oublies de confirmer, ton dernier choix compte. Si tu ne choisis rien, tu ne désignes personne et tu ne votes pas.
after-hours-topic-match = Le match
after-hours-rules-match =
    Un match a autant de manches que de joueurs. Après chacune, je révèle les rôles, et n'importe qui peut appuyer sur **{ board-button-next-round }**.

    Qui gagne le plus de manches remporte le match. Les ex æquo partagent la victoire. Appuie sur **{ board-button-my-card }** sous le résultat pour voir si tu as gagné.

    Quelqu'un a vu un secret par accident ? `/host redeal` relance la manche avec de nouveaux rôles.

    Si tu dois partir, utilise `/leave`. La manche recommence sans toi, et le match en compte une de moins. À moins de quatre joueurs, il s'arrête.

    Pour changer la durée des manches, règle `round-seconds` dans `/play after-hours`.
after-hours-rules-hosting =
    { who-hosts }

    - `/host pause` arrête la partie jusqu'à `/host resume`.
    - `/host redeal` relance cette manche.
    - `/host unseat` retire un joueur.
    - `/host end` finit le match. Les manches finies comptent.
    - `/host transfer` propose à quelqu'un d'être l'hôte.
    - `/host move` amène la partie dans un autre salon.

    { asking-the-table }
