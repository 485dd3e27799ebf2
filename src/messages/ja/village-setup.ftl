### A model's translation, which no native speaker has reviewed. The notes are in ../en/village-setup.ftl.

village-schedule-help = 夜明け（ターンの終わり）が来る頻度
village-schedule-label = スケジュール
village-time-label = 時刻
village-timezone-label = タイムゾーン
village-minutes-label = ターンの長さ
village-time-help = 夜明けの時刻（例：18時）
village-timezone-help = あなたのタイムゾーンの都市。このサーバー用に記憶します
village-minutes-help = 1ターンの長さ（分）。ひと晩で遊ぶ短期戦向け
village-minutes-need-schedule = `minutes`は`schedule:minutes`でだけ使えます。スケジュールを変えるか、`minutes`を外してください。
village-need-zone = 夜明けの時刻を決めるため、タイムゾーンが必要です。このサーバー用に記憶します。
village-time-needs-schedule = `time`は`schedule:weekdays`か`daily`でだけ使えます。スケジュールを変えるか、`time`を外してください。
village-need-minutes = 1ターンは何分ですか？例：`schedule:minutes minutes:5`
village-choice-weekdays = 平日
village-choice-daily = 毎日
village-choice-minutes = 分単位
village-choice-manual = 手動
village-schedule-manual = 夜明けのタイミングはホストが決めます。
village-schedule-minutes = 夜明けは{ $count }分ごとに来ます。
village-schedule-daily = 夜明けは毎日{ $time }（`{ $zone }`の時刻）です。
village-schedule-weekdays = 夜明けは月曜から金曜の{ $time }（`{ $zone }`の時刻）です。
village-expect-turns = { $seats }人なら、目安は{ $fewest }〜{ $most }ターンです。
village-expect-weeks = { $seats }人なら、目安は{ $fewest }〜{ $most }週間です。
village-how-to-give-a-zone = `timezone:Asia/Tokyo`のように、近くの大きな都市を入力してリストから選んでください。
village-two-zones = `{ $option }`は`{ $second }`ですが、`timezone`は`{ $zone }`です。どちらかを外してください。
village-time-in-zone = `{ $zone }`の{ $time }
village-two-times = `starts`は{ $said }ですが、`time`は{ $contradicted }です。ゲームは夜明けの時刻に始まるので、どちらかを外してください。
village-time-unreadable = { $typed }は時刻として読めません。`18:00`や`午後6時`のように入力してください。
village-time-unclear = { $typed }は{ $choices }のどちらとも取れます。意図したほうを入力してください。
village-zone-unreadable = { $typed }のタイムゾーンがわかりません。
village-zone-unclear = { $typed }に当てはまるタイムゾーンが複数あります：
village-zone-more = - ほか{ $count }件
village-zone-pick-one = 意図したものを`timezone`に入れるか、近くの大きな都市を入力してリストから選んでください。
village-time-reading = `{ $time }`（{ $clock }）
village-time-at-midnight = 真夜中
village-time-at-noon = 正午
village-time-after-midnight = 深夜
village-time-after-noon = 昼過ぎ

village-cast-label = 配役
village-cast-help = 標準の配役からの変更。「医者2人、ゾンビ貴族なし、てるてる坊主」や「サプライズ」など
village-cast-line = 配役は`{ $cast }`です。
village-cast-line-usual = 配役は標準です。
village-preset-surprise = 配布時に抽選される追加役職をいくつか
village-preset-classic = ゾンビなしの、人狼対村人
village-preset-everything = 大人数の村向けに、追加役職をすべて
village-cast-has-citizens = 村人は残りの席に入るので、ほかの役職の数を変えてください。
village-cast-has-drone = 最初から眷属の人はいません。ゾンビのいない村にするには、`ゾンビ貴族なし`と書いてください。
village-cast-has-mayor = どの村にも村長は1人いるので、配役には書かないでください。
village-cast-none = { $role }なし
village-role-count = { $role }{ $count }人
village-cast-unplayable = その配役では遊べません。
village-cast-wrong-size = この配役は{ $seats }人では遊べません。{ $why }対応人数：{ $size }。
village-cast-werewolves-twice = 人狼の数は、`cast`か`werewolves`のどちらか一方で指定してください。
village-cast-preset-too-few = `{ $preset }`は{ $fewest }人以上向けです。
village-cast-no-werewolf = 村には人狼が1人以上必要です。
village-cast-too-many-tricksters = 大狼は人狼の数に含まれるので、人狼より多くはできません。
village-cast-too-many-werewolves = 人狼は、プレイヤーの半数未満にしてください。
village-cast-too-few-seats = すべての役職と、村長や保安官になる村人を入れるには、席が足りません。
village-cast-example = 配役は`医者2人、ゾンビ貴族なし、てるてる坊主`のように書いてください。
village-cast-not-a-total = 増減ではなく、役職ごとの合計人数を整数で書いてください。{ village-cast-example }
village-cast-two-numbers = { $role }の人数は1つだけ書いてください。{ village-cast-example }
village-cast-unclear = { $role }を入れるのかどうかわかりません。`{ $one }`か`{ $none }`と書き、外す役職にはそれぞれ後ろに`なし`を付けてください。
village-cast-two-presets = `{ $one }`か`{ $other }`のどちらかを選んでください。そこに変更を加えることはできます。
village-cast-no-role = 役職名のない部分があります。{ village-cast-example }
village-cast-no-comma = 役職と役職の間は「、」で区切ってください。{ village-cast-example }
village-cast-preset-with-number = プリセットは、人数を付けずに単独で書きます。`サプライズ、てるてる坊主なし`のように、後ろに変更を続けられます。
village-cast-unknown = 配役の「{ $word }」がわかりません。
village-cast-known = 使えるのは{ $roles }です。{ village-cast-example }
village-cast-how-many = { $roles }は何人にしますか？`{ $example }`のように人数を書いてください。
village-cast-no-room = そんなに多くの{ $roles }が入る村はありません。
village-cast-at-most = 1つの村に入れられるのは{ $roles }までです。
village-cast-role-twice = その配役では、{ $role }が違う人数で2回書かれています。どちらかを消してください。
village-cast-dealt = 配役：{ $roles }。開始時は村人の1人が秘密の村長、もう1人が秘密の保安官でした。
village-cast-dealt-no-sheriff = 配役：{ $roles }。開始時は村人の1人が秘密の村長で、保安官はいません。
village-surprises = サプライズ枠{ $count }人
village-cast-for = { $seats }人の配役：{ $roles }。
village-cast-for-no-sheriff = { $seats }人の配役：{ $roles }、保安官なし。

village-who-suspects = 疑えるのは次の役職だけです：{ $roles }。
village-werewolves-did-not-fit = ホストの希望は人狼{ $count }人でしたが、この村には合いませんでした。
village-rules-explain-roles = 各役職の説明は`/rules`にあります。
village-by-rule-set = ルール次第
village-rule-set-decides = `{ $name }`はルールセットに従います。

village-rules-label = ルール
village-rules-help = 使うルールセット。個別のルールはほかのオプションで変えられます
village-rules-line = `{ $rules }`ルールで遊びます。

village-suspicion-label = 疑える人
village-suspicion-help = 容疑者を挙げられる人
village-suspicion-citizens-line = 疑えるのは、固有の能力がない人と、正体を明かしていない司祭だけです。
village-suspicion-everyone-line = 全員が人を疑えます。

village-pack-label = 群れ
village-pack-help = 「共有」にすると、出会った人狼同士で襲撃先が見えます
village-pack-alone-line = 人狼同士でも、お互いの襲撃先は見えません。
village-pack-shared-line = 出会った人狼同士は、お互いの襲撃先が見えます。

village-injuries-label = 負傷
village-injuries-help = 「残る」にすると、2度目の負傷で死亡します
village-injuries-heal-line = 負傷は治ります。
village-injuries-lasting-line = 2度目の負傷で死亡します。

village-omens-label = お告げ
village-omens-help = 死者の予想が最も集まった人を、夜明けごとに発表するか
village-omens-on-line = 死者の予想が最も集まった人が、お告げで発表されます。
village-omens-off-line = 死者の予想は公開されません。

village-recall-label = リコール
village-recall-help = 村の過半数に2度逆らった村長を解任するか
village-recall-on-line = 村の過半数に2度逆らった村長は解任されます。
village-recall-off-line = 村長は村の意向に逆らえます。

village-pardons-label = 恩赦
village-pardons-help = 村長が囚人を釈放できるか
village-pardons-on-line = 村長は囚人に恩赦を与えられます。
village-pardons-off-line = 村長は恩赦を出せません。

village-execution-label = 処刑
village-execution-help = 「投票」にすると、最も疑われた人を3分の1の票で処刑します
village-execution-mayor-line = 処刑する人は村長が決めます。
village-execution-vote-line = 最も疑われた人は、生存者の3分の1の票が集まると処刑されます。

village-ballots-label = 投票方式
village-ballots-help = 「記名」にすると、誰が誰を疑ったかを公開します
village-ballots-secret-line = 誰が誰を疑ったかは見えません。
village-ballots-open-line = 誰が誰を疑ったかが全員に見えます。

village-last-words-label = 遺言
village-last-words-help = 死亡したプレイヤーの最新の日記を公開するか
village-last-words-off-line = 日記は最後まで公開されません。
village-last-words-on-line = 死亡したプレイヤーの最新の日記が公開されます。

village-roles-on-death-label = 死亡時の役職
village-roles-on-death-help = 死亡したプレイヤーの役職を全員に公開するか
village-roles-on-death-hidden-line = 死亡しても役職は公開されません。
village-roles-on-death-shown-line = 死亡すると役職が公開されます。

village-whispers-label = 密談
village-whispers-help = 生存者同士で非公開のメッセージを送れるか
village-whispers-on-line = 生存者同士で密談できます。
village-whispers-off-line = 密談はできません。

village-werewolves-label = 人狼の数
village-werewolves-help = 人狼の人数（全体の4分の1から3分の1）
village-werewolves-usual-line = 人狼の数はルールセットで決まります。
village-werewolves-line = 人狼はホストの希望の{ $count }人か、可能な範囲でそれに近い数になります。

village-choice-standard = 標準
village-choice-original = 原作
village-choice-citizens = 村人
village-choice-everyone = 全員
village-choice-alone = 単独
village-choice-shared = 共有
village-choice-heal = 治る
village-choice-lasting = 残る
village-choice-mayor = 村長
village-choice-vote = 投票
village-choice-secret = 無記名
village-choice-open = 記名
village-choice-hidden = 非公開
village-choice-shown = 公開
