//! A frame: take in the app's news, show what is in front, and carry out its actions.

use std::{path::PathBuf, sync::Arc, time::Duration};

use egui::{CentralPanel, Context, Frame, Key};

use super::{
    action::{Action, DialogRequest, Exit, ScreenRequest, Step},
    art,
    background::Background,
    events,
    faces::FaceCache,
    file_chooser::FileChooser,
    language::LanguageSwitch,
    navigation::Navigator,
    new_game,
    platform::Program,
    scripts::{self, SystemFonts},
    sound::Speaker,
    text_size, theme,
    toasts::Toasts,
    view::WindowView,
    widgets, words,
};
use crate::{
    app::{
        App, Command, Config, Event, FileCommand, NetOptions, Source, View,
        facts::{Home, Picture, Preferences, PreferencesWriter},
    },
    rules::{Notation, Seat},
};

/// An AI that answers sooner than this is hard to follow.
const AI_PACE: Duration = Duration::from_millis(450);

/// What screens read, through a [`WindowView`].
pub(super) struct Model {
    pub(super) app: App,
    /// The app's view that this frame shows.
    latest: Arc<View>,
    pub(super) preferences: Preferences,
    faces: FaceCache,
}

impl Model {
    fn view(&self, navigator: &Navigator) -> WindowView<'_> {
        WindowView {
            app: &self.latest,
            preferences: &self.preferences,
            is_settled: self.app.is_settled(&self.latest),
            may_prompt: navigator.is_at_rest(),
            faces: &self.faces,
        }
    }
}

pub(super) struct Window {
    pub(super) model: Model,
    navigator: Navigator,
    background: Background,
    preferences_writer: PreferencesWriter,
    file_chooser: FileChooser,
    speaker: Speaker,
    toasts: Toasts,
    system_fonts: SystemFonts,
    language: LanguageSwitch,
    /// The app's events that no frame has taken in yet.
    events: Vec<Event>,
    /// The AIs' thinking time, as the app was last told it.
    thinking_seconds: Option<u32>,
    is_quitting: bool,
}

impl Window {
    pub(super) fn start(home: Home, net: NetOptions) -> Self {
        let (preferences_writer, preferences) = PreferencesWriter::open(home.clone());
        let file_chooser = FileChooser::new(home.saves());
        let usual = Config::new(home, net);
        let app =
            App::start(Config { pace: AI_PACE, marks_games: true, keeps_profiles: true, ..usual });
        Self {
            model: Model { latest: app.view(), app, preferences, faces: FaceCache::default() },
            navigator: Navigator::new(),
            background: Background::default(),
            preferences_writer,
            file_chooser,
            speaker: Speaker::start(),
            toasts: Toasts::default(),
            system_fonts: SystemFonts::default(),
            language: LanguageSwitch::default(),
            events: Vec::new(),
            thinking_seconds: None,
            is_quitting: false,
        }
    }

    /// Opens what the command line names, or else offers any game that a crash interrupted.
    pub(super) fn begin_with(&mut self, file: Option<PathBuf>, address: Option<String>) {
        if let Some(file) = file {
            self.send(Command::File(FileCommand::Open(Source::File(file), Notation::Standard)));
        } else if address.is_some() {
            self.navigator.go(Step::To(ScreenRequest::Join(address)));
        } else {
            self.send(Command::File(FileCommand::FindInterrupted));
        }
    }

    fn view(&self) -> WindowView<'_> {
        self.model.view(&self.navigator)
    }

    fn send(&mut self, command: Command) {
        self.model.app.send(command);
    }

    fn pass_on_thinking_time(&mut self) {
        let seconds = self.model.preferences.thinking_seconds();
        if self.thinking_seconds.replace(seconds) != Some(seconds) {
            self.send(Command::SetThinkingTime(seconds));
        }
    }

    /// Carries out whatever a screen, a dialog or the navigator makes of the view.
    fn run(
        &mut self,
        ctx: &Context,
        part: impl FnOnce(&mut Navigator, &WindowView) -> Vec<Action>,
    ) {
        let view = self.model.view(&self.navigator);
        for action in part(&mut self.navigator, &view) {
            self.perform(ctx, action);
            ctx.request_repaint();
        }
    }

    fn perform(&mut self, ctx: &Context, action: Action) {
        match action {
            Action::Send(command) => self.send(*command),
            Action::Go(step) => self.navigator.go(step),
            Action::Open(dialog) => self.open(dialog),
            Action::CloseDialog => self.navigator.close_dialog(),
            Action::CloseAllDialogs => self.navigator.close_dialogs(),
            Action::NewGame(start) => {
                for command in new_game::commands(&self.model.preferences, start.map(|it| *it)) {
                    self.send(command);
                }
                self.navigator.close_dialogs();
                self.navigator.go(Step::Aside);
            }
            Action::Resume(request) => {
                self.send(Command::Resume(request));
                self.go_home();
            }
            Action::Leave(exit) => {
                self.is_quitting |= exit == Exit::Quit;
                self.send(Command::Leave);
                self.go_home();
            }
            Action::Save { file, then } => {
                self.send(Command::Save(file));
                if let Some(exit) = then {
                    self.open(DialogRequest::Saving(exit));
                }
            }
            Action::ChooseFile(request) => self.file_chooser.open(request),
            Action::Prefer(change) => change(&mut self.model.preferences),
            Action::SetPicture(seat, picture) => self.set_picture(seat, picture),
            Action::Copy { contents, notice } => {
                ctx.copy_text(contents);
                self.toasts.notice(notice);
            }
            Action::Notice(text) => self.toasts.notice(text),
            Action::Problem(text) => self.toasts.problem(text),
            Action::Sound(sound) if self.model.preferences.sound => self.speaker.play(sound),
            Action::Sound(_) => {}
        }
    }

    fn open(&mut self, dialog: DialogRequest) {
        let view = self.model.view(&self.navigator);
        self.navigator.open(dialog, &view);
    }

    fn go_home(&mut self) {
        self.navigator.close_dialogs();
        self.navigator.go(Step::Home);
    }

    fn set_picture(&mut self, seat: Seat, picture: Option<Picture>) {
        let slot = self.view().picture_slot(seat);
        self.model.preferences.pictures[slot].clone_from(&picture);
        if self.view().game().is_some() {
            self.send(Command::SetPicture(seat, picture));
        }
    }

    fn take_news(&mut self, ctx: &Context) {
        self.collect_events();
        let earlier = std::mem::replace(&mut self.model.latest, self.model.app.view());
        let (before, now) = (&earlier.profiles, &self.model.latest.profiles);
        new_game::follow_profile(&mut self.model.preferences, before, now);
        for event in std::mem::take(&mut self.events) {
            self.run(ctx, |navigator, view| match navigator.offer_to_dialogs(&event) {
                Some(actions) => actions,
                None if let Some(actions) = navigator.offer_to_screens(&event) => actions,
                None => events::react(event, view),
            });
        }
        if let Some(action) = self.file_chooser.take_answer() {
            self.perform(ctx, action);
        }
    }

    /// Says whether there is anything for a frame to show.
    fn collect_events(&mut self) -> bool {
        while let Some(event) = self.model.app.next_event(Duration::ZERO) {
            self.events.push(event);
        }
        if let Some(problem) = self.preferences_writer.problem() {
            self.toasts.problem(words::preferences_problem(&problem));
            return true;
        }
        !self.events.is_empty()
    }

    /// Takes the input that means the same on every screen.
    fn take_input(&mut self, ctx: &Context) {
        if let Some(path) = ctx.input(|input| input.raw.dropped_files.first()?.path.clone()) {
            self.perform(ctx, events::take_dropped(path, &self.view()));
        }
        if ctx.input(|input| input.viewport().close_requested()) {
            if self.view().is_playing() {
                self.navigator.close_dialogs();
                self.open(DialogRequest::ConfirmLeaving(Exit::Quit));
            } else if let Some(study) = self.navigator.unsaved_study() {
                let quit = Action::Leave(Exit::Quit);
                self.open(DialogRequest::UnsavedStudy(study.into(), quit.into()));
            } else {
                self.perform(ctx, Action::Leave(Exit::Quit));
            }
        }
        if ctx.input(|input| input.key_pressed(Key::F1)) {
            self.open(DialogRequest::HowToPlay);
        }
        self.run(ctx, |_, view| text_size::take_keys(ctx, view.preferences.text_size));
    }

    fn remember_lobby(&mut self) {
        if self.view().is_settled
            && let Some(table) = &self.model.latest.table
            && let Some(lobby) = &table.lobby
        {
            new_game::remember(&mut self.model.preferences, table, lobby);
        }
    }

    fn ask_for_needs(&mut self) {
        let needs = self.navigator.needs(&self.model.view(&self.navigator));
        for command in self.background.commands_for(&needs) {
            self.send(command);
        }
    }
}

impl Program for Window {
    fn frame(&mut self, ctx: &Context) -> bool {
        let preferences = &mut self.model.preferences;
        if let Some(problem) = self.language.follow(ctx, preferences, &mut self.system_fonts) {
            self.toasts.problem(problem);
        }
        self.pass_on_thinking_time();
        self.take_news(ctx);
        self.take_input(ctx);
        self.remember_lobby();
        self.run(ctx, Navigator::follow);

        theme::follow(ctx, &self.model.preferences);
        text_size::apply(ctx, self.model.preferences.text_size);
        CentralPanel::default().frame(Frame::NONE).show(ctx, |ui| {
            art::table(ui.painter());
            self.run(ctx, |navigator, view| navigator.show_screen(ui, view));
        });
        self.run(ctx, |navigator, view| navigator.show_dialog(ctx, view));
        self.toasts.show(ctx);
        widgets::show_focus(ctx);
        scripts::mend_texts(ctx, &mut self.system_fonts);

        art::tidy(ctx);
        self.ask_for_needs();
        self.preferences_writer.keep(&self.model.preferences);
        !self.is_quitting
    }

    fn has_news(&mut self) -> bool {
        self.collect_events() || self.file_chooser.has_answer() || self.system_fonts.has_news()
    }

    fn resized(&mut self, size: [u32; 2]) {
        // Windows reports a minimised window as a tiny one.
        if size.iter().all(|&side| side >= 400) {
            self.model.preferences.window = size;
        }
    }
}
