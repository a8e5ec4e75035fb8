//! What a screen shows of both rule sets: the kinds of move, the cards, and where events happened.

use tabletop_kit::{AmountLabel, CardFace, Die, Highlight, MoveKind, ToMessage, msg};

use super::event_kind::EventKind;
use crate::classic::{Card, Symbol};
use crate::wording::territory_name;
use crate::{Map, Roll, Territory, Unit, UnitTable};

/// `amounts` are what the kind counts, if it counts anything.
pub(super) fn kind(kind: &str, ends_turn: bool, amounts: Vec<AmountLabel>) -> MoveKind {
    let label = match kind {
        "claim" => msg!("Claim"),
        "choose_capital" => msg!("Choose as capital"),
        "trade" => msg!("Trade"),
        "place" => msg!("Place"),
        "attack" => msg!("Attack"),
        "defend" => msg!("Defend"),
        "move_in" => msg!("Move in"),
        "move" => msg!("Move"),
        "fortify" => msg!("Fortify"),
        _ => msg!("End the turn"),
    };
    let warning = match kind {
        "choose_capital" => Some(msg!("A capital cannot be changed later.")),
        "fortify" if ends_turn => Some(msg!("Fortifying ends your turn.")),
        "fortify" => Some(msg!("After fortifying you cannot attack in this turn.")),
        _ => None,
    };
    MoveKind {
        warning,
        is_hostile: kind == "attack",
        repeats: kind == "attack",
        starts_at_most: matches!(kind, "place" | "move_in" | "move" | "fortify"),
        amounts,
        ..MoveKind::new(label)
    }
}

/// What a kind of move counts under the classic rules.
pub(super) fn armies(kind: &str) -> AmountLabel {
    let (name, label, detail) = match kind {
        "defend" => ("dice", msg!("Dice"), None),
        "attack" => ("armies", msg!("Armies"), Some(msg!("each rolls one die"))),
        _ => ("armies", msg!("Armies"), None),
    };
    AmountLabel {
        name,
        label,
        detail,
    }
}

/// A kind of unit, with its cost where it is bought.
pub(super) fn units(table: &UnitTable, unit: Unit, kind: &str) -> AmountLabel {
    let (low, high) = table.power(unit).into_inner();
    let detail = match kind {
        "place" => msg!(
            "costs {cost}, rolls {low} to {high}, has {n} move"
                | "costs {cost}, rolls {low} to {high}, has {n} moves",
            n = table.movement(unit),
            cost = table.cost(unit),
            low,
            high
        ),
        _ => msg!("rolls {low} to {high}", low, high),
    };
    let label = match unit {
        Unit::Soldier => msg!("Soldiers"),
        Unit::Cavalry => msg!("Cavalry"),
        Unit::Cannon => msg!("Cannons"),
    };
    AmountLabel {
        name: unit.noun(2),
        label,
        detail: Some(detail),
    }
}

/// The symbols are chess pieces, which every system's fonts have.
pub(super) fn card(map: &Map, card: Card) -> CardFace {
    CardFace {
        symbol: match card.symbol() {
            Some(Symbol::Infantry) => '♙',
            Some(Symbol::Cavalry) => '♞',
            Some(Symbol::Artillery) => '♜',
            None => '★',
        },
        label: card
            .symbol()
            .map_or(msg!("Wild"), |it| it.to_message().capitalised()),
        detail: card.territory().map(|it| territory_name(map, it)),
    }
}

/// Where an event happened, and its dice. Those name their units if the rule set has several kinds.
pub(super) fn highlight(event: EventKind, names_units: bool) -> Highlight {
    let id = |it: &Territory| format!("territory-{}", it.index());
    let at = |territories: &[Territory]| Highlight::at(territories.iter().map(id));
    match event {
        EventKind::Claimed(_, territory) | EventKind::Placed(_, territory, _) => at(&[territory]),
        EventKind::Declared(across) | EventKind::Moved(_, across) => at(&across),
        EventKind::Fought([attacker, defender], across, round) => {
            let die = |seat, roll: &Roll| Die {
                seat,
                value: roll.value(),
                unit: names_units.then(|| roll.unit().into()),
                is_lost: roll.destroyed(),
            };
            let attack = round.attack().iter().map(|it| die(attacker, it));
            let defence = round.defence().iter().map(|it| die(defender, it));
            Highlight {
                dice: attack.chain(defence).collect(),
                ..at(&across)
            }
        }
        _ => Highlight::default(),
    }
}
