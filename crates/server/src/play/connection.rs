//! One socket's loop: it feeds the session, and does the tasks that the session asks for.

use std::{future::pending, pin::pin, sync::Arc};

use tokio::time::sleep_until;
use treadlight_game::{
    Failure, JobKind, Session, Task,
    opening::Open,
    protocol::{Notice, Reply, Request},
};
use treadlight_pages::Language;

use super::{
    race::{self, Racing, Waiting},
    runs::{self, Opened},
    socket::{Closed, Incoming, Socket},
};
use crate::{app::App, error::Error, guards::Caller, room_watch::Snapshot, writers::WriterLease};

/// The most actions that share one commit.
const BATCH: usize = 32;

pub enum Player {
    Known(String),
    /// May play what is never ranked, and has nothing stored.
    Guest,
    Unknown,
}

pub struct Connection<'a> {
    pub app: &'a App,
    pub socket: Socket,
    pub session: Session<Language>,
    /// Held while this connection may write the session's run.
    pub lease: Option<WriterLease>,
    pub player: Player,
    waiting: Option<Box<Waiting>>,
    pub racing: Option<Box<Racing>>,
    caller: Caller,
    language: Language,
}

/// Rare paths are boxed, which keeps every idle connection's future small.
pub async fn serve(app: &App, socket: Socket, player: Player, caller: Caller, language: Language) {
    let (session, lease) = (Session::new(language), None);
    let mut this = Connection {
        app,
        socket,
        session,
        lease,
        player,
        waiting: None,
        racing: None,
        caller,
        language,
    };
    // A token of its own, as each poll takes the token's lock.
    let mut stopping = pin!(app.stopping.child_token().cancelled_owned());
    let mut alarm = pin!(sleep_until(this.socket.quiet_at()));
    loop {
        // An alarm that rings early does no harm, so it is only ever brought forward.
        let (due, quiet_at) = (
            this.session.run().and_then(|run| run.next_wake()),
            this.socket.quiet_at(),
        );
        let next = due.map_or(quiet_at, |due| app.clock.instant(due).min(quiet_at));
        if alarm.is_elapsed() || next < alarm.deadline() {
            alarm.as_mut().reset(next);
        }
        let turn = tokio::select! {
            incoming = this.socket.receive() => this.answer(incoming).await,
            () = &mut alarm => Box::pin(this.wake()).await,
            () = lost(this.lease.as_ref()) => Box::pin(this.lose_run()).await,
            round = begun(app, this.waiting.as_deref_mut()) => Box::pin(this.enter_round(round)).await,
            () = &mut stopping => Err(this.close_with(Notice::Restarting).await),
        };
        if turn.is_err() {
            return Box::pin(this.leave_run()).await;
        }
    }
}

impl Connection<'_> {
    /// Answers a message, and with it those that have queued up behind it.
    async fn answer(&mut self, first: Result<Incoming, Closed>) -> Result<(), Closed> {
        let (mut next, mut count) = (Some(first), 0);
        while let Some(Ok(incoming)) = next.take_if(|incoming| incoming.is_ok()) {
            for _ in 0..incoming.weight() {
                if !self.socket.admits() {
                    Box::pin(self.throttle()).await?;
                }
            }
            match incoming {
                Incoming::Request(request) => self.handle(request).await?,
                Incoming::Invalid(failure) => self.session.refuse(&failure),
                Incoming::Control => {}
                Incoming::Garbled(failure) => {
                    Box::pin(self.commit()).await?;
                    return Err(self.fail(&failure).await);
                }
            }
            count += 1;
            if count < BATCH {
                next = self.socket.try_receive();
            }
        }
        self.commit().await?;
        next.transpose().map(drop)
    }

    async fn handle(&mut self, request: Request) -> Result<(), Closed> {
        self.app
            .metrics
            .actions
            .inc_by(matches!(request, Request::Act { .. }).into());
        if let (Some(racing), Request::Act { at, .. }) = (&mut self.racing, &request)
            && self
                .session
                .run()
                .is_some_and(|run| run.final_score().is_none())
        {
            racing.acted_at = *at;
        }
        self.session.receive(request);
        self.poll().await
    }

    async fn poll(&mut self) -> Result<(), Closed> {
        if let Some(run) = self.session.run() {
            race::forgive_outages(self.app, run);
        }
        while let Some(task) = self.session.poll(self.app.clock.read(), &self.app.env) {
            Box::pin(self.perform(task)).await?;
        }
        Ok(())
    }

    async fn perform(&mut self, task: Task) -> Result<(), Closed> {
        let app = self.app;
        match task {
            Task::Work(job) => match (job.kind, app.work(job).await) {
                (_, Ok(done)) => self.session.finish(done, app.clock.read()),
                (JobKind::Section, Err(failure)) => return Err(self.fail(&failure).await),
                (_, Err(failure)) => self.session.refuse(&failure),
            },
            Task::Open {
                ruleset,
                client,
                how,
            } => {
                self.commit().await?;
                self.leave_run().await;
                self.waiting = None;
                if let (Open::Start { .. }, Player::Known(player), Some(room)) =
                    (&how, &self.player, &ruleset.room)
                {
                    match Waiting::new(app, room, player, client, self.caller, self.language).await
                    {
                        Ok(waiting) => self.waiting = Some(waiting.into()),
                        Err(Error(failure)) => self.session.refuse(&failure),
                    }
                    return Ok(());
                }
                let opened = match (how, &self.player) {
                    (how, Player::Known(player)) => {
                        runs::open(app, player, *ruleset, how, client, self.caller).await
                    }
                    (Open::Start { .. }, Player::Guest) if ruleset.is_assisted() => {
                        runs::start_unstored(app, *ruleset, self.caller).await
                    }
                    (Open::Start { .. }, _) => Err(Failure::no_player().into()),
                    (Open::Resume { .. }, _) => Ok(Opened::Nothing),
                };
                match opened {
                    Ok(opened) => self.open(opened).await?,
                    Err(Error(failure)) => self.session.refuse(&failure),
                }
            }
        }
        Ok(())
    }

    async fn enter_round(
        &mut self,
        round: Result<(Arc<Snapshot>, u32), Error>,
    ) -> Result<(), Closed> {
        let (app, waiting) = (self.app, self.waiting.take().ok_or(Closed)?);
        let opened = async {
            let (snapshot, number) = round?;
            waiting.open(app, &snapshot, number).await
        };
        match opened.await {
            Ok(opened) => self.open(opened).await?,
            Err(Error(failure)) => self.session.refuse(&failure),
        }
        self.poll().await?;
        self.commit().await
    }

    async fn open(&mut self, opened: Opened) -> Result<(), Closed> {
        self.racing = None;
        let run = match opened {
            Opened::Claimed(run, epoch) => {
                self.racing = Racing::of(&run.ruleset).map(Box::new);
                self.lease = Some(self.app.writers.lease(&run.id, epoch));
                Some(run)
            }
            Opened::Unclaimed(run) => Some(run),
            Opened::Nothing => None,
            Opened::Elsewhere => return Err(self.close_with(Notice::TakenOver).await),
        };
        self.session.open(run);
        Ok(())
    }

    /// Tells the player what became of a run that this connection may no longer write.
    pub async fn lose_run(&mut self) -> Result<(), Closed> {
        self.lease = None;
        let id = self.session.leave().map(|run| run.id).unwrap_or_default();
        match runs::read_unclaimed(self.app, &id).await {
            Ok(opened) => self.open(opened).await?,
            Err(Error(failure)) => return Err(self.fail(&failure).await),
        }
        self.session.poll(self.app.clock.read(), &self.app.env);
        self.send_replies().await
    }

    /// Stores a forgiven wait that no action has carried to the store yet.
    async fn leave_run(&mut self) {
        if let Some((mut run, lease)) = self.session.leave().zip(self.lease.take()) {
            run.flush();
            runs::save(self.app, &mut run, lease.epoch).await.ok();
        }
    }

    async fn wake(&mut self) -> Result<(), Closed> {
        let (app, since) = (self.app, self.app.clock.read());
        self.poll().await?;
        self.commit().await?;
        if let Some(run) = self.session.run().filter(|run| run.needs_flush(since)) {
            run.flush();
            self.store().await?;
            // A player who only thinks is not waiting, so this commit is forgiven only to one who acted.
            if let Some(waiting) = self.socket.try_receive() {
                if let (Some(run), Ok(Incoming::Request(Request::Act { .. }))) =
                    (self.session.run(), &waiting)
                {
                    run.forgive_wait(since.monotonic, app.clock.read(), &app.env);
                }
                return self.answer(waiting).await;
            }
        }
        self.socket.keep_alive().await
    }

    /// Answers what is in hand, and then holds a client that is too fast to the allowed rate.
    async fn throttle(&mut self) -> Result<(), Closed> {
        self.commit().await?;
        if self.socket.note_throttled() {
            self.app.metrics.refused("too_fast");
            self.notify(Notice::TooFast).await?;
        }
        self.socket.until_admitted().await;
        Ok(())
    }

    /// Goes ahead of any replies that are held.
    pub async fn notify(&mut self, notice: Notice) -> Result<(), Closed> {
        self.socket.send(&[Reply::Notice { notice }]).await
    }

    pub async fn close_with(&mut self, notice: Notice) -> Closed {
        Box::pin(self.socket.close(Reply::Notice { notice })).await
    }

    pub async fn fail(&mut self, failure: &Failure) -> Closed {
        Box::pin(self.socket.close(Reply::error(failure, &self.language))).await
    }
}

async fn lost(lease: Option<&WriterLease>) {
    match lease {
        Some(lease) => lease.lost().await,
        None => pending().await,
    }
}

async fn begun(app: &App, waiting: Option<&mut Waiting>) -> Result<(Arc<Snapshot>, u32), Error> {
    match waiting {
        Some(waiting) => Box::pin(waiting.begun(app)).await,
        None => pending().await,
    }
}
