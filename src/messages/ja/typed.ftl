### A model's translation, which no native speaker has reviewed. The notes are in ../en/typed.ftl.

typed-numbers =
    一, ひとり
    二, ふたり
    三
    四
    五
    六
    七
    八
    九
    十
    十一
    十二

typed-time-monday = 月曜日, 月曜, げつようび
typed-time-tuesday = 火曜日, 火曜, かようび
typed-time-wednesday = 水曜日, 水曜, すいようび
typed-time-thursday = 木曜日, 木曜, もくようび
typed-time-friday = 金曜日, 金曜, きんようび
typed-time-saturday = 土曜日, 土曜, どようび
typed-time-sunday = 日曜日, 日曜, にちようび
typed-time-today = 今日, 本日, きょう
typed-time-tomorrow = 明日, あした, あす
typed-time-tonight = 今夜, 今晩, こんや
typed-time-next = 来週, 次
typed-day-after-tomorrow = 明後日, あさって
typed-months = 1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月
typed-time-in = あと
typed-time-days = 日間
typed-time-weeks = 週間
typed-days-later = 日後
typed-weeks-later = 週間後, 週後
typed-time-at = {""}
typed-time-h = 時
typed-half-past = 時半
typed-time-am = 午前
typed-time-pm = 午後
typed-time-morning = 朝, 早朝, 午前中
typed-time-afternoon = 昼, 昼過ぎ, 昼間
typed-time-evening = 夕方, 晩
typed-time-night = 夜, 深夜, 夜中
typed-time-noon = 正午
typed-time-midnight = 真夜中
typed-time-fillers = の, に, 日, 分, 年, から, 今週, 今度, ごろ, 頃

typed-cast-no = {""}
typed-cast-none-after = なし, 無し, ナシ, 抜き, ぬき
typed-cast-comma = 、, 。, ・, あり, 有り, アリ, 入り
typed-cast-without = {""}
typed-cast-and = と, および, 及び
typed-cast-or = か, または, 又は, もしくは
typed-cast-with = {""}
typed-cast-the = 人, 名, の, は, x, ×
typed-cast-more = 追加, プラス, もう, あと, さらに, 増やす, 減らす, マイナス, 多め, 少なめ
typed-cast-usual = 標準, 通常, 普通, いつも, デフォルト
typed-cast-surprise = サプライズ, おまかせ, ランダム, 闇鍋
typed-cast-classic = クラシック, 定番
typed-cast-everything = 全部, 全部入り, 全役職, すべて

typed-no-day = なし, 無し, 未定, 手動, オフ, 取り消し, キャンセル
typed-rules-fillers = の, は, を, が, とは, って, について, ルール, 何, なに, 誰, いつ, どう, どうやって, ですか, 教えて
typed-rules-overview = 遊び方, あそびかた, やり方, ルール, ルール説明, 説明, ヘルプ
