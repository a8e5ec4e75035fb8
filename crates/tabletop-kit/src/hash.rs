use std::hash::{BuildHasher, Hash};

/// A quick hash with a fixed seed, for a key.
#[inline]
pub fn key_of(position: impl Hash) -> u64 {
    foldhash::quality::FixedState::default().hash_one(position)
}
