//! Holds what the lessons say against the rules and the engine. docs/learning.md lists the claims.

use ninefold::app::learn::{Answer, Course, Exercise};
use ninefold::coach::{Kind, places};
use ninefold::{Board, Cell, Engine, Hint, Limits, Outcome, Player, Position, Square, Verdict};
use std::sync::LazyLock;

const FILE: &str = include_str!("../../assets/lessons.tsv");
const NODES: Limits = Limits::nodes(40_000);
/// Room for one net's estimates to differ from the next one's.
const LEEWAY: f64 = 0.2;

/// An exercise, with the claims of its rows and the engine's hints.
struct Case {
    exercise: Exercise,
    goal: &'static str,
    claims: Vec<&'static str>,
    hints: Vec<Hint>,
}

static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let rows = FILE.lines().map(|row| row.split('\t').collect::<Vec<_>>());
    let mut claims = rows.filter(|row| ["step", "right", "wrong"].contains(&row[0]));
    let mut next = || claims.next().unwrap()[5];
    let mut engine = Engine::new();
    let lessons = Course::read(FILE).unwrap().lessons.into_iter();
    let case = |exercise: Exercise| Case {
        goal: next(),
        claims: exercise.answers.iter().map(|_| next()).collect(),
        hints: engine.analyze(&exercise.position, NODES),
        exercise,
    };
    lessons.flat_map(|it| it.exercises).map(case).collect()
});

fn owner(position: Position, grid: Square) -> Option<Player> {
    position.as_big()?.grid_outcome(grid)?.winner()
}

fn has_line(holds: impl Fn(Square) -> bool) -> bool {
    let lines = [
        [0, 1, 2],
        [3, 4, 5],
        [6, 7, 8],
        [0, 3, 6],
        [1, 4, 7],
        [2, 5, 8],
        [0, 4, 8],
        [2, 4, 6],
    ];
    (lines.iter()).any(|line| line.iter().all(|&it| holds(Square::ALL[it])))
}

/// The empty cells of `grid` that would give `player` three in a row there.
fn takers(position: Position, player: Player, grid: Square) -> Vec<Cell> {
    let is_own = |square| position.player_at(Cell::within(grid, square)) == Some(player);
    let takes = |it: &Cell| it.grid() == grid && has_line(|at| at == it.square() || is_own(at));
    position.open_cells().into_iter().filter(takes).collect()
}

/// By brute force: whether `cell` wins within `marks`, whatever the replies.
fn wins(position: Position, cell: Cell, marks: usize) -> bool {
    let (after, won) = (position.play(cell).unwrap(), Outcome::Win(position.turn()));
    let fails = |reply| {
        let next = after.play(reply).unwrap();
        let wins_later = |&cell: &Cell| marks >= 3 && wins(next, cell, marks - 2);
        next.outcome() == Some(won) || next.legal_moves().iter().any(wins_later)
    };
    match after.outcome() {
        Some(outcome) => outcome == won,
        None => marks >= 2 && after.legal_moves().into_iter().all(fails),
    }
}

impl Case {
    fn verdict(&self, cell: Cell) -> Verdict {
        self.hints
            .iter()
            .find(|it| it.cell == cell)
            .unwrap()
            .verdict
    }

    /// Whether `claim` is true of the first move of `line`. A reply is the line's, if it has one.
    fn holds(&self, claim: &str, before: Position, line: &[Cell]) -> bool {
        if let Some(opposite) = claim.strip_prefix('!') {
            return !self.holds(opposite, before, line);
        }
        let (word, rest) = claim.split_once(':').unwrap_or((claim, ""));
        let (cell, mover) = (line[0], before.turn());
        let after = before.play(cell).unwrap();
        let sent_to = after.as_big().and_then(|it| it.sent_to());
        let is_named = |grid| rest.is_empty() || rest == places::square(grid);
        let number = || rest.parse::<usize>().unwrap();
        let replies = after.legal_moves();
        let grids = |player| {
            (Square::ALL.iter())
                .filter(|&&it| owner(after, it) == Some(player))
                .count()
        };
        match word {
            "any" => true,
            "at" => cell.to_string() == rest,
            "sends" => after.outcome().is_none() && sent_to.is_some_and(is_named),
            "free" => after.outcome().is_none() && sent_to.is_none(),
            "takes" => owner(after, cell.grid()) == Some(mover) && is_named(cell.grid()),
            "blocks" => {
                takers(before, mover.other(), cell.grid()).contains(&cell) && is_named(cell.grid())
            }
            "threats" => takers(after, mover, cell.grid()).len() == number(),
            "deciders" => {
                let decides = |&&grid: &&Square| {
                    after.as_big().unwrap().grid_outcome(grid).is_none()
                        && has_line(|it| it == grid || owner(after, it) == Some(mover))
                };
                Square::ALL.iter().filter(decides).count() == number()
            }
            "grids" => format!("{}-{}", grids(Player::X), grids(Player::O)) == rest,
            "W" => wins(before, cell, number()),
            "L" => replies.iter().any(|&it| wins(after, it, number() - 1)),
            "hint" => self.verdict(cell).to_string().starts_with(rest),
            "ringed" => {
                let shown = &self.exercise.hints;
                let best = shown.iter().max_by(|a, b| a.verdict.compare(b.verdict));
                best.unwrap().cell == cell
            }
            "reply" if line.len() > 1 => self.holds(rest, after, &line[1..]),
            "reply" => replies.iter().any(|&it| self.holds(rest, after, &[it])),
            "all" => {
                !replies.is_empty() && replies.iter().all(|&it| self.holds(rest, after, &[it]))
            }
            _ => panic!("unknown claim {claim}"),
        }
    }

    fn all_hold(&self, claims: &str, line: &[Cell]) -> bool {
        (claims.split(' ')).all(|claim| self.holds(claim, self.exercise.position, line))
    }

    /// Each legal move's line, with its answer and that answer's claims.
    fn tries(&self) -> Vec<(Vec<Cell>, &Answer, &str)> {
        let Exercise { task, answers, .. } = &self.exercise;
        let answered = |cell| {
            let answer = self.exercise.answer(cell);
            let (answer, line) = answer.unwrap_or_else(|| panic!("{task}: no reply to {cell}"));
            let place = answers.iter().position(|it| std::ptr::eq(it, answer));
            (line, answer, self.claims[place.unwrap()])
        };
        let moves = self.exercise.position.legal_moves().into_iter();
        moves.map(answered).collect()
    }
}

#[test]
fn the_moves_accepted_are_just_those_that_meet_the_goal() {
    for case in CASES.iter() {
        let (task, tries) = (&case.exercise.task, case.tries());
        assert_eq!(case.exercise.position.turn(), Player::X, "{task}");
        assert!(tries.iter().any(|it| it.1.is_right), "{task}");
        for (line, answer, _) in tries {
            let meets_goal = case.all_hold(case.goal, &line[..1]);
            assert_eq!(answer.is_right, meets_goal, "{task}: {}", line[0]);
        }
    }
}

#[test]
fn every_reply_is_true_of_every_move_that_gets_it() {
    for case in CASES.iter() {
        let (task, tries) = (&case.exercise.task, case.tries());
        for (line, _, claims) in &tries {
            assert!(case.all_hold(claims, line), "{task}: {line:?} {claims}");
        }
        for answer in &case.exercise.answers {
            let uses = tries.iter().filter(|it| std::ptr::eq(it.1, answer)).count();
            let is_used = uses > 0 && (answer.lines.is_empty() || uses == answer.lines.len());
            assert!(is_used, "{task}: {}", answer.sentence);
        }
    }
}

#[test]
fn a_false_claim_is_caught() {
    let case = CASES
        .iter()
        .find(|it| it.exercise.task == "Win the centre grid")
        .unwrap();
    let taking = [crate::tab::cell("64")];
    assert!(case.all_hold("takes:centre sends:bottom-left !free", &taking));
    for claim in [
        "takes:top",
        "sends:top",
        "free",
        "blocks",
        "W:3",
        "L:2",
        "reply:takes",
    ] {
        assert!(!case.all_hold(claim, &taking), "{claim}");
    }
}

#[test]
fn the_words_of_a_reply_are_backed_by_its_claims() {
    let backing = [
        ("O wins", &["reply:W:1", "L:2"][..]),
        ("and wins", &["reply:W:1", "L:2"]),
        ("and takes it", &["reply:takes"]),
        ("gives O a free move", &["free"]),
        ("plays anywhere", &["free"]),
        ("takes no grid", &["!takes"]),
        ("a draw", &["hint:D", "reply:grids:4-4"]),
        ("@", &["sends"]),
    ];
    for case in CASES.iter() {
        for (answer, claims) in case.exercise.answers.iter().zip(&case.claims) {
            let sentence = &answer.sentence;
            for (_, needed) in backing.iter().filter(|it| sentence.contains(it.0)) {
                let is_backed = |claim: &str| needed.iter().any(|it| claim.starts_with(it));
                assert!(claims.split(' ').any(is_backed), "{sentence}: {claims}");
            }
            for grid in Square::ALL.map(places::square) {
                let sends =
                    ["O to", "you to", "must play in"].map(|it| format!("{it} the {grid} grid"));
                if sends.iter().any(|it| sentence.contains(it)) {
                    let names = |claim: &str| claim.ends_with(&format!(":{grid}"));
                    assert!(claims.split(' ').any(names), "{sentence}: {claims}");
                }
            }
        }
    }
}

#[test]
fn the_engine_agrees_with_each_lesson() {
    for case in CASES.iter() {
        let (task, tries) = (&case.exercise.task, case.tries());
        for (line, _, claims) in &tries {
            let verdict = case.verdict(line[0]);
            for claim in claims.split(' ') {
                let agrees = match claim {
                    _ if claim.starts_with("W:") => matches!(verdict, Verdict::Win { .. }),
                    _ if claim.starts_with("L:") || claim == "reply:W:1" => {
                        matches!(verdict, Verdict::Loss { .. })
                    }
                    _ => true,
                };
                assert!(agrees, "{task}: {} is {verdict}, not {claim}", line[0]);
            }
        }
        let best = |is_right| {
            let moves = tries.iter().filter(|it| it.1.is_right == is_right);
            moves
                .map(|it| case.verdict(it.0[0]).score())
                .fold(0.0, f64::max)
        };
        assert!(
            best(true) + LEEWAY >= best(false),
            "{task}: a wrong try is better"
        );
    }
}

#[test]
fn the_hints_shown_are_the_engines() {
    let cases: Vec<_> = (CASES.iter())
        .filter(|it| !it.exercise.hints.is_empty())
        .collect();
    assert!(cases.len() >= 3);
    for case in cases {
        assert_eq!(case.exercise.hints.len(), case.hints.len());
        for Hint { cell, verdict, .. } in &case.exercise.hints {
            let found = case.verdict(*cell);
            match verdict.is_proven() {
                true => assert_eq!(*verdict, found),
                false => assert!(
                    (verdict.score() - found.score()).abs() <= LEEWAY,
                    "{cell} is {found}"
                ),
            }
        }
    }
}

#[test]
fn every_text_fits_the_narrowest_phone() {
    let longest_grid = places::grid(Square::BottomRight);
    for Case { exercise, .. } in CASES.iter() {
        let answers = exercise
            .answers
            .iter()
            .map(|it| (&it.headline, &it.sentence));
        for (headline, sentence) in answers.chain([(&exercise.task, &exercise.sentence)]) {
            assert!(headline.len() <= 32, "{headline}");
            let length = sentence.replace('@', &longest_grid).len();
            assert!((1..=92).contains(&length), "{sentence}");
        }
    }
}

#[test]
fn every_kind_of_mistake_has_a_lesson_and_every_lesson_leads_somewhere() {
    let course = Course::read(FILE).unwrap();
    for kind in Kind::ALL {
        assert!(course.find(kind.name()).is_some(), "{kind:?}");
    }
    for (place, lesson) in course.lessons.iter().enumerate() {
        let name = lesson.name();
        assert_eq!(course.find(name), Some(place));
        assert!(lesson.exercises.len() >= 2, "{name}");
        let has_game = lesson.practice.parse::<ninefold::Variant>().is_ok();
        assert!(has_game || Kind::named(name).is_some(), "{name}");
    }
}
