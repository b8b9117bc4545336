//! The coach, against the engine and against the board.
#![cfg(feature = "cli")]

mod accuracy;
mod attempts;
mod board;
mod judgements;
mod puzzles;
mod reasons;
mod reviews;
mod truths;
#[path = "../vectors/mod.rs"]
mod vectors;
mod why;

use ninefold::coach::{Puzzle, Review};
use ninefold::{Cell, Engine, Game, Limits};

fn cell(text: &str) -> Cell {
    let number: usize = text.parse().unwrap();
    Cell::new(number / 10 - 1, number % 10 - 1).unwrap()
}

/// With `limits` in place of the review's own, if given.
fn reviewed(engine: &mut Engine, game: &Game, limits: Option<Limits>) -> Review {
    let mut review = Review::new(*game.beginning().board(), &game.moves());
    while let Some(question) = review.question() {
        let hints = engine.analyze(&question.position, limits.unwrap_or(question.limits));
        review.answer(question.position, &hints);
    }
    review
}

fn played_games() -> impl Iterator<Item = Game> {
    vectors::rows(include_str!("../vectors/played.tsv")).map(|row| vectors::replay(row[0], row[1]))
}

fn shipped_puzzles() -> Vec<Puzzle> {
    let rows = include_str!("../../assets/puzzles.tsv").lines().skip(1);
    rows.map(|row| Puzzle::read(row).expect(row)).collect()
}
