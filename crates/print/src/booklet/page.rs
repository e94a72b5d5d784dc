//! What is printed on one page. Each has all that it needs to be handed out alone.

use krilla::Document;
use krilla::page::PageSettings;
use krilla::text::Font;
use treadlight_maze::{Maze, Point, Segment};

use super::labels::Labels;
use super::layout::{Layout, MARGIN, Place};
use super::sheet::{Label, Sheet};
use crate::figure::{self, Canvas, Ink};
use crate::{Drawing, Error};

const IN_POINTS: Place = Place {
    left: 0.0,
    top: 0.0,
    cell: 1.0,
};
const NAME_LINE: f64 = 130.0;

/// A maze and its number. One that is alone in its booklet has none.
pub(super) type Numbered<'a> = (Option<usize>, &'a Maze);

pub(super) struct Page<'a> {
    pub(super) layout: Layout,
    pub(super) mazes: &'a [Numbered<'a>],
    pub(super) is_answers: bool,
}

/// What all the pages share.
pub(super) struct Style<'a> {
    pub(super) title: &'a str,
    pub(super) labels: &'a Labels,
    pub(super) font: Font,
    pub(super) page_count: usize,
}

impl Page<'_> {
    pub(super) fn add_to(
        &self,
        document: &mut Document,
        style: &Style,
        number: usize,
    ) -> Result<(), Error> {
        let (width, height) = self.layout.page;
        let mut page = document.start_page_with(
            PageSettings::from_wh(width as f32, height as f32).expect("paper has an area"),
        );
        let mut sheet = Sheet {
            surface: page.surface(),
            font: style.font.clone(),
            place: IN_POINTS,
        };
        self.header(&mut sheet, style)?;
        self.footer(&mut sheet, style, number)?;
        for (position, &(number, maze)) in self.mazes.iter().enumerate() {
            sheet.place = self.layout.place(position, maze.bounds());
            caption(&mut sheet, style.labels, number, maze)?;
            let route = Drawing::new(maze).solution(self.is_answers).route();
            figure::paint(&mut sheet, maze, maze.walls(), maze.trail(&route))?;
        }
        Ok(())
    }

    fn header(&self, sheet: &mut Sheet, style: &Style) -> Result<(), Error> {
        let (right, y) = (self.layout.page.0 - MARGIN, MARGIN + 18.0);
        let (aside, end) = if self.is_answers {
            (Label::new(&style.labels.answers, 20.0)?, right)
        } else {
            let line = Segment::Line {
                from: Point {
                    x: right - NAME_LINE,
                    y: y + 2.0,
                },
                to: Point {
                    x: right,
                    y: y + 2.0,
                },
            };
            sheet.stroke([line].into_iter(), 0.5, Ink::Wall)?;
            (
                Label::new(&style.labels.name, 11.0)?,
                right - NAME_LINE - 6.0,
            )
        };
        let start = end - aside.width();
        sheet.write(
            &Label::new(style.title, 20.0)?.within(start - MARGIN - 18.0),
            MARGIN,
            y,
        );
        sheet.write(&aside, start, y);
        Ok(())
    }

    fn footer(&self, sheet: &mut Sheet, style: &Style, number: usize) -> Result<(), Error> {
        let (right, y) = (self.layout.page.0 - MARGIN, self.layout.page.1 - MARGIN);
        let mark = |left: f64| Point {
            x: left + 6.0,
            y: y - 4.0,
        };
        figure::paint_start(sheet, mark(MARGIN), 17.0)?;
        let next = sheet.write(&Label::new(&style.labels.start, 11.0)?, MARGIN + 16.0, y) + 16.0;
        figure::paint_goal(sheet, mark(next), 17.0)?;
        sheet.write(&Label::new(&style.labels.goal, 11.0)?, next + 17.0, y);
        if style.page_count > 1 {
            let label = Label::new(format!("{number} / {}", style.page_count), 9.0)?.quiet();
            sheet.write(&label, right - label.width(), y);
        }
        Ok(())
    }
}

fn caption(
    sheet: &mut Sheet,
    labels: &Labels,
    number: Option<usize>,
    maze: &Maze,
) -> Result<(), Error> {
    let Place { left, top, cell } = sheet.place;
    let (right, y) = (left + cell * maze.bounds().0, top - 9.0);
    let mut next = left;
    if let Some(number) = number {
        next = sheet.write(&Label::new(number.to_string(), 14.0)?, next, y) + 8.0;
    }
    if let Some(word) = maze
        .difficulty()
        .and_then(|difficulty| labels.difficulty(difficulty))
    {
        next = sheet.write(&Label::new(word, 10.0)?, next, y) + 8.0;
    }
    let seed = Label::new(format!("{} {}", labels.seed, maze.seed()), 7.0)?.quiet();
    if next < right - seed.width() {
        sheet.write(&seed, right - seed.width(), y);
    }
    Ok(())
}
