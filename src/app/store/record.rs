//! A game, with who made each move and what helped them.

use super::{
    remote::{Remote, Word},
    seats::{Seat, Seats},
};
use crate::game::Tree;
use crate::rules::{Board, Cell, IllegalMove, Outcome, Player, Position, Setup, Variant};

/// Where one state of one game is stored. Every change is saved under a new revision, so what a
/// key holds never changes, and no tab can write over another's game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameKey {
    pub id: u64,
    pub revision: u32,
}

/// Who made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Maker {
    /// It came with the game, from a link or an analysis.
    Given,
    Seat(Seat),
}

/// What a game's players had besides their own heads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Help {
    pub hints: bool,
    /// A move was taken back and another made in its place.
    pub undo: bool,
    pub rule_changed: bool,
}

/// Whether a game's result belongs in the score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Counting {
    #[default]
    Scored,
    /// A second try at a game that had ended.
    Unscored,
    /// It is in the totals carried over from format 1 already.
    Carried,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub key: GameKey,
    /// Who plays from here on. Credit goes by who made the moves.
    pub seats: Seats,
    pub paused: bool,
    pub help: Help,
    pub counting: Counting,
    /// Milliseconds since 1970 at its latest new move.
    pub time: u64,
    /// Empty unless one seat is a friend's.
    pub remote: Remote,
    start: Position,
    /// Those on the board, then those taken back.
    line: Vec<(Cell, Maker)>,
    ply: usize,
    position: Position,
    /// The hands of the first side to move, then of the second. Kept so that a score over
    /// thousands of records need not go through their moves.
    hands: [Hands; 2],
}

/// Who has made one side's moves on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hands {
    Nobody,
    Only(Seat),
    Several,
}

impl Hands {
    /// A given move is a person's, since a person brought it.
    fn and(self, maker: Maker) -> Self {
        let only = Self::Only(match maker {
            Maker::Given => Seat::Person,
            Maker::Seat(seat) => seat,
        });
        if self == Self::Nobody || self == only {
            only
        } else {
            Self::Several
        }
    }
}

impl Record {
    pub fn new(start: Position, seats: Seats) -> Self {
        Self {
            key: GameKey::default(),
            seats,
            paused: false,
            help: Help::default(),
            counting: Counting::Scored,
            time: 0,
            remote: Remote::default(),
            start,
            line: Vec::new(),
            ply: 0,
            position: start,
            hands: [Hands::Nobody; 2],
        }
    }

    /// A game whose `moves` nobody here made. It stops before any that is illegal.
    pub fn given(start: Position, moves: &[Cell], seats: Seats) -> Self {
        let mut record = Self::new(start, seats);
        (moves.iter()).all(|&cell| record.play(cell, Maker::Given).is_ok());
        record
    }

    pub fn start(&self) -> Position {
        self.start
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn variant(&self) -> Variant {
        self.start.variant()
    }

    /// The board's result, or else that of a resignation or an agreed draw.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position.outcome().or_else(|| self.outcome_by_word())
    }

    /// How many moves are on the board.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// Every move with its maker, those taken back too.
    pub fn line(&self) -> &[(Cell, Maker)] {
        &self.line
    }

    /// The moves on the board.
    pub fn moves(&self) -> Vec<Cell> {
        self.line[..self.ply].iter().map(|it| it.0).collect()
    }

    pub fn last_move(&self) -> Option<Cell> {
        self.line[..self.ply].last().map(|it| it.0)
    }

    /// The move that was taken back last.
    pub fn next_move(&self) -> Option<(Cell, Maker)> {
        self.line.get(self.ply).copied()
    }

    /// The moves on the board, as the main line of a tree.
    pub fn tree(&self) -> Tree {
        let bare = Tree::new(self.start);
        bare.with_line(&self.moves()).unwrap_or(bare)
    }

    pub fn is_set_up(&self) -> bool {
        self.start != Position::new(self.variant(), self.start.turn())
    }

    /// Whether it holds nothing that a new game would lose.
    pub fn is_blank(&self) -> bool {
        self.line.is_empty() && !self.is_set_up()
    }

    /// Whether every mark on its board was played here.
    pub fn is_played_from_the_start(&self) -> bool {
        !self.is_set_up() && self.line.iter().all(|it| it.1 != Maker::Given)
    }

    /// Whether the game has ended, or would with its moves redone.
    pub fn line_is_finished(&self) -> bool {
        self.position_at(self.line.len()).outcome().is_some()
    }

    /// The same moves from the same start, perhaps with more after them.
    pub fn is_continued_by(&self, other: &Self) -> bool {
        self.start == other.start && other.moves().starts_with(&self.moves())
    }

    /// The board after `ply` moves of the line, or as many as it has.
    pub fn position_at(&self, ply: usize) -> Position {
        let step = |before: Position, it: &(Cell, Maker)| before.play(it.0).unwrap_or(before);
        self.line.iter().take(ply).fold(self.start, step)
    }

    /// Undoes or redoes moves until `ply` are on the board.
    pub fn go_to(&mut self, ply: usize) {
        (self.ply, self.position, self.hands) = (0, self.start, [Hands::Nobody; 2]);
        while let Some((cell, maker)) = self.next_move().filter(|_| self.ply < ply) {
            if self.play(cell, maker).is_err() {
                break;
            }
        }
    }

    /// Makes a move. The moves taken back are kept only if it is the next of them, by the same maker.
    pub fn play(&mut self, cell: Cell, maker: Maker) -> Result<(), IllegalMove> {
        self.position = self.position.play(cell)?;
        if self.next_move() != Some((cell, maker)) {
            self.help.undo |= self.next_move().is_some();
            self.line.truncate(self.ply);
            self.line.push((cell, maker));
        }
        self.hands[self.ply % 2] = self.hands[self.ply % 2].and(maker);
        self.ply += 1;
        Ok(())
    }

    /// Makes a move for whoever has the seat of the side to move.
    pub fn play_in_turn(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.play(cell, Maker::Seat(self.seats.of(self.position.turn())))
    }

    /// The two Ultimates allow the same moves, so a game can change between them.
    pub fn change_rule(&mut self, variant: Variant) {
        let mut setup = Setup::from(&self.start);
        setup.variant = variant;
        if let Ok(start) = setup.position() {
            self.help.rule_changed |= !self.line.is_empty();
            self.start = start;
            self.go_to(self.ply);
        }
    }

    /// Who made every one of `side`'s moves on the board. `None` if several did.
    pub fn credit(&self, side: Player) -> Option<Seat> {
        match self.hands[usize::from(side != self.start.turn())] {
            Hands::Nobody => Some(self.seats.of(side)),
            Hands::Only(seat) => Some(seat),
            Hands::Several => None,
        }
    }

    /// Who played the game, unless a side changed hands.
    pub fn players(&self) -> Option<Seats> {
        let (x, o) = (self.credit(Player::X)?, self.credit(Player::O)?);
        Some(Seats { x, o })
    }

    /// Whether its result shows the players' own strength.
    pub fn is_unaided(&self) -> bool {
        self.help == Help::default()
            && self.counting == Counting::Scored
            && self.is_played_from_the_start()
            && self.players().is_some()
            && self.friend().is_none()
    }
}

/// A game by link.
impl Record {
    /// The friend's side, in a game by link.
    pub fn friend(&self) -> Option<Player> {
        (Player::ALL.into_iter()).find(|&side| self.seats.of(side) == Seat::Friend)
    }

    /// The first count of moves, from `ply` on, at which it is `side`'s turn.
    pub fn next_turn(&self, side: Player, ply: usize) -> usize {
        ply + usize::from((side == self.start().turn()) != ply.is_multiple_of(2))
    }

    /// Whether `side` had offered a draw that the other could accept after `ply` moves: an offer
    /// stands until its receiver moves.
    pub fn offers_draw(&self, side: Player, ply: usize) -> bool {
        matches!(self.remote.word(side), Some(Word::Draw(made)) if ply <= self.next_turn(side.other(), made))
    }

    pub fn has_resigned(&self, side: Player) -> bool {
        matches!(self.remote.word(side), Some(Word::Resign(_)))
    }

    /// The result that the players' words give. It does not depend on the order in which links
    /// arrive, so both get the same one when their links cross.
    fn outcome_by_word(&self) -> Option<Outcome> {
        let resigned = Player::ALL.map(|side| self.has_resigned(side));
        match (resigned, self.remote.words) {
            ([true, true], _) => Some(Outcome::Draw),
            ([true, false], _) => Some(Outcome::Win(Player::O)),
            ([false, true], _) => Some(Outcome::Win(Player::X)),
            (_, [Some(Word::Draw(x)), Some(Word::Draw(o))]) => (self.offers_draw(Player::X, o)
                && self.offers_draw(Player::O, x))
            .then_some(Outcome::Draw),
            _ => None,
        }
    }
}
