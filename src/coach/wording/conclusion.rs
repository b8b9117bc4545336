//! The sentences of a review's verdict.

use crate::coach::{Conclusion, Story};
use crate::rules::Player;
use crate::text::{paragraph, t, who};

impl Conclusion {
    /// The verdict in words, in which the side given as `you` is "you".
    pub fn sentence(&self, you: Option<Player>) -> String {
        let named = |player| who(player, you);
        match self.story {
            Story::LostAt(player, ply) => t!(
                "conclusion-lost-at",
                player = named(player),
                number = ply + 1
            ),
            Story::WinSlipped(player, ply) => t!(
                "conclusion-win-slipped",
                player = named(player),
                number = ply + 1
            ),
            Story::WorstError(player, ply) => t!(
                "conclusion-worst-error",
                player = named(player),
                number = ply + 1
            ),
            Story::WorstWeakMove(player, ply) => t!(
                "conclusion-worst-weak",
                player = named(player),
                number = ply + 1
            ),
            Story::NeverHadAChance(player) => {
                t!("conclusion-never-a-chance", player = named(player))
            }
            Story::StartedLost(player) => t!("conclusion-started-lost", player = named(player)),
            Story::SlowLoss {
                loser,
                ref drops,
                steepest_fall,
            } => {
                let slowly = t!("conclusion-slow-loss", player = named(loser));
                let fall =
                    || steepest_fall.map(|ply| t!("conclusion-steepest-fall", number = ply + 1));
                paragraph([slowly].into_iter().chain(drops_named(drops).or_else(fall)))
            }
            Story::NoMistake => t!("conclusion-no-mistake"),
        }
    }
}

fn drops_named(plies: &[usize]) -> Option<String> {
    let numbers: Vec<_> = plies.iter().map(|ply| ply + 1).collect();
    Some(match numbers[..] {
        [] => return None,
        [first] => t!("conclusion-one-drop", first),
        [first, second] => t!("conclusion-two-drops", first, second),
        [first, second, third, ..] => t!("conclusion-three-drops", first, second, third),
    })
}
