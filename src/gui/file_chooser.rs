//! The desktop's own file dialogs, shown one at a time.

use std::{
    path::PathBuf,
    sync::mpsc::{self, Receiver, TryRecvError},
    time::{Duration, Instant},
};

use rfd::FileDialog;

use super::{
    action::{Action, FileRequest},
    words::text,
};
use crate::{
    app::{
        Command, Destination, Export, FileCommand, SeatAssignment, Source, facts::safe_file_name,
    },
    named_thread,
    rules::Notation,
};

/// Nobody cancels faster than this, and the library does not tell cancelling from failing.
const QUICKEST_ANSWER: Duration = Duration::from_millis(400);

struct OpenChooser {
    request: FileRequest,
    /// The file that was chosen, and how long the dialog took.
    answers: Receiver<(Option<PathBuf>, Duration)>,
}

pub(super) struct FileChooser {
    saves_folder: PathBuf,
    open: Option<OpenChooser>,
    /// What follows from a dialog that has closed.
    answer: Option<Action>,
}

impl FileChooser {
    pub(super) fn new(saves_folder: PathBuf) -> Self {
        Self { saves_folder, open: None, answer: None }
    }

    pub(super) fn open(&mut self, request: FileRequest) {
        if self.open.is_some() {
            return;
        }
        let dialog = self.dialog_for(&request);
        #[cfg(windows)]
        let dialog = super::platform::windows::in_front_of_window(dialog);
        let writes = matches!(request, FileRequest::Save { .. } | FileRequest::Export { .. });
        let (sender, answers) = mpsc::channel();
        self.open = Some(OpenChooser { request, answers });
        let show = move || {
            let since = Instant::now();
            let path = if writes { dialog.save_file() } else { dialog.pick_file() };
            if sender.send((path, since.elapsed())).is_err() {
                tracing::debug!("the window closed before its file dialog");
            }
        };
        // macOS allows a dialog only on the main thread, so there the window waits for it.
        if cfg!(target_os = "macos") {
            show();
        } else if let Err(error) = named_thread::spawn("file dialog", show) {
            tracing::error!(%error, "a file dialog cannot be shown");
        }
    }

    fn dialog_for(&self, request: &FileRequest) -> FileDialog {
        let dialog = FileDialog::new();
        match request {
            FileRequest::Game => dialog
                .set_title(&text!("chooser-open"))
                .set_directory(&self.saves_folder)
                .add_filter(&text!("filter-games"), &["qdr", "txt"])
                .add_filter(&text!("filter-all"), &["*"]),
            FileRequest::Picture(_) => dialog.set_title(&text!("chooser-picture")).add_filter(
                &text!("filter-pictures"),
                &["png", "jpg", "jpeg", "PNG", "JPG", "JPEG"],
            ),
            FileRequest::Engine(_) | FileRequest::AnalysisEngine => {
                dialog.set_title(&text!("chooser-engine"))
            }
            FileRequest::Save { .. } => dialog
                .set_title(&text!("chooser-save"))
                .set_file_name("Quoridor.qdr")
                .add_filter(&text!("filter-saves"), &["qdr"]),
            FileRequest::Export { name, contents } => export_dialog(name, contents.ending()),
        }
    }

    pub(super) fn has_answer(&mut self) -> bool {
        self.look_for_answer();
        self.answer.is_some()
    }

    /// What follows from a dialog that has just closed.
    pub(super) fn take_answer(&mut self) -> Option<Action> {
        self.look_for_answer();
        self.answer.take()
    }

    fn look_for_answer(&mut self) {
        let Some(open) = self.open.take() else { return };
        match open.answers.try_recv() {
            Err(TryRecvError::Empty) => self.open = Some(open),
            Ok((Some(path), _)) => self.answer = Some(use_file(open.request, path)),
            Ok((None, took)) if took >= QUICKEST_ANSWER => {}
            Ok((None, _)) | Err(TryRecvError::Disconnected) => {
                self.answer = Some(without_dialog(open.request));
            }
        }
    }
}

fn export_dialog(name: &str, ending: &str) -> FileDialog {
    let kind = if ending == "txt" { text!("filter-text") } else { text!("filter-pictures") };
    FileDialog::new()
        .set_title(&text!("chooser-export"))
        .set_file_name(format!("{}.{ending}", safe_file_name(name)))
        .add_filter(&kind, &[ending])
}

fn export(contents: Export, destination: Destination) -> Action {
    Action::send(Command::File(FileCommand::Export(contents, destination)))
}

fn use_file(request: FileRequest, path: PathBuf) -> Action {
    match request {
        FileRequest::Game => Action::read_game(Source::File(path), Notation::Standard),
        FileRequest::Picture(seat) => {
            Action::send(Command::File(FileCommand::ImportPicture { seat, path }))
        }
        FileRequest::Engine(seat) => {
            let engine = SeatAssignment::Engine(path.to_string_lossy().into_owned());
            Action::send(Command::SetSeat(seat, engine))
        }
        FileRequest::AnalysisEngine => {
            let engine = path.to_string_lossy().into_owned();
            Action::prefer(|preferences| preferences.analysis_engine = Some(engine))
        }
        FileRequest::Save { then } => Action::Save { file: Some(path), then },
        FileRequest::Export { contents, .. } => export(contents, Destination::File(path)),
    }
}

/// The next best thing on a desktop that has no file dialog.
fn without_dialog(request: FileRequest) -> Action {
    match request {
        FileRequest::Export { name, contents } => {
            export(contents, Destination::Home { name: name.to_string() })
        }
        FileRequest::Game | FileRequest::Picture(_) => {
            Action::Problem(text!("no-file-dialog-drop"))
        }
        FileRequest::Engine(_) | FileRequest::AnalysisEngine | FileRequest::Save { .. } => {
            Action::Problem(text!("no-file-dialog"))
        }
    }
}
