//! Show Logs: stepping through a game, its review, and trying other moves.

mod graph;

use std::sync::Arc;

use egui::{Key, Label, ProgressBar, RichText, Ui};

use super::{
    Editor, Page,
    help_box::Help,
    layout::Panes,
    move_list::{MoveList, fault},
    play::last_move,
    room,
};
use crate::{
    app::{
        GameId, GameView, History, Note, Picture,
        window::{Advice, Analysis, Judgement},
    },
    gui::{
        board::{Geometry, Scene, Stage, is_covered},
        dialogs::toolbar,
        platform::describe,
        shell::Shell,
        theme::{BRASS, bold, palette},
        widgets::*,
    },
    rules::{Direction, Game, Move, Position, Record, Seat},
};

const KEYS: [(&str, &str); 4] = [
    ("← →", "Step through the game"),
    ("Home", "Go to the start"),
    ("End", "Go to the end"),
    ("Drag", "Try another move"),
];

pub(in crate::gui) struct Study {
    id: Option<GameId>,
    /// Whether the table's game had stopped when this was opened.
    was_paused: Option<bool>,
    record: Record,
    times_ms: Vec<u32>,
    notes: Vec<Arc<Note>>,
    pictures: [Option<Picture>; 4],
    /// The game up to the board that is shown, with any moves tried there.
    line: Game,
    last: Option<(Position, Move)>,
    /// How many turns of `line` are the game's own.
    own_turns: usize,
    reveals: bool,
    review: Option<Analysis<Judgement>>,
    advice: Option<Analysis<Advice>>,
    stage: Stage,
    /// The editor that Back returns to, if the position came from there.
    pub(super) editor: Option<Box<Editor>>,
}

impl Study {
    pub(in crate::gui) fn of_record(record: &Record) -> Self {
        let mut stage = Stage::default();
        stage.ignores_arrows = true;
        let study = Self {
            id: None,
            was_paused: None,
            record: record.clone(),
            times_ms: Vec::new(),
            notes: Vec::new(),
            pictures: Default::default(),
            line: record.game().clone(),
            last: None,
            own_turns: 0,
            reveals: true,
            review: None,
            advice: None,
            stage,
            editor: None,
        };
        study.at(usize::MAX)
    }

    pub(in crate::gui) fn of(history: &History) -> Self {
        Self {
            id: Some(history.id),
            times_ms: history.turn_times_ms.clone(),
            notes: history.notes.clone(),
            pictures: history.pictures.clone(),
            ..Self::of_record(&history.record())
        }
    }

    pub(super) fn at(mut self, turns: usize) -> Self {
        self.go_to(turns);
        self
    }

    fn go_to(&mut self, turns: usize) {
        let game = self.record.game();
        self.own_turns = turns.min(game.turns().len());
        let is_end = self.own_turns == game.turns().len();
        self.set_line(if is_end { game.clone() } else { game.rewound(turns) });
    }

    fn set_line(&mut self, line: Game) {
        (self.last, self.advice, self.reveals) = (last_move(&line), None, true);
        self.stage.is_over = line.outcome().is_some();
        self.line = line;
    }

    fn is_trying(&self) -> bool {
        self.line.turns().len() > self.own_turns
    }

    fn step_back(&mut self) {
        let turns = self.line.turns().len().saturating_sub(1);
        if turns > self.own_turns {
            self.set_line(self.line.rewound(turns))
        } else {
            self.go_to(turns)
        }
    }

    fn name(&self, seat: Seat) -> String {
        self.record.name(seat).map_or(seat.to_string(), str::to_owned)
    }

    /// `live` is the game at the table, if there is one.
    pub(in crate::gui) fn show(&mut self, ui: &mut Ui, shell: &mut Shell, live: Option<&GameView>) {
        let unfinished = live.filter(|view| view.history.game.outcome().is_none());
        // A game in play comes back to the front as soon as it moves on or needs an answer.
        if let Some(view) = live
            && (*self.was_paused.get_or_insert(view.is_paused) != view.is_paused
                || Some(view.history.id) != self.id
                || view.history.game != *self.record.game()
                || view.must_answer_undo())
        {
            shell.go(Page::Home);
        }
        let may_analyse = unfinished.is_none_or(|view| view.allows_hints);
        let advice = if may_analyse { self.analyse(ui) } else { None };
        let names = 22.0 * f32::from(self.line.settings().players());
        let panes = Panes::of(ui.max_rect(), [names + 96.0, names + 230.0], 3);
        within(ui, panes.toolbar, |ui| toolbar(ui, shell));
        card_at(ui, panes.players, 12.0, |ui| {
            self.summary(ui, shell, advice.as_ref(), may_analyse)
        });
        within(ui, panes.actions, |ui| self.actions(ui, shell, unfinished.is_none()));
        card_at(ui, panes.list, 10.0, |ui| self.list(ui));

        let position = *self.line.position();
        let (help, better) = self.comment(advice.as_ref());
        let preferences = &shell.preferences;
        let scene = Scene {
            last: self.last,
            coordinates: preferences.coordinates,
            routes: preferences.routes,
            advice: better,
            faces: shell.faces(&self.pictures),
            ..Scene::default()
        };
        let board = Geometry::fit(panes.board, &position, Direction::South, ui.pixels_per_point());
        if let Some(mv) =
            self.stage.show(ui, board, &position, self.line.outcome().is_none(), scene)
        {
            let mut line = self.line.clone();
            if self.record.game().turns().get(line.turns().len()).is_some_and(|t| t.mv == mv)
                && !self.is_trying()
            {
                self.go_to(self.own_turns + 1);
            } else if line.play(mv).is_ok() {
                self.set_line(line);
            }
        }
        Help::of_hand(&self.stage, position.turn()).unwrap_or(help).show(ui, panes.help, &KEYS);
    }

    /// Keeps the review and the search of this position going, and gives the latter's result.
    fn analyse(&mut self, ui: &Ui) -> Option<Advice> {
        let review =
            self.review.get_or_insert_with(|| Analysis::review(self.record.game().clone()));
        let advice = self.advice.get_or_insert_with(|| Analysis::advice(self.line.clone()));
        if review.poll() | advice.poll() {
            ui.ctx().request_repaint_after_secs(0.2);
        }
        advice.found().first().cloned()
    }

    fn judgements(&self) -> &[Judgement] {
        self.review.as_ref().map_or(&[], Analysis::found)
    }

    /// The judgement of the game's own move that led to the board that is shown.
    fn judged(&self) -> Option<&Judgement> {
        self.judgements().get(self.own_turns.checked_sub(1)?).filter(|_| !self.is_trying())
    }

    fn summary(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        advice: Option<&Advice>,
        may_analyse: bool,
    ) {
        let (faces, position) = (shell.faces(&self.pictures), self.line.position());
        // The review's figures come first, so that they agree with the graph.
        let chances = self.judged().map(|judged| judged.chances).or(advice.map(|it| it.chances));
        ui.spacing_mut().item_spacing.y = 0.0;
        for seat in position.seats() {
            let chance = chances.map(|all| format!(" · {:.0}%", 100.0 * all[seat.index()]));
            let facts =
                counted(position.walls_left(seat).into(), "wall") + &chance.unwrap_or_default();
            let facts = RichText::new(facts).size(12.0).color(palette(ui.ctx()).faint);
            let (_, line) = ui.allocate_space(egui::vec2(ui.available_width(), 22.0));
            within(ui, line.expand2(egui::vec2(0.0, 4.0)), |ui| {
                row(
                    ui,
                    |ui| drop(ui.label(facts)),
                    |ui| {
                        token(ui, seat, faces[seat.index()].as_ref(), 19.0);
                        ui.add(
                            Label::new(RichText::new(self.name(seat)).font(bold(13.0))).truncate(),
                        );
                    },
                );
            });
        }
        ui.add_space(GAP);
        let (mut area, turns) = (ui.available_rect_before_wrap(), self.record.game().turns().len());
        if !may_analyse {
            return note(
                ui,
                "The review opens when the game is over: the host has not allowed hints.",
            );
        }
        if turns == 0 {
            return note(ui, "Move the tokens or click a groove to try moves for any player.");
        }
        if self.judgements().len() < turns {
            let bar = ProgressBar::new(self.judgements().len() as f32 / turns as f32);
            let bar = within(ui, cut_bottom(&mut area, 5.0), |ui| {
                ui.add(bar.fill(BRASS).desired_height(5.0))
            });
            describe::name(ui.ctx(), bar.rect, || "progress".to_owned());
        }
        if let Some(turns) =
            graph::show(ui, area, self.record.game(), self.judgements(), self.own_turns)
        {
            self.go_to(turns);
        }
    }

    fn list(&mut self, ui: &mut Ui) {
        let reveals = std::mem::take(&mut self.reveals);
        let list = MoveList {
            turns: self.record.game().turns(),
            times_ms: &self.times_ms,
            notes: &self.notes,
            judgements: self.judgements(),
            shown: Some(self.own_turns),
            reveals,
        };
        if let Some(turns) = list.show(ui) {
            self.go_to(turns);
            self.reveals = false;
        }
    }

    fn actions(&mut self, ui: &mut Ui, shell: &mut Shell, may_leave_table: bool) {
        let keys =
            [Key::Home, Key::ArrowLeft, Key::ArrowRight, Key::End, Key::ArrowUp, Key::ArrowDown];
        let mut steps: Vec<usize> = Vec::new();
        if !is_covered(ui.ctx()) {
            let presses = |key| ui.input(|input| input.num_presses(key));
            let places = [0, 1, 2, 3, 1, 2].into_iter().zip(keys);
            steps.extend(places.flat_map(|(place, key)| std::iter::repeat_n(place, presses(key))));
        }
        steps.extend(button_row(ui, ["Start", "←", "→", "End"].map(button)));
        for step in steps {
            match step {
                0 => self.go_to(0),
                1 => self.step_back(),
                2 => self.go_to(self.own_turns + 1),
                _ => self.go_to(usize::MAX),
            }
        }
        match button_row(ui, ["Copy", "Export…", "Copy Position"].map(button)) {
            Some(0) => shell.copy(ui.ctx(), "record", self.record.to_string()),
            Some(1) => {
                let names: Vec<String> =
                    self.line.settings().seats().map(|s| self.name(s)).collect();
                shell.export(&names.join(" v "), self.record.to_string());
            }
            Some(_) => shell.copy(ui.ctx(), "position", self.line.position().to_string()),
            None => {}
        }
        let can_play = may_leave_table && self.line.outcome().is_none();
        match button_row(
            ui,
            [button("Back"), button("Play from Here").primary(true).enabled(can_play)],
        ) {
            Some(0) => shell.go(self.editor.take().map_or(Page::Home, Page::Editor)),
            Some(_) => room::open(shell, Some((self.line.settings(), self.line.position()))),
            None => {}
        }
    }

    /// What to say of the board that is shown, and the move to mark on it.
    fn comment(&self, advice: Option<&Advice>) -> (Help, Option<(Move, Seat)>) {
        let (turn, last) = (self.line.position().turn(), self.line.turns().last());
        let title = match last {
            Some(last) if self.is_trying() => format!("Trying {} for {}", last.mv, last.seat),
            Some(last) => {
                let deed = match last.mv {
                    Move::Pass => "passes".to_owned(),
                    Move::Out => "leaves the board".to_owned(),
                    Move::Resign => "resigns".to_owned(),
                    mv => format!("plays {mv}"),
                };
                format!("Turn {}: {} {deed}", self.own_turns, last.seat)
            }
            None => "The starting position".to_owned(),
        };
        if let Some(judged) = self.judged().filter(|judged| fault(judged.verdict).is_some()) {
            let Judgement { verdict, best, loss, seat, .. } = judged;
            let text = format!(
                "{verdict}: it gave away {:.0}% of the chance to win. Better was {best}",
                100.0 * loss
            );
            return (Help::warning(title, sentence(&text)), Some((*best, *seat)));
        }
        let text = match (self.line.outcome(), advice) {
            (Some(outcome), _) => sentence(&outcome.to_string()),
            (_, Some(advice)) => {
                format!("{turn} is to move, and the strategist would play {}.", advice.best)
            }
            _ => format!("{turn} is to move. The arrow keys step through the game."),
        };
        (Help::new(title, text), advice.map(|advice| (advice.best, turn)))
    }
}
