use crate::app::screens::analyse::{Action, AnnotationView};
use crate::game::Mark;
use crate::text::t;
use crate::web::components::{Button, Segmented};
use crate::web::context::use_dispatch;
use crate::web::layout::SheetFrame;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

/// About so many characters fit a row of the comment's box on a phone.
const ROW_LENGTH: usize = 32;

#[derive(Properties, PartialEq)]
pub struct MoveSheetProps {
    pub view: AnnotationView,
}

/// Comments on the move on show, marks it, promotes it or deletes it.
#[function_component]
pub fn MoveSheet(props: &MoveSheetProps) -> Html {
    let dispatch = use_dispatch();
    let view = &props.view;
    let title = if view.is_start {
        t!("annotation-start")
    } else {
        t!("annotation-move")
    };
    let oninput = dispatch.map(|event: InputEvent| {
        Action::Comment(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    // The sheet scrolls, so a long comment needs no scroll bar of its own.
    let rows = 3 + view.comment.chars().count() / ROW_LENGTH;
    let mut marks = vec![(None, t!("annotation-no-mark"))];
    marks.extend(Mark::ALL.map(|mark| (Some(mark), mark.symbol().to_owned())));
    html! {
        <SheetFrame {title}>
            <textarea
                rows={rows.to_string()}
                aria-label={t!("annotation-comment")}
                placeholder={t!("annotation-comment")}
                value={view.comment.clone()}
                {oninput}
            />
            if view.is_comment_too_long {
                <p class="fault" role="alert">{ t!("annotation-too-long") }</p>
            }
            if !view.is_start {
                <div class="move-marks">
                    <Segmented<Option<Mark>>
                        label={t!("annotation-mark")}
                        options={marks}
                        value={view.mark}
                        onchange={dispatch.map(Action::Mark)}
                    />
                </div>
                <Button label={t!("annotation-promote")} enabled={!view.is_on_main_line} onclick={dispatch.on(Action::Promote)} />
                <Button label={t!("annotation-delete")} onclick={dispatch.on(Action::Delete)} />
            }
        </SheetFrame>
    }
}
