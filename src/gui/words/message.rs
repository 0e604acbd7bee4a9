//! A worded message, and what may be put into one.

use std::{borrow::Cow, ops::Deref};

use fluent_bundle::{FluentArgs, FluentValue};

use super::catalogue::Language;
use crate::rules::{Move, Space, Wall};

/// The message with this id in `assets/words`: `text!("saved-as", name = file_name)`.
///
/// The id is always written out, so that `tests/words.rs` can hold code and files together.
macro_rules! text {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::gui::words::Text::message($id, &[$((stringify!($name), &$value)),*])
    };
}
pub(in crate::gui) use text;

/// Something to show. Widgets take nothing else, so that no sentence bypasses the Fluent files.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::gui) struct Text {
    id: &'static str,
    words: Cow<'static, str>,
}

impl Text {
    /// What [`text!`] expands to.
    pub(in crate::gui) fn message(id: &'static str, arguments: &[(&str, &dyn Argument)]) -> Self {
        if arguments.is_empty() {
            return Self { id, words: Language::in_use().format(id, None) };
        }
        let mut values = FluentArgs::with_capacity(arguments.len());
        for &(name, argument) in arguments {
            values.set(name, argument.value());
        }
        Self { id, words: Language::in_use().format(id, Some(&values)) }
    }

    /// What is the same in every language: a name, a number, a sign or notation.
    pub(in crate::gui) fn verbatim(words: impl Into<Cow<'static, str>>) -> Self {
        Self { id: "", words: words.into() }
    }

    /// Short facts on one line, with dots between them.
    pub(in crate::gui) fn facts(facts: &[Self]) -> Self {
        let facts: Vec<&str> = facts.iter().map(|fact| &**fact).collect();
        Self::verbatim(facts.join(" · "))
    }

    /// The id by which `--describe` knows a widget with this label: at first, the message's.
    pub(in crate::gui) fn id(&self) -> &'static str {
        self.id
    }

    pub(in crate::gui) fn with_id(self, id: &'static str) -> Self {
        Self { id, ..self }
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.words
    }
}

/// What can fill a gap in a message. Errors cannot: each is worded by matching on it.
pub(in crate::gui) trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        (**self).value()
    }
}

impl Argument for str {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for String {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for Text {
    fn value(&self) -> FluentValue<'_> {
        (**self).into()
    }
}

/// Numbers stay numbers, so that a message can choose its plural by them.
macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Argument for $number {
            fn value(&self) -> FluentValue<'_> {
                self.into()
            }
        }
    )*};
}
numbers!(u8, u16, u32, u64, usize, i32);

/// Notation, addresses and the operating system's own words, pass through as they are.
macro_rules! as_written {
    ($($kind:ty),*) => {$(
        impl Argument for $kind {
            fn value(&self) -> FluentValue<'_> {
                self.to_string().into()
            }
        }
    )*};
}
as_written!(Move, Space, Wall, std::net::SocketAddr, std::io::Error);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals_are_chosen_and_arguments_stay_bare_text() {
        assert_eq!(&*text!("turn-count", turns = 1), "1 turn");
        assert_eq!(&*text!("turn-count", turns = 0), "0 turns");
        assert_eq!(&*text!("waiting-for", name = "{ $name }"), "Waiting for { $name }.");
    }

    #[test]
    fn a_message_without_arguments_is_worded_only_once() {
        assert!(matches!(text!("cancel").words, Cow::Borrowed("Cancel")));
    }
}
