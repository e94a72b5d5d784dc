//! Leaderboards.
//!
//! An index gives order but not rank: counting the rows above a player would read a million of them.
//! So each ranking is cut into *bands* of consecutive standings whose sizes are kept. A rank is a sum
//! over bands plus a count inside one, and a deep page is found the same way.

use rusqlite::{Connection, params};

use super::{
    runs::read_time,
    sql::{Sql, first},
};
use crate::{LeaderboardPage, Outcome, Ranking, Result, Run, Standing};

/// A band that grows past this is cut in two.
const LARGEST_BAND: u32 = if cfg!(test) { 4 } else { 2000 };
/// Sorts before every key. A ranking's first band starts here.
const TOP: &str = "";

/// Lists the run in each of its periods where it is its player's best, unless they are hidden.
pub fn list_if_best(db: &Connection, serial: i64, run: &Run, outcome: &Outcome) -> Result<()> {
    let Some(leaderboard) = &run.table else {
        return Ok(());
    };
    if db.value("SELECT hidden FROM players WHERE id = ?", [&run.player])? {
        return Ok(());
    }
    let sort_key = outcome.sort_key(&run.id);
    for period in &outcome.periods {
        let (table, period) = (leaderboard.clone(), period.clone());
        let ranking = Ranking { table, period };
        match ranking.key_of(db, &run.player)? {
            Some(best) if best <= sort_key => continue,
            Some(beaten) => ranking.delete(db, &beaten)?,
            None => {}
        }
        ranking.insert(db, &sort_key, &run.player, serial)?;
    }
    Ok(())
}

/// Removes the player's standings, or only those of one run. Returns whether there were any.
pub fn unlist(db: &Connection, player: &str, run: Option<i64>) -> Result<bool> {
    let standings: Vec<(String, String, String)> = db.all(
        "SELECT leaderboard, period, sort_key FROM standings
         WHERE player = ? AND run = coalesce(?, run)",
        params![player, run],
        |row| row.try_into(),
    )?;
    let any = !standings.is_empty();
    for (table, period, sort_key) in standings {
        Ranking { table, period }.delete(db, &sort_key)?;
    }
    Ok(any)
}

pub fn page(
    db: &Connection,
    ranking: &Ranking,
    offset: u32,
    limit: u32,
) -> Result<LeaderboardPage> {
    let total = db.value(
        "SELECT coalesce(sum(size), 0) FROM bands WHERE leaderboard = ? AND period = ?",
        params![ranking.table, ranking.period],
    )?;
    let standings = ranking.standings(db, offset, limit)?;
    Ok(LeaderboardPage { standings, total })
}

pub fn around(
    db: &Connection,
    ranking: &Ranking,
    player: &str,
    neighbours: u32,
) -> Result<Vec<Standing>> {
    let Some(sort_key) = ranking.key_of(db, player)? else {
        return Ok(Vec::new());
    };
    let (start, _) = ranking.band_of(db, &sort_key)?;
    let above: u32 = db.value(
        "SELECT (SELECT coalesce(sum(size), 0) FROM bands
                 WHERE leaderboard = ?1 AND period = ?2 AND start < ?3)
              + (SELECT count(*) FROM standings
                 WHERE leaderboard = ?1 AND period = ?2 AND sort_key >= ?3 AND sort_key < ?4)",
        params![ranking.table, ranking.period, &start, &sort_key],
    )?;
    let shown_above = above.min(neighbours);
    let limit = neighbours.saturating_add(shown_above + 1);
    ranking.standings(db, above - shown_above, limit)
}

pub fn bests(db: &Connection, player: &str, period: &str) -> Result<Vec<(String, u32)>> {
    db.all(
        "SELECT standings.leaderboard, score FROM standings CROSS JOIN runs ON serial = run
         WHERE standings.player = ? AND period = ? ORDER BY standings.leaderboard",
        [player, period],
        |row| row.try_into(),
    )
}

impl Ranking {
    fn key_of(&self, db: &Connection, player: &str) -> Result<Option<String>> {
        let sql =
            "SELECT sort_key FROM standings WHERE player = ? AND period = ? AND leaderboard = ?";
        db.one(sql, params![player, self.period, self.table], first)
    }

    /// The start and size of the band that holds the key.
    fn band_of(&self, db: &Connection, sort_key: &str) -> Result<(String, u32)> {
        let band = db.one(
            "SELECT start, size FROM bands WHERE leaderboard = ? AND period = ? AND start <= ?
             ORDER BY start DESC LIMIT 1",
            params![self.table, self.period, sort_key],
            |row| row.try_into(),
        )?;
        Ok(band.unwrap_or((TOP.into(), 0)))
    }

    /// The sort key that lies `skip` standings after `start`.
    fn key_after(&self, db: &Connection, start: &str, skip: u32) -> Result<String> {
        db.value(
            "SELECT sort_key FROM standings WHERE leaderboard = ? AND period = ? AND sort_key >= ?
             ORDER BY sort_key LIMIT 1 OFFSET ?",
            params![self.table, self.period, start, skip],
        )
    }

    fn resize(&self, db: &Connection, start: &str, size: u32) -> Result<()> {
        if size == 0 {
            let sql = "DELETE FROM bands WHERE leaderboard = ? AND period = ? AND start = ?";
            db.change(sql, params![self.table, self.period, start])?;
        } else {
            let sql = "REPLACE INTO bands VALUES (?, ?, ?, ?)";
            db.change(sql, params![self.table, self.period, start, size])?;
        }
        Ok(())
    }

    fn insert(&self, db: &Connection, sort_key: &str, player: &str, run: i64) -> Result<()> {
        db.change(
            "INSERT INTO standings VALUES (?, ?, ?, ?, ?)",
            params![self.table, self.period, sort_key, player, run],
        )?;
        let (start, size) = self.band_of(db, sort_key)?;
        let size = size + 1;
        if size <= LARGEST_BAND {
            return self.resize(db, &start, size);
        }
        let half = size / 2;
        self.resize(db, &self.key_after(db, &start, half)?, size - half)?;
        self.resize(db, &start, half)
    }

    fn delete(&self, db: &Connection, sort_key: &str) -> Result<()> {
        let sql = "DELETE FROM standings WHERE leaderboard = ? AND period = ? AND sort_key = ?";
        db.change(sql, params![self.table, self.period, sort_key])?;
        let (start, size) = self.band_of(db, sort_key)?;
        self.resize(db, &start, size.saturating_sub(1))
    }

    /// The sort key of the standing that has `above` others above it.
    fn key_at(&self, db: &Connection, mut above: u32) -> Result<Option<String>> {
        let mut statement = db.prepare_cached(
            "SELECT start, size FROM bands WHERE leaderboard = ? AND period = ? ORDER BY start",
        )?;
        let mut bands = statement.query(params![self.table, self.period])?;
        while let Some(band) = bands.next()? {
            let size: u32 = band.get(1)?;
            if above < size {
                let start: String = band.get(0)?;
                return self.key_after(db, &start, above).map(Some);
            }
            above -= size;
        }
        Ok(None)
    }

    fn standings(&self, db: &Connection, offset: u32, limit: u32) -> Result<Vec<Standing>> {
        let Some(sort_key) = self.key_at(db, offset)? else {
            return Ok(Vec::new());
        };
        let mut standings = db.all(
            "SELECT players.id, nickname, runs.id, score, grade, stage, finished_at, played_ms, too_fast
             FROM standings
             CROSS JOIN runs ON serial = run
             CROSS JOIN players ON players.id = standings.player
             WHERE standings.leaderboard = ? AND period = ? AND sort_key >= ?
             ORDER BY sort_key LIMIT ?",
            params![self.table, self.period, sort_key, limit],
            |row| {
                Ok(Standing {
                    rank: 0,
                    player: row.get(0)?,
                    nickname: row.get(1)?,
                    run: row.get(2)?,
                    score: row.get(3)?,
                    grade: row.get(4)?,
                    stage: row.get(5)?,
                    finished_at: row.get(6)?, time: read_time(row, 7)?,
                })
            },
        )?;
        for (standing, rank) in standings.iter_mut().zip(offset + 1..) {
            standing.rank = rank;
        }
        Ok(standings)
    }
}
