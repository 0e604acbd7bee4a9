//! Profiles: choose who is playing, and add, rename or remove a person.

use egui::{Context, Key, Ui};

use crate::{
    app::{
        Command, ProfileCommand,
        facts::{Profile, ProfileId},
        progress::NameRefusal,
    },
    gui::{
        action::Action,
        screen::Dialog,
        view::WindowView,
        widgets::*,
        words::{self, text},
    },
    rules::MAX_NAME_CHARS,
};

#[derive(Clone, Copy, Default)]
enum Page {
    #[default]
    List,
    Renaming(ProfileId),
    Removing(ProfileId),
}

enum Answer {
    TurnTo(Page),
    Choose(ProfileId),
    /// Takes what is typed as the name of this profile, or else of a new one.
    Name(Option<ProfileId>),
    Remove(ProfileId),
    Close,
}

#[derive(Default)]
pub(in crate::gui) struct ProfilesDialog {
    page: Page,
    typed: String,
    refusal: Option<NameRefusal>,
    has_had_focus: bool,
}

fn send(command: ProfileCommand) -> Action {
    Action::send(Command::Profile(command))
}

impl ProfilesDialog {
    fn show_list(&mut self, ctx: &Context, view: &WindowView) -> Option<Answer> {
        dialog(ctx, "profiles", 480.0, Answer::Close, |ui| {
            title(ui, &text!("profiles"));
            note(ui, &text!("profiles-note"));
            let mut answer = None;
            for (place, profile) in view.app.profiles.all().into_iter().enumerate() {
                let is_chosen = profile.id == view.profile().id;
                answer = show_profile(ui, place, profile, is_chosen).or(answer);
            }
            ui.add_space(GAP);
            let hint = Some(text!("profile-new-hint"));
            let typing = text_box(&mut self.typed, hint).char_limit(MAX_NAME_CHARS);
            if box_and_button(ui, "profile name", typing, text!("profile-add")) {
                answer = Some(Answer::Name(None));
            }
            self.show_refusal(ui);
            ui.add_space(GAP);
            let done =
                if self.typed.trim().is_empty() { Answer::Close } else { Answer::Name(None) };
            button_row(ui, [button(text!("done"), done).high(36.0)]).or(answer)
        })
    }

    fn show_renaming(&mut self, ctx: &Context, id: ProfileId) -> Option<Answer> {
        dialog(ctx, "rename profile", 440.0, Answer::TurnTo(Page::List), |ui| {
            title(ui, &text!("profile-rename-title"));
            let typing = text_box(&mut self.typed, None).char_limit(MAX_NAME_CHARS);
            let typing = fill(ui, "profile name", typing);
            self.has_had_focus |= typing.has_focus();
            if !self.has_had_focus {
                typing.request_focus();
            }
            self.show_refusal(ui);
            let buttons = [
                button(text!("rename"), Answer::Name(Some(id))).primary(),
                button(text!("cancel"), Answer::TurnTo(Page::List)),
            ];
            let is_entered = typing.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            button_row(ui, buttons).or(is_entered.then_some(Answer::Name(Some(id))))
        })
    }

    fn show_refusal(&self, ui: &mut Ui) {
        if let Some(refusal) = self.refusal {
            problem(ui, &words::name_refusal(refusal));
        }
    }

    fn turn_to(&mut self, page: Page, view: &WindowView) {
        *self = Self { page, ..Self::default() };
        if let Page::Renaming(id) = page
            && let Some(name) = view.app.profiles.get(id).and_then(|it| it.name.as_ref())
        {
            self.typed = name.to_string();
        }
    }

    fn take_name(&mut self, renamed: Option<ProfileId>, view: &WindowView) -> Vec<Action> {
        match (view.app.profiles.check_name(&self.typed, renamed), renamed) {
            (Err(refusal), _) => {
                self.refusal = Some(refusal);
                self.has_had_focus = false;
                Vec::new()
            }
            (Ok(name), Some(id)) => {
                self.turn_to(Page::List, view);
                vec![send(ProfileCommand::Rename(id, name))]
            }
            (Ok(name), None) => vec![send(ProfileCommand::Create(name)), Action::CloseDialog],
        }
    }
}

fn show_profile(ui: &mut Ui, place: usize, profile: &Profile, is_chosen: bool) -> Option<Answer> {
    let (id, name) = (profile.id, words::profile_name(profile));
    let choose = if is_chosen {
        button(text!("profile-chosen", name = name), Answer::Choose(id)).primary()
    } else {
        button(name, Answer::Choose(id))
    };
    let rename = button(text!("rename"), Answer::TurnTo(Page::Renaming(id)));
    let remove = button(text!("profile-remove"), Answer::TurnTo(Page::Removing(id)));
    let (changed, chosen) = row(
        ui,
        |ui| {
            let removed = remove.id(format!("remove profile {place}")).show(ui);
            rename.id(format!("rename profile {place}")).show(ui).or(removed)
        },
        |ui| choose.id(format!("profile {place}")).wide(ui.available_width()).show(ui),
    );
    changed.or(chosen)
}

fn ask_about_removing(ctx: &Context, profile: &Profile) -> Option<Answer> {
    let question = text!("profile-remove-question", name = words::profile_name(profile));
    // Keeping it is the usual answer, since nothing brings a profile back.
    let answers = [
        button(text!("cancel"), Answer::TurnTo(Page::List)),
        button(text!("profile-remove"), Answer::Remove(profile.id)),
    ];
    let detail = text!("profile-remove-detail");
    ask(ctx, &question, Some(&detail), answers, Answer::TurnTo(Page::List))
}

impl Dialog for ProfilesDialog {
    fn show(&mut self, ctx: &Context, view: &WindowView) -> Vec<Action> {
        let answer = match self.page {
            Page::List => self.show_list(ctx, view),
            Page::Renaming(id) => self.show_renaming(ctx, id),
            Page::Removing(id) => match view.app.profiles.get(id) {
                Some(profile) => ask_about_removing(ctx, profile),
                None => Some(Answer::TurnTo(Page::List)),
            },
        };
        match answer {
            None => Vec::new(),
            Some(Answer::TurnTo(page)) => {
                self.turn_to(page, view);
                ctx.request_repaint();
                Vec::new()
            }
            Some(Answer::Choose(id)) => vec![send(ProfileCommand::Choose(id)), Action::CloseDialog],
            Some(Answer::Name(renamed)) => self.take_name(renamed, view),
            Some(Answer::Remove(id)) => {
                self.turn_to(Page::List, view);
                vec![send(ProfileCommand::Remove(id))]
            }
            Some(Answer::Close) => vec![Action::CloseDialog],
        }
    }
}
