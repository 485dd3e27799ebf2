### A model's translation, which no native speaker has reviewed. The notes are in ../en/mission-vote.ftl.

board-button-yes = Oui
board-button-no = Non
board-button-pass = Succès
board-button-fail = Échec
board-button-team = Équipe
mission-fail-is-barred = Un Allié ne peut jouer que { board-button-pass }. Personne n'a rien vu. Appuie sur **{ board-button-pass }**.
mission-title = Mission Vote

mission-approved = Acceptée
mission-rejected = Rejetée
mission-succeeded = Réussie
mission-failed = Ratée
mission-no-guess = Aucun nom donné
mission-right-guess = Bien deviné
mission-wrong-guess = Mal deviné
mission-teams-rejected = Ratée : trois équipes rejetées
mission-slip-counts = { $passes } { board-button-pass }, { $fails } { board-button-fail }
mission-helpers = Alliés
mission-blockers = Saboteurs
mission-helper = Allié
mission-informant = Indic
mission-blocker = Saboteur
mission-helpers-win = Les Alliés gagnent
mission-blockers-win = Les Saboteurs gagnent
mission-summary = 5 à 10 joueurs en vocal, 20 à 45 minutes
mission-pitch = Pendant une demi-heure environ, vous discutez, formez des équipes et votez pour les envoyer en mission. Certains veulent en secret que les missions échouent, et les autres doivent les démasquer.
mission-leaving = Cela met fin à la partie et révèle tous les rôles. Personne ne gagne, sauf si l'issue est déjà décidée.
mission-turn-name = Mission

mission-first-proposer-help = Qui propose la première équipe
mission-seats-label = Places
mission-seats-help = Le maximum de joueurs ; au-delà, on alterne
mission-seats-line = On joue à { $seats } au plus à la fois.
mission-informant-label = Indic
mission-informant-help = Si un Allié connaît les Saboteurs, qui devront le démasquer
mission-informant-on-line = Un Allié est l'Indic : il connaît les Saboteurs et doit rester caché.
mission-informant-off-line = Chacun ne connaît que son propre rôle.
mission-last-mission-label = Dernière mission
mission-last-mission-help = À cinq, si l'on joue la troisième mission après un 2–0
mission-last-mission-play = jouer
mission-last-mission-skip = sauter
mission-last-mission-skip-line = À cinq, la partie s'arrête dès qu'un camp a deux missions.
mission-last-mission-play-line = À cinq, on joue toujours les trois missions.
mission-size-published = À { $seats } joueurs : { $blockers } Saboteurs, et des équipes de { $teams }.
mission-size-our-own = À { $seats } joueurs, selon mes propres règles : { $blockers } Saboteurs, et des équipes de { $teams }.

mission-to-propose = **{ $name }**, c'est à toi. Choisis une équipe de { $size } pour la mission { $mission }.
mission-slips-reminder = **{ $team }**, on attend toujours la mission. Appuyez sur **{ board-button-my-card }** pour vérifier que votre bulletin est joué.
mission-to-guess = 🔎 **Désignez tous qui est l'Indic selon vous.** Les Alliés ont réussi, mais les Saboteurs gagnent quand même s'ils trouvent l'Indic.
mission-cut-short-decided = La partie a besoin de tous ses joueurs, elle s'arrête donc ici. Un camp a déjà deux missions : il gagne.
mission-cut-short-undecided = La partie a besoin de tous ses joueurs, elle s'arrête donc ici. Aucun camp ne l'a encore emporté : personne ne gagne.
mission-dealt = { $helpers } d'entre vous sont des **Alliés**, qui veulent réussir les missions. { $blockers } sont en secret des **Saboteurs**, qui veulent les faire échouer. Le camp qui remporte { $needed } des { $missions } missions gagne. Le tien est sur **{ board-button-my-card }**.
mission-dealt-informant = Un Allié est l'**Indic**, qui connaît les Saboteurs. Si ceux-ci le démasquent à la fin, ils gagnent quand même.
mission-dealt-order = -# Vous choisissez l'équipe à tour de rôle, dans cet ordre : { $order }
mission-voted-yes = Votes pour : { $names }
mission-voted-no = Votes contre : { $names }
mission-team-approved = 👍 **{ $team }**, vous partez en mission. Appuyez en secret sur **{ board-button-pass }** ou **{ board-button-fail }**.
mission-team-rejected = 👎 { $name } a choisi { $team }, et la table a dit **non**. C'est le rejet numéro { $rejections }. À { $most }, la mission échoue.
mission-why-nobody-went = Trois équipes de suite ont été rejetées, personne n'est donc parti.
mission-why-succeeded = Toute l'équipe a joué { board-button-pass }.
mission-why-failed = L'équipe a joué { $passes } { board-button-pass } et { $fails } { board-button-fail }. Un { board-button-fail } suffit, et seul un Saboteur peut le jouer.
mission-nudge-team = { $names }, la table attend ton équipe. Choisis-la dans le menu **{ board-button-team }**.
mission-nudge-vote = { $names }, il reste à voter : **{ board-button-yes }** ou **{ board-button-no }** ?
mission-nudge-slip = { $names }, si ce n'est pas déjà fait, il faut jouer **{ board-button-pass }** ou **{ board-button-fail }**.

mission-none-finished = Aucune mission n'a été terminée.
mission-score = { $marks } Missions réussies : { $successes } sur { $count }.
mission-guess-was-right = 🔎 Mais les Saboteurs ont désigné **{ $name }** comme l'Indic, et ils ont vu juste !
mission-guess-was-wrong = 🔎 Les Saboteurs ont désigné **{ $name }** comme l'Indic, et ils se sont trompés.
mission-guess-not-made = 🔎 Les Saboteurs n'ont pas désigné d'Indic à temps.
mission-guess-not-reached = La partie s'est arrêtée avant que les Saboteurs puissent chercher l'Indic.
mission-guess-heading = ### Qui est l'Indic ?
mission-guess-prompt = Choisissez tous un nom en secret dans le menu **{ board-button-guess-menu }**. Seuls les choix des Saboteurs comptent : le nom qu'ils choisissent le plus est leur réponse.
mission-guess-time = Vous avez **{ $time }** pour choisir.
mission-result-succeeded = ✅ **La mission { $mission } a réussi.**
mission-result-failed = ❌ **La mission { $mission } a échoué.**
mission-decided-but-guess = Les Alliés ont assez de missions. Après la dernière, les Saboteurs chercheront l'Indic.
mission-decided = L'issue est décidée, mais on joue toujours la dernière mission.
mission-record-rejected = -# Trois équipes ont été rejetées.
mission-record-team = -# Équipe : { $team }
mission-record-team-and-votes = -# Équipe : { $team }. Votes contre : { $names }
mission-paused-proposing = **{ $name }** choisit la prochaine équipe.
mission-paused-voting = { $name } a choisi **{ $team }**.
mission-paused-slips = **{ $team }** sont en mission.
mission-last-chance = ⚠️ Deux équipes ont été rejetées. Si celle-ci l'est aussi, la mission échoue.
mission-next-proposer = -# Si elle est rejetée, { $name } choisit la suivante.
mission-role-hint = 🔑 Pour voir ton rôle, appuie sur **{ board-button-my-card }**.
mission-proposing-heading = ### Mission { $mission } : choix de l'équipe
mission-proposing-prompt = **{ $name }**, choisis { $size } joueurs dans le menu **{ board-button-team }**. Tu peux en faire partie.
mission-voting-heading = ### Mission { $mission } : vote sur l'équipe
mission-voting-prompt = { $name } a choisi **{ $team }**. Vous leur faites confiance ? Discutez-en, puis appuyez sur **{ board-button-yes }** ou **{ board-button-no }**.
mission-slips-heading = ### Mission { $mission } : succès ou échec
mission-slips-prompt = **{ $team }**, appuyez sur **{ board-button-pass }** pour aider la mission, ou sur **{ board-button-fail }** pour la saboter. Ce choix secret est votre bulletin.

mission-card-helper-heading = ### Tu es un Allié
mission-card-helper = Tu gagnes si { $needed } des { $missions } missions réussissent. { $blockers } Saboteurs veulent en secret les faire échouer : écarte-les des équipes. En mission, tu aides toujours.
mission-card-helper-informant = Un Allié, l'Indic, connaît les Saboteurs. S'ils le démasquent, tu perds.
mission-card-informant-heading = ### Tu es l'Indic
mission-card-informant = Tu es un Allié, et tu gagnes si { $needed } des { $missions } missions réussissent. En mission, tu aides toujours.
mission-card-informant-knows = Les Saboteurs sont **{ $names }**. Écarte-les des équipes, sans montrer ce que tu sais ! S'ils devinent à la fin que tu es l'Indic, ils gagnent.
mission-card-blocker-heading = ### Tu es un Saboteur
mission-card-blocker = Tu gagnes si { $needed } des { $missions } missions échouent. En mission, tu peux tout saboter en secret.
mission-card-blocker-knows = Dans ton camp : **{ $names }**. Un Allié, l'Indic, vous connaît tous. Si les missions réussissent, vous gagnez quand même en le démasquant.
mission-card-blocker-alone = Vous êtes { $blockers } Saboteurs, mais vous ne vous connaissez pas.
mission-card-secret = -# Garde cette carte pour toi jusqu'à la fin.
mission-your-pick = Ton choix : **{ $name }**.
mission-your-vote = Ton vote : **{ $vote }**.
mission-your-slip = Ton bulletin : **{ $slip }**.
mission-card-your-turn = **C'est à toi.** Choisis { $size } joueurs pour la mission { $mission } dans le menu **{ board-button-team }**.
mission-card-proposing = { $name } choisit une équipe pour la mission { $mission }. Tu voteras ensuite.
mission-card-voting = Faut-il envoyer **{ $team }** en mission { $mission } ?
mission-card-press-vote = Appuie sur **{ board-button-yes }** ou **{ board-button-no }**.
mission-card-others-on-mission = { $team } font la mission { $mission }. Attends le résultat.
mission-card-on-mission = **{ $team }** font la mission { $mission }.
mission-card-press-slip = Appuie sur **{ board-button-pass }** pour l'aider, ou sur **{ board-button-fail }** pour la saboter. Ce choix secret est ton bulletin.
mission-card-guess = Désigne qui est l'**Indic** selon toi. Tout le monde choisit, mais seuls les choix des Saboteurs comptent.
mission-alert-slip = Tu es dans l'équipe de la mission { $mission }. Appuie ici sur { board-button-pass } ou { board-button-fail }.
mission-alert-role = Ton rôle est là. Lis-le à l'abri des regards.

mission-last-vote = C'était le dernier vote.
mission-vote-can-change = Tu peux le changer tant qu'il manque un vote.
mission-slip-receipt = Ton bulletin : **{ $slip }**. Personne ne saura que c'était le tien.
mission-guess-receipt = Ton choix : **{ $name }**. Tu peux le changer tant que tout le monde n'a pas choisi.
mission-team-receipt = Tu as choisi { $team }. Maintenant, vote avec les autres.
mission-refuse-team = Choisis { $size } joueurs de cette table dans le menu **{ board-button-team }**.
mission-refuse-not-your-turn = Ce n'est pas ton tour. { $name } choisit cette équipe. Tu voteras ensuite.
mission-refuse-no-team = Il n'y a pas encore d'équipe. Attends que { $name } en choisisse une.
mission-refuse-voting = La table vote sur { $team }. Appuie sur **{ board-button-yes }** ou **{ board-button-no }**.
mission-refuse-on-mission = Tu es en mission. Appuie sur **{ board-button-pass }** ou **{ board-button-fail }**.
mission-refuse-not-on-team = Tu n'es pas dans cette équipe. C'est à { $team } de jouer { board-button-pass } ou { board-button-fail }, alors attends le résultat.
mission-refuse-guess = Choisis quelqu'un d'autre que toi dans le menu **{ board-button-guess-menu }**.
mission-late-vote = Ce vote est fini. Le dernier plateau indique la suite.
mission-late-slip = Cette mission est finie. Le dernier plateau indique la suite.
mission-late-team = Cette équipe est déjà choisie. Le dernier plateau indique la suite.

mission-fact-informant = { $name } était l'Indic.
mission-fact-role = { $name } avait le rôle { $role }.
mission-fact-proposal = { $name } a proposé une équipe.
mission-fact-team-member = { $name } a choisi { $target }.
mission-fact-vote = { $name } a voté { $vote }.
mission-fact-no-guess = Les Saboteurs n'ont pas désigné d'Indic.
mission-fact-right-guess = Les Saboteurs ont deviné que { $name } était l'Indic.
mission-fact-wrong-guess = Les Saboteurs ont cru à tort que { $name } était l'Indic.
mission-fact-left = { $name } a quitté la partie, qui a pris fin.
mission-recap-table = ### La table
mission-recap-proposal = { $name } a choisi { $team }.
mission-recap-vote-unfinished = -# La partie s'est arrêtée avant la fin du vote.

mission-rules-overview =
    De cinq à dix, vous envoyez des équipes en mission. La plupart sont en secret des **Alliés**, qui veulent réussir les missions. Quelques-uns sont des **Saboteurs**, qui veulent les faire échouer.

    1. Un joueur choisit une équipe.
    2. Tout le monde vote **{ board-button-yes }** ou **{ board-button-no }**.
    3. Si la majorité dit { board-button-yes }, chaque membre de l'équipe joue en secret **{ board-button-pass }** ou **{ board-button-fail }**. Un seul { board-button-fail } fait échouer la mission.

    Les Alliés gagnent si la majorité des missions réussit. Sinon, ce sont les Saboteurs.

    Une partie dure 20 à 45 minutes, de préférence en vocal. Tu peux tout dire, même mentir. Ce n'est qu'un jeu !

    Appuie sur **{ board-button-my-card }** pour voir ton rôle. Ne le montre à personne.
mission-rules-setting-up =
    Il faut cinq à dix joueurs. Tout le monde appuie sur **{ board-button-join }**, puis l'hôte sur **{ board-button-start }**.

    Pas assez de monde ? Avec **{ board-button-fill-the-table }**, l'hôte ajoute des joueurs fictifs, que je joue. Qui appuie sur **{ board-button-join }** avant le début en remplace un.

    Je distribue les rôles au hasard. Tu ne connais que le tien, sauf avec un Indic.

    À cinq, il y a trois missions, avec des équipes de **2**, **3** et **2**. À six ou plus, il y en a cinq, selon mes propres règles. Le lobby indique le nombre de Saboteurs et la taille des équipes.
mission-topic-teams = Équipes et votes
mission-rules-teams =
    À ton tour, choisis des joueurs dans le menu **{ board-button-team }**. Tu peux te choisir.

    Puis tout le monde vote **{ board-button-yes }** ou **{ board-button-no }**. Tu peux changer ton vote tant qu'il en manque un. Ensuite, tout le monde voit qui a voté quoi.

    Si plus de la moitié vote { board-button-yes }, l'équipe part en mission. Sinon, elle est rejetée, et le joueur suivant en choisit une.

    Attention ! **Après trois rejets, la mission échoue.** Le compte des rejets repart de zéro à chaque mission.
mission-topic-slips = Bulletins
mission-rules-slips =
    En mission, tu appuies en secret sur **{ board-button-pass }** ou **{ board-button-fail }**. Ce choix secret est ton **bulletin**.

    Un Allié doit jouer { board-button-pass }. Un Saboteur a le choix. Tu peux changer ton bulletin tant que toute l'équipe n'a pas joué.

    Ensuite, on ne voit que les totaux, comme « 2 { board-button-pass }, 1 { board-button-fail } ». Je ne dis jamais qui a joué quoi, même après la partie.

    La mission ne réussit que si tous les bulletins sont des { board-button-pass }.
mission-topic-winning = Gagner et partir
mission-rules-winning =
    À cinq, le camp qui remporte deux des trois missions gagne. On joue la dernière même après un 2–0, sauf si l'hôte a choisi `last-mission:skip`.

    À six ou plus, le premier camp à trois missions gagne aussitôt.

    Je révèle alors tous les rôles. Appuie sur **{ board-button-my-card }** sous le résultat pour voir si tu as gagné.

    Si tu dois partir, utilise `/leave`. Cela arrête la partie pour tout le monde. Personne ne gagne, sauf si l'issue est déjà décidée.
mission-rules-helper =
    Tu veux que les missions réussissent. La plupart des joueurs sont aussi des Alliés, mais tu ignores lesquels. Vous gagnez ensemble si la majorité des missions réussit.

    En mission, tu dois jouer **{ board-button-pass }**. Si vous partez à deux et que la mission échoue, l'autre est donc un Saboteur. Reste à convaincre la table !

    Vote **{ board-button-no }** si une équipe ne t'inspire pas confiance. Mais attention : après trois équipes rejetées de suite, la mission échoue.
mission-rules-blocker =
    Tu veux que les missions échouent. Tu ne connais pas les autres Saboteurs, sauf avec un Indic. Vous gagnez ensemble si la majorité des missions échoue.

    En mission, tu choisis en secret **{ board-button-pass }** ou **{ board-button-fail }**. Un seul { board-button-fail } fait échouer la mission. Un { board-button-pass } peut te valoir la confiance des autres.

    Tu peux aussi faire échouer une mission sans y aller : pousse les autres à rejeter trois équipes de suite.
mission-rules-informant =
    L'hôte peut ajouter ce rôle avec `informant:on`. Les Saboteurs se connaissent alors, et un Allié, l'**Indic**, les connaît aussi.

    L'Indic joue pour les Alliés, mais doit rester caché. Si les Alliés réussissent, les Saboteurs ont un essai pour le démasquer. S'ils voient juste, ils gagnent.

    Pour cela, tout le monde a deux minutes pour choisir un nom en secret. Seuls les choix des Saboteurs comptent. Le nom qu'ils choisissent le plus est leur réponse, et je tire au sort en cas d'égalité.
mission-rules-hosting =
    { who-hosts }

    - `/host pause` arrête la partie jusqu'à `/host resume`.
    - `/host unseat` retire un joueur, ce qui finit la partie.
    - `/host end` finit la partie et révèle les rôles.
    - `/host transfer` propose à quelqu'un d'être l'hôte.
    - `/host move` amène la partie dans un autre salon.

    { asking-the-table }

board-button-guess-menu = Indic
