use crate::support::{Desk, RULE_SETS, run};

#[test]
fn a_person_plays_every_rule_set_to_its_end_within_eighty_columns() {
    for (game, bot) in RULE_SETS {
        let desk = Desk::new();
        let input = format!("help\nrules\nboard\nhint\nodds\n{}", "auto\n".repeat(500));
        let args = format!("play {game} --seats human,{bot} --seed 2 --save game");
        let played = desk
            .run(&args, input)
            .succeeds()
            .says("Welcome to")
            .says("Game over.");
        assert!(desk.read("game").contains("\noutcome "));
        let widest = played
            .out
            .lines()
            .max_by_key(|line| line.chars().count())
            .unwrap();
        assert!(widest.chars().count() <= 80, "{widest}");
    }
}

#[test]
fn junk_and_questions_between_the_commands_change_nothing() {
    let mut junk =
        b"nonsense\n99 99\nfire\nplace -1\n\"\nhelp\nrules\nboard\nhint\nodds\nodds x\n".to_vec();
    junk.extend(b"auto x\nsave\n\xff\xfe\n\x1b[2J\0\nplace 4294967296 peru\nattack\nmove , ,\n");
    for (game, bot) in RULE_SETS {
        let desk = Desk::new();
        let play = |file: &str, between: &[u8]| {
            let input = [between, b"auto\n"].concat().repeat(4);
            let args = format!("play {game} --seats human,{bot} --seed 3 --save {file}");
            assert!(!desk.run(&args, input).out.contains(['\x1b', '\0']));
            desk.moves(file)
        };
        let clean = play("clean", b"");
        assert!(clean.len() >= 4);
        assert_eq!(play("noisy", &junk), clean, "{game}");
    }
}

#[test]
fn every_hint_can_be_typed_and_is_what_auto_does() {
    for (game, bot) in RULE_SETS {
        let desk = Desk::new();
        let args = format!("play {game} --seats human,{bot} --seed 4 --force --save game");
        let asked = desk.run(&args, "hint\nauto\n").out;
        let hint = asked
            .lines()
            .find_map(|line| line.strip_prefix("A good bot would play: "));
        let by_auto = desk.moves("game").swap_remove(0);
        desk.run(&args, hint.unwrap());
        assert_eq!(desk.moves("game")[0], by_auto);
    }
}

#[test]
fn auto_plays_a_phase_a_turn_or_the_whole_game() {
    let last_prompt = |input: &str| {
        let out = Desk::new()
            .run(
                "play risk --seats human,random,random,random --seed 1",
                input,
            )
            .out;
        let last = out
            .lines()
            .rfind(|line| line.ends_with("> ") || line.starts_with("Game over"));
        last.unwrap().to_owned()
    };
    assert!(last_prompt("auto\n").contains("units worth"));
    assert!(last_prompt("auto\nauto\n").contains("`attack`"));
    assert!(last_prompt("auto\nauto turn\n").contains("units worth"));
    assert!(last_prompt("auto game\n").starts_with("Game over"));
}

#[test]
fn a_line_that_is_too_long_or_not_text_gets_a_message_and_a_new_prompt() {
    let desk = Desk::new();
    let padded = |length: usize| format!("1 1{}\r\n", " ".repeat(length - 3)).into_bytes();
    let input = [
        padded(4097),
        padded(100_000),
        b"2 \xe9\n".to_vec(),
        padded(4096),
    ]
    .concat();
    let played = desk
        .run("play battleship --save game", input)
        .says("not UTF-8");
    assert_eq!(played.out.matches("at most 4096 bytes").count(), 2);
    assert_eq!(desk.moves("game"), ["1 place 1, 1"]);
}

#[test]
fn a_mistyped_verb_gets_its_candidates() {
    let played = Desk::new().run("play risk --seed 1", "hlep\nplcae 3 peru\nqiut\n");
    played
        .says("Did you mean `help`?")
        .says("Did you mean `place`?")
        .says("Did you mean `quit`?");
}

#[test]
fn quitting_succeeds_and_running_out_of_input_does_not() {
    let desk = Desk::new();
    let quit = desk.run("play battleship --save 'my game'", "ＱＵＩＴ\n");
    quit.succeeds().says("tabletop resume 'my game'");
    let ended = desk.run("resume 'my game'", "1 1\n");
    ended
        .fails(1, "input ended")
        .says("tabletop resume 'my game'");
    run("play trail").fails(1, "input ended");
    run("play risk").fails(1, "input ended").says("--save FILE");
}

#[cfg(unix)]
#[test]
fn ctrl_c_says_how_to_resume() {
    let desk = Desk::new();
    let mut game = desk.start("play battleship --save game");
    game.wait_for("> ");
    let interrupt = format!("kill -INT {}", game.0.id());
    std::process::Command::new("sh")
        .args(["-c", &interrupt])
        .status()
        .unwrap();
    let stopped = game.finish().says("tabletop resume game");
    assert_eq!(stopped.status, 130);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let desk = Desk::new();
    desk.run("play trail --seats random,random --save game", "")
        .succeeds();
    for args in [
        "play risk --seats random,random",
        "replay game",
        "sim trail --games 9 --seed 1",
        "odds risk --attack 3 --defend 2",
        "completions bash",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = desk.command(args).stdout(writer).output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{args}: {output:?}"
        );
    }
}
