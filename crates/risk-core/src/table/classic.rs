//! What a table needs to host the classic rules.

use serde::Serialize;
use tabletop_kit::serde_json::{self, Map, Value, json};
use tabletop_kit::{Hosted, Preset, Seat, Setting};

use crate::classic::{
    Card, Cards, Classic, ConfigBuilder, Event, Progress, SeenEvent, Sets, Symbol, View,
};
use crate::{MAX_SEATS, MIN_SEATS, Territory};

/// What a screen shows beside a view of the classic rules. It is for JSON: in Rust, ask the [`View`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Facts {
    /// The armies for the next set, unless that depends on its cards or there are none.
    next_set_value: Option<u32>,
    /// Whether the viewer may trade now, if it has a set.
    may_trade: bool,
    /// Whether the viewer can do nothing else now but trade.
    must_trade: bool,
    /// The viewer's cards.
    hand: Vec<CardFacts>,
    /// The sets that those make.
    sets: Vec<SetFacts>,
    /// The traded cards that have not come back into the deck.
    traded: Vec<CardFacts>,
    /// How near the viewer is to its mission, or to winning by capitals.
    progress: Option<Progress>,
    /// The seat whose turn it is, which is not the one to act while a defender chooses its dice.
    seat_in_turn: Option<Seat>,
    /// The seat that stands for the neutral army.
    neutral: Option<Seat>,
    /// Whether the choices leave out fortifying beyond one border, which is then asked for by source.
    too_many_chains: bool,
    /// The viewer's partners, with their cards.
    partners: Vec<PartnerFacts>,
    /// The territories that fog hides from the viewer.
    unseen: Vec<Territory>,
}

/// One of the viewer's partners.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct PartnerFacts {
    seat: Seat,
    hand: Vec<CardFacts>,
}

/// A card, with its symbol unless it is wild.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct CardFacts {
    card: Card,
    symbol: Option<Symbol>,
}

/// A set, with the armies that it is worth now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct SetFacts {
    cards: [Card; 3],
    armies: u32,
    /// The territories that could get the two extra armies. Name the card of one first.
    bonus_territories: Vec<Territory>,
}

fn with_symbols(cards: &Cards) -> Vec<CardFacts> {
    let facts = |card: Card| CardFacts {
        card,
        symbol: card.symbol(),
    };
    cards.iter().map(facts).collect()
}

impl Hosted for Classic {
    type Facts = Facts;

    const OPPONENT: Option<&'static str> = Some("planner");

    const PRESETS: &'static [Preset] = &[
        Preset::new("boxed", boxed),
        Preset::new("secret-mission", |_| {
            changes(ConfigBuilder::secret_mission(3))
        }),
        Preset::new("capital", |_| changes(ConfigBuilder::capital(3))),
    ];

    fn settings() -> Vec<Setting> {
        Setting::all_of::<ConfigBuilder>()
    }

    fn view_json(view: &View<'_>) -> serde_json::Result<Value> {
        serde_json::to_value(view)
    }

    fn facts(view: &View<'_>) -> Facts {
        let sets = view.rules().settings().sets;
        let priced = |cards| SetFacts {
            cards,
            armies: view.set_value(cards),
            bonus_territories: (view.ways_to_trade(cards))
                .filter_map(|way| view.card_bonus_territory(way))
                .collect(),
        };
        let progress = |seat| match view.mission(seat) {
            Some(mission) => Some(view.progress(seat, mission)),
            None => view.capital_progress(seat),
        };
        let partners =
            (view.viewer().seat().into_iter()).flat_map(|seat| view.board().partners(seat));
        let with_hand = |seat| PartnerFacts {
            seat,
            hand: view.hand_of(seat).map(with_symbols).unwrap_or_default(),
        };
        Facts {
            next_set_value: matches!(sets, Sets::Rising | Sets::ByOne)
                .then(|| view.next_set_value()),
            may_trade: view.may_trade(),
            must_trade: view.must_trade(),
            hand: view.hand().map(with_symbols).unwrap_or_default(),
            sets: view
                .hand()
                .into_iter()
                .flat_map(Cards::sets)
                .map(priced)
                .collect(),
            traded: with_symbols(view.traded()),
            progress: view.viewer().seat().and_then(progress),
            seat_in_turn: view.seat_in_turn(),
            neutral: view.rules().neutral(),
            too_many_chains: view.has_too_many_chains(),
            partners: partners.map(with_hand).collect(),
            unseen: view
                .map()
                .territories()
                .filter(|&it| !view.is_seen(it))
                .collect(),
        }
    }

    fn reveals(event: &Event) -> bool {
        matches!(
            event,
            Event::Traded { .. }
                | Event::CardReceived { .. }
                | Event::MissionDealt { .. }
                | Event::MissionRevealed { .. }
                | Event::CapitalRevealed { .. }
                // Under fog, a move that hands play on must stand whatever the next seat could do
                // unseen. So must a resignation, which moves in the fog may follow.
                | Event::GoEnded { .. }
                | Event::Seen { event: SeenEvent::Reinforced { .. }, .. }
                | Event::SightLost { .. }
        )
    }

    fn explain() -> &'static dyn tabletop_kit::Explain<Self> {
        &super::explain::ClassicExplain
    }

    #[cfg(feature = "svg")]
    fn picture(view: &View<'_>) -> Option<crate::svg::Element> {
        Some(view.picture())
    }

    #[cfg(feature = "talk")]
    fn talk() -> &'static dyn crate::talk::Talk<Self> {
        &crate::talk::ClassicTalk
    }

    #[cfg(feature = "talk")]
    fn translations() -> &'static tabletop_kit::Translations {
        crate::talk::translations()
    }

    #[cfg(feature = "schema")]
    fn schema(of: crate::SchemaOf) -> Option<Value> {
        Some(of.derived::<Self>())
    }
}

/// Two seats have the neutral army, unless they ask for the draft or for none.
fn boxed(asked: &Map<String, Value>) -> Value {
    let is = |key, value: Value| asked.get(key) == Some(&value);
    let is_pair = asked.get("seats").is_none_or(|seats| seats == MIN_SEATS);
    if is_pair && !is("deal", json!("draft")) && !is("neutral", json!(false)) {
        changes(ConfigBuilder::boxed(MIN_SEATS))
    } else {
        changes(ConfigBuilder::boxed(MAX_SEATS).seats(MIN_SEATS))
    }
}

/// The settings of a preset that differ from the defaults.
fn changes(preset: ConfigBuilder) -> Value {
    let (mut changes, defaults) = (json!(preset), json!(ConfigBuilder::default()));
    if let Value::Object(settings) = &mut changes {
        settings.retain(|key, value| *value != defaults[key]);
    }
    changes
}
