//! Which screen and which dialog are in front. Nothing else changes that.

use std::mem::{Discriminant, discriminant};

use egui::{Context, Ui, UiBuilder};

use super::{
    action::{Action, DialogRequest, ScreenRequest, Step, UnsavedStudy},
    dialogs::{
        AdmissionDialog, AnalysisDialog, EngineOutput, GameClockDialog, HandicapsDialog, HowToPlay,
        InviteDialog, Options, Paste, ProfilesDialog, QuestionDialog, RenameDialog, SavingDialog,
    },
    screen::{Dialog, Needs, Screen},
    screens::{
        EditorScreen, ExerciseScreen, FileOfGamesScreen, JoinScreen, LessonsScreen, LibraryScreen,
        LobbyScreen, PlayScreen, ProgressScreen, StartScreen, StudyScreen,
    },
    view::WindowView,
};
use crate::app::{
    Event,
    facts::{Day, GameId, Stage},
    learn::Sitting,
};

fn make_screen(request: ScreenRequest, view: &WindowView) -> Box<dyn Screen> {
    match request {
        ScreenRequest::Join(address) => Box::new(JoinScreen::new(view, address)),
        ScreenRequest::Progress => Box::new(ProgressScreen::new(view)),
        ScreenRequest::Library => Box::new(LibraryScreen::default()),
        ScreenRequest::FileOfGames { name, records } => {
            Box::new(FileOfGamesScreen::new(name, records))
        }
        ScreenRequest::Editor => Box::new(EditorScreen::new(view.preferences.settings)),
        ScreenRequest::Lessons => Box::new(LessonsScreen),
        ScreenRequest::Lesson(lesson) => exercise_screen(view, Sitting::at_lesson(lesson, 0)),
        ScreenRequest::Puzzles => {
            let (learning, luck) = (&view.profile().learning, rand::random::<u16>().into());
            exercise_screen(view, Sitting::at_trainer(learning, Day::today(), luck))
        }
        ScreenRequest::DailyPuzzle => exercise_screen(view, Sitting::at_daily_puzzle(Day::today())),
        ScreenRequest::StudyRecord(record) => Box::new(StudyScreen::of_record(*record)),
        ScreenRequest::SavedStudy { record, path } => Box::new(StudyScreen::of_file(*record, path)),
        ScreenRequest::StudyGame { history, turns } => {
            Box::new(StudyScreen::of_game(view, *history, turns))
        }
    }
}

/// Where there is no such exercise, the list of lessons stands in.
fn exercise_screen(view: &WindowView, sitting: Option<Sitting>) -> Box<dyn Screen> {
    match sitting {
        Some(sitting) => Box::new(ExerciseScreen::new(view, sitting)),
        None => Box::new(LessonsScreen),
    }
}

fn make_dialog(request: DialogRequest, view: &WindowView) -> Box<dyn Dialog> {
    match request {
        DialogRequest::HowToPlay => Box::new(HowToPlay::new(view)),
        DialogRequest::Keys => Box::new(HowToPlay::at_keys()),
        DialogRequest::Options => Box::new(Options),
        DialogRequest::Profiles => Box::new(ProfilesDialog::default()),
        DialogRequest::ProfilesRepaired(detail) => {
            Box::new(QuestionDialog::profiles_repaired(detail))
        }
        DialogRequest::Paste => Box::new(Paste::new()),
        DialogRequest::Invite => Box::new(InviteDialog::new(view)),
        DialogRequest::Admission => Box::new(AdmissionDialog::new(view)),
        DialogRequest::Analysis => Box::new(AnalysisDialog::default()),
        DialogRequest::StudyPicture { record, node, near } => {
            Box::new(QuestionDialog::picture(&record, node, near))
        }
        DialogRequest::UnsavedStudy(study, leave) => {
            Box::new(QuestionDialog::unsaved_study(*study, *leave))
        }
        DialogRequest::GameClock => Box::new(GameClockDialog::default()),
        DialogRequest::Handicaps => Box::new(HandicapsDialog::default()),
        DialogRequest::EngineOutput(seat) => Box::new(EngineOutput::new(seat)),
        DialogRequest::Rename(entry) => Box::new(RenameDialog::new(&entry)),
        DialogRequest::RecordWarnings(detail) => Box::new(QuestionDialog::record_warnings(detail)),
        DialogRequest::CannotOpen(source, error) => {
            Box::new(QuestionDialog::cannot_open(source, &error))
        }
        DialogRequest::Interrupted(save) => Box::new(QuestionDialog::interrupted(save)),
        DialogRequest::ConfirmLeaving(exit) => Box::new(QuestionDialog::confirm_leaving(exit)),
        DialogRequest::ConfirmStudy(study) => Box::new(QuestionDialog::confirm_study(*study)),
        DialogRequest::Saving(then) => Box::new(SavingDialog { then }),
        DialogRequest::SaveFailed { reason, then } => {
            Box::new(QuestionDialog::save_failed(reason, then))
        }
    }
}

/// What a screen is for. The first three lie at the bottom of the stack, and follow the table:
/// each is made anew for a new lobby or game, so nothing survives.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Start,
    Lobby(Stage),
    Play(GameId),
    Requested(Discriminant<ScreenRequest>),
}

struct OpenScreen {
    screen: Box<dyn Screen>,
    purpose: Purpose,
    /// Under an id of its own, no screen inherits another's focus or scrolling.
    id: u64,
}

impl OpenScreen {
    fn new(screen: Box<dyn Screen>, purpose: Purpose) -> Self {
        Self { screen, purpose, id: rand::random() }
    }
}

pub(super) struct Navigator {
    home: OpenScreen,
    /// The screens above `home`, and the dialogs above those, each from back to front.
    screens: Vec<OpenScreen>,
    dialogs: Vec<(Discriminant<DialogRequest>, Box<dyn Dialog>)>,
    /// The screens from which a lobby was opened, until that is left.
    set_aside: Vec<OpenScreen>,
    /// A step waits for the commands that go with it, or the old table would flash up.
    next_step: Option<Step>,
}

impl Navigator {
    pub(super) fn new() -> Self {
        let home = OpenScreen::new(Box::new(StartScreen), Purpose::Start);
        Self {
            home,
            screens: Vec::new(),
            dialogs: Vec::new(),
            set_aside: Vec::new(),
            next_step: None,
        }
    }

    /// Takes a step before the next frame whose view is settled. A new screen closes the dialogs.
    pub(super) fn go(&mut self, step: Step) {
        if matches!(step, Step::To(_)) {
            self.close_dialogs();
        }
        self.next_step = Some(step);
    }

    /// A dialog takes the place of one of its own kind, rather than pile up on it.
    pub(super) fn open(&mut self, request: DialogRequest, view: &WindowView) {
        let kind = discriminant(&request);
        self.dialogs.pop_if(|(front, _)| *front == kind);
        self.dialogs.push((kind, make_dialog(request, view)));
    }

    pub(super) fn close_dialog(&mut self) {
        self.dialogs.pop();
    }

    pub(super) fn close_dialogs(&mut self) {
        self.dialogs.clear();
    }

    /// The actions of the dialog that waits for this event, if one does.
    pub(super) fn offer_to_dialogs(&mut self, event: &Event) -> Option<Vec<Action>> {
        self.dialogs.iter_mut().rev().find_map(|(_, dialog)| dialog.take_event(event))
    }

    /// The same, for a screen.
    pub(super) fn offer_to_screens(&mut self, event: &Event) -> Option<Vec<Action>> {
        let mut screens = self.screens.iter_mut().chain(&mut self.set_aside);
        screens.find_map(|open| open.screen.take_event(event))
    }

    /// What closing the window would lose.
    pub(super) fn unsaved_study(&self) -> Option<UnsavedStudy> {
        self.screens.iter().chain(&self.set_aside).find_map(|open| open.screen.unsaved_study())
    }

    /// Whether the screen in front is uncovered, and stays.
    pub(super) fn is_at_rest(&self) -> bool {
        self.dialogs.is_empty() && self.next_step.is_none()
    }

    /// Brings the screens up to date with the view, before a frame.
    pub(super) fn follow(&mut self, view: &WindowView) -> Vec<Action> {
        self.follow_table(view);
        if view.is_settled
            && let Some(step) = self.next_step.take()
        {
            self.take_step(step, view);
        }
        let mut actions = self.home.screen.follow(view);
        for open in &mut self.screens {
            actions.extend(open.screen.follow(view));
        }
        actions
    }

    fn follow_table(&mut self, view: &WindowView) {
        let shown = self.home.purpose;
        // A new lobby is not shown half set up.
        let may_show_lobby = view.is_settled || matches!(shown, Purpose::Lobby(_));
        if let Some(game) = view.game() {
            let purpose = Purpose::Play(game.history.id);
            if purpose != shown {
                self.set_aside.clear();
                self.home = OpenScreen::new(Box::new(PlayScreen::new(view, game)), purpose);
            }
        } else if let Some(lobby) = view.lobby().filter(|_| may_show_lobby) {
            let purpose = Purpose::Lobby(lobby.stage);
            if purpose != shown {
                self.home = OpenScreen::new(Box::new(LobbyScreen::new(view, lobby)), purpose);
            }
        } else if shown != Purpose::Start {
            self.home = OpenScreen::new(Box::new(StartScreen), Purpose::Start);
        }
    }

    fn take_step(&mut self, step: Step, view: &WindowView) {
        match step {
            Step::To(request) => {
                let purpose = Purpose::Requested(discriminant(&request));
                self.screens.pop_if(|front| front.purpose == purpose);
                self.screens.push(OpenScreen::new(make_screen(request, view), purpose));
            }
            Step::Back => {
                self.screens.pop();
            }
            Step::Home if self.home.purpose == Purpose::Start => {
                self.screens = std::mem::take(&mut self.set_aside);
            }
            Step::Home => self.screens.clear(),
            Step::Aside => self.set_aside = std::mem::take(&mut self.screens),
        }
    }

    pub(super) fn needs(&self, view: &WindowView) -> Needs<'_> {
        self.screens.last().unwrap_or(&self.home).screen.needs(view)
    }

    pub(super) fn show_screen(&mut self, ui: &mut Ui, view: &WindowView) -> Vec<Action> {
        let front = self.screens.last_mut().unwrap_or(&mut self.home);
        front.screen.show(&mut ui.new_child(UiBuilder::new().id_salt(front.id)), view)
    }

    pub(super) fn show_dialog(&mut self, ctx: &Context, view: &WindowView) -> Vec<Action> {
        match self.dialogs.last_mut() {
            Some((_, dialog)) => dialog.show(ctx, view),
            None => Vec::new(),
        }
    }
}
