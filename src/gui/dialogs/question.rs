//! The dialogs that ask one thing, and close on any answer.

use egui::Context;

use crate::{
    app::{
        ResumeRequest, Source,
        facts::{OpenError, Save},
    },
    gui::{
        action::{Action, Exit, FileRequest, UnsavedStudy},
        screen::Dialog,
        view::WindowView,
        widgets::{ask, button},
        words::{self, Text, text},
    },
    picture::PictureFormat,
    rules::{Direction, NodeId, Record},
};

struct Answer {
    label: Text,
    actions: Vec<Action>,
}

fn answer(label: Text, action: Action) -> Answer {
    Answer { label, actions: vec![action] }
}

fn dismiss(label: Text) -> Answer {
    Answer { label, actions: Vec::new() }
}

pub(in crate::gui) struct QuestionDialog {
    title: Text,
    detail: Text,
    /// The first is the usual one, and Escape gives the last.
    answers: Vec<Answer>,
}

impl QuestionDialog {
    pub(in crate::gui) fn confirm_leaving(exit: Exit) -> Self {
        let title = match exit {
            Exit::Quit => text!("close-question"),
            Exit::ToStartScreen => text!("end-game-question"),
        };
        let answers = vec![
            answer(text!("save-and-exit"), Action::Save { file: None, then: Some(exit) }),
            answer(text!("exit"), Action::Leave(exit)),
            dismiss(text!("cancel")),
        ];
        Self { title, detail: text!("leave-detail"), answers }
    }

    pub(in crate::gui) fn confirm_study(study: Action) -> Self {
        let answers = vec![answer(text!("look-back"), study), dismiss(text!("cancel"))];
        Self { title: text!("look-back-question"), detail: text!("look-back-detail"), answers }
    }

    pub(in crate::gui) fn save_failed(reason: Text, then: Option<Exit>) -> Self {
        let elsewhere = Action::ChooseFile(FileRequest::Save { then });
        let answers = vec![answer(text!("save-elsewhere"), elsewhere), dismiss(text!("cancel"))];
        Self { title: text!("not-saved"), detail: reason, answers }
    }

    pub(in crate::gui) fn picture(record: &Record, node: NodeId, near: Direction) -> Self {
        let export = |format| Action::export_picture(format, record, node, near);
        let answers = vec![
            answer(text!("export-png"), export(PictureFormat::Png)),
            answer(text!("export-gif"), export(PictureFormat::Gif)),
            dismiss(text!("cancel")),
        ];
        Self { title: text!("study-picture-title"), detail: text!("study-picture-detail"), answers }
    }

    /// `leave` is what was about to be done.
    pub(in crate::gui) fn unsaved_study(study: UnsavedStudy, leave: Action) -> Self {
        let answers = vec![
            answer(text!("export"), Action::ChooseFile(study.export)),
            answer(text!("study-leave-anyway"), leave),
            dismiss(text!("cancel")),
        ];
        Self { title: text!("study-unsaved"), detail: study.reason, answers }
    }

    /// Offers the autosave of a game that a crash or a power cut interrupted.
    pub(in crate::gui) fn interrupted(save: Box<Save>) -> Self {
        let mut detail = text!("interrupted-detail", turn = save.log.game().turns().len());
        if save.log.players().any(|(_, player)| player.key != save.owner) {
            detail = text!("interrupted-with-others", detail = detail);
        }
        let resume = answer(text!("continue-that-game"), Action::Resume(ResumeRequest::new(save)));
        let answers = vec![resume, dismiss(text!("cancel"))];
        Self { title: text!("interrupted"), detail, answers }
    }

    pub(in crate::gui) fn record_warnings(detail: Text) -> Self {
        Self { title: text!("record-doubts"), detail, answers: vec![dismiss(text!("ok"))] }
    }

    pub(in crate::gui) fn profiles_repaired(detail: Text) -> Self {
        Self { title: text!("profiles-trouble"), detail, answers: vec![dismiss(text!("ok"))] }
    }

    /// Says why a game did not open, and offers what can be done about it.
    pub(in crate::gui) fn cannot_open(source: Source, error: &OpenError) -> Self {
        let detail = words::open_error(&source, error);
        let offer = match error {
            OpenError::Save { valid: Some(save), .. } => {
                let label = text!("open-first-turns", turns = save.log.game().turns().len());
                let request = ResumeRequest { rewind: true, ..ResumeRequest::new(save.clone()) };
                Some(answer(label, Action::Resume(request)))
            }
            OpenError::Record(error) => error.legal_as.map(|notation| {
                answer(text!("open-that-way"), Action::read_game(source, notation))
            }),
            _ => None,
        };
        let answers = match offer {
            Some(offer) => vec![offer, dismiss(text!("cancel"))],
            None => vec![dismiss(text!("ok"))],
        };
        Self { title: text!("not-opened"), detail, answers }
    }
}

impl Dialog for QuestionDialog {
    fn show(&mut self, ctx: &Context, _view: &WindowView) -> Vec<Action> {
        let buttons = self.answers.iter_mut();
        let buttons = buttons.map(|answer| button(answer.label.clone(), Some(&mut answer.actions)));
        let chosen = match ask(ctx, &self.title, Some(&self.detail), buttons, None) {
            None => return Vec::new(),
            Some(Some(actions)) => std::mem::take(actions),
            Some(None) => self.answers.pop().map(|last| last.actions).unwrap_or_default(),
        };
        std::iter::once(Action::CloseDialog).chain(chosen).collect()
    }
}
