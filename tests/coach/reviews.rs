//! Whole games.

use super::{cell, played_games, reviewed, vectors::replay};
use ninefold::coach::{Judgement, Question, Review};
use ninefold::{Board, Cell, Engine, Game, Hint, Limits, Outcome, Player, Verdict};

const QUICK: Option<Limits> = Some(Limits::nodes(10_000));

fn classic(moves: &str) -> Review {
    reviewed(&mut Engine::new(), &replay("classic", moves), None)
}

fn verdict(review: &Review, you: Option<Player>) -> String {
    review.conclusion().unwrap().sentence(you)
}

#[track_caller]
fn assert_same_marks(one: &Review, other: &Review) {
    let marks = |review: &Review| {
        let plies = 0..=review.progress().1;
        let columns: Vec<_> = plies
            .map(|ply| (review.judgement(ply), review.standing(ply)))
            .collect();
        let findings: Vec<_> = review
            .findings()
            .chain(Player::ALL.into_iter().flat_map(|it| review.drops(it)))
            .map(|it| (it.better.cell, it.better.verdict, it.assessment.reply()))
            .collect();
        (
            columns,
            findings,
            Player::ALL.map(|it| review.accuracy(it)),
            verdict(review, None),
        )
    };
    assert_eq!(marks(one), marks(other));
}

#[test]
fn a_lost_game_is_lost_at_the_move_that_is_marked() {
    let review = classic("11 12 22 33 31 21 13");
    let findings: Vec<_> = review
        .findings()
        .map(|it| (it.ply, it.better.cell))
        .collect();
    assert_eq!(findings, [(1, cell("22"))]);
    assert_eq!(verdict(&review, None), "O lost the game at move 2.");
    assert_eq!(
        verdict(&review, Some(Player::O)),
        "You lost the game at move 2."
    );
    assert_eq!(
        Player::ALL.map(|it| review.accuracy(it)),
        [Some(100), Some(4)]
    );
}

#[test]
fn a_drawn_game_names_the_win_that_slipped() {
    let slipped = classic("11 12 13 22 32 21 23 33 31");
    assert_eq!(verdict(&slipped, None), "X let a win slip at move 3.");
    let flawless = classic("22 11 33 13 12 32 21 23 31");
    assert_eq!(
        verdict(&flawless, None),
        "Neither side made a clear mistake."
    );
}

#[test]
fn every_verdict_agrees_with_the_marks() {
    for game in played_games().step_by(7) {
        let review = reviewed(&mut Engine::new(), &game, QUICK);
        let loser = game.outcome().and_then(Outcome::winner).map(Player::other);
        let blamed = |player| loser.is_none_or(|loser| loser == player);
        let marks: Vec<_> = review
            .findings()
            .filter(|it| blamed(it.position.turn()))
            .collect();
        let conclusion = review.conclusion().unwrap();
        assert_eq!(conclusion.decisive.is_none(), marks.is_empty());
        if let Some(decisive) = conclusion.decisive {
            assert!(marks.contains(&decisive));
            assert!(
                conclusion
                    .sentence(None)
                    .ends_with(&format!("move {}.", decisive.ply + 1))
            );
        }
    }
}

#[test]
fn mirror_images_get_the_same_marks() {
    type Turn = fn(usize, usize) -> (usize, usize);
    let turns: [Turn; 3] = [|r, c| (r, 8 - c), |r, c| (c, r), |r, c| (c, 8 - r)];
    let mut errors = 0;
    for (game, turn) in played_games().step_by(7).zip(turns.iter().cycle()) {
        let turned = |cell: Cell| {
            let (row, column) = turn(cell.row(), cell.column());
            Cell::new(row, column).unwrap()
        };
        let play = |game: Game, cell| game.play(turned(cell)).unwrap();
        let image = game.moves().into_iter().fold(game.beginning(), play);
        let [review, mirrored] = [&game, &image].map(|it| reviewed(&mut Engine::new(), it, QUICK));
        for ply in 0..game.moves().len() {
            assert_eq!(review.judgement(ply), mirrored.judgement(ply));
            errors += usize::from(review.judgement(ply) == Some(Judgement::Error));
        }
        assert!(
            review
                .findings()
                .map(|it| turned(it.better.cell))
                .eq(mirrored.findings().map(|it| it.better.cell))
        );
        // What is stored for one serves the other.
        let blank = Review::new(*image.beginning().board(), &image.moves());
        assert_eq!(blank.name(), review.name());
        assert_same_marks(&blank.restored(&review.text().unwrap()).unwrap(), &mirrored);
    }
    assert!(errors > 0);
}

fn blank_of_a_missed_block() -> Review {
    let moves = ["11", "22", "12", "33", "13"].map(cell);
    Review::new(*replay("classic", "").board(), &moves)
}

#[test]
fn the_stored_form_stays_readable() {
    let (review, blank) = (classic("11 22 12 33 13"), blank_of_a_missed_block());
    let text = "~@V@W).*@RJ-)(f@N@O*.*Ip@K*)(**DzE010L";
    assert_eq!(review.text().as_deref(), Some(text));
    assert_eq!(blank.text(), None);
    let restored = blank.restored(text).unwrap();
    assert_same_marks(&restored, &review);
    assert!(!restored.is_outdated() && !review.is_outdated());
    for damaged in [
        "",
        &text[1..],
        &text[..text.len() - 1],
        &format!("{text}("),
        &text.replace(&text[1..2], "é"),
    ] {
        assert_eq!(blank.restored(damaged), None);
    }
}

#[test]
fn the_first_stored_form_keeps_its_marks_and_its_accuracy_and_is_told_apart() {
    let text = "@V@W)@RJ-)@N@O*Ip@K***DzE01";
    let restored = blank_of_a_missed_block().restored(text).unwrap();
    let findings: Vec<_> = restored
        .findings()
        .map(|it| (it.ply, it.better.cell))
        .collect();
    assert_eq!(findings, [(3, cell("13"))]);
    assert_eq!(
        Player::ALL.map(|it| restored.accuracy(it)),
        [Some(100), Some(53)]
    );
    assert!(restored.is_outdated());
    assert_eq!(restored.text().as_deref(), Some(text));
}

/// A review of a game that O lost, in which O's chances slide by a point a turn from 45%, and O's
/// move after `ply` others seems to cost `cost(ply, limits)` thousandths to a look of `limits`.
fn slide(cost: impl Fn(usize, Limits) -> u16) -> Review {
    let is_lost_by_o = |it: &Game| it.outcome() == Some(Outcome::Win(Player::X));
    let game = played_games().find(is_lost_by_o).unwrap();
    let mut review = Review::new(*game.beginning().board(), &game.moves());
    let boards = super::board::boards(review.start(), &game.moves());
    let turns = boards.iter().zip(game.moves());
    let asked: Vec<_> = turns
        .map(|(&board, cell)| review.as_asked(board, cell))
        .collect();
    let best_for_o = |ply: usize| 450 - 5 * ply as u16;
    while let Some(Question { position, limits }) = review.question() {
        assert!(review.progress().0 < review.progress().1);
        let ply = asked.iter().position(|it| it.0 == position).unwrap();
        let hint = |cell| {
            let permille = match position.turn() {
                Player::O if cell == asked[ply].1 => best_for_o(ply) - cost(ply, limits),
                Player::O => best_for_o(ply),
                Player::X if ply == 0 => 550,
                Player::X => 1000 - best_for_o(ply - 1) + cost(ply - 1, Limits::NONE),
            };
            Hint::new(cell, Verdict::Estimate { permille })
        };
        let hints: Vec<_> = position.legal_moves().into_iter().map(hint).collect();
        review.answer(position, &hints);
    }
    review
}

#[test]
fn a_slow_loss_has_its_largest_drops_named() {
    let review = slide(|ply, _| match ply {
        3 => 40,
        5 => 60,
        9 => 90,
        13 => 70,
        _ => 0,
    });
    assert_eq!(review.findings().count(), 0);
    let drops: Vec<_> = review.drops(Player::O).iter().map(|it| it.ply).collect();
    assert_eq!(drops, [9, 13, 5]);
    assert_eq!(
        verdict(&review, Some(Player::O)),
        "You lost ground little by little. The largest drops were at moves 6, 10 and 14."
    );
    assert_same_marks(&review.restored(&review.text().unwrap()).unwrap(), &review);
}

#[test]
fn a_drop_that_shows_only_a_move_later_gets_a_second_look() {
    let first_look = Limits::nodes(50_000);
    let review = slide(|ply, limits| {
        if ply == 7 && limits != first_look {
            80
        } else {
            0
        }
    });
    assert!(verdict(&review, None).ends_with("The largest drop was at move 8."));
}

#[test]
fn a_slide_with_no_drop_says_where_it_was_steepest() {
    let verdict = verdict(&slide(|_, _| 0), None);
    assert!(
        verdict.starts_with("O lost ground little by little. No one move stands out"),
        "{verdict}"
    );
}

#[test]
fn a_move_is_not_called_weak_on_a_first_look() {
    let game = replay("ultimate", "55");
    let mut review = Review::new(*game.beginning().board(), &game.moves());
    let first = review.question().unwrap();
    let mut hints = Engine::new().analyze(&first.position, Limits::nodes(1));
    let mut answer = |review: &mut Review, permille| {
        for hint in &mut hints {
            let permille = if hint.cell == cell("55") {
                permille
            } else {
                600
            };
            hint.verdict = ninefold::Verdict::Estimate { permille };
        }
        review.answer(first.position, &hints);
    };
    answer(&mut review, 300);
    assert_eq!((review.judgement(0), review.findings().count()), (None, 0));
    assert_ne!(review.question().unwrap().limits, first.limits);
    answer(&mut review, 590);
    assert_eq!(
        (review.judgement(0), review.is_done()),
        (Some(Judgement::Best), true)
    );
}

#[test]
fn the_verdict_on_an_unmarked_loss_says_whether_the_start_was_lost_already() {
    let game = played_games().next().unwrap();
    let mut engine = Engine::new();
    let mut verdict = |proven_plies: usize| {
        let mut review = Review::new(*game.beginning().board(), &game.moves());
        while let Some(Question { position, .. }) = review.question() {
            let mut hints = engine.analyze(&position, Limits::nodes(1_000));
            if 81 - position.open_cells().len() >= proven_plies {
                let even = Verdict::Estimate { permille: 500 };
                hints.iter_mut().for_each(|hint| hint.verdict = even);
            }
            review.answer(position, &hints);
        }
        self::verdict(&review, Some(Player::O))
    };
    assert_eq!(
        [0, 2].map(&mut verdict),
        [
            "You lost ground little by little.",
            "You started in a lost position, and missed no clear chance."
        ]
    );
}
