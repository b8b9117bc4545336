use crate::vectors::{replay, rows};
use ninefold::{Board, Game, Outcome, Player, Square};

#[test]
fn every_recorded_game_ends_on_its_last_move_with_its_result() {
    let mut count = 0;
    for row in rows(include_str!("../vectors/games.tsv")) {
        let game = replay(row[0], row[1]);
        let expected = row[2].parse().map_or(Outcome::Draw, Outcome::Win);
        assert_eq!(game.outcome(), Some(expected), "{row:?}");
        assert_eq!((game.turn(), game.legal_moves()), (None, vec![]));
        assert_eq!(game.take_back().unwrap().outcome(), None);
        count += 1;
    }
    assert_eq!(count, 180);
}

#[test]
fn a_last_mark_that_makes_two_lines_wins_and_reports_both() {
    let game: Game = ".xxxooxoo".parse().unwrap();
    let Game::Finished(end) = game.play_at(0, 0).unwrap() else {
        panic!("still in play")
    };
    assert_eq!(end.outcome(), Outcome::Win(Player::X));
    let lines: Vec<_> = end
        .winning_lines()
        .iter()
        .map(|line| line.squares().map(Square::index))
        .collect();
    assert_eq!(lines, [[0, 1, 2], [0, 3, 6]]);
}

#[test]
fn being_sent_to_the_grid_just_won_is_a_free_move() {
    let game = replay("ultimate", "54 52 56 58 55");
    let board = game.board().as_big().unwrap();
    assert_eq!(
        board.grid_outcome(Square::Centre),
        Some(Outcome::Win(Player::X))
    );
    assert_eq!(board.grid_lines(Square::Centre).len(), 1);
    assert_eq!((board.sent_to(), game.legal_moves().len()), (None, 70));
}

#[test]
fn under_the_count_rule_the_loser_can_move_last() {
    let games = rows(include_str!("../vectors/games.tsv")).map(|row| replay(row[0], row[1]));
    let lost_by_last_mover: Vec<_> = games
        .filter(|game| game.outcome() == Some(Outcome::Win(game.board().turn())))
        .collect();
    assert!(!lost_by_last_mover.is_empty());
    assert!(
        lost_by_last_mover
            .iter()
            .all(|game| game.variant().name() == "ultimate-count")
    );
}
