//! The chances of a win, a draw and a loss.

use crate::endgames::endgames;
use ninefold::{Board, Chances, Engine, Limits, Verdict};

#[test]
fn chances_add_up_to_the_score_and_a_zero_is_never_wrong() {
    let mut estimates = 0;
    let mut half_proofs = 0;
    let mut engine = Engine::new().with_memory(1 << 20);
    for (number, (board, values)) in endgames(15..=81).into_iter().enumerate() {
        let hints = engine.analyze(&board, Limits::nodes(30 << (number % 10)));
        for (hint, value) in hints.iter().zip(values.split(' ')) {
            let Chances { win, draw, loss } = hint.chances;
            assert_eq!(win + draw + loss, 1000);
            assert_eq!(f64::from(2 * win + draw) / 2000.0, hint.verdict.score());
            let of_the_truth = [(":W", win), (":D", draw), (":L", loss)]
                .into_iter()
                .find(|it| value.contains(it.0));
            assert_ne!(of_the_truth.unwrap().1, 0, "{board}: {value} {hint:?}");
            if let Verdict::Estimate { .. } = hint.verdict {
                assert!(win.max(draw).max(loss) < 1000, "{board}: {hint:?}");
                assert_eq!(hint.chances.can_draw(), board.variant().has_draws());
                estimates += 1;
                half_proofs += usize::from(win == 0 || loss == 0);
            }
        }
    }
    assert!(
        estimates > 200 && half_proofs > 20,
        "{estimates} estimates, {half_proofs} half proven"
    );
}

#[test]
fn the_default_limits_end_early_in_a_game() {
    let game = crate::vectors::replay("ultimate", crate::OUT_OF_BOOK);
    let hints = Engine::new().analyze(game.board(), Limits::default());
    assert!(
        hints
            .iter()
            .all(|hint| !hint.book && hint.chances.draw > 400),
        "{hints:?}"
    );
}
