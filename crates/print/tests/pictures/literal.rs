//! Masks are read as they are.

use image::{ImageFormat, Rgba, RgbaImage};
use treadlight_maze::Mask;
use treadlight_print::Error;
use treadlight_print::mask::{self, MAX_PIXELS, Notice, Reading};

use super::{BLACK, CLEAR, WHITE, assert_shape, encoded, fish, input, painted};
use crate::read_mask;

fn literal(bytes: &[u8]) -> Reading {
    Reading::literal(bytes, MAX_PIXELS).unwrap()
}

#[test]
fn what_lies_round_the_edge_is_no_cell() {
    let negative = literal(&input("light-on-black.png"));
    assert_eq!(negative.notice(), Some(Notice::LightOnDark));
    assert_shape(&negative.mask().unwrap(), fish, "as it is");
    assert_shape(
        &negative.inverted().unwrap(),
        |x, y| !fish(x, y),
        "inverted",
    );
    for (width, ink, ground) in [(32, BLACK, WHITE), (320, BLACK, WHITE), (320, WHITE, CLEAR)] {
        let picture = painted(width, |x, y| if fish(x, y) { ink } else { ground });
        assert_eq!(literal(&encoded(picture, ImageFormat::Png)).notice(), None);
    }
}

#[test]
fn the_colour_of_clear_pixels_stays_out_of_a_large_picture() {
    let letter = read_mask(&input("large-white-on-clear.png")).unwrap();
    assert_eq!(letter.fitted(3).unwrap().to_string(), "#..\n#..\n###\n");
    for ink in [WHITE, [255, 240, 190, 255]] {
        let is_band = |x, y| (100..2000).contains(&x) && (7..197).contains(&y);
        let band = RgbaImage::from_fn(2500, 204, |x, y| {
            Rgba(if is_band(x, y) { ink } else { CLEAR })
        });
        let found = read_mask(&encoded(band, ImageFormat::Png)).unwrap();
        assert_eq!(
            found.fitted(30).unwrap(),
            Mask::from_fn((30, 3), |_, _| true).unwrap()
        );
    }
}

#[test]
fn crosses_are_none_beside_dots_and_cells_beside_spaces() {
    let dots = literal(&input("dots-and-x.txt"));
    assert_eq!(dots.notice(), Some(Notice::DotsAreCells));
    assert_eq!(
        dots.mask().unwrap().to_string(),
        "..####..\n.######.\n###..###\n.######.\n"
    );
    assert_eq!(
        dots.inverted().unwrap().to_string(),
        "##....##\n#......#\n...##...\n#......#\n"
    );

    let crosses = literal(b"x\nXX X\n");
    assert_eq!(crosses.notice(), Some(Notice::CrossesAreCells));
    assert_eq!(crosses.mask().unwrap().to_string(), "#...\n##.#\n");

    assert_eq!(literal(b"#.\n##").notice(), None);
    assert!(matches!(
        read_mask(b"X.\n##"),
        Err(Error::BadMaskCharacter {
            line: 1,
            column: 1,
            ..
        })
    ));
}

#[test]
fn inverting_text_takes_its_margins_but_not_its_blank_lines() {
    let inverted = literal(b"\n\n...\n.#.\n...\n\n").inverted().unwrap();
    assert_eq!(inverted.to_string(), "###\n#.#\n###\n");
    assert!(literal(b"##\n##").inverted().is_err());
}

#[test]
fn a_jpeg_that_is_cut_short_is_refused() {
    let whole = encoded(
        painted(320, |x, y| if fish(x, y) { BLACK } else { WHITE }),
        ImageFormat::Jpeg,
    );
    // A camera's thumbnail, with its own end marker, comes before the picture.
    let with_thumbnail = [&whole[..2], b"\xff\xe1\0\x06\xff\xd8\xff\xd9", &whole[2..]].concat();
    for file in [&whole, &with_thumbnail] {
        let cut = &file[..file.len() * 2 / 3];
        for refusal in [
            read_mask(cut).unwrap_err(),
            Reading::trace(cut, MAX_PIXELS).unwrap_err(),
        ] {
            assert!(refusal.to_string().contains("cut short"), "{refusal}");
        }
        // Phones put a video after the picture.
        let with_trailer = [file, &b"ftypmp42"[..]].concat();
        assert_shape(&read_mask(&with_trailer).unwrap(), fish, "whole");
    }
}

#[test]
fn reducing_a_mask_keeps_its_thin_lines_and_does_not_fatten_its_areas() {
    let is_rim = |place: u32, length: u32, thickness| place.min(length - 1 - place) < thickness;
    let frame = |(width, height), thickness| {
        Mask::from_fn((width, height), |x, y| {
            is_rim(x, width, thickness) || is_rim(y, height, thickness)
        })
        .unwrap()
    };
    let typed = read_mask(frame((1100, 550), 2).to_string().as_bytes()).unwrap();
    assert_eq!(mask::reduced(&typed, 200).unwrap(), frame((200, 100), 1));
    assert_eq!(mask::reduced(&typed, 1100).unwrap(), typed);

    let thick = frame((1000, 500), 51).with_default_size(60);
    assert_eq!(
        mask::reduced(&thick, 200).unwrap(),
        frame((200, 100), 10).with_default_size(60)
    );
}
