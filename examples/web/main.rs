//! Plays every rule set in a browser: `cargo run --release --example web [PORT] [SEED]`.
//!
//! Neither this server nor its page knows a rule: both speak only to a [`Table`]. A seed makes every
//! game repeat, and so gives their secrets away. Leave it out but for tests.

mod lobby;

use std::net::Ipv4Addr;
use std::sync::Arc;

use animal_trail_core::talk::Reply;
use animal_trail_core::{AnimalTrail, Catalog, SchemaOf, Seat, Table, TableError, Viewer};
use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use battleship_core::shared_sea::SharedSea;
use risk_core::missions::Missions;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::lobby::{Lobby, Refusal};

const MAX_REQUEST_BYTES: usize = 256 << 10;

type Shared = State<Arc<Lobby>>;

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let port: u16 = std::env::args().nth(1).map_or(Ok(8080), |it| it.parse())?;
    let seed = std::env::args().nth(2).map(|it| it.parse()).transpose()?;
    let catalog = Catalog::new()
        .with::<risk_core::classic::Classic>()
        .with::<Missions>()
        .with::<battleship_core::classic::Classic>()
        .with::<SharedSea>()
        .with::<AnimalTrail>();
    let app = Router::new()
        .route("/", file("text/html", include_str!("index.html")))
        .route("/page.css", file("text/css", include_str!("page.css")))
        .route("/page.js", file("text/javascript", include_str!("page.js")))
        .route(
            "/lobby.js",
            file("text/javascript", include_str!("lobby.js")),
        )
        .route("/game.js", file("text/javascript", include_str!("game.js")))
        .route(
            "/board.js",
            file("text/javascript", include_str!("board.js")),
        )
        .route(
            "/common.js",
            file("text/javascript", include_str!("common.js")),
        )
        .route("/api/rule-sets", get(rule_sets))
        .route("/api/preview", post(preview))
        .route("/api/tables", post(open))
        .route("/api/seats/{key}", get(update))
        .route("/api/seats/{key}/command", post(command))
        .route("/api/seats/{key}/line", post(line))
        .route("/api/seats/{key}/record", get(record))
        .layer(DefaultBodyLimit::max(MAX_REQUEST_BYTES))
        .with_state(Arc::new(Lobby::new(catalog, seed)));
    let listener = tokio::net::TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await;
    let listener = listener.map_err(|cause| format!("cannot listen on port {port}: {cause}"))?;
    println!("Open http://{}/", listener.local_addr()?);
    Ok(axum::serve(listener, app).await?)
}

fn file(kind: &str, text: &'static str) -> axum::routing::MethodRouter<Arc<Lobby>> {
    let headers = [
        (header::CONTENT_TYPE, format!("{kind}; charset=utf-8")),
        (
            header::CONTENT_SECURITY_POLICY,
            "default-src 'self'; img-src data:".into(),
        ),
    ];
    get(move || std::future::ready((headers.clone(), text)))
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let (status, reason) = match self {
            Self::Table(error) => (StatusCode::UNPROCESSABLE_ENTITY, error.to_string()),
            Self::NoSuchSeat => (StatusCode::NOT_FOUND, "this link leads to no game".into()),
            Self::NoPerson => (
                StatusCode::UNPROCESSABLE_ENTITY,
                "seat at least one person".into(),
            ),
            Self::NotOver => (
                StatusCode::FORBIDDEN,
                "the record is secret until the game ends".into(),
            ),
            Self::Full => (
                StatusCode::SERVICE_UNAVAILABLE,
                "every table is in use".into(),
            ),
            Self::Failed(cause) => (StatusCode::INTERNAL_SERVER_ERROR, cause),
        };
        (status, Json(json!({ "reason": reason }))).into_response()
    }
}

/// Does work that may take a while, such as a bot's turn, off the threads that serve requests.
async fn work<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    let done = tokio::task::spawn_blocking(work).await;
    done.map_err(|cause| Refusal::Failed(cause.to_string()))?
}

async fn rule_sets(State(lobby): Shared) -> Json<Value> {
    let rule_sets = lobby.catalog.rule_sets().iter().map(|it| {
        let mut entry = json!(it);
        entry["schema"] = json!(it.schema(SchemaOf::Config));
        entry
    });
    Json(rule_sets.collect())
}

#[derive(Deserialize)]
struct Order {
    name: String,
    settings: Value,
    #[serde(default)]
    players: Vec<String>,
}

/// How a game with these settings could look, and how many seats it has.
async fn preview(State(lobby): Shared, Json(order): Json<Order>) -> Result<Json<Value>, Refusal> {
    let table = work(move || Ok(lobby.catalog.create(&order.name, order.settings, 0)?)).await?;
    Ok(Json(json!({
        "seats": table.players().seats().len(),
        "introduction": table.introduction(),
        "picture": table.picture(Viewer::Spectator),
    })))
}

/// Starts a game, and gives each person's seat and key.
async fn open(State(lobby): Shared, Json(order): Json<Order>) -> Result<Json<Value>, Refusal> {
    let keys =
        work(move || lobby.open(&order.name, order.settings, &order.players.join(","))).await?;
    let keys = keys
        .iter()
        .map(|(seat, key)| json!({"seat": seat, "key": key}));
    Ok(Json(keys.collect()))
}

#[derive(Deserialize)]
struct Since {
    #[serde(default)]
    cursor: String,
}

/// All that a seat's page shows, or `null` if nothing has happened since its cursor.
async fn update(
    State(lobby): Shared,
    Path(key): Path<String>,
    Query(Since { cursor }): Query<Since>,
) -> Result<Json<Value>, Refusal> {
    let screen = move |table: &mut Table, seat: Seat| {
        if table.cursor(seat) == cursor {
            return Ok(Json(Value::Null));
        }
        let mut update = table.update(seat, &cursor);
        update["seat"] = json!(seat);
        update["title"] = json!(table.title());
        update["players"] = json!(table.players().to_string());
        update["picture"] = json!(table.picture(seat));
        update["standing"] = json!(table.standing(seat));
        update["verdict"] = json!(table.verdict(seat));
        Ok(Json(update))
    };
    work(move || lobby.at_seat(&key, screen)).await
}

/// The seat comes from the key, never from the message.
async fn command(
    State(lobby): Shared,
    Path(key): Path<String>,
    Json(command): Json<Value>,
) -> Result<Json<Value>, Refusal> {
    let send = |table: &mut Table, seat| {
        table.send(seat, command)?;
        table.play_bots()?;
        Ok(Json(Value::Null))
    };
    work(move || lobby.at_seat(&key, send)).await
}

/// Hears a line such as `odds`, `hint` or `undo`, and gives the page that answers it, if any does.
async fn line(
    State(lobby): Shared,
    Path(key): Path<String>,
    Json(line): Json<String>,
) -> Result<Json<Value>, Refusal> {
    let hear = move |table: &mut Table, seat| match table.hear(seat, &line)? {
        Reply::Answered(page) => Ok(Json(json!(page))),
        Reply::Moved => Ok(table.play_bots().map(|()| Json(Value::Null))?),
    };
    work(move || lobby.at_seat(&key, hear)).await
}

async fn record(State(lobby): Shared, Path(key): Path<String>) -> Result<String, Refusal> {
    let save = |table: &mut Table, _| {
        let is_over = table.status().is_over();
        is_over.then(|| table.save()).ok_or(Refusal::NotOver)
    };
    work(move || lobby.at_seat(&key, save)).await
}

impl From<TableError> for Refusal {
    fn from(error: TableError) -> Self {
        Self::Table(error)
    }
}
