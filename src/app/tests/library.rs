//! The library through commands and views.

use super::*;
use crate::rules::{Notation, Position, RuleSet};

impl Machine {
    #[track_caller]
    pub(super) fn listing(
        &mut self,
        query: Query,
        is_ready: impl Fn(&[Arc<Entry>]) -> bool,
    ) -> Vec<Arc<Entry>> {
        self.send(Command::Library(LibraryCommand::Search(Some(query.clone()))));
        self.until(|machine| {
            let library = machine.app.view().library.clone();
            let listing = library.listing.filter(|it| it.query == query && library.unread == 0)?;
            is_ready(&listing.found).then(|| listing.found.clone())
        })
    }

    fn paste(&mut self, text: &str) {
        let open = FileCommand::Open(Source::Text(text.into()), Notation::Standard);
        self.send(Command::File(open));
        self.hears("Opened");
    }
}

#[test]
fn played_and_pasted_games_are_listed_after_a_restart_and_deleted_with_undo() {
    let mut machine =
        Machine::hosting(Settings::new(RuleSet::Classic), &[human("Ann"), human("Bo")]);
    machine.send(Command::Start);
    machine.play("e2 resign");
    machine.paste("[Blue \"Cy\"] e2 e8");
    machine.restart();
    machine.listing(Query::default(), |found| found.len() == 2);
    let of_ann = Query { text: "ann".into(), ..Query::default() };
    let played = machine.listing(of_ann, |found| found.len() == 1).remove(0);

    machine.send(Command::Library(LibraryCommand::Delete([played.id.clone()].into())));
    machine.hears("Deleted(1)");
    let left = machine.listing(Query::default(), |found| found.len() == 1);
    assert_eq!(left[0].origin, Origin::Record);
    machine.send(Command::Library(LibraryCommand::UndoDelete));
    machine.listing(Query::default(), |found| found.len() == 2);
}

#[test]
fn an_open_list_shows_what_another_program_adds() {
    let mut machine = Machine::new();
    machine.listing(Query::default(), <[_]>::is_empty);
    crate::store::write_file(&machine.folder.path().join("studies/new.txt"), b"e2").unwrap();
    machine.until(|it| it.app.view().library.listing.clone().filter(|list| list.total == 1));
}

#[test]
fn the_explorer_is_off_while_a_game_forbids_hints() {
    let mut machine = Machine::new();
    machine.paste("e2 e8");
    let start = Position::start(Settings::new(RuleSet::Classic));
    machine.send(Command::Library(LibraryCommand::Explore(start)));
    machine.until(|it| it.app.view().library.exploration.clone().filter(|it| it.moves.len() == 1));

    let mut host =
        Machine::hosting(Settings::new(RuleSet::Classic), &[human("Ann"), SeatAssignment::Vacant]);
    super::network::join(&mut machine, &mut host);
    host.table(|table| table.lobby.as_ref().is_some_and(|lobby| lobby.blocker.is_none()));
    host.send(Command::Start);
    machine.game(|game| !game.allows_hints);
    let library = machine.app.view().library.clone();
    assert!(library.is_explorer_forbidden && library.exploration.is_none());
}
