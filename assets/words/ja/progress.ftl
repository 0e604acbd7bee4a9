### Profiles, ratings, the start screen's next steps, the progress page and the choice of language.

## The language

language-field = 言語
language-of-system = システムと同じ（{ $name }）
language-has-no-font = このPCには言語「{ $tag }」のフォントがないため、英語で表示します。Noto Sans CJKなどをインストールして、Quoridorを起動し直してください。
numbered-player = プレイヤー{ $number }
default-guest-name = ゲスト
unnamed-engine = エンジン

## The start screen. Each step is a card with a title and one short line below it.

progress = 成績
playing-as = プロフィール：{ $name }
step-lessons = 初めての方は、最初のレッスンへ
step-lessons-detail = 1つ数分。盤の上で遊びながら学べます。
step-daily-detail = ただ1つの勝ち筋を見つけましょう。
step-daily-solved = 正解済みです。また明日どうぞ。
step-game = 途中の対局
step-level = レベル{ $level }に挑戦
step-level-detail = { $rules }のレート{ $rating }に合う相手です。
step-level-first = { $rules }で初めてのレート戦です。

## Whether a game counts toward the rating

game-rated = レート戦
game-unrated = レート対象外
rated-note = ヒント、解析、待ったを使わなければ、この対局はレート戦になります。
rated-for-other = この対局は、始めた{ $name }の成績になります。
ends-rating = この対局はレート対象外になります。
look-back = 振り返る
look-back-question = この対局を振り返りますか？
look-back-detail = 研究用の盤と解析が開くため、この対局はレート対象外になります。
unrated-opponent = レート戦になるのは、戦略家との1対1の対局だけです。
unrated-settings = レート対象外：盤、壁、パスのいずれかが標準と異なります。
unrated-handicap = レート対象外：ハンデがあります。
unrated-position = レート対象外：作った局面から始めています。
unrated-hint = レート対象外：ヒントか解析を使いました。
unrated-chances = 「設定」で勝率を表示している間は、レート対象外です。
unrated-undo = レート対象外：手を戻しました。
unrated-seats = レート対象外：プレイヤーが交代しました。
unrated-elsewhere = レート対象外：一部がこのプロフィール以外で指されました。
unrated-draw = レート対象外：合意による引き分けです。
unrated-counted = レート対象外：この対局は最初の結果を反映済みです。
rating-changed = { $rules }のレート：{ $before } → { $after }（{ $change }）

## The progress page

rating-heading = レート
rating-provisional = 暫定値です。誤差は{ $margin }ほどあります。
rating-margin = 誤差は{ $margin }ほどです。
rating-none = ヒントも待ったも使わずに戦略家と1局指し終えると、ここにレートが付きます。
rating-scale = 独自の尺度で、レベル1が{ $rating }です。
rated-games = レート戦{ $games }局
short-date = { $year }/{ $month }/{ $day }
tile-accuracy = 正確度
tile-puzzles = 問題レート
tile-lessons = レッスン
accuracy-none = 講評を見ましょう
accuracy-games = 講評{ $games }局
accuracy-recent = 直近{ $games }局：{ $share }
puzzles-solved = { $puzzles }問正解
lessons-finished = 修了
results-by-level = レベル別
results-by-opponent = 相手別
results-none = 終わった対局はまだありません。
results-won = 勝
results-drawn = 分
results-lost = 敗
level-with-rating = レベル{ $level }（{ $rating }）

## Profiles

profiles = プロフィール
profiles-note = このPCを使う人ごとに、レート、レッスン、問題の記録を分けられます。
profile-chosen = { $name }（使用中）
profile-new-hint = 新しい人の名前
profile-add = 追加
profile-remove = 削除
profile-rename-title = プロフィール名を変更
profile-remove-question = { $name }を削除しますか？
profile-remove-detail = このプロフィールのレート、戦績、レッスン、問題の記録は完全に失われます。保存した対局は残ります。
profile-name-empty = 先に名前を入力してください。
profile-name-taken = 同じ名前のプロフィールがあります。
profiles-full = プロフィールは{ $most }個までです。
profiles-trouble = プロフィールについて
profiles-restored = プロフィールのファイルが壊れていたため（{ $detail }）、予備から復元しました。壊れたファイルは{ $name }として残します。
profiles-not-restored = プロフィールのファイルが壊れており（{ $detail }）、使える予備もないため、最初から始めます。壊れたファイルは{ $name }として残します。
profiles-missing = プロフィールのファイルが見つからなかったため、予備から復元しました。
profiles-newer = プロフィールは新しいバージョンのQuoridorで書かれています。そのまま残し、ここでの成績は保存しません。
profiles-unreadable = プロフィールを読み込めません：{ $cause }。読み込めるようになるまで、成績は保存されません。
profiles-unwritable = 成績を保存できません：{ $cause }。引き続き保存を試みます。
profiles-busy = 別のQuoridorがプロフィールを使用中のため、成績はまだ保存されていません。引き続き保存を試みます。
