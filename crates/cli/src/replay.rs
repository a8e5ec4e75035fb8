//! The verb `replay`.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::Result;
use tabletop_kit::{Engine, Table, TableError, Viewer, svg};

use crate::args::ReplayArgs;
use crate::exit::{bad_argument, warn};
use crate::games::{self, CATALOG, Offered, Task};
use crate::{files, picture, screen};

/// Reads a record, which must have the viewer's seat.
pub(crate) fn load(file: &Path, viewer: Option<Viewer>) -> Result<Table> {
    let table = CATALOG.load(files::read_record(file)?);
    let table = table.map_err(|cause| files::fault(file, cause))?;
    let seats = table.players().seats().len();
    if let Some(Viewer::Seat(seat)) = viewer
        && seat.index() >= seats
    {
        return Err(bad_argument(TableError::NoSuchSeat { seat, seats }));
    }
    Ok(table)
}

/// Checks a record and prints its events.
pub(crate) fn run(args: &ReplayArgs) -> Result<()> {
    let table = load(&args.file, args.viewer)?;
    games::with_engine(&table, args)?;
    if let Some(seat) = table.status().seat() {
        warn(format!("the game is not over: it is seat {seat}'s turn"));
    }
    Ok(())
}

impl Task for ReplayArgs {
    type Output = Result<()>;

    fn run<G: Offered>(&self, engine: &Engine<G>) -> Result<()> {
        if self.html {
            let draw = picture::painter(engine, self.map.as_deref())?;
            return screen::write(&svg::replay_html(engine.record(), self.viewer, draw));
        }
        let is_seen = |event| self.viewer.is_none_or(|it| G::audience(event).includes(it));
        let mut out = BufWriter::new(io::stdout().lock());
        for event in engine.events().iter().filter(|&event| is_seen(event)) {
            if self.json {
                writeln!(out, "{}", serde_json::to_string(event)?)?;
            } else {
                writeln!(out, "{}", engine.show(event))?;
            }
        }
        Ok(out.flush()?)
    }
}
