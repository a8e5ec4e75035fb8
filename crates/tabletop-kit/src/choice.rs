use std::fmt::Debug;

use crate::{Game, ShortList};

/// A game that can list its legal moves as a screen offers them.
///
/// ```
/// # use battleship_core::classic::{Classic, Command, Config, Event, bots};
/// # use battleship_core::*;
/// # let mut engine = Engine::<Classic>::new(Config::default(), 42);
/// # engine.apply(Seat::FIRST, Command::PlaceRest)?;
/// # engine.apply(Seat::SECOND, Command::PlaceRest)?;
/// let choices = Classic::choices(&engine.view(Seat::FIRST));
/// assert_eq!((choices.len(), choices[0].kind), (100, "fire"));
/// engine.apply(Seat::FIRST, choices[0].command)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Choose: Game {
    /// What a move starts from or aims at, such as a territory or a cell.
    type Place: Copy + Eq + Debug + Send + Sync + 'static;

    /// One [`Choice`] for each kind of move that the viewer may make, with its source and its
    /// target. Together they cover every legal command but resigning, and their number does not
    /// grow with the number of units. There are none unless the viewer may act.
    fn choices(view: &Self::View<'_>) -> Vec<Choice<Self::Command, Self::Place>>;

    /// Every choice that starts from `source`.
    ///
    /// Where the pairs of a source and a target are too many to list, [`choices`](Self::choices) may
    /// leave some targets out, past a limit that the game states. This list is whole even then.
    fn choices_from(
        view: &Self::View<'_>,
        source: Self::Place,
    ) -> Vec<Choice<Self::Command, Self::Place>> {
        let mut choices = Self::choices(view);
        choices.retain(|choice| choice.source == Some(source));
        choices
    }

    /// The command of a choice that has one [`Amount`], with that number set to `count`. It lets a
    /// house rule narrow the choice. By default the command is given back as it is.
    fn with_count(command: Self::Command, _count: u32) -> Self::Command {
        command
    }
}

/// The legal commands that differ only in how many units go.
///
/// Send [`command`](Self::command) as it is, or change its [`amounts`](Self::amounts) first. Any
/// numbers are accepted that are each at most their [`Amount::most`], and whose weighted sum is from
/// [`least`](Self::least) to [`most`](Self::most).
///
/// ```
/// use tabletop_kit::{Amount, Choice};
///
/// let attack = Choice::new("attack", ("Peru", "Brazil", 3))
///     .from("Peru")
///     .to("Brazil")
///     .counting(1..=3, [Amount::new("armies", "/2", 3)]);
/// assert_eq!((attack.source, attack.least, attack.most), (Some("Peru"), 1, 3));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Choice<C, P> {
    /// The kind of move, in snake case.
    pub kind: &'static str,
    /// Where the move starts, if anywhere.
    pub source: Option<P>,
    /// Where it aims, if anywhere.
    pub target: Option<P>,
    /// The least that may go. It is 1 where nothing is counted.
    pub least: u32,
    /// The most that may go. It is 1 where nothing is counted.
    pub most: u32,
    /// The numbers in the command that may be changed: one for each kind of unit.
    #[cfg_attr(feature = "schema", schemars(with = "Vec<Amount>"))]
    pub amounts: ShortList<Amount>,
    /// A legal command of this choice.
    pub command: C,
}

impl<C, P> Choice<C, P> {
    /// A choice of just this command.
    #[inline]
    pub fn new(kind: &'static str, command: C) -> Self {
        Self {
            kind,
            source: None,
            target: None,
            least: 1,
            most: 1,
            amounts: ShortList::default(),
            command,
        }
    }

    /// Sets the source.
    #[inline]
    #[must_use]
    pub fn from(self, source: P) -> Self {
        let source = Some(source);
        Self { source, ..self }
    }

    /// Sets the target.
    #[inline]
    #[must_use]
    pub fn to(self, target: P) -> Self {
        let target = Some(target);
        Self { target, ..self }
    }

    /// The same choice, with its command as another type.
    pub(crate) fn map<D>(self, convert: impl FnOnce(C) -> D) -> Choice<D, P> {
        Choice {
            kind: self.kind,
            source: self.source,
            target: self.target,
            least: self.least,
            most: self.most,
            amounts: self.amounts,
            command: convert(self.command),
        }
    }

    /// Lets these amounts vary, with their weighted sum in `total`.
    #[inline]
    #[must_use]
    pub fn counting(
        self,
        total: std::ops::RangeInclusive<u32>,
        amounts: impl IntoIterator<Item = Amount>,
    ) -> Self {
        let (least, most) = total.into_inner();
        Self {
            least,
            most,
            amounts: amounts.into_iter().collect(),
            ..self
        }
    }
}

/// One number in a [`Choice`]'s command that the player may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Amount {
    /// What is counted, in the plural.
    pub name: &'static str,
    /// Where the number stands in the command's JSON, as a JSON Pointer such as `/attack/armies`.
    pub pointer: &'static str,
    /// The greatest that it may be.
    pub most: u32,
    /// What each one adds to the choice's total: 1, unless units have prices.
    pub weight: u32,
}

impl Amount {
    /// An amount with a weight of 1.
    #[inline]
    pub const fn new(name: &'static str, pointer: &'static str, most: u32) -> Self {
        Self {
            name,
            pointer,
            most,
            weight: 1,
        }
    }

    /// Sets the weight.
    #[must_use]
    pub const fn weighing(self, weight: u32) -> Self {
        Self { weight, ..self }
    }
}
