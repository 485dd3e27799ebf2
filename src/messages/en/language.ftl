### Choosing a language. Where the English says "English", name your own language.

language-label = Language
language-help = The language of this game
language-left-out = that of the last game here
language-is = The game is played in English.
own-language-help = Read your own cards, DMs and answers in another language
own-language-option-help = Leave this out to use the language of each game
own-language-set = From now on, your cards, DMs and answers are in **English**. The channel and its buttons stay in the language of the game.
own-language-cleared = From now on, I use the language of each game for you. Outside a game, I use the language of your Discord.
