//! Masks typed as text.

use treadlight_maze::{MAX_MASK_SIDE, Mask};

use crate::Error;

pub(super) fn read(text: &str) -> Result<Mask, Error> {
    let limit = MAX_MASK_SIDE;
    let check = |side: usize| match u32::try_from(side).unwrap_or(u32::MAX) {
        side if side > limit => Err(treadlight_maze::Error::SideTooLong { side, limit }),
        side => Ok(side),
    };
    let lines = text.trim_end().lines();
    let height = check(lines.clone().count())?;
    let rows = lines
        .zip(1..)
        .map(|(text, line)| read_row(text, line))
        .collect::<Result<Vec<_>, _>>()?;
    let width = check(rows.iter().map(Vec::len).max().unwrap_or(0))?;
    Ok(Mask::from_fn((width, height), |x, y| {
        rows[y as usize].get(x as usize) == Some(&true)
    })?)
}

fn read_row(text: &str, line: usize) -> Result<Vec<bool>, Error> {
    let mut row = Vec::new();
    for (character, column) in text.trim_end().chars().zip(1..) {
        match character {
            '#' | '＃' | '█' | '■' => row.push(true),
            '.' | '．' | '·' | '□' | ' ' | '\u{a0}' | '\u{3000}' => row.push(false),
            // Word processors turn three dots into one character.
            '…' => row.extend([false; 3]),
            // That includes a tab, which could stand for any number of squares.
            _ => {
                return Err(Error::BadMaskCharacter {
                    line,
                    column,
                    character,
                });
            }
        }
    }
    Ok(row)
}
