use super::*;
use crate::{
    protocol::testing::{picture, small},
    rules::{Move, Outcome, RuleSet, Seat},
};

pub(super) fn started(settings: Settings, choices: &[SeatAssignment]) -> Machine {
    let mut machine = Machine::hosting(settings, choices);
    machine.send(Command::Start);
    machine
}

pub(super) fn hotseat(settings: Settings) -> Machine {
    started(settings, &vec![human(""); settings.players().into()])
}

pub(super) const RUNNER: SeatAssignment = SeatAssignment::Builtin(Kind::Runner, Level::MAX);

#[test]
fn a_hotseat_game_is_won_without_a_socket_and_refusals_keep_the_turn() {
    let mut machine = hotseat(small());
    machine.play("d2 c5 d4");
    machine.hears("OutOfReach(d4)");
    machine.send(Command::Play { turn: 1, mv: "a1h".parse().unwrap() });
    machine.play("d3 c4 d4 c3 d5 c2 d6");
    let game = machine.has_moves("d2 c5 d3 c4 d4 c3 d5 c2 d6");
    assert_eq!(game.history.game.outcome(), Some(Outcome::Won(Seat::Blue)));
    assert!(game.allows_hints && machine.table(|_| true).network.multiaddrs.is_empty());
}

#[test]
fn undo_is_immediate_and_redo_lasts_until_another_move() {
    let mut machine = hotseat(small());
    assert!(!machine.has_moves("").can_undo);
    machine.play("d2 c5 a1h");
    [Command::Undo, Command::Undo, Command::Redo]
        .into_iter()
        .for_each(|command| machine.send(command));
    assert!(machine.has_moves("d2 c5").can_redo);
    machine.send(Command::Redo);
    assert!(!machine.has_moves("d2 c5 a1h").can_redo);
    machine.send(Command::Undo);
    machine.play("d3");
    assert!(!machine.has_moves("d2 c5 d3").can_redo);
}

#[test]
fn undo_against_an_ai_goes_back_to_ones_own_turn() {
    let mut machine = started(small().with_walls(0).unwrap(), &[human("Ω"), RUNNER]);
    machine.play("e1 f1");
    machine.has_moves("e1 c5 f1 c4");
    machine.send(Command::Undo);
    assert!(machine.has_moves("e1 c5").is_own_turn());
    machine.send(Command::Redo);
    assert!(machine.has_moves("e1 c5 f1 c4").is_own_turn());
}

#[test]
fn an_undo_gives_a_full_turn_and_the_clock_then_moves_for_the_player() {
    let mut machine = hotseat(small().with_clock(Some(5)).unwrap());
    machine.play("d2 c5");
    let before_undo = Instant::now();
    machine.send(Command::Undo);
    let clock = machine.has_moves("d2").clock;
    assert!(
        clock.used.is_zero()
            && clock.running_since.unwrap() + Duration::from_millis(2) >= before_undo
    );
    let history = machine.has_moves("d2 c5").history;
    assert!(history.game.turns()[1].timed_out && history.turn_times_ms[1] >= 5_000);
}

#[test]
fn resigning_out_of_turn_waits_for_the_turn_and_the_last_player_wins() {
    let mut machine = hotseat(small().with_players(3).unwrap());
    machine.send(Command::Resign(Seat::Red));
    machine.play("d2");
    machine.has_moves("d2 resign");
    machine.send(Command::Resign(Seat::Blue));
    assert_eq!(machine.game(|_| true).history.game.outcome(), Some(Outcome::Won(Seat::Green)));
}

#[test]
fn undo_goes_back_past_a_resignation_made_out_of_turn() {
    let mut machine = hotseat(small().with_players(3).unwrap());
    machine.send(Command::Resign(Seat::Red));
    machine.play("d2");
    machine.has_moves("d2 resign");
    machine.send(Command::Undo);
    assert!(machine.has_moves("").history.game.is_playing(Seat::Red));
}

#[test]
fn a_save_brings_back_settings_names_pictures_and_ais_on_any_machine() {
    let settings = small().with_walls(0).unwrap().with_clock(Some(600)).unwrap();
    let mut machine = started(settings, &[human("..\\CON"), RUNNER]);
    machine.send(Command::SetPicture(Seat::Blue, Some(picture(7))));
    machine.play("d2");
    machine.has_moves("d2 c5");
    let mut other = Machine::new();
    other.send(Command::Resume(ResumeRequest::new(machine.save())));
    other.play("d3");
    let history = other.has_moves("d2 c5 d3 c4").history;
    assert_eq!((history.game.settings(), history.name(Seat::Blue).as_str()), (settings, "..\\CON"));
    assert_eq!(history.pictures[0], Some(picture(7)));
}

#[test]
fn ais_alone_play_to_the_end_with_draw_on_repetition() {
    let game =
        started(small(), &[RUNNER, RUNNER]).game(|game| game.history.game.outcome().is_some());
    assert!(game.own_seats.is_empty() && game.history.game.settings().repetition());
}

#[test]
fn a_new_game_starts_clean_and_may_start_from_a_position() {
    let mut machine = hotseat(small());
    machine.play("a1h c5");
    [Command::Undo, Command::BackToLobby].into_iter().for_each(|command| machine.send(command));
    let position = Some("b2 / / a1 f2 / 3 4 / 2".to_owned());
    machine
        .send(Command::SetPlan(Plan { position: position.clone(), ..Plan::new("Study", small()) }));
    machine.send(Command::Start);
    let game = machine.has_moves("");
    assert!(!game.can_undo && !game.can_redo);
    assert_eq!(Some(game.history.game.position().to_string()), position);
    machine.send(Command::Play { turn: 0, mv: Move::Pass });
    machine.hears("MustMove");
}

#[test]
fn an_engine_that_cannot_start_leaves_its_seat_vacant_and_says_why() {
    let mut machine =
        Machine::hosting(small(), &[human(""), SeatAssignment::Engine("no-such-engine".into())]);
    machine.hears("EngineFailed { seat: Red, error: Start");
    let lobby =
        machine.table(|it| it.lobby.as_ref().unwrap().seats[1].player.is_none()).lobby.unwrap();
    assert_eq!(lobby.blocker, Some(Blocker::Vacant(Seat::Red)));
}

#[cfg(unix)]
#[test]
fn an_engine_that_crashes_stops_the_game_which_can_be_saved_or_handed_over() {
    let engine = SeatAssignment::Engine(
        "sh -c 'read line; echo hellook; read line; echo oh no >&2; exit 3'".into(),
    );
    let mut machine = Machine::hosting(small().with_walls(0).unwrap(), &[human(""), engine]);
    machine.table(|table| table.lobby.as_ref().unwrap().blocker.is_none());
    machine.send(Command::Start);
    machine.play("d2");
    machine.hears("EngineFailed { seat: Red, error: Crashed");
    assert_eq!(machine.game(|game| game.is_stopped).absent[0].seat, Seat::Red);
    assert_eq!(machine.save().log.game().turns().len(), 1);
    let (seat, transcript) = &machine.table(|_| true).engine_output[0];
    assert_eq!(*seat, Seat::Red);
    assert_eq!([transcript.output(), transcript.errors()], [["hellook"], ["oh no"]]);
    machine.send(Command::SetSeat(Seat::Red, RUNNER));
    machine.has_moves("d2 c5");
    machine.table(|table| table.engine_output.is_empty());
}

#[test]
fn a_resumed_save_gives_way_to_its_further_autosave_unless_rewound() {
    let mut machine = hotseat(small());
    machine.play("d2");
    let early = machine.save();
    machine.play("c5");
    machine.restart();
    machine.send(Command::Resume(ResumeRequest::new(early.clone())));
    machine.hears("ResumedFromAutosave { turns: 2 }");
    machine.has_moves("d2 c5");
    machine.send(Command::Resume(ResumeRequest { rewind: true, ..ResumeRequest::new(early) }));
    machine.has_moves("d2");
}

#[test]
fn an_undo_past_the_logs_limit_gives_the_true_reason() {
    let mut save = Save {
        log: crate::protocol::testing::log(1, small(), "d2"),
        pictures: Default::default(),
        owner: crate::protocol::testing::person(0).key,
    };
    while !save.log.is_crowded() {
        use crate::protocol::{Body, Entry, testing::secret};
        let (place, epoch) = (save.log.next_place(), save.log.last().epoch);
        let body = Body::Picture { seat: Seat::Blue, hash: None };
        save.log.commit(&Entry { place, epoch, at_ms: 0, used_ms: 0, body }, &secret(0)).unwrap();
    }
    let mut machine = Machine::new();
    let seats = vec![human(""), human("")];
    machine.send(Command::Resume(ResumeRequest { seats, ..ResumeRequest::new(save.into()) }));
    machine.send(Command::Start);
    machine.send(Command::Undo);
    machine.hears("Denied(Crowded)");
}

#[test]
fn a_damaged_key_is_named_and_left_as_it_is() {
    let mut machine = Machine::new();
    let key = machine.folder.path().join("identity/person-1.key");
    crate::store::write_file(&key, b"quoridor key 1\ncut").unwrap();
    machine.send(Command::Host(Plan::new("Test", small()), Vec::new()));
    machine.hears("KeyDamaged");
    assert_eq!(std::fs::read(key).unwrap(), b"quoridor key 1\ncut");
}

#[test]
fn level_10_goes_on_thinking_when_it_is_given_more_time() {
    let strategist = SeatAssignment::Builtin(Kind::Strategist, Level::MAX);
    let mut machine = started(Settings::new(RuleSet::Classic), &[human(""), strategist]);
    machine.send(Command::SetThinkingTime(2));
    let asked = Instant::now();
    machine.play("e2");
    machine.game(|game| game.history.game.turns().len() == 2);
    assert!(asked.elapsed() > Duration::from_millis(1_500), "{:?}", asked.elapsed());
}
