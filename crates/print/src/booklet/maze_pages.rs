//! What is printed on a page of mazes or answers.

use std::ops::Range;

use treadlight_maze::{Maze, Point};

use super::furniture::Furniture;
use super::labels::filled;
use super::layout::HEADER;
use super::puzzle::Puzzle;
use super::writer::PageWriter;
use crate::Error;
use crate::figure::{self, Mark};
use crate::page::label::Label;
use crate::page::rect::Rect;
use crate::page::sheet::{Align, Place};

/// Between two pieces of text on one line, in points.
const SPACE: f64 = 10.0;

impl PageWriter<'_> {
    pub(super) fn mazes(&mut self, indexes: Range<usize>, mazes: &[Maze]) -> Result<(), Error> {
        let first = &self.document.puzzles[indexes.start];
        if let Some(task) = first.task.as_ref().filter(|_| !self.sheet.is_answers) {
            return self.task_sheet(first, task, &mazes[0]);
        }
        if !self.sheet.is_book {
            self.header(first)?;
        }
        let mut needs_key = false;
        for (position, (index, maze)) in indexes.clone().zip(mazes).enumerate() {
            needs_key |= !self.maze(position, index, maze)?;
        }
        self.sheet.place = Place::IN_POINTS;
        if self.sheet.is_book {
            self.book_footer(indexes)
        } else {
            self.footer(needs_key)
        }
    }

    /// Whether the page is one child's, and has the child's name as its heading.
    fn is_headed_by_name(&self, puzzle: &Puzzle) -> bool {
        puzzle.child.is_some()
            && !self.sheet.is_answers
            && !self.sheet.is_book
            && self.document.layout.per_page() == 1
            && self.shows(Furniture::Title)
    }

    fn header(&mut self, puzzle: &Puzzle) -> Result<(), Error> {
        let (booklet, content) = (&self.document.booklet, self.content);
        let (labels, y) = (&booklet.labels, content.top + HEADER - 9.0);
        let heads_all = |title: &String| {
            (self.document.puzzles.iter())
                .all(|it| it.task.as_ref().is_some_and(|task| task.title == *title))
        };
        let mut heading = match &puzzle.task {
            Some(task) if booklet.title.is_empty() && heads_all(&task.title) => &task.title,
            _ => booklet.heading(),
        };
        let mut end = content.right();
        if self.sheet.is_answers && self.shows(Furniture::Title) {
            let answers = self.bold(16.0).label(&labels.answers)?;
            self.sheet.write(&answers, Align::Right, end, y)?;
            end -= answers.width();
        } else if let Some(child) =
            (puzzle.child.as_ref()).filter(|_| self.is_headed_by_name(puzzle))
        {
            heading = child;
            if !booklet.title.is_empty() {
                let title =
                    self.quiet(13.0)
                        .wrap(&booklet.title, 0.45 * content.width, HEADER - 5.0)?;
                self.sheet.write_above(&title, Align::Right, end, y)?;
                end -= title.iter().map(Label::width).fold(0.0, f64::max);
            }
        } else if self.shows(Furniture::Name) && !self.sheet.is_answers && puzzle.child.is_none() {
            let (name, line) = (
                self.regular(11.0).label(&labels.name)?,
                0.26 * content.width,
            );
            self.sheet.rule(end - line, end, y + 2.0)?;
            self.sheet.write(&name, Align::Right, end - line - 6.0, y)?;
            end -= line + 6.0 + name.width();
        }
        if self.shows(Furniture::Title) {
            let lines = self
                .bold(23.0)
                .wrap(heading, end - content.left - SPACE, HEADER - 5.0)?;
            self.sheet
                .write_above(&lines, Align::Left, content.left, y)?;
        }
        Ok(())
    }

    fn footer(&mut self, needs_key: bool) -> Result<(), Error> {
        let (labels, content) = (&self.document.booklet.labels, self.content);
        let y = content.bottom() - 2.5;
        // Pictures and an instruction say the same to a child who cannot yet read a key.
        if self.shows(Furniture::Key) && needs_key {
            let mark = |left: f64| Point {
                x: left + 5.0,
                y: y - 3.4,
            };
            let start = self.regular(9.5).label(&labels.start)?;
            let goal = self.regular(9.5).label(&labels.goal)?;
            let next = content.left + 13.0 + start.width() + 14.0;
            figure::paint_start(&mut self.sheet, mark(content.left), 14.0)?;
            self.sheet
                .write(&start, Align::Left, content.left + 13.0, y)?;
            figure::paint_goal(&mut self.sheet, mark(next), 14.0)?;
            self.sheet.write(&goal, Align::Left, next + 14.0, y)?;
        }
        let pages = self.document.page_count();
        if self.shows(Furniture::PageNumbers) && pages > 1 {
            let label = self
                .quiet(9.0)
                .label(&format!("{} / {pages}", self.number))?;
            self.sheet.write(&label, Align::Right, content.right(), y)?;
        }
        Ok(())
    }

    /// The page number and the title at the outer edge, and the way to the answers at the inner.
    fn book_footer(&mut self, indexes: Range<usize>) -> Result<(), Error> {
        let (document, content) = (self.document, self.content);
        let (labels, y) = (&document.booklet.labels, content.bottom() - 2.5);
        let (left, right) = (
            (Align::Left, content.left, 1.0),
            (Align::Right, content.right(), -1.0),
        );
        let ((outer, edge, inwards), (inner, binding, _)) = if self.number % 2 == 1 {
            (right, left)
        } else {
            (left, right)
        };
        let (mut before, mut after) = (0.0, 0.0);
        if self.shows(Furniture::PageNumbers) {
            let number = self.bold(10.0).label(&self.number.to_string())?;
            self.sheet.write(&number, outer, edge, y)?;
            before = number.width() + SPACE;
        }
        if self.shows(Furniture::References) && !self.sheet.is_answers {
            let pages = match document.answer_pages[indexes] {
                [first, .., last] if first != last => format!("{first}–{last}"),
                ref pages => pages[0].to_string(),
            };
            let reference = self
                .quiet(8.5)
                .label(&filled(&labels.answer_on_page, pages))?;
            self.sheet.write(&reference, inner, binding, y)?;
            after = reference.width() + SPACE;
        }
        if self.shows(Furniture::Title) {
            let title = if self.sheet.is_answers {
                &labels.answers
            } else {
                document.booklet.heading()
            };
            let title = self
                .quiet(8.5)
                .wrap(title, content.width - before - after, 0.0)?;
            self.sheet
                .write_above(&title, outer, edge + inwards * before, y)?;
        }
        Ok(())
    }

    /// Tells whether pictures or words explain it, so that it needs no key.
    fn maze(&mut self, position: usize, index: usize, maze: &Maze) -> Result<bool, Error> {
        let (document, style) = (self.document, self.document.booklet.style);
        let (layout, puzzle) = if self.sheet.is_answers {
            (document.answer_layout, document.puzzles[index].answer())
        } else {
            (document.layout, document.puzzles[index].clone())
        };
        let room = layout.room_at(self.number, position);
        if let Some(task) = &puzzle.task {
            self.task_key(&puzzle, task, maze, room)?;
            let line = Rect {
                top: room.top - layout.caption,
                height: layout.caption,
                ..room
            };
            self.caption(line, index, maze, task.child.clone())?;
            return Ok(true);
        }
        let (cell, (width, height)) = (puzzle.cell_in(layout.room(), style), maze.bounds());
        self.sheet.place = Place {
            left: room.middle() - cell * width / 2.0,
            top: room.top + (room.height - cell * height) / 2.0,
            cell,
        };
        if let Some(lettering) = (puzzle.lettering.as_ref()).filter(|_| self.shows(Furniture::Tint))
        {
            let runs = lettering.letter_runs().map(|(row, columns)| {
                let [left, right, top] = [columns.start, columns.end, row].map(f64::from);
                let corners = [
                    (left, top),
                    (right, top),
                    (right, top + 1.0),
                    (left, top + 1.0),
                ];
                Mark::Polygon(corners.map(|(x, y)| Point { x, y }).into())
            });
            self.sheet.tint(runs)?;
        }
        self.paint_maze(maze)?;
        let size = puzzle.surround.picture_size(layout.room(), cell);
        let has_pictures = match &puzzle.story {
            Some(story) => story.paint(&mut self.sheet, maze, room, size, &document.fonts)?,
            None => false,
        };

        let mut line = Rect {
            top: room.top - layout.caption,
            height: layout.caption,
            ..room
        };
        if layout.per_page() > 1 && !has_pictures && !self.sheet.is_book {
            // Among several mazes, a caption has to stay close to its own. A book's are level.
            let inside = puzzle.surround.inside(layout.room(), cell, style);
            line.top += (inside.1 - cell * height) / 2.0;
            line.width = (cell * width).max(170.0).min(room.width);
            line.left = room.middle() - line.width / 2.0;
        }
        let instruction = self.instruction(&puzzle, maze, has_pictures);
        self.caption(line, index, maze, instruction)?;
        Ok(has_pictures)
    }

    fn instruction(&self, puzzle: &Puzzle, maze: &Maze, has_pictures: bool) -> Option<String> {
        let booklet = &self.document.booklet;
        let labels = &booklet.labels;
        let sentence = match &puzzle.story {
            _ if self.sheet.is_answers || !self.shows(Furniture::Instruction) => return None,
            _ if !booklet.instruction.is_empty() => &booklet.instruction,
            _ if puzzle.child.is_some() && puzzle.lettering.is_some() => &labels.through_name,
            Some(story) if has_pictures => &story.sentence,
            _ if puzzle.lettering.is_some() => &labels.through_letters,
            _ if puzzle.summary.hides_picture => &labels.colour_the_way,
            // A book says it once, under its contents.
            _ if maze.doors().count() == 2 && !self.sheet.is_book => &labels.follow_arrows,
            _ => return None,
        };
        Some(sentence.clone())
    }

    /// The number and the instruction from the left, and what else fits from the right.
    fn caption(
        &mut self,
        line: Rect,
        index: usize,
        maze: &Maze,
        instruction: Option<String>,
    ) -> Result<(), Error> {
        let document = self.document;
        let (labels, puzzle) = (&document.booklet.labels, &document.puzzles[index]);
        let is_large = !self.sheet.is_answers && document.layout.per_page() == 1;
        let size = if is_large { 15.0 } else { 11.0 };
        let is_book = self.sheet.is_book;
        // A book's page is narrow, so its instruction has a line of its own.
        let has_two_lines = is_book && is_large && instruction.is_some();
        let y = line.bottom()
            - if has_two_lines {
                19.0
            } else if is_book && is_large {
                15.0
            } else {
                7.0
            };
        let (mut left, mut right) = (line.left, line.right());

        let heading = match &puzzle.child {
            _ if !self.shows(Furniture::Numbers) || self.is_headed_by_name(puzzle) => None,
            Some(child) => Some(child.clone()),
            _ if is_book => Some(filled(&labels.maze, index + 1)),
            _ => (document.puzzles.len() > 1).then(|| (index + 1).to_string()),
        };
        if let Some(heading) = heading {
            let heading = self.bold(size).wrap(&heading, 0.6 * line.width, 0.0)?;
            self.sheet.write_above(&heading, Align::Left, left, y)?;
            left += heading[0].width() + SPACE;
        }

        let difficulty = (puzzle
            .difficulty
            .and_then(|difficulty| labels.difficulty(difficulty)))
        .filter(|_| self.shows(Furniture::Difficulty));
        let reference = (self.shows(Furniture::References) && self.sheet.is_answers)
            .then(|| filled(&labels.page, document.maze_pages[index]));
        let seed =
            (self.shows(Furniture::Seed)).then(|| format!("{} {}", labels.seed, maze.seed()));
        let asides = [
            (reference.as_deref().or(difficulty), 0.72 * size),
            (seed.as_deref(), 7.0),
        ];
        let kept_free = if instruction.is_some() && !has_two_lines {
            110.0
        } else {
            0.0
        };
        for (text, size) in asides {
            let Some(text) = text else { continue };
            let label = self.quiet(size).label(text)?;
            if right - label.width() > left + kept_free {
                self.sheet.write(&label, Align::Right, right, y)?;
                right -= label.width() + SPACE;
            }
        }
        if let Some(instruction) = instruction {
            let (left, right, y) = match has_two_lines {
                true => (line.left, line.right(), line.bottom() - 3.0),
                false => (left, right, y),
            };
            let lines = self
                .regular(size - 1.0)
                .wrap(&instruction, right - left, 18.0)?;
            self.sheet.write_above(&lines, Align::Left, left, y)?;
        }
        Ok(())
    }
}
