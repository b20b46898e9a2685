//! The PDF file: its pages, fonts and bookmarks.

mod canvas;
mod subset;

use std::collections::BTreeMap;

use anyhow::Result;
use itertools::Itertools;
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

pub use self::canvas::{Align, Canvas, Colour, Pen, Point, Segment};
use self::subset::deflated;
use super::typeface::Typefaces;

pub struct Document {
    /// The page that is being drawn.
    pub canvas: Canvas,
    pdf: Pdf,
    next_id: Ref,
    media: Rect,
    /// The contents of the finished pages, by their numbers.
    pages: BTreeMap<usize, Ref>,
}

impl Document {
    pub fn new((width, height): (f32, f32), typefaces: Typefaces) -> Self {
        let (canvas, media) = (Canvas::new(height, typefaces), Rect::new(0.0, 0.0, width, height));
        Self { canvas, pdf: Pdf::new(), next_id: Ref::new(1), media, pages: BTreeMap::new() }
    }

    /// Makes what has been drawn the page `number`. Pages may come in any order.
    pub fn end_page(&mut self, number: usize) {
        let id = self.next_id.bump();
        self.pdf.stream(id, &deflated(&self.canvas.take())).filter(Filter::FlateDecode);
        self.pages.insert(number, id);
    }

    /// The file. It holds no date, so the same pages give the same bytes.
    pub fn finish(mut self, title: &str, bookmarks: &[(&str, usize)]) -> Result<Vec<u8>> {
        let [catalog, info, tree, outline] = [(); 4].map(|()| self.next_id.bump());
        let resources = self.write_resources()?;
        let mut pages = BTreeMap::new();
        for (&number, &contents) in &self.pages {
            let id = self.next_id.bump();
            let mut page = self.pdf.page(id);
            page.parent(tree).media_box(self.media).trim_box(self.media).contents(contents);
            page.pair(Name(b"Resources"), resources);
            pages.insert(number, id);
        }
        self.pdf.pages(tree).kids(pages.values().copied()).count(pages.len().try_into()?);
        self.write_outline(
            outline,
            &bookmarks.iter().map(|(name, page)| (*name, pages[page])).collect_vec(),
        );
        self.pdf.catalog(catalog).pages(tree).outlines(outline);
        self.pdf.document_info(info).title(TextStr(title)).creator(TextStr("Eureka"));
        Ok(self.pdf.finish())
    }

    /// The fonts and opacities, which all pages share.
    fn write_resources(&mut self) -> Result<Ref> {
        let mut fonts = Vec::new();
        for (name, face, subset) in self.canvas.fonts() {
            fonts.push((name, subset.write(face, &mut self.pdf, &mut self.next_id)?));
        }
        let id = self.next_id.bump();
        let mut resources = self.pdf.indirect(id).dict();
        let fonts = fonts.iter().map(|(name, font)| (Name(name.as_bytes()), *font));
        resources.insert(Name(b"Font")).dict().pairs(fonts);
        let mut states = resources.insert(Name(b"ExtGState")).dict();
        for (name, opacity) in self.canvas.opacities() {
            states
                .insert(Name(name.as_bytes()))
                .dict()
                .pair(Name(b"ca"), opacity)
                .pair(Name(b"CA"), opacity);
        }
        Ok(id)
    }

    fn write_outline(&mut self, id: Ref, bookmarks: &[(&str, Ref)]) {
        let items = bookmarks.iter().map(|_| self.next_id.bump()).collect_vec();
        let mut outline = self.pdf.outline(id);
        if let Some((&first, &last)) = items.first().zip(items.last()) {
            outline.first(first).last(last).count(items.len() as i32);
        }
        outline.finish();
        for (at, &(name, page)) in bookmarks.iter().enumerate() {
            let mut item = self.pdf.outline_item(items[at]);
            item.title(TextStr(name)).parent(id);
            if at > 0 {
                item.prev(items[at - 1]);
            }
            if let Some(&next) = items.get(at + 1) {
                item.next(next);
            }
            item.dest().page(page).fit();
        }
    }
}
