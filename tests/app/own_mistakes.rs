//! The errors that reviews find in the person's own games, as puzzles.

use crate::tab::{Tab, cell, vectors};
use ninefold::app::screens::puzzles::{Action, Topic};
use ninefold::app::shared_key;
use ninefold::{Board, Game, Player, Variant};

const DAY: u64 = 24 * 3_600_000;

/// A reviewed game in which the person, as X, failed to block at 23.
fn with_a_mistake() -> Tab {
    let mut tab = Tab::new();
    crate::progress::review_classic(&mut tab, "11 21 33 22 12 23");
    tab
}

fn due(tab: &Tab) -> usize {
    let (topic, count) = tab.puzzles.chooser(&tab.context).topics[1];
    assert_eq!(topic, Topic::Mistakes);
    count
}

fn words(tab: &Tab) -> [String; 2] {
    let panel = tab.puzzle_view().panel;
    [panel.headline, panel.message]
}

fn wait_a_day(tab: &mut Tab) -> &mut Tab {
    tab.browser().set_clock(tab.browser().now() + DAY);
    tab.refresh()
}

/// Stores an error as every release does.
fn store_error(tab: &mut Tab, variant: &str, moves: &[&str], better: &str) {
    let moves = moves.concat();
    let text = format!(
        "variant={variant}&first=x&players=person person&moves={moves}&time=0&better={better}"
    );
    tab.browser().set(&shared_key("error.aaaaa"), Some(&text));
    tab.reload();
}

#[test]
fn a_mistake_comes_back_each_day_until_it_is_solved_without_a_slip() {
    let mut tab = Tab::new();
    store_error(&mut tab, "classic", &["11", "21", "12", "22"], "13");
    assert_eq!(tab.visit("#puzzles=mistakes").puzzle_view().id, None);
    assert_eq!((&*words(&tab)[0], due(&tab)), ("X to play and win", 1));
    assert_eq!(words(tab.press("33").settle())[0], "That loses");
    assert_eq!(
        words(tab.reload().press("13"))[1],
        "This one will come back tomorrow."
    );
    assert_eq!(words(tab.act(Action::Next))[0], "No mistakes are waiting");

    let view = wait_a_day(&mut tab).press("13").puzzle_view();
    assert_eq!(
        (&*view.panel.message, view.change),
        ("You put that mistake right.", None)
    );
    assert_eq!(due(wait_a_day(tab.act(Action::Next))), 0);
    assert!(tab.act(Action::Next).puzzle_view().id.is_some());
}

#[test]
fn a_mistake_that_was_revealed_neither_comes_straight_back_nor_counts_as_solved() {
    let mut tab = Tab::new();
    store_error(&mut tab, "classic", &["11", "21", "12", "22"], "13");
    tab.visit("#puzzles=mistakes")
        .act(Action::Reveal)
        .act(Action::Next);
    let resting = [
        "No mistakes are waiting",
        "The one that you missed today comes back tomorrow.",
    ];
    assert_eq!(words(tab.press("13")), resting);
    assert_eq!(words(tab.reload()), resting);
    assert_eq!(
        words(&Tab::open(tab.browser(), "#puzzles=mistakes")),
        resting
    );
    tab.visit("#puzzles&variant=classic");
    assert!((0..8).all(|_| tab.act(Action::Next).puzzle_view().id.is_some()));
    assert_eq!((due(&tab), due(wait_a_day(&mut tab))), (0, 1));
}

#[test]
fn an_empty_list_says_what_would_fill_it() {
    let mut tab = Tab::at("#puzzles=mistakes");
    assert_eq!(words(&tab)[0], "No mistakes are waiting");
    assert!(words(&tab)[1].contains("seems weak"));
    assert_eq!(tab.address(), "#puzzles=mistakes");
    crate::progress::review_classic(&mut tab, "11 21 33 22 12 23");
    assert!(words(tab.visit("#puzzles=mistakes"))[0].starts_with("X to "));
}

#[test]
fn an_error_too_early_for_a_person_to_work_out_is_no_puzzle() {
    let is_long =
        |it: &Vec<String>| it[0] == "nested" && (8..=12).contains(&it[2].parse().unwrap());
    let row = vectors("endgames").into_iter().find(is_long).unwrap();
    let moves: Vec<_> = row[1].split(' ').collect();
    let start = Game::new(Variant::Nested, Player::X);
    let open_cells = |ply: usize| {
        let game = moves[..ply]
            .iter()
            .fold(start.clone(), |game, it| game.play(cell(it)).unwrap());
        game.board().open_cells().len()
    };
    let late = (0..moves.len()).find(|&ply| open_cells(ply) <= 26).unwrap();
    for (ply, is_set) in [(2, false), (late - 1, false), (late, true)] {
        let mut tab = Tab::new();
        store_error(&mut tab, "nested", &moves[..ply], moves[ply]);
        assert_eq!(
            due(tab.visit("#puzzles=mistakes")),
            usize::from(is_set),
            "after {ply}"
        );
        assert_eq!(words(&tab)[1].contains("too early"), !is_set);
    }
}

#[test]
fn mistakes_turn_up_among_the_puzzles_of_their_variant() {
    let mut tab = with_a_mistake();
    tab.visit("#puzzles");
    let own = |tab: &mut Tab| {
        (0..8)
            .filter(|_| tab.act(Action::Next).puzzle_view().id.is_none())
            .count()
    };
    assert_eq!(own(&mut tab), 0);
    assert_eq!(own(tab.act(Action::Variant(Variant::Classic))), 2);
}
