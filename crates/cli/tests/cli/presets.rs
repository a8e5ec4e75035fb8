//! Whatever the libraries offer can be played, and what the printed rules ask of a shared screen.

use risk_core::classic::{self, Card, Classic, Defence, Phase};
use risk_core::{Map, Seat};

use crate::support::{Desk, every_rule_set, run};

#[test]
fn every_rule_set_and_preset_is_played_to_its_end_against_bots_and_between_people() {
    for (game, rule_set) in every_rule_set() {
        let settings = run(&format!("settings {game} --json")).json();
        let seats = settings["seats"]["default"].as_u64().unwrap_or(2) as usize;
        let (bot, flags) = match rule_set.game() {
            "trail" => ("random", "--name A --name B --trail easy"),
            _ => (rule_set.bots()[1], ""),
        };
        for people in [1, 2] {
            let desk = Desk::new();
            let mut players = vec!["human"; people];
            players.resize(seats, bot);
            let seats = players.join(",");
            let args = format!("play {game} {flags} --seats {seats} --seed 3 --save game");
            let input =
                "help\nrules\nhint\n".to_owned() + &"auto\n".repeat(8) + &"auto game\n".repeat(2);
            let played = desk.run(&args, input).succeeds().says("Game over.");
            let too_wide = played.out.lines().find(|line| line.chars().count() > 80);
            assert_eq!(too_wide, None, "{game}");
            assert_eq!(desk.run("replay game", "").succeeds().err, "");
        }
    }
}

#[test]
fn play_and_sim_seat_as_many_as_a_preset_has_by_default() {
    for (game, rule_set) in every_rule_set() {
        let Some(seats) = rule_set.defaults()["seats"].as_u64() else {
            continue;
        };
        let totals = run(&format!(
            "sim {game} --games 1 --seed 1 --max-turns 1 --json"
        ))
        .json();
        assert_eq!(totals["wins"].as_array().unwrap().len() as u64, seats);
        let desk = Desk::new();
        desk.run(&format!("play {game} --save game"), "quit");
        let header: tabletop_kit::Header = desk.read("game").parse().unwrap();
        let players = header.tag("seats").unwrap().split(',');
        assert_eq!(players.count() as u64, seats, "{game}");
    }
}

#[test]
fn the_welcome_tells_of_the_boxed_game_unless_a_preset_is_played() {
    for game in ["risk", "battleship"] {
        let welcome = |flags| Desk::new().run(&format!("play {game} {flags}"), "quit");
        welcome("").says(&format!("`tabletop play {game} --rules boxed`"));
        assert!(!welcome("--rules boxed").succeeds().has("--rules boxed"));
    }
    assert!(!run("play trail --seats random,random").has("boxed"));
}

#[test]
fn a_neutral_army_needs_no_player() {
    let totals = run("sim risk --rules boxed --seats rush,rush --games 2 --seed 1 --json").json();
    assert_eq!(totals["wins"].as_array().unwrap().len(), 2);
    run("play risk --rules classic --set neutral=true --seats human,rush,rush")
        .fails(2, "two seats");
}

#[test]
fn seats_that_may_place_together_take_the_screen_one_after_the_other() {
    let desk = Desk::new();
    let args =
        "play battleship --rules classic --fleet 2 --set deploy=together --save game --force";
    let played = desk.run(&format!("{args} --seats human,human"), "a1 h\nc3 v\nj10\n");
    let moves = ["1 place A1 across", "2 place C3 down", "1 fire J10"];
    assert_eq!(desk.moves("game"), moves);
    assert_eq!(played.out.matches("Hand over to").count(), 4);
    desk.run(&format!("{args} --seats random,human"), "c3 v\n");
    assert_eq!(desk.moves("game")[1], moves[1]);
}

/// Seat 1 can attack Brazil from Peru. Each seat has a card, and a defender chooses its dice.
pub(crate) fn before_a_battle(seats: &str) -> Desk {
    let map = Map::classic();
    let place = |name| map.territory(name).unwrap();
    let position = classic::Position::new()
        .hold_all(Seat::SECOND, map.territories(), 50)
        .hold_all(Seat::FIRST, [place("Peru")], 9)
        .hand(Seat::FIRST, [Card::Territory(place("Yakutsk"))])
        .hand(Seat::SECOND, [Card::Territory(place("Irkutsk"))])
        .phase(Phase::Attack);
    let config = classic::Config::builder().defence(Defence::Choose).build();
    let desk = Desk::new();
    desk.set_up::<Classic>(
        "game",
        config.unwrap().with_position(position).unwrap(),
        seats,
    );
    desk
}

#[test]
fn a_defender_answers_on_the_attackers_screen_and_a_blitz_goes_on() {
    let desk = before_a_battle("human,human");
    let played = desk.run("resume game", "blitz brazil\n1\n2\n");
    let attack = r#"1 attack "Brazil" from "Peru" with 3"#;
    assert_eq!(
        desk.moves("game"),
        [attack, "2 defend with 1", attack, "2 defend with 2", attack]
    );
    assert_eq!(played.out.matches("Hand over to").count(), 1);
    assert!(played.has("Yakutsk (") && !played.has("Irkutsk ("));
}

#[test]
fn a_defender_who_asks_for_anything_gets_the_screen_first() {
    let desk = before_a_battle("human,human");
    let out = desk.run("resume game", "attack brazil\ncards\n2\n").out;
    let screens: Vec<_> = out.split("Hand over to").collect();
    let cards = |screen: &&str| ["Yakutsk (", "Irkutsk ("].map(|card| screen.contains(card));
    let cards: Vec<_> = screens[1..].iter().map(cards).collect();
    assert_eq!(cards, [[true, false], [false, true], [true, false]]);
}

#[test]
fn the_dice_of_a_blitz_are_shown_though_a_bot_chooses_its_own() {
    let desk = before_a_battle("human,rush");
    let played = desk.run("resume game", "blitz brazil\n");
    let rounds = desk.moves("game").len() / 2;
    assert!(rounds >= 4);
    assert_eq!(
        played.out.matches(" against ").count(),
        rounds,
        "{}",
        played.out
    );
}
