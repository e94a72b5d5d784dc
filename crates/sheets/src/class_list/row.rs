//! Rows and cells, whatever file they came from. Empty ones take no room.

use treadlight_print::typeset::tidy;
use treadlight_words::{Cause, Failure};

/// Far above any register. Only rows and cells that hold something count.
const MAX_ROWS: usize = 5000;
const MAX_CELLS_A_ROW: usize = 2000;
/// The rest of a cell is not looked at. It is several times the longest name.
const CELL_CHARACTERS: usize = 200;

pub(super) struct Sheet {
    pub(super) name: String,
    pub(super) rows: Vec<Row>,
}

#[derive(Clone, Default)]
pub(super) struct Row {
    /// The line on which it begins, from 1.
    pub(super) number: usize,
    /// By column, from 0.
    pub(super) cells: Vec<(usize, String)>,
    /// Whether an empty row stands above it.
    pub(super) follows_gap: bool,
}

impl Row {
    pub(super) fn cell(&self, column: usize) -> &str {
        let found = self.cells.binary_search_by_key(&column, |cell| cell.0);
        found.map_or("", |index| &self.cells[index].1)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|(_, cell)| cell.as_str())
    }

    pub(super) fn first(&self) -> &str {
        &self.cells[0].1
    }
}

pub(super) fn cell_text(text: &str) -> String {
    let start = text.trim_start().chars().take(CELL_CHARACTERS);
    tidy(&String::from_iter(
        start.map(|it| if it.is_control() { ' ' } else { it }),
    ))
}

/// Adds a cell. They come row by row, from the left.
pub(super) fn push(
    rows: &mut Vec<Row>,
    (number, column): (usize, usize),
    text: &str,
    follows_gap: bool,
) -> Result<(), Failure> {
    let text = cell_text(text);
    if text.is_empty() {
        return Ok(());
    }
    match rows.last_mut() {
        Some(row) if row.number == number => row.cells.push((column, text)),
        _ => rows.push(Row {
            number,
            cells: vec![(column, text)],
            follows_gap,
        }),
    }
    match rows.len() > MAX_ROWS || rows[rows.len() - 1].cells.len() > MAX_CELLS_A_ROW {
        true => Err(Failure::new(Cause::TooLarge, "print_list_table")
            .with("rows", MAX_ROWS)
            .with("columns", MAX_CELLS_A_ROW)),
        false => Ok(()),
    }
}
