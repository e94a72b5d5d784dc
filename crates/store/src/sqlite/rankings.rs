//! Leaderboards.
//!
//! An index gives order but not rank: counting the rows above a player would read a million of them.
//! So each ranking is cut into *bands* of consecutive standings whose sizes are kept. A rank is a sum
//! over bands plus a count inside one, and a deep page is found the same way.

use rusqlite::{Connection, params};

use super::sql::{Sql, first};
use crate::{Outcome, Page, Ranking, Result, Run, Standing, place::place};

/// A band that grows past this is cut in two.
const LARGEST_BAND: u32 = if cfg!(test) { 4 } else { 2000 };
/// Sorts before every place. A ranking's first band starts here.
const TOP: &str = "";

struct Key<'a> {
    board: &'a str,
    period: &'a str,
}

/// Lists the run in each of its periods where it is its player's best.
pub fn offer(db: &Connection, serial: i64, run: &Run, outcome: &Outcome) -> Result<()> {
    let Some(board) = &run.table else {
        return Ok(());
    };
    let place = place(&run.id, outcome);
    for period in &outcome.periods {
        let key = Key { board, period };
        match key.place_of(db, &run.player)? {
            Some(best) if best <= place => continue,
            Some(beaten) => key.delete(db, &beaten)?,
            None => {}
        }
        key.insert(db, &place, &run.player, serial)?;
    }
    Ok(())
}

/// Removes the player's standings, or only those of one run. Returns whether there were any.
pub fn withdraw(db: &Connection, player: &str, run: Option<i64>) -> Result<bool> {
    let standings: Vec<(String, String, String)> = db.all(
        "SELECT board, period, place FROM standings WHERE player = ? AND run = coalesce(?, run)",
        params![player, run],
        |row| row.try_into(),
    )?;
    for (board, period, place) in &standings {
        Key { board, period }.delete(db, place)?;
    }
    Ok(!standings.is_empty())
}

pub fn page(db: &Connection, ranking: &Ranking, offset: u32, limit: u32) -> Result<Page> {
    let key = Key::of(ranking);
    let total = db.value(
        "SELECT coalesce(sum(size), 0) FROM bands WHERE board = ? AND period = ?",
        [key.board, key.period],
    )?;
    let standings = key.standings(db, offset, limit)?;
    Ok(Page { standings, total })
}

pub fn around(
    db: &Connection,
    ranking: &Ranking,
    player: &str,
    reach: u32,
) -> Result<Vec<Standing>> {
    let key = Key::of(ranking);
    let Some(place) = key.place_of(db, player)? else {
        return Ok(Vec::new());
    };
    let (start, _) = key.band_of(db, &place)?;
    let above: u32 = db.value(
        "SELECT (SELECT coalesce(sum(size), 0) FROM bands
                 WHERE board = ?1 AND period = ?2 AND start < ?3)
              + (SELECT count(*) FROM standings
                 WHERE board = ?1 AND period = ?2 AND place >= ?3 AND place < ?4)",
        [key.board, key.period, &start, &place],
    )?;
    let shown_above = above.min(reach);
    let limit = reach.saturating_add(shown_above + 1);
    key.standings(db, above - shown_above, limit)
}

pub fn bests(db: &Connection, player: &str, period: &str) -> Result<Vec<(String, u32)>> {
    db.all(
        "SELECT standings.board, score FROM standings CROSS JOIN runs ON serial = run
         WHERE standings.player = ? AND period = ? ORDER BY standings.board",
        [player, period],
        |row| row.try_into(),
    )
}

impl<'a> Key<'a> {
    fn of(ranking: &'a Ranking) -> Self {
        Self {
            board: &ranking.table,
            period: &ranking.period,
        }
    }

    fn place_of(&self, db: &Connection, player: &str) -> Result<Option<String>> {
        let sql = "SELECT place FROM standings WHERE player = ? AND period = ? AND board = ?";
        db.one(sql, [player, self.period, self.board], first)
    }

    /// The start and size of the band that holds the place.
    fn band_of(&self, db: &Connection, place: &str) -> Result<(String, u32)> {
        let band = db.one(
            "SELECT start, size FROM bands WHERE board = ? AND period = ? AND start <= ?
             ORDER BY start DESC LIMIT 1",
            [self.board, self.period, place],
            |row| row.try_into(),
        )?;
        Ok(band.unwrap_or((TOP.into(), 0)))
    }

    /// The place that lies `skip` standings after `start`.
    fn place_after(&self, db: &Connection, start: &str, skip: u32) -> Result<String> {
        db.value(
            "SELECT place FROM standings WHERE board = ? AND period = ? AND place >= ?
             ORDER BY place LIMIT 1 OFFSET ?",
            params![self.board, self.period, start, skip],
        )
    }

    fn resize(&self, db: &Connection, start: &str, size: u32) -> Result<()> {
        if size == 0 {
            let sql = "DELETE FROM bands WHERE board = ? AND period = ? AND start = ?";
            db.change(sql, [self.board, self.period, start])?;
        } else {
            let sql = "REPLACE INTO bands VALUES (?, ?, ?, ?)";
            db.change(sql, params![self.board, self.period, start, size])?;
        }
        Ok(())
    }

    fn insert(&self, db: &Connection, place: &str, player: &str, run: i64) -> Result<()> {
        db.change(
            "INSERT INTO standings VALUES (?, ?, ?, ?, ?)",
            params![self.board, self.period, place, player, run],
        )?;
        let (start, size) = self.band_of(db, place)?;
        let size = size + 1;
        if size <= LARGEST_BAND {
            return self.resize(db, &start, size);
        }
        let half = size / 2;
        self.resize(db, &self.place_after(db, &start, half)?, size - half)?;
        self.resize(db, &start, half)
    }

    fn delete(&self, db: &Connection, place: &str) -> Result<()> {
        let sql = "DELETE FROM standings WHERE board = ? AND period = ? AND place = ?";
        db.change(sql, [self.board, self.period, place])?;
        let (start, size) = self.band_of(db, place)?;
        self.resize(db, &start, size.saturating_sub(1))
    }

    /// The place of the standing that has `above` others above it.
    fn place_at(&self, db: &Connection, mut above: u32) -> Result<Option<String>> {
        let mut statement = db.prepare_cached(
            "SELECT start, size FROM bands WHERE board = ? AND period = ? ORDER BY start",
        )?;
        let mut bands = statement.query([self.board, self.period])?;
        while let Some(band) = bands.next()? {
            let size: u32 = band.get(1)?;
            if above < size {
                let start: String = band.get(0)?;
                return self.place_after(db, &start, above).map(Some);
            }
            above -= size;
        }
        Ok(None)
    }

    fn standings(&self, db: &Connection, offset: u32, limit: u32) -> Result<Vec<Standing>> {
        let Some(place) = self.place_at(db, offset)? else {
            return Ok(Vec::new());
        };
        let mut standings = db.all(
            "SELECT players.id, nickname, runs.id, score, grade, stage, finished_at
             FROM standings
             CROSS JOIN runs ON serial = run
             CROSS JOIN players ON players.id = standings.player
             WHERE standings.board = ? AND period = ? AND place >= ? ORDER BY place LIMIT ?",
            params![self.board, self.period, place, limit],
            |row| {
                Ok(Standing {
                    rank: 0,
                    player: row.get(0)?,
                    nickname: row.get(1)?,
                    run: row.get(2)?,
                    score: row.get(3)?,
                    grade: row.get(4)?,
                    stage: row.get(5)?,
                    finished_at: row.get(6)?,
                })
            },
        )?;
        for (standing, rank) in standings.iter_mut().zip(offset + 1..) {
            standing.rank = rank;
        }
        Ok(standings)
    }
}
