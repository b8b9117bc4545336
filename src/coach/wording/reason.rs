//! The message that says each claim.

use crate::coach::reason::claim::{Claim, Rival};
use crate::coach::reason::continuation::{Continuation, Reply};
use crate::coach::reason::ideas::{Idea, Price};
use crate::coach::reason::measure::Measure;
use crate::coach::reason::plan::{Ending, Plan};
use crate::coach::{Goal, Reason};
use crate::protocol::Verdict;
use crate::rules::{Board, Player, Square, Variant};
use crate::text::{FluentValue, paragraph, t, who};

impl From<Rival> for FluentValue<'_> {
    fn from(rival: Rival) -> Self {
        let key = match rival {
            Rival::Best => "best",
            Rival::Better => "better",
            Rival::Weaker => "weaker",
        };
        key.into()
    }
}

impl From<Price> for FluentValue<'_> {
    fn from(price: Price) -> Self {
        let key = match price {
            Price::Grid => "grid",
            Price::FreeMove => "free-move",
            Price::Either => "either",
        };
        key.into()
    }
}

impl Reason {
    /// The reason in words, in which the side given as `you` is "you".
    pub fn sentence(&self, you: Option<Player>) -> String {
        let wording = Wording {
            subject: &self.subject,
            rival: self.rival,
            you,
        };
        wording.of(self.claim)
    }
}

/// What the words of a claim depend on.
struct Wording<'a> {
    subject: &'a Continuation,
    rival: Rival,
    you: Option<Player>,
}

impl Wording<'_> {
    fn mover(&self) -> Player {
        self.subject.position.turn()
    }

    /// `side` and the other side, as a message names them.
    fn sides(&self, side: Player) -> (FluentValue<'static>, FluentValue<'static>) {
        (who(side, self.you), who(side.other(), self.you))
    }

    fn of(&self, claim: Claim) -> String {
        let (_, opponent) = self.sides(self.mover());
        let target = self.subject.cell().square();
        match claim {
            Claim::Does(idea) => self.does("this".into(), idea),
            Claim::Misses(idea) => self.does(self.rival.into(), idea),
            Claim::Allows(reply) => self.lets("this", reply),
            Claim::Frees(reply) => {
                let gives = t!("gives-free-move", opponent);
                paragraph(
                    [gives]
                        .into_iter()
                        .chain(reply.map(|it| self.lets("that", it))),
                )
            }
            Claim::Safe => t!("sends-safely", opponent, grid = target),
            Claim::Quiet => t!("sends-quietly", opponent, grid = target),
            Claim::Counts {
                measure,
                own,
                rival,
            } => paragraph([
                self.counts(measure, own),
                t!("count-of-rival", which = self.rival, count = rival),
            ]),
            Claim::LeadsTo(winner, plan) => self.leads_to("this".into(), winner, plan),
            Claim::MissesPlan(plan) => self.leads_to(self.rival.into(), self.mover(), plan),
            Claim::Holds(grid, line) => t!("keeps-grid", opponent, grid, line),
            Claim::Fails(goal) => self.fails(goal),
            Claim::Line => self.result(),
        }
    }

    fn does(&self, which: FluentValue<'_>, idea: Idea) -> String {
        let (player, opponent) = self.sides(self.mover());
        let is_classic = self.subject.position.variant() == Variant::Classic;
        match idea {
            Idea::Wins => t!("does-win", which),
            Idea::DoubleThreat => t!("does-double-threat", which),
            Idea::Trap { by_sending: false } => t!("does-trap", which, opponent),
            Idea::Trap { by_sending: true } => t!("does-sending-trap", which, player, opponent),
            Idea::StopsWin(_) if is_classic => t!("does-stop-row", which, opponent),
            Idea::StopsWin(grid) => t!("does-stop-win", which, opponent, grid),
            Idea::Builds(grid, line) => t!("does-build", which, grid, line),
            Idea::Cuts(grid, line) => t!("does-cut", which, opponent, grid, line),
            Idea::Spoils(line) => t!("does-spoil", which, opponent, line),
            Idea::Sacrifice(given, gained) => paragraph([
                t!("does-sacrifice", which, grid = given),
                self.in_return(self.mover(), gained),
            ]),
            Idea::Squeeze(price) => t!("does-squeeze", which, opponent, price),
            Idea::Takes(grid) => t!("does-take", which, grid),
            Idea::ThreatensWin(_) if is_classic => t!("does-two-in-a-row", which),
            Idea::ThreatensWin(grid) => t!("does-threaten-win", which, grid),
            Idea::Fork(grid) => t!("does-fork", which, grid),
            Idea::Blocks(grid) => t!("does-block", which, opponent, grid),
            Idea::Threatens(grid) => t!("does-threaten", which, grid),
        }
    }

    fn lets(&self, which: &str, reply: Reply) -> String {
        let (player, opponent) = self.sides(self.mover());
        let variant = self.subject.position.variant();
        let (grid, square) = (reply.cell.grid(), reply.cell.square());
        let is_classic = variant == Variant::Classic;
        match reply.idea {
            Idea::Wins => t!("lets-win", which, opponent, variant, grid, square),
            Idea::DoubleThreat => t!("lets-double-threat", which, opponent, variant, grid, square),
            Idea::Trap { .. } => t!("lets-trap", which, opponent, variant, grid, square),
            Idea::StopsWin(_) if is_classic => {
                t!("lets-stop-row", which, opponent, variant, grid, square)
            }
            Idea::StopsWin(_) => t!("lets-stop-win", which, opponent, grid),
            Idea::Builds(_, line) => t!("lets-build", which, opponent, grid, line),
            Idea::Cuts(_, line) => t!("lets-cut", which, player, opponent, grid, line),
            Idea::Spoils(line) => t!("lets-spoil", which, player, opponent, line),
            Idea::Sacrifice(given, gained) => paragraph([
                t!("lets-sacrifice", which, opponent, grid = given),
                self.in_return(self.mover().other(), gained),
            ]),
            Idea::Squeeze(price) => t!(
                "lets-squeeze",
                which,
                opponent,
                price,
                variant,
                grid,
                square
            ),
            Idea::Takes(_) => t!("lets-take", which, opponent, grid),
            Idea::ThreatensWin(_) if is_classic => {
                t!("lets-two-in-a-row", which, opponent, variant, grid, square)
            }
            Idea::ThreatensWin(_) => t!("lets-threaten-win", which, opponent, grid),
            Idea::Fork(_) => t!("lets-fork", which, opponent, grid),
            Idea::Blocks(_) => t!("lets-block", which, opponent, grid),
            Idea::Threatens(_) => t!("lets-threaten", which, opponent, grid),
        }
    }

    fn in_return(&self, side: Player, gained: Square) -> String {
        t!(
            "sacrifice-return",
            player = who(side, self.you),
            grid = gained
        )
    }

    fn counts(&self, measure: Measure, count: usize) -> String {
        let (player, opponent) = self.sides(self.mover());
        let cell = self.subject.cell();
        match measure {
            Measure::SafeReplies => t!("count-safe-replies", opponent, count),
            Measure::TargetLines => t!("count-target-lines", opponent, grid = cell.square(), count),
            Measure::GridLines => t!("count-grid-lines", player, grid = cell.grid(), count),
            Measure::CellLines => t!("count-cell-lines", player, count),
        }
    }

    fn leads_to(&self, which: FluentValue<'_>, winner: Player, plan: Plan) -> String {
        let (player, opponent) = self.sides(winner);
        match plan {
            Plan::Tactic(_, Idea::DoubleThreat) => t!("leads-to-double-threat", which, player),
            Plan::Tactic(_, Idea::Sacrifice(given, gained)) => paragraph([
                t!("leads-to-sacrifice", which, player, grid = given),
                self.in_return(winner, gained),
            ]),
            Plan::Tactic(..) => t!("leads-to-trap", which, player),
            Plan::Grid(grid, line) => t!("leads-to-line", which, player, grid, line),
            Plan::Count(grid, won, lost) => {
                t!("leads-to-count-by-grid", which, player, grid, won, lost)
            }
            Plan::Ending(Ending::Count(won, lost)) => {
                t!("leads-to-count", which, player, won, lost)
            }
            Plan::Ending(Ending::NoSafeMove) => {
                t!("leads-to-no-safe-move", which, player, opponent)
            }
            Plan::Ending(Ending::LastMove) => t!("leads-to-last-move", which, player),
        }
    }

    fn result(&self) -> String {
        let (player, opponent) = self.sides(self.mover());
        match self.subject.verdict {
            Verdict::Win { .. } => t!("leads-to-win", player),
            Verdict::Loss { .. } => t!("leads-to-win", player = opponent),
            Verdict::Draw { .. } => t!("leads-to-draw"),
            Verdict::Estimate { .. } => t!("lies-deeper"),
        }
    }

    /// It is said to whoever tries the puzzle, so their opponent is never "you".
    fn fails(&self, goal: Goal) -> String {
        let (opponent, variant) = (self.mover().other(), self.subject.position.variant());
        let Some(reply) = self.subject.line.get(1) else {
            return match self.subject.verdict {
                Verdict::Loss { .. } => t!("refuted-by-count", opponent),
                _ => t!("refuted-by-draw"),
            };
        };
        let (grid, square) = (reply.grid(), reply.square());
        match (self.subject.verdict, goal) {
            (Verdict::Win { plies, .. }, Goal::WinIn(most)) => t!(
                "refuted-as-slow",
                opponent,
                variant,
                grid,
                square,
                marks = plies,
                most
            ),
            (Verdict::Loss { .. }, _) => t!("refuted-as-loss", opponent, variant, grid, square),
            _ => t!("refuted-as-draw", opponent, variant, grid, square),
        }
    }
}
