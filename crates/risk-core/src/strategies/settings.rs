//! Strategies for the settings of classic Risk.

use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::parts::{maps, mission_cards, seat_counts};
use crate::classic::{
    Card, ConfigBuilder, Deal, Deck, Defence, Fortifying, Goal, LostTarget, MissionDeck, SetUp,
    Sets, Symbol,
};
use crate::{MIN_SEATS, Map, Territory};

/// Settings that make sense together, though the map may be too small for them. Half differ from
/// the default only in the map, the seats, the deal and fortifying.
pub(super) fn builders() -> impl Strategy<Value = ConfigBuilder> {
    let deals = select(&[Deal::All, Deal::Draft]);
    let fortifying = select(&[Fortifying::Adjacent, Fortifying::Chain, Fortifying::Free]);
    let variants = weighted(0.5, (goals(), setting_up(), play(), decks()));
    (maps(), seat_counts(), deals, fortifying, variants).prop_map(
        |(map, seats, deal, fortifying, variants)| {
            let builder = ConfigBuilder::default()
                .seats(seats)
                .deal(deal)
                .fortifying(fortifying);
            let Some((goal, setting_up, play, deck)) = variants else {
                return builder.map(map);
            };
            let builder = play.set(setting_up.set(goal.set(builder, seats), &map));
            builder.deck(deck.on(&map)).map(map)
        },
    )
}

/// The goal, or else the neutral army, with what goes with it.
#[derive(Clone, Debug)]
enum Contest {
    World,
    Neutral(Goal),
    Missions(MissionDeck, LostTarget),
    Capitals(Option<Index>),
}

fn goals() -> impl Strategy<Value = Contest> {
    let own = prop::collection::vec(mission_cards(), 6..14).prop_map(MissionDeck::from_iter);
    let decks = prop_oneof![1 => Just(MissionDeck::printed()), 2 => own];
    let lost = select(&[LostTarget::Fallback, LostTarget::Wins]);
    prop_oneof![
        1 => Just(Contest::World),
        2 => select(&[Goal::World, Goal::Capitals]).prop_map(Contest::Neutral),
        3 => (decks, lost).prop_map(|(deck, lost)| Contest::Missions(deck, lost)),
        2 => any::<Option<Index>>().prop_map(Contest::Capitals),
    ]
}

impl Contest {
    fn set(self, builder: ConfigBuilder, seats: usize) -> ConfigBuilder {
        match self {
            Self::World => builder,
            Self::Neutral(goal) => builder
                .seats(MIN_SEATS)
                .deal(Deal::All)
                .neutral(true)
                .goal(goal),
            Self::Missions(deck, lost) => builder
                .seats(seats.max(3))
                .goal(Goal::Missions)
                .missions(deck)
                .lost_target(lost),
            Self::Capitals(None) => builder.goal(Goal::Capitals),
            Self::Capitals(Some(some)) => builder
                .goal(Goal::Capitals)
                .capitals_to_take(1 + some.index(seats - 1) as u32),
        }
    }
}

/// How the starting armies are placed, and how many more they are than half the territories.
#[derive(Clone, Debug)]
struct SettingUp(SetUp, Option<u32>);

fn setting_up() -> impl Strategy<Value = SettingUp> {
    let ways = select(&[SetUp::InTurn, SetUp::AtOnce, SetUp::Random]);
    (ways, weighted(0.3, 0..12u32)).prop_map(|(way, more)| SettingUp(way, more))
}

impl SettingUp {
    fn set(self, builder: ConfigBuilder, map: &Map) -> ConfigBuilder {
        let half = map.territory_count().div_ceil(2) as u32;
        let builder = builder.set_up(self.0);
        match self.1 {
            Some(more) => builder.starting_armies(half + more),
            None => builder,
        }
    }
}

/// The defence, the sets and the last round.
#[derive(Clone, Debug)]
struct Play(Defence, Sets, Option<u32>);

fn play() -> impl Strategy<Value = Play> {
    let defences = select(&[Defence::Most, Defence::Choose]);
    let sets = select(&[Sets::Rising, Sets::ByOne, Sets::Fixed, Sets::None]);
    (defences, sets, weighted(0.3, 1..8u32))
        .prop_map(|(defence, sets, last)| Play(defence, sets, last))
}

impl Play {
    fn set(self, builder: ConfigBuilder) -> ConfigBuilder {
        let builder = builder.defence(self.0).sets(self.1);
        self.2.into_iter().fold(builder, ConfigBuilder::last_round)
    }
}

/// Cards for any map, unless there is one for each territory, and the wild cards.
#[derive(Clone, Debug)]
struct AnyDeck(Option<Vec<(Index, Symbol)>>, u32);

fn decks() -> impl Strategy<Value = AnyDeck> {
    let cards = prop::collection::vec((any::<Index>(), select(&Symbol::ALL)), 0..24);
    let wild = prop_oneof![3 => Just(Deck::default().wild_cards()), 1 => 0..9u32];
    (weighted(0.4, cards), wild).prop_map(|(cards, wild)| AnyDeck(cards, wild))
}

impl AnyDeck {
    fn on(self, map: &Map) -> Deck {
        let card = |(place, symbol): (Index, _)| {
            Card::new(Territory::at(place.index(map.territory_count())), symbol)
        };
        let deck: Option<Deck> = self.0.map(|cards| cards.into_iter().map(card).collect());
        deck.unwrap_or_default().with_wild_cards(self.1)
    }
}
