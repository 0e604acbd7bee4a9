### Profiles, ratings, the start screen's next steps, the progress page and the choice of language.

## The language

language-field = Language
# The first line of the list of languages. $name is the system's language, as its speakers call it.
language-of-system = As the system ({ $name })
# $tag is a code such as "ja".
language-has-no-font = This machine has no font for the language "{ $tag }", so the window is in English. Install one, such as Noto Sans CJK, and start Quoridor again.
# The names that players have until they type their own. At most 20 characters.
numbered-player = Player { $number }
default-guest-name = Guest
# An outside program that has not yet said its name.
unnamed-engine = Engine

## The start screen. Each step is a card with a title and one short line below it.

progress = Progress
playing-as = Playing as { $name }
step-lessons = New to Quoridor? Take the first lesson
step-lessons-detail = A few minutes each, played on the board.
step-daily-detail = Find the only way to win.
step-daily-solved = Solved. There is a new one tomorrow.
step-game = Game in progress
step-level = Play level { $level }
# $rules is the name of a rule set.
step-level-detail = It suits your { $rules } rating of { $rating }.
step-level-first = Your first rated game, by { $rules } rules.

## Whether a game counts toward the rating

# These two are a small label beside the list of moves.
game-rated = Rated
game-unrated = Not rated
rated-note = This game is rated, unless you use a hint, analysis or undo.
rated-for-other = This game counts for { $name }, who began it.
# The tooltip of Hint and of Undo.
ends-rating = The game will no longer be rated.
look-back = Look Back
look-back-question = Look back at this game?
look-back-detail = That opens the study board with its analysis, so the game will no longer be rated.
unrated-opponent = Only a game of one person against the Strategist is rated.
unrated-settings = Not rated: the board, the walls or the passing are not the standard ones.
unrated-handicap = Not rated: there is a handicap.
unrated-position = Not rated: the game starts from a set-up position.
unrated-hint = Not rated: a hint or analysis was used.
unrated-chances = Not rated while Options shows the winning chances.
unrated-undo = Not rated: a move was taken back.
unrated-seats = Not rated: a seat has changed hands.
unrated-elsewhere = Not rated: part of the game was played outside this profile.
unrated-draw = Not rated: the draw was agreed.
unrated-counted = Not rated again: this game's first result has been counted.
# $change has its sign, as in +12.
rating-changed = { $rules } rating: { $before } → { $after } ({ $change })

## The progress page

rating-heading = Rating
rating-provisional = Provisional: it may be off by { $margin }.
rating-margin = Give or take { $margin }.
rating-none = Finish a game against the Strategist, with no hint or undo, and your rating begins here.
rating-scale = The scale is our own: level 1 stands at { $rating }.
rated-games =
    { $games ->
        [one] { $games } rated game
       *[other] { $games } rated games
    }
# A day under the graph.
short-date =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }
# Titles of small tiles, with a number and a short line below.
tile-accuracy = Accuracy
tile-puzzles = Puzzle rating
tile-lessons = Lessons
accuracy-none = Review a game
accuracy-games =
    { $games ->
        [one] in { $games } review
       *[other] in { $games } reviews
    }
# $share is a percentage, and $games is 10.
accuracy-recent = last { $games }: { $share }
puzzles-solved =
    { $puzzles ->
        [one] { $puzzles } solved
       *[other] { $puzzles } solved
    }
# Under the number of lessons that are finished.
lessons-finished = finished
results-by-level = By level
results-by-opponent = By opponent
results-none = No finished games yet.
# Heads of narrow columns: games won, drawn and lost.
results-won = Won
results-drawn = Drawn
results-lost = Lost
# $rating is that level's.
level-with-rating = Level { $level } ({ $rating })

## Profiles

profiles = Profiles
profiles-note = Each person at this machine has their own ratings, lessons and puzzles.
# Follows the name of the profile that is in use.
profile-chosen = { $name } (playing)
profile-new-hint = A new person's name
profile-add = Add
profile-remove = Remove
profile-rename-title = Rename Profile
profile-remove-question = Remove { $name }?
profile-remove-detail = The ratings, results, lessons and puzzles of this profile are lost for good. Its saved games stay.
profile-name-empty = Type a name first.
profile-name-taken = Another profile has that name.
profiles-full = There can be no more than { $most } profiles.
profiles-trouble = Your profiles
# $detail is technical, and in English.
profiles-restored = The file of profiles was damaged ({ $detail }), so they have been restored from their spare copy. The damaged file is kept as { $name }.
profiles-not-restored = The file of profiles is damaged ({ $detail }) and has no sound spare copy, so the profiles start afresh. The damaged file is kept as { $name }.
profiles-missing = The file of profiles was gone, so they have been restored from their spare copy.
profiles-newer = A newer version of Quoridor wrote the profiles. They are left as they are, and progress made here is not kept.
profiles-unreadable = The profiles cannot be read: { $cause }. Progress is not kept until they can be.
profiles-unwritable = Your progress cannot be saved: { $cause }. Quoridor keeps trying.
profiles-busy = Another copy of Quoridor is holding the profiles, so your progress is not saved yet. Quoridor keeps trying.
