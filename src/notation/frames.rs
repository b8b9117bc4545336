//! Drawings in which only spaces show the columns: a frame round blank cells, and boards side by side.

use super::Fault;
use super::rows::{self, BLANK};

/// The cells of a board that has a frame and nothing between its cells, if that is what is drawn.
///
/// ```text
/// +-------+
/// | o     |
/// |     x |
/// |       |
/// +-------+
/// ```
pub(super) fn cells(drawn: &[&str]) -> Option<Result<Vec<char>, Fault>> {
    let is_row = |line: &&str| line.contains('|');
    let first = drawn.iter().position(is_row)?;
    let last = drawn.iter().rposition(is_row)?;
    let insides: Vec<_> = drawn[first..=last]
        .iter()
        .map(|line| inside(line))
        .collect::<Option<_>>()?;
    let (size, width) = (insides.len(), insides[0].len());
    let around = drawn[..first].iter().chain(&drawn[last + 1..]);
    let is_border = |line: &&str| rows::is_decoration(line) || rows::is_column_heading(line);
    // Otherwise the two bars may be those between three narrow columns.
    let is_frame = (first > 0 && last + 1 < drawn.len())
        || width > 5
        || (width > 3 && drawn[first].starts_with('|'));
    let is_centre = |inside: &&str| {
        inside.trim().len() < 2 && inside.trim_start().len() == inside.trim_end().len()
    };
    if !is_frame
        || !matches!(size, 3 | 9)
        || !{ around }.all(is_border)
        || insides.iter().all(is_centre)
    {
        return None;
    }
    let mut readings = Vec::new();
    for step in 1..=4 {
        for (left, right) in [(0, 0), (0, 1), (1, 0), (1, 1), (2, 2)] {
            let fits = |inside: &&str| inside.len() == left + (size - 1) * step + 1 + right;
            if insides.iter().all(fits) {
                readings.extend(in_columns(&insides, left, step));
            }
        }
    }
    readings.dedup();
    let is_full = |inside: &&str| inside.matches(['x', 'o', '0']).count() == size;
    match readings.pop() {
        Some(cells) if readings.is_empty() => Some(Ok(cells)),
        _ if insides.iter().all(is_full) => None,
        _ => Some(Err(Fault::UnclearColumns)),
    }
}

/// What lies between the two bars of `line`, if it is marks and spaces, with at most a label outside.
fn inside(line: &str) -> Option<&str> {
    let [before, inside, after] = line.split('|').collect::<Vec<_>>()[..] else {
        return None;
    };
    let is_margin = |text: &str| text.trim().len() < 2 && text.trim().chars().all(rows::is_label);
    let is_marks = inside.chars().all(|sign| " xo0".contains(sign));
    (is_margin(before) && is_margin(after) && is_marks).then_some(inside)
}

/// The cells, if every mark stands in a column that is `step` from the one before.
fn in_columns(insides: &[&str], margin: usize, step: usize) -> Option<Vec<char>> {
    let size = insides.len();
    let mut cells = vec![BLANK; size * size];
    for (row, inside) in insides.iter().enumerate() {
        for (at, sign) in inside.char_indices().filter(|&(_, sign)| sign != ' ') {
            let column = (0..size).find(|column| margin + column * step == at)?;
            cells[row * size + column] = sign;
        }
    }
    Some(cells)
}

/// Whether plain `line` is rows of three cells, two or more, with wide gaps between them.
pub(crate) fn is_in_parts(line: &str) -> bool {
    let parts = line.split("  ").flat_map(|part| part.split('\t'));
    let parts = Vec::from_iter(parts.filter(|part| !part.trim().is_empty()));
    let is_row = |part: &&str| rows::signs(part).is_some_and(|signs| signs.len() == 3);
    parts.len() > 1 && parts.iter().all(is_row)
}

/// Whether the lines are the rows of small boards side by side, in one band or two.
pub(crate) fn are_side_by_side(lines: &[&str]) -> bool {
    let rows = lines.iter().filter(|line| is_in_parts(line));
    let is_rule = |line: &&&str| rows::is_decoration(line) && line.contains(['+', '=']);
    matches!(rows.filter(|line| !is_rule(line)).count(), 3 | 6)
}
