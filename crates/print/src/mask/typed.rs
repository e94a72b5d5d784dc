//! Masks typed as text.

use treadlight_maze::MAX_MASK_SIDE;

use super::bitmap::Bitmap;
use crate::Error;

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Hash,
    Cross,
    Dot,
    Space,
}

/// The marks that a character stands for. A tab has none: it could be any number of squares.
fn marks(character: char) -> &'static [Mark] {
    match character {
        '#' | '＃' | '█' | '■' => &[Mark::Hash],
        'X' | 'x' | 'Ｘ' | 'ｘ' => &[Mark::Cross],
        '.' | '．' | '·' | '□' => &[Mark::Dot],
        // Word processors turn three dots into one character.
        '…' => &[Mark::Dot; 3],
        ' ' | '\u{a0}' | '\u{3000}' => &[Mark::Space],
        _ => &[],
    }
}

/// Gives the squares and, if the text has crosses, the character that was taken for a cell.
pub(super) fn read(text: &str) -> Result<(Bitmap, Option<char>), Error> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let limit = MAX_MASK_SIDE;
    let check = |side: usize| match u32::try_from(side).unwrap_or(u32::MAX) {
        side if side > limit => Err(treadlight_maze::Error::SideTooLong { side, limit }),
        side => Ok(side as i32),
    };
    let has = |mark| {
        text.chars()
            .any(|character| marks(character).contains(&mark))
    };
    let (cell, taken) = if has(Mark::Hash) || !has(Mark::Cross) {
        (Mark::Hash, None)
    } else if has(Mark::Dot) {
        (Mark::Dot, Some('.'))
    } else {
        (Mark::Cross, Some('X'))
    };
    let lines = text.trim_end().lines();
    check(lines.clone().count())?;
    (lines.clone()).try_for_each(|line| check(line.trim_end().chars().count()).map(drop))?;
    let rows = (lines.zip(1..))
        .skip_while(|(text, _)| text.trim_end().is_empty())
        .map(|(text, line)| read_row(text, line, cell))
        .collect::<Result<Vec<_>, _>>()?;
    let width = check(rows.iter().map(Vec::len).max().unwrap_or(0))?;
    let is_cell = |(x, y)| rows[y as usize].get(x as usize) == Some(&true);
    Ok((Bitmap::from_fn(width, rows.len() as i32, is_cell), taken))
}

fn read_row(text: &str, line: usize, cell: Mark) -> Result<Vec<bool>, Error> {
    let mut row = Vec::new();
    for (character, column) in text.trim_end().chars().zip(1..) {
        let marks = marks(character);
        // Beside #, an X could mean either a cell or none.
        if marks.is_empty() || (cell == Mark::Hash && marks == [Mark::Cross]) {
            return Err(Error::BadMaskCharacter {
                line,
                column,
                character,
            });
        }
        row.extend(marks.iter().map(|&mark| mark == cell));
    }
    Ok(row)
}
