//! Reads the boards of a file.

use std::{iter, path::Path};

use anyhow::{Context, Result, ensure};
use serde_json::value::RawValue;
use treadlight_mines::Board;

use crate::input;

const MAX_MEBIBYTES: u64 = 256;

/// Each with a label for messages. All are read first, so that bad input prints no result.
pub fn boards(file: &Path) -> Result<Vec<(String, Board)>> {
    let name = if file == Path::new("-") {
        "standard input".into()
    } else {
        file.display().to_string()
    };
    let text = read(file).with_context(|| format!("cannot read {name}"))?;
    let is_single = split(&text).nth(1).is_none();
    let board = |(number, text): (usize, &str)| {
        let label = if is_single {
            name.clone()
        } else {
            format!("{name}, board {number}")
        };
        let board = Board::parse(text).with_context(|| label.clone())?;
        Ok((label, board))
    };
    (1..).zip(split(&text)).map(board).collect()
}

fn read(path: &Path) -> Result<String> {
    let bytes = input::read(path, MAX_MEBIBYTES)?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!is_malformed, "it is not Unicode text; save it as UTF-8");
    Ok(text.into())
}

/// One text for each board. JSON may hold several, as `generate --count` prints them.
fn split(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    iter::from_fn(move || {
        let text = rest.take()?;
        let mut values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
        // What is not JSON is left for the board's own reader to take or to refuse.
        let Some(Ok(value)) = values.next().filter(|_| text.trim_start().starts_with('{')) else {
            return Some(text);
        };
        rest = Some(&text[values.byte_offset()..]).filter(|it| !it.trim_start().is_empty());
        Some(value.get())
    })
}
