//! What all pages share: a head, a foot, and text that keeps to its room.

use super::design::{Area, Design};
use super::pdf::{Align, Colour, Document, Pen, Point};
use super::typeface::{CAP_HEIGHT, Font, Typefaces};

/// From one baseline to the next, as a share of the size.
pub const LEADING: f32 = 1.4;

pub struct Press<'a> {
    pub design: &'a Design,
    pub document: Document,
    /// The number of the page that is being drawn.
    pub page: usize,
}

impl Press<'_> {
    pub fn typefaces(&self) -> &Typefaces {
        &self.document.canvas.typefaces
    }

    /// Draws the head of a page, with its `section` and a `note` under it, and gives the room below.
    pub fn begin_page(&mut self, section: &str, note: &str) -> Area {
        let (design, frame) = (self.design, self.design.frame());
        let (size, small) = (design.type_size(13.0), Font::regular(design.type_size(10.5)));
        let baseline = frame.y + size * CAP_HEIGHT;
        let taken = self.put(
            section,
            [frame.right(), baseline],
            Align::Right,
            small,
            design.quiet(),
            frame.width,
        );
        let room = frame.width - taken - size;
        self.put(design.title(), [frame.x, baseline], Align::Left, Font::bold(size), 0.0, room);
        let mut y = baseline + size * 0.55;
        self.document.canvas.rule([frame.x, y], frame.right(), &Pen::grey(design.quiet(), 0.5));
        if !note.is_empty() {
            y += small.size * 0.2;
            for line in self.lines(note, small, frame.width, 3) {
                y += small.size * LEADING;
                self.put(&line, [frame.x, y], Align::Left, small, design.quiet(), frame.width);
            }
        }
        let (body, foot) = (frame.below(y - frame.y + size), design.type_size(9.0) + size * 1.2);
        Area { height: body.height - foot, ..body }
    }

    /// Draws the foot, with a `note` beside the number, and goes on to the next page.
    pub fn end_page(&mut self, note: &str) {
        let (design, frame) = (self.design, self.design.frame());
        if !design.no_page_numbers {
            let (size, y, room) = (design.type_size(9.0), frame.bottom(), frame.width * 0.8);
            // The number stands at the outer edge of a bound page.
            let mut edges = [([frame.right(), y], Align::Right), ([frame.x, y], Align::Left)];
            edges.rotate_left((self.page + 1) % 2);
            let [(outer, outwards), (inner, inwards)] = edges;
            self.put(&self.page.to_string(), outer, outwards, Font::bold(size), 0.0, room);
            self.put(note, inner, inwards, Font::regular(size), design.quiet(), room);
        }
        self.document.end_page(self.page);
        self.page += 1;
    }

    /// Sets one line, shrunk or cut to `room`, and gives its width.
    pub fn put(
        &mut self,
        text: &str,
        at: Point,
        align: Align,
        font: Font,
        grey: f32,
        room: f32,
    ) -> f32 {
        if text.is_empty() {
            return 0.0;
        }
        let (text, font) =
            self.typefaces().fit(text, font, self.design.least_size(font.size), room);
        self.document.canvas.text(&text, at, align, font, Colour::Grey(grey))
    }

    /// `text` in no more than `most` lines. The last has all that is left, for [`Self::put`] to cut.
    pub fn lines(&self, text: &str, font: Font, width: f32, most: usize) -> Vec<String> {
        let mut lines = self.typefaces().wrap(text, font, &[width.into()]);
        if lines.len() > most {
            let rest = lines.split_off(most - 1).join(" ");
            lines.push(rest);
        }
        lines
    }
}
