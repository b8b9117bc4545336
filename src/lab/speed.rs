//! Timings of fixed work.

use super::outside::Outside;
use super::statistics::describe_ratios;
use crate::engine::{Engine, bench, perft};
use crate::protocol::Benchmark;
use crate::rules::{BigBoard, BigRules, Player};
use anyhow::{Context, Result, ensure};
use std::time::Instant;

#[derive(clap::Args)]
pub struct Bench {
    #[arg(value_enum, default_value_t = Benchmark::Search)]
    benchmark: Benchmark,
    #[arg(long)]
    json: bool,
}

impl Bench {
    pub fn run(&self) -> Result<()> {
        let (nodes, micros) = bench::run(&mut Engine::new(), self.benchmark)
            .context("the SIMD kernel disagrees with the plain one")?;
        if self.json {
            say!(
                "{}",
                serde_json::json!({ "nodes": nodes, "micros": micros })
            );
        } else {
            say!(
                "{nodes} nodes, {:.2} M a second",
                nodes as f64 / micros as f64
            );
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Perft {
    #[arg(long, default_value_t = 8)]
    depth: u32,
    #[arg(long, default_value_t = 10)]
    runs: usize,
    /// Take turns with this command, which answers a line DEPTH with its count from the empty ultimate-count board
    #[arg(long)]
    beside: Option<String>,
}

impl Perft {
    pub fn run(&self) -> Result<()> {
        let mut peer = self.beside.as_deref().map(Outside::start).transpose()?;
        let mut ratios = Vec::new();
        for _ in 0..self.runs {
            let started = Instant::now();
            let count = perft(
                &BigBoard::new(BigRules::UltimateCount, Player::X),
                self.depth,
            );
            let ours = started.elapsed().as_secs_f64();
            say!(
                "{count} sequences, {:.0} M a second",
                count as f64 / ours / 1e6
            );
            if let Some(peer) = &mut peer {
                let started = Instant::now();
                let answer = peer.ask(&self.depth.to_string())?;
                ratios.push(started.elapsed().as_secs_f64() / ours);
                ensure!(
                    answer == count.to_string(),
                    "the other program counts {answer}"
                );
            }
        }
        if peer.is_some() {
            say!("Our speed over the other's: {}", describe_ratios(&ratios));
        }
        Ok(())
    }
}
