//! Measures what a workbook would unpack to, before the library unpacks it. A small file can hold a
//! long text once, and ask for it in a million cells.

use std::io::{Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use treadlight_words::{Cause, Failure, grouped};

use super::unreadable;

const MAX_MEGABYTES: usize = 10;
const MAX_BYTES: usize = MAX_MEGABYTES * 1_000_000;
/// In `.xls` and `.ods`, the empty cells above and left of the last one count too.
pub(super) const MAX_CELLS: usize = 500_000;
pub(super) const MAX_SHEETS: usize = 100;

pub(super) fn too_large() -> Failure {
    Failure::new(Cause::TooLarge, "print_list_unpacked")
        .with("limit", MAX_MEGABYTES)
        .with("cells", grouped(MAX_CELLS as u64, ","))
        .with("sheets", MAX_SHEETS)
}

#[derive(Default)]
pub(super) struct Budget {
    cells: usize,
    bytes: usize,
}

impl Budget {
    pub(super) fn spend(&mut self, cells: usize, bytes: usize) -> Result<(), Failure> {
        self.cells = self.cells.saturating_add(cells);
        self.bytes = self.bytes.saturating_add(bytes);
        (self.cells <= MAX_CELLS && self.bytes <= MAX_BYTES)
            .then_some(())
            .ok_or_else(too_large)
    }
}

/// Unpacks each part, since the sizes that a file states may be false. Gives the content of an `.ods`.
pub(super) fn check_zip(bytes: &[u8]) -> Result<Option<Vec<u8>>, Failure> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let (mut budget, mut content) = (Budget::default(), None);
    let content_index = archive.index_for_name("content.xml");
    for index in 0..archive.len() {
        let (part, mut data) = (archive.by_index(index).map_err(unreadable)?, Vec::new());
        part.take(MAX_BYTES as u64 + 1)
            .read_to_end(&mut data)
            .map_err(unreadable)?;
        budget.spend(0, data.len())?;
        if Some(index) == content_index {
            content = Some(data);
        }
    }
    Ok(content)
}

/// Rows, cells and spaces each say how often they are repeated.
pub(super) fn check_ods(content: &[u8]) -> Result<(), Failure> {
    let repeats = |element: &BytesStart, name: &str| {
        let found = element.try_get_attribute(name).map_err(unreadable)?;
        found.map_or(Ok(1), |it| {
            it.value
                .parse::<usize>()
                .map(|it| it.max(1))
                .map_err(unreadable)
        })
    };
    let (mut reader, mut budget) = (quick_xml::Reader::from_reader(content), Budget::default());
    // Where the present cell ends, how often its row and it are repeated, and the table so far.
    let (mut bottom, mut right, mut rows, mut copies) = (0usize, 0usize, 1, 1);
    let (mut width, mut area, mut depth) = (0, 0, 0usize);
    loop {
        let before = reader.buffer_position();
        let event = reader.read_event().map_err(unreadable)?;
        let mut bytes = (reader.buffer_position() - before) as usize;
        match &event {
            Event::Eof => return Ok(()),
            Event::Start(element) | Event::Empty(element) => match element.name().as_ref() {
                "table:table" if depth == 0 => (bottom, width, area) = (0, 0, 0),
                "table:table-row" => {
                    rows = repeats(element, "table:number-rows-repeated")?;
                    (bottom, right, copies) = (bottom.saturating_add(rows), 0, 1);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let columns = repeats(element, "table:number-columns-repeated")?;
                    (right, copies) = (right.saturating_add(columns), 1);
                    let mut keys = element.attributes().flatten().map(|it| it.key.into_inner());
                    if keys.any(|key| key.contains("value") || key.contains("formula")) {
                        (width, copies) = (right.max(width), rows.saturating_mul(columns));
                        let grown = width.saturating_mul(bottom);
                        budget.spend(grown - std::mem::replace(&mut area, grown), 0)?;
                    }
                }
                "text:s" => bytes = bytes.saturating_add(repeats(element, "text:c")?),
                _ => {}
            },
            _ => {}
        }
        match &event {
            Event::Start(element) if element.name().as_ref() == "table:table" => depth += 1,
            Event::End(element) if element.name().as_ref() == "table:table" => {
                depth = depth.saturating_sub(1)
            }
            _ => {}
        }
        budget.spend(0, bytes.saturating_mul(copies))?;
    }
}

// The records of [MS-XLS] that say where a sheet is, or that are unpacked more than once.
const BEGIN: usize = 0x809;
const END: usize = 0x0a;
const SHEET: usize = 0x85;
const TEXTS: usize = 0xfc;
const CONTINUED: usize = 0x3c;
const TEXT_CELL: usize = 0xfd;
const FORMULA_CELL: usize = 0x06;
const SHARED_FORMULAS: [usize; 2] = [0x4bc, 0x221];

/// A whole number of that many bytes, the lowest first.
fn number(data: &[u8], at: usize, length: usize) -> Option<usize> {
    let bytes = data.get(at..at.checked_add(length)?)?;
    Some(
        bytes
            .iter()
            .rev()
            .fold(0, |sum, &byte| sum << 8 | usize::from(byte)),
    )
}

/// Cells share texts and formulas, and the library gives each cell a copy.
pub(super) fn check_xls(bytes: &[u8]) -> Result<(), Failure> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(unreadable)?;
    let stream = file
        .open_stream("Workbook")
        .or_else(|_| file.open_stream("Book"));
    let (mut budget, mut book) = (Budget::default(), Vec::new());
    (stream
        .map_err(unreadable)?
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut book))
    .map_err(unreadable)?;
    budget.spend(0, book.len())?;
    // Those of the part that begins there, with the charts within it.
    let records = |mut at: usize| {
        let (book, mut depth) = (&book, 0);
        std::iter::from_fn(move || {
            let (kind, length) = (number(book, at, 2)?, number(book, at + 2, 2)?);
            let data = book.get(at + 4..at + 4 + length)?;
            at += 4 + length;
            depth += i32::from(kind == BEGIN) - i32::from(kind == END);
            (kind != END || depth > 0).then_some((kind, data))
        })
    };
    let of_texts = records(0).skip_while(|it| it.0 != TEXTS).enumerate();
    let parts = of_texts.take_while(|(index, it)| *index == 0 || it.0 == CONTINUED);
    let lengths = text_lengths(parts.map(|(_, it)| it.1));
    let sheets = Vec::from_iter(
        records(0)
            .filter(|it| it.0 == SHEET)
            .filter_map(|it| number(it.1, 0, 4)),
    );
    if sheets.len() > MAX_SHEETS || records(0).filter(|it| it.0 == TEXTS).count() > 1 {
        return Err(too_large());
    }
    for start in sheets {
        let shared = records(start).filter(|it| SHARED_FORMULAS.contains(&it.0));
        let longest_formula = shared.map(|it| it.1.len()).max().unwrap_or(0);
        for (kind, data) in records(start) {
            let copied = match kind {
                TEXT_CELL => number(data, 6, 4).and_then(|index| lengths.get(index).copied()),
                FORMULA_CELL => Some(longest_formula),
                _ => None,
            };
            budget.spend(0, data.len() + copied.unwrap_or(0))?;
        }
    }
    Ok(())
}

/// The characters in each shared text. One that runs into the next record says again how wide they are.
fn text_lengths<'a>(mut parts: impl Iterator<Item = &'a [u8]>) -> Vec<usize> {
    let mut data = parts
        .next()
        .and_then(|first| first.get(8..))
        .unwrap_or_default();
    let next = || {
        while data.is_empty() {
            data = parts.next()?;
        }
        let (length, flags) = (number(data, 0, 2)?, number(data, 2, 1)?);
        // The bytes that count its runs of formatting, and its phonetic guide.
        let (runs, guide) = (2 * (flags >> 3 & 1), 4 * (flags >> 2 & 1));
        let mut after = (4 * number(data, 3, runs)?).saturating_add(number(data, 3 + runs, guide)?);
        let (mut left, mut width) = (length, 1 + (flags & 1));
        data = &data[3 + runs + guide..];
        while left * width > data.len() {
            left -= data.len() / width;
            let (flags, rest) = parts.next()?.split_first()?;
            (data, width) = (rest, 1 + usize::from(flags & 1));
        }
        data = &data[left * width..];
        while after > data.len() {
            after -= data.len();
            data = parts.next()?;
        }
        data = &data[after..];
        Some(length)
    };
    std::iter::from_fn(next).collect()
}
