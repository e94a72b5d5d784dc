//! The JSON that the page draws from.

use axum::{
    Json,
    extract::State,
    response::{IntoResponse, Response},
};
use serde::Serialize;
use treadlight_maze::Spec;

use super::{
    link::Link,
    sheet::{CarvingSteps, DistanceMap, MazeSheet},
    with_spec,
};
use crate::{
    app::Shared,
    failure::{Failure, Refusal},
};

/// A maze's walls, corridors and solution.
#[utoipa::path(get, path = "/api/maze/sheet", tag = "mazes", operation_id = "maze_sheet", params(Link), responses(
    (status = 200, description = "The maze", body = MazeSheet),
    (status = 400, description = "No such maze can be made", body = Refusal),
))]
pub async fn sheet(State(app): State<Shared>, link: Link) -> Result<Response, Failure> {
    answer(&app, link, |link, spec| {
        Ok(MazeSheet::new(link, &spec.build()?))
    })
    .await
}

/// A maze's cells, shaded by their distance from the start.
#[utoipa::path(get, path = "/api/maze/distances", tag = "mazes", operation_id = "maze_distances", params(Link), responses(
    (status = 200, description = "The map", body = DistanceMap),
    (status = 400, description = "No such maze can be made", body = Refusal),
))]
pub async fn distances(State(app): State<Shared>, link: Link) -> Result<Response, Failure> {
    answer(&app, link, |_, spec| Ok(DistanceMap::new(&spec.build()?))).await
}

/// The steps by which a maze is carved.
#[utoipa::path(get, path = "/api/maze/carving", tag = "mazes", operation_id = "maze_carving", params(Link), responses(
    (status = 200, description = "The steps", body = CarvingSteps),
    (status = 400, description = "No such maze can be made", body = Refusal),
))]
pub async fn carving(State(app): State<Shared>, link: Link) -> Result<Response, Failure> {
    answer(&app, link, |_, spec| {
        let (maze, steps) = spec.record()?;
        Ok(CarvingSteps::new(&maze, &steps))
    })
    .await
}

/// Writing megabytes of JSON is heavy work too.
async fn answer<T: Serialize>(
    app: &Shared,
    link: Link,
    make: impl FnOnce(&Link, Spec) -> Result<T, Failure> + Send + 'static,
) -> Result<Response, Failure> {
    with_spec(app, link, |link, spec| {
        Ok(Json(make(link, spec)?).into_response())
    })
    .await
}
