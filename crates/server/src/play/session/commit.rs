//! Commit, then reveal: held replies leave only once what they tell of is stored.

use std::time::Duration;

use tokio::time::{Instant, sleep, timeout};
use treadlight_store::{Append, Error};

use super::Session;
use crate::{
    play::{line::Gone, result::result},
    wire::{Notice, Reply},
};

/// A commit that takes this long is announced as a failure of the store.
const SLOW_COMMIT: Duration = Duration::from_secs(2);
const RETRY_PAUSE: Duration = Duration::from_millis(500);
/// After this the socket closes, and the player resumes from what was stored.
const LONGEST_OUTAGE: Duration = Duration::from_secs(600);

impl Session<'_> {
    /// Stores what the held replies tell of, and then sends them.
    pub(super) async fn commit(&mut self) -> Result<(), Gone> {
        let app = self.app;
        while let Some(append) = self.seat.as_mut().and_then(|seat| seat.take_unsaved(app)) {
            let started = Instant::now();
            let stalled = {
                let mut attempt = app.store.append(&append);
                match timeout(SLOW_COMMIT, &mut attempt).await {
                    Ok(Ok(())) => false,
                    Ok(Err(Error::Superseded)) => return Err(self.leave(Notice::TakenOver).await),
                    unsettled => {
                        // A slow attempt is awaited, as repeating it would burden a store that is behind.
                        let first = async {
                            match unsettled {
                                Ok(failed) => failed,
                                Err(_) => attempt.await,
                            }
                        };
                        Box::pin(self.outlast_outage(&append, first)).await?;
                        true
                    }
                }
            };
            app.metrics
                .commit_seconds
                .observe(started.elapsed().as_secs_f64());
            let ends_run = append.outcome.is_some();
            if let Some(seat) = &mut self.seat {
                seat.saved(app, append);
                if stalled {
                    seat.forgive_wait(app);
                }
            }
            if ends_run {
                self.line.release().await?;
                Box::pin(self.hold_result()).await;
            }
        }
        self.line.release().await
    }

    /// Repeats an append until the store takes it. The actions stand, so none can be taken back.
    async fn outlast_outage(
        &mut self,
        append: &Append,
        first: impl Future<Output = Result<(), Error>>,
    ) -> Result<(), Gone> {
        let app = self.app;
        app.metrics.store_failures.inc();
        self.notify(Notice::StoreDown).await?;
        let retries = async {
            let mut stored = first.await;
            while let Err(Error::Unavailable(cause)) = stored {
                if app.outage_warnings.check().is_ok() {
                    tracing::warn!(cause, "players are waiting for the database");
                }
                sleep(RETRY_PAUSE).await;
                stored = app.store.append(append).await;
            }
            stored
        };
        match app
            .stopping
            .run_until_cancelled(timeout(LONGEST_OUTAGE, retries))
            .await
        {
            Some(Ok(Ok(()))) => self.notify(Notice::StoreBack).await,
            Some(Ok(Err(Error::Superseded))) => Err(self.leave(Notice::TakenOver).await),
            Some(Ok(Err(error))) => Err(self.line.close(&self.error(&error.into())).await),
            Some(Err(_)) | None => Err(self.leave(Notice::Restarting).await),
        }
    }

    pub(super) async fn hold_result(&mut self) {
        if let Some(seat) = &self.seat
            && let Some(outcome) = &seat.record.outcome
        {
            let result = result(self.app, seat, outcome).await;
            self.line.hold(&Reply::Result { result });
        }
    }
}
