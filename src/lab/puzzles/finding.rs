//! Finding a puzzle in a game. The game is solved from its end backwards for as long as
//! that is cheap, so the page's solver checks any answer in a moment.

use super::classes::Class;
use super::proving::{accepted, best, exact_hints};
use crate::coach::{Goal, Puzzle};
use crate::engine::Engine;
use crate::protocol::{Hint, Limits, Verdict};
use crate::rules::{Board, Cell, Player, Position, Variant};

/// The most work on one position.
const CHEAP: Limits = Limits::nodes(100_000);
/// A puzzle offers at least this many moves.
const FEWEST_CHOICES: usize = 4;
/// From this length, a puzzle with only one winning move asks for any win.
const LONG_WIN: u8 = 9;
const LONGEST_WIN: u8 = 19;
const LONGEST_DRAW: usize = 7;

/// The puzzle in a game for which there is most `need`.
pub fn find(
    engine: &mut Engine,
    variant: Variant,
    moves: &[Cell],
    need: impl Fn(Class) -> usize,
) -> Option<(Class, Puzzle)> {
    engine.forget();
    let mut positions = vec![Position::new(variant, Player::X)];
    for (ply, &cell) in moves.iter().enumerate() {
        positions.push(positions[ply].play(cell).ok()?);
    }
    let solved = (0..moves.len())
        .rev()
        .map_while(|ply| Some((ply, exact_hints(engine, positions[ply], CHEAP)?)));
    let (_, ply, goal, class) = solved
        .filter_map(|(ply, hints)| {
            let (goal, first) = (goal(&hints)?, best(&hints)?);
            let class = Class::new(
                positions[ply],
                goal,
                first.cell,
                first.verdict.plies().unwrap_or(0).into(),
            )?;
            Some(((need(class), hints.len()), ply, goal, class)).filter(|_| need(class) > 0)
        })
        .max_by_key(|&(merit, ..)| merit)?;
    let position = positions[ply];
    let solution = match goal {
        Goal::Draw => drawing_line(engine, position)?,
        _ => winning_line(engine, position)?,
    };
    let (id, moves) = (Puzzle::id_of(position), moves[..ply].to_vec());
    Some((
        class,
        Puzzle {
            id,
            variant,
            moves,
            goal,
            solution,
            difficulty: 0,
            themes: Vec::new(),
        },
    ))
}

/// The goal that just one of these moves meets, if there is one.
fn goal(hints: &[Hint]) -> Option<Goal> {
    let is_unique = |goal| hints.len() >= FEWEST_CHOICES && accepted(hints, goal).len() == 1;
    match best(hints)?.verdict {
        Verdict::Win {
            plies: LONG_WIN..=LONGEST_WIN,
            ..
        } if is_unique(Goal::Win) => Some(Goal::Win),
        // A rival that is only a move slower makes a puzzle feel arbitrary.
        Verdict::Win {
            plies: plies @ ..=LONGEST_WIN,
            ..
        } => is_unique(Goal::WinIn(if plies <= 3 { plies } else { plies + 2 }))
            .then_some(Goal::WinIn(plies)),
        Verdict::Draw { .. } => is_unique(Goal::Draw).then_some(Goal::Draw),
        _ => None,
    }
}

/// The fastest win against the longest defence.
fn winning_line(engine: &mut Engine, mut position: Position) -> Option<Vec<Cell>> {
    let mut line = Vec::new();
    while position.outcome().is_none() {
        let cell = best(&exact_hints(engine, position, CHEAP)?)?.cell;
        line.push(cell);
        position = position.play(cell).ok()?;
    }
    Some(line)
}

/// The saving move, and more for as long as the opponent can leave just one.
fn drawing_line(engine: &mut Engine, position: Position) -> Option<Vec<Cell>> {
    let mut only_save = |position| {
        let hints = exact_hints(engine, position, CHEAP)?;
        let save = best(&hints).filter(|best| matches!(best.verdict, Verdict::Draw { .. }))?;
        (hints.len() > 1 && accepted(&hints, Goal::Draw).len() == 1).then_some(save.cell)
    };
    let mut line = vec![only_save(position)?];
    let mut position = position.play(line[0]).ok()?;
    while line.len() < LONGEST_DRAW {
        let test = |reply| Some([reply, only_save(position.play(reply).ok()?)?]);
        let Some([reply, save]) = position.legal_moves().into_iter().find_map(test) else {
            break;
        };
        line.extend([reply, save]);
        position = position.play(reply).ok()?.play(save).ok()?;
    }
    Some(line)
}
