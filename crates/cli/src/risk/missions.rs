//! Risk with missions.

use anyhow::Result;
use risk_core::missions::{Command, Event, Missions, Phase, Rules, View, attack_until_it_falls};
use risk_core::{Army, Board, Map, Region, Territory, Unit, UnitTable};
use tabletop_kit::Seat;

use super::grammar::{self, ATTACK, MOVE, PLACE};
use super::news::{self, Deed};
use super::survey::{self, Survey};
use super::{HOW_TO_TYPE, is_just_the_turn, odds, without_verb};
use crate::front::{Cue, Front, News, Order, Scene};
use crate::page::{Page, STRONG, paint};
use crate::typed::{not_understood, verb_and_rest};
use crate::words::{all_of, counted};

impl Front for Missions {
    const TITLE: &str = "Risk";
    const OPPONENT: &str = "planner";
    const SPARRING_PARTNER: &str = "rush";
    const HELP: &[(&str, &str)] = &[
        (
            "place 3 peru",
            "place soldiers; or `all`, `1 cavalry`, `2 cannons`",
        ),
        (
            "attack brazil from peru",
            "roll one round; add `with 2` to choose who goes",
        ),
        (
            "blitz brazil from peru",
            "attack until it falls or you run out",
        ),
        (
            "move 3 peru to brazil",
            "cross one border; or `all`, `1 cavalry`",
        ),
        ("end", "end your turn"),
        (
            "look [peru]",
            "your units' movement, or a territory's borders",
        ),
        ("odds brazil from peru", "the chances of one battle"),
    ];
    const VERBS: &[&str] = &["attack", "blitz", "end", "look", "move", "place"];
    const IS_BATTLE: Option<fn(&Event) -> bool> =
        Some(|event| matches!(event, Event::Fought { .. }));

    fn introduce(_: &Rules, page: &mut Page) {
        page.say(
            "Win by fulfilling your secret mission, or by conquering the world. Each turn you spend \
             your reinforcements on soldiers, cavalry and cannons, then move and attack as you like. \
             In a battle the highest dice meet, and a tie goes to the defender.",
        );
        page.say(HOW_TO_TYPE);
    }

    fn explain(rules: &Rules, page: &mut Page) {
        let units = rules.units();
        page.draw(paint(STRONG, "  Unit     Cost  Rolls     Movement"));
        for unit in Unit::ALL {
            let (lowest, highest) = units.power(unit).into_inner();
            let (name, rolls) = (unit.to_string(), format!("{lowest} to {highest}"));
            page.draw(format!(
                "  {name:8} {:>4}  {rolls:9} {}",
                units.cost(unit),
                units.movement(unit)
            ));
        }
        page.say(
            "You get 1 to spend for every 3 territories, a bonus for each whole region, and with \
             even chances 1 for each capture of your last turn; never less than 2.",
        );
        survey::tell_bonuses(rules.map(), |region| rules.region_bonus(region), page);
        page.say(
            "Crossing a border costs a unit one movement point, and one unit always stays behind. \
             1 to 3 units that have a point attack, and up to 2 defend. Highest meets highest and \
             second meets second; the lower roll is destroyed. The attackers move into what they \
             capture. On the map, + marks cavalry or cannons.",
        );
    }

    fn names(rules: &Rules) -> Vec<String> {
        survey::names(rules.map())
    }

    fn is_private(_: &View<'_>) -> bool {
        true
    }

    fn phase(view: &View<'_>) -> &'static str {
        if view.phase() == Phase::Attack {
            "attack"
        } else {
            "place"
        }
    }

    fn draw(scene: &Scene<'_, Self>, page: &mut Page) {
        let view = &scene.view;
        survey::draw(scene, view, |_| String::new(), page);
        for seat in scene.seats.all() {
            if let Some(mission) = view.mission(seat) {
                let whose = if scene.is_viewer(seat) {
                    "Your".into()
                } else {
                    format!("Seat {seat}'s")
                };
                page.say(format!(
                    "{whose} mission: {mission} ({}).",
                    view.progress(seat, mission)
                ));
            }
        }
    }

    fn redraws(scene: &Scene<'_, Self>, cue: Cue) -> bool {
        let is_fighting = matches!(scene.latest_events().next(), Some(Event::Fought { .. }));
        survey::redraws(&scene.view, cue, is_fighting)
    }

    fn tell(scene: &Scene<'_, Self>, news: &News<'_, Self>, page: &mut Page) {
        let deed = |event: &Event| match *event {
            Event::TurnStarted { turn, .. } => Deed::TurnStarted(turn),
            Event::Placed {
                seat,
                territory,
                units,
            } => Deed::Placed(seat, territory, units),
            Event::Fought {
                seat,
                from,
                to,
                round,
                ..
            } => Deed::Fought(seat, from, to, round),
            Event::Captured {
                seat,
                territory,
                loser,
            } => Deed::Captured(seat, territory, loser),
            Event::Moved { seat, .. } => Deed::Moved(seat),
            Event::TurnEnded { .. } => Deed::Routine,
            Event::Eliminated { .. } | Event::Resigned { .. } => Deed::Notable,
            Event::Reinforced { seat, .. } if scene.is_viewer(seat) => Deed::Notable,
            _ => Deed::Shown,
        };
        news::tell(scene, &scene.view, news, news.before.turn(), deed, page);
    }

    fn brief(scene: &Scene<'_, Self>, _: Seat, page: &mut Page) {
        match (scene.view.phase(), scene.latest_events().next()) {
            (Phase::Attack, Some(Event::Fought { from, to, .. })) => {
                survey::tell_front(&scene.view, from, to, page)
            }
            (Phase::Attack, _) => survey::tell_spare(&scene.view, page),
            _ => {}
        }
    }

    fn question(scene: &Scene<'_, Self>, seat: Seat) -> String {
        let reserve = scene.view.board().reserve(seat);
        let task = match scene.view.phase() {
            Phase::SetUp => format!(
                "place {}: `place N NAME`, or `auto`",
                counted(reserve, "soldier", "soldiers")
            ),
            Phase::Reinforce => {
                let cost = |unit| format!("{unit} {}", scene.rules.units().cost(unit));
                let costs = Unit::ALL.map(cost).join(", ");
                format!("`place` units worth {reserve} ({costs})")
            }
            _ => "`attack`, `blitz`, `move` or `end`".into(),
        };
        scene.address(seat, &task)
    }

    fn read(scene: &Scene<'_, Self>, seat: Seat, line: &str) -> Result<Order<Self>> {
        let (view, map) = (&scene.view, scene.rules.map());
        let (verb, rest) = verb_and_rest(line);
        let place = |text| -> Result<Command> {
            let parts = grammar::read(map, text, &PLACE)?;
            let units = parts.units(
                Army::soldiers(view.board().reserve(seat)),
                Army::soldiers(1),
            );
            Ok(Command::Place {
                territory: parts.to()?,
                units,
            })
        };
        Ok(Order::Send(match verb.as_str() {
            "place" => place(rest)?,
            "attack" => {
                let parts = grammar::read(map, rest, &ATTACK)?;
                let (from, to) = parts.route(view)?;
                let strongest = or_anyone(view, from, view.strongest_squad(from));
                Command::Attack {
                    from,
                    to,
                    squad: parts.units(strongest, strongest),
                }
            }
            "blitz" => {
                let (from, to) = grammar::read_blitz(view, rest)?;
                return Ok(Order::Run(Box::new(move |engine| {
                    attack_until_it_falls(engine, seat, from, to).map(drop)
                })));
            }
            "move" | "fortify" => {
                let parts = grammar::read(map, rest, &MOVE)?;
                let (from, to) = parts.route(view)?;
                let spare = or_anyone(view, from, view.spare(from));
                Command::Move {
                    from,
                    to,
                    units: parts.units(spare, spare),
                }
            }
            "end" | "done" | "pass" if is_just_the_turn(rest) => Command::EndTurn,
            "look" | "units" => {
                return survey::look(view, rest, |own| movement(view, own)).map(Order::Show);
            }
            _ if view.phase() == Phase::Attack => {
                return Err(not_understood(
                    line,
                    Self::VERBS,
                    "`attack TARGET from YOURS`, `end`",
                ));
            }
            _ => without_verb(line, Self::VERBS, "`place 3 TERRITORY`", place(line))?,
        }))
    }

    fn odds(scene: &Scene<'_, Self>, _: Seat, about: &str, page: &mut Page) -> Result<()> {
        odds::tell(&scene.view, about, page)
    }
}

/// The units, or if there are none, one that is there: the rules then say why it cannot go.
fn or_anyone(view: &View<'_>, from: Territory, units: Army) -> Army {
    if units.is_empty() {
        view.army(from).take(1, Unit::ALL)
    } else {
        units
    }
}

/// The movement points that a territory's units have left.
fn movement(view: &View<'_>, territory: Territory) -> String {
    let most = Unit::ALL
        .map(|unit| view.rules().units().movement(unit))
        .into_iter()
        .max();
    let groups = (0..=most.unwrap_or(0))
        .rev()
        .map(|points| (points, view.army_with_points(territory, points)));
    let groups: Vec<_> = groups.filter(|(_, units)| !units.is_empty()).collect();
    let moves = |points| counted(points, "move", "moves");
    if let [(points, _)] = groups[..] {
        return format!(": {} left", moves(points));
    }
    let groups = groups
        .iter()
        .map(|&(points, units)| format!("{} left for {units}", moves(points)));
    format!(": {}", all_of(groups))
}

impl Survey for View<'_> {
    fn map(&self) -> &Map {
        self.map()
    }

    fn board(&self) -> &Board {
        self.board()
    }

    fn seat(&self) -> Option<Seat> {
        self.viewer().seat()
    }

    fn unit_table(&self) -> UnitTable {
        self.rules().units().clone()
    }

    fn bonus(&self, region: Region) -> u32 {
        self.rules().region_bonus(region)
    }

    fn force(&self, territory: Territory) -> Army {
        self.army(territory)
    }

    /// If all could move, the cheapest is the one left behind.
    fn spare(&self, territory: Territory) -> Army {
        let most = self.army(territory).total().saturating_sub(1);
        self.movable(territory)
            .take(most, [Unit::Cannon, Unit::Cavalry, Unit::Soldier])
    }

    fn describe(&self, units: Army) -> String {
        units.to_string()
    }
}
