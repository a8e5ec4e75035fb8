use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::SharedSeed;
use foldhash::fast::FoldHasher;
use foldhash::quality::FixedState;

/// A quick hash with a fixed seed, for a key.
///
/// A slice of integers is hashed 16 bytes at a time, and anything else field by field. So keep the
/// bulk of a position in such slices.
#[inline]
pub fn key_of(position: impl Hash) -> u64 {
    // Any seeds would do. These are the fractions of e and √2.
    let mut lanes = Lanes([0xb7e1_5162_8aed_2a6a, 0x6a09_e667_f3bc_c908]);
    position.hash(&mut lanes);
    lanes.finish()
}

/// Two hashes that take the fields in turn, so that neither waits for the multiplication before it.
struct Lanes([u64; 2]);

impl Lanes {
    #[inline(always)]
    fn mix(&mut self, write: impl FnOnce(&mut FoldHasher<'_>)) {
        let [next, other] = self.0;
        let mut hasher = FoldHasher::with_seed(next, SharedSeed::global_fixed());
        write(&mut hasher);
        self.0 = [other, hasher.finish()];
    }
}

impl Hasher for Lanes {
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        // Past 16 bytes `foldhash` calls a function, which pays only for several times as many.
        if bytes.len() > 48 {
            return self.mix(|hasher| hasher.write(bytes));
        }
        for piece in bytes.chunks(16) {
            self.mix(|hasher| hasher.write(piece));
        }
    }

    #[inline]
    fn write_u8(&mut self, number: u8) {
        self.write_u64(number.into());
    }

    #[inline]
    fn write_u16(&mut self, number: u16) {
        self.write_u64(number.into());
    }

    #[inline]
    fn write_u32(&mut self, number: u32) {
        self.write_u64(number.into());
    }

    #[inline]
    fn write_usize(&mut self, number: usize) {
        self.write_u64(number as u64);
    }

    #[inline]
    fn write_u64(&mut self, number: u64) {
        self.mix(|hasher| hasher.write_u64(number));
    }

    #[inline]
    fn finish(&self) -> u64 {
        FixedState::default().hash_one((self.0[0], self.0[1]))
    }
}
