//! Holds what the lessons say against the rules and the engine. docs/development.md lists the claims.

use ninefold::app::screens::learn::{Exercise, Lesson, Practice};
use ninefold::coach::Theme;
use ninefold::{
    Board, Cell, Engine, Hint, Limits, Outcome, Player, Position, Square, Variant, Verdict,
};
use serde_json::{Value, json};
use std::sync::LazyLock;

const NODES: Limits = Limits::nodes(40_000);
/// Room for one net's estimates to differ from the next one's.
const LEEWAY: f64 = 0.2;

/// An exercise, with its claims and the engine's hints.
struct Case {
    exercise: &'static Exercise,
    task: String,
    goal: String,
    /// Of each answer, the right one first.
    claims: Vec<String>,
    hints: Vec<Hint>,
}

/// A legal move, and the answer that it gets.
struct Try<'a> {
    line: Vec<Cell>,
    /// 0 is the right one.
    answer: usize,
    claims: &'a str,
    reply: String,
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let file: Value = serde_json::from_str(include_str!("../../assets/lessons.json")).unwrap();
    let written = items(&file).iter().flat_map(|it| items(&it["exercises"]));
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let mut engine = Engine::new();
    let case = |(exercise, written): (&'static Exercise, &Value)| Case {
        exercise,
        task: exercise.task(),
        goal: text(&written["goal"]),
        claims: [&written["right"]]
            .into_iter()
            .chain(items(&written["wrong"]))
            .map(|it| text(&it["claims"]))
            .collect(),
        hints: engine.analyze(&exercise.position(), NODES),
    };
    let exercises = Lesson::all().iter().flat_map(|it| &it.exercises);
    exercises.zip(written).map(case).collect()
});

/// As claims write it: `top-right`.
fn name(grid: Square) -> String {
    json!(grid).as_str().unwrap().to_owned()
}

const LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];

fn owner(position: Position, grid: Square) -> Option<Player> {
    position.as_big()?.grid_outcome(grid)?.winner()
}

fn has_line(holds: impl Fn(Square) -> bool) -> bool {
    let mut lines = LINES.iter();
    lines.any(|line| line.iter().all(|&it| holds(Square::ALL[it])))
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
        let is_named = |grid| rest.is_empty() || rest == name(grid);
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
            "lines" => {
                let through = LINES
                    .iter()
                    .filter(|it| it.contains(&cell.square().index()));
                through.count() == number()
            }
            "safe" => {
                let is_safe = |&&reply: &&Cell| !self.holds("L:8", after, &[reply]);
                replies.iter().filter(is_safe).count() == number()
            }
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
                let shown = self.exercise.hints();
                let best = shown.iter().max_by(|a, b| a.verdict.compare(b.verdict));
                best.unwrap().cell == cell
            }
            "book" => {
                let scores = self.hints.iter().map(|it| it.verdict.score());
                let extreme = match rest {
                    "best" => scores.reduce(f64::max),
                    "worst" => scores.reduce(f64::min),
                    _ => panic!("unknown claim {claim}"),
                };
                assert!(self.hints.iter().all(|it| it.book), "{}", self.task);
                Some(self.verdict(cell).score()) == extreme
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
        let position = self.exercise.position();
        claims
            .split(' ')
            .all(|claim| self.holds(claim, position, line))
    }

    fn tries(&self) -> Vec<Try<'_>> {
        let answered = |cell| {
            let Some((place, answer)) = self.exercise.answer(cell) else {
                panic!("{}: no reply to {cell}", self.task);
            };
            Try {
                line: answer.line(cell),
                answer: place,
                claims: &self.claims[place],
                reply: self.exercise.reply(cell).unwrap(),
            }
        };
        let moves = self.exercise.position().legal_moves().into_iter();
        moves.map(answered).collect()
    }
}

#[test]
fn the_moves_accepted_are_just_those_that_meet_the_goal() {
    for case in CASES.iter() {
        let task = &case.task;
        assert_eq!(case.exercise.position().turn(), Player::X, "{task}");
        for Try { line, .. } in case.tries() {
            let meets_goal = case.all_hold(&case.goal, &line[..1]);
            assert_eq!(
                case.exercise.is_right(line[0]),
                meets_goal,
                "{task}: {}",
                line[0]
            );
        }
    }
}

#[test]
fn every_reply_is_true_of_every_move_that_gets_it() {
    for case in CASES.iter() {
        let (task, tries) = (&case.task, case.tries());
        for Try { line, claims, .. } in &tries {
            assert!(case.all_hold(claims, line), "{task}: {line:?} {claims}");
        }
        let answers = [&case.exercise.right]
            .into_iter()
            .chain(&case.exercise.wrong);
        for (place, answer) in answers.enumerate() {
            let uses = tries.iter().filter(|it| it.answer == place).count();
            let is_used = uses > 0 && (answer.lines.is_empty() || uses == answer.lines.len());
            assert!(is_used, "{task}: answer {place}");
        }
    }
}

#[test]
fn a_false_claim_is_caught() {
    let case = |task| CASES.iter().find(|it| it.task == task).unwrap();
    let (centre, taking) = (case("Win the centre grid"), [crate::tab::cell("64")]);
    assert!(centre.all_hold("takes:centre sends:bottom-left !free", &taking));
    for claim in [
        "takes:top",
        "sends:top",
        "free",
        "blocks",
        "W:3",
        "L:2",
        "reply:takes",
    ] {
        assert!(!centre.all_hold(claim, &taking), "{claim}");
    }
    for claim in ["lines:2", "safe:4"] {
        assert!(
            !case("Set a trap").all_hold(claim, &[crate::tab::cell("11")]),
            "{claim}"
        );
    }
}

#[test]
fn the_words_of_a_reply_are_backed_by_its_claims() {
    let backing = [
        ("O wins", &["reply:W:1", "L:2"][..]),
        ("and wins", &["reply:W:1", "L:2"]),
        ("two ways to win", &["reply:threats:2"]),
        ("force a fork and win", &["hint:L6"]),
        ("four safe answers", &["safe:4"]),
        ("and takes it", &["reply:takes"]),
        ("gives O a free move", &["free"]),
        ("plays anywhere", &["free"]),
        ("book's best move", &["book:best"]),
        ("no first move higher", &["book:best"]),
        ("another move higher", &["!book:best"]),
        ("rates this move lowest", &["book:worst"]),
        ("takes no grid", &["!takes"]),
        ("is a draw.", &["hint:D", "reply:grids:4-4", "W:1"]),
        (", a draw", &["hint:D", "reply:grids:4-4"]),
    ];
    for case in CASES.iter() {
        for Try {
            line,
            claims,
            reply,
            ..
        } in case.tries()
        {
            for (_, needed) in backing.iter().filter(|it| reply.contains(it.0)) {
                let is_backed = |claim: &str| needed.iter().any(|it| claim.starts_with(it));
                assert!(claims.split(' ').any(is_backed), "{reply}: {claims}");
            }
            for grid in Square::ALL.map(name) {
                let says = |words| {
                    reply
                        .replace("-hand", "")
                        .contains(&format!("{words} the {grid} grid"))
                };
                if ["O to", "is sent to", "O must play in", "In", "From"]
                    .into_iter()
                    .any(says)
                    && case.exercise.position().variant().sends()
                {
                    assert!(case.all_hold(&format!("sends:{grid}"), &line), "{reply}");
                }
                if says("you to") {
                    let names = |claim: &str| claim.ends_with(&format!(":{grid}"));
                    assert!(claims.split(' ').any(names), "{reply}: {claims}");
                }
            }
        }
    }
}

#[test]
fn the_engine_agrees_with_each_lesson() {
    for case in CASES.iter() {
        let (task, tries) = (&case.task, case.tries());
        for Try { line, claims, .. } in &tries {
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
            let moves = tries.iter().filter(|it| (it.answer == 0) == is_right);
            moves
                .map(|it| case.verdict(it.line[0]).score())
                .fold(0.0, f64::max)
        };
        assert!(
            best(true) + LEEWAY >= best(false),
            "{task}: a wrong try is better"
        );
    }
}

#[test]
fn no_right_move_in_classic_gives_away_what_the_solver_proves() {
    let classic = CASES
        .iter()
        .filter(|it| it.exercise.position().variant() == Variant::Classic);
    assert!(classic.clone().count() >= 20);
    for case in classic {
        assert!(
            case.hints.iter().all(|it| it.verdict.is_exact()),
            "{}",
            case.task
        );
        let value = case
            .hints
            .iter()
            .map(|it| it.verdict.score())
            .fold(0.0, f64::max);
        for hint in case
            .hints
            .iter()
            .filter(|it| case.exercise.is_right(it.cell))
        {
            assert!(
                hint.verdict.score() == value && value > 0.0,
                "{}: {}",
                case.task,
                hint.cell
            );
        }
    }
}

#[test]
fn the_hints_shown_are_the_engines() {
    let cases = CASES.iter().filter(|it| !it.exercise.hints().is_empty());
    assert!(cases.clone().count() >= 3);
    for case in cases {
        assert_eq!(case.exercise.hints().len(), case.hints.len());
        for Hint { cell, verdict, .. } in case.exercise.hints() {
            let found = case.verdict(cell);
            if verdict.is_proven() {
                assert_eq!(verdict, found);
            } else {
                assert!(
                    (verdict.score() - found.score()).abs() <= LEEWAY,
                    "{cell} is {found}"
                );
            }
        }
    }
}

#[test]
fn every_text_fits_the_narrowest_phone() {
    for case in CASES.iter() {
        for headline in [case.exercise.task(), case.exercise.praise()] {
            assert!((1..=32).contains(&headline.len()), "{headline}");
        }
        let replies = case.tries().into_iter().map(|it| it.reply);
        for sentence in replies.chain([case.exercise.explanation()]) {
            assert!((1..=92).contains(&sentence.len()), "{sentence}");
        }
    }
}

/// A message that is missing fails the tests that show it.
#[test]
fn the_lessons_use_every_message_that_is_written_for_them() {
    let written = include_str!("../../locales/en/lessons.ftl").lines();
    let needed = |exercise: &Exercise| 4 + exercise.wrong.len();
    let needed = |lesson: &Lesson| 2 + lesson.exercises.iter().map(needed).sum::<usize>();
    assert_eq!(
        written.filter(|it| it.contains(" = ")).count(),
        Lesson::all().iter().map(needed).sum::<usize>()
    );
}

#[test]
fn every_theme_has_a_lesson_and_every_lesson_leads_somewhere() {
    for theme in Theme::ALL {
        assert!(Lesson::named(theme.name()).is_some(), "{theme:?}");
    }
    let puzzles = crate::puzzles::shipped();
    for lesson in Lesson::all() {
        let name = &lesson.name;
        assert_eq!(Lesson::named(name), Some(lesson));
        assert!(lesson.exercises.len() >= 2, "{name}");
        assert!(!lesson.title().is_empty() && !lesson.gist().is_empty());
        if let Practice::Puzzles(theme) = lesson.practice {
            let own = puzzles.iter().filter(|it| it.variant == lesson.variant);
            assert!(
                own.filter(|it| it.themes.contains(&theme)).count() >= 5,
                "{name}"
            );
        }
    }
}

#[test]
fn a_theme_leads_only_to_a_lesson_on_the_same_board_and_rules() {
    for (&variant, theme) in Variant::ALL
        .iter()
        .flat_map(|it| Theme::ALL.map(|theme| (it, theme)))
    {
        let exercises = Lesson::teaching(theme, variant)
            .into_iter()
            .flat_map(|it| &it.exercises);
        for taught in exercises.map(|it| it.position().variant()) {
            assert!(
                taught == variant || (taught.sends() && variant.sends()),
                "{variant}: {theme:?}"
            );
        }
    }
}
