//! Taking a move back from a friend: freely while its link has not left, and by consent when live.

use super::records::{advanced, previous, you};
use crate::app::common::Context;
use crate::app::screens::game::Game;
use crate::app::store::{Declaration, Delivery, Record};
use crate::rules::Board;

/// What can be done about the last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takeback {
    Nothing,
    Undo,
    Ask,
    /// The person has asked. That stands until the friend moves.
    Asked,
    Allow,
}

/// Only the maker of the last move asks, and cannot move meanwhile. So no move crosses a consent.
pub(super) fn takeback(game: &Record) -> Takeback {
    let you = you(game);
    let is_yours = game.ply() > 0 && game.position().turn() != you;
    let is_asked = game.remote.takeback_request == Some(game.ply());
    // An offer made since would be unsent whether or not the move is.
    let is_unsent = game.remote.delivery == Delivery::Unsent
        && game.remote.declaration(you) < Some(Declaration::Draw(game.ply()));
    match (is_yours, is_asked) {
        _ if game.outcome().is_some() => Takeback::Nothing,
        (true, true) => Takeback::Asked,
        (false, true) => Takeback::Allow,
        (true, false) if game.remote.is_full() => Takeback::Ask,
        (true, false) if is_unsent && game.remote.key.is_none() => Takeback::Undo,
        _ => Takeback::Nothing,
    }
}

impl Game {
    pub(super) fn take_back(&mut self, mut game: Record, context: &mut Context) {
        match takeback(&game) {
            Takeback::Ask => {
                game.remote.takeback_request = Some(game.ply());
                self.act(game, context);
            }
            Takeback::Undo => {
                let cell = game.take_back();
                let is_new_rematch = game.ply() == 0 && previous(&game, &context.store).is_some();
                if !is_new_rematch && !game.offers_draw(you(&game), game.ply()) {
                    game.remote.delivery = Delivery::InSync;
                }
                self.show(advanced(game, context));
                self.taken_back = cell;
            }
            _ => self.refuse_help(context),
        }
    }

    /// Offers of a draw go too, as they count by moves that are no longer there.
    pub(super) fn allow_takeback(&mut self, mut game: Record, context: &mut Context) {
        if takeback(&game) == Takeback::Allow {
            let cell = game.take_back();
            game.help.undo = true;
            game.remote.takebacks = game.remote.takebacks.saturating_add(1);
            game.remote.takeback_request = None;
            game.remote.declarations = [None; 2];
            self.act(game, context);
            self.taken_back = cell;
        }
    }
}
