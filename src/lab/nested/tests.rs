use super::checker::check;
use super::first_moves::{after, first_moves};
use super::model::Model;
use super::proof::ProofWriter;
use super::proving::ensure_every_first_move;
use super::selfplay::play;
use crate::engine::nested::forms::Forms;
use crate::engine::nested::landmarks::Landmarks;
use crate::engine::nested::net::{LOGIT, OrderingNet};
use crate::engine::nested::solver::OutcomeSolver;
use crate::rules::Cell;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::sync::LazyLock;

static PROOF: LazyLock<String> = LazyLock::new(|| {
    let mut solver = OutcomeSolver::new(1 << 24);
    let mut text = Vec::new();
    // The opening table would lead into the far larger proofs of other first moves.
    solver.landmarks = Landmarks::new(Vec::new(), 1);
    ProofWriter::new(&mut solver, &mut text)
        .arrival(&after(Cell::new(3, 4).unwrap()))
        .unwrap();
    String::from_utf8(text).unwrap()
});

#[test]
fn the_proof_of_one_first_move_follows_but_is_not_the_theorem() {
    let first_moves = check(PROOF.as_bytes()).unwrap().first_moves;
    assert!(
        ["45", "54", "56", "65"]
            .iter()
            .all(|cell| first_moves.contains(&cell.to_string()))
    );
    assert!(!first_moves.contains(&"11".to_owned()));
    assert!(ensure_every_first_move(&first_moves).is_err());
}

#[test]
fn the_checker_accepts_the_proof_that_all_81_first_moves_win() {
    let mut solver = OutcomeSolver::new(1 << 28);
    let mut text = Vec::new();
    let mut writer = ProofWriter::new(&mut solver, &mut text);
    first_moves().for_each(|(_, position)| writer.arrival(&position).unwrap());
    ensure_every_first_move(&check(&text[..]).unwrap().first_moves).unwrap();
}

#[test]
fn half_a_proof_shows_no_first_move_to_win() {
    let half: Vec<_> = PROOF.lines().take(PROOF.lines().count() / 2).collect();
    assert!(
        check(half.join("\n").as_bytes())
            .unwrap()
            .first_moves
            .is_empty()
    );
}

#[test]
fn the_checker_refuses_each_kind_of_false_step() {
    // 0 is spent, 1 Left's, 2 Right's, 3 fatal, 4 is a star, 5 goes to whoever moves, 6 is a free
    // move for Right, 7 for Left, 8 is Right's for the taking, and 9 is fatal if Right moves.
    let forms = "form none - -\nform left - -\nform right - -\nform fatal - -\nform none 0 0\nform none 1 2\n\
                 form none - 0\nform none 0 -\nform none - 2\nform none - 3\n\
                 right 0 0 0 0 0 0 0 0 0 replies\nleft 4 0 0 0 0 0 0 0 0 move 0\n";
    assert_eq!(check(forms.as_bytes()).unwrap().claims, 2);
    for (line, complaint) in [
        ("right 4 0 0 0 0 0 0 0 0 replies", "Right has 1 moves"),
        (
            "right 4 0 0 0 0 0 0 0 0 replies 1",
            "a reply does not cover",
        ),
        (
            "right 4 0 0 0 0 0 0 0 0 replies 0",
            "a reply does not cover",
        ),
        ("left 4 4 0 0 0 0 0 0 0 move 0", "no move covers"),
        (
            "left 4 0 0 0 0 0 0 0 0 move 2",
            "not the number of anything earlier",
        ),
        ("left 0 0 0 0 0 0 0 0 0 covers 0", "does not cover"),
        ("left 0 0 0 0 0 0 0 0 0 replies", "no reason that fits"),
        ("right 6 0 0 0 0 0 0 0 0 covers 0", "does not cover"),
        ("right 2 2 2 0 0 0 0 0 0 replies", "already won"),
        ("right 2 2 8 0 0 0 0 0 0 covers 0", "does not cover"),
        ("right 1 1 5 0 0 0 0 0 0 race", "does not win the race"),
        (
            "right 4 0 0 0 0 0 0 0 0 sum 0 0 0 4 0 0 0 0 0 0 0 0",
            "does not win the sum",
        ),
        (
            "right 4 0 0 0 0 0 0 0 0 sum 0 0 0 0 0 0 0 0 0 0 0 0",
            "better than its grid",
        ),
        (
            "right 2 2 5 4 0 0 0 0 0 sum 0 0 0 0 0 4 4 0 0 0 0 0",
            "has no held grid",
        ),
        (
            "right 2 2 5 4 0 0 0 0 0 sum 4 0 0 0 0 4 4 0 0 0 0 0",
            "better than its grid",
        ),
        (
            "right 9 7 0 0 0 0 0 0 0 sum 0 0 0 9 7 0 0 0 0 0 0 0",
            "does not win the sum",
        ),
        (
            "right 1 0 6 0 0 0 0 0 0 sum 0 0 1 7 0 6 0 0 0 0 0 0",
            "not in line with two strong",
        ),
        (
            "right 1 0 0 6 0 0 0 0 0 sum 0 6 1 7 0 0 6 0 0 0 0 0",
            "better than its grid",
        ),
        ("form none 2 -", "gives the grid to the other player"),
        ("form left 0 -", "has options"),
        ("right 0 0 0", "neither a form nor a claim"),
    ] {
        let error = format!(
            "{:#}",
            check(format!("{forms}{line}").as_bytes())
                .err()
                .expect(line)
        );
        assert!(
            error.starts_with("line 13 ") && error.contains(complaint),
            "{line}: {error}"
        );
    }
}

#[test]
fn the_checker_uses_nothing_else_in_the_crate() {
    assert!(!include_str!("checker/mod.rs").contains("super::"));
    for text in [
        include_str!("checker/mod.rs"),
        include_str!("checker/games.rs"),
        include_str!("checker/sums.rs"),
    ] {
        assert!(!text.contains("crate::") && !text.contains("super::super"));
    }
}

#[test]
fn the_gradient_is_the_slope_of_the_score_that_the_engine_computes() {
    let forms = Forms::get();
    let mut random = Pcg32::seed_from_u64(1);
    let mut model = Model::zeros(forms);
    model
        .0
        .iter_mut()
        .flatten()
        .for_each(|weight| *weight = random.random_range(-0.25..0.25));
    let net = OrderingNet::read(forms, &model.to_bytes(forms)).unwrap();
    let mut solver = OutcomeSolver::new(1 << 20);
    let samples: Vec<_> = (0..6)
        .flat_map(|_| play(&mut solver, &mut random))
        .collect();
    assert!(samples.len() > 10);
    let mut gradient = Model::zeros(forms);
    for sample in &samples {
        let score = f32::from(net.score(&sample.grids, &sample.features)) / f32::from(LOGIT);
        assert!(
            (score - model.logit(sample)).abs() < 0.08,
            "{score} and {}",
            model.logit(sample)
        );
        model.backpropagate(sample, &mut gradient);
    }
    let loss = |model: &Model| -> f64 {
        let cross_entropy =
            |logit: f64, value: f64| logit.exp().ln_1p() - logit * (value + 1.0) / 2.0;
        samples
            .iter()
            .map(|it| cross_entropy(model.logit(it).into(), it.value.into()))
            .sum()
    };
    for (tensor, slopes) in gradient.0.iter().enumerate() {
        let steepest = (0..slopes.len())
            .max_by(|&a, &b| slopes[a].abs().total_cmp(&slopes[b].abs()))
            .unwrap();
        let [above, below] = [1e-3, -1e-3].map(|nudge| {
            let mut nudged = model.clone();
            nudged.0[tensor][steepest] += nudge;
            loss(&nudged)
        });
        let ratio = (above - below) / 2e-3 / f64::from(slopes[steepest]);
        assert!((ratio - 1.0).abs() < 0.05, "tensor {tensor}: {ratio}");
    }
}
