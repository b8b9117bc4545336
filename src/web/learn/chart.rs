//! A line through a figure's values, one for each game.

use crate::web::parts::{Html, fragment, path, picture, tag, text};

/// The line's box is this wide and high. It is stretched to fit.
const SIZE: usize = 1000;

/// The scale runs between multiples of `round`. One value makes no line, so it draws nothing.
pub fn chart(name: &str, values: &[u16], round: u16, unit: &str) -> Html {
    let (&[first, .., last], Some(least), Some(most)) =
        (values, values.iter().min(), values.iter().max())
    else {
        return Html::default();
    };
    let high = most.div_ceil(round).max(1) * round;
    let low = (least / round * round).min(high - round);
    let (mut line, mut point) = (String::new(), String::new());
    for (place, value) in values.iter().enumerate() {
        let x = place * SIZE / (values.len() - 1);
        let y = usize::from(high - value) * SIZE / usize::from(high - low);
        point = format!("{x} {y} ");
        line += &point;
    }
    let lines = vec![
        path("area", &format!("M0 {SIZE} {line}V{SIZE}")),
        path("scale", &format!("M0 0H{SIZE}M0 {SIZE}H{SIZE}")),
        path("", &format!("M{line}")),
        path("latest", &format!("M{point}h0")),
    ];
    let games = values.len();
    let spoken = format!("{name} over {games} games: from {first}{unit} to {last}{unit}");
    let scale = [high, low].map(|it| text("small", "", &format!("{it}{unit}")));
    let parts = vec![
        picture("", &format!("0 0 {SIZE} {SIZE}"), lines),
        fragment(scale.into()),
    ];
    let chart = tag("div", "chart").set("role", "img");
    chart.set("aria-label", &spoken).with(parts)
}
