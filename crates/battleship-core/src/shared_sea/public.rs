//! The part of a game that everyone can see.

use tabletop_kit::{Seat, Viewer};

use super::{Error, Rules, SHIPS, SIZE, ShotResult};
use crate::by_seat::BySeat;
use crate::progress::Progress;
use crate::{Cell, CellSet};

/// All that is public in a game. Views borrow it, so nothing secret may be added here.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PublicState {
    pub(super) rules: Rules,
    pub(crate) progress: Progress,
    pub(crate) marks: Marks,
}

impl PublicState {
    /// Whether the viewer can see this seat's ships afloat.
    #[inline]
    pub(super) fn reveals(&self, owner: Seat, viewer: Viewer) -> bool {
        !self.rules.is_hidden() || self.progress.reveals(owner, viewer)
    }
}

/// What the deploying and the shots have shown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Marks {
    /// The number of each seat's ships that are deployed and have not sunk.
    pub(super) afloat: BySeat<u8>,
    /// Each seat's ships that have sunk.
    pub(super) wrecks: BySeat<CellSet>,
    /// Where each seat has fired and missed.
    pub(super) misses: BySeat<CellSet>,
}

impl Marks {
    /// The cells that this seat may fire at.
    #[inline]
    pub(super) fn targets(&self, seat: Seat) -> CellSet {
        SIZE.cells() - self.all_wrecks() - self.misses[seat]
    }

    /// The cells that nobody has fired at.
    #[inline]
    pub(super) fn untried(&self) -> CellSet {
        self.targets(Seat::FIRST) - self.misses[Seat::SECOND]
    }

    /// A seat may fire where only the other seat has missed, but not at a wreck.
    #[inline]
    pub(super) fn check_shot(&self, seat: Seat, cell: Cell) -> Result<(), Error> {
        check_on_board(cell)?;
        if self.all_wrecks().contains(cell) {
            return Err(Error::Wreck { cell });
        }
        if self.misses[seat].contains(cell) {
            return Err(Error::AlreadyFired { cell });
        }
        Ok(())
    }

    #[inline]
    pub(super) fn mark_shot(&mut self, seat: Seat, cell: Cell, result: ShotResult) {
        match result.victim(seat) {
            Some(owner) => {
                self.wrecks[owner].insert(cell);
                self.afloat[owner] = self.afloat[owner].saturating_sub(1);
            }
            None => self.misses[seat].insert(cell),
        }
    }

    /// The shots that both seats have fired.
    pub(super) fn shot_count(&self) -> usize {
        let results = self.wrecks.0.iter().chain(&self.misses.0);
        results.map(CellSet::len).sum()
    }

    pub(super) fn sunk_fleets(&self) -> BySeat<bool> {
        BySeat::from_fn(|seat| self.wrecks[seat].len() == SHIPS)
    }

    #[inline]
    fn all_wrecks(&self) -> CellSet {
        self.wrecks[Seat::FIRST] | self.wrecks[Seat::SECOND]
    }
}

#[inline]
pub(crate) fn check_on_board(cell: Cell) -> Result<(), Error> {
    if SIZE.contains(cell) {
        Ok(())
    } else {
        Err(Error::OffBoard { cell })
    }
}
