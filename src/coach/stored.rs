//! A whole review as a short text. It is stored with games, so this form must stay readable.
//!
//! It is written for the one mirror image that the engine is asked about, so it serves all eight.
//! The characters are digits in base 83, counted from `(`. Each move has five, or seven if it
//! is a mistake:
//!
//! | Digits | Hold |
//! |---|---|
//! | 2 | twice the move's verdict, plus 1 if it is a mistake |
//! | 2 | twice the best rival's verdict, plus 1 if every rival is proven |
//! | 1 | that rival |
//! | 1 | for a mistake, a move that is proven to draw |
//! | 1 | for a mistake, the best reply |
//!
//! A move is 9 × row + column from 0, or 81 for none. A verdict is its estimate in thousandths, or
//! 1000 for a draw, 1200 for a win or 1400 for a loss, plus twice its plies, plus 1 if exact.

use super::review::LOOKS;
use super::{Assessment, Review};
use crate::protocol::{Hint, Verdict};
use crate::rules::{Board, Cell};

const BASE: usize = 83;
const ZERO: u8 = b'(';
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
        let numbers = self.orientation.key(start, &self.moves).into_iter();
        let mut name = [start.variant().name(), start.turn().name()].concat();
        name.extend(numbers.flat_map(|it| [it / BASE, it % BASE]).map(digit));
        name
    }

    /// `None` until the review is whole.
    pub fn text(&self) -> Option<String> {
        let place = |cell: Option<Cell>| {
            (cell.map(|it| self.orientation.cell(it)))
                .map_or(NO_MOVE, |it| 9 * it.row() + it.column())
        };
        let mut text = String::new();
        for assessment in &self.assessments {
            let it = (*assessment)?;
            let is_mistake = it.judgement().is_mistake();
            let played = 2 * number(it.played.verdict) + usize::from(is_mistake);
            let rival =
                2 * it.rival.map_or(0, |it| number(it.verdict)) + usize::from(it.others_proven);
            let digits = [
                played / BASE,
                played % BASE,
                rival / BASE,
                rival % BASE,
                place(it.rival.map(|it| it.cell)),
                place(it.drawing),
                place(it.reply),
            ];
            text.extend(
                digits
                    .into_iter()
                    .take(if is_mistake { 7 } else { 5 })
                    .map(digit),
            );
        }
        self.is_done().then_some(text)
    }

    /// This review, made whole from its [`Review::text`]. `None` if the text does not fit it.
    pub fn restored(&self, text: &str) -> Option<Self> {
        let mut digits = text
            .bytes()
            .map(|byte| usize::from(byte.wrapping_sub(ZERO)));
        let mut next = || digits.next().filter(|&it| it < BASE);
        let cell = |place: usize| {
            Some(
                self.orientation
                    .inverse()
                    .cell(Cell::new(place / 9, place % 9)?),
            )
        };
        let mut review = self.clone();
        for (ply, assessment) in review.assessments.iter_mut().enumerate() {
            let (played, rival) = (next()? * BASE + next()?, next()? * BASE + next()?);
            let hint = |cell, number: usize| {
                Some(Hint {
                    cell,
                    verdict: verdict(number / 2)?,
                })
            };
            let is_legal = |cell: &Cell| self.positions[ply].check(*cell).is_ok();
            let best_rival = cell(next()?).filter(is_legal);
            let (drawing, reply) = match played % 2 {
                1 => (cell(next()?).filter(is_legal), cell(next()?)),
                _ => (None, None),
            };
            *assessment = Some(Assessment {
                played: hint(self.moves[ply], played)?,
                rival: best_rival.and_then(|cell| hint(cell, rival)),
                drawing,
                others_proven: rival % 2 == 1,
                reply,
                looks: LOOKS.len() as u8,
            });
        }
        digits.next().is_none().then_some(review)
    }
}

fn digit(value: usize) -> char {
    char::from(ZERO + value as u8)
}
