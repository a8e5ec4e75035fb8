use std::collections::{HashMap, HashSet};

use battleship_core::classic as ships;
use risk_core::kit::strategies::Games;
use risk_core::laws::Lawful;
use risk_core::{
    Army, Discard, Engine, Game, Map, Outcomes, OutcomesError, Seat, Seed, Territory, Viewer,
    chance, classic, missions,
};

use crate::{AnimalTrail, Battleship, Missions, Risk, SharedSea, for_all_five, samples};

for_all_five!(
    outcomes_are_what_every_roll_of_the_real_dice_gives,
    a_refused_command_has_its_own_error
);

/// Sends a command with each value of each draw that follows those of `start`.
fn roll_everything<G: Game>(
    game: &G,
    (seat, command): (Seat, G::Command),
    (start, probability): (&[u32], f64),
    totals: &mut HashMap<G, f64>,
) {
    let (mut next, mut bounds) = (game.clone(), Vec::new());
    let mut dice = chance::from_fn(|bound| {
        bounds.push(bound);
        start.get(bounds.len() - 1).copied().unwrap_or(0)
    });
    next.apply(seat, command, &mut dice, &mut Discard).unwrap();
    let Some(&bound) = bounds.get(start.len()) else {
        return *totals.entry(next).or_default() += probability;
    };
    for value in 0..bound {
        let longer = (&*[start, &[value]].concat(), probability / f64::from(bound));
        roll_everything(game, (seat, command), longer, totals);
    }
}

fn assert_exact<G: Outcomes>(game: &G, seat: Seat, command: G::Command) -> usize {
    let (listed, mut rolled) = (game.outcomes(seat, command).unwrap(), HashMap::new());
    roll_everything(game, (seat, command), (&[], 1.0), &mut rolled);
    assert_eq!(listed.len(), rolled.len(), "{command:?}");
    for (next, probability) in &listed {
        let expected = rolled.remove(next).expect("each is real, and listed once");
        assert!((probability - expected).abs() < 1e-11, "{command:?}");
    }
    listed.len()
}

fn outcomes_are_what_every_roll_of_the_real_dice_gives<G: Lawful + Outcomes>() {
    let (mut seen, mut checked) = (HashSet::new(), 0);
    for game in samples(Games::<G>::new().longest(400), 24) {
        for step in game.steps() {
            let (seat, command) = (step.seat(), step.command());
            let bounds = Vec::from_iter(step.draws().iter().map(|draw| draw.below));
            let ways: f64 = bounds.iter().copied().map(f64::from).product();
            let listed = match step.before().outcomes(seat, command) {
                Err(OutcomesError::TooMany) if ways > 100.0 => continue,
                listed => listed.unwrap(),
            };
            let total: f64 = listed.iter().map(|(_, probability)| probability).sum();
            assert!((total - 1.0).abs() < 1e-9, "{command:?} adds up to {total}");
            assert!(listed.iter().any(|(next, _)| next == step.after()));
            // Placing a fleet draws until the ships fit, so its rolls have no end.
            let has_no_end = format!("{command:?}") == "PlaceRest";
            let kind = (std::mem::discriminant(&command), bounds);
            if ways < 20_000.0 && !has_no_end && seen.len() < 60 && seen.insert(kind) {
                checked += assert_exact(step.before(), seat, command);
            }
        }
    }
    assert!(checked >= 3, "only {checked} outcomes were compared");
}

fn a_refused_command_has_its_own_error<G: Lawful + Outcomes>() {
    let (commands, mut refused) = (samples(G::commands(), 60), 0);
    for position in samples(Games::<G>::new().longest(200).positions(), 12) {
        let game = position.game();
        for (&command, seat) in commands.iter().zip(Seat::all(3).cycle()) {
            let mut dice = Seed::from(0).chance();
            if let Err(error) = game.clone().apply(seat, command, &mut dice, &mut Discard) {
                let expected = Err(OutcomesError::Refused(error));
                assert_eq!(game.outcomes(seat, command), expected);
                refused += 1;
            }
        }
    }
    assert!(refused > 100);
}

fn alaska_and_kamchatka() -> (Territory, Territory) {
    let territory = |name| Map::classic().territory(name).unwrap();
    (territory("Alaska"), territory("Kamchatka"))
}

#[test]
fn three_dice_against_two_have_three_outcomes() {
    let (from, to) = alaska_and_kamchatka();
    let position = classic::Position::new()
        .hold_all(Seat::SECOND, Map::classic().territories(), 2)
        .hold(Seat::FIRST, from, 9)
        .phase(classic::Phase::Attack);
    let config = classic::Config::default().with_position(position).unwrap();
    let (engine, armies) = (Engine::<Risk>::new(config, 0), 3);
    let attack = classic::Command::Attack { from, to, armies };
    let outcomes = engine.game().outcomes(Seat::FIRST, attack).unwrap();
    let rolls = outcomes.iter().map(|(game, probability)| {
        let left = game.view(Viewer::Spectator).armies(from);
        (left, (probability * 7776.0).round())
    });
    assert!(rolls.eq([(7, 2275.0), (8, 2611.0), (9, 2890.0)]));
}

fn missions_with(position: missions::Position, units: risk_core::UnitTable) -> Missions {
    let config = missions::Config::builder().units(units).build().unwrap();
    let engine = Engine::<Missions>::new(config.with_position(position).unwrap(), 0);
    engine.game().clone()
}

#[test]
fn every_squad_against_every_defence_is_exact_with_odd_dice() {
    use risk_core::Unit::{Cannon, Cavalry, Soldier};

    let (from, to) = alaska_and_kamchatka();
    let units = risk_core::UnitTable::builder()
        .power(Soldier, 2..=2)
        .power(Cavalry, 1..=3)
        .power(Cannon, 2..=4)
        .attack_order([Cavalry, Soldier, Cannon]);
    let units = units.build().unwrap();
    for garrison in Army::new(3, 3, 3).squads() {
        let position = missions::Position::new()
            .hold_all(Seat::SECOND, Map::classic().territories(), garrison)
            .hold(Seat::FIRST, from, Army::new(3, 3, 3))
            .phase(missions::Phase::Attack);
        let game = missions_with(position, units.clone());
        for squad in Army::new(3, 3, 3).squads() {
            let attack = missions::Command::Attack { from, to, squad };
            assert_exact(&game, Seat::FIRST, attack);
        }
    }
}

#[test]
fn many_coins_are_counted_and_not_tossed() {
    let before_coins = |captures| {
        let position = missions::Position::new()
            .hold_all(
                Seat::SECOND,
                Map::classic().territories(),
                Army::soldiers(1),
            )
            .hold(Seat::FIRST, Territory::FIRST, Army::soldiers(1))
            .captures(Seat::SECOND, captures)
            .phase(missions::Phase::Attack);
        missions_with(position, Default::default())
    };
    let end = missions::Command::EndTurn;
    assert_eq!(assert_exact(&before_coins(9), Seat::FIRST, end), 10);
    let outcomes = before_coins(40).outcomes(Seat::FIRST, end).unwrap();
    assert_eq!(outcomes.len(), 41);
    assert_eq!((outcomes[20].1 * 2f64.powi(40)).round(), 137_846_528_820.0);
}

#[test]
fn a_whole_fleet_has_too_many_outcomes_unless_the_board_is_small() {
    let sea = Engine::<SharedSea>::new(Default::default(), 0);
    let rest = battleship_core::shared_sea::Command::PlaceRest;
    let too_many = sea.game().outcomes(Seat::FIRST, rest).unwrap_err();
    assert!(too_many.to_string().contains("more than 10000 ways"));

    let layouts = |config| {
        let engine = Engine::<Battleship>::new(config, 0);
        engine
            .game()
            .outcomes(Seat::FIRST, ships::Command::PlaceRest)
    };
    assert_eq!(layouts(Default::default()), Err(OutcomesError::TooMany));
    let small = ships::Config::builder().size("4x4".parse().unwrap());
    let small = small.fleet(battleship_core::Fleet::from_lengths([3, 2]).unwrap());
    let layouts = layouts(small.build().unwrap()).unwrap();
    let distinct: HashSet<_> = layouts.iter().map(|(game, _)| game).collect();
    assert_eq!((layouts.len(), distinct.len()), (264, 264));
    assert!(layouts.iter().all(|&(_, share)| share == 1.0 / 264.0));
}

#[test]
fn a_rare_sighting_is_weighed_without_trying_its_million_lots() {
    let chance = animal_trail_core::SightingChance::new(1, 1_000_000).unwrap();
    let config = animal_trail_core::Config::builder().sighting_chance(chance);
    let engine = Engine::<AnimalTrail>::new(config.build().unwrap(), 0);
    let roll = animal_trail_core::Command::Roll;
    let outcomes = engine.game().outcomes(Seat::FIRST, roll).unwrap();
    let scored = outcomes.iter().filter(|(game, _)| {
        let view = game.view(Viewer::Spectator);
        view.players()[0].score() != 0
    });
    let sighting: f64 = scored.map(|(_, probability)| probability).sum();
    assert!((sighting - 1e-6).abs() < 1e-15, "{sighting}");
}
