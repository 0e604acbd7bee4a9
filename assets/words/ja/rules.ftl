### Seats, settings, results, and what the rules refuse.

blue = 青
red = 赤
green = 緑
yellow = 黄
edge = エッジ
classic = クラシック
settings = { $rules } { $size }x{ $size }、{ $players }人、壁各{ $walls }枚
settings-with-clock = { $settings }、1手{ $seconds }秒

## Results, as headings and as sentences

won-title = { $name }の勝ち
won = { $name }の勝ちです。
won-by-resignation = { $names }が投了しました。
won-on-time = { $names }が3手続けて時間切れになりました。
won-as-last = ほかのプレイヤーは投了か時間切れになりました。
result-and-reason = { $result }{ $reason }
repetition-title = 同一局面3回で引き分け
repetition = 同じ局面が3回現れたため、引き分けです。
turn-limit-title = 4,000手に達して引き分け
turn-limit = 4,000手に達したため、引き分けです。

## Illegal moves

illegal-game-over = 対局は終わっています。
illegal-not-playing = { $seat }は対局に参加していません。
illegal-off-the-board = マス{ $space }はこの盤にありません。
illegal-already-there = コマはすでに{ $space }にいます。
illegal-occupied = { $space }には{ $seat }のコマがいます。
illegal-wall-in-the-way = 壁{ $wall }にふさがれています。
illegal-out-of-reach = マス{ $space }には届きません。コマは前後左右に1マス進むか、隣のコマを跳び越します。
illegal-must-jump-straight = { $space }へまっすぐ跳べるため、横には跳べません。
illegal-must-enter-at-home =
    コマは{ $edge ->
        [north] 北
        [east] 東
        [west] 西
       *[south] 南
    }側のスタート辺から入ります。
illegal-dead-end = { $space }は壁でゴールから切り離されているため、そこには入れません。
illegal-not-at-goal =
    コマが盤を出られるのは、{ $edge ->
        [north] 北
        [east] 東
        [west] 西
       *[south] 南
    }側のゴール辺から、進むか跳ぶかしたときだけです。
illegal-no-leaving = クラシックではコマは盤を出ません。最後の段に着けば勝ちです。
illegal-no-walls-left = { $seat }の壁はもう残っていません。
illegal-wall-off-the-board = 壁{ $wall }は盤からはみ出します。壁は内側の溝に、2マスに沿って置きます。
illegal-overlaps = 壁{ $wall }と重なってしまいます。
illegal-crosses = 壁{ $wall }と交差してしまいます。
illegal-seals-off = { $seat }のゴールへのルートがなくなってしまいます。
illegal-must-move = この対局では、ほかに指せる手がないときだけパスできます。
wall-overlaps = { $wall }には壁を置けません。壁{ $other }と重なります。
wall-crosses = { $wall }には壁を置けません。壁{ $other }と交差します。
wall-seals-off = { $wall }には壁を置けません。{ $seat }のゴールへのルートがなくなります。
not-a-move = 「{ $word }」は手として読めません。マス（e2）、壁（e3hかe3v）、out、passのいずれかを書いてください。
move-out-of-range = 「{ $word }」は盤の外です。

## Settings that are refused. The words that a record may hold stay in English.

bad-size = 「{ $found }」は盤のサイズ（6〜12）ではありません。
bad-players = 「{ $found }」は人数（2〜4）ではありません。
bad-walls = 「{ $found }」は壁の枚数（0〜144）ではありません。
bad-clock = 「{ $found }」は秒読みの設定（off、または5〜600秒）ではありません。
bad-repetition = 「{ $found }」は同一局面の設定（onかoff）ではありません。
bad-rule-set = 「{ $found }」はルール名（edgeかclassic）ではありません。
bad-passing = 「{ $found }」はパスの設定（freeかstuck）ではありません。
bad-colour = 「{ $found }」は色（blue、red、green、yellow）ではありません。
bad-value = 「{ $found }」はここには書けません。
bad-first = { $seat }は先手になれません。{ $players }人の対局に{ $seat }の席はありません。
unknown-setting = 「{ $word }」という設定はありません。

## Positions that are refused

position-parts = 局面は「/」で区切った5つの部分（横の壁、縦の壁、コマ、残りの壁、手番）で書きますが、{ $parts }個あります。
position-bad-wall-place = 「{ $found }」は壁の位置（d4など）ではありません。
position-bad-space = 「{ $found }」はこの盤のマスではありません。
position-waiting-in-classic = 「{ $found }」はマスではありません。クラシックでは、コマはすべて盤上にあります。
position-bad-mover = 「{ $found }」はプレイヤーの番号ではありません。
position-token-count = { $players }人の局面に、コマが{ $found }個書かれています。
position-inventory-count = { $players }人の局面に、壁の残り枚数が{ $found }人分書かれています。
position-bad-wall = 壁{ $wall }はそこに置けません。{ $reason }
position-shared-space = { $space }にコマが2つあります。
position-no-route = { $seat }にゴールへのルートがありません。
position-already-won = この局面では、すでに{ $seat }が勝っています。
position-mover-resigned = { $seat }の手番ですが、すでに投了しています。
