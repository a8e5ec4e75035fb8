//! Strategies for the nouns that the rule sets share.

use proptest::prelude::*;

use crate::Cell;

/// Cells that are mostly on or just off a board, and now and then anywhere.
pub(crate) fn cells() -> impl Strategy<Value = Cell> + Clone {
    let coordinate = prop_oneof![4 => 0..5u8, 4 => 0..=10u8, 2 => 0..=16u8, 1 => any::<u8>(), 1 => Just(u8::MAX)];
    (coordinate.clone(), coordinate).prop_map(|(x, y)| Cell::new(x, y))
}
