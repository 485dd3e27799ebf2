### A model's translation, which no native speaker has reviewed. The notes are in ../en/lobby.ftl.

greeting = 👋 Salut ! J'anime des jeux où tout le monde a un rôle secret.
greeting-how = Appuie sur un jeu pour l'ouvrir ici, ou tape `/play` dans n'importe quel salon. S'il n'y a que toi, je peux occuper les autres places.
lobby-opened = Le lobby est ouvert, et tu es l'hôte. Appuie sur **{ board-button-join }** pour jouer aussi.
next-game-open = La prochaine partie de { $title } est ouverte. Appuie sur **{ board-button-join }** pour jouer.
taken-by-own-lobby = Tu as déjà un lobby dans ce salon. Pour en ouvrir un autre, ferme-le d'abord avec `/host end`.
taken-seated-in-lobby = Tu as déjà une place dans le lobby de ce salon. `/status` l'affiche.
taken-by-lobby-moderator = Il y a déjà un lobby dans ce salon. Appuie sur **{ board-button-join }** pour jouer, ou retire-le avec `/reset`.
taken-by-lobby = Il y a déjà un lobby dans ce salon. Appuie sur **{ board-button-join }** pour jouer.
taken-by-own-game = Tu es déjà l'hôte d'une partie dans ce salon. Pour en ouvrir une autre, termine-la d'abord avec `/host end`.
taken-playing = Tu joues déjà dans ce salon. Appuie sur **{ board-button-my-card }**, ou utilise `/status` pour voir le plateau.
taken-by-game-moderator = Il y a déjà une partie dans ce salon. Va dans un autre salon ou un fil, ou libère celui-ci avec `/reset`.
taken-by-game = Il y a déjà une partie dans ce salon. Pour ouvrir la tienne, va dans un autre salon ou un fil.
server-is-full = Ce serveur a { $count } parties ouvertes, et je ne peux pas en gérer plus. Finis-en une d'abord, ou utilise `/reset`.
you-host-the-most = Tu es déjà l'hôte de { $count } parties sur ce serveur, et c'est la limite. `/games` les liste. Pour faire de la place, utilise `/host end` ou `/host transfer` sur l'une d'elles.
they-host-the-most = Cette personne est déjà l'hôte de { $count } parties sur ce serveur, et c'est la limite. Choisis quelqu'un d'autre.
zone-question =
    {"*"}*Quel est ton fuseau horaire ?**
    Un tour de { $game } finit chaque jour à la même heure, alors je dois connaître la tienne. Choisis un lieu à la même heure que toi, ou saisis ta ville.
zone-question-unclear = { $typed } peut désigner plusieurs fuseaux horaires. Lequel est le tien ?
zone-question-unknown = Je ne trouve pas le fuseau horaire de { $typed }. Choisis-en un dans la liste, ou saisis une plus grande ville proche.
zone-form-title = Ton fuseau horaire
zone-form-label = Une grande ville près de chez toi
zone-pick = Choisis un lieu
starts-help = Le jour du début, dans { $days } jours au plus. La partie se lance alors seule, à l'heure de l'aube
starts-needs-schedule = `starts` ne marche qu'avec `schedule:weekdays` ou `daily`. Change le rythme, ou enlève `starts`.
starts-does-not-fit = La partie commence à l'heure de l'aube, et `{ $time }` ne correspond pas à { $typed }. Donne le jour et l'heure, comme `starts:vendredi 19h`.
starts-unreadable = { $typed } n'est pas un jour entre { $first } et { $last }. Choisis `starts` dans la liste, ou tape un jour comme `vendredi` ou `vendredi 19h`.
starts-unclear = { $typed } peut désigner { $days }. Choisis `starts` dans la liste.
starts-in-the-past = Le début tomberait dans le passé. Choisis un autre jour avec `starts`.
starts-at-night = Le début est à { $clock } ({ $time }), dans la nuit de { $evening } à { $morning }.

lobby-hosted-by = -# Hôte : { $host } · `/rules`
starts-by-host = La partie commence quand l'hôte appuie sur **{ board-button-start }**.
starts-at = Début : { $time } ({ $fromNow }).
goes-first = { $name } commence.
headcount = **Joueurs : { $seated } sur { $max }**
headcount-range = **Joueurs : { $seated }** (on joue de { $min } à { $max })
lobby-needs-more =
    { $count ->
        [one] Appuie sur **{ board-button-join }** pour jouer. Il manque { $count } joueur.
       *[other] Appuie sur **{ board-button-join }** pour jouer. Il manque { $count } joueurs.
    }
lobby-can-begin = On commence dès que l'hôte appuie sur **{ board-button-start }**.
lobby-cannot-begin = Pour commencer, il faut plus de joueurs, ou l'hôte peut modifier les **{ board-button-settings }**.
double-tap-start = Veux-tu lancer la partie ?
double-tap-play-again = Veux-tu rejouer ?
double-tap-switch-game = Veux-tu changer de jeu ?
play-opens-another = `/play` ouvre une partie.
join-too-late = Cette partie a déjà commencé.
role-at-start = Tu recevras ton rôle secret au début de la partie.
role-at-start-on = Tu recevras ton rôle secret au début de la partie, le { $time }.
already-seated = Tu as déjà une place.
joined = Tu as ta place, sous le nom { $name }.
barred = On t'a fait quitter ce lobby, tu ne peux donc plus le rejoindre.
get-in-line = Appuie sur **{ board-button-wait-for-a-seat }** pour entrer dans la file.
seat-came-free = { $name }, une place s'est libérée, et elle est pour toi. Appuie sur **{ board-button-leave }** dans le lobby si tu n'en veux plus.
rotated-in =
    { $count ->
        [one] { $names }, tu as une place dans la prochaine partie de { $game }.
       *[other] { $names }, vous avez une place dans la prochaine partie de { $game }.
    }
rotated-out =
    { $count ->
        [one] { $names }, tu passes cette partie et tu attends la suivante.
       *[other] { $names }, vous passez cette partie et vous attendez la suivante.
    }
table-full-at = Cette table est pleine, avec { $count } joueurs. L'hôte peut ajouter des places dans **{ board-button-settings }**.
table-full = Cette table est pleine. { $game } se joue à { $count } au plus.
usual-size-reached = Cette table a déjà ses { $count } joueurs habituels. **{ board-button-add-practice-player }** en ajoute un de plus.
practice-sat-down = { $name } a pris place.
practice-several-sat-down = { $count } joueurs fictifs ont pris place.
need-more =
    { $count ->
        [one] Il manque { $count } joueur.
       *[other] Il manque { $count } joueurs.
    }
enough-seated = Cela fait { $seated }, tu peux donc appuyer sur **{ board-button-start }**.
practice-note = -# C'est moi qui joue les joueurs fictifs. Une partie avec eux ne compte pas dans `/stats`.
no-practice-player = Il n'y a pas de joueur fictif à cette table.
practice-removed = J'ai retiré un joueur fictif.
first-player-absent = La personne qui devait commencer n'est pas dans la partie, alors j'ai tiré quelqu'un au sort.
not-started-remedy = Dès que je pourrai y écrire, l'hôte pourra utiliser `/host resume`. `/host move` dans un autre salon marche aussi.
host-can-press-start = L'hôte peut appuyer sur **{ board-button-start }** quand tout le monde est prêt.
you-keep-your-seat = Tu gardes ta place, et ta carte arrivera quand l'hôte lancera la partie.
not-started-short =
    { $count ->
        [one] { $title } n'a pas commencé, car il manque { $count } joueur.
       *[other] { $title } n'a pas commencé, car il manque { $count } joueurs.
    }
not-started-no-people = { $title } n'a pas commencé, car il n'y a que des joueurs fictifs à la table.
not-started-blocked = { $title } n'a pas commencé, car je n'ai pas pu écrire dans son salon.
not-started = { $title } n'a pas commencé.
start-needs-more =
    { $count ->
        [one] Il manque { $count } joueur pour { $game }. Attends qu'on appuie sur **{ board-button-join }**, ou utilise **{ board-button-add-practice-player }**.
       *[other] Il manque { $count } joueurs pour { $game }. Attends qu'on appuie sur **{ board-button-join }**, ou utilise **{ board-button-add-practice-player }**.
    }
change-under-settings = Tu peux aussi changer cela dans **{ board-button-settings }**.
dealing = Je distribue les cartes. Bonne partie !
start-without-you = Il n'y a que des joueurs fictifs. Lancer sans toi ? Pour jouer, appuie d'abord sur **{ board-button-join }**.
start-early = Les inscriptions étaient pour { $time }. Lancer quand même maintenant ?

which-game = Quel jeu ?
no-other-game = Il n'y a pas d'autre jeu pour cette table.
only-those-who-played = Il faut avoir joué, attendu ou été l'hôte dans cette partie pour faire cela. `/play` ouvre ton propre lobby.
next-lobby-already-open = Le prochain lobby est déjà ouvert. Regarde plus bas, ou utilise `/status`.
next-game-is-yours = { $name } a ouvert la prochaine partie de { $title }, et tu en es l'hôte.
next-lobby-invited = Le lobby est ouvert, et j'ai invité les derniers joueurs et la file d'attente. Appuie sur **{ board-button-join }** pour jouer. L'hôte peut changer le titre et les règles dans **{ board-button-settings }**.
next-lobby-opened = Le lobby est ouvert. Appuie sur **{ board-button-join }** pour jouer.
next-lobby-you-host = Le prochain lobby est ouvert, avec les mêmes joueurs. Appuie sur **{ board-button-start }** quand tout le monde est prêt.
next-lobby-same-players = Le prochain lobby est ouvert, avec les mêmes joueurs. L'hôte appuie sur **{ board-button-start }** quand tout le monde est prêt.

title-label = Titre
title-help = Le nom de cette partie, comme Ligue d'hiver
title-has-mention = `title` ne peut mentionner ni personne, ni rôle, ni salon. Tape le nom sans @ ni #.
title-blank = Il n'y a rien de visible dans `title`. Tape quelques mots, ou enlève-le.
title-too-long = `title` est trop long. Ne dépasse pas { $most } caractères.
title-none = La partie n'a pas de titre.
title-is = La partie s'appelle { $title }.
takes-a-number = `{ $option }` attend un nombre entier : { $range }.
takes-one-of = `{ $option }` attend { $range }.
setting-as-usual = par défaut
settings-explained = Tout le monde garde sa place, et j'annonce ce que tu changes.
settings-reschedule = -# Pour changer les horaires, utilise `/host reschedule`.
settings-pick = Choisis quoi changer
setting-is-usual = C'est le réglage par défaut.
setting-is = Réglage actuel : **{ $value }**
setting-pick = Choisis une valeur
setting-unchanged = Rien n'a changé.
setting-changed = ⚙️ { $name } a changé un réglage.
too-many-seated = { $seated } joueurs ont déjà une place, je ne peux donc pas réduire la table davantage. Quelqu'un doit d'abord appuyer sur **{ board-button-leave }**.
balance-busy = Je teste déjà plusieurs autres parties. Appuie de nouveau sur **{ board-button-check-balance }** dans une minute.
balance-row = - **{ $side }** : { $percent } % de victoires, à { $margin } près.
balance-played = J'ai joué { $games } parties à { $seats } joueurs, avec les réglages de ce lobby.
balance-other-size = -# On ne peut pas commencer avec le nombre actuel de joueurs, alors j'en ai pris un qui convient.
balance-caveat = **C'étaient des joueurs simulés**, qui ne parlent ni ne bluffent. Sers-toi de ces chiffres pour comparer des réglages. De vraies personnes joueront autrement.

double-tap-leave = Veux-tu quitter le lobby ?
lobby-left-empty = Tout le monde est parti, alors j'ai fermé le lobby.
leave-question = Quitter cette partie ?
has-left = { $name } a quitté la partie.
you-have-left = Tu as quitté la partie. Merci d'avoir joué.
game-left-empty = Tout le monde est parti, alors j'ai mis fin à la partie.
you-were-removed = On t'a retiré ta place dans { $title }, dans { $channel }. Je ne t'enverrai plus de cartes pour cette partie.
not-in-lobby = Tu n'es pas dans ce lobby.
host-has-left = L'hôte a quitté la table, { $name } prend donc le relais.
leave-with-command = La partie a commencé. Pour la quitter, utilise `/leave`.
you-left-lobby = Tu as quitté le lobby.
left-the-server = { $name } a quitté le serveur.
you-host-now = { $name }, tu es maintenant l'hôte. `/help` explique ce que tu peux faire.

double-tap-stop-waiting = Veux-tu renoncer à ton rang dans la file ?
waiting-for-a-seat = En attente d'une place : { $names }
seated-in-this-game = Tu as déjà une place dans cette partie.
line-is-full = { $count } personnes attendent déjà, la file est pleine. Tu peux ouvrir une partie dans un autre salon avec `/play`.
place-in-line = Tu es numéro { $place } dans la file.
seat-is-open-now = Une place est libre. Appuie sur **{ board-button-take-a-seat }** pour la demander.
line-in-lobby = Les gens de la file ont une place quand quelqu'un part, ou jouent à tour de rôle aux parties suivantes.
line-in-game = Les gens de la file jouent à tour de rôle aux parties suivantes.
line-knows-secrets = Tu connais des secrets de cette partie, alors je t'inviterai à la prochaine.
line-in-season = Je te préviendrai quand une place se libérera pour toi, et je t'inviterai à la prochaine partie.
seated-meanwhile = Tu as maintenant une place. Pour y renoncer, appuie sur **{ board-button-leave }** dans le lobby.
not-in-line = Tu n'es pas dans la file de cette partie.
stopped-waiting = Tu n'attends plus de place.
offer-lapsed = Le délai pour prendre la place dans { $title } est écoulé. Ton invitation à la prochaine partie tient toujours. Pour revenir dans la file de celle-ci, appuie sur **{ board-button-wait-for-a-seat }** dans { $channel }.
offer = { $name }, la place de { $former } est libre, et tu es en tête de file. Tu as un tour pour appuyer sur **{ board-button-take-a-seat }**.
claim-own-seat = { $name } demande à reprendre sa place.
claim = { $name } demande la place de { $former }.
claim-any-player-approves = Tout joueur peut appuyer sur **{ board-button-approve }**.
claim-host-approves = L'hôte peut appuyer sur **{ board-button-approve }**.
claim-first-in-line = { $name } est en tête de file pour l'avoir.
seat-barred-by-reveal = Tu as vu les secrets de cette partie avec `/reveal`, tu ne peux donc pas y prendre de place.
only-old-seat = Tu as joué dans cette partie, tu ne peux donc reprendre que ton ancienne place. Elle n'est pas libre.
no-seat-open = Aucune place n'est libre pour l'instant.
no-longer-in-line = Tu n'es plus dans la file. Utilise le plateau dans { $channel }.
asked-already = Tu as déjà demandé. Quelqu'un doit maintenant appuyer sur **{ board-button-approve }**.
asking-again = Tu redemandes la place. Une fois la demande validée, appuie sur **{ board-button-my-card }**.
too-many-asked = { $count } autres personnes ont déjà demandé cette place. Si elle est encore libre au prochain tour, redemande.
asked-for-seat = J'ai transmis ta demande. Une fois qu'elle est validée, appuie sur **{ board-button-my-card }**.
only-host-approves = C'est réservé à l'hôte, ou à un modérateur qui ne joue pas.
not-own-approval = Quelqu'un d'autre doit valider ta place.
request-withdrawn = Cette demande a été retirée.
seat-no-longer-open = Cette place n'est plus disponible pour cette personne.
seat-returned = { $name } a repris sa place, avec l'accord de { $approver }.
seat-taken = { $name } joue maintenant à la place de { $former }, avec l'accord de { $approver }.
press-card-to-begin = Appuie sur **{ board-button-my-card }** pour commencer.
dm-seat-returned = 🪑 Tu as retrouvé ta place dans { $title }, dans { $channel }.
dm-seat-taken = 🪑 La place de { $former } est à toi. Bienvenue dans { $title }, dans { $channel } !
dm-card-comes-next = Ta carte secrète arrive. Pour rattraper ton retard, appuie sur **{ button-more }**, puis sur **{ board-button-story-so-far }**.
has-the-seat = { $name } a la place.
