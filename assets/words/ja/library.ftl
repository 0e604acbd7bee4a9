### The library, the explorer and exported pictures.

library = 対局一覧
library-search = プレイヤーやタイトルで検索（2人なら はる vs そら）
library-reading = 対局を読み込み中…
library-none = まだ対局がありません。指した対局、貼り付けたり開いたりした対局、研究がここに並びます。
library-no-match = この検索と絞り込みに合う対局はありません。
library-titles-unreadable = library/titles.jsonからタイトルを読み込めないため、対局をプレイヤー名で表示します。
show-all-games = すべて表示
game-count = { $count }局
games-found = { $games }中{ $count }局
games-ticked = { $count }局を選択中
files-unread = 残り{ $count }ファイルを読み込み中…

## Filters

filter-any-origin = すべての対局
filter-played = ここで対局
filter-records = 取り込んだ棋譜
filter-studies = 研究
filter-any-result = すべての結果
filter-player-won = その人の勝ち
filter-player-lost = その人の負け
filter-needs-player = 上にプレイヤー名を入力すると、その人が勝った対局や負けた対局だけを表示できます。
filter-seat-won = { $seat }の勝ち
filter-drawn = 引き分け
filter-unfinished = 対局途中
filter-any-board = すべての盤
filter-players = { $count }人
filter-any-age = 全期間
filter-day = 24時間以内
filter-week = 1週間以内
filter-month = 1か月以内
filter-year = 1年以内

## A game in a list

game-won = { $name }の勝ち
game-won-as = { $name }（{ $seat }）の勝ち
game-drawn = 引き分け
game-unfinished = 対局途中
game-is-record = 棋譜
game-is-study = 研究
game-was-opened = 前回開いた対局
numbered-game = { $number }. { $game }
pasted-games = 貼り付けたテキスト

## Changes

rename-game = 名前を変更…
rename-title = 対局の名前を変更
rename-note = タイトルがない対局は、プレイヤー名で表示されます。
delete = 削除
undo-delete = 削除を戻す
export-all = すべて書き出し…
tick-one-first = 先に対局を1つ選んでください。
tick-some-first = 先に対局を選んでください。
exported-games-name = Quoridorの棋譜
games-deleted = { $count }局を削除しました。「削除を戻す」で復元できます。
games-restored = { $count }局を復元しました。
games-exported = { $games }を書き出しました：{ $path }
games-exported-in-parts = 棋譜は8 MiBまでのため、{ $games }を{ $files }個のファイルに分けて書き出しました。最初のファイル：{ $path }
games-not-exported = { $games }を読み込めず、何も書き出せませんでした。
games-skipped = { $games }は読み込めませんでした。{ $rest }
library-cannot-change = { $path }を変更できません：{ $cause }。
library-busy = 別のQuoridorが対局一覧を変更しています。少し待ってからお試しください。
library-being-played = { $name }は別のウィンドウで対局中のため、何も削除しませんでした。
library-gone = その対局はもうありません。
library-newer-titles = タイトルは新しいバージョンのQuoridorで書かれたため、このバージョンでは変更できません。
library-not-kept = 対局一覧に追加できませんでした。{ $reason }

## The explorer

explorer-move = 手
explorer-games = 局数
explorer-drawn = 引分
explorer-all = 合計
explorer-none = この局面になった対局はありません。
explorer-forbidden = この対局はヒント禁止のため、終わるまでほかの対局は参照できません。

## Pictures

export-png = 局面をPNGに…
export-gif = 対局をGIFに…
exported-picture = 画像を書き出しました：{ $path }
