//! The ways to type each command.

use risk_core::Seat;

use crate::talk::{
    classic_attacking, has, is_refused, means, missions_attacking, missions_placing, say,
};

#[test]
fn placing_is_read_however_people_type_it() {
    let table = missions_placing();
    for (line, units) in [
        ("place 1 soldier on Alaska", "1 soldier"),
        ("Place alas", "1 soldier"),
        ("alaska", "1 soldier"),
        ("place 3 troops in Alaska.", "3 soldiers"),
        ("３ ａｌａｓ", "3 soldiers"),
        ("place alaska 3\r\n", "3 soldiers"),
        ("place 2 cav and a cannon at alaska", "2 cavalry, 1 cannon"),
        ("place cannon alaska", "1 cannon"),
        ("place all alaska", "20 soldiers"),
        ("place 3 on “Alaska”", "3 soldiers"),
        ("place 3 on „Alaska“.", "3 soldiers"),
        ("place 3 on \"Alaska”", "3 soldiers"),
        ("place 3 on «alas»", "3 soldiers"),
        ("place 3 on ‘Alaska’", "3 soldiers"),
    ] {
        means(&table, line, &format!(r#"place {units} on "Alaska""#));
    }
}

#[test]
fn moving_and_attacking_are_read_however_people_type_them() {
    let table = missions_attacking();
    let attack = |squad| format!(r#"attack "Kamchatka" from "Alaska" with {squad}"#);
    let march = |units| format!(r#"move {units} from "Alaska" to "Northwest Territory""#);
    for (line, command) in [
        ("attack kam", attack("2 cavalry, 1 cannon")),
        ("attack kam from alas with 2 dice", attack("2 soldiers")),
        ("attack kam with a cannon from alas", attack("1 cannon")),
        ("attack alas kam 1", attack("1 soldier")),
        ("move 3 from alas to nw.terr", march("3 soldiers")),
        ("move alaska north west 1 cavalry", march("1 cavalry")),
        (
            "fortify alas, northw",
            march("7 soldiers, 2 cavalry, 1 cannon"),
        ),
        ("End my turn.", "end".into()),
        ("Done!", "end".into()),
    ] {
        means(&table, line, &command);
    }
}

#[test]
fn a_count_that_makes_no_sense_is_refused() {
    let table = missions_placing();
    is_refused(&table, "place 0 siam", "at least one");
    is_refused(&table, "place 4294967295 siam", "only 20");
    is_refused(&table, "place all", "type `place 3 TERRITORY`");
    for count in ["-1", "2.5", "4294967296", "1 cav 2 cav"] {
        is_refused(
            &table,
            &format!("place {count} siam"),
            "not a number of units",
        );
    }
}

#[test]
fn a_mistyped_verb_gets_a_suggestion_and_chatter_does_nothing() {
    is_refused(&missions_placing(), "plcae 3 siam", "Did you mean `place`?");
    is_refused(
        &missions_attacking(),
        "atack india",
        "Did you mean `attack`?",
    );
    is_refused(&missions_attacking(), "end of story", "is not a command");
    is_refused(&missions_attacking(), "attack \"india", "quote");
    let error = missions_placing().hear(Seat::SECOND, "india").unwrap_err();
    has(&error.to_string(), "is not a command");
}

#[test]
fn an_attack_needs_its_origin_only_where_there_are_two() {
    let table = classic_attacking();
    means(
        &table,
        "attack middle",
        r#"attack "Middle East" from "Egypt" with 3"#,
    );
    is_refused(&table, "attack east af", "add `from` and Congo or Egypt");
    is_refused(&table, "attack peru", "no border leads to Peru");
    is_refused(&table, "attack middle with a cannon", "only armies");
}

#[test]
fn a_capture_asks_how_many_move_in() {
    let mut table = classic_attacking();
    has(
        &say(&mut table, "blitz south af"),
        "how many into South Africa? (3 to",
    );
    for line in ["5", "move in 5", "move 5 in", "Move-in 5 armies"] {
        means(&table, line, "move-in 5");
    }
    is_refused(&table, "some", "first type how many");
    say(&mut table, "all");
    has(&say(&mut table, "look congo"), "Congo (yours, 1 army)");
}
