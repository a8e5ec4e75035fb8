//! Small numbers, as people type them.

/// The text with the wide letters, digits and marks of East Asian keyboards as their ASCII twins.
pub(crate) fn narrow(text: &str) -> String {
    let narrow = |c| match c {
        '！'..='～' => char::from(b'!' + (u32::from(c) - u32::from('！')) as u8),
        '、' => ',',
        _ => c,
    };
    text.chars().map(narrow).collect()
}

/// Reads plain or wide digits, with any spaces round them.
///
/// A number above 255 reads as 255. That is past every limit, so it is refused as too large and
/// not as unreadable.
pub(crate) fn read(text: &str) -> Option<u8> {
    let digits = narrow(text.trim());
    let plain = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    plain.then(|| digits.parse().unwrap_or(u8::MAX))
}
