//! What is particular to the rule set with three kinds of unit.

use tabletop_kit::Seat;
use tabletop_kit::talk::words::{all_of, counted};
use tabletop_kit::talk::{Page, Scene, Tone};

use super::rule_set::{EventKind, RuleSet};
use super::rules::{DICE, DICE_IN_SHORT, most_attackers, tell_bonuses, tell_missions};
use crate::missions::{
    Command, Event, LEAST_REINFORCEMENTS, Missions, Phase, Rules, TERRITORIES_PER_REINFORCEMENT,
    View,
};
use crate::unit_table::MOST_DEFENDERS;
use crate::{Army, Map, RiskView, Territory, Unit, UnitTable};

impl RuleSet for Missions {
    fn map(rules: &Rules) -> &Map {
        rules.map()
    }

    fn introduction(_: &Rules) -> String {
        format!(
            "Win by fulfilling your secret mission, or by conquering the world. Each turn you spend \
             your reinforcements on soldiers, cavalry and cannons, then move and attack as you like. \
             {DICE_IN_SHORT}"
        )
    }

    fn explain(rules: &Rules, page: &mut Page) {
        draw_units(rules.units(), page);
        page.say(format!(
            "You get 1 to spend for every {TERRITORIES_PER_REINFORCEMENT} territories, a bonus for \
             each whole region, and with even chances 1 for each capture of your last turn; never \
             less than {LEAST_REINFORCEMENTS}."
        ));
        tell_bonuses(rules.map(), |region| rules.region_bonus(region), page);
        let order = |units: [Unit; 3]| units.map(|unit| unit.to_string()).join(", then ");
        let [attack, defence] = [rules.units().attack_order(), rules.units().defence_order()];
        page.say(format!(
            "Crossing a border costs a unit one movement point, and one unit always stays behind. \
             1 to {} units that have a point attack. Up to {} defend, chosen by defence priority: {}.",
            most_attackers(),
            MOST_DEFENDERS,
            order(defence),
        ));
        page.say(format!(
            "{DICE} A tie destroys the attacker. Equal rolls on one side are ranked by its priority, \
             which for the attacker is {}. The attackers move into what they capture. On the map, + \
             marks cavalry or cannons.",
            order(attack),
        ));
        page.say(match rules.settings().unique_missions {
            true => "No two seats have the same mission.",
            false => "Two seats may have the same mission.",
        });
        let missions = Seat::all(rules.seat_count()).flat_map(|seat| rules.missions_for(seat));
        tell_missions(rules.map(), missions, page);
    }

    fn help(_: &Rules) -> [Vec<(&'static str, &'static str)>; 2] {
        let before = vec![
            (
                "place 3 {A}",
                "place soldiers; or `all`, `1 cavalry`, `2 cannons`",
            ),
            (
                "attack {B} from {A}",
                "roll one round; add `with 2` to choose who goes",
            ),
        ];
        let after = vec![
            (
                "move 3 {A} to {B}",
                "cross one border; or `all`, `1 cavalry`",
            ),
            ("end", "end your turn"),
            (
                "look [{A}]",
                "your units' movement, or a territory's borders",
            ),
            ("cards", "your mission, and how near you are"),
        ];
        [before, after]
    }

    fn verbs(_: &Rules) -> Vec<&'static str> {
        vec!["move"]
    }

    fn describe(units: Army) -> String {
        units.to_string()
    }

    fn is_private(_: &View<'_>) -> bool {
        true
    }

    fn phase(view: &View<'_>) -> &'static str {
        match view.phase() {
            Phase::Attack => "attack",
            _ => "place",
        }
    }

    fn battle_of(command: Command) -> Option<(Territory, Territory)> {
        match command {
            Command::Attack { from, to, .. } => Some((from, to)),
            _ => None,
        }
    }

    fn event_kind(event: Event) -> EventKind {
        match event {
            Event::TurnStarted { turn, .. } => EventKind::TurnStarted(turn),
            Event::Placed {
                seat,
                territory,
                units,
            } => EventKind::Placed(seat, territory, units),
            Event::Fought {
                seat,
                from,
                to,
                round,
                ..
            } => EventKind::Fought {
                seat,
                from,
                to,
                round,
            },
            Event::Captured {
                seat,
                territory,
                loser,
            } => EventKind::Captured {
                seat,
                territory,
                loser,
            },
            Event::Moved { seat, to, .. } => EventKind::Moved(seat, to),
            Event::TurnEnded { .. } => EventKind::Routine,
            Event::Reinforced { seat, .. } => EventKind::ForSeat(seat),
            Event::TerritoryDealt { .. }
            | Event::MissionDealt { .. }
            | Event::Supplied { .. }
            | Event::MissionRevealed { .. }
            | Event::GameOver { .. } => EventKind::Shown,
            _ => EventKind::Notable,
        }
    }

    /// The movement points that the units have left.
    fn territory_note(view: &View<'_>, territory: Territory) -> String {
        let group = |points| (points, view.army_with_points(territory, points));
        let groups = (0..=UnitTable::MAX_MOVEMENT).rev().map(group);
        let groups: Vec<_> = groups.filter(|(_, units)| !units.is_empty()).collect();
        let moves = |points| counted(points, "move", "moves");
        if let [(points, _)] = groups[..] {
            return format!(": {} left", moves(points));
        }
        let entry = |(points, units)| format!("{} left for {units}", moves(points));
        format!(": {}", all_of(groups.into_iter().map(entry)))
    }

    fn show_cards(_: &Scene<'_, Self>, page: &mut Page) {
        page.say("These rules have no cards to trade.");
    }

    fn task(view: &View<'_>, seat: Seat) -> String {
        let reserve = view.board().reserve(seat);
        match view.phase() {
            Phase::SetUp => format!(
                "place {}: `place N NAME`, or `auto`",
                Army::soldiers(reserve)
            ),
            Phase::Reinforce => {
                let cost = |unit| format!("{unit} {}", view.unit_table().cost(unit));
                format!(
                    "`place` units worth {reserve} ({})",
                    Unit::ALL.map(cost).join(", ")
                )
            }
            _ => "`attack`, `blitz`, `move` or `end`".into(),
        }
    }

    fn implied_verb(view: &View<'_>) -> Option<(&'static str, &'static str)> {
        (view.placeable() > 0).then_some(("place", "`place 3 TERRITORY`"))
    }
}

fn draw_units(units: &UnitTable, page: &mut Page) {
    page.draw(Tone::Strong.text("  Unit     Cost  Rolls     Movement"));
    for unit in Unit::ALL {
        let (lowest, highest) = units.power(unit).into_inner();
        let (name, rolls) = (unit.to_string(), format!("{lowest} to {highest}"));
        let (cost, movement) = (units.cost(unit), units.movement(unit));
        page.draw(format!("  {name:8} {cost:>4}  {rolls:9} {movement}"));
    }
}
