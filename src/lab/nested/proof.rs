//! Writing out a proof in the form that the checker reads. `docs/nested.md` gives the format.

use crate::engine::nested::algebra::{Form, Label, Side};
use crate::engine::nested::forms::Forms;
use crate::engine::nested::hold::Hopeful;
use crate::engine::nested::landmarks::covers;
use crate::engine::nested::position::{FormPosition, Key, least_turn, negatives};
use crate::engine::nested::race;
use crate::engine::nested::search::ProofSearch;
use crate::engine::nested::solver::OutcomeSolver;
use anyhow::{Context, Result};
use std::{collections::HashMap, io::Write};

pub struct ProofWriter<'a, W> {
    solver: &'a mut OutcomeSolver,
    out: W,
    /// The numbers that the file gives to forms, and to claims by their grids and whether Left moves.
    forms: HashMap<Form, usize>,
    claims: HashMap<(Key, bool), usize>,
    written: usize,
    /// The witnesses whose proofs are being written.
    unfinished: Vec<Key>,
}

fn listed(numbers: &[usize], separator: &str) -> String {
    let texts: Vec<_> = numbers.iter().map(usize::to_string).collect();
    if texts.is_empty() {
        "-".to_owned()
    } else {
        texts.join(separator)
    }
}

impl<'a, W: Write> ProofWriter<'a, W> {
    pub fn new(solver: &'a mut OutcomeSolver, out: W) -> Self {
        Self {
            solver,
            out,
            forms: HashMap::new(),
            claims: HashMap::new(),
            written: 0,
            unfinished: Vec::new(),
        }
    }

    /// Proves that the player who has just moved to `position` wins.
    pub fn arrival(&mut self, position: &FormPosition) -> Result<()> {
        let mut search = ProofSearch::of_arrival(self.solver, position);
        search.run(self.solver, u64::MAX);
        self.through(position, &search.witness().context("the move loses")?)?;
        Ok(self.out.flush()?)
    }

    /// The claim for a lost `position`, which covers a lost `witness`.
    fn through(&mut self, position: &FormPosition, witness: &FormPosition) -> Result<usize> {
        // A position can cover a landmark that leads to it, and a proof may not go in a circle.
        if self.unfinished.contains(&witness.key()) {
            return self.claim(position, Side::Right);
        }
        self.unfinished.push(witness.key());
        let shown = self.claim(witness, Side::Right)?;
        self.unfinished.pop();
        let grids = negatives(Forms::get(), &position.grids);
        match self.claims.get(&(least_turn(&grids), false)) {
            Some(&known) => Ok(known),
            None => self.write(&grids, Side::Right, &format!("covers {shown}")),
        }
    }

    /// The claim that `winner` wins `position`, in which Left is to move. In the file the winner is Left.
    fn claim(&mut self, position: &FormPosition, winner: Side) -> Result<usize> {
        let forms = Forms::get();
        let grids = match winner {
            Side::Left => position.grids,
            Side::Right => negatives(forms, &position.grids),
        };
        if let Some(&known) = self.claims.get(&(least_turn(&grids), winner == Side::Left)) {
            return Ok(known);
        }
        let hopeful = Hopeful::new(forms, position, winner);
        let races = |position: &FormPosition| race::winner(forms, position) == Some(Side::Right);
        let racing = || position.children(forms).map(|(_, child)| child).find(races);
        let reason = if winner == Side::Right && races(position) {
            "race".to_owned()
        } else if let Some(child) = (winner == Side::Left).then(racing).flatten() {
            format!("move {}", self.claim(&child, Side::Right)?)
        } else if let Some(plan) = hopeful.winning_plan(&mut self.solver.judge.sums) {
            let summands = self.numbers(
                &hopeful
                    .sum(plan)
                    .map(|summand| forms.summands[summand].form),
            )?;
            let sets = [plan.held, plan.strong, plan.targets].map(|set| set.bits());
            format!("sum {} {}", listed(&sets, " "), listed(&summands, " "))
        } else if winner == Side::Left {
            format!("move {}", self.winning_move(position)?)
        } else {
            format!("replies{}", self.replies(&grids)?)
        };
        self.write(&grids, winner, &reason)
    }

    fn winning_move(&mut self, position: &FormPosition) -> Result<usize> {
        let forms = Forms::get();
        let mut search = ProofSearch::of_moves(self.solver, position);
        search.run(self.solver, u64::MAX);
        let witness = search
            .witness()
            .context("a position that was proven won has no winning move")?;
        let shown = negatives(forms, &witness.grids);
        let (_, child) = position
            .children(forms)
            .find(|(_, child)| covers(forms, &negatives(forms, &child.grids), &shown))
            .context("no move leads to the position that was proven")?;
        self.through(&child, &witness)
    }

    fn replies(&mut self, grids: &[Form; 9]) -> Result<String> {
        let forms = Forms::get();
        let mut text = String::new();
        for grid in 0..9 {
            for &option in forms.options(grids[grid], Side::Right) {
                let mut after = *grids;
                after[grid] = option;
                text += &format!(
                    " {}",
                    self.claim(&FormPosition::new(forms, after), Side::Left)?
                );
            }
        }
        Ok(text)
    }

    fn write(&mut self, grids: &[Form; 9], mover: Side, reason: &str) -> Result<usize> {
        let numbers = listed(&self.numbers(grids)?, " ");
        let left_moves = mover == Side::Left;
        writeln!(
            self.out,
            "{} {numbers} {reason}",
            if left_moves { "left" } else { "right" }
        )?;
        let number = self.written;
        self.written += 1;
        self.claims.insert((least_turn(grids), left_moves), number);
        Ok(number)
    }

    /// Declares those of the forms that are new.
    fn numbers(&mut self, forms: &[Form]) -> Result<Vec<usize>> {
        forms.iter().map(|&form| self.number(form)).collect()
    }

    fn number(&mut self, form: Form) -> Result<usize> {
        if let Some(&known) = self.forms.get(&form) {
            return Ok(known);
        }
        let left = self.numbers(Forms::get().options(form, Side::Left))?;
        let right = self.numbers(Forms::get().options(form, Side::Right))?;
        let label = match form.label() {
            Label::RightWins => "fatal",
            Label::RightOwns => "right",
            Label::None => "none",
            Label::LeftOwns => "left",
            Label::LeftWins => anyhow::bail!("the loser has committed, which a proof never needs"),
        };
        writeln!(
            self.out,
            "form {label} {} {}",
            listed(&left, ","),
            listed(&right, ",")
        )?;
        let number = self.forms.len();
        self.forms.insert(form, number);
        Ok(number)
    }
}
