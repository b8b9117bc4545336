//! One move in a list.

use super::tags::{Handler, tag, text};
use crate::coach::Judgement;
use crate::game::Mark;
use crate::rules::{Cell, Player};
use yew::{Html, virtual_dom::ListenerKind as On};

pub fn move_button(
    number: usize,
    cell: Cell,
    player: Player,
    mistake: Option<Judgement>,
    mark: Option<Mark>,
    is_shown: bool,
    show: Handler,
) -> Html {
    let (sign, remark) = match mistake {
        None => ("", ""),
        Some(Judgement::Error) => ("??", ", a proven error"),
        Some(_) => ("?", ", seems weak"),
    };
    let sign = mark.map_or(sign, Mark::symbol);
    let class = format!(
        "move {} {}",
        player.name(),
        mistake.map_or("", Judgement::name)
    );
    let parts = vec![
        text("span", "unseen", "Move "),
        text("small", "", &number.to_string()),
        text("span", "unseen", &format!(", {player} ")),
        text("span", "", &format!("{cell}{sign}")),
        text("span", "unseen", remark),
    ];
    let button = tag("button", &class).set_if(is_shown, "aria-current", "step");
    button.on(On::onclick, show).with(parts)
}
