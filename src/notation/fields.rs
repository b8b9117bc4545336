//! The `name=value` fields of a link.

use super::error::unreadable;
use super::{Fault, ReadError};

pub(super) const OUR_FIELDS: [&str; 6] =
    ["variant", "first", "position", "moves", "study", "hints"];

/// Whether `text` is `#` and then fields, one of them ours.
pub(super) fn is_fragment(text: &str) -> bool {
    let Some(list) = text.strip_prefix('#') else {
        return false;
    };
    let is_name = |name: &str| (name.bytes()).all(|byte| byte.is_ascii_lowercase() || byte == b'_');
    list.split_once('=').is_some_and(|(name, _)| is_name(name)) && holds(list, &OUR_FIELDS)
}

pub(super) fn fields(list: &str) -> impl Iterator<Item = (&str, &str)> {
    list.split('&').map(|field| {
        // A link copied out of HTML has `&amp;` for `&`.
        let field = field.strip_prefix("amp;").unwrap_or(field);
        let (name, value) = field.split_once('=').unwrap_or((field, ""));
        (name.trim(), value.trim_matches([' ', '\n', ';']))
    })
}

pub(super) fn holds(list: &str, names: &[&str]) -> bool {
    fields(list).any(|(name, _)| names.contains(&name))
}

pub(super) fn field<'a>(list: &'a str, wanted: &'static str) -> Result<Option<&'a str>, ReadError> {
    let mut values = fields(list).filter_map(|(name, value)| (name == wanted).then_some(value));
    let first = values.next();
    if values.any(|value| Some(value) != first) {
        return unreadable(Fault::GivenTwice(wanted));
    }
    Ok(first)
}
