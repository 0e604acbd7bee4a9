//! A slow move generator that follows the rules' wording, to check the bitboards against.

use std::collections::{BTreeSet, VecDeque};

use quoridor::rules::{Orientation, Passing, Position, RuleSet, Seat, Settings, Token};

type Cell = (i32, i32);
/// Column, row, and whether it is horizontal.
type Bar = (i32, i32, bool);
const WAYS: [Cell; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

pub struct Plain {
    settings: Settings,
    position: Position,
    walls: Vec<Bar>,
}

fn name((column, row): Cell) -> String {
    format!("{}{}", (b'a' + column as u8) as char, row + 1)
}

fn plus(a: Cell, b: Cell) -> Cell {
    (a.0 + b.0, a.1 + b.1)
}

fn blocked(walls: &[Bar], a: Cell, b: Cell) -> bool {
    let (x, y) = a.min(b);
    let wanted = if a.0 == b.0 {
        [(x, y, true), (x - 1, y, true)]
    } else {
        [(x, y, false), (x, y - 1, false)]
    };
    wanted.iter().any(|wall| walls.contains(wall))
}

impl Plain {
    pub fn new(settings: Settings, position: &Position) -> Self {
        let walls = position.walls().map(|wall| {
            let space = wall.space();
            (
                space.column().into(),
                space.row().into(),
                wall.orientation() == Orientation::Horizontal,
            )
        });
        Self { settings, position: *position, walls: walls.collect() }
    }

    fn size(&self) -> i32 {
        self.settings.size().into()
    }

    fn inside(&self, (x, y): Cell) -> bool {
        (0..self.size()).contains(&x) && (0..self.size()).contains(&y)
    }

    fn forward(&self, seat: Seat) -> Cell {
        WAYS[if self.settings.players() == 2 { seat.index() * 2 } else { seat.index() }]
    }

    fn cell(&self, seat: Seat) -> Option<Cell> {
        match self.position.token(seat) {
            Token::On(space) => Some((space.column().into(), space.row().into())),
            _ => None,
        }
    }

    fn taken(&self, cell: Cell) -> bool {
        Seat::ALL.iter().any(|&seat| self.cell(seat) == Some(cell))
    }

    fn starts(&self, seat: Seat) -> Vec<Cell> {
        let (dx, dy) = self.forward(seat);
        let all = (0..self.size()).flat_map(|x| (0..self.size()).map(move |y| (x, y)));
        let home = all.filter(|&cell| !self.inside(plus(cell, (-dx, -dy))));
        self.cell(seat).map_or_else(|| home.collect(), |cell| vec![cell])
    }

    fn steps(&self, walls: &[Bar], seat: Seat, from: Vec<Cell>) -> Option<u8> {
        let mut seen = [[false; 12]; 12];
        let mut queue: VecDeque<_> = from.into_iter().map(|cell| (cell, 0)).collect();
        while let Some((cell, steps)) = queue.pop_front() {
            if std::mem::replace(&mut seen[cell.0 as usize][cell.1 as usize], true) {
                continue;
            }
            if !self.inside(plus(cell, self.forward(seat))) {
                return Some(steps);
            }
            let next = WAYS.iter().map(|&way| plus(cell, way));
            queue.extend(
                next.filter(|&to| self.inside(to) && !blocked(walls, cell, to))
                    .map(|to| (to, steps + 1)),
            );
        }
        None
    }

    pub fn distance(&self, seat: Seat) -> Option<u8> {
        let extra =
            u8::from(self.cell(seat).is_none()) + u8::from(self.settings.rules() == RuleSet::Edge);
        Some(self.steps(&self.walls, seat, self.starts(seat))? + extra)
    }

    fn token_moves(&self, seat: Seat, moves: &mut BTreeSet<String>) {
        let Some(from) = self.cell(seat) else {
            let open = |&cell: &Cell| {
                !self.taken(cell) && self.steps(&self.walls, seat, vec![cell]).is_some()
            };
            return moves.extend(self.starts(seat).into_iter().filter(open).map(name));
        };
        let is_edge = self.settings.rules() == RuleSet::Edge;
        let leg = |from: Cell, way: Cell| {
            let to = plus(from, way);
            if !self.inside(to) {
                return (is_edge && way == self.forward(seat)).then(|| "out".to_owned());
            }
            (!blocked(&self.walls, from, to) && !self.taken(to)).then(|| name(to))
        };
        for way in WAYS {
            moves.extend(leg(from, way));
            let over = plus(from, way);
            if self.taken(over) && !blocked(&self.walls, from, over) {
                match leg(over, way) {
                    Some(straight) if !is_edge => moves.extend([straight]),
                    _ => moves.extend(WAYS.iter().filter_map(|&second| leg(over, second))),
                }
            }
        }
    }

    fn allows(&self, (x, y, flat): Bar) -> bool {
        let clashes = |&(u, v, other): &Bar| match (flat, other) {
            (true, true) => v == y && (u - x).abs() < 2,
            (false, false) => u == x && (v - y).abs() < 2,
            _ => (u, v) == (x, y),
        };
        let walls = [&self.walls[..], &[(x, y, flat)]].concat();
        !self.walls.iter().any(clashes)
            && self
                .position
                .playing()
                .all(|seat| self.steps(&walls, seat, self.starts(seat)).is_some())
    }

    pub fn moves(&self) -> BTreeSet<String> {
        let (seat, mut moves) = (self.position.turn(), BTreeSet::new());
        self.token_moves(seat, &mut moves);
        let grooves = if self.position.walls_left(seat) > 0 { self.size() - 1 } else { 0 };
        for (x, y) in (0..grooves).flat_map(|x| (0..grooves).map(move |y| (x, y))) {
            for (flat, letter) in [(true, "h"), (false, "v")] {
                moves.extend(self.allows((x, y, flat)).then(|| name((x, y)) + letter));
            }
        }
        if moves.is_empty() || self.settings.passing() == Passing::Free {
            moves.insert("pass".to_owned());
        }
        moves
    }
}
