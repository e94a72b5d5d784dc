//! Heavy work, kept off the async threads and in separate lanes so that none can stall another.

use std::{panic, sync::Arc, thread};

use axum::http::StatusCode;
use tokio::sync::Semaphore;

use crate::failure::Failure;

const WAITING_STUDIES: usize = 256;
const WAITING_BULK_JOBS: usize = 128;

pub struct Workers {
    game: Lane,
    study: Lane,
    bulk: Lane,
}

impl Workers {
    pub fn new() -> Self {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let half = cores.div_ceil(2);
        Self {
            // Each socket waits for one job at most, and sockets have their own limit.
            game: Lane::new(cores, Semaphore::MAX_PERMITS - cores),
            study: Lane::new(half, WAITING_STUDIES),
            bulk: Lane::new(half, WAITING_BULK_JOBS),
        }
    }

    /// Dealing a ranked board or restoring a run.
    pub async fn run_game<T: Send + 'static>(&self, job: impl Job<T>) -> Result<T, Failure> {
        self.game.run(job).await
    }

    /// Practice boards, the coach, reviews and replays.
    pub async fn run_study<T: Send + 'static>(&self, job: impl Job<T>) -> Result<T, Failure> {
        self.study.run(job).await
    }

    /// Making and printing mazes.
    pub async fn run_bulk<T: Send + 'static>(&self, job: impl Job<T>) -> Result<T, Failure> {
        self.bulk.run(job).await
    }
}

pub trait Job<T>: FnOnce() -> T + Send + 'static {}
impl<T, F: FnOnce() -> T + Send + 'static> Job<T> for F {}

struct Lane {
    admitted: Semaphore,
    running: Arc<Semaphore>,
}

impl Lane {
    fn new(running: usize, waiting: usize) -> Self {
        Self {
            admitted: Semaphore::new(running + waiting),
            running: Arc::new(Semaphore::new(running)),
        }
    }

    async fn run<T: Send + 'static>(&self, job: impl Job<T>) -> Result<T, Failure> {
        let busy = || Failure::new(StatusCode::SERVICE_UNAVAILABLE, "busy");
        let _place = self.admitted.try_acquire().map_err(|_| busy())?;
        let turn = self
            .running
            .clone()
            .acquire_owned()
            .await
            .map_err(|_| busy())?;
        // The job keeps the turn, as it runs to its end even if its caller has left.
        let done = tokio::task::spawn_blocking(move || (job(), turn).0).await;
        done.map_err(|error| match error.try_into_panic() {
            Ok(panic) => panic::resume_unwind(panic),
            Err(_) => busy(),
        })
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_full_lane_refuses_at_once_and_holds_up_no_other() {
        let workers = Workers {
            bulk: Lane::new(1, 1),
            ..Workers::new()
        };
        let (release, held) = mpsc::channel();
        let mut running = Box::pin(workers.run_bulk(move || held.recv().unwrap()));
        let mut waiting = Box::pin(workers.run_bulk(|| 2));
        assert!((&mut running).now_or_never().is_none());
        assert!((&mut waiting).now_or_never().is_none());

        assert!(workers.run_bulk(|| 3).await.is_err());
        assert_eq!(workers.run_game(|| 4).await.unwrap(), 4);

        release.send(1).unwrap();
        assert_eq!((running.await.unwrap(), waiting.await.unwrap()), (1, 2));
    }
}
