//! The Adam optimiser (Kingma and Ba, 2015), for both kinds of net.

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.995;
/// Keeps a dead unit's moments from going subnormal, which is slow.
const TINY: f32 = 1e-30;

/// The running moments of one tensor's gradient.
pub struct Adam {
    moments: Vec<[f32; 2]>,
    steps: i32,
    epsilon: f32,
}

impl Adam {
    /// A weight whose gradients are well below `epsilon` hardly moves.
    pub fn new(length: usize, epsilon: f32) -> Self {
        Self {
            moments: vec![[0.0; 2]; length],
            steps: 0,
            epsilon,
        }
    }

    /// Takes in a gradient, and gives how far each weight should fall at a rate of 1.
    pub fn step(&mut self, gradient: &[f32]) -> Vec<f32> {
        self.steps += 1;
        let correction =
            (1.0 - SQUARE_DECAY.powi(self.steps)).sqrt() / (1.0 - MEAN_DECAY.powi(self.steps));
        let step = |([mean, square], slope): (&mut [f32; 2], &f32)| {
            *mean += (1.0 - MEAN_DECAY) * (slope - *mean) + TINY;
            *square += (1.0 - SQUARE_DECAY) * (slope * slope - *square) + TINY;
            correction * *mean / (square.sqrt() + self.epsilon)
        };
        self.moments.iter_mut().zip(gradient).map(step).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Adam;

    #[test]
    fn a_steady_gradient_gives_steps_of_one_whatever_its_size() {
        let mut adam = Adam::new(3, 1e-8);
        for _ in 0..50 {
            let steps = adam.step(&[1000.0, -0.01, 0.0]);
            for (step, wanted) in steps.into_iter().zip([1.0, -1.0, 0.0]) {
                assert!((step - wanted).abs() < 1e-3, "{step}");
            }
        }
    }
}
