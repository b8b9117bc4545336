//! The opening book's moves, and one's own results.

use crate::tab::{Tab, cell, names};
use ninefold::app::{
    Action as Page, Destination,
    common::{Command, Step},
    screens::analyse::{Action, ExplorerView, Results},
    store::{Record, Seats},
};
use ninefold::{Level, Player, Position, Variant};

fn explorer(tab: &Tab) -> ExplorerView {
    tab.analyse_view().explorer.expect("the explorer")
}

fn exploring(variant: Variant) -> Tab {
    let mut tab = Tab::new();
    tab.act(Page::Go(Destination::Analyse));
    tab.act(Action::Empty(variant)).act(Action::Explore(true));
    tab
}

fn add_game(tab: &mut Tab, first: Player, seats: Seats, moves: &str) {
    let mut game = Record::new(Position::new(Variant::Classic, first), seats);
    for name in moves.split(' ') {
        game.play_in_turn(cell(name)).unwrap();
    }
    game.key = tab.app.context.new_game_key();
    tab.app.context.store.put_game(&game, None);
}

/// Each row's move, with the wins, draws and losses after it.
fn tallies(tab: &Tab) -> Vec<String> {
    let rows = explorer(tab).rows.into_iter();
    rows.map(|row| {
        let Results {
            wins,
            draws,
            losses,
        } = row.results;
        format!("{} {wins}{draws}{losses}", row.cell)
    })
    .collect()
}

#[test]
fn own_games_count_once_in_any_mirror_image_whoever_started() {
    let mut tab = exploring(Variant::Classic);
    let as_x = Seats::against(Level::Easy, Player::X);
    add_game(&mut tab, Player::X, as_x, "11 21 12 22 13");
    add_game(&mut tab, Player::X, as_x, "33 32 23 22 13");
    add_game(&mut tab, Player::O, as_x, "13 22 12 33 11");
    add_game(&mut tab, Player::X, as_x, "22 11 12 32 21 23 13 31 33");
    // Neither an unfinished game nor one between two people is a result of one's own.
    add_game(&mut tab, Player::X, as_x, "12 22");
    add_game(&mut tab, Player::X, Seats::default(), "11 21 12 22 13");

    assert_eq!(tallies(&tab), ["11 201", "22 010"]);
    assert_eq!(explorer(&tab).results.games(), 4);
    assert_eq!(tallies(tab.press("31")), ["21 200", "22 001"]);
    assert_eq!(tallies(tab.act(Action::Play(cell("32")))), ["21 200"]);
    assert_eq!(explorer(tab.press("11")).results.games(), 0);
    assert_eq!(tab.request(), None);
}

#[test]
fn the_book_lists_each_distinct_move_best_first_and_leaves_the_board_bare() {
    for variant in [Variant::Ultimate, Variant::UltimateCount] {
        let mut tab = exploring(variant);
        assert_eq!(explorer(&tab).note.unwrap(), "Looking in the book.");
        let view = explorer(tab.answer_once());
        let hints: Vec<_> = view.rows.iter().map(|it| it.book.unwrap()).collect();
        assert_eq!((hints.len(), view.note), (15, None));
        assert!(hints.is_sorted_by(|a, b| a.verdict.compare(b.verdict).is_ge()));
        assert_eq!((tab.request(), &*tab.hints()), (None, ""));

        tab.act(Action::Play(cell("55"))).reload().settle();
        assert_eq!(names(tab.analyse.cursor()), "55");
        assert_eq!(
            (explorer(&tab).rows.len(), explorer(&tab).player),
            (2, Player::O)
        );
        tab.act(Command::Step(Step::First))
            .press("11 12 15 36 99 88 56");
        let view = explorer(tab.settle());
        assert_eq!(view.note.unwrap(), "This position is not in the book.");
    }
}
