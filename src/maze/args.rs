//! The arguments of `treadlight maze`: the table's options, and those that only a command has.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use treadlight_pages::Language;
use treadlight_print::mask::Reading;
use treadlight_sheets::options::{DECIDED_BY_NAMES, Group};

use super::flags::{Flags, heading};
use super::format::Format;

const EXAMPLES: &str = "\
Examples:
  treadlight maze --shape rings --solution -o rings.png
  treadlight maze --age 5 --count 10 -o worksheets.pdf
  treadlight maze --count 30 --corridor 18..5 --doors --solution --title \"Class 3\" -o class.pdf
  treadlight maze --names class.csv -o names.pdf
  treadlight maze --exercise times:7 --count 30 --solution -o sevens.pdf
  treadlight maze --book --count 100 --paper 6x9 --title \"100 Mazes\" -o book.pdf
  treadlight maze --book --theme dinosaurs --age 4..8 --pages 100 --cover cover.pdf -o book.pdf
  treadlight maze --word Mina --doors -o mina.pdf
  treadlight maze --weave 60 --doors -o woven.svg
  treadlight maze --word Hi --hidden --solution -o hidden.pdf
  treadlight maze --link \"/maze?v=2&seed=7&shape=rings\" -o rings.pdf";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
#[command(group = clap::ArgGroup::new("outline_file").args(["picture", "mask"]))]
pub struct Args {
    /// Take the options from an address of /maze or /maze/print; other flags change them
    #[arg(long, value_name = "ADDRESS")]
    pub link: Option<String>,

    /// What to write [default: by the extension of -o, or else text]
    #[arg(long, ignore_case = true, value_parser = Format::parser())]
    pub format: Option<Format>,

    /// Write to a file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,

    #[command(flatten)]
    pub flags: Flags,

    /// Take another way of tracing --picture, from 1 (the best) to 4; for --mask, 2 is the other way round
    #[arg(long, value_name = "N", requires = "outline_file", conflicts_with_all = ["word", "outline"], help_heading = heading(Group::Outline),
        value_parser = clap::value_parser!(u8).range(1..=Reading::MAX_TRACED as i64))]
    pub reading: Option<u8>,

    /// Fill all the rest of --picture or of a typed --mask, or the light parts of a picture given as --mask
    #[arg(long, requires = "outline_file", conflicts_with_all = ["word", "outline"], help_heading = heading(Group::Outline))]
    pub invert: bool,

    /// Make a sheet for each name of a class list: one a line, with commas, CSV, XLSX, XLS or ODS
    #[arg(long, value_name = "FILE", conflicts_with_all = DECIDED_BY_NAMES, help_heading = heading(Group::Reader))]
    pub names: Option<PathBuf>,

    /// The column of --names: its header or number, several as First+Last, all, or lines; SHEET: before it chooses a sheet
    #[arg(long, value_name = "COLUMN", requires = "names", help_heading = heading(Group::Reader))]
    pub name_column: Option<String>,

    /// Also write the book's wrap-around cover, as a PDF of one page
    #[arg(long, value_name = "FILE", help_heading = heading(Group::Book))]
    pub cover: Option<PathBuf>,

    /// The language of the labels [default: that of the title, word or names]
    #[arg(long, ignore_case = true, value_parser = language(), help_heading = heading(Group::Pages))]
    pub language: Option<Language>,
}

fn language() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::all().map(Language::code))
        .try_map(|code| Language::from_code(&code).ok_or("there is no such language"))
}
