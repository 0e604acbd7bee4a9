//! Who is playing, and what the game at the table does to their rating.

use crate::{
    app::facts::{Standing, Unrated},
    gui::{
        action::{Action, DialogRequest},
        view::WindowView,
        widgets::{Button, button},
        words::{self, Text, text},
    },
};

pub(in crate::gui) fn profile_button(view: &WindowView) -> Button<Action> {
    let label = text!("playing-as", name = words::profile_name(view.profile()));
    button(label, Action::Open(DialogRequest::Profiles))
}

/// Whether the game that a lobby would start is rated.
pub(in crate::gui) fn standing_in_lobby(view: &WindowView) -> Option<Text> {
    Some(match view.app.profiles.standing? {
        Standing::Unrated(reason) => words::unrated(reason),
        _ if view.preferences.evaluation => text!("unrated-chances"),
        _ => text!("rated-note"),
    })
}

/// The same for the game at the table. Nobody expects a rating from a game between people, so
/// nothing is said of that.
pub(in crate::gui) fn standing_of_game(view: &WindowView) -> Option<Text> {
    let profiles = &view.app.profiles;
    let other_owner = profiles.other_owner.and_then(|id| profiles.get(id));
    Some(match (profiles.standing?, other_owner) {
        (Standing::Unrated(Unrated::Opponent), _) => return None,
        (Standing::Unrated(reason), _) => words::unrated(reason),
        (_, Some(owner)) => text!("rated-for-other", name = words::profile_name(owner)),
        (Standing::Rated, None) => text!("rated-note"),
        (Standing::Counted { before, after }, None) => {
            let rules = words::rule_set(view.game()?.history.game.settings().rules());
            let after = after.rounded();
            let change = format!("{:+}", after.saturating_sub(before)).replace('-', "−");
            text!("rating-changed", rules = rules, before = before, after = after, change = change)
        }
    })
}

/// Whether a hint or an undo would cost the game its rating.
pub(in crate::gui) fn is_rated(view: &WindowView) -> bool {
    view.app.profiles.standing == Some(Standing::Rated)
}
