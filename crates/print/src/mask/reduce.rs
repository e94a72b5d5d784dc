//! A mask at fewer squares.

use treadlight_maze::{Mask, Size};

use super::bitmap::Bitmap;
use crate::Error;

/// Reduces a mask to at most `side` squares a side, as a spec of that size would, but keeps the
/// lines that are too thin to survive that. Its default size shrinks with it if it has to.
///
/// ```
/// use treadlight_maze::Mask;
/// use treadlight_print::mask;
///
/// let frame = Mask::from_fn((900, 900), |x, y| x % 899 == 0 || y % 899 == 0)?;
/// assert_eq!(mask::reduced(&frame, 3)?.to_string(), "###\n#.#\n###\n");
/// # Ok::<(), treadlight_print::Error>(())
/// ```
pub fn reduced(mask: &Mask, side: u32) -> Result<Mask, Error> {
    let Size { width, height } = mask.size();
    let longer = width.max(height);
    if longer <= side {
        return Ok(mask.clone());
    }
    let [across, down] =
        [width, height].map(|length| ((length * side + longer / 2) / longer).max(1));
    // How many of the old squares under a new one are cells, and how many there are.
    let cover = |(x, y): (i32, i32)| {
        let under = |place: u32, from: u32, to: u32| place * from / to..(place + 1) * from / to;
        let (columns, rows) = (
            under(x as u32, width, across),
            under(y as u32, height, down),
        );
        let area = columns.len() * rows.len();
        let cells = rows.map(|y| columns.clone().filter(|&x| mask.contains(x, y)).count());
        (cells.sum::<usize>(), area)
    };
    let covered = Bitmap::from_fn(across as i32, down as i32, |at| {
        let (cells, area) = cover(at);
        5 * cells >= 2 * area
    });
    // Beside an area, a little cover is only that area's edge.
    let lines = covered
        .map(|at| cover(at).0 > 0)
        .without(&covered.opened(1).dilated(1));
    let default = mask.default_size();
    let small = covered.or(&lines).to_mask()?;
    Ok(if default.width.max(default.height) <= side {
        small.with_default_size(default)
    } else {
        small
    })
}
