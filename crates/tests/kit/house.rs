use tabletop_kit::house::{House, HouseBot, HouseError, HouseRule};
use tabletop_kit::laws::{Checker, Law};
use tabletop_kit::{Chance, Engine, Game, Limits, Record, RecordFault, Seat, chance};

use crate::toy::{Command, Config, Event, Refused, Sound, Stubborn, View};

/// Nobody leaps in the first two turns, and a leap is by the better of two dice.
struct Hurdles;

impl HouseRule for Hurdles {
    type Base = Sound;
    const NAME: &'static str = "hurdles";

    fn forbids(view: &View, command: Command) -> Option<&'static str> {
        let is_early = tabletop_kit::GameView::turn(view) <= 2;
        (is_early && command == Command::Leap).then_some("warm up first")
    }

    fn apply<C: Chance + ?Sized>(
        game: &mut Sound,
        seat: Seat,
        command: Command,
        chance: &mut C,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Refused> {
        let mut better = chance::from_fn(|n| chance.below(n).max(chance.below(n)));
        game.apply(seat, command, &mut better, events)
    }
}

type Hurdled = House<Hurdles>;

#[test]
fn a_forbidden_command_is_refused_with_the_reason_and_is_not_listed() {
    let mut engine = Engine::<Hurdled>::new(Config::default(), 1);
    let error = engine.apply(Seat::FIRST, Command::Leap).unwrap_err();
    assert_eq!(engine.show(&error).to_string(), "warm up first");
    assert_eq!(
        engine.legal_commands(Seat::FIRST),
        [Command::Step(1), Command::Pass]
    );
    let out_of_turn = engine.apply(Seat::SECOND, Command::Leap);
    assert!(matches!(out_of_turn, Err(HouseError::Base(_))));
}

#[test]
fn a_house_rule_obeys_the_laws_and_its_own() {
    let tried = Checker::<Hurdled>::new()
        .step_invariant("a leap is late, and takes two dice", |step| {
            step.command() != Command::Leap || step.before().turn() > 2 && step.draws().len() == 2
        })
        .run()
        .unwrap();
    assert!(
        tried.finished() > 20 && tried.bulk_forms() > 100,
        "{tried:?}"
    );
}

#[test]
fn a_bot_of_the_base_game_is_kept_legal_and_the_record_names_the_rule() {
    let mut engine = Engine::<Hurdled>::new(Config::default(), 1);
    let mut bots = [Command::Leap; 2].map(|it| HouseBot(Stubborn(it)));
    while engine.game().turn() <= 2 {
        let (seat, command) = engine.ask(&mut bots[0]).unwrap();
        engine.apply(seat, command).unwrap();
    }
    assert_eq!(engine.ask(&mut bots[0]), Some((Seat::FIRST, Command::Leap)));
    engine
        .play(&mut bots, Limits::default().with_commands_per_turn(1))
        .unwrap();

    let text = engine.record().to_string();
    assert_eq!(
        text.parse::<Record<Hurdled>>().as_ref(),
        Ok(engine.record())
    );
    let error = text.parse::<Record<Sound>>().unwrap_err();
    assert!(matches!(error.fault(), RecordFault::OtherGame { .. }));
}

struct Deadlock;

impl HouseRule for Deadlock {
    type Base = Hurdled;
    const NAME: &'static str = "deadlock";

    fn forbids(view: &View, _: Command) -> Option<&'static str> {
        (tabletop_kit::GameView::turn(view) == 4).then_some("stand still")
    }
}

#[test]
fn a_rule_that_leaves_a_seat_no_command_breaks_the_third_law() {
    let violation = Checker::<House<Deadlock>>::new().run().unwrap_err();
    assert_eq!(violation.law(), Law::Turns, "{violation}");
}
