//! The rules of play: placing ships, firing, and the end.

use tabletop_kit::{Chance, Seat};

use super::public::{Marks, PublicState, check_on_board};
use super::{Error, Event, Rules, SHIPS, ShotResult};
use crate::by_seat::{BySeat, SEATS};
use crate::progress::Progress;
use crate::{Cell, CellSet, Phase};

/// A game on the shared sea, secrets included.
///
/// ```
/// use battleship_core::shared_sea::{Command, Config, SharedSea};
/// use battleship_core::{Cell, Engine, Seat};
///
/// let mut engine = Engine::<SharedSea>::new(Config::open_sea(), 42);
/// engine.apply(Seat::FIRST, Command::PlaceRest)?;
/// engine.apply(Seat::FIRST, Command::Fire { cell: Cell::new(3, 4) })?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SharedSea {
    pub(crate) public: PublicState,
    /// Each seat's ships afloat.
    pub(crate) ships: BySeat<CellSet>,
}

impl SharedSea {
    pub(super) fn new(rules: Rules) -> Self {
        let public = PublicState {
            rules,
            progress: Progress::START,
            marks: Marks::default(),
        };
        Self {
            public,
            ships: BySeat::default(),
        }
    }

    /// A game with this public state and these ships in view. Chance puts the other ships afloat on
    /// free cells.
    pub(crate) fn with_hidden_ships_drawn<C: Chance + ?Sized>(
        public: PublicState,
        seen: &BySeat<Option<CellSet>>,
        chance: &mut C,
    ) -> Self {
        let ships = BySeat::from_fn(|seat| seen[seat].unwrap_or_default());
        let mut game = Self { public, ships };
        for seat in SEATS {
            for _ in ships[seat].len()..game.public.marks.afloat[seat].into() {
                let cell = game.free_cells().choose(chance);
                game.ships[seat].extend(cell);
            }
        }
        game
    }

    /// The public rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.public.rules
    }

    /// The cells that hold no ship, afloat or sunk, and that no shot has found to be water.
    fn free_cells(&self) -> CellSet {
        self.public.marks.untried() - self.ships[Seat::FIRST] - self.ships[Seat::SECOND]
    }

    /// The first seat places a ship.
    pub(super) fn place<C: Chance + ?Sized>(
        &mut self,
        seat: Seat,
        cell: Cell,
        chance: &mut C,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        self.public.progress.check_turn(seat, Phase::Deploying)?;
        check_on_board(cell)?;
        if self.ships[seat].contains(cell) {
            return Err(Error::Occupied { cell });
        }
        self.deploy(seat, cell, events);
        if self.ships[seat].len() == SHIPS {
            self.finish_deploying(chance, events);
        }
        Ok(())
    }

    /// The first seat has the rest placed by chance.
    pub(super) fn place_rest<C: Chance + ?Sized>(
        &mut self,
        seat: Seat,
        chance: &mut C,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        self.public.progress.check_turn(seat, Phase::Deploying)?;
        self.finish_deploying(chance, events);
        Ok(())
    }

    /// Chance places every ship that is left. The second seat never places its own, since a
    /// refusal would give the first fleet away.
    fn finish_deploying<C: Chance + ?Sized>(
        &mut self,
        chance: &mut C,
        events: &mut impl Extend<Event>,
    ) {
        for seat in SEATS {
            while self.ships[seat].len() < SHIPS
                && let Some(cell) = self.free_cells().choose(chance)
            {
                self.deploy(seat, cell, events);
            }
            events.extend([Event::FleetDeployed { seat }]);
        }
        self.public.progress = Progress::FIRST_SHOT;
    }

    /// Each ship is announced as it is deployed: in `hidden-sea`, without its cell.
    fn deploy(&mut self, seat: Seat, cell: Cell, events: &mut impl Extend<Event>) {
        self.ships[seat].insert(cell);
        self.public.marks.afloat[seat] += 1;
        if self.rules().is_hidden() {
            events.extend([
                Event::ShipDeployed { seat, cell: None },
                Event::ShipHidden { seat, cell },
            ]);
        } else {
            events.extend([Event::ShipDeployed {
                seat,
                cell: Some(cell),
            }]);
        }
    }

    /// A shot sinks the ship that it lands on. A seat whose last ship sinks loses, whoever sank it.
    #[inline]
    pub(super) fn fire(
        &mut self,
        seat: Seat,
        cell: Cell,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        self.public.progress.check_turn(seat, Phase::Firing)?;
        self.public.marks.check_shot(seat, cell)?;
        let result = self.landing(seat, cell);
        self.public.marks.mark_shot(seat, cell, result);
        events.extend([Event::ShotFired { seat, cell, result }]);
        if let Some(owner) = result.victim(seat) {
            self.ships[owner].remove(cell);
            if self.ships[owner].is_empty() {
                self.lose(owner, events);
                return Ok(());
            }
        }
        self.public.progress.pass_turn(seat);
        Ok(())
    }

    #[inline]
    fn landing(&self, seat: Seat, cell: Cell) -> ShotResult {
        if self.ships[seat.opponent()].contains(cell) {
            ShotResult::EnemyShip
        } else if self.ships[seat].contains(cell) {
            ShotResult::OwnShip
        } else {
            ShotResult::Miss
        }
    }

    /// A seat that resigns loses.
    pub(super) fn resign(
        &mut self,
        seat: Seat,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        self.public.progress.check_in_play(seat)?;
        events.extend([Event::Resigned { seat }]);
        self.lose(seat, events);
        Ok(())
    }

    /// Both fleets are public once the game is over.
    fn lose(&mut self, loser: Seat, events: &mut impl Extend<Event>) {
        let outcome = self.public.progress.end(loser);
        if self.rules().is_hidden() {
            for seat in SEATS {
                events.extend(
                    self.ships[seat]
                        .iter()
                        .map(|cell| Event::ShipRevealed { seat, cell }),
                );
            }
        }
        events.extend([Event::GameOver { outcome }]);
    }
}
