//! A save file while other things happen to it, or to its game.

use std::fs;

use crate::support::{Desk, Running};

/// A game that has saved one move to `war.record`, and waits for the next.
fn waiting(desk: &Desk) -> Running {
    let mut game = desk.start("play battleship --save war.record");
    game.send("0 0");
    game.wait_for("You deployed");
    game.wait_for("> ");
    game
}

#[cfg(unix)]
#[test]
fn a_running_games_file_can_be_replayed_but_not_taken() {
    let desk = Desk::new();
    let mut first = waiting(&desk);
    std::os::unix::fs::symlink("war.record", desk.path("link")).unwrap();
    for second in [
        "resume war.record",
        "resume link",
        "play battleship --save war.record --force",
    ] {
        desk.run(second, "5 5\nquit\n").fails(1, "still running");
    }
    desk.run("replay war.record", "").succeeds();
    first.send("1 1\nquit");
    first.finish().succeeds();
    desk.run("resume war.record", "2 2\nquit\n").succeeds();
    assert_eq!(desk.moves("war.record").len(), 3);
}

#[test]
fn a_game_whose_file_was_replaced_is_saved_beside_it() {
    let desk = Desk::new();
    let mut first = waiting(&desk);
    fs::remove_file(desk.path("war.record")).unwrap();
    desk.run("play battleship --save war.record", "5 5\nquit\n")
        .succeeds();
    desk.write("war-2.record", "precious");
    first.send("1 1\nquit");
    let first = first.finish().succeeds().says("resume war-3.record");
    assert!(first.err.contains("something else has written to"));
    assert_eq!(desk.moves("war.record"), ["1 place 5, 5"]);
    assert_eq!(desk.read("war-2.record"), "precious");
    assert_eq!(desk.moves("war-3.record"), ["1 place 0, 0", "1 place 1, 1"]);
}

#[test]
fn a_file_that_was_deleted_is_written_again() {
    let desk = Desk::new();
    let mut game = waiting(&desk);
    fs::remove_file(desk.path("war.record")).unwrap();
    game.send("quit");
    game.finish().succeeds().says("Saved.");
    assert_eq!(desk.moves("war.record"), ["1 place 0, 0"]);
}

#[test]
fn a_game_of_bots_is_saved_as_it_goes() {
    let desk = Desk::new();
    let seats = "--seats random,random,random,random --seed 1 --max-turns 1000000";
    let mut game = desk.start(&format!("play risk --rules classic {seats} --save game"));
    game.wait_for("turn 1:");
    while desk.moves("game").len() < 500 {
        game.wait_for(" turn ");
    }
    game.0.kill().unwrap();
    game.0.wait().unwrap();
    let replayed = desk.run("replay game", "").succeeds();
    assert!(replayed.err.contains("not over"));
}

#[test]
fn what_a_killed_save_left_is_removed_by_the_next_game_there() {
    let desk = Desk::new();
    desk.run("play battleship --save game", "quit");
    desk.write(".game.saving-abc123", "tabletop-rec");
    desk.write(".game.notes", "precious");
    desk.run("resume game", "quit").succeeds();
    assert!(!desk.path(".game.saving-abc123").exists());
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 2);
}

/// NFS refuses this lock on a file that is open only to read.
#[cfg(target_os = "linux")]
#[test]
fn a_resumed_game_holds_its_lock_on_a_file_that_is_open_to_write() {
    use std::os::unix::fs::PermissionsExt;

    let desk = Desk::new();
    desk.run("play battleship --save game", "quit");
    let mut game = desk.start("resume game");
    game.wait_for("> ");
    let saved = desk.path("game").canonicalize().unwrap();
    let open = fs::read_dir(format!("/proc/{}/fd", game.0.id())).unwrap();
    let mut links = open.map(|entry| entry.unwrap().path());
    let link = links.find(|link| link.read_link().is_ok_and(|file| file == saved));
    let mode = link
        .unwrap()
        .symlink_metadata()
        .unwrap()
        .permissions()
        .mode();
    assert_ne!(mode & 0o200, 0);
    game.send("quit");
    game.finish().succeeds();
}
