use crate::support::{Desk, run};

#[test]
fn a_whole_game_reports_every_step_and_shows_the_trail_after_each_turn() {
    let input = format!("小明\nS _ c _ b _ _ _ F\nodds\n{}", "\n".repeat(50));
    insta::assert_snapshot!(Desk::new().run("play trail --seed 5", input).succeeds().out);
}

#[test]
fn the_welcome_comes_first_and_each_question_is_asked_until_it_is_answered() {
    let desk = Desk::new();
    let played = desk.run(
        "play trail --save game",
        "\nBartholomew\nAda\r\nhard\nC\nquit\n",
    );
    let played = played
        .succeeds()
        .says("at least one character")
        .says("at most 10 characters");
    assert!(
        played
            .out
            .starts_with("Welcome to Animal Trail!\nYour name")
    );
    assert_eq!(played.out.matches("An easy or a complex trail?").count(), 2);
    let record = desk.read("game");
    assert!(
        record.contains("\"Ada\"") && record.contains("complex"),
        "{record}"
    );
}

#[test]
fn what_the_flags_give_is_not_asked_for() {
    let played = run("play trail --name Ada --trail easy").says("Ada, press Enter");
    assert!(!played.has("Your name") && !played.has("complex"));
}

#[test]
fn a_name_goes_to_the_person_in_whichever_seat() {
    run("play trail --seats random,human --name Ada --trail easy")
        .says("H Computer: cell")
        .says("C Ada: cell");
    let two = Desk::new().run(
        "play trail --seats human,human --name Ada --trail easy",
        "Bo\n\n",
    );
    two.says("Seat 2, your name").says("Bo, press Enter");
}

#[test]
fn bots_alone_ask_nothing_and_take_the_easy_trail() {
    let unasked = run("play trail --seats random,random --seed 1").succeeds();
    assert_eq!(
        unasked.out,
        run("play trail --seats random,random --seed 1 --trail easy").out
    );
}

#[test]
fn a_name_is_taken_as_it_is_typed_and_is_neither_a_call_for_help_nor_the_other_players() {
    let desk = Desk::new();
    let input = " Bo\nBo \nHelp\ncomputer\nBo\nhelp\neasy\n";
    let played = desk.run("play trail --save game", input);
    assert_eq!(played.out.matches("start or end with a space").count(), 2);
    played
        .says("the name that you want")
        .says("The other player has that name")
        .says("type its cells");
    assert!(desk.read("game").contains(r#"names "Bo" "Computer""#));

    let two = "play trail --seats human,human --trail easy --name Bo";
    let played = desk.run(two, "BO\nComputer\n\n").says("has that name");
    played.says("Computer, press Enter");
    let twins = desk.run(&format!("{two} --name Bo"), "quit").succeeds();
    assert!(twins.err.contains("both players have the same name"));
}
