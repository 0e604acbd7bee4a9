//! The window.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    quoridor::gui::main()
}
