//! Reading a board that is drawn in rows, with or without rules, bars, a frame or coordinates.

use super::draft::Draft;
use super::error::unreadable;
use super::rows::{self, BLANK, Caption, HINT};
use super::start::Start;
use super::{Excerpt, Fault, ReadError, frames, signs};
use crate::rules::{Player, Variant};

/// More lines than any drawing of one board has.
pub(crate) const TALLEST: usize = 64;

/// The board drawn in plain `text`, or `None` if the text does not look like a drawing.
/// `told` settles the size of a drawing that fits both.
pub(crate) fn read(text: &str, told: Option<Variant>) -> Option<Result<Draft, ReadError>> {
    let (mut drawn, mut caption) = (Vec::new(), Some(Caption::default()));
    let lines = text
        .split('\n')
        .filter(|line| !line.trim_matches(' ').is_empty());
    for line in lines.take(TALLEST) {
        match Caption::read(line) {
            Some(said) => caption = caption.and_then(|caption| caption.and(said)),
            None => drawn.push(line),
        }
    }
    let is_large_mark = |line: &&str| line.contains('\\') && line.contains('|');
    if drawn.len() < 2 {
        return None;
    } else if drawn.iter().any(is_large_mark) {
        return Some(unreadable(Fault::LargeMark));
    }
    let told = told.or(caption.and_then(|caption| caption.variant));
    let (small, big) = match frames::cells(&drawn) {
        Some(Ok(cells)) => (Some(cells), None),
        Some(Err(fault)) => return Some(unreadable(fault)),
        None => (layout(&drawn, 3), layout(&drawn, 9)),
    };
    let cells = match (small, big) {
        (None, None) if frames::are_side_by_side(&drawn) => {
            return Some(unreadable(Fault::SideBySide));
        }
        (None, None) => return fault(&drawn).map(unreadable),
        (Some(cells), None) | (None, Some(cells)) => cells,
        (Some(_), Some(big)) if !only_centres(&big) => big,
        (Some(small), Some(_)) if told == Some(Variant::Classic) => small,
        (Some(_), Some(big)) if told.is_some() => big,
        _ => return Some(Err(ReadError::VariantNeeded)),
    };
    let Some(caption) = caption else {
        return Some(unreadable(Fault::CaptionsDisagree));
    };
    let marks = signs::marks(&cells);
    Some(Ok(Draft {
        variant: caption.variant,
        start: match marks[..].try_into() {
            Ok(marks) => Start::Classic(marks, caption.turn.or(caption.winner.map(Player::other))),
            Err(_) => Start::Picture(by_grids(&marks), caption),
        },
        ..Draft::default()
    }))
}

fn by_grids(rows: &[Option<Player>]) -> [[Option<Player>; 9]; 9] {
    let mut grids = [[None; 9]; 9];
    for (at, &mark) in rows.iter().enumerate() {
        let (row, column) = (at / 9, at % 9);
        grids[row / 3 * 3 + column / 3][row % 3 * 3 + column % 3] = mark;
    }
    grids
}

/// Whether the 9x9 board looks like a 3x3 board with room around its marks.
fn only_centres(cells: &[char]) -> bool {
    (cells.iter().enumerate()).all(|(at, &cell)| cell == BLANK || (at % 3, at / 9 % 3) == (1, 1))
}

struct Line<'a> {
    text: &'a str,
    cells: Option<Vec<char>>,
    /// Whether it may be left out: a rule of dashes can look just like an empty row.
    is_optional: bool,
}

/// The cells in row-major order, if the lines draw one board of `size` rows in one way only.
fn layout(drawn: &[&str], size: usize) -> Option<Vec<char>> {
    let is_numbered = drawn.iter().any(|line| rows::is_column_heading(line));
    // `1 2 3` heads the columns, unless it is the first row of a board whose empty cells are numbered.
    [false, true].into_iter().find_map(|heading_is_row| {
        let mut lines = Vec::new();
        for line in drawn
            .iter()
            .filter(|line| heading_is_row || !rows::is_column_heading(line))
        {
            let (cells, is_optional) = (rows::cells(line, size), rows::is_decoration(line));
            if cells.is_none() && !is_optional {
                return None;
            }
            lines.push(Line {
                text: line,
                cells,
                is_optional,
            });
        }
        let cells = choose_rows(&lines, size)?;
        let has_mark = cells.iter().any(|cell| matches!(cell, 'x' | 'o'));
        let is_sound = |(at, &cell): (usize, &char)| match cell {
            '1'..='9' => has_mark && size == 3 && cell as usize == '1' as usize + at,
            HINT => is_numbered,
            _ => true,
        };
        // A spreadsheet's empty rows are no board.
        let is_gap =
            |line: &Line| line.cells.is_some() && line.text.chars().all(|c| ",; \t".contains(c));
        let is_drawn = has_mark || !lines.iter().any(is_gap);
        (is_drawn && cells.iter().enumerate().all(is_sound)).then_some(cells)
    })
}

fn choose_rows(lines: &[Line], size: usize) -> Option<Vec<char>> {
    let is_blank = |line: &Line| line.cells.iter().flatten().all(|&cell| cell == BLANK);
    let cells_of = |is_chosen: &dyn Fn(usize) -> bool| {
        let mut cells = Vec::new();
        for (at, line) in lines.iter().enumerate() {
            match &line.cells {
                Some(row) if is_chosen(at) => cells.extend_from_slice(row),
                _ if !line.is_optional => return None,
                _ => {}
            }
        }
        (cells.len() == size * size).then_some(cells)
    };
    // A table in Markdown must have a heading, if only a blank one, with a rule under it.
    let is_table = lines.len() == size + 2 && lines[1].cells.is_none() && is_blank(&lines[0]);
    let is_spreadsheet_gap = |line: &Line| is_blank(line) && !line.text.contains('|');
    (cells_of(&|_| true))
        .or_else(|| {
            cells_of(&|at| !is_spreadsheet_gap(&lines[at])).filter(|cells| !cells.contains(&BLANK))
        })
        .or_else(|| cells_of(&|at| at > 0 && is_table))
        .or_else(|| {
            let mut found = None;
            for places in spacings(lines, size) {
                if let Some(cells) = cells_of(&|at| places.contains(&at))
                    && *found.get_or_insert_with(|| cells.clone()) != cells
                {
                    return None;
                }
            }
            found
        })
}

/// The ways to take evenly spaced rows from the middle of the lines, with like lines between them.
fn spacings(lines: &[Line], size: usize) -> Vec<Vec<usize>> {
    let looks = |at: usize| lines.get(at).map(|line| line.cells.as_ref());
    let rows_in = |lines: &[Line]| lines.iter().filter(|line| line.cells.is_some()).count();
    let is_in_use =
        |sign| (lines.iter().filter(|line| !line.is_optional)).any(|line| line.text.contains(sign));
    let is_rule =
        |line: &Line| (line.cells.iter().flatten()).all(|&sign| sign != BLANK && !is_in_use(sign));
    let mut spacings = Vec::new();
    for choice in 0..5 * 6 * 4 {
        let (first, step, between_grids) = (choice % 5, 1 + choice / 5 % 6, choice / 30);
        let places =
            Vec::from_iter((0..size).map(|row| first + row * step + row / 3 * between_grids));
        let last = places[size - 1];
        let period = places[size / 3] - first;
        let repeats = |at: usize| places.contains(&at) || looks(at) == looks(at - period);
        if last < lines.len()
            && rows_in(&lines[..first]) == rows_in(&lines[last + 1..])
            && (first + period..last).all(repeats)
            // Or two small boards, one under the other, could pass for one.
            && (size == 9 || lines[first + 1..first + step].iter().filter(|line| is_rule(line)).count() == 1 || (step == 1 && lines[..first].iter().all(is_rule)))
        {
            spacings.push(places);
        }
    }
    spacings
}

/// What is wrong with lines that are plainly meant as a drawing.
fn fault(drawn: &[&str]) -> Option<Fault> {
    let rows_of = |size| {
        let is_row = |line: &&&str| {
            let cells = rows::cells(line, size).unwrap_or_default();
            cells
                .iter()
                .any(|cell| matches!(cell, 'x' | 'o' | '.' | '-' | '_'))
        };
        drawn.iter().filter(is_row).count()
    };
    let size = if rows_of(9) > rows_of(3) { 9 } else { 3 };
    if rows_of(size) < 2 {
        return None;
    }
    let is_stray = |line: &&&str| {
        rows::cells(line, size).is_none()
            && !rows::is_decoration(line)
            && !rows::is_column_heading(line)
    };
    Some(match drawn.iter().find(is_stray) {
        Some(line) => Fault::StrayRow {
            line: Excerpt::of(line.trim()),
            size,
        },
        None => Fault::RowCount(size),
    })
}
