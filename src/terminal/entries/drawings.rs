//! Finding where a drawn board ends in a stream.

use super::{
    kind::Kind,
    lookahead::{Cut, Lookahead},
};
use crate::notation::rows::{self, Caption};
use crate::notation::tidy::{plain, tidy};
use crate::notation::{Fault, ReadError, Reader, frames, pictures, start::Start};
use crate::rules::Variant;
use crate::terminal::lines::Patience;
use std::io::{self, BufRead};

/// How far past a whole board, or a line that is a position, to look for more of a drawing.
const LOOK_AHEAD: usize = 20;

/// The lines of a 9x9 board with a rule between its grids and round them.
const RULED_HEIGHT: usize = 13;

/// One drawn board with its captions. A drawing that cannot be read is still one entry, so that its
/// rows are never answered. Mere rules and notes are none.
pub(super) fn whole(
    lookahead: &mut Lookahead<impl BufRead>,
    told: Option<Variant>,
) -> io::Result<Cut> {
    let kinds = gather(lookahead, told, true)?;
    if let Some(count) = picture(lookahead, &kinds, told) {
        return Ok(Cut::Take(count));
    }
    let first = plain(lookahead.line(0));
    let first = first.trim_end_matches('\n');
    let has_nine_cells = rows::cells(first, 9).is_some_and(|cells| !cells.contains(&rows::BLANK));
    let is_position =
        |index: usize| kinds[index] == Kind::NineCells && !is_decoration(lookahead, index);
    Ok(match kinds[0] {
        Kind::Caption { .. } if Caption::read(first) != Some(Caption::default()) => Cut::Take(1),
        Kind::Caption { .. } => Cut::Skip,
        _ if has_nine_cells => Cut::Take(kinds.len()),
        _ if rows::is_decoration(first) => Cut::Skip,
        _ if rows::cells(first, 3).is_none() => Cut::Take(kinds.len()),
        _ => Cut::Take(
            (1..kinds.len())
                .find(|&index| is_position(index))
                .unwrap_or(kinds.len()),
        ),
    })
}

/// A line of nine cells is a Classic position, unless the lines after it make a drawing.
pub(super) fn from_nine_cells(
    lookahead: &mut Lookahead<impl BufRead>,
    told: Option<Variant>,
    is_in_batch: bool,
) -> io::Result<Cut> {
    if told.is_some_and(|variant| variant != Variant::Classic) {
        return whole(lookahead, told);
    }
    if is_in_batch && !is_decoration(lookahead, 0) {
        return Ok(Cut::Take(1));
    }
    let kinds = gather(lookahead, told, false)?;
    let is_rule = |index: usize| match kinds.get(index) {
        Some(Kind::NineCells) => is_decoration(lookahead, index),
        kind => kind == Some(&Kind::Drawing),
    };
    let rows: Vec<_> = (0..kinds.len())
        .filter(|&index| kinds[index] == Kind::NineCells)
        .collect();
    let is_captioned =
        rows.len() == 9 && matches!(kinds.get(rows[8] + 1), Some(Kind::Caption { .. }));
    if (is_captioned || [0, 1, 3].into_iter().any(is_rule))
        && let Some(count) = picture(lookahead, &kinds, told)
        && (kinds[..count]
            .iter()
            .any(|kind| matches!(kind, Kind::Drawing | Kind::Caption { .. }))
            || rows.get(9).is_some_and(|&tenth| tenth < count))
    {
        return Ok(Cut::Take(count));
    }
    if [3, 7]
        .into_iter()
        .all(|index| kinds.get(index) == Some(&Kind::Drawing))
    {
        return Ok(Cut::Take(kinds.len()));
    }
    if !is_in_batch
        && frames::is_in_parts(plain(lookahead.line(0)).trim_end())
        && !is_nine_rows(&rows)
    {
        let is_drawn = |kind: &&Kind| matches!(kind, Kind::NineCells | Kind::Drawing);
        let count = kinds.iter().take_while(is_drawn).count();
        let text = plain(&lookahead.text(count));
        if frames::are_side_by_side(&Vec::from_iter(text.lines())) {
            return Ok(Cut::Refuse(count, Fault::SideBySide));
        }
    }
    if is_in_batch || told.is_some() || !is_nine_rows(&rows) {
        return Ok(Cut::Take(1));
    }
    let (count, text) = (rows[8] + 1, tidy(&lookahead.text(rows[8] + 1)));
    let noughts = if text.contains('o') { 'o' } else { '0' };
    let could_be_big = text
        .matches('x')
        .count()
        .abs_diff(text.matches(noughts).count())
        < 2
        || lookahead.line(0).contains('|');
    let is_position = |row| Reader::new().read_str(row).is_ok();
    Ok(if !could_be_big {
        Cut::Take(1)
    } else if text.lines().all(is_position) {
        Cut::Refuse(count, Fault::NineOrOne)
    } else {
        Cut::Take(count)
    })
}

/// Whether the lines at these places begin with a block of nine: together, in threes, or all apart.
fn is_nine_rows(rows: &[usize]) -> bool {
    let gaps: Vec<_> = rows.windows(2).map(|pair| pair[1] - pair[0]).collect();
    match gaps[..] {
        [a, b, between, c, d, e, f, g, ref after @ ..] => {
            [b, c, d, f, g] == [a; 5] && e == between && after.first().is_none_or(|&gap| gap > a)
        }
        _ => false,
    }
}

fn is_decoration(lookahead: &Lookahead<impl BufRead>, index: usize) -> bool {
    rows::is_decoration(&tidy(lookahead.line(index)))
}

/// The kinds of the lines ahead that could belong to one drawing. Until they make a board,
/// `must_wait` has it wait for more.
fn gather(
    lookahead: &mut Lookahead<impl BufRead>,
    told: Option<Variant>,
    must_wait: bool,
) -> io::Result<Vec<Kind>> {
    let (mut kinds, mut is_headed) = (Vec::new(), false);
    let mut end = (!must_wait).then_some(LOOK_AHEAD);
    while kinds.len() < end.unwrap_or(pictures::TALLEST) {
        let patience = if end.is_some() {
            Patience::Brief
        } else {
            Patience::Endless
        };
        match lookahead.kind(kinds.len(), patience)? {
            Some(Kind::Caption { heads: true }) if is_headed => break,
            Some(
                kind @ (Kind::Blank
                | Kind::Separators
                | Kind::Drawing
                | Kind::NineCells
                | Kind::Caption { .. }),
            ) => {
                is_headed |= kind == Kind::Caption { heads: true };
                kinds.push(kind);
            }
            _ => break,
        }
        if end.is_none() && size(lookahead, kinds.len(), told).is_some() {
            end = Some(kinds.len() + LOOK_AHEAD);
        }
    }
    Ok(kinds)
}

/// How many of the lines make the drawing that they begin with, if they do.
fn picture(
    lookahead: &Lookahead<impl BufRead>,
    kinds: &[Kind],
    told: Option<Variant>,
) -> Option<usize> {
    let size = |count| size(lookahead, count, told);
    let (least, first_size) = (3..=kinds.len()).find_map(|count| Some((count, size(count)?)))?;
    let drawn = |count: usize| {
        kinds[..count]
            .iter()
            .filter(|&&kind| kind == Kind::Drawing)
            .count()
    };
    // With blanks for its empty cells, the top of a 9x9 board can look like a 3x3 board.
    let is_big = |&count: &usize| drawn(count) <= RULED_HEIGHT && size(count) == Some(9);
    let may_grow = first_size == 3
        && told != Some(Variant::Classic)
        && lookahead.line(least - 1).contains('|');
    let least = (least..=kinds.len())
        .take_while(|_| may_grow)
        .find(is_big)
        .unwrap_or(least);
    let wanted = size(least);
    // After a blank line, only a caption can still belong to it.
    let gap = (least..kinds.len()).find(|&index| kinds[index] == Kind::Blank);
    let end = (gap.unwrap_or(kinds.len())..kinds.len())
        .find(|&index| !matches!(kinds[index], Kind::Blank | Kind::Caption { .. }));
    (least..=end.unwrap_or(kinds.len()))
        .rev()
        .find(|&count| size(count) == wanted)
}

/// The rows of the board that the first `count` lines draw, whether or not it is a position.
fn size(lookahead: &Lookahead<impl BufRead>, count: usize, told: Option<Variant>) -> Option<usize> {
    let text = plain(&lookahead.text(count));
    if text.contains('\\') {
        let is_row = |line: &&str| line.matches('|').count() > 1;
        return (text.lines().filter(is_row).count() == 9).then_some(9);
    }
    match pictures::read(&text, told)?.map(|draft| draft.start) {
        Ok(Start::Classic(..)) => Some(3),
        Ok(_) | Err(ReadError::VariantNeeded) => Some(9),
        Err(_) => None,
    }
}
