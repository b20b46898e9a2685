//! Redraws the library's picture of a step on a page.
//!
//! It reads only as much of SVG as those pictures use. Anything else is a panic wherever debug
//! assertions are on, so the tests notice when the pictures outgrow it.

mod looks;
mod outline;

use roxmltree::{Document, Node};
use simplecss::StyleSheet;

use self::looks::{Looks, number};
use super::pdf::{Canvas, Point, Segment};
use super::typeface::Font;

/// On paper the picture is small, so its least type grows; and givens look as they do in the puzzle.
const ON_PAPER: &str = ".small { font-size: 15.5 } .key, .axis, .number { font-size: 13.5 } \
                        .given { font-weight: bold } .solved { fill: #444 } .thin { stroke: #999 }";

/// One grid with its marks and its key. A net has a further one for each net inside it.
#[derive(Default)]
pub struct Panel {
    pub title: String,
    width: f32,
    height: f32,
    shapes: Vec<(Shape, Looks)>,
}

enum Shape {
    Path(Vec<Segment>),
    Text(String, Point),
}

/// The panels of a picture, without their captions.
pub fn panels(svg: &str) -> Vec<Panel> {
    let document = Document::parse(svg).expect("the library writes well-formed SVG");
    let root = document.root_element();
    let style = root.children().find(|node| node.has_tag_name("style")).and_then(|it| it.text());
    let mut sheet = StyleSheet::parse(style.unwrap_or_default());
    sheet.parse_more(ON_PAPER);
    let further = root.children().filter(|node| node.has_attribute("transform"));
    let panel = |node| {
        let mut panel = Panel { width: attribute(root, "width"), ..Panel::default() };
        panel.gather(node, &sheet, &Looks::default());
        panel
    };
    [root].into_iter().chain(further).map(panel).collect()
}

impl Panel {
    /// The height as a share of the width.
    pub fn aspect(&self) -> f32 {
        self.height / self.width
    }

    pub fn draw(&self, canvas: &mut Canvas, [left, top]: Point, width: f32) {
        let scale = width / self.width;
        let place = |[x, y]: Point| [left + x * scale, top + y * scale];
        for (shape, looks) in &self.shapes {
            let (fill, pen) = (looks.fill(), looks.pen(scale));
            match shape {
                Shape::Path(segments) => {
                    let path = || segments.iter().map(|&segment| outline::moved(segment, place));
                    if let Some(colour) = fill {
                        canvas.translucent(looks.fill_opacity, |it| it.fill(path(), colour));
                    }
                    if let Some(pen) = pen {
                        canvas.translucent(looks.stroke_opacity, |it| it.stroke(path(), &pen));
                    }
                }
                Shape::Text(text, at) => {
                    let font = Font { size: looks.font.size * scale, ..looks.font };
                    if let Some(pen) = pen {
                        canvas.halo(text, place(*at), looks.align, font, &pen);
                    }
                    if let Some(colour) = fill {
                        canvas.text(text, place(*at), looks.align, font, colour);
                    }
                }
            }
        }
    }

    fn gather(&mut self, parent: Node, sheet: &StyleSheet, inherited: &Looks) {
        for node in parent.children().filter(|it| it.is_element() && !it.has_attribute("transform"))
        {
            let (at, text) =
                (|name| attribute(node, name), || node.text().unwrap_or_default().to_owned());
            let shape = match (node.tag_name().name(), node.attribute("class")) {
                ("title" | "style", _) | (_, Some("paper" | "caption")) => continue,
                // The title stands a line below the key, where the panel ends.
                ("text", Some("title")) => {
                    (self.title, self.height) = (text(), at("y") - 16.0);
                    continue;
                }
                ("g", _) => {
                    self.gather(node, sheet, &inherited.of(node, sheet));
                    continue;
                }
                ("text", _) => Shape::Text(text(), [at("x"), at("y")]),
                ("path", _) => Shape::Path(outline::path(node.attribute("d").unwrap_or_default())),
                ("circle", _) => Shape::Path(outline::circle([at("cx"), at("cy")], at("r"))),
                (other, _) => {
                    debug_assert!(false, "<{other}> cannot be printed");
                    continue;
                }
            };
            self.shapes.push((shape, inherited.of(node, sheet)));
        }
    }
}

fn attribute(node: Node, name: &str) -> f32 {
    let value = node.attribute(name).and_then(number);
    debug_assert!(value.is_some(), "{node:?} has no number as its {name}");
    value.unwrap_or(0.0)
}
