//! A table that is loaded for each request gives the same answers as one that is kept.

use animal_trail_core::laws::Lawful;
use animal_trail_core::talk::Detail;
use animal_trail_core::{Engine, Hosted, Seat, Table, Viewer};
use proptest::prelude::*;
use serde_json::json;

use crate::{catalog, samples};

const LINES: [&str; 14] = [
    "auto",
    "auto turn",
    "auto game",
    "undo",
    "hint",
    "board",
    "help",
    "odds",
    "",
    "a1",
    "down",
    "3",
    "cards",
    "nonsense",
];

/// Does the operation of this number, and gives its answer and whether a bot chose a move.
fn operate(table: &mut Table, (kind, who, pick): (u8, usize, usize)) -> (String, bool) {
    let seats = table.players().seats().len();
    let viewer = Viewer::all(seats).nth(who % (seats + 1)).unwrap();
    let anyone = Seat::from_index(who % (seats + 1)).unwrap();
    let seat = table
        .status()
        .seat()
        .filter(|_| who % 4 > 0)
        .unwrap_or(anyone);
    let choices = table.choices(seat)["choices"].take();
    let choices = choices.as_array().unwrap();
    let choice = choices
        .get(pick % choices.len().max(1))
        .cloned()
        .unwrap_or_default();
    let text = choice["text"].as_str().unwrap_or("?");
    let detail = [Detail::Full, Detail::Summary][pick % 2];
    let answer = match kind {
        0..=2 => format!("{:?}", table.send(seat, choice["command"].clone())),
        3 => format!("{:?}", table.send_text(seat, text)),
        4 => format!("{:?}", table.hear(seat, text)),
        5 => {
            let attack = choices.iter().find(|it| it["kind"] == "attack");
            let words =
                attack.map(|it| it["text"].as_str().unwrap().split('"').collect::<Vec<_>>());
            let line = words.map_or("a1 b2".into(), |it| {
                format!("blitz \"{}\" from \"{}\"", it[1], it[3])
            });
            format!("{:?}", table.hear(seat, &line))
        }
        6..=8 => format!("{:?}", table.hear(seat, LINES[pick % LINES.len()])),
        9 => format!("{:?}", table.undo(seat)),
        10 => format!("{:?}", table.news(viewer, detail)),
        11 => format!("{:?}", table.report(viewer, detail)),
        12 => format!("{:?}", table.end_turn(seat)),
        13 => format!("{:?}", table.hand_to_bot(seat, "random")),
        14 => format!("{:?}", table.hand_back(seat)),
        15 => format!(
            "{:?}",
            table.set_name(anyone, ["Ada", "小明", "a\"#b", ""][pick % 4])
        ),
        16 => format!("{:?}", table.set_columns(40 + pick % 80)),
        17 => format!("{:?}", table.set_tag(["note", "seats"][pick % 2], "x")),
        18 => {
            let players = (0..seats).map(|it| ["human", "human", "random"][(pick + it) % 3]);
            format!(
                "{:?}",
                table.set_players(&Vec::from_iter(players).join(","))
            )
        }
        19 => return (format!("{:?}", table.play_turn(seat, "random")), true),
        20 => return (format!("{:?}", table.play_bot("random")), true),
        _ => return (format!("{:?}", table.play_next()), true),
    };
    (answer, false)
}

/// All that can be asked without changing the table.
fn answers(table: &Table, viewer: Viewer) -> String {
    let (update, seat) = (table.update_latest(viewer, "", 5), viewer.seat());
    let earlier = table.earlier(viewer, update["earlier"].as_str().unwrap_or(""), 5);
    let prompt = seat.map(|seat| (table.prompt(seat), table.stand_in(seat)));
    let pages = (
        table.board(viewer),
        table.results(viewer),
        table.verdict(viewer),
    );
    let made_by = Vec::from_iter((0..=table.move_count()).map(|it| table.made_by(it)));
    let host = (table.players(), table.tag("note"), made_by, table.save());
    format!("{update} {earlier:?} {prompt:?} {pages:?} {host:?}")
}

/// At each step the saved table answers as the kept one, and is saved alike afterwards. So a table
/// that was loaded at every step would too.
pub(crate) fn loses_nothing<G: Lawful + Hosted>(moments: &[Engine<G>]) {
    let (catalog, step) = (catalog(), (0..24_u8, 0..420_usize, 0..5040_usize));
    let short = moments.iter().filter(|it| it.record().moves().len() < 400);
    for (engine, steps) in short
        .step_by(5)
        .zip(samples(prop::collection::vec(step, 40), 30))
    {
        let mut kept = Table::from(engine.clone());
        for step in steps {
            let saved = if step.2 % 5 == 0 {
                kept.save_json().to_string()
            } else {
                kept.save()
            };
            let mut loaded = catalog.load(&saved).unwrap();
            let (answer, has_chosen) = operate(&mut kept, step);
            assert_eq!(answer, operate(&mut loaded, step).0, "{step:?} of\n{saved}");
            if !has_chosen || kept.record() == loaded.record() {
                let viewer = Viewer::all(2).nth(step.1 % 3).unwrap();
                assert_eq!(
                    answers(&kept, viewer),
                    answers(&loaded, viewer),
                    "{step:?} of\n{saved}"
                );
            }
        }
    }
}

fn reloaded(table: &Table) -> Table {
    catalog().load(table.save()).unwrap()
}

#[test]
fn auto_and_unread_news_outlast_a_reload() {
    let mut table = catalog()
        .create("battleship/classic", json!({}), 1)
        .unwrap();
    table.set_players("human,hunt").unwrap();
    table.hear(Seat::FIRST, "auto game").unwrap();
    let mut table = reloaded(&table);
    table.play_bots().unwrap();
    assert!(table.status().is_over());
    let news = reloaded(&table).news(Seat::FIRST, Detail::Full);
    assert!(news.is_some() && news == table.news(Seat::FIRST, Detail::Full));
    assert_eq!(reloaded(&table).news(Seat::FIRST, Detail::Full), None);
    assert!(table.save().contains("table-memory") && !table.record().contains("table-memory"));
}

#[test]
fn a_blitz_that_waits_for_the_defender_goes_on_after_a_reload() {
    let settings = json!({"seats": 2, "defence": "choose", "set_up": "at_once"});
    let mut table = catalog().create("risk/classic", settings, 3).unwrap();
    for seat in [Seat::FIRST, Seat::SECOND, Seat::FIRST, Seat::SECOND] {
        table.end_turn(seat).unwrap();
    }
    table.hear(Seat::FIRST, "auto").unwrap();
    table.play_bots().unwrap();
    table.hand_back(Seat::FIRST).unwrap();
    let attacks = table.choices(Seat::FIRST)["choices"].take();
    let attacks = attacks
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it["kind"] == "attack");
    let mut longest = 0;
    for attack in attacks {
        let words = Vec::from_iter(attack["text"].as_str().unwrap().split('"'));
        let mut kept = table.clone();
        kept.hear(
            Seat::FIRST,
            &format!("blitz \"{}\" from \"{}\"", words[1], words[3]),
        )
        .unwrap();
        let (mut loaded, mut rounds) = (kept.clone(), 0);
        while kept.may_act(Seat::SECOND) {
            loaded = reloaded(&loaded);
            for table in [&mut kept, &mut loaded] {
                table.send_text(Seat::SECOND, "defend with 1").unwrap();
                table.play_bots().unwrap();
            }
            assert_eq!(kept.save(), loaded.save());
            rounds += 1;
        }
        longest = longest.max(rounds);
    }
    assert!(longest > 1);
}

#[test]
fn a_record_that_was_cut_short_or_whose_memory_is_spoilt_still_opens() {
    let mut table = catalog().create("trail", json!({}), 1).unwrap();
    for seat in [Seat::FIRST, Seat::SECOND] {
        table.end_turn(seat).unwrap();
        table.news(Seat::FIRST, Detail::Full);
    }
    let saved = table.save();
    for text in [saved.replace("2 roll\n", ""), saved.replace("viewers", "x")] {
        let mut table = catalog().load(text).unwrap();
        let seat = table.status().seat().unwrap();
        table.send_text(seat, "roll").unwrap();
        assert_eq!(reloaded(&table).made_by(table.move_count()), None);
        assert!(table.news(Seat::FIRST, Detail::Full).is_some());
    }
}

#[test]
fn copying_every_tag_of_a_saved_table_gives_one_that_saves_and_loads() {
    let create = || catalog().create("trail", json!({}), 1).unwrap();
    let (mut table, mut copy) = (create(), create());
    table.set_name(Seat::FIRST, "Ada").unwrap();
    table.hand_to_bot(Seat::SECOND, "random").unwrap();
    copy.set_columns(40);
    for (key, value) in table.save_json()["tags"].as_object().unwrap() {
        copy.set_tag(key, value.as_str().unwrap());
    }
    assert_eq!(reloaded(&copy).save(), table.save());
}
