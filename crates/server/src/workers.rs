//! Heavy work, kept off the async threads and in separate lanes so that none can stall another.

use std::{array, panic, sync::Arc, thread};

use tokio::sync::Semaphore;
use treadlight_game::Failure;

/// The most jobs that wait in a lane other than [`Lane::Game`].
const WAITING_JOBS: usize = 256;

/// A job waits only behind those of its own lane.
#[derive(Clone, Copy)]
pub enum Lane {
    /// Dealing a board of a tested recipe, or restoring a run.
    Game,
    /// Custom boards and the coach.
    Practice,
    /// Reviews and replays.
    Archive,
    /// Mazes that take about as long as any page.
    QuickMaze,
    /// Large mazes, files and uploads.
    Maze,
    /// Mazes and booklets that take seconds.
    SlowMaze,
}

impl Lane {
    /// The lane for maze work that is estimated at so many nanoseconds.
    pub fn of_maze(price: u64) -> Self {
        match price {
            ..10_000_000 => Self::QuickMaze,
            10_000_000..400_000_000 => Self::Maze,
            400_000_000.. => Self::SlowMaze,
        }
    }
}

pub struct Workers([Queue; 6]);

impl Workers {
    pub fn new() -> Self {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Self(array::from_fn(|lane| match lane == Lane::Game as usize {
            // Each socket waits for one job at most, and sockets have their own limit.
            true => Queue::new(cores, Semaphore::MAX_PERMITS - cores),
            false => Queue::new(cores.div_ceil(2), WAITING_JOBS),
        }))
    }

    /// A job whose caller leaves before its turn is never run.
    pub async fn run<T: Send + 'static>(
        &self,
        lane: Lane,
        job: impl Work<T>,
    ) -> Result<T, Failure> {
        self.0[lane as usize].run(job).await
    }

    /// Refuses the slow jobs that wait, and any more, so that the server can stop in time.
    pub fn close(&self) {
        self.0[Lane::SlowMaze as usize].running.close();
    }
}

pub trait Work<T>: FnOnce() -> T + Send + 'static {}
impl<T, F: FnOnce() -> T + Send + 'static> Work<T> for F {}

struct Queue {
    admitted: Semaphore,
    running: Arc<Semaphore>,
}

impl Queue {
    fn new(running: usize, waiting: usize) -> Self {
        Self {
            admitted: Semaphore::new(running + waiting),
            running: Arc::new(Semaphore::new(running)),
        }
    }

    async fn run<T: Send + 'static>(&self, job: impl Work<T>) -> Result<T, Failure> {
        let _place = self.admitted.try_acquire().map_err(|_| Failure::busy())?;
        let turn = self
            .running
            .clone()
            .acquire_owned()
            .await
            .map_err(|_| Failure::busy())?;
        // The job keeps the turn, as it runs to its end even if its caller has left.
        let done = tokio::task::spawn_blocking(move || (job(), turn).0).await;
        done.map_err(|error| match error.try_into_panic() {
            Ok(panic) => panic::resume_unwind(panic),
            Err(_) => Failure::busy(),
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
        let mut workers = Workers::new();
        workers.0[Lane::Maze as usize] = Queue::new(1, 1);
        let (release, held) = mpsc::channel();
        let mut running = Box::pin(workers.run(Lane::Maze, move || held.recv().unwrap()));
        let mut waiting = Box::pin(workers.run(Lane::Maze, || 2));
        assert!((&mut running).now_or_never().is_none());
        assert!((&mut waiting).now_or_never().is_none());

        assert!(workers.run(Lane::Maze, || 3).await.is_err());
        assert_eq!(workers.run(Lane::QuickMaze, || 4).await.unwrap(), 4);

        release.send(1).unwrap();
        assert_eq!((running.await.unwrap(), waiting.await.unwrap()), (1, 2));
    }
}
