//! How deep each point lies inside a shape, smoothed so that its edge has no steps.

use crate::Size;

/// The chamfer lengths of a straight and a diagonal step.
const STRAIGHT: i32 = 80;
const DIAGONAL: i32 = 112;
const FAR: i32 = 1 << 24;

#[derive(PartialEq, Eq)]
pub(super) struct Field {
    /// Both include the margins.
    width: usize,
    height: usize,
    margin: usize,
    /// Negative outside.
    depths: Vec<i32>,
}

impl Field {
    /// There is none for an empty shape.
    pub(super) fn new(size: Size, is_inside: &dyn Fn(u32, u32) -> bool) -> Option<Self> {
        let longer = size.width.max(size.height) as usize;
        let margin = longer / 16 + 6;
        let [width, height] = [size.width, size.height].map(|side| side as usize + 2 * margin);
        let mut inside = vec![false; width * height];
        for y in 0..size.height {
            let row = &mut inside[(y as usize + margin) * width + margin..];
            (0..size.width).for_each(|x| row[x as usize] = is_inside(x, y));
        }
        if !inside.contains(&true) {
            return None;
        }
        let [to_outside, to_inside] = [false, true].map(|side| distances(&inside, width, side));
        let signed = |(&out, &back): (&i32, &i32)| match out {
            0 => STRAIGHT / 2 - back,
            _ => out - STRAIGHT / 2,
        };
        let mut depths: Vec<_> = to_outside.iter().zip(&to_inside).map(signed).collect();
        let radius = if size.area() < 15_000 { 1 } else { 2 };
        for stride in [1, width, 1, width] {
            depths = averaged(&depths, stride, radius);
        }
        Some(Self {
            width,
            height,
            margin,
            depths,
        })
    }

    /// The place and the depth are both in squares of the shape.
    pub(super) fn at(&self, x: f64, y: f64) -> f64 {
        let within = |place: f64, length: usize| {
            let wanted = place + self.margin as f64 - 0.5;
            let kept = wanted.clamp(0.0, length as f64 - 1.001);
            (kept as usize, kept - (kept as usize) as f64, wanted - kept)
        };
        let (column, right, beyond_x) = within(x, self.width);
        let (row, down, beyond_y) = within(y, self.height);
        let along = |row: usize| {
            let pair = &self.depths[row * self.width + column..];
            f64::from(pair[0]) * (1.0 - right) + f64::from(pair[1]) * right
        };
        (along(row) * (1.0 - down) + along(row + 1) * down) / f64::from(STRAIGHT)
            - beyond_x.abs()
            - beyond_y.abs()
    }
}

/// From each square to the nearest that is `wanted`.
fn distances(squares: &[bool], width: usize, wanted: bool) -> Vec<i32> {
    let start = |&square: &bool| if square == wanted { 0 } else { FAR };
    let mut found: Vec<_> = squares.iter().map(start).collect();
    // Forwards, and then over the same squares in reverse.
    for _ in 0..2 {
        for place in 1..found.len() {
            let (x, mut least) = (place % width, found[place]);
            if x > 0 {
                least = least.min(found[place - 1] + STRAIGHT);
            }
            if let Some(above) = place.checked_sub(width) {
                let slanted = found[above - usize::from(x > 0)]
                    .min(found[above + usize::from(x + 1 < width)]);
                least = least.min(found[above] + STRAIGHT).min(slanted + DIAGONAL);
            }
            found[place] = least;
        }
        found.reverse();
    }
    found
}

/// The mean along rows or columns. Rows run into one another only in the margins, far outside.
fn averaged(depths: &[i32], stride: usize, radius: usize) -> Vec<i32> {
    let (mut means, reach) = (depths.to_vec(), stride * radius);
    for place in reach..depths.len() - reach {
        let sum: i32 = (0..=2 * radius)
            .map(|step| depths[place - reach + step * stride])
            .sum();
        means[place] = sum / (2 * radius as i32 + 1);
    }
    means
}
