//! The game on Play's board, with its own players and buttons.

use super::send;
use crate::app::{
    self,
    common::{Command, Sheet, words},
    friend::{Action, Controls, FriendView, Offer},
    play::Side,
    store::lessons,
};
use crate::rules::{Board, Player};
use crate::web::{
    parts::{Button, Html, element, tag, text},
    play,
    table::Table,
    ui::Ui,
};

pub fn view(ui: &Ui) -> Html {
    let Some(view) = ui.app.friend.view(&ui.app.context, &send::own_address()) else {
        return Html::default();
    };
    let (game, variant) = (view.game, view.game.variant());
    let side = |player| Side {
        player,
        name: match player == view.you {
            true => "You".to_owned(),
            false => words::friend(game, "Friend").to_owned(),
        },
        rating: String::new(),
        is_to_move: game.outcome().is_none() && game.position().turn() == player,
    };
    let opener = ("By link", false, Sheet::Friend);
    let show = |ply| app::Action::from(Action::Analyse(ply));
    let table = Table {
        class: match game.outcome() {
            Some(_) => "play by-link ended",
            None => "play by-link",
        },
        top: vec![play::variants(ui, variant), no_hints()],
        strip: play::players_row(ui, &Player::ALL.map(side), Some(view.score), opener),
        scene: &view.scene,
        extra: play::offer(ui, lessons::offer(&ui.app.context.store, game), &view.scene),
        controls: controls(ui, &view),
        aside: play::story(ui, game, &show),
    };
    table.view(ui)
}

fn no_hints() -> Html {
    let input = tag("input", "")
        .set("type", "checkbox")
        .set("role", "switch")
        .set("disabled", "disabled");
    let parts = vec![text("span", "", "Hints"), input.empty()];
    element("label", "switch", parts)
}

fn controls(ui: &Ui, view: &FriendView) -> Vec<Html> {
    let button = |label, action: Action| Button::new(label, ui.on(action));
    let send = send::button(ui, view);
    let (first, second, third) = match view.controls {
        Controls::Playing(offer) => {
            let draw = match offer {
                Offer::Theirs => button("Accept draw", Action::Draw).class("inviting"),
                _ => button("Offer draw", Action::Draw).enabled(offer == Offer::Nobody),
            };
            (button("Resign", Action::Resign), draw, send)
        }
        Controls::Question(yes) => (
            Button::new("No", ui.on(Command::Leave)).class("wide"),
            button(yes, Action::Confirm).class("wide"),
            Html::default(),
        ),
        Controls::Finished { can_review } => {
            let review = button("Review", Action::Review).enabled(can_review);
            let rematch = button("Rematch", Action::Rematch);
            match view.link {
                Some(_) => (review, rematch, send),
                None => (
                    review.class("wide"),
                    rematch.class("wide primary"),
                    Html::default(),
                ),
            }
        }
    };
    vec![first.view(), second.view(), third]
}
