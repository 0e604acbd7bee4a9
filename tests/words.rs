//! The window's code and the Fluent files of every language agree: no message is missing or
//! unused, and each is given just the arguments that it takes.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

type Arguments = BTreeSet<String>;

/// One `text!("id", name = …)` in the code.
struct Call {
    id: String,
    arguments: Arguments,
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

fn find_calls(code: TokenStream, calls: &mut Vec<Call>) {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    for (place, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), bang] = &tokens[..place]
            && name == "text"
            && is_mark(bang, '!')
        {
            calls.push(read_call(group.stream()));
        }
        find_calls(group.stream(), calls);
    }
}

fn read_call(inside: TokenStream) -> Call {
    let tokens: Vec<TokenTree> = inside.into_iter().collect();
    let mut arguments = Arguments::new();
    for three in tokens.windows(3) {
        if is_mark(&three[0], ',') && is_mark(&three[2], '=') {
            arguments.insert(three[1].to_string());
        }
    }
    Call { id: tokens[0].to_string().trim_matches('"').to_owned(), arguments }
}

fn find_variables(pattern: &Pattern<&str>, found: &mut Arguments) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            find_in_expression(expression, found);
        }
    }
}

fn find_in_expression(expression: &Expression<&str>, found: &mut Arguments) {
    let inline = match expression {
        Expression::Inline(inline) => inline,
        Expression::Select { selector, variants } => {
            for variant in variants {
                find_variables(&variant.value, found);
            }
            selector
        }
    };
    match inline {
        InlineExpression::VariableReference { id } => {
            found.insert(id.name.to_owned());
        }
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        other => panic!("this test cannot follow {other:?}"),
    }
}

/// What is wrong between some code and the Fluent files of one language.
fn faults(code: &[String], files: &[String]) -> Vec<String> {
    let mut faults = Vec::new();
    let mut messages = BTreeMap::new();
    for file in files {
        let resource = fluent_syntax::parser::parse(file.as_str());
        let resource = resource.unwrap_or_else(|(sound_part, _)| sound_part);
        for entry in resource.body {
            if let Entry::Junk { content } = entry {
                faults.push(format!("cannot be read: {}", content.trim()));
            } else if let Entry::Message(message) = entry
                && let Some(pattern) = &message.value
            {
                let mut takes = Arguments::new();
                find_variables(pattern, &mut takes);
                if messages.insert(message.id.name, takes).is_some() {
                    faults.push(format!("{} is there twice", message.id.name));
                }
            }
        }
    }
    let mut calls = Vec::new();
    for file in code {
        find_calls(file.parse().unwrap(), &mut calls);
    }
    for Call { id, arguments } in &calls {
        let Some(takes) = messages.get(id.as_str()) else {
            faults.push(format!("{id} is missing"));
            continue;
        };
        for name in takes.difference(arguments) {
            faults.push(format!("{id} is not given ${name}"));
        }
        for name in arguments.difference(takes) {
            faults.push(format!("{id} does not use ${name}"));
        }
    }
    for id in messages.keys() {
        if calls.iter().all(|call| call.id != *id) {
            faults.push(format!("{id} is unused"));
        }
    }
    faults
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn read_all(folder: &Path) -> Vec<String> {
    let mut contents = Vec::new();
    for path in entries(folder) {
        if path.is_dir() {
            contents.extend(read_all(&path));
        } else {
            contents.push(fs::read_to_string(path).unwrap());
        }
    }
    contents
}

#[test]
fn every_language_has_just_the_messages_that_the_window_uses() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let code = read_all(&root.join("src/gui"));
    let languages = entries(&root.join("assets/words"));
    assert!(!languages.is_empty());
    for language in languages {
        assert_eq!(faults(&code, &read_all(&language)), [""; 0], "in {}", language.display());
    }
}

#[test]
fn the_check_fires_on_each_kind_of_fault() {
    let plural = "a = { $n ->\n [one] one\n *[other] { $m }\n}";
    let cases: [(&str, &str, &[&str]); 8] = [
        (r#"f(text!("a", n = g(1, 2), m = text!("b")))"#, &format!("{plural}\nb = B"), &[]),
        (r#"text!("a"); text!("b")"#, "a = A", &["b is missing"]),
        (r#"text!("a")"#, "a = A\nb = B", &["b is unused"]),
        (r#"/* text!("a") */ f("a")"#, "a = A", &["a is unused"]),
        (r#"text!("a", n = 1)"#, plural, &["a is not given $m"]),
        (r#"text!("a", n = 1)"#, "a = A", &["a does not use $n"]),
        (r#"text!("a")"#, "a = A\na = B", &["a is there twice"]),
        ("", "a = { A", &["cannot be read: a = { A"]),
    ];
    for (code, file, expected) in cases {
        assert_eq!(faults(&[code.to_owned()], &[file.to_owned()]), expected, "{code}");
    }
}
