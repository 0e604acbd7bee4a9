//! Who enters a tournament: a built-in AI or an outside program, perhaps with a name.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use crate::{
    ai::{self, BadAi, Level, read_ai},
    engine::{Program, Protocol, launch::find_in},
    rules::{clean_text, decode_text},
};

const COMMAND_FILE: &str = "command.txt";
const MAX_COMMAND_BYTES: u64 = 64 << 10;

/// A player as the command line or a roster gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entrant {
    /// Without one, an engine is known by the name that it gives.
    pub(crate) name: Option<String>,
    pub(crate) kind: Kind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    BuiltIn(ai::Kind, Level),
    Outside(Program),
    /// A folder that holds nothing to run, and why.
    Unusable(String),
}

impl Entrant {
    /// Reads `strategist`, `strategist:5`, a folder, a file or a command, with or without `NAME=`
    /// before it. A command speaks `protocol` unless it begins with `qtp:` or `native:`.
    pub(crate) fn read(text: &str, protocol: Protocol) -> Result<Self, BadAi> {
        if let Some((name, player)) = split_name(text, protocol) {
            return Ok(Self { name: Some(name.to_owned()), kind: read_kind(player, protocol)? });
        }
        let kind = read_kind(text, protocol)?;
        let is_folder = !matches!(kind, Kind::BuiltIn(..)) && Path::new(text).is_dir();
        let name = Path::new(text).file_name().filter(|_| is_folder);
        Ok(Self { name: name.map(|name| name.to_string_lossy().into_owned()), kind })
    }

    /// A file or a subfolder of a roster, which runs in its own folder.
    pub(super) fn submitted(path: &Path, protocol: Protocol) -> Self {
        let text = |part: Option<&std::ffi::OsStr>| {
            part.unwrap_or_default().to_string_lossy().into_owned()
        };
        if path.is_dir() {
            return Self { name: Some(text(path.file_name())), kind: read_folder(path, protocol) };
        }
        let folder = path.parent().map_or_else(PathBuf::new, Path::to_owned);
        let program =
            Program { command: text(path.file_name()), folder, protocol, is_among_others: true };
        Self { name: Some(text(path.file_stem())), kind: Kind::Outside(program) }
    }

    /// What to call it until it has said its own name.
    pub(crate) fn label(&self) -> String {
        match (&self.name, &self.kind) {
            (Some(name), _) => name.clone(),
            (None, Kind::BuiltIn(kind, Level::MAX)) => kind.to_string(),
            (None, Kind::BuiltIn(kind, level)) => format!("{kind}:{level}"),
            (None, Kind::Outside(program)) => program.command.clone(),
            (None, Kind::Unusable(_)) => "the folder".to_owned(),
        }
    }
}

/// The two sides of `NAME=PLAYER`. A command such as `java Bot depth=3` runs as it stands, and so
/// has no name. A name may itself hold `=`, if a player that exists follows it.
fn split_name(text: &str, protocol: Protocol) -> Option<(&str, &str)> {
    let exists = |player: &str| {
        !matches!(read_ai(player), Err(BadAi::Kind(_)))
            || Path::new(player).is_dir()
            || Program::read(player, protocol).exists()
    };
    if !text.contains('=') || exists(text) {
        return None;
    }
    let mut splits = text.match_indices('=').map(|(at, _)| (&text[..at], &text[at + 1..]));
    splits.find(|(_, player)| exists(player)).or_else(|| text.split_once('='))
}

fn read_kind(text: &str, protocol: Protocol) -> Result<Kind, BadAi> {
    match read_ai(text) {
        Ok((kind, level)) => return Ok(Kind::BuiltIn(kind, level)),
        Err(BadAi::Kind(_)) => {}
        Err(error) => return Err(error),
    }
    let program = Program::read(text, protocol);
    if Path::new(text).is_dir() && !program.exists() {
        return Ok(read_folder(Path::new(text), protocol));
    }
    Ok(Kind::Outside(program))
}

fn read_folder(folder: &Path, protocol: Protocol) -> Kind {
    match folder_command(folder) {
        Ok(command) => Kind::Outside(Program {
            folder: folder.to_owned(),
            ..Program::read(&command, protocol)
        }),
        Err(why) => Kind::Unusable(why),
    }
}

fn folder_command(folder: &Path) -> Result<String, String> {
    let command_file = folder.join(COMMAND_FILE);
    if command_file.is_file() {
        let mut bytes = Vec::new();
        File::open(command_file)
            .and_then(|file| file.take(MAX_COMMAND_BYTES).read_to_end(&mut bytes))
            .map_err(|error| format!("cannot read its {COMMAND_FILE}: {error}"))?;
        let text = decode_text(&bytes);
        let lines = text.split(['\r', '\n']).map(str::trim);
        let commands: Vec<_> =
            lines.filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
        return match commands[..] {
            [command] => Ok(command.to_owned()),
            _ => Err(format!("its {COMMAND_FILE} must hold one command, not {}", commands.len())),
        };
    }
    if folder.join("bot.py").is_file() {
        return Ok("bot.py".to_owned());
    }
    match find_in(folder, "bot") {
        Some(file) => Ok(file.file_name().unwrap_or_default().to_string_lossy().into_owned()),
        None => Err(format!(
            "its folder holds no bot.py, no program called bot and no {COMMAND_FILE}. {}",
            advice_for(folder)
        )),
    }
}

/// What to do about a folder that has no entry.
fn advice_for(folder: &Path) -> String {
    let files = folder.read_dir().into_iter().flatten().flatten();
    let mut names: Vec<String> =
        files.map(|file| clean_text(&file.file_name().to_string_lossy(), 80)).collect();
    names.sort();
    if let Some(inner) = names.iter().find(|name| folder.join(name).join("bot.py").is_file()) {
        return format!("Move the files of {inner} up into it");
    }
    match names.iter().find(|name| name.to_lowercase().contains(".py")) {
        Some(script) => format!("If {script} is the bot, rename it to bot.py"),
        None => "If it is source code, compile it first".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_told_from_a_command_that_holds_an_equals_sign() {
        let cases = [
            ("Ada=runner:3", Some(("Ada", "runner:3"))),
            ("Team A=missing.py depth=3", Some(("Team A", "missing.py depth=3"))),
            ("=1+1=runner", Some(("=1+1", "runner"))),
            ("<a href=x>b</a>=runner", Some(("<a href=x>b</a>", "runner"))),
            ("Cargo.toml rival=runner", None),
            (if cfg!(windows) { "qtp:cmd depth=3" } else { "qtp:sh depth=3" }, None),
        ];
        for (text, sides) in cases {
            assert_eq!(split_name(text, Protocol::Native), sides, "{text}");
        }
    }
}
