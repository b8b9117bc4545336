use super::*;
use crate::engine::bench::random_position;
use crate::engine::board::node::Node;
use crate::engine::net::weights::{BLOCKS, WEIGHT_COUNT};
use crate::engine::net::{LOGIT, Net, target};
use crate::lab::training::train::random_weights;
use crate::rules::BigRules;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

const RULES: BigRules = BigRules::UltimateCount;

/// Positions with random labels, already in the order that a pass puts them in.
fn positions(net: &Net, count: usize, random: &mut Pcg32) -> (Vec<Node>, Vec<Sample>) {
    let mut node = |_| {
        let board = random_position(RULES, random.random_range(25..=75), random);
        net.movegen.node(&board, board.turn)
    };
    let mut nodes: Vec<_> = (0..count).map(&mut node).collect();
    nodes.sort_by_key(|node| target(&net.movegen, &node.frame));
    let sample = |node: &Node| Sample {
        classes: node.classes,
        target: target(&net.movegen, &node.frame),
        value: random.random(),
    };
    let samples = nodes.iter().map(sample).collect();
    (nodes, samples)
}

fn mean_loss(pass: &Pass, batch: &[Sample], misses: &[f32]) -> f64 {
    let loss = |i: usize| {
        let [logit, spread] = [0, 1].map(|output| f64::from(pass.outputs[[i, output]]));
        let cross_entropy = logit.exp().ln_1p() - logit * f64::from(batch[i].value);
        cross_entropy + f64::from(SPREAD_WEIGHT) * (spread - f64::from(misses[i])).powi(2) / 2.0
    };
    (0..batch.len()).map(loss).sum::<f64>() / batch.len() as f64
}

/// Each block is moved along random directions, so a wrong gradient of any part of it shows.
#[test]
fn backpropagation_agrees_with_finite_differences_in_every_block() {
    const STEP: f32 = 0.0002;
    let mut random = Pcg32::seed_from_u64(1);
    // A trained net has dead units, which sit just where a rectifier has no gradient.
    let weights = random_weights(RULES, &mut random);
    let net = Net::new(RULES, &weights);
    let model = Model::new(net.movegen.classes);
    let (_, mut batch) = positions(&net, 64, &mut random);
    let pass = model.forward(&weights, &mut batch);
    let misses = pass.misses(&batch);
    let mut gradients = Weights(vec![0.0; WEIGHT_COUNT]);
    pass.backpropagate(&weights, &batch, &misses, &mut gradients);
    for block in BLOCKS {
        let mut error = 0.0;
        let mut size = 0.0;
        for _ in 0..24 {
            let direction: Vec<f32> = block
                .range()
                .map(|_| random.random_range(-STEP..STEP))
                .collect();
            let [ahead, behind] = [1.0, -1.0].map(|sign| {
                let mut moved = weights.clone();
                for (weight, step) in moved.0[block.range()].iter_mut().zip(&direction) {
                    *weight += sign * step;
                }
                mean_loss(&model.forward(&moved, &mut batch), &batch, &misses)
            });
            let terms = gradients[block].iter().zip(&direction);
            let predicted: f64 = terms.map(|(&a, &b)| f64::from(a * b)).sum();
            error += ((ahead - behind) / 2.0 - predicted).abs();
            size += predicted.abs();
        }
        // The steps that cross a rectifier's corner account for a few hundredths.
        assert!(error < 0.05 * size, "{block:?} is {error} out in {size}");
    }
}

#[test]
fn the_engines_integers_give_the_trainers_outputs() {
    let weights = Weights::built_in(RULES);
    let mut net = Net::new(RULES, &weights);
    let (nodes, mut batch) = positions(&net, 300, &mut Pcg32::seed_from_u64(2));
    let pass = Model::new(net.movegen.classes).forward(&weights, &mut batch);
    for (node, outputs) in nodes.iter().zip(pass.outputs.rows()) {
        let evaluation = net.evaluate(node);
        let wanted = [-outputs[0].clamp(-12.0, 12.0), outputs[1].max(0.0)];
        for (points, logit) in [evaluation.score, evaluation.spread]
            .into_iter()
            .zip(wanted)
        {
            let error = points as f32 / LOGIT as f32 - logit;
            assert!(error.abs() < 0.05, "{points} points for {logit}");
        }
    }
}
