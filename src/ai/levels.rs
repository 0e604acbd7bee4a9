//! What each level holds back. A weak level looks less far, prefers a worse plausible move now and
//! then, and sometimes just walks on, as a person does. It never places a wall at random.

use super::Level;

/// How the strategist plays at one level.
#[derive(Clone, Copy)]
pub(super) struct LevelParams {
    pub(super) nodes: u64,
    /// As in [`super::strategist::Style`].
    pub(super) root_noise: f32,
    pub(super) max_policy_cost: i32,
    /// How often it steps toward its goal without looking.
    pub(super) skip_search_chance: f64,
}

impl Level {
    pub(super) fn params(self) -> LevelParams {
        const ALL: i32 = i32::MAX;
        let (nodes, root_noise, max_policy_cost, skip_search_chance) = self.pick([
            (1, 90.0, 300, 0.85),
            (1, 78.0, 300, 0.55),
            (1, 60.0, 300, 0.3),
            (1, 33.0, 300, 0.1),
            (100, 26.0, 300, 0.06),
            (250, 12.0, 500, 0.0),
            (1_000, 4.0, ALL, 0.0),
            (5_000, 2.0, ALL, 0.0),
            (25_000, 0.0, ALL, 0.0),
            (u64::MAX, 0.0, ALL, 0.0),
        ]);
        LevelParams { nodes, root_noise, max_policy_cost, skip_search_chance }
    }

    /// The explorer's most playouts, and how often it steps toward its goal without any.
    pub(super) fn playouts(self) -> (u64, f64) {
        self.pick([
            (300, 0.85),
            (300, 0.65),
            (300, 0.45),
            (300, 0.25),
            (400, 0.1),
            (600, 0.0),
            (1_500, 0.0),
            (4_000, 0.0),
            (12_000, 0.0),
            (u64::MAX, 0.0),
        ])
    }
}
