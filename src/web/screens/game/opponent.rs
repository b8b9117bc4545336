use super::clock::ClockChoice;
use crate::app::common::{Sheet, words};
use crate::app::screens::game::{Action, Controls, GameView, Run, levels};
use crate::app::store::{Opponent, Score};
use crate::protocol::Level;
use crate::rules::{Player, Variant};
use crate::text::t;
use crate::web::components::{Button, PlayerMark, Section, Segmented, Select, Switch};
use crate::web::context::use_dispatch;
use crate::web::layout::{SheetButton, SheetFrame};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct OpponentSheetProps {
    pub view: GameView,
}

/// Chooses a game's set-up.
#[function_component]
pub fn OpponentSheet(props: &OpponentSheetProps) -> Html {
    let dispatch = use_dispatch();
    let GameView {
        variant,
        opponent,
        score,
        even_match,
        is_under_way,
        ..
    } = props.view;
    let awaits_start = matches!(
        props.view.controls,
        Controls::Watching {
            run: Run::Start,
            ..
        }
    );
    let levels: Vec<_> = levels(variant)
        .into_iter()
        .map(|level| (level, words::level(level, variant)))
        .collect();
    let is_chosen = |it| matches!(opponent, Opponent::Computer { level, .. } if level == it);

    html! {
        <SheetFrame title={t!("opponent-title")}>
            if is_under_way {
                <p class="note">{ t!("opponent-starts-anew") }</p>
            }
            <Section heading={t!("opponent-computer")}>
                <div class="levels">
                    for (level, label) in levels.clone() {
                        <Button class="level" {label} current={is_chosen(level)} onclick={dispatch.on(Action::Challenge(level))}>
                            if let Some(rating) = level.rating(variant) {
                                <small>{ format!(" {rating}") }</small>
                            }
                        </Button>
                    }
                </div>
                if let Some(level) = even_match {
                    <p class="note">{ t!("opponent-even-match", level = words::level(level, variant)) }</p>
                }
            </Section>
            if let Opponent::Computer { you, .. } = opponent {
                <Section heading={t!("opponent-your-side")}>
                    <Segmented<Player>
                        label={t!("opponent-your-side")}
                        options={Player::ALL.map(|side| (side, side.to_string())).to_vec()}
                        value={you}
                        onchange={dispatch.map(Action::Side)}
                    />
                </Section>
            }
            <Section heading={t!("opponent-others")}>
                <SheetButton sheet={Sheet::Invitation} label={t!("invitation-title")} />
                <div class="row">
                    <Button
                        label={t!("opponent-two-people")}
                        current={opponent == Opponent::Person}
                        onclick={dispatch.on(Action::TwoPeople)}
                    />
                    <Button
                        label={t!("opponent-watch")}
                        current={matches!(opponent, Opponent::Computers { .. })}
                        onclick={dispatch.on(Action::Watch)}
                    />
                </div>
                if let Opponent::Computers { x, o } = opponent {
                    <div class="row">
                        for (player, value) in [(Player::X, x), (Player::O, o)] {
                            <div class="side">
                                <PlayerMark {player} />
                                <Select<Level>
                                    label={t!("opponent-level-of", player = player)}
                                    options={levels.clone()}
                                    {value}
                                    onchange={dispatch.map(move |level| Action::Level(player, level))}
                                />
                            </div>
                        }
                    </div>
                }
                if awaits_start {
                    <Button class="primary" label={t!("play-start")} onclick={dispatch.on(Action::Pause(false))} />
                }
            </Section>
            if matches!(opponent, Opponent::Person | Opponent::Computer { .. }) {
                <ClockChoice value={props.view.clock} onchange={dispatch.map(Action::Clock)} />
                if props.view.clock.is_some() && opponent != Opponent::Person && variant != Variant::Classic {
                    <p class="note">{ t!("clock-unrated") }</p>
                }
            }
            if matches!(variant, Variant::Ultimate | Variant::UltimateCount) {
                <Switch
                    label={t!("opponent-count-grids")}
                    checked={variant == Variant::UltimateCount}
                    onchange={dispatch.map(Action::CountGrids)}
                />
            }
            <Button
                class="plain"
                label={t!("opponent-reset-score")}
                enabled={score.filter(|_| !matches!(opponent, Opponent::Friend { .. })).is_some_and(|score| score != Score::default())}
                onclick={dispatch.on(Action::ResetScore)}
            />
        </SheetFrame>
    }
}
