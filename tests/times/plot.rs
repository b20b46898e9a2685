//! The times of people against each predictor, as SVG.

use itertools::Itertools;

use crate::Predictor;
use crate::statistics::spearman;

const SIDE: f64 = 250.0;
const MARGIN: f64 = 52.0;
/// The minutes that are marked. An axis of minutes runs from the first to the last, by ratio.
const MINUTES: [f64; 6] = [2.0, 4.0, 8.0, 15.0, 30.0, 60.0];

pub fn svg(predictors: &[Predictor], minutes: &[f64]) -> String {
    let left = |at: usize| MARGIN + at as f64 * (SIDE + MARGIN);
    let panels = predictors.iter().enumerate().map(|(at, predictor)| {
        format!("<g transform='translate({} 32)'>\n{}\n</g>", left(at), panel(predictor, minutes))
    });
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {} {}' font-family='sans-serif' \
         font-size='11' text-anchor='middle' role='img'>\n\
         <title>The minutes that people took, against each predictor</title>\n\
         <rect width='100%' height='100%' fill='white'/>\n\
         <text transform='translate(16 {}) rotate(-90)'>minutes that people took</text>\n{}\n</svg>\n",
        left(predictors.len()) - MARGIN / 2.0,
        SIDE + 76.0,
        32.0 + SIDE / 2.0,
        panels.format("\n"),
    )
}

fn panel(Predictor { name, unit, values }: &Predictor, minutes: &[f64]) -> String {
    let by_ratio =
        |minutes: f64| ((minutes / MINUTES[0]).log(MINUTES[5] / MINUTES[0])).clamp(0.0, 1.0);
    let (is_time, most) = (unit == "minutes", values.iter().copied().fold(1.0, f64::max).ceil());
    let x = |value: f64| SIDE * if is_time { by_ratio(value) } else { value / most };
    let y = |minutes: f64| SIDE * (1.0 - by_ratio(minutes));
    let whole = (0..=most as usize).step_by((most as usize).div_ceil(8)).map(|it| it as f64);
    let marks = if is_time { MINUTES.to_vec() } else { whole.collect() };

    let (middle, below) = (SIDE / 2.0, SIDE + 15.0);
    let heading = format!("{name}: Spearman {:.2}", spearman(values, minutes));
    let mut parts = vec![
        format!(
            "<text x='{middle}' y='-12' font-weight='bold'>{}</text>",
            html_escape::encode_text(&heading)
        ),
        format!("<text x='{middle}' y='{}'>{unit}</text>", below + 17.0),
    ];
    parts.extend(MINUTES.map(|mark| {
        let y = y(mark);
        format!(
            "<path d='M0 {y:.0}H{SIDE}' stroke='#ddd'/><text x='-12' y='{:.0}'>{mark}</text>",
            y + 4.0
        )
    }));
    parts.extend(marks.into_iter().map(|mark| {
        let x = x(mark);
        format!(
            "<path d='M{x:.0} 0V{SIDE}' stroke='#ddd'/><text x='{x:.0}' y='{below}'>{mark}</text>"
        )
    }));
    parts.extend(is_time.then(|| format!("<path d='M0 {SIDE}L{SIDE} 0' stroke='#999'/>")));
    let dots = values
        .iter()
        .zip(minutes)
        .map(|(&value, &time)| format!("M{:.0} {:.0}h0", x(value), y(time)));
    parts.push(format!(
        "<path d='{}' stroke='#0072b2' stroke-width='3' stroke-linecap='round' opacity='0.65'/>",
        dots.format("")
    ));
    parts.join("\n")
}
