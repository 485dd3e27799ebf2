### A model's translation, which no native speaker has reviewed. The notes are in ../en/village-play.ftl.

village-summary = Un jeu lent de 9 à 40 joueurs, à un tour par jour
village-pitch = Des Loups-garous se cachent parmi vous, et à chaque tour vous faites quelques choix secrets, comme qui soupçonner. À l'aube, je raconte au village ce qui s'est passé, et vous débattez ici pour trouver les coupables.
village-leaving = La partie continue, et les choix de ce tour sont annulés. Si le joueur est en vie, quelqu'un peut reprendre sa place.
village-title = The Village

village-pick-not-counted = { $pick } (ne compte pas, à cause de la bénédiction)
village-progress =
    { $count ->
        [one] Pour l'instant, { $count } joueur sur { $living } en vie a joué.
       *[other] Pour l'instant, { $count } joueurs sur { $living } en vie ont joué.
    }
village-is-yourself = Tu ne peux pas te choisir.
village-is-out = { $name } est hors jeu.
village-is-beyond-the-wall = Depuis la prison, tu n'atteins que les prisonniers.
village-sit-out-question = Veux-tu passer ce tour ? Cela annule les choix que tu as enregistrés.
village-escape-receipt = Tu ouvriras la prison à l'aube, sauf si tu appuies sur **{ button-sit-out }** dans **{ button-more }**.
village-sit-out-receipt = Tu ne fais aucun choix à ce tour.
village-deputy-stays = { $name } garde le poste d'Adjoint.
village-picked-nobody = { $pick } : ton choix est **{ button-nobody }**.
village-clears-pick = Cela annule ton choix pour { $pick }.
village-no-seat = Tu n'as pas de place dans ce village.
village-not-on-card = Ce n'est pas sur ta carte à ce tour. Utilise un de ses menus.
village-pick-someone-else = Choisis quelqu'un d'autre.
village-nobody-to-pick = Il n'y a personne à choisir pour { $pick } à ce tour.
village-too-late = **Ce tour est fini, rien n'a donc été enregistré.** Refais ton choix.

village-role-with-article = { $role }
village-you-are = ### { $emoji } Tu es { $role }
village-goal-lost = Le Noble zombie n'est plus là, les zombies ne peuvent donc plus gagner.
village-goal-werewolf = Tu gagnes quand les Loups-garous libres sont plus nombreux que les autres.
village-goal-zombie = Tu gagnes si le Noble est libre, avec une majorité de Goules ou tout le monde infecté.
village-goal-citizen-with-zombies = Tu gagnes quand tous les Loups-garous et le Noble zombie sont morts ou en prison.
village-goal-citizen = Tu gagnes quand tous les Loups-garous sont morts ou en prison.
village-mayor-suspected = 🎩 Tu es aussi **Maire**, mais la majorité du village te soupçonne et va te destituer.
village-mayor-warned = 🎩 Tu es aussi **Maire**, et le village te destitue si son principal suspect est encore libre après ce tour.
village-also-mayor = 🎩 Tu es aussi **Maire**.
village-mayor-in-prison = Depuis la prison, tu n'atteins que les autres prisonniers.
village-mayor-may-imprison-or-pardon = À chaque tour, tu peux emprisonner un suspect ou gracier un prisonnier.
village-mayor-may-imprison = Tu peux emprisonner un suspect par tour. Le village vote les exécutions.
village-mayor-may-do-all = À chaque tour, tu peux exécuter ou emprisonner un suspect, ou gracier un prisonnier.
village-mayor-has-no-suspects = Dès qu'il y aura des suspects, tu pourras en exécuter ou emprisonner un par tour.
village-mayor-may-punish = Tu peux exécuter ou emprisonner un suspect par tour.
village-sheriff-in-prison = ⭐ Tu es aussi **Shérif**, mais tu ne peux arrêter personne depuis la prison.
village-also-sheriff = ⭐ Tu es aussi **Shérif**. Tu peux arrêter un joueur par tour.
village-sheriff-pick-deputy = Choisis un Adjoint pour te succéder si tu meurs.
village-sheriff-has-deputy = Si tu meurs, { $name } (Adjoint) te succède.
village-known-werewolves = Loups-garous connus
village-known-zombies = Zombies connus
village-known-citizens = Villageois connus
village-card-no-seat = Tu n'as pas de place dans ce village. Le plateau indique quand une se libère.
village-card-retired = Cette place a été retirée du jeu.
village-hope-citizen = Tu gagnes quand même si les villageois gagnent.
village-hope-werewolf = Tu gagnes quand même si les Loups-garous gagnent.
village-hope-zombie = Tu gagnes quand même si les zombies gagnent.
village-you-have-won = **Tu as gagné !**
village-hope-lost = Tu ne peux plus gagner.
village-dead-heading = ### 🪦 Tu as perdu la vie
village-your-role-was = Ton rôle était { $role }.
village-dead-guess-omens = Désigne un Loup-garou à chaque tour. Si la plupart des fantômes s'accordent, les vivants en reçoivent le présage.
village-dead-guess = Désigne un Loup-garou à chaque tour. À la fin, on verra qui a le mieux deviné.
village-dead-talk-medium = Dans **{ button-messages }**, tu peux parler aux morts et à tout Médium en vie. Ne donne aucun indice ailleurs.
village-dead-talk = Dans **{ button-messages }**, tu peux parler aux morts, mais ne donne aucun indice aux vivants.
village-dead-dm = -# Si tu désignes quelqu'un, je t'envoie la prochaine aube par MP.
village-you-were-shot = Tu as attaqué le Chasseur en solo au tour { $turn }, et il a tiré.
village-you-were-killed = Tu as succombé aux Loups-garous au tour { $turn }.
village-prison-in-election = 🔒 Tu es **en prison**. Tu ne peux choisir que des prisonniers, sauf pour **{ button-elect }**.
village-prison = 🔒 Tu es **en prison**, tu ne peux donc choisir que des prisonniers.
village-prison-pardon = Le Maire peut te gracier.
village-prison-escape = Tu ne sors que si le Crocheteur est enfermé aussi, et ouvre la porte.
village-prison-for-good = Personne dans ce village ne peut ouvrir la porte.
village-injured-heals = 🩹 Un Loup-garou t'a infligé une **blessure**. Elle guérit à l'aube, et tu joues normalement.
village-injured-lasts = 🩹 Un Loup-garou t'a infligé une **blessure**. La prochaine te tuera.
village-you-are-away =
    { $count ->
        [one] 🧳 Tu t'absentes pour { $count } tour. Si tu es de retour, utilise `/away turns:0`.
       *[other] 🧳 Tu t'absentes pour { $count } tours. Si tu es de retour, utilise `/away turns:0`.
    }
village-your-noble = Ton Noble
village-card-paused = La partie est en pause, mais j'enregistre quand même tes choix.
village-change-until-dawn = Tu peux changer d'avis jusqu'à l'aube.
village-dawn-is-at = L'aube est à { $time }, { $fromNow }.
village-change-until = Tu peux changer d'avis jusqu'à { $time }, { $fromNow }.
village-task-escape-planned = **Ton évasion est prévue au tour { $turn }.**
village-task-sitting-out = **Tu passes le tour { $turn }.**
village-task-done = **Tu as joué le tour { $turn }.**
village-task-escape = **C'est le tour { $turn }.** Appuie sur **{ button-escape }** pour libérer tous les prisonniers à l'aube.
village-task-pick = **Fais tes choix pour le tour { $turn }.**
village-task-nobody = **Tu n'as personne à choisir au tour { $turn }.** Appuie sur **{ button-sit-out }**, que je sache que tu es là.
village-pack-heading = 🐺 **Ta meute**, qui voit aussi ton attaque
village-pack-attacking =
    { $count ->
        [one] { $names } attaque **{ $target }**.
       *[other] { $names } attaquent **{ $target }**.
    }
village-pack-idle =
    { $count ->
        [one] { $names } n'a pas encore de cible.
       *[other] { $names } n'ont pas encore de cible.
    }
village-pack-no-target = 🐺 Ta meute n'a pas encore de cible. **{ button-more }** liste ses membres.
village-pack-targets = 🐺 Ta meute attaque { $targets }. **{ button-more }** donne le détail.
village-found-more = Tu as trouvé d'autres **Loups-garous**.
village-catch-up = 📖 Pour rattraper ton retard, appuie sur **{ button-more }**, puis sur **{ board-button-story-so-far }**.
village-you-were-found-dead = On a trouvé ton corps au tour { $turn }.
village-you-were-voted-out = Le village a voté ton exécution au tour { $turn }.
village-you-were-executed = Le Maire a ordonné ton exécution au tour { $turn }.
village-suspect-you =
    { $count ->
        [one] Un joueur te soupçonne.
       *[other] { $count } joueurs te soupçonnent.
    }
village-alert-risen = Tu te relèves en Goule.
village-alert-paused = La partie est en pause, mais ta carte ci-dessous marche toujours.
village-alert-turn = Le tour { $turn } a commencé. Fais tes choix sur ta carte ci-dessous.
village-alert-guess = Tu peux désigner un Loup-garou sur ta carte ci-dessous.

village-whisper-noun = chuchotement
village-whisper-readers = Un joueur en vie le lit, signé de ton nom.
village-pack-noun = message de meute
village-pack-readers = Les Loups-garous actuellement dans ta meute le lisent.
village-graveyard-noun = message du cimetière
village-graveyard-readers-medium = Les morts le lisent, ainsi que ceux qui mourront plus tard. Un **Médium** aussi, tant qu'il vit.
village-graveyard-readers = Les morts le lisent, ainsi que ceux qui mourront plus tard. Pas les Goules.
village-diary-noun = page de journal
village-diary-readers-last-words = **Si tu meurs, je publie ta dernière page** : ce sont tes derniers mots. À la fin, tout le monde les voit toutes dans le récap.
village-diary-readers = Aucun autre joueur ne la voit avant la fin. Ensuite, **tout le monde** la voit dans le récap.

village-board = **Tour { $turn }.** Appuie sur **{ board-button-my-card }** pour jouer.
village-board-election = 🗳️ Les vivants élisent un nouveau Maire, avec **{ button-elect }** sur leur carte.
village-board-open-seat = 🪑 Une place est libre. Appuie sur **{ board-button-take-a-seat }** pour jouer.
village-board-stuck = -# Si la partie est bloquée, `/host draw` peut la déclarer nulle.
village-no-dawn-in-pause = Il n'y a pas d'aube pendant la pause, mais vous pouvez faire vos choix.
village-schedule-changes = Les horaires changent après ce tour.
village-dawn-by-host = Quand tout le monde a joué, l'hôte appuie sur **{ board-button-bring-dawn }**.
village-dawn-is = Prochaine aube : { $time }.
village-place-free = 🏠 **Libres**
village-place-prison = 🔒 **En prison**
village-place-dead = 🪦 **Au cimetière**
village-place-retired = 🚪 **Départs**
village-away-for =
    { $count ->
        [one] { $name } ({ $count } tour)
       *[other] { $name } ({ $count } tours)
    }
village-row-mayor = 🎩 **Maire :**
village-row-priest = 🕯️ **Prêtre :**
village-row-drones = 🧟 **Goules :**
village-row-injured = 🩹 **Blessures :**
village-row-omen = 👻 **Le présage désigne :**
village-row-away = 🧳 **Absences :**
village-row-quiet = 💤 **Sans nouvelles :**
village-row-leaving = 🚪 **Départ à l'aube :**
village-row-open = 🪑 **Places libres :**

village-withdrawn-extended = L'aube prévue dans deux minutes est annulée.
village-withdrawn-resumed = La partie a été mise en pause juste avant l'aube, qui est donc annulée.
village-withdrawn-outage = J'étais hors ligne juste avant l'aube, qui est donc annulée.
village-ending-drones = Les Goules sont plus nombreuses que les autres joueurs, et leur Noble est libre.
village-ending-infected = Les zombies ont infecté en secret tous ceux qu'ils pouvaient, et leur Noble est libre.
village-ending-werewolves = Les Loups-garous libres sont plus nombreux que les autres joueurs : ils n'ont plus à se cacher.
village-ending-safe-from-zombies = Plus aucun Loup-garou n'est libre, ni le Noble zombie, sans qui les zombies ne peuvent gagner. Le village peut dormir en paix.
village-ending-safe = Plus aucun Loup-garou n'est libre. Le village peut dormir en paix.
village-ending-nobody-left = Le danger est passé, mais aucun villageois n'a survécu pour le voir.
village-ending-draw = La partie était bloquée, elle a donc été déclarée nulle.
village-reminder = ⏳ L'aube arrive à { $time }, { $fromNow }. Si tu n'as pas fait tes choix, appuie sur **{ board-button-my-card }**.
village-notice = ⏳ **L'aube arrive dans deux minutes**, à { $time }. Appuie sur **{ board-button-my-card }** pour tes derniers choix.
village-extended = Vous avez plus de temps pour ce tour. Prochaine aube : { $time }.
village-rescheduled-from-dawn = Les nouveaux horaires s'appliquent après ce tour, dont l'aube ne change pas.
village-clock-running = L'horloge du village repart.
village-outage = J'ai été hors ligne un moment, vous avez donc plus de temps. Vos choix sont conservés. Prochaine aube : { $time }.
village-clock-corrected = Mon horloge a été modifiée. Vos choix sont conservés. Prochaine aube : { $time }.
village-turn-goes-on = Ce tour continue jusqu'à ce que quelqu'un appuie de nouveau sur **{ board-button-bring-dawn }**.
village-is-back = { $name } est de retour. Bienvenue au village !
village-is-away =
    { $count ->
        [one] 🧳 { $name } s'absente pour { $count } tour, à partir de celui-ci.
       *[other] 🧳 { $name } s'absente pour { $count } tours, à partir de celui-ci.
    }
village-is-retiring = 🚪 { $name } quittera le village pour de bon à la prochaine aube.
village-deserted = ⏸️ Aucun vivant n'a fait de choix depuis trois tours, alors j'ai mis la partie en pause. Vous pouvez toujours faire vos choix, et tout joueur peut appuyer sur **{ board-button-resume }**.
village-draw-news = Le village range ses fourches.
village-opening-heading = ## 🌙 La nuit tombe sur le village
village-opening-werewolves =
    { $count ->
        [one] 🐺 Parmi vous se cache un **Loup-garou**, qui attaque les autres la nuit.
       *[other] 🐺 Parmi vous se cachent { $count } **Loups-garous**, qui attaquent les autres la nuit.
    }
village-opening-noble = 🧟 Parmi vous se cache le **Noble zombie**, qui répand une infection secrète.
village-opening-extras = ✨ Ce village a aussi ces rôles, expliqués dans `/rules` : { $roles }.
village-opening-vote = 🎩 Les autres sont des villageois, parfois dotés de pouvoirs secrets. Le village vote les exécutions, et son **Maire** secret peut enfermer un suspect.
village-opening-mayor = 🎩 Les autres sont des villageois, parfois dotés de pouvoirs secrets. L'un est en secret le **Maire**, qui peut exécuter ou enfermer un suspect.
village-opening-card = Ta carte montre ton rôle et tes choix secrets. À l'**aube**, tous les choix prennent effet, et je raconte ce qui s'est passé.
village-won-alone = **{ $name }** a gagné en solo, comme { $role }.
village-stopped = La partie a été arrêtée au tour { $turn }.
village-it-took =
    { $count ->
        [one] Elle a duré { $count } tour.
       *[other] Elle a duré { $count } tours.
    }

village-event-retired =
    { $count ->
        [one] { $names } a quitté le village.
       *[other] { $names } ont quitté le village.
    }
village-retired-rule = Une place retirée du jeu quitte le village pour de bon.
village-event-injured =
    { $count ->
        [one] { $names } a reçu une blessure.
       *[other] { $names } ont reçu une blessure.
    }
village-injured-rule-heals = C'est l'œuvre d'un Loup-garou. Seul, il ne peut pas tuer, et la blessure guérit à l'aube suivante.
village-injured-rule-lasts = C'est l'œuvre d'un Loup-garou. Une attaque ne tue pas, mais une seconde blessure, si.
village-event-freed =
    { $count ->
        [one] { $names } a fui la prison.
       *[other] { $names } ont fui la prison.
    }
village-freed-rule = Le Crocheteur était enfermé, et il a ouvert la porte à tout le monde.
village-event-pardoned = Le Maire a gracié { $names }, qui retrouve la liberté.
village-pardoned-rule = Le Maire peut le faire au lieu de punir un suspect.
village-event-imprisoned =
    { $count ->
        [one] { $names } va en prison.
       *[other] { $names } vont en prison.
    }
village-imprisoned-rule-sheriff = Le Maire peut enfermer un suspect, et le Shérif secret n'importe qui. Un prisonnier ne peut choisir que des prisonniers.
village-imprisoned-rule = Le Maire peut enfermer un suspect. Un prisonnier ne peut choisir que des prisonniers.
village-event-executed = On a exécuté { $names }.
village-executed-rule-vote = C'est le choix du village. Le principal suspect est exécuté si un tiers des vivants le désigne.
village-executed-rule = C'est le choix du Maire. À chaque tour, il peut exécuter un des suspects du village.
village-event-found-dead = On a retrouvé { $names } sans vie.
village-found-dead-rule = Les Loups-garous tuent quand deux attaquent le même joueur.
village-found-dead-rule-lasts = Les Loups-garous tuent en attaquant à deux, ou par une seconde blessure.
village-found-dead-rule-hunter = Et un villageois Chasseur tue un Loup-garou qui l'attaque seul.
village-event-risen =
    { $count ->
        [one] { $names } se relève en Goule.
       *[other] { $names } se relèvent en Goules.
    }
village-risen-rule = Une Goule est un zombie. Qui meurt avec l'infection secrète se relève, et joue désormais pour le Noble zombie.
village-vacancy-mayor-lost = Le village a perdu son Maire.
village-vacancy-no-valid-vote = L'élection n'a rien donné, car aucune voix n'allait à un joueur encore libre.
village-vacancy-patience-lost = À bout de patience, le village a destitué son Maire, après cinq aubes sans mort, arrestation, évasion ni nouveau Maire.
village-vacancy-recalled = Le village a destitué son Maire. Deux tours de suite, une personne soupçonnée par la majorité est restée libre.
village-dawn-heading = 🌅 Aube du tour { $turn }
village-digest-turn = Le tour { $turn } est fini.
village-no-harm = Il n'est rien arrivé à personne.
village-digest-blessed = { $name } a reçu une bénédiction.
village-was-elected = Le village a élu { $name } Maire.
village-digest-election = Il va y avoir une élection.
village-new-mayor = 🎩 **{ $name }** a obtenu le plus de voix, et devient Maire.
village-report-won-alone = { $emoji } **{ $name }** était { $role }, n'attendait que ça, et gagne en solo !
village-omen = 👻 Un présage : les fantômes désignent **{ $name }**.
village-omen-rule = -# Les morts devinent qui est Loup-garou. Ils peuvent se tromper, et les Loups-garous morts mentent.
village-recall-warning = 🎩 La majorité soupçonnait une personne restée libre. Si cela se répète à la prochaine aube, le Maire est destitué.
village-accusation =
    { $count ->
        [one] -# { $names } a soupçonné **{ $target }**.
       *[other] -# { $names } ont soupçonné **{ $target }**.
    }
village-blessing = 🕯️ **{ $priest }**, le Prêtre, a béni **{ $blessed }**.
village-blessing-rule = -# Une bénédiction guérit l'infection zombie secrète, s'il y en a une. Elle révèle aussi qui est le Prêtre.
village-gone-quiet = 💤 On est sans nouvelles de { $names } depuis trois tours ou plus.
village-no-suspects = 👀 Aucun vivant n'est soupçonné.
village-suspects = 👀 Le village soupçonne { $names }.
village-top-suspects = 👀 Le village soupçonne surtout { $names }.
village-even-suspects = 👀 Le village soupçonne { $count } joueurs, et aucun ne se détache.
village-suspects-rule-vote = -# Une exécution demande un tiers des vivants, sans égalité. Appuie sur **{ board-button-players }** pour voir tous les suspects.
village-suspects-rule = -# Le Maire ne peut punir qu'un suspect. Appuie sur **{ board-button-players }** pour les voir tous, avec leurs voix.

village-extend-help = retarder l'aube, d'un tour si tu ne donnes pas de durée
village-extend-hours-help = Heures à ajouter
village-extend-minutes-help = Minutes à ajouter
village-extend-proposal = On retarde la prochaine aube d'un tour ?
village-extend-proposal-by = On retarde la prochaine aube de { $duration } ?
village-extend-done = { $by } a prolongé ce tour.
village-end-turn-help = finir ce tour, pour que l'aube arrive
village-end-turn-question-notice = Finir ce tour ? Tout le monde a encore deux minutes, puis l'aube arrive.
village-end-turn-question = Finir ce tour maintenant ? L'aube arrive aussitôt, avec les choix déjà enregistrés.
village-end-turn-proposal = On finit ce tour, avec l'aube deux minutes plus tard ?
village-end-turn-note = Une fois tes choix faits, je considère que tu es pour, sauf si tu votes contre.
village-end-turn-notice = { $by } met fin à ce tour.
village-end-turn-done = { $by } a mis fin au tour.
village-retire-help = retirer du jeu une place libre
village-retire-question = Retirer la place de **{ $name }** ? Elle sort du jeu pour de bon à la prochaine aube. Si quelqu'un l'occupe, il quitte la partie dès maintenant.
village-retire-proposal = On retire du jeu la place libre de **{ $name }** ?
village-retire-done = { $by } a retiré une place du jeu.
village-draw-help = déclarer nulle une partie bloquée
village-draw-not-stuck = La partie n'est pas encore bloquée. Tu peux la déclarer nulle après cinq aubes de suite sans mort, arrestation, évasion ni nouveau Maire. Ou après trois évasions ou grâces depuis la dernière mort.
village-draw-question = Déclarer la partie nulle et révéler tous les rôles ?
village-draw-proposal = On déclare la partie nulle et on révèle tous les rôles ?
village-draw-done = { $by } a déclaré la partie nulle.
village-away-help = Prévenir The Village que tu vas manquer des tours
village-away-turns-help = Combien de tours, celui-ci compris. Tape 0 à ton retour
village-away-back = Bon retour ! Appuie sur **{ board-button-my-card }** pour rattraper ton retard.
village-away-receipt = Le plateau indique ton absence. Tu ne reçois plus de rappels, et ta carte marche toujours. Si tu reviens plus tôt, utilise `/away turns:0`.
village-extend-no-deadline = Ce tour n'a pas de limite à repousser. Il dure jusqu'à `/host end-turn`.
village-extend-too-long = Un tour se prolonge de { $days } jours au plus à la fois. Pour une pause plus longue, utilise `/host pause`.
village-end-turn-barred = Tu ne peux pas avancer l'aube, car tu joues ou un joueur t'a confié le rôle d'hôte. Attends l'heure, ou propose à la table de jouer sans horloge avec `/host reschedule schedule:manual`.
village-end-turn-already = Ce tour se termine déjà. L'aube arrive.
village-retire-out = { $name } est déjà hors jeu.
village-retire-already = { $name } : sa place sort déjà du jeu à la prochaine aube.
village-retire-not-open = { $name } occupe encore sa place. Seul un modérateur qui ne joue pas peut la retirer.
village-retire-too-soon = { $name } : sa place est libre depuis moins d'un tour. Laisse à un volontaire le temps de la prendre.
village-away-dead = Personne n'attend les morts : va et viens à ta guise.
village-away-not-away = Tu n'as pas signalé d'absence.
village-away-already =
    { $count ->
        [one] Tu as déjà signalé une absence de { $count } tour.
       *[other] Tu as déjà signalé une absence de { $count } tours.
    }
village-away-used-up = Tu as déjà pris { $most } tours d'absence, et c'est la limite. Si tu ne peux plus jouer, `/leave` libère ta place pour un volontaire.
village-away-left =
    { $count ->
        [one] Tu peux encore t'absenter { $count } tour. N'en demande pas plus.
       *[other] Tu peux encore t'absenter { $count } tours. N'en demande pas plus.
    }

village-morning-end =
    C'est la dernière aube de notre histoire.
    Le soleil se lève sur un village qui ne sera plus jamais le même.
    Après ce matin, il n'y aura plus de secrets.
village-morning-risen =
    Le fossoyeur lâche sa pelle et détale.
    Quelque chose gratte à la grille du cimetière.
    On a creusé une tombe pour rien.
    Des pas lents remontent le chemin du cimetière.
    Les chiens aboient après quelqu'un qu'ils ont connu.
    L'enterrement tourne court, et tout le monde hurle.
village-morning-many-dead =
    Le glas sonne, puis sonne encore.
    Le fossoyeur demande du renfort.
    Le menuisier n'a plus de planches.
    Le boulanger recompte ses clients, et cuit moins de pain.
    Trop de cheminées sont froides ce matin.
    Les corbeaux n'ont jamais été si gras.
    Le marché ouvre tard, et la moitié des étals vend du drap noir.
    Personne ne demande qui manque. On demande qui reste.
    Il faudra plus d'un voyage au cimetière aujourd'hui.
village-morning-found-dead =
    Une porte est grande ouverte, et personne ne répond.
    Le lait attend toujours sur un seuil.
    Il y a foule près du puits, et personne ne parle.
    Un cri réveille le village avant le coq.
    Tous les volets ne s'ouvrent pas ce matin.
    Le berger dévale la colline sans ses moutons.
    Une lanterne brisée gît dans la ruelle.
village-morning-executed =
    Un tambour appelle tout le monde sur la place.
    Un nouvel avis est cloué à la porte de la mairie.
    Le village a montré du doigt, et quelqu'un écoutait.
    On garde les enfants à la maison ce matin.
    La sentence est lue avant le petit-déjeuner.
    Le village a eu ce qu'il voulait, mais nul n'est soulagé.
    La place se remplit tôt, et se vide vite.
village-morning-freed =
    La porte de la prison bat au vent.
    Le geôlier se réveille et ne trouve plus ses clés.
    Personne ne touche à la soupe de la prison.
village-morning-imprisoned =
    Une clé tourne dans la serrure de la prison.
    On frappe à une porte, et ce n'est pas un ami.
    Le geôlier étale de la paille fraîche.
    Quelqu'un voit le soleil se lever à travers des barreaux.
    Un bruit de chaînes traverse la place.
village-morning-injured =
    Il y a des traces de griffes dans la boue.
    Quelque chose a hurlé toute la nuit, pas bien loin.
    Tout le monde est en vie, mais pas en pleine forme.
    Le village commence à manquer de bandages.
    Il y a des poils sur la clôture du jardin.
    On fait la queue chez le serrurier.
    Personne n'a bien dormi, et certains moins que d'autres.
village-morning-retired =
    Une charrette quitte le village au point du jour.
    Il y a une maison à vendre sur la place.
village-morning-calm =
    Le coq chante, et le village s'éveille doucement.
    La brume se lève sur l'étang du moulin.
    Le boulanger cuit autant de pain qu'hier.
    Le fossoyeur fait la grasse matinée.
    La matinée est belle, et personne ne s'y fie.
    Cette nuit, seul le feu s'est éteint.
    Les voisins se disent bonjour, en s'épiant du coin de l'œil.
