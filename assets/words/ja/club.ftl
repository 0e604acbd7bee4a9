### Game clocks, handicaps, premoves, offers, pauses and rematches.

## Settings and results

settings-with-wall-handicap = { $rules } { $size }x{ $size }、{ $players }人、壁{ $walls }枚
settings-with-time = { $settings }、持ち時間{ $time }
agreement-title = 合意により引き分け
agreement = 合意により引き分けです。
won-by-flag = { $names }が時間切れになりました。
log-out-of-time = { $seat }が時間切れ
log-draw-agreed = 引き分けに合意

## New Game

game-clock = 持ち時間
no-game-clock = なし
bank-minutes = { $minutes }分
bank-seconds = { $seconds }秒
bank-and-increment = { $bank } + 1手{ $seconds }秒
other-time = その他の時間…
time-by-seat = 席ごとに設定
game-clock-title = 持ち時間
about-game-clock = 持ち時間は1局につき15秒から3時間で、1手ごとに加算されます。使い切ると負けです。
heading-walls = 壁
heading-minutes = 分
heading-seconds = 秒
heading-increment = 1手の加算秒
handicaps-off = ハンデ…
handicaps-on = ハンデ ✓
handicaps-title = ハンデ
about-handicaps = 強いプレイヤーの壁や持ち時間を減らせます。
no-handicaps = 全員同じにする

## Beside the board

panel-no-time = 時間切れ
panel-wins = { $wins }勝
premove-waits = 予約手：{ $mv }
premove-help = 手番が来たとき、指せる手ならそのまま指します。Escか右クリックで取り消せます。
pause = 休憩
paused = 休憩中
paused-help = 時計は止まっています。準備ができたら「続ける」を選んでください。
paused-watching = 「1手」で1手進み、「続ける」で再開します。
paused-by-others = プレイヤーの準備ができたら再開します。
step = 1手
about-step = 1手進めて止める
speed-instant = 最速
speed-per-move = 1手{ $time }

## Offers

offer-draw = 引分
about-offer-draw = 引き分けを提案する
draw-question = 引き分けを提案しますか？
draw-detail = AIは、はっきり優勢でなければ受け入れます。その時点で対局は終わります。
confirm-draw = 提案する
accept-draw = 引き分ける
accept-pause = 休憩する
decline = 断る
rematch = 再戦
draw-offered =
    { $count ->
       *[other] { $names }が引き分けを提案しています。
    }
pause-asked =
    { $count ->
       *[other] { $names }が休憩を求めています。
    }
play-on-asked =
    { $count ->
       *[other] { $names }は再開の準備ができました。
    }
rematch-asked =
    { $count ->
       *[other] { $names }が再戦を申し込んでいます。
    }
offer-put-to = { $news }{ $name }はどうしますか？
offer-awaits = { $news }{ $names }の返事を待っています。
score-wins = { $name }：{ $wins }勝
score-draws = 引き分け{ $draws }回

## Notices

draw-declined = 引き分けは断られました。
pause-declined = 休憩は断られました。
draw-offer-lapsed = 対局が進んだため、引き分けの提案は無効になりました。
premove-dropped = 予約手{ $mv }は取り消されました。{ $reason }
out-of-time = { $name }は時間切れで脱落しました。
ai-plays-on = { $name }は勝てると見て、引き分けを断りました。
clock-doubted = このPCの時計で測ると、持ち時間がホストに{ $seconds }秒有利になっています。回線の遅れやPCの停止が原因のことも、ホストの不正のこともあります。
engine-out-of-time = エンジンが時間切れになりました。

## Refusals

feature-clock = 持ち時間
feature-handicap = ハンデ
feature-offers = 引き分けの提案、休憩、再戦
player-outdated = { $name }のQuoridorは古いため、引き分けの提案、休憩、再戦に対応していません。
denied-paused = 対局は休憩中です。
denied-out-of-place = 今は申し込めません。
denied-declined = すでに断られています。次の手の後にもう一度どうぞ。
denied-no-say = 申し込めるのは、この対局のプレイヤーだけです。
denied-not-watching = AI同士の対局でのみ使えます。
fault-late-move = { $seat }の時間切れの後に手が届きました。
fault-overcharged = 実際の経過より多くの時間がプレイヤーから引かれました。
fault-no-draw-consent = { $seat }は引き分けに同意していません。
fault-undo-past-flag = 待ったで時間は戻らないため、{ $seat }の時間切れより前には戻せません。
