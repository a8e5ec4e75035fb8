use std::fs;

use crate::support::{Desk, RULE_SETS};

#[test]
fn a_game_resumed_after_every_command_goes_on_as_the_uninterrupted_one() {
    const COMMANDS: usize = 6;
    for (game, bot) in RULE_SETS
        .into_iter()
        .chain([("risk --deal one-each", "planner")])
    {
        let desk = Desk::new();
        let play = format!("play {game} --seats human,{bot} --seed 7 --save");
        desk.run(&format!("{play} whole"), "auto\n".repeat(COMMANDS));
        desk.run(&format!("{play} pieces"), "");
        for _ in 0..COMMANDS {
            desk.run("resume pieces", "auto\n");
        }
        assert!(desk.moves("whole").len() >= COMMANDS);
        assert_eq!(desk.read("pieces"), desk.read("whole"));
    }
}

#[test]
fn the_cap_on_turns_is_kept_with_the_game_and_can_be_raised() {
    let desk = Desk::new();
    let play = "play risk --rules classic --seats rush,rush,random --seed 1";
    let capped = desk.run(&format!("{play} --max-turns 4 --save game"), "");
    capped
        .succeeds()
        .says("unfinished after 4 turns")
        .says("resume game --max-turns");
    let moves = desk.moves("game");
    desk.run("resume game", "")
        .succeeds()
        .says("unfinished after 4 turns");
    assert_eq!(desk.moves("game"), moves);

    desk.run("resume game --max-turns 9", "").succeeds();
    desk.run(&format!("{play} --max-turns 9 --save whole"), "")
        .succeeds();
    assert!(desk.moves("game").len() > moves.len());
    assert_eq!(desk.read("game"), desk.read("whole"));
}

#[test]
fn a_move_that_was_answered_survives_a_kill() {
    let desk = Desk::new();
    let mut game = desk.start("play battleship --save game");
    game.send("3 4");
    game.wait_for("You deployed");
    game.0.kill().unwrap();
    game.0.wait().unwrap();
    assert_eq!(desk.moves("game"), ["1 place 3, 4"]);
}

#[test]
fn a_file_that_is_there_is_replaced_only_by_force() {
    let desk = Desk::new();
    desk.write("notes", "precious");
    assert_eq!(
        desk.run("play trail --save notes", "")
            .fails(1, "--force")
            .out,
        ""
    );
    desk.run("play battleship", "save notes\n")
        .says("already there");
    assert_eq!(desk.read("notes"), "precious");
    desk.run("play battleship --save notes --force", "quit")
        .succeeds();
    assert!(desk.read("notes").starts_with("tabletop-record"));
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 1);
}

fn make_read_only(desk: &Desk, name: &str) {
    let mut permissions = fs::metadata(desk.path(name)).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.path(name), permissions).unwrap();
}

#[test]
fn a_failed_save_says_so_once_keeps_the_old_file_and_lets_the_game_go_on() {
    let desk = Desk::new();
    desk.run("play battleship --save game", "0 0\n");
    make_read_only(&desk, "game");

    let played = desk
        .run("resume game", "1 1\n2 2\nauto game\n")
        .says("Game over.");
    let played = played.fails(1, "could not be saved");
    assert_eq!(
        played
            .err
            .matches("warning: cannot save to game: it is read-only")
            .count(),
        1
    );
    assert_eq!(desk.moves("game"), ["1 place 0, 0"]);
}

#[test]
fn quitting_after_a_failed_save_says_how_far_the_older_file_goes() {
    for (input, reach) in [
        ("0 0\n1 1\n", "after 2 moves, while setting up"),
        ("rest\n", "after 1 move, in turn 1"),
    ] {
        let desk = Desk::new();
        desk.run("play battleship --seed 1 --save game", input);
        make_read_only(&desk, "game");
        let left = desk.run("resume game", "auto\nquit\n");
        left.fails(1, "could not be saved")
            .says("The older file is still good")
            .says(reach)
            .says("from there: tabletop resume game");
    }
    let never = Desk::new().run("play battleship --save nowhere/game", "quit");
    assert!(!never.says("Not saved.").has("older file"));
}

#[test]
fn a_game_that_cannot_be_saved_where_it_was_meant_to_be_can_be_saved_elsewhere() {
    let desk = Desk::new();
    let played = desk.run(
        "play battleship --save nowhere/game",
        "0 0\nsave \"My Game\"\n1 1\nquit\n",
    );
    let played = played.succeeds().says("tabletop resume 'My Game'");
    assert!(played.err.contains("cannot save to nowhere/game"));
    assert_eq!(desk.moves("My Game"), ["1 place 0, 0", "1 place 1, 1"]);
}

#[test]
fn only_an_ordinary_file_is_replaced() {
    let desk = Desk::new();
    fs::create_dir(desk.path("folder")).unwrap();
    desk.run("play battleship --save folder --force", "quit")
        .fails(1, "not an ordinary file");
}

#[cfg(unix)]
#[test]
fn saving_through_a_link_keeps_the_link() {
    let desk = Desk::new();
    desk.run("play battleship --save game", "");
    std::os::unix::fs::symlink("game", desk.path("link")).unwrap();
    desk.run("resume link", "0 0\n");
    assert!(desk.path("link").is_symlink());
    assert_eq!(desk.moves("game"), ["1 place 0, 0"]);
}

#[test]
fn a_missing_folder_is_named() {
    Desk::new()
        .run("play battleship --save no/such/game", "quit")
        .fails(1, "there is no folder no/such");
}

#[cfg(unix)]
#[test]
fn a_link_to_nothing_gets_its_target_written() {
    for flag in ["", "--force"] {
        let desk = Desk::new();
        fs::create_dir(desk.path("games")).unwrap();
        std::os::unix::fs::symlink("today", desk.path("games/link")).unwrap();
        desk.run(
            &format!("play battleship --save games/link {flag}"),
            "0 0\n",
        );
        assert!(desk.path("games/link").is_symlink());
        assert_eq!(desk.moves("games/today"), ["1 place 0, 0"]);
    }
}

#[cfg(unix)]
#[test]
fn a_game_is_for_its_owner_alone_until_the_owner_shares_it() {
    use std::os::unix::fs::PermissionsExt;

    let desk = Desk::new();
    let mode = || desk.path("game").metadata().unwrap().permissions().mode() & 0o777;
    let share = || fs::set_permissions(desk.path("game"), PermissionsExt::from_mode(0o664));
    desk.run("play battleship --save game", "0 0\n");
    assert_eq!(mode(), 0o600);
    share().unwrap();
    desk.run("resume game", "1 1\n");
    assert_eq!((mode(), desk.moves("game").len()), (0o664, 2));
    desk.run("play battleship --save game --force", "0 0\n");
    assert_eq!(mode(), 0o600);
}

#[test]
fn new_seats_and_a_new_cap_are_saved_without_a_move() {
    let desk = Desk::new();
    desk.run("play battleship --save game", "quit");
    desk.run("resume game --seats human,careful --max-turns 7", "quit")
        .succeeds();
    let header: tabletop_kit::Header = desk.read("game").parse().unwrap();
    assert_eq!(header.tag("seats"), Some("human,careful"));
    assert_eq!(header.tag("max-turns"), Some("7"));
}

#[test]
fn comments_stay_where_they_were_written() {
    let desk = Desk::new();
    desk.run("play battleship --seed 1 --save game", "0 0\n1 1\n");
    let commented = format!("# Sunday\n{}# Think here.\n", desk.read("game"))
        .replace("1 place 0, 0", "# A corner:\n1 PLACE 0,0 # \"safe\"")
        .replace("random\"", "random\" # too easy\ntag \"mood\" \"\\\" #1\"");
    desk.write("game", commented.replace('\n', "\r\n"));

    desk.run("resume game", "2 2\nsave copy\n3 3\n");
    assert_eq!(desk.read("game"), format!("{commented}1 place 2, 2\n"));
    assert_eq!(desk.read("copy"), desk.read("game") + "1 place 3, 3\n");

    desk.run("resume game --seats human,careful", "resign\n");
    let expected = commented.replace("random\" # too easy", "careful\"\n# too easy");
    assert_eq!(
        desk.read("game"),
        expected + "1 place 2, 2\n1 resign\noutcome win 2\n"
    );
    desk.run("replay game", "").succeeds();
}

#[cfg(unix)]
#[test]
fn a_typed_name_is_read_with_or_without_a_shells_quotes() {
    for (typed, name, told) in [
        ("my game", "my game", "'my game'"),
        (r"my\ game", "my game", "'my game'"),
        ("Bo's", "Bo's", "\"Bo's\""),
        ("game #2", "game #2", "'game #2'"),
        ("'-$x'", "-$x", "'./-$x'"),
    ] {
        let desk = Desk::new();
        desk.run("play battleship", format!("0 0\nsave {typed}\n"))
            .says(&format!("tabletop resume {told}"));
        assert_eq!(desk.moves(name).len(), 1);
    }
}

#[test]
fn a_record_in_json_is_carried_on_in_json() {
    use battleship_core::shared_sea::SharedSea;

    let desk = Desk::new();
    let engine = tabletop_kit::Engine::<SharedSea>::new(Default::default(), 1);
    desk.write(
        "game",
        serde_json::to_string_pretty(engine.record()).unwrap(),
    );
    desk.run("resume game", "0 0\nquit").succeeds();
    let saved: tabletop_kit::Record<SharedSea> = serde_json::from_str(&desk.read("game")).unwrap();
    assert_eq!(saved.moves().len(), 1);
}
