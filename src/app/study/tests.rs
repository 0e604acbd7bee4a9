use std::sync::atomic::AtomicBool;

use super::{StudyAction::*, *};
use crate::{
    ai::{Limits, Reviewer, Verdict},
    rules::{EditError, Ink, Mark, Move, NodeId, Notation, Record, Seat},
};

/// Blue throws a won race away with b7, and Red gives it back with h3.
const RACE: &str = "[Position \"/ / a6 i4 / 0 0 / 1\"] a7 i3 b7 h3 b8 h2 b9";

fn record(text: &str) -> Record {
    Record::read(text, Notation::Standard).unwrap()
}

fn mv(word: &str) -> Move {
    word.parse().unwrap()
}

fn open(text: &str) -> StudySession {
    StudySession::new(record(text), Seat::ALL.into())
}

fn reviewed(text: &str, own_seats: &[Seat]) -> StudySession {
    let mut session = StudySession::new(record(text), own_seats.into());
    let (mut reviewer, never) =
        (Reviewer::new(Some(Limits::nodes(500)), Some(1)), AtomicBool::new(false));
    session.take_review(&reviewer.review(record(text).game(), &never, &mut |_, _| {}).unwrap());
    session
}

fn act(session: &mut StudySession, actions: impl IntoIterator<Item = StudyAction>) {
    for action in actions {
        session.act(action).unwrap();
    }
}

fn play(session: &mut StudySession, moves: &str) {
    act(session, moves.split(' ').map(|word| Play(mv(word))));
}

/// The record's moves, as they are written.
fn written(session: &StudySession) -> String {
    let text = session.study().record().to_string();
    text.split_once("\n\n").map_or("", |(_, moves)| moves).trim().replace('\n', " ")
}

fn shown(session: &StudySession) -> String {
    Vec::from_iter(session.study().shown().turns().iter().map(|it| it.mv.to_string())).join(" ")
}

#[test]
fn tried_moves_stay_whichever_way_one_steps() {
    let mut session = open("e2 e8");
    act(&mut session, [GoToTurn(0)]);
    play(&mut session, "d1 d9 d2 d8");
    act(&mut session, [Forward]);
    assert_eq!(shown(&session), "d1 d9 d2 d8");
    act(&mut session, [End]);
    assert_eq!(shown(&session), "e2 e8");
    act(&mut session, [NextVariation, End, Back]);
    assert_eq!(shown(&session), "d1 d9 d2");
    assert_eq!(written(&session), "1. e2 (1. d1 d9 2. d2 d8) 1... e8");

    let mut empty = open("[Size 9]");
    play(&mut empty, "e2 e8 e3 e7");
    act(&mut empty, [Forward]);
    assert_eq!(
        (shown(&empty), written(&empty)),
        ("e2 e8 e3 e7".into(), "1. e2 e8 2. e3 e7".into())
    );
}

#[test]
fn the_games_own_move_steps_on_and_changes_nothing() {
    let mut session = open("e2 e8");
    act(&mut session, [GoToTurn(0), Play(mv("e2"))]);
    let study = session.study();
    assert_eq!((study.revision(), study.can_undo(), study.is_in_variation()), (0, false, false));
}

#[test]
fn every_edit_is_undone_and_redone_in_order() {
    let mut session = open("e2 e8");
    let arrow = Drawing::read(Ink::Red, "E2-e4").unwrap();
    let edits = [
        Play(mv("d9")),
        ToggleMark(Mark::INTERESTING),
        Comment("aside".into()),
        ToggleDrawing(arrow),
        Promote,
        ClearDrawings,
        Delete,
    ];
    act(&mut session, [Back]);
    let mut stages = vec![written(&session)];
    for edit in edits {
        act(&mut session, [edit]);
        stages.push(written(&session));
    }
    assert_eq!(stages[5], "1. e2 d9!? {aside [%cal Re2e4]} (1... e8)");
    assert_eq!((&*stages[7], &*shown(&session)), ("1. e2 e8", "e2"));
    for stage in stages.iter().rev().skip(1) {
        act(&mut session, [Undo]);
        assert_eq!(written(&session), *stage);
    }
    assert!(!session.study().can_undo());
    for stage in &stages[1..] {
        act(&mut session, [Redo]);
        assert_eq!(written(&session), *stage);
    }
}

#[test]
fn a_typed_comment_is_one_step_to_undo() {
    let mut session = open("e2 e8");
    act(&mut session, ["s", "so", "so ", "so x"].map(|text| Comment(text.into())));
    act(&mut session, [Back, Comment("first".into()), Undo]);
    assert_eq!(written(&session), "1. e2 e8 {so x}");
    act(&mut session, [Undo]);
    assert_eq!(written(&session), "1. e2 e8");
}

#[test]
fn a_mark_or_a_drawing_given_again_is_taken_off() {
    let mut session = open("e2 $14");
    let [green, blue] = [Ink::Green, Ink::Blue].map(|ink| Drawing::read(ink, "e5").unwrap());
    act(&mut session, [ToggleMark(Mark::GOOD), ToggleMark(Mark::BLUNDER)]);
    act(&mut session, [ToggleDrawing(green), ToggleDrawing(blue)]);
    assert_eq!(written(&session), "1. e2?? $14 {[%csl Be5]}");
    act(&mut session, [ToggleMark(Mark::BLUNDER), ToggleDrawing(blue)]);
    assert_eq!(written(&session), "1. e2 $14");
    for bad in ["", "e", "e3h", "e2e4e6", "pass", "é2"] {
        assert_eq!(Drawing::read(Ink::Green, bad), None, "{bad}");
    }
}

#[test]
fn a_refused_edit_changes_nothing() {
    let mut session = open("e2");
    assert!(session.act(PlayLine(vec![mv("e8"), mv("e5")])).is_err());
    assert!(session.act(ToggleDrawing(Drawing::read(Ink::Red, "e2l12").unwrap())).is_err());
    act(&mut session, [GoToTurn(0)]);
    assert_eq!(session.act(Delete), Err(EditError::NoSuchMove));
    assert_eq!((written(&session), session.study().revision()), ("1. e2".into(), 0));
}

#[test]
fn autoplay_runs_to_the_end_and_any_step_stops_it() {
    let mut session = open("e2 e8 e3");
    act(&mut session, [ToggleAutoplay]);
    assert_eq!(shown(&session), "", "from the end, it begins again");
    act(&mut session, [Autoplay, Autoplay, Back]);
    assert!(!session.study().is_autoplaying());
    act(&mut session, [ToggleAutoplay, Autoplay, Autoplay]);
    assert_eq!((shown(&session), session.study().is_autoplaying()), ("e2 e8 e3".into(), false));
}

#[test]
fn the_outline_reads_as_the_record_does() {
    let record = record("{top} 1. e2 e8 {so} (1... d9?! 2. e3 (2. d2 {no} d8) 2... d8) 2. e3");
    let words = |piece: &Piece| match piece {
        Piece::Move { label, .. } => label.clone(),
        Piece::Comment { text, .. } => format!("{{{text}}}"),
    };
    let lines = outline(&record).into_iter().map(|paragraph| match paragraph {
        Paragraph::Turn { index, .. } => index.to_string(),
        Paragraph::Aside { depth, pieces } => {
            ">".repeat(depth) + &Vec::from_iter(pieces.iter().map(words)).join(" ")
        }
    });
    let expected =
        ["{top}", "0", "1", "{so}", ">1... d9?! 2. e3", ">>2. d2 {no} d8", ">2... d8", "2"];
    assert_eq!(Vec::from_iter(lines), expected);
}

#[test]
fn a_resigned_token_stays_on_the_last_board_and_is_no_mistake() {
    let game_at_e2 = record("e2").game().clone();
    for text in ["e2 e8 resign", "[Resigned blue] e2"] {
        let session = reviewed(text, &Seat::ALL);
        assert!(session.study().shown().outcome().is_some() && session.shown_fault().is_none());
        assert_eq!(
            session.study().board().token(Seat::Blue),
            game_at_e2.position().token(Seat::Blue)
        );
    }
}

#[test]
fn next_mistake_goes_round_and_its_lines_are_played_out() {
    let mut session = reviewed(RACE, &Seat::ALL);
    for mistake in ["a7 i3 b7", "a7 i3 b7 h3", "a7 i3 b7"] {
        act(&mut session, [NextMistake]);
        assert_eq!(shown(&session), mistake);
    }
    act(&mut session, [ShowRefutation, Autoplay, Autoplay, Autoplay]);
    assert_eq!(shown(&session), "a7 i3 b7 i2 b8 i1");
    act(&mut session, [GoToTurn(3), TryBetter]);
    assert_eq!(shown(&session), "a7 i3 a8");
    act(&mut session, [GoToTurn(3), ShowBetterLine, Autoplay, Autoplay]);
    assert_eq!(shown(&session), "a7 i3 a8 i2 a9");
    assert_eq!(session.study().record().game(), record(RACE).game());
}

#[test]
fn the_mistake_that_answers_a_refuted_one_is_not_skipped() {
    let mut session = reviewed(RACE, &Seat::ALL);
    act(&mut session, [NextMistake, ShowRefutation, Autoplay, Autoplay, NextMistake]);
    assert_eq!(shown(&session), "a7 i3 b7 h3");
    act(&mut session, [ShowBetterLine, NextMistake]);
    assert_eq!(shown(&session), "a7 i3 b7");
}

#[test]
fn the_marks_of_a_line_that_is_no_longer_the_main_one_are_dropped() {
    let mut session = reviewed(RACE, &Seat::ALL);
    act(&mut session, [GoToTurn(3), TryBetter, Promote]);
    assert_eq!((session.review().judgements().len(), session.shown_fault()), (2, None));
}

#[test]
fn an_arenas_opening_is_no_mistake() {
    let session = reviewed(&format!("[OpeningTurns 3] {RACE}"), &Seat::ALL);
    assert_eq!(Vec::from_iter(session.review().mistakes().map(|it| it.turn)), [3]);
}

#[test]
fn play_from_here_takes_back_ones_own_mistake_only() {
    let mut session = reviewed(RACE, &[Seat::Blue]);
    act(&mut session, [GoToTurn(3)]);
    assert_eq!(session.position_to_play().unwrap().to_string(), "/ / a7 i3 / 0 0 / 1");
    act(&mut session, [Forward]);
    assert_eq!(session.position_to_play().unwrap().to_string(), "/ / b7 h3 / 0 0 / 1");
    act(&mut session, [End]);
    assert_eq!(session.position_to_play(), None);
}

#[test]
fn a_quiz_hides_the_answer_until_it_is_found() {
    let mut session = reviewed(RACE, &[Seat::Red]);
    let stage = |session: &StudySession| session.quiz().map(Quiz::stage);
    act(&mut session, [StartQuiz]);
    assert_eq!(shown(&session), "a7 i3 b7", "it asks about one's own mistake");
    assert!(session.hides_answer() && session.shown_fault().is_none());
    play(&mut session, "h3");
    assert_eq!(stage(&session), Some(QuizStage::Repeated(mv("h3"))));
    play(&mut session, "i4");
    assert!(!session.may_move() && session.quiz().unwrap().pending().is_some());
    session.take_verdict(Verdict::Blunder);
    assert_eq!(stage(&session), Some(QuizStage::Wrong(mv("i4"), Verdict::Blunder)));
    assert!(session.hides_answer() && shown(&session) == "a7 i3 b7");
    play(&mut session, "i2");
    assert_eq!(
        (stage(&session), session.hides_answer()),
        (Some(QuizStage::Right(mv("i2"))), false)
    );
    act(&mut session, [Back]);
    assert_eq!(stage(&session), Some(QuizStage::Asking));
    act(&mut session, [RevealAnswer]);
    assert_eq!((shown(&session), session.next_quiz()), ("a7 i3 b7 i2".into(), None));
    act(&mut session, [GoTo(NodeId::START)]);
    assert_eq!(stage(&session), None);
}

#[test]
fn an_earlier_study_is_taken_up_by_a_game_that_has_gone_on() {
    let mut session = open("e2 e8 e3 e7");
    act(&mut session, [GoToTurn(3)]);
    session.take_up(record("e2 {mine} e8 d2 d8")).unwrap();
    assert_eq!(written(&session), "1. e2 {mine} e8 2. e3 (2. d2 d8) 2... e7");
    assert_eq!(shown(&session), "e2 e8 e3");
}
