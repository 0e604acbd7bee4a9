
## The list of lessons

course-title = レッスン
course-finished = 修了
course-progress = { $done } / { $all } レッスン完了
course-go-on = 次のレッスン
course-puzzles = 問題

## Beside the board

exercise-place = レッスン{ $lesson }（{ $step }/{ $steps }）
exercise-classic = クラシック：向こう端の段に着けば勝ち。
exercise-edge = エッジ：向こうの辺から出れば勝ち。
exercise-you = あなた
exercise-next = 次へ
exercise-next-puzzle = 次の問題
exercise-retry = もう一度
exercise-restart = 最初から
exercise-show-move = 教えて
exercise-show-solution = 答え

## Below the board: a title, and at most two short sentences

exercise-your-move = あなたの番です
exercise-how-to-move = コマか壁をドラッグします。矢印キーとEnterでも指せます。
exercise-how-to-step = コマをドラッグします。矢印キーとEnterでも指せます。
exercise-question = 答えはどれ？
exercise-how-to-answer = 盤の横のボタンから選んでください。
exercise-good-move = いい手です
exercise-go-on = その調子。またあなたの番です。
exercise-thinking = 少し待ってください
exercise-watch = 盤を見ていてください。
exercise-shown = こうしてみましょう
exercise-shown-move = 印のついた手、{ $mv }を指しましょう。
exercise-shown-routes = 線はそれぞれの最短ルート、数字はその歩数です。
exercise-solved = よくできました！
exercise-won = あなたの勝ち！
exercise-press-next = Enterで次へ進みます。
exercise-solution = 答え
exercise-missed = おしい

## Why a try is wrong

miss-needs-token = ここでは壁は役に立ちません。コマを動かしましょう。
miss-needs-wall = それはコマを動かす手です。今回は壁を置きましょう。
miss-no-nearer = それではゴールに近づきません。
miss-small-gain = それでは1歩しか進めません。跳び越せばもっと進めます。
miss-small-delay =
    { $steps ->
        [0] { $rival }のルートは長くなっていません。
       *[other] その壁では、{ $rival }は{ $steps }歩しか遅れません。もっと強い壁があります。
    }
miss-own-cost = その壁だと、自分のルートが{ $steps }歩長くなります。
miss-too-few-slowed = その壁では、2人を同時に遅らせられません。
miss-not-sealed = 赤がまだ通れるので、その壁は置けてしまいます。
miss-threat-stands = 赤はまだ壁{ $wall }を置けます。
miss-other-way = それでも赤の壁は防げます。今度は、このレッスンのやり方を見つけましょう。
miss-gives-jump = これだと赤に跳び越されて、1歩得をされてしまいます。
miss-count = { $steps }歩ではありません。1マスずつ数え直しましょう。
miss-leader = { $seat }は{ $steps }歩かかります。もっと早く着く人がいます。
miss-loses = { $mv }だと、{ $rival }に勝たれてしまいます。
miss-only-draws = { $mv }だと、確実には勝てなくなります。
miss-gives-away = { $mv }は損が大きすぎます。続きを見てみましょう。
miss-repeated = { $mv }は対局で指した手です。続きを見てみましょう。
miss-race = これで{ $rival }はあと{ $steps }歩、あなたはあと{ $own }歩です。
miss-beaten = { $rival }が先にゴールしました。

## Puzzles

trainer-puzzle = 問題
trainer-daily = 今日の問題
trainer-again = 再挑戦
trainer-own = あなたの対局から
trainer-task = あなたは{ $seat }です。どの手番でも、勝てる手は1つだけ。見つけましょう。
trainer-own-task = あなたは{ $seat }で、ここで{ $played }と指しました。もっと良い手を探しましょう。
trainer-difficulty = 難しさ：約{ $rating }（推定）
trainer-rating = 問題レート：{ $rating }
trainer-rating-changed = 問題レート：{ $rating }（{ $change }）
trainer-themes = テーマ：{ $themes }
trainer-walks-home = ここからは、最短ルートを進むだけで勝てます。
trainer-own-solved = 対局で指した手より良い手です。
trainer-own-revealed = 講評の推奨は{ $best }でした。
trainer-comes-back = この問題は、また別の日に出題します。
trainer-daily-done = 今日の問題は正解済みです。明日また新しい問題が出ます。
trainer-mistakes-kept = あなたのミスから、問題を{ $count }問作りました。

## What a puzzle is about. They stand in a list, after "Themes:".

theme-lengthen = ルートを延ばす
theme-quiet-wall = 静かな壁
theme-wall-behind = 背後の壁
theme-keep-route = ルートを守る
theme-sacrifice = 捨て身の壁
theme-two-walls = 2枚の連係
theme-last-wall = 最後の壁
theme-step-first = 進んでから壁
theme-jump = 跳び越し
theme-deny-jump = 跳ばせない
theme-block = 通せんぼ
theme-waiting = 手待ち
theme-detour = 回り道
theme-race = かけっこ勝負
