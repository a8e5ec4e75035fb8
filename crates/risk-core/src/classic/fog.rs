//! Fog of war: who sees what, the state as one viewer sees it, and what each seat is told.
//!
//! The rules are compiled once for fog and once without, so a plain game pays one test for each command.

use tabletop_kit::{Seat, Viewer};

use super::state::{State, ThisTurn};
use super::{Event, Phase, SeenEvent};
use crate::by_seat::Seats;
use crate::{Map, Territory};

/// Where the rules report their events. Its type says whether the game has fog.
pub(super) trait Log {
    fn has_fog(&self) -> bool;
    fn extend(&mut self, events: impl IntoIterator<Item = Event>);
}

impl<E: Extend<Event>> Log for E {
    #[inline(always)]
    fn has_fog(&self) -> bool {
        false
    }

    #[inline(always)]
    fn extend(&mut self, events: impl IntoIterator<Item = Event>) {
        Extend::extend(self, events);
    }
}

/// The log of a game under fog, which hands each event to a function.
pub(super) struct FogLog<'a>(pub(super) &'a mut dyn FnMut(Event));

impl Log for FogLog<'_> {
    fn has_fog(&self) -> bool {
        true
    }

    fn extend(&mut self, events: impl IntoIterator<Item = Event>) {
        events.into_iter().for_each(&mut self.0);
    }
}

/// What is seen.
impl State {
    /// The fog lifts when the game ends.
    #[inline]
    pub(crate) fn is_fogged(&self) -> bool {
        self.rules.settings().fog && self.phase != Phase::Over
    }

    /// The seats that see what a seat sees: its whole team, for as long as it is in play.
    fn sharing_sight_of(&self, seat: Seat) -> Seats {
        match self.board.is_in_play(seat) {
            true => self.board.team(seat),
            false => Seats::default(),
        }
    }

    /// The seats that see a territory, by holding it or one from which a border leads to it.
    fn watchers(&self, territory: Territory) -> Seats {
        let around = self.rules.map().approaches(territory).iter().copied();
        let owners = around
            .chain([territory])
            .filter_map(|it| self.board.owner(it));
        (owners.map(|owner| self.sharing_sight_of(owner))).fold(Seats::default(), Seats::and)
    }

    /// The state with nothing that fog hides from a viewer. Every field is named, so that a new one
    /// is not shown by oversight.
    pub(super) fn seen_by(&self, viewer: Viewer) -> Self {
        let (base, mut board) = (self.rules.base(), self.board.clone());
        let is_among = |seats: Seats| viewer.seat().is_some_and(|seat| seats.has(seat));
        let seen_armies = |territory| {
            if is_among(self.watchers(territory)) {
                return self.armies(territory);
            }
            board.hide_territory(base, territory, self.armies(territory));
            0
        };
        let armies = base.map.territories().map(seen_armies).collect();
        let is_followed = |seat| is_among(self.sharing_sight_of(seat));
        for seat in base.seats().filter(|&seat| !is_followed(seat)) {
            board.hide_reserve(seat);
        }
        // How far another team's turn has got would tell of its income and its battles.
        let (phase, this_turn) = match self.phase {
            _ if board.turn() == 0 || board.status().seat().is_some_and(is_followed) => {
                (self.phase, self.this_turn)
            }
            Phase::MoveIn { from, to, .. } if board.owner(from).and(board.owner(to)).is_some() => {
                let this_turn = ThisTurn {
                    captured: true,
                    ..ThisTurn::default()
                };
                (self.phase, this_turn)
            }
            _ => (Phase::Hidden, ThisTurn::default()),
        };
        Self {
            rules: self.rules.clone(),
            armies,
            phase,
            this_turn,
            sets_traded: self.sets_traded,
            traded: self.traded.clone(),
            hand_sizes: self.hand_sizes,
            capitals: self.capitals,
            board,
        }
    }
}

/// What is told.
impl State {
    /// Reports an event about the board, which under fog goes only to those who see it.
    #[inline(always)]
    pub(super) fn report(&self, event: SeenEvent, events: &mut impl Log) {
        if events.has_fog() {
            self.report_under_fog(event, events);
        } else {
            events.extend([event.into()]);
        }
    }

    /// A seat that sees only one end of a move is told what stands there now, if that has changed.
    #[cold]
    fn report_under_fog(&self, event: SeenEvent, events: &mut impl Log) {
        // Each territory of the event, and whether its armies changed.
        let ends: &[(Territory, bool)] = match event {
            SeenEvent::Supplied { .. }
            | SeenEvent::Reinforced { .. }
            | SeenEvent::CardReceived { .. } => &[],
            SeenEvent::TerritoryDealt { territory, .. }
            | SeenEvent::CardBonusPlaced { territory, .. }
            | SeenEvent::Placed { territory, .. }
            | SeenEvent::Captured { territory, .. } => &[(territory, true)],
            SeenEvent::MovedIn {
                from, to, armies, ..
            }
            | SeenEvent::Fortified {
                from, to, armies, ..
            } => &[(from, armies > 0), (to, armies > 0)],
            SeenEvent::Fought {
                from, to, round, ..
            } => &[
                (from, !round.attacker_losses().is_empty()),
                (to, !round.defender_losses().is_empty()),
            ],
        };
        let (seat, team) = (event.seat(), self.board.team(event.seat()));
        events.extend([Event::Seen {
            viewer: seat,
            event,
        }]);
        for viewer in self.rules.base().seats().filter(|&viewer| viewer != seat) {
            let is_seen =
                |&(territory, _): &(Territory, bool)| self.watchers(territory).has(viewer);
            if team.has(viewer) || (!ends.is_empty() && ends.iter().all(is_seen)) {
                events.extend([Event::Seen { viewer, event }]);
            } else {
                let changed = ends.iter().filter(|end| end.1 && is_seen(end));
                events
                    .extend(changed.filter_map(|&(territory, _)| self.sighting(viewer, territory)));
            }
        }
    }

    /// Makes a change that may alter who sees what, and under fog tells each seat what it did.
    #[inline(always)]
    pub(super) fn changing_sight<T>(
        &mut self,
        events: &mut impl Log,
        change: impl FnOnce(&mut Self) -> T,
    ) -> T {
        if events.has_fog() {
            self.changing_sight_under_fog(events, change)
        } else {
            change(self)
        }
    }

    #[cold]
    #[inline(never)]
    fn changing_sight_under_fog<T>(
        &mut self,
        events: &mut impl Log,
        change: impl FnOnce(&mut Self) -> T,
    ) -> T {
        // On the stack, because applying a command never allocates.
        let mut before = [Seats::default(); Map::MAX_TERRITORIES];
        for territory in self.rules.map().territories() {
            before[territory.index()] = self.watchers(territory);
        }
        let result = change(self);
        for (territory, before) in self.rules.map().territories().zip(before) {
            let now = self.watchers(territory);
            let (gained, lost) = (
                now.filter(|&it| !before.has(it)),
                before.filter(|&it| !now.has(it)),
            );
            events.extend(gained.filter_map(|viewer| self.sighting(viewer, territory)));
            events.extend(lost.map(|viewer| Event::SightLost { viewer, territory }));
        }
        result
    }

    fn sighting(&self, viewer: Seat, territory: Territory) -> Option<Event> {
        let (owner, armies) = (self.board.owner(territory)?, self.armies(territory));
        Some(Event::Sighted {
            viewer,
            territory,
            owner,
            armies,
        })
    }

    /// Shows the whole board, as a game under fog ends.
    pub(super) fn lift_fog(&self, events: &mut impl Log) {
        events.extend(self.rules.map().territories().filter_map(|territory| {
            let (owner, armies) = (self.board.owner(territory)?, self.armies(territory));
            Some(Event::TerritoryRevealed {
                territory,
                owner,
                armies,
            })
        }));
    }
}
