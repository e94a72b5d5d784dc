//! Creating, claiming, appending to, ending and removing runs.

use rusqlite::{Connection, Params, Row, params, types::Type};

use super::{
    chunks,
    journal::{self, Journal, Tail},
    leaderboards, players,
    sql::{Sql, first},
};
use crate::{
    Claimant, Error, Log, Millis, Outcome, PRUNE_BATCH, Result, Run, RunTime, Totals,
    checkpoint::Span,
    lines::{self, Lines},
};

pub const SELECT: &str =
    "SELECT serial, id, player, slot, mode, leaderboard, started_at, deadline, epoch,
    finished_at, score, grade, stage, won, periods, client, played_ms, too_fast FROM runs";

/// A run with the key by which other SQL tables refer to it.
pub struct StoredRun {
    pub serial: i64,
    pub run: Run,
}

/// An [`crate::Append`] on its way to the writer.
pub struct QueuedAppend {
    pub run: String,
    pub epoch: u32,
    pub position: u32,
    pub lines: Lines,
    /// A line for each.
    pub checkpoints: String,
    pub deadline: Millis,
    pub outcome: Option<Outcome>,
}

pub fn read(row: &Row) -> rusqlite::Result<StoredRun> {
    let outcome = match row.get(9)? {
        None => None,
        Some(finished_at) => Some(Outcome {
            finished_at,
            score: row.get(10)?,
            grade: row.get(11)?,
            stage: row.get(12)?,
            won: row.get(13)?,
            time: read_time(row, 16)?,
            periods: serde_json::from_str(row.get_ref(14)?.as_str()?).map_err(|error| {
                rusqlite::Error::FromSqlConversionFailure(14, Type::Text, error.into())
            })?,
        }),
    };
    Ok(StoredRun {
        serial: row.get(0)?,
        run: Run {
            id: row.get(1)?,
            player: row.get(2)?,
            slot: row.get(3)?,
            mode: row.get(4)?,
            table: row.get(5)?,
            started_at: row.get(6)?,
            deadline: row.get(7)?,
            epoch: row.get(8)?,
            client: row.get(15)?,
            outcome,
        },
    })
}

/// From the columns `played_ms` and `too_fast`, which stand side by side.
pub fn read_time(row: &Row, first: usize) -> rusqlite::Result<Option<RunTime>> {
    let both = Option::zip(row.get(first)?, row.get(first + 1)?);
    Ok(both.map(|(played_ms, too_fast)| RunTime {
        played_ms,
        too_fast,
    }))
}

pub fn set_time(db: &Connection, id: &str, time: RunTime) -> Result<()> {
    let sql =
        "UPDATE runs SET played_ms = ?, too_fast = ? WHERE id = ? AND finished_at IS NOT NULL";
    db.change(sql, params![time.played_ms, time.too_fast, id])
        .map(drop)
}

pub fn find(db: &Connection, id: &str) -> Result<Option<StoredRun>> {
    db.one(&format!("{SELECT} WHERE id = ?"), [id], read)
}

fn get(db: &Connection, id: &str) -> Result<StoredRun> {
    find(db, id)?.ok_or(Error::NotFound("run"))
}

pub fn select(db: &Connection, clauses: &str, params: impl Params) -> Result<Vec<Run>> {
    db.all(&format!("{SELECT} {clauses}"), params, |row| {
        Ok(read(row)?.run)
    })
}

pub fn totals(db: &Connection, player: &str) -> Result<Vec<Totals>> {
    let sql = "SELECT min(mode), count(*), sum(won), max(score), max(stage) FROM runs
               WHERE player = ? AND finished_at IS NOT NULL GROUP BY slot ORDER BY slot";
    db.all(sql, [player], |row| {
        let (mode, runs, won, best_score, farthest_stage) = row.try_into()?;
        Ok(Totals {
            mode,
            runs,
            won,
            best_score,
            farthest_stage,
        })
    })
}

pub fn log(db: &Connection, id: &str) -> Result<Vec<String>> {
    let StoredRun { serial, run } = get(db, id)?;
    let mut log = chunks::read(db, serial, &Span::WHOLE)?;
    if run.outcome.is_none() {
        log.extend(lines::split(&journal::stored_tail(db, serial)?));
    }
    Ok(log)
}

/// Also says whether it is sure to be whole with no tail. Chunks may have overtaken `tail`.
pub fn stage_log(db: &Connection, id: &str, stage: u32, tail: &Tail) -> Result<(Log, bool)> {
    let sql = "SELECT serial, finished_at IS NOT NULL, checkpoints FROM runs WHERE id = ?";
    let (serial, has_ended, checkpoints): (i64, bool, String) = db
        .one(sql, [id], |row| row.try_into())?
        .ok_or(Error::NotFound("run"))?;
    let span = Span::of(stage, checkpoints.lines())?;
    let mut entries = chunks::read(db, serial, &span)?;
    let reached = span.positions.start + entries.len() as u32;
    let tail_start = tail.reach - tail.text.matches('\n').count() as u32;
    let fresh = tail
        .text
        .split_terminator('\n')
        .skip(reached.saturating_sub(tail_start) as usize);
    entries.extend(span.pick(reached.max(tail_start), fresh));
    let is_whole = has_ended || reached == span.positions.end;
    Ok((span.with(entries), is_whole))
}

pub fn create(db: &Connection, run: &Run, log: &Lines) -> Result<()> {
    if db.value("SELECT count(*) FROM runs WHERE id = ?", [&run.id])? {
        return Err(Error::IdTaken);
    }
    players::must_exist(db, &run.player)?;
    let in_slot = "SELECT count(*) FROM runs WHERE player = ? AND finished_at IS NULL AND slot = ?";
    if run.outcome.is_none() && db.value(in_slot, [&run.player, &run.slot])? {
        return Err(Error::SlotTaken);
    }
    db.change(
        "INSERT INTO runs (id, player, slot, mode, leaderboard, started_at, deadline, epoch, client)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            run.id,
            run.player,
            run.slot,
            run.mode,
            run.table,
            run.started_at,
            run.deadline,
            run.epoch,
            run.client
        ],
    )?;
    let serial = db.last_insert_rowid();
    chunks::add(db, serial, log.count, &log.text)?;
    match &run.outcome {
        Some(outcome) => end(db, serial, run, outcome),
        None => Ok(()),
    }
}

pub fn claim(
    db: &Connection,
    journal: &mut Journal,
    id: &str,
    by: &Claimant,
    now: Millis,
) -> Result<(Run, Log)> {
    let StoredRun { serial, mut run } = get(db, id)?;
    if !by.may_claim(&run) {
        return Err(Error::Superseded);
    }
    run.client = by.client().map(Into::into).or(run.client);
    let tails = journal.tails(db)?;
    let live = tails.live(db, id)?.ok_or(Error::Superseded)?;
    run.epoch = run.epoch.wrapping_add(1);
    live.epoch = run.epoch;
    tails.fold(db, id, &Lines::default())?;
    db.change(
        "UPDATE runs SET epoch = ?, client = ?, claimed_at = ? WHERE serial = ?",
        params![run.epoch, run.client, now, serial],
    )?;
    Ok((run, stage_log(db, id, u32::MAX, &Tail::default())?.0))
}

pub fn append(db: &Connection, journal: &mut Journal, append: &QueuedAppend) -> Result<()> {
    let id = append.run.as_str();
    let tails = journal.tails(db)?;
    let live = match tails.live(db, id)? {
        Some(live) if live.epoch != append.epoch => return Err(Error::Superseded),
        Some(live) if live.length == append.position => live,
        _ => {
            tails.fold(db, id, &Lines::default())?;
            return accept_repeat(db, append);
        }
    };
    if live.deadline != append.deadline || !append.checkpoints.is_empty() {
        live.deadline = append.deadline;
        let sql = "UPDATE runs SET deadline = ?, checkpoints = checkpoints || ? WHERE id = ?";
        db.change(sql, params![append.deadline, append.checkpoints, id])?;
    }
    let Some(outcome) = &append.outcome else {
        return tails.push(db, id, &append.lines);
    };
    tails.fold(db, id, &append.lines)?;
    journal.release(id);
    let StoredRun { serial, run } = get(db, id)?;
    end(db, serial, &run, outcome)
}

/// The run must have no tail.
fn accept_repeat(db: &Connection, append: &QueuedAppend) -> Result<()> {
    let StoredRun { serial, run } = find(db, &append.run)?.ok_or(Error::Superseded)?;
    let repeated = run.epoch == append.epoch
        && run.outcome == append.outcome
        && chunks::read(db, serial, &Span::onward_from(append.position))?
            == lines::split(&append.lines.text);
    repeated.then_some(()).ok_or(Error::Superseded)
}

fn end(db: &Connection, serial: i64, run: &Run, outcome: &Outcome) -> Result<()> {
    db.change(
        "UPDATE runs SET finished_at = ?, score = ?, grade = ?, stage = ?, won = ?, periods = ?
         WHERE serial = ?",
        params![
            outcome.finished_at,
            outcome.score,
            outcome.grade,
            outcome.stage,
            outcome.won,
            serde_json::Value::from(outcome.periods.as_slice()).to_string(),
            serial
        ],
    )?;
    if let Some(time) = outcome.time {
        set_time(db, &run.id, time)?;
    }
    chunks::compress(db, serial)?;
    leaderboards::list_if_best(db, serial, run, outcome)
}

pub fn remove(db: &Connection, journal: &mut Journal, id: &str) -> Result<()> {
    let StoredRun { serial, run } = get(db, id)?;
    journal.release(id);
    db.change("DELETE FROM journal WHERE run = ?", [serial])?;
    db.change("DELETE FROM runs WHERE serial = ?", [serial])?;
    if leaderboards::unlist(db, &run.player, Some(serial))? {
        list_bests(db, &run.player, run.table.as_deref())?;
    }
    Ok(())
}

pub fn set_hidden(db: &Connection, player: &str, hidden: bool) -> Result<()> {
    players::set(db, player, "hidden", hidden)?;
    match hidden {
        true => leaderboards::unlist(db, player, None).map(drop),
        false => list_bests(db, player, None),
    }
}

/// On one leaderboard, or on all.
fn list_bests(db: &Connection, player: &str, leaderboard: Option<&str>) -> Result<()> {
    let ranked = format!("{SELECT} WHERE player = ? AND leaderboard = coalesce(?, leaderboard)");
    for StoredRun { serial, run } in db.all(&ranked, params![player, leaderboard], read)? {
        if let Some(outcome) = &run.outcome {
            leaderboards::list_if_best(db, serial, &run, outcome)?;
        }
    }
    Ok(())
}

pub fn remove_player(db: &Connection, journal: &mut Journal, id: &str) -> Result<()> {
    players::must_exist(db, id)?;
    let runs: Vec<String> = db.all("SELECT id FROM runs WHERE player = ?", [id], first)?;
    if !runs.is_empty() {
        runs.iter().for_each(|run| journal.release(run));
        leaderboards::unlist(db, id, None)?;
        let sql = "DELETE FROM journal WHERE run IN (SELECT serial FROM runs WHERE player = ?)";
        db.change(sql, [id])?;
        db.change("DELETE FROM runs WHERE player = ?", [id])?;
    }
    db.change(
        "DELETE FROM room_parts WHERE player = ?1 OR owner = ?1",
        [id],
    )?;
    db.change("DELETE FROM players WHERE id = ?", [id])?;
    Ok(())
}

pub fn prune(db: &Connection, before: Millis) -> Result<u32> {
    let runs = db.change(
        "DELETE FROM runs WHERE serial IN
             (SELECT serial FROM runs WHERE leaderboard IS NULL AND finished_at < ? LIMIT ?)",
        params![before, PRUNE_BATCH],
    )?;
    let players = db.change(
        "DELETE FROM players WHERE id IN
             (SELECT id FROM players WHERE runs = 0 AND created_at < ?
             AND NOT EXISTS (SELECT 1 FROM achievements WHERE player = id)
             AND NOT EXISTS (SELECT 1 FROM room_parts WHERE player = id) LIMIT ?)",
        params![before, PRUNE_BATCH],
    )?;
    db.change("DELETE FROM barred_names WHERE until < ?", [before])?;
    Ok((runs + players) as u32)
}
