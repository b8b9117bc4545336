//! Seeded random games survive every notation, and no text makes the reader panic.

use ninefold::notation::{self, Reader};
use ninefold::{Board, Cell, Game, Mark, Outcome, Player, Square, Tags, Tree, Variant};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

pub fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Up to 120 choices, so that about half of the 9x9 games reach their end.
pub fn games(variants: &'static [Variant]) -> impl Strategy<Value = Game> {
    let choices = prop::collection::vec(any::<Index>(), 0..120);
    (select(variants), select(&Player::ALL), choices).prop_map(|(variant, first, choices)| {
        let wanted = choices.len() * variant.size().pow(2) / 81;
        (choices[..wanted].iter()).fold(Game::new(variant, first), |game, choice| {
            match game.legal_moves().as_slice() {
                [] => game,
                moves => game.play(*choice.get(moves)).unwrap(),
            }
        })
    })
}

/// Trees from the empty board or from a position, which may be finished.
fn trees() -> impl Strategy<Value = Tree> {
    let comment = prop::option::weighted(0.3, r#"[a-c {}()#=;%"\[\]\\*0-9é❌\n]{0,12}|\PC{0,6}"#);
    let edit = (
        any::<[Index; 2]>(),
        prop::option::weighted(0.3, select(&Mark::ALL)),
        comment,
    );
    let edits = prop::collection::vec(edit, 0..40);
    let value = r#"[a "'“”\\\[\]{;%]{0,8}|\PC{0,300}"#;
    let tags = prop::collection::vec((select(&["X", "O", "Event", "First"]), value), 0..3);
    let result = prop::option::of(select(&[Outcome::Draw, Outcome::Win(Player::O)]));
    let tags = (tags, result).prop_map(|(pairs, result)| {
        let add = |tags: Tags, (name, value): &(&str, String)| tags.with(name, value);
        pairs.iter().fold(Tags::default(), add).with_result(result)
    });
    (games(Variant::ALL), any::<bool>(), edits, tags).prop_map(|(game, set_up, edits, tags)| {
        let start = if set_up { game } else { game.beginning() };
        let (mut tree, mut paths) = (Tree::new(*start.board()), vec![vec![]]);
        for ([place, choice], mark, comment) in edits {
            let mut path = place.get(&paths).clone();
            let moves = tree.position(&path).unwrap().legal_moves();
            if !moves.is_empty() && choice.index(10) > 0 {
                path.push(*choice.get(&moves));
            }
            tree = tree.with_line(&path).unwrap().with_mark(&path, mark);
            tree = tree
                .with_comment(&path, &comment.unwrap_or_default())
                .unwrap();
            paths.push(path);
        }
        tree.with_tags(tags).unwrap()
    })
}

fn reader_for(game: &Game) -> Reader {
    Reader::new().variant(game.variant()).first(game.starter())
}

/// The game as uttt.ai, ultimattt and uttt.org write it.
fn foreign_moves(game: &Game) -> [String; 3] {
    let [mut actions, mut letters, mut record] = ["actions=", "", ""].map(String::from);
    for (ply, cell) in game.moves().into_iter().enumerate() {
        let (grid, square) = (cell.grid().index(), cell.square().index());
        let letter = |index: usize| char::from(b'a' + index as u8);
        actions += &format!("{}{}", game.player_at(cell).unwrap(), grid * 9 + square);
        letters += &format!("{}{} ", letter(grid), letter(square));
        if ply % 2 == 0 {
            record += &format!("\n{}.", ply / 2 + 1);
        }
        record += &format!(" {}-{}", grid + 1, square + 1);
    }
    [actions, letters, record]
}

fn uttt_ai_state(game: &Game) -> String {
    let board = game.board().as_big().unwrap();
    let digit = |outcome| match outcome {
        None => '0',
        Some(Outcome::Win(Player::X)) => '1',
        Some(Outcome::Win(Player::O)) => '2',
        Some(Outcome::Draw) => '3',
    };
    let cells = Square::ALL.map(|grid| Square::ALL.map(|square| Cell::within(grid, square)));
    let marks =
        (cells.as_flattened().iter()).map(|&at| digit(board.player_at(at).map(Outcome::Win)));
    format!(
        "state={}{}{}{}{}",
        String::from_iter(marks),
        String::from_iter(Square::ALL.map(|grid| digit(board.grid_outcome(grid)))),
        digit(Some(Outcome::Win(board.turn()))),
        board.sent_to().map_or(9, Square::index),
        digit(board.outcome())
    )
}

fn uttt_org_position(game: &Game) -> String {
    let board = game.board().as_big().unwrap();
    let forced = board
        .sent_to()
        .map_or("-".to_owned(), |grid| (grid.index() + 1).to_string());
    format!("{} {} {forced}", &game.to_string()[12..], board.turn()).to_lowercase()
}

fn texts() -> impl Strategy<Value = String> {
    let own = (games(Variant::ALL), 0..4_usize).prop_map(|(game, form)| match form {
        0 => game.to_string(),
        1 => notation::moves(&game),
        2 => notation::link(&game, true),
        _ => notation::link(&Game::set_up(*game.board()), false),
    });
    let foreign = (games(&[Variant::Ultimate]), 0..4_usize).prop_map(|(game, form)| {
        (foreign_moves(&game).into_iter().nth(form)).unwrap_or_else(|| uttt_ai_state(&game))
    });
    prop_oneof![own, foreign]
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn moves_and_links_give_back_the_game(game in games(Variant::ALL), hints: bool) {
        prop_assert_eq!(&reader_for(&game).read(notation::moves(&game))?.game, &game);
        let reading = Reader::new().read(notation::link(&game, hints))?;
        prop_assert_eq!((reading.game, reading.hints), (game, hints.then_some(true)));
    }

    #[test]
    fn positions_give_back_the_board(game in games(Variant::ALL)) {
        let mut set_up = reader_for(&game).read(game.to_string())?.game;
        prop_assert_eq!(set_up.board(), game.board());
        if let Some(&cell) = set_up.legal_moves().first() {
            set_up = set_up.play(cell)?;
        }
        prop_assert_eq!(notation::link(&set_up, false).parse(), Ok(set_up));
    }

    /// What ends a link for one detector or another: `@`, dots before anything but a letter, a
    /// digit, `%`, `/` or `&`, and punctuation at the end.
    #[test]
    fn links_survive_being_found_in_a_message(tree in trees(), game in games(Variant::ALL)) {
        let position = Tree::new(*game.board());
        for link in [notation::tree_link(&tree, false), notation::tree_link(&position, false)] {
            prop_assert!(link[1..].chars().all(|c| c.is_ascii_alphanumeric() || "=&%/._-".contains(c)), "{}", link);
            prop_assert!(link.ends_with(|c: char| c.is_ascii_alphanumeric()), "{}", link);
        }
    }

    #[test]
    fn trees_one_after_another_read_back(trees in prop::collection::vec(trees(), 1..4)) {
        prop_assume!(trees.iter().all(|tree| tree.move_count() > 0));
        let text = Vec::from_iter(trees.iter().map(notation::tree_text)).join("\n\n");
        let read = Reader::new().read_studies(&text)?;
        prop_assert_eq!(Vec::from_iter(read.into_iter().map(|it| it.tree)), trees);
    }

    #[test]
    fn a_tree_reads_back_whatever_is_being_played(tree in trees(), fallback in select(Variant::ALL), hints: bool) {
        let reader = Reader::new().fallback(fallback);
        let (text, link) = (notation::tree_text(&tree), notation::tree_link(&tree, hints));
        prop_assert_eq!(&reader.read_study(&text)?.tree, &tree);
        let study = reader.read_study(&link)?;
        prop_assert_eq!((&study.tree, study.hints), (&tree, hints.then_some(true)));
        for text in [text, link] {
            prop_assert_eq!(reader.read(text)?.game, tree.main_line());
        }
        let alone = reader.read_study(&notation::position_text(tree.start()))?.tree;
        prop_assert_eq!(alone, Tree::new(*tree.start()));
    }

    #[test]
    fn other_programs_notations_give_back_the_game(game in games(&[Variant::Ultimate])) {
        let [actions, letters, record] = foreign_moves(&game);
        for text in [actions.replace('O', "0"), actions, letters, record] {
            prop_assert_eq!(&reader_for(&game).read(text)?.game, &game);
        }
        let (state, position) = (uttt_ai_state(&game), uttt_org_position(&game));
        for text in [&state, &state["state=".len()..], &position] {
            prop_assert_eq!(*text.parse::<Game>()?.board(), *game.board());
        }
        let from_zero: String = game.moves().iter().map(|at| format!("{} {}\n", at.row(), at.column())).collect();
        prop_assert_eq!(&reader_for(&game).zero_based(true).read(from_zero)?.game, &game);
    }

    #[test]
    fn uttt_org_plays_on_from_a_position(game in games(&[Variant::Ultimate])) {
        let (Some(before), Some(last)) = (game.take_back(), game.last_move()) else {
            return Ok(());
        };
        let position = uttt_org_position(&before);
        let last = format!("{}-{}", last.grid().index() + 1, last.square().index() + 1);
        let query = position.replace('/', "%2F").replace(' ', "+");
        for text in [
            format!("[X \"a\"]\n[Position \"{position}\"]\n\n1. {last} ½-½\n"),
            format!("https://uttt.org/analysis?position={query}&moves={last}&review"),
        ] {
            let read: Game = text.parse()?;
            prop_assert_eq!((read.board(), read.moves().len()), (game.board(), 1));
        }
    }

    #[test]
    fn damaged_text_is_refused_or_gives_a_sound_game(
        text in texts(),
        edits in prop::collection::vec(
            (any::<Index>(), 0..3_usize, prop_oneof![select(b"xo0159.-#@;/&=% \n"), any::<u8>()]),
            1..4,
        ),
    ) {
        let mut bytes = text.into_bytes();
        for (place, removed, added) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + removed), [added]);
        }
        crate::check_laws(&bytes);
    }
}

#[test]
fn the_fuzzers_seeds_and_findings_keep_the_laws() {
    let seeds = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/fuzz/seeds")).unwrap();
    let read = |seed: std::fs::DirEntry| std::fs::read(seed.path()).unwrap();
    let seeds: Vec<_> = seeds.map(Result::unwrap).map(read).collect();
    assert!(!seeds.is_empty());
    seeds.iter().for_each(|bytes| crate::check_laws(bytes));
}
