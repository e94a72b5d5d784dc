//! The pieces of a log that have left the journal. Those of an ended run are merged and compressed.

use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use rusqlite::{Connection, Row, params};

use super::sql::Sql;
use crate::{Error, Result, checkpoint::Span, lines::LONGEST_LOG};

/// Larger pieces compress better, but reading one stage unpacks a whole piece.
const PIECE_BYTES: usize = if cfg!(test) { 8 } else { 16 << 10 };
/// Below this, compressing costs more time than it saves room.
const WORTH_COMPRESSING: usize = PIECE_BYTES / 4;
/// A quick one, since every player's commit waits for it.
const LEVEL: u8 = 2;

const SELECT: &str =
    "SELECT reach, entries, compressed FROM chunks WHERE run = ? AND reach > ? ORDER BY reach";

pub fn add(db: &Connection, run: i64, reach: u32, entries: &str) -> Result<()> {
    if !entries.is_empty() {
        db.change(
            "INSERT INTO chunks VALUES (?, ?, ?, NULL)",
            params![run, reach, entries],
        )?;
    }
    Ok(())
}

pub fn read(db: &Connection, run: i64, span: &Span) -> Result<Vec<String>> {
    let mut statement = db.prepare_cached(SELECT)?;
    let (mut rows, mut entries) = (
        statement.query(params![run, span.positions.start])?,
        Vec::new(),
    );
    while let Some(row) = rows.next()? {
        let (reach, text): (u32, _) = (row.get(0)?, text_of(row)?);
        let start = reach
            .checked_sub(text.matches('\n').count() as u32)
            .ok_or_else(damaged)?;
        entries.extend(span.pick(start, text.split_terminator('\n')));
        if reach >= span.positions.end {
            break;
        }
    }
    Ok(entries)
}

/// The run must have no tail.
pub fn compress(db: &Connection, run: i64) -> Result<()> {
    let mut statement = db.prepare_cached(SELECT)?;
    let log = statement
        .query_and_then(params![run, 0], text_of)?
        .collect::<Result<String>>()?;
    if log.len() < WORTH_COMPRESSING {
        return Ok(());
    }
    db.change("DELETE FROM chunks WHERE run = ?", [run])?;
    let (mut start, mut reach) = (0, 0u32);
    for (line_feed, _) in log.match_indices('\n') {
        reach += 1;
        if line_feed - start >= PIECE_BYTES || line_feed + 1 == log.len() {
            let piece = compress_to_vec_zlib(&log.as_bytes()[start..=line_feed], LEVEL);
            db.change(
                "INSERT INTO chunks VALUES (?, ?, '', ?)",
                params![run, reach, piece],
            )?;
            start = line_feed + 1;
        }
    }
    Ok(())
}

fn text_of(row: &Row) -> Result<String> {
    match row.get::<_, Option<Vec<u8>>>(2)? {
        Some(piece) => String::from_utf8(
            decompress_to_vec_zlib_with_limit(&piece, LONGEST_LOG).map_err(|_| damaged())?,
        )
        .map_err(|_| damaged()),
        None => Ok(row.get(1)?),
    }
}

fn damaged() -> Error {
    Error::Unusable("a run's log is damaged".into())
}
