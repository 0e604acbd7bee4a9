### Saving, Continue, records, pictures and preferences.

## A $cause follows a colon. It is one of these, or the operating system's own words.

cause-too-large = { $limit } MiBを超えています
cause-not-ordinary = 通常のファイルではありません
cause-not-a-folder = { $path }はフォルダーではありません
cause-keys-in-use = すべてのキーが使用中です

## Leaving and saving

close-question = Quoridorを終了しますか？
end-game-question = この対局をやめますか？
leave-detail = 対局はまだ終わっていません。保存すると「続きから」で再開できます。
save-and-exit = 保存して終了
exit = 終了
saving = 保存中…
saved-as = { $name }として保存しました。
not-saved = 対局を保存できませんでした
save-elsewhere = 別の場所に保存…
no-game-to-save = 保存する対局がありません。
cannot-save = { $path }に保存できません：{ $cause }。
autosave-failed = { $path }に保存できません：{ $cause }。対局は続き、1手ごとに保存を試みます。
file-kept-aside = { $name }の元の内容は{ $other }として残しました。
file-in-use = { $name }には別の対局を保存中のため、この対局は{ $other }として保存します。
other-version-kept = この対局のもう一方の進行は、別のセーブデータとして残しました。

## Continue

save-is-autosave = 自動保存
browse = 参照…
resumed-from-autosave = { $turn }手目まで進んでいる自動保存から、この対局を再開します。
interrupted = 前回の対局が中断されました
interrupted-detail = Quoridorは正常に終了しませんでしたが、対局は{ $turn }手目まで保存されています。
continue-that-game = 対局を再開

## A game that does not open

not-opened = 対局を開けませんでした
pasted-text = テキスト
cannot-open = { $name }を開けません：{ $cause }。
cannot-open-record = { $name }を開けません。{ $reason }
save-not-a-save = { $name }を開けません。Quoridorのセーブデータではありません。
save-newer = { $name }を開けません。新しいバージョンのQuoridorが形式{ $format }で保存したものです。
save-newer-game = { $name }を開けません。この対局には新しいバージョンのQuoridorが必要です。
save-cut = { $name }を開けません。セーブデータが壊れており、エントリ{ $entry }で途切れています。
save-bad-entry = { $name }を開けません。セーブデータのエントリ{ $entry }が壊れています。{ $reason }
save-empty = { $name }を開けません。セーブデータが壊れており、対局が入っていません。
save-checksum = { $name }を開けません。セーブデータが壊れており、チェックサムが一致しません。
open-first-turns = { $turns }手目まで開く
open-that-way = その形式で開く

## Text records

paste-record = 棋譜を貼り付け
paste-note = 1. e2 e8 2. e3h のように手だけの場合は、2人用のクラシックとして読み込みます。
paste-too-long = テキストが長すぎてこの欄に入りません。「クリップボードを開く」なら全体を読み込めます。
notation = 表記法
notation-standard = 標準
notation-oqf = OQF
notation-glendenning = Glendenning
open = 開く
open-clipboard = クリップボードを開く
choose-a-game = 対局を選ぶ
exported = 棋譜を書き出しました：{ $path }
cannot-write = { $name }に書き込めません：{ $cause }。

record-line = { $line }行目：{ $reason }
record-legal-as = { $reason }表記法が「{ $notation }」なら正しい棋譜です。
record-legal-with = { $reason }先頭に{ $tag }があれば正しい棋譜です。
record-empty = 手もタグもありません。
record-too-large = テキストが8 MiBを超えています。
record-several-games = ここから2局目が始まります。全部で{ $games }局あります。
record-open-comment = { "{" }で始まるコメントが閉じていません。
record-bad-tag = 「{ $word }」はタグではありません。[Size "9"]のように書いてください。
record-repeated-tag = タグ{ $tag }が2回あります。
record-too-many-tags = 棋譜のタグは64個までです。
record-after-result = 結果の後に「{ $word }」があります。
record-illegal = { $turn }手目、{ $seat }の「{ $word }」は反則です。{ $reason }
record-short-round = { $round }巡目の手が足りません。
record-long-round = { $round }巡目の手が1つ多すぎます。
record-wrong-mover = 「{ $word }」は{ $named }の手とされていますが、{ $seat }の手番です。
record-open-variation = 「(」で始まる変化が閉じていません。
record-stray-parenthesis = どの変化にも対応しない「)」があります。
record-variation-before-move = 変化は、置き換える手の後に書いてください。
record-too-deep = 変化の入れ子は64階層までです。
record-too-many-moves = 1局の手数は、変化を含めて100,000手までです。
record-too-many-games = 1つのテキストに入れられるのは100,000局までです。
record-too-many-annotations = 1つのテキストに入れられる記号とコメントは1,000,000個までです。
record-format = これはプレーンテキストの棋譜ではありません（{ $format }）。手をプレーンテキストで保存するか、貼り付けてください。
record-bad-json = barricade.ggのJSONを読み取れません：{ $cause }。
record-bad-freeboard-code = このFreeboardコードは途切れているか、壊れています。

## A record that opened, but may have meant something else

record-doubts = 棋譜を確認してください
record-more-doubts = ほかに{ $count }件の警告があります。
doubt-could-be-several = 1局として読み込みましたが、全{ $games }局で、ここから2局目かもしれません。その場合は各局を「1.」で始めてください。
doubt-read-as-several = 1局の続きとしては反則になるため、{ $games }局として読み込みました。
doubt-read-as-title = 「{ $text }」はタイトルとして読み飛ばしましたが、手や設定を含むかもしれません。
doubt-read-as-comment = 「{ $text }」はコメントとして読んだため、中の手は指されていません。
doubt-skipped = 「{ $text }」はどの対局にも属さないため、読み飛ばしました。
doubt-unknown-tag = タグ{ $tag }は残しましたが、設定ではないため対局には影響しません。
doubt-misnumbered = 手の番号が{ $expected }のはずのところで{ $found }になっています。手の抜けや重複があるかもしれません。
doubt-other-result = 「{ $text }」は、手やタグからわかる結果と一致しません。
doubt-read-as-oqf = OpenQuoridorFramework特有の書き方のため、壁はその表記法で読み込みました。
doubt-more = この対局には、この先にも警告があります。

## The desktop's file dialogs

chooser-open = 対局を開く
chooser-picture = コマの画像を選ぶ
chooser-engine = エンジンを選ぶ（プログラムまたはPythonファイル）
chooser-save = 対局を保存
chooser-export = 書き出し
filter-games = セーブデータと棋譜
filter-all = すべてのファイル
filter-pictures = 画像
filter-saves = Quoridorのセーブデータ
filter-text = テキスト
no-file-dialog = ファイル選択画面を開けません。zenityかデスクトップポータルをインストールしてください。
no-file-dialog-drop = ファイル選択画面を開けません。zenityかデスクトップポータルをインストールするか、ファイルをこのウィンドウにドロップしてください。

## Token pictures

picture-set = コマの画像を{ $name }にしました。
picture-has-no-token = このPCには、画像を付けられるコマを持つ人がいません。
picture-unreadable = { $name }は使えません：{ $cause }。
picture-wrong-kind = { $name }は使えません。PNGやJPEGの画像ではありません。
picture-too-large = { $name }は使えません。{ $width }x{ $height }ピクセルあり、上限の5,000万画素を超えています。
picture-cut-short = { $name }は使えません。画像が壊れています（ファイルが途切れています）。
picture-damaged = { $name }は使えません。画像が壊れています（{ $detail }）。

## Preferences and keys

preferences-unreadable = 設定を読み込めません：{ $cause }。初期設定を使い、変更は保存しません。
preferences-damaged = 設定が壊れています（{ $detail }）。初期設定を使い、変更は保存しません。
preferences-damaged-kept = 設定が壊れています（{ $detail }）。初期設定を使い、元のファイルは{ $name }として残します。
preferences-newer = 設定が新しいバージョンのQuoridorのものです。初期設定を使い、変更は保存しません。
preferences-unwritable = 設定を保存できません：{ $cause }。
key-not-kept = プレイヤーキーを{ $path }に保存できません：{ $cause }。対局はできますが、再起動後はホストに席を割り当て直してもらう必要があります。
key-damaged = プレイヤーキー{ $path }が壊れているため、別のキーを使います。このキーでは以前の対局の席に戻れません。ファイルをバックアップから復元するか、削除してホストに席を割り当て直してもらってください。
