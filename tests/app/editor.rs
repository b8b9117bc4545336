//! The editor, and texts pasted into Analyse.

#[path = "../vectors/cases.rs"]
mod vectors;

use crate::tab::{Tab, link, names};
use ninefold::app::{
    Destination,
    analyse::{Action, Edit, EditorView},
    common::Command,
};
use ninefold::{Board, Game, Outcome, Player, Position, Square, Variant};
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
    tab.act(Action::Edit(Edit::Brush(Some(Player::O))))
        .press(noughts);
    tab
}

fn pasted(text: &str, variant: Variant) -> Tab {
    let mut tab = Tab::at("#analyse");
    tab.act(Action::Paste(text.to_owned(), variant));
    tab
}

fn paste_fault(tab: &Tab) -> String {
    tab.analyse
        .view(&tab.context)
        .paste_fault
        .unwrap_or_default()
}

#[test]
fn a_position_is_set_up_and_then_shared_played_or_analysed() {
    let mut tab = editor(Variant::Ultimate, "74 98 87 39 46", "33 96 43 88 18");
    tab.act(Action::Edit(Edit::SendTo(Some(Square::Top))));
    let position = after("ultimate", GAME);
    assert_eq!(view(tab.reload()).position, Some(position));
    let shared = tab.analyse.shared(&tab.context);
    assert_eq!(
        Tab::at(&shared.position_fragment).scene().board.position,
        position
    );
    assert_eq!(
        pasted(&shared.position, Variant::Nested).analyse.position(),
        position
    );

    tab.act(Action::PlayOn);
    assert_eq!(
        (tab.shown(), tab.scene().board.position),
        (Destination::Play, position)
    );
    assert_eq!(tab.view().seats.you(), Some(Player::X));
    tab.visit("#edit").act(Action::AnalyseSetup);
    assert_eq!(
        (&*tab.address(), tab.analyse.position()),
        ("#analyse", position)
    );
}

#[test]
fn every_fault_is_listed_with_its_cells_and_nothing_leads_on() {
    let mut tab = editor(Variant::Ultimate, "11 12 13 55 56", "21 22 23");
    tab.act(Action::Edit(Edit::SendTo(Some(Square::TopLeft))));
    let scene = view(&tab).scene;
    assert_eq!(scene.headline, "Not possible yet: 3 faults");
    for words in [
        "a line in the top-left grid",
        "sent to the top-left grid",
        "X has 5 marks and O has 3",
    ] {
        assert!(scene.message.contains(words), "{}", scene.message);
    }
    tab.act(Action::AnalyseSetup).act(Action::PlayOn);
    assert_eq!(tab.address(), "#edit");
    tab.act(Command::Undo).press("99");
    assert_eq!(
        names(&view(&tab).scene.board.faults.unwrap()),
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
        Action::OpenEditor,
    ] {
        assert_ne!(view(tab.act(action)).setup, setup);
        assert_eq!(view(tab.act(Command::Undo)).setup, setup);
    }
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
                    assert!(view(tab).scene.message.contains("Check whose turn"));
                    tab.act(Action::Edit(Edit::SendTo(Some(Square::Top))));
                    assert_eq!(view(tab).position, Some(after("ultimate", GAME)));
                }
            }
            Right::Refused(cause) => assert!(paste_fault(&tab).contains(cause), "{name}"),
        }
        if *name == "codingame-moves" {
            tab.act(Action::ZeroBased(true))
                .act(Action::Paste(text.to_string(), Variant::Classic));
            assert_eq!(tab.analyse.position(), after("ultimate", GAME));
        }
    }
    let rows = pasted(
        include_str!("../vectors/cases/uci-rows.txt"),
        Variant::Classic,
    );
    assert!(paste_fault(&rows).contains("give one at a time"));
}
