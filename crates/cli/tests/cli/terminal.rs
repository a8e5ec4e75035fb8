//! What only a terminal has: a screen to wipe, keys that edit, and Ctrl-C.

use std::io::{Read, Write};
use std::process::Child;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use pty_process::blocking::{Command, Pty};

use crate::support::Desk;

const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";
const UP: &str = "\x1b[A";
const TWO_PEOPLE: &str = "play risk --seats human,human,rush --seed 8 --save game";

/// The program on a screen of 80 by 24.
struct Terminal {
    pty: Arc<Pty>,
    child: Child,
    output: Receiver<Vec<u8>>,
    screen: vt100::Parser,
    written: Vec<u8>,
    /// How much of that had been written when the last keys were pressed.
    answered: usize,
}

impl Terminal {
    fn open(desk: &Desk, kind: &str, args: &str) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(pty_process::Size::new(24, 80)).unwrap();
        let mut command = desk.command(args);
        // With `CI` set, the colour library takes any terminal for one that shows colour.
        command.env("TERM", kind).env_remove("CI");
        let command = Command::from(command);
        let (child, pty) = (command.spawn(pts).unwrap(), Arc::new(pty));
        let (reader, (sender, output)) = (pty.clone(), mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = (&*reader).read(&mut bytes)
                && sender.send(bytes[..count].to_vec()).is_ok()
            {}
        });
        Self {
            pty,
            child,
            output,
            screen: vt100::Parser::new(24, 80, 0),
            written: Vec::new(),
            answered: 0,
        }
    }

    /// Takes in more output, unless the program has ended.
    #[track_caller]
    fn listen(&mut self) -> bool {
        match self.output.recv_timeout(Duration::from_secs(60)) {
            Ok(bytes) => {
                self.screen.process(&bytes);
                self.written.extend(bytes);
                true
            }
            Err(mpsc::RecvTimeoutError::Disconnected) => false,
            Err(_) => panic!("nothing more comes after:\n{}", self.screen()),
        }
    }

    /// Waits for a new prompt, and gives it.
    #[track_caller]
    fn prompt(&mut self) -> String {
        loop {
            let (screen, new) = (self.screen.screen(), &self.written[self.answered..]);
            let (row, column) = screen.cursor_position();
            let line = screen.contents_between(row, 0, row, column);
            if new.contains(&b'\n') && line.trim_end().ends_with('>') {
                return line;
            }
            assert!(self.listen(), "it has ended:\n{}", self.screen());
        }
    }

    /// Presses keys at the next prompt, which must have this text.
    #[track_caller]
    fn answer(&mut self, prompt: &str, keys: &str) {
        assert!(self.prompt().contains(prompt), "{}", self.screen());
        self.answered = self.written.len();
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
    }

    /// Presses Enter at every prompt that asks for no more.
    #[track_caller]
    fn go_on(&mut self) {
        while self.prompt().to_lowercase().contains("press enter") {
            self.answer("", "\r");
        }
    }

    fn screen(&self) -> String {
        self.screen.screen().contents()
    }

    /// All that could be found by scrolling back.
    fn scrollback(&self) -> String {
        let written = String::from_utf8_lossy(&self.written);
        written.rsplit("\x1b[3J").next().unwrap().into()
    }

    fn shows_a_mission(&self) -> bool {
        (self.screen() + &self.scrollback()).contains("Your mission")
    }

    #[track_caller]
    fn status(&mut self) -> i32 {
        while self.listen() {}
        self.child.wait().unwrap().code().unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// A game of two people, at the first prompt at which a mission is on the screen.
fn with_a_secret(desk: &Desk, kind: &str, flags: &str) -> Terminal {
    let mut terminal = Terminal::open(desk, kind, &format!("{TWO_PEOPLE} {flags}"));
    terminal.go_on();
    assert!(terminal.screen().contains("Your mission"));
    terminal
}

#[test]
fn the_screen_the_scrollback_and_the_history_are_wiped_between_people() {
    let desk = Desk::new();
    let mut terminal = with_a_secret(&desk, "xterm", "");
    terminal.answer("Seat 1", "auto turn\r");
    terminal.answer("clear the screen for seat 2", "\r");
    assert!(terminal.prompt().contains("only you can see"));
    assert!(!terminal.shows_a_mission());
    terminal.go_on();
    assert!(terminal.shows_a_mission());
    let moves = desk.moves("game");
    terminal.answer("Seat 2", &format!("{UP}{UP}quit\r"));
    assert_eq!(terminal.status(), 0);
    assert_eq!(desk.moves("game"), moves);
}

#[test]
fn every_way_of_leaving_wipes_the_secrets_and_says_how_to_resume() {
    for (keys, status) in [("quit\r", 0), (CTRL_C, 130), (CTRL_D, 1)] {
        let desk = Desk::new();
        let mut terminal = with_a_secret(&desk, "xterm", "");
        terminal.answer("Seat 1", keys);
        assert_eq!(terminal.status(), status);
        assert!(!terminal.shows_a_mission());
        assert!(terminal.screen().contains("tabletop resume game"));
    }
}

#[test]
fn a_game_that_stops_at_its_cap_wipes_the_secrets_too() {
    let desk = Desk::new();
    let mut terminal = with_a_secret(&desk, "xterm", "--max-turns 1");
    terminal.answer("Seat 1", "auto game\r");
    terminal.go_on();
    terminal.answer("Seat 2", "auto game\r");
    assert_eq!(terminal.status(), 0);
    assert!(!terminal.shows_a_mission());
    assert!(terminal.screen().contains("unfinished after 1 turn"));
}

#[test]
fn a_dumb_terminal_stops_at_ctrl_c_and_scrolls_secrets_away() {
    let desk = Desk::new();
    let mut terminal = with_a_secret(&desk, "dumb", "");
    terminal.answer("Seat 1", "auto turn\r");
    terminal.answer("clear the screen for seat 2", "\r");
    terminal.prompt();
    assert!(!terminal.screen().contains("Your mission"));
    assert!(terminal.screen().contains("only scrolled away"));
    terminal.go_on();
    terminal.answer("Seat 2", CTRL_C);
    assert_eq!(terminal.status(), 130);
    assert!(!terminal.screen().contains("Your mission"));
    assert!(!terminal.written.contains(&b'\x1b'));
}

#[test]
fn ctrl_c_stops_a_game_of_bots_and_saves_it() {
    let desk = Desk::new();
    let seats = "--seats random,random,random,random --seed 1 --max-turns 1000000";
    let args = format!("play risk --rules classic {seats} --save game");
    let mut terminal = Terminal::open(&desk, "xterm", &args);
    while !terminal.scrollback().contains("turn 9:") {
        assert!(terminal.listen());
    }
    (&*terminal.pty).write_all(CTRL_C.as_bytes()).unwrap();
    assert_eq!(terminal.status(), 130);
    let ends = |line: &&String| line.ends_with(" end") || line.contains(" fortify ");
    assert!(desk.moves("game").iter().filter(ends).count() >= 9);
}

#[test]
fn an_unsaved_game_offers_to_be_saved_and_keeps_its_seed() {
    for kind in ["xterm", "dumb"] {
        let desk = Desk::new();
        let args = "play battleship --max-turns 1 --save nowhere/game";
        let mut terminal = Terminal::open(&desk, kind, args);
        terminal.go_on();
        terminal.answer("", "auto game\r");
        terminal.answer("Save the game?", "yes\r");
        assert_eq!(terminal.status(), 0);
        assert!(!terminal.scrollback().contains("Seed"));
        assert!(!desk.moves("battleship.record").is_empty());
    }
}

#[test]
fn tab_completes_a_command_and_a_territory() {
    let desk = Desk::new();
    let args = "play risk --rules classic --deal draft --seats human,random --save game";
    let mut terminal = Terminal::open(&desk, "xterm", args);
    terminal.go_on();
    terminal.answer("", "cla\tmada\t\r");
    terminal.prompt();
    assert!(terminal.scrollback().contains("Madagascar "));
    assert_eq!(desk.moves("game")[0], r#"1 claim "Madagascar""#);
}

#[test]
fn a_defender_is_asked_without_a_wipe_or_a_secret_of_theirs() {
    let desk = crate::presets::before_a_battle("human,human");
    let mut terminal = Terminal::open(&desk, "xterm", "resume game");
    terminal.go_on();
    terminal.answer("Seat 1", "attack brazil\r");
    terminal.answer("defend", "2\r");
    assert!(terminal.prompt().contains("Seat 1"));
    assert!(terminal.scrollback().contains("attack brazil"));
    assert!(!String::from_utf8_lossy(&terminal.written).contains("Irkutsk ("));
    assert_eq!(desk.moves("game")[1], "2 defend with 2");
}
