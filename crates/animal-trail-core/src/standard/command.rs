/// What a seat asks to do.
///
/// ```
/// # use animal_trail_core::*;
/// let mut engine = Engine::<AnimalTrail>::new(Config::default(), 42);
/// assert_eq!(engine.parse("roll")?, Command::Roll);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Command {
    /// `roll`: take the turn.
    Roll,
    /// `resign`: lose, whatever the scores. It is accepted out of turn too.
    Resign,
}
