//! Seats, settings, results and illegal moves.

use fluent_bundle::FluentValue;

use super::{
    formats::{list, minutes},
    message::{Argument, Text, text},
};
use crate::rules::{
    Direction, Game, IllegalMove, Move, NotationError, Outcome, RuleSet, Seat, Settings,
    TimeControl, with_slashes,
};

pub(in crate::gui) fn seat(seat: Seat) -> Text {
    match seat {
        Seat::Blue => text!("blue"),
        Seat::Red => text!("red"),
        Seat::Green => text!("green"),
        Seat::Yellow => text!("yellow"),
    }
}

impl Argument for Seat {
    fn value(&self) -> FluentValue<'_> {
        seat(*self).to_string().into()
    }
}

/// A key for the message to choose its own word by: `north`, `east`, `south` or `west`.
impl Argument for Direction {
    fn value(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}

pub(in crate::gui) fn rule_set(rules: RuleSet) -> Text {
    match rules {
        RuleSet::Edge => text!("edge"),
        RuleSet::Classic => text!("classic"),
    }
}

/// A summary such as `Edge 10x10, 2 players, 10 walls each`.
pub(in crate::gui) fn settings(settings: Settings) -> Text {
    let (rules, size, players) = (rule_set(settings.rules()), settings.size(), settings.players());
    let mut summary = match settings.uneven_walls() {
        Some(all) => text!(
            "settings-with-wall-handicap",
            rules = rules,
            size = size,
            players = players,
            walls = with_slashes(&all)
        ),
        None => text!(
            "settings",
            rules = rules,
            size = size,
            players = players,
            walls = settings.walls()
        ),
    };
    if let Some(time) = settings.time() {
        let times = settings.uneven_times().unwrap_or(vec![time]);
        summary = text!("settings-with-time", settings = summary, time = with_slashes(&times));
    }
    match settings.clock_seconds() {
        Some(seconds) => text!("settings-with-clock", settings = summary, seconds = seconds),
        None => summary,
    }
}

/// A game clock in full: `5 min + 3 s a move`.
pub(in crate::gui) fn time_control(time: TimeControl) -> Text {
    let bank = match (time.bank_seconds() / 60, time.bank_seconds() % 60) {
        (minutes, 0) => text!("bank-minutes", minutes = minutes),
        (0, seconds) => text!("bank-seconds", seconds = seconds),
        _ => minutes(time.bank_seconds().into()),
    };
    match time.increment_seconds() {
        0 => bank,
        seconds => text!("bank-and-increment", bank = bank, seconds = seconds),
    }
}

/// The result as a heading. `name` gives the winner's name.
pub(in crate::gui) fn outcome_title(outcome: Outcome, name: impl Fn(Seat) -> Text) -> Text {
    match outcome {
        Outcome::Won(seat) => text!("won-title", name = name(seat)),
        Outcome::Repetition => text!("repetition-title"),
        Outcome::TurnLimit => text!("turn-limit-title"),
        Outcome::Agreement => text!("agreement-title"),
    }
}

/// The result as a sentence. `name` gives the winner's name.
fn outcome(outcome: Outcome, name: impl Fn(Seat) -> Text) -> Text {
    match outcome {
        Outcome::Won(seat) => text!("won", name = name(seat)),
        Outcome::Repetition => text!("repetition"),
        Outcome::TurnLimit => text!("turn-limit"),
        Outcome::Agreement => text!("agreement"),
    }
}

/// Who gave up, if a game was won by that.
pub(in crate::gui) fn resignation(game: &Game, name: impl Fn(Seat) -> Text) -> Option<Text> {
    let winner = game.outcome()?.winner()?;
    if game.position().playing().count() > 1 {
        return None;
    }
    let mut resigned = Vec::new();
    let mut timed_out = Vec::new();
    let mut out_of_time = Vec::new();
    for seat in game.start().playing().filter(|&seat| seat != winner) {
        let last_turn = game.turns().iter().rfind(|turn| turn.seat == seat);
        if game.has_lost_on_time(seat) {
            out_of_time.push(name(seat));
        } else if last_turn.is_some_and(|turn| turn.mv == Move::Resign && turn.timed_out) {
            timed_out.push(name(seat));
        } else {
            resigned.push(name(seat));
        }
    }
    Some(match (resigned.is_empty(), timed_out.is_empty(), out_of_time.is_empty()) {
        (_, true, true) => text!("won-by-resignation", names = list(resigned)),
        (true, false, true) => text!("won-on-time", names = list(timed_out)),
        (true, true, false) => text!("won-by-flag", names = list(out_of_time)),
        _ => text!("won-as-last"),
    })
}

/// The result, and any resignation that brought it about.
pub(in crate::gui) fn ending(game: &Game, result: Outcome, name: impl Fn(Seat) -> Text) -> Text {
    let result = outcome(result, &name);
    match resignation(game, name) {
        Some(reason) => text!("result-and-reason", result = result, reason = reason),
        None => result,
    }
}

/// Why a move is illegal, with the wall that was tried if that helps.
pub(in crate::gui) fn illegal_try(mv: Move, why: IllegalMove) -> Text {
    match (mv, why) {
        (Move::Wall(wall), IllegalMove::Overlaps(other)) => {
            text!("wall-overlaps", wall = wall, other = other)
        }
        (Move::Wall(wall), IllegalMove::Crosses(other)) => {
            text!("wall-crosses", wall = wall, other = other)
        }
        (Move::Wall(wall), IllegalMove::SealsOff(seat)) => {
            text!("wall-seals-off", wall = wall, seat = seat)
        }
        _ => illegal_move(why),
    }
}

pub(in crate::gui) fn illegal_move(why: IllegalMove) -> Text {
    match why {
        IllegalMove::GameOver => text!("illegal-game-over"),
        IllegalMove::NotPlaying(seat) => text!("illegal-not-playing", seat = seat),
        IllegalMove::OffTheBoard(space) => text!("illegal-off-the-board", space = space),
        IllegalMove::AlreadyThere(space) => text!("illegal-already-there", space = space),
        IllegalMove::Occupied { space, seat } => {
            text!("illegal-occupied", space = space, seat = seat)
        }
        IllegalMove::WallInTheWay(wall) => text!("illegal-wall-in-the-way", wall = wall),
        IllegalMove::OutOfReach(space) => text!("illegal-out-of-reach", space = space),
        IllegalMove::MustJumpStraight(space) => text!("illegal-must-jump-straight", space = space),
        IllegalMove::MustEnterAtHome(edge) => text!("illegal-must-enter-at-home", edge = edge),
        IllegalMove::DeadEnd(space) => text!("illegal-dead-end", space = space),
        IllegalMove::NotAtGoal(edge) => text!("illegal-not-at-goal", edge = edge),
        IllegalMove::NoLeaving => text!("illegal-no-leaving"),
        IllegalMove::NoWallsLeft(seat) => text!("illegal-no-walls-left", seat = seat),
        IllegalMove::WallOffTheBoard(wall) => text!("illegal-wall-off-the-board", wall = wall),
        IllegalMove::Overlaps(wall) => text!("illegal-overlaps", wall = wall),
        IllegalMove::Crosses(wall) => text!("illegal-crosses", wall = wall),
        IllegalMove::SealsOff(seat) => text!("illegal-seals-off", seat = seat),
        IllegalMove::MustMove => text!("illegal-must-move"),
    }
}

pub(in crate::gui) fn notation_error(error: &NotationError) -> Text {
    match error {
        NotationError::NotAMove(word) => text!("not-a-move", word = word),
        NotationError::OutOfRange(word) => text!("move-out-of-range", word = word),
    }
}

#[test]
fn a_win_by_resignation_says_who_gave_up() {
    let told = |game: &Game| ending(game, game.outcome().unwrap(), seat).to_string();
    let mut game = Game::new(Settings::new(RuleSet::Classic));
    game.resign(Seat::Red).unwrap();
    assert_eq!(told(&game), "Blue has won the game. Red resigned.");

    let mut game = Game::new(Settings::new(RuleSet::Edge).with_clock(Some(5)).unwrap());
    while game.outcome().is_none() {
        game.time_out().unwrap();
    }
    assert_eq!(told(&game), "Red has won the game. Blue ran out of time three turns in a row.");

    let mut game = Game::from_text(Settings::new(RuleSet::Classic), "/ / a8 e9 / 0 0 / 1").unwrap();
    game.play("a9".parse().unwrap()).unwrap();
    assert_eq!(told(&game), "Blue has won the game.");
}
