//! Drawn boards, and the other ways in which people and programs set out a position.

use crate::properties::{config, games};
use crate::{played, read};
use ninefold::Variant::{self, Classic, Nested, Ultimate};
use ninefold::notation::{ReadError, Reader};
use ninefold::{Board, Game, Player, Setup};
use proptest::prelude::*;
use proptest::sample::select;

#[derive(Clone, Debug)]
struct Style {
    empty: char,
    between_cells: &'static str,
    between_grids: &'static str,
    rule: Option<&'static str>,
    rules_every_row: bool,
    is_framed: bool,
    first_label: Option<u8>,
}

fn styles() -> impl Strategy<Value = Style> {
    let separators = select(&[
        ("", ""),
        ("", " "),
        ("", "|"),
        (" ", " "),
        (" ", "   "),
        (" ", " | "),
        (" ", " │ "),
        (" | ", " | "),
        (" | ", " || "),
        ("|", "|"),
        (",", ","),
        ("\t", "\t"),
    ]);
    let rule = prop::option::of(select(&[
        "",
        "-----------",
        "------+-------+------",
        "=========",
        "──────┼──────",
    ]));
    let label = prop::option::of(select(b"01a"));
    (
        select(&['.', '-', '_', '·', ' ']),
        separators,
        rule,
        any::<[bool; 2]>(),
        label,
    )
        .prop_map(
            |(
                empty,
                (between_cells, between_grids),
                rule,
                [rules_every_row, is_framed],
                first_label,
            )| Style {
                // Only bars can show where a blank cell is.
                empty: if empty == ' ' && !between_grids.contains('|') {
                    '.'
                } else {
                    empty
                },
                between_cells,
                between_grids,
                rule,
                rules_every_row: rules_every_row && between_cells.contains('|'),
                is_framed: is_framed && between_grids.contains('|'),
                first_label,
            },
        )
}

fn draw(game: &Game, style: &Style) -> String {
    let size = game.variant().size();
    let sign =
        |(_, mark): &(_, Option<Player>)| mark.map_or(style.empty.to_string(), |it| it.to_string());
    let cells: Vec<_> = game.tiles().iter().map(sign).collect();
    let between_cells = if size == 3 && style.empty == ' ' {
        style.between_grids
    } else {
        style.between_cells
    };
    let between_cells = if size == 3 {
        between_cells.replace("||", "|")
    } else {
        between_cells.to_owned()
    };
    let label = |index: usize| {
        style
            .first_label
            .map(|first| format!("{} ", char::from(first + index as u8)))
    };
    let rule = style
        .rule
        .map(|rule| format!("{rule}\n"))
        .unwrap_or_default();
    let frame = if style.is_framed { rule.as_str() } else { "" };
    let mut text = (0..size).filter_map(label).collect::<String>() + "\n" + frame;
    for (index, row) in cells.chunks(size).enumerate() {
        if index > 0 && (index % 3 == 0 || style.rules_every_row) {
            text += &rule;
        }
        let grids: Vec<_> = row
            .chunks(3)
            .map(|grid| grid.join(&between_cells))
            .collect();
        let (row, pad) = (
            grids.join(style.between_grids),
            if style.between_grids == "|" { "" } else { " " },
        );
        let row = if style.is_framed {
            format!("|{pad}{row}{pad}|")
        } else {
            row
        };
        text += &format!("{}{row}\n", label(index).unwrap_or_default());
    }
    text + frame
}

fn marks(setup: &Setup, game: &Game) -> Vec<Option<Player>> {
    game.tiles()
        .iter()
        .map(|(cell, _)| setup.mark(*cell))
        .collect()
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_drawn_board_gives_its_marks_and_never_another_size(game in games(Variant::ALL), style in styles()) {
        let text = draw(&game, &style);
        let told = Reader::new().variant(game.variant()).first(game.starter());
        for reader in [told, Reader::new().fallback(Classic).first(game.starter())] {
            let setup = match reader.read(&text) {
                Ok(reading) => {
                    prop_assert_eq!(reading.game.board(), game.board(), "{}", text);
                    continue;
                }
                Err(ReadError::Picture { setup, .. }) => setup,
                Err(ReadError::VariantNeeded) if reader != told && game.variant() != Classic => continue,
                Err(fault) => return Err(TestCaseError::fail(format!("{fault}\n{text}"))),
            };
            prop_assert_ne!(game.variant(), Classic);
            prop_assert_eq!(marks(&setup, &game), marks(&Setup::from(game.board()), &game), "{}", text);
        }
    }

    #[test]
    fn a_caption_completes_a_picture(game in games(&[Ultimate]), style in styles()) {
        let board = game.board().as_big().unwrap();
        let place = board.sent_to().map_or("anywhere".to_owned(), |grid| format!("in grid {}", grid.index() + 1));
        let text = format!("{}\nUltimate, {} to move {place}.", draw(&game, &style), board.turn());
        prop_assert_eq!(Reader::new().read(&text).map(|it| *it.game.board()), Ok(*game.board()), "{}", text);
    }
}

#[test]
fn classic_boards_as_programs_print_them() {
    for text in [
        "+---+---+---+\n| X |   | O |\n+---+---+---+\n|   | X |   |\n+---+---+---+\n|   |   |   |\n+---+---+---+",
        "┌───┬───┬───┐\n│ X │   │ O │\n├───┼───┼───┤\n│   │ X │   │\n├───┼───┼───┤\n│   │   │   │\n└───┴───┴───┘",
        "     |     |\n  X  |  -  |  O\n_____|_____|_____\n     |     |\n  -  |  X  |  -\n_____|_____|_____\n     |     |\n  -  |  -  |  -\n     |     |",
        "   |   |\n X |   | O\n   |   |\n-----------\n   |   |\n   | X |\n   |   |\n-----------\n   |   |\n   |   |\n   |   |",
        "X| |O\n-+-+-\n |X|\n-+-+-\n | |",
        "X | 2 | O\n---------\n4 | X | 6\n---------\n7 | 8 | 9",
        "X|.|O\n-|-|-\n.|X|.\n-|-|-\n.|.|.",
        "X|_|O\n_|X|_\n | | ",
        "| X |   | O |\n|---|---|---|\n|   | X |   |\n|   |   |   |",
        "|   |   |   |\n|:-:|:-:|:-:|\n| X |   | O |\n|   | X |   |\n|   |   |   |",
        "   a b c\n3  X . O  3\n2  . X .  2\n1  . . .  1\n   a b c",
        "Current board:\n[X][ ][O]\n[ ][X][ ]\n[ ][ ][ ]",
        "[['X', ' ', 'O'],\n [' ', 'X', ' '],\n [' ', ' ', ' ']]",
        "[['X', '', 'O'], ['', 'X', ''], ['', '', '']]",
        "[['X', None, 'O'], [None, 'X', None], [None, None, None]]",
        "[\"x\",null,\"o\",null,\"x\",null,null,null,null]",
        "x,,o\n,x,\n,,",
        "x\t\to\n\tx\t\n\t\t",
        "x,.,o\n.,x,.\n.,.,.\n,,\n",
        "X 0 O\n0 X 0\n0 0 0",
        "x0o0x0000",
        "❌⬜⭕\n⬜❌⬜\n⬜⬜⬜",
        "```\nx . o\n. x .\n. . .\n```",
        "> x . o\n> . x .\n> . . .",
    ] {
        assert_eq!(read(Classic, text).to_string(), "x.o.x....", "{text}");
        let untold = Reader::new().read(text).map(|it| it.game.to_string());
        assert!(
            matches!(
                untold.as_deref(),
                Ok("x.o.x....") | Err(ReadError::VariantNeeded)
            ),
            "{text}"
        );
    }
    assert_eq!(read(None, "1|2|3\n4|X|6\n7|8|9").to_string(), "....x....");
    assert_eq!(read(None, "x0..0.x.x").to_string(), "xo..o.x.x");
}

#[test]
fn a_frame_shows_the_columns_of_blank_cells() {
    for rows in [
        ["O  ", "  X", "   "],
        ["O    ", "    X", "     "],
        [" O   ", "   X ", "     "],
        ["O     ", "    X ", "      "],
        [" O       ", "       X ", "         "],
    ] {
        let rule = format!("+{}+\n", "-".repeat(rows[0].len()));
        let text = format!(
            "{rule}{}{rule}",
            rows.map(|row| format!("|{row}|\n")).concat()
        );
        assert_eq!(read(None, &text).to_string(), "o....x...", "{text}");
    }
    let askew = "+-------+\n| O     |\n|    X  |\n|       |\n+-------+";
    let fault = Reader::new().read(askew).unwrap_err().to_string();
    assert!(fault.contains("which column"), "{fault}");
}

#[test]
fn a_caption_gives_the_turn() {
    let board = "x . .\n. o .\n. . .";
    for caption in [
        "O to move",
        "O's turn to play.",
        "Next player: O",
        "classic, O to play",
    ] {
        for text in [format!("{caption}\n{board}"), format!("{board}\n{caption}")] {
            assert_eq!(read(None, text).turn(), Some(Player::O));
        }
    }
}

#[test]
fn a_faulty_drawing_is_refused_with_the_cause() {
    let large = "- - - | \\   / | - - -\n- - - |   X   | - - -\n- - - | /   \\ | - - -";
    let spread = format!("{:81}", "x   o    x  o       x o    x   o x");
    for (text, cause) in [
        (large, "one large mark"),
        ("x . .\n. o .", "do not make the 3 rows"),
        ("x--\n---\n---\n---\n-o-", "do not make the 3 rows"),
        ("x . .\n. o . .\n. . .", "\". o . .\" is not a row"),
        ("x . .\n. o .\n. . .\nYour go, O", "is not a row"),
        ("x . .\n. . .\n. . .\nX to play", "cannot be X's turn"),
        (
            "O to play\nx . .\n. o .\n. . .\nX to play",
            "contradict each other",
        ),
        (&".".repeat(81), "row by row or grid by grid"),
        (&spread, "unknown form"),
        ("board[of mine", "unknown form"),
        ("[[1,0,2],[0,1,0],[0,0,0]]", "unknown form"),
        (",,\n;;\n,,", "holds no game"),
        ("x1o/3/3 x", "unknown form"),
        ("{\"board\": [1, 0, 2]}", "unknown form"),
        ("(;GM[1];B[aa1])", "unknown form"),
        (
            &["........."; 9].join("/"),
            "the side to move and the forced grid",
        ),
    ] {
        let message = Reader::new().read(text).expect_err(text).to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn a_9x9_picture_says_what_it_lacks() {
    let picture = include_str!("../vectors/cases/picture-9x9-own.txt");
    let fault = |reader: Reader| reader.read(picture).unwrap_err().to_string();
    let reader = Reader::new().variant(Ultimate);
    assert!(fault(reader).contains("whose turn it is, or in which grid"));
    assert!(fault(reader.first(Player::X)).contains("which grid is to be played in"));
    assert!(fault(reader.variant(Nested)).contains("whose turn it is: add"));
    let nested = reader
        .variant(Nested)
        .first(Player::X)
        .read(picture)
        .unwrap();
    assert_eq!(
        nested.game.tiles(),
        played(Ultimate, &[74, 33, 98, 96, 87, 43, 39, 88, 46, 18]).tiles()
    );
}
