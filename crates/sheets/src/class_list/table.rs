//! Splits a list into rows and cells.

use treadlight_print::typeset::tidy;
use treadlight_words::{Cause, Failure};

/// In the order that settles a tie. A comma can be part of a name, so it comes last.
const DELIMITERS: [u8; 4] = [b'\t', b';', b'|', b','];

/// Far above any register, with its titles and blank lines.
const MAX_ROWS: usize = 5000;
const MAX_CELLS_A_ROW: usize = 2000;

/// A row that is not empty.
pub(crate) struct Row {
    /// The line on which it begins, from 1.
    pub(crate) number: usize,
    /// Up to the last that is not empty.
    pub(crate) cells: Vec<String>,
    /// Whether an empty row follows it.
    pub(super) ends_paragraph: bool,
}

impl Row {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells
            .iter()
            .map(String::as_str)
            .filter(|cell| !cell.is_empty())
    }
}

pub(crate) fn rows(text: &str) -> Result<Vec<Row>, Failure> {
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
        .replace(['，', '、'], ",")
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

    let mut rows: Vec<Row> = Vec::new();
    for record in records(&text, delimiter) {
        let (number, start) = record
            .position()
            .map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
        if rows.len() >= MAX_ROWS || record.len() > MAX_CELLS_A_ROW {
            return Err(Failure::new(Cause::TooLarge, "print_list_table")
                .with("rows", MAX_ROWS)
                .with("columns", MAX_CELLS_A_ROW));
        }
        let runs_to_the_end = |cell: &str| cell.contains('\n') && text.ends_with(cell);
        if record.iter().next_back().is_some_and(runs_to_the_end)
            && text[start..].matches('"').count() % 2 == 1
        {
            return Err(Failure::new(Cause::Invalid, "print_list_quote").with("row", number));
        }
        let mut cells = Vec::from_iter(record.iter().map(tidy));
        cells.truncate(
            cells
                .iter()
                .rposition(|cell| !cell.is_empty())
                .map_or(0, |last| last + 1),
        );
        // Excel reads a first line such as `sep=;` as a setting.
        let is_remark = cells
            .first()
            .is_some_and(|cell| cell.starts_with("sep=") || is_comment(cell));
        if !cells.is_empty() && !is_remark {
            rows.push(Row {
                number,
                cells,
                ends_paragraph: false,
            });
        } else if let Some(last) = rows.last_mut() {
            last.ends_paragraph |= cells.is_empty();
        }
    }
    Ok(rows)
}

/// A `#` on its own heads a column of numbers, and `#1` is one of them.
fn is_comment(cell: &str) -> bool {
    cell.strip_prefix('#')
        .is_some_and(|rest| rest.trim_start().starts_with(char::is_alphabetic))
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
