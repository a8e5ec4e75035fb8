//! The settings of classic Risk, in every combination.

use risk_core::classic::{
    Card, Classic, Config, ConfigBuilder, Deal, Deck, Defence, Fortifying, Goal, LostTarget,
    Mission, MissionCard, MissionDeck, RegionList, SetUp, Sets, Symbol,
};
use risk_core::laws::Checker;
use risk_core::{Engine, Game, Limits, Roster, Seat, Territory};

use crate::properties::support::ring;

type Change = fn(ConfigBuilder) -> ConfigBuilder;

/// Each setting's values. The neutral army goes with neither the draft nor missions.
const SETTINGS: [&[Change]; 9] = [
    &[
        |it| it,
        |it| it.goal(Goal::Missions),
        |it| it.goal(Goal::Missions).lost_target(LostTarget::Wins),
        |it| it.goal(Goal::Capitals),
        |it| it.goal(Goal::Capitals).capitals_to_take(1),
    ],
    &[
        |it| it,
        |it| it.deal(Deal::Draft),
        |it| it.seats(2).neutral(true),
    ],
    &[|it| it, |it| it.defence(Defence::Choose)],
    &[
        |it| it,
        |it| it.sets(Sets::ByOne),
        |it| it.sets(Sets::Fixed),
        |it| it.sets(Sets::None),
    ],
    &[
        |it| it,
        |it| it.fortifying(Fortifying::Chain),
        |it| it.fortifying(Fortifying::Free),
    ],
    &[
        |it| it,
        |it| it.set_up(SetUp::AtOnce),
        |it| it.set_up(SetUp::Random),
    ],
    &[|it| it, |it| it.starting_armies(4)],
    &[|it| it, |it| it.last_round(4)],
    &[|it| it, |it| it.deck(own_deck())],
];

fn own_deck() -> Deck {
    let card = |index: usize| {
        Card::new(
            Territory::from_index(index % 4).unwrap(),
            Symbol::ALL[index % 3],
        )
    };
    (0..16).map(card).collect::<Deck>().with_wild_cards(4)
}

/// Three seats on a ring of nine, with every playable combination of the settings.
fn combinations() -> Vec<ConfigBuilder> {
    let map = ring(9);
    let regions = RegionList::new(map.regions().take(1)).unwrap();
    let named = MissionCard::from(Mission::NamedRegions { regions, others: 1 }).unscaled();
    let missions = Seat::all(3)
        .map(MissionCard::destroy_seat)
        .chain([named, MissionCard::garrisoned_territories(18, 2)]);
    let mut all = vec![
        Config::builder()
            .seats(3)
            .map(map)
            .missions(MissionDeck::from_iter(missions)),
    ];
    for values in SETTINGS {
        all = all
            .iter()
            .flat_map(|builder| values.iter().map(|change| change(builder.clone())))
            .collect();
    }
    all.retain(|builder| builder.clone().build() != Err(risk_core::ConfigError::MissionsForTwo));
    assert_eq!(all.len(), 7488);
    all
}

fn check_laws(step: usize) {
    let mut finished = 0;
    for (seed, builder) in (0u64..).zip(combinations()).step_by(step) {
        let checker = Checker::<Classic>::new().config(builder.build().unwrap());
        match checker.seed(seed).games(1).longest(150).run() {
            Ok(tried) => finished += tried.finished(),
            // One short game need not try every law, and only that is reported with no game.
            Err(violation) => assert!(violation.record().is_empty(), "{violation}"),
        }
    }
    assert!(finished as usize * step > 2000, "{finished}");
}

#[test]
fn the_laws_hold_in_a_spread_of_the_combinations() {
    check_laws(59);
}

#[test]
#[ignore = "it takes minutes, so `.ci/run-slow` runs it"]
fn the_laws_hold_in_every_combination() {
    check_laws(1);
}

#[test]
fn the_bots_play_a_spread_of_the_combinations_to_the_end() {
    for (seed, builder) in (0u64..).zip(combinations()).step_by(47) {
        let mut engine = Engine::<Classic>::new(builder.build().unwrap(), seed);
        let names = ["planner", "rush", "random"]
            .into_iter()
            .take(engine.game().seat_count());
        let mut bots: Vec<_> = names.map(|name| Classic::bot(name).unwrap()).collect();
        engine.play(&mut bots, Limits::default()).unwrap();
        let has_resigned = engine
            .record()
            .moves()
            .iter()
            .any(|sent| sent.command() == Classic::RESIGN);
        assert!(
            engine.status().is_over() && !has_resigned,
            "{}",
            engine.record()
        );
    }
}
