use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PictureProps {
    /// From [`crate::picture::svg`], which holds nobody's text.
    pub svg: AttrValue,
    pub class: Classes,
}

/// A picture of a board that the page also has in words.
#[function_component]
pub fn Picture(props: &PictureProps) -> Html {
    html! {
        <div class={props.class.clone()} aria-hidden="true" translate="no">
            { Html::from_html_unchecked(props.svg.clone()) }
        </div>
    }
}
