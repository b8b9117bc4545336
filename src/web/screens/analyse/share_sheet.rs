use super::picture::PictureSection;
use crate::app::Action;
use crate::app::screens::analyse::{PictureView, SharedTexts};
use crate::text::t;
use crate::web::components::{Button, Section};
use crate::web::context::use_dispatch;
use crate::web::layout::SheetFrame;
use crate::web::platform::{sharing, site};
use web_sys::HtmlInputElement;
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ShareSheetProps {
    pub texts: SharedTexts,
    pub picture: PictureView,
}

#[function_component]
pub fn ShareSheet(props: &ShareSheetProps) -> Html {
    let texts = &props.texts;
    html! {
        <SheetFrame title={t!("analyse-share")}>
            if texts.has_game {
                <Section heading={t!("share-game")}>
                    <CopyField form="link" text={site::address() + &texts.fragment} />
                    <CopyField form="moves" text={texts.moves.clone()} />
                </Section>
            }
            <Section heading={t!("share-position")}>
                <CopyField form="board-link" text={site::address() + &texts.position_fragment} />
                <CopyField form="position" text={texts.position.clone()} />
            </Section>
            <PictureSection view={props.picture.clone()} />
            <Section heading={t!("share-teaching")}>
                <CopyField form="embed" text={embed_code(&texts.embed_fragment)} />
                if let Some(fragment) = &texts.puzzle_fragment {
                    <CopyField form="puzzle" text={site::address() + fragment} />
                } else {
                    <p class="note">{ t!("share-no-puzzle") }</p>
                }
            </Section>
        </SheetFrame>
    }
}

/// The browser has percent-encoded any quotes in the address.
fn embed_code(fragment: &str) -> String {
    let address = site::address() + fragment;
    format!(r#"<iframe src="{address}" title="Ninefold" width="360" height="400"></iframe>"#)
}

#[derive(Properties, PartialEq)]
struct CopyFieldProps {
    /// What the messages select on.
    form: &'static str,
    text: AttrValue,
}

#[function_component]
fn CopyField(props: &CopyFieldProps) -> Html {
    let tell = use_dispatch().map(|words| Action::Tell(Some(words)));
    let field = use_node_ref();
    let form = props.form;
    let onclick = {
        let field = field.clone();
        let text = props.text.clone();
        move |()| {
            let (field, text, tell) = (field.clone(), text.clone(), tell.clone());
            spawn_local(async move {
                if sharing::copy(&text).await {
                    tell.emit(t!("share-copied", form));
                } else if let Some(field) = field.cast::<HtmlInputElement>() {
                    let _ = field.focus();
                    field.select();
                    tell.emit(t!("share-selected", form));
                }
            });
        }
    };
    html! {
        <div class="copy-field">
            <input ref={field} type="text" readonly=true aria-label={t!("share-field", form)} value={&props.text} />
            <Button label={t!("share-copy", form)} {onclick} />
        </div>
    }
}
