### The study board, the review, and Set Up a Position.

## Buttons

study-start = 最初
study-end = 最後
export = 書き出し…
study-copy-tip = 棋譜を、変化やメモと一緒にコピーします
study-position = 局面
study-position-tip = 局面をテキストとしてコピーします
study-picture = 画像…
study-picture-title = 画像を書き出す
study-picture-detail = PNGはこの局面を矢印や印と一緒に描きます。GIFは今の手順を最初から最後まで再生します。
study-games = 実戦
copied-record = 棋譜をコピーしました。
copied-position = 局面をコピーしました。
play-from-here = ここから対局
play-from-here-tip = { $seat }を持ってAIと対局します。自分のミスの直後なら、その手を戻してから始めます。
study-autoplay = 再生
study-stop = 停止
study-flip = 反転
study-promote = 昇格
study-promote-tip = この変化を、分岐元の手順と入れ替えます
study-delete = 削除
study-delete-tip = この手と、それ以降をすべて削除します

## Saving

study-saved = 保存済
study-save-tip = 研究は変更のたびに自動でも保存されます。
study-kept = 研究を保存しました。「続きから」で開けます。
study-not-saved = 研究を{ $path }として保存できません：{ $cause }。
study-unsaved = 研究が保存されていません
study-leave-anyway = 保存せず戻る
study-too-deep = 変化の入れ子は64階層までです。
study-too-many-moves = 研究に入れられるのは100,000手までです。
study-no-such-move = ここには変更できる手がありません。
study-no-room-for-tag = 棋譜に、結果を残すタグを追加する余地がありません。

## The board that is shown

study-start-position = 開始局面
study-plays = { $round }. { $seat } { $mv }
study-passes = { $round }. { $seat } パス
study-leaves = { $round }. { $seat } ゴール
study-resigns = { $round }. { $seat } 投了
study-trying = { $seat }の{ $mv }を検討中
study-advice = { $name }の番です。解析の推奨は{ $mv }です。
study-to-move = { $name }の番です。矢印キーで手順をたどれます。
study-no-moves = コマを動かすか溝をクリックして、どのプレイヤーの手も試せます。
study-no-hints = ホストがヒントを許可していないため、講評と解析は対局後に使えます。
study-opening = 定跡：{ $name }

## Live analysis

analysis = 解析
analysis-settings = エンジン…
analysis-depth = 深さ{ $depth }
analysis-wins-in = { $moves }手で勝ち
analysis-wins = 勝ち
analysis-draw = 引き分け
analysis-hidden = 手を考えている間は表示しません。
analysis-engine-name = 解析：{ $name }
analysis-lines = 候補手の数
analysis-engine = エンジン
analysis-by-strategist = 内蔵の戦略家が解析します。
analysis-by-engine = 外部エンジンが解析します：{ $command }
analysis-use-strategist = 戦略家を使う
analysis-command-hint = またはエンジンのコマンド
analysis-use = 使う

## The review

review = 講評
next-mistake = 次のミス
find-better-move = より良い手を探す
review-no-mistakes = ミスは見つかりませんでした。
review-refutation = とがめ方
review-refutation-tip = この手がどうとがめられるかを再生します
review-better-line = 良い手順
review-better-line-tip = より良い手と、その後の進行を再生します
review-accuracy = { $seat }：正確度{ $accuracy }
review-faults = 疑問手{ $inaccuracies }、悪手{ $mistakes }、大悪手{ $blunders }
review-turning-point = 勝負の分かれ目：{ $round }. { $mv }
review-with-reason = { $criticism }{ $reason }
review-inaccuracy = 疑問手です。勝率を{ $loss }落としました。{ $best }がまさりました。
review-mistake = 悪手です。勝率を{ $loss }落としました。{ $best }がまさりました。
review-blunder = 大悪手です。勝率を{ $loss }落としました。{ $best }がまさりました。

## Why a move is a fault. An effect follows the name of a move, or "It".

reason-misses-win = { $best }なら必勝でした。
reason-allows-win = これで{ $winner }に必勝手順が生じました。
reason-allows-wall = { $by }に壁{ $wall }を許し、{ $seat }のルートが{ $steps }歩延びます。{ $otherwise }。
reason-allows-wall-briefly = 壁{ $wall }を許し、{ $steps }歩損します。
reason-wall-otherwise =
    より良い手の後なら、{ $steps ->
        [0] 1歩も延びません
       *[other] { $steps }歩で済みます
    }
reason-wall-prevented = より良い手なら、その壁を防げます
reason-played = { $mv }は{ $effect }。
reason-better = より良い{ $mv }は{ $effect }。
reason-leads-to = { $turns }手後、残りの歩数は{ $seat }{ $steps }歩、{ $rival }{ $rivals_steps }歩、壁は{ $walls }枚と{ $rivals_walls }枚です。より良い手なら、歩数は{ $best_steps }歩と{ $best_rivals_steps }歩、壁は{ $best_walls }枚と{ $best_rivals_walls }枚でした。
reason-walls-left = 残りの壁：{ $seat }{ $own }枚、{ $rival }{ $rivals }枚。
effect-gains = ゴールに{ $steps }歩近づきます
effect-loses = ゴールから{ $steps }歩遠ざかります
effect-waits = ゴールに近づきません
effect-idle-wall = まだ誰のルートも延ばしません
effect-wall = { $rival }のルートを{ $steps }歩延ばします
effect-costly-wall = { $rival }のルートを{ $steps }歩、{ $seat }自身のルートを{ $own }歩延ばします

## Find the Better Move

quiz-asking = ここで{ $seat }は{ $played }と指しました。もっと良い手を盤上で指してみましょう。
quiz-judging = { $mv }を検討中…
quiz-right = お見事
quiz-best = { $mv }が最善手です。
quiz-good = { $mv }も良い手です。戦略家の推奨は{ $best }です。
quiz-wrong = もう一度
quiz-repeated = { $mv }は実際に指された手です。
quiz-nearly = { $mv }は惜しい手です。もっと良い手があります。
quiz-bad = { $mv }は損が大きすぎます。
quiz-revealed = { $played }より{ $best }がまさりました。
quiz-reveal = 答えを見る
quiz-next = 次へ
quiz-no-more = このプレイヤーには、この後ミスはありません。

## Notes

notes = メモ
notes-comment-hint = この手へのコメント
notes-spaces-hint = e2e4 や e5
notes-draw = 描く
notes-misspelt = 矢印ならe2e4のようにマスを2つ、印なら1つ入力してください。
notes-clear = 矢印と印を消す
notes-drawing-help = 右ボタンのドラッグやクリックでも描けます。Shiftで赤、Ctrlで青、両方で黄になります。
ink-green = 緑
ink-red = 赤
ink-yellow = 黄
ink-blue = 青
mark-brilliant = 妙手
mark-good = 好手
mark-interesting = 面白い手
mark-dubious = 疑問手
mark-mistake = 悪手
mark-blunder = 大悪手

## Keys

key-shift-arrows = Shift ↑ ↓
key-space = Space
key-control-f = Ctrl+F
key-delete = Delete
key-varies = 別の変化へ
key-autoplays = 対局を再生
key-flips = 盤を反転
key-deletes = 手を削除
key-home = Home
key-end = End
key-steps = 手順をたどる
key-goes-to-start = 最初へ
key-goes-to-end = 最後へ
key-tries = 別の手を試す

## Set Up a Position

editor-help-title = 盤面を並べる
editor-help = コマはドラッグで動かします。溝をクリックすると壁を置き、壁をクリックすると外します。
editor-to-move = 手番
editor-walls-of = { $seat }の壁
editor-text-note = 局面を入力するか貼り付けます：横の壁 / 縦の壁 / コマ / 残りの壁 / 手番の席。
editor-clear = クリア
editor-study = 研究
editor-play = AIと対局
