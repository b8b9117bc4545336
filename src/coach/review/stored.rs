//! A whole review as a short text. It is stored with games, so this form must stay readable.
//!
//! It is written for the one mirror image that the engine is asked about, so it serves all eight.
//! It starts with `~`. The other characters are digits in base 83, counted from `(`. Each move has
//! seven, or nine if another was clearly better:
//!
//! | Digits | Hold |
//! |---|---|
//! | 2 | twice the move's verdict, plus 1 if another was clearly better |
//! | 2 | twice the best rival's verdict, plus 1 if every rival is proven |
//! | 1 | that rival |
//! | 2 | the mean score of all the moves, in thousandths |
//! | 1 | if another was better, a move that is proven to draw |
//! | 1 | if another was better, the best reply |
//!
//! The first form has neither the `~` nor the mean scores.
//!
//! A move is 9 × row + column from 0, or 81 for none. A verdict is its estimate in thousandths, or
//! 1000 for a draw, 1200 for a win or 1400 for a loss, plus twice its plies, plus 1 if exact.

use super::{LOOKS, Review};
use crate::coach::{Assessment, orientation};
use crate::protocol::{Hint, Verdict};
use crate::rules::{Board, Cell};
use std::str::Bytes;

const BASE: usize = 83;
const ZERO: u8 = b'(';
const SECOND_FORM: &str = "~";
const NO_MOVE: usize = 81;

fn number(verdict: Verdict) -> usize {
    let distance = 2 * usize::from(verdict.plies().unwrap_or(0)) + usize::from(verdict.is_exact());
    match verdict {
        Verdict::Estimate { permille } => usize::from(permille.min(999)),
        Verdict::Draw { .. } => 1000 + distance,
        Verdict::Win { .. } => 1200 + distance,
        Verdict::Loss { .. } => 1400 + distance,
    }
}

fn verdict(number: usize) -> Option<Verdict> {
    let (plies, exact) = ((number % 200 / 2) as u8, number % 2 == 1);
    let permille = number as u16;
    Some(match number / 200 {
        ..5 => Verdict::Estimate { permille },
        5 => Verdict::Draw {
            plies: (plies > 0).then_some(plies),
        },
        6 => Verdict::Win { plies, exact },
        7 => Verdict::Loss { plies, exact },
        _ => return None,
    })
}

impl Review {
    /// The same for a game and its mirror images.
    pub fn name(&self) -> String {
        let start = self.start();
        let numbers = orientation::key(self.symmetry, start, &self.moves).into_iter();
        let mut name = [start.variant().name(), start.turn().name()].concat();
        name.extend(numbers.flat_map(pair).map(digit));
        name
    }

    /// `None` until the review is whole.
    pub fn text(&self) -> Option<String> {
        if !self.is_done() {
            return None;
        }
        let place = |cell: Option<Cell>| cell.map_or(NO_MOVE, |it| self.symmetry.cell(it).index());
        let mut digits = Vec::new();
        for it in self.assessments.iter().flatten() {
            let trails = it.alternative().is_some();
            let rival = it.rival.map_or(0, |rival| number(rival.verdict));
            digits.extend(pair(2 * number(it.played.verdict) + usize::from(trails)));
            digits.extend(pair(2 * rival + usize::from(it.others_proven)));
            digits.push(place(it.rival.map(|rival| rival.cell)));
            digits.extend(it.average.into_iter().flat_map(|mean| pair(mean.into())));
            if trails {
                digits.extend([place(it.drawing), place(it.reply)]);
            }
        }
        let mut text = String::from(if self.is_outdated() { "" } else { SECOND_FORM });
        text.extend(digits.into_iter().map(digit));
        Some(text)
    }

    /// This review, made whole from its [`Review::text`]. `None` if the text does not fit it.
    pub fn restored(&self, text: &str) -> Option<Self> {
        let second_form = text.strip_prefix(SECOND_FORM);
        let mut digits = Digits(second_form.unwrap_or(text).bytes());
        let cell = |place| Some(self.symmetry.inverse().cell(Cell::from_index(place)?));
        let hint = |cell, number: usize| Some(Hint::new(cell, verdict(number / 2)?));
        let mut review = self.clone();
        for (ply, assessment) in review.assessments.iter_mut().enumerate() {
            let is_legal = |cell: &Cell| self.positions[ply].check(*cell).is_ok();
            let (played, rival) = (digits.pair()?, digits.pair()?);
            let best_rival = cell(digits.one()?).filter(is_legal);
            let average = match second_form {
                Some(_) => Some(digits.pair().filter(|&mean| mean <= 1000)? as u16),
                None => None,
            };
            let (drawing, reply) = if played % 2 == 1 {
                (cell(digits.one()?).filter(is_legal), cell(digits.one()?))
            } else {
                (None, None)
            };
            *assessment = Some(Assessment {
                played: hint(self.moves[ply], played)?,
                rival: best_rival.and_then(|cell| hint(cell, rival)),
                drawing,
                others_proven: rival % 2 == 1,
                reply,
                average,
                looks: LOOKS.len() as u8,
            });
        }
        digits.0.next().is_none().then_some(review)
    }
}

struct Digits<'a>(Bytes<'a>);

impl Digits<'_> {
    fn one(&mut self) -> Option<usize> {
        let value = usize::from(self.0.next()?.checked_sub(ZERO)?);
        (value < BASE).then_some(value)
    }

    fn pair(&mut self) -> Option<usize> {
        Some(self.one()? * BASE + self.one()?)
    }
}

fn pair(value: usize) -> [usize; 2] {
    [value / BASE, value % BASE]
}

fn digit(value: usize) -> char {
    char::from(ZERO + value as u8)
}
