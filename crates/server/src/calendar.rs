//! Days and weeks in the host's time zone.

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use serde::{Deserialize, Serialize};
use treadlight_store::Millis;

/// The wall clock.
pub fn now() -> Millis {
    Timestamp::now().as_millisecond()
}

/// A stretch of time that a leaderboard covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Period {
    #[default]
    All,
    Week,
    Today,
}

impl Period {
    pub const EVERY: [Self; 3] = [Self::All, Self::Week, Self::Today];

    /// Its name in an address.
    pub fn name(self) -> &'static str {
        match self {
            Self::All => "all",
            Self::Week => "week",
            Self::Today => "today",
        }
    }

    /// The store's name for the period that holds `date`. Weeks begin on Monday.
    pub fn key(self, date: Date) -> String {
        match self {
            Self::All => "all".into(),
            Self::Week => date.strftime("%G-W%V").to_string(),
            Self::Today => date.to_string(),
        }
    }
}

pub struct Calendar {
    zone: TimeZone,
}

impl Calendar {
    pub fn new(zone: TimeZone) -> Self {
        Self { zone }
    }

    pub fn date_at(&self, time: Millis) -> Date {
        let time = Timestamp::from_millisecond(time).unwrap_or(Timestamp::UNIX_EPOCH);
        self.zone.to_datetime(time).date()
    }

    pub fn today(&self) -> Date {
        self.date_at(now())
    }

    /// The first moment of the day after `date`.
    pub fn end_of(&self, date: Date) -> Millis {
        date.tomorrow()
            .and_then(|next| next.to_zoned_datetime(self.zone.clone()))
            .map_or(Millis::MAX, |start| start.timestamp().as_millisecond())
    }
}
