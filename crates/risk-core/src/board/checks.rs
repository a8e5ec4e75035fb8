//! The checks on a command that both rule sets make.

use tabletop_kit::{Seat, Status, Viewer};

use super::{Board, Standing};
use crate::error::refuse;
use crate::unit_table::MOST_ATTACKERS;
use crate::{Error, Map, Territory};

impl Board {
    /// Only the seat whose turn it is may act.
    #[inline]
    pub(crate) fn check_turn(&self, seat: Seat) -> Result<(), Error> {
        if self.status == Status::Turn(seat) {
            return Ok(());
        }
        let turn = self.check_in_play(seat)?;
        refuse(Error::NotYourTurn { turn })
    }

    /// The viewer's seat, if it is that seat's turn.
    #[inline]
    pub(crate) fn check_viewers_turn(&self, viewer: Viewer) -> Result<Seat, Error> {
        match (viewer, self.status) {
            (Viewer::Seat(seat), _) => self.check_turn(seat).map(|()| seat),
            (Viewer::Spectator, Status::Turn(turn)) => Err(Error::NotYourTurn { turn }),
            (Viewer::Spectator, Status::Over(_)) => Err(Error::GameOver),
        }
    }

    /// Any seat in play may resign, until the game is over. Returns the seat whose turn it is.
    pub(crate) fn check_in_play(&self, seat: Seat) -> Result<Seat, Error> {
        match (self.status, self.standing(seat)) {
            (Status::Over(_), _) => refuse(Error::GameOver),
            (_, None | Some(Standing::Neutral)) => refuse(Error::NoSuchSeat { seat }),
            (Status::Turn(turn), Some(Standing::Playing)) => Ok(turn),
            _ => refuse(Error::SeatOut { seat }),
        }
    }

    #[inline]
    pub(crate) fn check_own(
        &self,
        map: &Map,
        seat: Seat,
        territory: Territory,
    ) -> Result<(), Error> {
        if self.owner(territory) == Some(seat) {
            return Ok(());
        }
        Self::check_exists(map, territory)?;
        refuse(Error::NotYours { territory })
    }

    /// A territory of the seat's own or of a partner's. Returns its owner.
    #[inline]
    pub(crate) fn check_friendly(
        &self,
        map: &Map,
        seat: Seat,
        territory: Territory,
    ) -> Result<Seat, Error> {
        match self.owner(territory) {
            Some(owner) if owner == seat || self.are_partners(seat, owner) => Ok(owner),
            _ => self.check_own(map, seat, territory).map(|()| seat),
        }
    }

    /// Units cross one border, along its direction, from a territory of the seat's own.
    #[inline]
    pub(crate) fn check_crossing(
        &self,
        map: &Map,
        seat: Seat,
        from: Territory,
        to: Territory,
    ) -> Result<(), Error> {
        self.check_own(map, seat, from)?;
        if map.has_border(from, to) {
            return Ok(());
        }
        Self::check_exists(map, to)?;
        refuse(Error::NoBorder { from, to })
    }

    /// An attack crosses one border against a seat of another team, which is returned.
    #[inline(always)]
    pub(crate) fn check_target(
        &self,
        map: &Map,
        seat: Seat,
        from: Territory,
        to: Territory,
    ) -> Result<Seat, Error> {
        self.check_crossing(map, seat, from, to)?;
        match self.owner(to) {
            None => refuse(Error::EmptyTerritory { territory: to }),
            Some(owner) if owner == seat => refuse(Error::OwnTerritory { territory: to }),
            Some(owner) if self.are_partners(seat, owner) => {
                refuse(Error::PartnersTerritory { territory: to })
            }
            Some(defender) => Ok(defender),
        }
    }

    #[inline]
    pub(crate) fn check_reserve_covers(&self, seat: Seat, cost: u64) -> Result<(), Error> {
        match self.reserves[seat] {
            0 => refuse(Error::NothingToPlace),
            reserve if cost > reserve.into() => refuse(Error::ReserveExceeded { reserve }),
            _ => Ok(()),
        }
    }

    /// Reinforcements are never carried over.
    #[inline]
    pub(crate) fn check_reserve_spent(&self, seat: Seat) -> Result<(), Error> {
        match self.reserves[seat] {
            0 => Ok(()),
            reserve => refuse(Error::ReserveUnspent { reserve }),
        }
    }

    pub(crate) fn check_exists(map: &Map, territory: Territory) -> Result<(), Error> {
        if !map.contains(territory) {
            return refuse(Error::NoSuchTerritory { territory });
        }
        Ok(())
    }
}

#[inline]
pub(crate) fn check_count(count: u32) -> Result<(), Error> {
    if count == 0 {
        return refuse(Error::NoUnits);
    }
    Ok(())
}

#[inline]
pub(crate) fn check_squad_size(size: u32) -> Result<(), Error> {
    if !(1..=MOST_ATTACKERS).contains(&size) {
        return refuse(Error::SquadSize { size });
    }
    Ok(())
}

#[inline]
pub(crate) fn check_one_stays(territory: Territory, present: u32, going: u32) -> Result<(), Error> {
    if going >= present {
        return refuse(Error::NoneLeftBehind { territory, present });
    }
    Ok(())
}
