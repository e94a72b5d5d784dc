//! A run that has ended, which anyone may look up.

use treadlight_store::{Outcome, Run};

use crate::{app::App, failure::Failure, play::Plan};

pub struct Ended {
    pub record: Run,
    pub outcome: Outcome,
    pub nickname: String,
    pub plan: Plan,
}

impl Ended {
    /// A run under way is not found, so that nobody learns even that it exists.
    pub async fn find(app: &App, id: &str) -> Result<Self, Failure> {
        let record = app.store.run(id).await?.ok_or_else(Failure::not_found)?;
        let outcome = record.outcome.clone().ok_or_else(Failure::not_found)?;
        let player = app.store.player(&record.player).await?;
        Ok(Self {
            nickname: player.ok_or_else(Failure::not_found)?.nickname,
            plan: Plan::stored(&record)?,
            outcome,
            record,
        })
    }
}
