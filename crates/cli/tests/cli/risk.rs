use risk_core::classic::{self, Card, Classic};
use risk_core::missions::{self, Mission, Missions};
use risk_core::{Army, Engine, Map, Record, Seat};

use crate::support::{Desk, Run};

/// Seat 1 holds South America and Northern Europe, and seat 2 the rest. Both are people.
fn missions_game(phase: missions::Phase, reserve: u32) -> Desk {
    let map = Map::classic();
    let place = |name| map.territory(name).unwrap();
    let position = missions::Position::new()
        .hold_all(Seat::SECOND, map.territories(), Army::soldiers(2))
        .hold_all(
            Seat::FIRST,
            ["Peru", "Argentina", "Northern Europe"].map(place),
            Army::soldiers(1),
        )
        .hold(Seat::FIRST, place("Brazil"), Army::new(20, 2, 1))
        .hold(Seat::FIRST, place("Venezuela"), Army::soldiers(12_345))
        .mission(Seat::FIRST, Mission::Territories { territories: 30 })
        .phase(phase)
        .reserve(Seat::FIRST, reserve);
    let position = match phase {
        missions::Phase::Attack => position.tired(place("Brazil"), Army::cannons(1), 0),
        _ => position,
    };
    let config = missions::Config::default().with_position(position).unwrap();
    let desk = Desk::new();
    desk.set_up::<Missions>("game", config, "human,human");
    desk
}

/// Seat 1 holds Brazil and Peru, and these cards.
fn classic_game(phase: classic::Phase, reserve: u32, hand: &[&str]) -> Desk {
    let map = Map::classic();
    let card = |name: &&str| map.territory(name).map_or(Card::Wild, Card::Territory);
    let position = classic::Position::new()
        .hold_all(Seat::SECOND, map.territories(), 1)
        .hold_all(
            Seat::FIRST,
            ["Brazil", "Peru"].map(|name| map.territory(name).unwrap()),
            30,
        )
        .hand(Seat::FIRST, hand.iter().map(card))
        .phase(phase)
        .reserve(Seat::FIRST, reserve);
    let config = classic::Config::default().with_position(position).unwrap();
    let desk = Desk::new();
    desk.set_up::<Classic>("game", config, "human,human");
    desk
}

#[track_caller]
fn means(desk: &Desk, typed: &str, command: &str) {
    let played = desk.run("resume game", typed);
    let last = desk.moves("game").pop();
    assert_eq!(
        last,
        Some(format!("1 {command}")),
        "{typed}:\n{}",
        played.out
    );
}

#[track_caller]
fn is_refused(desk: &Desk, typed: &str, reason: &str) -> Run {
    let before = desk.moves("game");
    let played = desk.run("resume game", typed).says(reason);
    assert_eq!(desk.moves("game"), before);
    played
}

#[test]
fn the_world_is_drawn_with_each_owner_and_units_the_mission_and_what_can_move() {
    let desk = missions_game(missions::Phase::Attack, 0);
    let out = desk.run("resume game", "look\nlook braz\nodds\n").out;
    insta::assert_snapshot!(out.split_once("Hand over to seat 1.\n").unwrap().1);
}

#[test]
fn placing_is_read_however_people_type_it() {
    let desk = missions_game(missions::Phase::Reinforce, 100);
    for (typed, command) in [
        ("place peru", r#"1 soldier on "Peru""#),
        ("PLACE  3  ON  PER\r\n", r#"3 soldiers on "Peru""#),
        (
            "place northern europe 2",
            r#"2 soldiers on "Northern Europe""#,
        ),
        ("４ ｖｅｎ", r#"4 soldiers on "Venezuela""#),
        (
            "place 2 cav and a cannon n.eur",
            r#"2 cavalry, 1 cannon on "Northern Europe""#,
        ),
        ("place cannon nor eur", r#"1 cannon on "Northern Europe""#),
        (r#"place 1 cavalry on "Brazil""#, r#"1 cavalry on "Brazil""#),
        ("place all arg", r#"67 soldiers on "Argentina""#),
    ] {
        means(&desk, typed, &format!("place {command}"));
    }
}

#[test]
fn moving_and_attacking_are_read_however_people_type_them() {
    for (typed, command) in [
        (
            "move 3 from braz to peru",
            r#"move 3 soldiers from "Brazil" to "Peru""#,
        ),
        (
            "move braz peru 1 cavalry",
            r#"move 1 cavalry from "Brazil" to "Peru""#,
        ),
        (
            "move braz, arg",
            r#"move 20 soldiers, 2 cavalry from "Brazil" to "Argentina""#,
        ),
        (
            "attack north af from braz",
            r#"attack "North Africa" from "Brazil" with 1 soldier, 2 cavalry"#,
        ),
        (
            "attack braz n af 2",
            r#"attack "North Africa" from "Brazil" with 2 soldiers"#,
        ),
        (
            "attack central",
            r#"attack "Central America" from "Venezuela" with 3 soldiers"#,
        ),
        ("end turn", "end"),
    ] {
        means(&missions_game(missions::Phase::Attack, 0), typed, command);
    }
}

#[test]
fn an_ambiguous_or_misspelt_name_gets_the_candidates_and_is_never_guessed() {
    let desk = missions_game(missions::Phase::Reinforce, 5);
    is_refused(
        &desk,
        "place 1 north",
        "Northwest Territory, Northern Europe or North Africa",
    );
    is_refused(&desk, "place 1 brasil", "Did you mean Brazil?");
    is_refused(
        &desk,
        "place 1 atlantis",
        "no territory called \"atlantis\"",
    );
    is_refused(&desk, "place all", "Type `place 3 TERRITORY`");
}

#[test]
fn a_count_that_makes_no_sense_is_refused() {
    let desk = missions_game(missions::Phase::Reinforce, 5);
    is_refused(&desk, "place 0 peru", "at least one");
    is_refused(&desk, "place 4294967295 peru", "only 5");

    for count in ["-1", "1.5", "4294967296", "1 cav 1 cav"] {
        is_refused(
            &desk,
            &format!("place {count} peru"),
            "not a number of units",
        );
    }
}

#[test]
fn a_blitz_shows_the_dice_of_every_round() {
    let desk = missions_game(missions::Phase::Attack, 0);
    let mut played = desk
        .run("resume game", "blitz central")
        .says("captured Central America");
    let record: Record<Missions> = desk.read("game").parse().unwrap();
    assert!(!record.moves().is_empty());
    assert_eq!(
        played.out.matches(" against ").count(),
        record.moves().len()
    );
    for event in Engine::replay(&record).events() {
        if let missions::Event::Fought { round, .. } = event {
            let [attack, defence] = [round.attack(), round.defence()].map(|side| {
                side.iter()
                    .map(|roll| roll.value().to_string())
                    .collect::<Vec<_>>()
                    .join(", ")
            });
            played = played.says(&format!("{attack} against {defence}:"));
        }
    }
}

#[test]
fn a_classic_capture_asks_how_many_move_in_and_fortifying_ends_the_turn() {
    let desk = classic_game(classic::Phase::Attack, 0, &[]);
    is_refused(&desk, "attack ven", "add `from` and Brazil or Peru");
    is_refused(&desk, "attack ven from peru with 1 cannon", "only armies");
    desk.run("resume game", "blitz ven from peru")
        .says("how many into Venezuela? (3 to");
    means(&desk, "move in 4", "move-in 4");
    desk.run("resume game", "blitz n afr");
    means(&desk, "5", "move-in 5");
    means(
        &desk,
        "fortify 2 ven to braz",
        r#"fortify "Brazil" from "Venezuela" with 2"#,
    );
}

#[test]
fn a_set_is_traded_alone_by_its_number_or_by_its_cards() {
    let game = |hand| classic_game(classic::Phase::Trade, 3, hand);
    let (one_set, several) = (
        ["Alaska", "Peru", "wild"],
        ["Alaska", "Peru", "Siam", "wild"],
    );
    let shown = game(&one_set).run("resume game", "");
    shown
        .says("Your cards: Alaska (infantry), Peru (artillery) and a wild card.")
        .says("a set for 4 armies");
    means(&game(&one_set), "trade", r#"trade "Alaska" "Peru" wild"#);
    is_refused(&game(&several[..2]), "trade", "no set");
    is_refused(&game(&several), "trade", "trade 2");
    means(
        &game(&several),
        "trade wild, alas, siam",
        r#"trade "Alaska" "Siam" wild"#,
    );

    let desk = game(&several);
    let listed = desk.run("resume game", "trade\ntrade 2").out;
    let second = listed
        .lines()
        .find_map(|line| line.strip_prefix("  trade 2  "))
        .unwrap();
    assert!(
        desk.run("replay game", "")
            .has(&format!("traded {}", second.replace(" and", ",")))
    );
}

#[test]
fn a_draft_takes_bare_names() {
    let desk = Desk::new();
    desk.run(
        "play risk --rules classic --deal draft --seats human,human --save game",
        "siam\nclaim w.us\n",
    );
    assert_eq!(
        desk.moves("game"),
        [r#"1 claim "Siam""#, r#"2 claim "Western United States""#]
    );
}

#[test]
fn a_bots_turn_is_summed_up_unless_every_roll_is_asked_for() {
    let desk = Desk::new();
    let args = "risk --rules classic --seats rush,rush --seed 1 --max-turns 6";
    let rounds = desk.run(&format!("sim {args} --games 1 --json"), "").json()["battles"].clone();
    assert!(rounds.as_u64() > Some(6));
    let full = desk
        .run(&format!("play {args} --every-roll"), "")
        .succeeds()
        .out;
    assert_eq!(full.matches(" against ").count(), rounds);
    let brief = desk
        .run(&format!("play {args}"), "")
        .says("Seat 2 (rush), turn 2: placed");
    assert!(!brief.has(" against "));
}

#[test]
fn the_rules_of_missions_give_the_priorities_and_who_defends() {
    let told = Desk::new().run("play risk", "rules\n").out.to_lowercase();
    assert!(
        told.contains("priorit") && told.contains("defend"),
        "{told}"
    );
}

#[test]
fn a_blitz_stops_at_its_floor() {
    let desk = Desk::new();
    let map = Map::classic();
    let [peru, brazil] = ["Peru", "Brazil"].map(|name| map.territory(name).unwrap());
    let position = classic::Position::new()
        .hold_all(Seat::SECOND, map.territories(), 500)
        .hold_all(Seat::FIRST, [peru], 30)
        .phase(classic::Phase::Attack);
    let config = classic::Config::default().with_position(position).unwrap();
    desk.set_up::<Classic>("game", config, "human,rush");
    desk.run("resume game", "blitz brazil from peru until 12");
    let engine = Engine::<Classic>::replay(&desk.read("game").parse().unwrap());
    let view = engine.view(Seat::FIRST);
    assert_eq!(view.armies(peru), 12);
    assert!(view.armies(brazil) < 500);
}

#[test]
fn the_hand_is_shown_on_request_and_a_placing_is_taken_back() {
    let desk = classic_game(classic::Phase::Reinforce, 3, &["Siam"]);
    let played = desk.run("resume game", "cards\nplace 2 peru\nundo\n");
    let (_, answer) = played.out.split_once("> cards\n").unwrap();
    assert!(
        answer.split("> ").next().unwrap().contains("Siam ("),
        "{answer}"
    );
    played.says("took a move back");
    assert_eq!(desk.moves("game"), [""; 0]);
}
