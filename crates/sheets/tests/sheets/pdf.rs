//! Reads back what the pages of a PDF draw, in points from their top left.

use std::io::Read;

use flate2::read::ZlibDecoder;

pub const POINTS_A_MILLIMETRE: f64 = 72.0 / 25.4;

#[derive(Default)]
pub struct Page {
    pub size: (f64, f64),
    pub strokes: Vec<Path>,
    pub fills: Vec<Path>,
    /// Where each piece of text starts, and its size.
    pub texts: Vec<((f64, f64), f64)>,
    pub has_colour: bool,
}

#[derive(Default)]
pub struct Path {
    pub width: f64,
    /// The ends of its lines and curves.
    pub points: Vec<(f64, f64)>,
    pub lines: Vec<[(f64, f64); 2]>,
}

impl Page {
    /// The stroke with the most points.
    pub fn walls(&self) -> &Path {
        let longest = self.strokes.iter().max_by_key(|path| path.points.len());
        longest.expect("the page has lines")
    }

    /// Left, top, right and bottom of all that is drawn.
    pub fn inked(&self) -> [f64; 4] {
        let paths = self.strokes.iter().chain(&self.fills);
        let points = paths.flat_map(|path| path.points.iter().copied());
        bounds(points.chain(self.texts.iter().map(|text| text.0)))
    }
}

impl Path {
    pub fn bounds(&self) -> [f64; 4] {
        bounds(self.points.iter().copied())
    }

    /// The least distance between two level lines, or two upright ones, in millimetres.
    pub fn pitch_mm(&self, is_level: bool) -> f64 {
        let across = |(x, y): (f64, f64)| if is_level { y } else { x };
        let lines = self
            .lines
            .iter()
            .filter(|[from, to]| across(*from) == across(*to));
        let mut places: Vec<_> = lines.map(|line| across(line[0])).collect();
        places.sort_by(f64::total_cmp);
        let gaps = places.windows(2).map(|pair| pair[1] - pair[0]);
        gaps.filter(|&gap| gap > 0.05).fold(f64::INFINITY, f64::min) / POINTS_A_MILLIMETRE
    }
}

fn bounds(points: impl Iterator<Item = (f64, f64)>) -> [f64; 4] {
    let empty = [f64::MAX, f64::MAX, f64::MIN, f64::MIN];
    points.fold(empty, |[left, top, right, bottom], (x, y)| {
        [left.min(x), top.min(y), right.max(x), bottom.max(y)]
    })
}

/// One character for each byte, so that streams survive.
pub fn as_text(bytes: &[u8]) -> String {
    bytes.iter().map(|&byte| char::from(byte)).collect()
}

fn after<'a>(text: &'a str, marker: &str) -> &'a str {
    text.split_once(marker)
        .unwrap_or_else(|| panic!("no {marker}"))
        .1
}

fn numbers(text: &str) -> impl Iterator<Item = f64> {
    let words = text.split(|it: char| it.is_whitespace() || "[]/".contains(it));
    words.filter_map(|word| word.parse().ok())
}

pub fn pages(pdf: &[u8]) -> Vec<Page> {
    let text = as_text(pdf);
    let objects = text
        .split("endobj")
        .filter(|object| object.contains("/MediaBox"));
    let page = |object: &str| {
        let size: Vec<_> = numbers(after(object, "/MediaBox")).take(4).collect();
        let contents = numbers(after(object, "/Contents")).next().unwrap();
        let stream = after(after(&text, &format!("\n{contents} 0 obj")), "stream\n");
        let stream = stream.split_once("endstream").unwrap().0;
        let packed: Vec<_> = stream.chars().map(|byte| byte as u8).collect();
        let mut unpacked = Vec::new();
        ZlibDecoder::new(&packed[..])
            .read_to_end(&mut unpacked)
            .unwrap();
        draw(&as_text(&unpacked), (size[2], size[3]))
    };
    objects.map(page).collect()
}

fn draw(operators: &str, size: (f64, f64)) -> Page {
    let mut page = Page {
        size,
        ..Page::default()
    };
    let (mut path, mut operands) = (Path::default(), Vec::new());
    let (mut width, mut type_size, mut is_text) = (1.0, 0.0, false);
    for word in operators.split(|it: char| it.is_whitespace() || "[/".contains(it)) {
        if let Ok(number) = word.parse::<f64>() {
            operands.push(number);
            continue;
        }
        let last = |back: usize| operands[operands.len() - back];
        match word {
            "BT" | "ET" => is_text = word == "BT",
            "Tf" => type_size = last(1),
            "Tm" => page.texts.push(((last(2), last(1)), type_size)),
            _ if is_text => {}
            "w" => width = last(1),
            "m" | "c" => path.points.push((last(2), last(1))),
            "l" => {
                path.lines
                    .push([*path.points.last().unwrap(), (last(2), last(1))]);
                path.points.push((last(2), last(1)));
            }
            "S" => page.strokes.push(Path {
                width,
                ..std::mem::take(&mut path)
            }),
            "f" => page.fills.push(std::mem::take(&mut path)),
            "Q" => width = 1.0,
            "rg" | "RG" | "k" | "K" | "scn" | "SCN" => page.has_colour = true,
            _ => {}
        }
        operands.clear();
    }
    page
}
