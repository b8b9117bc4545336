//! Games by link among the other games: the list, the backup, the score and other tabs.

use super::steps::{host, pair, stranger};
use crate::tab::{Tab, X_WINS};
use ninefold::app::Notice;
use ninefold::app::screens::{
    game::{self, FriendAction as Action},
    games::{self, Category},
};

#[test]
fn several_games_run_at_once_and_each_is_listed_once() {
    let (mut ann, mut bob) = (host("classic"), stranger());
    let classic = ann.press("22").send();
    let ultimate = ann.visit("#friend=new&variant=ultimate").press("55").send();
    let replies = [
        bob.visit(&classic).press("11").send(),
        bob.visit(&ultimate).press("44").send(),
    ];
    assert_eq!(
        ann.visit(&replies[0]).listed(),
        ["Your turn against your friend", "Your friend's turn"]
    );
    assert_eq!(ann.visit(&replies[1]).stored(), ["22 11", "55 44"]);
    let key = ann.context.store.games()[0].key;
    ann.act(games::Action::Open(key)).press("33");
    let row = ann.games.view(&ann.context).rows.remove(0);
    assert_eq!(
        row.details,
        ["Classic", "3 moves", "by link", "not sent yet"]
    );
}

#[test]
fn filters_know_them_and_scores_and_ratings_do_not() {
    let [mut ann, _] = pair(X_WINS);
    for category in Category::ALL {
        let is_listed = matches!(category, Category::Won | Category::ByLink);
        let listed = ann.act(games::Action::Category(Some(category))).listed();
        assert_eq!(listed.len(), usize::from(is_listed), "{category:?}");
    }
    assert!(!ann.game().is_unaided());
    assert_eq!(ann.act(game::Action::TwoPeople).tally(), [0, 0, 0]);
}

#[test]
fn a_deleted_game_leaves_the_board_and_can_be_brought_back() {
    let [mut ann, _] = pair("22 11");
    let key = ann.game().key;
    assert_eq!(ann.act(games::Action::Delete(key)).view().friend, None);
    assert_eq!(ann.stored(), [""; 0]);
    ann.act(games::Action::Undelete(key.name()))
        .act(games::Action::Open(key));
    assert_eq!(ann.press("33").stored(), ["22 11 33"]);
}

#[test]
fn a_move_made_while_storage_is_full_outlasts_a_reload_and_is_stored_later() {
    let [mut ann, mut bob] = pair("22 11");
    ann.browser().is_full.set(true);
    assert_eq!(ann.press("33").reload().moves(), "22 11 33");
    assert_eq!(ann.notices(), [Notice::NotSaved]);
    assert_eq!(bob.visit(&ann.send()).moves(), "22 11 33");
    ann.browser().is_full.set(false);
    assert_eq!(ann.refresh().notices(), []);
    assert_eq!(ann.beside().stored(), ["22 11 33"]);
}

#[test]
fn a_backup_carries_a_game_and_never_sets_one_back() {
    let [mut ann, mut bob] = pair("22 11");
    let file = ann.context.store.backup();
    let mut laptop = stranger();
    let key = laptop
        .act(games::Action::Restore(file.clone()))
        .catch_up()
        .context
        .store
        .games()[0]
        .key;
    bob.visit(&laptop.act(games::Action::Open(key)).press("33").send());
    assert_eq!(bob.stored(), ["22 11 33"]);

    ann.confirm(Action::Resign)
        .act(games::Action::Restore(file))
        .catch_up();
    assert_eq!(ann.reload().listed(), ["You lost to your friend"]);
    let key = ann.game().key;
    assert_eq!(ann.act(games::Action::Delete(key)).stored(), [""; 0]);
}

#[test]
fn the_tab_left_open_follows_the_one_that_a_link_opens() {
    let [mut ann, mut bob] = pair("22");
    let mut new_tab = Tab::open(ann.browser(), &bob.press("11").send());
    assert_eq!(ann.refresh().panel().headline, "Your turn");
    new_tab.press("33");
    assert_eq!(ann.refresh().press("12").stored(), ["22 11 33"]);
}

#[test]
fn of_two_moves_made_at_once_the_one_that_was_sent_goes_on() {
    for sender in 0..2 {
        let [ann, mut bob] = pair("22 11");
        let mut tabs = [ann.beside(), ann];
        let links = [tabs[0].press("33").send(), tabs[1].press("13").send()];
        let reply = bob.visit(&links[sender]).press("21").send();
        assert_eq!(
            tabs[0].refresh().visit(&reply).game().moves(),
            bob.game().moves()
        );
    }
}
