### Options, How to Play, and the message of a crash.

## Options

dark = ダーク
light = ライト
text-size = 文字サイズ
text-size-field = 文字サイズ %
text-size-now = 文字サイズ：{ $percent }%
text-size-limited = このウィンドウでは{ $largest }%までです。さらに大きくするには、ウィンドウを広げるかF11を押してください。
option-sound = サウンド
option-animation = アニメーション
option-fullscreen = 全画面
option-coordinates = 座標
option-turn-board = 自分を手前にする
option-legal-moves = 進めるマスを表示
option-routes = 最短ルート
option-chances = 勝率
thinking-time-field = レベル10の1手の思考時間
token-picture = コマの画像
token-picture-note = PNGかJPEGを使えます。ウィンドウへのドロップもできます。
picture = 画像…
remove-picture = 画像を外す
copy-diagnostics = 診断情報をコピー
copy-diagnostics-tip = 不具合の報告に貼り付ける、バージョンとログの末尾です
copied-diagnostics = 診断情報をコピーしました。
done = 完了

## How to Play

how-wall-title = または壁を置く
how-wall = 壁は2マス分の長さで、全員の行く手をふさぎます。重ねたり交差させたりはできず、全員にゴールへのルートを残す必要があります。
how-enter-title = 盤に入る
how-enter = コマはスタート辺の外で待っています。最初はその辺の好きなマスに入り、その後は1マスずつ進みます。斜めには進めません。
how-jump-title = 跳び越す
how-jump-edge = 隣のコマは跳び越せます。壁やコマに妨げられなければ、そのコマの残り3方向のどこにでも着地できます。
how-jump-classic = 隣のコマはまっすぐ跳び越せます。その後ろが壁、盤の端、別のコマのときだけ、左右に着地できます。
how-leave-title = 盤を出たら勝ち
how-leave = 最後の段に着くだけでは勝てません。自分の色と模様のゴール辺から、進むか跳ぶかして最初に盤を出たコマの勝ちです。
how-step-title = 進む
how-step = コマはスタート辺の中央から始めます。手番ごとに1マス動かします。斜めや、壁の向こうへは進めません。
how-cross-title = 渡り切ったら勝ち
how-cross = 自分の色と模様がついた向こう端の段に、最初に着いたコマの勝ちです。
how-controls = コマはドラッグするか、印のあるマスをクリックして動かします。壁は手持ちからドラッグするか溝をクリックして置き、右クリック、ホイール、Rで回します。キーボードでは矢印で動かし、Wでコマと壁を切り替え、Enterで指します。e3hのように入力もできます。
got-it = わかった

keys-for-play = 盤上
keys-for-study = 講評
keys-for-every-screen = すべての画面
key-tab = Tab
key-escape = Esc
key-page = Page ↑ ↓
key-control-plus = Ctrl + −
key-focuses = 次のボタンや一覧へ
key-presses = 押す
key-leaves = 閉じる、手放す
key-scrolls = チャットをスクロール

## A crash

crash-fault = 問題が発生したため、Quoridorを終了します。進行中の対局は最後の手まで保存されており、次回の起動時に再開できます。
crash-no-window = Quoridorのウィンドウを開けません。OpenGL 2以降に対応したデスクトップが必要です。多くの場合、グラフィックドライバーの導入や更新で解決します。
crash-cannot-draw = Quoridorのウィンドウを描画できません。
crash-reported =
    { $summary }

    詳細の保存先：{ $path }
crash-unreported =
    { $summary }

    { $details }

    ログを書き込めませんでした：{ $cause }

## Engine Output

engine-output = エンジンの出力
engine-output-written = 応答とinfo行
engine-output-errors = 標準エラー出力
engine-failed-title = エンジンに問題が起きました。
engine-failed-note = 出力から原因がわかるかもしれません。席を別のプレイヤーか、修正したエンジンに渡してください。
engine-output-none = まだありません。
copied-engine-output = エンジンの出力をコピーしました。
