use crate::support::{Desk, RULE_SETS, Run, run};

#[test]
fn an_option_of_another_rule_set_is_a_bad_argument() {
    for (flags, cause) in [
        ("battleship --size 5x5", "--size"),
        ("battleship --rules hidden-sea --fleet 2", "--fleet"),
        ("battleship --no-contact", "--no-contact"),
        ("risk --rules classic --fire salvo", "--fire"),
        ("battleship --rules missions", "open-sea, hidden-sea"),
        ("battleship --trail easy", "--trail"),
        ("trail --rules classic", "--rules"),
        ("trail --map none.map", "--map"),
        ("trail --deal all", "--deal"),
        ("risk --rules open-sea", "missions, classic"),
        ("risk --deal draft", "--rules classic"),
        ("risk --rules classic --deal one-each", "--rules missions"),
    ] {
        for verb in ["play", "sim --games 1 --seed 1"] {
            assert_eq!(run(&format!("{verb} {flags}")).fails(2, cause).out, "");
        }
    }
}

#[test]
fn a_value_that_cannot_be_used_is_a_bad_argument() {
    for (args, cause) in [
        ("play chess", "chess"),
        ("play trail --seed -1", "-1"),
        ("play trail --game 1", "--seed"),
        ("play trail --force", "--save"),
        ("play trail --max-turns 0", "--max-turns"),
        (
            "play risk --name Ada --name ada",
            "another seat has that name",
        ),
        (
            "play battleship --name A --name B --name C",
            "at most 2 times",
        ),
        ("play trail --name Bartholomew", "at most 10"),
        ("play trail --name A --name B --name C", "at most twice"),
        (
            "play trail --trail 'S c _ f b _ c _ _ l f l l f F'",
            "--trail",
        ),
        ("play battleship --seats human", "must be 2"),
        (
            "play battleship --seats human,exact",
            "random, careful, human",
        ),
        ("play battleship --rules classic --size 17x3", "--size"),
        ("play battleship --rules classic --size 3x3", "too long"),
        ("play risk --seats rush", "seats"),
        (
            "play risk --seats rush,rush,rush,rush,rush,rush,rush",
            "seats",
        ),
        ("sim trail --games 0 --seed 1", "--games"),
        ("sim trail --games 1 --seed 1 --threads 0", "--threads"),
        (
            "sim trail --games 1 --seed 1 --seats human,random",
            "only bots",
        ),
        (
            "sim trail --games 2 --seed 1 --first 18446744073709551615",
            "--first",
        ),
        ("sim risk --games 1 --seed 1 --solo", "--solo"),
        (
            "sim battleship --games 1 --seed 1 --solo --rules open-sea",
            "--solo",
        ),
        (
            "sim battleship --games 1 --seed 1 --solo --seats hunt,hunt",
            "must be 1",
        ),
    ] {
        assert_eq!(run(args).fails(2, cause).out, "");
    }
}

#[test]
fn every_number_may_be_typed_in_full_width() {
    let desk = Desk::new();
    desk.run("play trail --seats random,random --seed 1 --save game", "");
    let widen = |c: char| match c {
        '0'..='9' | ',' => char::from_u32(c as u32 + 0xfee0).unwrap(),
        _ => c,
    };
    for args in [
        "odds risk --attack 10 --defend '2 soldiers, 1 cannon'",
        "odds battleship --size 6x5 --fleet 3,2 --shots 'B2 hit, B3 sunk 2'",
        "play trail --seats random,random --seed 12 --game 3 --max-turns 4",
        "resume game --max-turns 99",
        "replay game --as 2",
        "picture game --as 2 --move 3",
        "sim risk --games 2 --seed 7 --first 5 --threads 1 --max-turns 3 --set seats=3",
        "sim battleship --games 2 --seed 7 --rules classic --set size=7x6 --set fleet=[3,2]",
    ] {
        let wide = String::from_iter(args.chars().map(widen));
        let [narrow, wide] = [args, &wide].map(|args| desk.run(args, "").succeeds().out);
        assert_eq!(wide, narrow, "{args}");
    }
    let names = r#"play trail --trail easy --set names＝["Ａda，"，"Bo"]"#;
    desk.run(names, "quit").succeeds().says("Ａda，");
}

#[test]
fn a_person_meets_each_rule_sets_own_opponent() {
    for (game, seats) in [
        ("battleship", "human,random"),
        ("battleship --rules classic", "human,exact"),
        ("trail --trail easy --name Ada", "human,random"),
        ("risk", "human,planner"),
        ("risk --rules classic", "human,planner"),
    ] {
        let desk = Desk::new();
        desk.run(&format!("play {game} --save game"), "quit")
            .succeeds();
        assert!(
            desk.read("game").contains(&format!("\"{seats}\"")),
            "{game}"
        );
    }
}

#[test]
fn every_verbs_help_has_an_example() {
    for verb in [
        "",
        "play",
        "resume",
        "replay",
        "sim",
        "odds",
        "odds risk",
        "map",
        "settings",
        "schema",
        "completions",
    ] {
        let help = run(&format!("{verb} --help")).succeeds().out;
        let (_, examples) = help.split_once("Example").unwrap();
        assert!(examples.contains(&format!("tabletop {verb}")), "{help}");
    }
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish"] {
        run(&format!("completions {shell}"))
            .succeeds()
            .says("max-turns");
    }
}

#[test]
fn colour_adds_nothing_but_colour_and_no_color_removes_it() {
    for (game, bot) in RULE_SETS {
        let args = format!("play {game} --seats human,{bot} --seed 1");
        let with = |variables: &[&str]| {
            let desk = Desk::new();
            let mut command = desk.command(&args);
            command.envs(variables.iter().map(|name| (name, "1")));
            Run::of(command, "auto\nauto\nodds\nresign").succeeds().out
        };
        let (plain, coloured) = (with(&[]), with(&["CLICOLOR_FORCE"]));
        assert!(coloured.contains('\x1b') && !plain.contains('\x1b'));
        assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
        assert_eq!(with(&["CLICOLOR_FORCE", "NO_COLOR"]), plain);
    }
}
