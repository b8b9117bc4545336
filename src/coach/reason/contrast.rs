//! Choosing, among all that is true of a move, the one thing that sets it apart from another.
//!
//! A free move is no reason where the better move gives one too, nor is a threat where the better
//! move allows as big a one. And where the proven lines show which grids decide the game, a fight
//! over any other grid is beside the point.

use super::claim::Claim;
use super::continuation::{Continuation, Reply};
use super::ideas::{Idea, Weight};
use super::measure::Measure;
use crate::coach::facts;
use crate::rules::{Board, Line, Player, Position};

/// Whether `idea` bears on the lines of grids that win either continuation, if any do.
fn is_at_stake(idea: Idea, one: &Continuation, other: Option<&Continuation>) -> bool {
    let stakes: Vec<Line> = [one]
        .into_iter()
        .chain(other)
        .flat_map(|it| Player::ALL.map(|player| it.winning_line(player)))
        .flatten()
        .collect();
    let lies_on_one = |grid| stakes.iter().any(|line| line.squares().contains(&grid));
    stakes.is_empty() || idea.contested().is_none_or(lies_on_one)
}

/// Whether `idea` is more than `other` again, or a smaller case of it in another grid.
fn differs(idea: Idea, other: Idea, position: Position) -> bool {
    !idea.is_like(other) || idea.size(position) > other.size(position)
}

/// What the move of `subject` does, and that of `other` does not.
pub fn own_ideas(subject: &Continuation, other: Option<&Continuation>) -> Vec<Idea> {
    let position = subject.position;
    let mut ideas = subject.ideas(0);
    if let Some(other) = other {
        ideas.retain(|idea| !idea.is_matched_by(position, other.cell()));
        // Only a proof can tell that one grid matters and another like it does not.
        if !subject.is_proof() {
            let theirs = other.ideas(0);
            ideas.retain(|&idea| theirs.iter().all(|&it| differs(idea, it, position)));
        }
    }
    ideas.retain(|&idea| is_at_stake(idea, subject, other));
    ideas
}

fn at_least(ideas: &[Idea], weight: Weight) -> Option<Idea> {
    ideas.iter().copied().find(|idea| idea.weight() >= weight)
}

/// What one move lets the opponent do, and a better one does not.
struct Concessions {
    replies: Vec<Reply>,
    free_move: bool,
}

impl Concessions {
    /// Only those of the reply in the line.
    fn in_line(played: &Continuation, better: Option<&Continuation>) -> Self {
        let allowed = better.map_or(Vec::new(), Continuation::replies);
        let is_new = |idea: Idea| {
            let is_refutation = played.verdict.is_proven() && idea.weight() >= Weight::Strong;
            is_refutation
                || allowed
                    .iter()
                    .all(|it| differs(idea, it.idea, played.position))
        };
        let replies = played
            .ideas(1)
            .into_iter()
            .filter(|&idea| is_new(idea) && !better.is_some_and(|it| it.allows(idea)))
            .filter(|&idea| is_at_stake(idea, played, better) && !played.provokes(idea))
            .map(|idea| Reply {
                cell: played.line[1],
                idea,
            });
        let is_free = |it: &Continuation| facts::has_free_move(it.after());
        Self {
            replies: replies.collect(),
            free_move: is_free(played) && !better.is_some_and(is_free),
        }
    }

    /// Those of the line, and the most that any reply does. A proof shows which reply matters, so
    /// with one the others are left out.
    fn new(played: &Continuation, better: Option<&Continuation>) -> Self {
        let mut concessions = Self::in_line(played, better);
        if !played.is_proof() {
            let size = |reply: &Reply| reply.idea.size(played.position);
            let allowed = better.map_or(Vec::new(), Continuation::replies);
            let is_new = |reply: &Reply| {
                let outdoes = |other: &Reply| {
                    reply.idea.weight() >= other.idea.weight()
                        && differs(reply.idea, other.idea, played.position)
                };
                allowed.iter().all(outdoes)
                    && !played.provokes(reply.idea)
                    && !better.is_some_and(|it| it.allows(reply.idea))
            };
            // Of equals the first is taken, since a move's ideas come most telling first.
            let replies = played.replies().into_iter().rev();
            let worst = replies.filter(is_new).max_by_key(size);
            concessions.replies.extend(worst);
        }
        concessions
    }

    /// A free move is by itself a strong concession.
    fn at_least(&self, weight: Weight) -> Option<Claim> {
        let mut replies = self.replies.iter().copied();
        match replies.find(|reply| reply.idea.weight() >= weight) {
            Some(reply) if self.free_move => Some(Claim::Frees(Some(reply))),
            None if self.free_move && weight <= Weight::Strong => {
                Some(Claim::Frees(self.replies.first().copied()))
            }
            reply => reply.map(Claim::Allows),
        }
    }
}

/// The first count in which `good` has the better of `bad`, with the count of each.
fn counted(good: &Continuation, bad: &Continuation) -> Option<(Measure, usize, usize)> {
    Measure::ALL.into_iter().find_map(|measure| {
        let (good, bad) = (measure.of(good)?, measure.of(bad)?);
        measure.prefers(good, bad).then_some((measure, good, bad))
    })
}

/// What the reply to `played` does, with no word of what `better` does.
pub fn conceded(played: &Continuation, better: Option<&Continuation>) -> Option<Claim> {
    Concessions::in_line(played, better).at_least(Weight::Mild)
}

/// What is wrong with `played`, beside `better` if there is one.
pub fn against(played: &Continuation, better: Option<&Continuation>) -> Claim {
    let missed = better.map_or(Vec::new(), |better| own_ideas(better, Some(played)));
    if missed.contains(&Idea::Wins) {
        return Claim::Misses(Idea::Wins);
    }
    let concessions = Concessions::new(played, better);
    let on_the_board = |weight| {
        let misses = || at_least(&missed, weight).map(Claim::Misses);
        concessions.at_least(weight).or_else(misses)
    };
    let (mover, opponent) = (played.position.turn(), played.after().turn());
    let counts = || {
        let (measure, rival, own) = counted(better?, played)?;
        Some(Claim::Counts {
            measure,
            own,
            rival,
        })
    };
    [Weight::Decisive, Weight::Strong, Weight::Mild]
        .into_iter()
        .find_map(on_the_board)
        .or_else(|| Some(Claim::LeadsTo(opponent, played.plan(opponent, better)?)))
        .or_else(|| better?.plan(mover, Some(played)).map(Claim::MissesPlan))
        .or_else(|| on_the_board(Weight::Faint))
        .or_else(counts)
        .unwrap_or(Claim::Line)
}

/// What is right with `good`, beside `worse` if there is one.
pub fn in_favour(good: &Continuation, worse: Option<&Continuation>) -> Claim {
    let own = own_ideas(good, worse);
    let (mover, after) = (good.position.turn(), good.after());
    let is_safe = facts::sent_to(after).is_some() && facts::is_safe(after);
    let safe = || (is_safe && !facts::is_safe(worse?.after())).then_some(Claim::Safe);
    let allows_threat = |it: &Continuation| {
        let after = it.after();
        facts::moves(after).any(|reply| facts::has_threat_after(after, reply))
    };
    let quiet =
        || (is_safe && allows_threat(worse?) && !allows_threat(good)).then_some(Claim::Quiet);
    let holds = || {
        let worse = worse.filter(|_| good.is_proof())?;
        let grid = worse.key_grid(mover.other(), Some(good))?;
        Some(Claim::Holds(grid, worse.winning_line(mover.other())?))
    };
    let counts = || {
        let (measure, own, rival) = counted(good, worse?)?;
        Some(Claim::Counts {
            measure,
            own,
            rival,
        })
    };
    at_least(&own, Weight::Strong)
        .or(at_least(&own, Weight::Mild))
        .map(Claim::Does)
        .or_else(|| Some(Claim::LeadsTo(mover, good.tactic(mover)?)))
        .or_else(safe)
        .or_else(|| own.first().copied().map(Claim::Does))
        .or_else(|| Some(Claim::LeadsTo(mover, good.plan(mover, worse)?)))
        .or_else(holds)
        .or_else(quiet)
        .or_else(counts)
        .unwrap_or(Claim::Line)
}
