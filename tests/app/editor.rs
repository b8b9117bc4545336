//! The editor, and texts pasted into Analyse.

#[path = "../vectors/cases.rs"]
mod vectors;

use crate::studies::paste;
use crate::tab::{Tab, link, names, vectors as rows};
use ninefold::app::{
    Destination,
    common::Command,
    screens::analyse::{Action, Brush, Edit, EditorView, Paste},
};
use ninefold::{Board, Cell, Game, Outcome, Player, Position, Square, Variant};
use vectors::{CASES, Right};

const GAME: &str = "74 33 98 96 87 43 39 88 46 18";

fn after(variant: &str, moves: &str) -> Position {
    *link(variant, moves).parse::<Game>().unwrap().board()
}

fn view(tab: &Tab) -> EditorView {
    tab.analyse.editor_view().expect("the editor")
}

fn editor(variant: Variant, crosses: &str, noughts: &str) -> Tab {
    let mut tab = Tab::at("#edit");
    tab.act(Action::Edit(Edit::Variant(variant))).press(crosses);
    tab.act(Action::Edit(Edit::Brush(Brush::Cell(Some(Player::O)))))
        .press(noughts);
    tab
}

fn pasted(text: &str, variant: Variant) -> Tab {
    let mut tab = Tab::at("#analyse");
    tab.act(paste(text, variant));
    tab
}

fn paste_fault(tab: &Tab) -> String {
    tab.analyse.paste_fault().unwrap_or_default().to_owned()
}

#[test]
fn a_position_is_set_up_and_then_shared_played_or_analysed() {
    let mut tab = editor(Variant::Ultimate, "74 98 87 39 46", "33 96 43 88 18");
    tab.act(Action::Edit(Edit::SendTo(Some(Square::Top))));
    let position = after("ultimate", GAME);
    assert_eq!(view(tab.reload()).position, Some(position));
    let shared = tab.analyse.shared_texts(&tab.context);
    assert_eq!(
        Tab::at(&shared.position_fragment).panel().board.position,
        position
    );
    assert_eq!(
        pasted(&shared.position, Variant::Nested).analyse.position(),
        position
    );

    tab.act(Action::PlayOn);
    assert_eq!(
        (tab.shown(), tab.panel().board.position),
        (Destination::Play, position)
    );
    assert_eq!(tab.game.record().seats.you(), Some(Player::X));
    tab.visit("#edit").act(Action::AnalyseSetup);
    assert_eq!(tab.analyse.position(), position);
    assert_eq!(*tab.context.store.studies()[0].tree.start(), position);
}

#[test]
fn every_fault_is_listed_with_its_cells_and_nothing_leads_on() {
    let mut tab = editor(Variant::Ultimate, "11 12 13 55 56", "21 22 23");
    tab.act(Action::Edit(Edit::SendTo(Some(Square::TopLeft))));
    let panel = view(&tab).panel;
    assert_eq!(panel.headline, "Not possible yet: 3 faults");
    for words in [
        "a line in the top-left grid",
        "sent to the top-left grid",
        "X has 5 marks and O has 3",
    ] {
        assert!(panel.message.contains(words), "{}", panel.message);
    }
    tab.act(Action::AnalyseSetup).act(Action::PlayOn);
    assert_eq!(tab.address(), "#edit");
    tab.act(Command::Undo).press("99");
    assert_eq!(
        names(&view(&tab).panel.board.faults.unwrap()),
        "11 12 13 21 22 23"
    );
    assert!(view(tab.press("23 88")).position.is_some());
}

#[test]
fn the_turn_follows_the_marks_and_keeps_the_persons_choice() {
    let mut tab = editor(Variant::Classic, "11", "");
    assert_eq!(view(&tab).setup.turn, Player::O);
    assert_eq!(view(tab.press("22")).setup.turn, Player::X);
    tab.act(Action::Edit(Edit::Turn(Player::O))).press("33 33");
    assert_eq!(view(&tab).position.unwrap().turn(), Player::O);
}

#[test]
fn nothing_set_up_is_lost_to_clearing_or_leaving() {
    let mut tab = editor(Variant::Classic, "11", "22");
    let setup = view(&tab).setup;
    for action in [
        Action::Edit(Edit::Clear),
        Action::Edit(Edit::Variant(Variant::Nested)),
        paste(
            include_str!("../vectors/cases/picture-9x9-own.txt"),
            Variant::Ultimate,
        ),
    ] {
        assert_ne!(view(tab.act(action)).setup, setup);
        assert_eq!(view(tab.act(Command::Undo)).setup, setup);
    }
    tab.act(Action::CloseEditor);
    assert_eq!(view(tab.act(Action::OpenEditor)).setup, setup);
    tab.act(Action::CloseEditor).reload();
    assert_eq!(view(tab.act(Action::OpenEditor)).setup, setup);
    // At another position it begins afresh, and Undo leads back.
    tab.act(Action::CloseEditor)
        .press("33")
        .act(Action::OpenEditor);
    assert_eq!(view(&tab).position, Some(after("classic", "33")));
    assert_eq!(view(tab.act(Command::Undo)).setup, setup);
    assert_eq!(tab.visit("#analyse").analyse.editor_view(), None);
    assert_eq!(
        view(tab.reload().visit("#games").visit("#edit")).setup,
        setup
    );
}

#[test]
fn a_full_grid_of_nested_goes_to_the_last_mark_placed() {
    let mut tab = editor(Variant::Nested, "11 13 21 32 33", "12 22 23 31");
    let owner = |tab: &Tab| {
        view(tab)
            .setup
            .grid_outcome(Square::TopLeft)
            .and_then(Outcome::winner)
    };
    assert_eq!(owner(tab.reload()), Some(Player::O));
    assert_eq!(owner(tab.press("11 11").reload()), Some(Player::X));
    let marks = |tab: &Tab| view(tab).panel.board.position.tiles();
    let before = marks(&tab);
    tab.act(Action::Edit(Edit::Brush(Brush::Grid(Outcome::Win(
        Player::O,
    )))));
    assert_eq!(owner(tab.press("22").reload()), Some(Player::O));
    assert_eq!(marks(&tab), before);
}

#[test]
fn every_case_gives_its_right_result() {
    for (name, text, right) in CASES {
        let mut tab = pasted(text, Variant::Ultimate);
        match right {
            Right::After(variant, moves) => {
                let tab = pasted(text, variant.parse().unwrap());
                assert_eq!(tab.analyse.position(), after(variant, moves), "{name}");
            }
            Right::Position(board) => assert_eq!(tab.analyse.position().to_string(), *board),
            Right::Refused(_) if *name == "picture-9x9-own" => {
                for tab in [&mut tab, &mut pasted(text, Variant::Classic)] {
                    assert!(view(tab).panel.message.contains("Check whose turn"));
                    tab.act(Action::Edit(Edit::SendTo(Some(Square::Top))));
                    assert_eq!(view(tab).position, Some(after("ultimate", GAME)));
                }
            }
            Right::Refused(cause) => assert!(paste_fault(&tab).contains(cause), "{name}"),
        }
        if *name == "codingame-moves" {
            tab.act(Action::Paste(Paste {
                text: text.to_string(),
                variant: Variant::Classic,
                zero_based: true,
            }));
            assert_eq!(tab.analyse.position(), after("ultimate-count", GAME));
            tab.act(paste("11 22", Variant::Classic));
            assert_eq!(names(tab.analyse.cursor()), "11 22");
        }
    }
    let rows = pasted(
        include_str!("../vectors/cases/uci-rows.txt"),
        Variant::Classic,
    );
    assert!(rows.context.store.studies().len() > 1);
}

#[test]
fn the_chosen_ultimate_holds_for_other_programs_moves() {
    for variant in [Variant::Ultimate, Variant::UltimateCount] {
        assert_eq!(pasted("ee ec", variant).analyse.variant(), variant);
    }
    let mut tab = Tab::at("#analyse");
    tab.act(Action::Paste(Paste {
        text: include_str!("../vectors/cases/codingame-count.txt").to_owned(),
        variant: Variant::UltimateCount,
        zero_based: true,
    }));
    assert_eq!(
        tab.analyse.position().outcome(),
        Some(Outcome::Win(Player::X))
    );
}

/// The editor, once a picture of `position` has been copied in which decided grids hide their cells.
fn copied(position: Position) -> Tab {
    let board = position.as_big().unwrap();
    let mut tab = Tab::at("#edit");
    let mut edit = |edit| _ = tab.act(Action::Edit(edit));
    edit(Edit::Variant(position.variant()));
    for (cell, mark) in position.tiles() {
        match (board.grid_outcome(cell.grid()), mark) {
            (None, Some(_)) => edit(Edit::Brush(Brush::Cell(mark))),
            (Some(outcome), _) if cell.square() == Square::Centre => {
                edit(Edit::Brush(Brush::Grid(outcome)));
            }
            _ => continue,
        }
        edit(Edit::Press(cell));
    }
    edit(Edit::Turn(position.turn()));
    edit(Edit::SendTo(board.sent_to()));
    tab
}

#[test]
fn a_picture_whose_decided_grids_hide_their_cells_gives_a_position_that_plays_the_same() {
    let mut drawn_grids = 0;
    for row in rows("games")
        .iter()
        .filter(|it| it[0] != "classic")
        .step_by(3)
    {
        let moves: Vec<_> = row[1].split(' ').collect();
        let (before, rest) = moves.split_at(moves.len() - 4);
        let real = after(&row[0], &before.join(" "));
        let copy = view(copied(real).reload()).position.expect(&row[1]);
        assert_eq!(copy.legal_moves(), real.legal_moves());
        let play =
            |board: Position, name: &&str| board.play(name.parse::<Cell>().unwrap()).unwrap();
        assert_eq!(
            rest.iter().fold(copy, play).outcome(),
            after(&row[0], &row[1]).outcome()
        );
        let outcomes = |it: Position| Square::ALL.map(|grid| it.as_big()?.grid_outcome(grid));
        assert_eq!(outcomes(copy), outcomes(real));
        drawn_grids += usize::from(outcomes(real).contains(&Some(Outcome::Draw)));
    }
    assert!(drawn_grids > 0);
}

#[test]
fn a_grid_decided_whole_hides_its_cells_and_gives_back_the_marks_under_it() {
    let mut tab = editor(Variant::Ultimate, "11", "55");
    let setup = view(&tab).setup;
    tab.act(Action::Edit(Edit::Brush(Brush::Grid(Outcome::Win(
        Player::O,
    )))));
    let board = view(tab.press("23")).panel.board;
    assert_eq!(board.hidden_grids, [Square::TopLeft]);
    assert_eq!(
        board.cells().iter().filter(|it| it.mark.is_some()).count(),
        1
    );
    assert_eq!(view(tab.press("31")).setup, setup);
}
