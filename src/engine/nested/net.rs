//! The net that orders the search. It scores a position by who wins it and how cheaply that is
//! proven. No result depends on it.
//!
//! A form's embedding, through the projection for a corner, an edge or the centre, gives a row:
//!
//! ```text
//! | for one line through the grid: 32 | for another: 32 | for the board: 64 |
//! ```
//!
//! Each line adds its three grids' parts and clips the sum at zero. The outer lines are pooled, and
//! so are the lines through the centre. The board adds nine parts and the features' rows. A layer
//! of 32 turns the two pools and the board into the score. So a mirror image scores the same.

use super::algebra::Form;
use super::features::{FEATURE_ROWS, FEATURES};
use super::forms::Forms;
use super::lines::LINES;
use std::sync::{Arc, LazyLock};

pub const EMBEDDING: usize = 24;
pub const LINE: usize = 32;
pub const BOARD: usize = 64;
pub const ROW: usize = 2 * LINE + BOARD;
pub const HIDDEN: usize = 32;

/// For each grid: 0 for a corner, 1 for an edge, 2 for the centre.
pub const PLACES: [usize; 9] = [0, 1, 0, 1, 2, 1, 0, 1, 0];
/// For each line, which part of each of its grids' rows it takes.
pub const PARTS: [[usize; 3]; 8] = {
    let outer = [0, 0, 0];
    let middle = [1, 0, 1];
    let diagonal = [1, 1, 1];
    [
        outer, outer, outer, outer, middle, middle, diagonal, diagonal,
    ]
};

/// Score points to one unit of log-odds.
pub const LOGIT: i16 = 128;
/// Steps to the unit in a row, and the most steps, of which 19 still fit in sixteen bits.
const ROW_UNIT: f32 = 256.0;
const ROW_LIMIT: f32 = 1700.0;

/// The lengths of a file's tensors: embeddings, projections, feature rows, hidden weights,
/// hidden biases, and output weights followed by their bias.
pub fn tensor_lengths(forms: &Forms) -> [usize; 6] {
    [
        forms.all().len() * EMBEDDING,
        3 * ROW * EMBEDDING,
        FEATURE_ROWS * BOARD,
        HIDDEN * ROW,
        HIDDEN,
        HIDDEN + 1,
    ]
}

/// In a file: the size of a step as a little-endian float, then a signed byte for each weight.
struct Tensor {
    step: f32,
    steps: Vec<i16>,
}

impl Tensor {
    fn read(bytes: &mut &[u8], length: usize) -> Option<Self> {
        let step = f32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?);
        let steps = bytes.split_off(..length)?.iter();
        Some(Self {
            step,
            steps: steps.map(|&byte| i16::from(byte as i8)).collect(),
        })
    }

    fn values(&self) -> Vec<f32> {
        self.steps
            .iter()
            .map(|&steps| f32::from(steps) * self.step)
            .collect()
    }
}

#[derive(Clone)]
#[repr(align(64))]
struct Row([i16; ROW]);

pub struct OrderingNet {
    /// By form, then by place.
    rows: Vec<[Row; 3]>,
    feature_rows: Vec<[i16; BOARD]>,
    hidden: Vec<Row>,
    hidden_step: f32,
    biases: Vec<f32>,
    output: Vec<f32>,
}

#[inline(always)]
fn dot<const N: usize>(first: &[i16; N], second: &[i16; N]) -> i32 {
    (0..N).fold(0, |sum, i| {
        sum.wrapping_add(i32::from(first[i]) * i32::from(second[i]))
    })
}

impl OrderingNet {
    pub fn built_in() -> Arc<Self> {
        static NET: LazyLock<Arc<OrderingNet>> = LazyLock::new(|| {
            let read = OrderingNet::read(Forms::get(), include_bytes!("ordering.net"));
            Arc::new(
                read.expect("ordering.net fits the forms; `lab nested train` makes one that does"),
            )
        });
        NET.clone()
    }

    /// Scores every position 0.
    #[cfg(feature = "lab")]
    pub fn blank(forms: &Forms) -> Self {
        let zeros = |length| Tensor {
            step: 0.0,
            steps: vec![0; length],
        };
        Self::from_tensors(tensor_lengths(forms).map(zeros))
    }

    /// `None` unless the file is whole, and was made for these forms.
    pub fn read(forms: &Forms, bytes: &[u8]) -> Option<Self> {
        let mut bytes = bytes.strip_prefix(&forms.fingerprint())?;
        let tensors = tensor_lengths(forms).map(|length| Tensor::read(&mut bytes, length));
        let tensors: Vec<_> = tensors.into_iter().collect::<Option<_>>()?;
        bytes
            .is_empty()
            .then_some(Self::from_tensors(tensors.try_into().ok()?))
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn from_tensors(
        [embeddings, projections, features, hidden, biases, output]: [Tensor; 6],
    ) -> Self {
        let fixed = |value: f32| (value * ROW_UNIT).clamp(-ROW_LIMIT, ROW_LIMIT) as i16;
        let step = embeddings.step * projections.step;
        let columns = projections.steps.as_chunks().0;
        let rows = |embedding: &[i16; EMBEDDING]| {
            let value = |column| fixed(dot(embedding, &columns[column]) as f32 * step);
            std::array::from_fn(|place| Row(std::array::from_fn(|i| value(place * ROW + i))))
        };
        Self {
            rows: embeddings.steps.as_chunks().0.iter().map(rows).collect(),
            feature_rows: features
                .values()
                .as_chunks()
                .0
                .iter()
                .map(|row| row.map(fixed))
                .collect(),
            hidden: hidden
                .steps
                .as_chunks()
                .0
                .iter()
                .copied()
                .map(Row)
                .collect(),
            hidden_step: hidden.step / ROW_UNIT,
            biases: biases.values(),
            output: output.values(),
        }
    }

    /// Left's log-odds, in points of [`LOGIT`]. It is the same on every machine.
    #[inline]
    #[allow(unsafe_code)]
    pub fn score(&self, grids: &[Form; 9], features: &[u8; FEATURES]) -> i16 {
        #[cfg(target_arch = "x86_64")]
        if std::arch::is_x86_feature_detected!("avx2") {
            // SAFETY: the processor was just seen to have AVX2.
            return unsafe { self.score_with_avx2(grids, features) };
        }
        self.score_with_baseline(grids, features)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn score_with_avx2(&self, grids: &[Form; 9], features: &[u8; FEATURES]) -> i16 {
        self.forward(grids, features)
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn score_with_baseline(&self, grids: &[Form; 9], features: &[u8; FEATURES]) -> i16 {
        self.forward(grids, features)
    }

    /// Plain loops, which the compiler turns into the vectors of whichever caller it is inlined in.
    #[inline(always)]
    fn forward(&self, grids: &[Form; 9], features: &[u8; FEATURES]) -> i16 {
        let row = |grid: usize| &self.rows[grids[grid].index()][PLACES[grid]].0;
        let mut input = [0i16; ROW];
        for (line, (members, parts)) in LINES.iter().zip(&PARTS).enumerate() {
            let part = |member: usize| &row(members[member])[parts[member] * LINE..][..LINE];
            let a = part(0);
            let b = part(1);
            let c = part(2);
            let pool = &mut input[line / 4 * LINE..][..LINE];
            for i in 0..LINE {
                pool[i] = pool[i].wrapping_add(a[i].wrapping_add(b[i]).wrapping_add(c[i]).max(0));
            }
        }
        let mut board = [0i16; BOARD];
        let mut add =
            |part: &[i16]| (0..BOARD).for_each(|i| board[i] = board[i].wrapping_add(part[i]));
        (0..9).for_each(|grid| add(&row(grid)[2 * LINE..]));
        features
            .iter()
            .for_each(|&feature| add(&self.feature_rows[usize::from(feature)]));
        (0..BOARD).for_each(|i| input[2 * LINE + i] = board[i].max(0));
        let mut logit = self.output[HIDDEN];
        for ((weights, bias), output) in self.hidden.iter().zip(&self.biases).zip(&self.output) {
            let sum = dot(&input, &weights.0) as f32 * self.hidden_step + bias;
            logit += if sum > 0.0 { sum } else { 0.0 } * output;
        }
        (logit * f32::from(LOGIT)) as i16
    }
}
