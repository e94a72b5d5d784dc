//! Tracing finds what a person would.

use image::{ImageFormat, RgbaImage};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use treadlight_maze::{Mask, Spec};
use treadlight_print::Error;
use treadlight_print::mask::{MAX_PIXELS, Reading};

use super::{BLACK, CLEAR, WHITE, assert_shape, best, encoded, fish, input, oval, painted};

fn readings(picture: &RgbaImage) -> Vec<Reading> {
    Reading::trace_pixels(picture.width(), picture.height(), picture).unwrap()
}

fn traced(picture: RgbaImage) -> Mask {
    readings(&picture)[0].mask().unwrap()
}

/// Whether the point is on the fish's outline, drawn with a pen of that radius.
fn fish_line(x: f32, y: f32, pen: f32) -> bool {
    let around =
        [(pen, 0.0), (-pen, 0.0), (0.0, pen), (0.0, -pen)].map(|(a, b)| fish(x + a, y + b));
    around.contains(&true) && around.contains(&false)
}

#[test]
fn sample_files_give_their_subjects() {
    for name in [
        "light-on-black.png",
        "line-drawing.png",
        "two-tone-transparent.png",
    ] {
        assert_shape(&best(&input(name)), fish, name);
    }
    assert_shape(&best(&input("large-thin-pen.png")), oval, "thin pen");
    let letter = best(&input("large-white-on-clear.png"));
    assert_eq!(letter.fitted(3).unwrap().to_string(), "#..\n#..\n###\n");
}

#[test]
fn colours_make_no_difference() {
    let (red, green) = ([200, 60, 60, 255], [60, 130, 60, 255]);
    let pale = [240, 240, 235, 255];
    let faint = [0, 0, 0, 60];
    for (ink, ground) in [
        (BLACK, WHITE),
        (WHITE, BLACK),
        (pale, WHITE),
        (red, green),
        (WHITE, CLEAR),
        (faint, CLEAR),
    ] {
        let picture = painted(320, |x, y| if fish(x, y) { ink } else { ground });
        assert_shape(&traced(picture), fish, &format!("{ink:?} on {ground:?}"));
    }
    let stripes = [BLACK, [255, 245, 150, 255], red, [200, 230, 255, 255]];
    let striped = painted(640, |x, y| {
        if fish(x, y) {
            stripes[x as usize / 3 % 4]
        } else {
            WHITE
        }
    });
    assert_shape(&best(&encoded(striped, ImageFormat::Jpeg)), fish, "striped");
}

#[test]
fn a_line_drawing_is_filled_across_its_gaps() {
    let is_gap = |x: f32| (8.0..9.2).contains(&x) || (25.0..25.8).contains(&x);
    for (ink, ground) in [(BLACK, WHITE), (WHITE, BLACK), (BLACK, CLEAR)] {
        let picture = painted(480, |x, y| {
            if fish_line(x, y, 0.1) && !is_gap(x) {
                ink
            } else {
                ground
            }
        });
        assert_shape(&traced(picture), fish, &format!("{ink:?} on {ground:?}"));
    }
}

#[test]
fn a_small_drawing_on_a_dusty_scan_is_found() {
    let mut scan = painted(1600, |x, y| {
        if fish_line(4.0 * x - 70.0, 4.0 * y - 20.0, 0.06) {
            BLACK
        } else {
            WHITE
        }
    });
    for speck in 1..12 {
        scan.put_pixel(speck * 131, 700 + speck * 37 % 400, BLACK.into());
    }
    assert_shape(&traced(scan), fish, "scan");
}

/// A grey pencil fish under a lamp, with a camera's noise. `scene` can replace or shade the paper.
fn photo(scene: impl Fn(f32, f32) -> f32) -> Mask {
    let picture = painted(800, |x, y| {
        let is_pencil = fish_line(1.5 * x - 8.0, 1.5 * y - 6.0, 0.1) && !(12.0..12.4).contains(&x);
        let light = (1.0 - (x - 4.0).hypot(y - 3.0) / 70.0) * scene(x, y);
        let noise = ((x * 7919.0 + y * 104_729.0) as u32).wrapping_mul(2_654_435_761) >> 29;
        let level =
            |paper: f32| (paper * light * if is_pencil { 0.55 } else { 1.0 }) as u8 + noise as u8;
        [level(240.0), level(228.0), level(200.0), 255]
    });
    best(&encoded(picture, ImageFormat::Jpeg))
}

#[test]
fn a_photo_of_a_drawing_is_read_in_uneven_light() {
    assert_shape(&photo(|_, _| 1.0), fish, "lamp");
    let shadow = |x: f32, y: f32| 1.0 - 0.35 * ((x + y / 3.0 - 21.0) / 3.0).clamp(0.0, 1.0);
    assert_shape(&photo(shadow), fish, "shadow");
    let table = |is_paper: bool| if is_paper { 1.0 } else { 0.3 };
    assert_shape(
        &photo(|x, y| table(x + y / 10.0 < 31.0)),
        fish,
        "table at one side",
    );
    let sheet = |x: f32, y: f32| {
        (x - 16.0 + y / 12.0 - 1.0).abs() < 13.0 && (y - 12.0 - x / 12.0 + 1.3).abs() < 9.5
    };
    assert_shape(&photo(|x, y| table(sheet(x, y))), fish, "sheet on a table");
    assert_shape(
        &photo(|_, y| if y % 1.5 < 0.08 { 0.87 } else { 1.0 }),
        fish,
        "ruled paper",
    );
}

#[test]
fn a_frame_is_passed_over_unless_it_is_empty() {
    let inside = |x: f32, y: f32, margin: f32| x.min(32.0 - x).min(y).min(24.0 - y) > margin;
    let frame = |x, y| inside(x, y, 0.5) && !inside(x, y, 0.8);
    let framed = painted(320, |x, y| {
        if frame(x, y) || fish(x, y) {
            BLACK
        } else {
            WHITE
        }
    });
    assert_shape(&traced(framed), fish, "framed");
    let empty = painted(320, |x, y| if frame(x, y) { BLACK } else { WHITE });
    assert_shape(&traced(empty), |x, y| inside(x, y, 0.5), "empty");
}

#[test]
fn a_bold_ring_keeps_its_hole_and_is_also_offered_solid() {
    let disc = |x: f32, y: f32| (x - 16.0).hypot(y - 12.0) < 10.0;
    let ring = |x: f32, y: f32| disc(x, y) && (x - 16.0).hypot(y - 12.0) > 5.0;
    let found = readings(&painted(320, |x, y| if ring(x, y) { BLACK } else { WHITE }));
    assert_shape(&found[0].mask().unwrap(), ring, "first");
    assert_shape(&found[1].mask().unwrap(), disc, "second");
}

#[test]
fn inverting_gives_the_rest_of_the_picture() {
    let reading = &Reading::trace(&input("line-drawing.png"), MAX_PIXELS).unwrap()[0];
    assert_shape(&reading.inverted().unwrap(), |x, y| !fish(x, y), "inverted");
}

#[test]
fn pixels_and_their_file_give_the_same_mask() {
    let file = input("two-tone-transparent.png");
    assert_eq!(
        traced(image::load_from_memory(&file).unwrap().into_rgba8()),
        best(&file)
    );
}

#[test]
fn blank_and_ill_sized_pixels_are_refused() {
    for colour in [WHITE, BLACK, CLEAR] {
        let blank = Reading::trace_pixels(8, 8, &colour.repeat(64));
        assert!(matches!(blank, Err(Error::NoSubject)), "{colour:?}");
    }
    for (width, height, length) in [(2, 2, 15), (2, 2, 17), (0, 5, 0)] {
        let refusal = Reading::trace_pixels(width, height, &vec![0; length]);
        assert!(matches!(refusal, Err(Error::BadPicture { .. })), "{length}");
    }
    let huge = Reading::trace_pixels(u32::MAX, u32::MAX, &[]);
    assert!(matches!(huge, Err(Error::PictureTooLarge { .. })));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_reading_of_any_pixels_makes_a_perfect_maze(
        width in prop::sample::select(vec![1, 2, 5, 12, 1500]),
        height in 1..9_u32,
        colours in prop::collection::vec(prop::sample::select(vec![WHITE, WHITE, BLACK, CLEAR, [200, 90, 9, 130]]), 2..40),
    ) {
        let rgba: Vec<_> = colours.iter().cycle().take((width * height) as usize).flatten().copied().collect();
        match Reading::trace_pixels(width, height, &rgba) {
            Ok(found) => {
                prop_assert!((1..=Reading::MAX_TRACED).contains(&found.len()));
                for reading in found {
                    let maze = Spec::new().mask(reading.mask().unwrap()).build().unwrap();
                    prop_assert_eq!(maze.passages().count() + 1, maze.cell_count());
                }
            }
            Err(error) => prop_assert!(matches!(error, Error::NoSubject)),
        }
    }
}
