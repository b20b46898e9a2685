//! The outlines of SVG shapes, in the lines and cubic curves of a PDF.

use svgtypes::{SimplePathSegment, SimplifyingPathParser};

use crate::commands::print::pdf::{Point, Segment};

pub fn path(data: &str) -> Vec<Segment> {
    let point = |x: f64, y: f64| [x as f32, y as f32];
    let mut last = [0.0; 2];
    let segment = |segment| {
        let segment = match segment {
            SimplePathSegment::MoveTo { x, y } => Segment::Move(point(x, y)),
            SimplePathSegment::LineTo { x, y } => Segment::Line(point(x, y)),
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                Segment::Curve([point(x1, y1), point(x2, y2), point(x, y)])
            }
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                let (control, end) = (point(x1, y1), point(x, y));
                let pulled =
                    |from: Point| [0, 1].map(|axis| (from[axis] + 2.0 * control[axis]) / 3.0);
                Segment::Curve([pulled(last), pulled(end), end])
            }
            SimplePathSegment::ClosePath => Segment::Close,
        };
        if let Segment::Move(end) | Segment::Line(end) | Segment::Curve([.., end]) = segment {
            last = end;
        }
        segment
    };
    SimplifyingPathParser::from(data).map_while(Result::ok).map(segment).collect()
}

pub fn circle([x, y]: Point, radius: f32) -> Vec<Segment> {
    let (left, right, half) = (x - radius, x + radius, format!("A{radius},{radius} 0 1 0"));
    path(&format!("M{left},{y}{half} {right},{y}{half} {left},{y}z"))
}

pub fn moved(segment: Segment, place: impl Fn(Point) -> Point) -> Segment {
    match segment {
        Segment::Move(to) => Segment::Move(place(to)),
        Segment::Line(to) => Segment::Line(place(to)),
        Segment::Curve(points) => Segment::Curve(points.map(place)),
        Segment::Close => Segment::Close,
    }
}
