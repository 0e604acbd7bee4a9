//! How strong the strategist's levels are, for two players on the standard board of each rule set.
//!
//! The scale is our own: level 1 stands at 400, and each step is the Elo difference that the arena
//! measured between two neighbours (docs/figures.md).

use super::Level;
use crate::rules::RuleSet;

const EDGE: [u16; 10] = [400, 557, 749, 938, 1133, 1286, 1428, 1669, 1841, 1984];
const CLASSIC: [u16; 10] = [400, 585, 804, 965, 1185, 1375, 1538, 1761, 1912, 2144];

impl Level {
    /// The strategist's rating at this level.
    pub(crate) fn rating(self, rules: RuleSet) -> u16 {
        match rules {
            RuleSet::Edge => self.pick(EDGE),
            RuleSet::Classic => self.pick(CLASSIC),
        }
    }

    /// The level that gives a player of this rating the most even game.
    pub(crate) fn nearest_to(rating: i32, rules: RuleSet) -> Self {
        let levels = (Self::MIN.get()..=Self::MAX.get()).filter_map(Self::new);
        levels.min_by_key(|level| rating.abs_diff(level.rating(rules).into())).unwrap_or(Self::MIN)
    }
}

#[test]
fn levels_rise_from_400_and_each_suits_a_player_of_its_own_rating() {
    for (rules, ratings) in [(RuleSet::Edge, EDGE), (RuleSet::Classic, CLASSIC)] {
        assert!(ratings[0] == 400 && ratings.is_sorted());
        for level in (1..=10).filter_map(Level::new) {
            assert_eq!(Level::nearest_to(level.rating(rules).into(), rules), level);
        }
        assert_eq!(Level::nearest_to(0, rules), Level::MIN);
        assert_eq!(Level::nearest_to(4_000, rules), Level::MAX);
    }
}
