### A model's translation, which no native speaker has reviewed. The notes are in ../en/language.ftl.

language-label = Idioma
language-help = O idioma deste jogo
language-left-out = o do último jogo aqui
language-is = O jogo é em português.
own-language-help = Leia suas cartas, DMs e respostas em outro idioma
own-language-option-help = Deixe em branco para usar o idioma de cada jogo
own-language-set = De agora em diante, suas cartas, DMs e respostas ficam em **português**. O canal e seus botões continuam no idioma do jogo.
own-language-cleared = De agora em diante, uso com você o idioma de cada jogo. Fora dos jogos, uso o idioma do seu Discord.
