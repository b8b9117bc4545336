//! What a game by link holds besides its moves.

use super::fields::Fields;
use crate::rules::Player;

/// What a side has said, and how many moves were on its board then. Of two, the greater is the later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Word {
    /// Offers a draw, or accepts one.
    Draw(usize),
    Resign(usize),
}

/// Whether the friend has all that this record holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Post {
    /// There is nothing to send.
    #[default]
    Even,
    /// It came whole from a link, so which side is the person's is only a guess.
    Joined,
    Unsent,
    Sent,
}

const POSTS: [(Post, &str); 3] = [
    (Post::Joined, "joined"),
    (Post::Unsent, "unsent"),
    (Post::Sent, "sent"),
];

/// The fields of X's name and word, then O's.
const FIELDS: [(&str, &str); 2] = [("x", "xw"), ("o", "ow")];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remote {
    names: [String; 2],
    /// X's latest, then O's.
    pub words: [Option<Word>; 2],
    pub post: Post,
}

impl Remote {
    pub const NAME_LETTERS: usize = 30;
    const NAME_BYTES: usize = 60;

    /// Empty if it was not given.
    pub fn name(&self, side: Player) -> &str {
        &self.names[side as usize]
    }

    /// Keeps what fits in a link, without the characters that would reorder the text around it.
    pub fn set_name(&mut self, side: Player, name: &str) {
        let is_shown = |it: &char| {
            !it.is_control() && !matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let mut kept = String::new();
        for letter in name
            .trim()
            .chars()
            .take(Self::NAME_LETTERS)
            .filter(is_shown)
        {
            if kept.len() + letter.len_utf8() > Self::NAME_BYTES {
                break;
            }
            kept.push(letter);
        }
        self.names[side as usize] = kept;
    }

    pub fn word(&self, side: Player) -> Option<Word> {
        self.words[side as usize]
    }

    /// The fields that links and stored games have in common.
    pub fn write_shared(&self, fields: &mut Fields, with_names: bool) {
        for (index, (name_field, word_field)) in FIELDS.into_iter().enumerate() {
            if with_names {
                fields.add_text(name_field, &self.names[index]);
            }
            let (letter, ply) = match self.words[index] {
                Some(Word::Draw(ply)) => ('d', ply),
                Some(Word::Resign(ply)) => ('r', ply),
                None => continue,
            };
            fields.add(word_field, &format_args!("{letter}{ply}"));
        }
    }

    pub(super) fn write(&self, fields: &mut Fields) {
        self.write_shared(fields, true);
        for (post, name) in POSTS {
            fields.add_if(post == self.post, "post", &name);
        }
    }

    pub fn read(fields: &Fields<&str>) -> Option<Self> {
        let mut remote = Self::default();
        for (side, (name_field, word_field)) in Player::ALL.into_iter().zip(FIELDS) {
            remote.set_name(side, &fields.text(name_field)?);
            if let Some(word) = fields.get(word_field) {
                let (letter, ply) = word.split_at_checked(1)?;
                let ply = ply.parse::<u8>().ok()?.into();
                remote.words[side as usize] = Some(match letter {
                    "d" => Word::Draw(ply),
                    "r" => Word::Resign(ply),
                    _ => return None,
                });
            }
        }
        let post = POSTS.iter().find(|it| Some(it.1) == fields.get("post"));
        remote.post = post.map_or(Post::Even, |it| it.0);
        Some(remote)
    }
}
