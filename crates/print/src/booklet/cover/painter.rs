//! The colours, type, pictures and mazes that a cover's panels are made of.

use std::io;

use treadlight_maze::{Maze, Point, Segment};

use super::{Cover, CoverDesign};
use crate::Error;
use crate::booklet::document::Document;
use crate::booklet::pictures::picture;
use crate::figure::{Canvas, Ink, Mark, Stroke};
use crate::page::label::{Label, TextStyle};
use crate::page::rect::Rect;
use crate::page::sheet::{Align, Place, Sheet};
use crate::page::surface::Surface;
use crate::path::{GlyphPath, Pen};
use crate::style::Colour;

pub(super) const WHITE: Colour = Colour([0xff; 3]);
pub(super) const BLACK: Colour = Colour([0; 3]);
pub(super) const YELLOW: Colour = Colour([0xff, 0xd4, 0x3b]);
/// From one baseline to the next, in ems. Large type is set closer than a page's.
const LEADING: f64 = 1.08;
/// The height of a capital, in ems.
pub(super) const CAPITAL: f64 = 0.71;

pub(super) struct Painter<'a> {
    pub(super) document: &'a Document,
    pub(super) cover: &'a Cover,
    pub(super) sheet: Sheet<'a>,
    /// Type grows with the page. This is 1 for 6 × 9 inches.
    pub(super) scale: f64,
    /// White type can be read on it, whatever the cover's colour.
    pub(super) dark: Colour,
}

impl<'a> Painter<'a> {
    pub(super) fn new(
        document: &'a Document,
        cover: &'a Cover,
        surface: &'a mut dyn Surface,
    ) -> Self {
        let (width, height) = document.page_size();
        let darkening = match cover.design {
            CoverDesign::Pattern => 0.86,
            _ => 0.72,
        };
        Self {
            document,
            cover,
            sheet: Sheet {
                surface,
                place: Place::IN_POINTS,
                is_book: false,
                is_answers: false,
            },
            scale: (width / 432.0).min(height / 648.0),
            dark: mixed(cover.colour, BLACK, darkening),
        }
    }

    pub(super) fn bold(&self, size: f64) -> TextStyle<'a> {
        TextStyle::bold(&self.document.fonts, size)
    }

    pub(super) fn fill(&mut self, area: Rect, colour: Colour) -> io::Result<()> {
        let mark = Mark::Polygon(corners(area).into());
        self.sheet.fill(&mark, Ink::Wall(colour))
    }

    pub(super) fn fill_rounded(
        &mut self,
        area: Rect,
        radius: f64,
        colour: Colour,
    ) -> io::Result<()> {
        let core = inset(area, radius);
        let sides = Mark::Polygon(corners(core).into()).outline();
        self.lines(sides.into_iter(), 2.0 * radius, colour)?;
        self.fill(core, colour)
    }

    pub(super) fn lines(
        &mut self,
        segments: impl Iterator<Item = Segment>,
        width: f64,
        colour: Colour,
    ) -> io::Result<()> {
        let stroke = Stroke {
            ink: Ink::Wall(colour),
            width,
            overshoot: None,
        };
        self.sheet.stroke(segments, stroke)
    }

    /// White text in the middle of a box, as large as fits up to `size`. An `edge` sets it off from
    /// a ground of any colour.
    pub(super) fn headline(
        &mut self,
        text: &str,
        area: Rect,
        size: f64,
        edge: Option<Colour>,
    ) -> Result<(), Error> {
        let mut size = size;
        for word in text.split(' ') {
            let label = self.bold(size).label(word)?;
            size = size.min(0.99 * label.size * area.width / label.width());
        }
        let lines = self.bold(size).wrap(text, area.width, 1.12 * area.height)?;
        let size = lines[0].size;
        let height = size * (CAPITAL + LEADING * (lines.len() - 1) as f64);
        let first = area.top + (area.height - height) / 2.0 + CAPITAL * size;
        let baseline = |row: usize| first + row as f64 * LEADING * size;
        let mut path = Vec::new();
        for (row, line) in lines.iter().enumerate() {
            let (left, y) = (area.middle() - line.width() / 2.0, baseline(row));
            path.extend(traced(line, |along, up| (left + along, y - up))?);
        }
        if let Some(edge) = edge {
            self.sheet.surface.stroke(&path, edge, 0.2 * size, true)?;
        }
        // This makes large type heavier, Hangul above all, which has no bold.
        if size > 30.0 {
            self.sheet.surface.stroke(&path, WHITE, 0.04 * size, true)?;
        }
        for (row, mut line) in lines.into_iter().enumerate() {
            line.grey = 0xff;
            (self.sheet).write(&line, Align::Centre, area.middle(), baseline(row))?;
        }
        Ok(())
    }

    /// An emoji, coloured in, on a white disc.
    pub(super) fn sticker(
        &mut self,
        character: char,
        centre: Point,
        radius: f64,
        colour: Colour,
    ) -> Result<(), Error> {
        for (radius, colour) in [(radius, self.dark), (0.93 * radius, WHITE)] {
            (self.sheet).fill(&Mark::Disc { centre, radius }, Ink::Wall(colour))?;
        }
        let square = Rect {
            left: centre.x - 0.62 * radius,
            top: centre.y - 0.62 * radius,
            width: 1.24 * radius,
            height: 1.24 * radius,
        };
        let path = picture(character, square, false, &self.document.fonts)?;
        // Filled one by one, the contours of its lines cover all that the lines enclose.
        for contour in contours(&path) {
            self.sheet.surface.fill(contour, colour)?;
        }
        Ok(self.sheet.surface.fill(&path, self.dark)?)
    }

    /// Paints in a maze's cells. It is centred on the box, and fills it but for a margin in cells.
    pub(super) fn in_cells(
        &mut self,
        maze: &Maze,
        area: Rect,
        margin: f64,
        paint: impl FnOnce(&mut Self) -> io::Result<()>,
    ) -> io::Result<()> {
        let (width, height) = maze.bounds();
        let cell = (area.width / (width + 2.0 * margin)).min(area.height / (height + 2.0 * margin));
        self.sheet.place = Place {
            left: area.middle() - cell * width / 2.0,
            top: area.top + (area.height - cell * height) / 2.0,
            cell,
        };
        let painted = paint(self);
        self.sheet.place = Place::IN_POINTS;
        painted
    }

    /// Its walls, over what is shaded of its picture.
    pub(super) fn walls(
        &mut self,
        maze: &Maze,
        width: f64,
        ink: Colour,
        ground: Colour,
    ) -> io::Result<()> {
        for (shading, loops) in maze.areas() {
            let shade = mixed(ground, ink, f64::from(shading.percent()) / 100.0);
            (self.sheet).fill(&Mark::Area(loops.into()), Ink::Wall(shade))?;
        }
        self.lines(maze.walls(), width, ink)
    }

    /// The first third of the way, which invites a reader to go on and gives little away.
    pub(super) fn begun_way(&mut self, maze: &Maze, colour: Colour) -> io::Result<()> {
        let route = maze.solution();
        let way = (maze.start_door().map(|door| door.trail()).into_iter())
            .chain(maze.trail(&route[..route.len().div_ceil(3)]));
        self.lines(way, 0.36, colour)
    }
}

/// A line's outlines. `place` is given points along the baseline, and up from it.
pub(super) fn traced(
    label: &Label,
    place: impl Fn(f64, f64) -> (f64, f64),
) -> Result<Vec<Pen>, Error> {
    let mut glyphs = GlyphPath::default();
    label.line.trace(&mut glyphs)?;
    let open = glyphs.placed(|point| {
        let (x, y) = place(label.size * point.x, label.size * point.y);
        Point { x, y }
    });
    // Filling would close each contour, but stroking does not.
    let closed = contours(&open).flat_map(|contour| {
        let back = match contour[0] {
            Pen::Move(start) => Some(Pen::Line(start)),
            _ => None,
        };
        contour.iter().copied().chain(back)
    });
    Ok(closed.collect())
}

fn contours(path: &[Pen]) -> impl Iterator<Item = &[Pen]> {
    path.chunk_by(|_, next| !matches!(next, Pen::Move(_)))
}

pub(super) fn mixed(one: Colour, other: Colour, share: f64) -> Colour {
    Colour(std::array::from_fn(|channel| {
        ((1.0 - share) * f64::from(one.0[channel]) + share * f64::from(other.0[channel])) as u8
    }))
}

pub(super) fn inset(area: Rect, by: f64) -> Rect {
    Rect {
        left: area.left + by,
        top: area.top + by,
        width: area.width - 2.0 * by,
        height: area.height - 2.0 * by,
    }
}

/// The part of a panel between two shares of its height, clear of its cut edge and its fold.
pub(super) fn band(panel: Rect, from: f64, to: f64) -> Rect {
    let margin = (0.07 * panel.width).max(28.0);
    Rect {
        left: panel.left + margin,
        top: panel.top + from * panel.height,
        width: panel.width - 2.0 * margin,
        height: (to - from) * panel.height,
    }
}

fn corners(area: Rect) -> [Point; 4] {
    let (left, top, right, bottom) = (area.left, area.top, area.right(), area.bottom());
    [(left, top), (right, top), (right, bottom), (left, bottom)].map(|(x, y)| Point { x, y })
}
