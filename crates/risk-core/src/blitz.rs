//! Attacking again and again.

use tabletop_kit::{Engine, Game, Seat};

use crate::board::check_one_stays;
use crate::odds::{BattleOdds, BestSquads, OddsError};
use crate::{Army, Error, RiskView, Territory};

/// An attack that goes on, round after round, until the territory falls or a floor is reached.
///
/// It works from a view of either rule set, so a client that has no game can run it. Every round
/// sends the squad that makes conquest likeliest, so it wins just as often as its
/// [odds](Self::odds) say. While a battle is too large for odds, the strongest units go.
///
/// ```
/// use risk_core::classic::{Classic, Config, Position};
/// use risk_core::{Blitz, Engine, Map, Seat};
///
/// let map = Map::classic();
/// let [from, to] = ["Brazil", "Peru"].map(|name| map.territory(name).unwrap());
/// let position = Position::new()
///     .hold_all(Seat::SECOND, map.territories(), 9)
///     .hold(Seat::FIRST, from, 12);
/// let mut engine = Engine::<Classic>::new(Config::default().with_position(position)?, 7);
///
/// let mut blitz = Blitz::new(from, to).until(5);
/// assert!(blitz.odds(&engine.view(Seat::FIRST))?.conquest() < 0.5);
/// while let Some(attack) = blitz.next(&engine.view(Seat::FIRST)) {
///     engine.apply(Seat::FIRST, attack)?;
/// }
/// assert!(engine.view(Seat::FIRST).armies(from) >= 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Blitz {
    from: Territory,
    to: Territory,
    floor: u32,
    best: BestSquads,
}

impl Blitz {
    /// Attacks `to` with all that can leave `from`.
    pub fn new(from: Territory, to: Territory) -> Self {
        Self {
            from,
            to,
            floor: 1,
            best: BestSquads::default(),
        }
    }

    /// Keeps `floor` units out of the battle, so that never fewer are left: first those that
    /// cannot move, then the weakest. One always stays.
    pub fn until(self, floor: u32) -> Self {
        Self { floor, ..self }
    }

    /// The viewer's next attack, or `None` if the blitz [cannot go on](Self::check) now.
    ///
    /// Where a defender chooses its dice, ask again once it has.
    pub fn next<V: RiskView>(&mut self, view: &V) -> Option<V::Command> {
        self.check(view).ok()?;
        let (table, attack) = (view.unit_table(), view.spare(self.from, self.floor));
        let best = self.best.get(table, attack, view.army(self.to));
        let squad = best.unwrap_or_else(|| attack.take(3, table.strongest_first()));
        Some(V::attack(self.from, self.to, squad))
    }

    /// Whether the viewer can fight another round now.
    ///
    /// # Errors
    ///
    /// Why the rules would refuse any such attack, or else [`Error::AtFloor`].
    pub fn check(&self, view: &impl RiskView) -> Result<(), Error> {
        let (territory, floor) = (self.from, self.floor);
        let seat = view.attacker()?;
        view.board()
            .check_target(view.map(), seat, territory, self.to)?;
        check_one_stays(territory, view.army(territory).total(), 1)?;
        if view.spare(territory, 1).is_empty() {
            let movable = Army::EMPTY;
            return Err(Error::NoMovementLeft { territory, movable });
        }
        if view.spare(territory, floor).is_empty() {
            return Err(Error::AtFloor { territory, floor });
        }
        Ok(())
    }

    /// The exact odds of the rest of the blitz, whoever's turn it is, against a defender that
    /// rolls all that it may. The attacker's survivors leave out the units that are kept.
    /// Whether the rules allow the attack is for [`check`](Self::check) to say.
    ///
    /// # Errors
    ///
    /// At once, if there is nobody to send or nobody to fight, or the battle is too large.
    pub fn odds(&self, view: &impl RiskView) -> Result<BattleOdds, OddsError> {
        let attack = view.spare(self.from, self.floor);
        BattleOdds::new(view.unit_table(), attack, view.army(self.to))
    }
}

/// Plays a whole [`Blitz`] on an engine, until `to` is captured or nobody is left to send.
///
/// Each round is an ordinary attack, and the events of all of them are returned. In `classic` the
/// seat has still to [move in](crate::classic::Command::MoveIn) after a capture, and the blitz
/// also stops when a defender has to choose its dice.
///
/// # Errors
///
/// If not even one round can be fought. Nothing has then changed.
pub fn attack_until_it_falls<G>(
    engine: &mut Engine<G>,
    seat: Seat,
    from: Territory,
    to: Territory,
) -> Result<Vec<G::Event>, Error>
where
    G: Game<Error = Error>,
    for<'a> G::View<'a>: RiskView<Command = G::Command>,
{
    let mut blitz = Blitz::new(from, to);
    blitz.check(&engine.view(seat))?;
    let mut events = Vec::new();
    loop {
        let Some(attack) = blitz.next(&engine.view(seat)) else {
            return Ok(events);
        };
        events.extend(engine.apply(seat, attack)?);
    }
}
