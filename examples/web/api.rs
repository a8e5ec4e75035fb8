//! What the page may ask of the server. Each request may name its `language` in the query.

use std::sync::Arc;
use std::time::Duration;

use animal_trail_core::talk::Reply;
use animal_trail_core::{SchemaOf, Seat, Seed, Table, Viewer};
use axum::extract::{FromRequestParts, Path, Query, State};
use axum::http::request::Parts;
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::{Instant, timeout_at};

use crate::lobby::Lobby;
use crate::refusal::Refusal;
use crate::room::{Pass, Room};

/// How long a request waits for a move, before it says that there is none.
const PATIENCE: Duration = Duration::from_secs(25);

type Shared = State<Arc<Lobby>>;
type Answer = Result<Json<Value>, Refusal>;

pub(crate) fn routes(lobby: Arc<Lobby>) -> Router {
    Router::new()
        .route("/rule-sets", get(rule_sets))
        .route("/preview", post(preview))
        .route("/tables", post(open))
        .route("/invitations/{key}", get(invitation).post(join))
        .route("/seats/{key}", get(update))
        .route("/seats/{key}/command", post(command))
        .route("/seats/{key}/line", post(line))
        .route("/seats/{key}/hint", get(hint))
        .route("/seats/{key}/rules", get(rules))
        .route("/seats/{key}/record", get(record))
        .with_state(lobby)
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct Options {
    language: Option<String>,
    cursor: String,
    /// Whether to wait for something new.
    wait: bool,
    /// Whether the bots should make all their moves at once.
    skip: bool,
}

impl Options {
    fn set_language(&self, table: &mut Table, viewer: Viewer) -> Result<(), Refusal> {
        let set = table.set_language(viewer, self.language.as_deref().unwrap_or("en"));
        set.map_err(|error| Refusal::at(table, viewer, error))
    }
}

/// Does work that may take a while, such as a bot's turn, off the threads that serve requests.
async fn work<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    tokio::task::spawn_blocking(work)
        .await
        .map_err(Refusal::failed)?
}

/// A request about one room.
#[derive(Clone)]
struct Visit {
    lobby: Arc<Lobby>,
    key: String,
    options: Options,
}

impl FromRequestParts<Arc<Lobby>> for Visit {
    type Rejection = Response;

    async fn from_request_parts(
        parts: &mut Parts,
        lobby: &Arc<Lobby>,
    ) -> Result<Self, Self::Rejection> {
        let (State(lobby), Path(key), Query(options)) =
            <(Shared, Path<_>, Query<_>)>::from_request_parts(parts, lobby).await?;
        Ok(Self {
            lobby,
            key,
            options,
        })
    }
}

/// Who is asking comes from the key, never from the message.
impl Visit {
    async fn by_viewer<T: Send + 'static>(
        self,
        act: impl FnOnce(&mut Room, Viewer) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let enter = move |room: &mut Room, pass| {
            let viewer = match pass {
                Pass::Play(seat) => seat.into(),
                Pass::Watch => Viewer::Spectator,
                Pass::Join(_) => return Err(Refusal::NoSuchLink),
            };
            self.options.set_language(&mut room.table, viewer)?;
            act(room, viewer)
        };
        work(move || self.lobby.visit(&self.key, enter)).await
    }

    async fn by_seat(
        self,
        act: impl FnOnce(&mut Room, Seat) -> Result<Value, Refusal> + Send + 'static,
    ) -> Answer {
        let act = |room: &mut Room, viewer: Viewer| {
            act(room, viewer.seat().ok_or(Refusal::OnlyWatching)?)
        };
        self.by_viewer(act).await.map(Json)
    }

    async fn by_guest(
        self,
        act: impl FnOnce(&mut Room, Seat) -> Result<Value, Refusal> + Send + 'static,
    ) -> Answer {
        let enter = move |room: &mut Room, pass| {
            let Pass::Join(seat) = pass else {
                return Err(Refusal::NoSuchLink);
            };
            self.options.set_language(&mut room.table, seat.into())?;
            act(room, seat)
        };
        work(move || self.lobby.visit(&self.key, enter))
            .await
            .map(Json)
    }
}

async fn rule_sets(State(lobby): Shared) -> Json<Value> {
    let rule_sets = lobby.catalog.rule_sets().iter().map(|it| {
        let mut entry = json!(it);
        entry["schema"] = json!(it.schema(SchemaOf::Config));
        entry
    });
    Json(rule_sets.collect())
}

/// The game that somebody asks for in the lobby.
#[derive(Deserialize)]
struct Order {
    name: String,
    settings: Value,
    #[serde(default)]
    players: Vec<String>,
    /// In seat order. An empty one leaves its seat unnamed.
    #[serde(default)]
    names: Vec<String>,
}

impl Order {
    fn create(&self, lobby: &Lobby, seed: Seed, options: &Options) -> Result<Table, Refusal> {
        let table = lobby
            .catalog
            .create(&self.name, self.settings.clone(), seed);
        let mut table = table.map_err(Refusal::BadSettings)?;
        options.set_language(&mut table, Viewer::Spectator)?;
        Ok(table)
    }
}

/// How a game with these settings could look, and how many seats it has.
async fn preview(
    State(lobby): Shared,
    Query(options): Query<Options>,
    Json(order): Json<Order>,
) -> Answer {
    let preview = move || {
        let table = order.create(&lobby, 0.into(), &options)?;
        Ok(Json(json!({
            "seats": table.players().seats().len(),
            "introduction": table.introduction(),
            "picture": table.picture(Viewer::Spectator),
        })))
    };
    work(preview).await
}

/// Starts a game, and gives the key to the first person's seat.
async fn open(
    State(lobby): Shared,
    Query(options): Query<Options>,
    Json(order): Json<Order>,
) -> Answer {
    let open = move || {
        let seed = lobby
            .seed
            .map_or_else(Seed::random, Ok)
            .map_err(Refusal::failed)?;
        let mut table = order.create(&lobby, seed, &options)?;
        let names = table.players().seats().zip(&order.names);
        let mut names = names.filter(|(_, name)| !name.trim().is_empty());
        let seated = table.set_players(&order.players.join(","));
        let named =
            seated.and_then(|()| names.try_for_each(|(seat, name)| table.set_name(seat, name)));
        named.map_err(|error| Refusal::at(&table, Viewer::Spectator, error))?;
        Ok(Json(json!({"key": lobby.open(table)?})))
    };
    work(open).await
}

/// What an invitation is to. Looking does not use it up.
async fn invitation(visit: Visit) -> Answer {
    let describe = |room: &mut Room, seat| Ok(json!({"rule_set": room.table.name(), "seat": seat}));
    visit.by_guest(describe).await
}

async fn join(visit: Visit, Json(name): Json<String>) -> Answer {
    let join = move |room: &mut Room, seat| Ok(json!({"key": room.seat_guest(seat, &name)?}));
    visit.by_guest(join).await
}

/// All that a page shows, or `null` if nothing has happened since its cursor. A seat that is up to
/// date lets the bots go on. A request that waits sleeps until the room changes, and so costs nothing.
async fn update(visit: Visit) -> Answer {
    let deadline = Instant::now() + PATIENCE;
    loop {
        let Options { cursor, skip, .. } = visit.options.clone();
        let look = move |room: &mut Room, viewer: Viewer| {
            if let Some(seat) = viewer
                .seat()
                .filter(|_| skip || room.cursor(viewer) == cursor)
            {
                room.play_bots(seat, skip)?;
            }
            let screen = (room.cursor(viewer) != cursor).then(|| room.screen(viewer, &cursor));
            Ok((screen, room.changes.subscribe()))
        };
        let (screen, mut changes) = visit.clone().by_viewer(look).await?;
        let is_waiting = screen.is_none() && visit.options.wait;
        if !is_waiting || timeout_at(deadline, changes.changed()).await.is_err() {
            return Ok(Json(screen.unwrap_or_default()));
        }
    }
}

async fn command(visit: Visit, Json(command): Json<Value>) -> Answer {
    let send = |room: &mut Room, seat| {
        room.change(seat, |table| table.send(seat, command))
            .map(Value::from)
    };
    visit.by_seat(send).await
}

/// Hears a line such as `odds` or `undo`, and gives the page that answers it, if any does.
async fn line(visit: Visit, Json(line): Json<String>) -> Answer {
    let hear =
        move |room: &mut Room, seat| match room.change(seat, |table| table.hear(seat, &line))? {
            Reply::Answered(page) => Ok(json!(page)),
            Reply::Moved => Ok(Value::Null),
        };
    visit.by_seat(hear).await
}

async fn hint(visit: Visit) -> Answer {
    let hint = |Room { table, .. }: &mut Room, seat| {
        table
            .hint(seat)
            .map_err(|error| Refusal::at(table, seat, error))
    };
    visit.by_seat(hint).await
}

async fn rules(visit: Visit) -> Answer {
    let rules = |room: &mut Room, viewer| {
        let guide = room.table.guide(viewer);
        Ok(Json(json!([guide.introduction, guide.explanation])))
    };
    visit.by_viewer(rules).await
}

async fn record(visit: Visit) -> Result<String, Refusal> {
    let record = |Room { table, .. }: &mut Room, _| {
        table
            .status()
            .is_over()
            .then(|| table.record())
            .ok_or(Refusal::NotOver)
    };
    visit.by_viewer(record).await
}
