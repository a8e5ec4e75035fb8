//! Choosing a language, and playing in Chinese.

use crate::support::{Desk, Run, run};

#[test]
fn the_flag_wins_over_the_locale_whose_first_variable_counts() {
    let cases: [(_, &[_], _); 8] = [
        ("", &[], false),
        ("", &[("LANG", "zh_CN.UTF-8")], true),
        ("", &[("LANG", "tlh_KX")], false),
        ("", &[("LANG", "en_GB"), ("LC_MESSAGES", "zh_SG")], true),
        ("", &[("LC_MESSAGES", "zh_CN"), ("LC_ALL", "C")], false),
        ("", &[("LANG", "zh_CN"), ("LC_ALL", "")], true),
        ("--lang en", &[("LC_ALL", "zh_CN")], false),
        ("--lang zh", &[("LC_ALL", "en_US")], true),
    ];
    for (flag, locale, is_chinese) in cases {
        let desk = Desk::new();
        let mut command = desk.command(&format!("play battleship {flag}"));
        command.envs(locale.iter().copied());
        let welcome = if is_chinese {
            "欢迎来到"
        } else {
            "Welcome to"
        };
        Run::of(command, "quit\n").succeeds().says(welcome);
    }
    run("play risk --lang xx")
        .fails(2, "choose from en, ")
        .fails(2, ", zh");
}

#[test]
fn a_game_is_typed_saved_and_shown_in_chinese_and_its_record_is_the_same() {
    let desk = Desk::new();
    let play = "play trail --seed 3 --name 小明";
    let typed = "帮助\n复杂\n掷骰子\n帮助\n保存Zh.record\n托管整局\n";
    let played = desk.run(&format!("{play} --lang zh"), typed).succeeds();
    played
        .says("小明掷出")
        .says("暂时离开游戏")
        .says("游戏结束。");
    desk.run(play, "complex\nroll\nsave en.record\nauto game\n")
        .succeeds();
    assert_eq!(desk.read("Zh.record"), desk.read("en.record"));

    for (verb, words) in [
        ("replay en.record", "小明掷出"),
        ("replay en.record --html", "<html lang=\"zh\">"),
        ("picture en.record", "终点"),
        ("sim trail --games 10 --seed 1", "置信区间"),
        ("odds trail --trail 'S _ c _ b F'", "1号玩家获胜"),
        (
            "odds battleship --shots Ｂ２命中，B3命中驱逐舰",
            "可能的布局",
        ),
    ] {
        desk.run(&format!("{verb} --lang zh"), "")
            .succeeds()
            .says(words);
    }
}

#[test]
fn chinese_prose_is_wrapped_though_it_has_no_spaces() {
    let out = Desk::new()
        .run("play battleship --lang zh", "规则\n退出\n")
        .succeeds()
        .out;
    let width = |line: &str| tabletop_kit::talk::Text::from(line).width();
    assert!(
        out.lines()
            .all(|line| width(line) <= 80 && !line.starts_with(['，', '。'])),
        "{out}"
    );
    assert!(out.lines().any(|line| width(line) > 74), "{out}");
}
