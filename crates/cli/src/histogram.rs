//! A distribution drawn as bars.

use crate::page::{Page, WATER, paint};
use crate::words::percent;

const ROWS: u32 = 11;
const LONGEST_BAR: f64 = 48.0;
/// The share at each end that is folded into the outermost row, so that rare values do not squeeze
/// all the others into one.
const TAIL: f64 = 0.002;

/// Draws values against their shares of the weight. The values come in rising order.
pub(crate) fn draw(weights: &[(u32, f64)], page: &mut Page) {
    let total: f64 = weights.iter().map(|&(_, weight)| weight).sum();
    let (Some(&(least, _)), Some(&(most, _))) = (weights.first(), weights.last()) else {
        return;
    };
    let (low, high) = if most - least < ROWS {
        (least, most)
    } else {
        (
            past_tail(weights.iter(), total),
            past_tail(weights.iter().rev(), total),
        )
    };
    let step = (high - low) / ROWS + 1;
    let last_row = (high - low) / step;
    let mut shares = vec![0.0; last_row as usize + 1];
    for &(value, weight) in weights {
        shares[(value.saturating_sub(low) / step).min(last_row) as usize] += weight / total;
    }
    let label = |row: u32| {
        let from = if row == 0 { least } else { low + row * step };
        let to = if row == last_row {
            most
        } else {
            low + (row + 1) * step - 1
        };
        if from == to {
            from.to_string()
        } else {
            format!("{from}-{to}")
        }
    };
    let widest = (0..=last_row).map(|row| label(row).len()).max();
    let (widest, peak) = (
        widest.unwrap_or(0),
        shares.iter().copied().fold(0.0, f64::max),
    );
    for (row, share) in (0..).zip(shares) {
        let bar = paint(
            WATER,
            "█".repeat((share / peak * LONGEST_BAR).round() as usize),
        );
        let (label, share) = (label(row), percent(share));
        page.draw(format!("  {label:>widest$} {share:>6} {bar}"));
    }
}

/// The first value with which the weight so far is more than a tail's.
fn past_tail<'a>(weights: impl Iterator<Item = &'a (u32, f64)>, total: f64) -> u32 {
    let mut passed = 0.0;
    let mut past = weights.skip_while(|(_, weight)| {
        passed += weight;
        passed <= total * TAIL
    });
    past.next().map_or(0, |&(value, _)| value)
}
