//! Which module may use which, as docs/architecture.md sets out.

use std::{fs, path::Path};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

const MAY_IMPORT: [(&str, &str); 13] = [
    ("rules", ""),
    ("named_thread", ""),
    ("ai", "rules"),
    ("picture", "rules"),
    ("protocol", "rules"),
    ("session", "protocol rules"),
    ("store", "protocol rules named_thread"),
    ("logs", "store"),
    ("net", "session protocol named_thread"),
    ("engine", "ai rules named_thread"),
    ("app", "rules ai picture protocol session store logs net engine named_thread"),
    ("gui", "app rules picture logs named_thread"),
    ("cli", "rules ai picture protocol session store logs net engine app named_thread"),
];
const OWNED_CRATES: [(&str, &str); 2] =
    [("gui", "macroquad miniquad egui egui_macroquad"), ("net", "libp2p tokio")];
const PURE: &str = "rules protocol session";
/// The parts of `std` that are clocks, files, sockets or threads.
const IMPURE: &str = "Instant SystemTime fs File TcpStream UdpSocket thread";

fn lists(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// Every path in some code, with `use` groups spread out, and how many modules deep it stands.
fn paths(
    code: TokenStream,
    prefix: &[String],
    depth: usize,
    found: &mut Vec<(Vec<String>, usize)>,
) {
    let (mut path, mut is_joined, mut since_mod) = (prefix.to_vec(), true, usize::MAX);
    for token in code {
        since_mod = since_mod.saturating_add(1);
        match token {
            TokenTree::Punct(mark) if mark.as_char() == ':' => {
                is_joined |= mark.spacing() == proc_macro2::Spacing::Joint;
                continue;
            }
            TokenTree::Ident(word) => {
                if !is_joined {
                    path = prefix.to_vec();
                }
                since_mod = if word == "mod" { 0 } else { since_mod };
                path.push(word.to_string());
                found.push((path.clone(), depth));
            }
            TokenTree::Group(group) => {
                let inner = if is_joined && group.delimiter() == Delimiter::Brace {
                    &path[..]
                } else {
                    &[]
                };
                paths(group.stream(), inner, depth + usize::from(since_mod == 2), found);
            }
            _ => {}
        }
        is_joined = false;
    }
}

/// What is wrong in a file, given its path below `src`.
fn violations(file: &Path, code: &str) -> Vec<String> {
    let module = file.iter().next().unwrap().to_str().unwrap();
    let (_, allowed) = MAY_IMPORT.iter().find(|(name, _)| *name == module).expect(module);
    let is_test = file.to_str().unwrap().contains("tests");
    let mut found = Vec::new();
    paths(
        code.parse().unwrap(),
        &[],
        file.iter().count() - usize::from(file.ends_with("mod.rs")),
        &mut found,
    );
    let is_wrong = |(path, depth): &(Vec<String>, usize)| {
        let words: Vec<&str> = path.iter().map(String::as_str).collect();
        let is_foreign = |target: &str| target != module && !lists(allowed, target);
        match words[..] {
            ["crate", target] => is_foreign(target),
            [ref up @ .., target]
                if up.len() == *depth && up.iter().all(|word| *word == "super") =>
            {
                is_foreign(target)
            }
            [name, _]
                if OWNED_CRATES
                    .iter()
                    .any(|(owner, crates)| *owner != module && lists(crates, name)) =>
            {
                true
            }
            ["rand", "rng" | "random" | "random_range" | "random_bool"] => lists(PURE, module),
            ["std", .., last] => lists(PURE, module) && !is_test && lists(IMPURE, last),
            _ => false,
        }
    };
    found
        .into_iter()
        .filter(is_wrong)
        .map(|(path, _)| format!("{}: {}", file.display(), path.join("::")))
        .collect()
}

fn check_folder(source: &Path, folder: &Path, files: &mut usize) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let check = |path: std::path::PathBuf| match path.strip_prefix(source).unwrap() {
        // The Python package is a crate of its own, which can reach only `rules` and `ai`.
        file if file == "bin" || file == "lib.rs" || file == "python" => Vec::new(),
        _ if path.is_dir() => check_folder(source, &path, files),
        file if file.extension().is_some_and(|ending| ending == "rs") => {
            *files += 1;
            violations(file, &fs::read_to_string(&path).unwrap())
        }
        _ => Vec::new(),
    };
    paths.flat_map(check).collect()
}

#[test]
fn no_module_imports_against_the_table() {
    let (source, mut files) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), 0);
    assert_eq!(check_folder(&source, &source, &mut files), [""; 0]);
    assert!(files > 100);
}

#[test]
fn the_check_fires_on_each_way_of_importing() {
    let cases = [
        ("rules/a.rs", "use crate::ai::Ai;", 1),
        ("gui/a.rs", "use crate::{app::App, net::{Net, Order}, rules::*, store};", 2),
        ("gui/a.rs", "fn f() { let _: crate::store::Save = g(crate::app::X); }", 1),
        ("store/a.rs", "use super::super::net::Net; use super::Home;", 1),
        ("store/mod.rs", "use super::net; mod tests { use super::Home; }", 1),
        ("app/a.rs", "use libp2p::PeerId; fn f() { egui::Ui::new(); }", 2),
        ("session/a.rs", "use std::{fs, time::{Duration, Instant}}; fn f() { rand::random(); }", 3),
        ("rules/a.rs", "// crate::ai\nconst A: &str = \"crate::ai\";", 0),
    ];
    for (file, code, count) in cases {
        assert_eq!(violations(Path::new(file), code).len(), count, "{code}");
    }
}

#[path = "support/import_graph.rs"]
mod import_graph;

#[test]
fn no_files_import_each_other_in_a_circle() {
    let files = import_graph::read_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    assert!(files.len() > 100);
    assert_eq!(import_graph::circles(&files), [""; 0]);
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    let parent = "mod a; mod b; pub use a::A; use b::B;";
    let cases = [
        (parent, "use super::b::B; struct A;", "struct B;", vec![]),
        (parent, "use super::B;", "use super::A;", vec!["m/a.rs -> m/b.rs -> m/a.rs"]),
        (
            parent,
            "fn f() { crate::m::b::g() }",
            "use crate::m::{self, a::{f as h}};",
            vec!["m/a.rs -> m/b.rs -> m/a.rs"],
        ),
        (
            parent,
            "use super::b; fn f() { b::g() }",
            "use super::a::*;",
            vec!["m/a.rs -> m/b.rs -> m/a.rs"],
        ),
        (parent, "use super::B;", "#[cfg(test)] mod tests { use crate::m::A; }", vec![]),
        (
            "mod a; mod b; use a::A; struct M(A);",
            "use super::M;",
            "",
            vec!["m/a.rs -> m/mod.rs -> m/a.rs"],
        ),
    ];
    for (parent, a, b, expected) in cases {
        let files = [("m/mod.rs", parent), ("m/a.rs", a), ("m/b.rs", b)];
        let files = files.map(|(name, code)| (name.to_owned(), code.to_owned()));
        assert_eq!(import_graph::circles(&files), expected, "{files:?}");
    }
}
