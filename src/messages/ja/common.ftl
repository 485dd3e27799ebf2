### A model's translation, which no native speaker has reviewed. The notes are in ../en/common.ftl.

between-sentences = {""}
and-more = ほか{ $count }人
seconds = { $count }秒
turn = ターン
numbered-turn = { $unit }{ $number }
labelled = { $label }：{ $value }
range = { $min }〜{ $max }
range-open = { $min }以上
field-help-with-usual = { $help }（省略時：{ $usual }）
choice-on = オン
choice-off = オフ

how-to-start = 全員の準備ができたら**{ board-button-start }**を押してください。`/host reschedule starts:`で別の日にもできます。
host-can-start = 全員の準備ができたら、ホストが**{ board-button-start }**を押せます。`/host reschedule starts:`で別の日にもできます。
thread-hint = 一時停止中にDiscordがこのスレッドを閉じたら、何か投稿すればまた開きます。
game-is-gone = そのゲームはもうありません。`/play`で新しく始められます。

who-hosts = **ホスト**はゲームを立てた人です。ホストにも秘密は見えません。チャンネルのモデレーターは、ホストと同じ操作がすべてできます。
asking-the-table = これらのコマンドはプレイヤーも使えます。その場合は、ほかの人に**{ board-button-agree }**か**{ board-button-object }**を押してもらいます。誰がどちらを押したかは見えません。これを**提案**と呼びます。ホストも、自分が参加しているときはたいてい提案が必要です。

pick-players = プレイヤーを{ $count }人選んでください。
not-on-the-list = それはリストにありません。
text-is-blank = 空欄です。何かひとこと書いてください。
text-too-long = 長すぎます。{ $length }文字ありますが、上限は{ $most }文字です。

usual-leaving = ゲームは終了し、全員の役職が公開されます。
usual-card-alert = カードが届きました。誰にも見られない所で読んでください。
usual-nudge = { $names }さん、みんなが待っています。することはボードに書いてあります。
saved = 保存しました。
cannot-now = 今はその操作はできません。次にすることはボードに書いてあります。
moved-on = ゲームは先に進んでいます。最新のボードを見てください。
fact-by = 実行：{ $name }
fact-on = 対象：{ $name }
the-deal = 役職の配布
fact-pending = { $fact }（未確定）

between-items = 、
nobody = 該当者なし
no-winner = 勝者なし
reset-no-winner = リセット（勝者なし）
role-that-was = { $role }（元{ $was }）

mentioned-channel = #チャンネル
mentioned-role = @ロール
mentioned-person = @誰か

zone-as-written = 書かれたとおりの時差
zone-as-computers-mean = コンピューター上でその名前が指す時差

at-random = ランダム
game-is-over = ゲームは終了しました。
this-game-is-over = このゲームは終了しています。
game-is-paused = ゲームは一時停止中です。
waiting-for = -# { $names }を待っています。
no-seat-follow-along = このゲームにあなたの席はありません。ボードで観戦できます。
thanks-for-playing = ゲーム終了です。おつかれさまでした！
topic-overview = 概要
topic-setting-up = 準備
topic-hosting = ホストの操作

name-with-note = { $name }（{ $note }）
bold-labelled = **{ $label }：**{ $value }
in-quotes = 「{ $text }」
as-sentence = { $words }。
between-holders = →
did-you-mean = もしかして{ $choices }ですか？
players = { $count }人
minutes = { $count }分
hours = { $count }時間
