use crate::app::screens::games::{Action, Question};
use crate::text::t;
use crate::web::components::Button;
use crate::web::context::use_dispatch;
use crate::web::layout::SheetFrame;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct DeletionSheetProps {
    pub question: Question,
}

/// Asks before many things are deleted.
#[function_component]
pub fn DeletionSheet(DeletionSheetProps { question }: &DeletionSheetProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <SheetFrame title={question.title.clone()}>
            for sentence in &question.consequences {
                <p>{ sentence }</p>
            }
            <Button
                class="plain flush"
                label={t!("games-save-backup")}
                onclick={dispatch.on(Action::SaveBackup)}
            />
            <div class="row answers">
                <Button label={t!("delete-cancel")} onclick={dispatch.on(Action::Answer(false))} />
                <Button
                    class="danger"
                    label={question.yes.clone()}
                    onclick={dispatch.on(Action::Answer(true))}
                />
            </div>
        </SheetFrame>
    }
}
