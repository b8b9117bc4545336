//! How a sentence refers to the players: one of them may be "you".

use crate::rules::Player;

#[derive(Clone, Copy, Debug)]
pub(super) struct Voice {
    pub you: Option<Player>,
}

impl Voice {
    fn pick(self, player: Player, [you, x, o]: [&'static str; 3]) -> &'static str {
        match player {
            _ if self.you == Some(player) => you,
            Player::X => x,
            Player::O => o,
        }
    }

    pub fn name(self, player: Player) -> &'static str {
        self.pick(player, ["you", "X", "O"])
    }

    pub fn whose(self, player: Player) -> &'static str {
        self.pick(player, ["your", "X's", "O's"])
    }

    /// "you take a grid" or "X takes a grid", from a phrase that starts with a regular verb.
    pub fn does(self, player: Player, phrase: &str) -> String {
        let (verb, rest) = phrase.split_at(phrase.find(' ').unwrap_or(phrase.len()));
        let ending = self.pick(player, ["", "s", "s"]);
        format!("{} {verb}{ending}{rest}", self.name(player))
    }
}

pub(super) fn capitalised(mut sentence: String) -> String {
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    sentence
}
