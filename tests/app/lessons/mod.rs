//! Holds what the lessons say against the rules and the engine.

mod claims;

use claims::{CASES, Try, name};
use ninefold::app::screens::learn::{Exercise, Lesson, Practice};
use ninefold::coach::Theme;
use ninefold::{Board, Hint, Player, Square, Variant, Verdict};

/// Room for one net's estimates to differ from the next one's.
const LEEWAY: f64 = 0.2;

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
    let written = include_str!("../../../locales/en/lessons.ftl").lines();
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
