use super::controls::GameControls;
use super::players::Players;
use super::qr_code::InvitationCode;
use crate::app::common::{EvalBar, Request, words};
use crate::app::screens::game::{Action, Controls, GameView, Transport};
use crate::app::store::lessons;
use crate::rules::{Cell, Player, Variant};
use crate::text::t;
use crate::web::components::{Button, MoveButton, Section, Segmented, Symbol};
use crate::web::context::use_dispatch;
use crate::web::layout::{BoardLayout, HintsSwitch, Rules};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct GameScreenProps {
    pub view: GameView,
}

#[function_component]
pub fn GameScreen(props: &GameScreenProps) -> Html {
    let view = &props.view;
    let friend = view.friend.as_ref();
    let is_live = friend.is_some_and(|it| it.transport != Transport::Link);
    let invitation = friend
        .filter(|_| view.controls == Controls::Inviting)
        .and_then(|it| it.link.clone());
    let top = html! {
        <>
            <GameChooser variant={view.variant} />
            <HintsSwitch checked={view.hints == Some(true)} disabled={view.hints.is_none()} />
        </>
    };
    let strip = html! {
        <Players sides={view.sides.clone()} score={view.score} opponent={view.opponent} {is_live} />
    };
    let extra = html! {
        <>
            if let Some(warning) = &view.warning {
                <p class="fault">{ warning }</p>
            }
            if let Some(variant) = view.lesson {
                <LessonOffer {variant} in_gauge={view.panel.eval_bar == EvalBar::default()} />
            }
        </>
    };
    let aside = html! {
        if let Some(link) = invitation {
            <InvitationCode {link} />
        } else if !view.moves.is_empty() {
            <MoveList moves={view.moves.clone()} />
        } else if view.variant != Variant::Classic {
            <Rules variant={view.variant} />
        }
    };
    html! {
        <BoardLayout
            class={classes!("play", view.hints.is_none().then_some("by-link"), view.has_ended.then_some("ended"))}
            panel={view.panel.clone()}
            rule={view.rule.clone()}
            has_steps={matches!(view.controls, Controls::Why(step) if step.of > 0)}
            {top}
            {strip}
            {extra}
            {aside}
        >
            <GameControls controls={view.controls.clone()} friend={view.friend.clone()} />
        </BoardLayout>
    }
}

#[derive(Properties, PartialEq)]
struct GameChooserProps {
    variant: Variant,
}

/// The three games. The count of grids is an option of Ultimate.
#[function_component]
fn GameChooser(props: &GameChooserProps) -> Html {
    let onchange = use_dispatch().map(Action::Switch);
    let options = [Variant::Classic, Variant::Nested, Variant::Ultimate]
        .map(|variant| (variant, words::game_name(variant)))
        .to_vec();
    let value = match props.variant {
        Variant::UltimateCount => Variant::Ultimate,
        other => other,
    };
    html! { <Segmented<Variant> label={t!("play-game")} {options} {value} {onchange} /> }
}

#[derive(Properties, PartialEq)]
struct LessonOfferProps {
    variant: Variant,
    /// It stands in an empty gauge's place, and costs the board nothing.
    in_gauge: bool,
}

#[function_component]
fn LessonOffer(props: &LessonOfferProps) -> Html {
    let dispatch = use_dispatch();
    let name = props.variant.name();
    html! {
        <div class={classes!("offer", props.in_gauge.then_some("in-gauge"))}>
            <Button
                class="plain"
                label={t!("play-lesson-offer", variant = props.variant)}
                onclick={dispatch.on(Request::Address(format!("#learn={name}")))}
            />
            <Button
                class="quiet"
                label={t!("play-lesson-decline")}
                icon={Symbol::Close}
                onclick={dispatch.on(Request::Change(vec![lessons::declining(name)]))}
            />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct MoveListProps {
    moves: Vec<(Player, Cell)>,
}

/// Each move opens the game in Analyse, at that move.
#[function_component]
fn MoveList(props: &MoveListProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <Section heading={t!("play-moves")}>
            <div class="moves">
                for (number, &(player, cell)) in (1_usize..).zip(&props.moves) {
                    <MoveButton key={number} {number} {cell} {player} onclick={dispatch.on(Action::Analyse(number))} />
                }
            </div>
        </Section>
    }
}
