//! What a search needs to know of a game: the position, and what the past means for it.

use crate::{
    ai::{
        neural::{ALL_STRATEGISTS, Manners},
        node::Node,
    },
    rules::{Game, Move, Position, Seat, Token},
};

pub(super) struct Situation {
    /// Of a position for two and its mirror image, the search is always given the same one. So
    /// both get the same evaluation, whatever the network makes of each.
    pub(super) node: Node,
    /// Whether that is the image, so that the moves found must be mirrored back.
    pub(super) is_mirrored: bool,
    /// The keys of the positions that end the game in a draw if they come up once more. Three
    /// or four players keep from them without that rule too, or a stand-off might never end.
    pub(super) draws: Vec<u64>,
    /// The mover's turns since the last wall that brought it no nearer its goal.
    pub(super) idle_turns: i32,
    /// How the players are expected to play.
    pub(super) manners: Manners,
}

impl Situation {
    pub(super) fn new(game: &Game) -> Self {
        let position = game.position();
        let is_mirrored = position.players() == 2 && prefers_image(position);
        let seen = |position: &Position| {
            Node::new(&if is_mirrored { position.mirrored() } else { *position })
        };
        // No position from before a wall can come up again.
        let last_wall = game.turns().iter().rposition(|turn| matches!(turn.mv, Move::Wall(_)));
        let first = last_wall.map_or(0, |turn| turn + 1);
        let nodes: Vec<Node> = game.positions().skip(first).map(|earlier| seen(&earlier)).collect();
        let minds_repeats = game.settings().repetition() || position.players() > 2;
        Self {
            node: seen(position),
            is_mirrored,
            draws: if minds_repeats { repeated(&nodes) } else { Vec::new() },
            idle_turns: idle_turns(&nodes, position.turn()),
            manners: ALL_STRATEGISTS,
        }
    }
}

/// The keys of the nodes that occur twice.
fn repeated(nodes: &[Node]) -> Vec<u64> {
    let mut keys: Vec<u64> = nodes.iter().map(|node| node.key).collect();
    keys.sort_unstable();
    keys.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect()
}

fn idle_turns(nodes: &[Node], seat: Seat) -> i32 {
    let own_turns = nodes.windows(2).filter(|pair| pair[0].position.turn() == seat);
    own_turns.filter(|pair| pair[1].steps(seat) >= pair[0].steps(seat)).count() as i32
}

/// Whether the mirror image is the one to search: the one whose walls, or else tokens, lie further
/// west. That seldom changes from one turn to the next, so the table stays of use.
fn prefers_image(position: &Position) -> bool {
    let eastness = |position: &Position| {
        let walls: Vec<_> = position.walls().collect();
        let wall_columns: u32 = walls.iter().map(|wall| u32::from(wall.space().column())).sum();
        let token_columns = Seat::ALL.map(|seat| match position.token(seat) {
            Token::On(space) => space.column(),
            _ => 0,
        });
        (wall_columns, walls, token_columns)
    };
    eastness(&position.mirrored()) < eastness(position)
}
