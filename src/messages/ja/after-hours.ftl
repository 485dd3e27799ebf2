### A model's translation, which no native speaker has reviewed. The notes are in ../en/after-hours.ftl.

board-button-call-check-in = 推理タイム
board-button-call-vote = 投票タイム
board-button-next-round = 次のラウンド
board-button-not-yet = まだ保留
button-trigger = 合図
button-write-my-own = 自分で書く
after-hours-ballot-check-in = 推理タイム
after-hours-ballot-vote = 全員投票
after-hours-title = After Hours

after-hours-role-detective = 探偵
after-hours-role-leader = リーダー
after-hours-role-follower = フォロワー
after-hours-checked-no-guess = 探偵は今回、**指名しませんでした**。
after-hours-checked-wrong-guess = 探偵のリーダー指名は**はずれ**でした。
after-hours-checked-right-guess = 探偵の指名は**的中**しました！
after-hours-ending-leader-named = 探偵がリーダーを当てました。
after-hours-ending-out-of-guesses = 探偵が指名を2回はずしました。
after-hours-ending-detective-caught = 投票で探偵が捕まりました。
after-hours-ending-out-of-votes = 2回の投票で探偵を捕まえられませんでした。
after-hours-ending-out-of-time = 時間切れになりました。
after-hours-detective-wins = 探偵の勝利
after-hours-group-wins = グループの勝利
after-hours-no-guess = 指名なし
after-hours-wrong-guess = はずれ
after-hours-right-guess = 的中
after-hours-tie = 同票
after-hours-winner-and-reason = { $winner }。{ $reason }
after-hours-group = グループ
after-hours-no-role = 役職なし
after-hours-mark-left = 退出
after-hours-match-score = マッチ終了：グループ{ $group }勝、探偵{ $detectives }勝
after-hours-called-check-in = { $name }が推理タイムをコールしました。
after-hours-called-vote = { $name }が投票をコールしました。
after-hours-summary = ビデオ通話や音声通話で遊ぶ、4〜12人用のパーティーゲーム
after-hours-pitch = 雑談しながら、みんなでこっそりリーダーのまねをします。1人だけいる探偵は、正体を隠したままリーダーを見つけ出します。
after-hours-leaving = 残りの人でこのラウンドをやり直し、マッチは1ラウンド短くなります。4人未満になると終了します。
after-hours-turn-name = ラウンド
after-hours-nudge = { $names }さん、みんなが待っています。**{ board-button-my-card }**を押してください。

after-hours-medium-label = 通話の種類
after-hours-medium-help = お互いの顔が見えるか、声だけか
after-hours-medium-video = ビデオ
after-hours-medium-voice = 音声
after-hours-medium-voice-line = 音声通話で、音をまねして遊びます。カメラはいりません。
after-hours-medium-video-line = しぐさをまねするので、お互いの姿が見える必要があります。
after-hours-trigger-label = 合図
after-hours-trigger-help = 秘密の合図をリーダーが選ぶか、手早く抽選にするか
after-hours-trigger-picked = 選ぶ
after-hours-trigger-drawn = 抽選
after-hours-trigger-drawn-line = 秘密の合図は私が抽選します。
after-hours-trigger-picked-line = 秘密の合図はリーダーが選びます。
after-hours-round-seconds-label = ラウンドの秒数
after-hours-round-seconds-help = 1ラウンドの長さ（秒）
after-hours-round-seconds-line = 1ラウンドは{ $seconds }秒です。
after-hours-trigger-seconds-label = 合図を選ぶ秒数
after-hours-trigger-seconds-help = 秘密の合図を選ぶ時間（秒）
after-hours-trigger-seconds-line = 秘密の合図を選ぶ時間は{ $seconds }秒です。

after-hours-redeal-help = このラウンドを配り直します
after-hours-redeal-question = このラウンドを無効にして、配り直しますか？
after-hours-redeal-proposal = このラウンドを配り直しませんか？
after-hours-redeal-announcement = { $name }が配り直しを求めました。
after-hours-this-match-is-over = このマッチは終了しています。
after-hours-redeal-too-late = そのラウンドはもう終わりました。**{ board-button-next-round }**を押すと、新しいカードを配ります。

after-hours-dealt = **ラウンド{ $round }/{ $rounds }**を始めます。全員、**{ board-button-my-card }**で役職を確認してください。
after-hours-dealt-first = 役職はラウンドごとに変わり、最も多くのラウンドで勝った人がマッチの勝者です。
after-hours-briefing = 合図が決まりました。全員、もう一度**{ board-button-my-card }**を押して、することを確認してください。
after-hours-went-on = 2分待ったので、**{ $names }**を待たずに進めます。復帰は**{ board-button-my-card }**からできます。
after-hours-clock-started = **タイマーが動き出しました。**雑談を始めましょう！
after-hours-time-up-voice = ⏰ **時間切れです。**音を出すのをやめてください。
after-hours-time-up-video = ⏰ **時間切れです。**しぐさをやめてください。
after-hours-answer-now-voice = 音を出すのをやめて、ボードで回答してください。
after-hours-answer-now-video = しぐさをやめて、ボードで回答してください。
after-hours-check-in-over = 推理タイムは終了です。
after-hours-vote-tied = 投票は**同票**で、誰も捕まりませんでした。
after-hours-vote-caught = 最多票は**{ $name }**、探偵でした！
after-hours-vote-missed = 最多票は**{ $name }**でしたが、探偵ではありません。
after-hours-back-to-play = タイマーが再び動き出しました。続けてください！
after-hours-void = ラウンド{ $round }を新しい役職でやり直します。前のカードは忘れてください。
after-hours-shortened = 1人減ったので、マッチは全{ $rounds }ラウンドになりました。
after-hours-too-few = After Hoursには{ $least }人以上必要なので、マッチはここで終了です。
after-hours-outage = 少しの間オフラインだったので、ラウンドを一時停止しました。残り時間は減っていません。プレイヤーなら誰でも**{ board-button-resume }**を押せます。
after-hours-roles-were = 探偵は**{ $detective }**、リーダーは**{ $leader }**でした。
after-hours-trigger-was = 今回の合図：{ $trigger }
after-hours-none-finished = 終わったラウンドはありません。
after-hours-roles-of-round = -# 以上がラウンド{ $round }の役職です。
after-hours-most-rounds-win = **最も多くのラウンドで勝った人が勝者です。**
after-hours-score-line = -# **{ $count }勝：**{ $names }

after-hours-the-match-is-over = マッチは終了しました。
after-hours-round-of = -# ラウンド{ $round }/{ $rounds }
after-hours-roles-heading = ## カードを開きましょう
after-hours-roles-prompt = **{ board-button-my-card }**で役職を見て、合図を選んでください。合図は、このラウンドの秘密のサインです。
after-hours-trigger-heading = ## 全員、合図を選びましょう
after-hours-trigger-prompt = **{ board-button-my-card }**で選びます。使われるのはリーダーの合図だけです。
after-hours-time-to-pick = 残り時間は**{ $time }**です。
after-hours-briefing-heading = ## もう一度カードを開きましょう
after-hours-briefing-prompt = **{ board-button-my-card }**で、することを確認してください。
after-hours-lead-in-heading = ## まもなく開始
after-hours-time-to-start = タイマー開始まで**{ $time }**です。
after-hours-play-prompt = 誰でもタイマーを止められます。**推理タイム**は探偵がリーダーを指名し、**投票タイム**はみんなで探偵を探します。
after-hours-tries-left = -# 探偵の指名は残り{ $guesses }回、グループの投票は残り{ $votes }回です。
after-hours-between-prompt = 準備ができたら、誰でも**{ board-button-next-round }**を押せます。
after-hours-check-in-question = **リーダーは誰？**名前か**{ board-button-not-yet }**を押し、**{ button-confirm }**を押してください。有効なのは探偵の回答だけです。
after-hours-vote-question = **探偵は誰？**名前を押し、**{ button-confirm }**を押してください。
after-hours-clock-paused-at = -# タイマーは{ $time }で止まっています。
after-hours-confirmed = -# 確定済み：{ $answers }/{ $players }人
after-hours-time-to-answer = 回答はあと**{ $time }**です。
after-hours-paused-with = 残り{ $time }で一時停止中
after-hours-time-left = 残り{ $time }

after-hours-title-detective = あなたの役職は探偵です
after-hours-title-leader = あなたはリーダー役です
after-hours-title-follower = あなたはフォロワーです
after-hours-first-words-detective = リーダーを見つけ出します。
after-hours-first-words-leader = みんながあなたをまねます。
after-hours-first-words-follower = リーダーのまねをします。
after-hours-picking-video = 合図とは、せき払いなど「次のしぐさをまねして」という秘密のサインです。全員が選びますが、使われるのはリーダーのものだけです。
after-hours-picking-voice = 合図とは、口ぐせなど「次の音をまねして」という秘密のサインです。全員が選びますが、使われるのはリーダーのものだけです。
after-hours-job-video-detective = 雑談しながら、誰がしぐさを始めるか観察し、まねをして潜伏します。時間内に推理タイムでリーダーを当てれば勝ちです。指名できるのは2回までです。
after-hours-job-video-leader = 雑談しながら、ときどき合図を出し、みんながまねるしぐさをします。投票で探偵を捕まえるか、時間内にあなたが探偵に見つからなければ勝ちです。
after-hours-job-video-follower = 雑談しながら、リーダーが合図を出したら、次のしぐさをまねします。投票で探偵を捕まえるか、時間内にリーダーが探偵に見つからなければ勝ちです。
after-hours-job-voice-detective = 雑談しながら、鼻歌などの音を誰が始めるか聞き取り、まねをして潜伏します。時間内に推理タイムでリーダーを当てれば勝ちです。指名できるのは2回までです。
after-hours-job-voice-leader = 雑談しながら、ときどき合図を出し、鼻歌など、みんながまねる音を出します。投票で探偵を捕まえるか、時間内にあなたが探偵に見つからなければ勝ちです。
after-hours-job-voice-follower = 雑談しながら、リーダーが合図を出したら、鼻歌など、次の音をまねします。投票で探偵を捕まえるか、時間内にリーダーが探偵に見つからなければ勝ちです。
after-hours-during-call-video = 今はしぐさをしません。ラウンドが続く場合、タイマーは止まった所から再開します。
after-hours-during-call-voice = 今は音をまねしません。ラウンドが続く場合、タイマーは止まった所から再開します。
after-hours-unknown-trigger-video = 目と耳でよく探す
after-hours-unknown-trigger-voice = 耳をすまして探す
after-hours-no-seat = このマッチにあなたの席はありません。ボードで観戦できます。
after-hours-paused = マッチは一時停止中です。
after-hours-you-won-round = **ラウンド{ $round }はあなたの勝ちです！**
after-hours-you-lost-round = **ラウンド{ $round }はあなたの負けです。**
after-hours-your-role-was = あなたの役職は**{ $role }**でした。
after-hours-card-leader = リーダー：{ $name }
after-hours-no-pick-yet = 未選択
after-hours-trigger-is = 合図：{ $trigger }
after-hours-card-secret = -# このカードは秘密にしてください。
after-hours-what-a-trigger-is = 合図は、リーダーが出す「今からまねして」という秘密のサインです。
after-hours-leader-unknown = 不明
after-hours-leader-you = あなた
after-hours-card-time-to-come = ⏱️ 全員がカードを開いてから、さらに**{ $time }**あります。
after-hours-card-time-left = ⏱️ 開いた時点で残り**{ $time }**です。
after-hours-step-open = 先に進めるよう、**{ board-button-my-card }**を押してください。
after-hours-step-pick = **下から合図を選んでください。**
after-hours-step-wait = ほかの人を待ちましょう。
after-hours-step-briefing = 全員がカードを読むと、タイマーが始まります。
after-hours-step-lead-in = 準備してください。まもなくタイマーが始まります。
after-hours-step-play = ボードで推理タイムか投票をコールできます。
after-hours-step-answered = 回答を受け付けました。結果を待ちましょう。
after-hours-step-unconfirmed = 選択をまだ確定していません。先に時間切れになっても、その選択は有効です。
after-hours-step-unanswered = まだ回答していません。ボードのボタンを使ってください。
after-hours-step-between = 全員の準備ができたら、ボードの**{ board-button-next-round }**を押してください。
after-hours-step-over = マッチ終了です。おつかれさまでした！
after-hours-card-pick = あなたの選択：{ $trigger }

after-hours-trigger-receipt = ✅ 保存しました。まだ変更できます。
after-hours-check-in-receipt = 推理タイムをコールし、タイマーを止めました。あなたもボードで回答してください。
after-hours-vote-receipt = 投票をコールし、タイマーを止めました。あなたもボードで回答してください。
after-hours-answer-receipt = 回答を受け付けました。全員が確定すると結果が出ます。
after-hours-next-round-receipt = 次のラウンドが始まりました。**{ board-button-my-card }**で役職を確認してください。
after-hours-open-receipt = 確認を受け付けました。
after-hours-refuse-left = あなたはこのマッチから抜けましたが、観戦は歓迎です。
after-hours-refuse-open = カードに新しい情報はありませんが、いつでも読み返せます。
after-hours-refuse-clock-stopped = コールできるのは、タイマーが動いている間だけです。始まるまで待ってください。
after-hours-refuse-next-round = このラウンドはまだ続いています。結果が出たら次を始められます。
after-hours-late-trigger = 選ぶ時間が終わったので、その合図は保存されませんでした。続きは**{ board-button-my-card }**で確認してください。
after-hours-late-call = そのボードのあとにゲームが進みました。最新のボードを使ってください。
after-hours-late-answer = そのコールは終わったので、今の操作は無効です。時間切れだった場合は、最後の選択が使われました。
after-hours-late-next-round = そのラウンドはもう始まっています。最新のボードを見てください。
after-hours-refuse-trigger = **{ button-trigger }**メニューから選ぶか、**{ button-write-my-own }**を押してください。
after-hours-refuse-round-over = そのラウンドは終わりました。準備ができたら**{ board-button-next-round }**を押してください。
after-hours-refuse-no-calls-left = このラウンドのコール{ $count }回を使い切りました。ほかの人はまだコールでき、あなたも次のラウンドでまたできます。
after-hours-refuse-called-already = すでにコールしています。
after-hours-refuse-called-first = ほかの人が先にコールしました。
after-hours-wait-for-result = 結果を待ちましょう。
after-hours-answer-on-board = 最新のボードで回答してください。
after-hours-refuse-no-call = 今は回答するコールがありません。
after-hours-refuse-answered = 回答は確定済みで、変更できません。結果を待ちましょう。
after-hours-refuse-yourself = 自分は選べません。ほかの名前を押してください。
after-hours-refuse-other = このラウンドのほかのプレイヤーから選んでください。

after-hours-fact-deal = ラウンド{ $round }の役職が配られました。
after-hours-fact-trigger-removed = 合図は削除されました。
after-hours-fact-vote-tied = { $name }が投票をコールしました。同票でした。
after-hours-fact-vote = { $name }が投票をコールしました。最多票は{ $target }でした。
after-hours-fact-void = このラウンドは無効になりました。
after-hours-fact-left = { $name }がマッチから抜けました。
after-hours-recap-redeals = 配り直しが{ $count }回ありました。
after-hours-recap-idle-check-ins = -# ほかに、指名なしの推理タイムが{ $count }回ありました。
after-hours-recap-cut-short = このラウンドの途中でマッチが終わりました。

after-hours-act =
    { $medium ->
        [voice] 音
       *[video] しぐさ
    }
after-hours-rules-overview =
    4〜12人で遊ぶ雑談ゲームです。{ $medium ->
        [voice] お互いの声が聞こえれば遊べます。
       *[video] お互いの姿と声が必要です。声だけなら`medium:voice`を選んでください。
    }

    雑談中、正体を隠した**リーダー**が、「正直」と言うなどの秘密のサインを出します。これが**合図**です。続くリーダーのさりげない{ after-hours-act }を、**フォロワー**がまねします。

    1人はひそかに**探偵**で、リーダーも合図も知りません。ほかの全員がグループです。

    - 探偵は、リーダーを当てるか、グループの投票が2回失敗すれば、そのラウンドの勝ちです。
    - グループは、投票で探偵を捕まえれば勝ちです。指名が2回はずれても、時間切れでも勝ちです。

    役職は**{ board-button-my-card }**で確認できます。役職は秘密にし、リーダーがばれないようにしましょう！
after-hours-rules-round =
    1. **役職を見ます。** **{ board-button-my-card }**を押します。役職は毎ラウンド配り直され、同じ役職になることもあります。
    { $drawn ->
        [yes] 2. **合図を読みます。** **合図**は「次の{ after-hours-act }をまねして」という秘密のサインです。私が抽選し、探偵以外の全員に見せます。
            3. **準備します。**全員が見たら始めます。
       *[no] 2. **合図を選びます。** **合図**は「次の{ after-hours-act }をまねして」という秘密のサインです。誰も目立たないよう全員が選びますが、使われるのはリーダーのものだけです。
            3. **もう一度見ます。**案内が出たら、もう一度**{ board-button-my-card }**を押します。探偵以外の全員に合図が表示されます。
    }
    4. **雑談します。**タイマーが動きます（通常2分）。リーダーは好きなときに合図を出し、続けて{ after-hours-act }を1つ加えます。フォロワーはその{ after-hours-act }を1回まねします。合図はまねしません。

    時間切れになると探偵の負けで、ほかの全員の勝ちです。カードを開かない人を待つのは最長2分です。
after-hours-rules-detective =
    あなたに仲間はおらず、正体は誰も知りません。{ $medium ->
        [voice] ほかの人は、隠れたリーダーの音をまねしています。誰が最初か聞き取りましょう！
       *[video] ほかの人は、隠れたリーダーのしぐさをまねしています。誰が最初に動くか観察しましょう！
    }目立たないよう、あなたもまねをしてかまいません。
after-hours-rules-detective-picks = 最初に、みんなと同じように秘密の合図を選びます。あなたの合図は使われません。
after-hours-rules-detective-guesses =
    リーダーを指名するには、**{ board-button-call-check-in }**を押します。タイマーが止まり、全員が名前を答えますが、有効なのはあなたの回答だけです。ほかの人のコールでも指名できます。指名は2回までで、**{ board-button-not-yet }**なら回数は減りません。

    時間内にリーダーを当てれば勝ちです。ほかの人が2回投票してもあなたを見つけられなかった場合も勝ちです。
after-hours-rules-leader =
    { $drawn ->
        [yes] あなたは**合図**を出します。「次の{ after-hours-act }をまねして」という秘密のサインです。**{ board-button-my-card }**で確認してください。
       *[no] あなたは**合図**を決めます。「次の{ after-hours-act }をまねして」という秘密のサインです。**{ board-button-my-card }**を押し、メニューから選ぶか**{ button-write-my-own }**を押してください。
    }

    タイマーが動いている間、好きなときに合図を出します。{ $medium ->
        [voice] 続けて、鼻歌やせきなど、自然な音を1つ出します。
       *[video] 続けて、鼻をこするなど、自然なしぐさを1つします。
    }フォロワーはあなたを知っていて、まねをします。

    1人は探偵ですが、誰かはわかりません。あなたが起点だと気づかれないようにしましょう！

    投票で探偵を捕まえるか、探偵が指名を2回はずすか、時間切れになれば、フォロワーと一緒に勝ちです。
after-hours-rules-follower =
    {"*"}*{ board-button-my-card }**で、誰がリーダーかを確認します。タイマーが始まる前に、リーダーの秘密のサインである**合図**も表示されます。{ $drawn ->
        [yes] {""}
       *[no] あなたも合図を選びますが、リーダーを目立たせないためだけのものです。
    }

    { $medium ->
        [voice] リーダーが合図を出したら、次の音を1回まねして、話を続けます。合図は繰り返さず、まねも早すぎないように！
       *[video] リーダーが合図を出したら、次のしぐさを1回まねして、話を続けます。合図は繰り返さず、リーダーを見つめすぎないように！
    }

    まねが遅い人や間違える人は、探偵かもしれません。確信したら**{ board-button-call-vote }**を押しましょう。投票に2回失敗すると、そのラウンドは負けです。

    投票で探偵を捕まえるか、探偵が指名を2回はずすか、時間切れになれば、リーダーと一緒に勝ちです。
after-hours-topic-round = ラウンドの流れ
after-hours-topic-calls = コール
after-hours-rules-calls =
    誰でも1ラウンドに3回まで、コールでタイマーを止められます。コールが終わるまで、合図はすべてお休みです。

    {"*"}*{ board-button-call-check-in }**
    {"*"}*推理タイム**では、探偵がリーダーを指名できます。全員がこっそり1人か**{ board-button-not-yet }**を選びますが、有効なのは探偵の回答だけです。当たればラウンドに勝ち、2回はずすと負けです。**{ board-button-not-yet }**なら回数は減りません。

    {"*"}*{ board-button-call-vote }**
    {"*"}*投票**では、探偵だと思う人を各自こっそり選びます。探偵が最多票なら、ほかの全員の勝ちです。別の人が最多票か、同票なら失敗です。2回失敗すると探偵の勝ちです。
after-hours-topic-answers = 秘密の回答
after-hours-rules-answers =
    誰かが推理や投票のためにタイマーを止めたら、全員がこっそり回答します。

    答えを押してから**{ button-confirm }**を押します。確定すると、もう変更できません。自分は選べません。

    回答した人数は全員に見えます。回答の中身は、モデレーターを含め誰にも見えません。

    制限時間は2分です。確定し忘れた場合は、最後の選択が有効です。何も選ばなければ、指名も投票もなしになります。
after-hours-topic-match = マッチ
after-hours-rules-match =
    マッチのラウンド数は、プレイヤーの人数と同じです。各ラウンドのあとに役職を公開し、誰でも**{ board-button-next-round }**を押せます。

    最も多くのラウンドで勝った人がマッチの勝者です。同点なら、その全員の勝ちです。自分の勝敗は、結果の**{ board-button-my-card }**で確認できます。

    うっかり秘密が見えてしまったら、`/host redeal`で役職を配り直してやり直せます。

    抜けるときは`/leave`を使ってください。残りの人でラウンドをやり直し、マッチは1ラウンド短くなります。4人未満になると終了します。

    ラウンドの長さは、`/play after-hours`の`round-seconds`で変えられます。
after-hours-rules-hosting =
    { who-hosts }

    - `/host pause`：`/host resume`まで一時停止します。
    - `/host redeal`：このラウンドをやり直します。
    - `/host unseat`：プレイヤーを外します。
    - `/host end`：マッチを終了します。終わったラウンドは有効です。
    - `/host transfer`：ほかの人にホストを頼みます。
    - `/host move`：ゲームを別のチャンネルに移します。

    { asking-the-table }
