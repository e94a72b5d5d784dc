//! Bots that play on through anything, as the page does, and write down all that they are told.

use std::{
    net::SocketAddr,
    sync::{Arc, Mutex},
    time::Duration,
};

use tokio::{net::TcpStream, task::JoinSet, time::sleep};
use treadlight_bots::{
    Bot, Server, Socket, join,
    wire::{Kind, Reply},
};

use crate::site::until;

const RECONNECT_PAUSE: Duration = Duration::from_millis(10);

pub type Diary = Vec<Reply>;

pub struct Swarm {
    address: Arc<Mutex<SocketAddr>>,
    diaries: Vec<Arc<Mutex<Diary>>>,
    bots: JoinSet<()>,
}

/// How long each diary was at some moment.
pub struct Bookmark(Vec<usize>);

impl Swarm {
    /// Returns once all are playing.
    pub async fn at(server: &Server, size: usize) -> Self {
        let mut swarm = Self {
            address: Arc::new(Mutex::new(server.address)),
            diaries: (0..size).map(|_| Arc::default()).collect(),
            bots: JoinSet::new(),
        };
        for diary in &swarm.diaries {
            swarm.bots.spawn(live(swarm.address.clone(), diary.clone()));
        }
        swarm.each_plays(3).await;
        swarm
    }

    /// Where they reconnect from now on.
    pub fn send_to(&self, server: &Server) {
        *self.address.lock().unwrap() = server.address;
    }

    pub fn bookmark(&self) -> Bookmark {
        let lengths = self.diaries.iter().map(|it| it.lock().unwrap().len());
        Bookmark(lengths.collect())
    }

    /// For each bot, how many such replies it has had since the bookmark.
    pub fn counts(&self, since: &Bookmark, such: impl Fn(&Reply) -> bool) -> Vec<usize> {
        let count = |(diary, &from): (&Arc<Mutex<Diary>>, &usize)| {
            let diary = diary.lock().unwrap();
            diary[from..].iter().filter(|reply| such(reply)).count()
        };
        self.diaries.iter().zip(&since.0).map(count).collect()
    }

    pub async fn each_hears(&self, since: &Bookmark, such: impl Fn(&Reply) -> bool) {
        until("each bot hears", || !self.counts(since, &such).contains(&0)).await;
    }

    pub async fn each_plays(&self, actions: usize) {
        let now = self.bookmark();
        let enough = || self.counts(&now, is_update).iter().all(|&it| it >= actions);
        until("each bot plays on", enough).await;
    }

    pub async fn together_play(&self, actions: usize) {
        let now = self.bookmark();
        let enough = || self.counts(&now, is_update).iter().sum::<usize>() >= actions;
        until("the bots play on", enough).await;
    }

    pub fn diaries(&self) -> Vec<Diary> {
        let diaries = self.diaries.iter();
        diaries.map(|diary| diary.lock().unwrap().clone()).collect()
    }

    pub async fn stop(mut self) -> Vec<Diary> {
        self.bots.shutdown().await;
        self.diaries()
    }
}

pub fn is_update(reply: &Reply) -> bool {
    reply.kind == Kind::Update
}

pub fn notice(name: &str) -> impl Fn(&Reply) -> bool {
    move |reply| reply.notice.as_deref() == Some(name)
}

/// A notice during play, or a refusal to start or resume.
pub fn store_down(reply: &Reply) -> bool {
    notice("store_down")(reply) || reply.code.as_deref() == Some("store_down")
}

async fn live(address: Arc<Mutex<SocketAddr>>, diary: Arc<Mutex<Diary>>) {
    let (mut bot, mut cookie) = (Bot::default(), None);
    loop {
        let address = *address.lock().unwrap();
        visit(address, &mut bot, &mut cookie, &diary).await.ok();
        sleep(RECONNECT_PAUSE).await;
    }
}

/// Plays until something goes wrong.
async fn visit(
    address: SocketAddr,
    bot: &mut Bot,
    cookie: &mut Option<String>,
    diary: &Mutex<Diary>,
) -> anyhow::Result<()> {
    let mut stream = TcpStream::connect(address).await?;
    let cookie = match cookie {
        Some(cookie) => cookie,
        None => cookie.insert(join(&mut stream).await?),
    };
    let mut socket = Socket::open(stream, cookie).await?;
    let write_down = |reply: &Reply| diary.lock().unwrap().push(reply.clone());
    bot.resume(&mut socket, write_down).await?;
    loop {
        bot.play(&mut socket, write_down).await?;
    }
}
