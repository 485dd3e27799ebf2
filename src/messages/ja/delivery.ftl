### A model's translation, which no native speaker has reviewed. The notes are in ../en/delivery.ftl.

not-saved = ⚠️ データベースに書き込めず、**保存できませんでした**。何も変わっていません。少し待ってやり直し、続くようならこのBotの運営者に伝えてください。
went-wrong = ⚠️ こちらで問題が起きました。保存済みの内容は`/card`と`/status`で確認できます。
not-uploaded = ⚠️ ファイルをアップロードできませんでした。もう一度ボタンを押してください。
picture-not-drawn = ⚠️ 画像を作れませんでした。もう一度ボタンを押してください。
picture-caption = -# 今回のゲームの流れです。
too-many-presses = 受け付けられる操作は1分に{ $count }回までのため、今の操作は無効です。1分待ってやり直してください。
unknown-command = それは私のコマンドではありません。Discordを再読み込みし、`/`を入力して一覧を見てください。出てこない場合は別のプログラムに上書きされています。Botの運営者に、そのプログラムを止めて私を再起動するよう頼んでください。
menu-pick-several = { $count }人選択
board-moved-on = -# 続きは下へ ↓
board-moved-to = -# このゲームは{ $channel }に移動しました。
post-withheld = Discordのフィルターに投稿を拒否されました。ボードは`/status`で、ゲーム終了後は`/history`で見られます。
post-malformed = こちらで問題が起き、投稿できませんでした。ボードは`/status`で、ゲーム終了後は`/history`で見られます。

stand-in-seat = { $number }番席
stand-in-host = ホスト
stand-in-somebody = 誰か
