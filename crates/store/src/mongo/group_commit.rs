//! Group commit: appends that arrive together share one document of the journal, and one wait for the disk.

use std::{collections::HashSet, time::Duration};

use mongodb::{
    bson::{doc, oid::ObjectId},
    options::Hint,
};
use serde::Deserialize;
use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, sleep_until},
};

use super::{
    collection::all,
    database::Database,
    documents::{JournalAppend, JournalDocument},
    spawned_with_timeout,
};
use crate::{Error, Result};

/// Only small appends go to the journal, so a group is well within the 16 MB of a document.
const LARGEST_GROUP: usize = 1000;
/// A group costs much the same whatever its size, so under load the next one waits to fill.
const SPACING: Duration = Duration::from_millis(8);

/// What a writer takes its run's document to hold.
#[derive(Clone, PartialEq, Eq, Hash, Deserialize)]
pub struct Expected {
    pub log: ObjectId,
    pub epoch: u32,
    pub length: u32,
}

struct Job {
    append: JournalAppend,
    expected: Expected,
    caller: oneshot::Sender<Result<bool>>,
}

pub struct GroupCommit {
    queue: mpsc::UnboundedSender<Job>,
}

impl GroupCommit {
    pub fn start(database: Database) -> Self {
        let (queue, jobs) = mpsc::unbounded_channel();
        tokio::spawn(serve(database, jobs));
        Self { queue }
    }

    /// Writes the append to the journal, and tells whether its run was still as expected after that.
    pub async fn write(&self, append: JournalAppend, expected: Expected) -> Result<bool> {
        let (caller, answer) = oneshot::channel();
        self.queue
            .send(Job {
                append,
                expected,
                caller,
            })
            .ok();
        let stopped = |_| Error::Unavailable("the writer has stopped".into());
        answer.await.map_err(stopped)?
    }
}

async fn serve(database: Database, mut jobs: mpsc::UnboundedReceiver<Job>) {
    let mut group = Vec::new();
    while jobs.recv_many(&mut group, LARGEST_GROUP).await > 0 {
        let (began, is_busy) = (Instant::now(), group.len() > 1);
        let (appends, callers): (Vec<_>, Vec<_>) = group
            .drain(..)
            .map(|job| (job.append, (job.expected, job.caller)))
            .unzip();
        let found = spawned_with_timeout(commit(database.clone(), appends)).await;
        for (expected, caller) in callers {
            let found = found.as_ref().map_err(Error::clone);
            caller.send(found.map(|runs| runs.contains(&expected))).ok();
        }
        if is_busy {
            sleep_until(began + SPACING).await;
        }
    }
}

/// The runs are read after the journal is written, and a claim reads the journal after it has written the
/// run. So either the claim finds an append, or the append's writer finds the claim.
async fn commit(database: Database, appends: Vec<JournalAppend>) -> Result<HashSet<Expected>> {
    let ids = Vec::from_iter(appends.iter().map(|append| append.run.as_str()));
    let live = doc! { "_id": { "$in": ids }, "state": "live" };
    if !database
        .journal
        .insert(&JournalDocument::of(appends))
        .await?
    {
        return Err(Error::Unavailable("a journal id is taken".into()));
    }
    let runs = database.runs.with_type();
    let find = runs
        .find(live)
        .hint(Hint::Keys(doc! { "_id": 1 }))
        .batch_size(LARGEST_GROUP as u32 + 1);
    let found = all(find.projection(doc! { "_id": 0, "log": 1, "epoch": 1, "length": 1 })).await?;
    Ok(HashSet::from_iter(found))
}
