//! How an element of a picture is painted, by its attributes and the style sheet.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use roxmltree::Node;
use simplecss::{AttributeOperator, PseudoClass, StyleSheet};
use svgtypes::{Color, Paint};

use crate::commands::print::pdf::{Align, Colour, Pen};
use crate::commands::print::typeface::{Font, Weight};

#[derive(Clone)]
pub struct Looks {
    pub fill_opacity: f32,
    pub stroke_opacity: f32,
    pub font: Font,
    pub align: Align,
    current: Color,
    fill: Paint<'static>,
    stroke: Paint<'static>,
    /// All but its colour.
    pen: Pen,
}

impl Default for Looks {
    fn default() -> Self {
        Self {
            fill_opacity: 1.0,
            stroke_opacity: 1.0,
            font: Font::regular(16.0),
            align: Align::Left,
            current: Color::black(),
            fill: Paint::Color(Color::black()),
            stroke: Paint::None,
            pen: Pen::grey(0.0, 1.0),
        }
    }
}

impl Looks {
    /// The looks of `node`, a child of the element that has these.
    pub fn of(&self, node: Node, sheet: &StyleSheet) -> Self {
        let rules = sheet.rules.iter().filter(|rule| rule.selector.matches(&Element(node)));
        let declared = rules.flat_map(|rule| &rule.declarations).map(|it| (it.name, it.value));
        let mut looks = self.clone();
        for (name, value) in node.attributes().map(|it| (it.name(), it.value())).chain(declared) {
            let is_known = looks.set(name, value).is_some();
            debug_assert!(is_known, "{name}: {value} cannot be printed");
        }
        looks
    }

    pub fn fill(&self) -> Option<Colour> {
        self.colour(self.fill)
    }

    pub fn pen(&self, scale: f32) -> Option<Pen> {
        let dashes = self.pen.dashes.iter().map(|length| length * scale).collect();
        Some(Pen {
            colour: self.colour(self.stroke)?,
            width: self.pen.width * scale,
            dashes,
            ..self.pen
        })
    }

    fn colour(&self, paint: Paint) -> Option<Colour> {
        let Color { red, green, blue, .. } = match paint {
            Paint::Color(colour) => colour,
            Paint::CurrentColor => self.current,
            _ => return None,
        };
        Some(Colour::Rgb([red, green, blue]))
    }

    fn set(&mut self, name: &str, value: &str) -> Option<()> {
        let paint = || match value {
            "none" => Some(Paint::None),
            "currentColor" => Some(Paint::CurrentColor),
            _ => value.parse().ok().map(Paint::Color),
        };
        match (name, value) {
            ("color", _) => self.current = value.parse().ok()?,
            ("fill", _) => self.fill = paint()?,
            ("stroke", _) => self.stroke = paint()?,
            ("fill-opacity", _) => self.fill_opacity = number(value)?,
            ("stroke-opacity", _) => self.stroke_opacity = number(value)?,
            ("stroke-width", _) => self.pen.width = number(value)?,
            ("stroke-dasharray", _) => {
                self.pen.dashes = value.split(' ').map(number).collect::<Option<_>>()?
            }
            ("stroke-linecap", "round") => self.pen.cap = LineCapStyle::RoundCap,
            ("stroke-linecap", "square") => self.pen.cap = LineCapStyle::ProjectingSquareCap,
            ("stroke-linejoin", "round") => self.pen.join = LineJoinStyle::RoundJoin,
            ("font-size", _) => self.font.size = number(value)?,
            ("font-weight", "bold") => self.font.weight = Weight::Bold,
            ("text-anchor", "middle") => self.align = Align::Centre,
            ("text-anchor", "end") => self.align = Align::Right,
            // The stroke of a text always lies under it.
            ("paint-order", "stroke") => {}
            ("class" | "d" | "x" | "y" | "cx" | "cy" | "r", _) => {}
            _ => return None,
        }
        Some(())
    }
}

pub fn number(text: &str) -> Option<f32> {
    text.trim_end_matches("px").parse().ok()
}

struct Element<'a>(Node<'a, 'a>);

impl simplecss::Element for Element<'_> {
    fn parent_element(&self) -> Option<Self> {
        self.0.parent_element().map(Self)
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.0.prev_sibling_element().map(Self)
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.has_tag_name(name)
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        self.0.attribute(name).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, _: PseudoClass) -> bool {
        false
    }
}
