use std::fs::File;

use risk_core::missions::{Event, Missions};
use tabletop_kit::{Engine, Record, Seat};

use crate::support::{Desk, RULE_SETS};

fn finished_trail() -> Desk {
    let desk = Desk::new();
    desk.run("play trail --seats random,random --seed 1 --save game", "")
        .succeeds();
    desk
}

#[test]
fn every_rule_set_replays_with_one_event_a_line() {
    for (game, bot) in RULE_SETS {
        let desk = Desk::new();
        desk.run(
            &format!("play {game} --seats {bot},{bot} --seed 1 --save game"),
            "",
        )
        .succeeds();
        let text = desk.run("replay game", "").succeeds();
        let json = desk.run("replay game --json", "").succeeds().out;
        assert_eq!(text.err, "");
        assert_eq!(text.out.lines().count(), json.lines().count());
        assert!(json.lines().last().unwrap().starts_with(r#"{"game_over":"#));
    }
}

#[test]
fn a_replay_gives_all_events_or_those_that_one_viewer_saw() {
    let desk = Desk::new();
    desk.run(
        "play risk --seats rush,rush --seed 1 --max-turns 1 --save game",
        "",
    )
    .succeeds();
    let engine = Engine::replay(&desk.read("game").parse::<Record<Missions>>().unwrap());
    let events = |flags: &str| -> Vec<Event> {
        let replayed = desk
            .run(&format!("replay game --json {flags}"), "")
            .succeeds();
        assert!(replayed.err.contains("not over"));
        replayed
            .out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    };
    assert_eq!(events(""), engine.events());
    assert_eq!(events("--as referee"), engine.events());
    assert_eq!(
        events("--as 2"),
        Vec::from_iter(engine.events_for(Seat::SECOND))
    );
    assert_eq!(events("--as spectator").len(), engine.events().len() - 2);
    desk.run("replay game --as 3", "").fails(2, "no seat 3");
    desk.run("replay game --as 0", "").fails(2, "from 1");
}

#[test]
fn a_record_as_an_editor_saves_it_is_the_same_game() {
    let desk = finished_trail();
    let edited = desk
        .read("game")
        .replace("roll", "ROLL  # again")
        .replace('\n', " \r\n\r\n");
    desk.write("edited", format!("\u{feff}{}", edited.trim_end()));
    assert_eq!(
        desk.run("replay edited", "").succeeds().out,
        desk.run("replay game", "").out
    );
}

#[test]
fn a_bad_record_is_refused_with_its_cause_and_left_alone() {
    let desk = finished_trail();
    let good = desk.read("game");
    let first_roll = good.lines().position(|line| line == "1 roll").unwrap() + 1;
    for (bad, cause) in [
        (
            good.replacen("1 roll", "2 roll", 1),
            format!("bad: line {first_roll}:"),
        ),
        (
            good.replace("tabletop-record 1", "tabletop-record 2"),
            "upgrade".into(),
        ),
        (
            good.replace("game trail", "game chess"),
            "no rule set called \"chess/standard\"".into(),
        ),
        ("Dear diary".into(), "not a game record".into()),
        (String::new(), "not a game record".into()),
    ] {
        desk.write("bad", &bad);
        for verb in ["replay", "resume"] {
            assert_eq!(
                desk.run(&format!("{verb} bad"), "").fails(1, &cause).out,
                ""
            );
        }
        assert_eq!(desk.read("bad"), bad);
    }
    desk.run("replay missing", "")
        .fails(1, "cannot read missing");
    desk.run("replay .", "").fails(1, "cannot read .");
}

#[test]
fn a_record_that_is_not_utf_8_is_refused_at_its_line_and_left_alone() {
    let desk = Desk::new();
    desk.run("play trail --name Zoë --trail easy --save game", "\nquit");
    let good = desk.read("game");
    let (before, after) = good.split_once('ë').unwrap();
    let latin_name = [before.as_bytes(), b"\xeb", after.as_bytes()].concat();
    let latin_comment = [good.as_bytes(), b"# caf\xe9\n"].concat();
    for (bad, line) in [
        (latin_name, before.lines().count()),
        (latin_comment, good.lines().count() + 1),
    ] {
        desk.write("bad", &bad);
        for verb in ["replay", "resume", "picture"] {
            let refused = desk.run(&format!("{verb} bad"), "\nquit");
            let refused = refused.fails(1, &format!("bad: line {line}: "));
            assert_eq!(refused.fails(1, "save the file as UTF-8").out, "");
        }
        assert_eq!(std::fs::read(desk.path("bad")).unwrap(), bad);
    }

    let marked = format!("\u{feff}{good}");
    let wide = marked.encode_utf16().flat_map(u16::to_le_bytes);
    desk.write("wide", Vec::from_iter(wide));
    desk.run("resume wide", "\nquit").succeeds().says("Zoë");
    assert!(desk.read("wide").starts_with(&good));
}

#[test]
fn a_record_past_the_limit_is_refused() {
    let desk = Desk::new();
    File::create(desk.path("huge"))
        .unwrap()
        .set_len((64 << 20) + 1)
        .unwrap();
    desk.run("replay huge", "").fails(1, "at most 64 MiB");
}

#[test]
fn a_finished_game_resumes_to_its_result() {
    let desk = finished_trail();
    let commented = format!("# Mine\n{}", desk.read("game"));
    desk.write("game", &commented);
    desk.run("resume game", "")
        .succeeds()
        .says("Game over.")
        .says("Seed: 1");
    assert_eq!(desk.read("game"), commented);
}

#[test]
fn a_record_without_usable_seats_can_be_given_some() {
    let desk = Desk::new();
    let engine = Engine::<Missions>::new(Default::default(), 1);
    desk.write("untagged", engine.record().to_string());
    desk.run("resume untagged", "quit")
        .succeeds()
        .says("2 planner");
    desk.set_up::<Missions>("foreign", Default::default(), "Ann,Bob");
    desk.run("resume foreign", "").fails(1, "give --seats");
    desk.run("resume foreign --seats rush,rush", "")
        .succeeds()
        .says("Game over.");
}
