//! Looking into a game without changing it: other moves, why-lines and review.

use super::{App, Seat, Seats, Step, play::Refusal, review::Review, timeline::Timeline};
use crate::game::Game;
use crate::protocol::{Explanation, Level};
use crate::rules::{Board, Cell, Player};
use std::rc::Rc;

/// The opponent for playing on from a game that had no computer in it.
const SPARRING_LEVEL: Level = Level::Hard;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Why {
    Picking,
    /// The engine has been asked about this cell.
    Waiting(Cell),
    /// `steps` marks of the line are on the board: at least one.
    Showing {
        line: Explanation,
        steps: usize,
    },
}

impl App {
    /// The moves on the played game's board, without any that could be redone.
    pub(super) fn played_line(&self) -> Timeline {
        Timeline::new(self.game().clone())
    }

    pub(super) fn shown_line(&self) -> Timeline {
        (self.explored.clone()).unwrap_or_else(|| self.played_line())
    }

    /// Shows `line`. At the end of the played moves that is the game itself again.
    pub(super) fn explore(&mut self, line: Timeline) {
        self.explored = (line != self.played_line()).then_some(line);
    }

    pub(super) fn try_move(&mut self, cell: Cell) {
        let mut line = self.shown_line();
        if line.play(cell).is_ok() {
            // Even if it rejoins the game: the next press must not play there unasked.
            self.explored = Some(line);
        }
    }

    pub(super) fn step(&mut self, step: Step) {
        match &mut self.why {
            Some(Why::Showing { line, steps }) => *steps = step.apply(*steps, 1, line.line.len()),
            Some(Why::Waiting(_)) => {}
            Some(Why::Picking) | None => {
                let line = self.shown_line();
                let ply = step.apply(line.ply(), 0, line.ply() + line.ahead());
                self.explore(line.at(ply));
            }
        }
    }

    pub(super) fn leave(&mut self) {
        if self.preview.take().is_none() && self.why.take().is_none() {
            self.explored = None;
        }
    }

    pub(super) fn ask_why(&mut self, cell: Option<Cell>) {
        let Some(cell) = cell else {
            self.why = Some(Why::Picking);
            return;
        };
        match self.position().check(cell).err() {
            None => self.why = Some(Why::Waiting(cell)),
            rule => self.refusal = Some(Refusal { cell, rule }),
        }
    }

    pub(super) fn play_on(&mut self) {
        let game = self.shown().clone();
        let (Some(turn), Some(_)) = (game.turn(), &self.explored) else {
            return;
        };
        let seats = self.settings.seats;
        let sole_person = (Player::ALL.into_iter())
            .find(|&player| seats.computers() == 1 && seats.of(player) == Seat::Person);
        self.challenge(game, sole_person.unwrap_or(turn));
    }

    pub(super) fn retry(&mut self, ply: usize) {
        let game = self.played_line().at(ply).game().clone();
        if let Some(turn) = game.turn() {
            self.challenge(game, turn);
            self.settings.hints = false;
        }
    }

    /// Goes on from `game` as a new game, with `person` against the computer.
    fn challenge(&mut self, game: Game, person: Player) {
        let seats = self.settings.seats;
        let level = (seats.of(person.other()).level()).or(seats.of(person).level());
        let computer = Seat::Computer(level.unwrap_or(SPARRING_LEVEL));
        self.begin(game);
        self.settings.seats = Seats::default().with(person.other(), computer);
    }

    pub(super) fn start_review(&mut self) {
        if self.record.timeline.is_finished() && self.engine.works() {
            self.review = Some(Rc::new(Review::new(self.game())));
        }
    }
}
