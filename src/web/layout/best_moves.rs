use crate::app::Action;
use crate::app::common::{BestMove, Command};
use crate::text::t;
use crate::web::components::{ChancesBar, HintBadge};
use crate::web::context::use_dispatch;
use yew::prelude::*;

/// A line is cut to this many marks. Why? steps through all of it.
const MARKS_SHOWN: usize = 7;

#[derive(Properties, PartialEq)]
pub struct BestMovesProps {
    pub moves: Vec<BestMove>,
}

/// The best few moves. Pressing one shows its line on the board.
#[function_component]
pub fn BestMoves(props: &BestMovesProps) -> Html {
    html! {
        <ol class="best-moves">
            for (rank, best) in props.moves.iter().enumerate() {
                <li key={rank}><Card best={best.clone()} /></li>
            }
        </ol>
    }
}

#[derive(Properties, PartialEq)]
struct CardProps {
    best: BestMove,
}

#[function_component]
fn Card(CardProps { best }: &CardProps) -> Html {
    let dispatch = use_dispatch();
    let cell = best.cell;
    let onclick = move |_| {
        dispatch.send(Action::Sheet(None));
        dispatch.send(Command::Why(Some(cell)));
    };
    let players = [best.player, best.player.other()].into_iter().cycle();
    html! {
        <button type="button" title={t!("best-move-show")} {onclick}>
            <span class="place">{ &best.place }</span>
            <HintBadge verdict={best.verdict} text={best.text.clone()} />
            if !best.verdict.is_proven() {
                <ChancesBar chances={best.chances} player={best.player} />
            }
            <span class="comparison">{ &best.comparison }</span>
            <span class="line" translate="no">
                for (cell, player) in best.line.iter().zip(players).take(MARKS_SHOWN) {
                    <span class={player.name()}>{ cell.to_string() }{ " " }</span>
                }
                if best.line.len() > MARKS_SHOWN {
                    { "…" }
                }
            </span>
        </button>
    }
}
