//! Ratings, accuracy and the commonest mistakes.

use crate::{
    browser::Browser,
    restoring::{backup, restore},
    tab::{Tab, cell, link, vectors},
};
use ninefold::app::{
    Destination, EngineEvent,
    common::Command,
    screens::{
        game, games,
        learn::{Action, LearnView, ProgressView, RatingView},
    },
    shared_key,
    store::{Finish, Flag, Rating, review_summary},
};
use ninefold::coach::Theme;
use ninefold::{Board, Level, Player, Variant, wire::Answer};

/// The moves of an Ultimate game with this result.
fn game(result: &str) -> String {
    let mut games = vectors("games").into_iter();
    let row = games.find(|it| it[0] == "ultimate" && it[2] == result);
    row.unwrap().swap_remove(1)
}

/// Plays `moves` on from the board, answering for the computer where it is asked.
fn play<'a>(tab: &'a mut Tab, moves: &str) -> &'a mut Tab {
    for name in moves.split(' ').skip(tab.game.record().ply()) {
        let (id, answer) = (tab.request().map(|it| it.id), Answer::Move(cell(name)));
        match (tab.game.record().position().turn(), id) {
            (Player::O, Some(id)) => tab.act(EngineEvent::Answered { id, answer }),
            _ => tab.press(name),
        };
    }
    tab
}

fn challenge<'a>(tab: &'a mut Tab, level: Level, result: &str) -> &'a mut Tab {
    play(
        tab.act(Action::Challenge(Variant::Ultimate, level)),
        &game(result),
    )
}

/// Plays a Classic game as X against the computer, and reviews it.
pub fn review_classic(tab: &mut Tab, moves: &str) {
    tab.act(Action::Challenge(Variant::Classic, Level::Easy));
    play(tab, moves).act(game::Action::Review).settle();
}

fn progress(tab: &Tab, variant: Variant) -> ProgressView {
    let mut app = tab.app.clone();
    app.update(Action::Chart(variant).into(), 0);
    match app.learn.view(&app.context) {
        LearnView::Progress(view) => view,
        other => panic!("{other:?}"),
    }
}

fn rating(tab: &Tab) -> RatingView {
    progress(tab, Variant::Ultimate).rating.unwrap()
}

/// The ratings after each of `results`, straight from the library.
fn expected(results: &[(Level, Finish)]) -> Vec<u16> {
    let after = |rating: &mut Rating, &(level, finish): &(Level, Finish)| {
        *rating = rating.after(level.rating(Variant::Ultimate).unwrap(), finish);
        Some(rating.points())
    };
    results.iter().scan(Rating::new(600), after).collect()
}

#[test]
fn a_rating_moves_as_glicko_2_says() {
    // Worked from Glickman's formulas: deviations 350 and 50, volatility 0.06.
    let first = Rating::new(600);
    let points = [Finish::WIN, Finish::DRAW, Finish::LOSS].map(|it| first.after(600, it).points());
    assert_eq!(points, [775, 600, 425]);
    let settled = (0..30).fold(first, |it, _| it.after(600, Finish::DRAW));
    assert!(first.is_provisional() && !settled.is_provisional());
    let beaten = (0..500).fold(first, |it, _| it.after(400, Finish::LOSS));
    assert_eq!(beaten.points(), 100);
}

#[test]
fn the_end_of_a_rated_game_says_what_it_did_to_the_rating() {
    let mut tab = Tab::new();
    let results = [
        (Level::Three, Finish::WIN),
        (Level::Four, Finish::LOSS),
        (Level::Six, Finish::WIN),
    ];
    let [first, second, third] = expected(&results)[..] else {
        panic!()
    };
    let message = challenge(&mut tab, Level::Three, "x").panel().message;
    assert!(message.starts_with("You played "), "{message}");
    assert!(message.ends_with(&format!(" Your first rating is {first}. Fair is next.")));
    let message = challenge(&mut tab, Level::Four, "o").panel().message;
    assert!(message.starts_with("O played "), "{message}");
    assert!(message.ends_with(&format!(" Rating {second}, down {}.", first - second)));
    let view = challenge(&mut tab, Level::Six, "x").reload().view();
    let news = format!(" Rating {third}, up {}. Tough is next.", third - second);
    assert!(view.panel.message.ends_with(&news));
    let level = Level::Six.rating(Variant::Ultimate).unwrap();
    assert_eq!(
        view.sides.map(|it| it.rating),
        [Some(format!("{third}?")), Some(level.to_string())]
    );
    assert_eq!(rating(&tab).points, [first, second, third]);
}

#[test]
fn each_9x9_variant_has_its_own_rating_and_classic_has_none() {
    let mut tab = Tab::new();
    assert_eq!(rating(challenge(&mut tab, Level::Easy, "draw")).games, 1);
    for variant in [Variant::Nested, Variant::UltimateCount] {
        assert_eq!(progress(&tab, variant).rating.unwrap().games, 0);
    }
    assert_eq!(progress(&tab, Variant::Classic).rating, None);
    tab.act(game::Action::Switch(Variant::Classic))
        .seat(Player::O, Level::Easy);
    assert_eq!(tab.view().sides.map(|it| it.rating), [None, None]);
}

#[test]
fn a_game_with_help_is_not_rated_and_says_why() {
    let moves = game("x");
    let start = || {
        let mut tab = Tab::new();
        tab.act(Action::Challenge(Variant::Ultimate, Level::Easy));
        tab
    };
    let (mut hinted, mut undone) = (start(), start());
    hinted.act(Command::ToggleHints).press(&moves[..2]);
    hinted.act(Command::ToggleHints);
    undone
        .press(if moves.starts_with("55") { "11" } else { "55" })
        .act(Command::Undo);
    let mut linked = Tab::at(&link("ultimate", &moves[..2]));
    linked.seat(Player::O, Level::Easy);
    for (mut tab, why) in [
        (hinted, "hints"),
        (undone, "taken back"),
        (linked, "from the start"),
    ] {
        let note = play(&mut tab, &moves).panel().eval_bar.text;
        assert!(
            note.starts_with("Not rated: ") && note.contains(why),
            "{note}"
        );
        assert_eq!(rating(&tab).games, 0);
    }
    let mut two_people = Tab::at(&link("ultimate", ""));
    assert_eq!(rating(two_people.press(&moves)).games, 0);
}

#[test]
fn the_suggested_game_is_at_the_nearest_level_and_has_no_hints() {
    let mut tab = Tab::new();
    let first = rating(&tab).suggested;
    assert!(first <= Level::Three);
    challenge(tab.set(Flag::Hints, true), Level::Hard, "x");
    let RatingView {
        suggested, points, ..
    } = rating(&tab);
    let gap = |level: Level| level.rating(Variant::Ultimate).unwrap().abs_diff(points[0]);
    assert!(suggested > first && Level::LADDER.iter().all(|&it| gap(it) >= gap(suggested)));
    assert_eq!(tab.view().even_match, Some(suggested));
    assert!(tab.context.store.is_on(Flag::Hints) && tab.shown() == Destination::Play);
}

#[test]
fn a_result_leaves_the_rating_only_if_it_is_deleted() {
    let mut tab = Tab::new();
    let lost = challenge(&mut tab, Level::Easy, "o").game.record().key;
    let both = rating(challenge(&mut tab, Level::Easy, "x")).points;
    assert_eq!(rating(tab.act(Command::Undo)).points, both);
    assert_eq!(rating(tab.act(Command::Redo)).points, both);
    tab.view();
    tab.act(games::Action::Delete(lost));
    assert_eq!(rating(&tab).points, expected(&[(Level::Easy, Finish::WIN)]));
}

#[test]
fn ratings_survive_two_tabs_and_restoring_twice() {
    let mut one = Tab::new();
    let mut other = one.beside();
    challenge(&mut one, Level::Easy, "x");
    challenge(&mut other, Level::Medium, "o").view();
    let both = expected(&[(Level::Easy, Finish::WIN), (Level::Medium, Finish::LOSS)]);
    assert_eq!(rating(one.refresh()).points, both);
    assert_eq!(rating(other.refresh()).points, both);
    let (file, mut elsewhere) = (backup(&mut one), Tab::new());
    restore(&mut elsewhere, &file);
    restore(&mut elsewhere, &file);
    assert_eq!(rating(elsewhere.reload()).points, both);
}

#[test]
fn five_thousand_games_all_count_and_the_graph_shows_the_latest() {
    let browser = Browser::default();
    let games = [
        (game("x"), Finish::WIN),
        (game("o"), Finish::LOSS),
        (game("x"), Finish::WIN),
    ];
    let hard = Level::Hard.rating(Variant::Ultimate).unwrap();
    let mut results = Vec::new();
    for (time, (moves, finish)) in games.iter().cycle().take(5000).enumerate() {
        let moves = moves.replace(' ', "");
        let text = format!(
            "variant=ultimate&first=x&players=person hard&moves={moves}&time={time}&opponent-rating={hard}"
        );
        browser.set(
            &shared_key(&format!("game.{:x}.1", 0x10000 + time)),
            Some(&text),
        );
        results.push((Level::Hard, *finish));
    }
    let view = rating(&Tab::open(&browser, "#progress"));
    assert_eq!((view.games, view.is_provisional), (5000, false));
    assert_eq!(view.points, expected(&results)[4900..]);
    // Two wins in three is 120 points above the opponent.
    let lead = view.points[99] - hard;
    assert!((100..=140).contains(&lead), "{lead}");
}

#[test]
fn reviews_give_accuracy_over_time_and_the_commonest_mistakes() {
    let mut tab = Tab::new();
    // X loses, wins without a slip, and loses twice more.
    for (moves, is_reviewed) in [
        ("11 21 12 22 32 23", true),
        ("11 12 22 13 33", true),
        ("12 22 32 11 21 33", true),
        ("11 22 12 13 21 31", false),
    ] {
        play(
            tab.act(Action::Challenge(Variant::Classic, Level::Easy)),
            moves,
        );
        if is_reviewed {
            tab.act(game::Action::Review).settle();
        }
    }
    let store = &tab.reload().context.store;
    let summary = |record| review_summary(store, record, Player::X);
    let summaries: Vec<_> = store
        .games()
        .iter()
        .map(|it| &**it)
        .filter_map(summary)
        .collect();
    let tab = tab.visit("#progress");
    let LearnView::Progress(view) = tab.learn.view(&tab.context) else {
        panic!()
    };
    assert_eq!((view.variant, view.accuracy.len()), (Variant::Classic, 3));
    assert!(view.accuracy[0] < 100 && view.accuracy[1] == 100 && view.accuracy[2] < 100);
    assert!(!view.habits.is_empty() && view.habits.is_sorted_by(|a, b| a.count >= b.count));
    for habit in &view.habits {
        let made = summaries.iter().flat_map(|it| &it.mistakes);
        assert_eq!(made.filter(|&&it| it == habit.theme).count(), habit.count);
        assert_ne!(habit.theme, Theme::Line);
    }
    assert_eq!(progress(tab, Variant::Ultimate).accuracy, [0; 0]);
}

#[test]
fn a_mistake_in_classic_leads_to_a_classic_lesson_and_classic_puzzles() {
    let mut tab = Tab::new();
    review_classic(&mut tab, "11 21 33 22 12 23");
    let habits = progress(&tab, Variant::Classic).habits;
    assert!(habits.iter().any(|it| it.theme == Theme::Block));
    for habit in habits {
        tab.visit(&format!("#learn={}", habit.lesson.unwrap().name));
        assert_eq!(tab.variant_shown(), Variant::Classic);
        tab.act(Action::Puzzles(Variant::Classic, habit.theme));
        assert_eq!(tab.puzzle().variant, Variant::Classic);
    }
}

#[test]
fn a_review_counts_only_once_it_has_ended() {
    let mut tab = Tab::new();
    challenge(&mut tab, Level::Easy, "o").act(game::Action::Review);
    let is_reviewing = |tab: &Tab| {
        tab.context
            .store
            .get(&tab.game.record().review_key())
            .is_none()
    };
    while is_reviewing(&tab) {
        assert_eq!(progress(&tab, Variant::Ultimate).accuracy, [0; 0]);
        tab.answer_once();
    }
    let first = progress(&tab, Variant::Ultimate).accuracy;
    assert_eq!(
        (
            first.len(),
            progress(tab.settle(), Variant::Ultimate).accuracy
        ),
        (1, first)
    );
}

#[test]
fn the_accuracy_of_an_earlier_release_has_a_graph_of_its_own() {
    let mut tab = Tab::new();
    review_classic(&mut tab, "11 21 12 22 32 23");
    // As that release wrote a review that was left before its end.
    let key = shared_key(&tab.game.record().review_key());
    tab.browser().set(&key, Some("x=93 block block&o=100"));
    review_classic(tab.reload(), "11 12 22 13 33");
    let view = progress(&tab, Variant::Classic);
    assert_eq!(
        (view.accuracy, view.earlier_accuracy),
        (vec![100], vec![93])
    );
    assert_eq!(
        (view.habits[0].theme, view.habits[0].count),
        (Theme::Block, 2)
    );
}

#[test]
fn play_again_keeps_the_rule_and_the_lack_of_hints_of_a_suggested_game() {
    let mut tab = Tab::new();
    tab.set(Flag::Hints, true)
        .act(Action::Challenge(Variant::UltimateCount, Level::Easy));
    let view = play(&mut tab, &game("x")).act(game::Action::NewGame).view();
    assert_eq!(
        (view.variant, view.hints),
        (Variant::UltimateCount, Some(false))
    );
}

#[test]
fn a_damaged_game_is_announced_beside_the_rating() {
    let mut tab = Tab::new();
    let key = challenge(&mut tab, Level::Easy, "x").game.record().key;
    assert_eq!(progress(&tab, Variant::Ultimate).warning, None);
    tab.browser()
        .set(&shared_key(&key.name()), Some("variant=ult"));
    assert!(progress(&tab.beside(), Variant::Ultimate).warning.is_some());
}
