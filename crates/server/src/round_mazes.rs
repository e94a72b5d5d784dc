//! The mazes of rooms' rounds. Every report of every walker is judged against one, so each is carved once and kept.

use std::sync::{Arc, Mutex};

use hashlink::LruCache;
use tokio::sync::OnceCell;
use treadlight_game::{Failure, room::Round};
use treadlight_maze::Maze;

use crate::{
    metrics::Metrics,
    workers::{Lane, Workers},
};

/// More rounds than 10,000 players in classes of 20 have at once.
const KEPT: usize = 512;

/// By their links, which hold their seeds.
pub struct RoundMazes(Mutex<LruCache<String, Arc<OnceCell<Arc<Maze>>>>>);

impl RoundMazes {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(KEPT)))
    }

    pub async fn of(
        &self,
        round: &Round,
        workers: &Workers,
        metrics: &Metrics,
    ) -> Result<Arc<Maze>, Failure> {
        let link = round.maze_link()?;
        let cell = {
            let mut mazes = self.0.lock().unwrap();
            let cell = mazes.get(link).cloned().unwrap_or_default();
            mazes.insert(link.into(), Arc::clone(&cell));
            cell
        };
        let carve = || async {
            let round = round.clone();
            let maze = workers
                .run(Lane::QuickMaze, move || round.carve())
                .await??;
            metrics.mazes_made.inc();
            Ok(Arc::new(maze))
        };
        cell.get_or_try_init(carve).await.cloned()
    }
}
