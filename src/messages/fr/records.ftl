### A model's translation, which no native speaker has reviewed. The notes are in ../en/records.ftl.

story-is-sealed = Cette partie n'est pas finie, son récit reste donc secret.
records-deleted = Les messages et les historiques d'une partie sont supprimés sept jours après sa fin. Son récap reste dans `/history`.
card-after-reset = Cette partie a été réinitialisée.
card-after-end = Cette partie est terminée. { $headline }.
records-kept = -# Tu peux lire tes messages et ton historique pendant sept jours après la fin.
jump-from = { $chapter } · aller à…
jump-to-part = Aller à un autre passage…
history-empty = Aucune partie ne s'est encore terminée dans un salon que tu peux lire. `/play` en ouvre une.
history-recap = Récap { $number }
history-heading = ## Parties terminées
history-note = -# Un récap raconte ce qui s'est vraiment passé.
held-seat-before = -# { $former } a occupé cette place avant { $name }.
words-were-removed = -# Un modérateur a effacé des textes de cette partie.
export-ready = Voici toute la partie.
page-of = Page { $number } sur { $count }
page-and-part-of = Page { $number } sur { $count }, section { $part } sur { $parts }
drawing-timelines = Je dessine la chronologie, en { $count } images.
drawing-timeline = Je dessine la chronologie.

game-has-no-record = Dans { $game }, personne ne sait jamais qui a joué un coup secret, il n'y a donc pas d'historique.
record-left = Le joueur est parti, ce qui a annulé ses choix
record-seat-taken = Un nouveau joueur a pris la place
record-replaced = { $move } (choix remplacé ou annulé)
record-nothing = aucun choix
record-counted = **{ $turn }**, ce qui a compté : { $moves }
record-so-far = **{ $turn }**, pour l'instant : { $moves }
record-at-end = **{ $turn }**, à la fin : { $moves }

game-has-no-story = { $game } n'a pas de résumé. Les messages de son salon disent tout.
story-of = -# Le résumé de { $title }
story-begins-late = -# Les tours précédents ne sont que dans le salon.
story-goes-on = -# Appuie sur **{ button-later }** pour lire la suite.
story-ends = -# Il ne s'est rien passé depuis.

history-unreadable = Une partie que je ne peux plus lire
history-practice = entraînement
history-entry = **{ $title }** : { $headline } ({ $about })
won-of = { $name } : a gagné { $won } fois sur { $played }
stats-of = { $name } : bilan sur ce serveur
stats-empty = Il n'y a pas encore de partie à compter.
stats-what-counts = Chaque manche d'un match compte pour une partie. Les parties avec des joueurs fictifs ou sans résultat ne comptent pas.
standings-posted = J'ai publié le classement dans ce salon.
standings-too-soon = Je viens de publier dans ce salon. Réessaie dans une minute.
standings-failed = Je n'ai pas pu écrire dans ce salon. Si ça continue, demande à un admin du serveur si j'ai le droit d'y envoyer des messages.
standings-not-here = Tu ne peux pas écrire dans ce salon, je ne le publie donc pas ici. Essaie ailleurs.
standings-posted-by = Publié par { $name }.
standings-basis =
    { $count ->
        [one] Le calcul porte sur { $count } partie, la dernière terminée.
       *[other] Le calcul porte sur les { $count } dernières parties terminées.
    }
standings-of-game = ## { $game } : les joueurs de ce serveur
standings-heading = ## Les joueurs de ce serveur
