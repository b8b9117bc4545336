//! Every reason is true of the board and tells its move from the rival, and most moves get one.

use super::{cell, played_games, reviewed, shipped_puzzles, truths, vectors, vectors::replay};
use ninefold::coach::{
    Assessment, Attempt, Drawing, Goal, Judgement, Lines, Progress, Rank, Reason, Theme, Why,
};
use ninefold::{Board, Cell, Engine, Hint, Limits, Player, Position, Square, Variant};
use std::collections::BTreeSet;

/// Checks reasons, and keeps the ids of the messages that it has seen.
#[derive(Default)]
struct Checker {
    engine: Engine,
    seen: BTreeSet<String>,
}

impl Checker {
    #[track_caller]
    fn check(
        &mut self,
        reason: &Reason,
        position: Position,
        line: &[Cell],
        rivals: &[(&[Cell], &str)],
    ) {
        let marks = &reason.drawing.marks;
        let mut board = position;
        for &(cell, player) in marks {
            assert_eq!(player, board.turn());
            board = board.play(cell).unwrap();
        }
        assert_eq!(marks[0].0, line[0]);
        assert!(marks.len() < 3 || marks.iter().map(|it| it.0).eq(line[..marks.len()].to_vec()));
        assert!(
            reason
                .drawing
                .cells
                .iter()
                .all(|&it| !position.is_occupied(it))
        );
        assert!(
            reason
                .drawing
                .sends
                .iter()
                .all(|(from, to)| from.square() == *to)
        );
        if reason.theme == Theme::Line {
            return;
        }
        let sentence = reason.sentence(None);
        let truth = rivals
            .iter()
            .flat_map(|(rival, name)| truths::reasons(position, line, rival, name))
            .find(|it| it.1 == sentence);
        let Some((id, _)) = truth else {
            panic!("untrue: {sentence}\n{position}\n{line:?}\n{rivals:?}");
        };
        self.seen.insert(id);
        // Only the names change when a side is "you".
        for you in Player::ALL {
            let expected = sentence
                .replace(&format!("{you} runs"), "you run")
                .replace(&format!(" {you}"), " you");
            assert_eq!(reason.sentence(Some(you)), expected);
        }
    }

    /// Checks what is said of a move that trails and of the better move, and gives the first.
    #[track_caller]
    fn mistake(&mut self, position: Position, assessment: &Assessment) -> Reason {
        let hints = [assessment.played(), assessment.alternative().unwrap()];
        let [played, better] = hints.map(|it| self.line(position, it));
        let lines = Lines {
            played: &played,
            better: &better,
        };
        let against = Reason::for_mistake(position, assessment, lines).unwrap();
        self.check(&against, position, &played, &[(&better, "A better move")]);
        let in_favour = Reason::for_better(position, assessment, lines).unwrap();
        self.check(&in_favour, position, &better, &[(&played, "A weaker move")]);
        against
    }

    fn line(&mut self, position: Position, hint: Hint) -> Vec<Cell> {
        if hint.verdict.is_proven() {
            self.engine
                .explain(&position, hint.cell, Limits::NONE)
                .unwrap()
                .line
        } else {
            vec![hint.cell]
        }
    }

    #[track_caller]
    fn why(&mut self, position: Position, hints: &[Hint], line: &[Cell]) -> Why {
        let why = Why::new(position, hints, line[0], line).unwrap();
        let best = [why.best.cell];
        let weaker: Vec<_> = hints
            .iter()
            .filter(|it| it.verdict.compare(why.hint.verdict).is_le())
            .map(|it| [it.cell])
            .collect();
        let mut rivals = vec![(&best[..], "The best move")];
        if !matches!(why.rank, Rank::Trails | Rank::WorseDistance) {
            rivals.push((&[], ""));
            rivals.extend(weaker.iter().map(|it| (&it[..], "A weaker move")));
        }
        if let Some(reason) = &why.reason {
            self.check(reason, position, line, &rivals);
        }
        why
    }

    /// Checks what a puzzle says of `tried`, if it fails where `right` wins.
    fn refutation(&mut self, position: Position, tried: Cell, right: Cell) {
        let mut attempt = Attempt::new(position, Goal::Win, &[right]);
        attempt.play(tried).unwrap();
        while let Some(question) = attempt.question() {
            let hints = self.engine.analyze(&question.position, Limits::NONE);
            attempt.answer(question.position, &hints);
        }
        if let Progress::Refuted(_, reason) = attempt.progress() {
            let line: Vec<_> = reason.drawing.marks.iter().map(|it| it.0).collect();
            self.check(reason, position, &line, &[(&[right], "")]);
        }
    }

    /// Checks all that can be said of the first few moves of a position that is soon solved.
    fn solved(&mut self, position: Position) {
        let hints = self.engine.analyze(&position, Limits::NONE);
        for &hint in hints.iter().take(9) {
            let explanation = self
                .engine
                .explain(&position, hint.cell, Limits::NONE)
                .unwrap();
            let alone = Reason::for_line(position, &explanation).unwrap();
            self.check(&alone, position, &explanation.line, &[(&[], "")]);
            self.why(position, &hints, &explanation.line);
            let assessment = Assessment::new(position, hint.cell, &hints).unwrap();
            if let Some(better) = assessment.alternative() {
                self.mistake(position, &assessment);
                if better.verdict.score() == 1.0 {
                    self.refutation(position, hint.cell, better.cell);
                }
            }
        }
    }
}

/// Each position of every `step`th played game, with the move played in it.
fn played_turns(step: usize) -> impl Iterator<Item = (Position, Cell)> {
    played_games().step_by(step).flat_map(|game| {
        let boards = super::board::boards(*game.beginning().board(), &game.moves());
        boards.into_iter().zip(game.moves()).rev()
    })
}

#[test]
fn every_kind_of_reason_is_given_and_is_true() {
    let mut checker = Checker::default();
    for puzzle in shipped_puzzles().iter().step_by(5) {
        checker.solved(puzzle.position());
    }
    for row in vectors::rows(include_str!("../vectors/endgames.tsv")) {
        if row[2].parse::<u8>().unwrap() <= 16 {
            checker.solved(*replay(row[0], row[1]).board());
        }
    }
    for moves in [
        "",
        "11",
        "22 11",
        "11 22 12",
        "11 21 12 22",
        "11 12 22 13 21",
    ] {
        checker.solved(*replay("classic", moves).board());
    }
    for (position, _) in played_turns(5) {
        let hints = checker.engine.analyze(&position, Limits::nodes(5_000));
        for hint in hints.iter().take(9) {
            checker.why(position, &hints, &[hint.cell]);
        }
    }
    let kinds = [
        "does-",
        "sends-",
        "keeps-",
        "gives-",
        "lets-",
        "count-",
        "leads-to-",
    ];
    let of_no_idea = ["count-of-rival", "leads-to-win", "leads-to-draw"];
    let unseen: Vec<_> = include_str!("../../locales/en/coach.ftl")
        .lines()
        .filter_map(|line| Some(line.split_once(" =")?.0))
        .filter(|id| kinds.iter().any(|it| id.starts_with(it)) && !of_no_idea.contains(id))
        .filter(|id| !checker.seen.contains(*id))
        .collect();
    assert!(unseen.is_empty(), "no position gives {unseen:?}");
}

/// Of the moves that trail the best by 5 points or more: how many Why? tells from it, of how many.
#[derive(Clone, Copy, Default)]
struct Share(usize, usize);

impl Share {
    fn add(&mut self, is_told_apart: bool) {
        self.0 += usize::from(is_told_apart);
        self.1 += 1;
    }
}

/// The share among the moves played, and among all legal moves. Only a played move gets its line.
fn told_apart(variant: Variant, step: usize, nodes: u64) -> [Share; 2] {
    let mut checker = Checker::default();
    let [mut played, mut legal] = [Share::default(); 2];
    for (position, cell) in played_turns(step).filter(|it| it.0.variant() == variant) {
        let hints = checker.engine.analyze(&position, Limits::nodes(nodes));
        for &hint in &hints {
            if Assessment::new(position, hint.cell, &hints).unwrap().cost() < 50 {
                continue;
            }
            legal.add(checker.why(position, &hints, &[hint.cell]).reason.is_some());
            if hint.cell == cell {
                let line = checker.line(position, hint);
                played.add(checker.why(position, &hints, &line).reason.is_some());
            }
        }
    }
    [played, legal]
}

const BIG_VARIANTS: [Variant; 3] = [Variant::Nested, Variant::Ultimate, Variant::UltimateCount];

fn assert_three_in_four_are_told_apart(step: usize, nodes: u64) {
    let shares = BIG_VARIANTS.map(|variant| told_apart(variant, step, nodes));
    for (variant, [played, legal]) in BIG_VARIANTS.iter().zip(shares) {
        println!(
            "{variant}: {} of {} played, {} of {} legal",
            played.0, played.1, legal.0, legal.1
        );
    }
    let told: usize = shares.iter().map(|[played, _]| played.0).sum();
    let all: usize = shares.iter().map(|[played, _]| played.1).sum();
    assert!(all >= 20 && 4 * told >= 3 * all, "{told} of {all}");
}

#[test]
fn most_moves_that_trail_are_told_from_the_best_in_a_sample() {
    assert_three_in_four_are_told_apart(13, 10_000);
}

#[test]
#[ignore = "analyses every position of 60 games"]
fn most_moves_that_trail_are_told_from_the_best() {
    assert_three_in_four_are_told_apart(1, 200_000);
}

/// The mistakes and drops in every `step`th game.
fn mistakes(step: usize, limits: Option<Limits>) -> Vec<(Judgement, Reason)> {
    let mut mistakes = Vec::new();
    for game in played_games().step_by(step) {
        let mut checker = Checker::default();
        let review = reviewed(&mut checker.engine, &game, limits);
        for finding in (0..game.moves().len()).filter_map(|ply| review.drop_at(ply)) {
            let (position, assessment) = (finding.position, finding.assessment);
            mistakes.push((
                assessment.judgement(),
                checker.mistake(position, &assessment),
            ));
        }
    }
    mistakes
}

#[test]
fn the_reasons_of_quick_reviews_are_true() {
    let mistakes = mistakes(9, Some(Limits::nodes(10_000)));
    assert!(
        mistakes
            .iter()
            .filter(|it| it.1.theme != Theme::Line)
            .count()
            >= 10
    );
}

#[test]
#[ignore = "reviews 60 games in full"]
fn four_errors_in_five_get_a_true_reason() {
    let mut errors = mistakes(1, None);
    errors.retain(|it| it.0 == Judgement::Error);
    let all = errors.len();
    errors.retain(|it| it.1.theme != Theme::Line);
    let with_reason = errors.len();
    println!("{all} proven errors, {with_reason} with a reason");
    assert!(all >= 20 && 100 * with_reason >= 80 * all);
}

fn classic_mistake(moves: &str, played: &str) -> Reason {
    let (mut checker, position) = (Checker::default(), *replay("classic", moves).board());
    let hints = checker.engine.analyze(&position, Limits::NONE);
    checker.mistake(
        position,
        &Assessment::new(position, cell(played), &hints).unwrap(),
    )
}

#[test]
fn a_missed_block_is_named_and_drawn() {
    let reason = classic_mistake("11 22 12", "33");
    assert_eq!(
        reason.sentence(Some(Player::O)),
        "This move lets X win the game at the top-right cell."
    );
    assert_eq!(reason.theme, Theme::Block);
    let marks = vec![(cell("33"), Player::O), (cell("13"), Player::X)];
    assert_eq!(
        reason.drawing,
        Drawing {
            marks,
            ..Drawing::default()
        }
    );
}

#[test]
fn a_missed_win_does_not_give_the_cell_away() {
    let reason = classic_mistake("11 21 12 22", "33");
    assert_eq!(
        reason.sentence(Some(Player::X)),
        "A better move wins the game."
    );
    assert_eq!(reason.drawing.marks, [(cell("33"), Player::X)]);
    assert_eq!(
        (reason.drawing.cells, reason.drawing.grids),
        (vec![], Vec::<Square>::new())
    );
}

#[test]
fn the_check_refuses_what_is_not_so_and_what_is_so_of_both_moves() {
    let position = *replay("ultimate", "55").board();
    let said =
        |played, rival| truths::reasons(position, &[cell(played)], &[cell(rival)], "The best move");
    assert_eq!(said("46", "44"), []);
    let ids: Vec<_> = said("45", "44").into_iter().map(|it| it.0).collect();
    assert_eq!(ids, ["count-cell-lines"]);
}
