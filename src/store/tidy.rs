//! The only two things that are ever deleted unasked: what a killed writer left behind, and old
//! games that no person played.

use std::{fs, path::Path, time::Duration};

use super::{
    Home, Summary,
    claim::{Claim, LOCK_ENDING},
    files::{UNFINISHED_PREFIX, remove_if_there},
    library::may_have_title,
    summary::Opening,
};

/// This many of the newest finished games between AIs are kept.
const KEPT_GAMES_OF_AIS: usize = 20;
/// A temporary file has no lock to show that its writer lives. None takes this long.
const LONGEST_WRITE: Duration = Duration::from_secs(60 * 60);

/// Removes the hidden files of writers that are gone.
pub(super) fn clear_litter(folder: &Path) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        if !is_ours(&entry.file_name().to_string_lossy()) {
            continue;
        }
        let path = entry.path();
        if path.extension().is_some_and(|ending| ending == LOCK_ENDING) {
            // Taking a dead writer's claim and dropping it removes all its files.
            if let Err(error) = Claim::take_lock(path) {
                tracing::debug!(%error, "cannot clear a dead writer's files");
            }
        } else if is_old(&path) && !path.with_extension(LOCK_ENDING).exists() {
            remove_if_there(&path);
        }
    }
}

/// Whether a name is one that our writers give. The folder may be any of the user's.
fn is_ours(name: &str) -> bool {
    let Some(rest) = name.strip_prefix(UNFINISHED_PREFIX) else { return false };
    match rest.split_once('.') {
        Some((hash, LOCK_ENDING | "spare" | "swap")) => {
            hash.len() == 12 && hash.chars().all(|it| it.is_ascii_hexdigit())
        }
        Some(_) => false,
        None => rest.len() == 6 && rest.chars().all(|it| it.is_ascii_alphanumeric()),
    }
}

/// Does the same in the folders that only we write to.
pub(super) fn clear_home(home: &Home) {
    for folder in [
        "",
        "identity",
        "library",
        "library/records",
        "lobbies",
        "logs",
        "studies",
        "tables",
        "tokens",
    ] {
        clear_litter(&home.path().join(folder));
    }
}

fn is_old(path: &Path) -> bool {
    let modified = fs::metadata(path).and_then(|about| about.modified());
    modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > LONGEST_WRITE))
}

/// Removes the older autosaves of finished games in which only AIs ever had a seat, unless
/// someone has given them a title.
pub(super) fn prune_games_of_ais(home: &Home) {
    let files = home.save_files();
    let began_without_people = files.iter().filter(|file| {
        file.is_autosave() && Opening::read(&file.path).is_some_and(|it| !it.has_person)
    });
    for file in began_without_people.skip(KEPT_GAMES_OF_AIS) {
        let is_spent = Summary::read(&file.path).is_ok_and(|summary| {
            summary.game.outcome().is_some()
                && !summary.had_person
                && !may_have_title(home, summary.id)
        });
        if is_spent {
            tracing::info!(path = %file.path.display(), "pruning an old game between AIs");
            remove_if_there(&file.path);
        }
    }
}
