use super::*;
use crate::{
    protocol::testing::{picture, small},
    rules::{Outcome, Seat},
};

pub(super) fn join(guest: &mut Machine, host: &mut Machine) {
    let address =
        host.table(|table| !table.network.addresses.is_empty()).network.addresses.remove(0);
    guest.send(Command::Join(JoinRequest {
        address,
        name: "Гость".into(),
        ..JoinRequest::default()
    }));
}

fn start_when_ready(host: &mut Machine) {
    host.table(|table| table.lobby.as_ref().unwrap().blocker.is_none());
    host.send(Command::Start);
}

fn resume(save: Box<Save>, seats: Vec<SeatAssignment>) -> Command {
    Command::Resume(ResumeRequest { seats, must_host: true, ..ResumeRequest::new(save) })
}

pub(super) fn pair() -> (Machine, Machine) {
    let (mut host, mut guest) =
        (Machine::hosting(small(), &[human("Host"), SeatAssignment::Vacant]), Machine::new());
    join(&mut guest, &mut host);
    let lobby =
        host.table(|table| !table.lobby.as_ref().unwrap().members.is_empty()).lobby.unwrap();
    assert_eq!(lobby.seats[1].player.as_ref(), Some(&lobby.members[0].player));
    start_when_ready(&mut host);
    (host, guest)
}

#[test]
fn an_undo_needs_the_other_persons_consent() {
    let (mut host, mut guest) = pair();
    host.play("d2");
    guest.play("c5");
    assert!(!guest.has_moves("d2 c5").allows_hints);
    guest.send(Command::Undo);
    host.game(GameView::must_answer_undo);
    host.send(Command::AnswerUndo(false));
    guest.hears("UndoDeclined");
    // An event can come ahead of its view, which any later command waits for.
    guest.send(Command::Browse(false));
    assert!(!guest.has_moves("d2 c5").can_undo);
    host.send(Command::Undo);
    guest.game(GameView::must_answer_undo);
    guest.send(Command::AnswerUndo(true));
    assert!(host.has_moves("").is_own_turn() && !guest.has_moves("").can_redo);
}

#[test]
fn pictures_and_chat_reach_the_others_and_the_picture_is_saved() {
    let (mut host, mut guest) = pair();
    guest.game(|game| !game.is_stopped);
    guest.send(Command::SetPicture(Seat::Red, Some(picture(2))));
    host.send(Command::SetPicture(Seat::Blue, Some(picture(1))));
    guest.send(Command::Say(format!("привет{}", "!".repeat(600))));
    for machine in [&mut host, &mut guest] {
        machine.game(|game| game.history.pictures[..2] == [Some(picture(1)), Some(picture(2))]);
        let line = machine.table(|table| table.chat_count == 1).chat.remove(0);
        assert_eq!((line.name.as_str(), line.text.chars().count()), ("Гость", 500));
        assert_eq!(machine.save().pictures.len(), 2);
    }
}

#[test]
fn a_rematch_keeps_everyone_connected_and_leaving_is_seen() {
    let (mut host, mut guest) = pair();
    guest.game(|game| !game.is_stopped);
    guest.send(Command::Resign(Seat::Red));
    let first =
        host.game(|game| game.history.game.outcome() == Some(Outcome::Won(Seat::Blue))).history.id;
    host.send(Command::BackToLobby);
    guest.table(|table| table.stage() == Some(Stage::Lobby));
    start_when_ready(&mut host);
    host.play("a1h");
    assert_ne!(guest.has_moves("a1h").history.id, first);
    guest.send(Command::Leave);
    assert_eq!(host.game(|game| game.is_stopped).absent, [Absence { seat: Seat::Red, left: true }]);
}

#[test]
fn two_who_each_went_on_alone_keep_both_games() {
    let (mut host, mut guest) = pair();
    host.play("d2");
    guest.has_moves("d2");
    let saves = [host.save(), guest.save()];
    for ((machine, save), word) in [&mut host, &mut guest].into_iter().zip(saves).zip(["c5", "b6"])
    {
        machine.restart();
        machine.send(resume(save, vec![human(""), human("")]));
        start_when_ready(machine);
        machine.play(word);
    }
    let save = host.save();
    host.send(resume(save, vec![human(""), SeatAssignment::Vacant]));
    join(&mut guest, &mut host);
    host.hears("GuestDiverged");
    guest.hears("OtherVersionKept");
    guest.restart();
    let listed = guest.listing(Query::default(), |_| true);
    let kept = listed.iter().map(|saved| crate::store::open_save(&saved.path).unwrap());
    let records: Vec<String> = kept.map(|save| save.log.record().to_string()).collect();
    assert!(
        ["d2 b6\n", "d2 c5\n"].iter().all(|end| records.iter().any(|it| it.ends_with(end))),
        "{records:?}"
    );
}
