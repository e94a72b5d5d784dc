//! Opens `.xlsx`, `.xls` and `.ods`.

mod size;

use std::io::Cursor;

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx};
use treadlight_words::{Cause, Failure};

use self::size::Budget;
use super::row::{self, Row, Sheet};

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

type File<'a> = Cursor<&'a [u8]>;

pub(super) fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

/// Those that are shown and hold something.
pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Failure> {
    let file = Cursor::new(bytes);
    let mut sheets = if bytes.starts_with(COMPOUND_FILE) {
        size::check_xls(bytes)?;
        let mut options = XlsOptions::default();
        options.max_cells = size::MAX_CELLS;
        whole(
            Xls::new_with_options(file, options).map_err(|error| match error {
                XlsError::CellLimitExceeded { .. } => size::too_large(),
                other => unreadable(other),
            })?,
        )
    } else if let Some(content) = size::check_zip(bytes)? {
        size::check_ods(&content)?;
        whole(Ods::new(file).map_err(unreadable)?)
    } else {
        streamed(Xlsx::new(file).map_err(unreadable)?)
    }?;
    sheets.retain(|sheet| !sheet.rows.is_empty());
    Ok(sheets)
}

/// The library's own words are of no use to a teacher, and may quote the file.
fn unreadable<E>(_: E) -> Failure {
    Failure::new(Cause::Invalid, "print_list_workbook")
}

fn shown<'a>(workbook: &impl Reader<File<'a>>) -> Result<Vec<String>, Failure> {
    let sheets = workbook.sheets_metadata();
    if sheets.len() > size::MAX_SHEETS {
        return Err(size::too_large());
    }
    let shown = (sheets.iter())
        .filter(|it| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet);
    Ok(shown.map(|sheet| sheet.name.clone()).collect())
}

fn push(rows: &mut Vec<Row>, (row, column): (usize, usize), text: &str) -> Result<(), Failure> {
    let follows_gap = rows.last().is_some_and(|last| last.number < row);
    row::push(rows, (row + 1, column), text, follows_gap)
}

fn whole<'a>(mut workbook: impl Reader<File<'a>>) -> Result<Vec<Sheet>, Failure> {
    let mut sheets = Vec::new();
    for name in shown(&workbook)? {
        let (range, mut rows) = (
            workbook.worksheet_range(&name).map_err(unreadable)?,
            Vec::new(),
        );
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            push(
                &mut rows,
                (top as usize + row, left as usize + column),
                &value.to_string(),
            )?;
        }
        sheets.push(Sheet {
            name: row::cell_text(&name),
            rows,
        });
    }
    Ok(sheets)
}

/// Cell by cell, so that those far apart cost nothing for the room between them.
fn streamed(mut workbook: Xlsx<File>) -> Result<Vec<Sheet>, Failure> {
    let (mut sheets, mut budget) = (Vec::new(), Budget::default());
    for name in shown(&workbook)? {
        let (mut cells, mut rows) = (
            workbook.worksheet_cells_reader(&name).map_err(unreadable)?,
            Vec::new(),
        );
        while let Some(cell) = cells.next_cell().map_err(unreadable)? {
            let text = Data::from(cell.get_value().clone()).to_string();
            // Many cells can share one text, and many sheets one part of the file.
            budget.spend(1, text.len())?;
            let (row, column) = cell.get_position();
            push(&mut rows, (row as usize, column as usize), &text)?;
        }
        sheets.push(Sheet {
            name: row::cell_text(&name),
            rows,
        });
    }
    Ok(sheets)
}
