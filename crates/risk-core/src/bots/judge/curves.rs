//! Smooth curves from plain arithmetic.
//!
//! The standard `exp` and `ln` round differently from one platform to another, and a seed must
//! repeat a game on all of them.

/// The attackers that it takes to destroy one defender, where both sides have all their dice.
pub(crate) const DEFENDER_COST: f32 = 0.86;

/// About `e` to a power that is not positive.
pub(super) fn exp(power: f32) -> f32 {
    (0..8).fold(1.0 + power.max(-40.0) / 256.0, |it, _| it * it)
}

/// About the logarithm to base 2 of a positive number, read from its bits.
pub(super) fn log(number: f32) -> f32 {
    let bits = number.to_bits();
    let fraction = (bits & 0x7F_FFFF) as f32 / (1 << 23) as f32;
    (bits >> 23) as f32 - 127.0 + fraction * (1.346 - 0.346 * fraction)
}

/// Roughly the chance of winning battles that cost `price` on average, with `margin` to spare.
pub(super) fn chance(margin: f32, price: f32) -> f32 {
    0.5 + 0.5 * margin / (margin * margin + 2.4 * price + 0.1).sqrt()
}

/// Roughly the chance of conquest.
pub(super) fn conquest(attack: f32, defence: f32) -> f32 {
    chance(attack - DEFENDER_COST * defence - 0.55, defence) * least(attack, 1.0)
}

/// The share of `part` in itself and `rest`.
pub(super) fn share(part: f32, rest: f32) -> f32 {
    part / (part + rest + 1e-6)
}

/// Unlike `f32::max`, this is one instruction.
#[inline]
pub(super) fn most(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}

#[inline]
pub(super) fn least(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}
