use std::process::Command as Process;

use tabletop_kit::laws::{Checker, Law, Violation};
use tabletop_kit::{Chance, Discard, Engine, Game, Record, Seat, Viewer};

use crate::toy::{Command, Flaw, PLANTED, Sound, Stubborn, Toy};

#[test]
fn a_sound_game_passes_and_is_really_tried() {
    let tried = Checker::<Sound>::new().run().unwrap();
    assert_eq!(tried.games(), 64);
    assert!(
        tried.finished() > 20 && tried.set_up() > 5 && tried.commands() > 500,
        "{tried:?}"
    );
    assert!(
        tried.refusals() > 500 && tried.bulk_forms() > 100 && tried.worlds() > 500,
        "{tried:?}"
    );
    assert_eq!(Checker::<Sound>::new().run(), Ok(tried));
    assert_ne!(Checker::<Sound>::new().seed(1).run(), Ok(tried));
}

macro_rules! caught {
    ($($test:ident: $flaw:ident breaks $law:ident, $reason:literal;)+) => {$(
        #[test]
        fn $test() {
            PLANTED.set(Flaw::$flaw);
            let verdict = Checker::<Toy>::new().run();
            PLANTED.set(Flaw::None);
            let violation = verdict.unwrap_err();
            assert_eq!(violation.law(), Law::$law, "{violation}");
            assert!(violation.reason().contains($reason), "{violation}");
            let (heading, record) = violation.record().split_once('\n').unwrap();
            assert!(heading.starts_with("# ") && record.contains("tabletop-record 1\n"), "{violation}");
            assert!(record.lines().count() <= 14, "{violation}");
        }
    )+};
}

caught! {
    a_listed_command_that_is_refused: ListsTooMuch breaks Listing, "`leap` from seat";
    an_accepted_command_that_is_not_listed: ListsTooLittle breaks Listing, "is not listed";
    a_bulk_form_unlike_its_run: BulkDiffers breaks Listing, "its run";
    a_refusal_that_changes_the_game: RefusalChanges breaks Refusal, "changed the game";
    a_refusal_with_an_event: RefusalEmits breaks Refusal, "has events";
    a_refusal_that_moves_the_dice: RefusalDraws breaks Refusal, "drew chance";
    a_count_that_wraps: Panics breaks Refusal, "`step 255` from seat";
    a_command_listed_out_of_turn: ListsOutOfTurn breaks Turns, "commands at";
    a_seat_that_has_lost_and_plays_on: ActsAfterLosing breaks Turns, "has lost, but may act";
    a_finished_game_that_plays_on: PlaysOn breaks Turns, "a finished game accepted";
    a_world_that_looks_different: WorldForgets breaks Sampling, "can tell";
    a_world_that_is_invalid: WorldInvalid breaks Sampling, "a goal is below 6";
    an_event_that_tells_a_secret: EventLeaks breaks Secrecy, "sees one of";
    an_error_that_tells_a_secret: ErrorLeaks breaks Secrecy, "by a secret";
    a_command_that_prints_as_another: CommandMisprints breaks Text, "parses as";
    a_config_that_prints_as_another: ConfigMisprints breaks Text, "is read back as";
    luck_from_outside_the_seed: OutsideLuck breaks Replay, "goes another way";
}

fn lead(game: &Sound) -> u8 {
    let [first, second] = game.view(Viewer::Spectator).public.places;
    first.max(second)
}

/// The states on each side of the one move in a violation's record.
fn only_move(violation: &Violation) -> [Sound; 2] {
    let record: Record<Sound> = violation.record().parse().unwrap();
    assert_eq!(record.moves().len(), 1, "{violation}");
    [record.prefix(0), record].map(|record| Engine::replay(&record).game().clone())
}

#[test]
fn a_run_that_plays_nothing_is_no_pass() {
    for checker in [Checker::<Sound>::new().games(0), Checker::new().longest(0)] {
        let violation = checker.run().unwrap_err();
        assert!(
            violation.to_string().contains("was not tried"),
            "{violation}"
        );
    }
}

#[test]
fn a_guide_that_sends_an_illegal_command_is_reported() {
    let checker = Checker::<Sound>::new().guide(|| Stubborn(Command::Step(9)));
    let violation = checker.run().unwrap_err();
    assert!(
        violation.reason().starts_with("`step 9` from seat"),
        "{violation}"
    );
}

#[test]
fn a_false_invariant_is_shown_by_the_move_that_breaks_it() {
    let checker = Checker::<Sound>::new().invariant("two seats", |game| game.seat_count() == 2);
    assert!(checker.run().is_ok());
    let checker = checker.invariant("nobody gets far", |game| lead(game) < 7);
    let violation = checker.run().unwrap_err();
    assert_eq!(violation.law(), Law::Invariant);
    assert!(
        violation
            .reason()
            .starts_with("\"nobody gets far\" is not true after `")
    );
    let [before, after] = only_move(&violation);
    assert!(lead(&before) < 7 && lead(&after) >= 7, "{violation}");
}

#[test]
fn an_invariant_is_held_of_the_opening_too() {
    let checker = Checker::<Sound>::new().invariant("someone has moved", |game| lead(game) > 0);
    let violation = checker.run().unwrap_err();
    assert!(violation.reason().ends_with("at the start"), "{violation}");
}

#[test]
fn an_invariant_that_panics_keeps_its_message_and_its_dice() {
    let checker = Checker::<Sound>::new().step_invariant("no long leap", |step| {
        assert!(step.draws().iter().all(|it| it.value < 3), "a four");
        true
    });
    let violation = checker.run().unwrap_err();
    assert_eq!(violation.law(), Law::Invariant);
    assert!(violation.reason().ends_with(": a four"), "{violation}");
    let [before, after] = only_move(&violation).map(|it| it.view(Viewer::Spectator).public.places);
    assert_eq!(after[0] + after[1], before[0] + before[1] + 4);
}

type Apply = fn(&mut Sound, Seat, Command, &mut dyn Chance) -> bool;

fn truly(game: &mut Sound, seat: Seat, command: Command, dice: &mut dyn Chance) -> bool {
    game.apply(seat, command, dice, &mut Discard).is_ok()
}

#[test]
fn another_implementation_must_accept_draw_and_leave_the_same() {
    let compare = |apply: Apply| Checker::<Sound>::new().compare(Sound::clone, apply).run();
    assert!(compare(truly).is_ok());
    let faulty: [(Apply, &str); 6] = [
        (
            |it, seat, command, dice| truly(it, seat, command, dice) || command == Command::Step(0),
            "accepts it, but it is illegal",
        ),
        (
            |it, seat, command, dice| command != Command::Step(3) && truly(it, seat, command, dice),
            "refuses it, but it is legal",
        ),
        (
            |it, seat, command, dice| {
                truly(
                    it,
                    seat,
                    command,
                    &mut tabletop_kit::chance::from_fn(|_| dice.below(6)),
                )
            },
            "draws below [6], not below [4]",
        ),
        (
            |it, seat, command, dice| {
                truly(
                    it,
                    seat,
                    command,
                    &mut tabletop_kit::chance::from_fn(|n| dice.below(n).min(2)),
                )
            },
            "not to",
        ),
        (
            |it, seat, command, dice| {
                let accepted = truly(it, seat, command, dice);
                if !accepted {
                    truly(it, seat, Command::Pass, dice);
                }
                accepted
            },
            "not to",
        ),
        (
            |it, seat, command, dice| truly(it, seat, command, dice) || panic!("oops"),
            "panics: oops",
        ),
    ];
    for (apply, reason) in faulty {
        let violation = compare(apply).unwrap_err();
        assert_eq!(violation.law(), Law::Agreement, "{violation}");
        assert!(violation.reason().contains(reason), "{violation}");
        let record: Record<Sound> = violation.record().parse().unwrap();
        assert!(record.moves().len() <= 1, "{violation}");
    }
}

#[test]
fn the_environment_changes_nothing_and_is_given_no_advice() {
    const NAME: &str = "laws::the_environment_changes_nothing_and_is_given_no_advice";
    let checker = Checker::<Sound>::new().invariant("nobody gets far", |game| lead(game) < 7);
    let violation = checker.run().unwrap_err().to_string();
    if std::env::var_os("IS_CHILD").is_some() {
        return println!("{violation}");
    }
    let child = Process::new(std::env::current_exe().unwrap())
        .args(["--exact", NAME, "--nocapture"])
        .env("IS_CHILD", "yes")
        .env("PROPTEST_FORK", "true")
        .env("PROPTEST_TIMEOUT", "1")
        .env("PROPTEST_CASES", "0")
        .env("PROPTEST_MAX_SHRINK_ITERS", "1")
        .env("PROPTEST_RNG_SEED", "5")
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&child.stdout).contains(&violation));
    assert!(!String::from_utf8_lossy(&child.stderr).contains("shrinking"));
}
