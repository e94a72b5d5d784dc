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

use super::site::until;

const RECONNECT_PAUSE: Duration = Duration::from_millis(10);

pub type ReplyLog = Vec<Reply>;

pub struct Swarm {
    address: Arc<Mutex<SocketAddr>>,
    reply_logs: Vec<Arc<Mutex<ReplyLog>>>,
    bots: JoinSet<()>,
}

/// How long each reply log was at some moment.
pub struct Bookmark(Vec<usize>);

impl Swarm {
    /// Returns once all are playing.
    pub async fn at(server: &Server, size: usize) -> Self {
        let mut swarm = Self {
            address: Arc::new(Mutex::new(server.address)),
            reply_logs: (0..size).map(|_| Arc::default()).collect(),
            bots: JoinSet::new(),
        };
        for reply_log in &swarm.reply_logs {
            swarm
                .bots
                .spawn(live(swarm.address.clone(), reply_log.clone()));
        }
        swarm.each_plays(3).await;
        swarm
    }

    /// Where they reconnect from now on.
    pub fn send_to(&self, server: &Server) {
        *self.address.lock().unwrap() = server.address;
    }

    pub fn bookmark(&self) -> Bookmark {
        let lengths = self.reply_logs.iter().map(|it| it.lock().unwrap().len());
        Bookmark(lengths.collect())
    }

    /// For each bot, how many such replies it has had since the bookmark.
    pub fn counts(&self, since: &Bookmark, such: impl Fn(&Reply) -> bool) -> Vec<usize> {
        let count = |(reply_log, &from): (&Arc<Mutex<ReplyLog>>, &usize)| {
            let reply_log = reply_log.lock().unwrap();
            reply_log[from..].iter().filter(|reply| such(reply)).count()
        };
        self.reply_logs.iter().zip(&since.0).map(count).collect()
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

    pub fn reply_logs(&self) -> Vec<ReplyLog> {
        let reply_logs = self.reply_logs.iter();
        reply_logs
            .map(|reply_log| reply_log.lock().unwrap().clone())
            .collect()
    }

    pub async fn stop(mut self) -> Vec<ReplyLog> {
        self.bots.shutdown().await;
        self.reply_logs()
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

async fn live(address: Arc<Mutex<SocketAddr>>, reply_log: Arc<Mutex<ReplyLog>>) {
    let (mut bot, mut cookie) = (Bot::default(), None);
    loop {
        let address = *address.lock().unwrap();
        visit(address, &mut bot, &mut cookie, &reply_log).await.ok();
        sleep(RECONNECT_PAUSE).await;
    }
}

/// Plays until something goes wrong.
async fn visit(
    address: SocketAddr,
    bot: &mut Bot,
    cookie: &mut Option<String>,
    reply_log: &Mutex<ReplyLog>,
) -> anyhow::Result<()> {
    let mut stream = TcpStream::connect(address).await?;
    let cookie = match cookie {
        Some(cookie) => cookie,
        None => cookie.insert(join(&mut stream).await?),
    };
    let mut socket = Socket::open(stream, cookie).await?;
    let write_down = |reply: &Reply| reply_log.lock().unwrap().push(reply.clone());
    bot.resume(&mut socket, write_down).await?;
    loop {
        bot.play(&mut socket, write_down).await?;
    }
}
