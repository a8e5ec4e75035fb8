//! `planner` looks past its own turn, and searches as hard as it is told to.

use risk_core::classic::bots::{self, Effort};
use risk_core::classic::{Card, Classic, Command, Config, Deal, Fortifying, Phase, Position};
use risk_core::missions::{self, Mission, MissionCard, Missions};
use risk_core::{Army, Bot, Chance, Engine, Game, Limits, Map, Roster, Seat, Territory, Viewer};

use crate::bots::table::{RuleSet, map, row, territories, turn};
use crate::support::Edit;

const ME: Seat = Seat::FIRST;
const RIVAL: Seat = Seat::SECOND;
const THIRD: Seat = Seat::THIRD;

fn play(config: Config, position: Position) -> (Vec<Command>, Classic) {
    turn(&config.with_position(position).unwrap(), bots::planner())
}

fn is_in_play(game: &Classic, seat: Seat) -> bool {
    game.view(Viewer::Spectator).board().is_in_play(seat)
}

fn cards<const N: usize>(territories: [Territory; N]) -> [Card; N] {
    territories.map(Card::Territory)
}

#[test]
fn it_shares_its_reserve_between_the_stacks_that_put_a_seat_out() {
    // The rival's land is at both ends, and a wall keeps the two stacks apart.
    let [left, west, wall, east, right] = territories();
    let position = Position::new()
        .hold_all(RIVAL, [left, right], 6)
        .hold_all(ME, [west, east], 1)
        .hold(THIRD, wall, 60)
        .hand(RIVAL, cards([left, west, wall, east]))
        .with(|it| it.sets_traded = 10)
        .phase(Phase::Reinforce)
        .reserve(ME, 36);
    let (_, game) = play(Classic::config(row(5), 3), position);
    assert!(!is_in_play(&game, RIVAL));
}

#[test]
fn it_spends_the_cards_of_one_seat_on_putting_out_the_next() {
    // Only the two sets that the first elimination brings can beat the third seat.
    let [weak, home, strong, a, b, c] = territories();
    let position = Position::new()
        .hold(RIVAL, weak, 12)
        .hold(ME, home, 25)
        .hold(THIRD, strong, 40)
        .hold_all(THIRD, [a, b, c], 1)
        .hand(RIVAL, cards([weak, home, strong, a]))
        .hand(ME, [Card::Territory(b), Card::Wild])
        .with(|it| it.sets_traded = 16);
    let (_, game) = play(Classic::config(row(6), 3), position);
    assert!(is_in_play(&game, ME) && game.status().is_over());
}

#[test]
fn it_guards_the_way_into_its_region() {
    let map = Map::classic();
    let named = |name| map.territory(name).unwrap();
    let australia = map.territories_in(map.region("Australia").unwrap());
    let position = Position::new()
        .hold_all(RIVAL, map.territories(), 2)
        .hold_all(THIRD, map.territories().step_by(2), 2)
        .hold_all(ME, australia.iter().copied(), 1)
        .hold_all(ME, ["Peru", "Iceland", "Japan"].map(named), 1)
        .hold(RIVAL, named("Siam"), 9)
        .phase(Phase::Reinforce)
        .reserve(ME, 12)
        .with(|it| it.has_captured = false);
    let (_, game) = play(Classic::config(map.clone(), 3), position);
    let view = game.view(Viewer::Spectator);
    let gate = ["Siam", "Indonesia"].map(named).into_iter();
    let guards = gate.filter(|&it| view.owner(it) == Some(ME));
    assert!(guards.map(|it| view.armies(it)).sum::<u32>() >= 4);
}

#[test]
fn it_leaves_no_region_to_a_rival_in_the_draft() {
    for name in ["Australia", "South America", "Africa"] {
        let map = Map::classic();
        let region = map.territories_in(map.region(name).unwrap());
        let config = Config::builder().deal(Deal::Draft).build().unwrap();
        let (mut engine, mut planner) = (Engine::<Classic>::new(config, 1), bots::planner());
        // The first seat claims the region for as long as any of it is free.
        while let Some(&territory) = region
            .iter()
            .find(|&&it| engine.view(ME).owner(it).is_none())
        {
            engine.apply(ME, Command::Claim { territory }).unwrap();
            let (seat, command) = engine.ask(&mut planner).unwrap();
            engine.apply(seat, command).unwrap();
        }
        let owner = |&it: &Territory| engine.view(ME).owner(it);
        assert!(region.iter().any(|it| owner(it) == Some(RIVAL)), "{name}");
    }
}

#[test]
fn it_takes_land_from_the_seat_that_the_deck_would_let_win() {
    // Two rows of land start at the seat's one stack. The longer is one short of the only mission.
    let borders = (1..12).map(|number| (if number == 7 { 0 } else { number - 1 }, number));
    let all = territories::<12>();
    let deck = [MissionCard::territories(7).unscaled()]
        .into_iter()
        .collect();
    let config = missions::Config::builder().seats(3).map(map(12, borders));
    let config = config.missions(deck).build().unwrap();
    for (leader, other) in [(RIVAL, THIRD), (THIRD, RIVAL)] {
        let position = missions::Position::new()
            .hold(ME, all[0], Army::soldiers(8))
            .hold_all(leader, all[1..7].iter().copied(), Army::soldiers(2))
            .hold_all(other, all[7..].iter().copied(), Army::soldiers(2));
        let mission = Mission::Territories { territories: 7 };
        let position = Seat::all(3).fold(position, |it, seat| it.mission(seat, mission));
        let config = config.with_position(position).unwrap();
        let (commands, _) = turn::<Missions>(&config, missions::bots::planner());
        assert!(
            matches!(commands[0], missions::Command::Attack { to, .. } if to == all[1]),
            "{commands:?}"
        );
    }
}

#[test]
fn the_roster_has_each_effort_by_name() {
    let record = |bot: bots::Builtin| {
        let mut engine = Engine::<Classic>::new(Config::default(), 1);
        let limits = Limits::default().with_turns(8);
        engine.play(&mut [bot, bots::rush()], limits).unwrap();
        engine.record().to_string()
    };
    let by_name = ["planner-easy", "planner", "planner-hard"].map(|it| Classic::bot(it).unwrap());
    let by_effort = [Effort::Easy, Effort::Normal, Effort::Hard].map(bots::planner_with);
    let [easy, normal, hard] = by_name.map(record);
    assert!(easy != normal && normal != hard);
    assert_eq!([easy, normal, hard], by_effort.map(record));
}

#[test]
fn the_easy_planner_is_easier() {
    let wins = Classic::batch(Map::classic(), &["planner", "planner-easy"], 40);
    assert!(wins.wins()[0] >= 24, "{wins:?}");
}

/// A new planner for every command, as a player gets who follows hints.
struct Forgetful;

impl<G: Roster> Bot<G> for Forgetful {
    fn choose(&mut self, view: &G::View<'_>, chance: &mut dyn Chance) -> G::Command {
        G::bot("planner").unwrap().choose(view, chance)
    }
}

#[test]
fn its_turns_end_though_it_remembers_nothing() {
    let config = risk_core::classic::ConfigBuilder::capital(3).map(row(12));
    let config = config.fortifying(Fortifying::Free).build().unwrap();
    let mut engine = Engine::<Classic>::new(config, 1);
    let bots = &mut [Forgetful, Forgetful, Forgetful];
    engine.play(bots, Limits::default()).unwrap();
    assert!(engine.status().is_over());
}
