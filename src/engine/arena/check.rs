//! Trying one bot against the protocol, to tell its author what to fix.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use super::{
    Effort, Entrant, Terms,
    fault::{Fault, Scene},
    player::Player,
};
use crate::{
    ai::{self, Ai, Level, Limits},
    engine::{EngineError, Transcript, error::Death, lines::split_word, transcript::Stream},
    rules::{Game, Move, Seat},
};

/// A game that has not ended by then has shown what it can.
const MAX_TURNS: usize = 200;
const OPENING_TURNS: usize = 6;
/// How long after its move a bot is watched for another.
const TIME_TO_REPEAT: Duration = Duration::from_millis(100);
const UNKNOWN_LINE: &str = "weather fine";

/// One thing that a check has learned.
pub(crate) enum Finding {
    Good(String),
    /// It does no harm in the arena yet.
    Advice(String),
    /// It loses games. The check ends at the first.
    Problem(String),
}

/// Greets a bot and plays it from every seat of a game, with and without an opening.
pub(crate) fn check(
    entrant: &Entrant,
    start: &Game,
    terms: &Terms,
    stop: &AtomicBool,
    report: &mut dyn FnMut(Finding),
) {
    let transcript = Transcript::default();
    let player = match Player::start(entrant, terms, 0, &transcript, stop) {
        Ok(player) => player,
        Err(error) => return report(problem(error, None, &transcript)),
    };
    let name = match &player {
        Player::Outside(engine) => engine.name().to_owned(),
        Player::BuiltIn(_) => entrant.label(),
    };
    report(Finding::Good(format!("it starts and answers the greeting, as \"{name}\"")));
    let (effort, stray_line) = (Effort::default(), None);
    let mut trial = Trial { player, terms, stop, transcript, effort, stray_line };
    if let Err(problem) = trial.play_games(start, report) {
        return report(problem);
    }
    if terms.is_timed(entrant) {
        report(trial.judge_time());
        report(trial.send_unknown_line(start));
    }
    if let Some(line) = trial.stray_line {
        report(Finding::Advice(format!(
            "it wrote \"{line}\" to standard output, which is for the protocol. Write notes to \
             standard error, or begin them with \"info\""
        )));
    }
}

struct Trial<'a> {
    player: Player,
    terms: &'a Terms,
    stop: &'a AtomicBool,
    transcript: Transcript,
    effort: Effort,
    stray_line: Option<String>,
}

impl Trial<'_> {
    fn play_games(&mut self, start: &Game, report: &mut dyn FnMut(Finding)) -> Result<(), Finding> {
        let games = [
            ("from the start", start.clone()),
            ("after an opening", ai::opening(start, OPENING_TURNS, 1)),
        ];
        for (from, game) in games {
            for seat in start.settings().seats() {
                let moves = self.play(game.clone(), seat, &format!("a game {from}"))?;
                let plural = if moves == 1 { "" } else { "s" };
                report(Finding::Good(format!(
                    "it plays {moves} legal move{plural} as {seat}, {from}"
                )));
            }
        }
        Ok(())
    }

    /// Plays one seat against runners, and gives the number of its moves.
    fn play(&mut self, mut game: Game, seat: Seat, title: &str) -> Result<usize, Finding> {
        let mut runner = Ai::new(ai::Kind::Runner, Level::MAX, 1);
        let mut moves = 0;
        while game.outcome().is_none() && game.turns().len() < MAX_TURNS {
            let mv = if game.position().turn() == seat {
                moves += 1;
                let scene = || Some(Scene::new(title, &game));
                let mv = self.ask(&game).map_err(|it| problem(it, scene(), &self.transcript))?;
                self.read_afterwards(moves == 1)?;
                mv
            } else {
                runner.choose(&game, &Limits::default(), self.stop).unwrap_or(Move::Resign)
            };
            game.play(mv).expect("every player's move is checked as it is given");
        }
        Ok(moves)
    }

    fn ask(&mut self, game: &Game) -> Result<Move, EngineError> {
        self.player.prepare(game, self.stop)?;
        let started = Instant::now();
        let mv = self.player.choose(game, self.terms, self.stop)?;
        self.effort.add(Effort::of_move(started.elapsed(), Some(self.terms.overrun_limit())));
        Ok(mv)
    }

    /// Looks through what it wrote for its latest move, and with `waits`, for a while after.
    fn read_afterwards(&mut self, waits: bool) -> Result<(), Finding> {
        if waits {
            std::thread::sleep(TIME_TO_REPEAT);
        }
        let (mut requests, mut answers) = (0, 0);
        for (stream, line) in self.transcript.dialogue() {
            match (stream, split_word(&line).0) {
                (Stream::Input, "go") => (requests, answers) = (1, 0),
                (Stream::Output, "bestmove") => answers += 1,
                (Stream::Output, "" | "id" | "hellook" | "readyok" | "info") => {}
                (Stream::Output, _) if requests > 0 => self.stray_line = Some(line),
                _ => {}
            }
        }
        if requests > 0 && answers > 1 {
            return Err(Finding::Problem(format!(
                "it answered one \"go\" with {answers} \"bestmove\" lines. The extra ones would be \
                 taken for its later moves: answer each \"go\" once"
            )));
        }
        Ok(())
    }

    fn judge_time(&self) -> Finding {
        let Effort { moves, overruns, longest, .. } = self.effort;
        let times = format!(
            "{:.1} ms a move and {} ms at most, of the {} ms that \"go movetime\" gave it",
            self.effort.milliseconds_a_move(),
            longest.as_millis(),
            self.terms.movetime.as_millis()
        );
        let late = format!("it overran {overruns} of {moves} moves: {times}. Stop thinking sooner");
        match overruns {
            0 => Finding::Good(format!("it keeps to its time: {times}")),
            // A few can be the machine's doing.
            _ if overruns * 4 < moves => Finding::Advice(late),
            _ => Finding::Problem(late),
        }
    }

    fn send_unknown_line(&mut self, start: &Game) -> Finding {
        if let Player::Outside(engine) = &mut self.player {
            engine.send(UNKNOWN_LINE);
        }
        match self.ask(start) {
            Ok(_) => Finding::Good("it ignores a line that it does not know".to_owned()),
            Err(error) => Finding::Advice(format!(
                "it must ignore a line that it does not know, since the protocol grows. After \
                 \"{UNKNOWN_LINE}\", {}",
                Fault::new(error, None, &self.transcript)
            )),
        }
    }
}

fn remedy_for(death: &Death) -> &'static str {
    let Some(status) = death.status else {
        return "Keep standard output open: the answers go there.";
    };
    if status.success() {
        "It came to its end. A bot must go on reading lines until \"quit\": in Python, end the \
         script with quoridor.serve(your_function)."
    } else if death.last_words.as_ref().is_some_and(|words| words.contains("No module named")) {
        "It imports a package that this Python lacks. Install that with pip."
    } else if death.last_words.is_some() {
        "It stopped on an error, and its standard error above says where. Mend that line."
    } else {
        "It stopped with no word of why. Run it in a debugger, and type the lines above."
    }
}

fn problem(error: EngineError, scene: Option<Scene>, transcript: &Transcript) -> Finding {
    let remedy = match &error {
        EngineError::Crashed(death) => remedy_for(death),
        EngineError::Hung { .. } => {
            "Answer \"hello\" with \"hellook\", \"isready\" with \"readyok\", and \"go\" with \
             \"bestmove\" and a move."
        }
        EngineError::Illegal { .. } | EngineError::NotAMove(_) => {
            "Answer with one word of the latest \"legalmoves\" line, as in \"bestmove e2\"."
        }
        EngineError::Overran { .. } => "Stop thinking before the time in \"go movetime\" is up.",
        EngineError::Flooded(_) => "Write less, or write it to standard error.",
        _ => "",
    };
    let fault = Fault::new(error, scene, transcript);
    Finding::Problem(format!("{fault}\n{remedy}").trim_end().to_owned())
}
