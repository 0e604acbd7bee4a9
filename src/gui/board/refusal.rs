//! Why something cannot be done on the board, in the help box's words.

use crate::{
    gui::widgets::sentence,
    rules::{IllegalMove, Move, NotationError, Seat},
};

#[derive(Clone, Debug, PartialEq)]
pub(in crate::gui) enum Refusal {
    Rule(Move, IllegalMove),
    /// A wall held over the rim of the board.
    OuterGroove,
    /// A token let go on the frame, where it cannot leave.
    OffTheBoard,
    /// Another player's token or walls.
    NotYours(Seat),
    /// It is this player's turn, and they are not at this machine.
    Waiting(Seat),
    Typed(NotationError),
}

impl Refusal {
    pub(in crate::gui) fn sentence(&self, turn: Seat) -> String {
        match self {
            Self::Rule(
                Move::Wall(wall),
                why @ (IllegalMove::Overlaps(_)
                | IllegalMove::Crosses(_)
                | IllegalMove::SealsOff(_)),
            ) => format!("A wall cannot go at {wall}: {why}."),
            // These begin with the name of a space, which keeps its small letter.
            Self::Rule(_, why @ (IllegalMove::OffTheBoard(_) | IllegalMove::OutOfReach(_))) => {
                format!("The space {why}.")
            }
            Self::Rule(_, why) => sentence(&why.to_string()),
            Self::OuterGroove => "A wall goes between the spaces, not along the rim.".to_owned(),
            Self::OffTheBoard => "A token cannot leave the board on this side.".to_owned(),
            Self::NotYours(owner) => format!("That is {owner}'s, and it is {turn}'s turn."),
            Self::Waiting(seat) => format!("It is not your turn: {seat} is to move."),
            Self::Typed(error) => sentence(&error.to_string()),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use egui::{Context, LayerId, Rect, vec2};

    use super::*;
    use crate::{
        gui::{board::Scene, theme},
        rules::{Direction, Position, RuleSet, Settings, Space},
    };

    #[test]
    fn every_kind_of_illegal_move_has_its_own_sentence_and_its_own_mark() {
        use IllegalMove::*;
        let text = "d4 / / c3 c4 / 5 5 / 1";
        let position = Position::from_text(Settings::new(RuleSet::Classic), text).unwrap();
        let (space, seat) = (Space::new(2, 4).unwrap(), Seat::Red);
        let wall = position.walls().next().unwrap();
        let (step, build) = (Move::Token(space), "f6v".parse().unwrap());
        let steps = [
            OffTheBoard(space),
            AlreadyThere(space),
            Occupied { space, seat },
            WallInTheWay(wall),
            OutOfReach(space),
            MustJumpStraight(space),
            MustEnterAtHome(Direction::South),
            DeadEnd(space),
        ];
        let walls = [
            NoWallsLeft(seat),
            WallOffTheBoard(wall),
            Overlaps(wall),
            Crosses(wall),
            SealsOff(seat),
        ];
        let others = [GameOver, NotPlaying(seat), NotAtGoal(Direction::North), NoLeaving, MustMove];
        let refusals = (steps.map(|why| (step, why)).into_iter())
            .chain(walls.map(|why| (build, why)))
            .chain(others.map(|why| (Move::Pass, why)))
            .map(|(mv, why)| Some(Refusal::Rule(mv, why)));

        let ctx = Context::default();
        theme::install(&ctx);
        let (mut sentences, mut pictures) = (HashSet::new(), HashSet::new());
        for refusal in std::iter::once(None).chain(refusals) {
            assert!(sentences.insert(refusal.as_ref().map(|it| it.sentence(seat))), "{refusal:?}");
            let scene = Scene { refusal, ..Scene::default() };
            let frame = ctx.run(Default::default(), |ctx| {
                let area = Rect::from_min_size(egui::Pos2::ZERO, vec2(200.0, 200.0));
                scene.diagram(&ctx.layer_painter(LayerId::background()), area, &position);
            });
            assert!(pictures.insert(format!("{:?}", frame.shapes)), "{:?}", scene.refusal);
        }
    }
}
