//! Small numbers in text.

/// Reads plain digits, with any spaces round them.
///
/// A number above 255 reads as 255. That is past every limit, so it is refused as too large and
/// not as unreadable.
pub(crate) fn read(text: &str) -> Option<u8> {
    let digits = text.trim();
    let plain = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    plain.then(|| digits.parse().unwrap_or(u8::MAX))
}
