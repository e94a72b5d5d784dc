//! Models of a solver with a pencil, which know a maze only by its passages and centres.

use treadlight_maze::{Maze, Point};

use crate::Graph;

/// How a solver chooses among the branches that it cannot dismiss.
#[derive(Clone, Copy, Debug)]
pub enum Heading {
    /// The first cell nearest to the goal, in a straight line.
    Line,
    /// The same by rows and columns. It is right whenever two branches are as good.
    BlocksAndLuck,
    /// The branch that comes nearest to the goal within sight.
    Nearest,
    /// The branch whose cells at the edge of sight are nearest on average.
    Horizon,
    /// The smallest angle to the goal, misjudged by up to a right angle.
    ShakyAngle,
    /// As if by the toss of a coin.
    Chance,
}

#[derive(Clone, Copy, Debug)]
pub struct Solver {
    /// It dismisses a dead end of this many cells.
    pub sight: usize,
    pub heading: Heading,
}

pub const SOLVERS: [Solver; 7] = {
    const fn solver(sight: usize, heading: Heading) -> Solver {
        Solver { sight, heading }
    }
    [
        solver(3, Heading::Line),
        solver(8, Heading::Line),
        solver(5, Heading::BlocksAndLuck),
        solver(4, Heading::Nearest),
        solver(6, Heading::Horizon),
        solver(5, Heading::ShakyAngle),
        solver(3, Heading::Chance),
    ]
};

/// The cells of a branch, by their steps from its mouth, as far as `sight` and one more.
fn layers(graph: &Graph, fork: usize, first: usize, sight: usize) -> Vec<Vec<usize>> {
    let (mut seen, mut layers) = (vec![fork, first], vec![vec![first]]);
    while layers.len() <= sight {
        let mut layer = Vec::new();
        for &next in layers
            .last()
            .unwrap()
            .iter()
            .flat_map(|&cell| &graph.0[cell])
        {
            if !seen.contains(&next) {
                seen.push(next);
                layer.push(next);
            }
        }
        if layer.is_empty() {
            break;
        }
        layers.push(layer);
    }
    layers
}

/// The places along the solution of the wrong branches that are deeper than five cells.
pub fn deep_forks(maze: &Maze) -> Vec<usize> {
    let (graph, solution) = (Graph::of(maze), maze.solution());
    let mut places = Vec::new();
    for (place, &fork) in solution.iter().enumerate() {
        let wrong = graph.0[fork].iter().filter(|next| !solution.contains(next));
        let deep = wrong.filter(|&&next| layers(&graph, fork, next, 5).len() > 5);
        places.extend(deep.map(|_| place));
    }
    places
}

impl Solver {
    /// The percentage of the cells that it enters in vain, from the start and from the goal.
    pub fn detours(self, maze: &Maze) -> [f64; 2] {
        let (graph, centres) = (Graph::of(maze), Vec::from_iter(maze.centres()));
        let mut is_right = vec![false; maze.cell_count()];
        (maze.solution().into_iter()).for_each(|cell| is_right[cell] = true);
        [(maze.start(), maze.goal()), (maze.goal(), maze.start())].map(|(from, to)| {
            let (mut entered, mut stack, mut wasted) = (vec![false; centres.len()], vec![from], 0);
            while let Some(here) = stack.pop().filter(|&here| here != to) {
                if std::mem::replace(&mut entered[here], true) {
                    continue;
                }
                wasted += usize::from(!is_right[here]);
                let mut ways = Vec::new();
                for &next in graph.0[here].iter().filter(|&&next| !entered[next]) {
                    let layers = layers(&graph, here, next, self.sight);
                    if layers.iter().flatten().any(|&cell| cell == to) {
                        ways.push((f64::MIN, next));
                    } else if layers.len() > self.sight {
                        let luck = if is_right[next] { 1e-6 } else { 0.0 };
                        ways.push((self.doubt(&centres, here, &layers, to) - luck, next));
                    }
                }
                ways.sort_by(|one, other| other.0.total_cmp(&one.0));
                stack.extend(ways.into_iter().map(|(_, next)| next));
            }
            100.0 * wasted as f64 / centres.len() as f64
        })
    }

    /// From the easier end.
    pub fn detour(self, maze: &Maze) -> f64 {
        let [forwards, backwards] = self.detours(maze);
        forwards.min(backwards)
    }

    fn doubt(self, centres: &[Point], fork: usize, layers: &[Vec<usize>], to: usize) -> f64 {
        let offset = |from: usize, to: usize| {
            (
                centres[to].x - centres[from].x,
                centres[to].y - centres[from].y,
            )
        };
        let away = |&cell: &usize| offset(cell, to).0.hypot(offset(cell, to).1);
        let (first, edge) = (layers[0][0], &layers[self.sight - 1]);
        let noise = ((first * first * 7919 + fork * 104_729) % 157) as f64 / 100.0;
        match self.heading {
            Heading::Line => away(&first),
            Heading::BlocksAndLuck => offset(first, to).0.abs() + offset(first, to).1.abs(),
            Heading::Nearest => layers.iter().flatten().map(away).fold(f64::MAX, f64::min),
            Heading::Horizon => edge.iter().map(away).sum::<f64>() / edge.len() as f64,
            Heading::Chance => noise,
            Heading::ShakyAngle => {
                let (step, aim) = (offset(fork, layers[1][0]), offset(fork, to));
                let angle =
                    (step.0 * aim.1 - step.1 * aim.0).atan2(step.0 * aim.0 + step.1 * aim.1);
                angle.abs() + noise
            }
        }
    }
}
