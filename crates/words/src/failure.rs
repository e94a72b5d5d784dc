//! Refusals and faults that every language can word.

use std::fmt::Display;

use crate::{catalogue::Words, message::Message};

/// Its message is the text `error.<code>`, filled with its values.
#[derive(Clone, Debug)]
pub struct Failure {
    pub cause: Cause,
    pub code: &'static str,
    message: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Invalid,
    NoPlayer,
    Forbidden,
    NotFound,
    TooSlow,
    Conflict,
    TooLarge,
    /// Well formed, but it cannot be met.
    Unusable,
    TooMany,
    Internal,
    /// Worth trying again.
    Unavailable,
}

impl From<Failure> for Message {
    fn from(failure: Failure) -> Self {
        failure.message
    }
}

impl Failure {
    pub fn new(cause: Cause, code: &'static str) -> Self {
        let message = Message::new(format!("error.{code}"));
        Self {
            cause,
            code,
            message,
        }
    }

    pub fn not_found() -> Self {
        Self::new(Cause::NotFound, "not_found")
    }

    pub fn busy() -> Self {
        Self::new(Cause::Unavailable, "busy")
    }

    pub fn no_player() -> Self {
        Self::new(Cause::NoPlayer, "no_player")
    }

    pub fn with(self, name: &'static str, value: impl Display) -> Self {
        let message = self.message.with(name, value);
        Self { message, ..self }
    }

    pub fn with_message(self, name: &'static str, value: Message) -> Self {
        let message = self.message.with_message(name, value);
        Self { message, ..self }
    }

    pub fn message(&self, words: &dyn Words) -> String {
        self.message.text(words)
    }
}
