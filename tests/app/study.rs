//! Why-lines and exploration.

use crate::tab::{SOLVED_UP_TO, Tab, X_WINS, cell, link, vectors};
use ninefold::app::{Action, Seat, Step, view::Controls, view::Mark};
use ninefold::{Board, Cell, Level, Outcome, Player};

/// The ghost marks on the board, in the order of their numbers.
fn ghosts(tab: &Tab) -> Vec<Cell> {
    let numbered = tab.board_view().cells.into_iter();
    let mut numbered: Vec<_> = (numbered.filter_map(|it| match it.mark? {
        Mark::Ghost(_, number) => Some((number, it.cell)),
        _ => None,
    }))
    .collect();
    numbered.sort();
    numbered.into_iter().map(|(_, cell)| cell).collect()
}

#[test]
fn the_why_line_of_every_exact_win_and_loss_is_legal_and_as_long_as_promised() {
    let mut checked = 0;
    for row in vectors("endgames") {
        if row[2].parse::<usize>().unwrap() > SOLVED_UP_TO {
            continue;
        }
        let mut tab = Tab::at(&(link(&row[0], &row[1]) + "&hints=on"));
        assert_eq!(tab.settle().hints(), row[3]);
        let (start, mover) = (tab.position(), tab.position().turn());
        for (name, value) in row[3].split(' ').filter_map(|it| it.split_once(':')) {
            let (winner, verb) = match &value[..1] {
                "W" => (mover, "wins"),
                "L" => (mover.other(), "loses"),
                _ => continue,
            };
            tab.act(Action::Why(Some(cell(name)))).settle();
            let line = ghosts(tab.act(Action::Step(Step::Last)));
            let end = line.iter().try_fold(start, |board, &it| board.play(it));
            assert_eq!(end.unwrap().outcome(), Some(Outcome::Win(winner)));
            assert_eq!(
                (line[0], line.len()),
                (cell(name), value[1..].parse().unwrap())
            );
            let promise = format!("{mover} {verb} in {}", line.len());
            assert!(tab.status().message.starts_with(&promise));
            checked += 1;
        }
    }
    assert!(checked > 500, "{checked}");
}

#[test]
fn a_why_line_is_stepped_through_and_leaving_it_changes_nothing() {
    let mut tab = Tab::at("#variant=classic&moves=11-12&hints=on");
    let (board, saved) = (tab.settle().board_view(), tab.save());
    tab.act(Action::Why(None)).press("22").settle();
    assert_eq!(tab.status().message, "X wins in 5.");
    assert_eq!(ghosts(tab.act(Action::Step(Step::Back))), [cell("22")]);
    assert_eq!(ghosts(tab.act(Action::Step(Step::Forward))).len(), 2);
    tab.act(Action::Step(Step::Last));
    assert_eq!(tab.controls(), Controls::Why { at: 5, of: 5 });
    assert_eq!(tab.status().headline, "X's turn");
    tab.act(Action::Leave);
    assert_eq!((tab.board_view(), tab.save()), (board, saved));
}

#[test]
fn an_estimated_line_says_that_it_is_one_and_where_it_sends() {
    let mut tab = Tab::at(&(link("ultimate", "55") + "&hints=on"));
    tab.settle().act(Action::Why(Some(cell("44")))).settle();
    let said = tab.status().message;
    assert!(
        said.starts_with("Not proven: O scores an estimated "),
        "{said}"
    );
    assert!(
        said.ends_with("% and sends X to the top-left grid."),
        "{said}"
    );
}

#[test]
fn stepping_moves_the_board_and_not_the_game() {
    let mut tab = Tab::new();
    let saved = tab.press(X_WINS).save();
    for (step, shown) in [
        (Step::Back, "11 21 12 22"),
        (Step::First, ""),
        (Step::Back, ""),
        (Step::Forward, "11"),
        (Step::Last, X_WINS),
    ] {
        assert_eq!(tab.act(Action::Step(step)).shown_moves(), shown);
        assert_eq!(tab.save(), saved);
    }
    assert!(matches!(tab.controls(), Controls::Playing { .. }));
}

#[test]
fn other_moves_are_tried_beside_the_game_and_score_nothing() {
    let mut tab = Tab::new();
    let saved = tab.press(X_WINS).save();
    tab.act(Action::ShowPlayed(4)).press("33 23");
    assert_eq!(tab.status().headline, "O wins with three in a row");
    let list = tab.move_list();
    let tried: Vec<_> = list
        .explored
        .iter()
        .map(|it| (it.number, it.current))
        .collect();
    assert_eq!((list.played.len(), tried), (5, vec![(5, false), (6, true)]));
    tab.act(list.explored[0].show.clone());
    assert_eq!(tab.shown_moves(), "11 21 12 22 33");
    assert_eq!(tab.act(Action::Leave).shown_moves(), X_WINS);
    assert_eq!(tab.save(), saved);
}

#[test]
fn the_computer_waits_while_the_game_is_explored() {
    let mut tab = Tab::new();
    tab.seat(Player::O, Level::Best).press("11");
    tab.act(Action::Step(Step::First)).press("22 12");
    assert_eq!((&*tab.shown_moves(), tab.request()), ("22 12", None));
    assert_eq!(tab.act(Action::Leave).settle().moves(), "11 22");
}

#[test]
fn playing_on_seats_a_computer_and_keeps_the_game_that_was_played() {
    let mut tab = Tab::new();
    tab.press(X_WINS).act(Action::ShowPlayed(2)).press("33");
    assert_eq!(tab.act(Action::PlayOn).moves(), "11 21 33");
    let seats = tab.settings().seats;
    assert_eq!((seats.x.level().is_some(), seats.o), (true, Seat::Person));
    let played = tab.recent_games()[1].id;
    assert_eq!(tab.act(Action::Reopen(played)).moves(), X_WINS);
}
