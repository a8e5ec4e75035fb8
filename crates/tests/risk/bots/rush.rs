//! `rush` is an honest opponent, and plays as its description says.

use risk_core::classic::{self, Classic, Command, Phase, Position};
use risk_core::missions::{self, Missions};
use risk_core::{Army, Chance, Engine, Game, Map, RiskView, Seat, Seed, Tally, Viewer};

use crate::bots::table::{RuleSet, map, one_way_map, row, territories, turn};

const ME: Seat = Seat::FIRST;
const RIVAL: Seat = Seat::SECOND;

fn classic_turn(map: Map, position: Position) -> Vec<Command> {
    let config = Classic::config(map, 2).with_position(position).unwrap();
    turn::<Classic>(&config, classic::bots::rush()).0
}

#[test]
fn it_beats_random_in_95_of_100_games() {
    let names = ["rush", "random"];
    assert!(Classic::batch(Map::classic(), &names, 400).wins()[0] >= 380);
    assert!(Missions::batch(Map::classic(), &names, 400).wins()[0] >= 380);
}

#[derive(Default)]
struct Rounds(u64);

impl Tally<Classic> for Rounds {
    fn event(&mut self, event: &classic::Event) {
        self.0 += u64::from(matches!(event, classic::Event::Fought { .. }));
    }

    fn merge(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Tally<Missions> for Rounds {
    fn event(&mut self, event: &missions::Event) {
        self.0 += u64::from(matches!(event, missions::Event::Fought { .. }));
    }

    fn merge(&mut self, other: Self) {
        self.0 += other.0;
    }
}

fn assert_fights_to_the_end<G: RuleSet>(seats: usize)
where
    Rounds: Tally<G>,
{
    let (batch, bots) = (G::rotated(Map::classic(), seats), || {
        vec![G::bot("rush").unwrap(); seats]
    });
    let (summary, rounds) = batch.run_with(0..400, bots, Rounds::default).unwrap();
    assert!(summary.unfinished() <= 4, "{summary:?}");
    assert!(
        rounds.0 * 10 >= summary.commands() * 3,
        "{} of {summary:?}",
        rounds.0
    );
}

#[test]
fn of_100_games_99_end_and_30_of_100_commands_roll_dice() {
    for seats in [2, 4] {
        assert_fights_to_the_end::<Classic>(seats);
        assert_fights_to_the_end::<Missions>(seats);
    }
}

#[test]
fn it_places_everything_on_its_largest_stack_at_the_front() {
    let [rear, large, rival, small] = territories();
    let position = Position::new()
        .hold(ME, rear, 9)
        .hold(ME, large, 4)
        .hold(ME, small, 3);
    let position = position
        .hold(RIVAL, rival, 50)
        .phase(Phase::Trade)
        .reserve(ME, 7);
    assert_eq!(
        classic_turn(row(4), position)[0],
        Command::Place {
            territory: large,
            armies: 7
        }
    );
}

#[test]
fn it_attacks_from_about_even_odds_up() {
    let [from, to] = territories();
    // The chances of conquest are .754, .656, .477 and .50, and with one attacker fewer below .42.
    for (attackers, defenders) in [(2, 1), (3, 2), (4, 4), (11, 12)] {
        let first = |attackers: u32| {
            let position = Position::new()
                .hold(ME, from, attackers + 1)
                .hold(RIVAL, to, defenders);
            classic_turn(row(2), position)[0]
        };
        assert_eq!(
            first(attackers),
            Command::Attack {
                from,
                to,
                armies: attackers.min(3)
            }
        );
        assert_eq!(first(attackers - 1), Command::EndTurn);
    }
}

#[test]
fn it_keeps_its_stack_out_of_a_dead_end() {
    let [dead_end, from, open, beyond] = territories();
    let moves_in = |to, other| {
        let position = Position::new()
            .hold(ME, from, 20)
            .hold(ME, to, 0)
            .hold(RIVAL, other, 1);
        let position = position
            .hold(RIVAL, beyond, 1)
            .phase(Phase::MoveIn { from, to, least: 3 });
        classic_turn(row(4), position)[0]
    };
    assert_eq!(moves_in(dead_end, open), Command::MoveIn { armies: 3 });
    assert_eq!(moves_in(open, dead_end), Command::MoveIn { armies: 19 });
}

#[test]
fn a_large_stack_leaves_enough_behind_to_take_what_it_passes() {
    let [home, rest @ ..] = territories::<8>();
    let fork = map(8, [(0, 1), (1, 2), (2, 3), (1, 4), (4, 5), (5, 6), (6, 7)]);
    let position = Position::new().hold(ME, home, 200).hold_all(RIVAL, rest, 1);
    let config = Classic::config(fork, 2).with_position(position).unwrap();
    assert!(
        turn::<Classic>(&config, classic::bots::rush())
            .1
            .status()
            .is_over()
    );
}

#[test]
fn it_brings_rear_units_forward_by_the_shortest_way() {
    let [rear, detour, further, middle, front, rival] = territories();
    let map = map(6, [(0, 1), (1, 2), (2, 4), (0, 3), (3, 4), (4, 5)]);
    let mine = [detour, further, middle, front];
    let position = Position::new()
        .hold_all(ME, mine, 1)
        .hold(ME, rear, 8)
        .hold(RIVAL, rival, 50);
    assert_eq!(
        classic_turn(map.clone(), position),
        [Command::Fortify {
            from: rear,
            to: middle,
            armies: 7
        }]
    );

    let position = missions::Position::new()
        .hold_all(ME, mine, Army::soldiers(1))
        .hold(ME, rear, Army::soldiers(8))
        .hold(RIVAL, rival, Army::soldiers(50));
    let config = Missions::config(map, 2).with_position(position).unwrap();
    let (_, game) = turn::<Missions>(&config, missions::bots::rush());
    assert_eq!(game.view(Viewer::Spectator).army(front), Army::soldiers(8));
}

#[test]
fn it_knows_that_a_cannon_is_worth_several_soldiers() {
    let [from, to] = territories();
    let attacks = |attack, defence| {
        let position = missions::Position::new()
            .hold(ME, from, attack)
            .hold(RIVAL, to, defence);
        let config = Missions::config(row(2), 2).with_position(position).unwrap();
        turn::<Missions>(&config, missions::bots::rush()).0[0] != missions::Command::EndTurn
    };
    assert!(!attacks(Army::soldiers(6), Army::cannons(2)));
    assert!(attacks(Army::cannons(3), Army::soldiers(6)));
}

/// Maps of up to 64 territories have quicker code of their own. The larger map here only adds land
/// that the seat can never reach, so both must be played alike.
#[test]
fn a_small_map_is_played_as_any_map_is() {
    let world = Map::classic();
    let borders = world.borders().map(|(a, b)| (a.index(), b.index()));
    let borders = borders.flat_map(|(a, b)| [(a, b), (b, a)]);
    let borders = Vec::from_iter(borders);
    let maps = [43, 70].map(|size| {
        let tail = (42..size).map(|number| (number, number - 1));
        one_way_map(size, borders.iter().copied().chain(tail))
    });
    let mut chance = Seed::from(1).chance();
    for _ in 0..100 {
        let mut stack = || {
            (
                Seat::from_index(chance.below(2) as usize).unwrap(),
                1 + chance.below(3).pow(3),
            )
        };
        let stacks = Vec::from_iter(world.territories().map(|it| (it, stack())));
        let [small, large] = maps.each_ref().map(|map| {
            let mut plain = Position::new().hold_all(RIVAL, map.territories(), 1);
            let mut mixed =
                missions::Position::new().hold_all(RIVAL, map.territories(), Army::soldiers(1));
            for &(territory, (seat, units)) in &stacks {
                plain = plain.hold(seat, territory, units);
                mixed = mixed.hold(seat, territory, Army::new(units, units % 2, units / 9));
            }
            let plain = plain.phase(Phase::Reinforce).reserve(ME, 7);
            let mixed = mixed.phase(missions::Phase::Reinforce).reserve(ME, 7);
            let mixed = mixed.mission(ME, missions::Mission::World);
            let config = Missions::config(map.clone(), 2)
                .with_position(mixed)
                .unwrap();
            (
                classic_turn(map.clone(), plain),
                turn::<Missions>(&config, missions::bots::rush()).0,
            )
        });
        assert_eq!(small, large);
    }
}

/// Stacks of soldiers alone have quicker code too.
#[test]
fn it_sends_all_the_soldiers_that_can_go() {
    let mut compared = 0;
    for seed in 0..8 {
        let mut engine = Engine::<Missions>::new(missions::Config::default(), seed);
        let mut bot = missions::bots::rush();
        while let Some((seat, command)) = engine.ask(&mut bot) {
            let view = engine.view(seat);
            let counts = match command {
                missions::Command::Attack { from, squad, .. } => Some((from, squad, 3)),
                missions::Command::Move { from, to, units } if view.owner(to).is_some() => {
                    Some((from, units, u32::MAX))
                }
                _ => None,
            };
            if let Some((from, sent, most)) = counts {
                assert_eq!(sent.total(), view.spare(from, 1).total().min(most));
                compared += 1;
            }
            engine.apply(seat, command).unwrap();
        }
    }
    assert!(compared > 1000, "{compared}");
}
