//! Games from the empty board, which the best level must never lose when it moves first.

use crate::engine::Engine;
use crate::protocol::{Level, Limits};
use crate::rules::{BigBoard, BigRules, Board, Outcome, Player, Step};
use anyhow::{Result, ensure};
use rand::{SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg32;

#[derive(clap::Args)]
pub struct Games {
    /// They go in turn to levels 1 to 9 and to random play
    #[arg(long, default_value_t = 500)]
    games: usize,
    /// The best level's nodes for a move, instead of its own budget
    #[arg(long)]
    nodes: Option<u64>,
}

impl Games {
    pub fn run(&self) -> Result<()> {
        let limits = self.nodes.map_or(Limits::NONE, Limits::nodes);
        let mut best = Engine::new();
        let mut rival = Engine::new();
        let mut lost = 0;
        let mut plies = 0;
        for (seed, &level) in (0..).zip(Level::LADDER.iter().cycle().take(self.games)) {
            let mut board = BigBoard::new(BigRules::Nested, Player::X);
            let mut random = Pcg32::seed_from_u64(seed);
            let mut moves = Vec::new();
            best.forget();
            while let Some(cell) = match (board.turn(), level) {
                (Player::X, _) => best.choose(&board, Level::Best, seed, limits),
                (Player::O, Level::Best) => board.moves().choose(&mut random),
                (Player::O, _) => rival.choose(&board, level, seed, Limits::NONE),
            } {
                moves.push(cell.to_string());
                board = board.step(cell);
            }
            plies += moves.len();
            if board.outcome() != Some(Outcome::Win(Player::X)) {
                say!("Lost: {}", moves.join(" "));
                lost += 1;
            }
        }
        say!(
            "{} of {} games won, in {} plies on average",
            self.games - lost,
            self.games,
            plies / self.games.max(1)
        );
        ensure!(lost == 0, "the first player lost");
        Ok(())
    }
}
