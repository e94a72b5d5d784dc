//! `treadlight maze`.

mod args;
mod batch;
mod format;

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use treadlight_maze::{Mask, Spec};
use treadlight_print::{Booklet, mask};
use treadlight_server::Language;

pub use args::Args;
use batch::Batch;
use format::Format;

const MAX_MASK_BYTES: u64 = 100 << 20;

pub fn run(args: &Args) -> Result<()> {
    let path = args.output.as_deref().filter(|&path| path != "-");
    let format = args.format.map_or_else(|| Format::of_file(path), Ok)?;
    check_pairing(args, format, path)?;

    // Short enough to copy from a printed page.
    let seed = args
        .seed
        .map_or_else(|| getrandom::u32().map(u64::from), Ok)
        .context("cannot draw a random seed")?;
    let spec = spec(args)?.seed(seed);
    let count = args.count as usize;
    let batch = Batch::new(&spec, count, args.booklet.rising)?;
    match path {
        _ if format == Format::Pdf => batch.write_booklet(&booklet(args), path),
        Some(path) if format.is_picture() && count > 1 => {
            batch.write_files(path, |maze, out| format.write(args, maze, out))
        }
        _ => batch.write_stream(path, format.separator(), |maze, out| {
            format.write(args, maze, out)
        }),
    }?;
    if args.seed.is_none() && io::stderr().is_terminal() {
        eprintln!("To make this again, add --seed {seed}");
    }
    Ok(())
}

/// Refuses options that would otherwise be ignored, and output that has nowhere to go.
fn check_pairing(args: &Args, format: Format, path: Option<&Path>) -> Result<()> {
    if let Some(flag) = args.booklet.first_given().filter(|_| format != Format::Pdf) {
        bail!("{flag} is for booklets: add --format pdf, or -o with a name that ends in .pdf");
    }
    ensure!(
        args.cell_size.is_none() || format.is_picture(),
        "--cell-size is for SVG and PNG pictures"
    );
    if path.is_none() {
        ensure!(
            !format.is_picture() || args.count == 1,
            "a picture holds one maze: add -o FILE to write {} numbered files, or use --format pdf",
            args.count
        );
        let is_binary = matches!(format, Format::Png | Format::Pdf);
        ensure!(
            !is_binary || !io::stdout().is_terminal(),
            "a terminal cannot show this format: add -o FILE"
        );
    }
    Ok(())
}

fn spec(args: &Args) -> Result<Spec> {
    let mut spec = Spec::new()
        .shape(args.shape)
        .algorithm(args.algorithm)
        .goal(args.goal)
        .loops(args.loops)
        .difficulty(args.difficulty);
    if let Some(size) = args.size {
        spec = spec.size(size);
    }
    if let Some(path) = &args.mask {
        spec = spec.mask(
            read_mask(path).with_context(|| format!("cannot use {} as a mask", path.display()))?,
        );
    }
    if let Some(word) = &args.word {
        spec = spec.mask(mask::from_word(word)?);
    }
    Ok(spec)
}

fn read_mask(path: &Path) -> Result<Mask> {
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    source.take(MAX_MASK_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= MAX_MASK_BYTES,
        "it is too large: the limit is {} MiB",
        MAX_MASK_BYTES >> 20
    );
    Ok(mask::from_bytes(&bytes)?)
}

fn booklet(args: &Args) -> Booklet {
    let options = &args.booklet;
    let names = options
        .title
        .as_deref()
        .or(args.word.as_deref())
        .unwrap_or_default();
    let language = options
        .language
        .unwrap_or_else(|| Language::of_title(names));
    Booklet::new()
        .title(options.title.as_deref().unwrap_or_default())
        .labels(language.booklet_labels())
        .paper(options.paper.unwrap_or_default())
        .per_page(options.per_page.unwrap_or(1))
        .rising(options.rising)
        .answers(args.solution)
}
