### A model's translation, which no native speaker has reviewed. The notes are in ../en/village-names.ftl.

village-bodyguard-name = 騎士
village-bodyguard-plural = 騎士
village-bodyguard-aliases = 狩人, ボディガード, ボディーガード, 護衛, ナイト

village-citizen-name = 村人
village-citizen-plural = 村人
village-citizen-aliases = 市民, 素村, むらびと

village-doctor-name = 医者
village-doctor-plural = 医者
village-doctor-aliases = 医師, ドクター, いしゃ

village-drone-name = 眷属
village-drone-plural = 眷属
village-drone-aliases = けんぞく, しもべ, ドローン

village-escape-artist-name = 脱獄師
village-escape-artist-plural = 脱獄師
village-escape-artist-aliases = 脱獄王, 脱獄者, 脱出王

village-hunter-name = ハンター
village-hunter-plural = ハンター
village-hunter-aliases = 猟師

village-jester-name = てるてる坊主
village-jester-plural = てるてる坊主
village-jester-aliases = てるてる, てるてるぼうず, テルテル, 吊人, 吊り人, 道化, 道化師

village-medium-name = 霊媒師
village-medium-plural = 霊媒師
village-medium-aliases = 霊媒, 霊媒者, 霊能者, 霊能

village-noble-name = ゾンビ貴族
village-noble-plural = ゾンビ貴族
village-noble-aliases = 貴族, ゾンビ

village-priest-name = 司祭
village-priest-plural = 司祭
village-priest-aliases = 神父, 牧師, 聖職者, 僧侶

village-psychic-name = 占い師
village-psychic-plural = 占い師
village-psychic-aliases = 占い, 占師, 占, 予言者, 預言者

village-trickster-name = 大狼
village-trickster-plural = 大狼
village-trickster-aliases = たいろう, トリックスター

village-watcher-name = 見張り番
village-watcher-plural = 見張り番
village-watcher-aliases = 見張り, 見張番, 監視者

village-werewolf-name = 人狼
village-werewolf-plural = 人狼
village-werewolf-aliases = 狼, オオカミ, おおかみ, じんろう

village-mayor-name = 村長
village-mayor-plural = 村長
village-mayor-aliases = 市長, そんちょう

village-sheriff-name = 保安官
village-sheriff-plural = 保安官
village-sheriff-aliases = シェリフ
