//! The parsers that read what strangers send, with no server around them, for fuzzing.

use crate::{maze, practice::Practice, wire::Request};

/// Whether the text is a well-formed socket message.
pub fn socket_message(text: &str) -> bool {
    Request::parse(text).is_ok()
}

/// The canonical form of a practice link's query, if it is valid.
pub fn practice_link(query: &str) -> Option<String> {
    Some(Practice::parse(query).ok()?.link())
}

/// The canonical form of a maze link's query, if it is valid.
pub fn maze_link(query: &str) -> Option<String> {
    let link = maze::Link::parse(query).ok()?;
    link.spec().ok().map(|_| link.to_string())
}
