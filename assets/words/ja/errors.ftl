### What the app, a host, a game's log or an outside engine refuses.

## Commands that cannot be carried out

no-table = 対局もロビーもありません。
host-only = ホストだけができる操作です。
guest-only = ゲストだけができる操作です。
player-gone = そのプレイヤーはもう接続していません。
nothing-to-undo = 今は戻せる自分の手がありません。
undo-already-asked = この手番では、すでに待ったが申し込まれています。
nothing-to-redo = やり直せる手がありません。
no-undo-to-answer = 待ったの返事を待っている人はいません。
denied-no-game = 進行中の対局がありません。
denied-stopped = 全員が戻るまで対局は中断しています。
denied-not-own-seat = { $seat }はこのPCのプレイヤーではありません。
denied-seat-taken = 対局中に渡せるのは、不在のプレイヤーの席だけです。
denied-crowded = この対局のログはほぼ満杯で、指し手しか記録できません。
denied-take-over = ホストを引き継げるのは、ホストとの接続が切れた着席中のプレイヤーだけです。
denied-no-other-host = この対局の別のホストは見つかっていません。
table-not-restored = この対局の接続設定を復元できません（{ $cause }）。設定し直すまで、ネットワークには非公開で、パスワードもありません。
denied-not-in-lobby = 新しい対局のロビーでのみできる操作です。
cannot-be-recorded = 記録できません。{ $reason }
move-refused = { $mv }は指せません。{ $reason }
position-refused = この開始局面は使えません。{ $reason }

## Entries of a game's log

fault-unreadable = 読み取れない手があります。
fault-replayed = 別の対局か別の手番のために署名された手があります。
fault-forged = { $seat }の手に、{ $seat }の署名がありません。
fault-out-of-turn = { $seat }の手が手番の外で指されています。
fault-no-such-seat = この対局に席のない{ $seat }のエントリがあります。
fault-seat-count = プレイヤーの一覧が設定と合いません。
fault-early-time-out = 秒読みが終わる前に時間切れとされました。
fault-no-consent = { $seat }は待ったに同意していません。
fault-nothing-to-undo = まだ指されていない手への待ったがあります。
fault-wrong-kind = ここには置けない種類のエントリがあります。
fault-wrong-epoch = この対局の別のセッションのエントリがあります。
fault-log-full = 対局のログが上限（16,000エントリ、5.5 MB）を超えています。
fault-two-faced = 対局の同じ箇所に、異なる2つのエントリが署名されています。
entry-unreadable = エントリを読み取れません。
entry-misplaced = エントリが直前のものとつながりません。
entry-bad-signature = ホストの署名が正しくありません。

## Outside engines. A $detail is the engine's own words, and a $cause the system's.

seat-cannot-play = { $seat }は対局できません。{ $reason }
engine-bad-command = エンジンのコマンドが空か、引用符が閉じていません。
engine-cannot-start = エンジン「{ $program }」を起動できません：{ $cause }。
engine-no-python = Pythonがインストールされていないか、PATHにありません
engine-line-ending = 1行目の改行がWindows形式です。改行をLFにして保存してください
engine-no-interpreter = 1行目に書かれたプログラムがインストールされていません
engine-source-code = これはソースコードです。コンパイルしてできたプログラムを指定してください
engine-needs-command = 単体では実行できません。コマンド全体「{ $command }」を指定してください
engine-text-file = これはテキストファイルで、プログラムでも.pyファイルでもありません
engine-not-executable = 実行権限がありません。プログラムであれば chmod +x "{ $name }" を実行してください

engine-crashed = エンジンが異常終了しました。
engine-crashed-saying = エンジンが「{ $words }」と出力して異常終了しました。
engine-hung = エンジンが応答しません。{ $time }待っても「{ $word }」が届きませんでした。
engine-overran = エンジンが時間を超過しました。応答は{ $time }後でした。
engine-flooded = エンジンの出力が多すぎます。
engine-illegal = エンジンが反則手{ $mv }を指しました。{ $reason }
engine-not-a-move = エンジンが反則手を指しました。{ $reason }
engine-refused = エンジンが「{ $detail }」と出力して対局を断りました。
engine-not-for-qtp = QTPエンジンは、奇数サイズの盤で初手から始める2人用のクラシックにのみ対応しています。
engine-stopped = エンジンは応答する前に停止されました。
