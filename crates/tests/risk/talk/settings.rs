//! The printed rules and the house rules, by typed lines.

use risk_core::classic::{
    Card, Classic, Config, ConfigBuilder, Deck, Defence, Fortifying, Phase, Position, Sets, Symbol,
};
use risk_core::kit::Table;
use risk_core::kit::talk::{Detail, Reply};
use risk_core::{Engine, Seat, Viewer};
use serde_json::{Value, json};

use crate::support::at;
use crate::talk::games::{create, play};
use crate::talk::{ME, classic_position, has, is_refused, means, say};

fn table_at(rules: ConfigBuilder, position: Position) -> Table {
    let config = rules.build().unwrap().with_position(position).unwrap();
    Engine::<Classic>::new(config, 3).into()
}

fn answer(table: &mut Table, seat: Seat, line: &str) -> String {
    match table.hear(seat, line).unwrap() {
        Reply::Answered(page) => page.to_string(),
        Reply::Moved => table.report(seat, Detail::Full).to_string(),
    }
}

#[test]
fn the_boxed_game_for_two_is_played_to_the_end() {
    let settings = json!({"first": "seat_one"});
    let sent = play(create("risk/boxed", settings, "human,planner"));
    has(&sent, "Win by putting the other seat out.");
    has(&sent, "The neutral army: got 2 armies on");
    has(
        &sent,
        "Name a territory of the neutral army to give it 1 more",
    );
    has(&sent, "n the neutral army 14/");
    has(&sent, ": defend with `1` or `2`, or `auto`");
    assert!(!sent.to_lowercase().contains("seat 3"), "{sent}");
}

#[test]
fn secret_mission_is_played_to_the_end_and_only_then_shows_the_others_missions() {
    let settings = json!({"set_up": "at_once", "sets": "fixed"});
    let sent = play(create("risk/secret-mission", settings, "human,human,rush"));
    let (before, end) = sent.rsplit_once("Territories/units").unwrap();
    has(before, "Your mission: ");
    assert!(!before.contains("'s mission:"));
    has(end, "Seat 3's mission: ");
}

#[test]
fn capital_risk_is_played_to_the_end() {
    let settings = json!({"seats": 3, "capitals_to_take": 1, "fortifying": "free"});
    let sent = play(create("risk/capital", settings, "human,rush,rush"));
    has(&sent, "Win by holding your own capital and 1 other,");
    has(&sent, " won the roll to go first.");
    has(&sent, "Name one of your territories as your capital");
    has(&sent, "Seat 3's capital is ");
    has(&sent, "You hold 1 of 1 own capital, 0 of 1 other capital.");
}

#[test]
fn a_game_with_a_last_round_counts_its_rounds() {
    let settings = json!({"last_round": 2, "set_up": "random", "sets": "none"});
    let sent = play(create("risk/classic", settings, "human,random"));
    has(&sent, "Seat 2 (random): placed 19 armies on");
    has(&sent, "Round 1 of 2.");
    has(&sent, "Round 2 was the last.");
    assert!(!sent.contains("card"), "{sent}");
}

#[test]
fn rules_and_help_tell_of_a_setting_only_when_it_is_in_play() {
    let text = |settings: &Value| {
        let mut table = create("risk/classic", settings.clone(), &{
            vec!["human"; settings["seats"].as_u64().unwrap_or(2) as usize].join(",")
        });
        say(&mut table, "rules") + &say(&mut table, "help")
    };
    let plain = text(&json!({}));
    for (settings, phrase) in [
        (
            json!({"goal": "missions", "seats": 3}),
            "  hold Europe, Australia and 1 other region",
        ),
        (
            json!({"goal": "missions", "seats": 3, "lost_target": "wins"}),
            "you win at once",
        ),
        (json!({"goal": "capitals"}), "capital Peru"),
        (
            json!({"neutral": true}),
            "two of its own and then a neutral one",
        ),
        (json!({"defence": "choose"}), "The defender chooses"),
        (json!({"defence": "choose"}), "defend 1, 2"),
        (json!({"sets": "by_one"}), "worth 4 and then 1 more each"),
        (
            json!({"sets": "fixed"}),
            "6 for cavalry, 8 for artillery and 10 for one of each",
        ),
        (json!({"sets": "none"}), "There are no cards"),
        (json!({"fortifying": "chain"}), "along any chain"),
        (json!({"fortifying": "free"}), "which ends your attacks"),
        (json!({"deal": "draft"}), "claim Peru"),
        (json!({"set_up": "at_once"}), "in one go"),
        (json!({"starting_armies": 55}), "starts with 55 armies"),
        (json!({"last_round": 7}), "After round 7"),
        (json!({"deck": {"wild": 9}}), "51 cards, 9 of them wild"),
    ] {
        has(&text(&settings), phrase);
        assert!(!plain.contains(phrase), "{phrase}");
    }
    let mut unique = create(
        "risk/missions",
        json!({"unique_missions": true}),
        "human,human",
    );
    has(
        &say(&mut unique, "rules"),
        "No two seats have the same mission.",
    );
}

#[test]
fn a_defender_is_asked_aside_and_the_blitz_goes_on_after_each_answer() {
    let position = classic_position(&[]).hold(Seat::SECOND, at("Middle East"), 40);
    let position = position
        .hand(Seat::SECOND, [Card::Wild])
        .phase(Phase::Attack);
    let mut table = table_at(Config::builder().defence(Defence::Choose), position);
    table.report(ME, Detail::Summary);
    let waiting = say(&mut table, "blitz middle until 20");
    assert_eq!(
        waiting,
        "Seat 1 is attacking Middle East from Egypt with 3 dice.\n"
    );

    let prompt = table.prompt(Seat::SECOND).unwrap();
    assert!(prompt.is_aside);
    assert_eq!(
        prompt.question,
        "Seat 2, seat 1 attacks Middle East (40 armies) from Egypt (30 armies) with 3 dice: defend \
         with `1` or `2`, or `auto`"
    );
    // Three dice beat one in 855 rolls of 1,296, and lose 7,161 armies to two in 7,776.
    assert_eq!(
        answer(&mut table, Seat::SECOND, "odds"),
        "With 1 die you lose 0.66 on average, and the attacker 0.34.\n\
         With 2 dice you lose 1.08 on average, and the attacker 0.92.\n"
    );
    assert!(table.hear(Seat::SECOND, "3").is_err());
    for (line, dice) in [
        ("1", 1),
        ("Defend with 2 dice.", 2),
        ("defend", 2),
        ("roll 1 die", 1),
    ] {
        answer(&mut table, Seat::SECOND, line);
        has(
            table.save().lines().last().unwrap(),
            &format!("2 defend with {dice}"),
        );
        table.play_bots().unwrap();
    }
    answer(&mut table, Seat::SECOND, "auto");
    table.play_bots().unwrap();

    let news = table.report(ME, Detail::Summary).to_string();
    assert_eq!(news.matches(" against ").count(), table.move_count() / 2);
    has(&news, "Now Egypt (yours, 20 armies) faces");
    assert!(!table.prompt(ME).unwrap().is_aside);
}

#[test]
fn a_capital_is_marked_only_for_its_seat_until_all_are_chosen() {
    let settings = json!({"goal": "capitals", "set_up": "random"});
    let mut table = create("risk/classic", settings, "human,human");
    let first = |table: &mut Table, seat| {
        let own = answer(table, seat, "look");
        own.split_once(" (").unwrap().0.trim().to_owned()
    };
    let [mine, theirs] = [ME, Seat::SECOND].map(|seat| first(&mut table, seat));
    assert!(table.is_private(ME));
    say(&mut table, &mine);
    has(&say(&mut table, &format!("look {mine}")), ", your capital)");
    has(&table.board(ME).to_string(), "*]");
    for viewer in [Viewer::Spectator, Seat::SECOND.into()] {
        let seen = [table.board(viewer), table.standing(viewer)].map(|page| page.to_string());
        assert!(!seen.concat().contains('*'), "{seen:?}");
    }
    assert!(!answer(&mut table, Seat::SECOND, &format!("look {mine}")).contains("capital"));

    answer(&mut table, Seat::SECOND, &format!("capital {theirs}"));
    let both = format!("Capitals (*): {mine} for seat 1 and {theirs} for seat 2.");
    has(&table.board(Viewer::Spectator).to_string(), &both);
}

#[test]
fn all_means_the_neutral_armies_that_are_due() {
    let settings = json!({"neutral": true, "set_up": "at_once"});
    let mut table = create("risk/classic", settings, "human,human");
    let held_by = |seat| {
        let view = table.engine::<Classic>().unwrap().view(ME);
        let territory = view.board().territories(seat).next().unwrap();
        view.map().name(territory).to_owned()
    };
    let (own, neutral) = (held_by(ME), held_by(Seat::THIRD));
    has(
        &say(&mut table, &format!("all {own}")),
        "place 13 armies for the neutral army",
    );
    means(
        &table,
        &format!("all {neutral}"),
        &format!("place 13 on {neutral:?}"),
    );
    has(
        &say(&mut table, &format!("look {neutral}")),
        "(the neutral army, 1 army)",
    );
    has(
        &table.standing(ME).to_string(),
        "The neutral army: 14 territories, 14 units, 26 to place.",
    );
}

#[test]
fn free_fortifying_goes_on_until_the_turn_is_ended() {
    let position = classic_position(&[]).hold(ME, at("East Africa"), 1);
    let rules = Config::builder().fortifying(Fortifying::Free);
    let mut table = table_at(rules, position.phase(Phase::Attack));
    let after = say(&mut table, "fortify 9 egypt to east af");
    has(
        &after,
        "Can move: Congo 29, Egypt 20 and East Africa 9.\nSeat 1, `fortify` again, or `end`",
    );
    means(
        &table,
        "4 east af to congo",
        r#"fortify "Congo" from "East Africa" with 4"#,
    );
    means(&table, "done", "end");
}

#[test]
fn cards_of_one_territory_are_told_apart_by_their_symbols_and_priced() {
    let card = |name, symbol| Card::new(at(name), symbol);
    let hand = [
        card("Peru", Symbol::Infantry),
        card("Peru", Symbol::Cavalry),
        card("Siam", Symbol::Infantry),
        Card::Wild,
    ];
    let rules = Config::builder()
        .sets(Sets::Fixed)
        .deck(Deck::from_iter(hand));
    let position = classic_position(&[]).hand(ME, hand).phase(Phase::Trade);
    let mut table = table_at(rules, position.reserve(ME, 3));
    has(
        &say(&mut table, "board"),
        "You can `trade` a set for 10 armies.",
    );
    assert_eq!(
        say(&mut table, "trade peru siam wild"),
        "Choose a set:\n  \
         trade 2  Peru (cavalry), Siam (infantry) and a wild card, for 10\n  \
         trade 3  Peru (infantry), Siam (infantry) and a wild card, for 4\n"
    );
    let mixed = r#"trade "Peru" cavalry "Siam" infantry wild"#;
    let as_typed = r#"trade "Siam" "Peru" cavalry wild"#;
    means(&table, "trade siam, peru (cavalry), wild", as_typed);
    means(&table, "trade 2", mixed);
    is_refused(&table, "trade peru peru siam", "set");
    is_refused(&table, "trade peru artillery siam wild", "no such cards");
}
