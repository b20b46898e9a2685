//! Draws on one page at a time, in points from its top left corner.

use std::collections::BTreeSet;

use pdf_writer::types::{LineCapStyle, LineJoinStyle, TextRenderingMode};
use pdf_writer::{Content, Name, Str};
use ttf_parser::Face;

use super::subset::{Subset, UNITS};
use crate::commands::print::typeface::{self, Font, Typefaces};

pub type Point = [f32; 2];

#[derive(Clone, Copy)]
pub enum Segment {
    Move(Point),
    Line(Point),
    Curve([Point; 3]),
    Close,
}

#[derive(Clone, Copy)]
pub enum Colour {
    /// From 0 for black. A press prints it with black ink alone.
    Grey(f32),
    Rgb([u8; 3]),
}

#[derive(Clone)]
pub struct Pen {
    pub colour: Colour,
    pub width: f32,
    pub dashes: Vec<f32>,
    pub cap: LineCapStyle,
    pub join: LineJoinStyle,
}

impl Pen {
    pub fn grey(grey: f32, width: f32) -> Self {
        let (cap, join) = (LineCapStyle::ButtCap, LineJoinStyle::MiterJoin);
        Self { colour: Colour::Grey(grey), width, dashes: Vec::new(), cap, join }
    }
}

/// Which part of a text stands at its point.
#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

pub struct Canvas {
    pub typefaces: Typefaces,
    height: f32,
    content: Content,
    /// What all pages have used: the glyphs of each face, and opacities in per cent.
    subsets: Vec<Subset>,
    opacities: BTreeSet<u8>,
}

impl Canvas {
    pub(super) fn new(height: f32, typefaces: Typefaces) -> Self {
        let subsets = typefaces.faces.iter().map(|_| Subset::new()).collect();
        Self { typefaces, height, content: Content::new(), subsets, opacities: BTreeSet::new() }
    }

    pub fn stroke(&mut self, path: impl IntoIterator<Item = Segment>, pen: &Pen) {
        self.content.save_state();
        self.take_up(pen);
        self.trace(path);
        self.content.stroke().restore_state();
    }

    pub fn fill(&mut self, path: impl IntoIterator<Item = Segment>, colour: Colour) {
        self.dip(colour);
        self.trace(path);
        self.content.fill_nonzero();
    }

    /// A level line from `[x, y]` to `end`.
    pub fn rule(&mut self, [x, y]: Point, end: f32, pen: &Pen) {
        self.stroke([Segment::Move([x, y]), Segment::Line([end, y])], pen);
    }

    /// Lets what lies under `draw` show through it.
    pub fn translucent(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let percent = (opacity * 100.0).round() as u8;
        if percent >= 100 {
            return draw(self);
        }
        self.opacities.insert(percent);
        self.content.save_state().set_parameters(Name(opacity_name(percent).as_bytes()));
        draw(self);
        self.content.restore_state();
    }

    /// Sets `text` on the baseline through `at`, and gives its width.
    pub fn text(&mut self, text: &str, at: Point, align: Align, font: Font, colour: Colour) -> f32 {
        self.dip(colour);
        self.set(text, at, align, font)
    }

    /// Traces the outlines of `text`, to set it off from what it will lie on.
    pub fn halo(&mut self, text: &str, at: Point, align: Align, font: Font, pen: &Pen) {
        self.content.save_state().set_text_rendering_mode(TextRenderingMode::Stroke);
        self.take_up(pen);
        self.set(text, at, align, font);
        self.content.restore_state();
    }

    /// The page so far. The canvas is then blank.
    pub(super) fn take(&mut self) -> Vec<u8> {
        std::mem::replace(&mut self.content, Content::new()).finish().into_vec()
    }

    /// The fonts in use, with the names by which the pages know them.
    pub(super) fn fonts(&self) -> impl Iterator<Item = (String, &Face<'static>, &Subset)> {
        let used = self.subsets.iter().enumerate().filter(|(_, subset)| !subset.is_empty());
        used.map(|(at, subset)| (font_name(at), &self.typefaces.faces[at], subset))
    }

    pub(super) fn opacities(&self) -> impl Iterator<Item = (String, f32)> {
        self.opacities.iter().map(|&percent| (opacity_name(percent), f32::from(percent) / 100.0))
    }

    fn set(&mut self, text: &str, [x, y]: Point, align: Align, font: Font) -> f32 {
        let glyphs = self.typefaces.glyphs(text, font.weight);
        let width = typeface::width(&glyphs) * font.size;
        let [x, y] = self.on_paper(match align {
            Align::Left => [x, y],
            Align::Centre => [x - width / 2.0, y],
            Align::Right => [x - width, y],
        });
        self.content.begin_text().next_line(x, y);
        for run in glyphs.chunk_by(|a, b| a.face == b.face) {
            let (name, subset) = (font_name(run[0].face), &mut self.subsets[run[0].face]);
            let mut shown =
                self.content.set_font(Name(name.as_bytes()), rounded(font.size)).show_positioned();
            let mut items = shown.items();
            for piece in run.split_inclusive(|glyph| glyph.kerning != 0.0) {
                let codes: Vec<u8> = piece.iter().flat_map(|&glyph| subset.code(glyph)).collect();
                items.show(Str(&codes));
                if let Some(last) = piece.last().filter(|glyph| glyph.kerning != 0.0) {
                    items.adjust((-last.kerning * UNITS).round());
                }
            }
        }
        self.content.end_text();
        width
    }

    fn trace(&mut self, path: impl IntoIterator<Item = Segment>) {
        for segment in path {
            match segment {
                Segment::Move(to) => {
                    let [x, y] = self.on_paper(to);
                    self.content.move_to(x, y)
                }
                Segment::Line(to) => {
                    let [x, y] = self.on_paper(to);
                    self.content.line_to(x, y)
                }
                Segment::Curve(points) => {
                    let [[x1, y1], [x2, y2], [x, y]] = points.map(|point| self.on_paper(point));
                    self.content.cubic_to(x1, y1, x2, y2, x, y)
                }
                Segment::Close => self.content.close_path(),
            };
        }
    }

    fn dip(&mut self, colour: Colour) {
        match colour {
            Colour::Grey(grey) => self.content.set_fill_gray(grey),
            Colour::Rgb([r, g, b]) => self.content.set_fill_rgb(share(r), share(g), share(b)),
        };
    }

    fn take_up(&mut self, pen: &Pen) {
        match pen.colour {
            Colour::Grey(grey) => self.content.set_stroke_gray(grey),
            Colour::Rgb([r, g, b]) => self.content.set_stroke_rgb(share(r), share(g), share(b)),
        };
        self.content
            .set_line_width(rounded(pen.width))
            .set_line_cap(pen.cap)
            .set_line_join(pen.join);
        self.content.set_dash_pattern(pen.dashes.iter().copied().map(rounded), 0.0);
    }

    /// A PDF measures from the bottom.
    fn on_paper(&self, [x, y]: Point) -> Point {
        [rounded(x), rounded(self.height - y)]
    }
}

/// Finer than any printer, and short to write.
fn rounded(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}

fn share(channel: u8) -> f32 {
    rounded(f32::from(channel) / 255.0)
}

fn font_name(face: usize) -> String {
    format!("F{face}")
}

fn opacity_name(percent: u8) -> String {
    format!("A{percent}")
}
