//! WebP, GIF, BMP, TIFF and SVG.

use image::ImageFormat;
use treadlight_print::Error;
use treadlight_print::mask::{MAX_PIXELS, Notice, Reading};

use super::{BLACK, WHITE, assert_shape, best, encoded, fish, input, painted};

const FISH: &str = r#"<ellipse cx="13" cy="12" rx="10" ry="7"/><path d="M21 12l8-6v12z"/>"#;

fn svg(body: &str) -> Vec<u8> {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 24">{body}</svg>"#).into()
}

fn rasters() -> [Vec<u8>; 4] {
    let picture = painted(160, |x, y| if fish(x, y) { BLACK } else { WHITE });
    [
        ImageFormat::WebP,
        ImageFormat::Gif,
        ImageFormat::Bmp,
        ImageFormat::Tiff,
    ]
    .map(|format| encoded(picture.clone(), format))
}

fn refusal(bytes: &[u8]) -> Error {
    Reading::trace(bytes, MAX_PIXELS).unwrap_err()
}

#[test]
fn every_format_is_read_both_ways() {
    for (number, file) in [input("fish.svg"), input("fish.webp")]
        .into_iter()
        .chain(rasters())
        .enumerate()
    {
        assert_shape(&best(&file), fish, &format!("traced {number}"));
        let literal = Reading::literal(&file, MAX_PIXELS).unwrap();
        assert_shape(&literal.mask().unwrap(), fish, &format!("literal {number}"));
    }
}

#[test]
fn large_and_cut_files_are_refused() {
    for file in rasters() {
        let large = Reading::trace(&file, 160 * 120 - 1);
        assert!(matches!(
            large,
            Err(Error::PictureTooLarge {
                width: 160,
                height: 120,
                ..
            })
        ));
        assert!(matches!(
            refusal(&file[..file.len() * 2 / 3]),
            Error::BadPicture { .. }
        ));
    }
    assert!(matches!(
        refusal(&svg(FISH)[..90]),
        Error::BadPicture { .. }
    ));
    for other in [&b"<html></html>"[..], b"%PDF-1.7", b"PK\x03\x04", b""] {
        assert!(matches!(refusal(other), Error::UnknownPictureFormat));
    }
}

#[test]
fn an_svg_is_drawn_within_the_limit_whatever_size_it_states() {
    let vast = String::from_utf8(svg(FISH))
        .unwrap()
        .replace("<svg", r#"<svg width="32e6" height="24e6""#);
    assert_shape(&best(vast.as_bytes()), fish, "vast");
    let ground = Reading::literal(vast.as_bytes(), 200 * 200)
        .unwrap()
        .inverted()
        .unwrap();
    assert_eq!(ground.size(), (200, 150).into());
}

#[test]
fn an_svg_reads_the_same_however_it_was_saved() {
    let text = String::from_utf8(svg(FISH)).unwrap();
    let prologue = "\u{feff}\r\n<?xml version=\"1.0\"?>\r\n<!-- Drawn -->\r\n<!DOCTYPE svg [<!ENTITY x \"13\">]>";
    let wordy = format!("{prologue}{}", text.replace("13", "&x;"));
    let utf16: Vec<_> = wordy.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [wordy.as_bytes(), &utf16] {
        assert_eq!(best(file), best(text.as_bytes()));
    }
}

#[test]
fn an_svgs_text_is_drawn_in_any_script_of_the_fonts() {
    let text = |text: &str| {
        svg(&format!(
            r#"<text y="20" font-size="20" font-family="Unknown" font-weight="bold">{text}</text>"#
        ))
    };
    let letter = Reading::literal(&text("T"), MAX_PIXELS).unwrap();
    assert_eq!(letter.notice(), None);
    let (mask, size) = (letter.mask().unwrap(), letter.mask().unwrap().size());
    let (middle, bottom) = (size.width / 2, size.height - 2);
    assert!(mask.contains(1, 1) && mask.contains(middle, bottom) && !mask.contains(1, bottom));
    assert_ne!(best(&text("가")), best(&text("노")));
    assert!(matches!(
        refusal(&text(&"a".repeat(9000))),
        Error::SvgTooComplex { .. }
    ));
}

#[test]
fn an_svgs_embedded_images_are_drawn_within_its_limits() {
    let picture = painted(320, |x, y| if fish(x, y) { BLACK } else { WHITE });
    let bytes = encoded(picture, ImageFormat::Png);
    let escaped = String::from_iter(bytes.iter().map(|byte| format!("%{byte:02x}")));
    let image =
        format!(r#"<image id="i" href="data:image/png,{escaped}" width="32" height="24"/>"#);
    assert_shape(&best(&svg(&image)), fish, "embedded");
    let repeated = image + &r##"<use href="#i"/>"##.repeat(100);
    assert!(matches!(
        refusal(&svg(&repeated)),
        Error::SvgTooComplex { .. }
    ));
}

#[test]
fn a_badge_or_a_tile_keeps_its_design() {
    let figure = r#"<path d="M13 7h6v10h-6z"/>"#;
    let ring = r#"<circle cx="16" cy="12" r="10" fill="none" stroke="black" stroke-width="1.6"/>"#;
    let tile = r#"<path d="M8 4h16v16h-16z" fill="silver"/><path d="M6 22l2-2h16v-16l2-2v20z" fill="gray"/>"#;
    let white = figure.replace("/>", r#" fill="white"/>"#);
    for body in [
        format!("{ring}{figure}"),
        format!("{tile}{figure}"),
        ring.replace("none", "navy") + &white,
    ] {
        let readings = Reading::trace(&svg(&body), MAX_PIXELS).unwrap();
        let [designed, plain] = [0, 1].map(|number| readings[number].mask().unwrap());
        let (x, y) = (designed.size().width / 2, designed.size().height / 2);
        assert!(
            !designed.contains(x, y) && designed.contains(x / 3, y),
            "{body}"
        );
        assert!(plain.contains(x, y), "{body}");
    }
}

#[test]
fn outlined_letters_that_touch_are_read_as_letters() {
    let word = r#"<text y="9" x="1" font-size="7" font-weight="bold" fill="white" stroke="black" stroke-width="1.4" paint-order="stroke">unnumm</text>"#;
    let mask = best(&svg(word));
    let row =
        Vec::from_iter((0..mask.size().width).map(|x| mask.contains(x, mask.size().height / 2)));
    assert_eq!(row.chunk_by(bool::eq).filter(|run| run[0]).count(), 14);
}

#[test]
fn an_svg_reads_no_other_file() {
    let other = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/pictures/inputs/fish.svg"
    );
    let image = format!(r#"<image href="{other}" width="32" height="24"/>"#);
    assert!(matches!(refusal(&svg(&image)), Error::SvgWithoutShapes));

    let dot = r#"<circle cx="29" cy="3" r="2"/>"#;
    let reading = &Reading::trace(&svg(&format!("{image}{dot}")), MAX_PIXELS).unwrap()[0];
    assert_eq!(reading.notice(), Some(Notice::SvgPartsLeftOut));
    assert_eq!(reading.mask().unwrap(), best(&svg(dot)));

    let entity = format!(r#"<!DOCTYPE svg [<!ENTITY other SYSTEM "{other}">]>"#);
    assert!(Reading::trace(&[entity.into(), svg("&other;")].concat(), MAX_PIXELS).is_err());
}

#[test]
fn an_svg_that_would_take_too_much_is_refused() {
    let tenfold = |level: u32| {
        format!(
            r#"<g id="g{}">{}</g>"#,
            level + 1,
            format!(r##"<use href="#g{level}"/>"##).repeat(10)
        )
    };
    let repeats = format!(
        r#"<rect id="g0" width="32" height="24"/>{}"#,
        (0..4).map(tenfold).collect::<String>()
    );
    let nested =
        |open: &str, depth| format!("{}{FISH}{}", open.repeat(depth), "</g>".repeat(depth));
    let tile = format!(
        r#"<pattern id="p" width="9000" height="9000" patternUnits="userSpaceOnUse">{FISH}</pattern><rect width="32" height="24" fill="url(#p)"/>"#
    );
    for body in [
        repeats,
        nested(r#"<g opacity="0.99">"#, 100),
        tile,
        format!(
            r#"<path stroke="black" d="M0 0{}"/>"#,
            "L32 24 0 1".repeat(100_000)
        ),
        nested("<g>", 200_000),
    ] {
        let error = refusal(&svg(&body));
        assert!(
            matches!(error, Error::SvgTooComplex { .. }),
            "{}: {error}",
            &body[..20]
        );
    }
}

#[test]
fn fine_dashes_are_drawn_as_a_line() {
    assert!(Reading::trace(&input("fine-dashes.svg"), MAX_PIXELS).is_ok_and(|all| !all.is_empty()));
    let ring = |dashes| {
        svg(&format!(
            r#"<circle cx="16" cy="12" r="9" fill="none" stroke="black" {dashes}/>"#
        ))
    };
    assert_eq!(best(&ring(r#"stroke-dasharray="0.0001""#)), best(&ring("")));
}

#[test]
fn an_svgs_filters_are_passed_over() {
    let filter = r#"<filter id="f"><feTurbulence numOctaves="1000000"/></filter>"#;
    for attribute in [r#"filter="url(#f)""#, r#"style="filter:url(#f)""#] {
        assert_shape(
            &best(&svg(&format!("{filter}<g {attribute}>{FISH}</g>"))),
            fish,
            attribute,
        );
    }
}
