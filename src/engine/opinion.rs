//! What an outside engine says of a position in its `info` lines.

use crate::rules::{Game, Move};

const LONGEST_LINE: usize = 40;

/// One of an engine's best moves, as far as it said.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Opinion {
    /// From 1, for the best.
    pub(crate) place: usize,
    pub(crate) depth: Option<u8>,
    /// For the player who moves.
    pub(crate) score: Option<i32>,
    /// At least one move, and all of them legal.
    pub(crate) line: Vec<Move>,
}

impl Opinion {
    /// Reads what follows `info`. It may be any text, and the line ends before an illegal move.
    pub(super) fn read(game: &Game, text: &str) -> Option<Self> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let (facts, moves) = words.split_at(words.iter().position(|&word| word == "pv")?);
        let value = |name| facts.windows(2).find(|pair| pair[0] == name).map(|pair| pair[1]);
        let (mut after, mut line) = (game.clone(), Vec::new());
        for word in moves.iter().skip(1).take(LONGEST_LINE) {
            match word.parse() {
                Ok(mv) if after.play(mv).is_ok() => line.push(mv),
                _ => break,
            }
        }
        let opinion = Self {
            place: value("multipv").map_or(Some(1), |word| word.parse().ok())?,
            depth: value("depth").and_then(|word| word.parse().ok()),
            score: value("score").and_then(|word| word.parse().ok()),
            line,
        };
        (!opinion.line.is_empty()).then_some(opinion)
    }
}

#[test]
fn an_info_line_gives_what_is_legal_of_it() {
    let game = Game::new(crate::rules::Settings::new(crate::rules::RuleSet::Classic));
    let read = |text| Opinion::read(&game, text);
    let line = vec!["e2".parse().unwrap(), "e8".parse().unwrap()];
    let whole = Opinion { place: 2, depth: Some(9), score: Some(-35), line };
    assert_eq!(read("multipv 2 depth 9 score -35 nodes 7 pv e2 e8 e5 e7"), Some(whole));
    assert_eq!(read("depth 999 score x pv e2").map(|it| (it.depth, it.score)), Some((None, None)));
    for useless in ["", "pv", "thinking hard", "depth 3 pv e5", "multipv -1 pv e2"] {
        assert_eq!(read(useless), None);
    }
}
