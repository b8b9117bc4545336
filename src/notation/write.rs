//! Writing positions, move lists and links.

use super::words::result_text;
use crate::game::{Finished, Game, InPlay, Mark, Node, Tags, Tree, Unstarted};
use crate::rules::{BigBoard, Board, Cell, ClassicBoard, Outcome, Player, Position, Setup, Square};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use std::fmt;

/// The moves played since the game's beginning, such as `55 46 19`. For a game
/// that began at a set-up position, [`link`] keeps that position too.
///
/// ```
/// use ninefold::{Game, Player, Variant, notation};
/// let game = Game::new(Variant::Classic, Player::X).play_at(1, 1)?.play_at(0, 2)?;
/// assert_eq!(notation::moves(&game), "22 13");
/// # Ok::<(), ninefold::IllegalMove>(())
/// ```
pub fn moves<B: Board>(game: &Game<B>) -> String {
    joined_moves(game, " ")
}

/// The URL fragment, from its `#`, that reads back as this whole game.
///
/// ```
/// use ninefold::{Game, Player, Variant, notation};
/// let game = Game::new(Variant::Nested, Player::O).play_at(4, 4)?;
/// let link = notation::link(&game, true);
/// assert_eq!(link, "#variant=nested&first=o&moves=55&hints=on");
/// assert_eq!(link.parse(), Ok(game));
/// # Ok::<(), ninefold::IllegalMove>(())
/// ```
pub fn link<B: Board>(game: &Game<B>, hints: bool) -> String {
    let moves = joined_moves(game, "-");
    fragment((*game.beginning().board()).into(), &moves, "", hints)
}

/// The URL fragment that reads back as this whole tree. A plain tree has the link of its game.
#[doc(hidden)]
pub fn tree_link(tree: &Tree, hints: bool) -> String {
    let main_line: Vec<_> = tree.line(&[]).iter().map(ToString::to_string).collect();
    let study = if tree.is_plain() {
        String::new()
    } else {
        URL_SAFE_NO_PAD.encode(tags_text(tree.tags()) + &annotated_moves(tree) + "*")
    };
    fragment(*tree.start(), &main_line.join("-"), &study, hints)
}

/// One line that reads back as this whole tree, such as
/// `[Variant "classic"] 11 22! {The only draw.} (12?) 33`.
#[doc(hidden)]
pub fn tree_text(tree: &Tree) -> String {
    let start = *tree.start();
    let mut text = tags_text(tree.tags()) + &tag("Variant", start.variant().name());
    if start.starter() != start.variant().default_starter() {
        text += &tag("First", start.starter().name());
    }
    if !is_empty(start) {
        text += &tag("Position", &board_text(start));
    }
    text += &annotated_moves(tree);
    match tree.tags().result() {
        Some(result) => text + result_text(result),
        None => text.trim_end().to_owned(),
    }
}

/// The position, with a tag for whatever its notation leaves open: the variant on the 9x9 board,
/// and in Classic that O moved first.
#[doc(hidden)]
pub fn position_text(position: &Position) -> String {
    let tag = match (position, position.starter(), position.turn()) {
        (Position::Big(_), ..) => tag("Variant", position.variant().name()),
        (_, Player::O, Player::O) => tag("First", "o"),
        _ => String::new(),
    };
    tag + &board_text(*position)
}

/// The position as the value of a link's field, even of its last.
#[doc(hidden)]
pub fn position_field(position: &Position) -> String {
    safe_at_the_end(encoded(*position))
}

/// Programs that find links in text stop at `@`, and at dots before a `;`.
fn encoded(position: Position) -> String {
    const UNSAFE: &AsciiSet = &CONTROLS.add(b'#').add(b'@').add(b';');
    utf8_percent_encode(&board_text(position), UNSAFE).to_string()
}

fn tags_text(tags: &Tags) -> String {
    let result = tags.result().map(|result| ("Result", result_text(result)));
    let pairs = tags.pairs().chain(result);
    pairs.map(|(name, value)| tag(name, value)).collect()
}

fn tag(name: &str, value: &str) -> String {
    let value = value.replace('\\', "\\\\").replace('"', "\\\"");
    format!("[{name} \"{value}\"] ")
}

fn is_empty(position: Position) -> bool {
    position == Position::new(position.variant(), position.turn())
}

fn fragment(start: Position, moves: &str, study: &str, hints: bool) -> String {
    let position = if is_empty(start) {
        String::new()
    } else {
        encoded(start)
    };
    let mut link = format!("#variant={}", start.variant());
    for (name, value) in [
        ("first", start.starter().name()),
        ("position", &position),
        ("moves", moves),
        ("study", study),
        ("hints", if hints { "on" } else { "" }),
    ] {
        if !value.is_empty() {
            link.extend(["&", name, "=", value]);
        }
    }
    safe_at_the_end(link)
}

/// `text` with a final `.` encoded, which would be taken for the end of a sentence.
fn safe_at_the_end(text: String) -> String {
    match text.strip_suffix('.') {
        Some(start) => format!("{start}%2E"),
        None => text,
    }
}

fn joined_moves<B: Board>(game: &Game<B>, separator: &str) -> String {
    let moves: Vec<_> = game.moves().iter().map(ToString::to_string).collect();
    moves.join(separator)
}

/// Here and in the three functions below, a space follows whatever is written.
fn annotated_moves(tree: &Tree) -> String {
    let mut text = String::new();
    add_comment(&mut text, tree.root());
    add_continuation(&mut text, tree.root());
    text
}

fn add_continuation(text: &mut String, node: &Node) {
    let mut children = node.children();
    let Some((main_move, main_node)) = children.next() else {
        return;
    };
    add_move(text, main_move, main_node);
    for (cell, variation) in children {
        text.push('(');
        add_move(text, cell, variation);
        add_continuation(text, variation);
        text.pop();
        text.push_str(") ");
    }
    add_continuation(text, main_node);
}

fn add_move(text: &mut String, cell: Cell, node: &Node) {
    text.extend([
        cell.to_string().as_str(),
        node.mark().map_or("", Mark::symbol),
        " ",
    ]);
    add_comment(text, node);
}

fn add_comment(text: &mut String, node: &Node) {
    if let Some(comment) = node.comment() {
        let escaped = comment.replace('\\', "\\\\").replace('}', "\\}");
        text.extend(["{", &escaped.replace("[%", "\\[%"), "} "]);
    }
}

fn symbol(mark: Option<Player>) -> char {
    match mark {
        Some(Player::X) => 'X',
        Some(Player::O) => 'O',
        None => '.',
    }
}

fn board_text(position: Position) -> String {
    let setup = Setup::from(&position);
    let grids = setup.marks.map(|grid| String::from_iter(grid.map(symbol)));
    if let Position::Classic(_) = position {
        return grids[0].to_ascii_lowercase();
    }
    let states = Square::ALL.map(|grid| match setup.grids[grid.index()] {
        Some(Outcome::Draw) => '#',
        Some(Outcome::Win(owner)) => symbol(Some(owner)),
        None if setup.sent_to == Some(grid) => '@',
        None => '.',
    });
    let states = String::from_iter(states);
    format!("{};{states};{}", setup.turn, grids.join("/"))
}

macro_rules! display_as_position {
    (boards: $($board:ty),*; games: $($game:ident),*) => {
        $(
            /// The position, as [`Reader`](crate::notation::Reader) reads it.
            impl fmt::Display for $board {
                fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    f.pad(&board_text((*self).into()))
                }
            }
        )*
        $(
            /// The position, as [`Reader`](crate::notation::Reader) reads it.
            impl<B: Board> fmt::Display for $game<B> {
                fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    f.pad(&board_text((*self.board()).into()))
                }
            }
        )*
    };
}

display_as_position!(
    boards: ClassicBoard, BigBoard, Position;
    games: Unstarted, InPlay, Finished, Game
);
