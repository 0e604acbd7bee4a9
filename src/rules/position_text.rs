//! Positions as text: horizontal walls / vertical walls / tokens / walls left / player to move.

use std::fmt;

use super::{
    IllegalMove, Move, Orientation, Position, RuleSet, Seat, Settings, Space, Token, Wall, excerpt,
};

/// Why a position text was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum PositionError {
    #[error(
        "a position has five parts with / between them (horizontal walls, vertical walls, tokens, walls left, player to move), not {0}"
    )]
    Parts(usize),
    #[error("\"{found}\" is not {expected}")]
    Word { found: String, expected: &'static str },
    #[error("the position lists {found} {what} for {players} players")]
    Count { what: &'static str, found: usize, players: u8 },
    #[error("the wall {wall} cannot be there: {reason}")]
    Wall { wall: Wall, reason: IllegalMove },
    #[error("two tokens stand on {0}")]
    SharedSpace(Space),
    #[error("{0} has no route to the goal")]
    NoRoute(Seat),
    #[error("{0} has already won in this position")]
    AlreadyWon(Seat),
    #[error("{0} is to move, but has resigned")]
    MoverResigned(Seat),
}

fn wrong(word: &str, expected: &'static str) -> PositionError {
    PositionError::Word { found: excerpt(word), expected }
}

impl Position {
    /// Reads a position such as `d4f4 / a2 / e4 e6 / 9 8 / 2`. The settings give the rule set,
    /// the size and the number of players.
    pub fn from_text(settings: Settings, text: &str) -> Result<Self, PositionError> {
        let parts: Vec<&str> = text.split('/').map(str::trim).collect();
        let [horizontal, vertical, tokens, walls_left, turn] = parts[..] else {
            return Err(PositionError::Parts(parts.len()));
        };
        let mut position = Self::start(settings);
        position.read_walls(horizontal, Orientation::Horizontal)?;
        position.read_walls(vertical, Orientation::Vertical)?;
        position.tokens = [Token::Gone; 4];
        for (seat, word) in position.per_seat(tokens, "tokens")? {
            position.tokens[seat.index()] = position.read_token(word)?;
        }
        for (seat, word) in position.per_seat(walls_left, "wall counts")? {
            let count = word.parse().ok().filter(|count| Settings::WALLS.contains(count));
            position.walls_left[seat.index()] =
                count.ok_or_else(|| wrong(word, "a number of walls from 0 to 144"))?;
        }
        let mover = position.seats().find(|seat| turn.parse() == Ok(seat.index() + 1));
        position.turn = mover.ok_or_else(|| wrong(turn, "the number of one of the players"))?;
        position.check_playable()?;
        Ok(position)
    }

    /// How many tokens a position text lists, for settings that do not name the number of players.
    pub(crate) fn players_in_text(text: &str) -> Option<usize> {
        Some(words(text.split('/').nth(2)?).count()).filter(|count| (2..=4).contains(count))
    }

    fn per_seat<'t>(
        &self,
        text: &'t str,
        what: &'static str,
    ) -> Result<Vec<(Seat, &'t str)>, PositionError> {
        let (found, players) = (words(text).count(), self.players);
        if found != usize::from(players) {
            return Err(PositionError::Count { what, found, players });
        }
        Ok(self.seats().zip(words(text)).collect())
    }

    fn read_walls(&mut self, text: &str, orientation: Orientation) -> Result<(), PositionError> {
        for mut rest in words(text).filter(|&word| word != "-") {
            while !rest.is_empty() {
                let next = rest.char_indices().skip(1).find(|(_, c)| !c.is_ascii_digit());
                let (word, after) = rest.split_at(next.map_or(rest.len(), |(at, _)| at));
                let wall = match word.parse() {
                    Ok(Move::Token(space)) => Wall::new(space.column(), space.row(), orientation),
                    _ => None,
                };
                let wall = wall.ok_or_else(|| wrong(word, "the place of a wall, such as d4"))?;
                self.walls
                    .check_fit(wall)
                    .map_err(|reason| PositionError::Wall { wall, reason })?;
                self.walls.place(wall);
                rest = after;
            }
        }
        Ok(())
    }

    fn read_token(&self, word: &str) -> Result<Token, PositionError> {
        match word.parse() {
            Ok(Move::Token(space)) if self.occupant(space).is_some() => {
                Err(PositionError::SharedSpace(space))
            }
            Ok(Move::Token(space)) if space.is_within(self.size()) => Ok(Token::On(space)),
            _ if word == "-" && self.rules == RuleSet::Edge => Ok(Token::Waiting),
            _ if word == "-" => Err(wrong(word, "a space: in Classic every token is on the board")),
            _ if word.eq_ignore_ascii_case("x") => Ok(Token::Gone),
            _ => Err(wrong(word, "a space on this board")),
        }
    }

    fn check_playable(&self) -> Result<(), PositionError> {
        if self.token(self.turn) == Token::Gone {
            return Err(PositionError::MoverResigned(self.turn));
        }
        if self.playing().count() == 1 {
            return Err(PositionError::AlreadyWon(self.turn));
        }
        self.playing().try_for_each(|seat| match self.distance(seat) {
            None => Err(PositionError::NoRoute(seat)),
            Some(0) => Err(PositionError::AlreadyWon(seat)),
            Some(_) => Ok(()),
        })
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty())
}

/// The position text. A waiting token is `-`, and a resigned player's is `x`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for orientation in [Orientation::Horizontal, Orientation::Vertical] {
            let walls = self.walls().filter(|wall| wall.orientation() == orientation);
            let names: String = walls.map(|wall| wall.space().to_string()).collect();
            write!(f, "{names}{}/ ", if names.is_empty() { "" } else { " " })?;
        }
        for seat in self.seats() {
            match self.token(seat) {
                Token::On(space) => write!(f, "{space} ")?,
                Token::Waiting => f.write_str("- ")?,
                Token::Out => f.write_str("out ")?,
                Token::Gone => f.write_str("x ")?,
            }
        }
        f.write_str("/ ")?;
        self.seats().try_for_each(|seat| write!(f, "{} ", self.walls_left(seat)))?;
        write!(f, "/ {}", self.turn.index() + 1)
    }
}
