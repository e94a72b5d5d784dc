//! Every option of a maze, once. Flags, links, OpenAPI, the pages' forms and refusals come from here.
//!
//! A new option needs its line below, its use, and the text `option.<name>` in each language.

mod age;
mod corridor;
mod definition;
mod kind;
mod mask_code;
mod theme;
mod value;

use std::num::NonZeroUsize;

use treadlight_maze::{Algorithm, Difficulty, Goal, Place, Size};
use treadlight_print::booklet::{CoverDesign, Stock};
use treadlight_print::lettering::MAX_NAME_LENGTH;
use treadlight_print::style::{Colour, Corners, Style};
use treadlight_print::{Booklet, Furniture, Paper};
use treadlight_words::{Cause, Failure};

pub use self::age::Age;
pub use self::corridor::Corridor;
pub use self::definition::{Definition, Format, Group, label};
pub use self::kind::Kind;
pub use self::mask_code::MaskCode;
pub use self::theme::Theme;
use self::value::Value;
use self::{Format::*, Group::*};
use crate::exercise;
use crate::limits::{PAGE_MAZES, PAGE_SIDE, Reach};

/// Which rules turn options into mazes. An address keeps its mazes for good.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Version {
    /// Version 1 of `/maze`.
    Maze1,
    /// Version 1 of `/maze/print`.
    Print1,
    #[default]
    Two,
}

macro_rules! names {
    ($type:ty) => {
        || <$type>::ALL.iter().map(|choice| choice.name()).collect()
    };
}

macro_rules! options {
    ($($(#[doc = $help:literal])+ $name:ident: $type:ty = $definition:expr;)+) => {
        /// What is asked for. A field is empty unless it was given.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Options {
            pub version: Version,
            $($(#[doc = $help])+ pub $name: $type,)+
        }

        /// In the order in which a link holds them, which must not change: browsers store drawings
        /// under that text.
        pub static DEFINITIONS: &[Definition] = &[$(Definition {
            name: stringify!($name),
            help: concat!($($help),+).trim_ascii(),
            ..$definition
        }),+];

        impl Options {
            /// An option's value as a link holds it, if it is given.
            pub fn get(&self, name: &str) -> Option<String> {
                match name {
                    $(stringify!($name) => self.$name.write(),)+
                    _ => None,
                }
            }

            /// No text clears it.
            fn put(&mut self, name: &str, text: Option<&str>) -> Option<()> {
                match name {
                    $(stringify!($name) => self.$name = text.map_or(Some(Default::default()), Value::read)?,)+
                    _ => return None,
                }
                Some(())
            }
        }
    };
}

#[rustfmt::skip]
const DECIDED_BY_EXERCISE: &[&str] = &[
    "word", "mask", "picture", "outline", "shape", "size", "algorithm", "goal", "loops", "rectangle", "hidden",
    "start_at", "goal_at", "weave", "blocks", "corridor", "per_page", "book", "theme",
];
const TITLE: usize = Booklet::MAX_TITLE_LENGTH;

options! {
    /// The same options and seed always give the same maze [default: random]
    seed: Option<u64> = Maze.option(Whole(0, u64::MAX), "N");
    /// The outline and its cells; several, as A,B,C, take turns [default: square, or a mixture in a book]
    shape: Vec<Kind> = Maze.option(Choices(names!(Kind)), "SHAPE");
    /// Cells across, rings, rows of triangles, or hexagons along a side; WxH is a rectangle; an outline is scaled to fit it
    size: Option<Size> = Maze.option(Pattern("advice.size"), "N|WxH").on_page(3, PAGE_SIDE);
    /// How passages are carved; the last four need a plain rectangle
    algorithm: Option<Algorithm> = Maze.option(Choice(names!(Algorithm)), "NAME").default("backtracker");
    /// Where the goal lies [default: farthest; opposite for a worksheet or book with doors]
    goal: Option<Goal> = Maze.option(Choice(names!(Goal)), "RULE");
    /// The share of dead ends to open into loops
    loops: Option<u32> = Maze.percent(0, 100).default("0");
    /// Design the maze: a harder one has more deep wrong branches that head for the goal
    difficulty: Option<Difficulty> = Maze.option(Choice(names!(Difficulty)), "LEVEL");
    /// Fill a rectangle with hexagons or triangles, even when its two sides are equal
    rectangle: bool = Maze.flag();
    /// Put start and goal on the outer wall, and open it there
    doors: bool = Maze.flag();
    /// Hide the outline in a plain rectangle, whose solution draws it
    hidden: bool = Outline.flag();
    /// Place the start: a column and row from 0,0, a cell's number as in JSON, or centre
    start_at: Option<Place> = Maze.option(Pattern("advice.place"), "X,Y|N|centre");
    /// Place the goal likewise; with doors, an end inside the maze has no door
    goal_at: Option<Place> = Maze.option(Pattern("advice.place"), "X,Y|N|centre");
    /// Let passages cross over and under
    weave: Option<u32> = Maze.percent(0, 100).default("0");

    /// The width of walls, as a share of a cell
    wall_weight: Option<u32> = Walls.percent(1, Style::MAX_WEIGHT as u64);
    /// The colour of walls: hex digits such as 1f4e79, or a name such as navy
    wall_colour: Option<Colour> = Walls.option(Pattern("advice.colour"), "COLOUR").default("000000").alias("wall_color");
    /// The corners and ends of walls
    corners: Option<Corners> = Walls.option(Choice(names!(Corners)), "FORM").default("round");
    /// Leave the background of SVG and PNG clear
    transparent: bool = Walls.flag();
    /// Make a map of equal wall and floor blocks; a cell size of 2 gives one pixel a block
    blocks: bool = Walls.flag().excludes(&["wall_weight", "corners"]);

    /// Fill the letters of a word, or an emoji
    word: Option<String> = Outline.text(MAX_NAME_LENGTH);
    /// Fill a mask as it is: text in which # is a cell and . is none, or a picture in two tones
    mask: Option<MaskCode> = Outline.option(File, "FILE").excludes(&["word"]);
    /// Fill the subject of a picture or drawing: PNG, JPEG, WebP, GIF, BMP, TIFF or SVG
    picture: Option<MaskCode> = Outline.option(File, "FILE").excludes(&["word", "mask"]);
    /// Fill an outline from the gallery, such as cat; several, as A,B,C, take turns
    outline: Vec<String> = Outline.option(Pattern("advice.outline"), "NAME").excludes(&["word", "mask", "picture"]);
    /// Practise something: times:7, count:2, add:20, subtract:20, letter:b, spell:FILE or quiz:FILE
    exercise: Option<String> = Outline.option(Text(exercise::MAX_CHARACTERS), "KIND").excludes(DECIDED_BY_EXERCISE);

    /// Suit corridors, walls, difficulty and doors to a reader: from 3, or adult; 4..8 goes from one age to the other
    age: Option<Age> = Reader.option(Pattern("advice.age"), "YEARS");
    /// Size each maze to fill its place on the paper, with walls this far apart; a range narrows through a booklet
    corridor: Option<Corridor> = Reader.option(Pattern("advice.corridor"), "MM|MM..MM").excludes(&["size"]);

    /// How many mazes; SVG and PNG go to numbered files [default: 1, or 50 in a book]
    count: Option<usize> = Output.option(Whole(1, 100_000_000), "N").on_page(1, PAGE_MAZES);
    /// Make these mazes of a set anew, by their numbers from 1, each as often as it is listed
    replace: Vec<NonZeroUsize> = Output.option(Pattern("advice.numbers"), "N,N");
    /// Draw the solution; in a PDF, add answers at the back
    solution: bool = Output.flag().alias("answers");
    /// Pixels a cell in SVG and PNG
    cell_size: Option<u32> = Output.option(Whole(2, 1000), "PIXELS").on_page(2, 40);

    /// Go from small, easy mazes to large, hard ones
    rising: bool = Pages.flag();
    /// The heading of every page
    title: Option<String> = Pages.text(TITLE);
    /// The paper: a4, letter, a3, a5, inches such as 6x9, or 148x210mm
    paper: Option<Paper> = Pages.option(Pattern("advice.paper"), "NAME|WxH").default("a4");
    /// Mazes a page
    per_page: Option<usize> = Pages.option(Choice(|| vec!["1", "2", "4", "6"]), "N").default("1");
    /// Leave these off the pages, as A,B,C
    without: Vec<Furniture> = Pages.option(Choices(names!(Furniture)), "PIECES");
    /// Choose outlines, pictures and sentences that go together, for age 6 unless one is given
    theme: Option<Theme> = Pages.option(Choice(names!(Theme)), "NAME").excludes(&["outline"]);
    /// Replace the line that says what to do
    instruction: Option<String> = Pages.text(TITLE);

    /// Make the interior of a book for print on demand, which rises and has answers
    book: bool = Book.flag().excludes(&["wall_colour"]);
    /// The line under the title on a book's title page
    subtitle: Option<String> = Book.text(TITLE).needs("book");
    /// The name on a book's title page
    author: Option<String> = Book.text(TITLE).needs("book");
    /// Make exactly so many pages, with as many mazes as fit; an even number
    pages: Option<usize> = Book.option(Whole(Stock::FEWEST_PAGES as u64, Stock::MOST_PAGES as u64), "N").needs("book").excludes(&["count"]);
    /// What follows the © on the copyright page, such as "2026 Ada Park" [default: the author]
    copyright: Option<String> = Book.text(TITLE).needs("book");
    /// Leave the back of each maze blank, for felt pens
    blank_backs: bool = Book.flag().needs("book");
    /// The paper inside, which decides the width of the spine
    stock: Option<Stock> = Book.option(Choice(names!(Stock)), "PAPER").default("white").needs("book");
    /// How the cover looks [default: rays for children, or else night]
    cover_design: Option<CoverDesign> = Book.option(Choice(names!(CoverDesign)), "DESIGN").needs("book");
    /// The cover's main colour [default: the theme's, or the design's]
    cover_colour: Option<Colour> = Book.option(Pattern("advice.colour"), "COLOUR").alias("cover_color").needs("book");
}

/// A class list is no option, since it is never in a link. It decides these, so they cannot be given.
pub const DECIDED_BY_NAMES: &[&str] = &[
    "word",
    "mask",
    "picture",
    "outline",
    "count",
    "pages",
    "size",
    "shape",
    "hidden",
    "weave",
    "rectangle",
];

impl Options {
    /// Reads an option's value.
    pub fn set(&mut self, option: &Definition, text: &str, reach: Reach) -> Result<(), Failure> {
        if option.name == "exercise" && reach == Reach::Page {
            exercise::check_link(text)?;
        }
        (option.tidy(text, reach))
            .and_then(|tidy| self.put(option.name, Some(&tidy)))
            .ok_or_else(|| option.refusal(text, reach))
    }

    /// Whether an option asks for anything but its default.
    pub fn has(&self, name: &str) -> bool {
        match DEFINITIONS.iter().find(|option| option.name == name) {
            // Writing a mask's code is real work.
            Some(option) if option.name == "mask" => self.mask.is_some(),
            Some(option) if option.name == "picture" => self.picture.is_some(),
            Some(option) => self
                .get(name)
                .is_some_and(|value| Some(&*value) != option.default),
            None => false,
        }
    }

    pub fn given(&self) -> impl Iterator<Item = &'static Definition> {
        DEFINITIONS.iter().filter(|option| self.has(option.name))
    }

    /// Only the options that pass a test.
    pub fn retain(mut self, is_kept: impl Fn(&Definition) -> bool) -> Self {
        for option in DEFINITIONS.iter().filter(|option| !is_kept(option)) {
            self.put(option.name, None);
        }
        self
    }

    /// Those of the first maze alone.
    pub fn of_one_maze(self) -> Self {
        self.retain(|option| option.group < Output)
    }

    /// Refuses options that cannot go together.
    pub fn check(&self, has_names: bool) -> Result<(), Failure> {
        let refuse = |failure: Failure, one: &str, other: &str| {
            Err(failure
                .with_message("option", label(one))
                .with_message("other", label(other)))
        };
        let exclusions = self.given().map(|option| (option.name, option.excludes));
        for (name, others) in exclusions.chain(has_names.then_some(("names", DECIDED_BY_NAMES))) {
            if let Some(other) = others.iter().find(|other| self.has(other)) {
                return refuse(Failure::new(Cause::Invalid, "option_excludes"), name, other);
            }
        }
        let lacking = |option: &Definition| {
            Some((option.name, option.needs.filter(|other| !self.has(other))?))
        };
        match self.given().find_map(lacking) {
            Some((name, other)) => {
                refuse(Failure::new(Cause::Invalid, "option_needs"), name, other)
            }
            None => Ok(()),
        }
    }

    pub fn style(&self) -> Style {
        Style::new()
            .weight(self.wall_weight)
            .colour(self.wall_colour.unwrap_or_default())
            .corners(self.corners.unwrap_or_default())
            .transparent(self.transparent)
            .blocks(self.blocks)
    }

    /// Whether a picture keeps its smooth outline. Blocks and heavy walls need whole squares.
    pub(crate) fn allows_contour(&self) -> bool {
        const HEAVIEST_WALL: u32 = 25;
        let is_light = self
            .wall_weight
            .is_none_or(|weight| weight <= HEAVIEST_WALL);
        self.version == Version::Two && is_light && !self.blocks && !self.hidden
    }

    pub fn has_outline(&self) -> bool {
        self.word.is_some()
            || self.mask.is_some()
            || self.picture.is_some()
            || !self.outline.is_empty()
    }
}
