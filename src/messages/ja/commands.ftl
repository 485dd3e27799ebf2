### A model's translation, which no native speaker has reviewed. The notes are in ../en/commands.ftl.

help-playing =
    私は、全員が秘密の役職を持つゲームの進行役です。

    `/games`でゲームを探し、**{ board-button-join }**を押してください。開始済みなら**{ board-button-wait-for-a-seat }**を押します。`/play`で自分で立てることもできます。

    ゲームが始まったら、**{ board-button-my-card }**を押すか`/card`を使ってください。自分の役職とできることが、あなただけに表示されます。

    迷ったら、`/rules`でルールを、`/status`で今の状況を確認できます。

    休憩したいときは`/host pause`を使うと、みんなに同意を求めます。抜けるときは`/leave`です。

    `/me`では、言語の選択、DMの停止、データの削除ができます。
help-hosting =
    `/play`でゲームを立てると、あなたがホストになります。自分も遊ぶなら**{ board-button-join }**を、全員そろったら**{ board-button-start }**を押してください。

    人数が足りないときは、**{ board-button-add-practice-player }**で私が操作するNPCを1人、**{ board-button-fill-the-table }**で標準の人数まで追加できます。満席でも、誰かが参加すればNPCと入れ替わります。

    `/host pause`で`/host resume`まで一時停止、`/host end`で終了します。ほかの操作は`/host`と入力すると見られます。

    ホストにも秘密は見えず、操作はプレイヤーに知らされます。自分も参加している場合、たいていの操作は先にみんなの同意を求めます。
help-moderating =
    ゲームが始まったチャンネルで「メッセージの管理」権限を持つ人がモデレーターです。ホストと同じ操作がすべてできます。

    `/reveal`で、役職と実際に起きたことを見られます。`player`を付けると、その人の選択とメッセージを読めます。見たことは全員に知らされ、そのゲームには参加できなくなります。

    その画面や終了したゲームの振り返りにある**{ button-remove-words }**で、不適切な名前、タイトル、文章を消せます。

    `/reset`でチャンネルからゲームを片付けられます。7日間は元に戻せます。

    自分が参加したゲームでは、ほかのプレイヤーと同じ扱いです。

    `/play`を使える人は、サーバー設定 › 連携サービスで制限できます。

games-none = あなたが見られるチャンネルに、開催中のゲームはありません。`/play`で立てられます。
games-suspended = - { $channel }の中断中のゲーム
games-entry = - { $channel }の**{ $title }**（ホスト：{ $host }）
games-you-are-in = あなたも参加中です。
games-heading = ## 開催中のゲーム：{ $count }件
games-lobby = ロビーは{ $most }席中{ $count }席が埋まっています。
games-started = 開始済みです。
games-paused = 一時停止中です。
games-open-seats = 空席が{ $count }席あります。

rules-not-found = 「{ $typed }」についてのルールはありません。リストから`topic`を選んでください。
rules-at-this-table = **この卓の設定**
rules-other-topics = ほかの項目を読む
rules-catalogue = 私が進行できるゲームはこちらです。

command-card = 自分の秘密のカードを、自分だけに表示します
command-games = このサーバーで開催中のゲームを一覧にします
command-help = 遊び方と、ホストやモデレーターの操作を説明します
option-help-topic = 知りたいこと。省略すると遊び方を表示します
choice-help-playing = 遊び方
choice-help-hosting = ホスト向け
choice-help-moderating = モデレーター向け
command-history = このサーバーで終了したゲームを読んだり、出力したりします
command-host = ホストとして進行するか、プレイヤーとしてみんなに提案します
command-host-pause = ゲームを一時停止します
command-host-resume = 一時停止したゲームを再開します
command-host-end = ゲームを終了して役職を公開します
command-host-unseat = プレイヤーをゲームから外します
command-host-transfer = 誰かにホストを頼むか、自分が立候補します
option-host-to = 新しいホスト
command-host-move = ゲームをこのチャンネルに移します
option-host-game = どのゲームか（複数ある場合）
command-host-reschedule = ターンが終わる日時を変えます。省略した項目はそのままです
host-is-a-bot = Botはホストになれません。人を選んでください。
unknown-host-command = その`/host`の操作はわかりません。
channel-gone = 削除かアーカイブされたチャンネル
channel-hidden = 私から見えなくなったチャンネル
command-leave = このチャンネルのゲームから抜けます
command-me = 自分の設定とデータ
command-me-dms = DMでのカードとリマインダーをオン・オフします
option-me-dms = 省略すると、オンとオフが切り替わります
command-me-forget = 参加したゲームから自分の名前とDiscord IDを削除します
command-play = このチャンネルで新しいゲームを立てます
command-reset = モデレーター用：秘密を公開せずに、このチャンネルのゲームを片付けます
option-reset-undo = ここで最後にリセットしたゲームを復元します
option-reveal-player = その人の選択と非公開メッセージを読むか、書き込みを削除します
command-reveal = モデレーター用：ゲームの秘密を見るか、終了して公開します
option-reveal-to = 「全員」を選ぶとゲームを終了して公開します。それ以外はあなただけに表示します
choice-me = 自分
choice-table = 全員
command-rules = ゲームや役職のルールを読みます
option-rules-game = どのゲームか。省略するとこのチャンネルのゲームです
option-rules-topic = 役職、ルールの項目、または調べたい言葉
command-stats = このサーバーでのプレイヤーの戦績を見ます
option-stats-player = どのプレイヤーか。省略すると自分の戦績です
option-stats-table = 代わりに、このサーバー全員のランキングを表示します
option-stats-game = このゲームだけを集計します
stats-player-or-table = ランキングには全員が載ります。`player`か`table`のどちらかを外してください。
command-status = ゲームの状況を、自分だけに表示します
today = 今日
tomorrow = 明日
day-is-today = { $day }（今日）
day-is-tomorrow = { $day }（明日）
option-is-a-bot = `{ $option }`には、ゲームに参加する人を指定してください。
command-for-games = { $games }用

player-help = 卓でのプレイヤー名
