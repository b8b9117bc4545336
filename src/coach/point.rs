//! Choosing, among all that is true of a move, the one thing worth saying.
//!
//! A fact explains a mistake only if it sets the move apart from the better one: a free move
//! is no reason where the better move gives one too. And where the proven lines show which
//! grids decide the game, a fight over any other grid is beside the point.

use super::ending::Ending;
use super::ideas::{Idea, Weight};
use super::play::Play;
use super::{Kind, facts};
use crate::rules::{Board, Line, Player, Square, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Point {
    /// The move itself does this.
    Does(Idea),
    /// The reply does this.
    Allows(Idea),
    /// The move gives a free move, with which the reply may do this.
    Frees(Option<Idea>),
    /// The better move does this.
    Misses(Idea),
    /// The move sends the opponent to a grid that one mark cannot take.
    Safe,
    /// This player wins the move's line in this way.
    LeadsTo(Player, Plan),
    /// The mover wins the better move's line in this way.
    MissesPlan(Plan),
    /// The opponent wins the worse move's line with this grid, and does not get it in this one.
    Holds(Square, Line),
    Line,
}

/// How a proven line is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Plan {
    /// The move after this many others does this.
    Tactic(usize, Idea),
    /// The winner takes this grid, of the line that wins.
    Grid(Square, Line),
    /// Under the count rule, the winner takes this grid, and ends with so many against so many.
    Count(Square, usize, usize),
    Ending(Ending),
}

impl Point {
    pub fn kind(self, variant: Variant) -> Kind {
        match self {
            Self::Allows(Idea::Wins) if !facts::sends(variant) => Kind::Block,
            Self::Allows(idea) if idea == Idea::Wins || idea.takes_grid() => Kind::GivesGrid,
            Self::Does(idea) | Self::Allows(idea) | Self::Misses(idea) => idea.kind(),
            Self::Frees(_) => Kind::FreeMove,
            Self::Safe => Kind::GivesGrid,
            Self::LeadsTo(_, plan) | Self::MissesPlan(plan) => match plan {
                Plan::Tactic(_, idea) => idea.kind(),
                Plan::Grid(..) => Kind::LineOfGrids,
                Plan::Count(..) => Kind::GridCount,
                Plan::Ending(ending) => ending.kind(),
            },
            Self::Holds(..) => Kind::Block,
            Self::Line => Kind::Line,
        }
    }
}

fn tactic(play: &Play, winner: Player) -> Option<Plan> {
    play.tactic(winner)
        .map(|(ply, idea)| Plan::Tactic(ply, idea))
}

/// How `winner` wins `play`, and not `other`.
fn plan(play: &Play, winner: Player, other: Option<&Play>) -> Option<Plan> {
    let grid = play.key_grid(winner, other);
    tactic(play, winner).or_else(|| match (play.ending(winner), grid) {
        (Some(Ending::Count(won, lost)), Some(grid)) => Some(Plan::Count(grid, won, lost)),
        (Some(ending), _) => Some(Plan::Ending(ending)),
        (None, grid) => Some(Plan::Grid(grid?, play.winning_line(winner)?)),
    })
}

/// Leaves those of `ideas` that bear on the lines of grids that win either play, if any do.
fn keep_to_the_stakes(ideas: &mut Vec<Idea>, play: &Play, other: Option<&Play>) {
    let mut stakes = Vec::new();
    for play in [Some(play), other].into_iter().flatten() {
        for player in Player::ALL {
            stakes.extend(play.winning_line(player).map(Line::squares));
        }
    }
    let is_at_stake = |grid| stakes.as_flattened().contains(&grid);
    ideas.retain(|idea| stakes.is_empty() || idea.contested().is_none_or(is_at_stake));
}

fn at_least(ideas: &[Idea], weight: Weight) -> Option<Idea> {
    ideas.iter().copied().find(|idea| idea.weight() >= weight)
}

/// What the first move of `play` does, and that of `other` does not.
fn own_ideas(play: &Play, other: Option<&Play>) -> Vec<Idea> {
    let (mut ideas, shared) = (play.ideas(0), other.map_or(Vec::new(), |it| it.ideas(0)));
    ideas.retain(|idea| !shared.contains(idea));
    keep_to_the_stakes(&mut ideas, play, other);
    ideas
}

/// What `played` lets the opponent do, and `better` does not.
struct Concessions {
    ideas: Vec<Idea>,
    free_move: bool,
}

impl Concessions {
    fn new(played: &Play, better: Option<&Play>) -> Self {
        let mut ideas = played.ideas(1);
        ideas.retain(|&idea| !better.is_some_and(|better| better.allows(idea)));
        keep_to_the_stakes(&mut ideas, played, better);
        let is_free = |play: &Play| facts::has_free_move(play.after());
        Self {
            ideas,
            free_move: is_free(played) && !better.is_some_and(is_free),
        }
    }

    /// A free move is by itself a strong concession.
    fn at_least(&self, weight: Weight) -> Option<Point> {
        match at_least(&self.ideas, weight) {
            Some(idea) if self.free_move => Some(Point::Frees(Some(idea))),
            None if self.free_move && weight <= Weight::Strong => {
                Some(Point::Frees(self.ideas.first().copied()))
            }
            idea => idea.map(Point::Allows),
        }
    }
}

/// What is wrong with `played`, with no word of what `better` does.
pub(super) fn conceded(played: &Play, better: Option<&Play>) -> Point {
    (Concessions::new(played, better).at_least(Weight::Mild)).unwrap_or(Point::Line)
}

/// What is wrong with `played`, beside `better` if there is one.
pub(super) fn against(played: &Play, better: Option<&Play>) -> Point {
    let concessions = Concessions::new(played, better);
    let missed = better.map_or(Vec::new(), |better| own_ideas(better, Some(played)));
    if missed.contains(&Idea::Wins) {
        return Point::Misses(Idea::Wins);
    }
    let on_the_board = |weight| {
        (concessions.at_least(weight)).or_else(|| at_least(&missed, weight).map(Point::Misses))
    };
    let mover = played.position.turn();
    ([
        Weight::Decisive,
        Weight::Strong,
        Weight::Mild,
        Weight::Faint,
    ]
    .into_iter()
    .find_map(on_the_board))
    .or_else(|| {
        Some(Point::LeadsTo(
            mover.other(),
            plan(played, mover.other(), better)?,
        ))
    })
    .or_else(|| plan(better?, mover, Some(played)).map(Point::MissesPlan))
    .unwrap_or(Point::Line)
}

/// What is right with `good`, beside `worse` if there is one.
pub(super) fn in_favour(good: &Play, worse: Option<&Play>) -> Point {
    let own = own_ideas(good, worse);
    let is_safe = facts::sent_to(good.after()).is_some()
        && !good.concedes()
        && worse.is_some_and(Play::concedes);
    let mover = good.position.turn();
    let holds = || {
        let worse = worse.filter(|_| good.end().outcome().is_some())?;
        let grid = worse.key_grid(mover.other(), Some(good))?;
        Some(Point::Holds(grid, worse.winning_line(mover.other())?))
    };
    (at_least(&own, Weight::Strong).or(at_least(&own, Weight::Mild)))
        .map(Point::Does)
        .or_else(|| Some(Point::LeadsTo(mover, tactic(good, mover)?)))
        .or(is_safe.then_some(Point::Safe))
        .or_else(|| own.first().copied().map(Point::Does))
        .or_else(|| Some(Point::LeadsTo(mover, plan(good, mover, worse)?)))
        .or_else(holds)
        .unwrap_or(Point::Line)
}
