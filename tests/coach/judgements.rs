//! One move beside the others.

use super::{cell, vectors};
use ninefold::coach::{Assessment, Judgement};
use ninefold::{Board, Engine, Hint, Limits, Verdict};

const WIN: Verdict = Verdict::Win {
    plies: 9,
    exact: true,
};
const DRAW: Verdict = Verdict::Draw { plies: None };
const LOSS: Verdict = Verdict::Loss {
    plies: 8,
    exact: true,
};

const fn estimate(percent: u16) -> Verdict {
    Verdict::Estimate {
        permille: 10 * percent,
    }
}

/// The first of `verdicts` is that of the move played.
fn assessed(verdicts: &[Verdict]) -> Assessment {
    let position = *vectors::replay("ultimate", "55").board();
    let mut hints = Engine::new().analyze(&position, Limits::nodes(1));
    hints.truncate(verdicts.len());
    for (hint, &verdict) in hints.iter_mut().zip(verdicts) {
        hint.verdict = verdict;
    }
    Assessment::new(position, hints[0].cell, &hints).unwrap()
}

#[test]
fn an_error_takes_two_proofs_and_noise_is_no_mistake() {
    let slower = Verdict::Win {
        plies: 11,
        exact: true,
    };
    let cases: [(&[Verdict], Judgement); 12] = [
        (&[DRAW, WIN], Judgement::Error),
        (&[LOSS, DRAW], Judgement::Error),
        (&[LOSS, estimate(70), DRAW], Judgement::Error),
        (&[LOSS, estimate(70)], Judgement::Weak),
        (&[estimate(20), WIN], Judgement::Weak),
        (&[estimate(40), estimate(60)], Judgement::Weak),
        (&[estimate(50), estimate(60)], Judgement::Good),
        (&[estimate(2), estimate(20)], Judgement::Good),
        (&[estimate(80), WIN], Judgement::Good),
        (&[slower, WIN], Judgement::Good),
        (&[estimate(58), estimate(60)], Judgement::Best),
        (&[LOSS], Judgement::Best),
    ];
    for (verdicts, judgement) in cases {
        let assessment = assessed(verdicts);
        assert_eq!(assessment.judgement(), judgement, "{verdicts:?}");
        assert_eq!(assessment.better().is_some(), judgement.is_mistake());
    }
    let sure = assessed(&[LOSS, estimate(70), DRAW]).better().unwrap();
    assert_eq!((sure.cell, sure.verdict), (cell("46"), DRAW));
}

#[test]
fn the_errors_of_solved_positions_are_the_moves_with_a_worse_outcome() {
    let mut engine = Engine::new();
    let rows = vectors::rows(include_str!("../vectors/endgames.tsv"));
    for row in rows.filter(|row| row[2].parse::<u8>().unwrap() <= 16) {
        let position = *vectors::replay(row[0], row[1]).board();
        let hints: Vec<Hint> = engine.analyze(&position, Limits::NONE);
        let outcome = |value: &str| "LDW".find(&value[3..4]).unwrap();
        let best = row[3].split(' ').map(outcome).max().unwrap();
        assert_eq!(row[3].split(' ').count(), position.legal_moves().len());
        for value in row[3].split(' ') {
            let assessment = Assessment::new(position, cell(&value[..2]), &hints).unwrap();
            let judgement = assessment.judgement();
            assert_eq!(
                judgement == Judgement::Error,
                outcome(value) < best,
                "{row:?}"
            );
            assert_ne!(judgement, Judgement::Weak);
        }
    }
}
