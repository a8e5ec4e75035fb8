use std::fmt;
use std::str::FromStr;

use rand_chacha::ChaCha12Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// The 32 bytes that decide all the luck of a game.
///
/// **A seed gives every secret away:** fleets, missions, cards and the dice to come. One made from
/// a small number can be found by trying them all. A server should use `Seed::random` (feature
/// `entropy`), and keep the seed and the record to itself until the game ends. `Debug` hides it.
///
/// A seed made from a `u64` prints as that number, and any other as 64 hexadecimal digits. Both
/// forms parse, and JSON holds them as strings.
///
/// ```
/// use tabletop_kit::{Chance, Seed};
///
/// let seed: Seed = "42".parse()?;
/// assert_eq!(seed, Seed::from(42));
/// assert_eq!(seed.chance().below(6), seed.chance().below(6));
/// # Ok::<(), tabletop_kit::ParseSeedError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "String", try_from = "String"))]
pub struct Seed([u64; 4]);

impl Seed {
    /// The seed with exactly these bytes.
    pub fn from_bytes(bytes: [u8; 32]) -> Self {
        let (words, _) = bytes.as_chunks();
        Self(std::array::from_fn(|i| u64::from_le_bytes(words[i])))
    }

    /// The seed's bytes. A seed made from a `u64` has it little-endian in the first eight.
    #[inline]
    pub fn to_bytes(self) -> [u8; 32] {
        let mut bytes = [0; 32];
        for (chunk, word) in bytes.chunks_exact_mut(8).zip(self.0) {
            chunk.copy_from_slice(&word.to_le_bytes());
        }
        bytes
    }

    /// A fresh seed that nobody can guess, from the operating system.
    ///
    /// # Errors
    ///
    /// If the operating system has no random bytes to give.
    #[cfg(feature = "entropy")]
    pub fn random() -> Result<Self, EntropyError> {
        use rand::TryRng;

        let mut bytes = [0; 32];
        let filled = rand::rngs::SysRng.try_fill_bytes(&mut bytes);
        filled.map_err(|cause| EntropyError(cause.to_string()))?;
        Ok(Self::from_bytes(bytes))
    }

    /// The seed of game `number` in this seed's [`Batch`](crate::Batch): the last eight bytes are
    /// exclusive-ored with the number, little-endian. Game 0 has the seed itself.
    ///
    /// Any game's seed gives away the whole batch, so a server should draw a seed for each game.
    ///
    /// **Do not seed a batch with it.** The numbers cancel, so game `j` of `seed.game(k)` is game
    /// `j ^ k` of `seed`, and every `k` gives much the same games. Use [`batch`](Self::batch).
    #[inline]
    #[must_use]
    pub fn game(mut self, number: u64) -> Self {
        self.0[3] ^= number;
        self
    }

    /// The seed of batch `number` in a family of batches. They share no game with each other or with
    /// this seed's own batch, and each can head a family in turn.
    ///
    /// ```
    /// use tabletop_kit::Seed;
    ///
    /// let seed = Seed::from(42);
    /// assert_eq!(seed.game(1).game(2), seed.game(2).game(1));
    /// assert_ne!(seed.batch(1).game(2), seed.batch(2).game(1));
    /// ```
    #[must_use]
    pub fn batch(self, number: u64) -> Self {
        self.scrambled().game(number).scrambled()
    }

    /// The first bytes of a stream that neither the rules nor any seat draws from.
    fn scrambled(self) -> Self {
        let (mut words, mut bytes) = (ChaCha12Rng::from_seed(self.to_bytes()), [0; 32]);
        words.set_stream(1 << 8);
        words.fill_bytes(&mut bytes);
        Self::from_bytes(bytes)
    }
}

impl From<u64> for Seed {
    #[inline]
    fn from(number: u64) -> Self {
        Self([number, 0, 0, 0])
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            [number, 0, 0, 0] => write!(f, "{number}"),
            _ => self
                .to_bytes()
                .iter()
                .try_for_each(|byte| write!(f, "{byte:02x}")),
        }
    }
}

impl FromStr for Seed {
    type Err = ParseSeedError;

    fn from_str(text: &str) -> Result<Self, ParseSeedError> {
        let text = text.trim();
        if text.len() != 64 {
            return text
                .parse::<u64>()
                .map(Self::from)
                .map_err(|_| ParseSeedError);
        }
        let digit = |byte: u8| char::from(byte).to_digit(16).ok_or(ParseSeedError);
        let mut bytes = [0; 32];
        for (byte, pair) in bytes.iter_mut().zip(text.as_bytes().chunks_exact(2)) {
            *byte = (digit(pair[0])? * 16 + digit(pair[1])?) as u8;
        }
        Ok(Self::from_bytes(bytes))
    }
}

impl TryFrom<String> for Seed {
    type Error = ParseSeedError;

    fn try_from(text: String) -> Result<Self, ParseSeedError> {
        text.parse()
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.to_string()
    }
}

/// Text that is not a [`Seed`]. It does not repeat the text, which may be nearly a secret one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[error("a seed is a whole number from 0 to 18446744073709551615, or 64 hexadecimal digits")]
#[non_exhaustive]
pub struct ParseSeedError;

/// The operating system gave no random bytes for [`Seed::random`].
#[cfg(feature = "entropy")]
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[error("the system gave no random bytes for a seed: {0}")]
pub struct EntropyError(String);
