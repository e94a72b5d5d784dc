//! One contract that every store meets, and what is particular to each.
//!
//! These are unit tests so that they run with tiny journals and bands, and cross their limits often.

mod archive;
mod logs;
#[cfg(feature = "mongodb")]
mod mongo;
mod players;
mod rankings;
mod rooms;
mod runs;
mod sqlite;

use std::{any::Any, ops::Deref, sync::Arc};

use crate::*;

macro_rules! contract {
    ($($module:ident::$test:ident),* $(,)?) => {
        mod on_sqlite {
            $(#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
            async fn $test() {
                super::$module::$test(super::sqlite::fresh().await).await;
            })*
        }

        #[cfg(feature = "mongodb")]
        mod on_mongodb {
            $(#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
            async fn $test() {
                if let Some(store) = super::mongo::fresh().await {
                    super::$module::$test(store).await;
                }
            })*
        }
    };
}

contract![
    players::the_first_secret_stays,
    players::a_player_is_found_by_id_and_cookie,
    players::a_transfer_code_adds_devices,
    players::a_removed_player_leaves_nothing,
    players::pruning_takes_only_what_idle_visitors_left,
    players::achievements_merge_and_keep_their_player,
    players::players_are_listed_in_order,
    players::a_name_is_barred_until_its_time,
    rooms::a_part_is_replaced_only_from_its_latest_version,
    rooms::parts_go_with_their_players_and_at_their_time,
    runs::totals_sum_up_each_slot,
    runs::a_run_needs_a_free_id_a_free_slot_and_a_player,
    runs::runs_are_listed_in_order,
    runs::a_claim_shuts_out_the_earlier_writer,
    runs::a_claim_is_refused_to_a_stale_client_and_before_the_deadline,
    runs::a_deadline_moves_with_each_append,
    runs::an_export_imports_as_the_same_records,
    archive::a_backup_is_a_sqlite_file_with_everything,
    logs::an_append_needs_the_right_epoch_and_position,
    logs::a_repeated_append_has_no_second_effect,
    logs::interleaved_logs_stay_whole_across_nodes,
    logs::of_racing_writers_one_wins,
    logs::a_claim_returns_every_acknowledged_append,
    logs::a_dropped_append_is_whole_or_absent,
    logs::a_stage_is_read_between_its_checkpoints,
    rankings::each_player_is_listed_once_with_their_best,
    rankings::a_standing_has_the_time_of_its_own_run,
    rankings::a_hidden_player_keeps_their_runs_and_gets_their_places_back,
    rankings::ranks_match_a_sorted_list,
    rankings::runs_that_end_at_once_are_all_counted,
];

/// A new, empty database.
pub struct Fixture {
    store: Arc<dyn Store>,
    location: String,
    _keep: Box<dyn Any + Send + Sync>,
}

impl Deref for Fixture {
    type Target = Arc<dyn Store>;

    fn deref(&self) -> &Self::Target {
        &self.store
    }
}

impl Fixture {
    async fn at(location: String, keep: impl Any + Send + Sync) -> Self {
        Self {
            store: open(&location).await.unwrap(),
            location,
            _keep: Box::new(keep),
        }
    }

    /// A second node on the same database.
    async fn other_node(&self) -> Arc<dyn Store> {
        open(&self.location).await.unwrap()
    }

    async fn join(&self, id: &str) {
        self.create_player(&player(id), &hash(id)).await.unwrap();
    }

    /// Starts a run whose log is `["0"]`.
    async fn start(&self, id: &str, player: &str) {
        let run = run(id, player);
        self.create_run(&run, &entries(0..1)).await.unwrap();
    }

    async fn finish(&self, id: &str, player: &str, outcome: Outcome) {
        self.start(id, player).await;
        self.append(&ending(id, outcome)).await.unwrap();
    }

    async fn listed(&self, period: &str) -> Vec<String> {
        let page = self.page(&ranking(period), 0, 1000).await.unwrap();
        assert_eq!(page.total as usize, page.standings.len());
        page.standings.into_iter().map(|it| it.run).collect()
    }
}

fn hash(text: &str) -> Hash {
    let mut hash = [0; 32];
    hash[..text.len()].copy_from_slice(text.as_bytes());
    hash
}

fn player(id: &str) -> Player {
    Player {
        id: id.into(),
        nickname: format!("$지뢰 '{id}\"; --"),
        created_at: 100,
        hidden: false,
    }
}

fn run(id: &str, player: &str) -> Run {
    Run {
        id: id.into(),
        player: player.into(),
        slot: id.into(),
        mode: r#"{"kind":"campaign"}"#.into(),
        table: Some("campaign".into()),
        started_at: 200,
        deadline: 9000,
        epoch: 1,
        client: None,
        outcome: None,
    }
}

fn outcome(score: u32, finished_at: Millis) -> Outcome {
    Outcome {
        score,
        grade: Some("F".into()),
        stage: 3,
        won: false,
        finished_at,
        time: None,
        periods: vec!["all".into(), "today".into()],
    }
}

fn ranking(period: &str) -> Ranking {
    Ranking {
        table: "campaign".into(),
        period: period.into(),
    }
}

fn entries(numbers: std::ops::Range<u32>) -> Vec<String> {
    numbers.map(|number| number.to_string()).collect()
}

/// Appends the position itself, so that a whole log counts up from 0.
fn step(run: &str, position: u32) -> Append {
    Append {
        run: run.into(),
        epoch: 1,
        position,
        entries: entries(position..position + 1),
        checkpoints: Vec::new(),
        deadline: 9000,
        outcome: None,
    }
}

fn ending(run: &str, outcome: Outcome) -> Append {
    Append {
        outcome: Some(outcome),
        ..step(run, 1)
    }
}

fn ids(runs: Result<Vec<Run>>) -> Vec<String> {
    runs.unwrap().into_iter().map(|run| run.id).collect()
}

async fn everything(store: &Arc<dyn Store>) -> Vec<Record> {
    let (sink, mut source) = tokio::sync::mpsc::channel(10_000);
    store.export(sink).await.unwrap();
    std::iter::from_fn(|| source.try_recv().ok()).collect()
}

/// Seeded draws below a bound.
fn dice(mut state: u64) -> impl FnMut(u32) -> u32 {
    move |bound| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1);
        (state >> 33) as u32 % bound
    }
}

macro_rules! refused {
    ($call:expr, $error:pat) => {{
        use Error::*;
        let result = $call.await;
        assert!(matches!(result, Err($error)), "{result:?}");
    }};
}
use refused;

#[test]
fn a_described_address_holds_no_password() {
    for (address, shown) in [
        ("data/a@b.db", "data/a@b.db"),
        ("mongodb://a,b:1/games", "mongodb://a,b:1/games"),
        ("mongodb://me:hunter2@a/games?w=1", "mongodb://a/games"),
        ("mongodb+srv://me:hun@ter/2@a", "mongodb+srv://a"),
        ("mongodb://me:hunter?2@a", "mongodb://…"),
        (
            "mongodb://a/?tlsCertificateKeyFilePassword=x",
            "mongodb://a/",
        ),
        ("mongodb://a/?proxyPassword=hun@ter2", "mongodb://…"),
    ] {
        assert_eq!(describe(address), shown);
    }
}

fn anyone() -> Claimant {
    Claimant::Client(String::new())
}
