//! The OpenAPI description of the JSON routes.

use axum::Json;
use treadlight_requests::{Body, Route};
use treadlight_sheets::{
    limits::Reach,
    link,
    options::{DEFINITIONS, Definition, Format},
};
use utoipa::{
    OpenApi,
    openapi::{
        Components, Content, HttpMethod, ObjectBuilder, Ref, RefOr, ResponseBuilder, Schema, Type,
        path::{Operation, OperationBuilder, Parameter, ParameterBuilder, ParameterIn},
        request_body::RequestBodyBuilder,
    },
};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Treadlight",
        description = "The player is whoever the cookie `treadlight_player` stands for. \
                       No route accepts a score: runs are played over the socket. \
                       Any route may also answer another 4xx or 5xx status with a Refusal.",
    ),
    paths(
        super::leaderboards::list,
        super::players::show,
        super::players::save,
        super::players::delete,
        super::players::sign_out,
        super::players::make_code,
        super::players::redeem_code,
        super::players::merge_achievements,
        super::rooms::create,
        super::rooms::show,
        super::rooms::list,
        super::seats::join,
        super::rooms::start,
        super::rooms::rematch,
        super::rooms::end,
        super::rooms::settings,
        super::seats::rename,
        super::seats::leave,
        super::seats::remove,
        super::seats::restore,
        super::rooms::results,
        super::rooms::watch,
        super::rounds::sheet,
        super::rounds::walk,
        super::rounds::answer,
        super::mines::connect,
        super::mines::picture,
        super::runs::summary,
        super::runs::replay,
        super::runs::review,
        super::hosting::metrics,
    )
)]
struct Api;

pub async fn describe() -> Json<utoipa::openapi::OpenApi> {
    let mut api = Api::openapi();
    for route in treadlight_requests::all() {
        let method = route.body.map_or(HttpMethod::Get, |_| HttpMethod::Post);
        let operation = operation(route, api.components.get_or_insert_default());
        api.paths
            .add_path_operation(route.path, vec![method], operation);
    }
    Json(api)
}

fn operation(route: &Route, components: &mut Components) -> Operation {
    let response = |about: &str, schema: Option<RefOr<Schema>>| {
        let response = ResponseBuilder::new().description(about);
        match schema {
            Some(schema) => response.content("application/json", Content::new(Some(schema))),
            None => response,
        }
    };
    let mut others = Vec::new();
    let answer = route.schema.map(|schema| schema(&mut others));
    for (name, schema) in others {
        components.schemas.entry(name).or_insert(schema);
    }
    let text = |&(name, about): &(&str, &str)| {
        parameter(name, about, ObjectBuilder::new().schema_type(Type::String))
    };
    let options = (link::OTHER_FIELDS.iter().map(text)).chain(DEFINITIONS.iter().map(option));
    let body = route.body.map(|body| {
        let kind = match body {
            Body::Picture => "application/octet-stream",
            Body::ClassList | Body::Board => "text/plain",
            Body::Achievements => "application/json",
        };
        RequestBodyBuilder::new()
            .content(kind, Content::default())
            .build()
    });
    OperationBuilder::new()
        .tag(match route.body {
            Some(Body::Board) => "editor",
            Some(Body::Achievements) => "puzzles",
            _ => "mazes",
        })
        .operation_id(Some(route.id))
        .summary(Some(route.about))
        .parameters(Some(
            options
                .filter(|_| route.has_options)
                .chain(route.fields.iter().map(text)),
        ))
        .request_body(body)
        .response("200", response("The answer", answer))
        .response(
            "400",
            response(
                "It cannot be made",
                Some(Ref::from_schema_name("Refusal").into()),
            ),
        )
        .build()
}

fn option(option: &Definition) -> Parameter {
    let of = |kind: Type| ObjectBuilder::new().schema_type(kind);
    let schema = match (option.format, option.range(Reach::Page)) {
        (Format::Flag, _) => of(Type::Boolean),
        (Format::Whole(..), Some((least, most))) => of(Type::Integer)
            .minimum(Some(least as usize))
            .maximum(Some(most as usize)),
        (Format::Choice(all), _) => of(Type::String).enum_values(Some(all())),
        _ => of(Type::String),
    };
    let about = match option.format {
        Format::Choices(all) => format!("{}. Each is one of: {}", option.help, all().join(", ")),
        Format::File => "A `mask` code from /api/maze/readings".into(),
        _ => option.help.into(),
    };
    parameter(option.name, &about, schema)
}

fn parameter(name: &str, about: &str, schema: ObjectBuilder) -> Parameter {
    (ParameterBuilder::new()
        .name(name)
        .parameter_in(ParameterIn::Query))
    .description(Some(about))
    .schema(Some(schema))
    .build()
}
