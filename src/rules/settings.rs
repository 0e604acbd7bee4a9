//! The choices that are made before a game starts.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Seat, TimeControl, excerpt, space::MAX_SIZE};

/// Which game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum RuleSet {
    /// Tokens enter from off the board, and win by leaving it over the far edge.
    Edge,
    /// The boxed game: tokens start on the board, and win by reaching the far row.
    Classic,
}

/// When a player may pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Passing {
    /// On any turn.
    Free,
    /// Only when nothing else is legal.
    Stuck,
}

/// Why a setting was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum SettingsError {
    #[error("the board size must be 6 to 12, not {0}")]
    Size(u32),
    #[error("the number of players must be 2 to 4, not {0}")]
    Players(u32),
    #[error("walls per player must be 0 to 144, not {0}")]
    Walls(u32),
    #[error("the turn clock must be 5 to 600 seconds, not {0}")]
    Clock(u32),
    #[error("{first} cannot go first: a game for {players} has no {first} seat")]
    First { first: Seat, players: u8 },
    #[error("\"{found}\" is not {expected}")]
    Word { found: String, expected: &'static str },
    #[error("there is no setting called \"{0}\"")]
    Unknown(String),
}

/// A game's settings. Every value that exists is in range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked", into = "Unchecked")]
pub struct Settings {
    rules: RuleSet,
    size: u8,
    players: u8,
    walls: u8,
    first: Seat,
    clock: Option<u16>,
    passing: Passing,
    repetition: bool,
    time: Option<TimeControl>,
    /// Handicaps: what a seat has in place of `walls` and `time`, where that differs.
    own_walls: [Option<u8>; 4],
    own_times: [Option<TimeControl>; 4],
}

impl Settings {
    /// Spaces along a side.
    pub const SIZES: RangeInclusive<u8> = 6..=MAX_SIZE;
    /// Seats in a game.
    pub const PLAYERS: RangeInclusive<u8> = 2..=4;
    /// Walls for each player.
    pub const WALLS: RangeInclusive<u8> = 0..=144;
    /// Seconds for a turn, when the clock is on.
    pub const CLOCK_SECONDS: RangeInclusive<u16> = 5..=600;

    /// The defaults of a rule set, for two players with Blue first.
    pub fn new(rules: RuleSet) -> Self {
        let (size, passing) = match rules {
            RuleSet::Edge => (10, Passing::Free),
            RuleSet::Classic => (9, Passing::Stuck),
        };
        Self {
            rules,
            size,
            players: 2,
            walls: 10,
            first: Seat::Blue,
            clock: None,
            passing,
            repetition: false,
            time: None,
            own_walls: [None; 4],
            own_times: [None; 4],
        }
    }

    /// Settings from `(name, value)` words, in any order and letter case. The names are `rules`,
    /// `size`, `players`, `walls`, `first`, `clock`, `passing` and `repetition`; what is left out
    /// takes its default, and the rule set defaults to `rules`.
    pub fn from_words(rules: RuleSet, words: &[(&str, &str)]) -> Result<Self, SettingsError> {
        let mut words = words.to_vec();
        // A rule set and a number of players bring defaults, which the other words override.
        let rank =
            |name: &str| ["players", "rules"].iter().position(|n| name.eq_ignore_ascii_case(n));
        words.sort_by_key(|(name, _)| std::cmp::Reverse(rank(name)));
        words.into_iter().try_fold(Self::new(rules), |settings, (name, value)| {
            settings.with_word(name, value.trim())
        })
    }

    fn with_word(self, name: &str, value: &str) -> Result<Self, SettingsError> {
        let wrong = |expected| SettingsError::Word { found: excerpt(value), expected };
        let number = |expected| value.parse::<u32>().map_err(|_| wrong(expected));
        let is = |word: &str| value.eq_ignore_ascii_case(word);
        match name.to_ascii_lowercase().as_str() {
            "rules" => Ok(Self::new(value.parse()?)),
            "size" => self.with_size(number("a board size from 6 to 12")?),
            "players" => self.with_players(number("a number of players from 2 to 4")?),
            "walls" => self.with_walls(number("a number of walls from 0 to 144")?),
            "first" => self.with_first(value.parse()?),
            "clock" if is("off") => self.with_clock(None),
            "clock" => self.with_clock(Some(number("a turn clock: off, or 5 to 600 seconds")?)),
            "passing" => Ok(self.with_passing(value.parse()?)),
            "repetition" if is("on") || is("off") => Ok(self.with_repetition(is("on"))),
            "repetition" => Err(wrong("a repetition setting: on or off")),
            _ => Err(SettingsError::Unknown(excerpt(name))),
        }
    }

    /// Changes the board size.
    pub fn with_size(self, size: u32) -> Result<Self, SettingsError> {
        let size = within(size, &Self::SIZES).ok_or(SettingsError::Size(size))?;
        Ok(Self { size, ..self })
    }

    /// Changes the number of players, resets the walls to the default for that number, and ends
    /// any handicaps.
    pub fn with_players(self, players: u32) -> Result<Self, SettingsError> {
        let players = within(players, &Self::PLAYERS).ok_or(SettingsError::Players(players))?;
        let walls = [10, 7, 5][usize::from(players - 2)];
        Self { players, walls, ..self }.without_handicaps().with_first(self.first)
    }

    /// Changes the walls that each player starts with.
    pub fn with_walls(self, walls: u32) -> Result<Self, SettingsError> {
        let walls = within(walls, &Self::WALLS).ok_or(SettingsError::Walls(walls))?;
        Ok(Self { walls, own_walls: [None; 4], ..self })
    }

    /// Gives one seat its own number of walls, as a handicap. A seat that is not in use takes none.
    pub fn with_walls_for(mut self, seat: Seat, walls: u32) -> Result<Self, SettingsError> {
        let walls = within(walls, &Self::WALLS).ok_or(SettingsError::Walls(walls))?;
        self.own_walls[seat.index()] = (self.has(seat) && walls != self.walls).then_some(walls);
        Ok(self)
    }

    /// Changes every player's game clock; `None` turns it off.
    #[must_use]
    pub fn with_time(self, time: Option<TimeControl>) -> Self {
        Self { time, own_times: [None; 4], ..self }
    }

    /// Gives one seat its own time, as a handicap. If the game clock is off, this turns it on with
    /// that time for everyone. A seat that is not in use takes none.
    #[must_use]
    pub fn with_time_for(mut self, seat: Seat, time: TimeControl) -> Self {
        let usual = *self.time.get_or_insert(time);
        self.own_times[seat.index()] = (self.has(seat) && time != usual).then_some(time);
        self
    }

    /// The same walls and the same time for every seat.
    #[must_use]
    pub fn without_handicaps(self) -> Self {
        Self { own_walls: [None; 4], own_times: [None; 4], ..self }
    }

    fn has(self, seat: Seat) -> bool {
        seat.index() < usize::from(self.players)
    }

    /// Changes who moves first.
    pub fn with_first(self, first: Seat) -> Result<Self, SettingsError> {
        if !self.has(first) {
            return Err(SettingsError::First { first, players: self.players });
        }
        Ok(Self { first, ..self })
    }

    /// Changes the seconds allowed for a turn; `None` turns the clock off.
    pub fn with_clock(self, seconds: Option<u32>) -> Result<Self, SettingsError> {
        let check = |s| within(s, &Self::CLOCK_SECONDS).ok_or(SettingsError::Clock(s));
        Ok(Self { clock: seconds.map(check).transpose()?, ..self })
    }

    /// Changes when a player may pass.
    #[must_use]
    pub fn with_passing(self, passing: Passing) -> Self {
        Self { passing, ..self }
    }

    /// Changes whether the third occurrence of a position is a draw.
    #[must_use]
    pub fn with_repetition(self, repetition: bool) -> Self {
        Self { repetition, ..self }
    }

    /// The rule set.
    pub fn rules(self) -> RuleSet {
        self.rules
    }

    /// Spaces along a side.
    pub fn size(self) -> u8 {
        self.size
    }

    /// The number of seats.
    pub fn players(self) -> u8 {
        self.players
    }

    /// The seats in use, in turn order from Blue.
    pub fn seats(self) -> impl Iterator<Item = Seat> {
        Seat::ALL.into_iter().take(usize::from(self.players))
    }

    /// Walls that each player starts with, handicaps aside.
    pub fn walls(self) -> u8 {
        self.walls
    }

    /// Walls that one seat starts with.
    pub fn walls_of(self, seat: Seat) -> u8 {
        self.own_walls[seat.index()].unwrap_or(self.walls)
    }

    /// Each player's game clock, handicaps aside, if it is on.
    pub fn time(self) -> Option<TimeControl> {
        self.time
    }

    /// One seat's game clock, if it is on.
    pub fn time_of(self, seat: Seat) -> Option<TimeControl> {
        self.own_times[seat.index()].or(self.time)
    }

    /// Whether any seat has its own number of walls, or its own time.
    pub fn has_handicaps(self) -> bool {
        self != self.without_handicaps()
    }

    /// Every seat's walls in seat order, if they are not the usual number for all.
    pub(crate) fn uneven_walls(self) -> Option<Vec<u8>> {
        let all = self.seats().map(|seat| self.walls_of(seat));
        (self.own_walls != [None; 4]).then(|| all.collect())
    }

    /// Every seat's time in seat order, if it is not the usual one for all.
    pub(crate) fn uneven_times(self) -> Option<Vec<TimeControl>> {
        let all = self.seats().filter_map(|seat| self.time_of(seat));
        (self.own_times != [None; 4]).then(|| all.collect())
    }

    /// Who moves first.
    pub fn first(self) -> Seat {
        self.first
    }

    /// Seconds allowed for a turn, if the clock is on.
    pub fn clock_seconds(self) -> Option<u16> {
        self.clock
    }

    /// When a player may pass.
    pub fn passing(self) -> Passing {
        self.passing
    }

    /// Whether the third occurrence of a position is a draw.
    pub fn repetition(self) -> bool {
        self.repetition
    }
}

fn within<T: TryFrom<u32> + PartialOrd>(value: u32, range: &RangeInclusive<T>) -> Option<T> {
    T::try_from(value).ok().filter(|value| range.contains(value))
}

/// Settings as they are stored and sent. What release 1 lacks is left out while it is not in use.
#[derive(Serialize, Deserialize)]
struct Unchecked {
    rules: RuleSet,
    size: u32,
    players: u32,
    walls: u32,
    first: Seat,
    clock: Option<u32>,
    passing: Passing,
    repetition: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    time: Option<TimeControl>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    seat_walls: Vec<u8>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    seat_times: Vec<TimeControl>,
}

impl TryFrom<Unchecked> for Settings {
    type Error = SettingsError;

    fn try_from(raw: Unchecked) -> Result<Self, SettingsError> {
        let mut settings = Self::new(raw.rules)
            .with_passing(raw.passing)
            .with_repetition(raw.repetition)
            .with_size(raw.size)?
            .with_players(raw.players)?
            .with_walls(raw.walls)?
            .with_first(raw.first)?
            .with_clock(raw.clock)?
            .with_time(raw.time);
        for (seat, walls) in Seat::ALL.into_iter().zip(raw.seat_walls) {
            settings = settings.with_walls_for(seat, walls.into())?;
        }
        for (seat, time) in Seat::ALL.into_iter().zip(raw.seat_times) {
            settings = settings.with_time_for(seat, time);
        }
        Ok(settings)
    }
}

impl From<Settings> for Unchecked {
    fn from(settings: Settings) -> Self {
        Self {
            rules: settings.rules,
            size: settings.size.into(),
            players: settings.players.into(),
            walls: settings.walls.into(),
            first: settings.first,
            clock: settings.clock.map(u32::from),
            passing: settings.passing,
            repetition: settings.repetition,
            time: settings.time,
            seat_walls: settings.uneven_walls().unwrap_or_default(),
            seat_times: settings.uneven_times().unwrap_or_default(),
        }
    }
}

/// A summary for lists of games, such as `Edge 10x10, 2 players, 10 walls each`.
impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rules, size, players, walls, .. } = self;
        write!(f, "{rules:?} {size}x{size}, {players} players, ")?;
        match self.uneven_walls() {
            Some(all) => write!(f, "{} walls", with_slashes(&all))?,
            None if *walls == 1 => write!(f, "1 wall each")?,
            None => write!(f, "{walls} walls each")?,
        }
        if let Some(time) = self.time {
            write!(f, ", clock {}", with_slashes(&self.uneven_times().unwrap_or(vec![time])))?;
        }
        if let Some(seconds) = self.clock {
            write!(f, ", {seconds} s a turn")?;
        }
        Ok(())
    }
}

/// One value for each seat, as in `10/7`.
pub(crate) fn with_slashes(values: &[impl ToString]) -> String {
    values.iter().map(ToString::to_string).collect::<Vec<_>>().join("/")
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["edge", "classic"][*self as usize])
    }
}

impl FromStr for RuleSet {
    type Err = SettingsError;

    fn from_str(word: &str) -> Result<Self, SettingsError> {
        one_of([Self::Edge, Self::Classic], word, "a rule set: edge or classic")
    }
}

impl fmt::Display for Passing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["free", "stuck"][*self as usize])
    }
}

impl FromStr for Passing {
    type Err = SettingsError;

    fn from_str(word: &str) -> Result<Self, SettingsError> {
        one_of([Self::Free, Self::Stuck], word, "a passing rule: free or stuck")
    }
}

impl FromStr for Seat {
    type Err = SettingsError;

    fn from_str(word: &str) -> Result<Self, SettingsError> {
        one_of(Self::ALL, word, "a colour: blue, red, green or yellow")
    }
}

/// The choice that is written as `word`, in any letter case.
pub(super) fn one_of<T: fmt::Display>(
    choices: impl IntoIterator<Item = T>,
    word: &str,
    expected: &'static str,
) -> Result<T, SettingsError> {
    let found = choices.into_iter().find(|choice| choice.to_string().eq_ignore_ascii_case(word));
    found.ok_or_else(|| SettingsError::Word { found: excerpt(word), expected })
}
