//! Everything in a store as JSON lines: a header, one record a line, and an end line that counts
//! them, so that a file cut short anywhere is noticed.

mod reader;
mod text;

use std::io::{self, BufWriter, Read, Seek, Write};

use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;

use self::reader::Reader;
use crate::{Hash, Player, Record, Run, Store};

const FORMAT: &str = "treadlight-export";
const VERSION: i64 = 1;
/// An import's transactions stay this small, so that a server on the same database barely waits.
const BATCH_RECORDS: usize = 500;
const BATCH_BYTES: usize = 4 << 20;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("line {line}: {why}")]
    Line { line: u64, why: String },
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Store(#[from] crate::Error),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    pub secrets: u64,
    pub players: u64,
    pub runs: u64,
}

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: i64,
}

#[derive(Serialize, Deserialize)]
struct Hex(#[serde(with = "hex")] Hash);

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Line {
    Secret {
        name: String,
        value: Hex,
    },
    Player {
        player: Player,
        cookies: Vec<Hex>,
        transfer_code: Option<Hex>,
    },
    Run {
        run: Run,
        log: Vec<String>,
    },
    End(Counts),
}

impl Counts {
    fn add(&mut self, record: &Record) {
        match record {
            Record::Secret { .. } => self.secrets += 1,
            Record::Player { .. } => self.players += 1,
            Record::Run { .. } => self.runs += 1,
        }
    }
}

impl From<Record> for Line {
    fn from(record: Record) -> Self {
        match record {
            Record::Secret { name, value } => Self::Secret {
                name,
                value: Hex(value),
            },
            Record::Player {
                player,
                cookies,
                transfer_code,
            } => Self::Player {
                player,
                cookies: cookies.into_iter().map(Hex).collect(),
                transfer_code: transfer_code.map(Hex),
            },
            Record::Run { run, log } => Self::Run { run, log },
        }
    }
}

/// Blocks its task while it writes.
pub async fn export(store: &dyn Store, out: impl Write) -> Result<Counts, Error> {
    let mut out = BufWriter::new(out);
    let (sink, mut records) = mpsc::channel(16);
    let writing = async {
        let (format, version) = (FORMAT.into(), VERSION);
        write_line(&mut out, &Header { format, version })?;
        let mut counts = Counts::default();
        while let Some(record) = records.recv().await {
            counts.add(&record);
            write_line(&mut out, &Line::from(record))?;
        }
        Ok(counts)
    };
    let exporting = async { store.export(sink).await.map_err(Error::from) };
    let (counts, ()) = tokio::try_join!(writing, exporting)?;
    write_line(&mut out, &Line::End(counts))?;
    out.flush()?;
    Ok(counts)
}

fn write_line(out: &mut impl Write, line: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, line)?;
    out.write_all(b"\n")
}

/// An export that was read to its end with no fault.
pub struct Checked<R> {
    file: R,
    pub counts: Counts,
}

/// Reads the whole file, so that nothing of a bad one is ever imported.
pub fn check<R: Read + Seek>(mut file: R) -> Result<Checked<R>, Error> {
    let mut reader = Reader::new(&mut file)?;
    while reader.next()?.is_some() {}
    let counts = reader.counts;
    file.rewind()?;
    Ok(Checked { file, counts })
}

impl<R: Read> Checked<R> {
    /// Adds what the store lacks, so it is safe to repeat. Returns how many records were left out.
    /// Blocks its task while it reads.
    pub async fn import(self, store: &dyn Store) -> Result<u64, Error> {
        let mut reader = Reader::new(self.file)?;
        let mut left_out = 0;
        loop {
            let (mut batch, mut bytes) = (Vec::new(), 0);
            while batch.len() < BATCH_RECORDS
                && bytes < BATCH_BYTES
                && let Some(record) = reader.next()?
            {
                bytes += reader.line_length();
                batch.push(record);
            }
            if batch.is_empty() {
                return Ok(left_out);
            }
            left_out += batch.len() as u64 - u64::from(store.import(batch).await?);
        }
    }
}
