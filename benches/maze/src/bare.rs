//! The yardstick: a backtracker that does nothing else.
//!
//! It has a byte a cell, a padded border, the way back stored in the cell, and a table to pick the
//! neighbour. It finds no goal, counts nothing and knows one shape.

const FRESH: u8 = 4;

pub fn backtracker(side: usize) -> Vec<u8> {
    let stride = side + 2;
    let offsets = [1, stride, 1usize.wrapping_neg(), stride.wrapping_neg()];
    // Twelve lots divide evenly among one to four ways.
    let picks: [[u8; 12]; 16] = std::array::from_fn(|ways| {
        let ways: Vec<u8> = (0..4).filter(|way| ways >> way & 1 == 1).collect();
        std::array::from_fn(|lot| ways.get(lot % ways.len().max(1)).copied().unwrap_or(0))
    });
    let mut cells = vec![0; stride * stride];
    (1..=side).for_each(|y| cells[y * stride + 1..][..side].fill(FRESH));

    let start = stride + 1;
    let (mut here, mut random) = (start, 0x2545_f491_4f6c_dd1d_u64);
    cells[start] = 0;
    loop {
        let is_fresh =
            |way: usize| usize::from(cells[here.wrapping_add(offsets[way])] / FRESH) << way;
        let ways = (is_fresh(0) | is_fresh(1) | is_fresh(2) | is_fresh(3)) & 15;
        if ways != 0 {
            random ^= random << 13;
            random ^= random >> 7;
            random ^= random << 17;
            let way = picks[ways][(((random >> 32) * 12) >> 32) as usize];
            here = here.wrapping_add(offsets[usize::from(way & 3)]);
            cells[here] = way ^ 2;
        } else if here == start {
            return cells;
        } else {
            here = here.wrapping_add(offsets[usize::from(cells[here] & 3)]);
        }
    }
}
