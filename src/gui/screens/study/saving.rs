//! Has the app save the study after every edit, and knows how that went.

use crate::{
    app::{
        Command, Export,
        study::{Study, StudyCommand, StudyEvent, StudyFile},
    },
    gui::{
        action::{Action, DialogRequest, FileRequest, UnsavedStudy},
        words::{self, Text, text},
    },
};

pub(super) struct Saving {
    file: StudyFile,
    must_recall: bool,
    /// The study's revision when it was last sent.
    sent: u64,
    /// How the last save went, if there has been one.
    result: Option<Result<(), Text>>,
}

impl Saving {
    pub(super) fn new(file: StudyFile) -> Self {
        Self { file, must_recall: false, sent: 0, result: None }
    }

    /// Has an earlier study of the same game looked for.
    pub(super) fn recall(&mut self) {
        self.must_recall = true;
    }

    /// The command that is due, after a frame.
    pub(super) fn keep_up(&mut self, study: &Study) -> Option<Action> {
        if std::mem::take(&mut self.must_recall) {
            return Some(Action::send(Command::Study(StudyCommand::Recall(self.file.clone()))));
        }
        (study.revision() != self.sent).then(|| self.save(study, false))
    }

    pub(super) fn save(&mut self, study: &Study, is_asked: bool) -> Action {
        self.sent = study.revision();
        let (file, record) = (self.file.clone(), study.record().clone().into());
        Action::send(Command::Study(StudyCommand::Keep { file, record, is_asked }))
    }

    pub(super) fn count_as_saved(&mut self, study: &Study) {
        self.sent = study.revision();
    }

    pub(super) fn is_saved(&self, study: &Study) -> bool {
        self.sent == study.revision() && self.result == Some(Ok(()))
    }

    pub(super) fn is_told_by(&self, event: &StudyEvent) -> bool {
        self.file.is_told_by(event)
    }

    /// A failure is told once, and not again with every key that is typed.
    pub(super) fn take_event(&mut self, event: &StudyEvent) -> Option<Action> {
        let StudyEvent::Kept { path, is_asked, result, .. } = event else { return None };
        let result = result.clone().map_err(|error| words::study_not_saved(path, &error));
        let had_failed = matches!(self.result.replace(result.clone()), Some(Err(_)));
        match result {
            Ok(()) => is_asked.then(|| Action::Notice(text!("study-kept"))),
            Err(reason) => (*is_asked || !had_failed).then_some(Action::Problem(reason)),
        }
    }

    pub(super) fn export(study: &Study) -> FileRequest {
        let record = study.record();
        let names =
            record.game().settings().seats().map(|seat| words::name_in_record(record, seat));
        FileRequest::Export {
            name: words::versus(names),
            contents: Export::Text(record.to_string()),
        }
    }

    pub(super) fn unsaved(&self, study: &Study) -> Option<UnsavedStudy> {
        let reason = self.result.clone()?.err()?;
        Some(UnsavedStudy { reason, export: Self::export(study) })
    }

    /// Leaves, and says where the study is; or asks first, if it is nowhere.
    pub(super) fn leave(&self, study: &Study, leave: Action) -> Vec<Action> {
        if let Some(unsaved) = self.unsaved(study) {
            return vec![Action::Open(DialogRequest::UnsavedStudy(unsaved.into(), leave.into()))];
        }
        let mut actions = vec![leave];
        if self.is_saved(study) {
            actions.push(Action::Notice(text!("study-kept")));
        }
        actions
    }
}
