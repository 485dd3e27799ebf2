### A model's translation, which no native speaker has reviewed. The notes are in ../en/village-roles.ftl.

village-suspect-hint = qui est louche ?
village-suspect-receipt = Tu soupçonnes { $name }.
village-suspect-while-blessing = Cela ne compte pas si tu bénis aussi quelqu'un.
village-suspect-is-open = À l'aube, tout le monde le verra.
village-suspect-is-open-vote = C'est un vote pour son exécution, et tout le monde le verra à l'aube.
village-suspect-is-vote = C'est un vote pour son exécution.
village-suspect-story =
    { $count ->
        [one] { $actor } a soupçonné { $target }.
       *[other] { $actor } ont soupçonné { $target }.
    }
village-elect-hint = qui sera Maire ?
village-elect-receipt = Tu votes pour { $name }.
village-elect-story =
    { $count ->
        [one] { $actor } a voté pour élire { $target }.
       *[other] { $actor } ont voté pour élire { $target }.
    }
village-guess-hint = qui est Loup-garou ?
village-guess-receipt = Tu penses que { $name } est Loup-garou.
village-guess-judged-story =
    { $count ->
        [one] Depuis la tombe, { $actor } a désigné { $target }, et c'était { $detail }.
       *[other] Depuis la tombe, { $actor } ont désigné { $target }, et c'était { $detail }.
    }
village-guess-story =
    { $count ->
        [one] Depuis la tombe, { $actor } a désigné { $target }.
       *[other] Depuis la tombe, { $actor } ont désigné { $target }.
    }

village-is-no-suspect = Personne n'a soupçonné { $name } au tour précédent.
village-execute-hint = quel suspect meurt ?
village-execute-receipt = Tu vas exécuter { $name }.
village-execute-story =
    { $count ->
        [one] { $actor }, comme Maire, a choisi d'exécuter { $target }.
       *[other] { $actor }, comme Maire, ont choisi d'exécuter { $target }.
    }
village-imprison-hint = qui enfermer ?
village-imprison-receipt = Tu vas emprisonner { $name }.
village-imprison-story =
    { $count ->
        [one] { $actor }, comme Maire, a choisi d'emprisonner { $target }.
       *[other] { $actor }, comme Maire, ont choisi d'emprisonner { $target }.
    }
village-pardon-hint = qui libérer ?
village-is-not-in-prison = { $name } n'est pas en prison.
village-pardon-receipt = Tu vas gracier { $name }.
village-pardon-story =
    { $count ->
        [one] { $actor }, comme Maire, a choisi de gracier { $target }.
       *[other] { $actor }, comme Maire, ont choisi de gracier { $target }.
    }
village-arrest-hint = qui va en prison ?
village-arrest-receipt = Tu vas arrêter { $name }.
village-arrest-story =
    { $count ->
        [one] { $actor }, comme Shérif, a choisi d'arrêter { $target }.
       *[other] { $actor }, comme Shérif, ont choisi d'arrêter { $target }.
    }
village-deputy-hint = qui te succède ?
village-deputy-receipt = { $name } aura le poste d'Adjoint.
village-deputy-story =
    { $count ->
        [one] { $actor } a nommé { $target } au poste d'Adjoint.
       *[other] { $actor } ont nommé { $target } au poste d'Adjoint.
    }
village-is-a-drone = { $name } est une Goule.
village-is-in-prison = { $name } est en prison.

village-bodyguard-brief = Protège un joueur par tour. Si des Loups-garous l'attaquent, tu subis l'attaque à sa place, et tu peux en mourir.
village-bodyguard-rules =
    À chaque tour, tu peux **{ button-guard }** un autre joueur. Si des Loups-garous l'attaquent, c'est toi qu'ils touchent.

    Un attaquant te blesse et deux te tuent, en comptant ceux qui te visaient déjà. Le remède du Docteur n'aide que si c'est toi qui l'as reçu.

    Si tu survis, je te dis que tu as subi une attaque. Le joueur protégé n'en sait rien.

    Tu n'empêches ni exécution ni infection. Si tu protèges un Loup-garou, rien ne se passe, car ils ne se font jamais de mal entre eux.

    Tu gagnes avec les villageois. Ce rôle n'est distribué que si l'hôte le demande.
village-intercepted-story =
    { $count ->
        [one] { $actor } a subi l'attaque destinée à { $target }.
       *[other] { $actor } ont subi l'attaque destinée à { $target }.
    }
village-told-intercepted = Des Loups-garous visaient { $target }, et tu as subi l'attaque.
village-guard-hint = qui défendre ?
village-guard-receipt = Tu vas protéger { $name }.
village-guard-story =
    { $count ->
        [one] { $actor } a protégé { $target }.
       *[other] { $actor } ont protégé { $target }.
    }
village-citizen-brief-vote = À chaque tour, choisis qui tu soupçonnes. Le principal suspect est exécuté si un tiers du village le désigne.
village-citizen-brief = À chaque tour, choisis qui tu soupçonnes. C'est important, car le Maire ne peut punir qu'un suspect.
village-citizen-rules =
    Tu n'as pas de pouvoir, mais ta voix compte.

    À chaque tour, utilise **{ button-suspect }** sur un joueur dont tu te méfies. À la fin du tour, on voit combien de joueurs soupçonnent chaque nom. Personne ne voit qui soupçonne qui, sauf si les votes sont publics dans ton village.

    Le Maire ne peut exécuter ou emprisonner que les joueurs de cette liste. Alors parle aux autres, et fais-y mettre les bons noms !

    Dans certains villages, `execution:vote` fait de ton soupçon un vote d'exécution.

    Tu gagnes avec les villageois, comme la plupart des rôles.
village-has-other-dose = { $name } a déjà ton autre dose.
village-doctor-brief = Donne un remède à deux joueurs par tour. Il protège chacun de l'attaque d'un Loup-garou.
village-doctor-rules =
    À chaque tour, donne un remède à deux joueurs différents, avec **{ button-first-dose }** et **{ button-second-dose }**. Tu ne peux pas te choisir.

    Le remède les protège des Loups-garous pour ce tour.
    - Un Loup-garou ne leur fait rien.
    - Deux ne font que les blesser.
    - Trois ou plus les tuent quand même.

    Deux doses ne font pas mieux qu'une. Le remède n'empêche ni exécution ni infection zombie. Tu ne sais jamais s'il a servi.

    Attention au Chasseur, qui abat un Loup-garou attaquant seul. Si le Chasseur a ton remède, ce Loup-garou s'en tire.

    Tu gagnes avec les villageois.
village-first-dose-hint = qui protéger ?
village-first-dose-receipt = Ta première dose va à { $name }.
village-first-dose-story =
    { $count ->
        [one] { $actor } a donné la première dose à { $target }.
       *[other] { $actor } ont donné la première dose à { $target }.
    }
village-second-dose-hint = et qui d'autre ?
village-second-dose-receipt = Ta seconde dose va à { $name }.
village-second-dose-story =
    { $count ->
        [one] { $actor } a donné la seconde dose à { $target }.
       *[other] { $actor } ont donné la seconde dose à { $target }.
    }
village-drone-brief = Tu es zombie désormais. Infecte un joueur par tour. S'il est tué, il se relève lui aussi en Goule.
village-drone-rules =
    Une **Goule** est un joueur tué alors qu'il était infecté, et qui s'est relevé en zombie. Tout le monde voit que tu en es une. Ton ancien rôle est perdu.

    Appuie sur **{ board-button-my-card }** pour voir qui est ton chef, le Noble zombie. Garde le secret ! Tu ne peux gagner que s'il est en vie et hors de prison.

    À chaque tour, tu peux **{ button-infect }** un joueur. Tu gagnes quand plus de la moitié des vivants sont des Goules, sans compter le Noble. Tu gagnes aussi quand tous ceux qui peuvent être infectés le sont, ou sont des Goules.

    Tu peux voter pour un Maire, mais pas le devenir. Si tu meurs encore, c'est pour de bon.
village-escape-artist-brief-in-prison = Appuie sur **{ button-escape }**, et à l'aube tous les prisonniers sortent.
village-escape-artist-brief = Si tu vas en prison, tu peux appuyer sur **{ button-escape }** pour libérer tout le monde.
village-escape-artist-rules =
    Tu peux ouvrir la prison de l'intérieur. Une fois sous les verrous, appuie sur **{ board-button-my-card }**, puis sur **{ button-escape }**.

    À la fin du tour, tous les prisonniers sortent avec toi. Les Loups-garous aussi, alors réfléchis bien ! Je ne dis pas qui a ouvert la porte.

    Tu peux le faire à chaque séjour en prison. Si tu changes d'avis, appuie sur **{ button-sit-out }**, dans **{ button-more }**.

    Tant que tu es libre, utilise **{ button-suspect }** sur un joueur dont tu te méfies. Tu gagnes avec les villageois.
village-hunter-brief-with-doctor = Si un Loup-garou t'attaque seul, tu l'abats. Cela ne marche pas si un Docteur te donne un remède à ce tour.
village-hunter-brief = Si un Loup-garou t'attaque seul, tu l'abats.
village-hunter-rules =
    Si un Loup-garou t'attaque seul, tu le tues et tu restes indemne. Tu n'as rien à faire pour cela. Le village apprend seulement qu'on l'a trouvé mort.

    Si le Docteur t'a donné un remède à ce tour, personne n'est touché, pas même le Loup-garou.

    À deux ou plus, les Loups-garous peuvent te tuer comme n'importe qui.

    À chaque tour, utilise **{ button-suspect }** sur un joueur dont tu te méfies. Tu gagnes avec les villageois.
village-jester-brief = Tu n'es dans aucun camp. Aie l'air coupable, pour que le village te soupçonne.
village-jester-rules =
    Tu n'es dans aucun camp. **Tu gagnes si on t'exécute**, alors aie l'air coupable ! Mais n'en fais pas trop, ou le village devinera ton jeu.

    Si cela arrive, j'annonce ta victoire. La partie continue pour les autres, et tu rejoins les morts comme n'importe qui.

    La prison n'est pas une victoire, ni la mort sous les crocs des Loups-garous. Si la partie finit avant ton exécution, tu perds.

    La Voyante te voit dans le camp des villageois, et on ne peut pas t'infecter.

    Ce rôle n'est distribué que si l'hôte le demande.
village-jester-goal = Tu ne gagnes que si on t'exécute.
village-medium-brief = Tu peux parler aux morts. Appuie sur **{ button-messages }** pour lire leur Cimetière et y écrire. Un Loup-garou mort peut mentir.
village-medium-rules =
    Tant que tu vis, tu peux lire et écrire dans le **{ button-graveyard }**, où parlent les morts. Appuie sur **{ board-button-my-card }**, puis sur **{ button-messages }**.

    Les morts savent que le village a un Médium. Ils ne t'identifient que si tu écris, car ton nom figure sur chaque message.

    Une Voyante morte peut te dire ce qu'elle a vu. Mais un Loup-garou mort peut se faire passer pour elle !

    Si tu te relèves en Goule, tu n'entends plus les morts.

    Tu gagnes avec les villageois. Ce rôle n'est distribué que si l'hôte le demande.
village-infect-hint = à qui le tour ?
village-infect-receipt = Tu vas infecter { $name }.
village-infect-story =
    { $count ->
        [one] { $actor } a tenté d'infecter { $target }.
       *[other] { $actor } ont tenté d'infecter { $target }.
    }
village-noble-brief = Infecte en secret un joueur par tour. S'il est tué, il se relève en Goule, un zombie de ton camp.
village-noble-rules =
    Tu diriges les zombies. À chaque tour, tu peux **{ button-infect }** un joueur. Il devient **porteur** : il ignore qu'il est infecté, et joue comme avant.

    Quand un porteur est tué, il se relève en **Goule**, un zombie de ton camp. Les Goules infectent aussi.

    Même les Loups-garous peuvent être infectés. Pas le Prêtre ni le Bouffon, et le Prêtre peut guérir les autres. Tu ne sais jamais si une infection a pris.

    Pour gagner, tu dois être en vie et hors de prison. Il y a deux façons :
    - Plus de la moitié des autres vivants sont des Goules.
    - Tous les vivants qui peuvent être infectés sont des porteurs ou des Goules.
village-noble-noted = Tu as tenté d'infecter
village-fact-infected = L'infection a gagné { $target }.
village-bless-hint = qui a l'infection ?
village-bless-receipt = Tu vas bénir { $name }.
village-bless-reveals = À l'aube, tout le monde saura que tu es le Prêtre.
village-bless-story =
    { $count ->
        [one] { $actor } a béni { $target }.
       *[other] { $actor } ont béni { $target }.
    }
village-priest-brief-without-zombies = Ce village n'a pas de zombies. Une bénédiction ne fait que révéler qui tu es, et tu ne peux plus soupçonner ensuite.
village-priest-brief-revealed = Bénis un joueur pour le guérir de l'infection zombie. Tout le monde sait qui tu es.
village-priest-brief = Bénis un joueur pour le guérir de l'infection zombie. Ta première bénédiction révèle qui tu es, et tu ne peux plus soupçonner ensuite.
village-priest-rules =
    Les zombies infectent des joueurs en secret, et tu peux les guérir. À chaque tour, tu peux **{ button-bless }** un joueur. S'il est infecté, l'infection disparaît.

    Tout le monde voit qui tu as béni. Personne ne sait s'il était infecté, pas même toi. Il peut l'être de nouveau, et tu ne peux pas guérir qui est déjà zombie.

    {"*"}*Ta première bénédiction révèle à tous que tu es le Prêtre.** Dès ce tour, tu ne peux plus utiliser **{ button-suspect }**.

    On ne peut jamais t'infecter. Tu gagnes avec les villageois.
village-fact-cured = La bénédiction a guéri { $target } de l'infection.
village-psychic-brief-with-trickster = Sonde un joueur par tour. À l'aube, tu apprends son camp, mais un Trompeur est un Loup-garou qui passe pour un villageois.
village-psychic-brief = Sonde un joueur par tour. À l'aube, tu apprends son camp.
village-psychic-rules =
    À chaque tour, utilise **{ button-read }** sur un joueur. À la fin du tour, appuie sur **{ board-button-my-card }** pour connaître son camp : loup-garou, zombie ou villageois.

    Tu n'apprends que le camp, pas le rôle. Le Docteur, par exemple, apparaît comme villageois. Le Trompeur et le Bouffon aussi, si ton village en a. Tu ne vois pas si quelqu'un est infecté.

    Si on te tue à ce tour, tu n'apprends rien. Alors réfléchis avant de dire au village qui tu es !

    Tu gagnes avec les villageois.
village-told-reading = Tu as sondé { $target }. Son camp : **{ $detail }**.
village-read-hint = le camp de qui ?
village-read-receipt = Tu vas sonder { $name }.
village-read-learned-story =
    { $count ->
        [one] { $actor }, comme Voyante, a sondé { $target }. Son camp : { $detail }.
       *[other] { $actor }, comme Voyante, ont sondé { $target }. Son camp : { $detail }.
    }
village-read-story =
    { $count ->
        [one] { $actor } a sondé { $target }.
       *[other] { $actor } ont sondé { $target }.
    }
village-trickster-brief = Tu es Loup-garou, mais la Voyante te voit dans le camp des villageois.
village-trickster-rules =
    Tu es un Loup-garou en tout point, sauf un : la Voyante te voit dans le camp des **villageois**.

    Tu peux **{ button-attack }**, trouver les autres et rejoindre une meute comme tout Loup-garou. Ils apprennent seulement que tu es des leurs.

    Le Chasseur peut quand même t'abattre, et un Guetteur peut voir qui tu attaques.

    Tu gagnes avec les Loups-garous. Ce rôle n'est distribué que si l'hôte le demande.
village-watcher-brief = Surveille un joueur par tour. À l'aube, tu apprends qui a utilisé un pouvoir sur lui, mais pas lequel.
village-watcher-rules =
    À chaque tour, tu peux **{ button-watch }** un autre joueur. À la fin du tour, appuie sur **{ board-button-my-card }** pour savoir qui a utilisé un pouvoir sur lui.

    Un pouvoir est un choix propre à un rôle, au Maire ou au Shérif. **{ button-suspect }**, **{ button-elect }** et le **{ button-guess }** des fantômes ne comptent pas.

    Tu apprends les noms, pas ce que chacun a fait. Si le joueur a été blessé, cherche un Loup-garou parmi eux. Mais le Docteur peut y figurer !

    Si on te tue à ce tour, tu n'apprends rien.

    Tu gagnes avec les villageois. Ce rôle n'est distribué que si l'hôte le demande.
village-watcher-noted = En visite chez une victime
village-told-visitors = Tu as surveillé { $target }, et tu as vu { $others } utiliser un pouvoir sur cette personne.
village-told-no-visitors = Tu as surveillé { $target }, et aucun pouvoir ne visait cette personne.
village-watch-hint = qui épier ?
village-watch-receipt = Tu vas surveiller { $name }.
village-watch-story =
    { $count ->
        [one] { $actor } a surveillé { $target }.
       *[other] { $actor } ont surveillé { $target }.
    }
village-attack-hint = qui est ta proie ?
village-attack-receipt = Tu vas attaquer { $name }.
village-attack-story =
    { $count ->
        [one] { $actor } a attaqué { $target }.
       *[other] { $actor } ont attaqué { $target }.
    }
village-werewolf-brief = Attaque un joueur par tour. Un Loup-garou le blesse, deux ensemble le tuent.
village-werewolf-brief-alone = Tu ne connais pas les autres Loups-garous, jusqu'à ce que l'un de vous en attaque un autre.
village-werewolf-brief-hunter = Attention : un Chasseur tue un attaquant isolé.
village-werewolf-rules =
    Tu commences en solo, sans connaître les autres Loups-garous.

    À chaque tour, tu peux **{ button-attack }** un joueur.
    - Si tu attaques en solo, il est blessé. Dans certains villages, une seconde blessure tue.
    - Si vous êtes deux à l'attaquer, il meurt.
    - Si le Docteur lui a donné un remède, il faut un attaquant de plus.
    - Si tu attaques un autre Loup-garou, personne n'est blessé, et vous vous reconnaissez. C'est ainsi que tu trouves les tiens !

    Méfie-toi du Chasseur, qui peut te tuer si tu attaques en solo.

    Tu gagnes quand les Loups-garous hors de prison sont plus nombreux que tous les autres vivants.
