//! SQLite's rankings at a million players, and the cost of a durable action, each beside the plain
//! SQL that it replaces. `cargo bench -p treadlight-store [-- rankings | appends]`
//!
//! With `--features mongodb` and `TREADLIGHT_MONGOD` set, `mongodb` does the rankings there.

#[cfg(feature = "mongodb")]
mod mongo;

use std::{
    env, fs,
    ops::Range,
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use rusqlite::{Connection, params};
use treadlight_store::{Append, Outcome, Player, Ranking, Record, Run, Store};

const RANKED: u32 = 1_000_000;
const PLAYING: u32 = 10_000;
const ACTIONS_EACH: u32 = 40;
/// Long enough for the journal to turn over.
const STEADY_SECONDS: u32 = 15;
const ACTION: &str = r#"{"at":123456,"action":{"kind":"step","to":[12,7]}}"#;

#[tokio::main]
async fn main() {
    let only = env::args().skip(1).find(|word| !word.starts_with('-'));
    let wanted = |part| only.as_deref().is_none_or(|only| only == part);
    // Not the system's temporary folder, which may be in memory.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    if wanted("rankings") {
        rankings(&folder.path().join("rankings.db")).await;
    }
    #[cfg(feature = "mongodb")]
    if wanted("mongodb")
        && let Some(program) = treadlight_mongod::program()
    {
        mongo::rankings(&program).await;
    }
    if wanted("appends") {
        println!("| {PLAYING} runs at once | Actions a second | CPU an action | p99 wait |");
        println!("|---|--:|--:|--:|");
        appends(&folder.path().join("appends.db")).await;
        plain_appends(&folder.path().join("plain.db"));
    }
}

fn id(number: u32) -> String {
    format!("{number:016}")
}

fn scatter(number: u32) -> u32 {
    (u64::from(number).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32
}

/// Each player has one run.
async fn filled(path: &Path, players: u32, outcome: fn(u32) -> Option<Outcome>) -> Arc<dyn Store> {
    let store = treadlight_store::open(path.to_str().unwrap())
        .await
        .unwrap();
    let records = |number| {
        let player = Record::Player {
            player: Player {
                id: id(number),
                nickname: format!("Player {number}"),
                hidden: false,
                created_at: 0,
            },
            cookies: Vec::new(),
            transfer_code: None,
        };
        let run = Run {
            id: id(number),
            player: id(number),
            slot: "campaign".into(),
            mode: r#"{"kind":"campaign"}"#.into(),
            table: Some("campaign".into()),
            started_at: 0,
            deadline: 0,
            epoch: 1,
            client: None,
            outcome: outcome(number),
        };
        let log = Vec::new();
        [player, Record::Run { run, log }]
    };
    for batch in Vec::from_iter(0..players).chunks(50_000) {
        let batch = batch.iter().copied().flat_map(records).collect();
        store.import(batch).await.unwrap();
    }
    store
}

async fn rankings(path: &Path) {
    // Half of all players share one score, and the rest share a thousand.
    let store = filled(path, RANKED, |number| {
        Some(Outcome {
            score: (scatter(number) % 2000).saturating_sub(1000) * 50,
            grade: Some("F".into()),
            stage: 1,
            won: false,
            finished_at: (number / 10).into(),
            time: None,
            periods: vec!["all".into()],
        })
    })
    .await;
    let all = Ranking {
        table: "campaign".into(),
        period: "all".into(),
    };
    let page = async |offset| {
        let page = store.page(&all, offset, 50).await.unwrap();
        assert_eq!((page.total, page.standings[0].rank), (RANKED, offset + 1));
    };
    let my_rank = async |player: &str| {
        let around = store.around(&all, player, 2).await.unwrap();
        around.iter().find(|it| it.player == player).unwrap().rank
    };
    let anyone = |turn| id(scatter(turn) % RANKED);
    let plain = Connection::open(path).unwrap();
    let count = "SELECT count(*) FROM standings WHERE leaderboard = 'campaign' AND period = 'all'
                 AND sort_key <= (SELECT sort_key FROM standings WHERE player = ?)";

    println!("| A million ranked players | Median | Slowest |\n|---|--:|--:|");
    time("Top page of 50", 200, async |_| page(0).await).await;
    let deep = async |turn| page(scatter(turn) % RANKED).await;
    time("Any page of 50", 200, deep).await;
    time("My rank and neighbours", 200, async |turn| {
        my_rank(&anyone(turn)).await;
    })
    .await;
    let mut counted = Vec::new();
    time("My rank by a plain indexed count", 20, async |turn| {
        let rank = plain.query_row(count, [anyone(turn)], |row| row.get::<_, u32>(0));
        counted.push((turn, rank.unwrap()));
    })
    .await;
    for (turn, rank) in counted {
        assert_eq!(my_rank(&anyone(turn)).await, rank);
    }
    println!();
}

async fn time(name: &str, turns: u32, mut query: impl AsyncFnMut(u32)) {
    let mut times = Vec::new();
    for turn in 0..turns {
        let began = Instant::now();
        query(turn).await;
        times.push(began.elapsed().as_secs_f64() * 1000.0);
    }
    times.sort_by(f64::total_cmp);
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    println!("| {name} | {median:.2} ms | {slowest:.2} ms |");
}

async fn appends(path: &Path) {
    let store = filled(path, PLAYING, |_| None).await;
    let (flat_out, steady) = (0..ACTIONS_EACH, ACTIONS_EACH..ACTIONS_EACH + STEADY_SECONDS);
    play("The store, flat out", &store, flat_out, None).await;
    let second = Some(Duration::from_secs(1));
    play("The store, an action a second each", &store, steady, second).await;
    let stored = store.log(&id(0)).await.unwrap().len() as u32;
    assert_eq!(stored, ACTIONS_EACH + STEADY_SECONDS);
}

/// With a `pace`, a wait counts from when its action was due.
async fn play(name: &str, store: &Arc<dyn Store>, positions: Range<u32>, pace: Option<Duration>) {
    let meter = Meter::start();
    let start = Instant::now() + pace.unwrap_or_default() / 10;
    let mut players = tokio::task::JoinSet::new();
    for number in 0..PLAYING {
        let (store, positions) = (store.clone(), positions.clone());
        players.spawn(async move {
            let mut append = Append {
                run: id(number),
                epoch: 1,
                position: 0,
                entries: vec![ACTION.into()],
                checkpoints: Vec::new(),
                deadline: 0,
                outcome: None,
            };
            let mut waits = Vec::new();
            for (position, turn) in positions.zip(0..) {
                let slot = turn * PLAYING + scatter(number) % PLAYING;
                let due = pace.map(|pace| start + pace * slot / PLAYING);
                if let Some(due) = due {
                    tokio::time::sleep_until(due.into()).await;
                }
                append.position = position;
                store.append(&append).await.unwrap();
                waits.extend(due.map(|due| due.elapsed()));
            }
            waits
        });
    }
    let waits = players.join_all().await.concat();
    meter.report(name, PLAYING * positions.len() as u32, waits);
}

fn plain_appends(path: &Path) {
    let mut db = Connection::open(path).unwrap();
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA cache_size = -16384;
         CREATE TABLE log (run, position, entry, PRIMARY KEY (run, position)) WITHOUT ROWID",
    )
    .unwrap();
    let mut runs = Vec::from_iter(0..PLAYING);
    runs.sort_by_key(|&run| scatter(run));
    let meter = Meter::start();
    for position in 0..ACTIONS_EACH {
        for group in runs.chunks(2048) {
            let commit = db.transaction().unwrap();
            let mut insert = commit.prepare("INSERT INTO log VALUES (?, ?, ?)").unwrap();
            for run in group {
                insert.execute(params![run, position, ACTION]).unwrap();
            }
            drop(insert);
            commit.commit().unwrap();
        }
    }
    let name = "Bare inserts into a table ordered by run, flat out";
    meter.report(name, PLAYING * ACTIONS_EACH, Vec::new());
}

struct Meter(Instant, Option<Duration>);

impl Meter {
    fn start() -> Self {
        Self(Instant::now(), cpu_time())
    }

    fn report(self, name: &str, actions: u32, mut waits: Vec<Duration>) {
        let rate = f64::from(actions) / self.0.elapsed().as_secs_f64();
        let cpu = cpu_time()
            .zip(self.1)
            .map(|(now, then)| (now - then) / actions);
        let cpu = cpu.map_or("unknown".into(), |cpu| format!("{cpu:.1?}"));
        waits.sort_unstable();
        let p99 = waits.get(waits.len() * 99 / 100);
        let p99 = p99.map_or(String::new(), |wait| format!("{wait:.1?}"));
        println!("| {name} | {rate:.0} | {cpu} | {p99} |");
    }
}

/// Of this process, on Linux, which counts it in hundredths of a second.
fn cpu_time() -> Option<Duration> {
    let stat = fs::read_to_string("/proc/self/stat").ok()?;
    let user_and_system = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(2);
    let ticks: Option<u64> = user_and_system.map(|it| it.parse::<u64>().ok()).sum();
    Some(Duration::from_millis(ticks? * 10))
}
