### A model's translation, which no native speaker has reviewed. The notes are in ../en/records.ftl.

story-is-sealed = そのゲームはまだ終わっていないので、経緯は見せられません。
records-deleted = ゲームのメッセージと記録は、終了の7日後に削除されます。振り返りは引き続き`/history`で読めます。
card-after-reset = そのゲームはリセットされました。
card-after-end = そのゲームは終了しました。{ $headline }。
records-kept = -# メッセージと自分の記録は、終了から7日間読めます。
jump-from = { $chapter } · 移動先を選ぶ…
jump-to-part = ほかの部分へ移動…
history-empty = あなたが読めるチャンネルに、終了したゲームはまだありません。`/play`で立てられます。
history-recap = 振り返り{ $number }
history-heading = ## 終了したゲーム
history-note = -# 振り返りでは、実際に起きたことがわかります。
held-seat-before = -# この席は、{ $name }の前は{ $former }がプレイしていました。
words-were-removed = -# モデレーターがこのゲームの書き込みを一部削除しました。
export-ready = ゲームの全記録です。
page-of = { $number }/{ $count }ページ
page-and-part-of = { $number }/{ $count }ページ（パート{ $part }/{ $parts }）
drawing-timelines = タイムラインを{ $count }枚の画像にしています。
drawing-timeline = タイムラインを描いています。

game-has-no-record = { $game }では秘密の行動を誰がしたかを明かさないので、記録はありません。
record-left = プレイヤーが抜けたため、選択は取り消し
record-seat-taken = 新しいプレイヤーが着席
record-replaced = { $move }（変更か取り消し済み）
record-nothing = 提出なし
record-counted = **{ $turn }**（確定）：{ $moves }
record-so-far = **{ $turn }**（現時点）：{ $moves }
record-at-end = **{ $turn }**（終了時）：{ $moves }

game-has-no-story = { $game }に「これまでの流れ」はありません。チャンネルのメッセージですべてわかります。
story-of = -# { $title }のこれまでの流れ
story-begins-late = -# これより前のターンは、チャンネルでだけ読めます。
story-goes-on = -# 先へ進むには**{ button-later }**を押してください。
story-ends = -# これ以降は何も起きていません。

history-unreadable = 読み込めなくなったゲーム
history-practice = 練習
history-entry = **{ $title }**：{ $headline }（{ $about }）
won-of = { $name }：{ $played }戦{ $won }勝
stats-of = このサーバーでの{ $name }の戦績
stats-empty = 集計できるゲームはまだありません。
stats-what-counts = マッチは1ラウンドを1戦と数えます。練習NPCのいるゲームと、結果のないゲームは数えません。
standings-posted = このチャンネルにランキングを投稿しました。
standings-too-soon = このチャンネルには投稿したばかりです。1分後にやり直してください。
standings-failed = このチャンネルに投稿できませんでした。続くようなら、私がここにメッセージを送れるかサーバー管理者に確認してください。
standings-not-here = あなたが書き込めないチャンネルなので、ここには投稿しません。別のチャンネルで試してください。
standings-posted-by = 投稿者は{ $name }です。
standings-basis = 直近に終了した{ $count }戦の集計です。
standings-of-game = ## { $game }：このサーバーのランキング
standings-heading = ## このサーバーのランキング
