use risk_core::missions::{Config, Mission, Missions, Position};
use risk_core::{Army, Map, Seat};

use crate::support::{Desk, run};

/// What is printed before the first hand-over, and then for each person in turn.
fn screens(out: &str) -> Vec<&str> {
    out.split("Hand over to seat ").collect()
}

#[test]
fn a_drawn_seed_is_printed_only_at_the_end_and_plays_the_same_game_again() {
    let desk = Desk::new();
    let left = desk.run(
        "play battleship --rules hidden-sea --save game",
        "rest\nquit\n",
    );
    let record = desk.read("game");
    let seed = record
        .lines()
        .find_map(|line| line.strip_prefix("seed "))
        .unwrap();
    assert!(!(left.out + &left.err).contains(seed));

    desk.run("resume game", "resign")
        .says(&format!("Seed: {seed}"));
    desk.run(
        &format!("play battleship --rules hidden-sea --seed {seed} --save again"),
        "rest\nresign\n",
    );
    assert_eq!(desk.read("again"), desk.read("game"));
    let drawn = || run("play trail --seats random,random").says("Seed: ").out;
    assert_ne!(drawn(), drawn());
}

#[test]
fn a_cap_does_not_give_away_the_seed_of_a_game_that_people_can_resume() {
    let capped = Desk::new().run(
        "play battleship --rules hidden-sea --max-turns 1 --save game",
        "auto game",
    );
    assert!(!capped.succeeds().says("unfinished").has("Seed"));
}

#[test]
fn the_computers_hidden_ships_are_shown_only_at_the_end() {
    let ships = |input: &str| {
        let out = Desk::new()
            .run("play battleship --rules hidden-sea", input)
            .out;
        assert!(!out.contains("computer deployed a ship at"));
        let last_board = out.rsplit("   0123456789").nth(1).unwrap();
        last_board.matches('@').count()
    };
    assert_eq!(ships("rest\n"), 5);
    assert_eq!(ships("rest\nresign\n"), 10);
}

#[test]
fn each_person_is_shown_their_own_mission_alone() {
    let map = Map::classic();
    let goal = |territories| Mission::Territories { territories };
    let position = Position::new()
        .hold_all(Seat::FIRST, map.territories(), Army::soldiers(1))
        .hold_all(Seat::SECOND, map.territories().take(21), Army::soldiers(1))
        .mission(Seat::FIRST, goal(31))
        .mission(Seat::SECOND, goal(32));
    let desk = Desk::new();
    desk.set_up::<Missions>(
        "game",
        Config::default().with_position(position).unwrap(),
        "human,human",
    );
    let out = desk.run("resume game", "board\nend\nboard\n").out;
    let shown = |screen: &&str| [screen.contains("hold 31"), screen.contains("hold 32")];
    let shown: Vec<_> = screens(&out).iter().map(shown).collect();
    assert_eq!(shown, [[false, false], [true, false], [false, true]]);
}

#[test]
fn a_card_is_named_only_to_the_person_who_drew_it() {
    let args = "play risk --rules classic --seats human,human --seed 1";
    let out = Desk::new()
        .run(args, "auto\nauto\nauto turn\nauto turn\n")
        .out;
    let screens = screens(&out);
    assert_eq!(screens.len(), 4, "setting up needs no hand-over:\n{out}");
    for screen in &screens[1..3] {
        assert_eq!(screen.matches(" added ").count(), 1, "{screen}");
        assert!(
            screen.contains(&format!("Seat {} added ", &screen[..1])),
            "{screen}"
        );
    }
    assert!(!screens[2].contains("Your cards") && screens[3].contains("Your cards"));
}

#[test]
fn a_game_without_secrets_needs_no_hand_over() {
    let played = Desk::new().run("play battleship --seats human,human", "rest\n0 0\n");
    let played = played.says("Seat 2, fire").says("| Seat 1 ships:");
    assert_eq!(screens(&played.out).len(), 1);
}

#[test]
fn a_failed_save_does_not_give_away_the_seed_either() {
    let capped = Desk::new().run(
        "play battleship --max-turns 1 --save nowhere/game",
        "auto game",
    );
    let capped = capped.fails(1, "could not be saved");
    assert!(!capped.says("unfinished").has("Seed"));
    run("play battleship --seats random,random --max-turns 1").says("Seed: ");
}

#[test]
fn a_replay_tells_secrets_only_to_the_referee_until_the_game_is_over() {
    for game in [
        "battleship --rules classic",
        "battleship --rules hidden-sea",
        "risk --rules missions",
        "risk --rules secret-mission",
    ] {
        let desk = Desk::new();
        let play = format!("play {game} --seed 5 --max-turns 1 --save game");
        desk.run(&play, "auto game").succeeds().says("unfinished");
        let told = |flags: &str| {
            let replay = |form| desk.run(&format!("replay game {form} {flags}"), "");
            ["", "--html"].map(|form| replay(form).succeeds().out)
        };
        let (spectator, referee) = (told("--as spectator"), told("--as referee"));
        assert!(spectator[0].len() < referee[0].len(), "{game}");
        assert_eq!(told(""), spectator, "{game}");
        assert!(desk.run("replay game", "").err.contains("--as referee"));

        let bots = if game.starts_with("risk") {
            "rush"
        } else {
            "random"
        };
        let seats = desk.read("game").matches("planner").count().max(1) + 1;
        let seats = vec![bots; seats].join(",");
        let resume = format!("resume game --seats {seats} --max-turns 10000");
        desk.run(&resume, "").succeeds().says("Game over.");
        assert_eq!(told(""), told("--as referee"), "{game}");
    }
}
