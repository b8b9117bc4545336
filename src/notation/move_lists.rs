//! Reading lists of moves, with their variations, marks and comments: `55 46!`, ultimattt's
//! `ee ec`, uttt.org's `1. 5-5 5-3` and CodinGame's `4 4`.

use super::annotations::COMMENT;
use super::draft::{Draft, Origin, Step};
use super::error::{unknown_form, unreadable};
use super::words::{self, numbered, one_move};
use super::{Excerpt, Fault, MoveStyle, ReadError};
use crate::game::{Mark, Tags, Tree, TreeError};
use crate::rules::{IllegalMove, Outcome};

/// How deep brackets may nest. No game is long enough to need more than 81.
const DEEPEST: usize = 100;

/// Each move may bring two halves, a number, a mark, a comment and two brackets.
const MOST_TOKENS: usize = 8 * Tree::MOST_MOVES;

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
    /// Dots that stand for the first move of a pair.
    Dots,
    Mark(Mark),
    Comment,
    Result(Option<Outcome>),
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
    let is_whole = |token: &Token<'_>| matches!(token, Token::Word(word) if !is_digit(word));
    let in_halves = !tokens.iter().any(is_whole);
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
            Token::Number(number, word) => {
                let has_dots = word.contains("..") || matches!(tokens.peek(), Some(Token::Dots));
                list.check_number(number, word, has_dots)?;
            }
            Token::Dots => {}
            Token::Mark(mark) => list.steps.push(Step::Mark(mark)),
            Token::Comment => list.steps.push(Step::Comment),
            Token::Result(result) if list.depth == 0 => {
                list.result = Some(list.result.flatten().or(result));
            }
            Token::Result(_) => {}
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
        return unreadable(Fault::LoneMoveNumber(number));
    }
    Ok(Draft {
        origin: match list.style {
            Some(MoveStyle::Letters | MoveStyle::GridCell) => Origin::Foreign,
            _ if manner.zero_based => Origin::CodinGame,
            _ => Origin::Own,
        },
        steps: list.steps,
        tags: Tags::default().with_result(list.result.flatten()),
        ..Draft::default()
    })
}

/// Whether the words are meant as moves, so that a message may call them so: the first is one, or
/// most are numbers and none is a player's mark.
fn looks_like_moves(tokens: &[Token<'_>]) -> bool {
    let words = Vec::from_iter(tokens.iter().filter_map(|token| match token {
        Token::Word(word) => Some(*word),
        _ => None,
    }));
    let is_move = |word: &&str| one_move(word, false).is_some();
    let is_numeric = |word: &&str| word.bytes().all(|byte| b"0123456789.-".contains(&byte));
    let likely = words
        .iter()
        .filter(|word| is_move(word) || is_numeric(word));
    let has_marks = words.iter().any(|word| matches!(*word, "x" | "o"));
    words.first().is_none_or(is_move) || (likely.count() * 2 > words.len() && !has_marks)
}

#[derive(Default)]
struct List {
    manner: Manner,
    steps: Vec<Step>,
    style: Option<MoveStyle>,
    /// How many variations are open.
    depth: usize,
    main_moves: usize,
    all_moves: usize,
    last_number: Option<usize>,
    /// `Some(None)` after `*`.
    result: Option<Option<Outcome>>,
}

impl List {
    fn add_move(&mut self, word: &str) -> Result<(), ReadError> {
        self.all_moves += 1;
        if self.all_moves > Tree::MOST_MOVES {
            return unreadable(TreeError::TooManyMoves.into());
        }
        let number = self.main_moves + 1;
        let step = match one_move(word, self.manner.zero_based) {
            Some((style, step)) if *self.style.get_or_insert(style) == style => step,
            // It matters only to a reader that keeps variations.
            _ if self.depth > 0 => {
                self.steps.push(Step::Unknown(Excerpt::of(word)));
                return Ok(());
            }
            Some((_, step)) => {
                let text = step.text;
                return unreadable(Fault::MixedNotations { number, text });
            }
            None => {
                return unreadable(Fault::NotAMove {
                    number,
                    word: Excerpt::of(word),
                    expected: self.style.unwrap_or(MoveStyle::RowColumn),
                });
            }
        };
        if self.result.is_some() && self.depth == 0 {
            let text = step.text;
            return unreadable(Fault::MoveAfterResult { number, text });
        }
        self.main_moves += usize::from(self.depth == 0);
        self.steps.push(Step::Move(step));
        Ok(())
    }

    /// Skipping a wrong number could drop a move, or run two games together.
    fn check_number(&mut self, found: usize, word: &str, has_dots: bool) -> Result<(), ReadError> {
        if self.depth > 0 {
            return Ok(());
        }
        let due = self.last_number.map_or(1, |last| last.saturating_add(1));
        let resumes = has_dots || matches!(self.steps.last(), Some(Step::Close));
        let is_in_order = match self.last_number {
            Some(last) => found == due || (found == last && resumes),
            None => found == due || self.manner.from_position,
        };
        if !is_in_order {
            return unreadable(Fault::WrongMoveNumber {
                number: self.main_moves + 1,
                word: Excerpt::of(word),
                due,
            });
        }
        self.last_number = Some(found);
        Ok(())
    }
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
            return unreadable(Fault::TooDeep(DEEPEST));
        } else if tokens.len() > MOST_TOKENS {
            return unreadable(TreeError::TooManyMoves.into());
        }
    }
    Ok(tokens)
}

fn add_word<'a>(tokens: &mut Vec<Token<'a>>, whole: &'a str) {
    let word = whole.trim_start_matches('*');
    let labelled = word.strip_prefix("moves:");
    let word = labelled.map_or(whole, |rest| rest.trim_start_matches('*'));
    if let Some(result) = words::result(word) {
        return tokens.push(Token::Result(result));
    }
    let follows_number = matches!(tokens.last(), Some(Token::Number(..) | Token::Dots));
    if word.starts_with("..") || (word == "." && follows_number) {
        tokens.push(Token::Dots);
    }
    let (unmarked, mark) = words::without_glyphs(word);
    let moves = match numbered(unmarked) {
        // `55.0` is a spreadsheet's damage, not a move number.
        Some((number, rest)) if rest != "0" => {
            tokens.push(Token::Number(number, word));
            rest
        }
        _ if matches!(tokens.last(), Some(Token::Dots)) => unmarked.trim_start_matches('.'),
        _ => unmarked,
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
                return unreadable(Fault::VariationBeforeMove(Excerpt::of(word)));
            }
            _ => true,
        };
        if keep {
            kept.push(token);
        }
    }
    match main_depth {
        Some(main) if depth > main => unreadable(Fault::UnclosedVariation),
        _ if depth < 0 && kept.iter().any(|token| matches!(token, Token::Open)) => {
            unreadable(Fault::SpareBracket)
        }
        _ => Ok(kept),
    }
}
