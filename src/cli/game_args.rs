//! The flags that describe a game.

use super::Failure;
use crate::rules::{Game, Move, Position, RuleSet, Settings, excerpt};

#[derive(Clone, Debug, Default, PartialEq, Eq, clap::Args)]
#[command(next_help_heading = "Game")]
pub(super) struct GameArgs {
    /// The rule set [default: edge]
    #[arg(long, value_name = "edge|classic")]
    pub(super) rules: Option<String>,
    /// Spaces along a side, 6 to 12 [default: 10 in Edge, 9 in Classic]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(super) size: Option<String>,
    /// 2 to 4 [default: 2]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(super) players: Option<String>,
    /// Walls for each player, 0 to 144, or as a handicap for each seat: 10,7 [default: 10, 7, 5
    /// for 2, 3, 4 players]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(super) walls: Option<String>,
    /// Who moves first [default: random in a new game, else blue]
    #[arg(long, value_name = "COLOUR|random")]
    pub(super) first: Option<String>,
    /// The turn clock, 5 to 600 [default: off]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    pub(super) clock: Option<String>,
    /// The game clock: a bank of 0.25 to 180 minutes, and 0 to 180 seconds that each move adds.
    /// As a handicap, one for each seat: 5+3,1+0 [default: off]
    #[arg(long, value_name = "MINUTES+SECONDS", allow_hyphen_values = true)]
    pub(super) time: Option<String>,
    /// When a player may pass [default: free in Edge, stuck in Classic]
    #[arg(long, value_name = "free|stuck")]
    pub(super) passing: Option<String>,
    /// Whether a third repetition is a draw [default: on only when AIs play alone]
    #[arg(long, value_name = "on|off")]
    pub(super) repetition: Option<String>,
    /// Start from a position such as "d4f4 / a2 / e4 e6 / 9 8 / 2"
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(super) position: Option<String>,
}

impl GameArgs {
    /// The flags whose values a text record brings with it.
    pub(super) const IN_A_RECORD: [&str; 9] = [
        "rules",
        "size",
        "players",
        "walls",
        "first",
        "clock",
        "passing",
        "repetition",
        "position",
    ];

    pub(super) fn asks_random_first(&self) -> bool {
        self.first.as_ref().is_some_and(|first| first.eq_ignore_ascii_case("random"))
    }

    /// The settings, with Blue first unless a colour is given.
    pub(super) fn settings(&self) -> Result<Settings, Failure> {
        let in_position = self.position.as_deref().and_then(Position::players_in_text);
        let players = self.players.clone().or(in_position.map(|count| count.to_string()));
        let first = self.first.clone().filter(|_| !self.asks_random_first());
        let blues_walls = self.walls.as_deref().and_then(|list| list.split(',').next());
        let walls = blues_walls.map(str::to_owned);
        let words = [
            ("rules", &self.rules),
            ("size", &self.size),
            ("players", &players),
            ("walls", &walls),
            ("first", &first),
            ("clock", &self.clock),
            ("passing", &self.passing),
            ("repetition", &self.repetition),
        ];
        let given: Vec<_> =
            words.iter().filter_map(|(name, value)| Some((*name, value.as_deref()?))).collect();
        let settings = Settings::from_words(RuleSet::Edge, &given).map_err(Failure::usage)?;
        self.with_game_clock(self.with_walls_by_seat(settings)?)
    }

    fn with_walls_by_seat(&self, mut settings: Settings) -> Result<Settings, Failure> {
        let words = by_seat("--walls", self.walls.as_deref(), settings)?;
        for (seat, word) in settings.seats().zip(words).skip(1) {
            let Ok(walls) = word.parse() else {
                let word = excerpt(word);
                return Err(Failure::Usage(format!(
                    "\"{word}\" is not a number of walls from 0 to 144"
                )));
            };
            settings = settings.with_walls_for(seat, walls).map_err(Failure::usage)?;
        }
        Ok(settings)
    }

    pub(super) fn with_game_clock(&self, mut settings: Settings) -> Result<Settings, Failure> {
        let words = by_seat("--time", self.time.as_deref(), settings)?;
        for (seat, word) in settings.seats().zip(words) {
            settings = settings.with_time_for(seat, word.parse().map_err(Failure::usage)?);
        }
        Ok(settings)
    }

    /// The game after some moves, which may be joined by spaces or commas.
    pub(super) fn game(&self, moves: &[String]) -> Result<Game, Failure> {
        let mut settings = self.settings()?;
        if self.asks_random_first() {
            let seats: Vec<_> = settings.seats().collect();
            let first = seats[rand::random_range(..seats.len())];
            settings = settings.with_first(first).map_err(Failure::usage)?;
        }
        let mut game = Game::set_up(settings, self.position.as_deref()).map_err(Failure::usage)?;
        let words = moves.iter().flat_map(|text| text.split([' ', ',']));
        for (number, word) in (1..).zip(words.filter(|word| !word.is_empty())) {
            let failed = |why: String| Failure::Failed(format!("move {number}: {why}"));
            let mv: Move = word.parse().map_err(|error| failed(format!("{error}")))?;
            game.play(mv).map_err(|reason| failed(format!("{mv} is illegal: {reason}")))?;
        }
        Ok(game)
    }
}

/// The words of a flag that takes one value for everyone, or one for each seat.
fn by_seat<'a>(
    flag: &str,
    list: Option<&'a str>,
    settings: Settings,
) -> Result<Vec<&'a str>, Failure> {
    let Some(list) = list else { return Ok(Vec::new()) };
    let words: Vec<&str> = list.split(',').map(str::trim).collect();
    let (count, players) = (words.len(), usize::from(settings.players()));
    if count != 1 && count != players {
        return Err(Failure::Usage(format!(
            "{flag} has {count} values for {players} players: give one for everyone, or one for each seat"
        )));
    }
    Ok(words)
}
