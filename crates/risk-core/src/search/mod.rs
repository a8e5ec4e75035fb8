//! The outcomes of a command, in both rule sets.

mod round;

use tabletop_kit::search::{after_draws, every_draw, merged};
use tabletop_kit::{Discard, Game, Outcomes, OutcomesError, Seat, Viewer, chance};

use self::round::outcomes_of_round;
use crate::classic::{self, Classic, Defence, Phase};
use crate::missions::{self, Missions};
use crate::unit_table::MOST_DEFENDERS;
use crate::{Army, Error, UnitTable};

type Listed<G> = Result<Vec<(G, f64)>, OutcomesError<Error>>;

/// A round of dice has an outcome for each pair of losses, and a drawn card one for each different
/// card. Only the last claim of a draft can have too many, where it deals missions or has chance
/// place the armies.
impl Outcomes for Classic {
    fn outcomes(&self, seat: Seat, command: classic::Command) -> Listed<Self> {
        let view = self.view(Viewer::Spectator);
        let chooses_dice = |to| {
            let is_in_play = |owner| view.board().is_in_play(owner);
            view.rules().settings().defence == Defence::Choose
                && view.armies(to) >= MOST_DEFENDERS
                && view.owner(to).is_some_and(is_in_play)
        };
        let dice = match (command, view.phase()) {
            (classic::Command::Attack { to, armies, .. }, _) if !chooses_dice(to) => {
                (armies, view.armies(to))
            }
            (classic::Command::Defend { dice }, Phase::Defend { armies, .. }) => (armies, dice),
            _ => return every_draw(self, seat, command),
        };
        let sides = (Army::soldiers(dice.0), Army::soldiers(dice.1));
        outcomes_of_round(self, (seat, command), &UnitTable::STANDARD, sides)
    }
}

/// A round of dice has an outcome for each pair of losses, and the coins at the start of a turn one
/// for each reserve that they can give. Both are counted, so there are never too many.
impl Outcomes for Missions {
    fn outcomes(&self, seat: Seat, command: missions::Command) -> Listed<Self> {
        if let missions::Command::Attack { to, squad, .. } = command {
            let sides = (squad, self.view(Viewer::Spectator).army(to));
            return outcomes_of_round(self, (seat, command), self.rules().units(), sides);
        }
        // No other command draws anything but coins, of which only the number of heads counts.
        let (mut all_tails, mut coins) = (self.clone(), 0u32);
        let mut tails = chance::from_fn(|_| {
            coins += 1;
            0
        });
        all_tails.apply(seat, command, &mut tails, &mut Discard)?;
        let mut probability = (0..coins).fold(1.0, |probability, _| probability / 2.0);
        let mut outcomes = vec![(all_tails, probability)];
        for heads in 1..=coins {
            probability *= f64::from(coins - heads + 1) / f64::from(heads);
            let game = after_draws(self, seat, command, (0..heads).map(|_| 1))?;
            outcomes.push((game, probability));
        }
        Ok(merged(outcomes))
    }
}
