//! Masks as people save, draw and type them.

use std::{cell::Cell, io::Cursor};

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgba, RgbaImage};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use treadlight_maze::{Mask, Spec};
use treadlight_print::Error;
use treadlight_print::mask::{self, Reading};

use crate::read_mask;

const CLEAN: &str = ".##.#\n####.\n.#...\n";

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    let text = format!("\u{feff}{}", text.trim_start_matches('\u{feff}'));
    text.encode_utf16().flat_map(unit).collect()
}

fn text_files() -> Vec<Vec<u8>> {
    let typed = [
        CLEAN.into(),
        CLEAN.trim_end().into(),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', " \t\n"),
        CLEAN.replace('.', " "),
        CLEAN.replace("...", "…"),
        format!("\u{feff}{CLEAN}"),
        format!("\n\n{CLEAN}\n\n"),
        " ## #\n####\n #".into(),
    ];
    let encodings = |text: &String| {
        [
            text.clone().into_bytes(),
            utf16(text, u16::to_le_bytes),
            utf16(text, u16::to_be_bytes),
        ]
    };
    typed.iter().flat_map(encodings).collect()
}

#[test]
fn text_reads_the_same_however_it_was_saved() {
    for file in text_files() {
        assert_eq!(read_mask(&file).unwrap().to_string(), CLEAN, "{file:?}");
    }
}

#[test]
fn bad_files_are_explained() {
    let refusal = |bytes: &[u8]| read_mask(bytes).unwrap_err().to_string();
    assert!(refusal(b"##\n#x#").starts_with("line 2, column 2: 'x'"));
    assert!(refusal(b"#\t#").starts_with("line 1, column 2: '\\t'"));
    assert_eq!(refusal(b""), "the mask has no cells");
    assert_eq!(refusal(b"..\n.."), "the mask has no cells");
    assert!(refusal(b"PK\x03\x04\xff").contains("not a picture"));
    assert!(refusal(&[b'#'; 5000]).contains("the limit is 4096"));
    assert!(
        refusal(&encoded(letter_l(40, BLACK, WHITE), ImageFormat::Png)[..60]).contains("damaged")
    );
}

const BLACK: [u8; 4] = [0, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];

/// An L of three squares, each a quarter of the picture wide.
fn letter_l(side: u32, ink: [u8; 4], ground: [u8; 4]) -> RgbaImage {
    RgbaImage::from_fn(side, side, |x, y| {
        Rgba(
            if matches!((4 * x / side, 4 * y / side), (1, 1 | 2) | (2, 2)) {
                ink
            } else {
                ground
            },
        )
    })
}

fn encoded(picture: RgbaImage, format: ImageFormat) -> Vec<u8> {
    let picture = DynamicImage::from(picture);
    let picture = if format == ImageFormat::Jpeg {
        picture.into_rgb8().into()
    } else {
        picture
    };
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn coarse(bytes: &[u8]) -> String {
    read_mask(bytes).unwrap().fitted(2).unwrap().to_string()
}

#[test]
fn dark_is_a_cell_whatever_the_colours() {
    let clear_black = [0; 4];
    let yellow = [255, 230, 0, 255];
    let dim_photo = ([40, 20, 60, 255], [110, 100, 80, 255]);
    for (ink, ground) in [
        (BLACK, WHITE),
        (BLACK, clear_black),
        (WHITE, clear_black),
        (yellow, WHITE),
        dim_photo,
    ] {
        assert_eq!(
            coarse(&encoded(letter_l(40, ink, ground), ImageFormat::Png)),
            "#.\n##\n",
            "{ink:?} on {ground:?}"
        );
    }
    assert_eq!(
        coarse(&encoded(
            letter_l(160, dim_photo.0, dim_photo.1),
            ImageFormat::Jpeg
        )),
        "#.\n##\n"
    );
    assert_eq!(
        coarse(&encoded(letter_l(8, BLACK, BLACK), ImageFormat::Png)),
        "##\n##\n"
    );
    for blank in [WHITE, clear_black] {
        assert!(matches!(
            read_mask(&encoded(letter_l(8, blank, blank), ImageFormat::Png)),
            Err(Error::BlankPicture)
        ));
    }
}

#[test]
fn a_small_picture_is_a_cell_a_pixel_and_a_large_one_is_scaled_without_its_dust() {
    let cells = |picture| {
        Spec::new()
            .mask(read_mask(&encoded(picture, ImageFormat::Png)).unwrap())
            .cell_count()
            .unwrap()
    };
    assert_eq!(cells(letter_l(40, BLACK, WHITE)), 3 * 10 * 10);
    let mut dusty = letter_l(400, BLACK, WHITE);
    dusty.put_pixel(390, 5, Rgba(BLACK));
    assert_eq!(cells(dusty), 3 * 30 * 30);
}

#[test]
fn a_photo_taken_sideways_is_turned_upright() {
    // Exif, big-endian, with one entry: orientation (0x0112) is 6, a quarter turn clockwise.
    let exif = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new(&mut bytes);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    encoder
        .encode_image(&DynamicImage::from(letter_l(64, BLACK, WHITE)).into_rgb8())
        .unwrap();
    assert_eq!(coarse(&bytes), "##\n#.\n");
}

#[test]
fn a_picture_over_the_limit_is_refused() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        let refusal = Reading::literal(&encoded(letter_l(40, BLACK, WHITE), format), 1599)
            .and_then(|reading| reading.mask());
        assert!(matches!(
            refusal,
            Err(Error::PictureTooLarge {
                width: 40,
                height: 40,
                limit: 1599
            })
        ));
    }
}

fn word(text: &str) -> Mask {
    mask::from_word(text).unwrap()
}

#[test]
fn a_word_has_the_shape_of_its_letters() {
    assert_eq!(
        word("L").fitted(7).unwrap().to_string(),
        "#...\n".repeat(5) + "##..\n####\n"
    );
    let ring = word("ㅇ");
    let (width, height) = (ring.size().width, ring.size().height);
    assert!(
        ring.contains(2, height / 2)
            && !ring.contains(width / 2, height / 2)
            && !ring.contains(0, 0)
    );
}

#[test]
fn words_read_the_same_composed_or_not() {
    assert_eq!(word("민"), word("\u{1106}\u{1175}\u{11ab}"));
    assert_eq!(word("Zoë"), word(" Zoe\u{308}\u{200b}\n"));
}

#[test]
fn several_words_wrap_and_the_longest_word_fits() {
    assert!(word("Happy Birthday Mina").size().height > 2 * word("Happy").size().height);
    for letter in ["W", "뷁", "@"] {
        assert!(word(&letter.repeat(mask::MAX_WORD_LENGTH)).size().width > 3000);
    }
    assert!(matches!(
        mask::from_word(&"a".repeat(31)),
        Err(Error::WordTooLong {
            length: 31,
            limit: 30
        })
    ));
    assert!(matches!(mask::from_word(" \t"), Err(Error::EmptyWord)));
    assert!(matches!(
        mask::from_word("aሰ"),
        Err(Error::MissingGlyph { character: 'ሰ' })
    ));
}

#[test]
fn shaped_scripts_join_their_letters_and_are_walked_as_they_are_read() {
    for (name, runs_leftwards) in [
        ("سلمى", true),
        ("שרה", true),
        ("สมชาย", false),
        ("प्रिया", false),
        ("রাহুল", false),
        ("கவின்", false),
    ] {
        let maze = Spec::new().mask(word(name)).doors(true).build().unwrap();
        let [start, goal] = [maze.start(), maze.goal()].map(|cell| maze.centre(cell).x);
        assert_eq!(start > goal, runs_leftwards, "{name}");
    }
    // Between two others, this letter is a single tooth.
    assert!(word("ببب").size().width < 2 * word("ب").size().width);
}

fn sound_files() -> Vec<Vec<u8>> {
    let pictures = [ImageFormat::Png, ImageFormat::Jpeg]
        .map(|format| encoded(letter_l(24, BLACK, WHITE), format));
    pictures
        .into_iter()
        .chain([CLEAN.into(), utf16(CLEAN, u16::to_le_bytes)])
        .collect()
}

/// Whatever is accepted has to make a whole maze, unless it is a single cell.
fn is_usable(mask: Mask) -> bool {
    match Spec::new().mask(mask).build() {
        Ok(maze) => maze.passages().count() + 1 == maze.cell_count(),
        Err(error) => matches!(error, treadlight_maze::Error::TooSmall { .. }),
    }
}

/// Runs seeded cases. Each must give a whole maze or an error, and enough must give each.
fn check_cases<S: Strategy>(cases: S, read: impl Fn(S::Value) -> Result<Mask, Error>) {
    let config = ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let accepted = Cell::new(0);
    let outcome = TestRunner::new(config).run(&cases, |case| {
        if let Ok(mask) = read(case) {
            accepted.set(accepted.get() + 1);
            prop_assert!(is_usable(mask));
        }
        Ok(())
    });
    outcome.unwrap();
    assert!((30..590).contains(&accepted.get()), "{accepted:?}");
}

#[test]
fn a_damaged_file_gives_a_maze_or_an_error() {
    let edits = prop::collection::vec((any::<prop::sample::Index>(), any::<u8>(), 0..8), 1..4);
    check_cases(
        (prop::sample::select(sound_files()), edits),
        |(mut file, edits)| {
            for (place, byte, kind) in edits {
                let place = place.index(file.len());
                match kind {
                    0 => file.truncate(place + 1),
                    1 => file.insert(place, byte),
                    _ => file[place] = byte,
                }
            }
            Reading::literal(&file, 100_000)?.mask()
        },
    );
}

#[test]
fn any_character_gives_a_maze_or_an_error() {
    check_cases("[\\x00-\\u{3ff}\\u{2000}-\\u{3200}가-힣]", |text| {
        mask::from_word(&text)
    });
}
