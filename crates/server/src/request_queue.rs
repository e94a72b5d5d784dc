//! Runs the requests that need no store: each in the lane that its price suits, once however many
//! ask, and only while somebody waits for it.

use std::sync::{Arc, Mutex};

use hashlink::LruCache;
use tokio::sync::OnceCell;
use tokio_util::sync::CancellationToken;
use treadlight_game::{Failure, ids};
use treadlight_pages::Language;
use treadlight_print::Fonts;
use treadlight_requests::{Answer, Load, Request, Route, Step};
use treadlight_sheets::{Context, limits::Reach, link};

use crate::{
    metrics::Metrics,
    random::entropy,
    workers::{Lane, Workers},
};

const CACHED_ANSWERS: usize = 512;
const CACHED_BYTES: usize = 32 << 20;

type Made = Result<Arc<Answer>, Failure>;

pub struct RequestQueue {
    /// The latest answers that are the same for everybody, finished or under way.
    cache: Mutex<LruCache<String, Arc<OnceCell<Made>>>>,
    workers: Arc<Workers>,
    metrics: Arc<Metrics>,
}

impl RequestQueue {
    pub fn new(workers: Arc<Workers>, metrics: Arc<Metrics>) -> Self {
        let cache = Mutex::new(LruCache::new(CACHED_ANSWERS));
        Self {
            cache,
            workers,
            metrics,
        }
    }

    pub async fn answer(
        &self,
        route: &Route,
        query: &str,
        body: Vec<u8>,
        language: Language,
    ) -> Made {
        let is_repeatable = route.body.is_none() && link::fields(query).text("seed").is_some();
        let run = || self.run(route, query, body, language);
        if !is_repeatable {
            return run().await?;
        }
        let key = format!("{} {} {query}", route.id, language.code());
        let cell = (self.cache.lock().unwrap().entry(key))
            .or_insert_with(Arc::default)
            .clone();
        let made = cell.get_or_try_init(run).await?.clone();
        let mut cache = self.cache.lock().unwrap();
        let size = |cell: &OnceCell<Made>| {
            (cell.get().and_then(|made| made.as_ref().ok())).map_or(0, |answer| answer.bytes.len())
        };
        let mut bytes: usize = cache.iter().map(|(_, cell)| size(cell)).sum();
        while (bytes > CACHED_BYTES || cache.len() > CACHED_ANSWERS)
            && let Some((_, oldest)) = cache.remove_lru()
        {
            bytes = bytes.saturating_sub(size(&oldest));
        }
        made
    }

    /// The outer failure is the server's, and is not remembered.
    async fn run(
        &self,
        route: &Route,
        query: &str,
        body: Vec<u8>,
        language: Language,
    ) -> Result<Made, Failure> {
        let abandoned = CancellationToken::new();
        let _cancel_on_leaving = abandoned.clone().drop_guard();
        let context = Context::new(
            Reach::Page,
            language,
            Fonts::embedded(),
            ids::short_seed(entropy()),
        )
        .stop_when(move || abandoned.is_cancelled());
        let (query, start) = (query.into(), route.start);
        let lane = match route.load {
            Load::Light => Lane::QuickMaze,
            Load::Heavy => Lane::Maze,
            Load::Solver => Lane::Practice,
        };
        let begin = move || {
            start(Request {
                query,
                body,
                context,
            })
        };
        let answer = match self.workers.run(lane, begin).await? {
            Ok(Step::Priced(price, finish)) => {
                let metrics = self.metrics.clone();
                let counted = move || {
                    metrics.maze_jobs.inc();
                    let answer = finish().inspect(|_| _ = metrics.mazes_made.inc());
                    metrics.maze_jobs.dec();
                    answer
                };
                self.workers.run(Lane::of_maze(price), counted).await?
            }
            Ok(Step::Done(answer)) => Ok(answer),
            Err(error) => Err(error),
        };
        Ok(answer.map(Arc::new).map_err(Failure::from))
    }
}
