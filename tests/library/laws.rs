use ninefold::{BigRules, Board, Cell, Game, Player, Unstarted, Variant};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// Every state of the game in which `picks` choose among the legal moves.
fn states<B: Board>(start: Game<B>, picks: &[Index]) -> Vec<Game<B>> {
    let mut states = vec![start];
    for pick in picks {
        let game = states.last().unwrap();
        if game.outcome().is_none() {
            states.push(game.play(*pick.get(&game.legal_moves())).unwrap());
        }
    }
    states
}

fn any_game() -> impl Strategy<Value = Vec<Game>> {
    (
        select(Variant::ALL),
        select(&Player::ALL),
        prop::collection::vec(any::<Index>(), 81),
    )
        .prop_map(|(variant, starter, picks)| states(Game::new(variant, starter), &picks))
}

fn obeys_the_take_back_law<B: Board>(game: &Game<B>) -> bool {
    game.legal_moves()
        .into_iter()
        .all(|cell| game.play(cell).unwrap().take_back().as_ref() == Some(game))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn taking_back_a_move_gives_the_game_before_it(games in any_game()) {
        for game in &games {
            prop_assert!(obeys_the_take_back_law(game));
            prop_assert!(obeys_the_take_back_law(&Game::set_up(*game.board())));
        }
    }

    #[test]
    fn the_law_holds_on_each_typed_board(picks in prop::collection::vec(any::<Index>(), 81)) {
        prop_assert!(states(Unstarted::classic(Player::O).into(), &picks).iter().all(obeys_the_take_back_law));
        prop_assert!(states(Unstarted::big(BigRules::Ultimate, Player::X).into(), &picks).iter().all(obeys_the_take_back_law));
    }

    #[test]
    fn the_legal_moves_are_the_playable_cells_in_reading_order(games in any_game()) {
        for game in &games {
            let cells = game.tiles().into_iter().map(|(cell, _)| cell);
            let playable: Vec<_> = cells.filter(|&cell| game.play(cell).is_ok()).collect();
            prop_assert_eq!(game.legal_moves(), playable);
        }
    }

    #[test]
    fn a_game_remembers_its_start_and_its_moves(games in any_game()) {
        for (played, game) in games.iter().enumerate() {
            prop_assert_eq!(game.starter(), games[0].turn().unwrap());
            prop_assert_eq!(&game.beginning(), &games[0]);
            prop_assert_eq!(game.moves(), games[1..=played].iter().filter_map(Game::last_move).collect::<Vec<_>>());
            prop_assert_eq!(game.tiles().iter().filter(|(cell, _)| game.is_occupied(*cell)).count(), played);
            prop_assert!(game.tiles().is_sorted_by_key(|(cell, _)| (cell.row(), cell.column())));
        }
    }

    #[test]
    fn a_set_up_position_has_the_board_and_the_state_of_the_game(games in any_game()) {
        for game in &games {
            let set_up = Game::set_up(*game.board());
            prop_assert_eq!(set_up.board(), game.board());
            prop_assert_eq!(std::mem::discriminant(&set_up), std::mem::discriminant(game));
        }
    }

    #[test]
    fn turning_or_mirroring_the_board_or_exchanging_sides_changes_nothing(games in any_game(), [flip_rows, flip_columns, transpose] in any::<[bool; 3]>()) {
        let last = games[0].variant().size() - 1;
        let image = |cell: Cell| {
            let row = if flip_rows { last - cell.row() } else { cell.row() };
            let column = if flip_columns { last - cell.column() } else { cell.column() };
            if transpose { Cell::new(column, row) } else { Cell::new(row, column) }.unwrap()
        };
        let mut mirrored = Game::new(games[0].variant(), games[0].starter().other());
        for game in &games[1..] {
            mirrored = mirrored.play(image(game.last_move().unwrap())).unwrap();
            let mut moves: Vec<_> = game.legal_moves().into_iter().map(image).collect();
            moves.sort();
            prop_assert_eq!(mirrored.legal_moves(), moves);
            let winner = |game: &Game| game.outcome().map(|outcome| outcome.winner() == Some(game.starter()));
            prop_assert_eq!(winner(&mirrored), winner(game));
            prop_assert_eq!(mirrored.board().winning_lines().len(), game.board().winning_lines().len());
        }
    }
}
