//! The assets that cannot simply be included: the languages, which are found by their folders, and
//! the icon and version information of the Windows executables.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

fn main() -> io::Result<()> {
    list_languages()?;
    add_windows_resources()
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.sort();
    Ok(paths)
}

/// Writes the list that `gui/words/catalogue.rs` includes. English comes first.
fn list_languages() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/words");
    let mut folders = sorted_entries(Path::new("assets/words"))?;
    folders.retain(|folder| folder.is_dir());
    folders.sort_by_key(|folder| !folder.ends_with("en"));
    let mut code = format!("static LANGUAGES: [Language; {}] = [\n", folders.len());
    for folder in folders {
        let tag = folder.file_name().unwrap_or_default().to_string_lossy();
        code += &format!("Language::new({tag:?}, &[\n");
        for file in sorted_entries(&folder)? {
            if file.extension().is_some_and(|ending| ending == "ftl") {
                let path = file.to_string_lossy();
                code += &format!(
                    "include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?})),\n"
                );
            }
        }
        code += "]),\n";
    }
    let output = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&output).join("languages.rs"), code + "];\n")
}

fn add_windows_resources() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/icon.ico");
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon("assets/icon.ico")
        .set("ProductName", "Quoridor")
        .set("FileDescription", "Quoridor")
        .set("LegalCopyright", "The Quoridor project's maintainers; MIT licence")
        .compile()
}
