//! Games coming in from links and pasted text, and going out as text.

use super::{App, Notice, Seats, shelf::Record};
use crate::game::Game;
use crate::notation::{self, ReadError, Reader, Reading};

/// What is on the board, in the three forms that can be copied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shared {
    /// The link's fragment, from its `#`.
    pub fragment: String,
    pub moves: String,
    pub position: String,
}

impl App {
    pub fn shared(&self) -> Shared {
        Shared {
            fragment: notation::link(self.shown(), self.settings.hints),
            moves: notation::moves(self.shown()),
            position: self.shown().to_string(),
        }
    }

    pub(super) fn open_link(&mut self, fragment: &str) {
        match Reader::new().read(fragment) {
            Ok(reading) => self.open(reading),
            Err(fault) => self.tell(Notice::BadLink(fault.to_string())),
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        match Reader::new().fallback(self.variant()).read(text) {
            Ok(reading) => self.open(reading),
            Err(fault @ ReadError::VariantNeeded) => {
                self.paste_error = Some(format!("{fault}; choose it above, then open it again"));
            }
            Err(fault) => self.paste_error = Some(fault.to_string()),
        }
    }

    fn open(&mut self, Reading { game, hints }: Reading) {
        self.withdraw(&Notice::BadLink(String::new()));
        self.settings.hints = hints.unwrap_or(self.settings.hints);
        if game == *self.game() {
            self.explored = None;
            return;
        }
        let in_progress = matches!(self.game(), Game::InPlay(_));
        self.shelve();
        let put_aside = self.record.id;
        let known = self.shelf.games.iter().find(|kept| *kept.game() == game);
        let record = match known.cloned() {
            Some(known) => known,
            None => Record::new(self.draw_number(), game, Seats::default(), self.now),
        };
        if !record.is_blank() {
            // A computer that moved at once would hide the position that was sent.
            self.settings.seats = Seats::default();
        }
        self.take_up(record);
        if in_progress {
            self.tell(Notice::PutAside(put_aside));
        }
    }
}
