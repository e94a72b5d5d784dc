//! The passages of an exercise: one way with a fork for each question, and wrong ways that lead on
//! and come back to it. Every passage off the way leads into a *mouth*, which gets a wrong answer,
//! so no other way can follow the right ones.

use std::collections::VecDeque;

use treadlight_maze::Size;

use crate::random::Random;

pub(super) struct Forks {
    size: Size,
    pub(super) way: Vec<usize>,
    pub(super) forks: Vec<Fork>,
    pub(super) passages: Vec<(usize, usize)>,
    /// The cells beyond the mouths, nearest first.
    pub(super) strays: Vec<Stray>,
}

pub(super) struct Fork {
    pub(super) cell: usize,
    /// The next cell of the way.
    pub(super) onward: usize,
    pub(super) mouths: Vec<usize>,
}

pub(super) struct Stray {
    pub(super) cell: usize,
    /// The nearest mouth, the number of its fork, and the steps from it.
    pub(super) mouth: usize,
    pub(super) fork: usize,
    pub(super) depth: usize,
    /// Its exits, but for the one towards that mouth.
    pub(super) onward: Vec<usize>,
}

impl Forks {
    /// There is a fork for each of `most_mouths`. The size must leave room for them.
    pub(super) fn new(
        size: Size,
        ends: (usize, usize),
        most_mouths: &[usize],
        random: &mut Random,
    ) -> Self {
        loop {
            let mut forks = Self {
                size,
                way: Vec::new(),
                forks: Vec::new(),
                passages: Vec::new(),
                strays: Vec::new(),
            };
            let is_sound = (forks.lay_way(ends, random))
                .and_then(|()| forks.place_forks(most_mouths, random))
                .and_then(|()| forks.grow_wrong_ways(random))
                .and_then(|()| forks.survey());
            if is_sound.is_some() {
                return forks;
            }
        }
    }

    pub(super) fn cell_count(&self) -> usize {
        (self.size.width * self.size.height) as usize
    }

    fn beside(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let (width, count) = (self.size.width as usize, self.cell_count());
        let sides = [
            cell.checked_sub(width),
            (!cell.is_multiple_of(width)).then(|| cell - 1),
            (cell % width + 1 < width).then_some(cell + 1),
            (cell + width < count).then_some(cell + width),
        ];
        sides.into_iter().flatten()
    }

    /// It never runs beside itself, so that wrong ways have room all along it.
    fn lay_way(&mut self, (start, goal): (usize, usize), random: &mut Random) -> Option<()> {
        let (mut way, mut is_tried) = (vec![start], vec![false; self.cell_count()]);
        while let Some(&here) = way.last().filter(|&&here| here != goal) {
            is_tried[here] = true;
            let is_free = |&cell: &usize| {
                !is_tried[cell] && self.beside(cell).all(|it| it == here || !way.contains(&it))
            };
            match random.pick(&Vec::from_iter(self.beside(here).filter(is_free))) {
                Some(next) => way.push(next),
                None => drop(way.pop()),
            }
        }
        self.passages = way.windows(2).map(|step| (step[0], step[1])).collect();
        self.way = way;
        self.way.last().map(drop)
    }

    /// Spreads them evenly, with room for an answer after each.
    fn place_forks(&mut self, most_mouths: &[usize], random: &mut Random) -> Option<()> {
        let (count, places) = (most_mouths.len(), self.way.len() - 2);
        let (mut taken, mut earliest) = (Vec::new(), 1);
        for (index, &most) in most_mouths.iter().enumerate() {
            let stretch = (1 + index * places / count).max(earliest)
                ..((index + 1) * places / count + 1).min(places);
            // Mouths are never joined directly, so one beside another would often be a dead end.
            let is_free = |cell: &usize| !self.way.contains(cell) && !taken.contains(cell);
            let is_apart = |cell: &usize| self.beside(*cell).all(|next| !taken.contains(&next));
            let mouths_at = |place: usize| {
                Vec::from_iter(
                    self.beside(self.way[place])
                        .filter(is_free)
                        .filter(is_apart),
                )
            };
            let place = random.pick(&Vec::from_iter(
                stretch.filter(|&place| !mouths_at(place).is_empty()),
            ))?;
            let mut mouths = random.shuffled(mouths_at(place));
            mouths.truncate(most);
            let cell = self.way[place];
            taken.extend(&mouths);
            self.passages
                .extend(mouths.iter().map(|&mouth| (cell, mouth)));
            self.forks.push(Fork {
                cell,
                onward: self.way[place + 1],
                mouths,
            });
            earliest = place + 2;
        }
        Some(())
    }

    /// Joins all the cells on each side of the way into a tree. No two mouths are joined directly.
    fn grow_wrong_ways(&mut self, random: &mut Random) -> Option<()> {
        let mouths = Vec::from_iter(self.forks.iter().flat_map(|fork| fork.mouths.clone()));
        let pairs =
            (0..self.cell_count()).flat_map(|cell| self.beside(cell).map(move |next| (cell, next)));
        let may_open = |&(one, other): &(usize, usize)| {
            let is_off_way = !self.way.contains(&one) && !self.way.contains(&other);
            let joins_mouths = mouths.contains(&one) && mouths.contains(&other);
            one < other && is_off_way && !joins_mouths
        };
        let mut trees = Vec::from_iter(0..self.cell_count());
        for (one, other) in random.shuffled(pairs.filter(may_open)) {
            let (kept, merged) = (trees[one], trees[other]);
            if kept != merged {
                trees
                    .iter_mut()
                    .filter(|tree| **tree == merged)
                    .for_each(|tree| *tree = kept);
                self.passages.push((one, other));
            }
        }
        let leads_on =
            |&mouth: &usize| trees.iter().filter(|&&tree| tree == trees[mouth]).count() >= 4;
        mouths.iter().all(leads_on).then_some(())
    }

    /// Lists the strays, unless a cell is cut off or the walls alone would show the way.
    fn survey(&mut self) -> Option<()> {
        let mut exits = vec![Vec::new(); self.cell_count()];
        for &(one, other) in &self.passages {
            exits[one].push(other);
            exits[other].push(one);
        }
        let mut steps = vec![usize::MAX; exits.len()];
        let mut queue = VecDeque::from([(self.way[0], 0)]);
        while let Some((cell, count)) = queue.pop_front() {
            if steps[cell] == usize::MAX {
                steps[cell] = count;
                queue.extend(exits[cell].iter().map(|&next| (next, count + 1)));
            }
        }
        let (loops, shortest) = (
            (self.passages.len() + 1).checked_sub(exits.len())?,
            steps[*self.way.last()?],
        );
        if steps.contains(&usize::MAX)
            || loops < self.forks.len().div_ceil(2)
            || shortest + 1 >= self.way.len()
        {
            return None;
        }

        let mut queue = VecDeque::new();
        for (number, fork) in self.forks.iter().enumerate() {
            queue.extend(
                fork.mouths
                    .iter()
                    .map(|&mouth| (mouth, fork.cell, mouth, number, 0)),
            );
        }
        let mut is_seen = vec![false; exits.len()];
        while let Some((cell, from, mouth, fork, depth)) = queue.pop_front() {
            if !std::mem::replace(&mut is_seen[cell], true) {
                let onward =
                    Vec::from_iter(exits[cell].iter().copied().filter(|&next| next != from));
                queue.extend(
                    onward
                        .iter()
                        .map(|&next| (next, cell, mouth, fork, depth + 1)),
                );
                self.strays.extend((depth > 0).then_some(Stray {
                    cell,
                    mouth,
                    fork,
                    depth,
                    onward,
                }));
            }
        }
        Some(())
    }
}
