//! Move lists and counts from an independent implementation of the rules.

use quoridor::rules::{Position, perft};

use crate::{game, written};

fn rows(table: &str) -> Vec<(Position, Vec<&str>)> {
    let rows = table.lines().skip(1).map(|line| {
        let row: Vec<&str> = line.split('\t').collect();
        let settings = format!(
            "rules {} size {} players {} walls {} first {}",
            row[0], row[1], row[2], row[3], row[4]
        );
        (*game(&settings, row[5]).position(), row)
    });
    rows.collect()
}

#[test]
fn legal_moves_match_the_table() {
    let rows = rows(include_str!("../data/moves.tsv"));
    assert_eq!(rows.len(), 58);
    for (position, row) in rows {
        assert_eq!(written(position.legal_moves()), row[6], "{row:?}");
    }
}

#[test]
fn counts_match_the_table() {
    let rows = rows(include_str!("../data/perft.tsv"));
    assert_eq!(rows.len(), 53);
    for (position, row) in rows {
        assert_eq!(perft(&position, row[6].parse().unwrap()).to_string(), row[7], "{row:?}");
    }
}
