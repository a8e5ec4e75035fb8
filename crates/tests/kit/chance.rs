use tabletop_kit::{Chance, Engine, Script, ScriptError, ScriptedError, Seat, Seed, chance};

use crate::toy::{Command, Config, Sound};

fn draws(mut chance: impl Chance, n: u32) -> impl Iterator<Item = u32> {
    std::iter::repeat_with(move || chance.below(n))
}

/// The values come from a second implementation, written in Python from the module's description.
#[test]
fn the_seeded_algorithm_gives_its_test_vectors() {
    let seed = Seed::from(42);
    assert_eq!(
        draws(seed.chance(), 6).take(12).collect::<Vec<_>>(),
        [4, 2, 3, 0, 4, 4, 0, 4, 0, 0, 2, 0]
    );
    assert_eq!(draws(seed.chance(), 1000).nth(200), Some(888));
    assert_eq!(
        draws(seed.bot_chance(Seat::SECOND), 100)
            .take(4)
            .collect::<Vec<_>>(),
        [75, 4, 58, 49]
    );
    assert_eq!(
        draws(seed.game(7).chance(), 100)
            .take(4)
            .collect::<Vec<_>>(),
        [62, 4, 93, 55]
    );
    assert_eq!(
        seed.batch(7).to_string(),
        "0a41fa3b68b5725d7ed15274c51a9b3f1cdab1c7fa3f01f13af1d9eb3c0a05da"
    );
    // With this bound nearly half of all words are discarded.
    assert_eq!(
        draws(seed.chance(), (1 << 31) + 1)
            .take(6)
            .collect::<Vec<_>>(),
        [
            1222669514, 345912543, 1531819487, 1443444237, 1473297685, 129792628
        ]
    );
}

#[test]
fn a_bound_of_one_or_none_draws_nothing() {
    let mut seeded = Seed::from(1).chance();
    let mut script = Script::new([]);
    let mut function = chance::from_fn(|_| unreachable!("nothing is drawn"));
    for source in [&mut seeded as &mut dyn Chance, &mut script, &mut function] {
        assert_eq!([source.below(1), source.below(0)], [0, 0]);
    }
    assert_eq!(seeded.below(1000), Seed::from(1).chance().below(1000));
    assert_eq!(script.finish(), Ok(()));
}

#[test]
fn dice_are_fair_singly_and_in_pairs_across_the_games_of_a_batch() {
    let mut counts = [0.0f64; 36];
    for game in 0..36_000 {
        let first_roll = |game| Seed::from(1).game(game).chance().below(6) as usize;
        counts[first_roll(2 * game) * 6 + first_roll(2 * game + 1)] += 1.0;
    }
    let statistic: f64 = counts
        .iter()
        .map(|count| (count - 1000.0).powi(2) / 1000.0)
        .sum();
    assert!(
        statistic < 66.6,
        "chi-squared with 35 degrees of freedom is {statistic}"
    );
}

#[test]
fn a_function_that_answers_too_much_wraps_round() {
    assert_eq!(chance::from_fn(|_| 20).below(6), 2);
    assert_eq!(chance::pick(&[0u8; 0], &mut Seed::from(0).chance()), None);
}

#[test]
fn a_seed_prints_and_parses_but_hides_from_debug() {
    let long = Seed::from_bytes(std::array::from_fn(|i| i as u8 * 8));
    assert!(long.to_string().starts_with("0008101820"));
    for seed in [
        Seed::from(0),
        Seed::from(u64::MAX),
        Seed::from(5).game(1),
        long,
        Seed::random().unwrap(),
    ] {
        assert_eq!(seed.to_string().to_uppercase().parse(), Ok(seed));
        assert_eq!(serde_json::to_string(&seed).unwrap(), format!("\"{seed}\""));
        assert_eq!(Seed::from_bytes(seed.to_bytes()), seed);
    }
    for bad in [
        "",
        "-1",
        "18446744073709551616",
        &"g".repeat(64),
        &"é".repeat(32),
    ] {
        assert!(bad.parse::<Seed>().is_err(), "{bad}");
    }
    assert_ne!(Seed::random(), Seed::random());
    let engine = Engine::<Sound>::new(Config::default(), 987_654_321);
    assert!(!format!("{engine:?}").contains("987654321"));
}

#[test]
fn a_script_that_does_not_fit_is_an_error_and_changes_nothing() {
    let mut script = Script::dice([1, 4]);
    let (mut game, _) = script.start::<Sound>(&Config::default()).unwrap();
    let before = game.clone();
    let ran_out = ScriptError::RanOut {
        draw: 3,
        lowest: 1,
        highest: 4,
    };
    assert_eq!(
        script.apply(&mut game, Seat::FIRST, Command::Leap),
        Err(ScriptedError::Script(ran_out))
    );
    let refused = script.apply(&mut game, Seat::SECOND, Command::Leap);
    assert!(matches!(refused, Err(ScriptedError::Refused(_))));
    assert_eq!(game, before);

    script.extend([4, 1]);
    script.apply(&mut game, Seat::FIRST, Command::Leap).unwrap();
    assert_ne!(game, before);
    assert_eq!(script.finish(), Err(ScriptError::LeftOver { left: 1 }));
    for value in [0, 5] {
        let error = Script::dice([value])
            .start::<Sound>(&Config::default())
            .unwrap_err();
        assert_eq!(
            error,
            ScriptError::OutOfRange {
                draw: 1,
                value,
                lowest: 1,
                highest: 4
            }
        );
    }
}

#[test]
fn a_faulty_script_goes_on_from_a_stream_so_that_a_redraw_ends() {
    let mut script = Script::new([9]);
    assert!(draws(&mut script, 6).take(100).any(|face| face == 5));
    assert!(matches!(
        script.finish(),
        Err(ScriptError::OutOfRange { value: 9, .. })
    ));
}
