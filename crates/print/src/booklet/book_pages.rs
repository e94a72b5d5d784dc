//! The pages of a book that hold no maze.

use std::io;

use treadlight_maze::{Difficulty, Point, Segment};

use super::furniture::Furniture;
use super::labels::filled;
use super::pagination::{Section, Subject};
use super::pictures::picture;
use super::writer::PageWriter;
use crate::Error;
use crate::figure::{self, Canvas, Ink, Stroke};
use crate::page::label::{Label, TextStyle};
use crate::page::rect::Rect;
use crate::page::sheet::Align;
use crate::style::Colour;

/// A winding way, as the corners of a line in steps from its start.
const ORNAMENT: [(i8, i8); 16] = [
    (0, 0),
    (2, 0),
    (2, -2),
    (5, -2),
    (5, 0),
    (4, 0),
    (4, 2),
    (7, 2),
    (7, -2),
    (10, -2),
    (10, 0),
    (9, 0),
    (9, 2),
    (12, 2),
    (12, 0),
    (14, 0),
];

impl PageWriter<'_> {
    /// Type and ornaments grow with the page. This is 1 for 6 × 9 inches.
    fn scale(&self) -> f64 {
        (self.content.width / 342.0).min(self.content.height / 576.0)
    }

    /// The height that lies a share of the way down the page's content.
    fn down(&self, share: f64) -> f64 {
        self.content.top + share * self.content.height
    }

    /// Centres text in a band of the page, with its last line at the band's bottom.
    fn centred(&mut self, style: TextStyle, text: &str, band: (f64, f64)) -> Result<(), Error> {
        let (top, bottom) = (self.down(band.0), self.down(band.1));
        let lines = style.wrap(text, 0.94 * self.content.width, bottom - top)?;
        (self.sheet).write_above(&lines, Align::Centre, self.content.middle(), bottom)
    }

    pub(super) fn title_page(&mut self) -> Result<(), Error> {
        let (booklet, scale) = (&self.document.booklet, self.scale());
        self.centred(self.bold(40.0 * scale), booklet.heading(), (0.04, 0.34))?;
        let subtitle = self.regular(16.0 * scale);
        let lines = subtitle.wrap(
            &booklet.subtitle,
            0.9 * self.content.width,
            0.12 * self.content.height,
        )?;
        let bottom = self.down(0.375) + lines.iter().map(Label::height).sum::<f64>();
        (self.sheet).write_above(&lines, Align::Centre, self.content.middle(), bottom)?;
        self.pictures_or_ornament(self.down(0.62))?;
        self.centred(self.regular(15.0 * scale), &booklet.author, (0.82, 0.9))
    }

    pub(super) fn copyright_page(&mut self) -> Result<(), Error> {
        let (booklet, style) = (&self.document.booklet, self.regular(9.0 * self.scale()));
        let holder = match booklet.copyright.is_empty() {
            true => &booklet.author,
            false => &booklet.copyright,
        };
        let mut lines = Vec::new();
        for text in [
            booklet.heading(),
            &format!("© {holder}"),
            &booklet.labels.rights,
        ] {
            lines.extend(style.wrap(text, 0.8 * self.content.width, self.content.height)?);
        }
        (self.sheet).write_above(
            &lines,
            Align::Centre,
            self.content.middle(),
            self.down(0.95),
        )
    }

    pub(super) fn belongs_to_page(&mut self) -> Result<(), Error> {
        let (content, words) = (self.content, &self.document.booklet.labels.belongs_to);
        self.centred(self.bold(28.0 * self.scale()), words, (0.2, 0.34))?;
        let inset = 0.08 * content.width;
        (self.sheet).rule(
            content.left + inset,
            content.right() - inset,
            self.down(0.48),
        )?;
        self.pictures_or_ornament(self.down(0.66))
    }

    /// Dots as far apart as the walls of the book's middle maze, to join into a maze of one's own.
    pub(super) fn dots_page(&mut self) -> Result<(), Error> {
        let (document, content) = (self.document, self.content);
        if self.shows(Furniture::Instruction) {
            let words = &document.booklet.labels.draw_your_own;
            self.centred(self.bold(18.0 * self.scale()), words, (0.0, 0.05))?;
        }
        let middle = &document.puzzles[document.puzzles.len() / 2];
        let cell = middle.cell_in(document.layout.room(), document.booklet.style);
        let step = cell.clamp(17.0, 45.0);
        let [columns, rows] =
            [content.width - 4.0, 0.88 * content.height].map(|it| (it / step) as u32);
        let (left, top) = (
            content.middle() - step * f64::from(columns) / 2.0,
            self.down(0.1),
        );
        let dots = (0..=rows).flat_map(|row| {
            (0..=columns).map(move |column| {
                let from = Point {
                    x: left + step * f64::from(column),
                    y: top + step * f64::from(row),
                };
                Segment::Line {
                    from,
                    to: from.towards(0.0, 0.05),
                }
            })
        });
        let stroke = Stroke {
            ink: Ink::Wall(Colour::default()),
            width: 2.0,
            overshoot: None,
        };
        Ok(self.sheet.stroke(dots, stroke)?)
    }

    /// Three of the pictures at its doors, if it has any.
    fn pictures_or_ornament(&mut self, y: f64) -> Result<(), Error> {
        let (mut pictures, scale) = (self.document.pictures(), self.scale());
        if pictures.is_empty() {
            return Ok(self.ornament(y, 13.0 * scale)?);
        }
        pictures.truncate(3);
        let (size, step) = (76.0 * scale, 104.0 * scale);
        let first = self.content.middle() - (step * (pictures.len() - 1) as f64 + size) / 2.0;
        for (character, place) in pictures.into_iter().zip(0..) {
            let square = Rect {
                left: first + step * f64::from(place),
                top: y - size / 2.0,
                width: size,
                height: size,
            };
            let path = picture(character, square, false, &self.document.fonts)?;
            self.sheet.surface.fill(&path, Colour::default())?;
        }
        Ok(())
    }

    fn ornament(&mut self, y: f64, step: f64) -> io::Result<()> {
        let left = self.content.middle() - 7.0 * step;
        let at = |across: f64, down: f64| Point {
            x: left + across * step,
            y: y + down * step,
        };
        let corners = ORNAMENT.map(|(across, down)| at(across.into(), down.into()));
        let way = corners
            .array_windows()
            .map(|&[from, to]| Segment::Line { from, to });
        let stroke = Stroke {
            ink: Ink::Wall(Colour::default()),
            width: 0.3 * step,
            overshoot: None,
        };
        self.sheet.stroke(way, stroke)?;
        figure::paint_start(&mut self.sheet, at(-1.2, 0.0), 2.0 * step)?;
        figure::paint_goal(&mut self.sheet, at(15.3, 0.0), 2.2 * step)
    }

    fn section_name(&self, section: &Section) -> String {
        let labels = &self.document.booklet.labels;
        let name = match section.subject {
            Subject::Answers => Some(labels.answers.as_str()),
            Subject::Mazes(difficulty) => difficulty.and_then(|it| labels.difficulty(it)),
        };
        name.unwrap_or(&labels.untitled).into()
    }

    /// Which mazes it has, unless they are not numbered.
    fn section_range(&self, section: &Section) -> String {
        let labels = &self.document.booklet.labels;
        match (section.mazes.start + 1, section.mazes.end) {
            _ if !self.shows(Furniture::Numbers) => String::new(),
            (first, last) if first == last => filled(&labels.maze, first),
            (first, last) => filled(&labels.mazes, format!("{first}–{last}")),
        }
    }

    pub(super) fn contents(&mut self) -> Result<(), Error> {
        let (document, scale) = (self.document, self.scale());
        let labels = &document.booklet.labels;
        self.centred(self.bold(22.0 * scale), &labels.contents, (0.1, 0.2))?;
        let inset = 0.1 * self.content.width;
        let (left, right) = (self.content.left + inset, self.content.right() - inset);
        let step = (0.065_f64).min(0.45 / document.sections.len() as f64);
        for (section, row) in document.sections.iter().zip(0..) {
            let y = self.down(0.3 + step * f64::from(row));
            let name = self.bold(13.0 * scale).label(&self.section_name(section))?;
            let page = self
                .regular(13.0 * scale)
                .label(&section.first_page.to_string())?;
            self.sheet.write(&name, Align::Left, left, y)?;
            if section.subject != Subject::Answers {
                let range = self
                    .quiet(11.0 * scale)
                    .label(&self.section_range(section))?;
                self.sheet
                    .write(&range, Align::Left, left + 0.36 * (right - left), y)?;
            }
            self.sheet.write(&page, Align::Right, right, y)?;
            self.sheet.rule(left, right, y + 10.0 * scale)?;
        }
        if self.shows(Furniture::Instruction) && document.booklet.instruction.is_empty() {
            let style = self.regular(12.0 * scale);
            if document
                .puzzles
                .iter()
                .any(|puzzle| puzzle.summary.has_doors)
            {
                self.centred(style, &labels.follow_arrows, (0.74, 0.8))?;
            }
            if document
                .puzzles
                .iter()
                .any(|puzzle| puzzle.summary.is_woven)
            {
                self.centred(style, &labels.cross_bridges, (0.81, 0.87))?;
            }
        }
        Ok(())
    }

    /// Its name, its mazes, and a star for each step of difficulty.
    pub(super) fn opening(&mut self, section: &Section) -> Result<(), Error> {
        let scale = self.scale();
        self.centred(
            self.bold(36.0 * scale),
            &self.section_name(section),
            (0.25, 0.42),
        )?;
        self.centred(
            self.regular(14.0 * scale),
            &self.section_range(section),
            (0.43, 0.48),
        )?;
        let Subject::Mazes(Some(difficulty)) = section.subject else {
            return Ok(self.ornament(self.down(0.58), 7.0 * scale)?);
        };
        let stars = Difficulty::ALL
            .iter()
            .filter(|&&other| other <= difficulty)
            .count();
        for star in 0..stars {
            let centre = Point {
                x: self.content.middle() + 34.0 * scale * (star as f64 - (stars - 1) as f64 / 2.0),
                y: self.down(0.55),
            };
            figure::paint_goal(&mut self.sheet, centre, 32.0 * scale)?;
        }
        Ok(())
    }
}
