//! Finds the names among a list's rows and columns.

use std::collections::HashSet;

use treadlight_words::{Cause, Failure};

use super::entry::{Column, Entry, ListError};
use super::table::Row;
use super::words::{self, Header};

/// How many rows may stand above the header.
const MAX_TITLE_ROWS: usize = 10;
/// Columns beyond these are not looked at.
const MAX_COLUMNS: usize = 200;

/// The most columns that make one name.
const MAX_JOINED: usize = 8;

struct Table<'a> {
    header: Option<&'a Row>,
    body: &'a [Row],
}

/// Where the names are.
enum Choice {
    EveryCell,
    /// The cells of these columns make one name together.
    Joined(Vec<usize>),
}

pub(super) fn names(rows: &[Row], wanted: Option<&str>) -> Result<Vec<Entry>, ListError> {
    let wanted = wanted.map(str::trim).filter(|wanted| !wanted.is_empty());
    let table = Table::new(rows, wanted);
    if table.body.is_empty() {
        return Ok(Vec::new());
    }
    let choice = match wanted {
        Some(wanted) => table.named(wanted)?,
        None => table.by_header().unwrap_or_else(|| table.by_content())?,
    };
    let mut entries = Vec::new();
    for row in table.body {
        let entry = |name: &str| Entry {
            row: row.number,
            name: words::in_spoken_order(name),
        };
        let Choice::Joined(columns) = &choice else {
            let names = row.filled().map(words::without_number);
            entries.extend(
                names
                    .filter(|name| name.contains(char::is_alphabetic))
                    .map(entry),
            );
            continue;
        };
        let parts = Vec::from_iter(
            columns
                .iter()
                .map(|&column| words::without_number(row.cell(column))),
        );
        let name = parts.join(if parts.iter().all(|part| words::is_hangul(part)) {
            ""
        } else {
            " "
        });
        if table.header.is_some_and(|header| header.cells == row.cells) {
            // A long register repeats its header on every page.
        } else if !name.trim().is_empty() {
            entries.push(entry(name.trim()));
        } else if row.filled().any(words::is_like_a_name) && row.filled().count() > 1 {
            return Err(Failure::new(Cause::Invalid, "print_list_gap")
                .with("row", row.number)
                .into());
        }
    }
    Ok(entries)
}

impl<'a> Table<'a> {
    fn new(rows: &'a [Row], wanted: Option<&str>) -> Self {
        let wanted = Vec::from_iter(
            wanted
                .iter()
                .flat_map(|it| it.splitn(MAX_JOINED, '+'))
                .map(words::key),
        );
        let is_wanted =
            |cell: &str| cell.contains(char::is_alphabetic) && wanted.contains(&words::key(cell));
        let top = &rows[..rows.len().min(MAX_TITLE_ROWS + 1)];
        // The best header names the names and fills its row, unlike "Teacher, Ms Lee" above it.
        let rank = |row: &Row| {
            let known = Vec::from_iter(row.filled().filter_map(words::header));
            let names_them =
                row.filled().any(is_wanted) || known.iter().any(|&it| it > Header::Other);
            (names_them || known.len() > 1)
                .then(|| (names_them, row.filled().count().min(2), known.len()))
        };
        let ranked = top
            .iter()
            .enumerate()
            .filter_map(|(index, row)| Some((rank(row)?, index)));
        let found = ranked
            .rev()
            .max_by_key(|&(rank, _)| rank)
            .map(|(_, index)| index);
        let found = found.or_else(|| unknown_header(rows));
        let mut body = &rows[found.map_or_else(|| title_rows(rows), |index| index + 1)..];
        while let [rest @ .., last] = body
            && !rest.is_empty()
            && last.filled().next().is_some_and(words::is_title)
        {
            body = rest;
        }
        Self {
            header: found.map(|index| &rows[index]),
            body,
        }
    }

    fn values(&self, column: usize) -> impl Iterator<Item = &'a str> + Clone {
        self.body
            .iter()
            .map(move |row| row.cell(column))
            .filter(|cell| !cell.is_empty())
    }

    /// The columns that hold something.
    fn used(&self) -> impl Iterator<Item = usize> {
        let width = self
            .body
            .iter()
            .map(|row| row.cells.len())
            .max()
            .unwrap_or(0);
        (0..width.min(MAX_COLUMNS)).filter(|&column| self.values(column).next().is_some())
    }

    fn title(&self, column: usize) -> &'a str {
        self.header.map_or("", |header| header.cell(column))
    }

    fn describe(&self, columns: impl IntoIterator<Item = usize>) -> Vec<Column> {
        let describe = |column: usize| Column {
            number: column + 1,
            header: Some(self.title(column).to_owned()).filter(|title| !title.is_empty()),
            example: self.values(column).next().unwrap_or_default().to_owned(),
        };
        columns.into_iter().map(describe).collect()
    }

    fn holds_names(&self, column: usize) -> bool {
        let values = self.values(column);
        2 * values
            .clone()
            .filter(|cell| words::is_like_a_name(cell))
            .count()
            > values.count()
    }

    fn named(&self, wanted: &str) -> Result<Choice, ListError> {
        let find = |part: &str| {
            let key = words::key(part);
            let by_title = self
                .used()
                .find(|&column| !key.is_empty() && words::key(self.title(column)) == key);
            by_title.or_else(|| {
                self.used()
                    .find(|column| part.trim().parse() == Ok(column + 1))
            })
        };
        match wanted.splitn(MAX_JOINED, '+').map(find).collect() {
            Some(columns) => Ok(Choice::Joined(columns)),
            None if wanted.eq_ignore_ascii_case("all") => Ok(Choice::EveryCell),
            None => Err(ListError::UnclearColumn(self.describe(self.used()))),
        }
    }

    fn by_header(&self) -> Option<Result<Choice, ListError>> {
        if self.header?.cells.len() == 1 && self.used().count() > 1 {
            // It is a title such as "Names", or the commas below are parts of names.
            return None;
        }
        let kind = |column: usize| match words::header(self.title(column))? {
            // Most children have no other name than their first.
            Header::Preferred if self.values(column).count() < self.body.len() => None,
            Header::Child if !self.holds_names(column) => None,
            kind => Some(kind),
        };
        let best = self
            .used()
            .filter_map(kind)
            .max()
            .filter(|&best| best > Header::Family)?;
        let mut columns = Vec::from_iter(self.used().filter(|&column| kind(column) == Some(best)));
        if columns.len() > 1 {
            return Some(Err(ListError::UnclearColumn(self.describe(columns))));
        }
        // A Korean name is written whole, with the family name first.
        let is_hangul = |column: usize| self.values(column).all(words::is_hangul);
        let is_family = |&column: &usize| kind(column) == Some(Header::Family) && is_hangul(column);
        if is_hangul(columns[0]) && self.values(columns[0]).any(|name| name.chars().count() < 3) {
            columns.splice(..0, self.used().find(is_family));
        }
        Some(Ok(Choice::Joined(columns)))
    }

    fn by_content(&self) -> Result<Choice, ListError> {
        let has_columns = self.header.is_some_and(|header| header.cells.len() > 1);
        let is_free = |column: usize| {
            !has_columns || words::header(self.title(column)) != Some(Header::Other)
        };
        let wordy = Vec::from_iter(
            self.used()
                .filter(|&column| is_free(column) && self.holds_names(column)),
        );
        // Running text is one line, or lines of uneven length with nothing but names in them.
        let is_even = self
            .body
            .iter()
            .all(|row| row.cells.len() == self.body[0].cells.len());
        let is_running = self.body.len() == 1 || !is_even && wordy.len() == self.used().count();
        // A column of groups repeats itself, as names seldom do.
        let is_varied = |&column: &usize| {
            let different = HashSet::<&str>::from_iter(self.values(column)).len();
            2 * different > self.values(column).count()
        };
        let varied = Vec::from_iter(wordy.iter().copied().filter(is_varied));
        match (&wordy[..], &varied[..]) {
            _ if self.used().count() == 1 => Ok(Choice::Joined(self.used().collect())),
            (&[column], _) => Ok(Choice::Joined(vec![column])),
            ([], _) => Err(ListError::UnclearColumn(self.describe(self.used()))),
            _ if is_running && !has_columns && varied.len() == wordy.len() => Ok(Choice::EveryCell),
            (_, &[column]) => Ok(Choice::Joined(vec![column])),
            _ => Err(ListError::UnclearColumn(self.describe(wordy))),
        }
    }
}

/// A header in unknown words shows by standing over a column of numbers.
fn unknown_header(rows: &[Row]) -> Option<usize> {
    let index = title_rows(rows);
    let (first, rest) = rows[index..].split_first()?;
    let is_number =
        |cell: &str| cell.contains(char::is_numeric) && !cell.contains(char::is_alphabetic);
    let heads_numbers = |(column, cell): (usize, &String)| {
        !cell.is_empty()
            && !cell.contains(char::is_numeric)
            && rest.iter().all(|row| is_number(row.cell(column)))
    };
    (!rest.is_empty() && first.cells.iter().enumerate().any(heads_numbers)).then_some(index)
}

/// How many rows stand above a list that has no known header.
fn title_rows(rows: &[Row]) -> usize {
    let is_numbered = |row: &Row| {
        row.filled()
            .next()
            .is_some_and(|cell| words::without_number(cell) != cell)
    };
    let is_title = |index: &usize| {
        let (row, rest) = (&rows[*index], &rows[index + 1..]);
        let most = |test: &dyn Fn(&Row) -> bool| {
            2 * rest.iter().filter(|row| test(row)).count() > rest.len()
        };
        let is_alone = row.filled().count() == 1;
        row.filled().next().is_some_and(words::is_title)
            || is_alone && !is_numbered(row) && most(&is_numbered)
            || is_alone && row.ends_paragraph && most(&|row| row.filled().count() > 1)
    };
    (0..rows.len().saturating_sub(1).min(MAX_TITLE_ROWS))
        .take_while(is_title)
        .count()
}
