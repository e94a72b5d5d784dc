//! Splits a text into rows and cells.

use treadlight_words::{Cause, Failure};

use super::entry::Entry;
use super::row::{self, Row};

/// In the order that settles a tie. A comma can be part of a name, so it comes last.
const DELIMITERS: [u8; 4] = [b'\t', b';', b'|', b','];

pub(super) fn decoded(bytes: &[u8]) -> Result<String, Failure> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // Some school systems export a web page, and call it `.xls`.
    if text.trim_start().starts_with('<') && text.contains("</") {
        return Err(Failure::new(Cause::Invalid, "print_list_workbook"));
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let is_no_text = |it: char| it == char::REPLACEMENT_CHARACTER || it.is_control() && it != '\t';
    match text.lines().position(|line| line.contains(is_no_text)) {
        Some(index) => {
            Err(Failure::new(Cause::Invalid, "print_list_encoding").with("row", index + 1))
        }
        None => Ok(text),
    }
}

/// Each line as it is.
pub(super) fn lines(bytes: &[u8]) -> Result<Vec<Entry>, Failure> {
    let text = decoded(bytes)?;
    let entries = (text.lines().zip(1..)).map(|(line, row)| Entry {
        row,
        name: row::cell_text(line),
    });
    Ok(entries.filter(|entry| !entry.name.is_empty()).collect())
}

pub(super) fn rows(bytes: &[u8]) -> Result<Vec<Row>, Failure> {
    let text = decoded(bytes)?;
    // The csv crate takes a quotation mark after a space as part of the text, and would not count
    // blank lines. East Asian keyboards have commas of their own.
    let lines = text.lines().map(|line| {
        if line.trim().is_empty() {
            " "
        } else {
            line.trim_matches(' ')
        }
    });
    let text = Vec::from_iter(lines)
        .join("\n")
        .replace(['，', '、', '،'], ",")
        .replace(", \"", ",\"");
    let split_rows = |&delimiter: &u8| {
        let is_split = |record: &csv::StringRecord| {
            record.iter().filter(|cell| !cell.trim().is_empty()).count() > 1
        };
        records(&text, delimiter).fold((0, 0), |(split, wide), record| {
            (
                split + usize::from(is_split(&record)),
                wide + usize::from(record.len() > 1),
            )
        })
    };
    let delimiter = DELIMITERS
        .into_iter()
        .rev()
        .max_by_key(split_rows)
        .unwrap_or(b',');

    let (mut rows, mut follows_gap) = (Vec::new(), false);
    for record in records(&text, delimiter) {
        let (number, start) = record
            .position()
            .map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
        let runs_to_the_end = |cell: &str| cell.contains('\n') && text.ends_with(cell);
        if record.iter().next_back().is_some_and(runs_to_the_end)
            && text[start..].matches('"').count() % 2 == 1
        {
            return Err(Failure::new(Cause::Invalid, "print_list_quote").with("row", number));
        }
        // Excel reads a first line such as `sep=;` as a setting.
        if number == 1 && text.starts_with("sep=") {
            continue;
        }
        for (column, cell) in record.iter().enumerate() {
            row::push(&mut rows, (number, column), cell, follows_gap)?;
        }
        follows_gap = rows.last().is_none_or(|last| last.number != number);
    }
    Ok(rows)
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = csv::StringRecord> {
    let mut reader = csv::ReaderBuilder::new();
    reader
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true);
    let (mut reader, mut record) = (
        reader.from_reader(text.as_bytes()),
        csv::StringRecord::new(),
    );
    // The reader's own iterator gives every row the memory of the widest so far. Text in memory
    // with rows of any length leaves it nothing to fail on.
    std::iter::from_fn(move || {
        reader.read_record(&mut record).ok()?.then(|| {
            let mut row = csv::StringRecord::from_iter(&record);
            row.set_position(record.position().cloned());
            row
        })
    })
}
