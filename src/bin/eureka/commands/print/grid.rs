//! Draws a grid.

use eureka_sudoku::format::Marking;
use eureka_sudoku::{Cell, Grid};

use super::design::{Area, LARGE_TYPE};
use super::pdf::{Align, Canvas, Colour, Pen, Segment};
use super::typeface::{CAP_HEIGHT, Font};

/// Draws `grid` in `square`: givens bold, other digits light. `is_heavy` is for large print.
pub fn draw(canvas: &mut Canvas, square: Area, grid: &Grid, marking: &Marking, is_heavy: bool) {
    lines(canvas, square, is_heavy);
    let side = square.width / 9.0;
    let size = match is_heavy {
        true => (side * 0.76).max(LARGE_TYPE),
        // In a small grid the digits need more of their cells.
        false => side * (0.76 - side / 250.0).max(0.6),
    };
    let light = if is_heavy { 0.0 } else { 0.25 };
    for cell in Cell::all() {
        let middle = |line: u8| (f32::from(line) - 0.5) * side;
        let (x, y) = (square.x + middle(cell.column()), square.y + middle(cell.row()));
        let mut put = |digit: u8, [x, y]: [f32; 2], font: Font, grey| {
            let at = [x, y + font.size * CAP_HEIGHT / 2.0];
            canvas.text(&digit.to_string(), at, Align::Centre, font, Colour::Grey(grey));
        };
        match grid.digit(cell) {
            Some(digit) if grid.is_given(cell) => put(digit.get(), [x, y], Font::bold(size), 0.0),
            Some(digit) => put(digit.get(), [x, y], Font::regular(size), light),
            None => marking.at(grid, cell).iter().map(|digit| digit.get()).for_each(|digit| {
                let offset = |place: u8| (f32::from(place) - 1.0) * side * 0.29;
                let at = [x + offset((digit - 1) % 3), y + offset((digit - 1) / 3)];
                put(digit, at, Font::regular(side * 0.28), light / 2.0);
            }),
        }
    }
}

fn lines(canvas: &mut Canvas, square: Area, is_heavy: bool) {
    let Area { x, y, width, .. } = square;
    let (right, bottom) = (square.right(), square.bottom());
    let crossing = |line: u8| {
        let at = f32::from(line) * width / 9.0;
        let across = [Segment::Move([x, y + at]), Segment::Line([right, y + at])];
        across.into_iter().chain([Segment::Move([x + at, y]), Segment::Line([x + at, bottom])])
    };
    let thick = (0.45 + width / 220.0) * if is_heavy { 1.5 } else { 1.0 };
    let thin = Pen::grey(if is_heavy { 0.0 } else { 0.35 }, (thick * 0.27).max(0.3));
    canvas.stroke([1, 2, 4, 5, 7, 8].into_iter().flat_map(crossing), &thin);
    let corners = [[right, y], [right, bottom], [x, bottom]].map(Segment::Line);
    let frame = [Segment::Move([x, y])].into_iter().chain(corners).chain([Segment::Close]);
    canvas.stroke(frame.chain([3, 6].into_iter().flat_map(crossing)), &Pen::grey(0.0, thick));
}
