use yew::prelude::*;

/// The line's box is this wide and high. It is stretched to fit.
const SIZE: usize = 1000;

#[derive(Properties, PartialEq)]
pub struct ChartProps {
    /// One for each game.
    pub values: Vec<u16>,
    /// The scale runs between multiples of this.
    pub round: u16,
    /// Writes a value of the scale.
    pub format: Callback<u16, String>,
    /// Says in words what the line shows, given its first and last values.
    pub describe: Callback<(u16, u16), String>,
}

/// A line through a figure's values. One value makes no line, so it draws nothing.
#[function_component]
pub fn Chart(props: &ChartProps) -> Html {
    let ChartProps {
        values,
        round,
        format,
        describe,
    } = props;
    let (&[first, .., last], Some(least), Some(most)) =
        (&values[..], values.iter().min(), values.iter().max())
    else {
        return Html::default();
    };
    let high = most.div_ceil(*round).max(1) * round;
    let low = (least / round * round).min(high - round);
    let point = |(place, value): (usize, &u16)| {
        let x = place * SIZE / (values.len() - 1);
        let y = usize::from(high - value) * SIZE / usize::from(high - low);
        format!("{x} {y}")
    };
    let line = Vec::from_iter(values.iter().enumerate().map(point)).join(" ");
    html! {
        <div class="chart" role="img" aria-label={describe.emit((first, last))}>
            <svg viewBox={format!("0 0 {SIZE} {SIZE}")} preserveAspectRatio="none" aria-hidden="true">
                <path class="area" d={format!("M0 {SIZE} {line}V{SIZE}")} />
                <path class="scale" d={format!("M0 0H{SIZE}M0 {SIZE}H{SIZE}")} />
                <path d={format!("M{line}")} />
                <path class="latest" d={format!("M{}h0", point((values.len() - 1, &last)))} />
            </svg>
            <small>{ format.emit(high) }</small>
            <small>{ format.emit(low) }</small>
        </div>
    }
}
