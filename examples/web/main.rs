//! Plays every rule set in a browser: `cargo run --release --example web -- [PORT] [--save FOLDER]`.
//!
//! Neither this server nor its page knows a rule: both speak only to a `Table`. A seed after the port
//! makes every game repeat, and so gives their secrets away. Leave it out but for tests.

mod api;
mod lobby;
mod refusal;
mod room;

use std::error::Error;
use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use animal_trail_core::{AnimalTrail, Catalog, Seed};
use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::routing::get;
use battleship_core::shared_sea::SharedSea;
use risk_core::missions::Missions;

use crate::lobby::Lobby;

const MAX_REQUEST_BYTES: usize = 256 << 10;

const FILES: [(&str, &str); 18] = [
    ("/", include_str!("index.html")),
    ("/page.css", include_str!("page.css")),
    ("/board.js", include_str!("board.js")),
    ("/chooser.js", include_str!("chooser.js")),
    ("/connection.js", include_str!("connection.js")),
    ("/counts.js", include_str!("counts.js")),
    ("/elements.js", include_str!("elements.js")),
    ("/en.js", include_str!("en.js")),
    ("/fields.js", include_str!("fields.js")),
    ("/game.js", include_str!("game.js")),
    ("/gestures.js", include_str!("gestures.js")),
    ("/lobby.js", include_str!("lobby.js")),
    ("/page.js", include_str!("page.js")),
    ("/panels.js", include_str!("panels.js")),
    ("/requests.js", include_str!("requests.js")),
    ("/words.js", include_str!("words.js")),
    ("/zh.js", include_str!("zh.js")),
    ("/zoom.js", include_str!("zoom.js")),
];

#[tokio::main]
async fn main() -> ExitCode {
    let served = serve()
        .await
        .inspect_err(|error| eprintln!("error: {error}"));
    served.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

async fn serve() -> Result<(), Box<dyn Error>> {
    let usage = "the arguments are [PORT [SEED]] [--save FOLDER]";
    let (port, seed, folder) = arguments().ok_or(usage)?;
    let catalog = Catalog::new()
        .with::<risk_core::classic::Classic>()
        .with::<Missions>()
        .with::<battleship_core::classic::Classic>()
        .with::<SharedSea>()
        .with::<AnimalTrail>();
    let app = files()
        .nest(
            "/api",
            api::routes(Arc::new(Lobby::new(catalog, seed, folder)?)),
        )
        .layer(DefaultBodyLimit::max(MAX_REQUEST_BYTES))
        .layer(axum::middleware::map_response(refusal::in_one_shape));
    let listener = tokio::net::TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await;
    let listener = listener.map_err(|cause| format!("cannot listen on port {port}: {cause}"))?;
    println!("Open http://{}/", listener.local_addr()?);
    Ok(axum::serve(listener, app).await?)
}

/// The port, the seed and the folder to save in.
fn arguments() -> Option<(u16, Option<Seed>, Option<PathBuf>)> {
    let (mut arguments, mut folder) = (Vec::from_iter(std::env::args_os().skip(1)), None);
    if let Some(flag) = arguments.iter().position(|it| it == "--save") {
        folder = Some(arguments.get(flag + 1)?.into());
        arguments.drain(flag..=flag + 1);
    }
    let (port, seed) = match &arguments[..] {
        [] => (8080, None),
        [port] => (port.to_str()?.parse().ok()?, None),
        [port, seed] => (
            port.to_str()?.parse().ok()?,
            Some(seed.to_str()?.parse().ok()?),
        ),
        _ => return None,
    };
    Some((port, seed, folder))
}

fn files() -> Router {
    FILES
        .into_iter()
        .fold(Router::new(), |router, (path, text)| {
            let kind = match path.rsplit_once('.') {
                Some((_, "js")) => "text/javascript; charset=utf-8",
                Some((_, "css")) => "text/css; charset=utf-8",
                _ => "text/html; charset=utf-8",
            };
            let headers = [
                (CONTENT_TYPE, kind),
                (CONTENT_SECURITY_POLICY, "default-src 'self'; img-src data:"),
                (CACHE_CONTROL, "no-cache"),
            ];
            router.route(
                path,
                get(move || std::future::ready((headers.clone(), text))),
            )
        })
}
