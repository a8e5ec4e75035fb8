//! Numbers as people read them.

/// A number with commas between its thousands.
pub fn grouped(number: impl Into<u128>) -> String {
    let mut digits = number.into().to_string();
    for place in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(place, ',');
    }
    digits
}

/// A chance as a percentage. What is not certain never shows as 0% or 100%.
pub fn percent(chance: f64) -> String {
    if chance > 0.0 && chance < 0.0005 {
        "<0.1%".into()
    } else if (0.9995..1.0).contains(&chance) {
        ">99.9%".into()
    } else {
        format!("{:.1}%", chance * 100.0)
    }
}
