### A model's translation, which no native speaker has reviewed. The notes are in ../en/commands.ftl.

help-playing =
    J'anime des jeux où tout le monde a un rôle secret.

    Trouve une partie avec `/games` et appuie sur **{ board-button-join }**. Si elle a commencé, appuie sur **{ board-button-wait-for-a-seat }**. Tu peux aussi ouvrir la tienne avec `/play`.

    Une fois la partie lancée, appuie sur **{ board-button-my-card }** ou utilise `/card`. Tu y vois ton rôle et ce que tu peux faire. Personne d'autre ne la voit.

    Un doute ? `/rules` explique le jeu, et `/status` montre où on en est.

    Besoin d'une pause ? Utilise `/host pause`, et je demande l'accord des autres. Si tu dois partir, utilise `/leave`.

    `/me` sert à choisir ta langue, couper mes MP ou supprimer tes données.
help-hosting =
    Ouvre une partie avec `/play` : tu en deviens l'hôte. Appuie sur **{ board-button-join }** pour jouer aussi, et sur **{ board-button-start }** quand tout le monde est là.

    Pas assez de monde ? **{ board-button-add-practice-player }** en ajoute un que je joue, et **{ board-button-fill-the-table }** assez pour une partie normale. Si la table est pleine, la personne qui arrive en remplace un.

    `/host pause` arrête la partie jusqu'à `/host resume`, et `/host end` y met fin. Tape `/host` pour voir le reste.

    Être l'hôte ne te révèle aucun secret, et je dis aux joueurs ce que tu fais. Si tu joues aussi, je leur demande d'abord leur accord pour presque tout.
help-moderating =
    Tu modères une partie si tu as la permission Gérer les messages dans le salon où elle a commencé. Tu peux faire tout ce que fait l'hôte.

    `/reveal` te montre les rôles et ce qui s'est vraiment passé. Ajoute `player` pour lire les choix et les messages d'un joueur. Je dis à tout le monde que tu as regardé, et tu ne pourras jamais rejoindre cette partie.

    {"*"}*{ button-remove-words }**, là ou sur le récap d'une partie finie, supprime un nom, un titre ou un texte grossier.

    `/reset` retire la partie d'un salon. Tu as sept jours pour annuler.

    Si tu as joué dans une partie, tu y as les mêmes droits que les autres.

    Pour limiter l'accès à `/play`, va dans Paramètres du serveur › Intégrations.

games-none = Aucune partie n'est ouverte dans un salon que tu vois. `/play` en ouvre une.
games-suspended = - Une partie suspendue dans { $channel }
games-entry = - **{ $title }** dans { $channel }, hôte : { $host }
games-you-are-in = Tu y participes.
games-heading =
    { $count ->
        [one] ## { $count } partie ouverte
       *[other] ## { $count } parties ouvertes
    }
games-lobby =
    { $count ->
        [one] Le lobby compte { $count } place prise sur { $most }.
       *[other] Le lobby compte { $count } places prises sur { $most }.
    }
games-started = Elle a commencé.
games-paused = Elle est en pause.
games-open-seats =
    { $count ->
        [one] Il y a { $count } place libre.
       *[other] Il y a { $count } places libres.
    }

rules-not-found = Je n'ai pas de règle sur « { $typed } ». Choisis un `topic` dans la liste.
rules-at-this-table = **À cette table**
rules-other-topics = Lire un autre sujet
rules-catalogue = Voici les jeux que j'arbitre.

command-card = Voir ta carte secrète, en privé
command-games = Lister les parties ouvertes de ce serveur
command-help = Comment jouer, organiser et modérer
option-help-topic = Le sujet de l'aide. Laisse vide pour savoir comment jouer
choice-help-playing = jouer
choice-help-hosting = organiser
choice-help-moderating = modérer
command-history = Lire et exporter les parties terminées de ce serveur
command-host = Gérer la partie en tant qu'hôte, ou consulter la table si tu joues
command-host-pause = Mettre la partie en pause
command-host-resume = Reprendre après une pause
command-host-end = Arrêter la partie et révéler les rôles
command-host-unseat = Retirer un joueur de la partie
command-host-transfer = Proposer à quelqu'un d'être l'hôte, ou te désigner
option-host-to = Qui devient l'hôte
command-host-move = Amener une partie dans ce salon
option-host-game = Quelle partie, si tu en as plusieurs
command-host-reschedule = Changer l'heure de fin des tours. Ce que tu laisses vide ne change pas
host-is-a-bot = L'hôte doit être une personne, pas un bot.
unknown-host-command = Je ne connais pas cette commande de `/host`.
channel-gone = un salon supprimé ou archivé
channel-hidden = un salon que je ne vois plus
command-leave = Quitter la partie de ce salon
command-me = Tes réglages et tes données
command-me-dms = Couper ou activer les cartes et les rappels par MP
option-me-dms = Laisse vide pour passer d'un état à l'autre
command-me-forget = Retirer ton nom et ton identifiant Discord de tes parties
command-play = Ouvrir une nouvelle partie dans ce salon
command-reset = Modération : retirer la partie de ce salon sans révéler ses secrets
option-reset-undo = Restaurer la dernière partie réinitialisée ici
option-reveal-player = Lire ses choix et ses messages privés, ou effacer ses textes
command-reveal = Modération : voir les secrets de la partie, ou y mettre fin et les révéler
option-reveal-to = Choisis table pour finir la partie et tout révéler. Sinon, je ne montre les secrets qu'à toi
choice-me = moi
choice-table = table
command-rules = Lire les règles d'un jeu ou d'un rôle
option-rules-game = Quel jeu. Laisse vide pour celui de ce salon
option-rules-topic = Un rôle, un point des règles ou un mot à chercher
command-stats = Voir les victoires d'un joueur sur ce serveur
option-stats-player = Quel joueur. Laisse vide pour voir tes victoires
option-stats-table = Afficher plutôt le classement de tous les joueurs du serveur
option-stats-game = Ne compter que ce jeu
stats-player-or-table = Le classement montre déjà tous les joueurs. Enlève `player` ou `table`.
command-status = Voir où en est la partie, en privé
today = Aujourd'hui
tomorrow = Demain
day-is-today = { $day } (aujourd'hui)
day-is-tomorrow = { $day } (demain)
option-is-a-bot = `{ $option }` doit être une personne qui va jouer.
command-for-games = Pour { $games }

player-help = Son nom à la table
