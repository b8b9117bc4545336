//! The saved format, unreadable saves, and two tabs.

use crate::tab::{DRAWN, Tab, X_WINS};
use ninefold::app::{Action, Notice, Seat, Theme};
use ninefold::{Level, Player, Variant};

const VERSION_1: &str = include_str!("fixtures/version-1.json");

fn tell(from: &Tab, to: &mut Tab) {
    to.act(Action::StorageChanged(from.save().shared.unwrap()));
}

#[test]
fn version_1_opens() {
    let mut tab = Tab::over(Some(VERSION_1.to_owned()), 1);
    let settings = tab.settings();
    assert_eq!(tab.notices(), []);
    assert_eq!(settings.seats.o, Seat::Computer(Level::Hard));
    assert_eq!(settings.hints_for, Some(Player::X));
    assert_eq!(settings.theme, Theme::Dark);
    assert!(settings.hints && settings.confirm && !settings.next_game.winner_starts);
    assert_eq!(
        (tab.variant(), tab.tally()),
        (Variant::UltimateCount, [2, 5, 1])
    );
    assert_eq!(tab.moves(), "55 46");
    assert_eq!(tab.act(Action::Redo).moves(), "55 46 19 28");
    let headline = tab.act(Action::Reopen(7)).status().headline;
    assert_eq!(headline, "X wins with 2 lines at once");
}

#[test]
fn what_is_written_today_is_version_1() {
    let written = Tab::over(Some(VERSION_1.to_owned()), 1).save().shared;
    let json = |text| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&written.unwrap()), json(VERSION_1));
}

#[test]
fn an_unreadable_save_is_set_aside_before_anything_is_written_over_it() {
    let changed = |from, to| VERSION_1.replacen(from, to, 1);
    for (text, notice) in [
        (String::new(), Notice::DamagedSave),
        ("[1, 2".to_owned(), Notice::DamagedSave),
        (VERSION_1[..200].to_owned(), Notice::DamagedSave),
        (changed("55-46", "55-55"), Notice::DamagedSave),
        (
            changed("\"undone\": 2", "\"undone\": 9"),
            Notice::DamagedSave,
        ),
        (changed("hard", "unheard-of"), Notice::DamagedSave),
        (r#"{"version":2,"new":[]}"#.to_owned(), Notice::NewerSave),
    ] {
        let mut tab = Tab::over(Some(text), 1);
        assert_eq!(tab.notices(), [notice]);
        assert!(tab.act(Action::Saved(false)).press("11").save().set_aside);
        assert!(!tab.act(Action::Saved(true)).save().set_aside);
    }
}

#[test]
fn a_tab_keeps_its_game_when_the_shared_save_is_damaged_but_not_when_it_is_cleared() {
    let mut tab = Tab::new();
    tab.press("11 22");
    assert_eq!(tab.reloaded_over(Some("{".to_owned())).moves(), "11 22");
    assert_eq!(tab.reloaded_over(None).moves(), "");
}

#[test]
fn a_failing_save_is_reported_once_and_withdrawn_when_saving_works() {
    let mut tab = Tab::new();
    assert_eq!(tab.act(Action::Saved(false)).notices(), [Notice::NotSaved]);
    assert_eq!(tab.clone().act(Action::Saved(true)).notices(), []);
    tab.act(Action::Dismiss(Notice::NotSaved));
    assert_eq!(tab.act(Action::Saved(false)).notices(), []);
}

#[test]
fn an_old_tab_leaves_a_newer_releases_save_alone() {
    let mut tab = Tab::new();
    tab.act(Action::StorageChanged(r#"{"version":2}"#.to_owned()));
    assert_eq!(tab.notices(), [Notice::NewerTab]);
    assert_eq!(tab.press("11").save().shared, None);
}

#[test]
fn two_tabs_add_to_one_score_and_keep_their_own_games() {
    let (mut first, mut second) = (Tab::over(None, 1), Tab::over(None, 2));
    tell(first.press(X_WINS).act(Action::NewGame), &mut second);
    tell(second.press(DRAWN).act(Action::NewGame), &mut first);
    tell(first.press("11"), &mut second);
    let shared = second.press("33").save().shared;
    for (tab, moves) in [(first, "11"), (second, "33")] {
        let tab = tab.reloaded_over(shared.clone());
        assert_eq!((&*tab.moves(), tab.tally()), (moves, [1, 0, 1]));
        assert_eq!(tab.recent_games().len(), 4);
    }
}

#[test]
fn a_move_or_an_undo_that_another_tab_writes_over_is_made_again() {
    let (mut first, mut second) = (Tab::over(None, 1), Tab::over(None, 2));
    tell(first.press("11 21 12 22"), &mut second);
    tell(second.press("11 21 12 22 33"), &mut first);
    for (action, tally) in [(None, [1, 1, 0]), (Some(Action::Undo), [0, 0, 0])] {
        // Neither has heard of the other's change, and the second writes last.
        for (tab, winning_move) in [(&mut first, "13"), (&mut second, "23")] {
            match action.clone() {
                Some(action) => tab.act(action),
                None => tab.press(winning_move),
            };
        }
        let revisions = (first.revision(), second.revision());
        tell(&second, &mut first);
        tell(&first, &mut second);
        assert_ne!(first.revision(), revisions.0);
        assert_eq!(second.revision(), revisions.1);
        assert_eq!((first.tally(), second.tally()), (tally, tally));
        assert_eq!(second.recent_games().len(), 2);
    }
}

#[test]
fn a_point_that_another_tab_resets_stays_reset() {
    let (mut first, mut second) = (Tab::over(None, 1), Tab::over(None, 2));
    tell(first.press(X_WINS), &mut second);
    tell(second.act(Action::ResetScore), &mut first);
    assert_eq!(first.tally(), [0, 0, 0]);
}

#[test]
fn one_game_played_two_ways_in_two_tabs_becomes_two_games() {
    let mut first = Tab::new();
    let mut second = Tab::over(first.press("11").save().shared, 2);
    tell(second.press("12"), &mut first);
    let games = first.press("22").recent_games();
    let kept: Vec<_> = games.iter().map(|it| it.position.to_string()).collect();
    assert_eq!(kept, ["x...o....", "xo......."]);
}

#[test]
fn news_from_another_tab_causes_no_write_in_return() {
    let (mut first, mut second) = (Tab::over(None, 1), Tab::over(None, 2));
    let revision = second.revision();
    tell(first.press("11"), &mut second);
    assert_eq!(second.revision(), revision);
}
