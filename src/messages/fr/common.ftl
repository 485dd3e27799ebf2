### A model's translation, which no native speaker has reviewed. The notes are in ../en/common.ftl.

between-sentences = {" "}
and-more = { $count } de plus
seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
turn = Tour
numbered-turn = { $unit } { $number }
labelled = { $label } : { $value }
range = { $min } à { $max }
range-open = { $min } ou plus
field-help-with-usual = { $help } ; sinon { $usual }
choice-on = oui
choice-off = non

how-to-start = Appuie sur **{ board-button-start }** quand tout le monde est prêt, ou choisis un autre jour avec `/host reschedule starts:`.
host-can-start = L'hôte peut appuyer sur **{ board-button-start }** quand tout le monde est prêt, ou choisir un autre jour avec `/host reschedule starts:`.
thread-hint = Si Discord ferme ce fil pendant la pause, écris dedans pour le rouvrir.
game-is-gone = Cette partie n'existe plus. `/play` en ouvre une nouvelle.

who-hosts = L'**hôte** est la personne qui a ouvert la partie. Cela ne lui révèle aucun secret. Un modérateur du salon peut faire tout ce que fait l'hôte.
asking-the-table = Tout joueur peut aussi utiliser ces commandes. Je demande alors aux autres de répondre **{ board-button-agree }** ou **{ board-button-object }**, en secret. C'est une **motion**. Un hôte qui joue doit aussi demander pour presque tout.

pick-players =
    { $count ->
        [one] Choisis un joueur.
       *[other] Choisis { $count } joueurs différents.
    }
not-on-the-list = Ce n'est pas dans la liste.
text-is-blank = Ce texte est vide. Écris quelques mots.
text-too-long = C'est trop long : { $length } caractères, pour un maximum de { $most }.

usual-leaving = Cela met fin à la partie et révèle tous les rôles.
usual-card-alert = Ta carte est là. Lis-la à l'abri des regards.
usual-nudge = { $names }, la table attend. Le plateau dit quoi faire.
saved = C'est enregistré.
cannot-now = Ce n'est pas possible pour l'instant. Le plateau indique la suite.
moved-on = La partie a avancé. Regarde le dernier plateau.
fact-by = par { $name }
fact-on = sur { $name }
the-deal = La distribution
fact-pending = { $fact } (en attente)

between-items = ,{" "}
nobody = personne
no-winner = Personne ne gagne
reset-no-winner = Réinitialisée, sans vainqueur
role-that-was = { $role } (avant : { $was })

mentioned-channel = #salon
mentioned-role = @rôle
mentioned-person = @quelqu'un

zone-as-written = Le décalage tel qu'il est écrit
zone-as-computers-mean = Ce que ce nom signifie pour un ordinateur

at-random = au hasard
game-is-over = La partie est terminée.
this-game-is-over = Cette partie est terminée.
game-is-paused = La partie est en pause.
waiting-for = -# On attend { $names }.
no-seat-follow-along = Tu n'as pas de place dans cette partie. Suis-la sur le plateau.
thanks-for-playing = La partie est terminée. Merci d'avoir joué !
topic-overview = Aperçu
topic-setting-up = Mise en place
topic-hosting = Organiser

name-with-note = { $name } ({ $note })
bold-labelled = **{ $label } :** { $value }
in-quotes = « { $text } »
as-sentence = { $words }.
between-holders = , puis{" "}
did-you-mean = Tu voulais dire { $choices } ?
players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
