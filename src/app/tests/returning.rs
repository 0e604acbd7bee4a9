//! Getting back to a network game.

use super::{
    network::{join, pair},
    *,
};
use crate::{rules::Seat, session::Access};

/// Restarts a machine, and gives the one command that Continue sends.
fn come_back(machine: &mut Machine) {
    let save = machine.save();
    machine.restart();
    machine.send(Command::Resume(ResumeRequest::new(save)));
}

fn under_way() -> (Machine, Machine) {
    let (mut host, mut guest) = pair();
    host.play("d2");
    guest.has_moves("d2");
    (host, guest)
}

#[test]
fn a_guest_rejoins_its_host() {
    let (mut host, mut guest) = under_way();
    come_back(&mut guest);
    guest.play("c5");
    host.has_moves("d2 c5");
    assert!(!guest.table(|_| true).is_host);
}

#[test]
fn a_host_reopens_the_same_table_and_its_guest_returns_without_the_new_password() {
    let (mut host, mut guest) = under_way();
    let access = Access { password: Some("sesame".into()), refuses_spectators: true };
    host.send(Command::SetAccess(access.clone()));
    let before = host.table(|_| true).network.multiaddrs;
    come_back(&mut host);
    guest.play("c5");
    host.has_moves("d2 c5");
    let table = host.table(|table| table.network.multiaddrs == before);
    assert_eq!(table.lobby.unwrap().access, access);
    let mut stranger = Machine::new();
    join(&mut stranger, &mut host);
    assert!(stranger.table(|table| table.failure.is_some()).failure.unwrap().needs_password());
}

#[test]
fn both_come_back_and_the_table_is_forgotten_with_the_end_of_the_game() {
    let (mut host, mut guest) = under_way();
    let save = host.save();
    host.restart();
    come_back(&mut guest);
    assert!(guest.table(|table| table.can_take_over).playing().unwrap().is_stopped);
    host.send(Command::Resume(ResumeRequest::new(save)));
    guest.play("resign");
    for machine in [&mut host, &mut guest] {
        machine.game(|game| game.history.game.outcome().is_some());
        assert_eq!(std::fs::read_dir(machine.folder.path().join("tables")).unwrap().count(), 0);
    }
}

#[test]
fn a_guest_carries_on_and_the_old_host_comes_back_as_a_guest_to_its_seat() {
    for has_stand_in in [false, true] {
        let (mut old, mut new) = under_way();
        let save = old.save();
        old.restart();
        new.table(|table| table.can_take_over);
        new.send(Command::TakeOver);
        if has_stand_in {
            new.send(Command::SetSeat(
                Seat::Blue,
                SeatAssignment::Builtin(Kind::Runner, Level::MAX),
            ));
            new.game(GameView::is_own_turn);
        }
        old.send(Command::Resume(ResumeRequest::new(save)));
        old.game(|game| !game.is_stopped && game.own_seats == [Seat::Blue]);
        assert!(!old.table(|_| true).is_host);
        new.play("c5");
        old.play("d3");
        new.has_moves("d2 c5 d3");
        come_back(&mut old);
        new.play("c4");
        old.has_moves("d2 c5 d3 c4");
    }
}

#[test]
fn a_damaged_table_file_is_told_of_and_the_game_is_hosted() {
    let (mut host, _guest) = under_way();
    let save = host.save();
    host.restart();
    for file in std::fs::read_dir(host.folder.path().join("tables")).unwrap() {
        std::fs::write(file.unwrap().path(), "quoridor table 1\n").unwrap();
    }
    host.send(Command::Resume(ResumeRequest::new(save)));
    host.hears("TableNotRestored");
    assert_eq!(host.table(|table| table.is_host).stage(), Some(Stage::Resuming));
}

#[test]
fn one_who_took_over_still_dials_the_old_host_after_a_restart() {
    let (mut old, mut new) = under_way();
    let save = old.save();
    old.restart();
    new.table(|table| table.can_take_over);
    new.send(Command::TakeOver);
    come_back(&mut new);
    let table = std::fs::read_dir(new.folder.path().join("tables")).unwrap().next().unwrap();
    let table = crate::app::saved_table::SavedTable::read(&table.unwrap().path()).unwrap();
    assert!(table.route.sought().is_some());
    old.send(Command::Resume(ResumeRequest::new(save)));
    new.play("c5");
    old.has_moves("d2 c5");
}
