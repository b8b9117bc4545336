//! Matches among the lab's contestants, with a sequential test and a log to carry on from.

mod contestant;
mod mcts;

use super::statistics::{Mean, elo, enough_evidence, score_at};
use super::support::parse_rules;
use crate::protocol::Limits;
use crate::rules::{BigRules, Player, Position, Variant};
use crate::terminal::matches::runner::{Record, Schedule, Thought, progress};
use crate::terminal::matches::statistics::Tally;
use anyhow::{Context, Result, bail, ensure};
use contestant::Contestant;
use std::{fs::OpenOptions, io::Write, ops::ControlFlow, path::PathBuf, time::Duration};

const OPENING_PLIES: usize = 4;

#[derive(clap::Args)]
#[command(after_help = contestant::HELP)]
pub struct Match {
    /// The contestant whose score is given
    first: String,
    second: String,
    #[arg(long, value_parser = parse_rules)]
    variant: BigRules,
    #[arg(long, default_value_t = 400)]
    games: usize,
    /// How many games to play at once
    #[arg(long, default_value_t = 1)]
    jobs: usize,
    /// Time for each move
    #[arg(long, default_value_t = 20)]
    time_ms: u64,
    /// Give our best level this many nodes a move instead of time
    #[arg(long)]
    nodes: Option<u64>,
    /// Stop once it is clear whether the first is this many Elo stronger or no stronger
    #[arg(long)]
    sprt: Option<f64>,
    /// Keep the results here, and carry on from those already there
    #[arg(long)]
    log: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

/// The first contestant's half points in the two games of a pair.
type Pair = [u8; 2];

fn summary(tally: &Tally) -> String {
    let (games, scores) = (tally.record().iter().sum::<usize>(), tally.score());
    let [score, low, high] = scores.map(|score| 100.0 * score);
    let percent = format!("{score:.1}% ({low:.1} to {high:.1})");
    let [rating, low, high] = scores.map(elo);
    format!("{games} games, {tally}, score {percent}, Elo {rating:+.0} ({low:+.0} to {high:+.0})")
}

impl Match {
    pub fn run(&self) -> Result<()> {
        ensure!(
            self.games > 0 && self.jobs > 0,
            "a match needs some games and a job"
        );
        let table = |_| {
            Ok([
                self.contestant(&self.first)?,
                self.contestant(&self.second)?,
            ])
        };
        let mut tables = (0..self.jobs).map(table).collect::<Result<Vec<_>>>()?;
        let earlier = self.earlier_pairs()?;
        let mut tally = Tally::default();
        earlier
            .as_flattened()
            .iter()
            .for_each(|&game| tally.add(game));
        let thought = match self.conclusion(&tally) {
            None => self.play(&mut tables, 2 * earlier.len(), &mut tally)?,
            Some(_) => Default::default(),
        };
        let conclusion = self.conclusion(&tally).unwrap_or_default();
        say!("{}\n  {}{conclusion}", self.title(), summary(&tally));
        let [first, second] = thought.map(Thought::millis_a_move);
        say!("  mean time a move: {first:.1} ms and {second:.1} ms");
        for (seat, thought) in thought.iter().enumerate() {
            let playouts = tables.iter().map(|table| match &*table[seat] {
                Contestant::Mcts(mcts, _) => mcts.playouts,
                _ => 0,
            });
            if let playouts @ 1.. = playouts.sum::<u64>() {
                let rate = playouts as f64 / thought.time.as_secs_f64() / 1e6;
                say!("  mcts: {rate:.2} M playouts a second");
            }
        }
        Ok(())
    }

    fn contestant(&self, name: &str) -> Result<Box<Contestant>> {
        let limits = (self.nodes).map_or(Limits::millis(self.time_ms), Limits::nodes);
        let contestant = Contestant::new(
            name,
            self.variant,
            limits,
            Duration::from_millis(self.time_ms),
        );
        Ok(Box::new(
            contestant.with_context(|| format!("contestant \"{name}\""))?,
        ))
    }

    /// Plays on from game `played`. A forfeit would spoil a measurement, so it ends the match.
    fn play(
        &self,
        tables: &mut [[Box<Contestant>; 2]],
        played: usize,
        tally: &mut Tally,
    ) -> Result<[Thought; 2]> {
        let schedule = Schedule {
            start: Position::new(self.variant.into(), Player::X),
            games: played..self.games.next_multiple_of(2),
            opening_plies: OPENING_PLIES,
            seed: self.seed.into(),
        };
        let open = |path| OpenOptions::new().append(true).open(path);
        let mut log = self.log.as_ref().map(open).transpose()?;
        let bar = progress(self.games, "games").with_position(played as u64);
        let (mut thought, mut first_of_pair) = ([Thought::default(); 2], None);
        let mut is_decided = |record: Record| {
            if let Some((seat, cause)) = record.forfeiter() {
                bail!(
                    "in game {}, {} {cause}",
                    record.number + 1,
                    [&self.first, &self.second][seat]
                );
            }
            (0..2).for_each(|seat| thought[seat].add(record.thought[seat]));
            tally.add(record.half_points());
            bar.inc(1);
            bar.set_message(summary(tally));
            let Some(first) = first_of_pair.take() else {
                first_of_pair = Some(record.half_points());
                return Ok(false);
            };
            if let Some(log) = &mut log {
                log.write_all(format!("{first} {}\n", record.half_points()).as_bytes())?;
            }
            Ok(self.conclusion(tally).is_some())
        };
        let stop = schedule.play(tables, |record| match is_decided(record) {
            Ok(false) => ControlFlow::Continue(()),
            stop => ControlFlow::Break(stop),
        });
        bar.finish_and_clear();
        stop?.transpose().map(|_| thought)
    }

    fn title(&self) -> String {
        let limit = self.nodes.map_or(format!("{} ms", self.time_ms), |nodes| {
            format!("{nodes} nodes")
        });
        format!(
            "{} against {}, {}, {limit}, seed {}",
            self.first,
            self.second,
            Variant::from(self.variant),
            self.seed
        )
    }

    /// The log is the match's title, then a line for each pair.
    fn earlier_pairs(&self) -> Result<Vec<Pair>> {
        let Some(path) = &self.log else {
            return Ok(Vec::new());
        };
        if !path.exists() {
            std::fs::write(path, self.title() + "\n")
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        let text = std::fs::read_to_string(path)
            .with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(
            text.lines().next() == Some(&self.title()),
            "{} is the log of another match",
            path.display()
        );
        let pair = |line: &str| match *line.as_bytes() {
            [a @ b'0'..=b'2', b' ', b @ b'0'..=b'2'] => Some([a - b'0', b - b'0']),
            _ => None,
        };
        (text.lines().skip(1))
            .map(|line| {
                pair(line)
                    .with_context(|| format!("{}: \"{line}\" is not a result", path.display()))
            })
            .collect()
    }

    fn conclusion(&self, tally: &Tally) -> Option<&'static str> {
        let score = |(half_points, count): (u8, usize)| {
            std::iter::repeat_n(f64::from(half_points) / 4.0, count)
        };
        let pairs: Vec<_> = (0..).zip(tally.pairs).flat_map(score).collect();
        // The variance of a few pairs is too rough to test with.
        let gain = self.sprt.filter(|_| pairs.len() >= 20)?;
        let evidence = Mean::of(&pairs).evidence(0.5, score_at(gain));
        let verdict = if evidence > 0.0 {
            "; stronger"
        } else {
            "; no stronger"
        };
        (evidence.abs() >= enough_evidence()).then_some(verdict)
    }
}
