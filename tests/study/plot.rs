//! The share of puzzles solved against the evaluations spent, as SVG: one panel for each band.

use eureka_sudoku::genetic::{Selection, Setting};
use itertools::Itertools;

use crate::measure::{Band, LIMIT, Trial};

const PANEL_WIDTH: f64 = 230.0;
const PANEL_HEIGHT: f64 = 150.0;
/// The room around each panel, for its title and labels.
const MARGIN: f64 = 60.0;
const PANELS_IN_A_ROW: usize = 3;
/// The horizontal axis runs over these powers of ten.
const POWERS: (u32, u32) = (2, LIMIT.ilog10());
const POINTS_IN_A_CURVE: u32 = 80;

pub fn svg(bands: &[Band]) -> String {
    let panels = bands.iter().map(panel).chain([legend(&bands[0])]);
    let placed = panels.enumerate().map(|(at, panel)| {
        let (x, y) = corner(at % PANELS_IN_A_ROW, at / PANELS_IN_A_ROW);
        format!("<g transform='translate({x} {y})'>\n{panel}\n</g>")
    });
    let (width, height) = corner(PANELS_IN_A_ROW, (bands.len() + 1).div_ceil(PANELS_IN_A_ROW));
    let (width, height) = (width - MARGIN / 2.0, height - MARGIN / 2.0);
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' \
         font-family='sans-serif' font-size='11' role='img'>\n\
         <title>Puzzles solved against evaluations, by rating</title>\n\
         <rect width='100%' height='100%' fill='white'/>\n{}\n</svg>\n",
        placed.format("\n"),
    )
}

fn corner(column: usize, row: usize) -> (f64, f64) {
    let x = MARGIN + column as f64 * (PANEL_WIDTH + MARGIN);
    (x, MARGIN * 0.6 + row as f64 * (PANEL_HEIGHT + MARGIN * 1.2))
}

fn panel(band: &Band) -> String {
    let middle = PANEL_WIDTH / 2.0;
    let title = text(middle, -10.0, "middle", &format!("Rated {}", band.name));
    let mut parts = vec![format!("<g font-weight='bold'>{title}</g>")];
    for percent in (0..=100).step_by(25) {
        let y = y_of(f64::from(percent) / 100.0);
        parts.push(format!("<path d='M0 {y}H{PANEL_WIDTH}' stroke='#ddd'/>"));
        parts.push(text(-5.0, y + 4.0, "end", &format!("{percent}%")));
    }
    for power in POWERS.0..=POWERS.1 {
        let x = x_of(power.into());
        let label = indicatif::HumanCount(10_u64.pow(power)).to_string();
        parts.push(format!("<path d='M{x} 0V{PANEL_HEIGHT}' stroke='#ddd'/>"));
        parts.push(text(x, PANEL_HEIGHT + 15.0, "middle", &label));
    }
    parts.push(text(middle, PANEL_HEIGHT + 30.0, "middle", "evaluations"));
    parts.extend(band.trials.iter().flatten().map(curve));
    parts.join("\n")
}

fn curve(trial: &Trial) -> String {
    let points = (0..=POINTS_IN_A_CURVE).map(|step| {
        let along = f64::from(step) / f64::from(POINTS_IN_A_CURVE);
        let power = f64::from(POWERS.0) + along * f64::from(POWERS.1 - POWERS.0);
        let solved = trial.solved_within(10_f64.powf(power).round() as u64);
        format!("{:.1},{:.1}", x_of(power), y_of(solved as f64 / trial.needed.len() as f64))
    });
    line(trial, &points.format(" ").to_string())
}

fn legend(band: &Band) -> String {
    let entries = band.trials.iter().flatten().zip(1..).map(|(trial, row)| {
        let y = 20.0 + 22.0 * f64::from(row);
        let label = format!("{}, {}", trial.setting(), trial.scheme());
        line(trial, &format!("0,{y} 36,{y}")) + &text(44.0, y + 4.0, "start", &label)
    });
    text(0.0, 20.0, "start", "Share of puzzles solved") + &entries.format("\n").to_string()
}

/// Colour tells the scheme, and dashes the setting.
fn line(trial: &Trial, points: &str) -> String {
    let colour = if trial.options.selection == Selection::Elitist { "#0072b2" } else { "#d55e00" };
    let dashes = if trial.options.setting == Setting::Plain { "5 3" } else { "none" };
    format!(
        "<polyline points='{points}' fill='none' stroke='{colour}' stroke-width='1.8' \
         stroke-dasharray='{dashes}'/>"
    )
}

fn text(x: f64, y: f64, anchor: &str, words: &str) -> String {
    format!("<text x='{x}' y='{y}' text-anchor='{anchor}'>{words}</text>")
}

fn x_of(power: f64) -> f64 {
    PANEL_WIDTH * (power - f64::from(POWERS.0)) / f64::from(POWERS.1 - POWERS.0)
}

fn y_of(share: f64) -> f64 {
    PANEL_HEIGHT * (1.0 - share)
}
