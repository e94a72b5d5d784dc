//! Lines of UTF-8, or of the UTF-16 that Windows PowerShell makes of redirected output.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

pub struct Text<R> {
    file: BufReader<R>,
    /// How two bytes make a unit, if the file is UTF-16.
    unit: Option<fn([u8; 2]) -> u16>,
}

impl<R: Read> Text<R> {
    pub fn new(file: R) -> io::Result<Self> {
        let mut file = BufReader::new(file);
        let (mark, unit): (_, Option<fn(_) -> _>) = match file.fill_buf()? {
            [0xef, 0xbb, 0xbf, ..] => (3, None),
            [0xff, 0xfe, ..] => (2, Some(u16::from_le_bytes)),
            [0xfe, 0xff, ..] => (2, Some(u16::from_be_bytes)),
            _ => (0, None),
        };
        file.consume(mark);
        Ok(Self { file, unit })
    }

    /// The next line with its ending. Empty at the end of the file.
    pub fn line(&mut self, limit: u64) -> io::Result<String> {
        let mut file = (&mut self.file).take(limit);
        let line = match self.unit {
            None => utf8_line(&mut file)?,
            Some(unit) => utf16_line(&mut file, unit)?,
        };
        if file.limit() == 0 {
            let why = format!("the line is longer than {} MB", limit >> 20);
            return Err(io::Error::other(why));
        }
        line.ok_or_else(|| io::Error::other("the text is damaged, or not UTF-8 or UTF-16"))
    }
}

fn utf8_line(file: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    file.read_until(b'\n', &mut bytes)?;
    Ok(String::from_utf8(bytes).ok())
}

fn utf16_line(file: &mut impl Read, unit: fn([u8; 2]) -> u16) -> io::Result<Option<String>> {
    let mut units = Vec::new();
    let mut pair = [0; 2];
    while units.last() != Some(&u16::from(b'\n')) {
        match file.read_exact(&mut pair) {
            Ok(()) => units.push(unit(pair)),
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => break,
            Err(error) => return Err(error),
        }
    }
    Ok(String::from_utf16(&units).ok())
}
