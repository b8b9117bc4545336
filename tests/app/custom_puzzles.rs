//! A proven position, shared as a puzzle.

use crate::tab::{Tab, link, vectors};
use ninefold::app::Destination;
use ninefold::app::common::puzzle_link::link_for;
use ninefold::app::common::{Command, Thinking};
use ninefold::app::screens::puzzles::Action;
use ninefold::{Engine, Game, Limits, Verdict};

fn shared(link: &str) -> Option<String> {
    let game: Game = link.parse().unwrap();
    let hints = Engine::new().analyze(game.board(), Limits::nodes(200_000));
    link_for(&game, &hints).map(|route| route.to_string())
}

fn custom(variant: &str, moves: &str) -> String {
    link(variant, moves).replace('#', "#puzzle=custom&")
}

fn words(tab: &Tab) -> [String; 2] {
    let panel = tab.puzzle_view().panel;
    [panel.headline, panel.message]
}

#[test]
fn a_shared_win_checks_every_try_and_is_not_rated() {
    let address = shared(&link("classic", "11 12")).unwrap();
    assert_eq!(address, custom("classic", "11 12"));
    let mut tab = Tab::at(&address);
    let rating = tab.puzzle_view().rating;
    assert_eq!(
        (tab.shown(), &*words(&tab)[0]),
        (Destination::Puzzles, "Setting the puzzle")
    );
    assert_eq!(words(tab.settle())[0], "X to win in 5 marks");
    assert!(tab.puzzle_view().panel.board.hints.is_empty());
    assert_eq!(words(tab.press("33").settle())[0], "That only draws");
    for first in ["21", "22", "31"] {
        let mut tab = Tab::at(&address);
        assert_eq!(
            words(tab.settle().press(first).settle())[0],
            "X to win in 3 marks"
        );
        assert_eq!(words(tab.reload().settle())[0], "X to win in 3 marks");
    }
    while let Some(cell) = tab.act(Action::Reveal).puzzle_view().panel.board.better {
        tab.act(Command::Press(cell));
    }
    let view = tab.puzzle_view();
    assert!(view.is_solved && view.rating == rating && tab.address() == address);
    assert!(tab.stored().is_empty() && tab.act(Action::Next).puzzle_view().id.is_some());
}

#[test]
fn a_shared_position_accepts_just_the_moves_that_the_vectors_prove() {
    let mut tried = 0;
    for row in vectors("endgames")
        .iter()
        .filter(|it| (8..=12).contains(&it[2].parse().unwrap()))
        .step_by(3)
    {
        let values: Vec<_> = row[3]
            .split(' ')
            .map(|it| it.split_once(':').unwrap())
            .collect();
        let Some(address) = shared(&link(&row[0], &row[1])) else {
            let kinds = ['D', 'L'].map(|kind| values.iter().all(|it| it.1.starts_with(kind)));
            assert!(kinds.contains(&true), "{row:?}");
            continue;
        };
        let wins = values
            .iter()
            .filter_map(|it| it.1.strip_prefix('W')?.parse::<u8>().ok());
        let right = wins
            .min()
            .map_or("D".to_owned(), |marks| format!("W{marks}"));
        for (name, value) in values {
            let mut tab = Tab::at(&address);
            let is_refuted = tab
                .settle()
                .press(name)
                .settle()
                .puzzle_view()
                .can_try_again;
            let is_right = value == right || (right == "D" && value.starts_with('D'));
            assert_eq!(is_refuted, !is_right, "{address}: {name} is {value}");
            tried += 1;
        }
    }
    assert!(tried >= 50, "{tried}");
}

#[test]
fn a_position_that_was_set_up_can_be_a_puzzle() {
    let game: Game = "#variant=classic&first=x&position=ox..o...x"
        .parse()
        .unwrap_or_else(|e| panic!("{e}"));
    let hints = Engine::new().analyze(game.board(), Limits::NONE);
    let best = hints
        .iter()
        .max_by(|a, b| a.verdict.compare(b.verdict))
        .unwrap();
    assert!(!matches!(best.verdict, Verdict::Loss { .. }));
    let mut tab = Tab::at(&link_for(&game, &hints).unwrap().to_string());
    assert_eq!(
        tab.settle().puzzle_view().panel.board.position,
        *game.board()
    );
    assert_eq!(words(&tab)[0], "X to save the draw");
}

#[test]
fn a_position_that_is_no_puzzle_has_no_link_and_a_made_up_one_says_why() {
    for (variant, moves, why) in [
        ("classic", "", "Every move draws."),
        ("classic", "11 12 22", "Every move by O loses."),
        ("classic", crate::tab::X_WINS, "The game has ended."),
        (
            "ultimate",
            "55 44 11 22 66",
            "Its result is not proven yet.",
        ),
    ] {
        assert_eq!(shared(&link(variant, moves)), None);
        let mut tab = Tab::at(&custom(variant, moves));
        let [headline, message] = words(tab.settle());
        assert_eq!(headline, "This position is not a puzzle");
        assert!(message.starts_with(why), "{message}");
        let can_think = tab.puzzle_view().panel.eval_bar.thinking == Some(Thinking::Resting);
        assert_eq!(can_think, variant == "ultimate");
        assert_eq!(tab.act(Command::ThinkLonger).request().is_some(), can_think);
    }
    let tab = Tab::at(&custom("classic", "11 11"));
    assert!(
        tab.context
            .toast
            .as_ref()
            .unwrap()
            .text
            .contains("link is damaged")
    );
}
