### The board during a game, and what it asks.

## Buttons

pass = パス
undo = 戻す
redo = 進める
hint = ヒント
resign = 投了
end-game = 終了
what-now = どうする？
result = 結果
main-menu = メニューへ

## The players' panels

panel-winner = 勝ち
panel-resigned = 投了
panel-away = 不在
panel-to-move = 手番

## The move list

moves = 指し手
timed-out = 時間切れ
log-started = 対局開始
log-resigned = { $seat }が投了
log-undone = { $turns }手戻しました
log-seated = { $seat }は{ $name }に交代
log-resumed = 対局再開

## The help box

your-turn = あなたの番です
name-to-move = { $name }の番です
waiting-for = { $name }を待っています。
drag-token = コマを隣のマスへドラッグしましょう。
drag-token-or-wall = コマを隣のマスへ、または手持ちの壁を溝へドラッグしましょう。
drag-in = コマをスタート辺の好きなマスへドラッグしましょう。
drag-in-or-wall = コマをスタート辺の好きなマスへ、または手持ちの壁を溝へドラッグしましょう。
drag-out = コマをゴール辺から盤の外へドラッグすれば勝ちです。
stuck-place-wall = コマを動かせません。壁を置きましょう。
stuck-pass = コマを動かせません。「パス」を選んでください。
time-short = 残り時間わずかです。
hint-thinking = 考え中…
hint-found = 戦略家なら{ $mv }と指します。この手は{ $effect }。
move-made = 指しました
move-made-help = 送信しています。
undo-awaited = ほかの人の同意を待っています。
typing-move = あなたの手：{ $typed }
typing-help = Enterで指し、Escで取り消します。e2、e3h、e3v、out、passのように入力します。
placing-wall = 壁を置く
placing-wall-help = 溝に置いてください。右クリック、ホイール、Rで回せます。
steps-with-wall = この壁を置いたときのゴールまでの歩数：{ $counts }。
steps-kept = { $seat } { $steps }
steps-changed = { $seat } { $steps } → { $then }
game-over = 対局終了
play-stopped = 対局は中断中です
play-stopped-help = 全員が戻ると再開します。
not-allowed = その手は指せません
wall-on-the-rim = 壁はマスとマスの間に置きます。盤の縁には置けません。
token-off-the-side = この辺からは盤の外に出られません。
not-your-piece = それは{ $owner }のものです。今は{ $turn }の番です。
not-your-turn = あなたの番ではありません。{ $seat }の番です。
not-your-turn-but = あなたの番ではありません。{ $name }の番です。

keys = キー操作
key-arrows = 矢印
key-enter = Enter
key-control-z = Ctrl+Z
key-steers = コマや壁を動かす
key-switches = コマと壁の切替
key-turns = 壁を回す
key-plays = 指す
key-types = 手を直接入力

## Resigning and undoing

resign-question = 投了しますか？
resign-detail = { $name }は負けを認め、コマは盤から取り除かれます。
play-on = 続ける
undo-question = 待ったを認めますか？
undo-detail = { $name }が{ $turns }手戻したいと申し込んでいます。
undo-allow = 認める
undo-refuse = 断る
undo-declined = 待ったは断られました。

## The result

show-logs = 棋譜を見る
where-the-review-is = 「棋譜を見る」で、対局の講評とより良い手を見られます。
exit-quoridor = Quoridorを終了
player-left = プレイヤーが退出しました。
player-lost-after-game = プレイヤーとの接続が切れました。
rematch-awaited = ホストが次の対局を準備しています…

## A game that has stopped

cannot-go-on = この対局は続けられません
player-lost = プレイヤーの接続が切れました。
give-seat-to = 席を渡す相手
seat-given = ホストが{ $seat }の席を{ $name }に渡しました。
see-the-board = 盤を見る
keep-waiting = このまま待つ
