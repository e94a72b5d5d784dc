//! Reads the queries of links, which people type, paste and cut short.

use std::{borrow::Cow, collections::HashMap, fmt::Display, ops::RangeInclusive, str::FromStr};

use crate::failure::{Cause, Failure};

/// What a field may hold.
pub enum Allowed<'a> {
    Between(&'a dyn Display, &'a dyn Display),
    OneOf(Vec<&'a str>),
}

/// Words the refusal of a field, since each kind of link has its own messages.
type Refuse = fn(name: &str, given: &str, allowed: Allowed) -> Failure;

/// A query's fields. A blank one counts as absent, and those that nobody asks for do no harm.
pub struct Fields<'a> {
    given: HashMap<Cow<'a, str>, Cow<'a, str>>,
    refuse: Refuse,
}

impl<'a> Fields<'a> {
    pub fn new(query: &'a str, refuse: Refuse) -> Self {
        let pairs = form_urlencoded::parse(query.as_bytes());
        let given = pairs.filter(|(_, text)| !text.trim().is_empty()).collect();
        Self { given, refuse }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.given.keys().map(|name| &**name)
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.given.get(name).map(|text| text.trim())
    }

    pub fn number<T>(&self, name: &str, range: RangeInclusive<T>) -> Result<Option<T>, Failure>
    where
        T: FromStr + PartialOrd + Display,
    {
        let read = |text: &str| {
            let number = text.parse().ok().filter(|number| range.contains(number));
            number.ok_or_else(|| {
                (self.refuse)(name, text, Allowed::Between(range.start(), range.end()))
            })
        };
        self.text(name).map(read).transpose()
    }

    /// The value of the word given, in any case.
    pub fn one_of<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>, Failure> {
        let read = |text: &str| {
            let found = choices
                .iter()
                .find(|(word, _)| word.eq_ignore_ascii_case(text));
            let words = || choices.iter().map(|(word, _)| *word).collect();
            let value = found.map(|(_, value)| *value);
            value.ok_or_else(|| (self.refuse)(name, text, Allowed::OneOf(words())))
        };
        self.text(name).map(read).transpose()
    }

    pub fn flag(&self, name: &str) -> Result<bool, Failure> {
        Ok(self.one_of(name, &[("true", true), ("false", false)])? == Some(true))
    }
}

/// The query's other `name=value` pairs, just as they were written.
pub fn pairs_without<'a>(query: &'a str, name: &str) -> Vec<&'a str> {
    let is_kept = |pair: &&str| !pair.is_empty() && pair.split('=').next() != Some(name);
    query.split('&').filter(is_kept).collect()
}

/// The query of a list of runs. Its refusals name the parameter, what it may hold, and what it held.
pub fn list_fields(query: &str) -> Fields<'_> {
    Fields::new(query, list_refusal)
}

/// The `page` parameter, which counts from 1.
pub fn page_number(fields: &Fields) -> Result<u32, Failure> {
    Ok(fields.number("page", 1..=u32::MAX)?.unwrap_or(1))
}

fn list_refusal(name: &str, given: &str, allowed: Allowed) -> Failure {
    let failure = match allowed {
        Allowed::Between(least, most) => match given.parse::<u32>() {
            Ok(_) => Failure::new(Cause::Invalid, "paging"),
            Err(_) => Failure::new(Cause::Invalid, "query_number"),
        }
        .with("least", least)
        .with("most", most),
        Allowed::OneOf(words) => {
            Failure::new(Cause::Invalid, "query_choice").with("choices", words.join(", "))
        }
    };
    failure.with("name", name).with("value", given)
}
