### A model's translation, which no native speaker has reviewed. The notes are in ../en/village-setup.ftl.

village-schedule-help = À quel rythme l'aube vient finir un tour
village-schedule-label = Rythme
village-time-label = Heure
village-timezone-label = Fuseau horaire
village-minutes-label = Minutes
village-time-help = L'heure de l'aube, comme 18h
village-timezone-help = Une ville de ton fuseau horaire. Je la retiens pour ce serveur
village-minutes-help = La durée d'un tour en minutes, pour jouer en une soirée
village-minutes-need-schedule = `minutes` ne marche qu'avec `schedule:minutes`. Change le rythme, ou enlève `minutes`.
village-need-zone = Il me faut ton fuseau horaire pour savoir quand vient l'aube. Je le retiendrai pour ce serveur.
village-time-needs-schedule = `time` ne marche qu'avec `schedule:weekdays` ou `daily`. Change le rythme, ou enlève `time`.
village-need-minutes = Combien de temps dure un tour ? Par exemple : `schedule:minutes minutes:5`.
village-choice-weekdays = en semaine
village-choice-daily = tous les jours
village-choice-minutes = minutes
village-choice-manual = manuel
village-schedule-manual = L'aube vient quand l'hôte le décide.
village-schedule-minutes =
    { $count ->
        [one] L'aube vient chaque minute.
       *[other] L'aube vient toutes les { $count } minutes.
    }
village-schedule-daily = L'aube vient chaque jour à { $time }, fuseau `{ $zone }`.
village-schedule-weekdays = L'aube vient du lundi au vendredi à { $time }, fuseau `{ $zone }`.
village-expect-turns = À { $seats } joueurs, compte { $fewest } à { $most } tours.
village-expect-weeks = À { $seats } joueurs, compte { $fewest } à { $most } semaines.
village-how-to-give-a-zone = Tape une grande ville proche et choisis-la dans la liste, comme `timezone:Europe/Paris`.
village-two-zones = `{ $option }` indique `{ $second }`, mais `timezone` indique `{ $zone }`. Enlève l'un des deux.
village-time-in-zone = { $time }, fuseau `{ $zone }`
village-two-times = `starts` indique { $said }, mais `time` indique { $contradicted }. La partie commence à l'heure de l'aube, alors enlève l'un des deux.
village-time-unreadable = Je ne reconnais pas d'heure dans { $typed }. Essaie `18:00` ou `18h`.
village-time-unclear = { $typed } peut désigner { $choices }. Tape l'heure que tu veux.
village-zone-unreadable = Je ne trouve pas le fuseau horaire de { $typed }.
village-zone-unclear = { $typed } peut désigner plusieurs fuseaux horaires :
village-zone-more = - et { $count } de plus
village-zone-pick-one = Mets le bon dans `timezone`, ou tape une grande ville proche et choisis-la dans la liste.
village-time-reading = `{ $time }` ({ $clock })
village-time-at-midnight = minuit
village-time-at-noon = midi
village-time-after-midnight = après minuit
village-time-after-noon = après midi

village-cast-label = Composition
village-cast-help = Change les rôles : « 2 docteurs, pas de noble zombie, bouffon » ou « surprise »
village-cast-line = La composition est `{ $cast }`.
village-cast-line-usual = La composition est celle par défaut.
village-preset-surprise = quelques rôles en plus, tirés à la distribution
village-preset-classic = Loups-garous contre villageois, sans zombies
village-preset-everything = tous les rôles en plus, pour un grand village
village-cast-has-citizens = Les Villageois prennent les places restantes : change plutôt les autres rôles.
village-cast-has-drone = Personne ne commence en Goule. Pour un village sans zombies, écris `pas de noble zombie`.
village-cast-has-mayor = Tout village a un Maire : ne le mets pas dans la composition.
village-cast-none = pas de { $role }
village-role-count = { $count } { $role }
village-cast-unplayable = Cette composition n'est pas jouable.
village-cast-wrong-size = Cette composition ne marche pas à { $seats } joueurs. { $why } Elle marche à { $size }.
village-cast-werewolves-twice = Donne le nombre de Loups-garous une seule fois, dans `cast` ou dans `werewolves`.
village-cast-preset-too-few = `{ $preset }` se joue à { $fewest } joueurs ou plus.
village-cast-no-werewolf = Un village a besoin d'au moins un Loup-garou.
village-cast-too-many-tricksters = Un Trompeur compte parmi les Loups-garous, il ne peut donc pas y avoir plus de Trompeurs que de Loups-garous.
village-cast-too-many-werewolves = Les Loups-garous doivent être moins de la moitié des joueurs.
village-cast-too-few-seats = Il n'y a pas assez de places pour tous ses rôles et pour les Villageois qui exercent les fonctions.
village-cast-example = Écris une composition comme `2 docteurs, pas de noble zombie, bouffon`.
village-cast-not-a-total = Donne pour chaque rôle le nombre total voulu, sans plus ni moins. { village-cast-example }
village-cast-two-numbers = Donne un seul nombre pour le rôle { $role }. { village-cast-example }
village-cast-unclear = Je ne sais pas si tu veux le rôle { $role } ou non. Écris `{ $one }` ou `{ $none }`, et mets `pas de` devant chaque rôle à exclure.
village-cast-two-presets = Choisis `{ $one }` ou `{ $other }`. Tu peux y ajouter des changements.
village-cast-no-role = Un élément n'est lié à aucun rôle. { village-cast-example }
village-cast-no-comma = Mets une virgule entre deux rôles. { village-cast-example }
village-cast-preset-with-number = Un préréglage s'écrit seul, sans nombre. Des changements peuvent suivre, comme `surprise, pas de bouffon`.
village-cast-unknown = Je ne connais pas « { $word } » dans une composition.
village-cast-known = Je connais { $roles }. { village-cast-example }
village-cast-how-many = Combien de { $roles } veux-tu ? Mets le nombre d'abord, comme `{ $example }`.
village-cast-no-room = Aucun village n'a de place pour autant de { $roles }.
village-cast-at-most = Un village peut avoir au plus { $roles }.
village-cast-role-twice = Cette composition cite deux fois le rôle { $role }, avec des nombres différents. Enlèves-en un.
village-cast-dealt = La composition : { $roles }. Au départ, un Villageois était le Maire secret, et un autre le Shérif secret.
village-cast-dealt-no-sheriff = La composition : { $roles }. Au départ, un Villageois était le Maire secret, et il n'y a pas de Shérif.
village-surprises =
    { $count ->
        [one] { $count } surprise
       *[other] { $count } surprises
    }
village-cast-for = La composition à { $seats } : { $roles }.
village-cast-for-no-sheriff = La composition à { $seats } : { $roles }, sans Shérif.

village-who-suspects = Seuls ces rôles peuvent soupçonner : { $roles }.
village-werewolves-did-not-fit =
    { $count ->
        [one] L'hôte a demandé { $count } Loup-garou, ce qui ne convenait pas à ce village.
       *[other] L'hôte a demandé { $count } Loups-garous, ce qui ne convenait pas à ce village.
    }
village-rules-explain-roles = `/rules` explique chaque rôle.
village-by-rule-set = selon les règles
village-rule-set-decides = Les règles choisies décident de `{ $name }`.

village-rules-label = Règles
village-rules-help = Les règles à suivre. D'autres options en changent des points
village-rules-line = On joue avec les règles `{ $rules }`.

village-suspicion-label = Soupçons
village-suspicion-help = Qui peut désigner un suspect
village-suspicion-citizens-line = Seuls les joueurs sans pouvoir à utiliser et un Prêtre caché peuvent soupçonner.
village-suspicion-everyone-line = Tous les rôles peuvent soupçonner.

village-pack-label = Meute
village-pack-help = Si les Loups-garous qui se sont trouvés voient leurs attaques
village-pack-alone-line = Les Loups-garous ne voient jamais les attaques des autres.
village-pack-shared-line = Les Loups-garous qui se sont trouvés voient leurs attaques respectives.

village-injuries-label = Blessures
village-injuries-help = Choisis durables pour qu'une seconde blessure tue
village-injuries-heal-line = Les blessures guérissent.
village-injuries-lasting-line = Une seconde blessure tue.

village-omens-label = Présages
village-omens-help = Si l'aube nomme le joueur le plus désigné par les fantômes
village-omens-on-line = Les présages nomment le joueur le plus désigné par les fantômes.
village-omens-off-line = Les choix des morts restent secrets.

village-recall-label = Destitution
village-recall-help = Si un Maire qui défie deux fois la majorité est destitué
village-recall-on-line = Un Maire qui défie deux fois la majorité du village est destitué.
village-recall-off-line = Le Maire peut défier le village.

village-pardons-label = Grâces
village-pardons-help = Si le Maire peut libérer un prisonnier
village-pardons-on-line = Le Maire peut gracier un prisonnier.
village-pardons-off-line = Le Maire ne peut pas gracier.

village-execution-label = Exécution
village-execution-help = Avec vote, le principal suspect meurt si un tiers le désigne
village-execution-mayor-line = Le Maire décide des exécutions.
village-execution-vote-line = Le principal suspect est exécuté si un tiers des vivants le désigne.

village-ballots-label = Votes
village-ballots-help = Choisis publics pour montrer qui soupçonne qui
village-ballots-secret-line = Personne ne voit qui soupçonne qui.
village-ballots-open-line = Tout le monde voit qui soupçonne qui.

village-last-words-label = Derniers mots
village-last-words-help = Si je publie la dernière page de journal d'un joueur à sa mort
village-last-words-off-line = Les journaux restent secrets jusqu'à la fin.
village-last-words-on-line = La dernière page de journal d'un mort est publiée.

village-roles-on-death-label = Rôles des morts
village-roles-on-death-help = Si tout le monde voit le rôle d'un joueur qui meurt
village-roles-on-death-hidden-line = La mort ne révèle pas le rôle.
village-roles-on-death-shown-line = La mort révèle le rôle.

village-whispers-label = Chuchotements
village-whispers-help = Si les vivants peuvent s'écrire en privé
village-whispers-on-line = Les vivants peuvent chuchoter entre eux.
village-whispers-off-line = Personne ne peut chuchoter.

village-werewolves-label = Loups-garous
village-werewolves-help = Combien de Loups-garous, d'un quart à un tiers des joueurs
village-werewolves-usual-line = Les règles choisies décident du nombre de Loups-garous.
village-werewolves-line =
    { $count ->
        [one] L'hôte veut { $count } Loup-garou, ou le nombre possible le plus proche.
       *[other] L'hôte veut { $count } Loups-garous, ou le nombre possible le plus proche.
    }

village-choice-standard = standard
village-choice-original = d'origine
village-choice-citizens = villageois
village-choice-everyone = tout le monde
village-choice-alone = en solo
village-choice-shared = partagée
village-choice-heal = passagères
village-choice-lasting = durables
village-choice-mayor = maire
village-choice-vote = vote
village-choice-secret = secrets
village-choice-open = publics
village-choice-hidden = cachés
village-choice-shown = révélés
