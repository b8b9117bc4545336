use crate::vectors::{replay, rows};
use crate::written;
use ninefold::{
    Board, Cell, Engine, Game, Level, Limits, Outcome, Player, Position, Prospect, ReportError,
    Variant,
};
use std::collections::{BTreeSet, HashSet};

fn position(text: &str) -> Position {
    *text.parse::<Game>().unwrap().board()
}

#[test]
fn every_move_of_every_position_has_its_exact_value() {
    let mut engine = Engine::new();
    let mut count = 0;
    for row in rows(include_str!("../vectors/classic.tsv")) {
        let board = position(row[0]);
        assert_eq!(board.turn().name(), row[1]);
        let hints = engine.analyze(&board, Limits::nodes(0));
        assert_eq!(written(&hints), row[2], "{}", row[0]);
        for hint in hints {
            let line = engine
                .explain(&board, hint.cell, Limits::NONE)
                .unwrap()
                .line;
            assert_eq!(Some(line.len() as u8), hint.verdict.plies());
        }
        count += 1;
    }
    assert_eq!(count, 4520);
}

#[test]
fn reports_list_every_move_with_the_best_outcome() {
    let o_first = |text| {
        *ninefold::notation::Reader::new()
            .first(Player::O)
            .read(text)
            .unwrap()
            .game
            .board()
    };
    let cases = [
        (position("x.o.x...."), Prospect::Draw, "33:D6"),
        (
            position("xo..x...."),
            Prospect::Loss,
            "13:L2 21:L2 23:L2 31:L2 32:L2 33:L4",
        ),
        (
            position("x.ox...o."),
            Prospect::Win,
            "22:W3 23:W3 31:W1 33:W3",
        ),
        (position("x.o...x.o"), Prospect::Win, "21:W1"),
        (o_first("x.o...x.o"), Prospect::Win, "23:W1"),
    ];
    for (board, best, moves) in cases {
        let report = Engine::new().report(&board, Limits::NONE).unwrap();
        assert_eq!(
            (report.best, written(&report.moves).as_str()),
            (best, moves)
        );
    }
}

#[test]
fn a_report_that_cannot_be_given_says_why() {
    let error = |board: &Position| Engine::new().report(board, Limits::nodes(100)).unwrap_err();
    assert_eq!(error(&position("xoxxoooxx")), ReportError::BoardFull);
    assert_eq!(error(&position("xxxoo....")), ReportError::GameOver);
    assert_eq!(
        error(replay("ultimate", "55").board()),
        ReportError::Unproven
    );
}

fn choices(engine: &mut Engine, board: &Position) -> BTreeSet<Cell> {
    (0..200)
        .filter_map(|seed| engine.choose(board, Level::Best, seed, Limits::NONE))
        .collect()
}

#[test]
fn perfect_never_loses_whatever_it_chooses_and_whatever_it_meets() {
    let mut engine = Engine::new();
    for (perfect, starter) in Player::ALL
        .into_iter()
        .flat_map(|perfect| Player::ALL.map(|starter| (perfect, starter)))
    {
        let mut waiting = vec![Position::new(Variant::Classic, starter)];
        let mut seen = HashSet::new();
        while let Some(board) = waiting.pop() {
            assert_ne!(
                board.outcome(),
                Some(Outcome::Win(perfect.other())),
                "{board}"
            );
            let mut moves = board.legal_moves();
            if board.turn() == perfect && board.outcome().is_none() {
                // It picks among the moves of the best value, and these seeds reach every one of them.
                let hints = engine.analyze(&board, Limits::NONE);
                moves = hints
                    .iter()
                    .filter(|hint| {
                        hints
                            .iter()
                            .all(|other| other.verdict.compare(hint.verdict).is_le())
                    })
                    .map(|hint| hint.cell)
                    .collect();
                assert!(choices(&mut engine, &board).iter().eq(&moves), "{board}");
            }
            waiting.extend(
                moves
                    .into_iter()
                    .map(|cell| board.play(cell).unwrap())
                    .filter(|next| seen.insert(*next)),
            );
        }
        assert!(seen.len() > 1000);
    }
}

#[test]
fn perfect_takes_a_win_at_once() {
    assert!(
        choices(&mut Engine::new(), &position("xxoox.o.."))
            .iter()
            .map(Cell::to_string)
            .eq(["32", "33"])
    );
}

#[test]
fn each_level_loses_less_often_than_the_one_below() {
    let mut engine = Engine::new();
    let mut loses = |level, seed: u64| {
        let mut board = Position::new(Variant::Classic, Player::ALL[seed as usize % 2]);
        while let Some(cell) = engine.choose(
            &board,
            if board.turn() == Player::X {
                level
            } else {
                Level::Best
            },
            seed,
            Limits::NONE,
        ) {
            board = board.play(cell).unwrap();
        }
        board.outcome() == Some(Outcome::Win(Player::O))
    };
    let losses: Vec<_> = Level::named()
        .map(|level| (0..2000).filter(|&seed| loses(level, seed)).count())
        .collect();
    println!("losses in 2000 games, from easy to best: {losses:?}");
    assert!(
        losses.windows(2).all(|pair| pair[0] > pair[1] + 100) && losses[3] == 0,
        "{losses:?}"
    );
}
