### New Game, a guest's lobby, and Join Game.

continue-a-game = 対局を再開
lobby = ロビー
game-of = { $name }の対局
leave = 退出
start-game = 対局開始

## Whom you are playing

whom-are-you-playing = 対戦相手は？
against-computer = コンピューター
against-people-here = このPCで一緒に
against-friends = ネットで友だちと

## One line each

about-edge = 自分の辺から盤に入り、向こうの辺から先に出たら勝ちです。
about-classic = ボードゲーム版です。自分の段から向こう端の段に先に着けば勝ちです。
about-runner = ランナーは最短ルートを進み、遅れると壁で妨害します。
about-explorer = 探検家は何局も試し、いちばん勝てる手を選びます。
about-strategist = 戦略家はずっと先まで読む、3つの中で最強のAIです。
about-levels = 初めてならレベル1か2がおすすめ。レベル10は手加減なしです。

## Who plays, and who only watches

you-play = 参加しました。あなたは{ $seat }です。
you-play-on = あなたは引き続き{ $seat }です。席がすべて埋まると再開します。
you-have-no-seat = 満席のため、ホストが席をくれるまでは観戦になります。
you-watch = 観戦者として参加しています。
only-watching = 観戦中です。{ $name }を待っています。
has-no-seat = { $name }には席がありません。
guest-left-out = 席のないゲストがいます
guest-left-out-detail = { $name }が対局に来ましたが、満席です。席を作るには、取り消して人数を増やしてください。
guest-left-out-offer = { $name }が対局に来ました。{ $holder }に代えて{ $seat }の席を渡せます。または、取り消して人数を増やしてください。
give-the-seat = 席を渡す
let-them-watch = 観戦してもらう
your-name = あなたの名前
rename = 名前を変更

## Why play has not started

seat-vacant = { $seat }のプレイヤーがまだいません。
waiting-for-player = { $seat }の{ $name }を待っています。
comparing-saves = { $name }とセーブデータを照合しています。
already-started = 対局は始まっています。
lobby-waiting = ホストが対局を始めるのを待っています。
lobby-catching-up = 対局の進行を取得中…
lobby-host-lost = ホストとの接続が切れました。再接続中です… ホストが最初からやり直す場合は、新しい招待コードをもらってください。
lobby-closed = ホストがロビーを閉じました。

## Settings

rules = ルール
board-size = 盤のサイズ
players = 人数
walls-each = 1人の壁
first-player = 先手
first-random = ランダム
turn-clock = 秒読み
turn-seconds = 1手の秒数
clock-off = なし
passing = パス
passing-free = いつでも
passing-stuck = 手がない時
draw-on-repetition = 同一局面3回で引き分け
from-set-position = 作った局面から：{ $settings }
use-usual-start = 通常の配置にする

## Seats

human = 人間
remote-or-ai = ネット/AI
level = レベル
active-player = プレイヤー
built-in = { $ai }（内蔵）
choose-player = プレイヤーを選ぶ…
wait-for-guest = 誰かの接続を待つ
engine-from-file = ファイルのエンジン…
engine-starting = エンジンを起動中…
seat-awaits = { $name }を待っています…
seat-awaits-anyone = 参加者を待っています…
seat-free = 空席
seat-is-yours = あなた
seat-not-here = 未着

## Letting others in

network = ネットワーク
open-to-network = ネットワークに公開
closed-to-network = オンにすると友だちが参加できます。今はこのPC上のプログラムだけが、次のアドレスで接続できます。
how-friends-join = 同じネットワークの友だちは「対局に参加」で「{ $game }」を選ぶか、次を入力します。
password-and-more = パスワードなど…
admission-title = パスワードなど
copied-address = アドレスをコピーしました。
game-name = 対局名
no-password = なし
guests-need-password = ゲストにはパスワードが必要です。
allow-spectators = 観戦を許可
allow-hints = ヒントを許可

## Guests and chat

guests = ゲスト
guests-counted = ゲスト ({ $guests })
no-guests = まだ誰も接続していません。
guest-watching = 観戦中
guest-unseated = 席なし
remove = 退出させる
chat =
    { $unread ->
        [0] チャット
       *[other] チャット ({ $unread })
    }
chat-speaker = { $name }：
chat-unsent = 送信待ち：{ $line }
chat-hint = メッセージ
send = 送信

## Join Game

found-games = 参加できる対局
no-found-games = まだありません。同じネットワークのホストが「新しい対局」で「ネットで友だちと」を選ぶと、ここに表示されます。
found-in-play = 対局中
found-resuming = プレイヤーの復帰待ち
found-at-relay = リレー経由
found-free-seats =
    { $seats ->
        [0] 空席なし
       *[other] 空席{ $seats }
    }
found-has-password = パスワードあり
found-on-this-machine = このPC
about-you = あなた
only-watch = 観戦のみ
join-by-address = 一覧にないときは
join-by-address-note = 友だちから届いた招待コードを貼り付けるか、相手の画面のアドレスを入力してください。
join-hint = 招待コードかアドレス
join = 参加
connecting = 接続中…
look-at-relay = リレーを見る…
show-games = 対局を表示
change-relay = リレーを変更
relay-no-list-yet = リレーからまだ応答がありません。
relay-lists =
    { $games ->
        [0] リレーには今、対局がありません。
       *[other] リレーに{ $games }局あります。
    }

## Inviting someone from another home

invite-from-another-home = 離れた友だちを招待
invite-asking = 友だちが接続できるよう、ルーターに依頼しています。数秒かかります…
invite-ready = この招待コードを友だちに送り、「対局に参加」で貼り付けてもらってください。
invite-ready-note = あなたがこの対局のホストである間は、コードを持つ人なら誰でも入れます。
invite-ipv6 = こちらの招待コードも試せます。友だちがIPv6を使え、あなたのルーターがそれを通す場合に有効です。
invitation-for-another-home = 離れた友だち用の招待コード：
invitation-through-relay = リレー経由の招待コード：
copied-invitation = 招待コードをコピーしました。
no-invitation-yet = ルーターから招待コードを得られていません。「離れた友だちを招待」でほかの方法を確認できます。
withdraw-invitation = 招待を取り消す
stop-asking-router = ルーターへの依頼を中止
router-refuses = ルーターが友だちの接続を許可しません。ほかに3つの方法があります。
router-not-found = ルーターが応答しないため、友だちの接続を依頼できません。ほかに3つの方法があります。
router-behind-another = ルーターが別のルーター（多くはプロバイダーのもの）の内側にあり、友だちから届きません。ほかに2つの方法があります。
detour-friend-hosts = 友だちがホスト
detour-forward-port = ポートを開放
detour-relay = リレーを使う
friend-hosts-note = いちばん簡単な方法です。友だちに「新しい対局」「ネットで友だちと」「離れた友だちを招待」の順に選んでもらい、招待コードを受け取ってください。
go-to-join-game = 「対局に参加」へ
forward-port-note = ルーターの設定で、TCPポート{ $port }を{ $machine }に転送してください。次に、自宅のグローバルアドレスを入力します。ルーターではインターネット側やWAN側のアドレスとして表示されます。
this-machine = このPC
public-address-hint = 自宅のグローバルアドレス
make-invitation = 招待コードを作成

## A host's relay

relay = リレー
relay-note = リレーとは、クラブのサーバーなど、どちらの家からも接続できるPCのことです。
relay-hint = リレーのアドレス
use-relay = 使う
relay-asking = リレー{ $address }に問い合わせ中…
relay-in-use = リレー{ $address }の準備ができました。この招待コードを友だちに送ってください。
stop-relay = 停止
list-at-relay = リレーを知っている人にこの対局を公開

## Getting back

interrupted-with-others = { $detail }再開すると、ほかのプレイヤーのところへ戻ります。
stopped-for-host = ホストを待つ間、対局と時計は止まっています。ホストが戻ると自動で再開します。
stopped-for-players = { $names }を待つ間、対局と時計は止まっています。全員が戻ると自動で再開します。
host-is-gone = ホストがいなくなりました
wait-or-carry-on = ここでホストが戻るのを待てます。{ $offer }
carry-on-as-host = ホストを引き継ぐ
carry-on-note = 自分がホストになることもできます。ほかの人はあなたに接続し、元のホストも後から戻れます。
resumes-by-itself = 席がすべて埋まると、対局は自動で再開します。ほかの人を待つか、戻るまでAIに代わってもらいましょう。離れた友だちには、新しい招待コードが必要な場合があります。
resumes-on-start = 参加したプレイヤーは元の席に戻ります。そろったら「対局開始」を選んでください。
let-an-ai-play = AIに任せる
other-host = { $name }もこの対局のホストをしていて、そちらでは進行が異なります。どちらも保存されます。
follow-other-host = そちらに参加
