//! Blitzes and their odds.

use risk_core::classic::{Classic, Config, Phase, Position};
use risk_core::missions::{self, Missions};
use risk_core::{Army, Blitz, Engine, Map, Seat, Table};

use crate::support::at;
use crate::talk::{
    ME, classic_attacking, classic_position, classic_table, has, is_refused, missions_attacking,
    missions_position, say,
};

#[test]
fn a_blitz_stops_at_its_floor() {
    let position = classic_position(&[]).hold(Seat::SECOND, at("Middle East"), 200);
    let table = classic_table(position.phase(Phase::Attack));
    for line in [
        "blitz middle until 12",
        "blitz m e from egypt until 12 armies are left",
    ] {
        let mut table = table.clone();
        let news = say(&mut table, line);
        assert_eq!(
            table
                .engine::<Classic>()
                .unwrap()
                .view(ME)
                .armies(at("Egypt")),
            12
        );
        assert_eq!(news.matches(" against ").count(), table.move_count());
        has(&news, "Now Egypt (yours, 12 armies) faces Middle East");
        is_refused(&table, line, "12");
    }
    is_refused(&table, "blitz middle until -1", "not a number");
    is_refused(&table, "blitz middle with 2", "add `until`");
    is_refused(&table, "blitz congo from egypt", "Congo");
}

#[test]
fn the_odds_shown_are_those_of_the_blitz_that_is_typed_alike() {
    let position = missions_position().hold(Seat::SECOND, at("Kamchatka"), Army::new(5, 1, 1));
    let config = missions::Config::default().with_position(position.phase(missions::Phase::Attack));
    let config = config.unwrap();
    for floor in [1, 5] {
        let blitz = Blitz::new(at("Alaska"), at("Kamchatka")).until(floor);
        for seed in 0..10 {
            let mut engine = Engine::<Missions>::new(config.clone(), seed);
            let mut table = engine.clone().into();
            let chance = blitz.odds(&engine.view(ME)).unwrap().conquest();
            let shown = say(&mut table, &format!("odds kam until {floor}"));
            has(&shown, &format!(" {:.1}% to conquer", 100.0 * chance));

            say(&mut table, &format!("blitz kam until {floor}"));
            let mut blitz = blitz.clone();
            while let Some(attack) = blitz.next(&engine.view(ME)) {
                engine.apply(ME, attack).unwrap();
            }
            assert_eq!(
                table.engine::<Missions>().unwrap().record().moves(),
                engine.record().moves()
            );
        }
    }
}

#[test]
fn odds_are_given_for_any_force_and_listed_for_every_attack() {
    let mut table = classic_attacking();
    // One die against two, and then against one: 55/216 of 15/36.
    let alone = "1 army from Egypt against Middle East (seat 2, 2 armies): 10.6% to conquer.";
    has(&say(&mut table, "odds middle with 1"), alone);
    has(&say(&mut table, "odds middle until 29"), alone);
    is_refused(&table, "odds middle until 30", "no unit to attack with");
    is_refused(&table, "odds middle with 3 until 4", "not both");

    let listed = say(&mut missions_attacking(), "odds");
    let rows: Vec<_> = listed.lines().skip(1).map(|row| &row[10..]).collect();
    assert_eq!(rows.len(), 6, "{listed}");
    assert_eq!(
        rows[3..5],
        [
            "Kamchatka (2) from Alaska (10)",
            "Ontario (2) from Alberta (3)"
        ]
    );
}

#[test]
fn a_battle_too_large_for_odds_is_counted_and_not_hidden() {
    let position = classic_position(&[]).hold(Seat::SECOND, at("Middle East"), 900_000);
    let mut table = classic_table(position.phase(Phase::Attack));
    has(&say(&mut table, "odds"), "and 1 more is too large");
    is_refused(&table, "odds middle", "too large");
}

#[test]
fn the_odds_of_a_command_take_one_line() {
    let position = classic_position(&[]).hold(ME, at("Egypt"), 2);
    let mut table = classic_table(position.phase(Phase::Attack));
    assert_eq!(
        say(
            &mut table,
            r#"odds attack "Middle East" from "Egypt" with 1"#
        ),
        "10.6% to conquer Middle East from Egypt, attacking to the end.\n"
    );
    assert_eq!(say(&mut table, "odds end"), "");
}

#[test]
fn there_are_no_odds_for_an_attack_that_the_rules_would_refuse() {
    let position = Position::new()
        .hold_all(Seat::SECOND, Map::classic().territories(), 4)
        .hold_all(ME, [at("Brazil"), at("Venezuela")], 5)
        .hold(Seat::THIRD, at("Peru"), 3)
        .hold(Seat::FOURTH, at("Japan"), 1);
    let teams = [[ME, Seat::THIRD], [Seat::SECOND, Seat::FOURTH]];
    let config = Config::builder().seats(4).teams(teams).build().unwrap();
    let mut table: Table =
        Engine::<Classic>::new(config.with_position(position).unwrap(), 1).into();
    for (attack, reason) in [
        ("peru from brazil", "Peru is your partner's"),
        ("venezuela from brazil", "Venezuela is yours"),
        ("japan from brazil", "no border leads from Brazil to Japan"),
        ("brazil from peru", "Peru is not yours"),
    ] {
        is_refused(&table, &format!("attack {attack}"), reason);
        is_refused(&table, &format!("odds {attack}"), reason);
    }
    let in_notation = r#"odds attack "Peru" from "Brazil" with 1"#;
    is_refused(&table, in_notation, "Peru is your partner's");
    // What a rival could do is still told.
    has(
        &say(&mut table, "odds brazil from argentina"),
        "% to conquer",
    );
}
