//! Reading links: our own `#variant=…` and uttt.ai's `?actions=…` and `?state=…`.

use super::draft::{Draft, agreed_first};
use super::error::unreadable;
use super::fields::{OUR_FIELDS, field, fields, holds, is_fragment};
use super::move_lists::{self, Manner};
use super::tidy::{decoded, tidy};
use super::{Excerpt, Fault, ReadError, annotations, positions, uttt_ai};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

const FRIENDS_LINK: &str = "#friend=";

/// Whether tidy `text` is meant as a link.
pub(crate) fn is_link(text: &str) -> bool {
    let mut names = OUR_FIELDS.iter().chain(&["actions", "state", FRIENDS_LINK]);
    // Alone or after a move, `=` says that the game is level.
    let ends_name = |(at, _)| {
        text[..at]
            .trim_end()
            .ends_with(|c: char| c.is_ascii_lowercase())
    };
    let has_field = text.match_indices('=').any(ends_name);
    text.contains("://") || (has_field && names.any(|name| text.contains(name)))
}

/// The link in `written`: a whole address, or its fields alone.
pub(super) fn read(written: &str) -> Result<Draft, ReadError> {
    let text = tidy(written);
    let text = without_full_stop(&text);
    if text.contains(FRIENDS_LINK) {
        return unreadable(Fault::FriendsLink);
    }
    let fragment = text.find('#').map(|at| text.split_at(at));
    let (address, list) = match fragment {
        Some((address, fragment)) if is_fragment(fragment) => (address, &fragment[1..]),
        _ => text.split_once('?').unwrap_or(("", text)),
    };
    if address.contains('\n') || (address.contains(' ') && !address.contains('/')) {
        return unreadable(Fault::TextBeforeLink(Excerpt::of(address.trim())));
    }
    if fields(list).any(|(_, value)| value.contains('\n') && value.contains('=')) {
        return unreadable(Fault::SeveralLinks);
    }
    let in_address = address.split_once('?').map_or("", |(_, query)| query);
    let games = holds(list, &["position", "moves"]) as u8
        + holds(list, &["actions"]) as u8
        + holds(list, &["state"]) as u8;
    if games > 1 || holds(in_address, &["position", "moves", "actions", "state"]) {
        return unreadable(Fault::GameInTwoWays);
    }
    // On uttt.ai the fields are a query, which a fragment may follow.
    let query = list.split_once('#').map_or(list, |(query, _)| query);
    match (field(query, "actions")?, field(query, "state")?) {
        (Some(actions), _) => with_our_settings(uttt_ai::actions(actions)?, query),
        (_, Some(state)) => with_our_settings(uttt_ai::state(state)?, query),
        // uttt.org's link to the empty board has nothing else to know it by.
        (None, None) if address.ends_with("/analysis") && list == "moves=" => uttt_ai::actions(""),
        (None, None) => ours(list, written),
    }
}

/// A sentence may end with the link, but so may a position end with empty cells.
fn without_full_stop(text: &str) -> &str {
    let text = text.trim_end_matches([' ', '!', '?', ':', '*', '。']);
    match fields(text).last() {
        Some((name, value)) if name.ends_with("position") => match positions::read(value) {
            Some(Ok(_)) => text,
            _ => text.strip_suffix('.').unwrap_or(text),
        },
        _ => text.trim_end_matches(['.', ' ']),
    }
}

fn ours(list: &str, written: &str) -> Result<Draft, ReadError> {
    // Fields that other sites add are ignored, but a misspelt one would lose the game.
    for (name, _) in fields(list).filter(|(name, _)| !OUR_FIELDS.contains(name)) {
        let resembles = |known: &&str| known.get(..3) == name.get(..3) && *known != "study";
        if let Some(meant) = OUR_FIELDS.into_iter().find(resembles) {
            let found = Excerpt::of(name);
            return unreadable(Fault::MisspeltField { found, meant });
        }
    }
    if !holds(list, &OUR_FIELDS) {
        return unreadable(Fault::EmptyLink);
    }
    let mut draft = move_lists::read(field(list, "moves")?.unwrap_or(""), Manner::default())?;
    if field(list, "study")?.is_some() {
        let whole = study(written)?;
        let cells = |draft: &Draft| Vec::from_iter(draft.main_line().iter().map(|step| step.cell));
        if !draft.steps.is_empty() && cells(&draft) != cells(&whole) {
            return unreadable(Fault::GameInTwoWays);
        }
        draft = whole;
    }
    if let Some(text) = field(list, "position")?.filter(|text| !text.is_empty()) {
        draft = positions::begin_at(text, draft)?;
    }
    with_our_settings(draft, list)
}

/// The field `study`: tags, annotated moves and a closing `*`, in Base64, whose case tidying would lose.
fn study(written: &str) -> Result<Draft, ReadError> {
    let decoded = decoded(written);
    let code = decoded.rsplit("study=").next().unwrap_or("");
    let is_code = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    // Mail breaks long lines.
    let unbroken = code.bytes().filter(|byte| !b"\r\n".contains(byte));
    let bytes = URL_SAFE_NO_PAD.decode(Vec::from_iter(unbroken.take_while(is_code)));
    let text = bytes.ok().and_then(|bytes| String::from_utf8(bytes).ok());
    let whole = text.as_deref().filter(|text| text.ends_with('*'));
    let Some(Ok(lifted)) = whole.map(annotations::lift) else {
        return unreadable(Fault::CutOffLink);
    };
    let draft = move_lists::read(&lifted.body, Manner::default())?;
    Ok(Draft {
        comments: lifted.comments,
        tags: annotations::add_tags(draft.tags, &lifted.tags),
        ..draft
    })
}

fn with_our_settings(draft: Draft, list: &str) -> Result<Draft, ReadError> {
    let given = |name| field(list, name).map(|value| value.filter(|value| !value.is_empty()));
    let variant = given("variant")?.map(str::parse).transpose();
    let first = given("first")?.map(str::parse).transpose();
    let hints = match given("hints")? {
        None => None,
        Some("on" | "0n" | "1" | "true" | "yes") => Some(true),
        Some("off" | "0ff" | "0" | "false" | "no") => Some(false),
        Some(other) => return unreadable(Fault::BadHints(Excerpt::of(other))),
    };
    Ok(Draft {
        variant: variant.map_err(Fault::from)?,
        first: agreed_first(draft.first, first.map_err(Fault::from)?)?,
        hints,
        ..draft
    })
}
