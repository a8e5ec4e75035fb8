//! The missions game by typed lines.

use tabletop_kit::talk::{Guide, Moment, News, Page, Prompt, Reading, Scene, Talk, TalkError};
use tabletop_kit::{Message, Notation, Seat, msg};

use super::commands::{self, OwnVerbs, PLACE};
use super::guide::{self, HelpLine, tell_bonuses, tell_missions};
use super::names::typed_name;
use super::rule_set::Read;
use super::{board, look, news, odds};
use crate::missions::{
    Command, LEAST_REINFORCEMENTS, Missions, Phase, Rules, TERRITORIES_PER_REINFORCEMENT, View,
};
use crate::unit_table::{MOST_ATTACKERS, MOST_DEFENDERS};
use crate::{Army, RiskView, Unit};

const VERBS: [&str; 7] = ["attack", "blitz", "end", "look", "mission", "move", "place"];

pub(crate) struct MissionsTalk;

impl Talk<Missions> for MissionsTalk {
    fn guide(&self, scene: &Scene<'_, Missions>) -> Guide {
        guide::assemble(scene, introduction(), explain, help, VERBS.into())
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
        let mut prompt = Prompt::new(scene.address(seat, task(&scene.view, seat)));
        if scene.view.may_attack() {
            prompt.brief = scene.page_of(|page| look::brief_attacker(scene, page));
        }
        prompt
    }

    fn read(&self, scene: &Scene<'_, Missions>, seat: Seat, line: &str) -> Read<Missions> {
        let own = OwnVerbs {
            all: VERBS.into(),
            implied: (scene.view.placeable() > 0).then(|| ("place", (PLACE.usage)())),
            read: read_cards,
        };
        commands::read(scene, seat, line, &own)
    }

    fn hint(&self, scene: &Scene<'_, Missions>, command: Command) -> Option<Message> {
        let name = |territory| typed_name(scene.rules.map(), territory);
        Some(match command {
            Command::Place { territory, units } => {
                msg!("place {units} on {to}", units, to = name(territory))
            }
            Command::Move { from, to, units } => {
                let (from, to) = (name(from), name(to));
                msg!("move {units} from {from} to {to}", units, from, to)
            }
            Command::Attack { from, to, squad } => {
                let (from, to, units) = (name(from), name(to), squad);
                msg!("attack {to} from {from} with {units}", to, from, units)
            }
            _ => return None,
        })
    }

    fn odds(&self, scene: &Scene<'_, Missions>, _: Seat, about: &str) -> Result<Page, TalkError> {
        match Missions::parse_command(scene.rules, about) {
            Ok(Command::Attack { from, to, .. }) => odds::in_short(scene, from, to),
            Ok(_) => Ok(Page::default()),
            Err(_) => odds::tell(scene, about),
        }
    }
}

fn read_cards(scene: &Scene<'_, Missions>, verb: &str, rest: &str) -> Option<Read<Missions>> {
    let show = |page: &mut Page| {
        if verb != "mission" {
            page.say(guide::no_cards());
        }
        look::tell_missions(scene, page);
    };
    commands::asks_for_cards(verb, rest).then(|| Ok(Reading::Show(scene.page_of(show))))
}

fn task(view: &View<'_>, seat: Seat) -> Message {
    let reserve = view.board().reserve(seat);
    match view.phase() {
        Phase::SetUp => {
            let units = Army::soldiers(reserve);
            msg!("place {units}: `place N NAME`, or `auto`", units)
        }
        Phase::Reinforce => {
            let cost = |name: Unit| msg!("{name} {n}", name, n = view.unit_table().cost(name));
            let costs = Message::list(Unit::ALL.map(cost));
            msg!("`place` units worth {reserve} ({costs})", reserve, costs)
        }
        _ => msg!("`attack`, `blitz`, `move` or `end`"),
    }
}

#[rustfmt::skip]
fn help(a: &Message, b: &Message) -> Vec<HelpLine> {
    let [blitz, blitz_until, odds] = guide::blitz_help(a, b);
    vec![
        (msg!("place 3 {a}", a), msg!("place soldiers; or `all`, `1 cavalry`, `2 cannons`")),
        (msg!("attack {b} from {a}", a, b), msg!("roll one round; add `with 2` to choose who goes")),
        blitz,
        blitz_until,
        (msg!("move 3 {a} to {b}", a, b), msg!("cross one border; or `all`, `1 cavalry`")),
        (msg!("end"), msg!("end your turn")),
        (msg!("look [{a}]", a), msg!("your units' movement, or a territory's borders")),
        (msg!("mission"), msg!("your mission, and how near you are")),
        odds,
    ]
}

fn introduction() -> Message {
    let turn = msg!(
        "Win by fulfilling your secret mission, or by conquering the world. Each turn you spend \
         your reinforcements on soldiers, cavalry and cannons, then move and attack as you like."
    );
    Message::sentences([turn, guide::dice_in_short()])
}

fn explain(rules: &Rules, page: &mut Page) {
    let units = &rules.settings().units;
    for unit in Unit::ALL {
        let (lowest, highest) = units.power(unit).into_inner();
        page.say(msg!(
            "{Unit}: costs {cost}, rolls {lowest} to {highest}, and has {n} movement point."
                | "{Unit}: costs {cost}, rolls {lowest} to {highest}, and has {n} movement points.",
            n = units.movement(unit),
            unit,
            cost = units.cost(unit),
            lowest,
            highest
        ));
    }
    page.say(msg!(
        "You get 1 to spend for every {each} territories, a bonus for each whole region, and with \
         even chances 1 for each capture of your last turn; never less than {least}.",
        each = TERRITORIES_PER_REINFORCEMENT,
        least = LEAST_REINFORCEMENTS
    ));
    tell_bonuses(rules.map(), |region| rules.region_bonus(region), page);
    let order = |[a, b, c]: [Unit; 3]| msg!("{a}, then {b}, then {c}", a, b, c);
    page.say(msg!(
        "Crossing a border costs a unit one movement point, and one unit always stays behind. \
         1 to {attackers} units that have a point attack. Up to {defenders} defend, chosen by \
         defence priority: {order}.",
        attackers = MOST_ATTACKERS,
        defenders = MOST_DEFENDERS,
        order = order(units.defence_order()),
    ));
    let ties = msg!(
        "A tie destroys the attacker. Equal rolls on one side are ranked by its priority, which for \
         the attacker is {order}. The attackers move into what they capture.",
        order = order(units.attack_order()),
    );
    page.say(Message::sentences([guide::dice(), ties]));
    page.say(match rules.settings().unique_missions {
        true => msg!("No two seats have the same mission."),
        false => msg!("Two seats may have the same mission."),
    });
    let missions = Seat::all(rules.seat_count()).flat_map(|seat| rules.missions_for(seat));
    tell_missions(rules.map(), missions, page);
}
