//! The maze page and the print page. Nothing is stored: a link says all.

use axum::{
    Extension,
    extract::State,
    response::{Html, IntoResponse, Redirect, Response},
};
use treadlight_game::daily;
use treadlight_pages::{Page, maze::Made};
use treadlight_requests::VIEW;
use treadlight_sheets::{
    limits::Reach,
    link::{self, Link},
};
use treadlight_words::query;

use crate::{
    app::{App, Shared},
    error::Result,
};

pub async fn print(Extension(page): Extension<Page>) -> Html<String> {
    Html(treadlight_pages::print::render(page))
}

pub async fn maker(
    State(app): State<Shared>,
    Extension(page): Extension<Page>,
) -> Result<Response> {
    let query = page.query.clone();
    show(&app, page, &query, None).await
}

pub async fn daily(
    State(app): State<Shared>,
    Extension(page): Extension<Page>,
) -> Result<Response> {
    let date = app.today();
    // A past day's maze is an ordinary one, with no streak to keep.
    if let Some(text) = query::list_fields(&page.query)
        .text("date")
        .filter(|&text| text != date.to_string())
    {
        let past = text
            .parse()
            .ok()
            .filter(|&past| past < date)
            .ok_or_else(daily::not_past)?;
        return Ok(Redirect::to(&format!(
            "{}/maze?{}",
            app.hosting.root,
            daily::maze_link(&app.env, past)
        ))
        .into_response());
    }
    let link = daily::maze_link(&app.env, date);
    show(&app, page, &link, Some(date.to_string())).await
}

async fn show(app: &App, page: Page, query: &str, day: Option<String>) -> Result<Response> {
    let mut options = Link::read(link::Page::Maze, query, Reach::Page)?.options;
    options.seed.get_or_insert_with(|| app.env.fresh_seed());
    let link = Link::from(options.of_one_maze());
    let view = app
        .requests
        .answer(&VIEW, &link.query(), Vec::new(), page.language)
        .await?;
    let (sheet, is_daily) = (&view.bytes, day.is_some());
    let made = Some(Made { link, sheet, day });
    Ok(Html(treadlight_pages::maze::render(page, made, is_daily)).into_response())
}
