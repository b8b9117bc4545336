//! A 9x9 board as the search and the solver see it: nine classes and a few masks.
//!
//! Which grid a mark closes, where it sends the opponent and how the game ends
//! all come from [`BigRules`], as they do for a checked move.

use super::classes::{CLASS_BITS, FIRST_UNDECIDED, GridClass, GridClasses, NOBODYS};
use crate::rules::Symmetry;
use crate::rules::{BigBoard, BigRules, Outcome, Player, Square, SquareSet};
use std::sync::LazyLock;

/// Everything about a node but its classes: enough to judge a move without making it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    /// The nine classes, packed without loss.
    ///
    /// ```text
    /// word 0   | grid 4, low 8 bits  | grid 3 | grid 2 | grid 1 | grid 0 |
    /// word 1   | grid 4, high 6 bits | grid 8 | grid 7 | grid 6 | grid 5 |
    /// ```
    pub key: [u64; 2],
    /// Grids won, by the side to move and by the other.
    pub won: [SquareSet; 2],
    /// Grids that one mark would win, for the side to move and for the other.
    takeable: [SquareSet; 2],
    pub undecided: SquareSet,
    pub playable: SquareSet,
    /// The side to move: 0 or 1.
    turn: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub classes: [GridClass; 9],
    pub frame: Frame,
}

/// A node's key and context, which tell it from every other.
pub type Identity = ([u64; 2], u32);

/// A move, and what it leads to.
#[derive(Clone, Copy, Debug)]
pub struct Child {
    pub frame: Frame,
    pub grid: Square,
    pub square: Square,
    pub class: GridClass,
}

/// Whose marks are whose in a node's classes. Who is first is chosen when the root node is made:
/// X for the search, the attacker for the solver, and the mover for the trainer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    First,
    Second,
}

impl Side {
    #[inline]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// How a finished game went for the side that moved last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Drawn,
    Lost,
}

/// The move generator: the tables that turn one node into the next.
#[derive(Clone, Copy, Debug)]
pub struct MoveGen {
    pub rules: BigRules,
    pub classes: &'static GridClasses,
    /// For a set of won grids, the grids that would complete a line.
    completing: &'static [SquareSet; 512],
}

static COMPLETING: LazyLock<[SquareSet; 512]> = LazyLock::new(|| {
    std::array::from_fn(|won| {
        SquareSet::matching(|grid| SquareSet::from_bits(won as u16).with(grid).has_line())
    })
});

#[inline]
fn packed(grid: Square, class: GridClass) -> [u64; 2] {
    const fn at(place: u32) -> u64 {
        1 << (place * CLASS_BITS)
    }
    const LOW: [u64; 9] = [at(0), at(1), at(2), at(3), at(4), 0, 0, 0, 0];
    const HIGH: [u64; 9] = [0, 0, 0, 0, at(4), at(0), at(1), at(2), at(3)];
    let class = u64::from(class);
    let dropped = u32::from(grid == Square::Centre) * 8;
    [
        class.wrapping_mul(LOW[grid.index()]),
        (class >> dropped) * HIGH[grid.index()],
    ]
}

impl Frame {
    #[inline]
    pub fn mover(&self) -> Side {
        [Side::First, Side::Second][self.turn()]
    }

    /// The mover as an index into a class's pairs.
    #[inline]
    pub fn turn(&self) -> usize {
        usize::from(self.turn & 1)
    }

    /// The one grid that must be played in, if there is only one.
    #[inline]
    pub fn target(&self) -> Option<Square> {
        let bits = self.playable.bits();
        self.playable
            .first()
            .filter(|_| bits & bits.wrapping_sub(1) == 0)
    }

    /// What the key leaves out, in five bits: the target and the turn.
    #[inline]
    pub fn context(&self) -> u32 {
        (self.target().map_or(9, Square::index) * 2 + self.turn()) as u32
    }

    pub fn identity(&self) -> Identity {
        (self.key, self.context())
    }

    #[inline]
    pub fn hash(&self) -> u64 {
        mix(self.key, self.context())
    }
}

#[inline]
pub fn mix([low, high]: [u64; 2], context: u32) -> u64 {
    let stir = |word: u64, odd: u64| (word ^ word >> 31).wrapping_mul(odd);
    let sum = stir(low, 0x9E37_79B9_7F4A_7C15) ^ stir(high, 0xC2B2_AE3D_27D4_EB4F).rotate_left(29);
    let hash = stir(
        sum.wrapping_add(u64::from(context) << 32),
        0xD6E8_FEB8_6659_FD93,
    );
    hash ^ hash >> 32
}

impl Child {
    /// A number below 81.
    #[inline]
    pub fn number(&self) -> u8 {
        (self.grid.index() * 9 + self.square.index()) as u8
    }
}

impl Node {
    #[inline]
    pub fn class(&self, grid: Square) -> GridClass {
        self.classes[grid.index()]
    }

    /// The class of `grid` once the move to `child` is made.
    #[inline]
    pub fn class_after(&self, child: &Child, grid: Square) -> GridClass {
        if grid == child.grid {
            child.class
        } else {
            self.class(grid)
        }
    }

    #[inline]
    pub fn enter(&self, child: &Child) -> Self {
        let mut classes = self.classes;
        classes[child.grid.index()] = child.class;
        Self {
            classes,
            frame: child.frame,
        }
    }
}

impl MoveGen {
    pub fn new(rules: BigRules) -> Self {
        Self {
            rules,
            classes: GridClasses::of(rules),
            completing: &COMPLETING,
        }
    }

    /// `board` with `first_side` as side 0.
    pub fn node(&self, board: &BigBoard, first_side: Player) -> Node {
        self.turned_node(board, first_side, Symmetry::IDENTITY)
    }

    /// The symmetry that takes every orientation of `board` to the same node.
    pub fn canonical_orientation(&self, board: &BigBoard) -> Symmetry {
        Symmetry::ALL
            .into_iter()
            .min_by_key(|&symmetry| self.turned_identity(board, symmetry))
            .unwrap_or(Symmetry::IDENTITY)
    }

    /// The identity that every orientation of `board` shares, whoever is to move.
    pub fn canonical_identity(&self, board: &BigBoard) -> Identity {
        self.turned_identity(board, self.canonical_orientation(board))
    }

    /// The identity of `board` once turned or mirrored, whoever is to move.
    pub fn turned_identity(&self, board: &BigBoard, symmetry: Symmetry) -> Identity {
        self.turned_node(board, board.turn, symmetry)
            .frame
            .identity()
    }

    /// As [`Self::node`], turned or mirrored.
    pub fn turned_node(&self, board: &BigBoard, first_side: Player, symmetry: Symmetry) -> Node {
        let turn = usize::from(board.turn != first_side);
        let mut node = Node {
            classes: [NOBODYS; 9],
            frame: Frame {
                won: [board.my_grids, board.their_grids].map(|grids| symmetry.squares(grids)),
                undecided: symmetry.squares(board.undecided),
                playable: symmetry.squares(board.playable),
                turn: turn as u8,
                ..Frame::default()
            },
        };
        let marks = if turn == 0 {
            [board.mine, board.theirs]
        } else {
            [board.theirs, board.mine]
        };
        for source in Square::ALL {
            let class = match board.grid_outcome(source) {
                None => self
                    .classes
                    .of_pattern(marks.map(|cells| symmetry.squares(cells.in_grid(source)))),
                Some(Outcome::Win(winner)) => GridClass::from(winner != first_side),
                Some(Outcome::Draw) => NOBODYS,
            };
            let grid = symmetry.square(source);
            node.classes[grid.index()] = class;
            self.replace_class(&mut node.frame, grid, 0, class);
        }
        node
    }

    #[inline(always)]
    fn replace_class(&self, frame: &mut Frame, grid: Square, old: GridClass, new: GridClass) {
        let change = packed(grid, old ^ new);
        frame.key = [frame.key[0] ^ change[0], frame.key[1] ^ change[1]];
        let takes = |side: usize| {
            SquareSet::from_bits(u16::from(self.classes.is_takeable(new, side)) << grid.index())
        };
        frame.takeable = [
            frame.takeable[0].without(grid) | takes(frame.turn()),
            frame.takeable[1].without(grid) | takes(frame.turn() ^ 1),
        ];
    }

    /// The squares of `grid` worth trying. Under Nested they are those of the class's own pattern.
    #[inline]
    pub fn tries(&self, node: &Node, grid: Square) -> SquareSet {
        self.classes[node.class(grid)].tries[node.frame.turn()]
    }

    #[inline(always)]
    pub fn child(&self, node: &Node, grid: Square, square: Square) -> Child {
        let before = &node.frame;
        let old = node.class(grid);
        let class = self.classes[old].next[before.turn()][square.index()];
        let closed = SquareSet::from_bits(u16::from(class < FIRST_UNDECIDED) << grid.index());
        let taken = SquareSet::from_bits(u16::from(class < NOBODYS) << grid.index());
        let undecided = before.undecided & !closed;
        let mut frame = Frame {
            key: before.key,
            won: [before.won[1], before.won[0] | taken],
            takeable: [before.takeable[1], before.takeable[0]],
            undecided,
            playable: self.rules.playable_after(square, undecided),
            turn: before.turn ^ 1,
        };
        self.replace_class(&mut frame, grid, old, class);
        Child {
            frame,
            grid,
            square,
            class,
        }
    }

    #[inline]
    pub fn ending(&self, frame: &Frame) -> Option<Ending> {
        let outcome =
            self.rules
                .game_after(Player::X, frame.won[1], frame.won[0], frame.undecided)?;
        Some(match outcome {
            Outcome::Win(Player::X) => Ending::Won,
            Outcome::Win(Player::O) => Ending::Lost,
            Outcome::Draw => Ending::Drawn,
        })
    }

    /// Whether the side to move can complete a line of grids now.
    #[inline]
    pub fn wins_at_once(&self, frame: &Frame) -> bool {
        !(self.completing[frame.won[0].bits()] & frame.takeable[0] & frame.playable).is_empty()
    }

    /// The most plies that the game can still last.
    pub fn longest(&self, node: &Node) -> u8 {
        node.classes
            .iter()
            .map(|&class| self.classes[class].longest)
            .sum()
    }
}
