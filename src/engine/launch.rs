//! From what a person typed or picked to a running program.

use std::{
    io,
    path::{self, Path},
    process::{Child, Command, Stdio},
};

use super::EngineError;
use crate::rules::clean_text;

const PYTHONS: [&str; 2] = if cfg!(windows) { ["py", "python"] } else { ["python3", "python"] };

/// Starts a command line or a file, with its three streams piped. The name is the file's own.
pub(super) fn launch(command: &str) -> Result<(Child, String), EngineError> {
    let words = split(command.trim(), cfg!(windows)).ok_or(EngineError::BadCommand)?;
    let (program, arguments) = words.split_first().ok_or(EngineError::BadCommand)?;
    let file = Path::new(program);
    let failed = |source| EngineError::Start { program: clean_text(program, 260), source };
    let child = if file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("py")) {
        let script = file.canonicalize().and_then(|_| path::absolute(file)).map_err(failed)?;
        // Unbuffered, so that a bot that forgets to flush still answers.
        let run = |python| spawn(Command::new(python).arg("-u").arg(&script).args(arguments));
        let missing = || io::Error::other("Python is not installed, or is not on the PATH");
        PYTHONS.into_iter().find_map(|python| run(python).ok()).ok_or_else(missing)
    } else if file.is_file() {
        path::absolute(file).and_then(|file| spawn(Command::new(file).args(arguments)))
    } else {
        spawn(Command::new(program).args(arguments))
    };
    let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    Ok((child.map_err(failed)?, name))
}

fn spawn(command: &mut Command) -> io::Result<Child> {
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(command, CREATE_NO_WINDOW);
    }
    command.env("PYTHONUNBUFFERED", "1").env("PYTHONIOENCODING", "utf-8");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()
}

/// The program and its arguments. A leading path to a file needs no quotes, even with spaces.
fn split(command: &str, is_windows: bool) -> Option<Vec<String>> {
    let words = |text| if is_windows { split_at_spaces(text) } else { shlex::split(text) };
    let ends = command.match_indices(' ').map(|(at, _)| at).chain([command.len()]);
    match ends.rev().find(|&end| Path::new(&command[..end]).is_file()) {
        Some(end) => Some([vec![command[..end].to_owned()], words(&command[end..])?].concat()),
        None => words(command),
    }
}

/// Splits as Windows does: double quotes group, and a backslash is part of a path.
fn split_at_spaces(text: &str) -> Option<Vec<String>> {
    let mut is_quoted = false;
    let words = text.split(|c: char| {
        is_quoted ^= c == '"';
        c.is_whitespace() && !is_quoted
    });
    let words = words.filter(|word| !word.is_empty()).map(|word| word.replace('"', "")).collect();
    (!is_quoted).then_some(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_commands_keep_their_backslashes_and_apostrophes() {
        let words = split(r#""C:\Users\O'Neil\My Bots\bot.exe"  --book D:\b.txt"#, true).unwrap();
        assert_eq!(words, [r"C:\Users\O'Neil\My Bots\bot.exe", "--book", r"D:\b.txt"]);
        assert_eq!(split(r#""C:\bot.exe"#, true), None);
    }
}
