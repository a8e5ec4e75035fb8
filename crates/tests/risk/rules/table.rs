//! What a front end is given: settings, presets, choices, facts and undo.

use risk_core::classic::{self, Card, Classic, ConfigBuilder, Defence, Fortifying, Phase, Sets};
use risk_core::missions::{self, Mission, Missions};
use risk_core::{Army, Catalog, Choose, Engine, Hosted, Table, TableError, UndoError, Unit};
use serde_json::{Value, from_value, json};

use crate::support::{Edit, ONE, TWO, WORLD, at, nth, row};

fn create(name: &str, settings: Value) -> Result<Table, TableError> {
    Catalog::new()
        .with::<Missions>()
        .with::<Classic>()
        .create(name, settings, 1)
}

fn config<G: Hosted>(name: &str, settings: Value) -> G::Config {
    create(name, settings)
        .unwrap()
        .engine::<G>()
        .unwrap()
        .record()
        .config()
        .clone()
}

/// Each choice as its kind, source, target, bounds, and the most and the weight of each amount.
fn offered<G: Choose<Place = risk_core::Territory>>(config: G::Config) -> Vec<String> {
    let engine = Engine::<G>::new(config, 1);
    let seat = engine.status().seat().unwrap();
    let words = |choice: risk_core::Choice<_, risk_core::Territory>| {
        engine.clone().apply(seat, choice.command).unwrap();
        let places = choice
            .source
            .into_iter()
            .chain(choice.target)
            .map(|place| format!(" {}", place.index()));
        let amounts = choice
            .amounts
            .iter()
            .map(|amount| format!(" {}:{}x{}", amount.name, amount.most, amount.weight));
        format!(
            "{}{} {}-{}{}",
            choice.kind,
            String::from_iter(places),
            choice.least,
            choice.most,
            String::from_iter(amounts)
        )
    };
    assert!(G::choices(&engine.view(risk_core::Viewer::Spectator)).is_empty());
    G::choices(&engine.view(seat))
        .into_iter()
        .map(words)
        .collect()
}

fn classic_row(
    builder: ConfigBuilder,
    change: impl Fn(classic::Position) -> classic::Position,
) -> classic::Config {
    let position = classic::Position::new()
        .hold(ONE, nth(0), 1)
        .hold(ONE, nth(1), 900_000)
        .hold(TWO, nth(2), 2);
    builder
        .map(row(&[3]))
        .build()
        .unwrap()
        .with_position(change(position))
        .unwrap()
}

#[test]
fn classic_choices_do_not_grow_with_an_army() {
    let plain = |change: fn(classic::Position) -> classic::Position| {
        offered::<Classic>(classic_row(ConfigBuilder::default(), change))
    };
    assert_eq!(
        plain(|position| position),
        [
            "attack 1 2 1-3 armies:3x1",
            "fortify 1 0 1-899999 armies:899999x1",
            "end_turn 1-1"
        ]
    );
    assert_eq!(
        plain(|position| position
            .phase(Phase::Trade)
            .reserve(ONE, 7)
            .hand(ONE, [Card::Territory(nth(0)), Card::Wild, Card::Wild])),
        [
            "trade 1-1",
            "place 0 1-7 armies:7x1",
            "place 1 1-7 armies:7x1"
        ]
    );
    assert_eq!(
        plain(|position| position.phase(Phase::SetUp).reserve(ONE, 7))[0],
        "place 0 1-1 armies:1x1"
    );
    assert_eq!(
        plain(
            |position| position.hold(ONE, nth(0), 0).phase(Phase::MoveIn {
                from: nth(1),
                to: nth(0),
                least: 2
            })
        ),
        ["move_in 1 0 2-899999 armies:899999x1"]
    );
    let free = classic_row(
        ConfigBuilder::default().fortifying(Fortifying::Free),
        |position| position.phase(Phase::Fortify),
    );
    assert_eq!(
        offered::<Classic>(free),
        ["fortify 1 0 1-899999 armies:899999x1", "end_turn 1-1"]
    );
    let phase = Phase::Defend {
        from: nth(1),
        to: nth(2),
        armies: 3,
    };
    let attacked = classic_row(
        ConfigBuilder::default().defence(Defence::Choose),
        |position| position.to_play(TWO).phase(phase),
    );
    assert_eq!(offered::<Classic>(attacked), ["defend 1 2 1-2 dice:2x1"]);
}

#[test]
fn missions_choices_count_each_kind_and_weigh_it_by_its_cost() {
    let position = missions::Position::new()
        .hold(ONE, nth(0), Army::soldiers(1))
        .hold(ONE, nth(1), Army::new(500, 2, 1))
        .hold(TWO, nth(2), Army::soldiers(1));
    let config = missions::Config::builder().map(row(&[3])).build().unwrap();
    let offered = |position| offered::<Missions>(config.with_position(position).unwrap());
    assert_eq!(
        offered(position.clone().tired(nth(1), Army::cannons(1), 0)),
        [
            "move 1 0 1-502 soldiers:500x1 cavalry:2x1",
            "attack 1 2 1-3 soldiers:3x1 cavalry:2x1",
            "end_turn 1-1"
        ]
    );
    let placing = |phase| offered(position.clone().phase(phase).reserve(ONE, 8)).remove(0);
    assert_eq!(
        placing(missions::Phase::Reinforce),
        "place 0 1-8 soldiers:8x1 cavalry:2x3 cannons:1x7"
    );
    assert_eq!(placing(missions::Phase::SetUp), "place 0 1-8 soldiers:8x1");
}

#[test]
fn the_facts_tell_what_a_screen_could_not_work_out() {
    let hand = [nth(0), nth(1), nth(2)]
        .map(Card::Territory)
        .into_iter()
        .chain([Card::Wild; 2]);
    let facts = |sets| {
        let config = classic_row(ConfigBuilder::default().sets(sets), |position| {
            position
                .phase(Phase::Trade)
                .with(|it| it.sets_traded = 5)
                .hand(ONE, hand.clone())
        });
        json!(Classic::facts(&Engine::<Classic>::new(config, 1).view(ONE)))
    };
    let rising = facts(Sets::Rising);
    assert_eq!(
        (&rising["next_set_value"], &rising["must_trade"]),
        (&json!(15), &json!(true))
    );
    assert_eq!(
        rising["hand"][1],
        json!({"card": {"territory": 1}, "symbol": "cavalry"})
    );
    let fixed = facts(Sets::Fixed);
    assert_eq!(
        (&fixed["next_set_value"], &fixed["sets"][0]["armies"]),
        (&Value::Null, &json!(10))
    );

    let position = missions::Position::new()
        .hold_all(TWO, WORLD.territories(), Army::soldiers(1))
        .hold(ONE, at("Peru"), Army::soldiers(1))
        .mission(ONE, Mission::Territories { territories: 9 });
    let engine = Engine::<Missions>::new(
        missions::Config::default().with_position(position).unwrap(),
        1,
    );
    let requirements = json!([{"measure": "territories", "have": 1, "need": 9}]);
    assert_eq!(
        json!(Missions::facts(&engine.view(ONE)))["progress"],
        json!({"requirements": requirements, "alternative": null, "fulfilled": false, "lost": false})
    );
    assert_eq!(
        json!(Missions::facts(&engine.view(risk_core::Viewer::Spectator)))["progress"],
        Value::Null
    );
}

#[test]
fn the_listed_defaults_are_the_real_ones() {
    fn check<G: Hosted<Config: Default>>(name: &str) {
        let settings = G::settings();
        let all = settings
            .iter()
            .map(|setting| (setting.key().to_owned(), json!(setting)["default"].take()));
        assert_eq!(
            config::<G>(name, Value::Object(all.collect())),
            G::Config::default()
        );
        assert_eq!(
            from_value::<G::Config>(json!({})).unwrap(),
            G::Config::default()
        );
    }
    check::<Classic>("risk/classic");
    check::<Missions>("risk/missions");
}

#[test]
fn the_presets_are_those_of_the_builder() {
    let boxed = |seats| {
        ConfigBuilder::default()
            .seats(seats)
            .first(classic::First::Random)
            .defence(Defence::Choose)
            .deal(classic::Deal::Draft)
    };
    for (name, settings, builder) in [
        ("boxed", json!({}), ConfigBuilder::boxed(2)),
        (
            "boxed",
            json!({"seats": 2}),
            ConfigBuilder::default()
                .first(classic::First::Random)
                .defence(Defence::Choose)
                .neutral(true),
        ),
        ("boxed", json!({"seats": 4}), ConfigBuilder::boxed(4)),
        ("boxed", json!({"seats": 3}), boxed(3)),
        ("boxed", json!({"neutral": false}), boxed(2)),
        ("boxed", json!({"deal": "draft"}), boxed(2)),
        (
            "secret-mission",
            json!({}),
            ConfigBuilder::secret_mission(3),
        ),
        ("capital", json!({"seats": 5}), ConfigBuilder::capital(5)),
        ("capital", json!({}), boxed(3).goal(classic::Goal::Capitals)),
        (
            "secret-mission",
            json!({"seats": 4}),
            boxed(4)
                .deal(classic::Deal::All)
                .goal(classic::Goal::Missions),
        ),
    ] {
        assert_eq!(
            config::<Classic>(&format!("risk/{name}"), settings),
            builder.build().unwrap()
        );
    }
}

#[test]
fn a_unit_table_is_read_in_part() {
    let config = config::<Missions>(
        "risk",
        json!({"units": {"cannon": {"cost": 5}, "cavalry": {"highest_roll": 9}}}),
    );
    let expected = risk_core::UnitTable::builder()
        .cost(Unit::Cannon, 5)
        .power(Unit::Cavalry, 2..=9);
    assert_eq!(&config.rules().settings().units, &expected.build().unwrap());
}

#[test]
fn a_bad_setting_is_refused_by_its_key_in_plain_words() {
    for (name, key, value) in [
        ("classic", "goal", json!("mis\u{1b}[2J\nsions")),
        ("classic", "neutral", json!("yes")),
        ("classic", "last_round", json!(0)),
        ("classic", "last_round", json!(-1)),
        ("classic", "starting_armies", json!(3)),
        ("classic", "capitals_to_take", json!(1)),
        ("classic", "lost_target", json!("wins")),
        ("classic", "deck", json!(7)),
        ("classic", "deck", json!({"wild": 9999})),
        ("classic", "missions", json!([{"goal": 7}])),
        ("secret-mission", "seats", json!(2)),
        ("missions", "units", json!({"cannon": 5})),
        ("missions", "seats", json!(9)),
    ] {
        let message = create(&format!("risk/{name}"), json!({ key: value }))
            .unwrap_err()
            .to_string();
        let is_plain = !message.contains(char::is_control)
            && !message.contains("struct")
            && !message.contains("u32");
        assert!(message.contains(key) && is_plain, "{message}");
    }
}

#[test]
fn a_setting_of_the_wrong_kind_says_what_it_takes() {
    for (name, key, value, takes) in [
        ("classic", "defence", json!(3), "`most` or `choose`"),
        ("classic", "neutral", json!(1), "`true` or `false`"),
        (
            "classic",
            "last_round",
            json!("ten"),
            "a whole number from 1",
        ),
        ("classic", "deck", json!(7), r#"such as {"cards""#),
        ("classic", "missions", json!(true), r#"such as [{"goal""#),
        ("missions", "map", json!(4), "`classic`, or a map such as"),
        ("missions", "units", json!("fast"), r#"such as {"cannon""#),
        ("missions", "seats", json!([2]), "from 2 to 6"),
    ] {
        let error = create(&format!("risk/{name}"), json!({ key: value })).unwrap_err();
        assert!(error.to_string().contains(takes), "{error}");
    }
}

#[test]
fn a_placing_can_be_taken_back_but_not_a_trade_or_the_last_capital() {
    let hand = [Card::Territory(nth(0)), Card::Wild, Card::Wild];
    let config = classic_row(ConfigBuilder::default(), |position| {
        position.phase(Phase::Trade).reserve(ONE, 3).hand(ONE, hand)
    });
    let mut table = Table::from(Engine::<Classic>::new(config, 1));
    table.send_text(ONE, r#"trade "0" wild wild"#).unwrap();
    table.send_text(ONE, r#"place 7 on "0""#).unwrap();
    table.undo(ONE).unwrap();
    assert_eq!(
        table.undo(ONE).unwrap_err().to_string(),
        UndoError::Revealed.to_string()
    );

    let config = classic_row(ConfigBuilder::capital(2), |position| {
        position.phase(Phase::ChooseCapital)
    });
    let mut table = Table::from(Engine::<Classic>::new(config, 1));
    table.send_text(ONE, r#"capital "0""#).unwrap();
    table.undo(ONE).unwrap();
    table.send_text(ONE, r#"capital "1""#).unwrap();
    table.send_text(TWO, r#"capital "2""#).unwrap();
    assert_eq!(
        table.undo(TWO).unwrap_err().to_string(),
        UndoError::Revealed.to_string()
    );
}

/// The first seat holds all of a row but its end, with armies to spare on so many territories.
fn long_chain(length: usize, sources: usize) -> Engine<Classic> {
    let position = classic::Position::new()
        .hold_all(ONE, (0..length).map(nth), 1)
        .hold_all(ONE, (0..sources).map(nth), 3)
        .hold(TWO, nth(length), 1);
    let settings = ConfigBuilder::default().fortifying(Fortifying::Chain);
    let config = settings.map(row(&[length + 1])).build().unwrap();
    Engine::new(config.with_position(position).unwrap(), 1)
}

#[test]
fn past_ten_thousand_pairs_the_choices_fortify_only_across_one_border() {
    let listed = |length, sources| {
        let engine = long_chain(length, sources);
        let view = engine.view(ONE);
        let choices = Classic::choices(&view);
        let fortifying = choices.iter().filter(|choice| choice.kind == "fortify");
        (
            fortifying.count(),
            json!(Classic::facts(&view))["too_many_chains"].take(),
        )
    };
    assert_eq!(listed(101, 100), (10_000, json!(false)));
    assert_eq!(listed(101, 101), (200, json!(true)));
    assert_eq!(listed(1000, 10), (9_990, json!(false)));
    assert_eq!(listed(1000, 1000), (1_998, json!(true)));
}

#[test]
fn the_choices_from_one_source_are_whole_on_any_map() {
    let engine = long_chain(300, 300);
    let choices = Classic::choices_from(&engine.view(ONE), nth(299));
    let targets = choices
        .iter()
        .map(|choice| (choice.kind, choice.target.unwrap()));
    let fortifying = (0..299).map(|index| ("fortify", nth(index)));
    assert!(targets.eq([("attack", nth(300))].into_iter().chain(fortifying)));
    engine.clone().apply(ONE, choices[1].command).unwrap();
    for (viewer, source) in [(ONE, 300), (ONE, 1023), (TWO, 0), (TWO, 300)] {
        assert_eq!(Classic::choices_from(&engine.view(viewer), nth(source)), []);
    }
}

#[test]
fn an_update_on_ten_times_the_map_takes_about_ten_times_the_memory() {
    let [small, large] = [102, 1020].map(|length| {
        let table = Table::from(long_chain(length, length));
        allocation_counter::measure(|| _ = table.update(ONE, "")).bytes_total
    });
    assert!(large < 15 * small, "{small} and {large}");
}

/// The record of a game in which each seat only places its armies and ends its turn.
fn quiet_game(turns: usize) -> String {
    let mut engine = Engine::<Classic>::new(ConfigBuilder::default().seats(2).build().unwrap(), 1);
    let set_up = risk_core::Limits::default().with_turns(0);
    engine
        .play(&mut [classic::bots::rush(), classic::bots::rush()], set_up)
        .unwrap();
    for _ in 0..turns {
        let seat = engine.status().seat().unwrap();
        let view = engine.view(seat);
        let territory = view.board().territories(seat).next().unwrap();
        let armies = view.board().reserve(seat);
        engine
            .apply(seat, classic::Command::Place { territory, armies })
            .unwrap();
        engine.apply(seat, classic::Command::EndTurn).unwrap();
    }
    engine.record().to_string()
}

#[test]
fn loading_holds_neither_the_file_nor_a_second_record_beside_the_table() {
    let (catalog, text) = (Catalog::new().with::<Classic>(), quiet_game(4_000));
    let mut table = None;
    let loading = allocation_counter::measure(|| table = catalog.load(text.clone()).ok());
    let table = table.unwrap();
    let events = table.engine::<Classic>().unwrap().events();
    // The counter has a list's last two sizes at once while it grows.
    let growing = size_of_val(&events[0]) * events.len().next_power_of_two() / 2;
    let allowed = loading.bytes_current as usize + growing + text.len() / 4;
    assert!(loading.bytes_max as usize <= allowed, "{loading:?}");
}
