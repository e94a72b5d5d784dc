//! PNG, drawn and compressed a strip at a time, so that memory does not grow with the height.

mod frame;
mod strip;

use std::cell::OnceCell;
use std::io::{self, Write};

use png::{
    BitDepth, ColorType, DeflateCompression, Encoder, EncodingError, Filter, PixelDimensions, Unit,
};
use treadlight_maze::Segment;

use crate::figure::Figure;
use crate::path::chords;
pub(crate) use frame::Frame;
use strip::Strip;

/// Above this, quick compression matters more than a small file.
const LARGE_PICTURE: usize = 16_000_000;
const STRIP_BYTES: usize = 32 << 20;
/// 300 to the inch.
const PIXELS_A_METRE: u32 = 11_811;

pub(crate) fn write(
    figure: &Figure,
    frame: Frame,
    cell_mm: Option<f64>,
    out: impl Write,
) -> io::Result<()> {
    let density = cell_mm.map_or(PIXELS_A_METRE, |cell| {
        (1000.0 * frame.cell / cell).round() as u32
    });
    let failure = OnceCell::new();
    let out = Witness {
        out,
        failure: &failure,
    };
    let encoded = encode(figure, frame, density, out);
    failure
        .into_inner()
        .map_or(encoded.map_err(io::Error::other), Err)
}

/// Keeps errors in writing from the encoder, which turns some into text and panics on others.
struct Witness<'a, W> {
    out: W,
    failure: &'a OnceCell<io::Error>,
}

impl<W: Write> Write for Witness<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.failure.get().is_none()
            && let Err(error) = self.out.write_all(bytes)
        {
            self.failure.get_or_init(|| error);
        }
        Ok(bytes.len())
    }

    /// The caller flushes, once the picture is complete.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn encode(
    figure: &Figure,
    frame: Frame,
    pixels_a_metre: u32,
    out: Witness<impl Write>,
) -> Result<(), EncodingError> {
    let failure = out.failure;
    let mut encoder = Encoder::new(out, frame.width as u32, frame.height as u32);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Eight);
    let palette = strip::palette(figure.style);
    encoder.set_palette(Vec::from_iter(
        palette
            .iter()
            .flat_map(|&[red, green, blue, _]| [red, green, blue]),
    ));
    if figure.style.is_transparent {
        encoder.set_trns(Vec::from_iter(palette.iter().map(|&[.., opacity]| opacity)));
    }
    encoder.set_pixel_dims(Some(PixelDimensions {
        xppu: pixels_a_metre,
        yppu: pixels_a_metre,
        unit: Unit::Meter,
    }));
    encoder.add_text_chunk(
        "Description".into(),
        format!("Maze, seed {}", figure.maze.seed()),
    )?;
    let is_large = frame.width.saturating_mul(frame.height) > LARGE_PICTURE;
    encoder.set_deflate_compression(if is_large {
        DeflateCompression::FdeflateUltraFast
    } else {
        DeflateCompression::Level(3)
    });
    // Most rows repeat the one above, and this filter turns them into zeros.
    encoder.set_filter(Filter::Up);

    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer_with_size(1 << 16)?;
    paint_strips(figure, frame, |pixels| match failure.get() {
        Some(error) => Err(error.kind().into()),
        None => rows.write_all(pixels),
    })?;
    rows.finish()?;
    writer.finish()
}

fn paint_strips(
    figure: &Figure,
    frame: Frame,
    mut emit: impl FnMut(&[u8]) -> io::Result<()>,
) -> io::Result<()> {
    let maze = figure.maze;
    let top = |line: &Segment| line.start().y.min(line.end().y);
    let bottom = |line: &Segment| line.start().y.max(line.end().y);
    let route = figure.route();
    let mut trail: Vec<_> = figure
        .trail(&route)
        .flat_map(|segment| chords(segment, strip::TOLERANCE / frame.cell))
        .collect();
    trail.sort_by(|one, other| top(one).total_cmp(&top(other)));
    let (mut trail, mut trail_here) = (trail.into_iter().peekable(), Vec::new());

    let strip_rows = (16 * frame.cell as usize)
        .min(STRIP_BYTES / frame.width)
        .max(1);
    let mut strip = Strip::new(frame, maze.has_square_cells());
    for first in (0..frame.height).step_by(strip_rows) {
        let rows = first..frame.height.min(first + strip_rows);
        let reach = figure.ink_reach() + 1.0 / frame.cell;
        let height = |row: usize| (row as f64 - frame.margin) / frame.cell;
        let heights = height(rows.start) - reach..height(rows.end) + reach;
        trail_here.retain(|line| bottom(line) >= heights.start);
        trail_here.extend(std::iter::from_fn(|| {
            trail.next_if(|line| top(line) <= heights.end)
        }));

        strip.move_to(rows);
        figure.paint_strip(&mut strip, heights, trail_here.iter().copied())?;
        emit(strip.pixels())?;
    }
    Ok(())
}
