//! The board JSON.

use serde::{Deserialize, Serialize};

use super::{Board, BoardError, sized_field};
use crate::field::{Field, Tile};
use crate::{Hint, Pos};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a board object")]
pub(super) struct BoardJson {
    version: u32,
    width: u32,
    height: u32,
    start: Pos,
    goal: Pos,
    opening: u32,
    mines: Vec<Pos>,
    #[serde(default)]
    walls: Vec<Pos>,
    hints: Vec<Vec<Option<Hint>>>,
}

pub(super) fn parse(text: &str) -> Result<Board, BoardError> {
    /// Read first, so that a later format is refused for its version and not for its fields.
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    if let Ok(Versioned { version }) = serde_json::from_str(text) {
        check_version(version)?;
    }
    let json: BoardJson = serde_json::from_str(text)
        .map_err(|error| BoardError::Format(format!("not a board in JSON: {error}")))?;
    json.try_into()
}

fn check_version(version: u32) -> Result<(), BoardError> {
    match version {
        VERSION => Ok(()),
        _ => refuse(format!(
            "the board has version {version}, and this release reads version {VERSION}"
        )),
    }
}

fn refuse<T>(why: String) -> Result<T, BoardError> {
    Err(BoardError::Format(why))
}

impl From<Board> for BoardJson {
    fn from(board: Board) -> Self {
        let Contents {
            mines,
            walls,
            hints,
        } = Contents::of(&board.field);
        Self {
            version: VERSION,
            width: board.width(),
            height: board.height(),
            start: board.start(),
            goal: board.goal,
            opening: board.opening,
            mines,
            walls,
            hints,
        }
    }
}

impl TryFrom<BoardJson> for Board {
    type Error = BoardError;

    fn try_from(json: BoardJson) -> Result<Self, BoardError> {
        check_version(json.version)?;
        let mut field = sized_field(json.width as usize, json.height as usize)?;
        if json.start != Pos::new(0, 0) {
            return refuse(format!("the start must be [0, 0], not {}", json.start));
        }
        if json.goal == json.start || field.tile(json.goal).is_none() {
            return refuse(format!(
                "the goal {} must lie on the board, away from the start",
                json.goal
            ));
        }
        if !(1..=json.width.max(json.height).max(4)).contains(&json.opening) {
            return refuse(format!(
                "an opening of {} does not fit the board",
                json.opening
            ));
        }
        Contents {
            mines: json.mines,
            walls: json.walls,
            hints: json.hints,
        }
        .fill(&mut field)?;
        Self::new(field, json.goal, json.opening)
    }
}

/// A field's cells, as JSON lists them.
pub(crate) struct Contents {
    pub mines: Vec<Pos>,
    pub walls: Vec<Pos>,
    pub hints: Vec<Vec<Option<Hint>>>,
}

impl Contents {
    pub fn of(field: &Field) -> Self {
        let listed = |tile| {
            let mut cells: Vec<Pos> = field.all(tile).map(|cell| field.frame.pos(cell)).collect();
            cells.sort();
            cells
        };
        let row = |y| {
            (0..field.frame.width)
                .map(|x| field.hint(Pos::new(x, y)))
                .collect()
        };
        Self {
            mines: listed(Tile::Mine),
            walls: listed(Tile::Wall),
            hints: (0..field.frame.height).map(row).collect(),
        }
    }

    pub fn fill(&self, field: &mut Field) -> Result<(), BoardError> {
        place(field, &self.mines, Tile::Mine, "mine")?;
        place(field, &self.walls, Tile::Wall, "wall")?;
        copy_hints(field, &self.hints)
    }
}

fn place(field: &mut Field, cells: &[Pos], tile: Tile, name: &str) -> Result<(), BoardError> {
    for &pos in cells {
        match field.tile(pos) {
            Some(Tile::Safe) => field.tiles[field.frame.index(pos)] = tile,
            Some(_) => return refuse(format!("{pos} is listed twice among the mines and walls")),
            None => return refuse(format!("the {name} at {pos} lies off the board")),
        }
    }
    Ok(())
}

fn copy_hints(field: &mut Field, rows: &[Vec<Option<Hint>>]) -> Result<(), BoardError> {
    let (width, height) = (field.frame.width as usize, field.frame.height as usize);
    if rows.len() != height {
        return refuse(format!(
            "\"hints\" has {} rows, but the height is {height}",
            rows.len()
        ));
    }
    if let Some(y) = rows.iter().position(|row| row.len() != width) {
        return refuse(format!(
            "row {y} of \"hints\" has {} cells, but the width is {width}",
            rows[y].len()
        ));
    }
    for (cell, hint) in field.frame.cells().zip(rows.iter().flatten()) {
        let pos = field.frame.pos(cell);
        match (hint, field.tiles[cell] == Tile::Wall) {
            (Some(hint), false) => field.hints[cell] = *hint,
            (None, true) => {}
            (Some(_), true) => {
                return refuse(format!("the wall at {pos} has a hint; write null there"));
            }
            (None, false) => {
                return refuse(format!("{pos} has no hint, but is not listed in \"walls\""));
            }
        }
    }
    Ok(())
}
