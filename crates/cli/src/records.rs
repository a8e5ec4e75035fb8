//! Loading a record of any game.

use std::path::Path;

use animal_trail_core::AnimalTrail;
use anyhow::{Result, bail};
use battleship_core::shared_sea::SharedSea;
use risk_core::missions::Missions;
use tabletop_kit::{Header, Record};

use crate::files::fault;
use crate::front::Front;
use crate::typed::quoted;

/// What is done with a record, once its game is known.
pub(crate) trait Reader {
    type Output;

    fn read<G: Front>(&self, record: &Record<G>) -> Result<Self::Output>;
}

/// Loads and checks the record in a file, and hands it to `reader`.
pub(crate) fn load<R: Reader>(path: &Path, bytes: &[u8], reader: &R) -> Result<R::Output> {
    type ClassicBattleship = battleship_core::classic::Classic;
    type ClassicRisk = risk_core::classic::Classic;

    let header = Header::from_bytes(bytes).map_err(|cause| fault(path, cause))?;
    if header.is::<SharedSea>() {
        reader.read(&check::<SharedSea>(path, bytes)?)
    } else if header.is::<ClassicBattleship>() {
        reader.read(&check::<ClassicBattleship>(path, bytes)?)
    } else if header.is::<AnimalTrail>() {
        reader.read(&check::<AnimalTrail>(path, bytes)?)
    } else if header.is::<Missions>() {
        reader.read(&check::<Missions>(path, bytes)?)
    } else if header.is::<ClassicRisk>() {
        reader.read(&check::<ClassicRisk>(path, bytes)?)
    } else {
        bail!(
            "{}: this release has no game {} with a rule set {}",
            path.display(),
            quoted(header.game()),
            quoted(header.rule_set()),
        )
    }
}

fn check<G: Front>(path: &Path, bytes: &[u8]) -> Result<Record<G>> {
    Record::from_bytes(bytes).map_err(|cause| fault(path, cause))
}
