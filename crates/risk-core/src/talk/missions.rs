//! The missions game by typed lines.

use tabletop_kit::talk::{
    Guide, Moment, News, Page, Prompt, Reading, Scene, Talk, TalkError, Tone,
};
use tabletop_kit::{Notation, Seat};

use super::commands::{self, OwnVerbs};
use super::guide::{
    self, BLITZ_HELP, DICE, DICE_IN_SHORT, HelpLine, NO_CARDS, ODDS_HELP, tell_bonuses,
    tell_missions,
};
use super::rule_set::{EventKind, Read, RiskRuleSet};
use super::{board, look, news, odds};
use crate::missions::{
    Command, Event, LEAST_REINFORCEMENTS, Missions, Phase, Rules, TERRITORIES_PER_REINFORCEMENT,
    View,
};
use crate::unit_table::{MOST_ATTACKERS, MOST_DEFENDERS};
use crate::{Army, RiskView, Unit, UnitTable};

const VERBS: [&str; 7] = ["attack", "blitz", "cards", "end", "look", "move", "place"];

#[rustfmt::skip]
const HELP: [HelpLine; 9] = [
    ("place 3 {A}", "place soldiers; or `all`, `1 cavalry`, `2 cannons`"),
    ("attack {B} from {A}", "roll one round; add `with 2` to choose who goes"),
    BLITZ_HELP[0],
    BLITZ_HELP[1],
    ("move 3 {A} to {B}", "cross one border; or `all`, `1 cavalry`"),
    ("end", "end your turn"),
    ("look [{A}]", "your units' movement, or a territory's borders"),
    ("cards", "your mission, and how near you are"),
    ODDS_HELP,
];

pub(crate) struct MissionsTalk;

impl Talk<Missions> for MissionsTalk {
    fn guide(&self, scene: &Scene<'_, Missions>) -> Guide {
        let rules = scene.rules;
        let explanation = Page::of(|page| explain(rules, page));
        guide::assemble(
            rules.map(),
            introduction(),
            explanation,
            &HELP,
            VERBS.into(),
        )
    }

    fn moment(&self, scene: &Scene<'_, Missions>) -> Moment {
        Moment {
            is_private: true,
            phase: match scene.view.phase() {
                Phase::Attack => "attack",
                _ => "place",
            },
            redraws: board::redraws(scene),
        }
    }

    fn draw(&self, scene: &Scene<'_, Missions>, page: &mut Page) {
        board::draw(scene, page);
        look::tell_missions(scene, page);
    }

    fn standing(&self, scene: &Scene<'_, Missions>, page: &mut Page) {
        board::tell_sides(scene, page);
        look::tell_missions(scene, page);
    }

    fn tell(&self, scene: &Scene<'_, Missions>, news: &News<'_, Missions>, page: &mut Page) {
        news::tell(scene, news, page);
    }

    fn prompt(&self, scene: &Scene<'_, Missions>, seat: Seat) -> Prompt {
        let mut prompt = Prompt::new(scene.address(seat, &task(&scene.view, seat)));
        if scene.view.may_attack() {
            look::brief_attacker(scene, &mut prompt.brief);
        }
        prompt
    }

    fn read(&self, scene: &Scene<'_, Missions>, seat: Seat, line: &str) -> Read<Missions> {
        let own = OwnVerbs {
            all: VERBS.into(),
            implied: (scene.view.placeable() > 0).then_some(("place", "`place 3 TERRITORY`")),
            read: read_cards,
        };
        commands::read(scene, seat, line, &own)
    }

    fn odds(&self, scene: &Scene<'_, Missions>, _: Seat, about: &str) -> Result<Page, TalkError> {
        match Missions::parse_command(scene.rules, about) {
            Ok(Command::Attack { from, to, .. }) => odds::in_short(&scene.view, from, to),
            Ok(_) => Ok(Page::default()),
            Err(_) => odds::tell(scene, about),
        }
    }
}

impl RiskRuleSet for Missions {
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
}

fn read_cards(scene: &Scene<'_, Missions>, verb: &str, rest: &str) -> Option<Read<Missions>> {
    let show = |page: &mut Page| {
        page.say(NO_CARDS);
        look::tell_missions(scene, page);
    };
    commands::asks_for_cards(verb, rest).then(|| Ok(Reading::Show(Page::of(show))))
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

fn introduction() -> String {
    format!(
        "Win by fulfilling your secret mission, or by conquering the world. Each turn you spend \
         your reinforcements on soldiers, cavalry and cannons, then move and attack as you like. \
         {DICE_IN_SHORT}"
    )
}

fn explain(rules: &Rules, page: &mut Page) {
    draw_units(&rules.settings().units, page);
    page.say(format!(
        "You get 1 to spend for every {TERRITORIES_PER_REINFORCEMENT} territories, a bonus for \
         each whole region, and with even chances 1 for each capture of your last turn; never \
         less than {LEAST_REINFORCEMENTS}."
    ));
    tell_bonuses(rules.map(), |region| rules.region_bonus(region), page);
    let order = |units: [Unit; 3]| units.map(|unit| unit.to_string()).join(", then ");
    let [attack, defence] = [
        rules.settings().units.attack_order(),
        rules.settings().units.defence_order(),
    ];
    page.say(format!(
        "Crossing a border costs a unit one movement point, and one unit always stays behind. \
         1 to {MOST_ATTACKERS} units that have a point attack. Up to {MOST_DEFENDERS} defend, \
         chosen by defence priority: {}.",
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

fn draw_units(units: &UnitTable, page: &mut Page) {
    page.draw(Tone::Strong.text("  Unit     Cost  Rolls     Movement"));
    for unit in Unit::ALL {
        let (lowest, highest) = units.power(unit).into_inner();
        let (name, rolls) = (unit.to_string(), format!("{lowest} to {highest}"));
        let (cost, movement) = (units.cost(unit), units.movement(unit));
        page.draw(format!("  {name:8} {cost:>4}  {rolls:9} {movement}"));
    }
}
