### A model's translation, which no native speaker has reviewed. The notes are in ../en/mission-vote.ftl.

board-button-yes = 賛成
board-button-no = 反対
board-button-pass = 成功
board-button-fail = 失敗
board-button-team = チーム
mission-fail-is-barred = 協力者が出せるのは{ board-button-pass }だけです。今の操作は誰にも見えていません。**{ board-button-pass }**を押してください。
mission-title = Mission Vote

mission-approved = 可決
mission-rejected = 否決
mission-succeeded = 成功
mission-failed = 失敗
mission-no-guess = 予想なし
mission-right-guess = 予想的中
mission-wrong-guess = 予想はずれ
mission-teams-rejected = 失敗：チームが3回否決
mission-slip-counts = { board-button-pass }{ $passes }枚、{ board-button-fail }{ $fails }枚
mission-helpers = 協力者陣営
mission-blockers = 妨害者陣営
mission-helper = 協力者
mission-informant = 情報屋
mission-blocker = 妨害者
mission-helpers-win = 協力者陣営の勝利
mission-blockers-win = 妨害者陣営の勝利
mission-summary = 通話で遊ぶ5〜10人用、20〜45分
mission-pitch = 話し合ってチームを組み、投票してミッションに送り出す、30分ほどのゲームです。ひそかに失敗を狙う人が紛れていて、ほかの人はそれが誰かを見抜きます。
mission-leaving = ゲームは終了し、全員の役職が公開されます。すでに勝敗が決まっていなければ、勝者はなしです。
mission-turn-name = ミッション

mission-first-proposer-help = 最初にチームを選ぶ人
mission-seats-label = 席数
mission-seats-help = 同時に遊べる最大人数。あふれた人は交代で参加します
mission-seats-line = 同時に遊べるのは{ $seats }人までです。
mission-informant-label = 情報屋
mission-informant-help = 妨害者を知る協力者を1人入れるか。妨害者はその人を当てにいきます
mission-informant-on-line = 協力者の1人は情報屋です。妨害者を知っていますが、正体がばれてはいけません。
mission-informant-off-line = 全員、自分の役職しか知りません。
mission-last-mission-label = 最終ミッション
mission-last-mission-help = 5人のとき、2対0のあとも3つ目のミッションを行うか
mission-last-mission-play = 行う
mission-last-mission-skip = 省く
mission-last-mission-skip-line = 5人のゲームは、どちらかがミッションを2つ取った時点で終わります。
mission-last-mission-play-line = 5人のゲームは、必ず3つのミッションをすべて行います。
mission-size-published = { $seats }人の場合：妨害者は{ $blockers }人、チームの人数は{ $teams }です。
mission-size-our-own = { $seats }人の場合（独自ルール）：妨害者は{ $blockers }人、チームの人数は{ $teams }です。

mission-to-propose = **{ $name }**さんの番です。ミッション{ $mission }のチームを{ $size }人選んでください。
mission-slips-reminder = **{ $team }**さん、まだミッションの札がそろっていません。**{ board-button-my-card }**で、札を出したか確認してください。
mission-to-guess = 🔎 **全員、情報屋だと思う人を選んでください。**協力者は必要なミッションを成功させましたが、情報屋を当てれば妨害者の逆転勝ちです。
mission-cut-short-decided = 全員そろわないと続けられないので、ここで終了です。すでにミッションを2つ取っている陣営の勝ちです。
mission-cut-short-undecided = 全員そろわないと続けられないので、ここで終了です。勝敗はまだ決まっていないので、勝者はなしです。
mission-dealt = { $helpers }人は、ミッションの成功を目指す**協力者**です。{ $blockers }人は、ひそかに失敗を狙う**妨害者**です。{ $missions }つのミッションのうち{ $needed }つを取った陣営が勝ちます。**{ board-button-my-card }**で自分の役職を確認してください。
mission-dealt-informant = 協力者の1人は、妨害者を知っている**情報屋**です。最後に情報屋を当てれば、妨害者の逆転勝ちです。
mission-dealt-order = -# チームは次の順番で選びます：{ $order }
mission-voted-yes = 賛成：{ $names }
mission-voted-no = 反対：{ $names }
mission-team-approved = 👍 **{ $team }**がミッションに出発します。こっそり**{ board-button-pass }**か**{ board-button-fail }**を押してください。
mission-team-rejected = 👎 { $name }が選んだ{ $team }は**否決**されました。否決{ $rejections }回目（{ $most }回でミッション失敗）。
mission-why-nobody-went = チームが3回続けて否決されたので、誰も出発しませんでした。
mission-why-succeeded = チーム全員が{ board-button-pass }の札を出しました。
mission-why-failed = 札は{ board-button-pass }{ $passes }枚、{ board-button-fail }{ $fails }枚でした。{ board-button-fail }は1枚でも出れば十分で、出せるのは妨害者だけです。
mission-nudge-team = { $names }さん、みんながチームの編成を待っています。**{ board-button-team }**メニューから選んでください。
mission-nudge-vote = { $names }さん、みんなが投票を待っています。**{ board-button-yes }**か**{ board-button-no }**を押してください。
mission-nudge-slip = { $names }さん、札がまだなら**{ board-button-pass }**か**{ board-button-fail }**を押してください。

mission-none-finished = 終わったミッションはありません。
mission-score = { $marks } ミッション{ $count }回のうち、成功は{ $successes }回でした。
mission-guess-was-right = 🔎 しかし、妨害者は**{ $name }**を情報屋と予想し、見事に的中しました！
mission-guess-was-wrong = 🔎 妨害者は**{ $name }**を情報屋と予想しましたが、はずれでした。
mission-guess-not-made = 🔎 妨害者は時間内に情報屋を予想しませんでした。
mission-guess-not-reached = 妨害者が情報屋を予想する前に、ゲームが終わりました。
mission-guess-heading = ### 情報屋は誰？
mission-guess-prompt = 全員、**{ board-button-guess-menu }**メニューからこっそり1人選んでください。数えるのは妨害者の選択だけで、最も多い名前が妨害者の予想になります。
mission-guess-time = 制限時間は**{ $time }**です。
mission-result-succeeded = ✅ **ミッション{ $mission }は成功しました。**
mission-result-failed = ❌ **ミッション{ $mission }は失敗しました。**
mission-decided-but-guess = 協力者は必要な数を成功させました。最終ミッションのあと、妨害者が情報屋を当てにいきます。
mission-decided = これで勝敗は決まりましたが、最終ミッションは必ず行います。
mission-record-rejected = -# チームが3回否決されました。
mission-record-team = -# チーム：{ $team }
mission-record-team-and-votes = -# チーム：{ $team }／反対：{ $names }
mission-paused-proposing = 次のチームは**{ $name }**が選びます。
mission-paused-voting = { $name }は**{ $team }**を選びました。
mission-paused-slips = **{ $team }**がミッション中です。
mission-last-chance = ⚠️ すでに2回否決されています。今回も否決ならミッション失敗です。
mission-next-proposer = -# 否決されたら、次は{ $name }がチームを選びます。
mission-role-hint = 🔑 役職を見るには**{ board-button-my-card }**を押してください。
mission-proposing-heading = ### ミッション{ $mission }：チーム編成
mission-proposing-prompt = **{ $name }**さん、**{ board-button-team }**メニューから{ $size }人選んでください。自分を入れてもかまいません。
mission-voting-heading = ### ミッション{ $mission }：チームへの投票
mission-voting-prompt = { $name }は**{ $team }**を選びました。信用できますか？話し合って、**{ board-button-yes }**か**{ board-button-no }**を押してください。
mission-slips-heading = ### ミッション{ $mission }：成功か失敗か
mission-slips-prompt = **{ $team }**さん、協力するなら**{ board-button-pass }**を、妨害するなら**{ board-button-fail }**を押してください。この秘密の選択があなたの「札」です。

mission-card-helper-heading = ### あなたは協力者です
mission-card-helper = { $missions }つのミッションのうち{ $needed }つが成功すれば勝ちです。妨害者{ $blockers }人がひそかに失敗を狙っているので、チームに入れないようにしましょう。あなたが出せる札は成功だけです。
mission-card-helper-informant = 協力者の1人、情報屋は妨害者を知っています。情報屋を妨害者に当てられると負けです。
mission-card-informant-heading = ### あなたは情報屋です
mission-card-informant = あなたは協力者で、{ $missions }つのミッションのうち{ $needed }つが成功すれば勝ちです。出せる札は成功だけです。
mission-card-informant-knows = 妨害者は**{ $names }**です。知っていると悟られずに、チームから外しましょう！最後にあなたが情報屋だと当てられると、妨害者の勝ちです。
mission-card-blocker-heading = ### あなたは妨害者です
mission-card-blocker = { $missions }つのミッションのうち{ $needed }つが失敗すれば勝ちです。チームに入ったら、こっそりミッションを失敗させられます。
mission-card-blocker-knows = 仲間は**{ $names }**です。協力者の1人、情報屋はあなたたち全員を知っています。ミッションが成功しても、情報屋を当てれば勝てます。
mission-card-blocker-alone = 妨害者は{ $blockers }人いますが、お互いが誰かは知りません。
mission-card-secret = -# ゲームが終わるまで、このカードは誰にも見せないでください。
mission-your-pick = あなたの選択は**{ $name }**です。
mission-your-vote = あなたの票は**{ $vote }**です。
mission-your-slip = あなたの札は**{ $slip }**です。
mission-card-your-turn = **あなたの番です。** **{ board-button-team }**メニューからミッション{ $mission }に行く{ $size }人を選んでください。
mission-card-proposing = { $name }がミッション{ $mission }のチームを選んでいます。このあと投票です。
mission-card-voting = **{ $team }**をミッション{ $mission }に送りますか？
mission-card-press-vote = **{ board-button-yes }**か**{ board-button-no }**を押してください。
mission-card-others-on-mission = { $team }がミッション{ $mission }に出ています。結果を待ちましょう。
mission-card-on-mission = **{ $team }**がミッション{ $mission }に出ています。
mission-card-press-slip = 協力するなら**{ board-button-pass }**を、妨害するなら**{ board-button-fail }**を押してください。この秘密の選択があなたの「札」です。
mission-card-guess = **情報屋**だと思う人を選んでください。全員が選びますが、数えるのは妨害者の選択だけです。
mission-alert-slip = あなたはミッション{ $mission }のチームに入りました。ここで{ board-button-pass }か{ board-button-fail }を押してください。
mission-alert-role = 役職が届きました。誰にも見られない所で読んでください。

mission-last-vote = これで全員の票がそろいました。
mission-vote-can-change = 全員の票がそろうまでは変更できます。
mission-slip-receipt = あなたの札は**{ $slip }**です。あなたが出したことは誰にも明かされません。
mission-guess-receipt = あなたの選択は**{ $name }**です。全員が選ぶまでは変更できます。
mission-team-receipt = { $team }を選びました。続けて、みんなと一緒に投票してください。
mission-refuse-team = **{ board-button-team }**メニューから、この卓のプレイヤーを{ $size }人選んでください。
mission-refuse-not-your-turn = あなたの番ではありません。今回は{ $name }がチームを選びます。このあと投票です。
mission-refuse-no-team = チームはまだ決まっていません。{ $name }が選ぶのを待ってください。
mission-refuse-voting = 今は{ $team }への投票中です。**{ board-button-yes }**か**{ board-button-no }**を押してください。
mission-refuse-on-mission = あなたはミッション中です。**{ board-button-pass }**か**{ board-button-fail }**を押してください。
mission-refuse-not-on-team = あなたはこのチームに入っていません。{ board-button-pass }か{ board-button-fail }を押すのは{ $team }だけなので、結果を待ってください。
mission-refuse-guess = **{ board-button-guess-menu }**メニューから、自分以外の人を選んでください。
mission-late-vote = その投票は終わりました。続きは最新のボードを見てください。
mission-late-slip = そのミッションは終わりました。続きは最新のボードを見てください。
mission-late-team = そのチームはもう選ばれています。続きは最新のボードを見てください。

mission-fact-informant = { $name }は情報屋でした。
mission-fact-role = { $name }は{ $role }でした。
mission-fact-proposal = { $name }がチームを編成しました。
mission-fact-team-member = { $name }は{ $target }を選びました。
mission-fact-vote = { $name }は{ $vote }に投票しました。
mission-fact-no-guess = 妨害者は情報屋を予想しませんでした。
mission-fact-right-guess = 妨害者は{ $name }を情報屋と予想し、的中しました。
mission-fact-wrong-guess = 妨害者は{ $name }を情報屋と予想し、はずしました。
mission-fact-left = { $name }が抜けたため、ゲームは終了しました。
mission-recap-table = ### 参加者
mission-recap-proposal = { $name }は{ $team }を選びました。
mission-recap-vote-unfinished = -# 投票の途中でゲームが終わりました。

mission-rules-overview =
    5〜10人で、チームをミッションに送り出します。正体は秘密で、多くは成功を目指す**協力者**、少数は失敗を狙う**妨害者**です。

    1. 1人がチームを選びます。
    2. そのチームに、全員が**{ board-button-yes }**か**{ board-button-no }**で投票します。
    3. 過半数が賛成なら、チームの各自がこっそり**{ board-button-pass }**か**{ board-button-fail }**を出します。失敗が1枚でもあれば、ミッションは失敗です。

    ミッションの過半数が成功すれば協力者の勝ち、そうでなければ妨害者の勝ちです。

    1ゲームは20〜45分で、通話がおすすめです。何を言っても、嘘をついてもかまいません。ゲームですから！

    役職は**{ board-button-my-card }**で確認できます。誰にも見せないでください。
mission-rules-setting-up =
    5〜10人必要です。全員が**{ board-button-join }**を押したら、ホストが**{ board-button-start }**を押します。

    人数が足りないときは、ホストが**{ board-button-fill-the-table }**を押すと、私が操作する練習NPCが入ります。開始前に誰かが**{ board-button-join }**を押せば、NPCと入れ替わります。

    役職はランダムに配ります。情報屋ありでなければ、わかるのは自分の役職だけです。

    5人ならミッションは3つで、チームは**2**人、**3**人、**2**人です。6人以上は独自ルールで、ミッションは5つです。妨害者と各チームの人数は、ロビーに表示されます。
mission-topic-teams = チームと投票
mission-rules-teams =
    自分の番になったら、**{ board-button-team }**メニューからメンバーを選びます。自分を入れてもかまいません。

    次に、全員が**{ board-button-yes }**か**{ board-button-no }**で投票します。全員が投票するまでは変更できます。そのあと、誰がどちらに入れたかが公開されます。

    過半数が賛成なら、チームはミッションに出発します。そうでなければ否決となり、次の人がチームを選びます。

    注意！**3回否決されると、ミッションは失敗です。**否決の回数は、ミッションごとに数え直します。
mission-topic-slips = 札
mission-rules-slips =
    ミッションに出たら、こっそり**{ board-button-pass }**か**{ board-button-fail }**を押します。この秘密の選択が**札**です。

    協力者は必ず成功を出します。妨害者はどちらでも出せます。チーム全員が出すまでは変更できます。

    公開されるのは「成功2枚、失敗1枚」のような合計だけです。誰がどの札を出したかは、ゲーム後も明かしません。

    すべての札が成功のときだけ、ミッションは成功します。
mission-topic-winning = 勝敗と途中退出
mission-rules-winning =
    5人なら、3つのミッションのうち2つを取った陣営の勝ちです。ホストが`last-mission:skip`を選んでいなければ、2対0でも最終ミッションを行います。

    6人以上なら、先にミッションを3つ取った陣営がその場で勝ちます。

    そのあと、全員の役職を公開します。自分の勝敗は、結果の**{ board-button-my-card }**で確認できます。

    抜けるときは`/leave`を使ってください。ゲーム自体が終了します。すでに勝敗が決まっていなければ、勝者はなしです。
mission-rules-helper =
    あなたはミッションの成功を目指します。多くのプレイヤーも協力者ですが、誰かはわかりません。ミッションの過半数が成功すれば、協力者全員の勝ちです。

    ミッションでは必ず**{ board-button-pass }**を出します。つまり、2人で行って失敗したら、相手は妨害者です。あとはみんなに信じてもらいましょう！

    信用できないチームには**{ board-button-no }**を入れましょう。ただし、3回続けて否決されるとミッションは失敗です。
mission-rules-blocker =
    あなたはミッションの失敗を狙います。情報屋ありでなければ、ほかの妨害者が誰かはわかりません。ミッションの過半数が失敗すれば、妨害者全員の勝ちです。

    ミッションでは、こっそり**{ board-button-pass }**か**{ board-button-fail }**を選びます。失敗が1枚でもあれば、ミッションは失敗です。成功を出せば、次は信用してもらえるかもしれません。

    自分が行かなくても失敗させられます。みんなを説得して、チームを3回続けて否決させましょう。
mission-rules-informant =
    ホストは`informant:on`でこの役職を追加できます。すると妨害者はお互いがわかり、協力者の1人、**情報屋**も妨害者がわかります。

    情報屋は協力者の味方ですが、潜伏しなければなりません。協力者が必要なミッションを成功させると、妨害者は1回だけ情報屋を予想できます。当たれば妨害者の勝ちです。

    予想では、全員が2分以内にこっそり1人選びます。数えるのは妨害者の選択だけです。最も多い名前が予想になり、同数ならくじで決めます。
mission-rules-hosting =
    { who-hosts }

    - `/host pause`：`/host resume`まで一時停止します。
    - `/host unseat`：プレイヤーを外します。ゲームは終了します。
    - `/host end`：終了して全員の役職を公開します。
    - `/host transfer`：ほかの人にホストを頼みます。
    - `/host move`：ゲームを別のチャンネルに移します。

    { asking-the-table }

board-button-guess-menu = 情報屋
