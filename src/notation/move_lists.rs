//! Reading lists of moves, with their variations, marks and comments: `55 46!`, ultimattt's
//! `ee ec`, uttt.org's `1. 5-5 5-3` and CodinGame's `4 4`.

use super::ReadError;
use super::annotations::COMMENT;
use super::draft::{Draft, Move, Origin, Step};
use super::error::{quote, unknown_form, unreadable};
use crate::game::{Mark, Tree, TreeError};
use crate::rules::{Cell, IllegalMove};

/// How deep brackets may nest. No game is long enough to need more than 81.
const DEEPEST: usize = 100;

/// Each move may bring two halves, a number, a mark, a comment and two brackets.
const MOST_TOKENS: usize = 8 * Tree::MOST_MOVES;

pub(super) const RESULTS: [&str; 7] = ["1-0", "0-1", "½-½", "1/2-1/2", "0.5-0.5", "1/2", "*"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    RowColumn,
    Letters,
    GridCell,
}

/// What is known of a list beforehand.
#[derive(Clone, Copy, Default)]
pub(super) struct Manner {
    pub zero_based: bool,
    /// Whether it begins at a position, so that its move numbers need not begin at 1.
    pub from_position: bool,
}

enum Token<'a> {
    /// A move, half of one, or something unknown.
    Word(&'a str),
    /// A move number, and the word that it is part of.
    Number(usize, &'a str),
    Mark(Mark),
    Comment,
    Result,
    Open,
    Close,
}

/// The moves in plain `text`, which must all be in one style.
pub(super) fn read(text: &str, manner: Manner) -> Result<Draft, ReadError> {
    let tokens = tokens(text, manner)?;
    if !looks_like_moves(&tokens) {
        return unknown_form(text);
    }
    let tokens = without_wrapping(tokens)?;
    let is_digit = |word: &str| matches!(word.as_bytes(), [b'0'..=b'9']);
    // `5 5 4 6`, as it is typed in the console game.
    let in_halves =
        (tokens.iter()).all(|token| !matches!(token, Token::Word(word) if !is_digit(word)));
    let mut list = List {
        manner,
        ..List::default()
    };
    let mut tokens = tokens.iter().peekable();
    while let Some(token) = tokens.next() {
        match *token {
            Token::Word(word) => {
                let half = tokens.next_if(|next| in_halves && matches!(next, Token::Word(_)));
                match half {
                    Some(Token::Word(column)) => list.add_move(&[word, column].concat())?,
                    _ => list.add_move(word)?,
                }
            }
            Token::Number(number, word) => list.check_number(number, word)?,
            Token::Mark(mark) => list.steps.push(Step::Mark(mark)),
            Token::Comment => list.steps.push(Step::Comment),
            Token::Result => list.has_result |= list.depth == 0,
            Token::Open => {
                list.depth += 1;
                list.steps.push(Step::Open);
            }
            Token::Close => {
                list.depth -= 1;
                list.steps.push(Step::Close);
            }
        }
    }
    if let Some(number @ 2..) = list.last_number.filter(|_| list.main_moves == 0) {
        return unreadable(format!("{number}. is a move number with no move after it"));
    }
    Ok(Draft {
        origin: match list.style {
            Some(Style::Letters | Style::GridCell) => Origin::Foreign,
            _ if manner.zero_based => Origin::CodinGame,
            _ => Origin::Own,
        },
        steps: list.steps,
        ..Draft::default()
    })
}

/// Whether the first word or most words are meant as moves, so that a message may call them so.
fn looks_like_moves(tokens: &[Token<'_>]) -> bool {
    let is_numeric = |word: &str| word.bytes().all(|byte| b"0123456789.-".contains(&byte));
    let are_moves = Vec::from_iter(tokens.iter().filter_map(|token| match token {
        Token::Word(word) => Some(one_move(word, false).is_some() || is_numeric(word)),
        _ => None,
    }));
    are_moves.first() != Some(&false)
        || are_moves.iter().filter(|&&is_move| is_move).count() * 2 > are_moves.len()
}

#[derive(Default)]
struct List {
    manner: Manner,
    steps: Vec<Step>,
    style: Option<Style>,
    /// How many variations are open.
    depth: usize,
    main_moves: usize,
    all_moves: usize,
    last_number: Option<usize>,
    has_result: bool,
}

impl List {
    fn add_move(&mut self, word: &str) -> Result<(), ReadError> {
        self.all_moves += 1;
        if self.all_moves > Tree::MOST_MOVES {
            return unreadable(TreeError::TooManyMoves.to_string());
        }
        let read = one_move(word, self.manner.zero_based);
        let step = match read {
            Some((style, step)) if *self.style.get_or_insert(style) == style => step,
            // It matters only to a reader that keeps variations.
            _ if self.depth > 0 => {
                self.steps.push(Step::Unknown(quote(word)));
                return Ok(());
            }
            Some(_) => return self.refuse(word, "it is not in the same notation as move 1"),
            None => {
                let cause = "a move is a row digit and a column digit, such as 23";
                return self.refuse(&quote(word), cause);
            }
        };
        if self.has_result && self.depth == 0 {
            return self.refuse(word, "it comes after the result");
        }
        self.main_moves += usize::from(self.depth == 0);
        self.steps.push(Step::Move(step));
        Ok(())
    }

    /// Skipping a wrong number could drop a move, or run two games together.
    fn check_number(&mut self, number: usize, word: &str) -> Result<(), ReadError> {
        if self.depth > 0 {
            return Ok(());
        }
        let due = self.last_number.map_or(1, |last| last.saturating_add(1));
        let resumes = word.contains("..") || matches!(self.steps.last(), Some(Step::Close));
        let is_in_order = match self.last_number {
            Some(last) => number == due || (number == last && resumes),
            None => number == due || self.manner.from_position,
        };
        if !is_in_order {
            return self.refuse(
                &quote(word),
                &format!("the next move number should be {due}"),
            );
        }
        self.last_number = Some(number);
        Ok(())
    }

    fn refuse(&self, word: &str, cause: &str) -> Result<(), ReadError> {
        unreadable(format!("move {}, {word}: {cause}", self.main_moves + 1))
    }
}

/// Splits `12.5-5` into its move number and the rest.
pub(super) fn numbered(word: &str) -> Option<(usize, &str)> {
    let (number, rest) = word.split_once('.')?;
    Some((number.parse().ok()?, rest.trim_start_matches('.')))
}

fn tokens(text: &str, manner: Manner) -> Result<Vec<Token<'_>>, ReadError> {
    let ends_word = |c| " \t\n,;+|()[]<>".contains(c) || c == COMMENT;
    let (mut tokens, mut open) = (Vec::new(), Vec::new());
    for piece in text.split_inclusive(ends_word) {
        let word = piece.trim_end_matches(ends_word);
        // `1)` is a move number, but the end of `55 46)` is not.
        let may_count = |number| match tokens.first() {
            Some(first) => matches!(first, Token::Number(_, first) if first.ends_with(')')),
            None => number == 1,
        };
        match word.parse() {
            Ok(number) if open.is_empty() && piece.ends_with(')') && may_count(number) => {
                tokens.push(Token::Number(number, piece));
                continue;
            }
            // CodinGame's sign that there is no move before the first.
            _ if word == "-1" && tokens.is_empty() && manner.zero_based => {}
            _ if word == "-1" && tokens.is_empty() => {
                return Err(ReadError::IllegalMove {
                    number: 1,
                    text: word.to_owned(),
                    reason: IllegalMove::OutOfBounds,
                    legal_from_zero: false,
                });
            }
            _ => add_word(&mut tokens, word),
        }
        match piece.chars().next_back() {
            Some(bracket @ ('(' | '[' | '<')) => {
                open.push(bracket);
                tokens.push(Token::Open);
            }
            // A `>` with no partner quotes a message, or is an arrow.
            Some('>') if open.last() != Some(&'<') => {}
            Some(')' | ']' | '>') => {
                open.pop();
                tokens.push(Token::Close);
            }
            Some(COMMENT) => tokens.push(Token::Comment),
            _ => {}
        }
        if open.len() > DEEPEST {
            return unreadable(format!("variations may nest {DEEPEST} deep at most"));
        } else if tokens.len() > MOST_TOKENS {
            return unreadable(TreeError::TooManyMoves.to_string());
        }
    }
    Ok(tokens)
}

fn add_word<'a>(tokens: &mut Vec<Token<'a>>, whole: &'a str) {
    let word = whole.trim_start_matches('*');
    let word = (word.strip_prefix("moves:")).map_or(whole, |rest| rest.trim_start_matches('*'));
    if RESULTS.contains(&word) {
        return tokens.push(Token::Result);
    }
    if let Some(Ok(glyph)) = word.strip_prefix('$').map(str::parse::<usize>) {
        // PGN's numbers for the marks. Its other glyphs judge the position, and are dropped.
        use Mark::*;
        let marks = [Good, Mistake, Brilliant, Blunder, Interesting, Dubious];
        return tokens.extend(marks.get(glyph.wrapping_sub(1)).copied().map(Token::Mark));
    }
    let unmarked = word.trim_end_matches(['!', '?']);
    let symbol = &word[unmarked.len()..];
    let mark =
        (Mark::ALL.into_iter()).find(|mark| symbol.get(..2).unwrap_or(symbol) == mark.symbol());
    let moves = match numbered(unmarked) {
        // `55.0` is a spreadsheet's damage, not a move number.
        Some((number, rest)) if rest != "0" => {
            tokens.push(Token::Number(number, word));
            rest
        }
        _ => unmarked.strip_prefix("...").unwrap_or(unmarked),
    };
    // A hyphen after a single digit is uttt.org's, and joins a grid to a cell.
    let parts = moves.split('-').filter(|part| !part.is_empty());
    match parts.clone().next() {
        Some(first) if first.len() == 1 => tokens.push(Token::Word(moves)),
        _ => tokens.extend(parts.map(Token::Word)),
    }
    tokens.extend(mark.map(Token::Mark));
}

/// Drops the brackets that only wrap moves, as in `[55, 46]` and `(5,5) (4,6)`: those as far out
/// as the first move's. Any further in are variations.
fn without_wrapping(tokens: Vec<Token<'_>>) -> Result<Vec<Token<'_>>, ReadError> {
    let (mut kept, mut depth, mut main_depth) = (Vec::new(), 0_isize, None);
    for token in tokens {
        let is_in_variation = |depth| main_depth.is_some_and(|main| depth > main);
        let keep = match token {
            Token::Open => {
                depth += 1;
                is_in_variation(depth)
            }
            Token::Close => {
                depth -= 1;
                is_in_variation(depth + 1)
            }
            Token::Word(word) if depth < *main_depth.get_or_insert(depth) => {
                let word = quote(word);
                return unreadable(format!(
                    "a bracket closes before {word}, but a variation must open after the move that it replaces"
                ));
            }
            _ => true,
        };
        if keep {
            kept.push(token);
        }
    }
    match main_depth {
        Some(main) if depth > main => unreadable("a variation is opened and never closed"),
        _ if depth < 0 && kept.iter().any(|token| matches!(token, Token::Open)) => {
            unreadable("more brackets are closed than opened, so a variation could end at either")
        }
        _ => Ok(kept),
    }
}

fn one_move(word: &str, zero_based: bool) -> Option<(Style, Move)> {
    // Below `first` it wraps round to an index that is off the board.
    let index = |byte: u8, first: u8| usize::from(byte.wrapping_sub(first));
    match *word.as_bytes() {
        [row @ b'0'..=b'9', column @ b'0'..=b'9'] => {
            let first = if zero_based { b'0' } else { b'1' };
            let cell = Cell::new(index(row, first), index(column, first));
            let text = word.to_owned();
            Some((Style::RowColumn, Move { text, cell }))
        }
        [grid @ b'a'..=b'i', square @ b'a'..=b'i'] => {
            let step = Move::within(word, index(grid, b'a'), index(square, b'a'));
            Some((Style::Letters, step))
        }
        [grid @ b'0'..=b'9', b'-', square @ b'0'..=b'9'] => {
            let step = Move::within(word, index(grid, b'1'), index(square, b'1'));
            Some((Style::GridCell, step))
        }
        _ => None,
    }
}
