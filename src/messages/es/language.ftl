### A model's translation, which no native speaker has reviewed. The notes are in ../en/language.ftl.

language-label = Idioma
language-help = El idioma de esta partida
language-left-out = el de la última partida aquí
language-is = Se juega en español.
own-language-help = Lee tus cartas, MD y respuestas en otro idioma
own-language-option-help = Omítelo para usar el idioma de cada partida
own-language-set = Desde ahora, tus cartas, MD y respuestas estarán en **español**. El canal y sus botones siguen en el idioma de la partida.
own-language-cleared = Desde ahora usaré contigo el idioma de cada partida. Fuera de ellas, usaré el de tu Discord.
