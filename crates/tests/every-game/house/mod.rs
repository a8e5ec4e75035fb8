//! House rules on the three games, written against the public API alone.

#[path = "../../../../examples/nuke.rs"]
#[expect(dead_code, reason = "the example's `main`")]
mod nuke;
mod reroll;
mod sonar;

use battleship_core::{Cell, Direction};
use risk_core::classic::{Command, Phase, View};
use serde_json::{Value, json};
use tabletop_kit::config::Editable;
use tabletop_kit::house::{House, HouseCommand, HouseConfig, HouseRule, Variant};
use tabletop_kit::laws::{Checker, Law, Lawful};
use tabletop_kit::talk::{Detail, Reply};
use tabletop_kit::{Catalog, Engine, Game, Hosted, Outcomes, Seat, Table, Viewer};

use self::nuke::Nukes;
use self::reroll::{Gifts, Rerolls};
use self::sonar::Sonar;
use crate::{AnimalTrail, Battleship, Risk};

const ONE: Seat = Seat::FIRST;
const TWO: Seat = Seat::SECOND;

fn table<G: Hosted>(settings: Value) -> Table {
    Catalog::new()
        .with::<G>()
        .create(G::GAME, settings, 1)
        .unwrap()
}

fn answer(table: &mut Table, line: &str) -> String {
    match table.hear(ONE, line) {
        Ok(Reply::Answered(page)) => page.to_string(),
        Ok(Reply::Moved) => table.news(ONE, Detail::Full).unwrap().to_string(),
        Err(error) => error.to_string(),
    }
}

/// Bots play to the end at a table that is saved and loaded every few moves, and use these commands.
fn is_hosted_and_lawful<G: Hosted + Lawful>(
    settings: Value,
    players: &str,
    verbs: &[&str],
    games: u32,
) {
    let (catalog, mut table) = (Catalog::new().with::<G>(), table::<G>(settings));
    table.set_players(players).unwrap();
    while table.play_next().unwrap() {
        if table.move_count().is_power_of_two() {
            let saved = [table.save(), table.save_json().to_string()];
            for loaded in saved.map(|saved| catalog.load(saved).unwrap()) {
                assert_eq!(loaded.update(ONE, ""), table.update(ONE, ""));
                table = loaded;
            }
        }
    }
    assert!(table.status().is_over() && table.picture(ONE).is_some());
    for verb in verbs {
        assert!(table.save().contains(verb), "{}", table.save());
    }
    Checker::<G>::new().games(games).run().unwrap();
}

#[test]
fn each_rule_is_hosted_saved_played_by_bots_and_lawful() {
    is_hosted_and_lawful::<Variant<Nukes>>(
        json!({"seats": 3}),
        "planner,rush,rush",
        &[" nuke "],
        6,
    );
    is_hosted_and_lawful::<Variant<Rerolls>>(
        json!({"rerolls": {"each": 2}}),
        "random,random",
        &[" reroll"],
        32,
    );
    is_hosted_and_lawful::<Variant<Sonar>>(
        json!({"size": "7x7"}),
        "hunt,density",
        &[" ping 1"],
        12,
    );
}

#[test]
fn two_rules_stack() {
    let settings = json!({"route": "complex", "rerolls": {"each": 3}});
    is_hosted_and_lawful::<Variant<Gifts>>(settings, "random,random", &[" reroll", " gift"], 32);
}

fn attacking() -> risk_core::classic::Config {
    let map = risk_core::Map::classic();
    let position = risk_core::classic::Position::new()
        .hold_all(TWO, map.territories(), 9)
        .hold(ONE, map.territory("Peru").unwrap(), 9);
    risk_core::classic::Config::default()
        .with_position(position)
        .unwrap()
}

#[test]
fn a_new_command_is_offered_typed_forgivingly_told_and_taken_back() {
    let mut table = Table::from(Engine::<Variant<Nukes>>::new(
        HouseConfig::new(attacking()),
        1,
    ));
    let offered = table.choices(ONE);
    let nukes = offered["choices"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it["kind"] == "nukes");
    let nukes = Vec::from_iter(nukes);
    assert_eq!(
        (nukes.len(), &nukes[0]["command"], &nukes[0]["target"]),
        (41, &json!({"nukes": 0}), &json!(0))
    );

    assert!(answer(&mut table, "help").contains("nuke PLACE"));
    assert!(answer(&mut table, "rules").contains("one nuke"));
    assert!(answer(&mut table, "nuke north").contains("could be"));
    assert_eq!(
        answer(&mut table, "nuke \"Peru\""),
        "the house rule does not allow that now"
    );
    assert_eq!(answer(&mut table, "NUKE braz"), "Seat 1 nuked Brazil.\n");
    assert!(answer(&mut table, "look brazil").contains('4'));
    assert!(table.send(ONE, json!({"nukes": 0})).is_err());
    assert_eq!(table.view(TWO)["nukes"]["state"], json!([1]));

    table.undo(ONE).unwrap();
    table.send(ONE, nukes[0]["command"].clone()).unwrap();
    assert_eq!(table.events(TWO, 0), [json!({"nukes": [1, 0]})]);
    assert_eq!(table.hear(ONE, "blitz braz"), Ok(Reply::Moved));
}

#[test]
fn a_rule_has_settings_outcomes_and_actions_and_may_end_the_game() {
    let mut table = table::<Variant<Rerolls>>(
        json!({"rerolls": {"enough": -5}, "sighting_chance": {"numerator": 1, "denominator": 1}}),
    );
    assert!(answer(&mut table, "board").contains("Re-rolls used: [0, 0]."));
    assert!(answer(&mut table, "").contains("The house rule ended the game: Player 1 wins."));
    assert_eq!(table.view(TWO)["status"], json!({"over": {"win": 1}}));
    assert_eq!(table.choices(TWO)["choices"], json!([]));
    assert_eq!(
        table.send_text(TWO, "roll").unwrap_err().to_string(),
        "the game is over"
    );

    let catalog = Catalog::new().with::<Variant<Rerolls>>();
    let error = catalog
        .create("trail", json!({"rerolls": {"each": "two"}}), 1)
        .unwrap_err();
    assert!(error.to_string().starts_with("`rerolls.each`: "), "{error}");

    let mut engine = Engine::<Variant<Rerolls>>::new(HouseConfig::default(), 1);
    for seat in [ONE, TWO] {
        engine.apply(seat, engine.parse("roll").unwrap()).unwrap();
    }
    let outcomes = engine.game().outcomes(ONE, HouseCommand::Own(())).unwrap();
    assert_eq!(Vec::from_iter(outcomes.iter().map(|it| it.1)), [0.25; 4]);
    Checker::<Variant<Rerolls>>::new()
        .games(8)
        .encoding()
        .run()
        .unwrap();
}

#[test]
fn only_its_user_hears_a_ping() {
    let mut table = table::<Variant<Sonar>>(json!({}));
    for (seat, line) in [(ONE, "rest"), (TWO, "rest"), (ONE, "ｐｉｎｇ　１")] {
        table.hear(seat, line).unwrap();
    }
    assert!(
        table
            .news(ONE, Detail::Full)
            .unwrap()
            .to_string()
            .contains("The sonar found")
    );
    assert_eq!(table.view(ONE)["sonar"]["secret"][0], 0);
    for viewer in [TWO.into(), Viewer::Spectator] {
        let update = table.update(viewer, "");
        assert_eq!(
            update["sentences"].as_array().unwrap().last().unwrap(),
            "Seat 1 used its sonar."
        );
        assert_eq!(update["view"]["sonar"]["secret"], Value::Null);
    }
    assert!(
        table
            .undo(ONE)
            .unwrap_err()
            .to_string()
            .contains("revealed")
    );
}

#[test]
fn a_rule_that_leaks_its_secret_fails_the_checker() {
    let check = |fault| {
        let base = battleship_core::classic::Config::builder().size("6x6".parse().unwrap());
        let mut config = HouseConfig::new(base.fleet("3,2".parse().unwrap()).build().unwrap());
        config.settings = fault;
        Checker::<Variant<Sonar>>::new().config(config).games(12)
    };
    check(sonar::SOUND).run().unwrap();
    for fault in [
        sonar::LEAKS_BY_EVENT,
        sonar::LEAKS_BY_STATE,
        sonar::LEAKS_BY_BOTH,
    ] {
        assert_eq!(
            check(fault).run().unwrap_err().law(),
            Law::Secrecy,
            "{fault}"
        );
    }
    for (checker, hook) in [
        (
            check(sonar::HIDES_THAT_IT_REVEALS),
            "`StatefulRule::reveals`",
        ),
        (check(sonar::SOUND).encoding(), "`StatefulRule::actions`"),
    ] {
        let violation = checker.run().unwrap_err();
        assert!(violation.reason().contains(hook), "{violation}");
    }
}

#[test]
fn an_edit_is_checked_and_one_that_is_refused_changes_nothing() {
    fn check<G: Game + Editable>(
        mut game: G,
        good: fn(&mut G::Position),
        bad: fn(&mut G::Position),
        reason: &str,
    ) -> G {
        let before = game.clone();
        let refusal = game.edit(bad).unwrap_err();
        assert!(refusal.contains(reason) && game == before, "{refusal}");
        game.edit(good).unwrap();
        game
    }
    fn brazil() -> risk_core::Territory {
        risk_core::Map::classic().territory("Brazil").unwrap()
    }

    let risk = check(
        Engine::<Risk>::new(attacking(), 1).game().clone(),
        |it| {
            it.board.territories[brazil()].owner = ONE;
            it.board.reserves[ONE] += 5;
            it.phase = Phase::Reinforce;
        },
        |it| it.board.territories[brazil()].units = 0,
        "Brazil",
    );
    let view = risk.view(ONE.into());
    assert_eq!(
        (view.owner(brazil()), view.board().reserve(ONE)),
        (Some(ONE), 5)
    );

    let trail = check(
        Engine::<AnimalTrail>::new(Default::default(), 1)
            .game()
            .clone(),
        |it| it.scores[1] = 7,
        |it| it.cells[0] = animal_trail_core::Cell::new(999),
        "off the trail",
    );
    assert_eq!(trail.position().scores, [0, 7]);

    let mut engine = Engine::<Battleship>::new(Default::default(), 1);
    engine
        .apply(ONE, engine.parse("place A1 down").unwrap())
        .unwrap();
    let sea = check(
        engine.game().clone(),
        |it| it.ships[0].direction = Direction::Across,
        |it| it.ships[0].cell = Cell::new(9, 9),
        "board",
    );
    assert!(
        sea.view(ONE.into()).fleet(ONE).unwrap()[0]
            .cells()
            .contains(Cell::new(4, 0))
    );
}

/// Nobody attacks with just two dice.
struct NoPairs;

impl HouseRule for NoPairs {
    type Base = Risk;
    const NAME: &'static str = "no-pairs";

    fn forbids(_: &View<'_>, command: Command) -> Option<&'static str> {
        matches!(command, Command::Attack { armies: 2, .. }).then_some("roll one die or three")
    }
}

#[test]
fn the_short_form_sits_at_a_table_whose_choices_are_what_it_allows() {
    let mut table = Table::from(Engine::<House<NoPairs>>::new(attacking(), 1));
    let offered = table.choices(ONE);
    let attacks = offered["choices"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it["kind"] == "attack");
    let counts =
        attacks.map(|it| json!([it["least"], it["most"], it["command"]["attack"]["armies"]]));
    assert_eq!(
        Vec::from_iter(counts.take(2)),
        [json!([1, 1, 1]), json!([3, 3, 3])]
    );
    assert_eq!(
        answer(&mut table, "attack braz from peru with 2"),
        "roll one die or three"
    );
    assert!(answer(&mut table, "board").contains("Peru"));
    assert_eq!(table.name(), "risk/no-pairs");
}

/// A game under a rule with settings and a command of its own, as 0.2.0 saved it.
const SAVED_GAME: &str = r#"tabletop-record 1
game trail
rule-set rerolls
rules-version 1

names "Player" "Computer"
die 4
sighting 1 in 2
animal "Koala" 10
animal "Emu" 7
animal "Wombat" 5
animal "Kangaroo" 2
animal "Rabbit" -5
creek -2
bridge 4
fallen-tree -3
landslide -5
bonus 10
trail easy
rerolls-settings "{\"each\":2,\"enough\":null}"

seed 1
1 roll
2 roll
1 reroll
"#;

#[test]
fn a_saved_game_keeps_its_rules_settings_and_gives_its_events() {
    let table = Catalog::new()
        .with::<Variant<Rerolls>>()
        .load(SAVED_GAME)
        .unwrap();
    assert_eq!(table.record(), SAVED_GAME);
    assert_eq!(table.events(ONE, 0).pop(), Some(json!({"rerolls": [1, 4]})));
}
