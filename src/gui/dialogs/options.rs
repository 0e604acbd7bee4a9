//! Options: the theme, sound, what the board shows, and token pictures.

use egui::{Context, Ui};

use crate::{
    gui::{shell::Shell, widgets::*},
    rules::Seat,
};

pub(super) fn show(ctx: &Context, shell: &mut Shell) -> bool {
    let (is_done, escaped) = dialog(ctx, "options", 520.0, |ui| {
        title(ui, "Options");
        let preferences = &mut shell.preferences;
        segments(ui, &mut preferences.dark, &[(true, "Dark"), (false, "Light")]);
        ui.add_space(4.0);
        ui.columns_const(|[left, right]| {
            switch(left, &mut preferences.sound, "Sound");
            switch(left, &mut preferences.coordinates, "Coordinates");
            switch(left, &mut preferences.turn_board, "My home edge nearest");
            switch(right, &mut preferences.legal_moves, "Mark legal spaces");
            switch(right, &mut preferences.routes, "Shortest routes");
            switch(right, &mut preferences.evaluation, "Winning chances");
        });
        ui.add_space(4.0);
        heading(ui, "Token picture");
        note(ui, "A PNG or a JPEG. You can also drop one on the window.");
        for seat in shell.own_seats() {
            ui.horizontal(|ui| {
                let picture = shell.picture(seat).clone();
                token(ui, seat, shell.face(picture.as_ref()).as_ref(), ROW);
                picture_buttons(ui, shell, seat);
            });
        }
        ui.add_space(4.0);
        button_row(ui, [button("Done").primary(true).size(0.0, 36.0)]).is_some()
    });
    !is_done && !escaped
}

pub(in crate::gui) fn picture_buttons(ui: &mut Ui, shell: &mut Shell, seat: Seat) {
    if button("Picture…").size(0.0, 30.0).clicked(ui) {
        shell.browse_for_picture(seat);
    }
    if shell.picture(seat).is_some()
        && ui.add(button("×").size(30.0, 30.0)).on_hover_text("Remove the picture").clicked()
    {
        shell.set_picture(seat, None);
    }
}
