use crate::app::Action;
use crate::app::screens::analyse::PictureView;
use crate::picture;
use crate::text::t;
use crate::web::components::{Button, Picture, Section, Switch};
use crate::web::context::use_dispatch;
use crate::web::platform::{files, pictures, sharing};
use gloo::utils::window;
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PictureSectionProps {
    pub view: PictureView,
}

/// The position as a picture, to save, share or print.
#[function_component]
pub fn PictureSection(props: &PictureSectionProps) -> Html {
    let dispatch = use_dispatch();
    let view = &props.view;
    let has_hints = use_state(|| view.hints_on);
    let hints = if *has_hints { &view.hints[..] } else { &[] };
    let svg = AttrValue::from(picture::svg(&view.position, view.last, hints));

    let onhints = {
        let has_hints = has_hints.clone();
        Callback::from(move |is_on| has_hints.set(is_on))
    };
    let onsvg = {
        let svg = svg.clone();
        Callback::from(move |()| drop(files::save(&pictures::svg_file(&svg))))
    };
    let onpng = {
        let svg = svg.clone();
        Callback::from(move |is_shared: bool| {
            let (svg, dispatch) = (svg.clone(), dispatch.clone());
            spawn_local(async move {
                let Ok(file) = pictures::png_file(&svg).await else {
                    return dispatch.send(Action::Tell(Some(t!("picture-failed"))));
                };
                // A browser may have a share sheet that takes no files.
                if !is_shared || sharing::share_file(&file).await == sharing::Sharing::Unavailable {
                    let _ = files::save(&file);
                }
            });
        })
    };
    html! {
        <Section heading={t!("picture-heading")}>
            <div class="picture-choice">
                <Picture class="preview" {svg} />
                <Switch label={t!("picture-hints")} checked={*has_hints} onchange={onhints} />
                <div class="row">
                    <Button label={t!("picture-save-png")} onclick={onpng.reform(|()| false)} />
                    <Button label={t!("picture-save-svg")} onclick={onsvg} />
                    if sharing::has_share_sheet() {
                        <Button label={t!("picture-share")} onclick={onpng.reform(|()| true)} />
                    }
                    <Button label={t!("picture-print")} onclick={|()| drop(window().print())} />
                </div>
            </div>
        </Section>
    }
}
