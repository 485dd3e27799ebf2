### A model's translation, which no native speaker has reviewed. The notes are in ../en/table.ftl.

board-hosted-by = { $title } · hôte : { $host }
board-waiting = { $count } en attente d'une place
board-card-hint = -# **{ board-button-my-card }** te montre ton rôle, rien qu'à toi.
board-lookers =
    { $count ->
        [one] -# { $names } a regardé les secrets avec `/reveal`.
       *[other] -# { $names } ont regardé les secrets avec `/reveal`.
    }
board-paused = ⏸️ **La partie est en pause.**
resume-by-anybody = Tout joueur peut appuyer sur **{ board-button-resume }**.
resume-by-host = Pour continuer, utilise `/host resume`. Si tu joues, je demanderai d'abord aux autres.
status-blocked = ⚠️ Je n'ai pas pu écrire dans ce salon. Une fois le problème réglé, utilise `/host resume`.

game-in-channel = { $title } dans { $channel }
card-hand-over = 🪑 Pas le temps de jouer ? Appuie sur **{ button-more }**, puis sur **{ button-hand-my-seat-over }**.
card-being-dealt = Je distribue les cartes, cela prend quelques secondes. Appuie sur **{ board-button-my-card }** dans un instant.
notes-heading = **Tes notes privées**
notes-none = Tu n'as pas encore de notes privées.
move-in-pause = La partie est en pause, ça n'a donc pas compté.
pick-made = Tu as choisi { $pick }.
pick-to-confirm = Appuie sur **{ button-confirm }** pour rendre ton choix définitif. Si le temps s'écoule avant, ton dernier choix compte.
pick-double-tap = On dirait un double appui. Tu choisis bien { $pick } ? Appuie sur **{ button-confirm }**, ou refais ton choix.
pick-was-changed = Tu as changé ton choix pour { $pick }, ça n'a donc rien fait. Appuie sur **{ button-confirm }** sous ton dernier choix, ou refais-le.
card-opened-in-pause = ⏸️ La partie est en pause. Rouvre ta carte à la reprise.
card-opened-not-saved = ⚠️ Je n'ai pas pu enregistrer que tu as ouvert ta carte. Rouvre-la dans un instant.
for-example = Par exemple : { $example }
no-game-anywhere = Tu n'es dans aucune partie. Pour en ouvrir une, utilise `/play` sur un serveur.
no-game-here-or-elsewhere = Il n'y a pas de partie dans ce salon, et tu ne joues nulle part ailleurs. `/play` en ouvre une.
which-of-your-games = Laquelle de tes parties ?

dm-welcome = Tu as rejoint **{ $title }** dans { $channel }. Ta carte secrète arrivera ici.
dm-how-to-stop = -# `/me dms` coupe ces MP.
dm-link-report = Lire le rapport
dm-reminder = ⏰ As-tu joué dans { $title } ? Sinon, appuie maintenant sur **{ board-button-my-card }**. { $channel }
dm-times-changed = 🕰️ Les horaires de **{ $title }** dans { $channel } ont changé.
dm-unread = 💬 Tu as quelque chose à lire dans { $title }. Appuie sur **{ button-messages }**. { $channel }
dm-offer = 🪑 Une place est libre dans { $title }, et tu es en tête de file. Tu as un tour pour appuyer sur **{ board-button-take-a-seat }**. { $channel }
dm-result = 🏁 { $title }, c'est fini. { $headline }.
dm-link-result = Voir le résultat
dm-invitation = 🌱 { $host } organise la prochaine partie de { $title }. Pour jouer, appuie sur **{ board-button-join }** dans { $channel }.
dm-link-lobby = Aller au lobby
dms-quarantined = -# Discord ne me laisse pas t'envoyer de MP pour l'instant, alors surveille le salon et utilise **{ board-button-my-card }**.
dms-on = Les MP sont **activés**. Je t'enverrai tes cartes et tes rappels.
dms-off = Les MP sont **coupés**, même pour les parties dont tu es l'hôte. Pour voir ta carte, appuie sur **{ board-button-my-card }** ou utilise `/card`.
dms-closed = -# Je n'ai pas pu t'envoyer de MP, mais tout est dans **{ board-button-my-card }**. Pour en recevoir, autorise les MP de ce serveur et utilise `/me dms`.

counted-once = Je l'avais déjà reçu, et je ne l'ai compté qu'une fois.
from-before-restore = On m'a restauré depuis une sauvegarde après ce message, il ne marche donc plus. Utilise le dernier plateau, `/card` ou `/status`.
double-tap-confirm = Veux-tu continuer ?
double-tap-press = Veux-tu appuyer sur **{ $button }** ?
record-damaged = Les données de cette partie sont endommagées.
nothing-until-confirm = -# Rien ne change tant que tu n'appuies pas sur **{ button-confirm }**.
question-expired = Cette question a déjà sa réponse ou est trop ancienne, il ne s'est donc rien passé. Si tu y tiens toujours, recommence.
unknown-button = Je ne connais pas ce bouton, rien n'a donc changé. `/status` affiche le plateau.
double-tap = On dirait un double appui, alors je n'ai encore rien fait.
too-often = Cela a été fait { $count } fois en { $minutes } minutes, et je ne veux pas inonder le salon. Réessaie à { $time }.
backed-up = Mes messages n'arrivent pas dans ce salon, je ne peux donc pas faire cela maintenant. `/status` affiche le plateau.
still-posting = Je publie encore ici la fin des parties précédentes. Réessaie dans quelques secondes.
only-in-a-server = Cela marche sur un serveur, pas en MP.
text-kept = Voici ce que tu as écrit, pour le copier :
unknown-game = Je ne connais pas ce jeu. Tape `/play` pour voir ceux que je connais.
no-game-here = Il n'y a pas de partie dans ce salon. `/play` en ouvre une.
game-is-elsewhere = Cette partie est dans { $channel }. Utilise le plateau là-bas.
status-lobby = La partie n'a pas commencé. Je distribue les cartes quand l'hôte appuie sur **{ board-button-start }**.
status-running = Cette partie a déjà commencé. Appuie sur **{ board-button-my-card }** sur le plateau, ou utilise `/status`.
status-suspended = J'ai eu un problème, alors j'ai suspendu cette partie. L'hôte peut essayer `/host resume`, et un modérateur peut la retirer avec `/reset`.
status-reset = Cette partie a été réinitialisée. Un modérateur peut la restaurer avec `/reset undo:True`.
status-finished = Cette partie est terminée. `/history` la raconte, et `/play` en ouvre une nouvelle.
status-closed = Ce lobby est fermé. `/play` en ouvre un nouveau.
not-playing = Tu ne joues pas dans cette partie. `/status` affiche le plateau.
name-without-seat = { $name } (sans place)
command-not-in-game = Cette commande n'existe pas dans { $game }.
no-such-player = Personne ne s'appelle { $typed } à cette table. Choisis un nom dans la liste.
others = { $count } autres
which-player = { $typed } peut désigner { $names }. Choisis un nom dans la liste.
may-not-read = Je ne peux pas te montrer cette partie. Tu n'y étais pas, et tu ne peux pas lire le salon où elle s'est jouée.
only-host = C'est réservé à l'hôte et aux modérateurs.
only-moderator-of-first-channel = C'est réservé aux modérateurs. Il te faut Gérer les messages dans le salon où cette partie a commencé.
only-moderator = C'est réservé aux modérateurs. Il te faut Gérer les messages dans le salon de la partie.
bot-lacks = Pour animer une partie ici, il me faut { $permissions }. Demande à un admin du serveur de l'autoriser dans les paramètres du salon, puis réessaie.
only-host-or-player = C'est réservé à l'hôte, aux modérateurs et aux joueurs de cette partie.

permission-view-channel = Voir le salon
permission-send-in-threads = Envoyer des messages dans les fils
permission-send = Envoyer des messages
permission-connect = Se connecter
permission-attach-files = Joindre des fichiers
bot-not-in-server = Je ne peux pas écrire ici, car seules mes commandes ont été ajoutées à ce serveur, sans le scope `bot`. Demande à quelqu'un qui a Gérer le serveur de m'ajouter avec [ce lien]({ $link }), puis réessaie.
bot-not-in-thread = Je ne suis pas dans ce fil privé, je ne peux donc pas y écrire. Mentionne { $bot } dans un message ici pour m'ajouter, puis réessaie.

nameless-player = Joueur
practice-names =
    Merle, Pinson, Héron, Pluvier, Linotte, Courlis, Martinet, Pipit, Faucon, Avocette, Colibri, Cincle,
    Aigrette, Fulmar, Huppe, Ibis, Choucas, Milan, Vanneau, Pie, Sittelle, Macareux, Caille, Tarin,
    Sarcelle, Bruant, Eider, Busard, Loriot, Pétrel, Mésange, Moineau, Alouette, Fauvette, Geai,
    Grive, Hibou, Sterne, Cigogne, Cygne, Roitelet, Verdier

message-from-you = Toi
message-heading = { $from } · { $kind } · { $turn }
message-heading-to = { $from } · { $kind } pour { $to } · { $turn }
message-heading-to-you = { $from } · { $kind } pour toi · { $turn }
message-turn = { $lowerCase } { $number }
unread-many = 💬 Tu as **au moins { $count } messages non lus**.
unread =
    { $count ->
        [one] 💬 Tu as **{ $count } message non lu**.
       *[other] 💬 Tu as **{ $count } messages non lus**.
    }
inbox-empty = Tu n'as pas encore de messages.
inbox-more-unread = -# Tu as d'autres messages non lus. Appuie sur **{ button-older }** pour les voir.
reply-to = Répondre à { $name }
mute-explained = Si tu masques une personne, tu ne vois plus ses messages. Elle n'en sait rien. Si tu cesses de la masquer, tu vois ce qu'elle a écrit entre-temps.
written-by = ### Écrit par { $name }
written-nothing = Cette personne n'a rien écrit.
game-has-no-talk = { $game } n'a pas de messages privés.
last-words = 📓 { $name }, ses derniers mots :
all-read = Tout est marqué comme lu.
pick-another-person = Choisis une autre personne dans le menu.
muted = Les messages de { $name } sont masqués.
unmuted = Les messages de { $name } ne sont plus masqués.
cannot-write-there = Tu ne peux pas écrire là pour l'instant. Sur ta carte, **{ button-messages }** montre à qui tu peux écrire.
sent-enough = Tu as envoyé tes { $count } messages de ce type pour ce tour. Tu pourras recommencer au prochain.
pick-one-reader = Choisis un seul joueur à qui écrire.
reader-gone = Tu ne peux plus écrire à ce joueur.
form-message = Message
form-to-name = Pour { $name }
form-moderators-read = -# Un modérateur qui ne joue pas peut le lire.
form-to = Pour
form-or-to = Ou pour
form-pick-player = Choisis un joueur
message-too-long = C'est trop long : { $length } caractères, pour un maximum de { $most }.
message-too-many-lines = Il y a trop de lignes. Le maximum est de { $most }.
not-sent = ⚠️ Je ne l'ai pas envoyé.
diary-too-late = Le tour { $turn } est fini, sa page de journal ne peut donc plus changer.
message-blank = Il n'y avait rien de visible dedans.
diary-deleted = J'ai supprimé ta page de journal du tour { $turn }.
diary-saved = ✅ J'ai enregistré ta page de journal du tour { $turn }.
message-sent = ✅ J'ai envoyé ton message.
message-sent-to = ✅ J'ai envoyé ton message à { $name }.

result-call = 🏁 **{ $headline }.** { $title }, c'est fini.
you-won = 🏆 **Tu as gagné !**
you-lost = **Tu as perdu cette fois.**
many-won = 🏆 { $count } joueurs ont gagné. Appuie sur **{ board-button-my-card }** pour voir si tu en fais partie.
well-played =
    { $count ->
        [one] 🏆 Bien joué, **{ $names }**. Tu as gagné !
       *[other] 🏆 Bien joué, **{ $names }**. Vous avez gagné !
    }
evening-entry = { $name } { $won } sur { $played }
evening-score = -# **Victoires de la soirée, après { $games } parties :** { $scores }
