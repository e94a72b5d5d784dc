//! Reads class lists as teachers keep them:
//!
//! bytes → sheets of rows (`text`, `workbook`) → a header and columns (`table`) → children (`names`)

mod entry;
mod names;
mod row;
mod table;
mod text;
mod words;
mod workbook;

use treadlight_words::{Cause, Failure};

pub use self::entry::{ClassList, Column, Entry, ListError};
use self::table::Table;
use crate::error::quoted;
use crate::limits::Reach;

pub const MAX_KILOBYTES: usize = 1000;
/// The column that takes each line of a text as a name, just as it is.
const LINES: &str = "lines";

impl From<ListError> for Failure {
    fn from(error: ListError) -> Self {
        let columns = match error {
            ListError::UnclearColumn(columns) => columns,
            ListError::Refused(failure) => return failure,
        };
        let name = |column: &Column| {
            let shown = column.header.as_ref().unwrap_or(&column.example);
            match &column.sheet {
                Some(sheet) => format!("{} ({sheet}: {shown})", column.value),
                None => format!("{} ({shown})", column.value),
            }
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

/// Reads names that stand one to a line, between commas, or in a column of a spreadsheet.
///
/// `column` overrules the choice of column. It is a header, a number from 1, several of those
/// joined by `+`, `all` if every cell is a name, or `lines`. In a workbook, a sheet's name or number
/// and a colon may stand before it.
pub fn read(bytes: &[u8], column: Option<&str>, reach: Reach) -> Result<ClassList, ListError> {
    check_size(bytes.len())?;
    let column = column.unwrap_or_default().trim();
    let list = if column == LINES {
        let names = text::lines(bytes)?;
        ClassList {
            names,
            ..ClassList::default()
        }
    } else if workbook::is_one(bytes) {
        of_sheets(&workbook::sheets(bytes)?, column)?
    } else {
        let rows = text::rows(bytes)?;
        of_sheets(
            &[row::Sheet {
                name: String::new(),
                rows,
            }],
            column,
        )?
    };
    match list.names.len() {
        0 => Err(Failure::new(Cause::Invalid, "print_list_empty").into()),
        count if count > reach.names() => Err(Failure::new(Cause::Invalid, "print_list_length")
            .with("limit", reach.names())
            .into()),
        _ => Ok(list),
    }
}

fn of_sheets(sheets: &[row::Sheet], column: &str) -> Result<ClassList, ListError> {
    let is_called = |index: usize, name: &str| {
        sheets.len() > 1 && (sheets[index].name == name || name.parse() == Ok(index + 1))
    };
    let (wanted_sheet, column) = (column.split_once(':'))
        .and_then(|(name, rest)| {
            Some((
                Some((0..sheets.len()).find(|&it| is_called(it, name))?),
                rest,
            ))
        })
        .unwrap_or((None, column));
    let tables = Vec::from_iter(sheets.iter().map(|sheet| Table::new(&sheet.rows, column)));
    let mut columns = Vec::new();
    for (index, table) in tables.iter().enumerate() {
        columns.extend(table.offers().into_iter().map(|mut offer| {
            if sheets.len() > 1 {
                offer.value = format!("{}:{}", index + 1, offer.value);
                offer.sheet = Some(quoted(&sheets[index].name));
            }
            offer
        }));
    }
    // A sheet of notes or of marks has no header for names, or has the same children.
    let has_header = tables.iter().any(Table::heads_names);
    let is_read = |&index: &usize| {
        wanted_sheet.map_or(!has_header || tables[index].heads_names(), |it| it == index)
    };
    let mut lists = (0..tables.len())
        .filter(is_read)
        .map(|index| Some((index, names::read(&tables[index], column)?)));
    let Some(first) = lists.next() else {
        return Ok(ClassList::default());
    };
    let names = |list: &ClassList| Vec::from_iter(list.names.iter().map(|it| it.name.clone()));
    let is_undisputed = |(_, list): &(usize, ClassList)| {
        lists.all(|other| other.is_some_and(|(_, other)| names(&other) == names(list)))
    };
    let Some((index, list)) = first.filter(is_undisputed) else {
        return Err(ListError::UnclearColumn(columns));
    };
    let others = (0..sheets.len()).filter(|&other| other != index);
    Ok(ClassList {
        columns,
        other_sheets: others.map(|other| quoted(&sheets[other].name)).collect(),
        ..list
    })
}

/// Another file that a teacher keeps as text, with plain line ends.
pub(crate) fn text(bytes: &[u8]) -> Result<String, Failure> {
    check_size(bytes.len())?;
    text::decoded(bytes)
}

/// The number and the cells of each row of such a text, but for comments.
pub(crate) fn rows(text: &str) -> Result<Vec<(usize, Vec<String>)>, Failure> {
    let rows = text::rows(text.as_bytes())?;
    let numbered = |row: &row::Row| {
        let columns = 0..=row.cells[row.cells.len() - 1].0;
        (row.number, columns.map(|it| row.cell(it).into()).collect())
    };
    Ok(rows
        .iter()
        .filter(|row| !words::is_comment(row.cell(0)))
        .map(numbered)
        .collect())
}
