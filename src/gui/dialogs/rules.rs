//! How to Play: four small boards for each rule set.

use egui::{Context, Label, RichText, Ui, Vec2};

use crate::{
    gui::{
        board::{Held, Refusal, Scene},
        platform::describe,
        theme::bold,
        widgets::*,
    },
    rules::{Move, Position, RuleSet, Settings},
};

struct Lesson {
    title: &'static str,
    text: &'static str,
    /// On a 6x6 board, with Blue to move.
    position: &'static str,
    /// A wall to show being refused. Without one, Blue's legal spaces are marked.
    refused: Option<&'static str>,
}

const WALLS: Lesson = Lesson {
    title: "Or place a wall",
    text: "A wall lies along two spaces and blocks everyone. Walls may not overlap or cross, and \
           every player must keep a route to their goal.",
    position: "a4 / d2 / e3 a5 / 5 5 / 1",
    refused: Some("b5v"),
};

const EDGE: [Lesson; 4] = [
    Lesson {
        title: "Enter",
        text: "Your token waits outside your home edge. Its first move enters any space of that \
               edge. After that it steps one space at a time, never diagonally.",
        position: "/ / - - / 5 5 / 1",
        refused: None,
    },
    WALLS,
    Lesson {
        title: "Jump",
        text: "When a token is next to yours, you may jump it and land on any of its three other \
               sides, unless a wall or a token is in the way.",
        position: "/ / c3 c4 / 5 5 / 1",
        refused: None,
    },
    Lesson {
        title: "Leave to win",
        text: "The last row is not enough. The first token to step or jump off the board over its \
               goal edge, marked with its colour, wins.",
        position: "b4 / d3 / d6 b2 / 5 5 / 1",
        refused: None,
    },
];

const CLASSIC: [Lesson; 4] = [
    Lesson {
        title: "Step",
        text: "Your token starts in the middle of your home edge. On your turn, move it one \
               space, never diagonally and never through a wall.",
        position: "/ d2 / d2 c6 / 5 5 / 1",
        refused: None,
    },
    WALLS,
    Lesson {
        title: "Jump",
        text: "Jump straight over a token next to yours. Only when a wall, the edge or another \
               token is behind it may you land to its left or right.",
        position: "c4 / / c3 c4 / 5 5 / 1",
        refused: None,
    },
    Lesson {
        title: "Cross to win",
        text: "The first token to reach any space of the far row, marked with its colour, wins.",
        position: "b4 / d3 / d5 b2 / 5 5 / 1",
        refused: None,
    },
];

const CONTROLS: &str = "Drag your token, or click a marked space. Drag a wall from your \
    inventory, or click a groove; right click, the wheel or R turns it. With the keyboard, the \
    arrows steer, W switches between token and wall, and Enter plays. Or type a move, such as e3h.";

impl Lesson {
    fn position(&self, rules: RuleSet) -> Option<Position> {
        Position::from_text(Settings::new(rules).with_size(6).ok()?, self.position).ok()
    }

    fn refusal(&self, position: &Position) -> Option<Refusal> {
        let mv: Move = self.refused?.parse().ok()?;
        position.check(mv).err().map(|why| Refusal::Rule(mv, why))
    }

    fn show(&self, ui: &mut Ui, rules: RuleSet) {
        let (_, area) = ui.allocate_space(Vec2::splat(ui.available_width()));
        describe::name(ui.ctx(), area, || format!("{rules}: {}", self.title));
        if let Some(position) = self.position(rules) {
            let refusal = self.refusal(&position);
            let held = match refusal {
                Some(Refusal::Rule(Move::Wall(wall), _)) => {
                    Some(Held::Wall { wall, is_legal: false })
                }
                _ => None,
            };
            let scene = Scene { legal_moves: held.is_none(), held, refusal, ..Scene::default() };
            scene.diagram(ui.painter(), area, &position);
        }
        ui.label(RichText::new(self.title).font(bold(15.0)));
        ui.add(Label::new(RichText::new(self.text).size(13.0)).wrap());
    }
}

pub(super) fn show(ctx: &Context, rules: &mut RuleSet) -> bool {
    let (is_done, escaped) = dialog(ctx, "rules", 960.0, |ui| {
        let choices = [(RuleSet::Edge, "Edge"), (RuleSet::Classic, "Classic")];
        ui.columns_const(|[left, right]| {
            title(left, "How to Play");
            segments(right, rules, &choices);
        });
        let lessons = if *rules == RuleSet::Edge { &EDGE } else { &CLASSIC };
        ui.spacing_mut().item_spacing.x = 18.0;
        ui.columns(lessons.len(), |columns| {
            for (column, lesson) in columns.iter_mut().zip(lessons) {
                column.vertical(|ui| lesson.show(ui, *rules));
            }
        });
        ui.add_space(4.0);
        well(ctx).inner_margin(10).show(ui, |ui| {
            ui.set_width(ui.available_width());
            note(ui, CONTROLS);
        });
        button_row(ui, [button("Got It").primary(true).size(0.0, 36.0)]).is_some()
    });
    !is_done && !escaped
}

#[test]
fn every_lesson_shows_a_real_position_and_a_real_refusal() {
    for (rules, lessons) in [(RuleSet::Edge, EDGE), (RuleSet::Classic, CLASSIC)] {
        for lesson in lessons {
            let position = lesson.position(rules).expect(lesson.title);
            assert_eq!(lesson.refusal(&position).is_some(), lesson.refused.is_some());
        }
    }
}
