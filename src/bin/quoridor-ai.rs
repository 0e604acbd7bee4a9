//! An AI that joins a game as a peer.

fn main() -> std::process::ExitCode {
    quoridor::cli::ai_main()
}
