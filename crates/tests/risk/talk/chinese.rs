//! Reading and typing Chinese, and the players' names.

use risk_core::Seat;
use risk_core::classic::Phase;
use risk_core::kit::Table;
use risk_core::kit::talk::{Detail, Text};
use serde_json::json;

use crate::talk::games::create;
use crate::talk::{
    ME, classic_attacking, classic_position, classic_table, custom_table, has, means,
    missions_attacking, missions_placing, ring, say,
};

fn in_chinese(mut table: Table) -> Table {
    table.set_language(ME, "zh").unwrap();
    table
}

#[test]
fn placing_is_read_with_or_without_spaces() {
    let table = in_chinese(missions_placing());
    for (line, units) in [
        ("放置3阿拉斯加", "3 soldiers"),
        ("place 3 阿拉斯加", "3 soldiers"),
        ("放置 ３，阿拉斯加", "3 soldiers"),
        ("放置3alaska", "3 soldiers"),
        ("阿拉", "1 soldier"),
        ("阿拉斯加12", "12 soldiers"),
        ("往阿拉斯加派两个兵", "2 soldiers"),
        ("在阿拉斯加放置十二名战士。", "12 soldiers"),
        ("放置两个骑兵和一门加农到阿拉斯加", "2 cavalry, 1 cannon"),
        ("把全部军队放在「阿拉斯加」", "20 soldiers"),
    ] {
        means(&table, line, &format!(r#"place {units} on "Alaska""#));
    }
}

#[test]
fn the_verb_may_come_anywhere_in_a_line() {
    let table = in_chinese(missions_attacking());
    let attack = |squad| format!(r#"attack "Kamchatka" from "Alaska" with {squad}"#);
    let march = |units| format!(r#"move {units} from "Alaska" to "Northwest Territory""#);
    for (line, command) in [
        ("从阿拉斯加攻击堪察加", attack("2 cavalry, 1 cannon")),
        ("阿拉斯加打堪察加", attack("2 cavalry, 1 cannon")),
        ("用阿拉斯加打堪察加", attack("2 cavalry, 1 cannon")),
        ("在阿拉斯加攻击堪察加", attack("2 cavalry, 1 cannon")),
        ("向堪察加进攻", attack("2 cavalry, 1 cannon")),
        ("向西北地区从阿拉斯加调3", march("3 soldiers")),
        ("把阿拉斯加的3名战士移到西北地区", march("3 soldiers")),
        ("从阿拉斯加向堪察加进攻", attack("2 cavalry, 1 cannon")),
        ("从阿拉斯加用2个骑兵攻击堪察加", attack("2 cavalry")),
        ("用1门加农从阿拉斯加攻击堪察加", attack("1 cannon")),
        ("派２名战士攻击堪察加", attack("2 soldiers")),
        ("from alaska attack kam with 1", attack("1 soldier")),
        ("从阿拉斯加移动3到西北", march("3 soldiers")),
        ("把1个骑兵从阿拉斯加移动到西北地区", march("1 cavalry")),
        (
            "从阿拉斯加向西北地区移动2骑兵、1加农",
            march("2 cavalry, 1 cannon"),
        ),
        ("结束回合", "end".into()),
    ] {
        means(&table, line, &command);
    }
}

#[test]
fn a_classic_turn_is_typed_in_chinese() {
    let hand = classic_position(&["Alaska", "Egypt", "Congo", "wild"]);
    let trading = in_chinese(classic_table(hand.phase(Phase::Trade).reserve(ME, 3)));
    means(
        &trading,
        "兑换刚果、埃及和万能牌",
        r#"trade "Congo" "Egypt" wild"#,
    );

    let mut table = in_chinese(classic_attacking());
    has(&say(&mut table, "概率 从埃及到中东"), "占领的概率是");
    has(&say(&mut table, "强攻南非保留20"), "要将多少军队移入南非？");
    for line in ["５", "移入5", "移入五支军队"] {
        means(&table, line, "move-in 5");
    }
    say(&mut table, "全部");
    has(&say(&mut table, "查看刚果"), "刚果（己方，1支军队）");
    means(
        &table,
        "从南非调兵3到刚果",
        r#"fortify "Congo" from "South Africa" with 3"#,
    );
}

#[test]
fn a_refusal_gives_the_names_in_chinese() {
    let table = in_chinese(missions_placing());
    for (line, reason) in [
        ("放置3美国", "可能是美国东部或美国西部"),
        ("放置3美西", "美国西部不是你的领地"),
        ("在", "没有看懂\"在\""),
        ("放置3在", "没有看懂\"放置3在\""),
        (
            "放置3啊拉斯加",
            "没有叫\"啊拉斯加\"的领地。你是指阿拉斯加吗？",
        ),
    ] {
        has(
            &table.say(ME, table.clone().hear(ME, line).unwrap_err()),
            reason,
        );
    }
}

#[test]
fn a_map_of_your_own_keeps_its_names_even_if_they_hold_a_verb() {
    let map = ring(&["Peru", "攻击岛", "从化", "Brazil"]);
    let mut table = in_chinese(custom_table(map, Phase::Attack, 0));
    means(
        &table,
        "从从化攻击攻击岛",
        r#"attack "攻击岛" from "从化" with 3"#,
    );
    has(&say(&mut table, "查看从化"), "Brazil（2号玩家，2支军队）");
}

#[test]
fn the_world_has_its_lines_and_units_in_the_same_columns_in_chinese() {
    let marks = |table: &Table| {
        let board = table.board(ME);
        let rows = board.lines()[..17].iter().map(|line| {
            let (row, mut column) = (line.text.to_string(), 0);
            let placed = row.chars().map(|c| {
                column += Text::from(c).width();
                (column, c)
            });
            Vec::from_iter(placed.filter(|(_, c)| "|/\\-".contains(*c) || c.is_ascii_digit()))
        });
        // The bonuses of the Americas follow their labels, which differ in length.
        Vec::from_iter(rows.enumerate().filter(|(row, _)| ![7, 13].contains(row)))
    };
    let mut table = in_chinese(missions_attacking());
    assert_eq!(marks(&table), marks(&missions_attacking()));
    insta::assert_snapshot!(say(&mut table, "棋盘") + &say(&mut table, "查看阿拉斯加"));
}

#[test]
fn a_seat_with_a_name_is_never_called_by_its_number() {
    for (rule_set, language) in [
        ("missions", "en"),
        ("capital", "en"),
        ("secret-mission", "zh"),
    ] {
        let mut table = create(
            &format!("risk/{rule_set}"),
            json!({"seats": 3}),
            "human,rush,rush",
        );
        for (seat, name) in Seat::all(3).zip(["ada {n}", "<Bo>", "Cy"]) {
            table.set_name(seat, name).unwrap();
        }
        table.set_language(ME, language).unwrap();
        let mut told = say(&mut table, "rules");
        while !table.status().is_over() {
            table.play_bot("rush").unwrap();
            if table.move_count().is_multiple_of(40) {
                told += &table.report(ME, Detail::Summary).to_string();
                told += &(say(&mut table, "look siam") + &table.standing(ME).to_string());
            }
        }
        told += &(table.report(ME, Detail::Full).to_string() + &table.picture(ME).unwrap());
        told += &table.update(ME, "")["sentences"].to_string();
        has(&told, "ada {n}");
        has(&told, "&lt;Bo&gt;");
        for number in ["eat 1", "eat 2", "eat 3", "号玩家"] {
            assert_eq!(told.lines().find(|line| line.contains(number)), None);
        }
    }
}
