//! A symmetry of the starting position, and why it rules candidates out.

use itertools::Itertools;

use super::phrases::{cannot_be, none_true, sentence};
use crate::board::{Cands, House, HouseKind};
use crate::proof::Automorphism;

pub fn introduce(map: &Automorphism) -> String {
    let lines = |images: [House; 9]| {
        let kind = if images[0].kind() == HouseKind::Row { "rows" } else { "columns" };
        format!("{kind} {}", images.iter().map(|line| line.offset() + 1).join(" "))
    };
    format!(
        "Move rows 1 to 9 to {}, move columns 1 to 9 to {}, and rename the digits 1 to 9 as {}. \
         That turns the starting position into itself, and so any solution into a solution. As the \
         puzzle has only one solution, it is its own image: a candidate is true only if its image is.",
        lines(map.rows),
        lines(map.columns),
        map.digits.iter().join(" ")
    )
}

/// Why `victims` are false, all for the same one of three reasons.
pub fn rules_out(map: &Automorphism, victims: Cands) -> String {
    let reason = match victims.first().map(|victim| (victim, map.cand(victim))) {
        Some((victim, image)) if victim.cell == image.cell => {
            "a cell that stays in place must hold a digit that keeps its name".to_owned()
        }
        Some((victim, image)) if victim.conflicts().contains(image) => {
            "a digit that keeps its name would repeat in a row, column or box if its cell saw its \
             own image"
                .to_owned()
        }
        _ => format!("we know that {}", none_true(map.image(victims))),
    };
    sentence(format!("{reason}, so {}", cannot_be(victims)))
}
