//! The sheets of settings and help.

use crate::app::common::BestMove;
use crate::app::store::{Flag, Preference, Theme};
use crate::rules::{Player, Variant};
use crate::text::{Language, t};
use crate::web::components::{Section, Segmented, Select, Switch};
use crate::web::context::use_dispatch;
use crate::web::layout::{BestMoves, Keys, Legend, Rules, SheetFrame};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SettingsSheetProps {
    /// The rule in force on the screen behind.
    pub variant: Variant,
    pub language: Language,
    pub theme: Theme,
    pub hints_for: Option<Player>,
    /// Those that are on.
    pub flags: Vec<Flag>,
    /// Some could not be read or saved.
    pub warning: Option<String>,
}

#[function_component]
pub fn SettingsSheet(props: &SettingsSheetProps) -> Html {
    let dispatch = use_dispatch();
    let variant = props.variant;
    // The list keeps the focus when this changes. The parts that it is the key of are drawn afresh.
    let language = props.language;
    let languages = Language::ALL.map(|it| (it, it.own_name().to_owned()));
    let switch = |flag: Flag, label: String| {
        let onchange = dispatch.map(move |on| Preference::Flag(flag, on));
        html! { <Switch {label} checked={props.flags.contains(&flag)} {onchange} /> }
    };
    let themes = vec![
        (Theme::System, t!("settings-theme-system")),
        (Theme::Light, t!("settings-theme-light")),
        (Theme::Dark, t!("settings-theme-dark")),
    ];
    let helped = vec![
        (None, t!("settings-hints-for-both")),
        (
            Some(Player::X),
            t!("settings-hints-for-one", player = Player::X),
        ),
        (
            Some(Player::O),
            t!("settings-hints-for-one", player = Player::O),
        ),
    ];
    html! {
        <SheetFrame title={t!("settings-title")}>
            if let Some(warning) = &props.warning {
                <p class="fault">{ warning }</p>
            }
            <Rules key={language.tag()} {variant} />
            <Section heading={t!("settings-language")}>
                <Select<Language>
                    label={t!("settings-language")}
                    options={languages.to_vec()}
                    value={language}
                    onchange={dispatch.map(Preference::Language)}
                />
                if language != Language::English {
                    <p class="note">{ t!("settings-model-made", tag = language.tag()) }</p>
                }
            </Section>
            <Section heading={t!("settings-theme")}>
                <Segmented<Theme>
                    label={t!("settings-theme")}
                    options={themes}
                    value={props.theme}
                    onchange={dispatch.map(Preference::Theme)}
                />
            </Section>
            <Section heading={t!("settings-moving")}>
                { switch(Flag::Sounds, t!("settings-sounds")) }
                { switch(Flag::Confirm, t!("settings-confirm")) }
                { switch(Flag::Shortcuts, t!("settings-shortcuts")) }
            </Section>
            <Section heading={t!("settings-hints-for")}>
                <Segmented<Option<Player>>
                    label={t!("settings-hints-for")}
                    options={helped}
                    value={props.hints_for}
                    onchange={dispatch.map(Preference::HintsFor)}
                />
            </Section>
            <Section heading={t!("settings-next-game")}>
                { switch(Flag::WinnerStarts, t!("settings-winner-starts")) }
                { switch(Flag::SwapAfterDraw, t!("settings-swap-after-draw")) }
            </Section>
            <Section heading={t!("legend-heading")}><Legend key={language.tag()} {variant} /></Section>
            <Keys key={language.tag()} />
        </SheetFrame>
    }
}

#[derive(Properties, PartialEq)]
pub struct LegendSheetProps {
    pub variant: Variant,
    /// Those of the board behind, for a screen with no room to list them.
    pub best_moves: Vec<BestMove>,
}

#[function_component]
pub fn LegendSheet(props: &LegendSheetProps) -> Html {
    html! {
        <SheetFrame title={t!("hints-switch")}>
            if !props.best_moves.is_empty() {
                <Section heading={t!("best-moves-heading")}>
                    <BestMoves moves={props.best_moves.clone()} />
                </Section>
            }
            <Section heading={t!("legend-heading")}><Legend variant={props.variant} /></Section>
        </SheetFrame>
    }
}
