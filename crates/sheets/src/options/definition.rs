//! What there is to know about an option, and the checks that follow from that alone.

use serde::Serialize;
use treadlight_words::{Cause, Failure, Message};

use crate::error::quoted;
use crate::limits::{self, Reach};

/// More than the longest emoji has.
const BYTES_A_CHARACTER: usize = 40;

/// Its label on the pages is the text `option.<name>`.
#[derive(Clone, Copy)]
pub struct Definition {
    /// In a link. Its flag has `-` for `_`.
    pub name: &'static str,
    /// In English, for the command's help and for OpenAPI.
    pub help: &'static str,
    pub group: Group,
    pub format: Format,
    /// How its value is shown in the command's help.
    pub placeholder: &'static str,
    /// What leaving it out always means, if one value says that.
    pub default: Option<&'static str>,
    /// The least and the most of each of its numbers that a page takes, if that is less.
    pub page_range: Option<(u64, u64)>,
    pub alias: Option<&'static str>,
    /// The options that it cannot go with.
    pub excludes: &'static [&'static str],
    /// The option without which it means nothing.
    pub needs: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Group {
    Maze,
    Outline,
    /// They change no passage.
    Walls,
    /// They size a maze to its page.
    Reader,
    /// This and the rest say what is made of mazes, and are no part of one maze's link.
    Output,
    Pages,
    Book,
}

#[derive(Clone, Copy)]
pub enum Format {
    Flag,
    Whole(u64, u64),
    Choice(fn() -> Vec<&'static str>),
    /// With commas between them.
    Choices(fn() -> Vec<&'static str>),
    /// Of up to so many characters.
    Text(usize),
    /// Its type reads it, and the text of that key says how to write one.
    Pattern(&'static str),
    /// A file on the command line, and a code in a link.
    File,
}

impl Group {
    pub(super) const fn option(self, format: Format, placeholder: &'static str) -> Definition {
        Definition {
            name: "",
            help: "",
            group: self,
            format,
            placeholder,
            default: None,
            page_range: None,
            alias: None,
            excludes: &[],
            needs: None,
        }
    }

    pub(super) const fn flag(self) -> Definition {
        self.option(Format::Flag, "")
    }

    pub(super) const fn percent(self, least: u64, most: u64) -> Definition {
        self.option(Format::Whole(least, most), "PERCENT")
    }

    pub(super) const fn text(self, most: usize) -> Definition {
        self.option(Format::Text(most), "TEXT")
    }
}

impl Definition {
    pub(super) const fn default(mut self, value: &'static str) -> Self {
        self.default = Some(value);
        self
    }

    pub(super) const fn on_page(mut self, least: u64, most: u64) -> Self {
        self.page_range = Some((least, most));
        self
    }

    pub(super) const fn alias(mut self, name: &'static str) -> Self {
        self.alias = Some(name);
        self
    }

    pub(super) const fn excludes(mut self, names: &'static [&'static str]) -> Self {
        self.excludes = names;
        self
    }

    pub(super) const fn needs(mut self, name: &'static str) -> Self {
        self.needs = Some(name);
        self
    }

    /// The least and the most of each of its numbers.
    pub fn range(&self, reach: Reach) -> Option<(u64, u64)> {
        match (self.page_range, self.format) {
            (Some(range), _) if reach == Reach::Page => Some(range),
            (_, Format::Whole(least, most)) => Some((least, most)),
            _ => None,
        }
    }

    pub fn choices(&self) -> Vec<&'static str> {
        match self.format {
            Format::Choice(all) | Format::Choices(all) => all(),
            _ => Vec::new(),
        }
    }

    /// A typed value as its type reads it, unless it is outside its limits.
    pub(super) fn tidy(&self, text: &str, reach: Reach) -> Option<String> {
        let text = text.trim();
        let choice = |text: &str| {
            (self.choices().into_iter()).find(|it| it.eq_ignore_ascii_case(text.trim()))
        };
        let items = || {
            Some(text.split_terminator(','))
                .filter(|items| items.clone().count() <= limits::LIST_ITEMS)
        };
        let tidy = match self.format {
            Format::Flag => text.to_ascii_lowercase(),
            Format::Whole(..) => text.trim_end_matches('%').into(),
            Format::Choice(_) => choice(text)?.into(),
            Format::Choices(_) => items()?.map(choice).collect::<Option<Vec<_>>>()?.join(","),
            // The plan counts its characters, which takes the tables of Unicode.
            Format::Text(most) => (text.len() <= most * BYTES_A_CHARACTER).then(|| text.into())?,
            Format::Pattern(_) | Format::File => items().map(|_| text.into())?,
        };
        let is_within = |(least, most): (u64, u64)| {
            let mut numbers = tidy.split(['x', 'X', '×']).map(|it| it.trim().parse());
            numbers.all(|number| number.is_ok_and(|it| (least..=most).contains(&it)))
        };
        self.range(reach).is_none_or(is_within).then_some(tidy)
    }

    /// How to write a value.
    pub fn advice(&self, reach: Reach) -> Message {
        match (self.format, self.range(reach)) {
            (Format::Pattern(key), Some((least, most))) => Message::new(format!("{key}_within"))
                .with("least", least)
                .with("most", most),
            (_, Some((least, most))) => Message::new("advice.whole")
                .with("least", least)
                .with("most", most),
            (Format::Text(most), _) => Message::new("advice.text").with("limit", most),
            (Format::Pattern(key), _) => Message::new(key),
            (Format::File, _) => Message::new("advice.code"),
            (Format::Flag, _) => Message::new("advice.choice").with("choices", "true, false"),
            _ => Message::new("advice.choice").with("choices", self.choices().join(", ")),
        }
    }

    pub(crate) fn refusal(&self, text: &str, reach: Reach) -> Failure {
        Failure::new(Cause::Invalid, "option_value")
            .with_message("option", label(self.name))
            .with("value", quoted(text.trim()))
            .with_message("advice", self.advice(reach))
    }
}

/// What an option is called where it was given.
pub fn label(name: &str) -> Message {
    Message::new(format!("option.{name}"))
}
