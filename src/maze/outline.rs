//! Reads the files of `--picture` and `--mask`. Notes about them go to standard error.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use treadlight_maze::Mask;
use treadlight_print::Error;
use treadlight_print::mask::{MAX_PIXELS, Notice, Reading};
use treadlight_sheets::Options;

use super::Args;
use crate::input;
use crate::terminal::say;

const MAX_FILE_MEBIBYTES: u64 = 100;

pub fn read(args: &Args, options: &mut Options) -> Result<()> {
    let cannot_use = |path: &Path, role: &str| format!("cannot use {} as a {role}", path.display());
    if let Some(path) = args.flags.file("picture") {
        options.picture = Some(
            read_picture(args, path)
                .with_context(|| cannot_use(path, "picture"))?
                .into(),
        );
    }
    if let Some(path) = args.flags.file("mask") {
        options.mask = Some(
            read_mask(args, path)
                .with_context(|| cannot_use(path, "mask"))?
                .into(),
        );
    }
    Ok(())
}

fn read_picture(args: &Args, path: &Path) -> Result<Mask> {
    let bytes = input::read(path, MAX_FILE_MEBIBYTES)?;
    let readings = match Reading::trace(&bytes, MAX_PIXELS) {
        Err(error @ Error::UnknownPictureFormat) if Reading::typed(&bytes).is_ok() => {
            bail!("{error}; for a typed mask, use --mask")
        }
        readings => readings?,
    };
    let (number, last) = (usize::from(args.reading.unwrap_or(1)), readings.len());
    let reading = (readings.get(number - 1))
        .with_context(|| format!("it has no reading {number}: the last is --reading {last}"))?;
    outline_of(reading, args.invert)
}

fn read_mask(args: &Args, path: &Path) -> Result<Mask> {
    let reading = match Reading::literal(&input::read(path, MAX_FILE_MEBIBYTES)?, MAX_PIXELS) {
        Err(error @ Error::UnknownPictureFormat) => bail!("{error}, nor a text mask"),
        reading => reading?,
    };
    let number = args.reading.unwrap_or(1);
    ensure!(
        number <= 2,
        "it has no reading {number}: the last is --reading 2"
    );
    ensure!(
        args.reading.is_none() || !args.invert,
        "give --reading or --invert, not both"
    );
    // `--invert` asks for a picture's light parts, which a dark edge has made the cells already.
    let is_light = reading.notice() == Some(Notice::LightOnDark);
    outline_of(&reading, number == 2 || (args.invert && !is_light))
}

fn outline_of(reading: &Reading, is_inverted: bool) -> Result<Mask> {
    if let Some(note) = reading
        .notice()
        .and_then(|notice| note(notice, is_inverted))
    {
        say!("note: {note}");
    }
    match is_inverted {
        true => reading
            .inverted()
            .context("the other way round leaves nothing"),
        false => Ok(reading.mask()?),
    }
}

fn note(notice: Notice, is_inverted: bool) -> Option<&'static str> {
    Some(match (notice, is_inverted) {
        (Notice::DotsAreCells, false) => "took . for a cell and X for none; --invert swaps them",
        (Notice::DotsAreCells, true) => "took X for a cell and . for none",
        (Notice::CrossesAreCells, false) => {
            "took X for a cell and a space for none; --invert swaps them"
        }
        (Notice::CrossesAreCells, true) => "took a space for a cell and X for none",
        (Notice::SvgPartsLeftOut, _) => {
            "images that this SVG links to are left out; to keep them, embed them as PNG or JPEG"
        }
        _ => return None,
    })
}
