//! The values that the settings take.

/// How territories are handed out at the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Deal {
    /// All of them are dealt at random.
    #[default]
    All,
    /// The seats claim them one at a time, in turn.
    Draft,
}

/// How far armies can go when a seat fortifies, and how often.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Fortifying {
    /// Across one border, once.
    #[default]
    Adjacent,
    /// Along any chain of the seat's own territories, once.
    Chain,
    /// Across one border, any number of times. The first move ends the attacks, and not the turn.
    Free,
}

/// What a seat plays for. The last seat in play wins whatever it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Goal {
    /// Nothing else.
    #[default]
    World,
    /// A secret mission, which wins once it is fulfilled in the seat's own turn.
    Missions,
    /// Its own capital and those of the others, which are chosen after setting up.
    Capitals,
}

/// What becomes of a mission to destroy a seat, when a third seat does so.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum LostTarget {
    /// Its holder has to hold the territories that the card says instead.
    #[default]
    Fallback,
    /// Its holder wins there and then.
    Wins,
}

/// How many dice a defender rolls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Defence {
    /// As many as it may.
    #[default]
    Most,
    /// One or two, as it chooses once the attacker has named its own. The game waits for it.
    Choose,
}

/// What a set of cards is worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Sets {
    /// 4, 6, 8, 10, 12 and 15, and then 5 more each, counted over all seats.
    #[default]
    Rising,
    /// 4, 5, 6 and so on, counted over all seats.
    ByOne,
    /// 4 for infantry, 6 for cavalry, 8 for artillery and 10 for one of each. A wild card counts as
    /// whatever pays most.
    Fixed,
    /// Nothing, for no cards are drawn.
    None,
}

/// How the starting armies are placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum SetUp {
    /// The seats place one each, in turn.
    #[default]
    InTurn,
    /// Each seat places all of its own in one go.
    AtOnce,
    /// Chance places them.
    Random,
}
