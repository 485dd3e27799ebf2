### A model's translation, which no native speaker has reviewed. The notes are in ../en/language.ftl.

language-label = 言語
language-help = このゲームで使う言語
language-left-out = ここでの前回と同じ
language-is = このゲームは日本語で進めます。
own-language-help = 自分のカード、DM、応答を別の言語で読みます
own-language-option-help = 省略すると、各ゲームの言語を使います
own-language-set = これからは、あなたのカード、DM、応答を**日本語**で表示します。チャンネルとそのボタンはゲームの言語のままです。
own-language-cleared = これからは各ゲームの言語で表示します。ゲームの外では、あなたのDiscordの言語を使います。
