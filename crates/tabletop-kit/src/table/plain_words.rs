//! Makes `serde`'s messages fit to show. It repeats an unknown key or variant as it came, control
//! characters and all, and it calls what it expected by the name of a Rust type.

use crate::text::is_control;

/// The characters kept at each end of a message that repeats a long text.
const END: usize = 400;

const AN_ENUM: &str = "a name, or an object with a name as its only key";

/// The same message, on one line of bounded length and in the words of JSON.
pub(crate) fn plain_message(message: &str) -> String {
    let cut = message.char_indices().nth(END).map(|(start, _)| start);
    let resume = message.char_indices().nth_back(END).map(|(end, _)| end);
    let short = match cut.zip(resume) {
        Some((cut, resume)) if cut < resume => {
            format!("{}…{}", &message[..cut], &message[resume..])
        }
        _ => message.to_owned(),
    };
    let mut plain = String::new();
    for c in without_type_name(short).chars() {
        if is_control(c) {
            plain.extend(c.escape_unicode());
        } else {
            plain.push(c);
        }
    }
    plain
}

fn without_type_name(message: String) -> String {
    let Some((start, rest)) = message.rsplit_once(", expected ") else {
        return message;
    };
    let (expected, place) = rest.split_at(rest.find(" at line ").unwrap_or(rest.len()));
    let expected = match expected {
        "u8" => "a whole number from 0 to 255",
        "u16" => "a whole number from 0 to 65535",
        "u32" | "u64" | "usize" => "a whole number, 0 or more",
        "i8" | "i16" | "i32" | "i64" => "a whole number",
        "a nonzero u8" => "a nonzero whole number, up to 255",
        "a nonzero u16" | "a nonzero u32" => "a nonzero whole number",
        _ => match expected.split_once(' ') {
            Some(("struct", _)) => "an object",
            Some(("enum", _)) => AN_ENUM,
            _ => expected,
        },
    };
    format!("{start}, expected {expected}{place}")
}

/// Whether this is `serde`'s own complaint about the kind of a value, and not a game's about its meaning.
pub(super) fn is_wrong_kind(message: &str) -> bool {
    let starts = [
        "invalid type",
        "invalid value",
        "invalid length",
        "unknown variant",
    ];
    starts.iter().any(|start| message.starts_with(start))
}

/// Rewords the reader's complaints about syntax, for JSON that is well formed and so has only the wrong shape.
pub(super) fn about_shape(message: String) -> String {
    match message.as_str() {
        "expected value" | "key must be a string" => format!("invalid type, expected {AN_ENUM}"),
        "trailing characters" | "trailing comma" => "invalid length: the list is too long".into(),
        _ => message,
    }
}
