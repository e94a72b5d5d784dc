//! Reads the journal, and moves what it holds into the runs' documents.
//!
//! An append in the journal counts if it continues its run's log, in the epoch that `journal_epoch` names.
//! Any node may move it, at any time, since the move is conditional on the document as it was read.

use std::{
    collections::HashMap,
    time::{Duration, SystemTime},
};

use mongodb::bson::{DateTime, doc, oid::ObjectId};

use super::{
    collection::{all, at_most},
    database::Database,
    documents::{JournalAppend, RunDocument, State, journal_key, writer_name},
    logs::live_at,
    spawned_with_timeout,
};
use crate::{Append, Error, Result};

/// By this age, a writer that is still at work has moved its own appends.
const KEPT_FOR: Duration = Duration::from_secs(if cfg!(test) { 0 } else { 90 });
/// Documents that are cleared at once. With the pause, that is over twice what one node can write.
const CLEAR_BATCH: u32 = if cfg!(test) { 4 } else { 16 };
const CLEAR_PAUSE: Duration = Duration::from_millis(25);
const CLEAR_EVERY: Duration = Duration::from_secs(1);
const REMEMBERED_LOGS: usize = 100_000;

type Lengths = HashMap<ObjectId, u32>;

impl RunDocument {
    fn journal_epoch(&self) -> u32 {
        self.fenced_epoch.unwrap_or(self.epoch)
    }

    /// Adds the appends that count to the tail, and returns how many entries they held.
    pub fn take_in(&mut self, mut appends: Vec<JournalAppend>) -> usize {
        let before = self.tail.len();
        appends.sort_by_key(|append| append.position);
        for append in appends {
            if self.may_need(&append) && append.position == self.length {
                self.length += append.entries.len() as u32;
                self.deadline = append.deadline;
                self.tail.extend(append.entries);
            }
        }
        self.tail.len() - before
    }

    fn may_need(&self, append: &JournalAppend) -> bool {
        self.state == State::Live
            && (append.log, append.epoch) == (self.log, self.journal_epoch())
            && append.position >= self.length
    }
}

impl Database {
    pub async fn journal_of(&self, run: &RunDocument) -> Result<Vec<JournalAppend>> {
        if run.state != State::Live {
            return Ok(Vec::new());
        }
        let name = writer_name(run.log, run.journal_epoch());
        let later =
            doc! { "$gte": journal_key(&name, run.length), "$lte": journal_key(&name, u32::MAX) };
        let find = self.journal.find(doc! { "keys": { "$elemMatch": later } });
        let found = all(find.projection(doc! { format!("appends.{name}"): 1 })).await?;
        Ok(found
            .into_iter()
            .flat_map(|it| it.appends.into_values())
            .collect())
    }

    /// The run with its latest entries, without writing.
    pub async fn with_journal(&self, run: RunDocument) -> Result<RunDocument> {
        if run.state != State::Live {
            return Ok(run);
        }
        let appends = self.journal_of(&run).await?;
        // Read again, since appends may have been moved and cleared meanwhile.
        let mut run = self.whole_run(&run.id).await?;
        run.take_in(appends);
        Ok(run)
    }

    /// Moves the run's appends into its document. If it was claimed, the old epoch's journal ends here.
    /// It needs no tail, and then returns only a part of it.
    pub async fn catch_up(&self, mut run: RunDocument) -> Result<RunDocument> {
        loop {
            let mut as_read = live_at(&run.id, run.log, run.epoch, run.length);
            as_read.insert("fenced_epoch", run.fenced_epoch.map(i64::from));
            let appends = self.journal_of(&run).await?;
            let added = run.take_in(appends);
            if run.state != State::Live || (added == 0 && run.fenced_epoch.is_none()) {
                return Ok(run);
            }
            let update = doc! {
                "$set": { "length": i64::from(run.length), "deadline": run.deadline },
                "$unset": { "fenced_epoch": "" },
                "$push": { "tail": { "$each": &run.tail[run.tail.len() - added..] } },
            };
            if self.runs.update_one(as_read, update).await?.matched_count > 0 {
                run.fenced_epoch = None;
                self.fold_if_needed(
                    &run.id,
                    run.length - added as u32,
                    &run.tail[run.tail.len() - added..],
                );
                return Ok(run);
            }
            run = self.whole_run(&run.id).await?;
        }
    }

    /// Whether an append that is in the journal counts, though its run had changed.
    pub async fn kept_from_journal(&self, append: &Append) -> Result<bool> {
        let kept = async {
            self.catch_up(self.whole_run(&append.run).await?).await?;
            // Read again, since the sweep may have moved and cleared the append meanwhile.
            self.holds(&self.whole_run(&append.run).await?, append)
                .await
        };
        match kept.await {
            Err(Error::NotFound(_)) => Ok(false),
            kept => kept,
        }
    }

    /// Clears the journal's old documents until the task is aborted, in small steps so that no player waits.
    pub async fn keep_clearing(self) {
        // How much of each log is known to lie outside the journal. It spares a read of a run for each append.
        let mut moved = HashMap::new();
        loop {
            let database = self.clone();
            let cleared = spawned_with_timeout(database.clear_journal(moved)).await;
            let is_behind;
            (is_behind, moved) = cleared.unwrap_or_default();
            tokio::time::sleep(if is_behind { CLEAR_PAUSE } else { CLEAR_EVERY }).await;
        }
    }

    /// Clears a batch. True if there may be more.
    async fn clear_journal(self, mut moved: Lengths) -> Result<(bool, Lengths)> {
        let seconds = DateTime::from(SystemTime::now() - KEPT_FOR).timestamp_millis() / 1000;
        let old = doc! { "_id": { "$lte": ObjectId::from_parts(seconds as u32, [u8::MAX; 5], [u8::MAX; 3]) } };
        let documents =
            at_most(CLEAR_BATCH, self.journal.find(old).sort(doc! { "_id": 1 })).await?;
        if documents.is_empty() || moved.len() > REMEMBERED_LOGS {
            return Ok((!documents.is_empty(), Lengths::new()));
        }
        let mut appends = Vec::from_iter(documents.iter().flat_map(|it| it.appends.values()));
        appends.retain(|append| {
            moved
                .get(&append.log)
                .is_none_or(|&length| append.position >= length)
        });
        let runs = Vec::from_iter(appends.iter().map(|append| append.run.as_str()));
        for mut run in all(self.find_runs(doc! { "_id": { "$in": runs } })).await? {
            if appends.iter().any(|append| run.may_need(append)) {
                run = self.catch_up(run).await?;
            }
            moved.insert(run.log, run.length);
        }
        let ids = Vec::from_iter(documents.iter().map(|it| it.id));
        self.journal.delete(doc! { "_id": { "$in": ids } }).await?;
        Ok((documents.len() == CLEAR_BATCH as usize, moved))
    }
}
