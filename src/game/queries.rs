//! The questions that a game answers in every state.

use super::{Finished, Game, InPlay, Unstarted};
use crate::rules::{Board, Player, Variant};

macro_rules! queries {
    ($state:ident, $game:ident => $line:expr) => {
        impl<B: Board> $state<B> {
            /// The board as it stands.
            pub fn board(&self) -> &B {
                let $game = self;
                $line.board()
            }

            /// The rules in force.
            pub fn variant(&self) -> Variant {
                self.board().variant()
            }

            /// Who made, or will make, the first move.
            pub fn starter(&self) -> Player {
                self.board().starter()
            }

            /// Whose mark is at `cell`.
            pub fn player_at(&self, cell: B::Cell) -> Option<Player> {
                self.board().player_at(cell)
            }

            /// Whether `cell` holds a mark.
            pub fn is_occupied(&self, cell: B::Cell) -> bool {
                self.board().is_occupied(cell)
            }

            /// Every cell with its mark, in row-major order.
            pub fn tiles(&self) -> Vec<(B::Cell, Option<Player>)> {
                self.board().tiles()
            }

            /// The empty cells of undecided grids, in row-major order.
            pub fn open_cells(&self) -> Vec<B::Cell> {
                self.board().open_cells()
            }

            /// The cells that may be played now, in row-major order.
            pub fn legal_moves(&self) -> Vec<B::Cell> {
                self.board().legal_moves()
            }
        }
    };
}

queries!(Unstarted, game => game.line);
queries!(InPlay, game => game.line);
queries!(Finished, game => game.line);
queries!(Game, game => game.line());
