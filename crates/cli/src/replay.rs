//! The verbs `replay` and `picture`, which show a saved game.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};
use risk_core::Atlas;
use tabletop_kit::svg::{self, Element};
use tabletop_kit::{Engine, Show, Table, TableError, Viewer, Wording, msg};

use crate::args::{PictureArgs, ReplayArgs, Witness};
use crate::exit::{bad_argument, warn};
use crate::games::{self, CATALOG, Offered, Task};
use crate::{files, language, map, screen};

/// Checks a record and prints its events.
pub(crate) fn replay(args: &ReplayArgs) -> Result<()> {
    games::with_engine(&load(&args.file)?, args)
}

impl Task for ReplayArgs {
    fn run<G: Offered>(&self, table: &Table, engine: &Engine<G>) -> Result<()> {
        let awaited = table.status().seat();
        // Whoever looks back over a game that is still going on may be one of its players.
        let keeps_secrets = self.witness.is_none() && awaited.is_some() && !self.json;
        let viewer = match self.witness {
            Some(Witness::Viewer(viewer)) => Some(seated(viewer, table)?),
            Some(Witness::Referee) | None => keeps_secrets.then_some(Viewer::Spectator),
        };
        let wording = table.wording(Viewer::Spectator);
        if self.html {
            let draw = painter(engine, self.map.as_deref())?;
            let page = svg::worded_replay_html(engine.record(), viewer, draw, &wording);
            screen::write(&page)?;
        } else {
            print_events(engine, viewer, self.json, &wording)?;
        }
        if let Some(seat) = awaited {
            let warning = match keeps_secrets {
                false => msg!("the game is not over: it is {seat}'s turn", seat),
                true => msg!(
                    "the game is not over: it is {seat}'s turn. This is what a spectator saw, and \
                     `--as referee` tells every secret",
                    seat
                ),
            };
            warn(table.say(seat, warning));
        }
        Ok(())
    }
}

/// With no viewer, every event is told.
fn print_events<G: Offered>(
    engine: &Engine<G>,
    viewer: Option<Viewer>,
    json: bool,
    wording: &Wording,
) -> Result<()> {
    let told = |event| match viewer {
        Some(viewer) => G::as_seen_by(event, viewer),
        None => G::as_it_happened(event),
    };
    let mut out = BufWriter::new(io::stdout().lock());
    for event in engine.events().iter().filter_map(told) {
        if json {
            writeln!(out, "{}", serde_json::to_string(&event)?)?;
        } else {
            writeln!(out, "{}", wording.say(&event.message(engine.rules())))?;
        }
    }
    Ok(out.flush()?)
}

/// Prints a record's position as SVG.
pub(crate) fn picture(args: &PictureArgs) -> Result<()> {
    games::with_engine(&load(&args.file)?, args)
}

impl Task for PictureArgs {
    fn run<G: Offered>(&self, table: &Table, engine: &Engine<G>) -> Result<()> {
        let viewer = seated(self.viewer.unwrap_or(Viewer::Spectator), table)?;
        let all = table.move_count();
        let moves = self.moves.unwrap_or(all);
        if moves > all {
            let reason = format!("--move: this game has moves 0 to {all}");
            return Err(bad_argument(reason));
        }
        let engine = Engine::replay(&engine.record().prefix(moves));
        let picture = painter(&engine, self.map.as_deref())?(&engine.view(viewer));
        let picture = picture.context("this game has no picture")?;
        let prefix = self.id_prefix.as_deref().unwrap_or_default();
        let picture = picture.worded(&table.wording(viewer));
        screen::write(&format!("{}\n", picture.with_id_prefix(prefix)))
    }
}

fn load(file: &Path) -> Result<Table> {
    let table = CATALOG.load(files::read_record(file)?);
    let mut table = table.map_err(|cause| files::fault(file, cause))?;
    language::speak_at(&mut table);
    Ok(table)
}

/// The viewer, unless it is a seat that the game does not have.
fn seated(viewer: Viewer, table: &Table) -> Result<Viewer> {
    let seats = table.players().seats().len();
    match viewer {
        Viewer::Seat(seat) if seat.index() >= seats => {
            Err(bad_argument(TableError::NoSuchSeat { seat, seats }))
        }
        _ => Ok(viewer),
    }
}

/// What draws a game's views, with the coordinates of a map file if there is one.
fn painter<G: Offered>(
    engine: &Engine<G>,
    map: Option<&Path>,
) -> Result<impl Fn(&G::View<'_>) -> Option<Element> + use<G>> {
    let file = map.map(|path| map::Reader::default().map(path));
    let atlas = file.transpose()?.map(|file| Atlas::new(file.map()));
    let draw = move |view: &G::View<'_>| match &atlas {
        Some(atlas) => G::picture_on(atlas, view),
        None => G::picture(view),
    };
    match map.filter(|_| draw(&engine.view(Viewer::Spectator)).is_none()) {
        Some(path) => Err(files::fault(path, "the game was not played on this map")),
        None => Ok(draw),
    }
}
