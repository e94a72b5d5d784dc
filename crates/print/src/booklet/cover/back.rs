//! The back of a cover, and its spine.

use treadlight_maze::{Maze, Point};

use super::painter::{BLACK, CAPITAL, Painter, WHITE, YELLOW, band, inset, traced};
use super::{BLEED, CoverDesign};
use crate::Error;
use crate::figure::{Canvas, Ink, Mark};
use crate::page::paper::POINTS_AN_INCH;
use crate::page::rect::Rect;
use crate::page::sheet::Align;
use crate::path::GlyphPath;

/// The printer puts its barcode here, a quarter of an inch from the fold and from the foot.
const BARCODE: (f64, f64) = (2.0 * POINTS_AN_INCH, 1.2 * POINTS_AN_INCH);
const BARCODE_MARGIN: f64 = 0.25 * POINTS_AN_INCH;
/// A thinner book may have no text on its spine.
const FEWEST_PAGES_FOR_TEXT: usize = 80;
/// Between the spine's text and each fold.
const SPINE_MARGIN: f64 = 0.0625 * POINTS_AN_INCH;
const SAMPLES: usize = 3;

impl Painter<'_> {
    pub(super) fn back(&mut self, panel: Rect, spine: Rect, mazes: &[Maze]) -> Result<(), Error> {
        let is_bright = self.cover.design == CoverDesign::Rays;
        let (dark, scale) = (self.dark, self.scale);
        let ground = Rect {
            width: spine.right(),
            ..inset(panel, -BLEED)
        };
        self.fill(ground, if is_bright { self.cover.colour } else { dark })?;
        let barcode = Rect {
            left: panel.right() - BARCODE_MARGIN - BARCODE.0,
            top: panel.bottom() - BARCODE_MARGIN - BARCODE.1,
            width: BARCODE.0,
            height: BARCODE.1,
        };
        self.fill(barcode, WHITE)?;

        let above = Rect {
            height: barcode.top - panel.top,
            ..panel
        };
        let (title, edge) = (self.document.booklet.heading(), is_bright.then_some(dark));
        self.headline(title, band(above, 0.08, 0.22), 40.0 * scale, edge)?;
        let points = band(above, 0.26, 0.58);
        self.fill_rounded(points, 12.0 * scale, dark)?;
        self.selling_points(inset(points, 16.0 * scale))?;
        self.samples(band(above, 0.63, 0.94), mazes)
    }

    fn selling_points(&mut self, area: Rect) -> Result<(), Error> {
        let texts = &self.cover.selling_points;
        let step = area.height / texts.len() as f64;
        let size = (17.0 * self.scale).min(0.7 * step);
        for (text, row) in texts.iter().zip(0..) {
            let y = area.top + step * (f64::from(row) + 0.5);
            let x = area.left + 0.6 * size;
            let star = Mark::star(Point { x, y }, 0.6 * size);
            self.sheet.fill(&star, Ink::Wall(YELLOW))?;
            for mut label in self.bold(size).wrap(text, area.width - 1.8 * size, 0.0)? {
                label.grey = 0xff;
                let (left, y) = (area.left + 1.8 * size, y + CAPITAL * label.size / 2.0);
                self.sheet.write(&label, Align::Left, left, y)?;
            }
        }
        Ok(())
    }

    /// Side by side, each on a white card.
    fn samples(&mut self, row: Rect, mazes: &[Maze]) -> Result<(), Error> {
        let (gap, count) = (10.0 * self.scale, mazes.len().min(SAMPLES));
        let step = (row.width + gap) / SAMPLES as f64;
        let first = row.middle() - (step * count as f64 - gap) / 2.0;
        for (place, maze) in mazes[..count].iter().enumerate() {
            let card = Rect {
                left: first + step * place as f64,
                width: step - gap,
                ..row
            };
            self.fill_rounded(card, 0.8 * gap, WHITE)?;
            self.in_cells(maze, inset(card, 0.7 * gap), 0.1, |painter| {
                let thinnest = 0.75 / painter.sheet.place.cell;
                painter.walls(maze, thinnest.max(0.14), BLACK, WHITE)
            })?;
        }
        Ok(())
    }

    /// The title and the author, read downwards, unless there is no room for legible type.
    pub(super) fn spine(&mut self, spine: Rect) -> Result<(), Error> {
        let booklet = &self.document.booklet;
        let text = match booklet.author.is_empty() {
            true => booklet.heading().into(),
            false => format!("{} · {}", booklet.heading(), booklet.author),
        };
        // A spine is narrow, so the type is fitted by its ink, which is measured in ems.
        let mut glyphs = GlyphPath::default();
        self.bold(1.0).label(&text)?.line.trace(&mut glyphs)?;
        let (least, most) = glyphs.bounds();
        let size = ((spine.width - 2.0 * SPINE_MARGIN) / (1.02 * (most.y - least.y)))
            .min(20.0 * self.scale);
        let label = (self.bold(size).wrap(&text, 0.85 * spine.height, 0.0)?).swap_remove(0);
        if self.document.page_count() < FEWEST_PAGES_FOR_TEXT || label.size > size {
            return Ok(());
        }
        let top = spine.top + (spine.height - label.width()) / 2.0;
        let baseline = spine.middle() - label.size * least.y.midpoint(most.y);
        let path = traced(&label, |along, up| (baseline + up, top + along))?;
        let [red, green, blue] = self.cover.colour.0.map(u32::from);
        let is_pale = 3 * red + 6 * green + blue > 1700;
        let ink = match self.cover.design {
            CoverDesign::Rays if is_pale => self.dark,
            _ => WHITE,
        };
        Ok(self.sheet.surface.fill(&path, ink)?)
    }
}
