//! From a grid and a seed to finished cells: carve, add loops, place the goal, measure.

use std::sync::Arc;

use crate::carve::{Carver, Picture, choose_bridges};
use crate::cells::Cells;
use crate::ends::Ends;
use crate::grid::{Grid, Tile};
use crate::journal::{Journal, Step};
use crate::random::Random;
use crate::shape::woven::Woven;
use crate::stop::Stop;
use crate::survey::Survey;
use crate::{Algorithm, Error, Measures};

#[derive(Clone, Default)]
pub(crate) struct Method {
    pub(crate) algorithm: Algorithm,
    pub(crate) loops: u32,
    pub(crate) weave: u32,
    pub(crate) picture: Option<Arc<Picture>>,
    pub(crate) ends: Ends,
    pub(crate) stop: Stop,
}

pub(crate) struct Grown {
    pub(crate) bytes: Vec<u8>,
    /// The grid that the bytes belong to, if it is not the one that was given.
    pub(crate) woven: Option<Woven>,
    pub(crate) start: Tile,
    pub(crate) goal: Tile,
    pub(crate) measures: Measures,
}

/// A grid of any shape. This is the only dynamic call in making a plain maze: all below it is
/// compiled for each shape.
pub(crate) trait AnyGrid: Grid {
    fn grow_plain(
        &self,
        method: &Method,
        seed: u64,
        steps: Option<&mut Vec<Step>>,
    ) -> Result<Grown, Error>;
}

impl<G: Grid> AnyGrid for G {
    fn grow_plain(
        &self,
        method: &Method,
        seed: u64,
        steps: Option<&mut Vec<Step>>,
    ) -> Result<Grown, Error> {
        // One copy for all shapes serves where steps are recorded, and where code must be small.
        if steps.is_some() || cfg!(target_arch = "wasm32") {
            return method.carve(Carver::new(self as &dyn Grid, seed, steps));
        }
        method.carve(Carver::new(self, seed, ()))
    }
}

impl Method {
    pub(crate) fn grow(
        &self,
        grid: &Arc<dyn AnyGrid>,
        seed: u64,
        steps: Option<&mut Vec<Step>>,
    ) -> Result<Grown, Error> {
        self.stop.check()?;
        // The plain maze under a woven or hidden one uses the seed itself, so the rest must not.
        let mut random = Random::new(!seed);
        if let Some(picture) = &self.picture {
            let mut carver = Carver::new(&*picture.cells, random.next(), steps);
            carver.hide(picture, &self.perfect(&picture.blocks, seed)?);
            self.finish(carver, None)
        } else if self.weave > 0 {
            let plain = self.perfect(&**grid, seed)?;
            let woven = Woven::new(
                grid.clone(),
                &choose_bridges(&plain, self.weave, &mut random)?,
            );
            let mut carver = Carver::new(&woven, random.next(), steps);
            carver.weave(&plain);
            let grown = self.finish(carver, None)?;
            Ok(Grown {
                woven: Some(woven),
                ..grown
            })
        } else {
            grid.grow_plain(self, seed, steps)
        }
    }

    /// A plain, perfect maze by this method's algorithm.
    fn perfect<'g>(&self, grid: &'g dyn AnyGrid, seed: u64) -> Result<Cells<&'g dyn Grid>, Error> {
        let plain = Self {
            algorithm: self.algorithm,
            stop: self.stop.clone(),
            ..Self::default()
        };
        Ok(Cells::from_bytes(
            grid,
            grid.grow_plain(&plain, seed, None)?.bytes,
        ))
    }

    /// Carving always begins at the grid's own start, so that the ends do not change the walls.
    fn carve<G: Grid + ?Sized>(&self, mut carver: Carver<G, impl Journal>) -> Result<Grown, Error> {
        let known = carver.carve(self.algorithm, carver.cells.grid.ends().0, &self.stop)?;
        self.finish(carver, known)
    }

    fn finish<G: Grid + ?Sized>(
        &self,
        mut carver: Carver<G, impl Journal>,
        mut known: Option<Survey>,
    ) -> Result<Grown, Error> {
        if self.loops > 0 {
            carver.add_loops(self.loops);
            known = None;
        }
        self.measured(carver.cells, known)
    }

    /// Places the ends among finished walls.
    pub(crate) fn measured<G: Grid + ?Sized>(
        &self,
        mut cells: Cells<&G>,
        known: Option<Survey>,
    ) -> Result<Grown, Error> {
        let (start, goal, dead_ends) =
            self.ends
                .choose(&mut cells, known, self.loops > 0, &self.stop)?;
        Ok(Grown {
            measures: measure(&cells, start, goal, dead_ends),
            bytes: cells.into_bytes(),
            woven: None,
            start,
            goal,
        })
    }
}

pub(crate) fn measure<G: Grid + ?Sized>(
    cells: &Cells<&G>,
    start: Tile,
    goal: Tile,
    dead_ends: usize,
) -> Measures {
    let (mut solution_length, mut decisions) = (1, 0);
    for tile in cells.way_home(goal, start).skip(1) {
        let ways_on = cells.open_sides(tile).count_ones() - u32::from(tile != start);
        solution_length += 1;
        decisions += usize::from(ways_on > 1);
    }
    Measures {
        cells: cells.grid.layout().count(),
        dead_ends,
        solution_length,
        decisions,
    }
}
