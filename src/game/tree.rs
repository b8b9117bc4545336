//! A tree of variations, with comments and marks.

use super::tags::{Tags, one_line};
use super::{Game, MoveLine};
use crate::rules::{Board, Cell, IllegalMove, Position};
use std::{iter, sync::Arc};

/// A starting position and the lines of play that branch from it.
///
/// A node is named by its *path*: the moves that lead to it, none for the start. So a path stays
/// good through every edit that keeps its node, and through writing and reading the tree.
/// An edit gives a new tree that shares every node off the path. An edit at a path that the tree
/// lacks changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    start: Position,
    tags: Arc<Tags>,
    root: Arc<Node>,
}

/// One position of a [`Tree`], with what is said of the move that led to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    mark: Option<Mark>,
    comment: Option<Arc<str>>,
    children: Vec<(Cell, Arc<Node>)>,
    /// The moves below this node.
    moves: usize,
    /// The bytes of comment at and below this node.
    comment_bytes: usize,
}

/// An annotator's opinion of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// `!!`
    Brilliant,
    /// `!`
    Good,
    /// `!?`
    Interesting,
    /// `?!`
    Dubious,
    /// `?`
    Mistake,
    /// `??`
    Blunder,
}

/// Why a tree cannot take a move or a comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TreeError {
    /// The rules forbid the move.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// Over [`Tree::MOST_MOVES`].
    #[error("a study holds at most 2,000 moves")]
    TooManyMoves,
    /// Over [`Tree::MOST_COMMENT_BYTES`].
    #[error("a study holds at most 20,000 bytes of comments")]
    TooMuchComment,
}

impl Mark {
    /// Every mark, from the best to the worst.
    pub const ALL: [Self; 6] = [
        Self::Brilliant,
        Self::Good,
        Self::Interesting,
        Self::Dubious,
        Self::Mistake,
        Self::Blunder,
    ];

    /// The mark as it is written after a move.
    pub const fn symbol(self) -> &'static str {
        match self {
            Self::Brilliant => "!!",
            Self::Good => "!",
            Self::Interesting => "!?",
            Self::Dubious => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }
}

impl Node {
    /// The mark on the move that led here.
    pub const fn mark(&self) -> Option<Mark> {
        self.mark
    }

    /// The comment: one line, never empty.
    pub fn comment(&self) -> Option<&str> {
        self.comment.as_deref()
    }

    /// The moves from here with their nodes. The first continues the line; the rest are its variations.
    pub fn children(&self) -> impl Iterator<Item = (Cell, &Self)> {
        self.children.iter().map(|(cell, node)| (*cell, &**node))
    }

    fn child(&self, cell: Cell) -> Option<&Self> {
        self.children()
            .find_map(|(other, node)| (other == cell).then_some(node))
    }

    fn new(
        mark: Option<Mark>,
        comment: Option<Arc<str>>,
        children: Vec<(Cell, Arc<Self>)>,
    ) -> Self {
        // Text escapes `}`, `\` and `[%`, so each costs a byte more.
        let cost = |text: &str| {
            text.len() + text.matches(['}', '\\']).count() + text.matches("[%").count()
        };
        let below =
            |size: fn(&Self) -> usize| children.iter().map(|(_, node)| size(node)).sum::<usize>();
        Self {
            moves: below(|node| node.moves + 1),
            comment_bytes: below(|node| node.comment_bytes) + comment.as_deref().map_or(0, cost),
            mark,
            comment,
            children,
        }
    }

    fn with_children(&self, children: Vec<(Cell, Arc<Self>)>) -> Self {
        Self::new(self.mark, self.comment.clone(), children)
    }

    /// This node with `edit` applied at the end of `path`. A game has 81 moves at most, which
    /// bounds the recursion.
    fn edited(&self, path: &[Cell], edit: &dyn Fn(&Self) -> Self) -> Self {
        let Some((first, rest)) = path.split_first() else {
            return edit(self);
        };
        let child = |(cell, node): &(Cell, Arc<Self>)| {
            if cell == first {
                (*cell, Arc::new(node.edited(rest, edit)))
            } else {
                (*cell, node.clone())
            }
        };
        self.with_children(self.children.iter().map(child).collect())
    }

    fn children_but(&self, cell: Cell) -> impl Iterator<Item = (Cell, Arc<Self>)> {
        let children = self.children.iter();
        children.filter(move |(other, _)| *other != cell).cloned()
    }

    /// This node with `cell` as its first child.
    fn leading_with(&self, cell: Cell) -> Self {
        let first = self.children.iter().find(|(other, _)| *other == cell);
        self.with_children(
            first
                .cloned()
                .into_iter()
                .chain(self.children_but(cell))
                .collect(),
        )
    }
}

impl Tree {
    /// The most moves in a tree, over all its variations.
    pub const MOST_MOVES: usize = 2_000;
    /// The most bytes in all its comments and tags. With [`Tree::MOST_MOVES`], this keeps the text and the
    /// link of every tree short enough to be read back.
    pub const MOST_COMMENT_BYTES: usize = 20_000;

    /// A tree with no moves. `start` may be a finished board.
    pub fn new(start: Position) -> Self {
        Self {
            start,
            tags: Arc::default(),
            root: Arc::default(),
        }
    }

    /// The position before the first move.
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// What the record says about the game.
    pub fn tags(&self) -> &Tags {
        &self.tags
    }

    /// The node of the starting position.
    pub fn root(&self) -> &Node {
        &self.root
    }

    /// The node that `path` leads to.
    pub fn node(&self, path: &[Cell]) -> Option<&Node> {
        (path.iter()).try_fold(self.root(), |node, cell| node.child(*cell))
    }

    /// How many moves the tree holds, over all its variations.
    pub fn move_count(&self) -> usize {
        self.root.moves
    }

    /// The board after `path`, if its moves are legal. They need not be in the tree.
    pub fn position(&self, path: &[Cell]) -> Option<Position> {
        Some(*MoveLine::replay(self.start, path).ok()?.board())
    }

    /// The game of the moves in `path`, if they are legal. See [`Game::set_up`] for a finished start.
    pub fn game(&self, path: &[Cell]) -> Option<Game> {
        MoveLine::replay(self.start, path).ok().map(Game::from)
    }

    /// `path`, continued by first children to the end of its line.
    pub fn line(&self, path: &[Cell]) -> Vec<Cell> {
        let first = self.node(path).and_then(|node| node.children().next());
        let onward = iter::successors(first, |(_, node)| node.children().next());
        (path.iter().copied().chain(onward.map(|(cell, _)| cell))).collect()
    }

    /// The main line as a game.
    pub fn main_line(&self) -> Game {
        (self.game(&self.line(&[]))).unwrap_or_else(|| Game::set_up(self.start))
    }

    /// Whether the tree is one line with no comment, mark or tag.
    pub fn is_plain(&self) -> bool {
        let is_bare =
            |node: &Node| node.children.len() < 2 && node.mark.is_none() && node.comment.is_none();
        let main_line = iter::successors(Some(self.root()), |node| Some(node.children().next()?.1));
        *self.tags == Tags::default() && { main_line }.all(is_bare)
    }

    /// The tree with `cell` played after `path`, as the last variation there unless it is there already.
    ///
    /// # Errors
    /// The move is illegal, or the tree is full.
    pub fn play(&self, path: &[Cell], cell: Cell) -> Result<Self, TreeError> {
        (self.position(path)).map_or(Ok(()), |board| board.check(cell))?;
        let grown = self.edited(path, &|node| match node.child(cell) {
            Some(_) => node.clone(),
            None => node.with_children(
                node.children_but(cell)
                    .chain([(cell, Arc::default())])
                    .collect(),
            ),
        });
        (grown.move_count() <= Self::MOST_MOVES)
            .then_some(grown)
            .ok_or(TreeError::TooManyMoves)
    }

    /// The tree with every move of `path` in it.
    ///
    /// # Errors
    /// As [`Tree::play`].
    pub fn with_line(&self, path: &[Cell]) -> Result<Self, TreeError> {
        (path.iter().enumerate()).try_fold(self.clone(), |tree, (index, cell)| {
            tree.play(path.get(..index).unwrap_or_default(), *cell)
        })
    }

    /// The tree in which `path` begins the main line.
    #[must_use]
    pub fn promote(&self, path: &[Cell]) -> Self {
        match path.split_last().filter(|_| self.node(path).is_some()) {
            Some((last, parent)) => {
                (self.edited(parent, &|node| node.leading_with(*last))).promote(parent)
            }
            None => self.clone(),
        }
    }

    /// The tree without the last move of `path` and all that follows it. The empty path deletes every move.
    #[must_use]
    pub fn delete(&self, path: &[Cell]) -> Self {
        match path.split_last() {
            Some((last, parent)) => self.edited(parent, &|node| {
                node.with_children(node.children_but(*last).collect())
            }),
            None => self.edited(path, &|node| node.with_children(Vec::new())),
        }
    }

    /// The tree with the last move of `path` marked, or its mark taken off.
    #[must_use]
    pub fn with_mark(&self, path: &[Cell], mark: Option<Mark>) -> Self {
        let mark = mark.filter(|_| !path.is_empty());
        self.edited(path, &|node| Node {
            mark,
            ..node.clone()
        })
    }

    /// The tree with `text` as the comment at `path`. Each run of white space or control characters
    /// becomes one space, and a blank text takes the comment off.
    ///
    /// # Errors
    /// [`TreeError::TooMuchComment`].
    pub fn with_comment(&self, path: &[Cell], text: &str) -> Result<Self, TreeError> {
        let text = one_line(text);
        let comment = (!text.is_empty()).then(|| Arc::from(text));
        let tree = self.edited(path, &|node| {
            Node::new(node.mark, comment.clone(), node.children.clone())
        });
        tree.within_comment_limit()
    }

    /// The tree with these tags.
    ///
    /// # Errors
    /// [`TreeError::TooMuchComment`].
    pub fn with_tags(&self, tags: Tags) -> Result<Self, TreeError> {
        let tree = Self {
            tags: Arc::new(tags),
            ..self.clone()
        };
        tree.within_comment_limit()
    }

    fn within_comment_limit(self) -> Result<Self, TreeError> {
        if self.root.comment_bytes + self.tags.written_size() > Self::MOST_COMMENT_BYTES {
            return Err(TreeError::TooMuchComment);
        }
        Ok(self)
    }

    fn edited(&self, path: &[Cell], edit: &dyn Fn(&Node) -> Node) -> Self {
        Self {
            start: self.start,
            tags: self.tags.clone(),
            root: Arc::new(self.root.edited(path, edit)),
        }
    }
}

impl From<&Game> for Tree {
    fn from(game: &Game) -> Self {
        let before = |next: Node, cell: Cell| Node::new(None, None, vec![(cell, Arc::new(next))]);
        Self {
            start: *game.line().start(),
            tags: Arc::default(),
            root: Arc::new(game.moves().into_iter().rev().fold(Node::default(), before)),
        }
    }
}
