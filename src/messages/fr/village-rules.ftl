### A model's translation, which no native speaker has reviewed. The notes are in ../en/village-rules.ftl.

village-rules-overview =
    Des Loups-garous se cachent dans ton village ! C'est un jeu lent pour 9 à 40 joueurs, en général à un tour par jour.

    À chaque tour, appuie sur **{ board-button-my-card }**. Tu y vois ton rôle secret et ce que tu peux faire. Fais-y tes choix, puis parle, accuse et bluffe dans le salon.

    La fin d'un tour s'appelle l'**aube**. Tous les choix s'appliquent en même temps, et je raconte ce qui s'est passé.

    - Les **villageois** gagnent en tuant ou en enfermant tous leurs ennemis.
    - Les **Loups-garous** gagnent quand ils sont plus nombreux que les autres.
    - Les grands villages ont aussi des **zombies**, qui gagnent en répandant une infection secrète.

    Tu gagnes avec ton camp, même après ta mort. Tu en sais assez pour commencer !
village-topic-setup = Mise en place
village-rules-setup =
    Je donne à chacun un rôle secret. Environ un joueur sur trois ou quatre est Loup-garou.

    Il y a aussi un Docteur et une Voyante. La plupart des villages ont en plus un Chasseur, un Prêtre, un Crocheteur et un Noble zombie. Les autres sont Villageois. L'hôte peut changer cela, et ajouter des rôles comme le Bouffon.

    Un Villageois est en secret le **Maire**, qui peut exécuter ou emprisonner un suspect. Dans la plupart des grands villages, un autre est le **Shérif**, qui peut arrêter n'importe qui.

    Il y a trois camps : Loups-garous, zombies et villageois. Le Noble dirige les zombies. Les autres rôles habituels sont avec les villageois.

    Le rôle des morts reste secret, sauf choix contraire de l'hôte.

    {"*"}*{ board-button-players }** montre les rôles de ton village.
village-topic-card = La carte
village-rules-card =
    Ta **carte** est ton écran secret. Appuie sur **{ board-button-my-card }** pour l'ouvrir. Elle commence par ce qui est nouveau pour toi.

    Choisis des noms dans ses menus : d'abord celui de ton rôle, puis **{ button-suspect }**, si tu les as. Rien ne t'oblige à tous les utiliser.

    Chaque choix est enregistré aussitôt, il n'y a rien à envoyer. Tu peux le changer jusqu'à l'**aube**, la fin du tour.

    - **{ button-messages }** sert à lire et à écrire en privé.
    - **{ button-more }** détaille ton rôle et tout ce que tu as appris. Tu y trouves aussi **{ board-button-story-so-far }**, pour rattraper ton retard, et **{ button-my-record }**, qui liste tes choix.

    Rien à faire à ce tour ? Appuie sur **{ button-more }**, puis sur **{ button-sit-out }**. Je sais ainsi que tu es toujours là.
village-topic-prison = Prison et mort
village-rules-prison =
    {"*"}*En prison**, tu gardes ton rôle, mais tu ne peux choisir que des prisonniers. Tu votes normalement pour un nouveau Maire. La prison ne protège pas : on peut t'y attaquer.

    Le Crocheteur peut l'ouvrir de l'intérieur, et tous les prisonniers sortent. Dans la plupart des villages, le Maire peut aussi **{ button-pardon }** un prisonnier.

    {"*"}*Après ta mort**, tu peux encore **{ button-guess }** qui est Loup-garou à chaque tour. En général, les vivants reçoivent alors un **présage** : le nom le plus choisi par les fantômes, s'ils sont au moins deux. À la fin, je dis qui a le mieux deviné.

    Parle aux autres morts avec **{ button-graveyard }**, dans **{ button-messages }**. Ne parle pas de la partie aux vivants.

    Au cimetière ou en prison, tu gagnes si ton camp gagne.
village-topic-talk = Discuter
village-rules-talk =
    Parle dans le salon autant que tu veux. Pour écrire en privé, appuie sur **{ board-button-my-card }**, puis **{ button-messages }**.

    - **{ button-whisper }** : d'un vivant à un autre, avec ton nom. Certaines parties s'en passent.
    - **{ button-tell-the-pack }** : d'un Loup-garou à sa meute, ceux qu'il a trouvés.
    - **{ button-graveyard }** : d'un mort à tous les morts, et à un Médium.
    - **{ button-diary }** : pour tes pensées. Tout le monde peut le lire après la partie. Avec les derniers mots, ta dernière page est publiée à ta mort.
    - **{ button-mute }** : te cache les messages d'une personne, à son insu.

    Tu peux envoyer { $messages } messages de chaque type par tour, de { $characters } caractères au plus.

    Un modérateur qui ne joue pas peut lire ce que tu écris. S'il le fait, je préviens tout le monde.
village-topic-dawn = L'aube
village-rules-dawn =
    L'**aube** est la fin d'un tour. Tous les choix s'appliquent ensemble, peu importe qui a choisi en premier. Les tiens comptent même si on te tue ou t'arrête à cette aube.

    Je publie alors un rapport avec une image du village. Il dit qui est mort, blessé, emprisonné, et qui est le plus soupçonné. Il ne nomme pas les responsables.

    En général, une blessure guérit à l'aube suivante. Dans certains villages, elle ne guérit jamais, et la seconde tue.

    {"*"}*{ board-button-players }** montre les règles de ton village et tous les suspects. **{ board-button-my-card }** montre ce que personne d'autre n'a appris.

    L'heure de la prochaine aube est juste sous le rapport.
village-topic-victory = Victoire
village-rules-victory =
    Je cherche un vainqueur à la fin de chaque tour. Un joueur est **libre** s'il est en vie et hors de prison.

    - Les **villageois gagnent** quand aucun Loup-garou ni Noble zombie n'est libre.
    - Les **Loups-garous gagnent** quand ceux qui sont libres sont plus nombreux que les autres vivants. L'égalité ne suffit pas.
    - Les **zombies gagnent** seulement si leur Noble est libre. Plus de la moitié des autres vivants doivent être des **Goules**, mortes infectées puis relevées. Ils gagnent aussi si tous ceux qui peuvent être infectés le sont, ou sont des Goules.

    Tu gagnes avec ton camp, même au cimetière, en prison ou en ton absence. Appuie sur **{ board-button-my-card }** sous le résultat pour voir si tu as gagné.
village-topic-absence = Absence et départ
village-rules-absence =
    {"*"}*Un tour manqué ?** Pas grave : tu ne fais simplement rien à ce tour. Après trois de suite, je dis au village qu'on est sans nouvelles de toi.

    {"*"}*Tu t'absentes ?** Utilise `/away`, et j'arrête les rappels. Tu as dix tours d'absence au plus par partie. Si tu reviens plus tôt, utilise `/away turns:0`.

    {"*"}*Tu dois arrêter ?** Utilise `/leave`. La partie continue, et quelqu'un peut reprendre ta place, avec ton rôle et tout ce que tu as appris.

    {"*"}*Envie de rejoindre une partie en cours ?** Appuie sur **{ board-button-take-a-seat }** si une place est libre, et attends l'accord de l'hôte. Sinon, appuie sur **{ board-button-wait-for-a-seat }**, et je te préviens quand c'est ton tour.
village-topic-time = L'heure du village
village-rules-time =
    Chaque tour finit à l'**aube**, qui peut venir à toute heure. L'hôte choisit un `schedule` dans `/play village` :

    - `weekdays` : une aube par jour, du lundi au vendredi. C'est le choix par défaut.
    - `daily` : une aussi le week-end.
    - `minutes` : des tours courts, pour jouer en une soirée.
    - `manual` : pas d'horloge. Appuyez sur **{ board-button-bring-dawn }** quand tout le monde est prêt.

    L'aube quotidienne est à 18:00, sauf si l'hôte règle `time`. Elle suit le `timezone` choisi par l'hôte.

    L'horloge n'accélère pas quand tout le monde a choisi. Si tu n'as rien choisi, je te le rappelle avant la fin. Si je reste longtemps hors ligne, vous avez du temps en plus.
village-topic-rule-sets = Jeux de règles
village-rules-rule-sets =
    Il y a deux façons de jouer. L'hôte choisit avec `rules` dans `/play village`.

    `standard`, le choix par défaut, laisse sa chance à chaque camp. Tous les rôles peuvent **{ button-suspect }**. Les Loups-garous réunis voient qui chacun attaque. Les morts envoient des présages, le Maire peut gracier, et un Maire qui défie le village est destitué.

    `original` reste proche de « The Village Premise » (vulpinoid.blogspot.com), dont ce jeu est tiré. Seuls certains rôles peuvent **{ button-suspect }**. Les Loups-garous ne voient jamais les attaques des autres, et gagnent donc rarement.

    Appuie sur **{ board-button-players }** pour voir les règles de ton village.
village-topic-house-rules = Règles maison
village-rules-house-rules =
    Une **règle maison** change un point du jeu. L'hôte les règle dans `/play village`, ou dans les **{ board-button-settings }** du lobby :

    - `cast` change les rôles, comme `2 docteurs, pas de noble zombie, bouffon`. Essaie `surprise` !
    - `execution:vote` exécute le principal suspect si un tiers des vivants le désigne.
    - `ballots:open` montre qui soupçonne qui.
    - `last-words:on` publie la dernière page de journal d'un mort.
    - `roles-on-death:shown` révèle le rôle des morts.
    - `whispers:off` empêche les vivants de s'écrire.

    {"*"}*{ board-button-settings }** les explique, ainsi que les autres, comme `omens` et `injuries`. Aucune n'est utile pour une première partie. **{ board-button-players }** montre celles de ton village.
village-rules-hosting =
    { who-hosts }

    - `/host pause` arrête l'horloge jusqu'à `/host resume`.
    - `/host extend` prolonge ce tour, et `/host end-turn` le finit.
    - `/host reschedule` change les horaires.
    - `/host unseat` libère la place d'un joueur. Si personne ne la prend, utilise `/host retire`.
    - `/host draw` finit une partie bloquée.
    - `/host end` finit la partie et révèle les rôles.

    Tape `/host` pour voir le reste.

    { asking-the-table }
village-topic-pack = La meute
village-rules-the-pack =
    Une **meute** réunit des Loups-garous qui se sont trouvés. Quand l'un en attaque un autre, leurs meutes fusionnent à la fin du tour. Chaque membre apprend le nom de tous les autres.

    Appuie sur **{ board-button-my-card }** pour voir qui ta meute attaque. Ses choix sont juste au-dessus du menu **{ button-attack }**. Visez le même joueur pour le tuer ! **{ button-refresh }** affiche les derniers choix.

    Pour lui écrire, appuie sur **{ button-messages }**, puis sur **{ button-tell-the-pack }**.

    En prison, tu restes dans la meute. Tu la quittes à ta mort.

    Certains villages jouent sans meute, comme avec les règles `original`. Tu n'y apprends que le nom de l'autre Loup-garou.
village-mayor-rules =
    Maire est une fonction en plus de ton rôle. Le premier est un Villageois secret.

    À chaque tour, tu peux **{ button-execute }** ou **{ button-imprison }** un joueur soupçonné au tour précédent. La plupart des villages te laissent **{ button-pardon }** un prisonnier à la place. Avec `execution:vote`, tu n'exécutes pas.

    {"*"}*Élections**
    À la mort du Maire, les vivants doivent en **{ button-elect }** un autre. Tu peux voter pour toi, mais pas pour un prisonnier ou une Goule.

    Qui a le plus de voix devient Maire, et tout le monde le sait. En cas d'égalité, le sort décide. Même un Loup-garou peut être élu !

    Cinq tours sans mort, arrestation ni évasion mènent aussi à une élection. Tout comme un `recall` : deux tours de suite où une personne soupçonnée par plus de la moitié reste libre.
village-sheriff-rules =
    Shérif est une fonction en plus de ton rôle. Le premier Shérif est un Villageois, et personne d'autre ne sait lequel. Les petits villages n'en ont pas toujours.

    À chaque tour, tu peux **{ button-arrest }** un joueur, même si personne ne le soupçonne. Il va en prison à la fin du tour. Je ne dis pas qui l'y a envoyé.

    Avec **{ button-deputy }**, choisis qui deviendra Shérif si tu meurs. Ton Adjoint n'en sait rien d'ici là. Il le reste tant que tu n'en choisis pas un autre.

    Si tu meurs sans Adjoint, le village n'a plus de Shérif jusqu'à la fin.
