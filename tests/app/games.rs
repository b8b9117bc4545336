//! The list of games and studies, and deleting from it.

use crate::tab::{DRAWN, Tab, X_WINS};
use ninefold::app::{
    Destination,
    common::Sheet,
    screens::game,
    screens::games::{Action, Category, GamesView, Question},
    store::{Study, StudyId},
};
use ninefold::{Variant, notation::Reader};

pub fn three_games() -> Tab {
    let mut tab = Tab::new();
    tab.press(X_WINS).act(game::Action::NewGame).press(DRAWN);
    tab.act(game::Action::Switch(Variant::Ultimate))
        .press("55 46");
    tab.visit("#games");
    tab
}

pub fn list(tab: &Tab) -> GamesView {
    tab.games.view(&tab.context)
}

fn question(tab: &Tab) -> Question {
    assert_eq!(tab.context.sheet, Some(Sheet::Deletion));
    tab.games.question().unwrap().clone()
}

pub fn headings(tab: &Tab) -> Vec<String> {
    list(tab).rows.into_iter().map(|it| it.heading).collect()
}

/// Stores `study` with the tree that `text` gives.
pub fn revise(tab: &mut Tab, study: &mut Study, text: &str) {
    let reader = Reader::new().variant(Variant::Classic);
    study.tree = reader.read_study(text).unwrap().tree;
    tab.app.context.now = tab.browser().now();
    tab.app.context.put_study(study);
    tab.act(ninefold::app::Action::TabHidden(false));
}

pub fn new_study(tab: &mut Tab, text: &str) -> Study {
    let start = ninefold::Position::new(Variant::Classic, ninefold::Player::X);
    let mut study = Study::new(ninefold::Tree::new(start));
    revise(tab, &mut study, text);
    study
}

#[test]
fn games_are_listed_latest_first_and_filtered() {
    let mut tab = three_games();
    assert_eq!(headings(&tab), ["Unfinished", "Draw", "X won"]);
    assert_eq!(list(&tab).rows[0].details, ["Ultimate", "2 moves"]);
    tab.act(Action::Variant(Some(Variant::Classic)));
    assert_eq!(headings(&tab), ["Draw", "X won"]);
    tab.act(Action::Category(Some(Category::Drawn)));
    assert_eq!(headings(&tab), ["Draw"]);
    tab.act(Action::Category(Some(Category::ByLink)));
    assert_eq!(list(&tab).vacancy.unwrap(), "Nothing fits these filters.");
}

#[test]
fn studies_are_listed_among_the_games() {
    let mut tab = Tab::new();
    tab.press(X_WINS);
    let mut study = new_study(&mut tab, "11 22 (12) 33");
    tab.act(game::Action::NewGame).press(DRAWN).visit("#games");
    assert_eq!(headings(&tab), ["Draw", "Classic study", "X won"]);
    assert_eq!(list(&tab).rows[1].details, ["Study", "Classic", "4 moves"]);

    study.name = "Corners <b>& edges".to_owned();
    revise(&mut tab, &mut study, "11 22");
    tab.reload().act(Action::Category(Some(Category::Studies)));
    assert_eq!(headings(&tab), ["Corners <b>& edges"]);
    assert_eq!(list(&tab).rows[0].open, Action::OpenStudy(study.id));
    assert_eq!(study.id.to_string().parse::<StudyId>(), Ok(study.id));
}

#[test]
fn an_unfinished_game_opens_in_play() {
    let mut tab = three_games();
    let open = list(&tab).rows[0].open.clone();
    tab.act(game::Action::NewGame).act(open);
    assert_eq!((tab.shown(), &*tab.moves()), (Destination::Play, "55 46"));
}

#[test]
fn no_number_of_games_pushes_one_out() {
    let mut tab = three_games();
    tab.visit("").act(game::Action::Switch(Variant::Classic));
    for _ in 0..600 {
        tab.act(game::Action::NewGame).press("11");
    }
    assert_eq!(tab.reload().stored().len(), 603);
    assert_eq!(tab.stored()[..3], [X_WINS, DRAWN, "55 46"]);
    let shown = list(&tab).rows.len();
    assert!(list(&tab).has_more && list(tab.act(Action::ShowMore)).rows.len() == 2 * shown);
}

#[test]
fn a_deleted_game_keeps_its_row_until_it_is_brought_back_or_left() {
    let mut tab = three_games();
    let delete = list(&tab).rows[2].toggle.clone();
    tab.act(delete.clone()).act(delete.clone());
    let row = list(&tab).rows[2].clone();
    assert_eq!((row.is_deleted, tab.stored().len()), (true, 2));
    assert_eq!(tab.act(row.toggle).reload().stored()[0], X_WINS);
    tab.act(delete).visit("").visit("#games");
    assert_eq!(headings(&tab), ["Unfinished", "Draw"]);
}

#[test]
fn a_deleted_study_can_be_brought_back() {
    let mut tab = Tab::at("#games");
    let study = new_study(&mut tab, "11 {A corner.}");
    tab.act(Action::DeleteStudy(study.id));
    assert_eq!(tab.beside().context.store.studies(), []);
    let undo = list(&tab).rows[0].toggle.clone();
    tab.act(undo).reload();
    assert_eq!(tab.context.store.study(study.id), Some(&study));
}

#[test]
fn deleting_all_that_is_listed_asks_first_and_can_be_undone() {
    let mut tab = three_games();
    tab.act(Action::Category(Some(Category::Unfinished)))
        .act(Action::DeleteListed);
    let question = question(&tab);
    assert_eq!(question.title, "Delete 1 game?");
    assert_eq!((question.consequences.len(), tab.stored().len()), (0, 3));
    tab.act(Action::Answer(false)).act(Action::Answer(true));
    assert_eq!(tab.stored().len(), 3);

    tab.act(Action::DeleteListed).act(Action::Answer(true));
    assert_eq!((tab.stored().len(), &*tab.moves()), (2, ""));
    assert_eq!(tab.undo_toast().reload().stored().len(), 3);
}

#[test]
fn deleting_the_games_listed_spares_studies_and_games_that_came_since_the_question() {
    let mut tab = three_games();
    new_study(&mut tab, "11 (22)");
    tab.act(Action::DeleteListed);
    let mut other = tab.beside();
    other.act(game::Action::NewGame).press("11");
    tab.refresh().act(Action::Answer(true)).reload();
    assert_eq!(headings(&tab), ["Unfinished", "Classic study"]);
}

#[test]
fn the_question_names_the_score_and_the_rating_that_rest_on_the_games() {
    let mut tab = three_games();
    let games = crate::tab::vectors("games");
    let ultimate = |result: &str| {
        let row = games
            .iter()
            .find(|it| it[0] == "ultimate" && it[2] == result);
        row.unwrap()[1].replace(' ', "")
    };
    for (id, result) in [(1, "x"), (2, "o"), (3, "x")] {
        let moves = ultimate(result);
        let text = format!("variant=ultimate&first=x&players=person hard&moves={moves}&time={id}");
        tab.browser()
            .set(&format!("ninefold.2.game.{id}.1"), Some(&text));
    }
    let rating = |tab: &Tab| {
        let history = tab
            .context
            .ratings
            .history(&tab.context.store, Variant::Ultimate);
        history.unwrap().last().unwrap().after.points()
    };
    let before = rating(tab.refresh());
    let all = question(tab.act(Action::DeleteListed));
    assert_eq!(all.title, "Delete 6 games?");
    assert_eq!(
        all.consequences,
        [
            &format!("Your rating of {before} in Ultimate would be gone."),
            "Your score as X against Hard in Ultimate would lose 3 results.",
            "The score between two people in Classic would lose 2 results.",
        ]
    );

    tab.act(Action::Category(Some(Category::Lost)));
    let losses = question(tab.act(Action::DeleteListed));
    let after = rating(tab.act(Action::Answer(true)));
    assert!(after > before);
    assert_eq!(
        losses.consequences[0],
        format!("Your rating in Ultimate would go from {before} to {after}.")
    );
}
