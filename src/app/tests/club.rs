use super::{
    hotseat::{RUNNER, hotseat, started},
    network::pair,
    *,
};
use crate::{
    protocol::{Pause, testing::small},
    rules::{Outcome, Seat},
};

fn timed() -> Settings {
    small().with_time("60+0".parse().ok())
}

fn is_over(game: &GameView) -> bool {
    game.history.game.outcome().is_some()
}

fn premove(machine: &mut Machine, word: &str) {
    let turn = machine.game(|game| !game.is_stopped).history.game.turns().len();
    machine.send(Command::Premove { turn, mv: word.parse().unwrap() });
}

#[test]
fn a_premove_is_played_if_it_is_still_legal_and_not_once_cancelled_or_undone() {
    let (mut host, mut guest) = pair();
    premove(&mut guest, "c5");
    assert_eq!(guest.has_moves("").premove, "c5".parse().ok());
    host.play("d2");
    assert_eq!(guest.has_moves("d2 c5").premove, None);

    premove(&mut guest, "c4");
    host.play("c4h");
    guest.hears("PremoveDropped { mv: c4, reason: WallInTheWay(c4h) }");
    guest.play("b5");
    guest.has_moves("d2 c5 c4h b5");

    premove(&mut guest, "b4");
    guest.send(Command::CancelPremove);
    host.play("d3");
    assert!(guest.has_moves("d2 c5 c4h b5 d3").is_own_turn());

    host.has_moves("d2 c5 c4h b5 d3");
    premove(&mut host, "d4");
    host.send(Command::Undo);
    guest.game(GameView::must_answer_undo);
    guest.send(Command::AnswerUndo(true));
    host.game(|game| game.is_own_turn() && game.premove.is_none());
    host.has_moves("d2 c5 c4h b5");
}

#[test]
fn at_a_shared_board_each_person_answers_a_draw() {
    let mut machine = hotseat(small().with_players(3).unwrap());
    machine.play("d2");
    machine.send(Command::Offer(Offer::Draw));
    assert_eq!(machine.has_moves("d2").vote(Offer::Draw).unwrap().agreed, [Seat::Red]);
    machine.send(Command::Offer(Offer::Draw));
    assert_eq!(machine.has_moves("d2").asked_seat(Offer::Draw), Some(Seat::Green));
    machine.send(Command::Offer(Offer::Draw));
    let record = machine.game(is_over).history.record().to_string();
    assert!(record.contains("[Result \"1/2-1/2\"]\n[Termination \"agreement\"]"), "{record}");
    // The autosave began in format 1, and has to be written anew.
    machine.send(Command::Leave);
    let autosaves = crate::store::Home::at(machine.folder.path()).saves();
    machine.until(|_| {
        let files = std::fs::read_dir(&autosaves).ok()?.flatten().map(|entry| entry.path());
        let mut saves = files.filter(|path| path.extension().is_some_and(|it| it == "qdr"));
        let bytes = std::fs::read(saves.next()?).ok()?;
        let outcome = Save::decode(&bytes).ok()?.log.game().outcome();
        (bytes[9] == 2 && outcome == Some(Outcome::Agreement)).then_some(())
    });
}

#[test]
fn an_offer_of_a_draw_outlasts_ones_own_move_but_not_the_others() {
    let (mut host, mut guest) = pair();
    host.game(GameView::is_own_turn);
    host.send(Command::Offer(Offer::Draw));
    host.play("d2");
    guest.game(|game| game.is_own_turn() && game.asked_seat(Offer::Draw).is_some());
    guest.play("c5");
    host.hears("DrawOfferLapsed");
    guest.has_moves("d2 c5");
    guest.send(Command::Offer(Offer::Draw));
    host.game(|game| game.asked_seat(Offer::Draw).is_some());
    host.send(Command::Decline(Offer::Draw));
    guest.hears("OfferDeclined(Draw)");
}

#[test]
fn an_ai_declines_a_draw_only_when_it_is_winning() {
    for (position, takes_draw) in [("/ / a1 f3 / 0 0 / 1", false), ("/ / a4 f6 / 0 0 / 1", true)] {
        let mut machine = Machine::new();
        let plan = Plan { position: Some(position.into()), ..Plan::new("Test", small()) };
        machine.send(Command::Host(plan, vec![human(""), RUNNER]));
        machine.send(Command::Start);
        machine.send(Command::Offer(Offer::Draw));
        assert_eq!(is_over(&machine.has_moves("")), takes_draw);
        if !takes_draw {
            machine.hears("AiPlaysOn");
        }
    }
}

#[test]
fn a_dialog_or_a_pause_stops_the_clocks_and_the_ais_at_one_machine() {
    let mut machine = started(timed(), &[human(""), RUNNER]);
    machine.send(Command::Cover(true));
    let game = machine.has_moves("");
    assert!(!game.clock.is_running() && game.pause == Some(Pause::Covered));
    machine.send(Command::Offer(Offer::Pause));
    machine.send(Command::Cover(false));
    let game = machine.has_moves("");
    assert!(!game.clock.is_running() && !game.is_own_turn() && !game.is_stopped);
    machine.send(Command::Offer(Offer::PlayOn));
    machine.play("d2");
    assert!(machine.game(GameView::is_own_turn).clock.is_running());
}

#[test]
fn a_save_keeps_the_part_of_a_turn_that_was_used_and_the_record_keeps_the_times() {
    let mut machine = hotseat(timed());
    machine.play("d2");
    machine.game(|game| game.clock.used() > Duration::from_millis(1_200));
    machine.send(Command::Offer(Offer::Pause));
    let before = machine.has_moves("d2");
    let mut other = Machine::new();
    other.send(Command::Resume(ResumeRequest::new(machine.save())));
    let after = other.has_moves("d2");
    let bank = |seat: Seat| after.clock.banks.unwrap()[seat.index()];
    assert_eq!(
        [Seat::Blue, Seat::Red].map(|seat| before.clock.bank(seat).unwrap()),
        [Seat::Blue, Seat::Red].map(bank)
    );
    let record = after.history.record();
    let first = record.tree().main_line().nth(1).unwrap();
    assert_eq!(record.tree().annotation(first).unwrap().clock, Some(bank(Seat::Blue)));
    assert_eq!(record.tag("TimeControl"), Some("3600+0"));
}

#[test]
fn watched_ais_move_a_step_at_a_time_and_a_rematch_needs_nobodys_consent() {
    let mut machine = Machine::hosting(small(), &[RUNNER, RUNNER]);
    machine.send(Command::SetPace(Duration::from_secs(3_600)));
    machine.send(Command::Start);
    for turns in 1..=2 {
        machine.send(Command::Step);
        assert_eq!(machine.game(GameView::is_paused).history.game.turns().len(), turns);
    }
    machine.send(Command::SetPace(Duration::ZERO));
    machine.send(Command::Offer(Offer::PlayOn));
    let first = machine.game(is_over).history;
    machine.send(Command::Offer(Offer::Rematch));
    let second = machine.game(|game| is_over(game) && game.history.id != first.id).history;
    let score = second.score.unwrap();
    assert_eq!(score.wins(Seat::Blue) + score.wins(Seat::Red) + score.draws(), 2);
    assert_eq!(second.game.settings().first(), Seat::Red);
}

#[test]
fn a_rematch_from_a_set_position_gives_the_other_player_the_move() {
    let mut machine = Machine::new();
    let plan =
        Plan { position: Some("b2 / / a1 f2 / 3 4 / 2".into()), ..Plan::new("Test", small()) };
    machine.send(Command::Host(plan, vec![human(""), human("")]));
    [Command::Start, Command::Resign(Seat::Blue), Command::Offer(Offer::Rematch)]
        .into_iter()
        .for_each(|command| machine.send(command));
    assert_eq!(machine.has_moves("").history.game.position().to_string(), "b2 / / a1 f2 / 3 4 / 1");
}
