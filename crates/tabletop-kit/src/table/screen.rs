//! What a game gives a screen beside its picture: the kinds of move, cards, and what an event marks.
//! The doc comments describe their JSON in the schemas too.

use serde_json::{Value, json};

use crate::{Message, Seat, Wording};

/// How a screen offers all the choices of one kind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct MoveKind {
    /// A word or two for it, such as "Attack".
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub label: Message,
    /// What the player should be told before making such a move, such as that it is final.
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    pub warning: Option<Message>,
    /// Whether it aims at an opponent, so that its targets should look different from friendly ones.
    pub is_hostile: bool,
    /// Whether its source and its target may be picked in either order, as a ship's two ends may.
    pub is_reversible: bool,
    /// Whether people often make the same move again while it is offered, as in a battle.
    pub repeats: bool,
    /// Whether its counts should start as high as they go, the first amount first, and not as in its command.
    pub starts_at_most: bool,
    /// What to call its amounts.
    pub amounts: Vec<AmountLabel>,
}

/// What a screen calls one of a choice's amounts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct AmountLabel {
    /// The amount's own `name`.
    pub name: &'static str,
    /// What is counted, such as "Cavalry".
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub label: Message,
    /// What helps to choose, such as the cost of one.
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    pub detail: Option<Message>,
}

/// What a card shows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct CardFace {
    /// A character that stands for its suit.
    pub symbol: char,
    /// Its suit in words.
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub label: Message,
    /// What else is on it, such as a territory.
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    pub detail: Option<Message>,
}

/// What a screen shows of an event, beside its sentence. It is empty for an event that only follows
/// from the one before, as a capture does from a roll.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Highlight {
    /// The ids in the picture of the places where it happened. Of two, it went from the first to the second.
    pub places: Vec<String>,
    /// The dice that were rolled, with each seat's together.
    pub dice: Vec<Die>,
}

/// One die as it fell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Die {
    /// Who rolled it.
    pub seat: Seat,
    /// What it shows.
    pub value: u32,
    /// The kind of unit that it was rolled for, in a game that has several.
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    pub unit: Option<Message>,
    /// Whether it lost against the other side's die.
    pub is_lost: bool,
}

impl MoveKind {
    /// A kind that needs nothing but its label.
    pub fn new(label: Message) -> Self {
        Self {
            label,
            ..Self::default()
        }
    }

    pub(super) fn worded(&self, wording: &Wording) -> Value {
        let amount = |it: &AmountLabel| {
            let (label, detail) = (wording.say(&it.label), say(wording, &it.detail));
            json!({"name": it.name, "label": label, "detail": detail})
        };
        json!({
            "label": wording.say(&self.label),
            "warning": say(wording, &self.warning),
            "is_hostile": self.is_hostile,
            "is_reversible": self.is_reversible,
            "repeats": self.repeats,
            "starts_at_most": self.starts_at_most,
            "amounts": Value::from_iter(self.amounts.iter().map(amount)),
        })
    }
}

impl CardFace {
    pub(super) fn worded(&self, wording: &Wording) -> Value {
        let (label, detail) = (wording.say(&self.label), say(wording, &self.detail));
        json!({"symbol": self.symbol, "label": label, "detail": detail})
    }
}

impl Highlight {
    /// An event at these places, without dice.
    pub fn at(places: impl IntoIterator<Item = String>) -> Self {
        Self {
            places: places.into_iter().collect(),
            dice: Vec::new(),
        }
    }

    pub(super) fn worded(&self, wording: &Wording) -> Value {
        let die = |it: &Die| {
            let unit = say(wording, &it.unit);
            json!({"seat": it.seat, "value": it.value, "unit": unit, "is_lost": it.is_lost})
        };
        json!({"places": self.places, "dice": Value::from_iter(self.dice.iter().map(die))})
    }
}

pub(super) fn say(wording: &Wording, message: &Option<Message>) -> Option<String> {
    message.as_ref().map(|it| wording.say(it))
}
