//! Files out and in: pictures, booklets and uploaded masks.

use axum::{
    Json,
    body::Bytes,
    extract::{RawQuery, State, rejection::BytesRejection},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::Serialize;
use treadlight_print::{Booklet, Drawing, Paper, mask};

use super::{
    limits,
    link::{self, Link},
    mask_code, refusal,
};
use crate::{
    app::Shared,
    failure::{Failure, Refusal},
    i18n::Language,
    query::Fields,
};

pub const PAPERS: [(&str, Paper); 2] = [("A4", Paper::A4), ("Letter", Paper::Letter)];
pub const PER_PAGE: [(&str, usize); 4] = [("1", 1), ("2", 2), ("4", 4), ("6", 6)];
const FORMATS: [(&str, Format); 4] = [
    ("svg", Format::Svg),
    ("png", Format::Png),
    ("pdf", Format::Pdf),
    ("json", Format::Json),
];

#[derive(Clone, Copy)]
enum Format {
    Svg,
    Png,
    Pdf,
    Json,
}

#[derive(Serialize, utoipa::ToSchema)]
pub struct UploadedMask {
    /// The value for a link's `mask` field.
    mask: String,
}

/// One maze as a file, just as the command line writes it.
#[utoipa::path(get, path = "/api/maze/file", tag = "mazes", operation_id = "maze_file", params(
    Link,
    ("format" = Option<String>, Query, description = "svg (the default), png, pdf or json"),
    ("solution" = Option<bool>, Query, description = "Whether the solution is shown"),
), responses(
    (status = 200, description = "The file"),
    (status = 400, description = "No such maze can be made", body = Refusal),
))]
pub async fn download(
    State(app): State<Shared>,
    language: Language,
    link: Link,
    RawQuery(query): RawQuery,
) -> Result<Response, Failure> {
    let fields = Fields::new(query.as_deref().unwrap_or_default(), refusal::field);
    let format = fields.one_of("format", &FORMATS)?.unwrap_or(Format::Svg);
    let solution = fields.flag("solution")?;
    let job = move || {
        let maze = link.spec()?.build()?;
        let drawing = Drawing::new(&maze).solution(solution);
        let mut file = Vec::new();
        match format {
            Format::Svg => drawing.svg(&mut file),
            Format::Png => drawing.png(&mut file),
            Format::Json => drawing.json(&mut file),
            Format::Pdf => Booklet::new()
                .labels(language.booklet_labels())
                .answers(solution)
                .write(&[maze], &mut file, |_, _| ()),
        }?;
        Ok(attachment(&format!("maze-{}", link.seed), format, file))
    };
    app.workers.run_bulk(job).await?
}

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
pub async fn booklet(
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
        booklet.write(&mazes, &mut file, |_, _| ())?;
        Ok(attachment(
            &format!("mazes-{}", link.seed),
            Format::Pdf,
            file,
        ))
    };
    app.workers.run_bulk(job).await?
}

/// Turn a text file, a PNG or a JPEG into a mask for a link. Nothing is stored.
#[utoipa::path(post, path = "/api/maze/mask", tag = "mazes", operation_id = "maze_mask",
    request_body(content = Vec<u8>, content_type = "application/octet-stream"), responses(
    (status = 200, description = "The mask", body = UploadedMask),
    (status = 400, description = "The file is no mask", body = Refusal),
    (status = 413, description = "The file or its picture is too large", body = Refusal),
))]
pub async fn read_mask(
    State(app): State<Shared>,
    file: Result<Bytes, BytesRejection>,
) -> Result<Response, Failure> {
    let file = match file {
        Ok(file) => file,
        Err(rejection) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => {
            return Err(refusal::upload());
        }
        Err(rejection) => return Ok(rejection.into_response()),
    };
    let job = move || mask_code::write(&mask::from_bytes_within(&file, limits::PICTURE_PIXELS)?);
    let mask = app.workers.run_bulk(job).await??;
    Ok(Json(UploadedMask { mask }).into_response())
}

fn attachment(name: &str, format: Format, file: Vec<u8>) -> Response {
    let (extension, kind) = match format {
        Format::Svg => ("svg", "image/svg+xml"),
        Format::Png => ("png", "image/png"),
        Format::Pdf => ("pdf", "application/pdf"),
        Format::Json => ("json", "application/json"),
    };
    let disposition = format!("attachment; filename=\"{name}.{extension}\"");
    (
        [
            (header::CONTENT_TYPE, kind),
            (header::CONTENT_DISPOSITION, &disposition),
        ],
        file,
    )
        .into_response()
}
