//! How many starting armies there are, and placing them by chance.

use tabletop_kit::Chance;

use crate::arena::Arena;
use crate::classic::{Classic, ConfigBuilder, Event};
use crate::{ConfigError, MAX_UNITS};

/// Each side's armies at the start. Every territory of its share takes one of them.
pub(crate) fn starting_armies(given: &ConfigBuilder, arena: &Arena) -> Result<u32, ConfigError> {
    let (territories, sides) = (arena.territory_count(), arena.sides().count() as u32);
    let least = match arena.neutral {
        Some(_) => territories / sides + territories % sides,
        None => territories.div_ceil(sides),
    };
    match given.starting_armies {
        None => Ok(arena.starting_units),
        Some(armies) if (least..=MAX_UNITS).contains(&armies) => Ok(armies),
        Some(armies) => Err(ConfigError::StartingArmies { armies, least }),
    }
}

impl Classic {
    /// Every territory has one army. Each of a side's others goes to any of its territories.
    pub(crate) fn place_at_random(
        &mut self,
        chance: &mut (impl Chance + ?Sized),
        events: &mut impl Extend<Event>,
    ) {
        let state = &mut self.state;
        for seat in state.rules.arena().sides() {
            let (reserve, held) = (state.board.reserve(seat), state.board.territory_count(seat));
            let drawn = (0..reserve).filter_map(|_| {
                state
                    .board
                    .holdings()
                    .nth_territory(seat, chance.below(held))
            });
            drawn.for_each(|territory| state.armies[territory.index()] += 1);
            state.board.spend(seat, reserve, reserve);
            for territory in state.board.territories(seat) {
                if let armies @ 1.. = state.armies(territory) - 1 {
                    events.extend([Event::Placed {
                        seat,
                        territory,
                        armies,
                    }]);
                }
            }
        }
    }
}
