### A model's translation, which no native speaker has reviewed. The notes are in ../en/village-roles.ftl.

village-suspect-hint = 怪しいのは誰？
village-suspect-receipt = { $name }を疑います。
village-suspect-while-blessing = 誰かを祝福する場合、これは無効です。
village-suspect-is-open = 誰を疑ったかは、夜明けに全員に伝わります。
village-suspect-is-open-vote = これは処刑への投票になり、夜明けに全員に公開されます。
village-suspect-is-vote = これは処刑への投票になります。
village-suspect-story = { $actor }は{ $target }を疑いました。
village-elect-hint = 誰を村長に？
village-elect-receipt = { $name }に投票します。
village-elect-story = { $actor }は村長選挙で{ $target }に投票しました。
village-guess-hint = 人狼は誰？
village-guess-receipt = { $name }を人狼と予想します。
village-guess-judged-story = { $actor }は墓場から{ $target }を予想し、{ $detail }でした。
village-guess-story = { $actor }は墓場から{ $target }を予想しました。

village-is-no-suspect = 前のターンに{ $name }を疑った人はいません。
village-execute-hint = どの容疑者を吊る？
village-execute-receipt = { $name }を処刑します。
village-execute-story = 村長の{ $actor }は、{ $target }の処刑を選びました。
village-imprison-hint = 誰を牢屋へ？
village-imprison-receipt = { $name }を投獄します。
village-imprison-story = 村長の{ $actor }は、{ $target }の投獄を選びました。
village-pardon-hint = 誰を釈放する？
village-is-not-in-prison = { $name }は牢屋にいません。
village-pardon-receipt = { $name }に恩赦を与えます。
village-pardon-story = 村長の{ $actor }は、{ $target }の恩赦を選びました。
village-arrest-hint = 誰を捕まえる？
village-arrest-receipt = { $name }を逮捕します。
village-arrest-story = 保安官の{ $actor }は、{ $target }の逮捕を選びました。
village-deputy-hint = 誰に託す？
village-deputy-receipt = { $name }を後任にします。
village-deputy-story = { $actor }は{ $target }を後任に指名しました。
village-is-a-drone = { $name }は眷属です。
village-is-in-prison = { $name }は牢屋にいます。

village-bodyguard-brief = 毎ターン1人を護衛します。その人が人狼に襲われると身代わりになり、死ぬこともあります。
village-bodyguard-rules =
    毎ターン、自分以外の1人を**{ button-guard }**できます。人狼がその人を襲うと、あなたが代わりに襲われます。

    もともとあなたを狙った人狼も含め、1人に襲われると負傷し、2人なら死亡します。医者の薬が効くのは、あなた自身がもらった場合だけです。

    生き残れば、身代わりになったことをお知らせします。護衛先には知らされません。

    処刑や感染は防げません。人狼同士は傷つけ合わないので、人狼を護衛しても何も起きません。

    あなたは村人陣営です。この役職は、ホストが指定したときだけ入ります。
village-intercepted-story = { $actor }は{ $target }の身代わりに襲撃を受けました。
village-told-intercepted = 人狼が{ $target }を襲い、あなたが身代わりになりました。
village-guard-hint = 誰を守る？
village-guard-receipt = { $name }を護衛します。
village-guard-story = { $actor }は{ $target }を護衛しました。
village-citizen-brief-vote = 毎ターン、疑う相手を選びます。最も疑われた人は、村の3分の1の票が集まれば処刑されます。
village-citizen-brief = 毎ターン、疑う相手を選びます。村長が罰せるのは容疑者だけなので、大事な一票です。
village-citizen-rules =
    特別な能力はありませんが、あなたの声には力があります。

    毎ターン、**{ button-suspect }**で信用できない人を選びます。ターンが終わると、誰が何人に疑われたかが公開されます。記名投票の村でなければ、誰が誰を疑ったかは見えません。

    村長が処刑や投獄をできるのは、この容疑者リストの人だけです。みんなと話し合い、正しい名前を載せましょう！

    `execution:vote`の村では、疑いがそのまま処刑の票になります。

    多くの役職と同じく、あなたは村人陣営です。
village-has-other-dose = { $name }には、もう一方の薬を渡しています。
village-doctor-brief = 毎ターン2人に薬を渡します。薬はそれぞれ、人狼1人分の襲撃を防ぎます。
village-doctor-rules =
    毎ターン、**{ button-first-dose }**と**{ button-second-dose }**で別々の2人に薬を渡します。自分は選べません。

    薬は、そのターンの間その人を人狼から守ります。
    - 人狼が1人なら無傷です。
    - 2人なら負傷で済みます。
    - 3人以上なら死亡します。

    薬を2つ重ねても、効果は1つと同じです。処刑やゾンビの感染は防げません。薬が役立ったかは知らされません。

    ハンターには注意してください。ハンターは単独で襲ってきた人狼を撃ちますが、あなたの薬をもらっていると、その人狼は逃げてしまいます。

    あなたは村人陣営です。
village-first-dose-hint = 誰を守る？
village-first-dose-receipt = 1つ目の薬を{ $name }に渡します。
village-first-dose-story = { $actor }は1つ目の薬を{ $target }に渡しました。
village-second-dose-hint = もう1人は？
village-second-dose-receipt = 2つ目の薬を{ $name }に渡します。
village-second-dose-story = { $actor }は2つ目の薬を{ $target }に渡しました。
village-drone-brief = あなたはゾンビになりました。毎ターン1人を感染させます。その人も、殺されると眷属としてよみがえります。
village-drone-rules =
    {"*"}*眷属**は、感染したまま殺され、ゾンビとしてよみがえったプレイヤーです。眷属であることは全員に見えます。元の役職はなくなります。

    主であるゾンビ貴族が誰かは、**{ board-button-my-card }**で確認できます。これは秘密に！勝てるのは、貴族が生きていて牢屋の外にいる間だけです。

    毎ターン、**{ button-infect }**で1人を選びます。貴族を除く生存者の過半数が眷属になれば勝ちです。感染しうる全員が感染者か眷属になっても勝ちです。

    村長選挙で投票はできますが、村長にはなれません。もう一度死ぬと、よみがえりません。
village-escape-artist-brief-in-prison = **{ button-escape }**を押すと、夜明けに牢屋の全員が自由になります。
village-escape-artist-brief = 牢屋に入れられたら、**{ button-escape }**を押して中の全員を解放できます。
village-escape-artist-rules =
    あなたは牢屋を内側から開けられます。投獄されたら、**{ board-button-my-card }**から**{ button-escape }**を押してください。

    ターンが終わると、囚人全員が一緒に外へ出ます。人狼も出てしまうので、よく考えて！誰が扉を開けたかは公表されません。

    投獄されるたびに使えます。気が変わったら、**{ button-more }**にある**{ button-sit-out }**を押してください。

    自由な間は、**{ button-suspect }**で信用できない人を選びます。あなたは村人陣営です。
village-hunter-brief-with-doctor = 人狼が単独で襲ってきたら、返り討ちにします。ただし、医者に薬をもらったターンは撃てません。
village-hunter-brief = 人狼が単独で襲ってきたら、返り討ちにします。
village-hunter-rules =
    人狼が単独であなたを襲うと、あなたは無傷でその人狼を倒します。操作はいりません。村には、その人が死体で見つかったとだけ伝わります。

    そのターンに医者から薬をもらっていると、人狼も含めて誰も傷つきません。

    人狼が2人以上なら、ほかの人と同じように殺されることがあります。

    毎ターン、**{ button-suspect }**で信用できない人を選びます。あなたは村人陣営です。
village-jester-brief = あなたはどの陣営にも属しません。怪しくふるまって、村に疑われましょう。
village-jester-rules =
    あなたはどの陣営にも属しません。**処刑されれば勝ち**なので、怪しくふるまいましょう！ただし、やりすぎると狙いがばれます。

    処刑されると、あなたの勝利を全員に知らせます。ゲームは続き、あなたはほかの人と同じく死者になります。

    投獄されても、人狼に殺されても勝ちにはなりません。処刑される前にゲームが終わると負けです。

    占い結果は村人と出ます。感染はしません。

    この役職は、ホストが指定したときだけ入ります。
village-jester-goal = 処刑されたときだけ勝ちです。
village-medium-brief = あなたは死者と話せます。**{ button-messages }**から墓場を読み書きできます。死んだ人狼は嘘をつくかもしれません。
village-medium-rules =
    生きている間、死者が話す**{ button-graveyard }**を読み書きできます。**{ board-button-my-card }**から**{ button-messages }**を押してください。

    死者は、村に霊媒師がいることを知っています。メッセージには名前が付くので、書き込んだときに初めてあなただとわかります。

    死んだ占い師から占い結果を聞けます。ただし、死んだ人狼が占い師を騙ることもあります！

    眷属としてよみがえると、死者の声は聞こえなくなります。

    あなたは村人陣営です。この役職は、ホストが指定したときだけ入ります。
village-infect-hint = 次は誰？
village-infect-receipt = { $name }を感染させます。
village-infect-story = { $actor }は{ $target }を感染させようとしました。
village-noble-brief = 毎ターン、ひそかに1人を感染させます。その人は殺されると、味方のゾンビである眷属としてよみがえります。
village-noble-rules =
    あなたはゾンビの主です。毎ターン、**{ button-infect }**で1人を選びます。その人は**感染者**になりますが、自覚はなく、そのままプレイを続けます。

    感染者は殺されると、味方のゾンビである**眷属**としてよみがえります。眷属も感染を広げます。

    人狼も感染します。司祭とてるてる坊主は感染せず、司祭はほかの人を治せます。感染が成功したかは知らされません。

    勝つには、あなたが生きていて牢屋の外にいる必要があります。勝ち方は2つです。
    - ほかの生存者の過半数が眷属になる。
    - 感染しうる生存者全員が、感染者か眷属になる。
village-noble-noted = 感染を試みた相手
village-fact-infected = { $target }が感染しました。
village-bless-hint = 感染していそうな人は？
village-bless-receipt = { $name }を祝福します。
village-bless-reveals = 夜明けに、あなたが司祭だと全員に知られます。
village-bless-story = { $actor }は{ $target }を祝福しました。
village-priest-brief-without-zombies = この村に治すべきゾンビ感染はありません。祝福しても正体が全員に知られ、以後は疑えなくなるだけです。
village-priest-brief-revealed = 1人を祝福して、ゾンビの感染を治します。あなたの正体は全員が知っています。
village-priest-brief = 1人を祝福して、ゾンビの感染を治します。最初の祝福で正体が全員に知られ、以後は疑えなくなります。
village-priest-rules =
    ゾンビはひそかに感染を広げますが、あなたはそれを治せます。毎ターン、1人を**{ button-bless }**できます。その人が感染していれば、感染は消えます。

    誰を祝福したかは全員に見えます。感染していたかは、あなたにも誰にもわかりません。あとで再び感染することもあり、すでにゾンビになった人は治せません。

    {"*"}*最初の祝福で、あなたが司祭だと全員に知られます。**そのターンから**{ button-suspect }**は使えません。

    あなたは決して感染しません。あなたは村人陣営です。
village-fact-cured = 祝福で{ $target }の感染が治りました。
village-psychic-brief-with-trickster = 毎ターン1人を占えます。陣営は夜明けにわかります。ただし大狼は、人狼なのに村人と出ます。
village-psychic-brief = 毎ターン1人を占えます。陣営は夜明けにわかります。
village-psychic-rules =
    毎ターン、**{ button-read }**で1人を選びます。ターンが終わったら**{ board-button-my-card }**を押すと、その人の陣営（人狼、ゾンビ、村人）がわかります。

    わかるのは陣営だけで、役職はわかりません。たとえば医者は村人と出ます。大狼やてるてる坊主がいる村では、それらも村人と出ます。感染しているかはわかりません。

    そのターンに殺されると、結果は得られません。COする前によく考えましょう！

    あなたは村人陣営です。
village-told-reading = { $target }を占った結果は**{ $detail }**でした。
village-read-hint = 誰の陣営を調べる？
village-read-receipt = { $name }を占います。
village-read-learned-story = 占い師の{ $actor }は{ $target }を占い、結果は{ $detail }でした。
village-read-story = { $actor }は{ $target }を占いました。
village-trickster-brief = あなたは人狼ですが、占い結果は村人と出ます。
village-trickster-rules =
    あなたは人狼の一員です。違いは1つだけで、占い結果が**村人**と出ます。

    ほかの人狼と同じように**{ button-attack }**し、仲間を見つけ、群れに加わります。仲間にわかるのは、あなたが人狼だということだけです。

    ハンターには撃たれますし、見張り番には襲撃先を見られることがあります。

    あなたは人狼陣営です。この役職は、ホストが指定したときだけ入ります。
village-watcher-brief = 毎ターン1人を見張ります。夜明けに、その人に能力を使ったのが誰かわかります。何の能力かはわかりません。
village-watcher-rules =
    毎ターン、**{ button-watch }**で自分以外の1人を選びます。ターンが終わったら**{ board-button-my-card }**を押すと、その人に能力を使ったのが誰かわかります。

    能力とは、役職、村長、保安官が持つ選択のことです。**{ button-suspect }**、**{ button-elect }**、死者の**{ button-guess }**は含みません。

    わかるのは名前だけで、何をしたかはわかりません。見張った人が負傷したら、その中から人狼を探しましょう。ただし、医者が混じっているかもしれません！

    そのターンに殺されると、結果は得られません。

    あなたは村人陣営です。この役職は、ホストが指定したときだけ入ります。
village-watcher-noted = 被害者のそばで目撃した人
village-told-visitors = { $target }を見張り、{ $others }が能力を使うのを見ました。
village-told-no-visitors = { $target }を見張りましたが、誰も能力を使いませんでした。
village-watch-hint = 誰の所に来そう？
village-watch-receipt = { $name }を見張ります。
village-watch-story = { $actor }は{ $target }を見張りました。
village-attack-hint = 誰を噛む？
village-attack-receipt = { $name }を襲撃します。
village-attack-story = { $actor }は{ $target }を襲撃しました。
village-werewolf-brief = 毎ターン1人を襲撃します。人狼1人なら負傷させ、2人がかりなら殺せます。
village-werewolf-brief-alone = 人狼がほかの人狼を襲うまで、仲間が誰かはわかりません。
village-werewolf-brief-hunter = 注意：ハンターを単独で襲うと返り討ちにあいます。
village-werewolf-rules =
    最初はひとりきりで、ほかの人狼が誰かはわかりません。

    毎ターン、1人を**{ button-attack }**します。
    - 単独で襲うと、相手は負傷します。2度目の負傷で死亡する村もあります。
    - 2人で同じ相手を襲うと、相手は死亡します。
    - 相手が医者の薬をもらっていると、もう1人必要です。
    - 人狼を襲うと誰も傷つかず、お互いの正体がわかります。こうして仲間を見つけましょう！

    ハンターに注意してください。単独で襲うと殺されることがあります。

    牢屋の外の人狼が、ほかの生存者全員より多くなれば勝ちです。
