//! Compares what players were told with what is stored.

use std::{collections::HashMap, sync::Arc};

use treadlight_bots::wire::{Frame, Kind, Phase};
use treadlight_mines::run::{self, Entry, Run, Sight};
use treadlight_store::{Ranking, Store};

use super::{site::Site, swarm::ReplyLog};

/// All that one player was told of one run.
#[derive(Default)]
pub struct Told<'a> {
    pub frames: Vec<&'a Frame>,
    pub score: Option<u32>,
}

pub async fn audit(site: &Site, reply_logs: &[ReplyLog]) {
    let store = open(site).await;
    for (id, told) in by_run(reply_logs) {
        let sights = replay(&store, id).await;
        for frame in &told.frames {
            let mut then = sights.iter().filter(|sight| sight.actions == frame.n);
            let stored = then.any(|sight| shows(sight, frame));
            assert!(stored, "run {id} does not hold {frame:?}");
        }
        if let Some(score) = told.score {
            is_listed(&store, id, score).await;
        }
    }
    site.succeed(&["verify"]);
}

pub async fn open(site: &Site) -> Arc<dyn Store> {
    let opened = treadlight_store::open_existing(&site.database).await;
    opened.unwrap()
}

/// Also checks that no run went back or vanished, which a bot would hide by playing the same again.
pub fn by_run(reply_logs: &[ReplyLog]) -> HashMap<&str, Told<'_>> {
    let mut runs = HashMap::<_, Told>::new();
    for reply_log in reply_logs {
        let mut current = None;
        for reply in reply_log {
            if matches!(reply.kind, Kind::View | Kind::Idle) {
                let shown = reply.run.as_ref().map(|run| run.id.as_str());
                if let Some(left) = current.filter(|_| shown != current) {
                    let last = runs[left].frames.last().unwrap();
                    assert_eq!(last.status.phase, Phase::Over, "run {left} vanished");
                }
                current = shown;
            }
            let Some(id) = current else { continue };
            let told = runs.entry(id).or_default();
            if let Some(frame) = &reply.frame {
                let before = told.frames.last().map_or(0, |last| last.n);
                assert!(frame.n >= before, "run {id} went back from action {before}");
                told.frames.push(frame);
            }
            told.score = reply.result.as_ref().map(|it| it.score).or(told.score);
        }
    }
    assert!(runs.len() >= reply_logs.len(), "some bots never played");
    runs
}

/// What could be seen after each stored entry.
pub async fn replay(store: &Arc<dyn Store>, id: &str) -> Vec<Sight> {
    let log = store.log(id).await.unwrap();
    let mut entries = (log.iter()).map(|line| serde_json::from_str::<Entry>(line).unwrap());
    let mut run = Run::begin(&entries.next().unwrap()).unwrap();
    let mut sights = vec![run.sight(run.time())];
    for entry in entries {
        run.apply(&entry).unwrap();
        sights.push(run.sight(run.time()));
    }
    sights
}

fn shows(sight: &Sight, frame: &Frame) -> bool {
    let status = frame.status;
    let phase = match sight.phase {
        run::Phase::Playing => Phase::Playing,
        run::Phase::Cleared => Phase::Cleared,
        _ => Phase::Over,
    };
    (phase, sight.position, sight.blasts, sight.score)
        == (status.phase, status.position, status.blasts, status.score)
        && frame.cells.iter().all(|cell| {
            let tile = sight.tile(cell.at);
            tile.is_some_and(|tile| (tile.state, tile.hint) == (cell.state, cell.hint))
        })
}

async fn is_listed(store: &Arc<dyn Store>, id: &str, score: u32) {
    let run = store.run(id).await.unwrap().unwrap();
    assert_eq!(run.outcome.map(|outcome| outcome.score), Some(score));
    let (table, period) = ("campaign".into(), "all".into());
    let ranking = Ranking { table, period };
    let best = store.around(&ranking, &run.player, 0).await.unwrap();
    assert!(best[0].score >= score, "run {id} is not listed");
}
