//! What the page is sent of a maze. Lengths are hundredths of a cell, and a *packed* list holds each
//! number as the change from the one before, which compresses to almost nothing.

mod patches;
mod walls;

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::value::RawValue;
use treadlight_maze::{Maze, Point, Segment, Step};
use utoipa::ToSchema;

pub use self::patches::Patch;
use self::patches::{Patches, units};
use self::walls::Walls;
pub use self::walls::{DoorArrow, WallPaint};
use crate::link::Link;
use crate::plan::Plan;

/// A distance map has this many shades after the first.
const SHADES: u64 = 50;

/// What the page's scripts start from.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MazeSetup<'a> {
    /// Null where the browser must make it.
    #[cfg_attr(feature = "typescript", ts(type = "MazeView | null"))]
    pub sheet: Option<&'a RawValue>,
    pub is_daily: bool,
    /// The date of a daily `sheet`.
    pub day: Option<String>,
    pub upload_megabytes: usize,
}

/// All that it takes to show and walk a maze.
#[derive(Serialize, ToSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MazeView {
    /// The query that names this maze, in its one full spelling.
    link: String,
    /// What its drawing is stored under.
    storage_key: String,
    /// The word or outline that it hides, by the name of its option, to be shown once it is solved.
    secret: BTreeMap<&'static str, String>,
    /// How far apart its walls are printed on A4, in millimetres.
    corridor_mm: f64,
    /// Left, top, right and bottom, in hundredths of a cell.
    bounds: [i32; 4],
    /// The cells of a word or mask, whose outline is hard to see from its walls alone.
    floor: Vec<Patch>,
    walls: Vec<Patch>,
    wall_paint: WallPaint,
    arrows: Vec<DoorArrow>,
    solution: Vec<Patch>,
    /// Whether the solution draws a picture.
    hides_picture: bool,
    /// Whether there are tunnels, which join cells that are two apart.
    is_woven: bool,
    /// The cells' centres. Each number is the change from the one before.
    xs: Vec<i32>,
    ys: Vec<i32>,
    /// The cells of each corridor, both ends included, likewise packed. A corridor ends at a
    /// junction, a dead end, the start or the goal.
    corridors: Vec<i32>,
    corridor_lengths: Vec<usize>,
    start: usize,
    goal: usize,
    measures: MazeMeasures,
    exercise: Option<ExerciseView>,
}

/// What makes a maze an exercise.
#[derive(Serialize, ToSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ExerciseView {
    title: String,
    /// Those that are too long for a cell.
    questions: Vec<String>,
    /// The text of each cell, which may be empty.
    labels: Vec<String>,
    /// The cells of the one way that counts.
    way: Vec<usize>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MazeMeasures {
    cells: usize,
    dead_ends: usize,
    decisions: usize,
    /// Wrong branches that are too deep to dismiss at a glance.
    forks: usize,
    /// The share of the cells, from 0 to 1, that a model of a solver enters in vain.
    detour: f64,
    /// The fewest steps from the start to the goal.
    steps: usize,
}

impl MazeView {
    /// For a race: without its solution, and without the link that would lead to that.
    pub fn concealed(self) -> Self {
        Self {
            link: String::new(),
            storage_key: String::new(),
            secret: BTreeMap::new(),
            solution: Vec::new(),
            hides_picture: false,
            ..self
        }
    }

    /// Of a plan's first maze.
    pub fn new(plan: &Plan, maze: &Maze) -> Self {
        let options = plan.options();
        let link = Link::from(options.clone());
        let secret = ["word", "outline"].into_iter().filter(|_| options.hidden);
        let (width, height) = maze.bounds();
        let (xs, ys) = packed_points(&maze.centres().collect::<Vec<_>>());
        let corridors = corridors(maze);
        let (measures, challenge) = (maze.measures(), maze.challenge());
        let mut floor = Patches::default();
        if options.has_outline() && !options.hidden {
            (0..measures.cells).for_each(|cell| floor.add(maze.outline(cell), 0));
        }
        let walls = Walls { maze, options };
        let (margin, route) = (walls.overhang(), maze.solution());
        let through_doors = maze.doors().map(|door| door.trail());
        Self {
            link: link.query(),
            storage_key: link.storage_key(),
            secret: secret
                .filter_map(|name| Some((name, options.get(name)?)))
                .collect(),
            corridor_mm: plan.corridor_mm(0),
            bounds: [-margin, -margin, width + margin, height + margin].map(units),
            floor: floor.finish(),
            walls: walls.lines(),
            wall_paint: walls.paint(),
            arrows: walls.arrows(),
            solution: Patches::of_lines(maze.trail(&route).chain(through_doors)),
            hides_picture: maze.summary().hides_picture,
            is_woven: maze.summary().is_woven,
            xs,
            ys,
            corridors: packed(corridors.iter().flatten().map(|&cell| cell as i32)),
            corridor_lengths: corridors.iter().map(Vec::len).collect(),
            exercise: plan.task(0).map(|task| {
                let mut labels = vec![String::new(); measures.cells];
                for (cell, text) in maze.labels() {
                    labels[*cell].clone_from(text);
                }
                ExerciseView {
                    title: task.title,
                    questions: task.questions,
                    labels,
                    way: route.clone(),
                }
            }),
            start: maze.start(),
            goal: maze.goal(),
            measures: MazeMeasures {
                cells: measures.cells,
                dead_ends: measures.dead_ends,
                decisions: measures.decisions,
                forks: challenge.forks,
                detour: challenge.detour,
                steps: measures.solution_length - 1,
            },
        }
    }
}

/// Every cell, shaded by its walk from the start.
#[derive(Serialize, ToSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct DistanceMap {
    /// The steps to the farthest cell.
    farthest: u32,
    shades: Vec<Patch>,
}

impl DistanceMap {
    pub fn new(maze: &Maze) -> Self {
        let distances = maze.distances();
        let farthest = distances.iter().copied().max().unwrap_or(0).max(1);
        let mut shades = Patches::default();
        for (cell, &distance) in distances.iter().enumerate() {
            let shade = u64::from(distance) * SHADES / u64::from(farthest);
            shades.add(maze.outline(cell), (shade * 100 / SHADES) as u8);
        }
        Self {
            farthest,
            shades: shades.finish(),
        }
    }
}

/// How a maze was made, as one line to draw for each step.
#[derive(Serialize, ToSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CarvingSteps {
    /// A letter a step: `c` carves and `b` backs up along the line, `t` takes a tunnel along it,
    /// `w` builds a wall on it, and `o` opens the whole rectangle that it spans.
    kinds: String,
    /// Two points a step. Each number is the change from the one before.
    xs: Vec<i32>,
    ys: Vec<i32>,
}

impl CarvingSteps {
    pub fn new(maze: &Maze, steps: &[Step]) -> Self {
        let (x, y) = maze.bounds();
        let is_woven = maze.summary().is_woven;
        let passage = |kind: char, cells: [usize; 2]| {
            let [from, to] = cells.map(|cell| maze.centre(cell));
            let is_tunnel = is_woven && Segment::Line { from, to }.length() > 1.5;
            Some((if is_tunnel { 't' } else { kind }, [from, to]))
        };
        let lines = steps.iter().filter_map(|step| match *step {
            Step::Carve { from, to } => passage('c', [from, to]),
            Step::Back { from, to } => passage('b', [from, to]),
            Step::Wall { from, to } => maze
                .side_between(from, to)
                .map(|side| ('w', [side.start(), side.end()])),
            Step::OpenAll => Some(('o', [Point { x: 0.0, y: 0.0 }, Point { x, y }])),
            _ => None,
        });
        let (kinds, lines): (String, Vec<_>) = lines.unzip();
        let (xs, ys) = packed_points(lines.as_flattened());
        Self { kinds, xs, ys }
    }
}

fn corridors(maze: &Maze) -> Vec<Vec<usize>> {
    let ends = [maze.start(), maze.goal()];
    let is_stop: Vec<bool> = (0..maze.cell_count())
        .map(|cell| maze.exits(cell).count() != 2 || ends.contains(&cell))
        .collect();
    let follow = |stop: usize, first: usize| {
        let mut cells = vec![stop, first];
        while let [.., before, here] = cells[..]
            && !is_stop[here]
        {
            cells.extend(maze.exits(here).find(|&next| next != before));
        }
        cells
    };
    let stops = (0..maze.cell_count()).filter(|&cell| is_stop[cell]);
    stops
        .flat_map(|stop| maze.exits(stop).map(move |first| follow(stop, first)))
        // Each is found from both of its ends.
        .filter(|cells| cells.iter().lt(cells.iter().rev()))
        .collect()
}

fn packed(numbers: impl Iterator<Item = i32>) -> Vec<i32> {
    let mut before = 0;
    numbers
        .map(|number| number - std::mem::replace(&mut before, number))
        .collect()
}

fn packed_points(points: &[Point]) -> (Vec<i32>, Vec<i32>) {
    let along = |axis: fn(&Point) -> f64| packed(points.iter().map(axis).map(units));
    (along(|point| point.x), along(|point| point.y))
}
