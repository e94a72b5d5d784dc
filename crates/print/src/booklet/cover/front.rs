//! The front of a cover, in each design.

use std::f64::consts::TAU;

use treadlight_maze::{Maze, Point};

use super::painter::{CAPITAL, Painter, WHITE, YELLOW, band, inset, mixed};
use super::{BLEED, CoverDesign};
use crate::Error;
use crate::figure::{self, Canvas, Ink, Mark};
use crate::page::rect::Rect;
use crate::page::sheet::Align;
use crate::style::Colour;

const RAYS: u32 = 14;
const RED: Colour = Colour([0xf0, 0x3e, 0x3e]);
/// Pictures are coloured in as a child would do it. Any other is the colour of fur.
const CRAYONS: [([u8; 3], &str); 6] = [
    (
        [0x8c, 0xe9, 0x9a],
        "🦕🦖🐢🦎🌿🌴🌳🍃🌲🎄🐸🐉🐛🍀🌱🥬🍐🎋🌵👽🏝🦜🍉",
    ),
    (
        [0x74, 0xc0, 0xfc],
        "🐳🐟🐬🦈🌊🌍💧🧊❄💎🤖🛸🛰🦋🐦🚢⛵✈🐘🦏⚓🚓",
    ),
    (
        [0xff, 0xe0, 0x66],
        "⭐🌙☀✨🍌🧀🌽🌾🌻🌼🐤🐝👑🔔🔑🍯🍍🚕🥚🦒🦆🕯⚡🏆💡",
    ),
    (
        [0xff, 0x87, 0x87],
        "🍎🍓🍒🍄🐞🦀🦞🚀🚗🚂🚜🎅🎁🧣🧦🎈❤🍁🌋🍖",
    ),
    ([0xff, 0xc2, 0xd9], "🐷🦄🌸🌷🦩🎀🎂🍬🍭🍦🐙🦑🐚🧶👗🧚🦐"),
    ([0xff, 0xff, 0xff], "🐄🐼🐧⛄👻💀🦴🥛🦢🕊☁⚽🕸🚑🐇"),
];
const FUR: [u8; 3] = [0xff, 0xb8, 0x6b];

impl Painter<'_> {
    pub(super) fn front(&mut self, panel: Rect, maze: &Maze) -> Result<(), Error> {
        let has_subtitle = !self.document.booklet.subtitle.is_empty();
        let art = band(panel, if has_subtitle { 0.36 } else { 0.31 }, 0.835);
        let edge = (self.cover.design == CoverDesign::Rays).then_some(self.dark);
        match self.cover.design {
            CoverDesign::Rays => self.rays(panel, art, maze)?,
            CoverDesign::Night => self.night(panel, art, maze)?,
            CoverDesign::Pattern => self.pattern(panel, art, maze)?,
        }
        let (booklet, scale) = (&self.document.booklet, self.scale);
        let title = band(panel, 0.055, 0.285);
        self.headline(booklet.heading(), title, 96.0 * scale, edge)?;
        let subtitle = band(panel, 0.29, 0.345);
        self.headline(&booklet.subtitle, subtitle, 20.0 * scale, edge)?;
        self.highlights(band(panel, 0.85, 0.905))?;
        self.headline(
            &booklet.author,
            band(panel, 0.915, 0.95),
            17.0 * scale,
            edge,
        )
    }

    fn rays(&mut self, panel: Rect, art: Rect, maze: &Maze) -> Result<(), Error> {
        let (colour, dark) = (self.cover.colour, self.dark);
        self.fill(inset(panel, -BLEED), colour)?;
        let centre = Point {
            x: art.middle(),
            y: art.top + art.height / 2.0,
        };
        for ray in 0..RAYS {
            let [one, other] = [0.25, 0.75].map(|side| {
                let angle = TAU * (f64::from(ray) + side) / f64::from(RAYS);
                centre.towards(angle, panel.width + panel.height)
            });
            let ink = Ink::Wall(mixed(colour, WHITE, 0.16));
            (self.sheet).fill(&Mark::Polygon(vec![centre, one, other]), ink)?;
        }

        let pictures = self.document.pictures();
        let radius = 42.0 * self.scale;
        let (left, right) = (art.left + 0.75 * radius, art.right() - 0.75 * radius);
        let (top, bottom) = (art.top + radius, art.bottom() - radius);
        let corners = [(left, top), (right, bottom), (right, top), (left, bottom)];
        let covers_maze = self.sticker_maze(maze, art, dark, &corners, radius)?;
        // Those that hide no part of the maze come first, and two are placed in any case.
        let mut places = Vec::from_iter(covers_maze.into_iter().zip(corners));
        places.sort_by_key(|&(covered, _)| covered);
        let places = (places.into_iter().enumerate())
            .filter(|&(rank, (covered, _))| rank < 2 || covered == 0)
            .map(|(_, (_, (x, y)))| Point { x, y });
        for (picture, centre) in pictures.into_iter().zip(places) {
            let crayon = CRAYONS.iter().find(|(_, all)| all.contains(picture));
            let colour = Colour(crayon.map_or(FUR, |&(colour, _)| colour));
            self.sticker(picture, centre, radius, colour)?;
        }
        Ok(())
    }

    /// Tells how many ends of its walls lie under a disc at each corner.
    fn sticker_maze(
        &mut self,
        maze: &Maze,
        art: Rect,
        dark: Colour,
        corners: &[(f64, f64); 4],
        radius: f64,
    ) -> Result<[usize; 4], Error> {
        let mut covered = [0; 4];
        self.in_cells(maze, art, 0.45, |painter| {
            // Wide lines along the walls give it a white edge, whatever its shape.
            painter.lines(maze.walls(), 0.62, WHITE)?;
            let floor = mixed(YELLOW, WHITE, 0.3);
            let cells = (0..maze.summary().cells).flat_map(|cell| maze.outline(cell));
            (painter.sheet).fill(&Mark::Area(cells.collect()), Ink::Wall(floor))?;
            painter.walls(maze, 0.18, dark, floor)?;
            painter.begun_way(maze, RED)?;
            figure::paint_goal(&mut painter.sheet, maze.centre(maze.goal()), 0.85)?;
            covered = corners.map(|(x, y)| {
                let ends = maze.walls().flat_map(|wall| [wall.start(), wall.end()]);
                let ends = ends.map(|at| painter.sheet.place.on_page(at));
                (ends.filter(|at| (at.x - x).hypot(at.y - y) < radius)).count()
            });
            Ok(())
        })?;
        Ok(covered)
    }

    fn night(&mut self, panel: Rect, art: Rect, maze: &Maze) -> Result<(), Error> {
        self.fill(inset(panel, -BLEED), self.dark)?;
        let walls = mixed(self.cover.colour, WHITE, 0.55);
        Ok(self.in_cells(maze, art, 0.8, |painter| {
            painter.walls(maze, 0.24, walls, painter.dark)?;
            painter.begun_way(maze, YELLOW)?;
            let goal = Mark::star(maze.centre(maze.goal()), 0.45);
            painter.sheet.fill(&goal, Ink::Wall(YELLOW))
        })?)
    }

    fn pattern(&mut self, panel: Rect, art: Rect, maze: &Maze) -> Result<(), Error> {
        let (whole, dark) = (inset(panel, -BLEED), self.dark);
        let ground = mixed(self.cover.colour, WHITE, 0.15);
        self.fill(whole, ground)?;
        let (width, height) = maze.bounds();
        let cell = 1.05 * (whole.width / width).max(art.height / height);
        let enlarged = Rect {
            left: art.middle() - cell * width / 2.0,
            top: art.top + (art.height - cell * height) / 2.0,
            width: cell * width,
            height: cell * height,
        };
        self.in_cells(maze, enlarged, 0.0, |painter| {
            painter.walls(maze, 0.26, dark, ground)
        })?;
        for (top, bottom) in [(whole.top, art.top), (art.bottom(), whole.bottom())] {
            let height = bottom - top;
            self.fill(
                Rect {
                    top,
                    height,
                    ..whole
                },
                dark,
            )?;
        }
        Ok(())
    }

    /// Side by side, each on a yellow label.
    fn highlights(&mut self, row: Rect) -> Result<(), Error> {
        let texts = &self.cover.highlights;
        let (padding, gap) = (0.45 * row.height, 0.3 * row.height);
        let most = row.width / texts.len() as f64 - 2.0 * padding - gap;
        let mut labels = Vec::new();
        for text in texts {
            labels.extend(self.bold(0.62 * row.height).wrap(text, most, 0.0)?);
        }
        let widths = labels.iter().map(|it| it.width() + 2.0 * padding + gap);
        let mut left = row.middle() - (widths.sum::<f64>() - gap) / 2.0;
        for label in labels {
            let width = label.width() + 2.0 * padding;
            self.fill_rounded(Rect { left, width, ..row }, 0.4 * row.height, YELLOW)?;
            let y = row.top + (row.height + CAPITAL * label.size) / 2.0;
            self.sheet.write(&label, Align::Left, left + padding, y)?;
            left += width + gap;
        }
        Ok(())
    }
}
