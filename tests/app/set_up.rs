//! A game's rule and players: free until the person's first move, and fixed by it.

use crate::tab::{Tab, X_WINS, link, vectors};
use ninefold::app::{
    self,
    common::{Command, Request, Sheet},
    screens::game::{Action, Controls, Run},
    store::{Flag, Opponent, Record, Seats},
};
use ninefold::{Board, Level, Outcome, Player, Position, Variant};

fn against(level: Level, you: Player) -> Opponent {
    Opponent::Computer { level, you }
}

/// A game that is drawn in Ultimate and won if grids count, without its last move; and that move.
fn drawn_but_for_the_count() -> (String, String) {
    let is_won_by_count = |moves: &str| {
        let start = Position::new(Variant::UltimateCount, Player::X);
        let cells: Vec<_> = moves.split(' ').map(|it| it.parse().unwrap()).collect();
        Record::given(start, &cells, Seats::default()).outcome() != Some(Outcome::Draw)
    };
    let mut games = vectors("games").into_iter();
    let row = games.find(|it| it[0] == "ultimate" && it[2] == "draw" && is_won_by_count(&it[1]));
    let moves = row.unwrap().swap_remove(1);
    let (most, last) = moves.rsplit_once(' ').unwrap();
    (most.to_owned(), last.to_owned())
}

#[test]
fn a_level_can_be_changed_after_the_computer_has_opened() {
    let mut tab = Tab::new();
    tab.act(Action::Challenge(Level::Best)).play_badly();
    assert_eq!(tab.act(Action::NewGame).settle().game.record().ply(), 1);
    tab.reload().act(Action::Challenge(Level::Easy));
    assert_eq!((tab.stored().len(), &tab.context.toast), (1, &None));
    let record = tab.play_badly().game.record().clone();
    assert_eq!(record.start().turn(), Player::O);
    assert_eq!(
        record.players(),
        Some(Seats::against(Level::Easy, Player::X))
    );
    assert_eq!(tab.tally().iter().sum::<u64>(), 1);
}

#[test]
fn sides_can_be_changed_back_and_forth_and_leave_no_game_behind() {
    let mut tab = Tab::new();
    tab.act(Action::Challenge(Level::Hard));
    assert_eq!(
        tab.act(Action::Side(Player::O))
            .settle()
            .game
            .record()
            .ply(),
        1
    );
    assert_eq!(tab.act(Action::Side(Player::X)).settle().moves(), "");
    assert_eq!(tab.view().opponent, against(Level::Hard, Player::X));
    assert_eq!(tab.stored(), [""; 0]);
}

#[test]
fn after_the_first_move_another_set_up_is_another_game() {
    for change in [
        Action::Challenge(Level::Hard),
        Action::Side(Player::O),
        Action::TwoPeople,
        Action::Watch,
        Action::CountGrids(true),
    ] {
        let mut tab = Tab::at("#variant=ultimate");
        tab.act(Action::Challenge(Level::Easy)).press("55").settle();
        let begun = tab.game.record().clone();
        assert!(tab.view().is_under_way);
        assert_eq!(tab.act(change.clone()).moves(), "", "{change:?}");
        assert_eq!(*tab.undo_toast().game.record(), begun);
        assert!(begun.plays_for_rating());
    }
}

#[test]
fn choosing_the_same_set_up_again_changes_nothing() {
    let mut tab = Tab::new();
    let moves = tab
        .act(Action::Challenge(Level::Easy))
        .press("22")
        .settle()
        .moves();
    assert_eq!(tab.act(Action::Challenge(Level::Easy)).moves(), moves);
}

#[test]
fn two_computers_wait_for_start_and_never_take_over_a_game() {
    let mut tab = Tab::new();
    tab.press("11 22")
        .act(app::Action::Sheet(Some(Sheet::Players)));
    tab.act(Action::Watch)
        .seat(Player::X, Level::Best)
        .seat(Player::O, Level::Easy);
    assert_eq!(
        (tab.request(), tab.context.sheet),
        (None, Some(Sheet::Players))
    );
    let controls = tab.reload().view().controls;
    assert!(matches!(
        controls,
        Controls::Watching {
            run: Run::Start,
            ..
        }
    ));
    let played = tab.act(Action::Pause(false)).settle().game.record().clone();
    let (x, o) = (Level::Best, Level::Easy);
    assert_eq!(
        played.players().unwrap().opponent(),
        Opponent::Computers { x, o }
    );
    assert_eq!(tab.stored(), ["11 22".to_owned(), tab.moves()]);
    assert_eq!(tab.act(Action::NewGame).request(), None);
}

#[test]
fn two_computers_in_a_restarted_browser_wait_and_speak_of_no_other_tab() {
    let mut restarted = Tab::new().watch(Level::Best).answer_once().beside();
    assert_eq!(
        restarted.panel().eval_bar.text,
        "The computers wait for Resume."
    );
    assert_eq!(
        restarted.act(Action::Pause(false)).settle().tally(),
        [0, 0, 1]
    );
}

#[test]
fn each_variant_keeps_its_own_players() {
    let mut tab = Tab::new();
    tab.act(Action::Switch(Variant::Ultimate))
        .act(Action::Challenge(Level::Seven));
    tab.act(Action::Switch(Variant::Nested)).watch(Level::Easy);
    for mut tab in [tab.beside(), tab] {
        let classic = tab.act(Action::Switch(Variant::Classic)).view();
        assert_eq!((classic.opponent, tab.request()), (Opponent::Person, None));
        let ultimate = tab.act(Action::Switch(Variant::Ultimate)).view();
        assert_eq!(ultimate.opponent, against(Level::Seven, Player::X));
    }
}

#[test]
fn a_choice_in_another_tab_reaches_only_a_board_that_nobody_has_set_up() {
    let mut untouched = Tab::new();
    let [mut first, mut second] = [untouched.beside(), untouched.beside()];
    first.act(Action::Challenge(Level::Hard));
    second.act(Action::Challenge(Level::Easy));
    assert_eq!(
        first.refresh().view().opponent,
        against(Level::Hard, Player::X)
    );
    assert_eq!(
        untouched.refresh().view().opponent,
        against(Level::Easy, Player::X)
    );
}

#[test]
fn counting_grids_one_move_from_the_end_leaves_a_draw_a_draw() {
    let (most, last) = drawn_but_for_the_count();
    let mut tab = Tab::at("#variant=ultimate");
    tab.press(&most).act(Action::CountGrids(true));
    assert_eq!(
        (tab.view().variant, &*tab.moves()),
        (Variant::UltimateCount, "")
    );
    assert_eq!(tab.undo_toast().press(&last).tally(), [0, 0, 1]);
}

#[test]
fn a_links_moves_under_the_other_rule_score_nothing() {
    let (most, last) = drawn_but_for_the_count();
    let mut tab = Tab::at(&link("ultimate", &most));
    let ended = tab.act(Action::CountGrids(true)).press(&last).panel();
    assert!(ended.headline.contains("wins with more grids"));
    assert_eq!(tab.tally(), [0, 0, 0]);
}

#[test]
fn a_challenge_is_followed_by_a_game_of_the_same_rule_and_hints() {
    let mut tab = Tab::new();
    let start = Position::new(Variant::UltimateCount, Player::X);
    let record = Box::new(Record::new(start, Seats::against(Level::One, Player::X)));
    let hints = Some(false);
    tab.set(Flag::Hints, true)
        .act(Request::Play { record, hints });
    let next = tab.play_badly().reload().act(Action::NewGame).view();
    assert_eq!((next.variant, next.hints), (Variant::UltimateCount, hints));
    assert_eq!(next.rule.unwrap(), "If no one gets a line, most grids wins");
}

#[test]
fn the_winner_starts_the_next_game_even_after_looking_back() {
    let mut tab = Tab::new();
    tab.press("33").press(X_WINS);
    assert_eq!(tab.tally(), [0, 1, 0]);
    tab.act(Command::Undo).act(Action::NewGame);
    assert_eq!(tab.game.record().position().turn(), Player::O);
    assert_eq!(tab.tally(), [0, 1, 0]);
}

#[test]
fn classic_without_hints_shows_no_tool_that_is_not_needed() {
    let tools = |tab: &Tab| match tab.view().controls {
        Controls::Playing { redo, why, .. } => (tab.panel().board.has_coordinates, redo, why),
        other => panic!("{other:?}"),
    };
    let mut tab = Tab::new();
    assert_eq!(tools(tab.press("11")), (false, None, None));
    assert_eq!(tools(tab.act(Command::Undo)), (false, Some(true), None));
    tab.act(Command::Redo).act(Command::ToggleHints);
    assert_eq!(tools(&tab), (true, Some(false), Some(true)));
}
