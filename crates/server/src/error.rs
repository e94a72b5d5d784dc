//! Failures as HTTP responses, and the store's errors as failures.

use axum::{
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde::Serialize;
use treadlight_game::{Cause, Failure, log::Unreadable};
use treadlight_store as store;

use crate::logging::{self, once_a_minute};

#[derive(Debug)]
pub struct Error(pub Failure);

pub type Result<T> = std::result::Result<T, Error>;

/// Why a request was refused.
#[derive(Serialize, utoipa::ToSchema)]
pub struct Refusal {
    /// Stable, for programs.
    pub code: &'static str,
    /// In the visitor's language, for people.
    pub message: String,
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        Self(failure)
    }
}

impl From<Unreadable> for Error {
    fn from(error: Unreadable) -> Self {
        once_a_minute!(error, %error, "a run is unreadable");
        Self(Failure::new(Cause::Internal, "unreadable_run"))
    }
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        Self(match error {
            store::Error::NotFound(_) => Failure::not_found(),
            store::Error::Unavailable(cause) => {
                logging::outage(&cause);
                Failure::new(Cause::Unavailable, "store_down")
            }
            _ => {
                once_a_minute!(error, %error, "a request failed");
                Failure::new(Cause::Internal, "internal")
            }
        })
    }
}

/// The body is left to the `localize` middleware, which knows who asked.
impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let status = match self.0.cause {
            Cause::Invalid => StatusCode::BAD_REQUEST,
            Cause::NoPlayer => StatusCode::UNAUTHORIZED,
            Cause::Forbidden => StatusCode::FORBIDDEN,
            Cause::NotFound => StatusCode::NOT_FOUND,
            Cause::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Cause::Conflict => StatusCode::CONFLICT,
            Cause::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Cause::Unusable => StatusCode::UNPROCESSABLE_ENTITY,
            Cause::TooMany => StatusCode::TOO_MANY_REQUESTS,
            Cause::Internal => StatusCode::INTERNAL_SERVER_ERROR,
            Cause::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        };
        (status, axum::Extension(self.0)).into_response()
    }
}
