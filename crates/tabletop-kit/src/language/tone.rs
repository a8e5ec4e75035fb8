use crate::Seat;

/// What a piece of text is, so that a caller can colour it. Text reads as well without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Tone {
    /// Ordinary text.
    Plain,
    /// A heading or a result.
    Strong,
    /// A legend, a border or an empty cell.
    Faint,
    /// Something of the viewer's, such as a ship.
    Good,
    /// Something worth a look.
    Notice,
    /// A hit or a threat.
    Alarm,
    /// Water, or the bar of a chart.
    Water,
    /// Something of a seat's.
    Seat(Seat),
    /// Something of a seat's that should stand out.
    StrongSeat(Seat),
    /// A cell of a heat map, from 0 for the coldest to 4.
    Heat(u8),
}
