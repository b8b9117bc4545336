//! Choosing puzzles: by variant, theme and difficulty, and what links do to that choice.

use crate::puzzles::shipped;
use crate::tab::Tab;
use ninefold::Variant;
use ninefold::app::screens::puzzles::{Action, Difficulty, Filter, Topic};
use ninefold::coach::{Puzzle, Theme};
use std::collections::HashSet;

fn whole(variant: Variant) -> Filter {
    Filter {
        variant,
        topic: Topic::All,
        difficulty: None,
    }
}

#[test]
fn every_theme_has_an_address() {
    for theme in Theme::ALL {
        let address = format!("#puzzles={}", theme.name());
        let mut tab = Tab::at(&address);
        assert!(tab.puzzle().themes.contains(&theme));
        assert!(tab.act(Action::Next).puzzle().themes.contains(&theme));
        assert_eq!(tab.address(), address);
    }
    let mut tab = Tab::at("#puzzles=free-move");
    tab.act(Action::Variant(Variant::Classic));
    assert_eq!(tab.puzzle().variant, Variant::Classic);
    assert_eq!((&*tab.address(), &tab.context.toast), ("#puzzles", &None));
}

#[test]
fn only_the_chooser_changes_the_variant_of_later_puzzles() {
    for (address, variant) in [
        ("#puzzles=safe-moves", Variant::Nested),
        ("#puzzles=grid-count", Variant::UltimateCount),
        ("#puzzles=block&variant=classic", Variant::Classic),
    ] {
        let mut tab = Tab::at(address);
        assert_eq!(tab.act(Action::Next).reload().puzzle().variant, variant);
        assert_eq!(tab.puzzle_view().filter.variant, variant);
        assert_eq!(
            Tab::open(tab.browser(), "#puzzles").puzzle().variant,
            Variant::Ultimate
        );
        assert_eq!(tab.visit("#puzzles").puzzle().variant, Variant::Ultimate);
    }
    let mut tab = Tab::at("#puzzles");
    tab.act(Action::Variant(Variant::Nested))
        .visit("#puzzles=grid-count");
    assert_eq!(
        Tab::open(tab.browser(), "#puzzles").puzzle().variant,
        Variant::Nested
    );
}

#[test]
fn a_theme_chosen_in_the_sheet_is_of_the_variant_that_the_sheet_shows() {
    let mut tab = Tab::at("#puzzles=safe-moves");
    assert_eq!(
        tab.act(Action::Topic(Topic::All)).puzzle().variant,
        Variant::Nested
    );
    assert_eq!(tab.address(), "#puzzles&variant=nested");
}

#[test]
fn the_chooser_names_the_puzzle_on_the_board() {
    let nested = shipped()
        .into_iter()
        .find(|it| it.variant == Variant::Nested)
        .unwrap();
    let mut tab = Tab::at("#puzzles=double-threat&variant=classic");
    let own = tab.puzzle_view().filter;
    tab.visit(&format!("#puzzle={}", nested.id));
    assert_eq!(tab.puzzle_view().filter, whole(Variant::Nested));
    assert_eq!(
        tab.puzzles.chooser(&tab.context).filter,
        whole(Variant::Nested)
    );
    assert_eq!(
        tab.act(Action::Daily).puzzle_view().filter,
        whole(Variant::Ultimate)
    );
    assert_eq!(tab.act(Action::Next).puzzle_view().filter, own);
}

#[test]
fn puzzles_are_chosen_by_difficulty_whatever_the_rating() {
    for (difficulty, range) in Difficulty::ALL.into_iter().zip([1..=3, 4..=6, 7..=10]) {
        let mut tab = Tab::at("#puzzles");
        tab.act(Action::Difficulty(Some(difficulty))).reload();
        assert_eq!(
            tab.address(),
            format!("#puzzles&difficulty={}", difficulty.name())
        );
        for _ in 0..12 {
            assert!(range.contains(&tab.solve().act(Action::Next).puzzle().difficulty));
        }
        let counted = tab.puzzles.chooser(&tab.context).topics[0].1;
        let all = shipped()
            .into_iter()
            .filter(|it| it.variant == Variant::Ultimate);
        assert_eq!(
            counted,
            all.filter(|it| range.contains(&it.difficulty)).count()
        );
    }
}

#[test]
fn a_list_with_no_puzzles_is_not_offered_and_its_link_says_so() {
    let mut tab = Tab::at("#puzzles=sacrifice&variant=classic");
    assert_eq!(tab.puzzle_view().filter, whole(Variant::Classic));
    let toast = tab.context.toast.clone().unwrap();
    assert!(
        toast
            .text
            .starts_with("There are no puzzles of just that kind")
    );
    for &variant in Variant::ALL {
        tab.act(Action::Variant(variant));
        for difficulty in tab.puzzles.chooser(&tab.context).difficulties {
            let filter = tab
                .act(Action::Difficulty(Some(difficulty)))
                .puzzle_view()
                .filter;
            assert_eq!(filter.difficulty, Some(difficulty));
        }
    }
}

#[test]
fn a_finished_list_says_that_its_repeats_are_not_rated() {
    let mut tab = Tab::at("#puzzles=winning-move&variant=classic");
    let topic = tab.puzzle_view().filter.topic;
    let topics = tab.puzzles.chooser(&tab.context).topics;
    for _ in 0..topics.iter().find(|it| it.0 == topic).unwrap().1 {
        assert!(!tab.puzzle_view().panel.message.contains("not rated"));
        assert!(tab.solve().puzzle_view().change.is_some());
        tab.act(Action::Next);
    }
    assert_eq!(
        tab.puzzle_view().panel.message,
        "You have tried every puzzle in this list. Repeats are not rated."
    );
    let id = tab.solve().puzzle().id;
    assert_eq!(tab.puzzle_view().change, None);
    assert_eq!(
        Tab::open(tab.browser(), &format!("#puzzle={id}"))
            .puzzle_view()
            .panel
            .message,
        "You have tried this puzzle before, so it is not rated."
    );
}

#[test]
fn the_variant_and_the_half_solved_puzzle_of_an_earlier_release_are_kept() {
    let is_long = |it: &Puzzle| it.variant == Variant::Nested && it.solution.len() == 5;
    let puzzle = shipped().into_iter().find(is_long).unwrap();
    let (id, first, reply) = (&puzzle.id, puzzle.solution[0], puzzle.solution[1]);
    let mut tab = Tab::new();
    let saved = format!("variant=nested&next={id}&id={id}&played={first}{reply}&slipped=1");
    tab.window
        .own
        .borrow_mut()
        .insert(ninefold::app::tab_key("puzzles"), saved);
    let view = tab.reload().visit("#puzzles").puzzle_view();
    assert_eq!(
        (view.id.as_ref(), view.panel.board.last),
        (Some(id), Some(reply))
    );
    assert!(view.can_analyse && view.filter == whole(Variant::Nested));
}

#[test]
fn a_worksheet_has_pages_of_the_chosen_puzzles_and_an_address_that_gives_them_again() {
    let mut tab = Tab::at("#puzzles=trap&difficulty=medium");
    for pages in 1..=4 {
        let sheet = tab.act(Action::AddPage).puzzles.worksheet().unwrap();
        let ids: HashSet<_> = sheet.puzzles.iter().map(|it| &it.id).collect();
        assert_eq!((ids.len(), sheet.can_add_page), (6 * pages, pages < 4));
        let fits =
            |it: &Puzzle| it.themes.contains(&Theme::Trap) && (4..=6).contains(&it.difficulty);
        assert!(sheet.puzzles.iter().all(fits));
        assert_eq!(Tab::at(&tab.address()).puzzles.worksheet(), Some(sheet));
    }
    assert_eq!(
        tab.act(Action::Next).address(),
        "#puzzles=trap&difficulty=medium"
    );
    assert_eq!(tab.puzzle_view().change, None);
}

#[test]
fn a_worksheet_repeats_no_puzzle_when_its_list_runs_out() {
    let mut tab = Tab::at("#puzzles=winning-move&variant=classic");
    let sheet = tab
        .act(Action::AddPage)
        .act(Action::AddPage)
        .act(Action::AddPage)
        .puzzles
        .worksheet()
        .unwrap();
    assert_eq!((sheet.puzzles.len(), sheet.can_add_page), (15, false));
}

#[test]
fn a_damaged_link_to_a_worksheet_gives_what_it_can() {
    let id = shipped().remove(0).id;
    let sheet = Tab::at(&format!("#Worksheet={id}-{id}-zz."))
        .puzzles
        .worksheet()
        .unwrap();
    assert_eq!(sheet.puzzles, shipped()[..1]);
    let tab = Tab::at("#worksheet=zz");
    assert!(tab.puzzles.worksheet().is_none() && tab.context.toast.is_some());
}
