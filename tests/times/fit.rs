//! Fits a player to the times of people.
//!
//! Once it is set how easily each kind of digit is seen, a time is a sum of three amounts, each at its
//! seconds. So every puzzle is played once for each setting, and the seconds are fitted to that.

use eureka_sudoku::Grid;
use eureka_sudoku::scales::Player;
use eureka_sudoku::se::Unrated;
use itertools::{Itertools, iproduct};

use crate::statistics::spearman;

const LINE: [f64; 4] = [0.25, 0.35, 0.45, 0.6];
const NAKED: [f64; 4] = [0.03, 0.05, 0.08, 0.12];
const POINTED: [f64; 3] = [0.15, 0.3, 0.6];

/// An error in the logarithm of a time counts by its square up to this, and then by its size. A mean
/// of a dozen players is far out when one of them took a break.
const TOLERANCE: f64 = 0.2;

/// A choice of how easily digits are seen, and each puzzle's writing, looking and reasoning with it.
pub struct Setting {
    player: Player,
    amounts: Vec<[f64; 3]>,
}

pub struct Fit<'a> {
    setting: &'a Setting,
    seconds: [f64; 3],
}

pub fn settings(puzzles: &[Grid]) -> Result<Vec<Setting>, Unrated> {
    let amount = |player, seconds| -> Result<Vec<f64>, Unrated> {
        let player = at_seconds(player, seconds);
        puzzles.iter().map(|puzzle| Ok(60.0 * player.minutes(puzzle)?)).collect()
    };
    let mut player = Player::default();
    let (writing, reasoning) = (amount(player, [1.0, 0.0, 0.0])?, amount(player, [0.0, 0.0, 1.0])?);
    let setting = |eases| {
        (player.line, player.naked, player.pointed) = eases;
        let looking = amount(player, [0.0, 1.0, 0.0])?;
        let amounts = (0..puzzles.len()).map(|at| [writing[at], looking[at], reasoning[at]]);
        Ok(Setting { player, amounts: amounts.collect() })
    };
    iproduct!(LINE, NAKED, POINTED).map(setting).collect()
}

fn at_seconds(mut player: Player, seconds: [f64; 3]) -> Player {
    [player.writing, player.looking, player.reasoning] = seconds;
    player
}

impl<'a> Fit<'a> {
    /// The player who best ranks the `times` of the `chosen` puzzles, and comes closest to them.
    pub fn best(settings: &'a [Setting], times: &[f64], chosen: &[usize]) -> Self {
        let observed = chosen.iter().map(|&at| times[at]).collect_vec();
        let ranking =
            |fit: &Self| spearman(&chosen.iter().map(|&at| fit.time(at)).collect_vec(), &observed);
        let fits = settings.iter().map(|setting| Self::closest(setting, times, chosen));
        let ranked = fits.map(|fit| (ranking(&fit), fit));
        ranked.max_by(|a, b| a.0.total_cmp(&b.0)).expect("there are settings").1
    }

    /// Scales each of the seconds up or down while that helps, by ever smaller factors.
    fn closest(setting: &'a Setting, times: &[f64], chosen: &[usize]) -> Self {
        let loss = |seconds| -> f64 {
            let error = |&at: &usize| (Self { setting, seconds }.time(at) / times[at]).ln();
            chosen.iter().map(|at| (error(at).powi(2) + TOLERANCE.powi(2)).sqrt()).sum()
        };
        let (mut seconds, mut factor) = ([1.0; 3], 2.0_f64);
        let mut least = loss(seconds);
        while factor > 1.001 {
            let before = least;
            for (at, by) in iproduct!(0..3, [factor, factor.recip()]) {
                let mut tried = seconds;
                tried[at] *= by;
                if let Some(lower) = Some(loss(tried)).filter(|&it| it < least) {
                    (seconds, least) = (tried, lower);
                }
            }
            if least == before {
                factor = factor.sqrt();
            }
        }
        Self { setting, seconds }
    }

    /// The seconds that it predicts for a puzzle.
    pub fn time(&self, puzzle: usize) -> f64 {
        self.setting.amounts[puzzle]
            .iter()
            .zip(self.seconds)
            .map(|(amount, each)| amount * each)
            .sum()
    }

    pub fn player(&self) -> Player {
        at_seconds(self.setting.player, self.seconds)
    }
}
