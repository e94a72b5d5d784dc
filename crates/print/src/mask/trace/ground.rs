//! Measures how far each pixel stands out from the ground, which is what lies round the edge.

use std::collections::VecDeque;

use image::{GrayImage, Luma, Rgba, RgbaImage};

use crate::mask::bitmap::{Bitmap, Point, SIDES};
use crate::mask::picture::threshold;

type Colour = [u8; 3];

/// Colours differ by the most that any channel does, out of 255. Up to this, they are the same.
const SAME: u8 = 4;
/// A ground that drifts has many colours up to this far from its commonest; a flat one has few.
const DRIFT: u8 = 24;
/// The least contrast of a mark on a ground without noise.
const FAINTEST: u8 = 10;
const JPEG_BLOCK: u32 = 8;
/// Ringing is at least this many times fainter than its edge.
const RINGING: u8 = 7;
/// Uneven light is followed on a grid with this many blocks on the longer side.
const BLOCKS: i32 = 64;
/// From one block to the next, light changes by no more than this, and a subject's edge by more.
const LIGHT_STEP: u8 = 12;

pub(super) struct Contrast {
    levels: GrayImage,
    /// The lowest level that is more than noise.
    floor: u8,
}

impl Contrast {
    /// Against a clear ground, if the picture has one.
    pub(super) fn of_alpha(image: &RgbaImage) -> Option<Self> {
        let strongest = image.pixels().map(|pixel| pixel[3]).max()?;
        // A third leaves out soft shadows, and keeps glass and thin lines.
        let floor = (strongest / 3).max(1);
        let clear = image.pixels().filter(|pixel| pixel[3] < floor).count();
        (200 * clear > image.pixels().len()).then(|| Self {
            levels: GrayImage::from_fn(image.width(), image.height(), |x, y| {
                Luma([image.get_pixel(x, y)[3]])
            }),
            floor,
        })
    }

    /// Against the colours along the rim of `region`. Nothing outside it stands out.
    pub(super) fn of_colour(image: &RgbaImage, region: &Bitmap) -> Option<Self> {
        let colour = |(x, y): Point| on_white(*image.get_pixel(x as u32, y as u32));
        let measured = |level: &dyn Fn(Point) -> u8| {
            GrayImage::from_fn(image.width(), image.height(), |x, y| {
                let at = (x as i32, y as i32);
                Luma([if region.get(at) { level(at) } else { 0 }])
            })
        };
        let rim: Vec<_> = region.rim().points().collect();
        if let Some(ground) = flat_ground(&rim, region, &colour) {
            return Some(Self {
                levels: without_ringing(measured(&|at| difference(colour(at), ground))),
                floor: FAINTEST,
            });
        }
        let light = UnevenGround::new(region, &colour)?;
        Some(Self {
            levels: without_ringing(measured(&|at| light.contrast(at, colour(at)))),
            floor: FAINTEST.saturating_add(light.noise.saturating_mul(4)),
        })
    }

    /// All that stands out at all.
    pub(super) fn marks(&self) -> Bitmap {
        self.at_least(self.floor)
    }

    /// What stands out most: the drawing without the paper's ruling, or a thing without its shadow.
    pub(super) fn strong_marks(&self) -> Bitmap {
        let mut histogram = [0; 256];
        for &level in self.levels.iter().filter(|&&level| level >= self.floor) {
            histogram[usize::from(level)] += 1;
        }
        self.at_least(threshold(&histogram).unwrap_or(self.floor))
    }

    fn at_least(&self, level: u8) -> Bitmap {
        let (width, height) = self.levels.dimensions();
        Bitmap::from_fn(width as i32, height as i32, |(x, y)| {
            self.levels.get_pixel(x as u32, y as u32)[0] >= level
        })
    }
}

#[inline]
pub(super) fn on_white(Rgba([red, green, blue, alpha]): Rgba<u8>) -> Colour {
    let channel = |level: u8| 255 - (u32::from(255 - level) * u32::from(alpha) / 255) as u8;
    [channel(red), channel(green), channel(blue)]
}

#[inline]
fn difference(one: Colour, other: Colour) -> u8 {
    (one[0].abs_diff(other[0]))
        .max(one[1].abs_diff(other[1]))
        .max(one[2].abs_diff(other[2]))
}

/// Clears the faint ripples that JPEG leaves in the blocks round a strong edge.
fn without_ringing(mut levels: GrayImage) -> GrayImage {
    let columns = levels.width().div_ceil(JPEG_BLOCK) as usize + 2;
    let block =
        |x: u32, y: u32| (y / JPEG_BLOCK + 1) as usize * columns + (x / JPEG_BLOCK + 1) as usize;
    let mut peaks = vec![0; columns * (levels.height().div_ceil(JPEG_BLOCK) as usize + 2)];
    for (x, y, &Luma([level])) in levels.enumerate_pixels() {
        peaks[block(x, y)] = level.max(peaks[block(x, y)]);
    }
    for (x, y, Luma([level])) in levels.enumerate_pixels_mut() {
        if (FAINTEST..u8::MAX / RINGING).contains(level) {
            let rows = [block(x, y) - columns, block(x, y), block(x, y) + columns];
            let mut near = rows
                .iter()
                .flat_map(|&middle| &peaks[middle - 1..=middle + 1]);
            if near.any(|&peak| peak / RINGING > *level) {
                *level = 0;
            }
        }
    }
    levels
}

/// The ground's one colour, as in clip art. White needs less of the rim than others do, since a
/// dark subject is often cropped so closely that it takes most of it.
fn flat_ground(
    rim: &[Point],
    region: &Bitmap,
    colour: &impl Fn(Point) -> Colour,
) -> Option<Colour> {
    let is_ground = |at: Point, ground| region.get(at) && difference(colour(at), ground) <= SAME;
    let shown = |ground: Colour| rim.iter().filter(|&&at| is_ground(at, ground)).count();
    // Ringing is near the ground's colour too, but has the true colour close by.
    let drifted = |ground: Colour| {
        let has_drifted = |&&at: &&Point| {
            difference(colour(at), ground) <= DRIFT && !around(at).any(|at| is_ground(at, ground))
        };
        rim.iter().filter(has_drifted).count()
    };
    let samples = rim.iter().step_by(rim.len() / 32 + 1).map(|&at| colour(at));
    let commonest = samples.max_by_key(|&ground| shown(ground))?;
    [([255; 3], 4), (commonest, 2)]
        .into_iter()
        .find(|&(ground, share)| {
            share * shown(ground) >= rim.len() && 12 * drifted(ground) < shown(ground)
        })
        .map(|(ground, _)| ground)
}

/// The 25 points that have this one in their middle.
fn around((x, y): Point) -> impl Iterator<Item = Point> {
    (-2..=2).flat_map(move |down| (-2..=2).map(move |across| (x + across, y + down)))
}

/// A ground that changes slowly from place to place, as paper does under a lamp.
struct UnevenGround {
    block: i32,
    grid: Bitmap,
    /// For each block, the darkest and lightest that the ground is near it.
    ranges: Vec<[Colour; 2]>,
    /// How far the ground's pixels usually are from their block's colour.
    noise: u8,
}

impl UnevenGround {
    fn new(region: &Bitmap, colour: &impl Fn(Point) -> Colour) -> Option<Self> {
        let block = (region.width.max(region.height) + BLOCKS - 1) / BLOCKS;
        let pixels = |(x, y): Point| {
            let columns = move || x * block..region.width.min((x + 1) * block);
            (y * block..region.height.min((y + 1) * block))
                .flat_map(move |y| columns().map(move |x| (x, y)))
        };
        let [width, height] = [region.width, region.height].map(|side| (side + block - 1) / block);
        let grid = Bitmap::from_fn(width, height, |at| pixels(at).all(|at| region.get(at)));
        let index = |(x, y): Point| (y * width + x) as usize;
        let blocks = || (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        // A median ignores the lines of a drawing, and keeps edges sharp.
        let mut colours: Vec<Colour> = blocks()
            .map(|at| {
                let all: Vec<_> = pixels(at).step_by(3).map(colour).collect();
                [0, 1, 2].map(|channel| median(all.iter().map(|colour| colour[channel])))
            })
            .collect();

        // A sharp shadow, or a horizon, makes more than one ground.
        let rim = grid.rim();
        let on_rim = |part: &Vec<Point>| part.iter().filter(|&&at| rim.get(at)).count();
        let mut parts = grid.parts_where(|one, other| {
            difference(colours[index(one)], colours[index(other)]) <= LIGHT_STEP
        });
        let enough = parts.iter().map(on_rim).max()?.min(rim.area() / 5);
        parts.retain(|part| on_rim(part) >= enough);
        let ground = parts.concat();
        let noise = median(ground.iter().flat_map(|&at| {
            let usual = colours[index(at)];
            pixels(at)
                .step_by(5)
                .map(move |at| difference(colour(at), usual))
        }));

        // Under the subject, the ground is taken to be as it is at the nearest place that shows.
        let mut unknown = grid.with_only(&ground).not();
        let mut queue = VecDeque::from(ground);
        while let Some((x, y)) = queue.pop_front() {
            for next in SIDES.map(|(across, down)| (x + across, y + down)) {
                if unknown.get(next) {
                    unknown.set(next, false);
                    colours[index(next)] = colours[index((x, y))];
                    queue.push_back(next);
                }
            }
        }
        let range = |at: Point| {
            (around(at).filter_map(|at| grid.index(at))).fold(
                [[255; 3], [0; 3]],
                |[low, high], index| {
                    let colour = colours[index];
                    [
                        [0, 1, 2].map(|channel| colour[channel].min(low[channel])),
                        [0, 1, 2].map(|channel| colour[channel].max(high[channel])),
                    ]
                },
            )
        };
        Some(Self {
            block,
            ranges: blocks().map(range).collect(),
            grid,
            noise,
        })
    }

    fn contrast(&self, (x, y): Point, colour: Colour) -> u8 {
        let [low, high] = self.ranges[(y / self.block * self.grid.width + x / self.block) as usize];
        let nearest = [0, 1, 2].map(|channel| colour[channel].clamp(low[channel], high[channel]));
        difference(colour, nearest)
    }
}

fn median(levels: impl Iterator<Item = u8>) -> u8 {
    let mut levels: Vec<_> = levels.collect();
    let middle = levels.len() / 2;
    *levels.select_nth_unstable(middle).1
}
