//! The bot that plays at random.

use tabletop_kit::{Chance, Seat};

use crate::bots::pick;
use crate::classic::{Command, Phase, View};

#[inline(never)]
pub(super) fn choose(view: &View<'_>, chance: &mut dyn Chance) -> Option<Command> {
    let seat = view.seat_to_act()?;
    if (view.must_trade() || (view.may_trade() && chance.below(2) == 0))
        && let Some(cards) = pick::any(view.hand()?.sets(), chance)
    {
        return Some(Command::Trade { cards });
    }
    Some(match view.phase() {
        Phase::Draft => Command::Claim {
            territory: pick::any(view.unclaimed(), chance)?,
        },
        Phase::MoveIn { from, least, .. } => Command::MoveIn {
            armies: least + chance.below(view.armies(from) - least),
        },
        Phase::Attack => attack_or_end(view, seat, chance),
        Phase::PlaceNeutral { armies } => Command::Place {
            territory: pick::any(view.neutral_territories(), chance)?,
            armies: pick::up_to(armies, chance),
        },
        Phase::ChooseCapital => Command::ChooseCapital {
            territory: pick::own_territory(view.board(), seat, chance)?,
        },
        Phase::Defend { .. } => Command::Defend {
            dice: pick::up_to(2, chance),
        },
        Phase::Fortify => match attack_or_end(view, seat, chance) {
            fortify @ Command::Fortify { .. } if chance.below(2) == 0 => fortify,
            _ => Command::EndTurn,
        },
        phase => Command::Place {
            territory: pick::own_territory(view.board(), seat, chance)?,
            armies: match phase {
                Phase::SetUp => 1,
                _ => pick::up_to(view.board().reserve(seat), chance),
            },
        },
    })
}

/// Attacks across a random border if it finds one, and otherwise fortifies across the last that it can.
#[inline]
fn attack_or_end(view: &View<'_>, seat: Seat, chance: &mut dyn Chance) -> Command {
    let mut ending = Command::EndTurn;
    for _ in 0..pick::PROBES {
        let border = pick::border(view.map(), view.board(), seat, chance);
        let Some((from, to)) = border.filter(|&(from, _)| view.armies(from) > 1) else {
            continue;
        };
        let spare = view.armies(from) - 1;
        if view.owner(to) != Some(seat) {
            let armies = pick::up_to(spare.min(3), chance);
            return Command::Attack { from, to, armies };
        }
        let armies = pick::up_to(spare, chance);
        ending = Command::Fortify { from, to, armies };
    }
    ending
}
