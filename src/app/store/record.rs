//! A game, with who made each move and what helped them.

use super::{
    clock::Clock,
    remote::{Declaration, Remote},
    seats::{Seat, Seats},
};
use crate::game::{MoveLine, Tree};
use crate::rules::{Board, ByRules, Cell, IllegalMove, Outcome, Player, Position, Setup, Variant};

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
    /// Only an earlier release let that happen.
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
    /// Who plays. Credit goes by who made the moves, as a link may have brought some, and an
    /// earlier release let a side change hands.
    pub seats: Seats,
    pub paused: bool,
    pub help: Help,
    pub counting: Counting,
    /// Milliseconds since 1970 at its latest new move.
    pub time: u64,
    /// Empty unless one seat is a friend's.
    pub remote: Remote,
    /// The level's rating on the day that a rated game ended.
    pub opponent_rating: Option<u16>,
    pub clock: Option<Clock>,
    /// The moves on the board, then those taken back.
    line: MoveLine,
    /// Who made each of them.
    makers: Vec<Maker>,
    ply: usize,
    position: Position,
    /// For the first side to move, then the second. Kept so that a score over thousands of records
    /// need not go through their moves.
    credits: [Credit; 2],
}

/// Who has made one side's moves on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Credit {
    Nobody,
    Only(Seat),
    Several,
}

impl Credit {
    /// A given move is a person's, since a person brought it.
    fn and(self, maker: &Maker) -> Self {
        let only = Self::Only(match *maker {
            Maker::Given => Seat::Person,
            Maker::Seat(seat) => seat,
        });
        if self == Self::Nobody || self == only {
            only
        } else {
            Self::Several
        }
    }

    fn of_both_sides(makers: &[Maker]) -> [Self; 2] {
        [0, 1].map(|turn| {
            let own = makers.iter().skip(turn).step_by(2);
            own.fold(Self::Nobody, Self::and)
        })
    }
}

/// The levels' ratings in release `ba023c3`, whose games do not hold their opponent's.
static FIRST_RATINGS: ByRules<[u16; 10]> = ByRules {
    nested: [400, 633, 860, 1109, 1310, 1423, 1576, 1774, 1961, 2249],
    ultimate: [400, 601, 725, 861, 1002, 1207, 1387, 1573, 1750, 2005],
    ultimate_count: [400, 609, 721, 925, 1074, 1237, 1373, 1595, 1790, 2172],
};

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
            opponent_rating: None,
            clock: None,
            line: MoveLine::new(start),
            makers: Vec::new(),
            ply: 0,
            position: start,
            credits: [Credit::Nobody; 2],
        }
    }

    /// At the end of `line`. `None` unless each move has a maker.
    pub(super) fn of_line(line: MoveLine, makers: Vec<Maker>, seats: Seats) -> Option<Self> {
        let blank = Self::new(*line.start(), seats);
        (makers.len() == line.moves().len()).then(|| Self {
            ply: makers.len(),
            position: *line.board(),
            credits: Credit::of_both_sides(&makers),
            line,
            makers,
            ..blank
        })
    }

    /// A game whose `moves` nobody here made. It stops before any that is illegal.
    pub fn given(start: Position, moves: &[Cell], seats: Seats) -> Self {
        let mut record = Self::new(start, seats);
        for &cell in moves {
            if record.play(cell, Maker::Given).is_err() {
                break;
            }
        }
        record
    }

    /// What was given of this game, under another rule or for other players. The two Ultimates
    /// allow the same moves, but moves that were made under one score nothing under the other.
    pub fn with_set_up(&self, variant: Variant, seats: Seats) -> Self {
        let mut setup = Setup::from(&self.start());
        setup.variant = variant;
        let given = self.makers.iter().take_while(|&&it| it == Maker::Given);
        let given = &self.line()[..given.count().min(self.ply)];
        let mut record = Self::given(setup.position().unwrap_or(self.start()), given, seats);
        record.counting = self.counting;
        if variant != self.variant() && !record.is_blank() {
            record.counting = Counting::Unscored;
        }
        record
    }

    pub fn start(&self) -> Position {
        *self.line.start()
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn variant(&self) -> Variant {
        self.line.start().variant()
    }

    /// The board's result, or else that of a resignation, a fallen flag or an agreed draw.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position.outcome().or_else(|| self.declared_outcome())
    }

    /// The result that it would have with its moves redone.
    pub fn final_outcome(&self) -> Option<Outcome> {
        self.line.board().outcome().or_else(|| self.outcome())
    }

    /// How many moves are on the board.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// Every move, those taken back too.
    pub fn line(&self) -> &[Cell] {
        self.line.moves()
    }

    pub(super) fn move_line(&self) -> &MoveLine {
        &self.line
    }

    /// Who made each move of the line.
    pub fn makers(&self) -> &[Maker] {
        &self.makers
    }

    /// The moves on the board.
    pub fn moves(&self) -> Vec<Cell> {
        self.line()[..self.ply].to_vec()
    }

    pub fn last_move(&self) -> Option<Cell> {
        self.line()[..self.ply].last().copied()
    }

    /// The move that was taken back last.
    pub fn next_move(&self) -> Option<(Cell, Maker)> {
        Some((*self.line().get(self.ply)?, self.makers[self.ply]))
    }

    /// The moves on the board, as the main line of a tree.
    pub fn tree(&self) -> Tree {
        let bare = Tree::new(self.start());
        bare.with_line(&self.moves()).unwrap_or(bare)
    }

    pub fn is_set_up(&self) -> bool {
        self.start() != Position::new(self.variant(), self.start().turn())
    }

    /// Whether it holds nothing that a new game would lose.
    pub fn is_blank(&self) -> bool {
        self.makers.is_empty() && !self.is_set_up()
    }

    /// Whether every mark on its board was played here.
    pub fn is_played_from_the_start(&self) -> bool {
        !self.is_set_up() && !self.makers.contains(&Maker::Given)
    }

    /// The same moves from the same start, perhaps with more after them.
    pub fn is_continued_by(&self, other: &Self) -> bool {
        let moves = &other.line()[..other.ply];
        self.start() == other.start() && moves.starts_with(&self.line()[..self.ply])
    }

    /// The board after `ply` moves of the line, or as many as it has.
    pub fn position_at(&self, ply: usize) -> Position {
        *self.line.up_to(ply).board()
    }

    /// Undoes or redoes moves until `ply` are on the board.
    pub fn go_to(&mut self, ply: usize) {
        self.ply = ply.min(self.makers.len());
        self.position = self.position_at(ply);
        self.credits = Credit::of_both_sides(&self.makers[..self.ply]);
    }

    /// Makes a move. The moves taken back are kept only if it is the next of them, by the same maker.
    pub fn play(&mut self, cell: Cell, maker: Maker) -> Result<(), IllegalMove> {
        self.position = self.position.play(cell)?;
        let next = self.next_move();
        if next.is_some_and(|next| next != (cell, maker)) {
            self.help.undo = true;
            self.line = self.line.up_to(self.ply);
            self.makers.truncate(self.ply);
        }
        if self.ply == self.makers.len() {
            self.line = self.line.play(cell)?;
            self.makers.push(maker);
        }
        self.credits[self.ply % 2] = self.credits[self.ply % 2].and(&maker);
        self.ply += 1;
        Ok(())
    }

    /// Takes the last move back for good, and gives it.
    pub fn take_back(&mut self) -> Option<Cell> {
        let cell = self.last_move()?;
        self.go_to(self.ply - 1);
        self.line = self.line.up_to(self.ply);
        self.makers.truncate(self.ply);
        if let Some(clock) = &mut self.clock {
            clock.stop();
        }
        Some(cell)
    }

    /// Starts the clock for the side to move, unless it runs already or is not due to.
    pub fn run_clock(&mut self, now: u64) {
        let is_due = self.ply >= Clock::FREE_PLIES && self.outcome().is_none();
        if let Some(clock) = self.clock.as_mut().filter(|_| is_due) {
            clock.since.get_or_insert(now);
        }
    }

    pub fn is_flagged(&self, side: Player) -> bool {
        self.clock.is_some_and(|it| it.flagged[side as usize])
    }

    /// Makes a move for whoever has the seat of the side to move.
    pub fn play_in_turn(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.play(cell, Maker::Seat(self.seats.of(self.position.turn())))
    }

    /// Who made every one of `side`'s moves on the board. `None` if several did.
    pub fn credit(&self, side: Player) -> Option<Seat> {
        match self.credits[usize::from(side != self.start().turn())] {
            Credit::Nobody => Some(self.seats.of(side)),
            Credit::Only(seat) => Some(seat),
            Credit::Several => None,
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

    /// Whether it has a result, and that is in its pairing's score.
    pub fn is_scored(&self) -> bool {
        self.counting != Counting::Unscored && self.players().is_some() && self.outcome().is_some()
    }

    /// Whether it has a result, and that is in the person's rating.
    pub fn is_rated(&self) -> bool {
        self.outcome().is_some() && self.plays_for_rating()
    }

    /// Whether its result is in the person's rating, or will be if nothing helps them.
    pub fn plays_for_rating(&self) -> bool {
        self.variant() != Variant::Classic
            && self.clock.is_none()
            && self.players().and_then(Seats::challenge).is_some()
            && self.is_unaided()
    }

    /// The rating that a rated game's level had on its day. Measuring the levels again leaves it.
    pub fn rated_against(&self) -> Option<u16> {
        let (_, level) = self.players()?.challenge().filter(|_| self.is_rated())?;
        let first = FIRST_RATINGS[self.variant().big_rules()?][usize::from(level.rung() - 1)];
        Some(self.opponent_rating.unwrap_or(first))
    }

    /// Notes the level's rating, as a rated game ends.
    pub fn fix_opponent_rating(&mut self) {
        let challenge = self.seats.challenge().filter(|_| self.is_rated());
        self.opponent_rating = challenge.and_then(|(_, level)| level.rating(self.variant()));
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
        matches!(self.remote.declaration(side), Some(Declaration::Draw(made)) if ply <= self.next_turn(side.other(), made))
    }

    pub fn has_resigned(&self, side: Player) -> bool {
        matches!(self.remote.declaration(side), Some(Declaration::Resign(_)))
    }

    /// The result that the players' declarations and flags give. It does not depend on the order in which links
    /// arrive, so both get the same one when their links cross.
    fn declared_outcome(&self) -> Option<Outcome> {
        let has_lost = Player::ALL.map(|side| self.has_resigned(side) || self.is_flagged(side));
        match (has_lost, self.remote.declarations) {
            ([true, true], _) => Some(Outcome::Draw),
            ([true, false], _) => Some(Outcome::Win(Player::O)),
            ([false, true], _) => Some(Outcome::Win(Player::X)),
            (_, [Some(Declaration::Draw(x)), Some(Declaration::Draw(o))]) => {
                (self.offers_draw(Player::X, o) && self.offers_draw(Player::O, x))
                    .then_some(Outcome::Draw)
            }
            _ => None,
        }
    }
}
