//! Draws a game as an app would show it.

use std::io::Cursor;

use image::imageops::thumbnail;
use image::{ImageFormat, Rgb, RgbImage};
use imageproc::drawing::{draw_filled_rect_mut, draw_polygon_mut};
use imageproc::point::Point;
use imageproc::rect::Rect;
use ttf_parser::{Face, OutlineBuilder};

const FONT: &[u8] = include_bytes!("../../src/bin/eureka/commands/print/fonts/Inter-Regular.ttf");
/// In pixels of the drawing, which is halved at the end to smooth its edges.
const CELL: u32 = 128;
const SIDE: u32 = 11 * CELL;
const BLACK: Rgb<u8> = Rgb([0; 3]);
const WHITE: Rgb<u8> = Rgb([255; 3]);

/// Its methods take a cell as its place in reading order, from 0.
pub struct Screen(RgbImage);

impl Screen {
    pub fn of(givens: &str) -> Self {
        let mut image = RgbImage::from_pixel(SIDE, SIDE, WHITE);
        for line in 0..10 {
            let width = if line % 3 == 0 { 8 } else { 2 };
            let (at, start) = ((CELL + line * CELL - width / 2) as i32, CELL as i32);
            draw_filled_rect_mut(&mut image, Rect::at(at, start).of_size(width, 9 * CELL), BLACK);
            draw_filled_rect_mut(&mut image, Rect::at(start, at).of_size(9 * CELL, width), BLACK);
        }
        let digits = givens.chars().enumerate().filter(|(_, it)| it.is_ascii_digit());
        digits.fold(Self(image), |screen, (cell, digit)| screen.large(cell, digit, BLACK))
    }

    pub fn entry(self, cell: usize, digit: char) -> Self {
        self.large(cell, digit, Rgb([0x1f, 0x55, 0xd0]))
    }

    pub fn marks(self, cell: usize, digits: &str) -> Self {
        digits.chars().fold(self, |screen, digit| {
            let place = digit as u8 - b'1';
            let middle = [place % 3, place / 3].map(|it| 0.2 + 0.3 * f32::from(it));
            screen.write(cell, digit, middle, 0.19, Rgb([0x44; 3]))
        })
    }

    /// Writes several digits on one another.
    pub fn blot(self, cell: usize) -> Self {
        "4837".chars().fold(self, |screen, digit| screen.large(cell, digit, BLACK))
    }

    pub fn png(self) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        thumbnail(&self.0, SIDE / 2, SIDE / 2).write_to(&mut file, ImageFormat::Png).unwrap();
        file.into_inner()
    }

    fn large(self, cell: usize, digit: char, ink: Rgb<u8>) -> Self {
        self.write(cell, digit, [0.5, 0.5], 0.5, ink)
    }

    /// `middle` and `height` are shares of the cell's side.
    fn write(
        mut self,
        cell: usize,
        digit: char,
        middle: [f32; 2],
        height: f32,
        ink: Rgb<u8>,
    ) -> Self {
        let (face, mut outline) = (Face::parse(FONT, 0).unwrap(), Outline::default());
        let bounds = face.outline_glyph(face.glyph_index(digit).unwrap(), &mut outline).unwrap();
        let scale = height / f32::from(bounds.height());
        let left =
            (cell % 9) as f32 + middle[0] - scale * f32::from(bounds.x_min + bounds.x_max) / 2.0;
        let base =
            (cell / 9) as f32 + middle[1] + scale * f32::from(bounds.y_min + bounds.y_max) / 2.0;
        let pixel = |cells: f32| ((1.0 + cells) * CELL as f32).round() as i32;
        // The holes are drawn last, in the paper's colour.
        outline.0.sort_by_key(|contour| is_hole(contour));
        for contour in &outline.0 {
            let place =
                |&[x, y]: &[f32; 2]| Point::new(pixel(left + scale * x), pixel(base - scale * y));
            let mut polygon = Vec::from_iter(contour.iter().map(place));
            while polygon.len() > 1 && polygon.first() == polygon.last() {
                polygon.pop();
            }
            draw_polygon_mut(&mut self.0, &polygon, if is_hole(contour) { WHITE } else { ink });
        }
        self
    }
}

/// In TrueType, a hole runs anticlockwise.
fn is_hole(contour: &[[f32; 2]]) -> bool {
    contour.windows(2).map(|edge| edge[0][0] * edge[1][1] - edge[1][0] * edge[0][1]).sum::<f32>()
        > 0.0
}

/// A glyph's contours as polygons.
#[derive(Default)]
struct Outline(Vec<Vec<[f32; 2]>>);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.push(vec![[x, y]]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.last_mut().unwrap().push([x, y]);
    }

    /// The font's curves are short, so the middle of each is enough.
    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        let [from_x, from_y] = *self.0.last().unwrap().last().unwrap();
        self.line_to((from_x + 2.0 * control_x + x) / 4.0, (from_y + 2.0 * control_y + y) / 4.0);
        self.line_to(x, y);
    }

    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {
        unreachable!("TrueType has no cubic curves");
    }

    fn close(&mut self) {}
}
