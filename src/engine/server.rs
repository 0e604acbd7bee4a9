//! The answering end of the protocol: a built-in AI or a Rust function as an engine.

use std::{
    collections::VecDeque,
    io::{self, BufRead, BufReader, Write},
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use super::{
    lines::{TooLong, read_in_background, split_word},
    request::{self, BadRequest, Go},
};
use crate::{
    ai::{Ai, Analysis, Candidate, Limits},
    named_thread,
    rules::{Game, MAX_NAME_CHARS, Move, RuleSet, Settings, clean_text},
};

/// Lines that may wait for the end of a search. Past that, input is left unread until then.
const MAX_HELD: usize = 64;

type Line = Result<String, TooLong>;
type Report<'a> = &'a mut dyn FnMut(&Analysis);
type Think<'a> = &'a mut (dyn FnMut(&Game, &Go, &AtomicBool, Report) -> Option<Move> + Send);

/// Speaks the engine protocol on standard input and output until told to quit, with moves from
/// `choose`. It is called only while the game is on, and should keep to the limits.
pub fn serve(name: &str, mut choose: impl FnMut(&Game, &Limits) -> Move + Send) -> io::Result<()> {
    let think: Think = &mut |game, go, _, _| Some(choose(game, &go.limits));
    Server::new(BufReader::new(io::stdin()), io::stdout()).run(name, think)
}

/// Speaks the engine protocol for a built-in AI, until told to quit or the input ends.
pub fn serve_builtin(
    mut ai: Ai,
    input: impl BufRead + Send + 'static,
    output: impl Write + Send,
) -> io::Result<()> {
    let name = ai.kind().title();
    let think: Think = &mut |game, go, stop, report| {
        ai.think(game, &go.limits, go.multipv.unwrap_or(1), stop, report)
    };
    Server::new(input, output).run(name, think)
}

/// Why a command was not carried out.
#[derive(Debug, thiserror::Error)]
enum Trouble {
    #[error(transparent)]
    Refused(#[from] BadRequest),
    #[error(transparent)]
    Io(#[from] io::Error),
}

struct Server<W> {
    lines: Receiver<Line>,
    /// Lines that came during a search, and wait for its end.
    held: VecDeque<Line>,
    output: Mutex<W>,
    settings: Settings,
    game: Game,
}

impl<W: Write + Send> Server<W> {
    fn new(input: impl BufRead + Send + 'static, output: W) -> Self {
        let (lines, settings) = (read_in_background(input), Settings::new(RuleSet::Classic));
        Self {
            lines,
            held: VecDeque::new(),
            output: Mutex::new(output),
            settings,
            game: Game::new(settings),
        }
    }

    fn run(mut self, name: &str, think: Think) -> io::Result<()> {
        while let Some(line) = self.held.pop_front().or_else(|| self.lines.recv().ok()) {
            let answered = match line.as_deref().map(split_word) {
                Ok(("quit", _)) => break,
                Ok((command, words)) => self.answer(command, words, name, think),
                Err(TooLong) => Err(BadRequest::TooLong.into()),
            };
            match answered {
                Ok(()) => {}
                Err(Trouble::Refused(why)) => say(&self.output, &format!("error {why}"))?,
                Err(Trouble::Io(error)) => return Err(error),
            }
        }
        Ok(())
    }

    /// Carries out one command. An unknown one is ignored, so that the protocol can grow.
    fn answer(
        &mut self,
        command: &str,
        words: &str,
        name: &str,
        think: Think,
    ) -> Result<(), Trouble> {
        match command {
            "hello" => {
                let name = clean_text(name, MAX_NAME_CHARS);
                say(&self.output, &format!("id name {name}\nhellook"))?;
            }
            "isready" => say(&self.output, "readyok")?,
            "legal" => say(&self.output, &request::legal_moves(&self.game))?,
            "newgame" => {
                self.settings = request::read_new_game(words)?;
                self.game = Game::new(self.settings);
            }
            "position" => self.game = request::read_position(self.settings, words)?,
            "go" if self.game.outcome().is_some() => return Err(BadRequest::GameOver.into()),
            "go" => self.held = self.search(&request::read_go(words)?, think)?,
            _ => {}
        }
        Ok(())
    }

    /// Searches while listening for `stop`, and gives back the lines that have to wait for the end.
    /// Nothing is read past another `go`, since a later `stop` is meant for that one.
    fn search(&self, go: &Go, think: Think) -> io::Result<VecDeque<Line>> {
        let (stop, game, output) = (AtomicBool::new(false), &self.game, &self.output);
        let is_endless = go.limits == Limits::infinite();
        thread::scope(|scope| {
            let searcher = named_thread::spawn_scoped(scope, "search", || {
                let mut report =
                    |analysis: &Analysis| say_during_search(output, &info(analysis, go));
                match think(game, go, &stop, &mut report) {
                    Some(mv) => say(output, &format!("bestmove {mv}")),
                    None => Ok(()),
                }
            })?;
            let (mut held, mut must_stop) = (VecDeque::new(), is_endless);
            while !searcher.is_finished() {
                let line = match self.lines.recv_timeout(Duration::from_millis(20)) {
                    Ok(line) => line,
                    Err(RecvTimeoutError::Timeout) => continue,
                    Err(RecvTimeoutError::Disconnected) => break,
                };
                let word = line.as_deref().map(|line| split_word(line).0);
                match word {
                    Ok("isready") if held.is_empty() => {
                        say_during_search(output, "readyok");
                        continue;
                    }
                    Ok("stop" | "quit") => must_stop = true,
                    Ok("hello" | "isready" | "legal" | "newgame" | "position" | "go") | Err(_) => {}
                    Ok(_) => continue,
                }
                let is_go = matches!(word, Ok("go"));
                held.push_back(line);
                if must_stop || is_go || held.len() == MAX_HELD {
                    break;
                }
            }
            stop.store(must_stop, Ordering::Relaxed);
            searcher.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
            Ok(held)
        })
    }
}

fn say(output: &Mutex<impl Write>, line: &str) -> io::Result<()> {
    let mut output = output.lock().unwrap_or_else(PoisonError::into_inner);
    output.write_all(format!("{line}\n").as_bytes())?;
    output.flush()
}

/// A broken pipe is only logged here: it ends the engine when the move is written.
fn say_during_search(output: &Mutex<impl Write>, line: &str) {
    if let Err(error) = say(output, line) {
        tracing::debug!("cannot write during a search: {error}");
    }
}

/// A line for each of the best moves.
fn info(analysis: &Analysis, go: &Go) -> String {
    let Analysis { depth, nodes, elapsed, candidates } = analysis;
    let nps = (*nodes as f64 / elapsed.as_secs_f64().max(1e-6)) as u64;
    let mut lines = Vec::new();
    for (place, Candidate { score, line, .. }) in (1..).zip(candidates) {
        let number = if go.multipv.is_some() { format!(" multipv {place}") } else { String::new() };
        let start = format!("info{number} depth {depth} score {score} nodes {nodes} nps {nps} pv");
        lines.push(request::with_moves(start, line.iter().copied()));
    }
    lines.join("\n")
}
