use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SectionProps {
    pub heading: AttrValue,
    pub children: Html,
}

#[function_component]
pub fn Section(props: &SectionProps) -> Html {
    html! {
        <section>
            <h3>{ &props.heading }</h3>
            { props.children.clone() }
        </section>
    }
}
