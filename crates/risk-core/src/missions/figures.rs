//! The numbers in the rules, apart from those of the units.

/// A seat receives one reinforcement for so many territories.
pub(crate) const TERRITORIES_PER_REINFORCEMENT: u32 = 3;
/// The fewest reinforcements that a seat receives.
pub(crate) const LEAST_REINFORCEMENTS: u32 = 2;
