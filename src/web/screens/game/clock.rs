use crate::app::screens::game::ClockView;
use crate::app::store::TimeControl;
use crate::rules::Player;
use crate::text::t;
use crate::web::components::Select;
use crate::web::platform::device;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

/// With this many seconds or fewer, a clock is marked as low.
const LOW_SECONDS: u32 = 10;

#[derive(Properties, PartialEq)]
pub struct TimerProps {
    pub player: Player,
    pub clock: ClockView,
}

/// One side's time. It redraws itself alone, as each second passes.
#[function_component]
pub fn Timer(props: &TimerProps) -> Html {
    let redraw = use_force_update();
    let millis = props.clock.at(device::now());
    let is_running = props.clock.since.is_some() && millis > props.clock.floor;
    use_effect(move || {
        let until_next = || (millis - 1) % 1000 + 1;
        let timer = is_running.then(|| Timeout::new(until_next(), move || redraw.force_update()));
        move || drop(timer)
    });
    let seconds = millis.div_ceil(1000);
    html! {
        <span
            class={classes!("timer", (seconds <= LOW_SECONDS).then_some("low"))}
            role="timer"
            aria-label={t!("clock-of", player = props.player)}
        >
            { format!("{}:{:02}", seconds / 60, seconds % 60) }
        </span>
    }
}

#[derive(Properties, PartialEq)]
pub struct ClockChoiceProps {
    pub value: Option<TimeControl>,
    pub onchange: Callback<Option<TimeControl>>,
}

#[function_component]
pub fn ClockChoice(props: &ClockChoiceProps) -> Html {
    let offered = TimeControl::OFFERED.map(|it| {
        let label = t!(
            "clock-control",
            minutes = it.seconds / 60,
            increment = it.increment
        );
        (Some(it), label)
    });
    let options = Vec::from_iter([(None, t!("clock-none"))].into_iter().chain(offered));
    html! {
        <Select<Option<TimeControl>> label={t!("clock-choice")} {options} value={props.value} onchange={&props.onchange} />
    }
}
