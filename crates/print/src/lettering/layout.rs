//! Every way to set a name, by its lines, pen and size.

use super::letter::Letter;
use super::lines::Lines;
use super::metrics::Metrics;
use super::stroke::{Bounds, Cell, Pen};

const MAX_PEN: i32 = 8;
/// The way from one line to the next, and a free row on each side of it.
const LINE_GAP: i32 = 3;

#[derive(Clone, Copy)]
pub(super) struct Layout<'a> {
    pub(super) lines: &'a Lines,
    metrics: Metrics,
    /// In cells.
    pub(super) size: (i32, i32),
}

pub(super) fn all<'a>(letters: &[Letter], choices: &'a [Lines]) -> Vec<Layout<'a>> {
    let pens = (2..=MAX_PEN)
        .flat_map(|width| ((width - 1).max(2)..=width).map(move |height| Pen { width, height }));
    let mut layouts = Vec::new();
    for pen in pens {
        let least = letters.iter().map(|letter| letter.least(pen));
        let (least_span, least_step) =
            least.fold(pen.pitch(), |most, it| (most.0.max(it.0), most.1.max(it.1)));
        // Widths depend on the span alone and heights on the step alone, so one box gives both.
        let boxes_at = |size: i32| {
            let metrics = Metrics {
                pen,
                span: size.max(least_span),
                step: size.max(least_step),
            };
            letters
                .iter()
                .map(|letter| letter.bounds(metrics))
                .collect::<Vec<_>>()
        };
        let most = (3 * pen.width + 2).max(least_span).max(least_step);
        let first = least_span.min(least_step);
        let boxes: Vec<_> = (first..=most).map(boxes_at).collect();
        for (span, step) in
            (least_span..=most).flat_map(|span| (least_step..=most).map(move |step| (span, step)))
        {
            if 2 * step > 3 * span || 2 * span > 3 * step + 1 {
                continue;
            }
            let metrics = Metrics { pen, span, step };
            let [wide, high] = [span, step].map(|size| &boxes[(size - first) as usize]);
            layouts.extend(choices.iter().map(|lines| {
                let widths = lines
                    .rows
                    .iter()
                    .map(|row| width(letters, wide, row, metrics));
                let heights = lines
                    .rows
                    .iter()
                    .map(|row| extent(high, row).height() + LINE_GAP);
                let size = (widths.max().unwrap_or(0), heights.sum::<i32>() - LINE_GAP);
                Layout {
                    lines,
                    metrics,
                    size,
                }
            }));
        }
    }
    layouts
}

/// The room after a letter. Syllables have gaps within them, so they stand further apart.
fn gap_after(letter: &Letter, metrics: Metrics) -> i32 {
    metrics.gap() + i32::from(letter.is_syllable())
}

fn width(letters: &[Letter], boxes: &[Bounds], line: &[usize], metrics: Metrics) -> i32 {
    let each = line
        .iter()
        .map(|&at| boxes[at].width() + gap_after(&letters[at], metrics));
    each.sum::<i32>() - gap_after(&letters[line[line.len() - 1]], metrics)
}

fn extent(boxes: &[Bounds], line: &[usize]) -> Bounds {
    Bounds::around(line.iter().map(|&at| boxes[at]))
}

impl Layout<'_> {
    /// The size of a cell at which it fills the room.
    pub(super) fn corridor(&self, room: (f64, f64)) -> f64 {
        (room.0 / f64::from(self.size.0)).min(room.1 / f64::from(self.size.1))
    }

    /// Whether every stroke has room for a fork, and the holes in letters are plain to see.
    pub(super) fn is_roomy(&self) -> bool {
        let Metrics { pen, span, step } = self.metrics;
        pen.height >= 3 && span - pen.width >= 3 && step - pen.height >= 2
    }

    /// How well it reads from afar: large, heavy letters with open holes, in whole words.
    pub(super) fn legibility(&self) -> f64 {
        let Metrics { pen, span, step } = self.metrics;
        let openness = |hole: i32, stroke: i32| (f64::from(hole) / f64::from(stroke)).min(0.9);
        let open = openness(span - pen.width, pen.width) * openness(step - pen.height, pen.height);
        let area = (span + pen.width) * (2 * step + pen.height);
        (f64::from(area * pen.width * pen.height) * open).sqrt() * self.lines.merit
    }

    /// The cells of each letter but the spaces, in reading order, with the lines centred.
    pub(super) fn cells(&self, letters: &[Letter], runs_leftwards: bool) -> Vec<Vec<Cell>> {
        let metrics = self.metrics;
        let boxes: Vec<_> = letters
            .iter()
            .map(|letter| letter.bounds(metrics))
            .collect();
        let (mut placed, mut top) = (Vec::new(), 0);
        for line in &self.lines.rows {
            let extent = extent(&boxes, line);
            let mut left = (self.size.0 - width(letters, &boxes, line, metrics)) / 2;
            let first = placed.len();
            for &at in line {
                let shifted = |(x, y): Cell| (x - boxes[at].left + left, y - extent.top + top);
                let parts = letters[at].parts(metrics).into_iter();
                placed.extend(parts.map(|part| Vec::from_iter(part.into_iter().map(shifted))));
                left += boxes[at].width() + gap_after(&letters[at], metrics);
            }
            if runs_leftwards {
                placed[first..].reverse();
            }
            top += extent.height() + LINE_GAP;
        }
        placed.retain(|cells| !cells.is_empty());
        placed
    }
}
