### A model's translation, which no native speaker has reviewed. The notes are in ../en/delivery.ftl.

not-saved = ⚠️ Ce n'est **pas enregistré**, car je ne peux pas écrire dans ma base de données. Rien n'a changé. Réessaie dans un instant, et si ça continue, préviens la personne qui gère ce bot.
went-wrong = ⚠️ J'ai eu un problème. `/card` et `/status` montrent ce que j'ai enregistré.
not-uploaded = ⚠️ Je n'ai pas pu envoyer le fichier. Appuie sur le bouton pour réessayer.
picture-not-drawn = ⚠️ Je n'ai pas pu dessiner les images. Appuie sur le bouton pour réessayer.
picture-caption = -# Voici comment la partie s'est déroulée.
too-many-presses = Ça n'a pas compté, car je n'accepte que { $count } appuis par minute de ta part. Attends une minute et réessaie.
unknown-command = Ce n'est pas une de mes commandes. Recharge Discord et tape `/` pour les voir. Si elles manquent, un autre programme les a écrasées : demande à la personne qui gère ce bot de l'arrêter et de me redémarrer.
menu-pick-several = choisis { $count } joueurs
board-moved-on = -# La suite est plus bas ↓
board-moved-to = -# Cette partie continue dans { $channel }.
post-withheld = Les filtres de Discord ont refusé mon message. Utilise `/status` pour voir le plateau, ou `/history` après la partie.
post-malformed = Je n'ai pas pu publier mon message, car j'ai eu un problème. Utilise `/status` pour voir le plateau, ou `/history` après la partie.

stand-in-seat = Place { $number }
stand-in-host = l'hôte
stand-in-somebody = Quelqu'un
