//! A position: everything that decides which moves are legal.

use super::{Direction, Move, Passing, RuleSet, Seat, Settings, Space, Wall, walls::Walls};

/// Where a player's token is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Token {
    /// Outside its home edge, yet to enter.
    Waiting,
    /// On this space.
    On(Space),
    /// Over its goal edge: it has won.
    Out,
    /// Its player resigned, or the seat is not in use.
    Gone,
}

/// Walls, tokens, wall inventories and whose turn it is. It is small and `Copy`, so a search
/// copies it rather than taking moves back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) walls: Walls,
    pub(super) tokens: [Token; 4],
    pub(super) walls_left: [u8; 4],
    pub(super) turn: Seat,
    pub(super) winner: Option<Seat>,
    pub(super) rules: RuleSet,
    pub(super) passing: Passing,
    pub(super) players: u8,
}

impl Position {
    /// The position before the first move.
    pub fn start(settings: Settings) -> Self {
        let (size, players) = (settings.size(), settings.players());
        let (mut tokens, mut walls_left) = ([Token::Gone; 4], [0; 4]);
        for seat in settings.seats() {
            walls_left[seat.index()] = settings.walls_of(seat);
            tokens[seat.index()] = match settings.rules() {
                RuleSet::Edge => Token::Waiting,
                RuleSet::Classic => Token::On(middle(seat.home(players), size)),
            };
        }
        Self {
            walls: Walls::new(size),
            tokens,
            walls_left,
            turn: settings.first(),
            winner: None,
            rules: settings.rules(),
            passing: settings.passing(),
            players,
        }
    }

    /// The rule set.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// Spaces along a side.
    pub fn size(&self) -> u8 {
        self.walls.size()
    }

    /// The game's seats, in turn order from Blue, resigned ones included.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::ALL.into_iter().take(usize::from(self.players))
    }

    /// The number of seats, resigned ones included.
    #[inline(always)]
    pub(crate) fn players(&self) -> usize {
        usize::from(self.players)
    }

    /// The seats that have not resigned.
    pub fn playing(&self) -> impl Iterator<Item = Seat> + use<> {
        let tokens = self.tokens;
        self.seats().filter(move |seat| tokens[seat.index()] != Token::Gone)
    }

    /// Whose turn it is.
    pub fn turn(&self) -> Seat {
        self.turn
    }

    /// Who has won, if anyone has.
    pub fn winner(&self) -> Option<Seat> {
        self.winner
    }

    /// Where a player's token is.
    pub fn token(&self, seat: Seat) -> Token {
        self.tokens[seat.index()]
    }

    /// Whose token stands on a space.
    pub fn occupant(&self, space: Space) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.token(seat) == Token::On(space))
    }

    /// Walls that a player has yet to place.
    pub fn walls_left(&self, seat: Seat) -> u8 {
        self.walls_left[seat.index()]
    }

    /// The walls on the board.
    pub fn walls(&self) -> impl Iterator<Item = Wall> + use<> {
        self.walls.placed().iter()
    }

    /// The walls on the board, as bitboards.
    #[inline(always)]
    pub(crate) fn board(&self) -> &Walls {
        &self.walls
    }

    /// The edge that a player is heading for.
    pub fn goal(&self, seat: Seat) -> Direction {
        seat.home(self.players).opposite()
    }

    /// The same board with another player to move, if that one is still playing.
    pub(crate) fn with_turn(&self, seat: Seat) -> Option<Self> {
        (self.token(seat) != Token::Gone).then_some(Self { turn: seat, ..*self })
    }

    /// The players in the order in which they move after the present one, who comes last.
    pub(crate) fn next_players(&self) -> impl Iterator<Item = Seat> + use<> {
        let (turn, playing) = (self.turn, self.playing());
        let later = self.playing().filter(move |&seat| seat > turn);
        later.chain(playing.filter(move |&seat| seat <= turn))
    }

    /// Makes a move that is known to be legal.
    #[inline(always)]
    pub(crate) fn apply(&mut self, mv: Move) {
        let seat = self.turn;
        match mv {
            Move::Token(space) => {
                self.tokens[seat.index()] = Token::On(space);
                if self.rules == RuleSet::Classic && space.is_on_edge(self.goal(seat), self.size())
                {
                    self.winner = Some(seat);
                }
            }
            Move::Wall(wall) => {
                self.walls.place(wall);
                self.walls_left[seat.index()] -= 1;
            }
            Move::Out => {
                self.tokens[seat.index()] = Token::Out;
                self.winner = Some(seat);
            }
            Move::Pass => {}
            Move::Resign => self.remove(seat),
        }
        // One token always remains, so the search for the next player ends.
        loop {
            let next = self.turn.index() + 1;
            self.turn = Seat::ALL[if next == usize::from(self.players) { 0 } else { next }];
            if self.token(self.turn) != Token::Gone {
                break;
            }
        }
    }

    /// Takes a resigning player's token off the board. The last player left wins.
    pub(super) fn remove(&mut self, seat: Seat) {
        self.tokens[seat.index()] = Token::Gone;
        if self.playing().count() == 1 {
            self.winner = self.playing().next();
        }
    }
}

/// The middle space of an edge; on an even board, the one to its player's own right.
fn middle(edge: Direction, size: u8) -> Space {
    let (high, low, last) = (size / 2, (size - 1) / 2, size - 1);
    match edge {
        Direction::South => Space::at(high, 0),
        Direction::West => Space::at(0, low),
        Direction::North => Space::at(low, last),
        Direction::East => Space::at(last, high),
    }
}
