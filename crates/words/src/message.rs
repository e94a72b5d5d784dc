//! A text that is not yet in any language.

use std::{borrow::Cow, fmt::Display};

use crate::catalogue::Words;

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    key: Cow<'static, str>,
    values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq)]
enum Value {
    Text(String),
    Message(Message),
}

impl Message {
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self {
            key: key.into(),
            values: Vec::new(),
        }
    }

    pub fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.values.push((name, Value::Text(value.to_string())));
        self
    }

    /// Fills a placeholder with words of the same language.
    pub fn with_message(mut self, name: &'static str, message: Self) -> Self {
        self.values.push((name, Value::Message(message)));
        self
    }

    pub fn text(&self, words: &dyn Words) -> String {
        let texts = Vec::from_iter(self.values.iter().map(|(name, value)| match value {
            Value::Text(text) => (*name, text.clone()),
            Value::Message(message) => (*name, message.text(words)),
        }));
        let values = texts.iter().map(|(name, text)| (*name, text as _));
        words.format(&self.key, &Vec::from_iter(values))
    }
}
