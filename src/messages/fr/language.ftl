### A model's translation, which no native speaker has reviewed. The notes are in ../en/language.ftl.

language-label = Langue
language-help = La langue de cette partie
language-left-out = celle de la dernière partie ici
language-is = La partie se joue en français.
own-language-help = Lis tes cartes, tes MP et mes réponses dans une autre langue
own-language-option-help = Laisse vide pour utiliser la langue de chaque partie
own-language-set = Désormais, tes cartes, tes MP et mes réponses sont en **français**. Le salon et ses boutons restent dans la langue de la partie.
own-language-cleared = Désormais, je te parle dans la langue de chaque partie. Hors partie, j'utilise celle de ton Discord.
