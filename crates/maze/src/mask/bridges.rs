//! Joins the separate parts of a mask.

use std::collections::VecDeque;

use super::Mask;
use crate::parts::Parts;

const UNCLAIMED: u32 = u32::MAX;

impl Mask {
    /// Adds the short, one-cell-wide bridges that make it one piece.
    ///
    /// All parts spread over the empty squares at the same pace. Where two that are still separate
    /// meet, the ways by which they came become a bridge.
    pub(crate) fn bridged(self) -> Self {
        let (width, area) = (self.size.width as usize, self.cells.len());
        let neighbours = |square: usize| {
            let x = square % width;
            let beside = [
                (x + 1 < width).then_some(square + 1),
                (x > 0).then(|| square - 1),
            ];
            let over = [
                Some(square + width).filter(|&below| below < area),
                square.checked_sub(width),
            ];
            beside.into_iter().chain(over).flatten()
        };

        let mut cells = self.cells.to_vec();
        let mut parts = Parts::new(area);
        let mut came_from = vec![UNCLAIMED; area];
        let mut queue = VecDeque::new();
        let mut separate = 0;
        // From the bottom up, so that letters are joined along their feet, where it reads best.
        for square in (0..area).rev().filter(|&square| cells[square]) {
            came_from[square] = square as u32;
            queue.push_back(square as u32);
            separate += 1;
            separate -= neighbours(square)
                .filter(|&next| next > square && cells[next] && parts.join(square, next))
                .count();
        }

        while separate > 1
            && let Some(square) = queue.pop_front()
        {
            for next in neighbours(square as usize) {
                let is_new = parts.join(square as usize, next);
                if came_from[next] == UNCLAIMED {
                    came_from[next] = square;
                    queue.push_back(next as u32);
                } else if is_new {
                    separate -= 1;
                    for mut plank in [square as usize, next] {
                        while !std::mem::replace(&mut cells[plank], true) {
                            plank = came_from[plank] as usize;
                        }
                    }
                }
            }
        }
        Self {
            cells: cells.into(),
            ..self
        }
    }
}
