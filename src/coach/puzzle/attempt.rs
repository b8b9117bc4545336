//! Playing a puzzle. The moves of its solution are answered at once. Any other move is put to
//! the solver, whose one answer gives both the verdict and the reply.

use super::Goal;
use crate::coach::reason::claim::{Claim, Rival};
use crate::coach::reason::continuation::Continuation;
use crate::coach::reason::contrast;
use crate::coach::{Assessment, Question, Reason, facts};
use crate::protocol::{Hint, Limits, Verdict};
use crate::rules::{Board, Cell, IllegalMove, Outcome, Position, Step};

/// The nodes of each look at a try. The first is enough for nearly all.
const LOOKS: [u64; 2] = [500_000, 20_000_000];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It is the player's turn.
    Playing,
    /// This move waits for the hints of [`Attempt::question`], after so many looks.
    Checking(Cell, usize),
    /// The move fails the goal, and is worth this. The reason's marks are the move and its refutation.
    Refuted(Verdict, Reason),
    /// The solver could not tell whether this move meets the goal.
    Unproven(Cell),
    Solved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    start: Position,
    goal: Goal,
    solution: Vec<Cell>,
    /// The accepted moves, each with its reply.
    played: Vec<Cell>,
    progress: Progress,
}

impl Attempt {
    /// `solution` is legal and proven. If it ends the game then so must the attempt, by whatever
    /// road. If not, the attempt is solved after as many marks.
    pub fn new(start: Position, goal: Goal, solution: &[Cell]) -> Self {
        let solution = solution.to_vec();
        Self {
            start,
            goal,
            solution,
            played: Vec::new(),
            progress: Progress::Playing,
        }
    }

    pub fn start(&self) -> Position {
        self.start
    }

    /// What remains of the goal.
    pub fn goal(&self) -> Goal {
        self.goal.after(self.played.len())
    }

    pub fn solution(&self) -> &[Cell] {
        &self.solution
    }

    pub fn played(&self) -> &[Cell] {
        &self.played
    }

    /// The board after the accepted moves.
    pub fn position(&self) -> Position {
        self.played
            .iter()
            .fold(self.start, |position, &cell| position.step(cell))
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// What is left of the solution, while the play follows it.
    fn ahead(&self) -> &[Cell] {
        self.solution.strip_prefix(&self.played[..]).unwrap_or(&[])
    }

    /// Tries `cell`, in place of any move that was refuted or is being checked.
    ///
    /// # Errors
    /// Why it cannot be played.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        if self.progress == Progress::Solved {
            return Err(IllegalMove::GameOver);
        }
        let (position, mover) = (self.position(), self.start.turn());
        let (plies, exact) = (1, true);
        match (self.ahead(), position.play(cell)?.outcome()) {
            ([next, rest @ ..], _) if *next == cell => self.accept(cell, rest.first().copied()),
            (_, None) => self.progress = Progress::Checking(cell, 0),
            (_, Some(Outcome::Draw)) => self.judge(cell, Verdict::Draw { plies: None }, None),
            (_, Some(Outcome::Win(winner))) if winner == mover => self.accept(cell, None),
            (_, Some(_)) => self.judge(cell, Verdict::Loss { plies, exact }, None),
        }
        Ok(())
    }

    /// Carries on from what an earlier attempt had [`played`](Attempt::played), if that is legal.
    pub fn resume(&mut self, played: &[Cell]) {
        if facts::positions(self.start, played).len() > played.len() {
            self.played = played.to_vec();
            self.see_if_solved();
        }
    }

    /// Returns to the player's turn after a move that was not accepted.
    pub fn take_back(&mut self) {
        if self.progress != Progress::Solved {
            self.progress = Progress::Playing;
        }
    }

    /// The solution's next move. Play that has left the solution first goes back to where it did.
    pub fn reveal(&mut self) -> Option<Cell> {
        if self.progress == Progress::Solved {
            return None;
        }
        let shared = self
            .played
            .iter()
            .zip(&self.solution)
            .take_while(|(a, b)| a == b);
        self.played.truncate(shared.count());
        self.take_back();
        self.ahead().first().copied()
    }

    pub fn question(&self) -> Option<Question> {
        let Progress::Checking(cell, look) = self.progress else {
            return None;
        };
        Some(Question {
            position: self.position().step(cell),
            limits: Limits::nodes(LOOKS[look]),
        })
    }

    /// Takes in the final `hints` for the current question. Those of any other position are ignored.
    pub fn answer(&mut self, position: Position, hints: &[Hint]) {
        let Progress::Checking(cell, look) = self.progress else {
            return;
        };
        let any = hints
            .first()
            .filter(|_| self.position().step(cell) == position);
        let Some(replies) = any.and_then(|any| Assessment::new(position, any.cell, hints)) else {
            return;
        };
        let verdict = replies.value_of_last_move();
        // The longest defence is known once its own distance is exact: no other bound is higher.
        let needs_defence = self.played.len() + 1 < self.length();
        let is_settled = match self.goal().is_met_by(verdict) {
            Some(is_met) => !is_met || !needs_defence || verdict.is_exact(),
            None => false,
        };
        if is_settled || look + 1 == LOOKS.len() {
            self.judge(cell, verdict, Some(replies.best().cell));
        } else {
            self.progress = Progress::Checking(cell, look + 1);
        }
    }

    /// The marks after which the attempt is solved, if the game has not ended.
    fn length(&self) -> usize {
        let boards = facts::positions(self.start, &self.solution);
        match boards[boards.len() - 1].outcome() {
            Some(Outcome::Win(_)) if self.goal != Goal::Draw => usize::MAX,
            _ => self.solution.len(),
        }
    }

    fn judge(&mut self, cell: Cell, verdict: Verdict, reply: Option<Cell>) {
        match self.goal().is_met_by(verdict) {
            Some(true) => self.accept(cell, reply),
            Some(false) => {
                self.progress = self
                    .refutation(Hint::new(cell, verdict), reply)
                    .map_or(Progress::Playing, |it| Progress::Refuted(verdict, it));
            }
            None => self.progress = Progress::Unproven(cell),
        }
    }

    fn accept(&mut self, cell: Cell, reply: Option<Cell>) {
        self.played.push(cell);
        let is_last = self.played.len() >= self.length();
        self.played.extend(reply.filter(|_| !is_last));
        self.see_if_solved();
    }

    fn see_if_solved(&mut self) {
        let is_solved = self.played.len() >= self.length() || self.position().outcome().is_some();
        self.progress = if is_solved {
            Progress::Solved
        } else {
            Progress::Playing
        };
    }

    /// It says what the reply does, and nothing of the right move.
    fn refutation(&self, tried: Hint, reply: Option<Cell>) -> Option<Reason> {
        let position = self.position();
        let subject = Continuation::new(position, tried, &[], reply)?;
        let right = self.ahead().first().and_then(|&cell| {
            Continuation::new(position, Hint::new(cell, tried.verdict), &[], None)
        });
        let conceded = match tried.verdict {
            Verdict::Win { .. } => None,
            _ => contrast::conceded(&subject, right.as_ref()),
        };
        let claim = conceded.unwrap_or(Claim::Fails(self.goal()));
        let mut reason = Reason::new(claim, subject, Rival::Better);
        let turns = [position.turn(), position.turn().other()];
        reason.drawing.marks = [tried.cell].into_iter().chain(reply).zip(turns).collect();
        Some(reason)
    }
}
