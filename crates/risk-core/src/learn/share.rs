//! The few counts that actions offer, out of the many that the rules allow.

/// One, a quarter, a half and all, in this order.
pub(super) const SHARES: usize = 4;

/// The count of one of the [`SHARES`] of `most`, rounded up. Of shares that come to the same, only
/// the largest has one, so that no two actions are the same move.
#[inline]
pub(super) fn count_of(share: usize, most: u32) -> Option<u32> {
    let counts = [most.min(1), most.div_ceil(4), most.div_ceil(2), most];
    let count = *counts.get(share)?;
    (count > 0 && counts.get(share + 1) != Some(&count)).then_some(count)
}

/// Each share of `most` that has a count, with that count.
fn offered(most: u32) -> impl DoubleEndedIterator<Item = (usize, u32)> {
    (0..SHARES).filter_map(move |share| Some((share, count_of(share, most)?)))
}

/// The share of `most` that comes nearest to `count`.
pub(super) fn nearest(count: u32, most: u32) -> Option<usize> {
    let nearest = offered(most).min_by_key(|(_, offer)| offer.abs_diff(count));
    nearest.map(|(share, _)| share)
}

/// Shares that add up to `count`, where each is of what those before it have left of `most`.
pub(super) fn adding_up_to(mut count: u32, mut most: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let (share, taken) = offered(most).rfind(|&(_, offer)| offer <= count)?;
        (count, most) = (count - taken, most - taken);
        Some(share)
    })
}
