//! A plain solver that shares nothing with the kernel.

/// For each cell, bit `d` says whether digit `d` may go there.
pub type Marks = [u16; 81];

pub const ANY_DIGIT: u16 = 0b11_1111_1110;

pub fn marks(puzzle: &[u8; 81]) -> Marks {
    puzzle.map(|value| if value == 0 { ANY_DIGIT } else { 1 << value })
}

fn houses(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

pub fn is_solution(digits: &[u8; 81], marks: &Marks) -> bool {
    let mut used = [0; 27];
    for (cell, digit) in digits.iter().enumerate() {
        houses(cell).into_iter().for_each(|house| used[house] |= 1 << digit & marks[cell]);
    }
    used == [ANY_DIGIT; 27]
}

pub fn count(marks: &Marks, limit: u64) -> u64 {
    fill(marks, &mut Vec::from_iter(0..81), [0; 27], limit)
}

fn fill(marks: &Marks, empty: &mut [usize], used: [u16; 27], limit: u64) -> u64 {
    let free = |cell| houses(cell).iter().fold(marks[cell], |free, &house| free & !used[house]);
    let Some(narrowest) = (0..empty.len()).min_by_key(|&at| free(empty[at]).count_ones()) else {
        return 1;
    };
    // Without this, a sparse grid in which a house has no place for a digit could take hours.
    let mut available = used;
    for &cell in empty.iter() {
        houses(cell).into_iter().for_each(|house| available[house] |= free(cell));
    }
    if available != [ANY_DIGIT; 27] {
        return 0;
    }
    empty.swap(0, narrowest);
    let (cell, mut found) = (empty[0], 0);
    for digit in (1..=9).filter(|digit| free(cell) >> digit & 1 != 0) {
        if found < limit {
            let mut used = used;
            houses(cell).into_iter().for_each(|house| used[house] |= 1 << digit);
            found += fill(marks, &mut empty[1..], used, limit - found);
        }
    }
    found
}
