//! Why a request is not served. Every error is sent as `{"error": CODE, "reason": TEXT}`.

use animal_trail_core::{Table, TableError, Viewer};
use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::json;

pub(crate) enum Refusal {
    /// A table's error, in its viewer's language.
    Refused(String),
    BadSettings(TableError),
    NoSuchLink,
    OnlyWatching,
    NoPerson,
    NotOver,
    Full,
    Failed(String),
}

impl Refusal {
    pub(crate) fn at(table: &Table, viewer: impl Into<Viewer>, error: TableError) -> Self {
        Self::Refused(table.say(viewer, &error))
    }

    pub(crate) fn failed(cause: impl ToString) -> Self {
        Self::Failed(cause.to_string())
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let (status, code, reason) = match self {
            Self::Refused(reason) => (422, "refused", reason),
            Self::BadSettings(error) => (422, "bad_settings", error.to_string()),
            Self::NoSuchLink => (404, "no_such_link", "this link leads to no game".into()),
            Self::OnlyWatching => (403, "only_watching", "this link is for watching".into()),
            Self::NoPerson => (422, "no_person", "seat at least one person".into()),
            Self::NotOver => (403, "not_over", "the record is secret until the end".into()),
            Self::Full => (503, "full", "every table is in use".into()),
            Self::Failed(cause) => (500, "failed", cause),
        };
        error(
            StatusCode::from_u16(status).unwrap_or_default(),
            code,
            &reason,
        )
    }
}

/// Gives the framework's own errors, which are plain text or empty, the shape of ours.
pub(crate) async fn in_one_shape(response: Response) -> Response {
    let (status, kind) = (
        response.status(),
        response.headers().get(header::CONTENT_TYPE),
    );
    if status.is_success() || kind.is_some_and(|it| it == "application/json") {
        return response;
    }
    let text = axum::body::to_bytes(response.into_body(), 1024)
        .await
        .unwrap_or_default();
    let text = std::str::from_utf8(&text).ok().filter(|it| !it.is_empty());
    error(
        status,
        "bad_request",
        text.or(status.canonical_reason()).unwrap_or_default(),
    )
}

fn error(status: StatusCode, code: &str, reason: &str) -> Response {
    (status, Json(json!({"error": code, "reason": reason}))).into_response()
}
