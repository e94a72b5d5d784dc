//! A player's achievements: those that browsers sent, and those that their ranked daily runs show.

use std::collections::HashMap;

use jiff::civil::Date;
use treadlight_game::{
    achievements::{self, Achievements, days_up_to},
    daily::first_attempt_id,
};
use treadlight_store::Player;

use crate::{app::App, error::Result};

/// About twelve years. Few streaks are long, so the shorter spans are tried first.
const SPANS: [usize; 3] = [16, 256, 4096];

/// Stores what is new in `given`, and returns them all.
pub async fn exchange(app: &App, player: &Player, given: Achievements) -> Result<Achievements> {
    // A day earlier, in case the host's time zone has changed.
    let joined = (app.env.calendar).date_at(player.created_at - 24 * 3_600_000);
    let days = days_up_to(app.today()).take_while(|&day| day >= joined);
    let mut all = read(app, &player.id, days.take(SPANS[2]).collect()).await?;
    let news = achievements::news(given, &all, app.today());
    if !news.is_empty() {
        app.store.add_achievements(&player.id, &news).await?;
    }
    achievements::merge(&mut all, news);
    Ok(all)
}

pub async fn streak(app: &App, player: &str, today: Date) -> Result<u32> {
    let mut days = 0;
    for span in SPANS {
        let all = read(app, player, days_up_to(today).take(span).collect()).await?;
        days = achievements::streak(&all, today);
        if (days as usize) < span - 1 {
            break;
        }
    }
    Ok(days)
}

/// What is stored, with the first attempts of these days.
async fn read(app: &App, player: &str, days: Vec<Date>) -> Result<Achievements> {
    let with_id = |day| (first_attempt_id(&app.env, player, day), day);
    let days: HashMap<_, _> = days.into_iter().map(with_id).collect();
    let runs = app
        .store
        .runs(&Vec::from_iter(days.keys().cloned()))
        .await?;
    let attempts = (runs.into_iter())
        .filter_map(|run| Some(achievements::first_attempt(days[&run.id], run.outcome?.won)));
    let mut all = app.store.achievements(player).await?;
    achievements::merge(&mut all, attempts);
    Ok(all)
}
