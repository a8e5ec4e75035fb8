//! The verb `replay`.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use tabletop_kit::{Engine, TableError, Viewer};

use crate::args::ReplayArgs;
use crate::exit::{bad_argument, warn};
use crate::files;
use crate::games::{self, CATALOG, Offered, Task};

/// Checks a record and prints its events.
pub(crate) fn run(args: &ReplayArgs) -> Result<()> {
    let table = CATALOG.load(files::read_record(&args.file)?);
    let table = table.map_err(|cause| files::fault(&args.file, cause))?;
    let seats = table.players().seats().count();
    if let Some(Viewer::Seat(seat)) = args.viewer
        && seat.index() >= seats
    {
        return Err(bad_argument(TableError::NoSuchSeat { seat, seats }));
    }
    games::with_engine(&table, args)?;
    if let Some(seat) = table.status().seat() {
        warn(format_args!(
            "the game is not over: it is seat {seat}'s turn"
        ));
    }
    Ok(())
}

impl Task for ReplayArgs {
    type Output = Result<()>;

    fn run<G: Offered>(&self, engine: &Engine<G>) -> Result<()> {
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
