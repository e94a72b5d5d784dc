//! Creating, claiming and removing runs.

use mongodb::bson::{self, Document, doc};

use super::{
    collection::{Find, all, at_most},
    database::Database,
    documents::RunDocument,
};
use crate::{Claimant, Error, Log, Millis, Result, Run, RunTime, Totals};

pub fn not_removed(id: &str) -> Document {
    doc! { "_id": id, "state": { "$ne": "removed" } }
}

impl Database {
    /// Without their tails.
    pub fn find_runs(&self, filter: Document) -> Find<'_, RunDocument> {
        self.runs
            .find(filter)
            .projection(doc! { "tail": 0, "checkpoints": 0 })
    }

    pub async fn find_run(&self, filter: Document) -> Result<Option<RunDocument>> {
        Ok(at_most(1, self.find_runs(filter)).await?.pop())
    }

    pub async fn list_runs(
        &self,
        filter: Document,
        order: Document,
        offset: u32,
        limit: u32,
    ) -> Result<Vec<Run>> {
        let find = self.find_runs(filter).sort(order).skip(offset.into());
        let runs = at_most(limit, find).await?;
        Ok(runs.into_iter().map(Run::from).collect())
    }

    pub async fn runs_under_way(&self, player: &str) -> Result<Vec<Run>> {
        let live = self.find_runs(doc! { "player": player, "state": "live" });
        let mut runs = all(live.sort(doc! { "started_at": -1, "_id": -1 })).await?;
        for run in &mut runs {
            run.take_in(self.journal_of(run).await?);
        }
        Ok(runs.into_iter().map(Run::from).collect())
    }

    pub async fn overdue_runs(&self, now: Millis, limit: u32) -> Result<Vec<Run>> {
        let listed = self.find_runs(doc! { "state": "live", "deadline": { "$lt": now } });
        let mut runs = Vec::new();
        for run in at_most(limit, listed.sort(doc! { "deadline": 1, "_id": 1 })).await? {
            // The journal may hold a later deadline.
            runs.push(Run::from(self.catch_up(run).await?));
        }
        runs.retain(|run| run.deadline < now && run.outcome.is_none());
        runs.sort_by(|a, b| (a.deadline, &a.id).cmp(&(b.deadline, &b.id)));
        Ok(runs)
    }

    pub async fn totals(&self, player: &str) -> Result<Vec<Totals>> {
        let by_slot = doc! {
            "_id": "$slot",
            "mode": { "$min": "$mode" },
            "runs": { "$sum": 1 },
            "won": { "$sum": { "$toInt": "$outcome.won" } },
            "best_score": { "$max": "$outcome.score" },
            "farthest_stage": { "$max": "$outcome.stage" },
        };
        let stages = [
            doc! { "$match": { "player": player, "state": "ended" } },
            doc! { "$group": by_slot },
            doc! { "$sort": { "_id": 1 } },
        ];
        self.runs.aggregate(stages).await
    }

    pub async fn create_run(&self, run: Run, entries: Vec<String>) -> Result<RunDocument> {
        let mut run = RunDocument::new(run);
        self.store_first_entries(&mut run, entries).await?;
        if !self.runs.insert(&run).await? {
            self.chunks.delete(doc! { "log": run.log }).await?;
            return Err(match self.find_run(doc! { "_id": &run.id }).await? {
                Some(_) => Error::IdTaken,
                None => Error::SlotTaken,
            });
        }
        // Checked after the insert, so that a concurrent removal of the player cannot miss the run.
        if self.find_player("_id", &run.player).await?.is_none() {
            self.remove_run(&run.id).await?;
            return Err(Error::NotFound("player"));
        }
        if run.unsettled {
            self.reconcile_player(&run.player).await?;
        }
        Ok(run)
    }

    pub async fn claim(&self, id: &str, by: &Claimant, now: Millis) -> Result<(RunDocument, Log)> {
        if let Claimant::Closing(_) = by {
            // So that a deadline in the journal refuses the claim before it shuts out the writer.
            self.catch_up(self.whole_run(id).await?).await?;
        }
        let mut filter = match by {
            Claimant::Client(_) => doc! {},
            Claimant::Reconnecting(client) => doc! { "client": { "$in": [client, null] } },
            Claimant::Closing(before) => doc! { "deadline": { "$lt": before } },
        };
        filter.extend(doc! { "_id": id, "state": "live" });
        let mut fields = doc! {
            "claimed_at": now,
            "epoch": { "$add": ["$epoch", 1] },
            "fenced_epoch": { "$ifNull": ["$fenced_epoch", "$epoch"] },
        };
        if let Some(client) = by.client() {
            fields.insert("client", doc! { "$literal": client });
        }
        let claimed = (self.runs)
            .change(filter, vec![doc! { "$set": fields }])
            .await?;
        match claimed {
            Some(run) => {
                let epoch = run.epoch;
                let run = self.catch_up(run).await?;
                if matches!(by, Claimant::Closing(before) if run.deadline >= *before) {
                    return Err(Error::Superseded);
                }
                let log = self.part_of_log(&run, u32::MAX).await?;
                // A later claim may have come meanwhile, and its epoch is not this claimant's.
                Ok((RunDocument { epoch, ..run }, log))
            }
            None if self.find_run(not_removed(id)).await?.is_some() => Err(Error::Superseded),
            None => Err(Error::NotFound("run")),
        }
    }

    pub async fn claims_since(&self, since: Millis) -> Result<Vec<(String, u32)>> {
        let runs = all(self.find_runs(doc! { "claimed_at": { "$gte": since } })).await?;
        Ok(runs.into_iter().map(|run| (run.id, run.epoch)).collect())
    }

    /// The standings come last, since one that lacks its time has this called again.
    pub async fn set_run_time(&self, id: &str, time: RunTime) -> Result<()> {
        let time = bson::serialize_to_bson(&time)?;
        let update = doc! { "$set": { "outcome.time": &time } };
        if let Some(run) = self
            .runs
            .change(doc! { "_id": id, "state": "ended" }, update)
            .await?
        {
            let its_own = doc! { "player": run.player, "run": id };
            self.standings
                .update_many(its_own, doc! { "$set": { "time": time } })
                .await?;
        }
        Ok(())
    }

    /// Whether there was such a run.
    pub async fn remove_run(&self, id: &str) -> Result<bool> {
        let update = doc! { "$set": { "state": "removed", "unsettled": true } };
        let Some(run) = self.runs.change(not_removed(id), update).await? else {
            return Ok(false);
        };
        self.reconcile_player(&run.player).await?;
        Ok(true)
    }
}
