//! What the game crates share.
