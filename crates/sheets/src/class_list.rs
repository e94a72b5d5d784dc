//! Reads class lists as teachers keep them.

mod columns;
mod entry;
mod table;
mod words;

use treadlight_words::{Cause, Failure};

pub use self::entry::{Column, Entry, ListError};
pub(crate) use self::table::rows;
use crate::limits::Reach;

pub const MAX_KILOBYTES: usize = 1000;

impl From<ListError> for Failure {
    fn from(error: ListError) -> Self {
        let columns = match error {
            ListError::UnclearColumn(columns) => columns,
            ListError::Refused(failure) => return failure,
        };
        let name = |column: &Column| {
            format!(
                "{} ({})",
                column.number,
                column.header.as_ref().unwrap_or(&column.example)
            )
        };
        Failure::new(Cause::Invalid, "print_list_column")
            .with(
                "columns",
                Vec::from_iter(columns.iter().map(name)).join(", "),
            )
            .with_message("option", crate::options::label("name_column"))
    }
}

/// Refuses a list of so many bytes, if that is too many.
pub fn check_size(length: usize) -> Result<(), Failure> {
    match length > 1000 * MAX_KILOBYTES {
        true => Err(Failure::new(Cause::TooLarge, "print_list_size").with("limit", MAX_KILOBYTES)),
        false => Ok(()),
    }
}

/// Reads names that stand one to a line, between commas, or in a column of a spreadsheet that was
/// saved as CSV or pasted. Titles, headers, numbers and bullets are left out.
///
/// `column` overrules the choice of column. It is a header, a number from 1, several of those
/// joined by `+`, or `all` if every cell is a name.
pub fn read(bytes: &[u8], column: Option<&str>, reach: Reach) -> Result<Vec<Entry>, ListError> {
    let entries = columns::names(&rows(&text(bytes)?)?, column)?;
    match entries.len() {
        0 => Err(Failure::new(Cause::Invalid, "print_list_empty").into()),
        count if count > reach.names() => Err(Failure::new(Cause::Invalid, "print_list_length")
            .with("limit", reach.names())
            .into()),
        _ => Ok(entries),
    }
}

/// With plain line ends.
pub(crate) fn text(bytes: &[u8]) -> Result<String, Failure> {
    check_size(bytes.len())?;
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let is_no_text = |it: char| it == char::REPLACEMENT_CHARACTER || it.is_control() && it != '\t';
    if let Some(index) = text.lines().position(|line| line.contains(is_no_text)) {
        return Err(Failure::new(Cause::Invalid, "print_list_encoding").with("row", index + 1));
    }
    Ok(text)
}
