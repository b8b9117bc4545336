//! The move list.

use crate::app::{Action, App, Fault};
use crate::rules::{Board, Cell, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveEntry {
    /// From 1, counting single marks.
    pub number: usize,
    pub player: Player,
    pub cell: Cell,
    /// The board shows the position after it.
    pub current: bool,
    pub fault: Option<Fault>,
    pub show: Action,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveList {
    pub played: Vec<MoveEntry>,
    /// The moves tried, from where they leave the played game.
    pub explored: Vec<MoveEntry>,
    pub can_go_back: bool,
    pub can_go_forward: bool,
}

impl App {
    /// How many of the played moves are on the board, unless it shows others.
    pub(super) fn played_ply(&self) -> Option<usize> {
        let shown = self.shown().moves();
        (self.game().moves().starts_with(&shown)).then_some(shown.len())
    }

    pub fn move_list(&self) -> MoveList {
        let shown = self.shown_line();
        let (played, line, at) = (self.game().moves(), shown.line(), shown.ply());
        let shared = (played.iter().zip(&line))
            .take_while(|(a, b)| a == b)
            .count();
        let first = self.game().beginning().board().turn();
        let entry = |(ply, &cell): (usize, &Cell), is_played: bool| MoveEntry {
            number: ply + 1,
            player: if ply % 2 == 0 { first } else { first.other() },
            cell,
            current: ply + 1 == at && is_played == (ply < shared),
            fault: (self.review.as_ref().filter(|_| is_played))
                .and_then(|review| Some(review.finding(ply)?.fault)),
            show: if is_played {
                Action::ShowPlayed(ply + 1)
            } else {
                Action::ShowExplored(ply + 1)
            },
        };
        MoveList {
            played: (played.iter().enumerate().map(|it| entry(it, true))).collect(),
            explored: (line.iter().enumerate().skip(shared))
                .map(|it| entry(it, false))
                .collect(),
            can_go_back: at > 0 && self.why.is_none(),
            can_go_forward: shown.ahead() > 0 && self.why.is_none(),
        }
    }
}
