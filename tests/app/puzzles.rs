//! Puzzles: playing them, their links, and the rating.

use crate::browser::Browser;
use crate::tab::{Tab, link, names};
use ninefold::app::{
    self, Destination, analyse,
    common::{Command, Effect, Tone},
    games,
    puzzles::{Action, Filter, PuzzlesView, Topic},
    store::Flag,
};
use ninefold::coach::{Goal, Kind, Puzzle};
use ninefold::{Board, Level, Player, Variant};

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
        self.puzzle_view()
            .rating
            .trim_end_matches('?')
            .parse()
            .unwrap()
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
    assert_eq!(tab.puzzle_view().scene.headline, "Loading puzzles");
    go(
        &mut tab,
        app::Action::Fetched("puzzles.tsv", Some("<html>".to_owned())),
    );
    assert_eq!(tab.puzzle_view().scene.headline, "The puzzles did not load");
    assert!(tab.act(Action::TryAgain).puzzle().difficulty <= 3);
    assert_eq!(tab.address(), "#puzzles");
}

#[test]
fn a_solved_puzzle_needs_no_engine_and_raises_the_rating_once() {
    let mut tab = Tab::at_puzzle(Goal::WinIn(5));
    let (puzzle, first) = (tab.puzzle(), tab.points());
    let side = puzzle.position().turn();
    let view = tab.puzzle_view();
    assert_eq!(view.scene.headline, format!("{side} to win in 5 marks"));
    assert!(view.themes.is_empty() && !view.can_analyse);
    tab.act(Action::Analyse)
        .act(Command::Press(puzzle.solution[0]))
        .reload();
    let scene = tab.puzzle_view().scene;
    assert_eq!(scene.headline, format!("{side} to win in 3 marks"));
    assert_eq!(
        (scene.board.last, tab.request()),
        (Some(puzzle.solution[1]), None)
    );

    tab.press(&names(&[puzzle.solution[2], puzzle.solution[4]]));
    let (view, raised) = (tab.puzzle_view(), tab.points());
    assert_eq!(
        (&*view.scene.headline, view.themes),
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
        (&*view.scene.headline, view.scene.board.drawing.marks.len()),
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
        Some(&view.scene.board.drawing.marks[0].0)
    );
    tab.act(app::Action::Go(Destination::Puzzles))
        .act(Action::TryAgain);
    assert!(tab.puzzle_view().scene.board.drawing.marks.is_empty());
    assert_eq!(tab.reload().solve().points(), lowered);
}

#[test]
fn a_move_that_is_shown_costs_the_puzzle() {
    let mut tab = Tab::at_puzzle(Goal::WinIn(3));
    let view = tab.act(Action::Reveal).puzzle_view();
    assert_eq!(view.scene.board.better, Some(tab.puzzle().solution[0]));
    assert!(view.change < Some(0) && tab.solve().puzzle_view().change == view.change);
}

#[test]
fn neither_a_preview_nor_an_illegal_press_is_a_try() {
    let mut tab = Tab::at_puzzle(Goal::WinIn(3));
    let taken = tab.puzzle().moves[0];
    let scene = tab.act(Command::Press(taken)).puzzle_view().scene;
    assert!(matches!(scene.tone, Tone::Refusal(_)));
    let view = tab
        .set(Flag::Confirm, true)
        .try_wrong_move()
        .act(Command::Why(None))
        .puzzle_view();
    assert!(view.scene.board.preview.is_some() && view.scene.board.hints.is_empty());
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
fn every_theme_has_an_address() {
    for kind in Kind::ALL {
        let address = format!("#puzzles={}", kind.name());
        let mut tab = Tab::at(&address);
        assert!(
            tab.puzzle().themes.contains(&kind)
                && tab.act(Action::Next).puzzle().themes.contains(&kind)
        );
        assert_eq!(tab.address(), address);
    }
    let (variant, topic) = (Variant::Classic, Topic::Theme(Kind::FreeMove));
    let mut tab = Tab::at("#puzzles=free-move");
    assert_eq!(
        tab.act(Action::Filter(Filter { variant, topic }))
            .puzzle()
            .variant,
        variant
    );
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

    let Some(Effect::Download(file)) = one.act(games::Action::SaveBackup).effects.pop() else {
        panic!("no backup");
    };
    let mut fresh = Tab::open(&Browser::default(), "#games");
    fresh
        .act(games::Action::Restore(file.clone()))
        .act(games::Action::Restore(file))
        .visit("#puzzles");
    assert_eq!(
        (fresh.points(), fresh.puzzle_view().streak),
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
        assert_eq!((tab.points(), tab.puzzle_view().streak), (points, 1));
    }
}

/// A reviewed game in which the person, as O, failed to block.
fn with_an_error() -> Tab {
    let mut tab = Tab::at(&link("classic", "11 22 12 33"));
    tab.seat(Player::X, Level::Best).settle();
    let mut opening = tab.play.opening();
    opening.players = tab.play.record().seats;
    tab.act(app::common::Request::from(opening))
        .act(analyse::Action::Review)
        .settle();
    tab
}

#[test]
fn an_own_error_comes_back_until_it_is_solved_without_a_slip() {
    let mut tab = with_an_error();
    let view = tab.visit("#puzzles=mistakes").puzzle_view();
    assert_eq!(
        (&*view.scene.headline, view.id),
        ("O to save the draw", None)
    );
    assert_eq!(
        tab.press("33").settle().puzzle_view().scene.headline,
        "That loses"
    );
    assert_eq!(
        tab.reload().press("13").puzzle_view().scene.message,
        "This one will come back."
    );
    let view = tab.act(Action::Next).press("13").puzzle_view();
    assert_eq!(
        (&*view.scene.message, view.change),
        ("You put that mistake right.", None)
    );
    assert!(tab.act(Action::Next).context.toast.is_some() && tab.puzzle_view().id.is_some());
    assert_eq!(tab.puzzles.topics(&tab.context)[1], (Topic::Errors, 0));
}

#[test]
fn own_errors_turn_up_among_the_puzzles_of_their_variant() {
    let mut tab = with_an_error();
    tab.visit("#puzzles");
    let own = |tab: &mut Tab| {
        (0..8)
            .filter(|_| tab.act(Action::Next).puzzle_view().id.is_none())
            .count()
    };
    assert_eq!(own(&mut tab), 0);
    tab.act(Action::Filter(Filter {
        variant: Variant::Classic,
        topic: Topic::All,
    }));
    assert_eq!(own(&mut tab), 2);
}
