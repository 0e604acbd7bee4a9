//! Quoridor without a window.

fn main() -> std::process::ExitCode {
    quoridor::cli::main()
}
