//! A drawing as one still picture: its parts become tones, and what they repeat is shown once.

use itertools::Itertools;

use crate::board::{Cand, Cands, Cells};
use crate::drawing::{self, AreaRole, Blocker, Drawing, PartKind};
use crate::step::Step;

/// Which colour and shape a part is drawn in: 0 for the main argument, then one for each bracket.
pub(super) type Tone = usize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Badge {
    /// The side of a link that is read as false: an outline.
    Off,
    /// The side that is then true, or a member of a pattern: filled.
    On,
    /// The rest of a set, or the body of a pattern: faintly filled.
    Body,
}

pub(super) struct Mark {
    pub cands: Cands,
    pub badge: Badge,
    pub tone: Tone,
}

pub(super) struct Tint {
    pub cells: Cells,
    pub is_cover: bool,
    pub tone: Tone,
}

/// A line between the nearest members of two nodes.
pub(super) struct Stroke {
    pub from: Cands,
    pub to: Cands,
    pub strong: bool,
    pub tone: Tone,
}

#[derive(Default)]
pub(super) struct Diagram {
    pub marks: Vec<Mark>,
    pub tints: Vec<Tint>,
    pub strokes: Vec<Stroke>,
    /// The number of a net's line, beside what it shows to be true.
    pub numbers: Vec<(Cand, String)>,
    pub removed: Cands,
    pub placed: Option<Cand>,
    /// The placed digit is drawn large, as there is no candidate to mark.
    pub is_written_in: bool,
    pub blockers: Vec<Blocker>,
    /// What each tone after the first stands for.
    pub tones: Vec<String>,
}

impl Diagram {
    pub fn of(drawing: &Drawing) -> Self {
        let mut diagram = Self { blockers: drawing.blockers.clone(), ..Self::default() };
        let tones = diagram.assign_tones(drawing);
        for mark in &drawing.marks {
            let (cands, tone) = (mark.candidates.iter().copied().collect(), tones[mark.part]);
            let badge = match mark.role {
                drawing::Role::Removed => {
                    diagram.removed |= cands;
                    continue;
                }
                drawing::Role::Placed => {
                    diagram.placed = cands.first();
                    continue;
                }
                drawing::Role::Supposed if tone == 0 => continue,
                drawing::Role::False | drawing::Role::Supposed => Badge::Off,
                drawing::Role::True => Badge::On,
                drawing::Role::Body => Badge::Body,
            };
            diagram.marks.push(Mark { cands, badge, tone });
        }
        let areas = drawing.areas.iter().unique_by(|it| (&it.cells, it.role == AreaRole::Cover));
        diagram.tints.extend(areas.map(|area| Tint {
            cells: area.cells.iter().copied().collect(),
            is_cover: area.role == AreaRole::Cover,
            tone: tones[area.part],
        }));
        let links = drawing.links.iter();
        let links =
            links.unique_by(|it| (it.strong, (&it.from).min(&it.to), (&it.from).max(&it.to)));
        diagram.strokes.extend(links.map(|link| Stroke {
            from: link.from.iter().copied().collect(),
            to: link.to.iter().copied().collect(),
            strong: link.strong,
            tone: tones[link.part],
        }));
        diagram.numbers.extend((0..drawing.parts.len()).filter_map(|at| number(drawing, at)));
        diagram
    }

    /// Only the cells that `steps` are about.
    pub fn whereabouts(steps: &[Step]) -> Self {
        let tint = |(tone, step): (Tone, &Step)| {
            let truths = step.truth_slots().cands();
            let cells = match step.placement() {
                Some(_) => truths.cells(),
                None => (truths & step.position().open()).cells(),
            };
            Tint { cells, is_cover: false, tone }
        };
        Self { tints: steps.iter().enumerate().map(tint).collect(), ..Self::default() }
    }

    /// The tone of each part: its own if it has a name or is an inner net, and else its parent's.
    fn assign_tones(&mut self, drawing: &Drawing) -> Vec<Tone> {
        let mut tones: Vec<Tone> = Vec::new();
        for (at, part) in drawing.parts.iter().enumerate() {
            let is_net = drawing
                .parts
                .get(at + 1)
                .is_some_and(|next| next.kind == PartKind::Supposition && next.parent == Some(at));
            let name = match (&part.label, part.kind) {
                (Some(number), PartKind::Line) => is_net.then(|| format!("line {number}")),
                (label, _) => label.clone(),
            };
            let inherited = part.parent.map_or(0, |parent| tones[parent]);
            tones.push(if name.is_some() { self.tones.len() + 1 } else { inherited });
            self.tones.extend(name);
        }
        tones
    }
}

/// What is written beside a supposition, or beside the result of a line of the outermost net.
fn number(drawing: &Drawing, at: usize) -> Option<(Cand, String)> {
    let part = &drawing.parts[at];
    let (role, label) = match part.kind {
        PartKind::Supposition => {
            let line = drawing.parts[part.parent?].label.as_deref();
            (drawing::Role::Supposed, line.unwrap_or("if"))
        }
        PartKind::Line if part.parent == Some(0) => (drawing::Role::True, part.label.as_deref()?),
        _ => return None,
    };
    let is_own = |part: usize| part == at || drawing.parts[part].parent == Some(at);
    let mark = drawing.marks.iter().rfind(|mark| mark.role == role && is_own(mark.part))?;
    Some((*mark.candidates.first()?, label.to_owned()))
}
