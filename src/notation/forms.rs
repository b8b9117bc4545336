//! Telling which notation a text is in.

use super::annotations::{self, Annotated, COMMENT};
use super::draft::{Draft, Start, agreed_first};
use super::error::{quote, unknown_name, unreadable};
use super::move_lists::{self, Manner};
use super::tidy::{bare, plain, tidy};
use super::{ReadError, links, positions};

/// What `text` says. `may_be_empty` lets a blank text stand for the empty board.
pub(super) fn recognise(
    text: &str,
    zero_based: bool,
    may_be_empty: bool,
) -> Result<Draft, ReadError> {
    let Annotated {
        tags,
        comments,
        body,
    } = annotations::lift(text)?;
    let position_tag = tag(&tags, "position")?;
    let plain = plain(&body);
    let bare = bare(&plain.replace(COMMENT, " "));
    let mut draft = if bare.is_empty() && tags.is_empty() && !(may_be_empty && comments.is_empty())
    {
        return unreadable("the text holds no game or position");
    } else if bare.contains('=') || bare.contains("://") {
        links::read(&body.replace(COMMENT, " "))?
    } else if let Some(start) = positions::read(&bare) {
        Draft {
            start: start?,
            ..Draft::default()
        }
    } else {
        let from_position = position_tag.is_some();
        let manner = Manner {
            zero_based,
            from_position,
        };
        Draft {
            comments,
            ..move_lists::read(&plain, manner)?
        }
    };
    if let Some(text) = position_tag {
        if !matches!(draft.start, Start::Empty) {
            return unreadable("the text gives two positions: keep one");
        }
        draft.start = positions::read(&tidy(text))
            .unwrap_or_else(|| unreadable(format!("{} is not a position", quote(text))))?;
    }
    if let Some(name) = tag(&tags, "variant")? {
        let variant = name.parse().map_err(unknown_name)?;
        if *draft.variant.get_or_insert(variant) != variant {
            return unreadable("the text names two variants: keep one");
        }
    }
    let first = tag(&tags, "first")?.map(str::parse).transpose();
    draft.first = agreed_first(draft.first, first.map_err(unknown_name)?)?;
    Ok(draft)
}

/// The value of a tag, unless it is missing or blank.
fn tag<'a>(tags: &[(&str, &'a str)], wanted: &str) -> Result<Option<&'a str>, ReadError> {
    let mut found = None;
    for &(name, value) in tags {
        if name.eq_ignore_ascii_case(wanted) && *found.get_or_insert(value) != value {
            return unreadable(format!("the text gives its {wanted} twice"));
        }
    }
    Ok(found.filter(|value| !value.trim().is_empty()))
}
