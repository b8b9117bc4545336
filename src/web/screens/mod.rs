//! A component for each screen and each sheet, and the props that each takes from the state.

mod analyse;
mod game;
mod games;
mod learn;
mod puzzles;
mod settings;

use crate::app::common::Sheet;
use crate::app::screens::game::{GameView, last_name};
use crate::app::store::{Flag, Subject};
use crate::app::{App, Destination};
use crate::text;
use crate::web::platform::site;
use analyse::{AnalyseScreen, EditorScreen, MoveSheet, OpenSheet, ShareSheet, StudySheet};
use game::{FriendSheet, GameScreen, InvitationSheet, OpponentSheet};
use games::{DeletionSheet, GamesScreen};
use learn::LearnScreen;
use puzzles::{ChooserSheet, PuzzlesScreen, Worksheet};
use settings::{LegendSheet, SettingsSheet};
use yew::prelude::*;

pub fn screen(app: &App) -> Html {
    match app.shown() {
        Destination::Analyse => match app.analyse.editor_view() {
            Some(view) => html! { <EditorScreen {view} /> },
            None => html! { <AnalyseScreen view={app.analyse.view(&app.context)} /> },
        },
        Destination::Play => html! { <GameScreen view={game_view(app)} /> },
        Destination::Games => html! { <GamesScreen view={app.games.view(&app.context)} /> },
        Destination::Learn => html! { <LearnScreen view={app.learn.view(&app.context)} /> },
        Destination::Puzzles => match app.puzzles.worksheet() {
            Some(view) => html! { <Worksheet {view} /> },
            None => html! { <PuzzlesScreen view={app.puzzles.view(&app.context)} /> },
        },
    }
}

pub fn sheet(app: &App, sheet: Sheet) -> Html {
    let store = &app.context.store;
    match sheet {
        Sheet::Settings => html! {
            <SettingsSheet
                variant={app.variant_shown()}
                language={text::language()}
                theme={store.theme()}
                hints_for={store.hints_for()}
                flags={Flag::ALL.into_iter().filter(|&flag| store.is_on(flag)).collect::<Vec<_>>()}
                warning={store.warning(Subject::Settings)}
            />
        },
        Sheet::Players => html! { <OpponentSheet view={game_view(app)} /> },
        Sheet::Invitation => html! {
            <InvitationSheet variant={app.game.record().variant()} name={last_name(store)} is_live={app.context.has_relay} />
        },
        Sheet::Friend => html! {
            if let Some(friend) = game_view(app).friend {
                <FriendSheet variant={app.game.record().variant()} {friend} />
            }
        },
        Sheet::Deletion => html! {
            if let Some(question) = app.games.question() {
                <DeletionSheet question={question.clone()} />
            }
        },
        Sheet::Themes => html! { <ChooserSheet view={app.puzzles.chooser(&app.context)} /> },
        Sheet::Open => html! {
            <OpenSheet variant={app.analyse.variant()} fault={app.analyse.paste_fault().map(str::to_owned)} />
        },
        Sheet::Share => html! {
            <ShareSheet
                texts={app.analyse.shared_texts(&app.context)}
                picture={app.analyse.picture_view(&app.context)}
            />
        },
        Sheet::Move => html! { <MoveSheet view={app.analyse.annotation_view()} /> },
        Sheet::Study => html! { <StudySheet view={app.analyse.study_view(&app.context)} /> },
        Sheet::Legend => html! {
            <LegendSheet
                variant={app.variant_shown()}
                best_moves={app.board_panel().map(|it| it.best_moves).unwrap_or_default()}
            />
        },
    }
}

fn game_view(app: &App) -> GameView {
    app.game.view(&app.context, &site::address())
}
