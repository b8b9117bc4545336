//! Training the ordering net from nothing, by value iteration over its own games.

use super::model::Model;
use super::selfplay::{Sample, play};
use crate::engine::nested::forms::Forms;
use crate::engine::nested::landmarks::Landmarks;
use crate::engine::nested::net::{EMBEDDING, OrderingNet};
use crate::engine::nested::solver::{OutcomeSolver, SolverSetup};
use crate::engine::nested::traits::Trait;
use crate::lab::adam::Adam;
use anyhow::{Context, Result};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::collections::{HashMap, VecDeque};
use std::{path::PathBuf, sync::Arc, thread};

/// For each lane: the new samples in a step, those learnt from, and those kept to draw them from.
const FRESH: usize = 128;
const BATCH: usize = 512;
const KEPT: usize = 40_000;
const STEPS_BETWEEN_NETS: usize = 16;
const WARM_UP_STEPS: f32 = 100.0;
/// Small weights keep their precision when rounded to bytes, and the file compresses.
const WEIGHT_DECAY: f32 = 0.01;
/// Gradients are summed over a batch. A rare form's are small, and mostly noise.
const EPSILON: f32 = 0.01;
const TABLE_BYTES: usize = 32 << 20;

#[derive(clap::Args)]
pub struct Train {
    /// Where to write the net. The built-in one is src/engine/nested/ordering.net
    #[arg(long)]
    out: PathBuf,
    #[arg(long, default_value_t = 24_000)]
    steps: usize,
    /// Streams of games, each on its own thread. A step learns from 512 positions of each
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=256))]
    lanes: u64,
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Fit the schedule into this time instead of a number of steps
    #[arg(long)]
    seconds: Option<f32>,
}

struct Lane {
    solver: OutcomeSolver,
    random: Pcg32,
    samples: VecDeque<Sample>,
    /// New samples still owed. A long game pays in advance.
    owed: isize,
    gradient: Model,
    squared_error: f32,
}

impl Lane {
    fn step(&mut self, model: &Model) {
        self.owed += FRESH as isize;
        while self.owed > 0 {
            let game = play(&mut self.solver, &mut self.random);
            self.owed -= game.len() as isize;
            self.samples.extend(game);
        }
        self.samples
            .drain(..self.samples.len().saturating_sub(KEPT));
        self.gradient
            .0
            .iter_mut()
            .for_each(|tensor| tensor.fill(0.0));
        for _ in 0..BATCH {
            let sample = &self.samples[self.random.random_range(0..self.samples.len())];
            self.squared_error += model.backpropagate(sample, &mut self.gradient).powi(2);
        }
    }
}

struct Tensor {
    weights: Vec<f32>,
    adam: Adam,
}

impl Tensor {
    fn new(length: usize, spread: f32, random: &mut Pcg32) -> Self {
        Self {
            weights: (0..length)
                .map(|_| random.random_range(-spread..=spread))
                .collect(),
            adam: Adam::new(length, EPSILON),
        }
    }

    fn update(&mut self, gradient: &[f32], rate: f32) {
        for (weight, step) in self.weights.iter_mut().zip(self.adam.step(gradient)) {
            *weight -= rate * (step + WEIGHT_DECAY * *weight);
        }
    }
}

/// For each form, the rows that add up to its embedding: its own, and one for each attribute,
/// which it shares with other forms so that rare ones learn from common ones.
fn attribute_rows(forms: &Forms) -> (Vec<[usize; 6]>, usize) {
    let mut numbers = HashMap::new();
    let rows = forms.all().map(|form| {
        let facts = &forms[form];
        let race = |kind: u16, side: usize, own, fatal| {
            let endings = u16::from(facts.traits.has(own)) + 2 * u16::from(facts.traits.has(fatal));
            [
                kind,
                facts.pace[side].need.into(),
                facts.pace[1 - side].delay.into(),
                endings,
            ]
        };
        let attributes = [
            [0, form.0, 0, 0],
            race(1, 0, Trait::LeftMayOwn, Trait::RightMayWin),
            race(2, 1, Trait::RightMayOwn, Trait::LeftMayWin),
            [3, facts.roles[0].free.0, 0, 0],
            [4, facts.roles[0].held.0, 0, 0],
            [5, facts.roles[1].held.0, 0, 0],
        ];
        attributes.map(|attribute| {
            let next = numbers.len();
            *numbers.entry(attribute).or_insert(next)
        })
    });
    (rows.collect(), numbers.len())
}

/// The weights being trained. The first tensor holds attributes' rows, not embeddings.
struct Student {
    attributes: Vec<[usize; 6]>,
    tensors: Vec<Tensor>,
}

impl Student {
    fn new(forms: &Forms, random: &mut Pcg32) -> Self {
        let (attributes, rows) = attribute_rows(forms);
        let mut lengths = Model::zeros(forms).0.map(|tensor| tensor.len());
        lengths[0] = rows * EMBEDDING;
        let spreads = lengths.into_iter().zip([0.15, 0.2, 0.1, 0.12, 0.0, 0.1]);
        let tensors = spreads.map(|(length, spread)| Tensor::new(length, spread, random));
        Self {
            attributes,
            tensors: tensors.collect(),
        }
    }

    fn write_to(&self, model: &mut Model) {
        let rows = self.tensors[0].weights.as_chunks::<EMBEDDING>().0;
        for (embedding, attributes) in model.embeddings().iter_mut().zip(&self.attributes) {
            *embedding = std::array::from_fn(|i| attributes.iter().map(|&row| rows[row][i]).sum());
        }
        for (tensor, trained) in model.0.iter_mut().zip(&self.tensors).skip(1) {
            tensor.clone_from(&trained.weights);
        }
    }

    fn learn(&mut self, mut gradient: Model, rate: f32) {
        let mut rows = vec![[0.0; EMBEDDING]; self.tensors[0].weights.len() / EMBEDDING];
        for (slopes, attributes) in gradient.embeddings().iter().zip(&self.attributes) {
            for &row in attributes {
                (0..EMBEDDING).for_each(|i| rows[row][i] += slopes[i]);
            }
        }
        gradient.0[0] = rows.into_flattened();
        self.tensors
            .iter_mut()
            .zip(&gradient.0)
            .for_each(|(tensor, slopes)| tensor.update(slopes, rate));
    }
}

impl Train {
    pub fn run(&self) -> Result<()> {
        let forms = Forms::get();
        let began = std::time::Instant::now();
        let mut student = Student::new(forms, &mut Pcg32::seed_from_u64(self.seed));
        let mut model = Model::zeros(forms);
        let blank = Arc::new(OrderingNet::blank(forms));
        let lane = |number| Lane {
            solver: OutcomeSolver::with(SolverSetup {
                net: blank.clone(),
                table_bytes: TABLE_BYTES,
                landmarks: Landmarks::new(Vec::new(), 1),
                landmark_work: u64::MAX,
            }),
            random: Pcg32::new(self.seed, number),
            samples: VecDeque::new(),
            owed: 0,
            gradient: model.clone(),
            squared_error: 0.0,
        };
        let mut lanes: Vec<_> = (0..self.lanes).map(lane).collect();
        let mut tenths = 0;
        let mut reported = 0;
        for step in 0.. {
            let done = self.seconds.map_or(step as f32 / self.steps as f32, |all| {
                began.elapsed().as_secs_f32() / all
            });
            student.write_to(&mut model);
            if step > reported && done * 10.0 >= (tenths + 1) as f32 {
                let squares: f32 = lanes
                    .iter_mut()
                    .map(|lane| std::mem::take(&mut lane.squared_error))
                    .sum();
                let error = (squares / ((step - reported) * BATCH * lanes.len()) as f32).sqrt();
                say!("step {step}: root mean square error {error:.3}");
                let written = std::fs::write(&self.out, model.to_bytes(forms));
                written.with_context(|| format!("cannot write {}", self.out.display()))?;
                tenths += 1;
                reported = step;
            }
            if done >= 1.0 || done.is_nan() {
                break;
            }
            if step % STEPS_BETWEEN_NETS == 0 {
                let net = Arc::new(
                    OrderingNet::read(forms, &model.to_bytes(forms))
                        .context("the net does not read back")?,
                );
                lanes
                    .iter_mut()
                    .for_each(|lane| lane.solver.change_net(net.clone()));
            }
            thread::scope(|scope| {
                for lane in &mut lanes {
                    scope.spawn(|| lane.step(&model));
                }
            });
            let mut gradient = Model::zeros(forms);
            for lane in &lanes {
                for (total, part) in gradient.0.iter_mut().zip(&lane.gradient.0) {
                    total
                        .iter_mut()
                        .zip(part)
                        .for_each(|(total, part)| *total += part);
                }
            }
            student.learn(
                gradient,
                self.rate * (step as f32 / WARM_UP_STEPS).min(1.01 - done),
            );
        }
        Ok(())
    }
}
