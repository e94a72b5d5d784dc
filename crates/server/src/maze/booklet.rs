//! Many mazes as one PDF.

use axum::{
    extract::{RawQuery, State},
    response::Response,
};
use treadlight_print::{Booklet, Paper};

use super::{
    file::{Format, attachment},
    limits,
    link::{self, Link},
    refusal,
};
use crate::{
    app::Shared,
    failure::{Failure, Refusal},
    i18n::Language,
    query::Fields,
};

pub const PAPERS: [(&str, Paper); 2] = [("A4", Paper::A4), ("Letter", Paper::Letter)];
pub const PER_PAGE: [(&str, usize); 4] = [("1", 1), ("2", 2), ("4", 4), ("6", 6)];

/// A PDF of mazes whose seeds count up from the link's.
#[utoipa::path(get, path = "/api/maze/booklet", tag = "mazes", operation_id = "maze_booklet", params(
    Link,
    ("count" = Option<u32>, Query, description = "Mazes, from 1 to 120"),
    ("title" = Option<String>, Query, description = "Heads every page"),
    ("paper" = Option<String>, Query, description = "a4 (the default) or letter"),
    ("per_page" = Option<u32>, Query, description = "1 (the default), 2, 4 or 6"),
    ("rising" = Option<bool>, Query, description = "Whether the mazes go from easy to hard"),
    ("answers" = Option<bool>, Query, description = "Whether answers follow at the back"),
), responses(
    (status = 200, description = "The booklet", content_type = "application/pdf"),
    (status = 400, description = "No such booklet can be made", body = Refusal),
))]
pub async fn download(
    State(app): State<Shared>,
    language: Language,
    link: Link,
    RawQuery(query): RawQuery,
) -> Result<Response, Failure> {
    let fields = Fields::new(query.as_deref().unwrap_or_default(), refusal::field);
    let count = fields.number("count", limits::BOOKLET_MAZES)?.unwrap_or(1) as usize;
    let rising = fields.flag("rising")?;
    let booklet = Booklet::new()
        .labels(language.booklet_labels())
        .title(link::line(&fields, "title", limits::TITLE_CHARACTERS)?.unwrap_or_default())
        .paper(fields.one_of("paper", &PAPERS)?.unwrap_or(Paper::A4))
        .per_page(fields.one_of("per_page", &PER_PAGE)?.unwrap_or(1))
        .answers(fields.flag("answers")?)
        .rising(rising);
    let job = move || {
        let spec = link.spec()?;
        let cells_each = spec.cell_count()?;
        if count * cells_each > limits::BOOKLET_CELLS {
            return Err(refusal::booklet_cells(cells_each));
        }
        booklet.check(count, (count * cells_each) as u64)?;
        let series = if rising {
            spec.rising_series(count)
        } else {
            spec.series(count)
        }?;
        let mazes = series.iter().collect::<Result<Vec<_>, _>>()?;
        let mut file = Vec::new();
        booklet.write(&mazes, &mut file)?;
        Ok(attachment(
            &format!("mazes-{}", link.seed),
            Format::Pdf,
            file,
        ))
    };
    app.workers.run_bulk(job).await?
}
