use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::quality::FixedState;

/// A quick hash with a fixed seed, for a key.
///
/// A slice of integers is hashed 16 bytes at a time, and anything else field by field. So keep the
/// bulk of a position in such slices.
#[inline]
pub fn key_of(position: impl Hash) -> u64 {
    let mut hasher = Unbuffered(FixedState::default().build_hasher());
    position.hash(&mut hasher);
    hasher.finish()
}

/// Mixes each number in at once. `foldhash` would gather small ones in a buffer, and after the
/// first enum or list that takes several times as long as the multiplication that it saves.
struct Unbuffered<H>(H);

impl<H: Hasher> Hasher for Unbuffered<H> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.0.write(bytes);
    }

    #[inline]
    fn write_u8(&mut self, number: u8) {
        self.0.write_u128(number.into());
    }

    #[inline]
    fn write_u16(&mut self, number: u16) {
        self.0.write_u128(number.into());
    }

    #[inline]
    fn write_u32(&mut self, number: u32) {
        self.0.write_u128(number.into());
    }

    #[inline]
    fn write_u64(&mut self, number: u64) {
        self.0.write_u128(number.into());
    }

    #[inline]
    fn write_usize(&mut self, number: usize) {
        self.0.write_u128(number as u128);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0.finish()
    }
}
