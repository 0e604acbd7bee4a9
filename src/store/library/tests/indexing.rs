//! The index is only a cache.

use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::*;
use crate::store::library::{explorer::find_moves, index};

fn indexed() -> Shelf {
    let mut shelf = Shelf::holding(&numbered(50));
    shelf.keep("[Position \"d4 / a2 / e4 e6 / 9 9 / 2\"] e5 0-1\n[Rules edge] [Size 12] pass l12 k11v 1/2-1/2");
    shelf.autosave(&save(1, "d2 resign"));
    shelf.library().keep_index();
    shelf
}

#[test]
fn a_sound_index_spares_all_reading_and_gives_the_same_list() {
    let mut shelf = indexed();
    let mut again = shelf.other_copy();
    assert_eq!(again.librarian.library.unread(), 0);
    assert_eq!(again.entries(), shelf.entries());
}

#[test]
fn an_index_that_is_lost_or_damaged_is_rebuilt() {
    let mut shelf = indexed();
    let path = index::path(&shelf.home);
    let sound = fs::read(&path).unwrap();
    let mut flipped = sound.clone();
    flipped[sound.len() / 2] ^= 1;
    let cut = sound[..sound.len() - 9].to_vec();
    for damaged in [None, Some(Vec::new()), Some(flipped), Some(cut), Some(b"text".to_vec())] {
        match damaged {
            Some(bytes) => fs::write(&path, bytes).unwrap(),
            None => fs::remove_file(&path).unwrap(),
        }
        let mut again = shelf.other_copy();
        assert_eq!(again.librarian.library.unread(), 3);
        assert_eq!(again.entries(), shelf.entries());
        again.library().keep_index();
        assert_eq!(shelf.other_copy().librarian.library.unread(), 0);
    }
}

#[test]
fn files_that_have_changed_since_the_index_was_written_are_noticed() {
    let mut shelf = indexed();
    shelf.delete(&(3..53).collect::<Vec<_>>()).unwrap();
    shelf.autosave(&save(1, "d2 c5 d3"));
    let entries = shelf.other_copy().entries();
    assert_eq!((entries.len(), entries[0].facts().unwrap().moves.len()), (3, 3));
}

#[test]
fn a_false_index_with_a_true_checksum_upsets_nothing() {
    let mut shelf = indexed();
    let path = index::path(&shelf.home);
    let mut files = index::decode(&fs::read(&path).unwrap()).unwrap();
    files.retain(|_, file| file.games.as_ref().is_ok_and(|games| games.len() < 50));
    let (items, mut random) = (index::encode_items(&files), StdRng::seed_from_u64(0));
    let wanted: Vec<_> =
        shelf.entries()[..3].iter().map(|it| it.facts().unwrap().last_position()).collect();
    let mut accepted = 0;
    for _ in 0..3_000 {
        let mut items = items.clone();
        let at = random.random_range(..items.len());
        items[at] = if random.random() { random.random() } else { items[at] ^ 1 };
        let Some(files) = index::decode(&index::sealed(&items)) else { continue };
        accepted += 1;
        for facts in files.into_values().flat_map(|file| file.games.unwrap()) {
            let last = facts.last_position();
            for position in wanted.iter().chain([&last]) {
                find_moves(&facts, position, &mut Vec::new());
            }
        }
    }
    assert!(accepted > 300);
}
