//! The pair of pictures at the doors of a child's maze: line drawings from Noto Emoji.

use treadlight_maze::{Door, Maze, Point};

use super::puzzle::{PICTURE_GAP, Story};
use crate::fonts::File;
use crate::page::rect::Rect;
use crate::page::sheet::Sheet;
use crate::path::{GlyphPath, Pen};
use crate::style::Colour;
use crate::{Error, Fonts, figure};

impl Story {
    /// Draws both pictures in squares of about `size`, and tells whether there was room for them.
    pub(super) fn paint(
        &self,
        sheet: &mut Sheet,
        maze: &Maze,
        room: Rect,
        size: f64,
        fonts: &Fonts,
    ) -> Result<bool, Error> {
        let square = |door: Option<Door>, taken| free_square(sheet, maze, door?, room, size, taken);
        let first = square(maze.start_door(), None);
        let Some((first, second)) = first.zip(square(maze.goal_door(), first)) else {
            return Ok(false);
        };
        let is_door_on_the_left = sheet.place.on_page(maze.centre(maze.start())).x < first.left;
        for path in [
            picture(
                self.traveller,
                first,
                self.faces_left != is_door_on_the_left,
                fonts,
            )?,
            picture(self.destination, second, false, fonts)?,
        ] {
            sheet.surface.fill(&path, Colour::default())?;
        }
        Ok(true)
    }
}

/// A square by a door that is clear of the maze, its arrows and the other picture: beyond the arrow
/// if there is room, or else beside it.
fn free_square(
    sheet: &Sheet,
    maze: &Maze,
    door: Door,
    room: Rect,
    size: f64,
    taken: Option<Rect>,
) -> Option<Rect> {
    let (place, reach) = (sheet.place, figure::printed_arrow_reach(sheet.place.cell));
    let middle = place.on_page(door.middle());
    let centre = place.on_page(maze.centre(door.cell));
    let (right, down) = (middle.x - centre.x, middle.y - centre.y);
    // Squares stand upright, so they are placed along whichever axis the door faces most.
    let out = if right.abs() > down.abs() {
        (right.signum(), 0.0)
    } else {
        (0.0, down.signum())
    };
    let near = |point: &Point| (point.x - middle.x).hypot(point.y - middle.y) < 4.0 * size + reach;
    let walls = maze
        .walls()
        .flat_map(|wall| crate::path::dots(wall, size / place.cell / 8.0));
    let arrows = maze.doors().flat_map(|door| door.arrow(reach / place.cell));
    let ink: Vec<_> = (walls.chain(arrows).chain(maze.centres()))
        .map(|point| place.on_page(point))
        .filter(near)
        .collect();
    let clearance = PICTURE_GAP + (place.cell / 16.0).min(figure::HEAVIEST_WALL / 2.0) - 0.1;
    let is_free = |square: &Rect| {
        let covers = |point: &Point| {
            (square.left - clearance..square.right() + clearance).contains(&point.x)
                && (square.top - clearance..square.bottom() + clearance).contains(&point.y)
        };
        let is_apart = |other: Rect| {
            (other.left - square.left)
                .abs()
                .max((other.top - square.top).abs())
                > size
        };
        room.holds(*square) && taken.is_none_or(is_apart) && !ink.iter().any(covers)
    };
    let square = |size: f64, ahead: f64, aside: f64| Rect {
        left: middle.x + out.0 * (ahead + size / 2.0) + out.1.abs() * aside - size / 2.0,
        top: middle.y + out.1 * (ahead + size / 2.0) + out.0.abs() * aside - size / 2.0,
        width: size,
        height: size,
    };
    // The one who sets out stands before the arrow, and what they look for after it.
    let side = if door.is_entrance { -1.0 } else { 1.0 };
    [size, 0.8 * size, 0.6 * size].into_iter().find_map(|size| {
        let beyond = square(size, reach + clearance + 0.1, 0.0);
        let beside = (0..24).flat_map(|step| {
            let ahead = clearance + 0.1 + f64::from(step / 6) * size / 4.0;
            let aside = size / 2.0 + clearance + f64::from(step % 6 + 1) * size / 12.0;
            [side, -side].map(|side| square(size, ahead, side * aside))
        });
        std::iter::once(beyond).chain(beside).find(is_free)
    })
}

/// The emoji's lines, centred in the square.
pub(super) fn picture(
    character: char,
    square: Rect,
    is_mirrored: bool,
    fonts: &Fonts,
) -> Result<Vec<Pen>, Error> {
    let mut path = GlyphPath::default();
    fonts.glyph(character, &[File::Emoji])?.trace(&mut path)?;
    let (least, most) = path.bounds();
    let scale = square.width / (most.x - least.x).max(most.y - least.y);
    let across = if is_mirrored { -scale } else { scale };
    Ok(path.placed(|point| Point {
        x: square.middle() + across * (point.x - least.x.midpoint(most.x)),
        y: square.top + square.height / 2.0 - scale * (point.y - least.y.midpoint(most.y)),
    }))
}
