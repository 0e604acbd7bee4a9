//! Profiles and rated games, through commands and views.

use super::*;
use crate::{
    app::progress::{NameRefusal, ProfilesView, Statistics, Tally},
    rules::{Game, RuleSet, Seat},
};

fn strategist() -> SeatAssignment {
    SeatAssignment::Builtin(Kind::Strategist, Level::MIN)
}

fn classic() -> Settings {
    Settings::new(RuleSet::Classic)
}

impl Machine {
    fn in_rated_game() -> Self {
        let mut machine = Self::hosting(classic(), &[human("Ann"), strategist()]);
        machine.send(Command::Start);
        assert_eq!(machine.standing(), Some(Standing::Rated));
        machine
    }

    /// The old copy has written all that it had before the new one reads.
    fn restart_fully(&mut self) {
        let elsewhere = tempfile::tempdir().unwrap();
        self.app = Self::start(&elsewhere);
        self.app = Self::start(&self.folder);
        self.profiles();
    }

    fn profiles(&mut self) -> ProfilesView {
        self.until(|it| Some(it.app.view().profiles.clone()).filter(|view| view.is_loaded))
    }

    fn standing(&mut self) -> Option<Standing> {
        self.profiles().standing
    }

    fn rating(&mut self) -> i32 {
        self.profiles().rating(RuleSet::Classic).rounded()
    }

    /// Makes any move of the token, and waits for the answer.
    fn step(&mut self) {
        let game = &self.game(GameView::is_own_turn).history.game;
        let steps = ["e2", "e3", "d2", "f2", "d1", "f1"].map(|word| word.parse().unwrap());
        let mv = steps.into_iter().find(|&mv| game.check(mv).is_ok()).unwrap();
        self.send(Command::Play { turn: game.turns().len(), mv });
        self.game(GameView::is_own_turn);
    }

    fn resume(&mut self, save: &Save) {
        let request = ResumeRequest::new(save.clone().into());
        self.send(Command::Resume(ResumeRequest { rewind: true, ..request }));
        self.game(GameView::is_own_turn);
    }

    fn profile_command(&mut self, command: ProfileCommand) -> ProfilesView {
        self.send(Command::Profile(command));
        self.profiles()
    }
}

#[test]
fn a_rated_game_survives_a_restart_and_counts_once() {
    let mut machine = Machine::in_rated_game();
    machine.step();
    let save = machine.save();
    machine.restart_fully();
    let offered = machine.until(|it| it.app.view().profiles.unfinished.clone());
    assert_eq!((offered.rules, offered.turns), (RuleSet::Classic, 2));
    machine.resume(&save);
    assert_eq!(machine.standing(), Some(Standing::Rated));
    machine.send(Command::Resign(Seat::Blue));
    let Some(Standing::Counted { before: 600, after }) = machine.standing() else { panic!() };
    assert!(after.rounded() < 600);

    machine.restart_fully();
    machine.resume(&save);
    assert_eq!(machine.standing(), Some(Standing::Unrated(Unrated::AlreadyCounted)));
    machine.step();
    machine.send(Command::Resign(Seat::Blue));
    assert_eq!(machine.rating(), after.rounded());
    assert_eq!(machine.profiles().rating(RuleSet::Edge).rounded(), 600);
    let statistics = Statistics::of(machine.profiles().current(), RuleSet::Classic);
    assert_eq!(statistics.by_level[&Level::MIN], Tally { won: 0, drawn: 0, lost: 1 });
}

#[test]
fn no_save_sheds_a_hint_an_undo_or_a_later_move() {
    type Deed = fn(&mut Machine);
    let deeds: [(Deed, Unrated); 4] = [
        (|it| it.send(Command::Advise(Some(Game::new(classic())))), Unrated::Hint),
        (|it| it.send(Command::Review(Some(Game::new(classic())))), Unrated::Hint),
        (|it| it.send(Command::Undo), Unrated::Undo),
        (Machine::step, Unrated::Undo),
    ];
    for (deed, reason) in deeds {
        let mut machine = Machine::in_rated_game();
        machine.step();
        let earlier = machine.save();
        deed(&mut machine);
        machine.restart_fully();
        machine.resume(&earlier);
        machine.send(Command::Resign(Seat::Blue));
        assert_eq!(machine.standing(), Some(Standing::Unrated(reason)));
        assert_eq!(machine.rating(), 600);
    }
}

#[test]
fn a_save_from_another_machine_and_a_change_of_opponent_are_not_rated() {
    let (mut first, mut second) = (Machine::in_rated_game(), Machine::new());
    first.step();
    let save = first.save();
    second.resume(&save);
    assert_eq!(second.standing(), Some(Standing::Unrated(Unrated::PlayedElsewhere)));

    let seats = vec![human("Ann"), SeatAssignment::Builtin(Kind::Strategist, Level::MAX)];
    first.send(Command::Resume(ResumeRequest { seats, ..ResumeRequest::new(save) }));
    first.send(Command::Start);
    assert_eq!(first.standing(), Some(Standing::Unrated(Unrated::SeatsChanged)));
}

#[test]
fn lobby_and_game_agree_on_what_is_not_rated() {
    let plan = |settings| Plan { random_first: false, ..Plan::new("Test", settings) };
    let set_up = Plan { position: Some("/ / a8 i2 / 0 0 / 1".into()), ..plan(classic()) };
    let cases = [
        (plan(classic()), human("Bo"), Unrated::Opponent),
        (plan(classic()), SeatAssignment::Builtin(Kind::Runner, Level::MAX), Unrated::Opponent),
        (plan(classic().with_size(7).unwrap()), strategist(), Unrated::Settings),
        (plan(classic().with_walls(3).unwrap()), strategist(), Unrated::Settings),
        (plan(classic().with_walls_for(Seat::Red, 2).unwrap()), strategist(), Unrated::Handicap),
        (set_up, strategist(), Unrated::Position),
    ];
    let mut machine = Machine::new();
    for (plan, opponent, reason) in cases {
        machine.send(Command::Host(plan, vec![human("Ann"), opponent]));
        for command in [Command::Start, Command::Resign(Seat::Blue), Command::Leave] {
            assert_eq!(machine.standing(), Some(Standing::Unrated(reason)));
            machine.send(command);
        }
    }
    assert_eq!((machine.rating(), machine.profiles().current().games.finished.len()), (600, 6));
}

#[test]
fn a_review_gives_the_game_its_accuracy() {
    let mut machine = Machine::new();
    let position = Some("/ / a8 i2 / 0 0 / 1".into());
    let plan = Plan { position, ..Plan::new("Test", classic()) };
    machine.send(Command::Host(plan, vec![human("Ann"), human("Bo")]));
    machine.send(Command::Start);
    machine.play("a7 i1");
    let game = machine.game(|_| true).history.record().game().clone();
    machine.send(Command::Review(Some(game)));
    let accuracy =
        machine.until(|it| it.app.view().profiles.current().games.finished.first()?.accuracy);
    assert!(accuracy < 20, "missing a win in one scores {accuracy}");
}

#[test]
fn each_person_has_a_profile_and_a_game_stays_with_who_began_it() {
    let mut machine = Machine::in_rated_game();
    let (first, save) = (machine.profiles().current().id, machine.save());
    machine.send(Command::Leave);
    machine.profile_command(ProfileCommand::Rename(first, Name::new("Ann")));
    let view = machine.profile_command(ProfileCommand::Create(Name::new("Bo")));
    assert_eq!(view.check_name(" ann ", None), Err(NameRefusal::Taken));
    assert_eq!(view.check_name("ANN", Some(first)), Ok(Name::new("ANN")));
    assert_eq!(view.check_name(" \u{202e}", None), Err(NameRefusal::Empty));
    assert!(view.offers_lessons);

    machine.restart_fully();
    let view = machine.profiles();
    assert!(view.current().name == Some(Name::new("Bo")) && !view.offers_lessons);
    machine.resume(&save);
    machine.send(Command::Resign(Seat::Blue));
    assert_eq!((machine.rating(), machine.profiles().other_owner), (600, Some(first)));
    machine.profile_command(ProfileCommand::Remove(view.current().id));
    assert!(machine.rating() < 600);
    let view = machine.profile_command(ProfileCommand::Remove(first));
    assert_eq!((view.all().len(), &view.current().name, machine.rating()), (1, &None, 600));
}

#[test]
fn two_copies_count_both_their_games() {
    let mut machine = Machine::in_rated_game();
    let mut second = Machine::start(&machine.folder);
    std::mem::swap(&mut machine.app, &mut second);
    let plan = Plan { random_first: false, ..Plan::new("Test", classic()) };
    machine.send(Command::Host(plan, vec![human("Ann"), strategist()]));
    machine.send(Command::Start);
    second.send(Command::Resign(Seat::Blue));
    machine.send(Command::Resign(Seat::Blue));
    drop(second);
    machine.restart_fully();
    let ratings = Statistics::of(machine.profiles().current(), RuleSet::Classic).ratings;
    assert!(ratings.len() == 2 && ratings[1].1 < ratings[0].1, "{ratings:?}");
}

#[test]
fn progress_that_cannot_be_written_is_told_and_kept_once_it_can() {
    let mut machine = Machine::new();
    machine.profiles();
    machine.restart_fully();
    let file = machine.folder.path().join("profiles.json");
    std::fs::rename(&file, file.with_extension("away")).unwrap();
    std::fs::create_dir(&file).unwrap();
    machine.profile_command(ProfileCommand::FinishLesson("moving".into()));
    machine.until(|it| it.app.view().profiles.problem.clone());
    std::fs::remove_dir(&file).unwrap();
    std::fs::rename(file.with_extension("away"), &file).unwrap();
    machine.restart_fully();
    assert!(machine.profiles().current().learning.lessons.contains("moving"));
}

#[test]
fn profiles_that_could_not_be_read_are_read_again_unasked() {
    let mut machine = Machine::new();
    machine.profiles();
    machine.restart_fully();
    let file = machine.folder.path().join("profiles.json");
    let sound = std::fs::read(&file).unwrap();
    crate::store::write_file(&file, br#"{"version": 2}"#).unwrap();
    machine.profile_command(ProfileCommand::Refresh);
    machine.until(|it| it.app.view().profiles.problem.clone());
    crate::store::write_file(&file, &sound).unwrap();
    machine.until(|it| it.app.view().profiles.problem.is_none().then_some(()));
}
