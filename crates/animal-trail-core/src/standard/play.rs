//! The state of a game, and the rules of a turn.

use std::hint::select_unpredictable;

use super::{Event, Position, Rules};
use crate::{Cell, Chance, Outcome, Seat, Status};

/// A game of Animal Trail. Play it through an [`Engine`](crate::Engine).
///
/// ```
/// use animal_trail_core::{AnimalTrail, Command, Config, Engine};
///
/// let mut engine = Engine::<AnimalTrail>::new(Config::default(), 42);
/// while let Some(seat) = engine.status().seat() {
///     for event in engine.apply(seat, Command::Roll)? {
///         println!("{}", engine.show(&event));
///     }
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AnimalTrail {
    pub(crate) rules: Rules,
    pub(crate) position: Position,
}

impl AnimalTrail {
    /// The settings under which it is played.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The position, from which [`Config::with_position`](super::Config::with_position) starts the same game.
    pub fn position(&self) -> Position {
        self.position.clone()
    }

    #[inline(always)]
    pub(super) fn take_turn<C: Chance + ?Sized>(
        &mut self,
        seat: Seat,
        chance: &mut C,
        events: &mut impl Extend<Event>,
    ) {
        let landing = self.walk(seat, chance, events);
        self.look_for_animals(seat, chance, events);
        let rest = self.meet_feature(seat, landing, events);
        self.position.cells[seat.index()] = rest;
        if rest == self.position.trail.finish() {
            self.finish(seat, events);
        } else {
            self.position.status = Status::Turn(seat.opponent());
            self.position.turn = self.position.turn.saturating_add(1);
        }
    }

    /// Rolls the die and gives the cell landed on. No exact roll is needed to finish.
    #[inline]
    fn walk<C: Chance + ?Sized>(
        &self,
        seat: Seat,
        chance: &mut C,
        events: &mut impl Extend<Event>,
    ) -> Cell {
        let (roll, from) = (
            self.rules.dice().roll(chance),
            self.position.cells[seat.index()],
        );
        let to = from.moved(roll.into(), self.position.trail.finish());
        events.extend([Event::Rolled {
            seat,
            roll,
            from,
            to,
        }]);
        to
    }

    #[inline]
    fn look_for_animals<C: Chance + ?Sized>(
        &mut self,
        seat: Seat,
        chance: &mut C,
        events: &mut impl Extend<Event>,
    ) {
        let settings = self.rules.settings();
        let (seen, animal) = settings
            .sighting_chance
            .draw(settings.animals.len(), chance);
        // Scoring nothing is quicker than a branch that goes either way half of the time.
        let points = select_unpredictable(seen, settings.animals[animal.index()].points(), 0);
        let score = self.score(seat, points);
        events.extend([if seen {
            Event::Sighted {
                seat,
                animal,
                points,
                score,
            }
        } else {
            Event::SightedNothing { seat }
        }]);
    }

    /// Gives the cell where the player comes to rest, which triggers nothing more.
    #[inline]
    fn meet_feature(&self, seat: Seat, from: Cell, events: &mut impl Extend<Event>) -> Cell {
        let trail = &self.position.trail;
        let feature = trail.feature_at(from);
        let to = from.moved(self.rules.terrain().steps(feature), trail.finish());
        events.extend(feature.map(|feature| Event::FeatureMet {
            seat,
            feature,
            from,
            to,
        }));
        to
    }

    #[inline]
    fn finish(&mut self, seat: Seat, events: &mut impl Extend<Event>) {
        let bonus = self.rules.settings().finishing_bonus;
        let score = self.score(seat, bonus);
        events.extend([Event::Finished { seat, bonus, score }]);
        self.end(self.position.outcome_on_points(), events);
    }

    #[inline]
    pub(super) fn resign(&mut self, seat: Seat, events: &mut impl Extend<Event>) {
        events.extend([Event::Resigned { seat }]);
        self.end(Outcome::Win(seat.opponent()), events);
    }

    #[inline]
    fn end(&mut self, outcome: Outcome, events: &mut impl Extend<Event>) {
        self.position.status = Status::Over(outcome);
        events.extend([Event::GameOver { outcome }]);
    }

    /// Adds points to a seat's score, and gives the new one.
    #[inline]
    fn score(&mut self, seat: Seat, points: i32) -> i32 {
        let score = &mut self.position.scores[seat.index()];
        *score = score.saturating_add(points);
        *score
    }
}
