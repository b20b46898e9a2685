//! The hundred crossings of a grid's lines, which can follow curved paper and uneven spacing.

use nalgebra::{Matrix3, Vector3};

use super::edges::{Direction, Edge, Probe};
use super::plane::{Point, between, cross, point};
use super::raster::Pyramid;

/// Where each crossing is in the picture, row by row.
#[derive(Clone)]
pub(super) struct Mesh([[Point; 10]; 10]);

impl Mesh {
    /// The mesh that has each place, in columns and rows, where `to_pixels` says.
    pub fn new(to_pixels: impl Fn(Point) -> Point) -> Self {
        use std::array::from_fn;
        Self(from_fn(|row| from_fn(|column| to_pixels(point(column as f32, row as f32)))))
    }

    /// The pixel at a place in columns and rows. Beyond the grid, its outer cells are continued.
    pub fn at(&self, place: Point) -> Point {
        let (column, row) = ((place.x as usize).min(8), (place.y as usize).min(8));
        let on =
            |line: &[Point; 10]| between(line[column], line[column + 1], place.x - column as f32);
        between(on(&self.0[row]), on(&self.0[row + 1]), place.y - row as f32)
    }

    /// Clockwise from the corner of the first cell.
    pub fn corners(&self) -> [Point; 4] {
        [self.0[0][0], self.0[0][9], self.0[9][9], self.0[9][0]]
    }

    /// The mean side of a cell in pixels.
    pub fn cell_side(&self) -> f32 {
        let [a, b, c, d] = self.corners();
        (cross(c - a, d - b).abs() / 2.0).sqrt() / 9.0
    }

    /// The same grid, starting from the next corner clockwise.
    pub fn turned(&self) -> Self {
        Self::new(|place| self.at(point(9.0 - place.y, place.x)))
    }

    /// The mesh with each line bent onto the line that is seen within `reach` of it.
    pub fn snapped(&self, pyramid: &Pyramid, reach: usize) -> Self {
        let probe = Probe { pyramid, to_pixels: &|place| self.at(place), reach };
        let [across, down] = Direction::BOTH.map(|direction| {
            let edges =
                |line| std::array::from_fn(|start| probe.edge(direction, line, start as i32));
            (0..10).map(|line| Bend::fit(edges(line))).collect::<Vec<_>>()
        });
        Self::new(|Point { x, y }| {
            self.at(point(x + down[x as usize].at(y), y + across[y as usize].at(x)))
        })
    }
}

/// How far a line is from where it was expected: a parabola over its length.
struct Bend(Vector3<f32>);

impl Bend {
    fn terms(along: f32) -> Vector3<f32> {
        let from_middle = along / 4.5 - 1.0;
        Vector3::new(1.0, from_middle, from_middle * from_middle)
    }

    fn at(&self, along: f32) -> f32 {
        self.0.dot(&Self::terms(along))
    }

    /// Least squares, repeated with less weight on the edges that disagree with the rest.
    fn fit(edges: [Option<Edge>; 9]) -> Self {
        let mut bend = Self(Vector3::zeros());
        for tolerance in [0.3, 0.08, 0.04, 0.04] {
            // Without evidence a line stays where it is.
            let mut normal = Matrix3::from_diagonal(&Vector3::new(0.1, 0.1, 0.15));
            let mut target = Vector3::zeros();
            for (start, edge) in edges.iter().enumerate() {
                let (along, Some(edge)) = (start as f32 + 0.5, edge) else { continue };
                let miss = (edge.offset - bend.at(along)) / tolerance;
                let (terms, weight) = (Self::terms(along), edge.evidence / (1.0 + miss * miss));
                normal.ger(weight, &terms, &terms, 1.0);
                target.axpy(weight * edge.offset, &terms, 1.0);
            }
            bend = normal.cholesky().map_or(bend, |normal| Self(normal.solve(&target)));
        }
        bend
    }
}
