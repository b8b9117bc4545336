use super::best_moves::BestMoves;
use super::eval_bar::EvalBarDisplay;
use super::printout::Printout;
use super::status::Status;
use crate::app::common::{BoardPanel, Command};
use crate::text::t;
use crate::web::components::{BoardDisplay, Section};
use crate::web::context::{use_dispatch, use_environment};
use crate::web::hooks::{Shortcut, use_shortcuts};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct BoardLayoutProps {
    pub class: Classes,
    pub panel: BoardPanel,
    pub top: Html,
    /// The row above the board.
    pub strip: Html,
    /// Under the words. It takes room from the board.
    #[prop_or_default]
    pub extra: Html,
    /// The row of buttons. One that keeps its place in it keeps the focus.
    pub children: Html,
    /// Shown where there is room to spare.
    #[prop_or_default]
    pub aside: Html,
    /// Which Ultimate this is.
    #[prop_or_default]
    pub rule: Option<String>,
    /// There are moves for the left and right arrows to step through. If not, they lead to the board.
    #[prop_or_default]
    pub has_steps: bool,
}

/// A screen with a board, and its keys. On a phone the parts stand one above another, and on a
/// desktop beside the board.
#[function_component]
pub fn BoardLayout(props: &BoardLayoutProps) -> Html {
    let dispatch = use_dispatch();
    let environment = use_environment();
    let panel = &props.panel;
    let board = Rc::new(panel.board.clone());

    let focus_requests = use_state(|| 0);
    let onshortcut = use_callback(
        (
            dispatch.clone(),
            focus_requests.setter(),
            *focus_requests,
            props.has_steps,
        ),
        |shortcut, (dispatch, focus_requests, so_far, has_steps)| match shortcut {
            Shortcut::Command(command) => dispatch.send(command),
            Shortcut::Arrow(Some(step)) if *has_steps => dispatch.send(Command::Step(step)),
            Shortcut::Arrow(_) => focus_requests.set(so_far + 1),
        },
    );
    use_shortcuts(environment.single_keys, onshortcut);

    let onpress = use_callback(dispatch.clone(), |cell, dispatch| {
        dispatch.send(Command::Press(cell));
    });
    let onwhy = use_callback(dispatch, |cell, dispatch| {
        dispatch.send(Command::Why(Some(cell)));
    });
    html! {
        <div class={classes!("table", props.class.clone())}>
            <div class="top">{ props.top.clone() }</div>
            <div class="strip">{ props.strip.clone() }</div>
            <div class="stage">
                <Printout view={Rc::clone(&board)} />
                <BoardDisplay
                    view={board}
                    {onpress}
                    {onwhy}
                    focus_requests={*focus_requests}
                />
            </div>
            <Status
                headline={panel.headline.clone()}
                player={panel.player}
                is_busy={panel.is_busy}
                cheers={panel.board.cheers}
                message={panel.message.clone()}
                tone={panel.tone}
            />
            <EvalBarDisplay bar={panel.eval_bar.clone()} engine={environment.engine} />
            <div class="extra">{ props.extra.clone() }</div>
            if let Some(rule) = &props.rule {
                <p class="rule">{ rule }</p>
            }
            <div class="controls">{ props.children.clone() }</div>
            <div class="aside">
                <h2 class="unseen">{ t!("layout-notes") }</h2>
                if !panel.best_moves.is_empty() {
                    <Section heading={t!("best-moves-heading")}>
                        <BestMoves moves={panel.best_moves.clone()} />
                    </Section>
                }
                { props.aside.clone() }
            </div>
        </div>
    }
}
