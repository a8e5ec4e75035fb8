//! The verb `replay`.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use tabletop_kit::{Engine, Header, Record, Viewer};

use crate::args::ReplayArgs;
use crate::exit::{bad_argument, warn};
use crate::files;
use crate::front::Front;
use crate::records::{self, Reader};

pub(crate) fn run(args: &ReplayArgs) -> Result<()> {
    let bytes = files::read(&args.file, "a record", Header::MAX_RECORD_BYTES)?;
    records::load(&args.file, &bytes, args)
}

impl Reader for ReplayArgs {
    type Output = ();

    fn read<G: Front>(&self, record: &Record<G>) -> Result<()> {
        let engine = Engine::replay(record);
        let seats = engine.game().seat_count();
        if let Some(Viewer::Seat(seat)) = self.viewer
            && seat.index() >= seats
        {
            let reason = format!("the game has seats 1 to {seats}, and no seat {seat}");
            return Err(bad_argument(reason));
        }
        let seen = |event| {
            self.viewer
                .is_none_or(|viewer| G::audience(event).includes(viewer))
        };
        let mut out = BufWriter::new(io::stdout().lock());
        for event in engine.events().iter().filter(|&event| seen(event)) {
            if self.json {
                writeln!(out, "{}", serde_json::to_string(event)?)?;
            } else {
                writeln!(out, "{}", engine.show(event))?;
            }
        }
        out.flush()?;
        if let Some(seat) = engine.status().seat() {
            warn(format_args!(
                "the game is not over: it is seat {seat}'s turn"
            ));
        }
        Ok(())
    }
}
