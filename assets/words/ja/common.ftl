### Japanese. Sentences are in です・ます, and buttons are nouns or plain verbs. Quotation marks
### are 「」. No space stands around names, numbers or moves. There are no plurals.
###
### token コマ · wall 壁 · space マス · groove 溝 · board 盤 · inventory 手持ち · row 段
### home edge スタート辺 · goal edge ゴール辺 · route ルート · step 歩 · move 手 · turn 手番, 手
### round 巡 · game 対局 · position 局面 · draw 引き分け · resign 投了 · undo 戻す, 待った
### game clock 持ち時間 · turn clock 秒読み · premove 予約手 · hint ヒント · rematch 再戦
### seat 席 · host ホスト · guest ゲスト · lobby ロビー · relay リレー · machine PC
### save セーブデータ · record 棋譜 · tag タグ · log ログ · entry エントリ · engine エンジン
### study 研究 · review 講評 · analysis 解析 · variation 変化
### inaccuracy, mistake, blunder 疑問手, 悪手, 大悪手
### lesson レッスン · puzzle 問題 · rating レート

### Words that many screens use, and the forms of numbers, dates and lists.
### In every file, a $reason is a whole sentence from another message.

language-name = 日本語
quoridor = Quoridor
motto = 駆け抜けろ。壁で阻め。
new-game = 新しい対局
continue = 続きから
join-game = 対局に参加
set-up-position = 局面を作る
how-to-play = 遊び方
options = 設定

ok = OK
cancel = 取消
back = 戻る
copy = コピー
save = 保存
name = 名前
password = パスワード

## Forms

number-range = { $least }〜{ $most }
percent = { $number }%
seconds = { $whole }.{ $tenths }秒
time-of-day = { $hour }:{ $minute }
date-and-time = { $year }年{ $month }月{ $day }日 { $time }
versus = { $first } vs { $next }
list = { $first }、{ $next }
turn-count = { $turns }手
wall-count = 壁{ $walls }枚

## The built-in AIs

runner = ランナー
explorer = 探検家
strategist = 戦略家
ai-at-level = { $ai }（レベル{ $level }）
