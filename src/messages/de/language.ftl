### A model's translation, which no native speaker has reviewed. The notes are in ../en/language.ftl.

language-label = Sprache
language-help = Die Sprache dieses Spiels
language-left-out = die des letzten Spiels hier
language-is = Gespielt wird auf Deutsch.
own-language-help = Lies deine Karten, DMs und Antworten in einer anderen Sprache
own-language-option-help = Lass das weg, um die Sprache des jeweiligen Spiels zu nutzen
own-language-set = Ab jetzt sind deine Karten, DMs und Antworten auf **Deutsch**. Der Kanal und seine Buttons bleiben in der Sprache des Spiels.
own-language-cleared = Ab jetzt nutze ich für dich die Sprache des jeweiligen Spiels. Außerhalb eines Spiels nehme ich die Sprache deines Discord.
