//! Self-play games as lines of text, and the examples that they yield.

use std::fmt;

use crate::{
    ai::neural::{ALL_STRATEGISTS, Manners},
    rules::{Game, Move, Position, RuleSet, Settings},
};

/// How far a position's target leans on what came later rather than on its own search.
const HINDSIGHT: f32 = 0.65;
/// With more players a search sees few of anyone's turns, and a single move matters less.
const CROWD_HINDSIGHT: f32 = 0.85;
/// Each turn pulls the result toward even chances, so that a quick win is worth more.
const PATIENCE: f32 = 0.998;

/// The moves that a search liked best, the chosen one first, each with its share of the visits in
/// hundredths. Unused places have a share of 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Favourites(pub(super) [(Move, u8); Self::MOST]);

impl Favourites {
    pub(super) const MOST: usize = 8;

    pub(super) fn only(mv: Move) -> Self {
        let mut places = [(Move::Pass, 0); Self::MOST];
        places[0] = (mv, 100);
        Self(places)
    }

    pub(super) fn chosen(&self) -> Move {
        self.0[0].0
    }

    #[inline(always)]
    pub(super) fn has(&self, mv: Move) -> bool {
        self.0.iter().take_while(|&&(_, share)| share > 0).any(|&(favourite, _)| favourite == mv)
    }

    /// A move's part of all the shares, from 0 to 1.
    #[inline(always)]
    pub(super) fn share(&self, mv: Move) -> f32 {
        let Some(&(_, share)) = self.0.iter().find(|(favourite, _)| *favourite == mv) else {
            return 0.0;
        };
        f32::from(share) / self.0.iter().map(|&(_, share)| f32::from(share)).sum::<f32>()
    }

    /// Reads `e3`, or `e3:60/d4h:40`.
    fn read(text: &str) -> Option<Self> {
        if !text.contains(':') {
            return Some(Self::only(text.parse().ok()?));
        }
        let mut places = [(Move::Pass, 0); Self::MOST];
        for (place, word) in text.split('/').enumerate() {
            let (mv, share) = word.split_once(':')?;
            *places.get_mut(place)? =
                (mv.parse().ok()?, share.parse().ok().filter(|&share| share > 0)?);
        }
        Some(Self(places))
    }
}

impl fmt::Display for Favourites {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [(chosen, share), others @ ..] = self.0;
        if others[0].1 == 0 {
            return write!(f, "{chosen}");
        }
        write!(f, "{chosen}:{share}")?;
        for (mv, share) in others.into_iter().filter(|&(_, share)| share > 0) {
            write!(f, "/{mv}:{share}")?;
        }
        Ok(())
    }
}

/// A turn of a self-play game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Step {
    pub(super) played: Move,
    /// The moves to learn, and each seat's chance in thousandths. An opening has neither.
    pub(super) found: Option<(Favourites, [u16; 4])>,
}

/// A self-play game.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Lesson {
    pub(super) settings: Settings,
    pub(super) manners: Manners,
    pub(super) steps: Vec<Step>,
}

/// A position, with what a network should say of it.
#[derive(Clone, Copy)]
pub(super) struct Example {
    pub(super) position: Position,
    pub(super) manners: Manners,
    pub(super) chances: [f32; 4],
    /// Left out where the game is decided, since any move will do there.
    pub(super) favourites: Option<Favourites>,
}

impl Lesson {
    /// Reads what [`fmt::Display`] writes, if every move is legal.
    pub(super) fn read(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace().peekable();
        let names = ["rules", "size", "players", "walls", "first"];
        let named: Vec<_> = names.into_iter().zip(&mut words).collect();
        let settings = Settings::from_words(RuleSet::Classic, &named).ok()?;
        let mut manners = ALL_STRATEGISTS;
        if let Some(word) = words.next_if(|word| word.contains('+')) {
            for (seat, name) in word.split('+').enumerate() {
                *manners.get_mut(seat)? = name.parse().ok()?;
            }
        }
        let mut game = Game::new(settings);
        let step = |word: &str| {
            let mut parts = word.split(',');
            let (played, mut found) = (parts.next()?.parse().ok()?, None);
            if let Some(best) = parts.next() {
                let mut chances = [0; 4];
                for chance in &mut chances[..settings.players().into()] {
                    *chance = parts.next()?.parse().ok().filter(|&chance| chance <= 1000)?;
                }
                found = Some((Favourites::read(best)?, chances));
            }
            game.play(played).ok().map(|()| Step { played, found })
        };
        Some(Self { settings, manners, steps: words.map(step).collect::<Option<_>>()? })
    }

    /// Adds an example for each searched position. Its target blends its own search with the
    /// later ones: for two players, only as far as the next move that was played only to explore.
    pub(super) fn teach(&self, examples: &mut Vec<Example>) {
        let mut positions = vec![Position::start(self.settings)];
        for (at, step) in self.steps.iter().enumerate() {
            positions.push(crate::ai::tactics::after(&positions[at], step.played));
        }
        let (even, mut later) = (1.0 / f32::from(self.settings.players()), None::<[f32; 4]>);
        for (step, &position) in self.steps.iter().zip(&positions).rev() {
            let Some((favourites, thousandths)) = step.found else {
                later = None;
                continue;
            };
            let mut chances = thousandths.map(|chance| f32::from(chance) / 1000.0);
            let is_open = (2..=998).contains(&thousandths[position.turn().index()]);
            let is_crowd = position.players() > 2;
            let future =
                later.filter(|_| is_crowd || step.played == favourites.chosen()).unwrap_or(chances);
            let hindsight = if is_crowd { CROWD_HINDSIGHT } else { HINDSIGHT };
            for seat in 0..position.players() {
                let blend = chances[seat] + hindsight * (future[seat] - chances[seat]);
                chances[seat] = even + PATIENCE * (blend - even);
            }
            later = Some(chances);
            if !position.can_finish() {
                examples.push(Example {
                    position,
                    manners: self.manners,
                    chances,
                    favourites: is_open.then_some(favourites),
                });
            }
        }
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (settings, players) = (self.settings, self.settings.players());
        write!(f, "{} {} {players} ", settings.rules(), settings.size())?;
        write!(f, "{} {}", settings.walls(), settings.first().word())?;
        if self.manners != ALL_STRATEGISTS {
            write!(
                f,
                " {}",
                self.manners.map(|kind| kind.to_string())[..players.into()].join("+")
            )?;
        }
        for Step { played, found } in &self.steps {
            write!(f, " {played}")?;
            if let Some((best, chances)) = found {
                write!(f, ",{best}")?;
                for chance in &chances[..players.into()] {
                    write!(f, ",{chance}")?;
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::Kind::{Explorer, Runner, Strategist};

    #[test]
    fn a_game_is_read_and_written_with_or_without_its_manners() {
        for (word, manners) in [
            ("", ALL_STRATEGISTS),
            (" runner+strategist+explorer", [Runner, Strategist, Explorer, Strategist]),
        ] {
            let line = format!("edge 10 3 7 blue{word} e1 a5,a5:60/a6:30,300,400,300");
            let lesson = Lesson::read(&line).unwrap();
            assert_eq!((lesson.manners, lesson.to_string()), (manners, line));
        }
        assert_eq!(Lesson::read("edge 10 3 7 blue runner+walker e1"), None);
    }
}
