//! What is printed on an exercise's sheet, and on its key.

use treadlight_maze::{Maze, Point};

use super::furniture::Furniture;
use super::layout::HEADER;
use super::puzzle::Puzzle;
use super::task::Task;
use super::writer::PageWriter;
use crate::figure::{Canvas, Ink, Mark, Stroke};
use crate::page::label::Label;
use crate::page::rect::Rect;
use crate::page::sheet::{Align, Place};
use crate::style::Colour;
use crate::{Error, cell_text};

/// In points.
const GAP: f64 = 6.0;
const LARGEST_BOX: f64 = 54.0;
/// The instruction's share of the room.
const INSTRUCTION: f64 = 0.075;

impl PageWriter<'_> {
    pub(super) fn task_sheet(
        &mut self,
        puzzle: &Puzzle,
        task: &Task,
        maze: &Maze,
    ) -> Result<(), Error> {
        let (document, content) = (self.document, self.content);
        let (booklet, room) = (&document.booklet, document.layout.room_at(self.number, 0));
        if self.shows(Furniture::Title) {
            let title = if booklet.title.is_empty() {
                &task.title
            } else {
                &booklet.title
            };
            let lines = self.bold(23.0).wrap(title, content.width, HEADER - 5.0)?;
            (self.sheet).write_above(
                &lines,
                Align::Left,
                content.left,
                content.top + HEADER - 12.0,
            )?;
        }
        if self.shows(Furniture::Name) {
            let (y, middle) = (room.top - 3.0, content.left + 0.62 * content.width);
            self.blank(
                &booklet.labels.name,
                task.child.as_deref(),
                (content.left, middle - 3.0 * GAP),
                y,
            )?;
            self.blank(&task.date_label, None, (middle, content.right()), y)?;
        }
        let (top, rest) = (INSTRUCTION * room.height, puzzle.task_share * room.height);
        if self.shows(Furniture::Instruction) {
            let lines = self
                .regular(15.0)
                .wrap(&task.instruction, room.width, top - 2.0 * GAP)?;
            let y = room.top + 2.0 * GAP + lines.iter().map(Label::height).sum::<f64>() - 2.0;
            self.sheet.write_above(&lines, Align::Left, room.left, y)?;
        }
        self.labelled_maze(puzzle, maze, room, top)?;
        let boxes = Rect {
            top: room.bottom() - rest + top + GAP,
            height: rest - top - 2.0 * GAP,
            ..room
        };
        self.boxes(task, boxes)?;

        let y = content.bottom() - 2.5;
        for dot in (0..task.level).filter(|_| booklet.shows(Furniture::Difficulty)) {
            let centre = Point {
                x: content.left + 1.0 + 4.0 * dot as f64,
                y: y - 2.0,
            };
            self.sheet.fill(
                &Mark::Disc {
                    centre,
                    radius: 0.9,
                },
                Ink::Wall(Colour([0x50; 3])),
            )?;
        }
        let seed = (self.shows(Furniture::Seed))
            .then(|| format!("{} {}", booklet.labels.seed, maze.seed()));
        let number = (self.shows(Furniture::Numbers) && document.puzzles.len() > 1)
            .then(|| self.number.to_string());
        let footer = self
            .quiet(8.0)
            .label(&Vec::from_iter(seed.into_iter().chain(number)).join("  ·  "))?;
        self.sheet.write(&footer, Align::Right, content.right(), y)
    }

    /// The solved maze, with its answers in a line beneath.
    pub(super) fn task_key(
        &mut self,
        puzzle: &Puzzle,
        task: &Task,
        maze: &Maze,
        room: Rect,
    ) -> Result<(), Error> {
        self.labelled_maze(puzzle, maze, room, 0.0)?;
        let height = puzzle.task_share * room.height;
        let lines = self
            .regular(11.0)
            .wrap(&task.answers.join(",  "), room.width, height)?;
        let y = room.bottom() - height + lines.iter().map(Label::height).sum::<f64>();
        self.sheet
            .write_above(&lines, Align::Centre, room.middle(), y)
    }

    /// Draws it `above` under the top of its room.
    fn labelled_maze(
        &mut self,
        puzzle: &Puzzle,
        maze: &Maze,
        room: Rect,
        above: f64,
    ) -> Result<(), Error> {
        let (style, (width, height)) = (self.document.booklet.style, maze.bounds());
        let cell = puzzle.cell_in((room.width, room.height), style);
        let place = Place {
            left: room.middle() - cell * width / 2.0,
            top: room.top + above + ((1.0 - puzzle.task_share) * room.height - cell * height) / 2.0,
            cell,
        };
        self.sheet.place = place;
        self.paint_maze(maze)?;
        self.sheet.place = Place::IN_POINTS;
        cell_text::set(maze, &self.document.fonts)?
            .into_iter()
            .try_for_each(|text| {
                let label = Label {
                    line: text.line,
                    size: text.size * cell,
                    grey: 0,
                };
                self.sheet.surface.text(&label, place.on_page(text.at))
            })
    }

    /// A word, and a line to write on that may be filled in already.
    fn blank(
        &mut self,
        word: &str,
        filled: Option<&str>,
        (left, right): (f64, f64),
        y: f64,
    ) -> Result<(), Error> {
        let word = self.regular(12.0).label(word)?;
        let start = left + word.width() + GAP;
        self.sheet.write(&word, Align::Left, left, y)?;
        self.sheet.rule(start, right, y + 3.0)?;
        let name = self
            .bold(16.0)
            .wrap(filled.unwrap_or_default(), right - start - GAP, 0.0)?;
        self.sheet.write_above(&name, Align::Left, start + GAP, y)
    }

    /// In one row or, with questions, one to a line.
    fn boxes(&mut self, task: &Task, area: Rect) -> Result<(), Error> {
        let count = task.answers.len() as f64;
        for index in 0..task.answers.len() {
            let frame = if let Some(question) = task.questions.get(index) {
                let (height, width) = (area.height / count, 0.26 * area.width);
                let top = area.top + index as f64 * height;
                let lines =
                    self.regular(13.0)
                        .wrap(question, area.width - width - GAP, height - 2.0)?;
                let y = top + (height + lines.iter().map(Label::height).sum::<f64>()) / 2.0
                    - 0.35 * lines[0].size
                    - 1.0;
                self.sheet.write_above(&lines, Align::Left, area.left, y)?;
                Rect {
                    left: area.right() - width,
                    top,
                    width,
                    height: height - 3.0,
                }
            } else {
                let pitch = ((area.width + GAP) / count).min(LARGEST_BOX + GAP);
                let left = area.middle() + (index as f64 - count / 2.0) * pitch + GAP / 2.0;
                Rect {
                    left,
                    top: area.top,
                    width: pitch - GAP,
                    height: area.height.min(LARGEST_BOX),
                }
            };
            let (right, bottom) = (frame.right(), frame.bottom());
            let corners = [
                (frame.left, frame.top),
                (right, frame.top),
                (right, bottom),
                (frame.left, bottom),
            ];
            let outline = Mark::Polygon(corners.map(|(x, y)| Point { x, y }).into()).outline();
            let stroke = Stroke {
                ink: Ink::Wall(Colour::default()),
                width: 1.0,
                overshoot: None,
            };
            self.sheet.stroke(outline.into_iter(), stroke)?;
        }
        Ok(())
    }
}
