//! Many connected players, driven together.

use std::{net::SocketAddr, time::Duration};

use anyhow::Context;
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::{
    net::TcpStream,
    task::JoinSet,
    time::{Instant, sleep_until, timeout},
};
use treadlight_bots::{Bot, Socket, join};
use treadlight_mines::Pos;

const CONNECTING_AT_ONCE: usize = 100;
/// Beyond the planned length of a phase, so that a stuck server ends the run.
const PATIENCE: Duration = Duration::from_secs(300);
/// More keys than a first stage takes.
const STAGGER: usize = 40;
pub const SECOND: Duration = Duration::from_secs(1);

pub struct Crowd(Vec<Member>);

struct Member {
    socket: Socket,
    /// None on the echo.
    bot: Option<Bot>,
}

#[derive(Default)]
pub struct Tally {
    pub actions: usize,
    pub revealing: usize,
    pub waits: Vec<Duration>,
}

#[derive(Clone, Copy)]
pub enum Pace {
    /// Some keys each, as fast as they are answered, so that stages do not all end together.
    Stagger,
    /// A key a second each, evenly spread. A wait counts from when its key was due.
    Steady { seconds: u32 },
    /// Each key as soon as the last is answered.
    FlatOut { seconds: u32 },
}

impl Crowd {
    pub async fn connect(nodes: &[SocketAddr], size: u32, playing: bool) -> anyhow::Result<Self> {
        let addresses = nodes.iter().cycle().take(size as usize);
        let connecting = stream::iter(addresses)
            .map(|&address| Member::connect(address, playing))
            .buffer_unordered(CONNECTING_AT_ONCE)
            .try_collect();
        let members = timeout(PATIENCE, connecting).await?;
        Ok(Self(members.context("a player could not connect")?))
    }

    pub fn mean_board_cells(&self) -> usize {
        let bots = self.0.iter().filter_map(|member| member.bot.as_ref());
        bots.map(Bot::board_cells).sum::<usize>() / self.0.len()
    }

    pub async fn drive(&mut self, pace: Pace) -> anyhow::Result<Tally> {
        let (size, mut tasks) = (self.0.len() as u32, JoinSet::new());
        // Time for every task to be spawned before the first key is due.
        let start = Instant::now() + SECOND / 5;
        for (index, mut member) in self.0.drain(..).enumerate() {
            let first_key = start + SECOND * index as u32 / size;
            tasks.spawn(async move {
                let tally = match pace {
                    Pace::Stagger => member.press(index % STAGGER).await,
                    Pace::Steady { seconds } => member.keep_time(first_key, seconds).await,
                    Pace::FlatOut { seconds } => member.race(start, SECOND * seconds).await,
                };
                anyhow::Ok((member, tally?))
            });
        }
        let planned = match pace {
            Pace::Stagger => Duration::ZERO,
            Pace::Steady { seconds } | Pace::FlatOut { seconds } => SECOND * seconds,
        };
        let mut tallies = Vec::new();
        let gathering = async {
            while let Some(finished) = tasks.join_next().await {
                let (member, tally) = finished??;
                self.0.push(member);
                tallies.push(tally);
            }
            anyhow::Ok(())
        };
        (timeout(planned + PATIENCE, gathering).await).context("the server is stuck")??;
        Ok(Tally {
            actions: tallies.iter().map(|tally| tally.actions).sum(),
            revealing: tallies.iter().map(|tally| tally.revealing).sum(),
            waits: tallies.into_iter().flat_map(|tally| tally.waits).collect(),
        })
    }
}

impl Member {
    async fn connect(address: SocketAddr, playing: bool) -> anyhow::Result<Self> {
        let mut stream = TcpStream::connect(address).await?;
        let cookie = match playing {
            true => join(&mut stream).await?,
            false => String::new(),
        };
        let mut member = Self {
            socket: Socket::open(stream, &cookie).await?,
            bot: playing.then(Bot::default),
        };
        member.key().await?;
        Ok(member)
    }

    /// Returns whether the answer revealed anything.
    async fn key(&mut self) -> anyhow::Result<bool> {
        if let Some(bot) = &mut self.bot {
            return bot.play(&mut self.socket, |_| {}).await;
        }
        let like_a_step = Bot::act(100, 0, Some(Pos::new(1, 1)));
        self.socket.send(like_a_step).await?;
        self.socket.receive().await.map(|_| false)
    }

    async fn press(&mut self, keys: usize) -> anyhow::Result<Tally> {
        let mut tally = Tally::default();
        for _ in 0..keys {
            tally.count(self.key().await?);
        }
        Ok(tally)
    }

    async fn keep_time(&mut self, first_key: Instant, seconds: u32) -> anyhow::Result<Tally> {
        let mut tally = Tally::default();
        for second in 0..seconds {
            let due = first_key + SECOND * second;
            sleep_until(due).await;
            tally.count(self.key().await?);
            tally.waits.push(due.elapsed());
        }
        Ok(tally)
    }

    /// Its one wait is from the start until its last answer.
    async fn race(&mut self, start: Instant, length: Duration) -> anyhow::Result<Tally> {
        let mut tally = Tally::default();
        sleep_until(start).await;
        while start.elapsed() < length {
            tally.count(self.key().await?);
        }
        tally.waits.push(start.elapsed());
        Ok(tally)
    }
}

impl Tally {
    fn count(&mut self, revealed: bool) {
        self.actions += 1;
        self.revealing += usize::from(revealed);
    }
}
