//! Where input comes from.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Result, ensure};

/// Reads a whole file, or standard input for `-`, unless it is over the limit.
pub fn read(path: &Path, max_mebibytes: u64) -> Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    let (mut bytes, limit) = (Vec::new(), max_mebibytes << 20);
    source.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= limit,
        "it is too large: the limit is {max_mebibytes} MiB"
    );
    Ok(bytes)
}
