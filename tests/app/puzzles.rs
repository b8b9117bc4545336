//! Puzzles: playing them, their links, and the rating.

use crate::restoring::{backup, restore};
use crate::tab::{Tab, names};
use ninefold::app::{
    self, Destination,
    common::{Command, Effect, Tone},
    screens::puzzles::{Action, PuzzlesView},
    store::Flag,
};
use ninefold::coach::{Goal, Puzzle};
use ninefold::{Board, Cell, Variant};

pub fn shipped() -> Vec<Puzzle> {
    include_str!("../../assets/puzzles.tsv")
        .lines()
        .filter_map(Puzzle::read)
        .collect()
}

/// The first Ultimate puzzle with this goal that the tests' engine solves outright.
fn small(goal: Goal) -> Puzzle {
    let is_small = |it: &Puzzle| it.position().open_cells().len() <= crate::worker::SOLVED_UP_TO;
    (shipped()
        .into_iter()
        .find(|it| it.goal == goal && it.variant == Variant::Ultimate && is_small(it)))
    .unwrap()
}

impl Tab {
    pub fn puzzle_view(&self) -> PuzzlesView {
        self.puzzles.view(&self.context)
    }

    pub fn puzzle(&self) -> Puzzle {
        let id = self.puzzle_view().id.unwrap();
        shipped().into_iter().find(|it| it.id == id).unwrap()
    }

    pub fn solve(&mut self) -> &mut Self {
        for cell in self.puzzle().solution.into_iter().step_by(2) {
            self.act(Command::Press(cell));
        }
        assert!(self.puzzle_view().is_solved);
        self
    }

    fn try_wrong_move(&mut self) -> &mut Self {
        let puzzle = self.puzzle();
        let wrong = puzzle
            .position()
            .legal_moves()
            .into_iter()
            .find(|&it| it != puzzle.solution[0]);
        self.act(Command::Press(wrong.unwrap())).settle()
    }

    fn points(&self) -> i32 {
        self.puzzle_view().rating.points().into()
    }

    fn at_puzzle(goal: Goal) -> Self {
        Self::at(&format!("#puzzle={}", small(goal).id))
    }
}

#[test]
fn the_puzzles_load_only_when_asked_for_and_again_after_a_failure() {
    let mut tab = Tab::new();
    let go = |tab: &mut Tab, action: app::Action| tab.app.update(action, 0);
    assert!(!go(&mut tab, Command::ToggleHints.into()).contains(&Effect::Fetch("puzzles.tsv")));
    assert!(
        go(&mut tab, app::Action::Go(Destination::Puzzles)).contains(&Effect::Fetch("puzzles.tsv"))
    );
    assert_eq!(tab.puzzle_view().panel.headline, "Loading puzzles");
    go(
        &mut tab,
        app::Action::Fetched("puzzles.tsv", Some("<html>".to_owned())),
    );
    assert_eq!(tab.puzzle_view().panel.headline, "The puzzles did not load");
    assert!(tab.act(Action::TryAgain).puzzle().difficulty <= 3);
    assert_eq!(tab.address(), "#puzzles");
}

#[test]
fn a_solved_puzzle_needs_no_engine_and_raises_the_rating_once() {
    let mut tab = Tab::at_puzzle(Goal::WinIn(5));
    let (puzzle, first) = (tab.puzzle(), tab.points());
    let side = puzzle.position().turn();
    let view = tab.puzzle_view();
    assert_eq!(view.panel.headline, format!("{side} to win in 5 marks"));
    assert!(view.themes.is_empty() && !view.can_analyse);
    tab.act(Action::Analyse)
        .act(Command::Press(puzzle.solution[0]))
        .reload();
    let panel = tab.puzzle_view().panel;
    assert_eq!(panel.headline, format!("{side} to win in 3 marks"));
    assert_eq!(
        (panel.board.last, tab.request()),
        (Some(puzzle.solution[1]), None)
    );

    tab.press(&names(&[puzzle.solution[2], puzzle.solution[4]]));
    let (view, raised) = (tab.puzzle_view(), tab.points());
    assert_eq!(
        (&*view.panel.headline, view.themes),
        ("Solved", puzzle.themes)
    );
    assert!(raised > first && view.change == Some(raised - first));
    assert!(tab.reload().puzzle_view().is_solved);

    let mut again = Tab::open(tab.browser(), &tab.address());
    assert_eq!(
        (again.solve().points(), again.puzzle_view().change),
        (raised, None)
    );
}

#[test]
fn a_wrong_try_is_refuted_and_no_reload_undoes_that() {
    let mut tab = Tab::at_puzzle(Goal::Draw);
    let first = tab.points();
    let view = tab.try_wrong_move().puzzle_view();
    assert_eq!(
        (&*view.panel.headline, view.panel.board.drawing.marks.len()),
        ("That loses", 2)
    );
    assert!(view.can_try_again && view.change < Some(0));
    let lowered = tab.points();
    assert!(lowered < first);

    tab.act(Action::Analyse);
    let puzzle = tab.puzzle();
    assert_eq!(
        tab.analyse.tree().line(&[]),
        [puzzle.moves, puzzle.solution].concat()
    );
    assert_eq!(
        tab.analyse.cursor().last(),
        Some(&view.panel.board.drawing.marks[0].0)
    );
    tab.act(app::Action::Go(Destination::Puzzles))
        .act(Action::TryAgain);
    assert!(tab.puzzle_view().panel.board.drawing.marks.is_empty());
    assert_eq!(tab.reload().solve().points(), lowered);
}

#[test]
fn a_move_that_is_shown_costs_the_puzzle() {
    let mut tab = Tab::at_puzzle(Goal::WinIn(3));
    let view = tab.act(Action::Reveal).puzzle_view();
    assert_eq!(view.panel.board.better, Some(tab.puzzle().solution[0]));
    assert!(view.change < Some(0) && tab.solve().puzzle_view().change == view.change);
}

#[test]
fn neither_a_preview_nor_an_illegal_press_is_a_try() {
    let mut tab = Tab::at_puzzle(Goal::WinIn(3));
    let position = tab.puzzle().position();
    let is_in_open_grid = |it: &Cell| position.as_big().unwrap().grid_outcome(it.grid()).is_none();
    let taken = tab
        .puzzle()
        .moves
        .into_iter()
        .find(is_in_open_grid)
        .unwrap();
    let panel = tab.act(Command::Press(taken)).puzzle_view().panel;
    assert!(matches!(panel.tone, Tone::Refusal(_)));
    let view = tab
        .set(Flag::Confirm, true)
        .try_wrong_move()
        .act(Command::Why(None))
        .puzzle_view();
    assert!(view.panel.board.preview.is_some() && view.panel.board.hints.is_empty());
    assert_eq!(view.change, None);
}

#[test]
fn the_stream_follows_the_rating_and_repeats_nothing() {
    let mut tab = Tab::at("#puzzles");
    let mut served = Vec::new();
    for _ in 0..25 {
        served.push(tab.puzzle());
        tab.solve().act(Action::Next);
    }
    assert!(served[0].difficulty <= 2 && served[24].difficulty >= 5);
    assert!((1..25).all(|index| !served[..index].contains(&served[index])));
    for _ in 0..40 {
        tab.act(Action::Reveal).act(Action::Next);
    }
    assert!(tab.puzzle().difficulty < served[24].difficulty);
}

#[test]
fn the_streams_puzzle_waits_while_another_is_on_show() {
    let mut tab = Tab::at("#puzzles");
    let waiting = tab.puzzle();
    assert_eq!(tab.act(Action::Daily).address(), "#puzzle=daily");
    assert_eq!(tab.reload().act(Action::Next).puzzle(), waiting);
    tab.visit(&format!("#puzzle={}", waiting.id))
        .act(Action::Next);
    let solved = tab.solve().puzzle();
    assert_ne!(solved, waiting);
    assert_ne!(tab.act(Action::Daily).act(Action::Next).puzzle(), solved);
    assert_eq!(tab.address(), "#puzzles");
}

#[test]
fn links_survive_chat_programs_and_a_wrong_one_says_so() {
    let id = small(Goal::Draw).id;
    for link in [
        format!("#puzzle={id}."),
        format!("#Puzzle={}&utm=1", id.to_uppercase()),
    ] {
        assert_eq!(Tab::at(&link).puzzle().id, id);
    }
    let tab = Tab::at("#puzzle=nothing");
    assert_eq!(
        tab.context.toast.as_ref().unwrap().text,
        "That link names no puzzle."
    );
    assert_eq!(
        (tab.address(), tab.puzzle_view().can_reveal),
        ("#puzzles".to_owned(), true)
    );
}

#[test]
fn the_rating_and_streak_are_shared_by_tabs_and_kept_in_the_backup() {
    let mut one = Tab::at("#puzzle=daily");
    let mut two = Tab::open(one.browser(), "#puzzle=daily");
    one.solve();
    let once = one.points();
    assert_eq!(
        (two.solve().refresh().points(), one.refresh().points()),
        (once, once)
    );
    two.act(Action::Next).solve();
    assert!(one.refresh().points() > once && one.points() == two.points());

    let (file, mut fresh) = (backup(&mut one), Tab::new());
    restore(&mut fresh, &file);
    restore(&mut fresh, &file);
    fresh.visit("#puzzles");
    assert_eq!(
        (fresh.points(), fresh.puzzle_view().daily.streak),
        (one.points(), 1)
    );
}

#[test]
fn damaged_results_cost_only_themselves() {
    let mut tab = Tab::at("#puzzle=daily");
    let points = tab.solve().points();
    for text in ["", "time=x", "time=1&difficulty=999"] {
        for key in ["puzzle.aaaaa", "error.aaaaa", "daily.20832"] {
            tab.browser().set(&app::shared_key(key), Some(text));
        }
        tab.reload().visit("#puzzles=mistakes");
        assert_eq!((tab.points(), tab.puzzle_view().daily.streak), (points, 1));
    }
}

#[test]
fn a_download_that_hangs_can_be_asked_for_again() {
    let mut tab = Tab::new();
    tab.app.update(app::Action::Go(Destination::Puzzles), 0);
    assert!(tab.puzzle_view().can_try_again);
    let puzzle = tab.act(Action::TryAgain).puzzle();
    tab.act(app::Action::Fetched("puzzles.tsv", None));
    assert_eq!(tab.puzzle(), puzzle);
}

#[test]
fn a_half_solved_puzzle_waits_wherever_the_person_goes() {
    let long = |tab: &mut Tab| {
        while tab.puzzle().solution.len() < 3 {
            tab.act(Action::Next);
        }
    };
    let linked = format!("#puzzle={}", small(Goal::WinIn(5)).id);
    let mut tab = Tab::at("#puzzles&difficulty=medium");
    long(&mut tab);
    let addresses = ["#puzzles&difficulty=medium", "#puzzle=daily", &linked];
    let begin = |address| {
        let first = tab.visit(address).puzzle().solution[0];
        tab.act(Command::Press(first)).panel()
    };
    let panels = addresses.map(begin);
    let mut tomorrows = Tab::open(tab.visit("#games").reload().browser(), "");
    for (address, panel) in addresses.into_iter().zip(panels) {
        assert!(panel.message.starts_with("Correct."));
        assert_eq!(tab.visit(address).panel(), panel, "{address}");
        assert_eq!(tomorrows.visit(address).panel(), panel, "{address}");
    }
}

#[test]
fn a_double_tap_on_a_right_move_is_one_move() {
    let mut tab = Tab::at_puzzle(Goal::WinIn(5));
    let press = Command::Press(tab.puzzle().solution[0]);
    let once = tab.act(press).panel();
    assert_eq!(tab.act(press).panel(), once);
}

#[test]
fn every_solved_puzzle_has_a_sentence() {
    let mut tab = Tab::new();
    let puzzles = shipped();
    let draws = puzzles.iter().filter(|it| it.goal == Goal::Draw).step_by(5);
    for puzzle in draws.chain(puzzles.iter().step_by(40)) {
        tab.visit(&format!("#puzzle={}", puzzle.id));
        for &cell in puzzle.solution.iter().step_by(2) {
            tab.act(Command::Press(cell));
        }
        let panel = tab.panel();
        assert!(
            panel.headline == "Solved" && panel.message.ends_with('.'),
            "{puzzle}"
        );
    }
}

#[test]
fn damage_is_announced_beside_the_rating_and_the_streak() {
    for (key, word) in [("puzzle.aaaaa", "rating"), ("daily.20832", "streak")] {
        let mut tab = Tab::at("#puzzle=daily");
        assert_eq!(tab.puzzle_view().warning, None);
        tab.browser().set(&app::shared_key(key), Some("time=x"));
        assert!(tab.reload().puzzle_view().warning.unwrap().contains(word));
    }
}

#[test]
fn help_gives_the_rules_of_the_puzzle_on_show() {
    let tab = Tab::at("#puzzles=grid-count");
    assert_eq!(tab.variant_shown(), Variant::UltimateCount);
}
