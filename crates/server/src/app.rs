//! What every handler shares.

use std::{sync::Arc, time::Instant};

use jiff::civil::Date;
use tokio::sync::OnceCell;
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use treadlight_game::{Done, Env, Failure, Job, JobKind, Millis, calendar::Calendar, daily};
use treadlight_pages::{hosting::Hosting, serverless::Files};
use treadlight_store::Store;

use crate::{
    budget::MemoryBudget,
    clock::Clock,
    guards::Guards,
    metrics::Metrics,
    names::NameFilter,
    random::entropy,
    request_queue::RequestQueue,
    room_pulse::RoomPulse,
    room_seats::SeatQueues,
    room_watch::RoomWatch,
    round_mazes::RoundMazes,
    settings::Settings,
    time_zone,
    workers::{Lane, Workers},
    writers::Writers,
};

/// Eight uploads of the largest size.
const UPLOAD_MEMORY: usize = 96 << 20;
/// For the logs behind replays and reviews: five of the largest that a run can have.
const REPLAY_MEMORY: usize = 160 << 20;

pub struct App {
    pub store: Arc<dyn Store>,
    pub env: Arc<Env>,
    pub hosting: Hosting,
    /// What browsers keep for when the server is out of reach. Rendered when first asked for.
    pub offline_files: OnceCell<Files>,
    pub clock: Clock,
    pub guards: Arc<Guards>,
    pub names: NameFilter,
    pub metrics: Arc<Metrics>,
    pub workers: Arc<Workers>,
    pub writers: Writers,
    pub rooms: RoomWatch,
    pub seats: SeatQueues,
    pub pulse: RoomPulse,
    pub round_mazes: RoundMazes,
    pub requests: RequestQueue,
    pub upload_memory: MemoryBudget,
    pub replay_memory: MemoryBudget,
    /// Cancelled when the server is asked to stop.
    pub stopping: CancellationToken,
    /// The connections and sockets that a stopping server waits for.
    pub tasks: TaskTracker,
}

pub type Shared = Arc<App>;

impl App {
    pub async fn new(store: Arc<dyn Store>, settings: Settings) -> treadlight_store::Result<Self> {
        let (metrics, workers) = (Arc::new(Metrics::new()), Arc::new(Workers::new()));
        let pulse = RoomPulse::new(&*store).await?;
        let fresh_secret = entropy();
        let daily_secret = store.secret("daily", fresh_secret).await?;
        let is_new = daily_secret == fresh_secret;
        let zone = time_zone::settle(&*store, settings.time_zone.clone(), is_new).await?;
        tracing::info!(time_zone = zone.iana_name(), "days begin at midnight");
        let calendar = Calendar::new(zone);
        Ok(Self {
            store,
            env: Arc::new(Env {
                calendar,
                daily_secret,
                entropy,
            }),
            hosting: Hosting {
                root: settings.base_path.clone().leak(),
                has_engine: settings.offline,
                embeddable: !settings.frame_ancestors.is_empty(),
                ..Hosting::default()
            },
            offline_files: OnceCell::new(),
            clock: Clock::start(),
            names: settings.names.clone(),
            guards: Arc::new(Guards::new(settings, metrics.clone())),
            requests: RequestQueue::new(workers.clone(), metrics.clone()),
            metrics,
            workers,
            writers: Writers::default(),
            rooms: RoomWatch::default(),
            seats: SeatQueues::default(),
            pulse,
            round_mazes: RoundMazes::new(),
            upload_memory: MemoryBudget::new(UPLOAD_MEMORY),
            replay_memory: MemoryBudget::new(REPLAY_MEMORY),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
        })
    }

    pub fn today(&self) -> Date {
        self.env.calendar.date_at(self.clock.read().wall)
    }

    pub fn closed_until(&self, day: Option<Date>) -> Option<Millis> {
        daily::closed_until(&self.env, day, self.clock.read().wall)
    }

    /// Runs a job of the game in the lane for its kind.
    pub async fn work(&self, job: Job) -> Result<Done, Failure> {
        let lane = match job.kind {
            JobKind::Deal | JobKind::Section => Lane::Game,
            JobKind::CustomDeal | JobKind::Coach => Lane::Practice,
        };
        let timer = (job.kind != JobKind::Coach).then(|| self.metrics.deal_seconds.clone());
        let timed = move || {
            let (started, done) = (Instant::now(), job.run());
            timer.inspect(|timer| timer.observe(started.elapsed().as_secs_f64()));
            done
        };
        self.workers.run(lane, timed).await?
    }
}
