//! The settings of the study board's live analysis.

use egui::{Context, Ui};

use crate::{
    app::LiveRequest,
    gui::{
        action::{Action, FileRequest},
        screen::Dialog,
        view::WindowView,
        widgets::*,
        words::{Text, text},
    },
};

#[derive(Default)]
pub(in crate::gui) struct AnalysisDialog {
    /// An engine's command line, as it is being typed.
    typed: String,
}

impl AnalysisDialog {
    fn show_engine(&mut self, ui: &mut Ui, engine: Option<&String>) -> Option<Action> {
        heading(ui, &text!("analysis-engine"));
        match engine {
            Some(command) => paragraph(ui, &text!("analysis-by-engine", command = command)),
            None => paragraph(ui, &text!("analysis-by-strategist")),
        }
        let strategist = Action::prefer(|preferences| preferences.analysis_engine = None);
        let choices = [
            button(text!("analysis-use-strategist"), strategist).enabled(engine.is_some()),
            button(text!("engine-from-file"), Action::ChooseFile(FileRequest::AnalysisEngine)),
        ];
        let chosen = button_row(ui, choices);
        let command = text_box(&mut self.typed, Some(text!("analysis-command-hint")));
        let is_entered = box_and_button(ui, "engine", command, text!("analysis-use"));
        if is_entered && !self.typed.trim().is_empty() {
            let command = std::mem::take(&mut self.typed).trim().to_owned();
            return Some(Action::prefer(|preferences| preferences.analysis_engine = Some(command)));
        }
        chosen
    }
}

impl Dialog for AnalysisDialog {
    fn show(&mut self, ctx: &Context, view: &WindowView) -> Vec<Action> {
        let mut actions = Vec::new();
        let closed = dialog(ctx, "analysis", 420.0, Action::CloseDialog, |ui| {
            title(ui, &text!("analysis"));
            heading(ui, &text!("analysis-lines"));
            let mut lines = view.preferences.analysis_lines;
            let counts = LiveRequest::LINES.map(|count| (count, Text::verbatim(count.to_string())));
            if segments(ui, &mut lines, &Vec::from_iter(counts)) {
                actions.push(Action::prefer(move |preferences| preferences.analysis_lines = lines));
            }
            actions.extend(self.show_engine(ui, view.preferences.analysis_engine.as_ref()));
            ui.add_space(GAP);
            button_row(ui, [button(text!("done"), Action::CloseDialog).primary()])
        });
        actions.extend(closed);
        actions
    }
}
