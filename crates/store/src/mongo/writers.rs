//! Chooses how each append is stored.
//!
//! Updating a run's document costs MongoDB many times what a share of an insert does. So an append that only
//! adds entries goes to the journal, and its writer keeps them until one needs an update anyway.
//!
//! A later deadline goes there too. Each forgiven wait brings one, so updates for those would keep a slow server slow.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use mongodb::bson::oid::ObjectId;
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::{
    database::Database,
    documents::{JournalAppend, RunDocument},
    group_commit::{Expected, GroupCommit},
    logs::{bytes, length_after},
    spawned_with_timeout,
};
use crate::{Append, Error, Millis, Result};

/// A run that has had no append for this long, or twice as long, is forgotten. Its next one then costs more.
const REMEMBERED_FOR: Duration = Duration::from_secs(600);

/// The most that a writer keeps in memory, and that a reader must gather from the journal.
const JOURNALLED_BYTES: usize = if cfg!(test) { 8 } else { 8 << 10 };

/// The longest that a writer at work leaves an entry there. Its own move costs one update, and another's many reads.
const JOURNALLED_FOR: Duration = Duration::from_secs(80);

/// A deadline that moves further marks the end of a stage, whose review then needs no search of the journal.
const JOURNALLED_DELAY: Millis = 3600 * 1000;

/// What this node knows of a run that it writes. It is only a guess, which each write checks.
struct Writer {
    document: Expected,
    /// The document's.
    deadline: Millis,
    /// The entries that follow the document's, and so far are only in the journal.
    journalled: Vec<String>,
    move_by: Instant,
}

/// Locked for the whole of an append, and empty meanwhile, so one that fails or is dropped leaves no guess.
type Slot = Arc<Mutex<Option<Writer>>>;

struct Slots {
    recent: HashMap<String, Slot>,
    older: HashMap<String, Slot>,
    recent_since: Instant,
}

pub struct Writers {
    database: Database,
    journal: GroupCommit,
    slots: Mutex<Slots>,
}

impl Writers {
    pub fn start(database: Database) -> Self {
        Self {
            journal: GroupCommit::start(database.clone()),
            slots: Mutex::new(Slots {
                recent: HashMap::new(),
                older: HashMap::new(),
                recent_since: Instant::now(),
            }),
            database,
        }
    }

    /// Notes a run that this node has just created or claimed.
    pub async fn begin(&self, run: &RunDocument) {
        let document = Expected {
            log: run.log,
            epoch: run.epoch,
            length: run.length,
        };
        *self.lock(&run.id).await = Some(Writer::new(document, run.deadline));
    }

    pub async fn append(&self, append: &Append) -> Result<()> {
        let mut slot = self.lock(&append.run).await;
        let continued = |writer: &Writer| {
            let length = writer.document.length + writer.journalled.len() as u32;
            (writer.document.epoch, length) == (append.epoch, append.position)
        };
        *slot = match slot.take().filter(continued) {
            Some(writer) => self.append_as(writer, append).await?,
            None => Some(self.append_afresh(append).await?),
        };
        Ok(())
    }

    async fn append_as(&self, mut writer: Writer, append: &Append) -> Result<Option<Writer>> {
        writer.journalled.extend_from_slice(&append.entries);
        let database = self.database.clone();
        let only_adds = (0..=JOURNALLED_DELAY)
            .contains(&append.deadline.saturating_sub(writer.deadline))
            && append.outcome.is_none()
            && append.checkpoints.is_empty();
        if only_adds
            && Instant::now() < writer.move_by
            && bytes(&writer.journalled) <= JOURNALLED_BYTES
        {
            let written = JournalAppend::of(append, writer.document.log);
            if self.journal.write(written, writer.document.clone()).await? {
                return Ok(Some(writer));
            }
            let append = append.clone();
            let kept =
                spawned_with_timeout(async move { database.kept_from_journal(&append).await });
            return kept.await?.then_some(None).ok_or(Error::Superseded);
        }
        let whole = Append {
            position: writer.document.length,
            entries: writer.journalled,
            ..append.clone()
        };
        let log = writer.document.log;
        let extended = spawned_with_timeout(async move { database.extend_run(log, &whole).await });
        Ok(Some(match extended.await? {
            true => Writer::after(append, log),
            false => self.append_afresh(append).await?,
        }))
    }

    async fn append_afresh(&self, append: &Append) -> Result<Writer> {
        let (database, owned) = (self.database.clone(), append.clone());
        let log = spawned_with_timeout(async move { database.append(&owned).await }).await?;
        Ok(Writer::after(append, log))
    }

    async fn lock(&self, run: &str) -> OwnedMutexGuard<Option<Writer>> {
        let slot = self.slots.lock().await.of(run);
        slot.lock_owned().await
    }
}

impl Writer {
    fn new(document: Expected, deadline: Millis) -> Self {
        Self {
            move_by: Instant::now() + journalled_for(document.log),
            document,
            deadline,
            journalled: Vec::new(),
        }
    }

    fn after(append: &Append, log: ObjectId) -> Self {
        let document = Expected {
            log,
            epoch: append.epoch,
            length: length_after(append),
        };
        Self::new(document, append.deadline)
    }
}

/// Jittered by the id's counter, so that runs which resume together, as after a restart, do not all move at once.
fn journalled_for(log: ObjectId) -> Duration {
    let [.., counter] = log.bytes();
    let early = u32::from(counter.reverse_bits());
    JOURNALLED_FOR - JOURNALLED_FOR / 2 * early / 256
}

impl Slots {
    fn of(&mut self, run: &str) -> Slot {
        if self.recent_since.elapsed() > REMEMBERED_FOR {
            (self.older, self.recent_since) = (std::mem::take(&mut self.recent), Instant::now());
        }
        let revived = || self.older.remove(run).unwrap_or_default();
        self.recent
            .entry(run.into())
            .or_insert_with(revived)
            .clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writers_that_begin_together_move_apart() {
        let mut each_second = HashMap::<_, u32>::new();
        for _ in 0..1000 {
            let document = Expected {
                log: ObjectId::new(),
                epoch: 0,
                length: 0,
            };
            let wait = Writer::new(document, 0).move_by - Instant::now();
            assert!(wait <= JOURNALLED_FOR);
            *each_second.entry(wait.as_secs()).or_default() += 1;
        }
        assert!(each_second.values().all(|&moves| moves < 100));
    }
}
