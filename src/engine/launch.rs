//! From what a person typed or picked to a running program.

use std::{
    env,
    fs::File,
    io::{self, ErrorKind, Read},
    path::{self, Path, PathBuf},
    process::{Child, Command, Stdio},
};

use super::{EngineError, StartAdvice, tree::Tree};
use crate::rules::clean_text;

const PYTHONS: [&str; 2] = if cfg!(windows) { ["py", "python"] } else { ["python3", "python"] };
/// Runs a script with its folder searched last for imports, where Python searches it first. One
/// submission called `random.py` would otherwise break every bot beside it.
const RUN_AMONG_OTHERS: &str = "import sys; sys.path.append(sys.path.pop(0)); del sys.argv[0]; \
    __file__ = sys.argv[0]; exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))";
/// Endings of files that a compiler has to turn into a program.
const SOURCE_ENDINGS: [&str; 11] =
    ["c", "cc", "cpp", "cxx", "cs", "go", "hs", "java", "kt", "rs", "zig"];
/// Endings of files that another program runs, with the start of its command.
const INTERPRETERS: [(&str, &str); 6] = [
    ("js", "node"),
    ("jar", "java -jar"),
    ("dll", "dotnet"),
    ("rb", "ruby"),
    ("lua", "lua"),
    ("sh", "sh"),
];

/// The language that an engine speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Protocol {
    /// The engine protocol of this crate.
    Native,
    /// The Quoridor Text Protocol.
    Qtp,
}

/// How to run an engine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Program {
    /// A file, or a command line.
    pub(crate) command: String,
    /// Where it runs, and where the command's paths start from. Empty for our own folder.
    pub(crate) folder: PathBuf,
    pub(crate) protocol: Protocol,
    /// Whether other people's bots lie beside its file.
    pub(crate) is_among_others: bool,
}

/// A program that has just started, with its three streams piped.
pub(super) struct Launched {
    pub(super) child: Child,
    pub(super) tree: Tree,
    /// The name of its file.
    pub(super) name: String,
}

impl Program {
    /// A command that speaks `protocol`, unless it begins with `qtp:` or `native:`.
    pub(crate) fn read(text: &str, protocol: Protocol) -> Self {
        let (command, protocol) = if let Some(command) = text.strip_prefix("qtp:") {
            (command, Protocol::Qtp)
        } else if let Some(command) = text.strip_prefix("native:") {
            (command, Protocol::Native)
        } else {
            (text, protocol)
        };
        Self {
            command: command.to_owned(),
            folder: PathBuf::new(),
            protocol,
            is_among_others: false,
        }
    }

    fn words(&self) -> Option<Vec<String>> {
        split(self.command.trim(), &self.folder, cfg!(windows))
    }

    /// Whether the command begins with a file, or with a program on the PATH.
    pub(super) fn exists(&self) -> bool {
        let words = self.words().unwrap_or_default();
        let Some(first) = words.first() else { return false };
        find_in(&self.folder, first).is_some() || find_on_path(first).is_some()
    }

    pub(super) fn launch(&self) -> Result<Launched, EngineError> {
        let words = self.words().ok_or(EngineError::BadCommand)?;
        let (first, arguments) = words.split_first().ok_or(EngineError::BadCommand)?;
        let file = find_in(&self.folder, first).unwrap_or_else(|| self.folder.join(first));
        let started = if ending(&file) == "py" {
            self.spawn_python(&file, arguments)
        } else if file.is_file() {
            self.spawn_file(&file, arguments)
        } else if cfg!(windows)
            && let Some(program) = find_on_path(first)
        {
            // The standard library would look only for an `.exe`.
            self.spawn(Command::new(program).args(arguments))
        } else {
            self.spawn(Command::new(first).args(arguments))
        };
        let (child, tree) = started
            .map_err(|source| EngineError::Start { program: clean_text(first, 260), source })?;
        let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Launched { child, tree, name })
    }

    fn spawn_python(&self, file: &Path, arguments: &[String]) -> io::Result<(Child, Tree)> {
        file.metadata()?;
        let script = path::absolute(file)?;
        for python in PYTHONS {
            let mut command = Command::new(python);
            // Unbuffered, so that a bot that forgets to flush still answers.
            command.arg("-u");
            if self.is_among_others {
                command.args(["-c", RUN_AMONG_OTHERS]);
            }
            match self.spawn(command.arg(&script).args(arguments)) {
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                started => return started,
            }
        }
        Err(io::Error::other(StartAdvice::NoPython))
    }

    fn spawn_file(&self, file: &Path, arguments: &[String]) -> io::Result<(Child, Tree)> {
        let started = self.spawn(Command::new(path::absolute(file)?).args(arguments));
        started.map_err(|error| match advice(file, &error) {
            Some(advice) => io::Error::other(advice),
            None => error,
        })
    }

    fn spawn(&self, command: &mut Command) -> io::Result<(Child, Tree)> {
        if !self.folder.as_os_str().is_empty() {
            command.current_dir(&self.folder);
        }
        command.env("PYTHONUNBUFFERED", "1").env("PYTHONIOENCODING", "utf-8");
        Tree::spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()))
    }
}

/// The file that a name stands for in a folder. On Windows, `bot` may be `bot.exe` or `bot.cmd`.
pub(super) fn find_in(folder: &Path, name: &str) -> Option<PathBuf> {
    let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd", ".bat", ""] } else { &[""] };
    let mut files = endings.iter().map(|ending| folder.join(format!("{name}{ending}")));
    files.find(|file| file.is_file())
}

fn find_on_path(name: &str) -> Option<PathBuf> {
    env::split_paths(&env::var_os("PATH")?).find_map(|folder| find_in(&folder, name))
}

fn ending(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// What to do about a file that is there and did not start.
fn advice(file: &Path, error: &io::Error) -> Option<StartAdvice> {
    let mut start = Vec::new();
    File::open(file).ok()?.take(200).read_to_end(&mut start).ok()?;
    let first_line = start.split(|&byte| byte == b'\n').next()?;
    let is_script = cfg!(unix) && first_line.starts_with(b"#!");
    let ending = ending(file);
    let interpreter = INTERPRETERS.iter().find(|(known, _)| *known == ending);
    let name = clean_text(&file.file_name()?.to_string_lossy(), 260);

    let advice = if is_script && first_line.ends_with(b"\r") {
        StartAdvice::WindowsLineEnding
    } else if is_script && error.kind() == ErrorKind::NotFound {
        StartAdvice::NoInterpreter
    } else if !is_script && SOURCE_ENDINGS.contains(&ending.as_str()) {
        StartAdvice::SourceCode
    } else if !is_script && let Some((_, interpreter)) = interpreter {
        StartAdvice::NeedsCommand(format!("{interpreter} {name}"))
    } else if !is_script && !start.contains(&0) {
        StartAdvice::TextFile
    } else if cfg!(unix) && error.kind() == ErrorKind::PermissionDenied {
        StartAdvice::NotExecutable(name)
    } else {
        return None;
    };
    Some(advice)
}

/// The program and its arguments. A leading path to a file needs no quotes, even with spaces.
fn split(command: &str, folder: &Path, is_windows: bool) -> Option<Vec<String>> {
    let words = |text| if is_windows { split_at_spaces(text) } else { shlex::split(text) };
    let ends = command.match_indices(' ').map(|(at, _)| at).chain([command.len()]);
    match ends.rev().find(|&end| folder.join(&command[..end]).is_file()) {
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
        let split = |command| split(command, Path::new(""), true);
        let words = split(r#""C:\Users\O'Neil\My Bots\bot.exe"  --book D:\b.txt"#).unwrap();
        assert_eq!(words, [r"C:\Users\O'Neil\My Bots\bot.exe", "--book", r"D:\b.txt"]);
        assert_eq!(split(r#""C:\bot.exe"#), None);
    }
}
