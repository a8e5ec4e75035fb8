//! Makes `serde`'s messages fit to show. It repeats an unknown key or variant as it came, control
//! characters and all, and it calls what it expected by the name of a Rust type.

use serde::de::Error;

use crate::text::is_control;

/// The characters kept at each end of a message that repeats a long text.
const END: usize = 400;

/// The same error, on one line of bounded length and in the words of JSON.
pub fn plain_error<E: Error>(error: E) -> E {
    let message = error.to_string();
    let plain = plain_message(&message);
    if plain == message {
        error
    } else {
        E::custom(plain)
    }
}

pub(crate) fn plain_message(message: &str) -> String {
    let cut = message.char_indices().nth(END).map(|(start, _)| start);
    let resume = message.char_indices().nth_back(END).map(|(end, _)| end);
    let short = match cut.zip(resume) {
        // The second test keeps a message that was cut once from being cut again.
        Some((cut, resume)) if cut + '…'.len_utf8() < resume => {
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
            Some(("enum", _)) => "a name, or an object with a name as its only key",
            _ => expected,
        },
    };
    format!("{start}, expected {expected}{place}")
}

/// Implements `Serialize` and `Deserialize`, with [`plain_error`]s, for a type that derives both and
/// has `#[cfg_attr(not(doc), serde(remote = "Self"))]`.
///
/// That attribute makes `serde` derive functions in place of the traits. They are no part of the
/// API, so the documentation is built with the ordinary derives.
#[doc(hidden)]
#[macro_export]
macro_rules! impl_serde {
    ($type:ty) => {
        #[cfg(not(doc))]
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                Self::serialize(self, serializer)
            }
        }

        #[cfg(not(doc))]
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Self::deserialize(deserializer).map_err($crate::wire::plain_error)
            }
        }
    };
}
