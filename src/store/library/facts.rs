//! What the library knows of a game without opening its file.

use serde::{Deserialize, Serialize};

use crate::{
    protocol::Hash,
    rules::{Game, GameResult, Move, Orientation, Position, Record, Seat, Settings, Space, Wall},
    store::{Summary, lineage::Lineage},
};

/// The tag that holds a game's title in a record.
pub(super) const TITLE_TAG: &str = "Title";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredFacts", into = "StoredFacts")]
pub(crate) struct Facts {
    pub(crate) settings: Settings,
    pub(super) start: Position,
    /// By seat. One that a record does not give is empty.
    pub(crate) names: Vec<String>,
    /// The main line.
    pub(crate) moves: Vec<Move>,
    pub(crate) result: Option<GameResult>,
    pub(crate) title: Option<String>,
    /// A record's event and date, as far as it gives them.
    pub(crate) occasion: Vec<String>,
    pub(super) identity: Identity,
}

/// How copies of one game are told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Identity {
    Save(Lineage),
    /// The [`fingerprint`] of its text.
    Record(Hash),
}

/// The same for two clean records that differ in nothing but their title.
pub(super) fn fingerprint(text: &str) -> Hash {
    let title = format!("[{TITLE_TAG} ");
    let lines: Vec<&str> = text.lines().filter(|line| !line.starts_with(&title)).collect();
    Hash::of(lines.join("\n").as_bytes())
}

impl Facts {
    pub(super) fn of_save(summary: &Summary) -> Self {
        let names = summary.names.iter().map(ToString::to_string).collect();
        Self::of_game(&summary.game, names, Identity::Save(Lineage::of(summary)))
    }

    pub(super) fn of_record(record: &Record) -> Self {
        let identity = Identity::Record(fingerprint(&record.to_string()));
        Self { identity, ..Self::for_showing(record) }
    }

    /// The facts of a record that is not in the library, which need not be told from others.
    pub(crate) fn for_showing(record: &Record) -> Self {
        let seats = record.game().settings().seats();
        let names = seats.map(|seat| record.name(seat).unwrap_or_default().to_owned()).collect();
        let tag = |name: &str| {
            let value = record.tag(name).filter(|value| value.contains(char::is_alphanumeric));
            value.map(str::to_owned)
        };
        Self {
            result: record.result(),
            title: tag(TITLE_TAG),
            occasion: ["Event", "Date"].into_iter().filter_map(tag).collect(),
            ..Self::of_game(record.game(), names, Identity::Record(Hash::ZERO))
        }
    }

    fn of_game(game: &Game, names: Vec<String>, identity: Identity) -> Self {
        Self {
            settings: game.settings(),
            start: *game.start(),
            names,
            moves: game.turns().iter().map(|turn| turn.mv).collect(),
            result: game.outcome().map(GameResult::from),
            title: None,
            occasion: Vec::new(),
            identity,
        }
    }

    /// The board at the end, with the token of a player whose resignation ended the game.
    pub(crate) fn last_position(&self) -> Position {
        let mut position = self.start;
        for &mv in &self.moves {
            let ends_by_resigning = mv == Move::Resign && position.playing().count() == 2;
            if ends_by_resigning || position.check(mv).is_err() {
                break;
            }
            position.apply(mv);
        }
        position
    }
}

/// [`Facts`] in the index.
#[derive(Serialize, Deserialize)]
struct StoredFacts {
    settings: Settings,
    start: Option<String>,
    names: Vec<String>,
    /// Two bytes for each.
    #[serde(with = "serde_bytes")]
    moves: Vec<u8>,
    winner: Option<Seat>,
    is_drawn: bool,
    title: Option<String>,
    occasion: Vec<String>,
    identity: Identity,
}

impl From<Facts> for StoredFacts {
    fn from(facts: Facts) -> Self {
        let Facts { settings, start, names, moves, result, title, occasion, identity } = facts;
        Self {
            settings,
            start: (start != Position::start(settings)).then(|| start.to_string()),
            names,
            moves: moves.into_iter().flat_map(encode_move).collect(),
            winner: if let Some(GameResult::Won(seat)) = result { Some(seat) } else { None },
            is_drawn: result == Some(GameResult::Drawn),
            title,
            occasion,
            identity,
        }
    }
}

impl TryFrom<StoredFacts> for Facts {
    type Error = &'static str;

    fn try_from(stored: StoredFacts) -> Result<Self, Self::Error> {
        let StoredFacts { settings, names, winner, title, occasion, identity, .. } = stored;
        let start = match &stored.start {
            Some(text) => Position::from_text(settings, text).map_err(|_| "a bad position")?,
            None => Position::start(settings),
        };
        let players = usize::from(settings.players());
        if names.len() != players || winner.is_some_and(|seat| seat.index() >= players) {
            return Err("a seat that the game lacks");
        }
        let moves: Option<_> = stored.moves.as_chunks().0.iter().map(decode_move).collect();
        let moves = moves.ok_or("a bad move")?;
        let result = winner.map(GameResult::Won).or(stored.is_drawn.then_some(GameResult::Drawn));
        Ok(Self { settings, start, names, moves, result, title, occasion, identity })
    }
}

fn encode_move(mv: Move) -> [u8; 2] {
    let place = |space: Space| space.column() << 4 | space.row();
    match mv {
        Move::Token(space) => [b't', place(space)],
        Move::Wall(wall) => match wall.orientation() {
            Orientation::Horizontal => [b'h', place(wall.space())],
            Orientation::Vertical => [b'v', place(wall.space())],
        },
        Move::Out => [b'o', 0],
        Move::Pass => [b'p', 0],
        Move::Resign => [b'r', 0],
    }
}

fn decode_move(&[kind, place]: &[u8; 2]) -> Option<Move> {
    let (column, row) = (place >> 4, place & 15);
    match kind {
        b't' => Space::new(column, row).map(Move::Token),
        b'h' => Wall::new(column, row, Orientation::Horizontal).map(Move::Wall),
        b'v' => Wall::new(column, row, Orientation::Vertical).map(Move::Wall),
        b'o' => Some(Move::Out),
        b'p' => Some(Move::Pass),
        b'r' => Some(Move::Resign),
        _ => None,
    }
}
