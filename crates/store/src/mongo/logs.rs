//! Runs' logs.
//!
//! A log is its chunks, then the *tail* in the run's own document, then what is only in the journal. The tail grows
//! by a conditional update, which fences out other writers with no transaction. To keep the document small, the tail
//! is now and then copied into a chunk, and only then cut off.

use mongodb::bson::{self, Document, doc, oid::ObjectId};

use super::{
    collection::at_most,
    database::Database,
    documents::{ChunkDocument, RunDocument},
    runs::not_removed,
};
use crate::{
    Append, Error, Log, Result,
    checkpoint::{self, Span},
    lines::Lines,
};

/// A tail is folded after this many entries, or once it gains [`FOLD_BYTES`] at a time.
const FOLD_EVERY: u32 = if cfg!(test) { 4 } else { 256 };
const FOLD_BYTES: usize = 16 << 10;
/// Well within MongoDB's 16 MB a document.
const CHUNK_BYTES: usize = if cfg!(test) { 4 } else { 1 << 20 };

pub fn length_after(append: &Append) -> u32 {
    append.position.saturating_add(append.entries.len() as u32)
}

/// Whether a tail is folded once it has gained these entries at this position.
fn needs_fold(position: u32, entries: &[String]) -> bool {
    (position % FOLD_EVERY) as usize + entries.len() >= FOLD_EVERY as usize
        || bytes(entries) >= FOLD_BYTES
}

pub fn bytes(entries: &[String]) -> usize {
    entries.iter().map(String::len).sum()
}

pub fn live_at(id: &str, log: ObjectId, epoch: u32, length: u32) -> Document {
    doc! { "_id": id, "log": log, "state": "live", "epoch": i64::from(epoch), "length": i64::from(length) }
}

impl Database {
    /// Stores an append in its run's document, knowing nothing of the run. Returns the name of its log.
    pub async fn append(&self, append: &Append) -> Result<ObjectId> {
        let stored = async {
            let run = self.catch_up(self.whole_run(&append.run).await?).await?;
            Ok(
                (self.extend_run(run.log, append).await? || self.is_latest(append).await?)
                    .then_some(run.log),
            )
        };
        match stored.await {
            Ok(None) | Err(Error::NotFound(_)) => Err(Error::Superseded),
            Ok(Some(log)) => Ok(log),
            Err(fault) => Err(fault),
        }
    }

    /// False unless the document is at the append's epoch and position.
    pub async fn extend_run(&self, log: ObjectId, append: &Append) -> Result<bool> {
        let mut fields =
            doc! { "length": i64::from(length_after(append)), "deadline": append.deadline };
        if let Some(outcome) = &append.outcome {
            let outcome = bson::serialize_to_bson(outcome)?;
            fields.extend(doc! { "outcome": outcome, "state": "ended", "unsettled": true });
        }
        let mut lists = doc! { "tail": { "$each": &append.entries } };
        if !append.checkpoints.is_empty() {
            let checkpoints = Vec::from_iter(append.checkpoints.iter().map(checkpoint::write));
            lists.insert("checkpoints", doc! { "$each": checkpoints });
        }
        let filter = live_at(&append.run, log, append.epoch, append.position);
        let extended = self
            .runs
            .update_one(filter, doc! { "$set": fields, "$push": lists })
            .await?
            .matched_count
            > 0;
        if extended && append.outcome.is_none() {
            self.fold_if_needed(&append.run, append.position, &append.entries);
        }
        Ok(extended)
    }

    async fn is_latest(&self, append: &Append) -> Result<bool> {
        let run = self.whole_run(&append.run).await?;
        Ok(
            (run.epoch, run.length) == (append.epoch, length_after(append))
                && run.outcome == append.outcome
                && self.holds(&run, append).await?,
        )
    }

    pub async fn holds(&self, run: &RunDocument, append: &Append) -> Result<bool> {
        let onward = self
            .entries(run, &Span::onward_from(append.position))
            .await?;
        Ok(onward.starts_with(&append.entries))
    }

    pub async fn whole_run(&self, id: &str) -> Result<RunDocument> {
        let run = self.runs.find_one(not_removed(id)).await?;
        run.ok_or(Error::NotFound("run"))
    }

    pub async fn log(&self, id: &str) -> Result<Vec<String>> {
        Ok(self.with_whole_log(self.whole_run(id).await?).await?.1)
    }

    pub async fn stage_log(&self, id: &str, stage: u32) -> Result<Log> {
        let mut run = self.whole_run(id).await?;
        if span_of(&run, stage)?.positions.end > run.length {
            run = self.with_journal(run).await?;
        }
        self.part_of_log(&run, stage).await
    }

    pub async fn part_of_log(&self, run: &RunDocument, stage: u32) -> Result<Log> {
        let span = span_of(run, stage)?;
        let entries = self.entries(run, &span).await?;
        Ok(span.with(entries))
    }

    pub async fn with_whole_log(&self, run: RunDocument) -> Result<(RunDocument, Vec<String>)> {
        let run = self.with_journal(run).await?;
        let log = self.entries(&run, &Span::WHOLE).await?;
        Ok((run, log))
    }

    async fn entries(&self, run: &RunDocument, span: &Span) -> Result<Vec<String>> {
        let (mut chunks, mut before) = (Vec::new(), span.positions.end.min(run.folded));
        // Backwards, since the index knows where chunks start and not where they end.
        while before > span.positions.start {
            let earlier = self
                .chunks
                .find(doc! { "log": run.log, "start": { "$lt": i64::from(before) } });
            let enough = (before - span.positions.start) / FOLD_EVERY + 3;
            let found = at_most(enough, earlier.sort(doc! { "start": -1 })).await?;
            before = found.last().map_or(0, |chunk| chunk.start);
            chunks.extend(found);
        }
        let folded = chunks
            .iter()
            .rev()
            .flat_map(|it| span.pick(it.start, it.entries.split_terminator('\n')));
        let entries = Vec::from_iter(
            folded.chain(span.pick(run.folded, run.tail.iter().map(String::as_str))),
        );
        if entries.len() != (span.positions.start..span.positions.end.min(run.length)).len() {
            return Err(match self.find_run(not_removed(&run.id)).await? {
                Some(_) => Error::Unavailable(format!("part of run {} is missing", run.id)),
                None => Error::NotFound("run"),
            });
        }
        Ok(entries)
    }

    /// Gives a run that is about to be inserted its first entries.
    pub async fn store_first_entries(
        &self,
        run: &mut RunDocument,
        entries: Vec<String>,
    ) -> Result<()> {
        let mut size = 0;
        for entry in entries {
            size += entry.len();
            run.length += 1;
            run.tail.push(entry);
            if size >= CHUNK_BYTES {
                self.chunks.insert(&tail_as_chunk(run)?).await?;
                run.tail.clear();
                (run.folded, size) = (run.length, 0);
            }
        }
        Ok(())
    }

    /// Nobody waits for this, and the next fold makes up for one that fails.
    pub fn fold_if_needed(&self, id: &str, position: u32, gained: &[String]) {
        if needs_fold(position, gained) {
            let (database, id) = (self.clone(), id.to_owned());
            tokio::spawn(async move { database.fold(&id).await });
        }
    }

    /// Safe to interrupt, and to do on two nodes at once: the first chunk at a start stands.
    async fn fold(&self, id: &str) -> Result<()> {
        let run = self.runs.find_one(not_removed(id)).await?;
        let Some(run) = run.filter(|run| !run.tail.is_empty()) else {
            return Ok(());
        };
        let start = i64::from(run.folded);
        let offered = doc! { "$setOnInsert": bson::serialize_to_bson(&tail_as_chunk(&run)?)? };
        let chunk = (self.chunks)
            .upsert(doc! { "log": run.log, "start": start }, offered)
            .await?;
        let count = i64::from(chunk.count);

        let mut this_run = not_removed(id);
        this_run.insert("log", run.log);
        let mut unfolded = this_run.clone();
        unfolded.insert("folded", start);
        let rest = doc! { "$slice": ["$tail", count, i32::MAX] };
        let cut = vec![doc! { "$set": { "folded": start + count, "tail": rest } }];
        if self.runs.update_one(unfolded, cut).await?.matched_count == 0
            && self.find_run(this_run).await?.is_none()
        {
            self.chunks.delete(doc! { "log": run.log }).await?;
        }
        Ok(())
    }
}

fn span_of(run: &RunDocument, stage: u32) -> Result<Span> {
    Span::of(stage, run.checkpoints.iter().map(String::as_str))
}

fn tail_as_chunk(run: &RunDocument) -> Result<ChunkDocument> {
    let lines = Lines::join(&run.tail)?;
    Ok(ChunkDocument {
        log: run.log,
        start: run.folded,
        count: lines.count,
        entries: lines.text,
    })
}
