//! The list of games, and the backup file.

use crate::tab::{DRAWN, Tab, X_WINS};
use ninefold::Variant;
use ninefold::app::{
    Destination,
    common::Effect,
    games::{Action, Ending, GamesView},
    play,
    store::{Flag, Preference, Theme},
};

fn three_games() -> Tab {
    let mut tab = Tab::new();
    tab.press(X_WINS).act(play::Action::NewGame).press(DRAWN);
    tab.act(play::Action::Switch(Variant::Ultimate))
        .press("55 46");
    tab.visit("#games");
    tab
}

fn list(tab: &Tab) -> GamesView {
    tab.games.view(&tab.context)
}

fn headings(tab: &Tab) -> Vec<String> {
    list(tab).rows.into_iter().map(|it| it.heading).collect()
}

pub fn backup(tab: &mut Tab) -> String {
    match tab.act(Action::SaveBackup).effects.pop() {
        Some(Effect::Download(text)) => text,
        other => panic!("{other:?}"),
    }
}

fn restored(tab: &mut Tab, file: &str) -> String {
    tab.act(Action::Restore(file.to_owned()));
    tab.context.toast.clone().unwrap().text
}

#[test]
fn games_are_listed_latest_first_and_filtered() {
    let mut tab = three_games();
    assert_eq!(headings(&tab), ["Unfinished", "Draw", "X won"]);
    assert_eq!(list(&tab).rows[0].detail, "Ultimate, 2 moves");
    assert_eq!(
        headings(tab.act(Action::Variant(Some(Variant::Classic)))),
        ["Draw", "X won"]
    );
    assert_eq!(
        headings(tab.act(Action::Ending(Some(Ending::Drawn)))),
        ["Draw"]
    );
}

#[test]
fn an_unfinished_game_opens_in_play() {
    let mut tab = three_games();
    let key = list(&tab).rows[0].key;
    tab.act(play::Action::NewGame).act(Action::Open(key));
    assert_eq!((tab.shown(), &*tab.moves()), (Destination::Play, "55 46"));
}

#[test]
fn no_number_of_games_pushes_one_out() {
    let mut tab = three_games();
    tab.visit("").act(play::Action::Switch(Variant::Classic));
    for _ in 0..600 {
        tab.act(play::Action::NewGame).press("11");
    }
    assert_eq!(tab.reload().stored().len(), 603);
    assert_eq!(tab.stored()[..3], [X_WINS, DRAWN, "55 46"]);
    let shown = list(&tab).rows.len();
    assert!(list(&tab).has_more && list(tab.act(Action::ShowMore)).rows.len() == 2 * shown);
}

#[test]
fn a_deleted_game_keeps_its_row_until_it_is_brought_back_or_left() {
    let mut tab = three_games();
    let key = list(&tab).rows[2].key;
    tab.act(Action::Delete(key)).act(Action::Delete(key));
    assert_eq!(
        (list(&tab).rows[2].is_deleted, tab.stored().len()),
        (true, 2)
    );
    assert_eq!(tab.act(Action::Undelete(key)).reload().stored()[0], X_WINS);
    tab.act(Action::Delete(key)).visit("").visit("#games");
    assert_eq!(headings(&tab), ["Unfinished", "Draw"]);
}

#[test]
fn deleting_all_that_is_listed_clears_the_board_and_can_be_undone() {
    let mut tab = three_games();
    tab.act(Action::Ending(Some(Ending::Unfinished)))
        .act(Action::DeleteListed);
    assert_eq!((tab.stored().len(), &*tab.moves()), (2, ""));
    assert_eq!(tab.undo_toast().reload().stored().len(), 3);
}

#[test]
fn a_backup_restores_games_scores_and_settings_once() {
    let mut source = three_games();
    let file = backup(
        source
            .act(Preference::Theme(Theme::Dark))
            .set(Flag::Sounds, false),
    );
    let mut tab = Tab::new();
    tab.browser().wait(60_000);
    tab.set(Flag::Sounds, true).press(X_WINS);
    assert_eq!(restored(&mut tab, &file), "Restored 3 games.");
    assert_eq!(
        restored(&mut tab, &file),
        "Every game in that file is here already."
    );
    assert_eq!((tab.reload().tally(), tab.stored().len()), ([2, 0, 1], 4));
    assert_eq!(tab.context.store.theme(), Theme::Dark);
    assert!(tab.context.store.is_on(Flag::Sounds));
}

#[test]
fn an_older_backup_of_a_game_that_has_gone_on_adds_nothing() {
    let mut tab = Tab::new();
    let file = backup(tab.press("11 21"));
    tab.press("12 22 13").act(Action::Restore(file));
    assert_eq!(
        (tab.reload().stored(), tab.tally()),
        (vec![X_WINS.to_owned()], [1, 0, 0])
    );
}

#[test]
fn a_backup_that_an_editor_has_saved_again_restores() {
    let file = backup(&mut three_games());
    let file = file.replace('\n', "\r\n\t");
    assert_eq!(restored(&mut Tab::new(), &file), "Restored 3 games.");
}

#[test]
fn a_file_that_cannot_be_restored_is_named_for_what_it_is() {
    let file = backup(&mut three_games());
    for (text, cause) in [
        (&file[..file.len() / 2], "cut off"),
        (&*file.replacen('2', "3", 1), "newer"),
        ("", "not a Ninefold backup"),
        ("55 46", "not a Ninefold backup"),
        ("{\"items\": []}", "not a Ninefold backup"),
    ] {
        let mut tab = Tab::new();
        assert!(restored(&mut tab, text).contains(cause), "{text}");
        assert_eq!(tab.stored().len(), 0);
    }
}
