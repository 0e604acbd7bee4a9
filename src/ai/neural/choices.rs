//! The facts about each legal move from which a network rates it.

use super::{
    numbers::Numbers,
    threats::Survey,
    view::{PLACES, Spot, View},
};
use crate::{
    ai::node::Node,
    rules::{Links, Move, Orientation, Seat, Token, Vectors, Wall, WallSet},
};

/// A wall misses a player's routes, cuts some, chokes them, or forces one of three sizes of detour.
const EFFECTS: i16 = 6;
/// It stands alone, touches another wall, bridges two, or may close a loop.
const CONTACTS: i16 = 4;
const WALL_KINDS: usize = (EFFECTS * EFFECTS * CONTACTS) as usize;
const PASS: usize = WALL_KINDS + 50;
pub(in crate::ai) const KINDS: usize = PASS + 1;
/// See [`aims`]. The last is for moves that are no walls.
pub(in crate::ai) const AIMS: usize = 4 * 3 * 3 * 2 * 2 + 1;
/// Walls of both orientations, then spaces, then one for a pass.
pub(in crate::ai) const TARGETS: usize = 3 * PLACES + 1;
/// A wall's offsets from a token, by its orientation and whether it cuts that token's routes.
const OFFSETS: usize = 4 * 24 * 24;
/// Offsets from the mover's token, then from its leading rival's.
pub(in crate::ai) const NEARNESSES: usize = 2 * OFFSETS;
/// With three or four players: whether a wall misses, cuts, lengthens or much lengthens each
/// rival's routes.
pub(in crate::ai) const HARMS: usize = 4 * 4 * 4;

/// A legal move, with the numbers of the weights that rate it.
#[derive(Clone, Copy)]
pub(in crate::ai) struct Choice {
    pub(in crate::ai) mv: Move,
    /// Where it lands.
    pub(in crate::ai) target: usize,
    /// What it does to routes and other walls, or which way the token goes.
    pub(in crate::ai) kind: usize,
    /// What it does to the walls that might follow.
    pub(in crate::ai) aim: usize,
    pub(in crate::ai) nearness: [usize; 2],
    /// One of [`HARMS`], or 0 if there is none to tell of.
    pub(in crate::ai) harm: usize,
}

/// Visits every legal move but `out`, which wins and so needs no rating.
#[inline(always)]
pub(in crate::ai) fn for_each_choice(
    v: Vectors,
    node: &Node,
    survey: &Survey,
    view: &View,
    mut visit: impl FnMut(Choice),
) {
    let position = &node.position;
    let (tokens, walls) =
        (position.token_moves(), position.wall_moves_given(Some(&node.corridors), survey.gaps));
    let route = node.corridors[position.turn().index()].spaces;
    let plain =
        |mv, target, kind| Choice { mv, target, kind, aim: AIMS - 1, nearness: [0; 2], harm: 0 };
    for space in tokens.spaces.iter() {
        let to = view.space(space);
        let from = token_spot(node, view, position.turn()).unwrap_or(to);
        let way = usize::from((to.row + 2 - from.row) * 5 + to.column + 2 - from.column);
        let kind = WALL_KINDS + way * 2 + usize::from(route.contains(space));
        visit(plain(Move::Token(space), 2 * PLACES + usize::from(to.place), kind));
    }
    if !walls.is_empty() {
        for_each_wall(v, node, survey, view, walls, &mut visit);
    }
    if position.may_pass(tokens.len() + walls.len()) {
        visit(plain(Move::Pass, TARGETS - 1, PASS));
    }
}

#[inline(always)]
fn token_spot(node: &Node, view: &View, seat: Seat) -> Option<Spot> {
    match node.position.token(seat) {
        Token::On(space) => Some(view.space(space)),
        _ => None,
    }
}

#[inline(always)]
fn for_each_wall(
    v: Vectors,
    node: &Node,
    survey: &Survey,
    view: &View,
    walls: WallSet,
    visit: &mut impl FnMut(Choice),
) {
    let seats = [node.position.turn(), node.leading_rival()];
    let corner = |seat| {
        let token = token_spot(node, view, seat).unwrap_or_default();
        usize::from(12 - token.row) * 24 + usize::from(12 - token.column)
    };
    let corners = [corner(seats[0]), OFFSETS + corner(seats[1])];
    let (kinds, aims) = (kinds(v, node, survey, seats), aims(v, node, survey, seats));
    let harms = harms(v, node, survey);
    for way in [Orientation::Horizontal, Orientation::Vertical] {
        let spots = view.walls(way);
        for space in walls.lying(way).iter() {
            let (wall, spot) = (Wall::at(space.column(), space.row(), way), spots[space.index()]);
            let (target, kind) = (usize::from(spot.place), kinds.of(wall));
            let offset = usize::from(target >= PLACES) * (OFFSETS / 2)
                + usize::from(spot.row) * 24
                + usize::from(spot.column);
            let cuts = CUTS[kind];
            visit(Choice {
                mv: Move::Wall(wall),
                target,
                kind,
                aim: aims.of(wall),
                nearness: [0, 1]
                    .map(|at| corners[at] + offset + usize::from(cuts[at]) * (OFFSETS / 4)),
                harm: harms.as_ref().map_or(0, |harms| harms.of(wall)),
            });
        }
    }
}

/// For each kind of wall, whether it cuts the mover's routes and the rival's.
const CUTS: [[bool; 2]; 256] = {
    let (mut cuts, mut kind) = ([[false; 2]; 256], 0);
    while kind < 256 {
        let effects = kind as i16 / CONTACTS;
        cuts[kind] = [effects >= EFFECTS, effects % EFFECTS > 0];
        kind += 1;
    }
    cuts
};

/// Each wall's effect on the mover, its effect on the rival, and its contact.
#[inline(always)]
fn kinds(v: Vectors, node: &Node, survey: &Survey, seats: [Seat; 2]) -> Numbers {
    let (board, mut numbers) = (node.position.board(), Numbers::new(v, node.position.size()));
    for (seat, unit) in seats.into_iter().zip([EFFECTS * CONTACTS, CONTACTS]) {
        let (route, threats) = (node.route(seat), &survey.threats[seat.index()]);
        numbers.add(route.cutting(), unit);
        numbers.add(route.choking(), unit);
        for (size, walls) in (1..).zip(threats.by_size) {
            numbers.add(walls, size * unit);
        }
    }
    numbers.add(WallSet::touching(board.points()), 1);
    numbers.add(WallSet::bridging(board.points(), board.at_rim()), 1);
    numbers.add(survey.gaps, 1);
    numbers
}

/// For each wall: how large a threat to the mover it leaves no room for, what it does to the
/// fallback routes of the mover and of the rival, whether it is in the way of a large threat to
/// the rival, and whether it may close a loop.
#[inline(always)]
fn aims(v: Vectors, node: &Node, survey: &Survey, seats: [Seat; 2]) -> Numbers {
    let [own, rival] = seats.map(|seat| &survey.threats[seat.index()]);
    let mut numbers = Numbers::new(v, node.position.size());
    for walls in [own.all(), own.serious(), own.by_size[2]] {
        numbers.add(walls.clashing(), 36);
    }
    for (seat, unit) in seats.into_iter().zip([12, 4]) {
        if let Some(route) = fallback_route(node, survey, seat) {
            numbers.add(route.cutting(), unit);
            numbers.add(route.choking(), unit);
        }
    }
    numbers.add(rival.serious().clashing(), 2);
    numbers.add(survey.gaps, 1);
    numbers
}

/// The shortest routes that a player would have after the worst threat to it.
#[inline(always)]
fn fallback_route(node: &Node, survey: &Survey, seat: Seat) -> Option<Links> {
    let (position, worst) = (&node.position, survey.threats[seat.index()].worst?);
    let open = position.board().open().without(WallSet::of(worst));
    let corridor = open.corridor(position.origins(seat), position.goal_spaces(seat))?;
    Some(open.within(corridor.spaces))
}

/// With three or four players, each wall's harm to the rivals in turn order.
#[inline(always)]
fn harms(v: Vectors, node: &Node, survey: &Survey) -> Option<Numbers> {
    if node.position.players() == 2 {
        return None;
    }
    let mut numbers = Numbers::new(v, node.position.size());
    for (turns, unit) in (1..node.position.players()).zip([16, 4, 1]) {
        let seat = node.seat_after(turns);
        let threats = &survey.threats[seat.index()];
        numbers.add(node.route(seat).cutting(), unit);
        numbers.add(threats.all(), unit);
        numbers.add(threats.serious(), unit);
    }
    Some(numbers)
}
