//! A leaderboard as the API and its page show it.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use treadlight_mines::run::Millis;
use treadlight_words::{
    Cause, Failure,
    query::{self, Fields},
};
use utoipa::{IntoParams, ToSchema};

use crate::ruleset::Ruleset;

pub const USUAL_PAGE: u32 = 20;
const LONGEST_PAGE: u32 = 100;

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

    /// What a leaderboard covers unless asked otherwise.
    pub fn usual_for(ruleset: &Ruleset) -> Self {
        ruleset.day.map_or(Self::All, |_| Self::Today)
    }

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

/// Which part of a leaderboard is wanted.
#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Selection {
    /// `all` unless the table is `daily`, whose default is `today`.
    #[param(inline)]
    pub period: Option<Period>,
    /// `YYYY-MM-DD`: lists the day or week of this date, in place of the current one.
    #[param(value_type = Option<String>)]
    pub date: Option<Date>,
    /// From 1.
    #[param(minimum = 1, required = false)]
    pub page: u32,
    /// From 1 to 100; 20 if left out.
    #[param(minimum = 1, required = false)]
    pub per_page: u32,
}

impl Selection {
    pub fn read(fields: &Fields) -> Result<Self, Failure> {
        let date = |text: &str| {
            let refusal = Failure::new(Cause::Invalid, "query_date");
            text.parse().map_err(|_| refusal.with("value", text))
        };
        Ok(Self {
            period: fields.one_of("period", &Period::EVERY.map(|it| (it.name(), it)))?,
            date: fields.text("date").map(date).transpose()?,
            page: query::page_number(fields)?,
            per_page: (fields.number("per_page", 1..=LONGEST_PAGE)?).unwrap_or(USUAL_PAGE),
        })
    }
}

#[derive(Serialize, ToSchema)]
pub struct Leaderboard {
    pub entries: Vec<Entry>,
    /// The visitor's entry with two neighbours on each side, or nothing if they have none.
    pub around: Vec<Entry>,
    /// How many players the leaderboard holds for the period.
    pub total: u32,
    pub page: u32,
    pub per_page: u32,
    #[schema(inline)]
    pub period: Period,
    /// Everybody plays the same board, so it can be scouted under a second name.
    pub casual: bool,
}

/// A player's best run. Equal scores rank by who finished first.
#[derive(Serialize, ToSchema)]
pub struct Entry {
    pub rank: u32,
    pub nickname: String,
    pub score: u32,
    pub grade: Option<String>,
    /// The stage or section reached.
    pub stage: u32,
    /// Milliseconds since the Unix epoch.
    #[schema(value_type = i64)]
    pub finished_at: Millis,
    /// The sum of its stages' clocks. Null if none was stored and the server was too busy to read its log.
    pub time_ms: Option<i64>,
    /// Whether it was played faster than any person can press keys. It ranks all the same.
    pub too_fast: bool,
    /// The day of its daily board, or else the day on which it ended.
    #[serde(skip)]
    pub date: Date,
    /// When the replay opens, while a daily board is still in play.
    pub closed_until: Option<i64>,
    pub run: String,
    /// The path of the replay's page.
    pub replay: String,
    /// Whether this is the visitor.
    pub you: bool,
}

impl Leaderboard {
    pub fn pages(&self) -> u32 {
        self.total.div_ceil(self.per_page).max(1)
    }
}
