//! The words of every reason.

use super::ending::Ending;
use super::ideas::Idea;
use super::play::Play;
use super::point::{Plan, Point};
use super::voice::{Voice, capitalised};
use super::{Goal, facts, places};
use crate::protocol::Verdict;
use crate::rules::{Board, Line, Player, Square, Variant};

pub(super) fn of(point: Point, play: &Play, voice: Voice) -> String {
    let (mover, variant) = (play.position.turn(), play.position.variant());
    let (who, other) = (voice.name(mover), voice.name(mover.other()));
    let place = |ply: usize| places::cell(variant, play.line[ply]);
    let deed = |idea, player, named| deed(idea, player, named, variant, voice);
    let answer = |idea, named| deed(idea, mover.other(), named);
    let sent = facts::sent_to(play.after());
    let sends = |grid| voice.does(mover, &format!("send {other} to {}", places::grid(grid)));
    let frees = || voice.does(mover, &format!("give {other} a free move"));
    let with_best_play = |clause: String| format!("with best play, {clause}");
    let text = match (point, sent) {
        (Point::Does(idea), _) => {
            let deed = deed(idea, mover, Some(play.line[0].grid()));
            format!("at {}, {}", place(0), voice.does(mover, &deed))
        }
        (Point::Allows(Idea::Wins), Some(grid)) => {
            format!("{}, where one mark wins the game", sends(grid))
        }
        (Point::Allows(idea), Some(grid)) => {
            format!("{}, where {other} can {}", sends(grid), answer(idea, sent))
        }
        (Point::Allows(idea), None) => {
            let deed = answer(idea, Some(play.line[1].grid()));
            format!("{other} can answer at {} and {deed}", place(1))
        }
        (Point::Frees(Some(idea)), _) => {
            format!("{}, and {other} can {}", frees(), answer(idea, None))
        }
        (Point::Frees(None), _) => frees(),
        (Point::Misses(idea), _) => format!("{who} missed a chance to {}", deed(idea, mover, None)),
        (Point::Safe, Some(grid)) => {
            let (place, sends) = (place(0), sends(grid));
            format!("at {place}, {sends}, which one mark cannot take")
        }
        (Point::LeadsTo(winner, plan), _) => with_best_play(match plan {
            Plan::Tactic(_, idea) => voice.does(winner, &deed(idea, winner, None)),
            Plan::Grid(grid, line) => voice.does(winner, &completing(grid, line)),
            Plan::Count(grid, won, lost) => voice.does(winner, &outnumbering(grid, won, lost)),
            Plan::Ending(ending) => end(ending, winner, voice),
        }),
        (Point::MissesPlan(plan), _) => match plan {
            Plan::Tactic(_, idea) => format!("{who} missed a way to {}", deed(idea, mover, None)),
            Plan::Grid(grid, line) => format!("{who} missed a way to {}", completing(grid, line)),
            Plan::Count(grid, won, lost) => {
                format!("{who} missed a way to {}", outnumbering(grid, won, lost))
            }
            Plan::Ending(ending) => {
                format!("{who} missed a win in which {}", end(ending, mover, voice))
            }
        },
        (Point::Holds(grid, line), _) => {
            let (grid, line) = (places::grid(grid), places::line(line));
            with_best_play(voice.does(
                mover,
                &format!("keep {other} from {grid}, and so from {line}"),
            ))
        }
        (Point::Line | Point::Safe, _) => match play.verdict {
            Verdict::Win { .. } => with_best_play(voice.does(mover, "win")),
            Verdict::Loss { .. } => with_best_play(voice.does(mover.other(), "win")),
            Verdict::Draw { .. } => with_best_play("it is a draw".to_owned()),
            estimate => {
                let whose = voice.whose(mover);
                format!("{whose} chances after this are about {estimate}")
            }
        },
    };
    capitalised(text + ".")
}

/// Why a try fails a puzzle's `goal`, where no idea holds.
pub(super) fn refutation(play: &Play, goal: Goal) -> String {
    let (opponent, variant) = (play.after().turn(), play.position.variant());
    let Some(&reply) = play.line.get(1) else {
        return match play.verdict {
            Verdict::Loss { .. } => format!("That ends the game, and {opponent} has more grids."),
            _ => "That ends the game in a draw.".to_owned(),
        };
    };
    let place = places::cell(variant, reply);
    match (play.verdict, goal) {
        (Verdict::Win { plies, .. }, Goal::WinIn(most)) => {
            format!("{opponent} answers at {place}, and your win takes {plies} marks, not {most}.")
        }
        (Verdict::Loss { .. }, _) => format!("{opponent} answers at {place}, and goes on to win."),
        _ => format!("{opponent} answers at {place}, and holds the draw."),
    }
}

fn completing(grid: Square, line: Line) -> String {
    let (grid, line) = (places::grid(grid), places::line(line));
    format!("take {grid}, and with it {line}")
}

fn outnumbering(grid: Square, won: usize, lost: usize) -> String {
    format!(
        "take {}, and with it the count, {won} grids to {lost}",
        places::grid(grid)
    )
}

fn end(ending: Ending, winner: Player, voice: Voice) -> String {
    match ending {
        Ending::NoSafeMove => voice.does(winner.other(), "run out of safe moves first"),
        Ending::LastMove => {
            let last = voice.does(winner, "make the last move");
            format!("nobody gets a line of grids, and {last}")
        }
        Ending::Count(won, lost) => {
            voice.does(winner, &format!("end with more grids, {won} to {lost}"))
        }
    }
}

/// An idea of `player`, starting with a regular verb. The sentence has `named` a grid already.
fn deed(
    idea: Idea,
    player: Player,
    named: Option<Square>,
    variant: Variant,
    voice: Voice,
) -> String {
    let (other, others) = (voice.name(player.other()), voice.whose(player.other()));
    let is_classic = variant == Variant::Classic;
    let grid = |grid| match named == Some(grid) {
        true => "that grid".to_owned(),
        false => places::grid(grid),
    };
    let (line, who) = (places::line, voice.name(player));
    match idea {
        Idea::Wins => "win the game".to_owned(),
        Idea::DoubleThreat => "threaten to win in two places at once".to_owned(),
        Idea::Trap { by_sending: true } => format!("force {other} to send {who} to a winning grid"),
        Idea::Trap { .. } => format!("leave {other} only moves that lose at once"),
        Idea::StopsWin(_) if is_classic => format!("block {others} line"),
        Idea::StopsWin(at) => format!("stop {others} winning mark in {}", grid(at)),
        Idea::Builds(at, on) => format!("take {}, for two of {}", grid(at), line(on)),
        Idea::Cuts(at, on) => format!("take {}, blocking {other} on {}", grid(at), line(on)),
        Idea::Spoils(on) => format!("end {others} hopes of {}", line(on)),
        Idea::Sacrifice(given, gained) => {
            let (given, gained) = (places::grid(given), places::grid(gained));
            format!("give up {given} to win {gained}")
        }
        Idea::Squeeze { free, grid } => {
            let price = match (free, grid) {
                (true, true) => "a grid or a free move",
                (true, false) => "a free move",
                _ => "a grid",
            };
            format!("force {other} to give away {price}")
        }
        Idea::Takes(at) => format!("take {}", grid(at)),
        Idea::ThreatensWin(_) if is_classic => "make two in a row".to_owned(),
        Idea::ThreatensWin(at) => format!("threaten to win the game in {}", grid(at)),
        Idea::Fork(at) => format!("threaten {} in two places at once", grid(at)),
        Idea::Blocks(at) => format!("stop {other} taking {}", grid(at)),
        Idea::Threatens(at) => format!("threaten to take {}", grid(at)),
    }
}
