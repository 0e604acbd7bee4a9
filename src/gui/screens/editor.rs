//! Set Up a Position. Every change goes through the position text, so the board is always legal.

use egui::{Event, PointerButton, Pos2, Ui};

use super::{
    Page, Study,
    help_box::Help,
    layout::{menu, split},
    room::{self, settings::edit_board},
};
use crate::{
    gui::{
        board::{Geometry, Held, Scene, is_covered, name_parts},
        platform::describe,
        shell::Shell,
        widgets::*,
    },
    rules::{Direction, Game, Orientation, Position, Record, Seat, Settings, Token, Wall},
};

/// The parts of a position text.
const TOKENS: usize = 2;
const WALLS_LEFT: usize = 3;
const TURN: usize = 4;

#[derive(Clone)]
pub(in crate::gui) struct Editor {
    settings: Settings,
    position: Position,
    /// The text box, which holds the last good position or what is being typed.
    text: String,
    dragged: Option<Seat>,
    problem: Option<String>,
}

impl Editor {
    pub(super) fn new(settings: Settings) -> Self {
        let position = Position::start(settings);
        Self { settings, position, text: position.to_string(), dragged: None, problem: None }
    }

    /// Takes a position text, or keeps the board as it is and says why.
    fn read(&mut self, text: &str) {
        let players = Position::players_in_text(text).map(|count| count as u32);
        let settings = match players.filter(|&count| count != u32::from(self.settings.players())) {
            Some(count) => self.settings.with_first(Seat::Blue).and_then(|s| s.with_players(count)),
            None => Ok(self.settings),
        };
        let settings = settings.unwrap_or(self.settings);
        match Position::from_text(settings, text) {
            Ok(position) => {
                (self.settings, self.position, self.problem) = (settings, position, None)
            }
            Err(error) => self.problem = Some(sentence(&error.to_string())),
        }
    }

    /// After a change of settings, keeps the whole position if it still fits, or else its walls.
    fn carry_over(&mut self) {
        let (old, fresh) = (self.position.to_string(), Self::new(self.settings));
        let is_untouched =
            self.position.walls().next().is_none() && self.position.size() != self.settings.size();
        let keeping = |parts: usize| {
            let mixed: Vec<&str> =
                old.split('/').take(parts).chain(fresh.text.split('/').skip(parts)).collect();
            Position::from_text(self.settings, &mixed.join("/")).ok().filter(|_| !is_untouched)
        };
        let position = keeping(TURN + 1).or_else(|| keeping(TOKENS)).unwrap_or(fresh.position);
        *self = Self { position, text: position.to_string(), ..fresh };
    }

    fn change(&mut self, part: usize, edit: impl FnOnce(&mut Vec<String>)) {
        let text = self.position.to_string();
        let words = |part: &str| part.split_whitespace().map(str::to_owned).collect::<Vec<_>>();
        let mut parts: Vec<_> = text.split('/').map(words).collect();
        edit(&mut parts[part]);
        self.read(&parts.iter().map(|words| words.join(" ")).collect::<Vec<_>>().join("/"));
        self.text = self.position.to_string();
    }

    fn toggle_wall(&mut self, wall: Wall) {
        let position = self.position;
        let alike = position.walls().filter(|other| other.orientation() == wall.orientation());
        let is_there = position.walls().any(|other| other == wall);
        let walls = alike.filter(|&other| other != wall).chain((!is_there).then_some(wall));
        let part = usize::from(wall.orientation() == Orientation::Vertical);
        self.change(part, |words| *words = walls.map(|wall| wall.space().to_string()).collect());
    }

    /// The wall under a point, or else the one that would go there.
    fn wall_at(&self, board: Geometry, point: Pos2) -> Option<Wall> {
        let is_under = |wall: &Wall| board.wall_rect(*wall).expand(2.0).contains(point);
        let (spot, placed) = (board.spot(point), self.position.walls().find(is_under));
        let distances = board.groove_distances(spot);
        let is_vertical = distances.x < distances.y;
        let way = if is_vertical { Orientation::Vertical } else { Orientation::Horizontal };
        placed.or(board.wall_at(spot, way).filter(|_| board.is_in_groove(spot)))
    }

    fn press_or_release(&mut self, board: Geometry, point: Pos2, is_press: bool) {
        let (position, spot) = (self.position, board.spot(point));
        if is_press {
            self.dragged = board.token_at(&position, spot);
            if let Some(wall) = self.wall_at(board, point).filter(|_| self.dragged.is_none()) {
                self.toggle_wall(wall);
            }
        } else if let Some(seat) = self.dragged.take() {
            let word = board.space_at(spot).map_or("-".to_owned(), |space| space.to_string());
            self.change(TOKENS, |tokens| tokens[seat.index()] = word);
        }
    }

    pub(in crate::gui) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (body, foot) = menu(ui, shell, "Set Up a Position");
        let (left, mut right) = split(body, (body.width() * 0.34).max(300.0));
        card_at(ui, left, 14.0, |ui| scroll("form").show(ui, |ui| self.show_form(ui)));
        let help = cut_bottom(&mut right, 66.0);
        let board = Geometry::fit(right, &self.position, Direction::South, ui.pixels_per_point());
        self.show_board(ui, board);
        let usual = "Drag the tokens. Click a groove to add a wall, and a wall to remove it.";
        let refusal = self.problem.as_ref().map(|why| Help::warning("Not allowed", why));
        refusal.unwrap_or(Help::new("Arrange the board", usual)).show(ui, help, &[]);

        let (back, rest) = split(foot, 120.0);
        if within(ui, back, |ui| button("Back").size(back.width(), back.height()).clicked(ui)) {
            shell.go(Page::Home);
        }
        let buttons =
            [button("Clear"), button("Study"), button("Play Against an AI").primary(true)];
        let rest = rest.with_min_x(rest.right() - 460.0);
        match within(ui, rest, |ui| button_row(ui, buttons.map(|b| b.size(0.0, foot.height())))) {
            Some(0) => *self = Self::new(self.settings),
            Some(1) => {
                if let Ok(game) = Game::from_text(self.settings, &self.position.to_string()) {
                    let mut study = Study::of_record(&Record::new(game));
                    study.editor = Some(self.clone().into());
                    shell.study(study);
                }
            }
            Some(_) => room::open(shell, Some((self.settings, &self.position))),
            None => {}
        }
    }

    fn show_board(&mut self, ui: &Ui, board: Geometry) {
        let is_free = !is_covered(ui.ctx());
        for event in ui.input(|input| input.events.clone()).into_iter().filter(|_| is_free) {
            if let Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } = event
            {
                self.press_or_release(board, pos, pressed);
            }
        }
        let pointer = ui.input(|input| input.pointer.latest_pos()).filter(|_| is_free);
        let held = pointer.and_then(|point| match self.dragged {
            Some(seat) => Some(Held::Token { seat, spot: board.spot(point), is_legal: true }),
            None => self.wall_at(board, point).map(Held::Preview),
        });
        let scene = Scene { coordinates: true, held, lifted: self.dragged, ..Scene::default() };
        scene.still(ui.painter(), board, &self.position);
        name_parts(ui.ctx(), board, &self.position);
    }

    fn show_form(&mut self, ui: &mut Ui) {
        if edit_board(ui, &mut self.settings) {
            self.carry_over();
        }
        let mut turn = self.position.turn();
        field(ui, "To move", |ui| {
            drop_down(ui, "turn", &turn.to_string(), |ui| {
                for seat in self.position.seats().filter(|&s| self.position.token(s) != Token::Gone)
                {
                    ui.selectable_value(&mut turn, seat, seat.to_string());
                }
            });
        });
        if turn != self.position.turn() {
            self.change(TURN, |words| *words = vec![(turn.index() + 1).to_string()]);
        }
        for seat in self.position.seats() {
            let (mut count, label) =
                (self.position.walls_left(seat).into(), format!("{seat}'s walls"));
            if field(ui, &label, |ui| stepper(ui, &label, &mut count, Settings::WALLS, 1)) {
                self.change(WALLS_LEFT, |counts| counts[seat.index()] = count.to_string());
            }
        }
        note(ui, "The position as text. Paste one here to set it up.");
        let typed = egui::TextEdit::multiline(&mut self.text).desired_rows(2).margin(8);
        let typed = ui.add(typed.char_limit(1_000).desired_width(f32::INFINITY));
        describe::name(ui.ctx(), typed.rect, || "position box".to_owned());
        if typed.changed() {
            self.read(&self.text.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::RuleSet;

    #[test]
    fn a_change_of_settings_keeps_what_still_fits() {
        let mut editor = Editor::new(Settings::new(RuleSet::Edge));
        editor.read("c3 / / e4 e6 / 1 2 / 2");
        editor.settings = Settings::new(RuleSet::Classic);
        editor.carry_over();
        assert_eq!(editor.text, "c3 / / e4 e6 / 1 2 / 2");
        editor.settings = editor.settings.with_players(3).unwrap();
        editor.carry_over();
        assert_eq!(editor.text, "c3 / / e1 a5 e9 / 7 7 7 / 1");
    }
}
