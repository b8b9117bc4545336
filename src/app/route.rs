//! Every address of the page. An address is a fragment, so that any static host can serve it.

use crate::rules::Variant;
use std::fmt;

const EMBED: &str = "embed";
const FRIEND: &str = "friend=";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Route {
    #[default]
    Play,
    Lessons,
    Lesson(String),
    Progress,
    Puzzles {
        topic: Option<String>,
        variant: Option<Variant>,
        difficulty: Option<String>,
    },
    Daily,
    Puzzle(String),
    /// A position that is set as a puzzle, by the link to its game.
    CustomPuzzle(String),
    /// Puzzles to print, by their ids.
    Worksheet(Vec<String>),
    Analyse,
    Editor,
    /// A study kept in this browser, by its id.
    Study(String),
    Games,
    /// A game with a friend, whole or not: what follows `friend=`.
    FriendLink(String),
    /// A game or position to show alone, in another page's frame: its link without `embed`.
    Embed(String),
    /// Anything else, as it came, for the notation's reader to make a game of.
    GameLink(String),
}

impl Route {
    /// Reads an address as chat programs leave it: in any case, with a sentence's punctuation or
    /// tracking parameters after it.
    pub fn parse(address: &str) -> Self {
        if let Some(payload) = friend_payload(address) {
            return Self::FriendLink(payload.to_owned());
        }
        let tidy = address
            .trim_start_matches('#')
            .trim_end_matches(['.', ',', ')', '/'])
            .to_ascii_lowercase();
        let fields: Vec<_> = tidy
            .split(['&', '?'])
            .map(|field| field.split_once('=').unwrap_or((field, "")))
            .collect();
        let field = |name| fields.iter().find(|it| it.0 == name).map(|it| it.1);
        let holds_game = ["variant", "moves", "position", "actions", "state"]
            .into_iter()
            .any(|name| field(name).is_some());
        match fields[0] {
            ("learn", "") => Self::Lessons,
            ("learn", name) => Self::Lesson(name.to_owned()),
            ("progress", "") => Self::Progress,
            ("puzzles", topic) => Self::Puzzles {
                topic: Some(topic.to_owned()).filter(|it| !it.is_empty()),
                variant: field("variant").and_then(|it| it.parse().ok()),
                difficulty: field("difficulty").map(str::to_owned),
            },
            ("puzzle", "daily") => Self::Daily,
            ("puzzle", "custom") => {
                let game = address.split_once('&').map_or("", |(_, game)| game);
                Self::CustomPuzzle(format!("#{game}"))
            }
            ("puzzle", id) => Self::Puzzle(id.to_owned()),
            _ if holds_game && field(EMBED).is_some_and(|it| it != "off") => {
                let fields = address.trim_start_matches('#').split('&');
                let game = fields.filter(|it| !it.eq_ignore_ascii_case(EMBED));
                Self::Embed(format!("#{}", Vec::from_iter(game).join("&")))
            }
            ("worksheet", ids) => Self::Worksheet(ids.split('-').map(str::to_owned).collect()),
            _ if holds_game => Self::GameLink(address.to_owned()),
            ("" | "play", "") => Self::Play,
            ("analyse", "") => Self::Analyse,
            ("analyse", id) => Self::Study(id.to_owned()),
            ("edit", "") => Self::Editor,
            ("games", "") => Self::Games,
            _ => Self::GameLink(address.to_owned()),
        }
    }

    /// Whether `text` holds a link to a game with a friend, whole or not.
    pub fn is_friend_link(text: &str) -> bool {
        friend_payload(text).is_some()
    }
}

/// The fragment, from its `#`. Play has none.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Play => Ok(()),
            Self::Lessons => write!(f, "#learn"),
            Self::Lesson(name) => write!(f, "#learn={name}"),
            Self::Progress => write!(f, "#progress"),
            Self::Puzzles {
                topic,
                variant,
                difficulty,
            } => {
                write!(f, "#puzzles")?;
                if let Some(topic) = topic {
                    write!(f, "={topic}")?;
                }
                if let Some(variant) = variant {
                    write!(f, "&variant={variant}")?;
                }
                if let Some(difficulty) = difficulty {
                    write!(f, "&difficulty={difficulty}")?;
                }
                Ok(())
            }
            Self::Daily => write!(f, "#puzzle=daily"),
            Self::Puzzle(id) => write!(f, "#puzzle={id}"),
            Self::CustomPuzzle(link) => {
                write!(f, "#puzzle=custom&{}", link.trim_start_matches('#'))
            }
            Self::Worksheet(ids) => write!(f, "#worksheet={}", ids.join("-")),
            Self::Analyse => write!(f, "#analyse"),
            Self::Editor => write!(f, "#edit"),
            Self::Study(id) => write!(f, "#analyse={id}"),
            Self::Games => write!(f, "#games"),
            Self::FriendLink(payload) => write!(f, "#{FRIEND}{payload}"),
            Self::Embed(link) => write!(f, "{link}&{EMBED}"),
            Self::GameLink(address) => write!(f, "{address}"),
        }
    }
}

/// What follows `friend=`, wherever tracking parameters have left it. A link that is cut off
/// before that has nothing. One inside a comment or a tag belongs to the moves around it.
fn friend_payload(text: &str) -> Option<&str> {
    text.match_indices(['#', '?', '&']).find_map(|(index, _)| {
        let (before, rest) = (&text[..index], &text[index + 1..]);
        let is_cut_off = !rest.is_empty() && FRIEND.starts_with(rest);
        let payload = rest
            .strip_prefix(FRIEND)
            .or_else(|| rest.strip_prefix("friend%3D"))
            .or(is_cut_off.then_some(""))?;
        let is_in_comment = before.rfind('{') > before.rfind('}');
        let is_in_tag = before.rfind('[') > before.rfind(']') && payload.contains("\"]");
        (!is_in_comment && !is_in_tag).then_some(payload)
    })
}
