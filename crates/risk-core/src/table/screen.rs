//! What a screen shows of both rule sets: the kinds of move, the cards, and where events happened.

use tabletop_kit::{
    AmountLabel, CardFace, Die, Highlight, Message, MoveKind, Seat, ToMessage, msg,
};

use crate::classic::{self, Card, Symbol};
use crate::wording::territory_name;
use crate::{Map, Roll, Round, Territory, Unit, UnitTable, missions};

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

pub(super) fn of_classic(event: &classic::Event) -> Highlight {
    use classic::Event::{AttackDeclared, CardBonusPlaced, Claimed, Fortified, Fought, Placed};

    match *event {
        Claimed { territory, .. }
        | Placed { territory, .. }
        | CardBonusPlaced { territory, .. } => at(&[territory]),
        AttackDeclared { from, to, .. } | Fortified { from, to, .. } => at(&[from, to]),
        Fought {
            seat,
            defender,
            from,
            to,
            round,
        } => Highlight {
            dice: dice([seat, defender], &round, |_| None),
            ..at(&[from, to])
        },
        _ => Highlight::default(),
    }
}

pub(super) fn of_missions(event: &missions::Event) -> Highlight {
    use missions::Event::{Fought, Moved, Placed};

    match *event {
        Placed { territory, .. } => at(&[territory]),
        Moved { from, to, .. } => at(&[from, to]),
        Fought {
            seat,
            defender,
            from,
            to,
            round,
        } => Highlight {
            dice: dice([seat, defender], &round, |unit| Some(unit.into())),
            ..at(&[from, to])
        },
        _ => Highlight::default(),
    }
}

fn at(territories: &[Territory]) -> Highlight {
    Highlight::at(
        territories
            .iter()
            .map(|it| format!("territory-{}", it.index())),
    )
}

/// `sides` are the attacker and the defender.
fn dice(sides: [Seat; 2], round: &Round, name: fn(Unit) -> Option<Message>) -> Vec<Die> {
    let die = |seat, roll: &Roll| Die {
        seat,
        value: roll.value(),
        unit: name(roll.unit()),
        is_lost: roll.destroyed(),
    };
    let sides = sides.into_iter().zip([round.attack(), round.defence()]);
    sides
        .flat_map(|(seat, rolls)| rolls.iter().map(move |it| die(seat, it)))
        .collect()
}
