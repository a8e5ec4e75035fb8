use std::collections::HashSet;

use battleship_core::classic::bots::{self, SoloError};
use battleship_core::classic::{Classic, Command, Error, Event, Rules, View};
use battleship_core::{
    Audience, Bot, Chance, Direction, Discard, Game, Roster, Seat, Seed, Status, Viewer, chance,
};

use crate::support::cell;
use crate::support::games::{TOUCHING, any_rules, new_game, odd_rules, random_game, rules, step};

fn all_bots() -> impl Iterator<Item = bots::Builtin> {
    Classic::BOTS.iter().map(|(_, make)| make())
}

#[test]
fn the_roster_runs_from_the_weakest_to_the_strongest() {
    let names: Vec<&str> = Classic::BOTS.iter().map(|&(name, _)| name).collect();
    assert_eq!(names, ["random", "hunt", "density", "exact"]);
}

#[test]
fn one_bot_can_play_both_seats_of_one_game_after_another_under_any_rules() {
    let mut chance = Seed::from(10).chance();
    let mut all_rules = odd_rules();
    all_rules.extend((0..20).map(|_| any_rules(9, 8, 6, &mut chance)));
    for mut bot in all_bots() {
        for rules in &all_rules {
            let mut game = new_game(rules, &mut chance);
            while step(&mut game, &mut bot, &mut chance) {}
        }
    }
}

#[test]
fn a_fresh_bot_can_take_over_from_random_fire() {
    let mut chance = Seed::from(11).chance();
    for rules in odd_rules().into_iter().chain([Rules::default()]) {
        let states = random_game(&rules, &mut chance);
        for game in states.iter().step_by(states.len().div_ceil(20)) {
            for mut bot in all_bots() {
                step(&mut game.clone(), &mut bot, &mut chance);
            }
        }
    }
}

#[test]
fn what_a_bot_saw_before_does_not_change_its_shot() {
    let mut stuck = chance::from_fn(|_| 0);
    let mut seasoned = bots::density();
    for rules in [
        Rules::default(),
        rules("12x7", "4,2,1", TOUCHING),
        rules("5x5", "3,2", TOUCHING),
    ] {
        for game in random_game(&rules, &mut Seed::from(12).chance()) {
            let view = game.view(Viewer::Seat(Seat::FIRST));
            assert_eq!(
                seasoned.choose(&view, &mut stuck),
                bots::density().choose(&view, &mut stuck)
            );
        }
    }
}

/// `random` is left out: it keeps a generator of its own, and a fresh one is as uniform.
#[test]
fn a_bot_that_follows_its_own_game_fires_as_a_fresh_one_would_with_the_same_luck() {
    let mut chance = Seed::from(20).chance();
    for (make, games) in [
        (bots::hunt as fn() -> _, 30),
        (bots::density, 60),
        (bots::exact, 10),
    ] {
        for _ in 0..games {
            let mut game = new_game(&any_rules(9, 8, 5, &mut chance), &mut chance);
            let mut seats = [make(), make()];
            while let Status::Turn(seat) = game.status() {
                let view = game.view(Viewer::Seat(seat));
                let fresh = make().choose(&view, &mut chance.clone());
                let command = seats[seat.index()].choose(&view, &mut chance);
                assert_eq!(command, fresh, "{view:?}");
                game.apply(seat, command, &mut chance, &mut Discard)
                    .unwrap();
            }
        }
    }
}

#[test]
fn a_bot_that_inherits_a_hopeless_board_clears_it() {
    let mut chance = Seed::from(13).chance();
    for mut bot in all_bots() {
        let mut game = new_game(&rules("4x1", "2,2", TOUCHING), &mut chance);
        let middle = Command::Place {
            cell: cell("B1"),
            direction: Direction::Across,
        };
        game.apply(Seat::FIRST, middle, &mut chance, &mut Discard)
            .unwrap();
        assert_eq!(
            bot.choose(&game.view(Viewer::Seat(Seat::FIRST)), &mut chance),
            Command::Clear
        );
    }
}

#[test]
fn a_bot_with_no_legal_command_resigns() {
    let mut chance = Seed::from(14).chance();
    let over = random_game(&Rules::default(), &mut chance).pop().unwrap();
    for mut bot in all_bots() {
        assert_eq!(
            bot.choose(&over.view(Viewer::Seat(Seat::FIRST)), &mut chance),
            Command::Resign
        );
    }
}

#[test]
fn no_bot_always_opens_alike() {
    let game = &random_game(&Rules::default(), &mut Seed::from(15).chance())[2];
    let view = game.view(Viewer::Seat(Seat::FIRST));
    for (name, make) in Classic::BOTS {
        let openings: HashSet<Command> = (0..40)
            .map(|seed| make().choose(&view, &mut Seed::from(seed).chance()))
            .collect();
        assert!(openings.len() >= 4, "{name}");
    }
}

/// Notes what it is shown, and plays as it is told or else as the bot inside it would.
struct Witness {
    bot: bots::Builtin,
    told: Option<Command>,
    events: Vec<Event>,
}

impl Bot<Classic> for Witness {
    fn choose(&mut self, view: &View<'_>, chance: &mut dyn Chance) -> Command {
        assert_eq!(view.fleet(Seat::SECOND), None);
        self.told.unwrap_or_else(|| self.bot.choose(view, chance))
    }

    fn observe(&mut self, event: &Event) {
        self.events.push(*event);
    }
}

fn witness(bot: bots::Builtin, told: Option<Command>) -> (Result<u32, SoloError>, Vec<Event>) {
    let mut witness = Witness {
        bot,
        told,
        events: Vec::new(),
    };
    (
        bots::solo(&Rules::default(), &mut witness, 16),
        witness.events,
    )
}

#[test]
fn solo_counts_the_shots_keeps_the_secret_and_repeats() {
    let (shots, events) = witness(bots::hunt(), None);
    let fired = events
        .iter()
        .filter(|event| matches!(event, Event::ShotFired { .. }));
    assert_eq!(shots, Ok(fired.count() as u32));
    assert!(
        events
            .iter()
            .all(|event| Classic::audience(event) != Audience::Only(Seat::SECOND))
    );
    assert_eq!(witness(bots::hunt(), None), (shots, events));
}

#[test]
fn solo_gives_every_bot_the_same_fleet_for_a_seed() {
    let [first, second] = [bots::random(), bots::density()].map(|bot| {
        let (_, mut events) = witness(bot, None);
        events.retain(|event| {
            matches!(
                event,
                Event::ShipRevealed {
                    seat: Seat::SECOND,
                    ..
                }
            )
        });
        events
    });
    assert_eq!(first.len(), 5);
    assert_eq!(first, second);
}

#[test]
fn solo_reports_a_bot_that_misbehaves() {
    let command = Command::Fire { cell: cell("A1") };
    let reason = Error::AlreadyFired { cell: cell("A1") };
    assert_eq!(
        witness(bots::random(), Some(command)).0,
        Err(SoloError::IllegalCommand { command, reason })
    );
    assert_eq!(
        witness(bots::random(), Some(Command::Resign)).0,
        Err(SoloError::Resigned)
    );
}
