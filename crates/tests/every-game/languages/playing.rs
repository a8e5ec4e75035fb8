//! Whole games in Chinese.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use tabletop_kit::laws::Lawful;
use tabletop_kit::talk::{Detail, Reply};
use tabletop_kit::{Engine, Hosted, Seat, Table, Viewer, strategies};

use crate::{catalog, for_all_five, samples};

/// Lines that ask for something, or that are refused in some game or at some moment.
const LINES: [&str; 12] = [
    "帮助",
    "规则",
    "棋盘",
    "概率",
    "提示",
    "撤回",
    "托管啊",
    "啊",
    "Z99",
    "9 9",
    "放置99阿拉斯加",
    "从秘鲁攻击巴西",
];

fn in_chinese(mut table: Table) -> Table {
    for viewer in Viewer::all(table.players().seats().len()) {
        table.set_language(viewer, "zh").unwrap();
    }
    table
}

/// All that a table has for a seat at this moment.
fn everything(table: &Table, seat: Seat) -> String {
    let update = table.update_latest(seat, "", 3);
    let labels = |list: &Value| {
        Value::from_iter(
            list.as_array()
                .unwrap()
                .iter()
                .map(|it| it["label"].clone()),
        )
    };
    let (choices, figures) = (labels(&update["choices"]), labels(&table.summary(seat)));
    let mut text = format!(
        "{}{}{}{choices}{figures}",
        update["sentences"], update["prompt"], update["names"]
    );
    text += &format!(
        "{}{}{}\n",
        table.standing(seat),
        table.results(seat),
        table.title()
    );
    text += &texts_in(&table.picture(seat).unwrap());
    for line in LINES {
        text += &match table.clone().hear(seat, line) {
            Ok(Reply::Answered(page)) => page.to_string(),
            Ok(Reply::Moved) => continue,
            Err(error) => table.say(seat, error) + "\n",
        };
    }
    text
}

/// What stands between the tags of a picture or a page.
fn texts_in(markup: &str) -> String {
    let markup = markup.split("<script").next().unwrap();
    let texts = markup.split('<').filter_map(|tag| tag.split_once('>'));
    let texts = texts.filter(|(tag, _)| !tag.starts_with("style"));
    texts
        .map(|(_, text)| text.replace("&quot;", "\"") + "\n")
        .collect()
}

/// The runs of two or more English letters, apart from commands, which stand in backticks.
fn words_in(text: &str) -> BTreeSet<&str> {
    let prose = text.split('`').step_by(2);
    let words = prose.flat_map(|it| it.split(|c: char| !c.is_ascii_alphabetic()));
    // Marks run together on a board: the players' on the trail, and wrecks in the shared sea.
    let is_marks = |word: &str| {
        ["SHCF", "x"]
            .iter()
            .any(|marks| word.chars().all(|c| marks.contains(c)))
    };
    words
        .filter(|word| word.len() > 1 && !is_marks(word))
        .collect()
}

/// `names` are those that the settings gave, which stay as they are.
fn assert_no_english<G: Hosted>(text: &str, names: &str) {
    let mut allowed = words_in(names);
    allowed.extend(G::BOTS.iter().flat_map(|(bot, _)| words_in(bot)));
    let english = text
        .lines()
        .filter(|line| !words_in(line).is_subset(&allowed));
    let english = BTreeSet::from_iter(english);
    assert!(english.is_empty(), "{english:#?}");
}

/// Replays a game at a table, and gives all that its seats are told.
fn told<G: Hosted>(game: &Engine<G>) -> String {
    let mut table = in_chinese(Engine::replay(&game.record().prefix(0)).into());
    let moves = game.record().moves();
    let mut text = everything(&table, Seat::FIRST);
    for (index, made) in moves.iter().enumerate() {
        table
            .send_text(made.seat(), &game.show(&made.command()).to_string())
            .unwrap();
        let is_sampled = index < 3 || (moves.len() - 1 - index).is_multiple_of(moves.len() / 6 + 1);
        if is_sampled {
            let next = table.status().seat().unwrap_or(made.seat());
            text += &everything(&table, next);
            text += &table.report(made.seat(), Detail::Full).to_string();
            text += &table.report(next, Detail::Summary).to_string();
            text += &table.report(Viewer::Spectator, Detail::Summary).to_string();
        }
    }
    let sentences = table.update(Seat::FIRST, "")["sentences"]
        .to_string()
        .replace("\",\"", "\n");
    text + &sentences + &texts_in(&table.replay_html(Seat::FIRST))
}

fn generated_games_have_no_english<G: Lawful + Hosted>() {
    for game in samples(strategies::games::<G>(G::configs()), 16) {
        let game = Engine::replay(game.record());
        let opening = game.record().prefix(0).to_string();
        let names = Vec::from_iter(
            opening
                .replace("\\\\", " ")
                .replace("\\\"", " ")
                .split('"')
                .skip(1)
                .step_by(2)
                .map(String::from),
        );
        assert_no_english::<G>(&told(&game), &names.join(" "));
    }
}

/// Nothing is named by a user here, so the built-in names are translated too.
fn standard_games_are_typed_from_hints_and_have_no_english<G: Hosted>() {
    let catalog = catalog();
    for rule_set in catalog.rule_sets() {
        let mut table = in_chinese(catalog.create(rule_set.name(), json!({}), 3).unwrap());
        if table.engine::<G>().is_none() {
            continue;
        }
        while let Some(seat) = table.status().seat().filter(|_| table.move_count() < 2000) {
            if table.move_count() > 12 && !table.move_count().is_multiple_of(16) {
                table.play_bot(G::BOTS[1.min(G::BOTS.len() - 1)].0).unwrap();
                continue;
            }
            let Ok(Reply::Answered(hint)) = table.hear(seat, "提示") else {
                panic!("no hint in {}", rule_set.name());
            };
            let (hint, mut by_bot) = (hint.to_string(), table.clone());
            assert_no_english::<G>(&hint, "");
            table
                .hear(seat, hint.split_once('：').unwrap().1.trim())
                .expect(&hint);
            by_bot.hear(seat, "托管").unwrap();
            by_bot.play_next().unwrap();
            let last = |table: &Table| {
                table
                    .engine::<G>()
                    .unwrap()
                    .record()
                    .moves()
                    .last()
                    .map(|it| it.command())
            };
            assert_eq!(last(&table), last(&by_bot), "{hint}");
        }
        assert_no_english::<G>(&told(table.engine::<G>().unwrap()), "");
    }
}

for_all_five!(
    generated_games_have_no_english,
    standard_games_are_typed_from_hints_and_have_no_english
);

#[test]
fn every_verb_can_be_typed_in_chinese() {
    for rule_set in catalog().rule_sets() {
        let table = in_chinese(catalog().create(rule_set.name(), json!({}), 1).unwrap());
        for verb in table.guide(Seat::FIRST).vocabulary.verbs {
            assert!(
                table.language(Seat::FIRST).spellings(verb).next().is_some(),
                "{verb}"
            );
        }
    }
}

#[test]
fn two_seats_read_their_own_languages_and_the_record_has_neither() {
    let mut table = catalog()
        .create("battleship/classic", json!({}), 1)
        .unwrap();
    table.set_name(Seat::FIRST, "Ada").unwrap();
    let mut plain = table.clone();
    table.set_language(Seat::FIRST, "zh-CN").unwrap();
    for (seat, chinese, english) in [
        (Seat::FIRST, "在Ａ１竖着部署。", "a1 down"),
        (Seat::FIRST, "c3", "c3"),
        (Seat::FIRST, "横", "across"),
        (Seat::FIRST, "随机部署其余战船", "rest"),
        (Seat::SECOND, "随机", "rest"),
        (Seat::FIRST, "向Ｊ１０开火！", "j10"),
    ] {
        table.hear(seat, chinese).unwrap();
        plain.hear(seat, english).unwrap();
    }
    assert_eq!(table.save(), plain.save());
    let last = |seat| table.update_latest(seat, "", 1)["sentences"][0].to_string();
    assert!(
        last(Seat::FIRST).contains("Ada攻击J10") && last(Seat::SECOND).contains("Ada fired at J10")
    );
    let unknown = table
        .set_language(Seat::FIRST, "xx")
        .unwrap_err()
        .to_string();
    let known = table.languages().join(", ");
    assert!(known.starts_with("en, ") && known.contains("zh"));
    assert_eq!(
        unknown,
        format!(r#"there is no language called "xx": choose from {known}"#)
    );
    assert_eq!(table.language(Seat::FIRST).code(), "zh");
}

#[test]
fn the_shared_sea_has_its_six_messages_word_for_word() {
    let mut text = String::new();
    for seed in 0..8 {
        let mut table = in_chinese(
            catalog()
                .create("battleship/open-sea", json!({}), seed)
                .unwrap(),
        );
        table.set_players("human,random").unwrap();
        table.hear(Seat::FIRST, "３，４").unwrap();
        while !table.status().is_over() {
            table.play_bot("random").unwrap();
        }
        text += &table.report(Seat::FIRST, Detail::Summary).to_string();
    }
    for message in [
        "嘣，你成功击毁一艘敌方战船。",
        "天哪！你击毁了一艘自己的战船。",
        "对不起，攻击无效。",
        "计算机干掉了一艘玩家战船",
        "计算机错误地干掉了一艘计算机战船",
        "计算机攻击无效。",
    ] {
        assert!(text.lines().any(|line| line == message), "{message}");
    }
}
