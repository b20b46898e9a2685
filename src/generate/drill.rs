//! Positions in which to practise one technique.

use super::ladder::up_to;
use crate::board::Grid;
use crate::catalog::TechniqueSet;
use crate::meter::{Cancelled, Meter};
use crate::pipeline::{Path, Solver};
use crate::step::Step;

/// The position of the first of `steps` that makes a drill of one of the `techniques`.
pub fn first(
    steps: &[Step],
    techniques: TechniqueSet,
    solver: Solver,
    meter: &Meter,
) -> Result<Option<Grid>, Cancelled> {
    for step in steps.iter().filter(|step| techniques.contains(step.technique())) {
        if is_drill(step, solver, meter)? {
            return Ok(Some(*step.position()));
        }
    }
    Ok(None)
}

/// A pupil who asks the solver must get the teacher's answer, whichever way the question is put.
fn is_drill(step: &Step, solver: Solver, meter: &Meter) -> Result<bool, Cancelled> {
    let (position, technique) = (step.position(), step.technique());
    let next = |solver: Solver| solver.walk(position).next_under(meter);
    // A stage takes its cheapest step, which may hide a dearer one of an easier name.
    let easier = solver.only(solver.allowed() - (TechniqueSet::ALL - up_to(technique)));
    let is_same = |step: &Step| step.technique() == technique;
    let starts_so = |path: Path| path.steps().first().is_some_and(is_same);
    Ok(next(easier.without(technique))?.is_none()
        && next(solver)?.as_ref().is_some_and(is_same)
        && starts_so(solver.hint_under(position, meter)?)
        && starts_so(solver.explain_under(position, meter)?))
}
