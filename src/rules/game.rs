//! A game: a position with its history, and the rules that need the history.

use std::fmt;

use super::{IllegalMove, Move, Position, PositionError, Seat, Settings, Token};

/// A game that reaches this many turns is a draw.
pub const MAX_TURNS: usize = 4_000;
const TIME_OUTS_TO_RESIGN: usize = 3;

/// One turn of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Whose turn it was.
    pub seat: Seat,
    /// What was played.
    pub mv: Move,
    /// Whether the clock ran out, so that the rules chose the move.
    pub timed_out: bool,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// This player reached the goal, or was the last one left.
    Won(Seat),
    /// A draw: a position occurred for the third time.
    Repetition,
    /// A draw: the game reached [`MAX_TURNS`].
    TurnLimit,
    /// A draw: the players agreed to one.
    Agreement,
}

impl Outcome {
    /// The winner, or `None` for a draw.
    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::Won(seat) => Some(seat),
            Self::Repetition | Self::TurnLimit | Self::Agreement => None,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Won(seat) => write!(f, "{seat} has won the game"),
            Self::Repetition => f.write_str("Draw: the same position came up three times"),
            Self::TurnLimit => f.write_str("Draw: the game reached 4,000 turns"),
            Self::Agreement => f.write_str("Draw: the players agreed to one"),
        }
    }
}

/// A game from its first position to its latest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    settings: Settings,
    start: Position,
    position: Position,
    turns: Vec<Turn>,
    /// Tokens and mover of each position since the last wall: only those can come up again.
    repeatable: Vec<([Token; 4], Seat)>,
    /// Players who resigned out of turn, with the number of turns played at the time.
    early_resignations: Vec<(Seat, usize)>,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game from the usual starting position.
    pub fn new(settings: Settings) -> Self {
        Self::starting_at(settings, Position::start(settings))
    }

    /// A game from a position text, which also says who moves first.
    pub fn from_text(settings: Settings, text: &str) -> Result<Self, PositionError> {
        let start = Position::from_text(settings, text)?;
        Ok(Self::starting_at(settings.with_first(start.turn()).unwrap_or(settings), start))
    }

    /// A game from a position text if there is one, or else from the usual start.
    pub(crate) fn set_up(settings: Settings, text: Option<&str>) -> Result<Self, PositionError> {
        text.map_or(Ok(Self::new(settings)), |text| Self::from_text(settings, text))
    }

    fn starting_at(settings: Settings, start: Position) -> Self {
        Self {
            settings,
            start,
            position: start,
            turns: Vec::new(),
            repeatable: vec![(start.tokens, start.turn)],
            early_resignations: Vec::new(),
            outcome: None,
        }
    }

    /// The settings.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The position before the first turn.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The text of the first position, unless it is the usual start. A handicap in walls makes it
    /// unusual, so that engines and readers of records need know nothing of handicaps.
    pub(crate) fn start_text(&self) -> Option<String> {
        (self.start != Position::start(self.settings.without_handicaps()))
            .then(|| self.start.to_string())
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The turns played so far.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The first position, then the position after each turn.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let later = self.turns.iter().scan(self.start, |position, turn| {
            position.apply(turn.mv);
            Some(*position)
        });
        std::iter::once(self.start).chain(later)
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether a seat is in the game and has not resigned, in turn or out of it.
    pub fn is_playing(&self, seat: Seat) -> bool {
        self.position.token(seat) != Token::Gone && !self.resigned_early(seat)
    }

    fn resigned_early(&self, seat: Seat) -> bool {
        self.early_resignations.iter().any(|&(resigned, _)| resigned == seat)
    }

    /// Players who have resigned without a `resign` turn to show for it yet.
    pub(super) fn unwritten_resignations(&self) -> impl Iterator<Item = Seat> {
        let is_written =
            |seat| self.turns.iter().any(|turn| turn.seat == seat && turn.mv == Move::Resign);
        self.early_resignations.iter().map(|&(seat, _)| seat).filter(move |&seat| !is_written(seat))
    }

    /// Whether the player whose turn it is may make this move, and if not, why.
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        match self.outcome {
            Some(_) => Err(IllegalMove::GameOver),
            None => self.position.check(mv),
        }
    }

    /// Plays a move, or leaves the game as it was and says why not.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check(mv)?;
        self.take_turn(mv, false);
        Ok(())
    }

    /// As much of a line as can be played from here. A search's line may run on past a draw.
    pub(crate) fn playable(&self, line: &[Move]) -> Vec<Move> {
        let mut game = self.clone();
        line.iter().copied().take_while(|&mv| game.play(mv).is_ok()).collect()
    }

    /// Plays for the player whose clock has run out.
    pub(crate) fn time_out(&mut self) -> Result<(), IllegalMove> {
        self.check(Move::Resign)?;
        let own = self.turns.iter().rev().filter(|turn| turn.seat == self.position.turn);
        let in_a_row = 1 + own.take_while(|turn| turn.timed_out).count();
        let mv = if in_a_row >= TIME_OUTS_TO_RESIGN {
            Move::Resign
        } else {
            self.position.time_out_move()
        };
        self.take_turn(mv, true);
        Ok(())
    }

    /// Puts out the player whose turn it is, and whose game clock has run out.
    pub(crate) fn run_out_of_time(&mut self) -> Result<(), IllegalMove> {
        self.check(Move::Resign)?;
        self.take_turn(Move::Resign, true);
        Ok(())
    }

    /// Whether a player is out because their game clock ran out.
    pub(crate) fn has_lost_on_time(&self, seat: Seat) -> bool {
        let own = self.turns.iter().rev().filter(|turn| turn.seat == seat);
        let mut time_outs = own.take_while(|turn| turn.timed_out);
        time_outs.next().is_some_and(|last| last.mv == Move::Resign)
            && 1 + time_outs.count() < TIME_OUTS_TO_RESIGN
    }

    /// Ends the game in a draw that its players have agreed to.
    pub fn agree_draw(&mut self) -> Result<(), IllegalMove> {
        self.check(Move::Resign)?;
        self.outcome = Some(Outcome::Agreement);
        Ok(())
    }

    /// Resigns a seat at any time. While others play on, it takes effect at that seat's turn.
    pub fn resign(&mut self, seat: Seat) -> Result<(), IllegalMove> {
        self.check(Move::Resign)?;
        if !self.is_playing(seat) {
            return Err(IllegalMove::NotPlaying(seat));
        }
        if seat == self.position.turn {
            self.take_turn(Move::Resign, false);
        } else {
            self.early_resignations.push((seat, self.turns.len()));
            self.settle_resignations();
        }
        Ok(())
    }

    /// The game as it stood when `turns` turns had just been played.
    #[must_use]
    pub fn rewound(&self, turns: usize) -> Self {
        let mut game = Self::starting_at(self.settings, self.start);
        for turn in self.turns.iter().take(turns) {
            game.record(turn.mv, turn.timed_out);
        }
        game.early_resignations
            .extend(self.early_resignations.iter().filter(|&&(_, at)| at < turns));
        game.settle_resignations();
        game
    }

    fn take_turn(&mut self, mv: Move, timed_out: bool) {
        self.record(mv, timed_out);
        self.settle_resignations();
    }

    fn record(&mut self, mv: Move, timed_out: bool) {
        self.turns.push(Turn { seat: self.position.turn, mv, timed_out });
        self.position.apply(mv);
        if matches!(mv, Move::Wall(_)) {
            self.repeatable.clear();
        }
        self.outcome = self.position.winner.map(Outcome::Won);
        if self.settings.repetition() {
            let now = (self.position.tokens, self.position.turn);
            self.repeatable.push(now);
            if self.repeatable.iter().filter(|&&seen| seen == now).count() >= 3 {
                self.outcome.get_or_insert(Outcome::Repetition);
            }
        }
        if self.turns.len() >= MAX_TURNS {
            self.outcome.get_or_insert(Outcome::TurnLimit);
        }
    }

    /// Ends the game if one player is left, and plays the turns of those who resigned early.
    fn settle_resignations(&mut self) {
        while self.outcome.is_none() && !self.early_resignations.is_empty() {
            if self.settings.seats().filter(|&seat| self.is_playing(seat)).count() == 1 {
                for &(seat, _) in &self.early_resignations {
                    self.position.remove(seat);
                }
                self.outcome = self.position.winner.map(Outcome::Won);
            } else if self.resigned_early(self.position.turn) {
                self.record(Move::Resign, false);
            } else {
                break;
            }
        }
    }
}
