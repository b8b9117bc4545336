use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    First,
    Back,
    Forward,
    Last,
    Close,
    Down,
    Tick,
    More,
    Bin,
    Settings,
    Question,
    Board,
    Book,
    Bulb,
    Magnifier,
    List,
}

impl Symbol {
    /// In a 24 by 24 box.
    fn outline(self) -> &'static str {
        match self {
            Self::First => "M7 6v12M17 6l-6 6 6 6",
            Self::Back => "m15 6-6 6 6 6",
            Self::Forward => "m9 6 6 6-6 6",
            Self::Last => "M17 6v12M7 6l6 6-6 6",
            Self::Close => "m7 7 10 10M17 7 7 17",
            Self::Down => "m7 10 5 5 5-5",
            Self::Tick => "m5 13 4 4L19 7",
            Self::More => "M5 12h1M11.5 12h1M18 12h1",
            Self::Bin => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
            Self::Settings => {
                "M3 7h9m5 0h4M3 17h4m5 0h9M12 7a2.5 2.5 0 1 0 0-.01M7 17a2.5 2.5 0 1 0 0-.01"
            }
            Self::Question => {
                "M3 12a9 9 0 1 0 0-.01M9.5 9.5a2.5 2.5 0 1 1 3.6 2.2q-1.1.6-1.1 1.6m0 3.2v.01"
            }
            Self::Board => "M9 4v16M15 4v16M4 9h16M4 15h16",
            Self::Book => {
                "M12 7v12M12 7Q9 4.5 3.5 5.5v12Q9 16.5 12 19q3-2.5 8.5-1.5v-12Q15 4.5 12 7"
            }
            Self::Bulb => "M9.5 17v-2a6 6 0 1 1 5 0v2zM10 20.5h4",
            Self::Magnifier => "M4 10.5a6.5 6.5 0 1 0 0-.01M15.5 15.5 20 20",
            Self::List => "M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01",
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct IconProps {
    pub symbol: Symbol,
}

#[function_component]
pub fn Icon(props: &IconProps) -> Html {
    html! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d={props.symbol.outline()} />
        </svg>
    }
}
