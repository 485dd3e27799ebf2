### A model's translation, which no native speaker has reviewed. The notes are in ../en/village-recap.ftl.

village-reading-citizen = villageois
village-reading-werewolf = loup-garou
village-reading-zombie = zombie
village-reading-alone = solitaire
village-guess-right = juste
village-guess-wrong = faux
village-citizens-win = Victoire du village
village-werewolves-win = Victoire des Loups
village-zombies-win = Victoire des zombies
village-draw = Partie nulle
village-one-wins-alone = Victoire en solo
village-side-citizen = Villageois
village-side-werewolf = Loups-garous
village-side-zombie = Zombies
village-side-alone = En solo
village-mark-deputy = Adjoint
village-mark-dead = au cimetière
village-mark-retired = hors jeu
village-mark-in-prison = en prison
village-mark-infected = infection
village-mark-injured = blessure

village-fact-role = { $actor } a reçu le rôle de { $detail }.
village-fact-office = { $actor } a commencé comme { $detail }.
village-fact-dawn = L'aube s'est levée.
village-fact-escape = { $actor } a choisi de s'évader avec tous les prisonniers.
village-sit-out-story =
    { $count ->
        [one] { $actor } a passé son tour.
       *[other] { $actor } ont passé leur tour.
    }
village-fact-leave = { $actor } a quitté la partie, libérant sa place.
village-fact-take-seat = { $actor } a pris une place libre.
village-fact-away =
    { $count ->
        [one] { $actor } a annoncé { $count } tour d'absence.
       *[other] { $actor } a annoncé { $count } tours d'absence.
    }
village-fact-back = { $actor } a fait son retour.
village-met-story =
    { $count ->
        [one] { $actor } a reconnu en { $target } un autre Loup-garou.
       *[other] { $actor } ont reconnu en { $target } un autre Loup-garou.
    }
village-fact-treated = Le remède a protégé { $target } d'un attaquant.
village-fact-injured = { $target } a reçu une blessure.
village-fact-killed = **Les Loups-garous ont tué { $target }.**
village-fact-killed-by-hunter = **Le Chasseur a abattu { $target }.**
village-fact-condemned = Le village a condamné { $target } à mort.
village-fact-won-alone = **{ $target } a gagné en solo, comme { $detail }.**
village-fact-pardoned = { $target } a obtenu sa grâce et quitté la prison.
village-fact-executed = **On a exécuté { $target }.**
village-fact-freed = { $target } a quitté la prison.
village-fact-imprisoned = On a emprisonné { $target }.
village-fact-risen = **{ $target } a repris vie en Goule.**
village-fact-retired = { $target } a quitté le village.
village-fact-succeeded = { $target } a pris le poste de Shérif.
village-fact-recalled = Le village a chassé { $target } de la mairie.
village-fact-omen = Le présage des morts a désigné { $target }.
village-fact-patience-lost = À bout de patience, le village a convoqué une élection.
village-told-werewolf = Tu as croisé { $target } dans le noir. Vous êtes deux **Loups-garous**.
village-told-packmate = { $target } est aussi **Loup-garou**, et a rejoint ta meute.
village-told-noble = Tu as repris vie en Goule. Le **Noble zombie** est { $target }.
village-told-sheriff = Le Shérif n'est plus, et t'a laissé son étoile. Tu es maintenant **Shérif**.
village-told-ousted = Le village a perdu patience, et tu n'es plus Maire.
village-told-recalled = Le village a obtenu ta destitution : tu n'es plus Maire.
village-told-guess = Tu as désigné { $target }.
village-fact-result = **{ $detail }.**
village-pending-escape = { $actor } a choisi de s'évader.
village-pending-sit-out-story =
    { $count ->
        [one] { $actor } a choisi de passer son tour.
       *[other] { $actor } ont choisi de passer leur tour.
    }
village-pending-pick-story =
    { $count ->
        [one] { $actor } a choisi { $target } ({ $pick }).
       *[other] { $actor } ont choisi { $target } ({ $pick }).
    }
village-diary-line = 📓 **{ $name }** a écrit :
village-cast-heading = ### La composition
village-first-in-office = { $office } au départ
village-turn-heading = ### Tour { $turn }
village-turn-heading-unfinished = ### Tour { $turn }, qui n'a jamais vu l'aube
village-nobody-stirred = Personne n'a bougé.
village-guesses-heading = ### Les intuitions des morts
village-guess-score =
    { $count ->
        [one] { $right } sur { $count }
       *[other] { $right } sur { $count }
    }

village-turning-points = Les tournants
village-honours = Palmarès
village-best-ghost = 👻 **Meilleur fantôme :** { $names }, avec { $score }.
village-saving-dose =
    { $count ->
        [one] 💊 **La dose qui a sauvé une vie :** { $names } a soigné { $target } au tour { $turn }.
       *[other] 💊 **La dose qui a sauvé une vie :** { $names } ont soigné { $target } au tour { $turn }.
    }
village-timely-dose =
    { $count ->
        [one] 💊 **Une dose à point :** { $names } a soigné { $target } au tour { $turn }, ce qui a paré une attaque.
       *[other] 💊 **Une dose à point :** { $names } ont soigné { $target } au tour { $turn }, ce qui a paré une attaque.
    }
village-second-sight =
    { $count ->
        [one] 🔮 **Double vue :** { $names } a sondé { $times } Loups-garous.
       *[other] 🔮 **Double vue :** { $names } ont sondé { $times } Loups-garous.
    }
village-sharpest-eye =
    { $count ->
        [one] 👀 **Œil de lynx :** { $names } a soupçonné un Loup-garou { $times }.
       *[other] 👀 **Œil de lynx :** { $names } ont soupçonné un Loup-garou { $times }.
    }
village-most-wronged = 🐑 **Bouc émissaire :** on a soupçonné { $names } { $times }, à tort.
village-twice = deux fois
village-times = { $times } fois
village-point-killed = Les Loups-garous ont tué { $name } ({ $role }).
village-point-shot = Le Chasseur a abattu { $name } ({ $role }).
village-point-executed = On a exécuté { $name } ({ $role }).
village-point-imprisoned = On a emprisonné { $name } ({ $role }).
village-point-retired = { $name } ({ $role }) a quitté le village.
village-point-elected = Le village a élu { $name } ({ $role }) Maire.
village-point-freed = { $name } ({ $role }) a quitté la prison.
village-point-with-lead = - **Tour { $turn }, { $lead } :** { $story }
village-point = - **Tour { $turn } :** { $story }
village-lead-last-blow = le coup final
village-lead-first-death = la première mort
village-lead-win-alone = une victoire en solo
village-lead-first-werewolf = le premier Loup-garou pris
village-lead-first-drone = la première Goule
village-lead-escape = l'évasion
village-point-others =
    { $count ->
        [one] Même sort pour { $count } autre.
       *[other] Même sort pour { $count } autres.
    }
village-point-mayor = { $name } était Maire.
village-point-rose = { $name } a repris vie en Goule.

village-key-suspected = soupçons
village-picture-title = Le village
village-picture-living = { $count } sur { $all } en vie
village-key-count-arrested = { $count } en prison
village-key-count-injured =
    { $count ->
        [one] { $count } blessure
       *[other] { $count } blessures
    }
village-key-count-risen =
    { $count ->
        [one] { $count } Goule
       *[other] { $count } Goules
    }
village-key-count-grave = { $count } décès
village-key-count-retired =
    { $count ->
        [one] { $count } départ
       *[other] { $count } départs
    }
village-key-count-elected = { $count } Maire
village-key-attacked = attaque
village-key-dosed = remède
village-key-injured = blessure
village-key-killed = meurtre
village-key-shot = tir Chasseur
village-key-executed = exécution
village-key-infected = infection
village-key-blessed = bénédiction
village-key-risen = résurrection
village-key-arrested = arrestation
village-key-freed = libération
village-key-elected = élection
village-key-retired = départ
village-key-replaced = remplacement
village-key-prison = en prison
village-key-drone = Goule
village-key-carrier = porteur
village-key-free = libre (fin)
village-picture-fates =
    { $count ->
        [one] { $count } tour : qui tombe, et quand
       *[other] { $count } tours : qui tombe, et quand
    }
village-picture-timeline =
    { $count ->
        [one] Le vrai déroulé, sur { $count } tour
       *[other] Le vrai déroulé, sur { $count } tours
    }
village-picture-sheet = { $seats } · image { $sheet } sur { $sheets }
village-picture-turn = Tour { $turn }
village-picture-turns = Tours { $first } à { $last }
village-picture-seats = Places { $first } à { $last }
village-picture-columns = { $count } tours dès

village-alt-glance = Le village après le tour { $turn }. { $living }.
village-alt-free = Libres
village-alt-free-drones = Goules libres
village-alt-in-prison = En prison
village-alt-out-of-game = Hors de la partie
village-alt-timeline =
    { $count ->
        [one] { $headline }. Une chronologie de { $players } sur { $count } tour, avec les attaques, les doses, les infections et les arrestations.
       *[other] { $headline }. Une chronologie de { $players } sur { $count } tours, avec les attaques, les doses, les infections et les arrestations.
    }
village-alt-sheet = { $turns }, image { $sheet } sur { $sheets }. Une chronologie de { $players }, avec les attaques, les doses, les infections et les arrestations.
village-alt-see-recap = Le récap raconte la même histoire en mots.
village-alt-fates =
    { $count ->
        [one] { $headline }. Une chronologie en bref : combien de temps chacun des { $players } a tenu sur { $count } tour, par camp.
       *[other] { $headline }. Une chronologie en bref : combien de temps chacun des { $players } a tenu sur { $count } tours, par camp.
    }
village-alt-out-of-play = Hors jeu
village-alt-fell-on = { $name } tour { $turn }
village-alt-list = { $title } : { $entries }.
