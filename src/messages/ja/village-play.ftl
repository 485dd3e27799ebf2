### A model's translation, which no native speaker has reviewed. The notes are in ../en/village-play.ftl.

village-summary = 1日1ターンでじっくり遊ぶ、9〜40人用の長期人狼
village-pitch = 村には人狼が潜んでいます。毎ターン、誰を疑うかなどをこっそり選びます。夜明けに起きたことを私が伝えるので、誰のしわざかをここで議論しましょう。
village-leaving = ゲームは続き、このターンの選択は取り消されます。生存中であれば、その席はほかの人が引き継げます。
village-title = The Village

village-pick-not-counted = { $pick }（祝福のため無効）
village-progress = 今のところ、生存者{ $living }人中{ $count }人が提出済みです。
village-is-yourself = 自分は選べません。
village-is-out = { $name }はゲームから脱落しています。
village-is-beyond-the-wall = 牢屋からは、囚人しか選べません。
village-sit-out-question = このターンをパスしますか？保存済みの選択は取り消されます。
village-escape-receipt = 夜明けに牢屋を開けます。やめるには、**{ button-more }**にある**{ button-sit-out }**を押してください。
village-sit-out-receipt = このターンは何も選びません。
village-deputy-stays = 後任は{ $name }のままです。
village-picked-nobody = 「{ $pick }」は**{ button-nobody }**です。
village-clears-pick = { $pick }の選択は取り消されます。
village-no-seat = この村にあなたの席はありません。
village-not-on-card = それは、このターンのカードにありません。表示されているメニューを使ってください。
village-pick-someone-else = 別の人を選んでください。
village-nobody-to-pick = このターン、「{ $pick }」で選べる人はいません。
village-too-late = **そのターンは終わったので、何も保存されていません。**選び直してください。

village-role-with-article = { $role }
village-you-are = ### { $emoji } あなたは{ $role }です
village-goal-lost = ゾンビ貴族がいなくなったので、ゾンビ陣営はもう勝てません。
village-goal-werewolf = 牢屋の外の人狼が、他の生存者を上回れば勝ちです。
village-goal-zombie = 貴族が自由な間に、眷属がほかの人より多くなるか、全員が感染すれば勝ちです。
village-goal-citizen-with-zombies = すべての人狼とゾンビ貴族が、死ぬか牢屋に入れば勝ちです。
village-goal-citizen = すべての人狼が、死ぬか牢屋に入れば勝ちです。
village-mayor-suspected = 🎩 あなたは**村長**でもありますが、村の過半数に疑われ、解任寸前です。
village-mayor-warned = 🎩 あなたは**村長**でもあります。最も疑われている人がこのターン後も自由なら、解任されます。
village-also-mayor = 🎩 あなたは**村長**でもあります。
village-mayor-in-prison = 牢屋からは、ほかの囚人しか選べません。
village-mayor-may-imprison-or-pardon = 毎ターン、容疑者1人の投獄か、囚人1人の恩赦ができます。
village-mayor-may-imprison = 毎ターン、容疑者1人を投獄できます。処刑は村の投票で決まります。
village-mayor-may-do-all = 毎ターン、容疑者1人の処刑か投獄、または囚人1人の恩赦ができます。
village-mayor-has-no-suspects = 村に容疑者が出たら、毎ターン1人を処刑か投獄できます。
village-mayor-may-punish = 毎ターン、容疑者1人を処刑か投獄できます。
village-sheriff-in-prison = ⭐ あなたは**保安官**でもありますが、牢屋からは逮捕できません。
village-also-sheriff = ⭐ あなたは**保安官**でもあります。毎ターン1人を逮捕できます。
village-sheriff-pick-deputy = 自分が死んだときの後任を選んでください。
village-sheriff-has-deputy = あなたが死ぬと、後任の{ $name }が引き継ぎます。
village-known-werewolves = 判明している人狼
village-known-zombies = 判明しているゾンビ
village-known-citizens = 判明している村人
village-card-no-seat = この村にあなたの席はありません。空席が出るとボードに表示されます。
village-card-retired = この席はゲームから除外されました。
village-hope-citizen = 村人陣営が勝てば、あなたも勝ちです。
village-hope-werewolf = 人狼陣営が勝てば、あなたも勝ちです。
village-hope-zombie = ゾンビ陣営が勝てば、あなたも勝ちです。
village-you-have-won = **あなたの勝ちです！**
village-hope-lost = あなたはもう勝てません。
village-dead-heading = ### 🪦 あなたは死亡しました
village-your-role-was = あなたの役職は{ $role }でした。
village-dead-guess-omens = 毎ターン、人狼を予想しましょう。死者の予想が最も集まった名前は、お告げとして生存者に届きます。
village-dead-guess = 毎ターン、人狼を予想しましょう。誰が一番当てたかは最後にわかります。
village-dead-talk-medium = **{ button-messages }**で、ほかの死者や生きている霊媒師と話せます。それ以外の場所ではヒントを出さないでください。
village-dead-talk = **{ button-messages }**でほかの死者と話せます。生存者にはヒントを出さないでください。
village-dead-dm = -# 予想すると、次の夜明けの報告をDMで送ります。
village-you-were-shot = あなたはターン{ $turn }に単独でハンターを襲い、撃たれました。
village-you-were-killed = あなたはターン{ $turn }に人狼に殺されました。
village-prison-in-election = 🔒 あなたは**牢屋の中**です。**{ button-elect }**以外では、ほかの囚人しか選べません。
village-prison = 🔒 あなたは**牢屋の中**なので、ほかの囚人しか選べません。
village-prison-pardon = 村長の恩赦があれば出られます。
village-prison-escape = 出られるのは、脱獄師も投獄されて扉を開けたときだけです。
village-prison-for-good = この村に扉を開けられる人はいません。
village-injured-heals = 🩹 人狼に襲われて**負傷**しました。夜明けには治り、普段どおり行動できます。
village-injured-lasts = 🩹 人狼に襲われて**負傷**しました。もう一度負傷すると死亡します。
village-you-are-away = 🧳 { $count }ターンの間、不在扱いです。戻ったら`/away turns:0`を使ってください。
village-your-noble = あなたの主
village-card-paused = ゲームは一時停止中ですが、選択は保存されます。
village-change-until-dawn = 夜明けまでは変更できます。
village-dawn-is-at = 夜明けは{ $time }（{ $fromNow }）です。
village-change-until = { $time }（{ $fromNow }）まで変更できます。
village-task-escape-planned = **ターン{ $turn }の脱獄を予定しています。**
village-task-sitting-out = **ターン{ $turn }はパスします。**
village-task-done = **ターン{ $turn }の行動は済んでいます。**
village-task-escape = **ターン{ $turn }です。** **{ button-escape }**を押すと、夜明けに囚人全員を解放します。
village-task-pick = **ターン{ $turn }の行動を選んでください。**
village-task-nobody = **ターン{ $turn }は選べる相手がいません。**参加中だとわかるよう、**{ button-sit-out }**を押してください。
village-pack-heading = 🐺 **あなたの群れ**（襲撃先は互いに見えます）
village-pack-attacking = { $names }は**{ $target }**を襲撃します。
village-pack-idle = { $names }は襲撃先が未定です。
village-pack-no-target = 🐺 群れの襲撃先は未定です。仲間の一覧は**{ button-more }**にあります。
village-pack-targets = 🐺 群れの襲撃先は{ $targets }です。内訳は**{ button-more }**にあります。
village-found-more = 新たに**人狼**を見つけました。
village-catch-up = 📖 経緯を知るには、**{ button-more }**から**{ board-button-story-so-far }**を押してください。
village-you-were-found-dead = あなたはターン{ $turn }に死体で見つかりました。
village-you-were-voted-out = あなたはターン{ $turn }に村の投票で処刑されました。
village-you-were-executed = あなたはターン{ $turn }に村長に処刑されました。
village-suspect-you = { $count }人があなたを疑っています。
village-alert-risen = あなたは眷属としてよみがえりました。
village-alert-paused = ゲームは一時停止中ですが、下のカードは使えます。
village-alert-turn = ターン{ $turn }が始まりました。下のカードで行動を選んでください。
village-alert-guess = 下のカードで人狼を予想できます。

village-whisper-noun = 密談
village-whisper-readers = 生存者1人に、あなたの名前付きで届きます。
village-pack-noun = 群れの連絡
village-pack-readers = 今あなたの群れにいる人狼が読めます。
village-graveyard-noun = 墓場の発言
village-graveyard-readers-medium = 死者と、これから死ぬ人が読めます。**霊媒師**も、生きている間は読めます。
village-graveyard-readers = 死者と、これから死ぬ人が読めます。眷属は読めません。
village-diary-noun = 日記
village-diary-readers-last-words = **あなたが死ぬと、最新の日記を遺言として公開します**。ゲーム終了後は、振り返りで全員がすべて読めます。
village-diary-readers = ゲーム終了まで、ほかのプレイヤーには見えません。終了後は、振り返りで**全員**が読めます。

village-board = **ターン{ $turn }です。**行動するには**{ board-button-my-card }**を押してください。
village-board-election = 🗳️ 生存者は、カードの**{ button-elect }**で新しい村長に投票します。
village-board-open-seat = 🪑 空席があります。参加するには**{ board-button-take-a-seat }**を押してください。
village-board-stuck = -# ゲームが膠着したら、`/host draw`で引き分けにできます。
village-no-dawn-in-pause = 一時停止中は夜が明けませんが、選択はできます。
village-schedule-changes = このターンのあと、スケジュールが変わります。
village-dawn-by-host = 全員が行動したら、ホストが**{ board-button-bring-dawn }**を押します。
village-dawn-is = 夜明けは{ $time }です。
village-place-free = 🏠 **自由**
village-place-prison = 🔒 **牢屋**
village-place-dead = 🪦 **死亡**
village-place-retired = 🚪 **退村**
village-away-for = { $name }（{ $count }ターン）
village-row-mayor = 🎩 **村長：**
village-row-priest = 🕯️ **司祭：**
village-row-drones = 🧟 **眷属：**
village-row-injured = 🩹 **負傷：**
village-row-omen = 👻 **お告げの名：**
village-row-away = 🧳 **不在：**
village-row-quiet = 💤 **音沙汰なし：**
village-row-leaving = 🚪 **夜明けに退村：**
village-row-open = 🪑 **空席：**

village-withdrawn-extended = 2分後の予定だった夜明けは中止になりました。
village-withdrawn-resumed = 夜明けの直前に一時停止したので、その夜明けは中止になりました。
village-withdrawn-outage = 夜明けの直前に私がオフラインだったので、その夜明けは中止になりました。
village-ending-drones = 眷属の数がほかのプレイヤーを上回り、貴族も自由の身です。
village-ending-infected = ゾンビは感染しうる全員をひそかに感染させ、貴族も自由の身です。
village-ending-werewolves = 自由な人狼の数がほかのプレイヤーを上回りました。もう隠れる必要はありません。
village-ending-safe-from-zombies = 自由な人狼はもういません。ゾンビの勝利に欠かせないゾンビ貴族も同じです。村に安らかな夜が戻りました。
village-ending-safe = 自由な人狼はもういません。村に安らかな夜が戻りました。
village-ending-nobody-left = 脅威は去りましたが、それを見届けた村人はいませんでした。
village-ending-draw = ゲームが膠着したため、引き分けになりました。
village-reminder = ⏳ 夜明けは{ $time }（{ $fromNow }）です。行動がまだの人は**{ board-button-my-card }**を押してください。
village-notice = ⏳ **あと2分で夜明けです**（{ $time }）。最後の選択は**{ board-button-my-card }**からどうぞ。
village-extended = このターンは延長されました。夜明けは{ $time }になります。
village-rescheduled-from-dawn = 新しいスケジュールは次のターンからです。このターンの夜明けは変わりません。
village-clock-running = 村の時計が再び動き出しました。
village-outage = しばらくオフラインだったので、時間を延長します。選択は保存されています。夜明けは{ $time }になります。
village-clock-corrected = 私の時計が変更されました。選択は保存されています。夜明けは{ $time }です。
village-turn-goes-on = 誰かがもう一度**{ board-button-bring-dawn }**を押すまで、このターンは続きます。
village-is-back = { $name }が戻りました。おかえりなさい！
village-is-away = 🧳 { $name }は、このターンから{ $count }ターンの間不在です。
village-is-retiring = 🚪 { $name }は次の夜明けに村を去り、もう戻りません。
village-deserted = ⏸️ 3ターンの間、生存者が誰も行動していないので、ゲームを一時停止しました。選択は引き続きでき、プレイヤーなら誰でも**{ board-button-resume }**を押せます。
village-draw-news = 村人たちは、振り上げた鍬を下ろしました。
village-opening-heading = ## 🌙 村に夜が訪れます
village-opening-werewolves = 🐺 この中の{ $count }人は、夜に人を襲う**人狼**です。
village-opening-noble = 🧟 この中の1人は、ひそかに感染を広げる**ゾンビ貴族**です。
village-opening-extras = ✨ この村には{ $roles }もいます。説明は`/rules`にあります。
village-opening-vote = 🎩 残りは村人陣営で、秘密の能力を持つ人もいます。処刑は村の投票で決まり、正体を隠した**村長**は容疑者を投獄できます。
village-opening-mayor = 🎩 残りは村人陣営で、秘密の能力を持つ人もいます。1人は正体を隠した**村長**で、容疑者を処刑か投獄できます。
village-opening-card = カードには、あなたの役職と秘密の選択が表示されます。**夜明け**にすべての選択が実行され、起きたことをお伝えします。
village-won-alone = **{ $name }**は{ $role }として単独勝利しました。
village-stopped = ゲームはターン{ $turn }で打ち切られました。
village-it-took = 全{ $count }ターンでした。

village-event-retired = { $names }が村を去りました。
village-retired-rule = ゲームから除外された席の人は、村を去って二度と戻りません。
village-event-injured = { $names }が負傷しました。
village-injured-rule-heals = 人狼のしわざです。人狼1人では殺せず、傷は次の夜明けまでに治ります。
village-injured-rule-lasts = 人狼のしわざです。1回の襲撃では死にませんが、2度目の負傷で死亡します。
village-event-freed = { $names }が脱獄しました。
village-freed-rule = 投獄されていた脱獄師が、中の全員のために扉を開けました。
village-event-pardoned = { $names }は村長の恩赦で釈放されました。
village-pardoned-rule = 村長は、容疑者を罰する代わりに恩赦を出せます。
village-event-imprisoned = { $names }が牢屋に入れられました。
village-imprisoned-rule-sheriff = 村長は容疑者を投獄でき、秘密の保安官は誰でも逮捕できます。囚人は、ほかの囚人しか選べません。
village-imprisoned-rule = 村長は容疑者を投獄できます。囚人は、ほかの囚人しか選べません。
village-event-executed = { $names }が処刑されました。
village-executed-rule-vote = 村の決定です。最も疑われた人は、生存者の3分の1の票が集まると処刑されます。
village-executed-rule = 村長の決定です。村長は毎ターン、村の容疑者を1人処刑できます。
village-event-found-dead = { $names }が無残な姿で発見されました。
village-found-dead-rule = 人狼は、2人で同じ相手を襲うと殺せます。
village-found-dead-rule-lasts = 人狼は、2人で同じ相手を襲うか、2度目の負傷を与えると殺せます。
village-found-dead-rule-hunter = また、村人陣営のハンターは、単独で襲ってきた人狼を返り討ちにします。
village-event-risen = { $names }が眷属としてよみがえりました。
village-risen-rule = 眷属はゾンビです。ひそかに感染したまま死んだ人は起き上がり、ゾンビ貴族のためにプレイを続けます。
village-vacancy-mayor-lost = 村は村長を失いました。
village-vacancy-no-valid-vote = 今も自由な人への票がなかったため、選挙は当選者なしでした。
village-vacancy-patience-lost = 死亡、投獄、脱獄、村長の交代がないまま5回夜が明けたため、しびれを切らした村は村長を解任しました。
village-vacancy-recalled = 村は村長を解任しました。過半数に疑われた人が、2ターン続けて自由なままだったためです。
village-dawn-heading = 🌅 ターン{ $turn }の夜明け
village-digest-turn = ターン{ $turn }が終わりました。
village-no-harm = 犠牲者はいませんでした。
village-digest-blessed = { $name }が祝福されました。
village-was-elected = { $name }が村長に選ばれました。
village-digest-election = 村長選挙が行われます。
village-new-mayor = 🎩 **{ $name }**が最多票を集め、新しい村長になりました。
village-report-won-alone = { $emoji } **{ $name }**は{ $role }でした。狙いどおりの単独勝利です！
village-omen = 👻 お告げ：死者たちは**{ $name }**を指さしています。
village-omen-rule = -# 死者は誰が人狼かを予想します。はずれることもあり、死んだ人狼は嘘をつきます。
village-recall-warning = 🎩 過半数に疑われた人が、自由なままです。次の夜明けも同じなら、村長は解任されます。
village-accusation = -# { $names }は**{ $target }**を疑いました。
village-blessing = 🕯️ 司祭の**{ $priest }**が、**{ $blessed }**を祝福しました。
village-blessing-rule = -# 祝福された人は、ゾンビに感染していれば治ります。司祭の正体は全員に知られます。
village-gone-quiet = 💤 { $names }は、3ターン以上音沙汰がありません。
village-no-suspects = 👀 疑われている生存者はいません。
village-suspects = 👀 村は{ $names }を疑っています。
village-top-suspects = 👀 村が特に疑っているのは{ $names }です。
village-even-suspects = 👀 村は{ $count }人を疑っていますが、票は割れています。
village-suspects-rule-vote = -# 処刑には生存者の3分の1の票が必要で、同票では行われません。容疑者全員は**{ board-button-players }**で見られます。
village-suspects-rule = -# 村長が罰せるのは容疑者だけです。容疑者全員と票数は**{ board-button-players }**で見られます。

village-extend-help = 次の夜明けを遅らせます（指定がなければ1ターン分）
village-extend-hours-help = 延長する時間数
village-extend-minutes-help = 延長する分数
village-extend-proposal = 次の夜明けを1ターン分遅らせませんか？
village-extend-proposal-by = 次の夜明けを{ $duration }遅らせませんか？
village-extend-done = { $by }がこのターンを延長しました。
village-end-turn-help = このターンを終えて、夜明けにします
village-end-turn-question-notice = このターンを終えますか？全員に2分の猶予があり、そのあと夜が明けます。
village-end-turn-question = 今すぐこのターンを終えますか？保存済みの選択で、ただちに夜が明けます。
village-end-turn-proposal = このターンを終えて、2分後に夜明けにしませんか？
village-end-turn-note = 行動を選び終えた人は、異議を出さない限り同意とみなします。
village-end-turn-notice = { $by }がこのターンを終えようとしています。
village-end-turn-done = { $by }がターンを終えました。
village-retire-help = 空席をゲームから除外します
village-retire-question = **{ $name }**の席を除外しますか？席は次の夜明けになくなり、元に戻せません。その席にいる人は、今すぐゲームから外されます。
village-retire-proposal = 空いている**{ $name }**の席を、ゲームから除外しませんか？
village-retire-done = { $by }が席を1つ除外しました。
village-draw-help = 膠着したゲームを引き分けにします
village-draw-not-stuck = まだ膠着していません。引き分けにできるのは、死亡、投獄、脱獄、村長の交代がない夜明けが5回続いたときです。最後の死亡から脱獄か恩赦が3回あったときもできます。
village-draw-question = ゲームを引き分けで終了し、全員の役職を公開しますか？
village-draw-proposal = ゲームを引き分けで終了し、全員の役職を公開しませんか？
village-draw-done = { $by }が引き分けを宣言しました。
village-away-help = The Villageで、何ターンか不在にすることを伝えます
village-away-turns-help = このターンを含めたターン数。戻ったときは0を入力します
village-away-back = おかえりなさい。**{ board-button-my-card }**で状況を確認してください。
village-away-receipt = ボードに不在と表示します。リマインダーは届きませんが、カードは使えます。早く戻ったら`/away turns:0`を使ってください。
village-extend-no-deadline = このターンには、延長する締め切りがありません。`/host end-turn`まで続きます。
village-extend-too-long = 1回に延長できるのは{ $days }日までです。もっと長く休むには、`/host pause`を使ってください。
village-end-turn-barred = 参加中の人や、プレイヤーに任されたホストは、夜明けを早められません。時間まで待つか、`/host reschedule schedule:manual`で時計なしの進行を提案してください。
village-end-turn-already = このターンはすでに終わるところです。まもなく夜が明けます。
village-retire-out = { $name }はすでに脱落しています。
village-retire-already = { $name }の席は、すでに次の夜明けに除外される予定です。
village-retire-not-open = { $name }の席は空いていません。除外できるのは、参加していないモデレーターだけです。
village-retire-too-soon = { $name }の席は、空いてからまだ丸1ターンたっていません。希望者が現れるのを少し待ちましょう。
village-away-dead = 死者の行動は待たないので、不在の連絡はいりません。
village-away-not-away = 不在の設定はされていません。
village-away-already = すでに{ $count }ターンの間、不在扱いです。
village-away-used-up = 不在はすでに上限の{ $most }ターンに達しています。続けられない場合は、`/leave`で席を希望者に譲れます。
village-away-left = 不在にできるのは、あと{ $count }ターンです。それ以下で指定してください。

village-morning-end =
    この物語の、最後の夜明けです。
    もう元には戻らない村に、日が昇ります。
    この朝を境に、秘密はなくなります。
village-morning-risen =
    墓掘りがシャベルを放り出して逃げていきます。
    墓地の門を、何かが引っかいています。
    掘った墓が1つ、無駄になりました。
    墓地のほうから、のろい足音が近づいてきます。
    犬たちが、なじみだったはずの相手に吠えています。
    葬式は、悲鳴とともに途中で終わりました。
village-morning-many-dead =
    弔いの鐘が鳴り、そしてまた鳴ります。
    墓掘りが応援を呼んでいます。
    大工の板が底をつきました。
    パン屋は人数を数え直し、焼く数を減らします。
    今朝は、煙の上がらない煙突が多すぎます。
    カラスがこれほど太ったことはありません。
    遅れて開いた市場では、店の半分が喪服の布を売っています。
    誰がいないかではなく、誰が残ったかを尋ね合います。
    今日は、墓地への往復が一度では済みません。
village-morning-found-dead =
    扉が開いたままで、呼んでも返事がありません。
    ある家の前に、牛乳が置かれたままです。
    井戸端に人だかりができていますが、誰も口を開きません。
    一番鶏より先に、悲鳴が村を起こします。
    今朝は、開かない雨戸があります。
    羊飼いが、羊を置いて丘を駆け下りてきます。
    小道に、割れたランタンが落ちています。
village-morning-executed =
    太鼓の音が、みんなを広場に呼び集めます。
    役場の扉に、新しい貼り紙があります。
    村が指をさし、誰かがそれを聞き届けました。
    今朝、子どもたちは外に出してもらえません。
    朝食の前に、判決が読み上げられます。
    村の望みどおりになりましたが、誰の気も晴れません。
    広場は早くから埋まり、すぐに空になります。
village-morning-freed =
    牢屋の扉が、風に揺れています。
    目を覚ました看守が、鍵を探しています。
    牢屋の朝食に、誰も手をつけません。
village-morning-imprisoned =
    牢屋の扉で、鍵の回る音がします。
    誰かが戸をたたきます。友人ではありません。
    看守が新しいわらを敷いています。
    誰かが、鉄格子ごしに朝日を見ています。
    鎖の音が、広場を横切っていきます。
village-morning-injured =
    ぬかるみに、爪あとが残っています。
    ひと晩じゅう、すぐ近くで遠吠えがしていました。
    全員生きていますが、全員無事とはいきません。
    村の包帯が残り少なくなっています。
    庭の柵に、獣の毛がついています。
    錠前屋の前に、長い列ができています。
    誰もが眠れぬ夜でした。それで済まなかった人もいます。
village-morning-retired =
    明け方、荷車がごとごとと村を出ていきます。
    広場の家が1軒、売りに出されています。
village-morning-calm =
    鶏が鳴き、村がゆっくりと目を覚まします。
    水車小屋の池から、霧が晴れていきます。
    パン屋は、昨日と同じ数のパンを焼きます。
    墓掘りは朝寝坊をしています。
    気持ちのよい朝ですが、誰も気を許しません。
    夜のうちに消えたのは、暖炉の火だけでした。
    隣人たちは、顔色をうかがいながら朝のあいさつを交わします。
