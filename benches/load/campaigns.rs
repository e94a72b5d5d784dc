//! Campaigns played in advance and put into a store, so that bots can begin at any stage.

use std::sync::Arc;

use anyhow::Context;
use futures_util::{StreamExt, TryStreamExt, stream};
use treadlight_game::{
    IDLE_TIME, Mode, ids,
    log::{self, RunTime},
    run_timer::RunTimer,
};
use treadlight_mines::{
    Board, Layout, Pos, Random, campaign,
    run::{Action, Deal, Entry, Run, Terms},
};
use treadlight_store::{self as store, Append, Checkpoint, Outcome, Store};

const PLANTED_AT_ONCE: usize = 200;

/// A campaign that was won, stage by stage.
pub struct Campaign(Vec<PlayedStage>);

struct PlayedStage {
    entries: Vec<String>,
    checkpoint: Option<Checkpoint>,
    /// Of the whole run, once this stage is cleared.
    time: RunTime,
}

pub fn board(stage: u32, seed: u64) -> anyhow::Result<Board> {
    Ok(campaign::stage(stage)?
        .recipe
        .generate(Layout::Fair, &mut Random::from_seed(seed))?)
}

impl Campaign {
    /// With one seed, a board is always walked in the same way.
    pub fn play(
        board_of: impl Fn(u32) -> anyhow::Result<Board>,
        seed: u64,
    ) -> anyhow::Result<Self> {
        let (mut run, mut stages, mut position) = (None::<Run>, Vec::new(), 0);
        let mut now = jiff::Timestamp::now().as_millisecond() - IDLE_TIME / 30;
        let mut timer = RunTimer::default();
        for number in 1..=campaign::STAGES {
            let (board, mut random) = (Arc::new(board_of(number)?), Random::from_seed(seed));
            let deal = Entry::deal(
                Deal::Board {
                    board: board.clone(),
                    terms: Terms::campaign(number)?,
                },
                now,
            );
            let checkpoint = run
                .as_ref()
                .map(|run| log::checkpoint(run, Some(timer.time), position));
            let run = match &mut run {
                Some(run) => run.apply(&deal).map(|_| run)?,
                none => none.insert(Run::begin(&deal)?),
            };
            timer.note(&deal, &[], run);
            let mut entries = vec![log::write(&deal)];
            for to in wander(&board, &mut random) {
                now += 300 + i64::from(random.below(400));
                let step = run.decide(Action::Step(to), 0, now, &mut random);
                timer.note(&step, &run.apply(&step)?, run);
                entries.push(log::write(&step));
            }
            position += entries.len() as u32;
            stages.push(PlayedStage {
                entries,
                checkpoint,
                time: timer.time,
            });
        }
        Ok(Self(stages))
    }

    pub fn log_bytes(&self) -> usize {
        self.0
            .iter()
            .flat_map(|stage| &stage.entries)
            .map(|entry| entry.len() + 1)
            .sum()
    }

    /// Stores its first stages as the run of the player with this cookie.
    async fn plant(&self, store: &dyn Store, cookie: &str, stages: u32) -> anyhow::Result<()> {
        let secret = cookie.split_once('=').context("not a cookie")?.1;
        let player = store
            .player_by_cookie(&ids::hash(secret))
            .await?
            .context("no player")?
            .id;
        let now = jiff::Timestamp::now().as_millisecond();
        let run = store::Run {
            id: ids::id_from(ids::hash(&player)),
            player,
            slot: "campaign".into(),
            mode: Mode::Campaign.to_json(),
            table: Some("campaign".into()),
            started_at: now,
            deadline: now + IDLE_TIME / 2,
            epoch: 0,
            client: None,
            outcome: None,
        };
        store.create_run(&run, &self.0[0].entries).await?;
        let mut position = self.0[0].entries.len() as u32;
        for (stage, number) in self.0[1..stages as usize].iter().zip(2..) {
            let won = Outcome {
                score: 0,
                grade: None,
                stage: number,
                won: true,
                finished_at: now,
                time: Some(stage.time),
                periods: vec!["all".into()],
            };
            let append = Append {
                run: run.id.clone(),
                epoch: 0,
                position,
                entries: stage.entries.clone(),
                checkpoints: Vec::from_iter(stage.checkpoint.clone()),
                deadline: run.deadline,
                outcome: (number == campaign::STAGES).then_some(won),
            };
            store.append(&append).await?;
            position += stage.entries.len() as u32;
        }
        Ok(())
    }
}

/// Each is a player's cookie, their campaign, and how many of its stages they have cleared.
pub async fn plant<'a>(
    database: &str,
    runs: impl Iterator<Item = (&'a String, &'a Campaign, u32)>,
) -> anyhow::Result<()> {
    let store = store::open_existing(database).await?;
    let planting = stream::iter(runs.filter(|run| run.2 > 0))
        .map(|(cookie, campaign, stages)| campaign.plant(&*store, cookie, stages));
    planting
        .buffer_unordered(PLANTED_AT_ONCE)
        .try_collect()
        .await
}

/// Steps to the goal over safe cells, into dead ends and back out of them.
fn wander(board: &Board, random: &mut Random) -> Vec<Pos> {
    let (mut unvisited, mut trail, mut steps) =
        (board.reachable(), vec![board.start()], Vec::new());
    while let Some(&here) = trail.last().filter(|&&here| here != board.goal()) {
        unvisited.retain(|&pos| pos != here);
        let sides = Vec::from_iter(
            unvisited
                .iter()
                .filter(|pos| pos.x.abs_diff(here.x) + pos.y.abs_diff(here.y) == 1),
        );
        match sides.len() as u32 {
            0 => drop(trail.pop()),
            count => trail.push(*sides[random.below(count) as usize]),
        }
        steps.extend(trail.last());
    }
    steps
}
