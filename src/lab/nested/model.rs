//! The ordering net in floats, with its gradient.

use super::selfplay::Sample;
use crate::engine::nested::forms::Forms;
use crate::engine::nested::lines::LINES;
use crate::engine::nested::net::{
    BOARD, EMBEDDING, HIDDEN, LINE, PARTS, PLACES, ROW, tensor_lengths,
};

const EMBEDDINGS: usize = 0;
/// Here by place, then embedding, then row. A file has the last two the other way round.
const PROJECTIONS: usize = 1;
const FEATURE_ROWS: usize = 2;
const HIDDEN_WEIGHTS: usize = 3;
const BIASES: usize = 4;
const OUTPUT: usize = 5;

/// The weights, or a number for each weight, in the tensors of the net's file.
#[derive(Clone)]
pub struct Model(pub [Vec<f32>; 6]);

struct Activations {
    lines: [[f32; LINE]; 8],
    input: [f32; ROW],
    hidden: [f32; HIDDEN],
    logit: f32,
}

#[inline(always)]
fn add_scaled(sum: &mut [f32], scale: f32, added: &[f32]) {
    sum.iter_mut()
        .zip(added)
        .for_each(|(sum, added)| *sum += scale * added);
}

/// In sixteen running totals, so that it can use vectors.
#[inline(always)]
fn dot(first: &[f32], second: &[f32]) -> f32 {
    let mut totals = [0.0; 16];
    for (first, second) in first
        .as_chunks::<16>()
        .0
        .iter()
        .zip(second.as_chunks::<16>().0)
    {
        (0..16).for_each(|i| totals[i] += first[i] * second[i]);
    }
    let four: [f32; 4] =
        std::array::from_fn(|i| (totals[i] + totals[i + 8]) + (totals[i + 4] + totals[i + 12]));
    (four[0] + four[2]) + (four[1] + four[3])
}

impl Model {
    pub fn zeros(forms: &Forms) -> Self {
        Self(tensor_lengths(forms).map(|length| vec![0.0; length]))
    }

    pub fn embeddings(&mut self) -> &mut [[f32; EMBEDDING]] {
        self.0[EMBEDDINGS].as_chunks_mut().0
    }

    #[inline(always)]
    fn row<const N: usize>(&self, tensor: usize, number: usize) -> &[f32; N] {
        &self.0[tensor].as_chunks().0[number]
    }

    #[inline(always)]
    fn row_mut<const N: usize>(&mut self, tensor: usize, number: usize) -> &mut [f32; N] {
        &mut self.0[tensor].as_chunks_mut().0[number]
    }

    fn forward(&self, sample: &Sample) -> Activations {
        let mut rows = [[0.0; ROW]; 9];
        let mut lines = [[0.0; LINE]; 8];
        let mut input = [0.0; ROW];
        for (grid, row) in rows.iter_mut().enumerate() {
            let mut sum = [0.0; ROW];
            for (i, &weight) in self
                .row::<EMBEDDING>(EMBEDDINGS, sample.grids[grid].index())
                .iter()
                .enumerate()
            {
                add_scaled(
                    &mut sum,
                    weight,
                    self.row::<ROW>(PROJECTIONS, PLACES[grid] * EMBEDDING + i),
                );
            }
            *row = sum;
            add_scaled(&mut input[2 * LINE..], 1.0, &row[2 * LINE..]);
        }
        for &feature in &sample.features {
            add_scaled(
                &mut input[2 * LINE..],
                1.0,
                self.row::<BOARD>(FEATURE_ROWS, feature.into()),
            );
        }
        input = input.map(|sum| sum.max(0.0));
        for (number, line) in lines.iter_mut().enumerate() {
            for (grid, part) in LINES[number].into_iter().zip(PARTS[number]) {
                add_scaled(line, 1.0, &rows[grid][part * LINE..][..LINE]);
            }
            *line = line.map(|sum| sum.max(0.0));
            add_scaled(&mut input[number / 4 * LINE..][..LINE], 1.0, line);
        }
        let hidden = std::array::from_fn(|i| {
            (dot(&input, self.row::<ROW>(HIDDEN_WEIGHTS, i)) + self.0[BIASES][i]).max(0.0)
        });
        let logit = dot(&hidden, &self.0[OUTPUT]) + self.0[OUTPUT][HIDDEN];
        Activations {
            lines,
            input,
            hidden,
            logit,
        }
    }

    #[cfg(test)]
    pub fn logit(&self, sample: &Sample) -> f32 {
        self.forward(sample).logit
    }

    /// Adds the gradient of the sample's cross-entropy, and returns the error in its value.
    pub fn backpropagate(&self, sample: &Sample, gradient: &mut Self) -> f32 {
        let Activations {
            lines,
            input,
            hidden,
            logit,
        } = self.forward(sample);
        let error = (logit / 2.0).tanh() - sample.value;
        add_scaled(&mut gradient.0[OUTPUT], error / 2.0, &hidden);
        gradient.0[OUTPUT][HIDDEN] += error / 2.0;
        let mut by_input = [0.0; ROW];
        for i in (0..HIDDEN).filter(|&i| hidden[i] > 0.0) {
            let by_hidden = error / 2.0 * self.0[OUTPUT][i];
            gradient.0[BIASES][i] += by_hidden;
            add_scaled(
                gradient.row_mut::<ROW>(HIDDEN_WEIGHTS, i),
                by_hidden,
                &input,
            );
            add_scaled(&mut by_input, by_hidden, self.row::<ROW>(HIDDEN_WEIGHTS, i));
        }
        let passed = |active: f32, slope: f32| if active > 0.0 { slope } else { 0.0 };
        let by_board: [f32; BOARD] =
            std::array::from_fn(|i| passed(input[2 * LINE + i], by_input[2 * LINE + i]));
        for &feature in &sample.features {
            add_scaled(
                gradient.row_mut::<BOARD>(FEATURE_ROWS, feature.into()),
                1.0,
                &by_board,
            );
        }
        let mut by_rows = [[0.0; ROW]; 9];
        for (number, line) in lines.iter().enumerate() {
            let by_line: [f32; LINE] =
                std::array::from_fn(|i| passed(line[i], by_input[number / 4 * LINE + i]));
            for (grid, part) in LINES[number].into_iter().zip(PARTS[number]) {
                add_scaled(&mut by_rows[grid][part * LINE..][..LINE], 1.0, &by_line);
            }
        }
        for (grid, mut by_row) in by_rows.into_iter().enumerate() {
            by_row[2 * LINE..].copy_from_slice(&by_board);
            let form = sample.grids[grid].index();
            for (i, &weight) in self.row::<EMBEDDING>(EMBEDDINGS, form).iter().enumerate() {
                let projection = PLACES[grid] * EMBEDDING + i;
                gradient.embeddings()[form][i] +=
                    dot(&by_row, self.row::<ROW>(PROJECTIONS, projection));
                add_scaled(
                    gradient.row_mut::<ROW>(PROJECTIONS, projection),
                    weight,
                    &by_row,
                );
            }
        }
        error
    }

    /// The net's file, each tensor rounded to 255 steps.
    pub fn to_bytes(&self, forms: &Forms) -> Vec<u8> {
        let mut tensors = self.0.clone();
        for (number, weight) in tensors[PROJECTIONS].iter_mut().enumerate() {
            let place = number / (ROW * EMBEDDING);
            let column = number / EMBEDDING % ROW;
            let i = number % EMBEDDING;
            *weight = self.row::<ROW>(PROJECTIONS, place * EMBEDDING + i)[column];
        }
        let mut bytes = forms.fingerprint().to_vec();
        for tensor in tensors {
            let step = tensor
                .iter()
                .fold(f32::MIN_POSITIVE, |most, weight| most.max(weight.abs()))
                / 127.0;
            bytes.extend(step.to_le_bytes());
            bytes.extend(
                tensor
                    .iter()
                    .map(|weight| (weight / step).round() as i8 as u8),
            );
        }
        bytes
    }
}
