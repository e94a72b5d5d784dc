//! `treadlight maze`.

mod args;
mod asked;
mod batch;
mod flags;
mod format;
mod outline;

use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Result, bail, ensure};
use treadlight_print::{Fonts, booklet::Task};
use treadlight_sheets::limits::Reach;
use treadlight_sheets::options::{DEFINITIONS, Group};
use treadlight_sheets::{Context, FileFormat, Plan};

pub use args::Args;
use asked::Asked;
use batch::Batch;
use flags::{FlagWords, explain, flag};
use format::Format;

use crate::output::{self, Draft};
use crate::terminal::say;
use crate::{seed, unfinished};

const MAX_FILES: usize = 100_000;

pub fn run(args: &Args) -> Result<()> {
    let path = args.output.as_deref().filter(|&path| path != "-");
    let format = args.format.map_or_else(|| Format::of_file(path), Ok)?;
    if let Some(cover) = &args.cover {
        check_cover(cover, path)?;
    }
    let mut asked = Asked::read(args)?;
    if let Format::File(format) = format {
        check_pairing(args, &asked, format, path)?;
    }
    seed::given_or_random(asked.options.seed, |seed| {
        asked.options.seed = Some(seed);
        let context = Context::new(Reach::Command, asked.language(), Fonts::embedded(), seed);
        let plan =
            Plan::new(asked.options.clone(), asked.names.as_deref(), context).map_err(explain)?;
        for notice in plan.notices() {
            say!("note: {}", notice.text(&FlagWords::new()));
        }
        // The cover comes first, as it is quick, and takes its place only once the book has.
        let cover = args.cover.as_deref().map(|path| draft_cover(&plan, path));
        let cover = cover.transpose()?;
        match format {
            Format::File(format) => write(&plan, format, path),
            Format::Link => {
                output::write_to(path, |out| Ok(writeln!(out, "{}", asked.address()?)?))
            }
        }?;
        cover.map_or(Ok(()), Draft::publish)
    })
}

fn draft_cover(plan: &Plan, path: &Path) -> Result<Draft> {
    let cover = plan.cover().map_err(explain)?;
    Draft::write(path, |out| cover.write_pdf(out).map_err(explain))
}

fn check_cover(cover: &Path, output: Option<&Path>) -> Result<()> {
    let is_pdf = |extension: &OsStr| extension.eq_ignore_ascii_case("pdf");
    ensure!(
        cover != "-" && cover.extension().is_none_or(is_pdf),
        "--cover writes a PDF file: give it a name that ends in .pdf"
    );
    let place = |path: &Path| {
        let (target, folder) = unfinished::destination(path).ok()?;
        Some(folder.canonicalize().ok()?.join(target.file_name()?))
    };
    ensure!(
        output
            .and_then(place)
            .is_none_or(|it| Some(it) != place(cover)),
        "the book and its cover need a file each: give --cover another name than -o"
    );
    Ok(())
}

fn write(plan: &Plan, format: FileFormat, path: Option<&Path>) -> Result<()> {
    format.check(plan).map_err(explain)?;
    let count = plan.count();
    let needs_sheet = |task: Task| task.child.is_some() || !task.questions.is_empty();
    if (format.is_picture() || format == FileFormat::Text) && plan.task(0).is_some_and(needs_sheet)
    {
        say!(
            "note: this format holds only the maze; a quiz's questions and the children's names are on the sheets of a PDF"
        );
    }
    if format == FileFormat::Pdf {
        return Batch::new(plan, format)?.write_pdf(path);
    } else if !format.is_picture() || count == 1 {
        return Batch::new(plan, format)?.write_stream(path);
    }
    let Some(path) = path else {
        bail!(
            "a picture holds one maze: add -o FILE to write {count} numbered files, or use --format pdf"
        );
    };
    ensure!(
        count <= MAX_FILES,
        "{count} pictures are too many: the limit is {MAX_FILES} files"
    );
    Batch::new(plan, format)?.write_files(path)
}

/// Refuses flags that would otherwise be ignored, and output that has nowhere to go.
fn check_pairing(
    args: &Args,
    asked: &Asked,
    format: FileFormat,
    path: Option<&Path>,
) -> Result<()> {
    let options = &asked.options;
    let is_fitted = asked.names.is_some()
        || options.book
        || options.rising
        || options.exercise.is_some()
        || options.theme.is_some()
        || options.given().any(|it| it.group == Group::Reader);
    // Data describes the mazes of a booklet, and the page decides the size of a fitted maze or a word.
    let knows_pages = is_fitted
        || (options.word.is_some() && options.size.is_none())
        || matches!(
            format,
            FileFormat::Pdf | FileFormat::Json | FileFormat::Stats
        );
    let has_lines = is_fitted || format.is_picture() || format == FileFormat::Pdf;
    let given = DEFINITIONS
        .iter()
        .filter(|option| args.flags.has(option.name));
    let language = args.language.map(|_| ("language", Group::Pages));
    for (name, group) in given
        .map(|option| (option.name, option.group))
        .chain(language)
    {
        let flag = flag(name);
        match (name, group) {
            (_, Group::Pages) if !knows_pages => {
                bail!(
                    "{flag} is for booklets: add --format pdf, or -o with a name that ends in .pdf"
                )
            }
            ("cell_size" | "transparent", _) if !format.is_picture() => {
                bail!("{flag} is for SVG and PNG pictures")
            }
            (_, Group::Walls) if name != "blocks" && !has_lines => {
                bail!(
                    "{flag} is for SVG, PNG and PDF: add -o with a name that ends in .svg, .png or .pdf"
                )
            }
            _ => {}
        }
    }
    let is_binary = matches!(format, FileFormat::Png | FileFormat::Pdf);
    ensure!(
        path.is_some() || !is_binary || !io::stdout().is_terminal(),
        "a terminal cannot show this format: add -o FILE"
    );
    Ok(())
}
