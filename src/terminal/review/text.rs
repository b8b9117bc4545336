//! A review to read: every mistake, each side's largest drops, and the verdict.

use super::reviewed::{Explained, Reviewed};
use crate::coach::{Finding, Judgement};
use crate::game::Game;
use crate::protocol::Hint;
use crate::rules::{Board, Cell, Outcome};
use std::io::{self, Write};

pub(super) fn write(game: &Game, reviewed: &Reviewed, output: &mut dyn Write) -> io::Result<()> {
    let result = match game.outcome() {
        Some(Outcome::Win(winner)) => format!("{winner} wins"),
        Some(Outcome::Draw) => "a draw".to_owned(),
        None => "unfinished".to_owned(),
    };
    writeln!(output, "{}, {result}", game.variant())?;
    if game.last_move().is_none() {
        return writeln!(output, "There are no moves to review.");
    }
    let [x, o] = reviewed.accuracies();
    writeln!(output, "Accuracy: X {x}%, O {o}%")?;
    for explained in reviewed.explained.iter().filter(|it| it.is_notable) {
        write_finding(explained, output)?;
    }
    match reviewed.review.conclusion() {
        Some(conclusion) => writeln!(output, "\n{}", conclusion.sentence(None)),
        None => Ok(()),
    }
}

fn write_finding(explained: &Explained, output: &mut dyn Write) -> io::Result<()> {
    let Finding {
        ply,
        position,
        assessment,
        better,
    } = explained.finding;
    let charge = match assessment.judgement() {
        Judgement::Error => "is an error".to_owned(),
        Judgement::Weak => "seems weak".to_owned(),
        _ => format!("gives up about {} points", assessment.points_lost()),
    };
    let (player, played) = (position.turn(), named(assessment.played()));
    writeln!(output, "\nMove {}: {player}'s {played} {charge}.", ply + 1)?;
    write_reason(explained.against(), &explained.played, output)?;
    writeln!(output, "Better was {}.", named(better))?;
    write_reason(explained.in_favour(), &explained.better, output)
}

fn named(hint: Hint) -> String {
    format!("{} ({})", hint.cell, hint.verdict)
}

/// The sentence if an idea holds, and then the line.
fn write_reason(sentence: Option<String>, line: &[Cell], output: &mut dyn Write) -> io::Result<()> {
    if let Some(sentence) = sentence {
        writeln!(output, "  {sentence}")?;
    }
    let moves: Vec<_> = line.iter().map(Cell::to_string).collect();
    writeln!(output, "  Line: {}", moves.join(" "))
}
