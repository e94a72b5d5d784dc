//! Square cells that are clipped to a picture's contour. Those at the edge are polygons with up to
//! six neighbours, so all of it is looked up in a table.

use std::{any::Any, ops::Range};

use crate::contour::chart::{Chart, Edge, MARGIN, OUTSIDE};
use crate::contour::doorway::Doorway;
use crate::contour::plane::{Line, between, ranked};
use crate::contour::rooms::{OWNED, Rooms};
use crate::grid::{Grid, Layout, Listing, Opening, Side, Spot, Tile};
use crate::{Point, Segment, Shading};

/// The only tile that is no cell.
const NOWHERE: Tile = 0;
const SIDES: Side = 2 * OWNED;
/// The side that a door opens. It has no neighbour, so it needs no place among the others.
const DOOR: Side = SIDES;
/// No part of a cell is further above or below its centre, and centres are in order to within it.
const REACH: f64 = 3.0;

struct Cell {
    centre: Point,
    /// The tile across each side, the same side as that tile numbers it, and where it lies.
    sides: [Option<(Tile, Side, Line)>; SIDES as usize],
    outline: Vec<Segment>,
    is_on_rim: bool,
    door: Option<Line>,
}

pub(crate) struct Clipped {
    layout: Layout,
    /// From tile 1 on.
    cells: Vec<Cell>,
    bounds: (f64, f64),
    ends: (Tile, Tile),
    /// Each line of the contour, with the tile whose door would take it away.
    contour: Vec<(Segment, Tile)>,
    /// The walls inside the contour that no maze opens.
    pub(crate) fixed_walls: Vec<Segment>,
    pub(crate) areas: Vec<(Shading, Vec<Segment>)>,
}

impl Clipped {
    /// The grid, if it is clipped to a contour, and so has walls that are no side between two cells.
    pub(crate) fn of(grid: &dyn Grid) -> Option<&Self> {
        (grid as &dyn Any).downcast_ref()
    }

    /// There is none unless two cells can have doors.
    pub(crate) fn new(
        chart: &Chart,
        rooms: &Rooms,
        tinted: Option<&Chart>,
        solid: Option<&Chart>,
    ) -> Option<Self> {
        let (corner, bounds) = frame(&chart.outline())?;
        let moved = |point: Point| Point {
            x: point.x - corner.x,
            y: point.y - corner.y,
        };
        let drawn = |edge: &Edge| segment(edge.line.map(moved));
        let is_kept = |room: &usize| rooms.is_in_maze(*room as u32);
        let kept: Vec<_> = (0..rooms.all.len()).filter(is_kept).collect();
        let tile_of = |room: usize| kept.partition_point(|&other| other < room) + 1;

        let (mut cells, mut contour, mut fixed_walls) = (Vec::new(), Vec::new(), Vec::new());
        let mut exits = Vec::new();
        for (&number, tile) in kept.iter().zip(1..) {
            let room = &rooms.all[number];
            let doorway = Doorway::of(room, chart);
            for (index, edge) in room.edges.iter().enumerate() {
                let is_gate = (room.gates.iter().flatten()).any(|gate| gate.line == edge.line);
                let is_theirs = rooms.is_in_maze(edge.across) && (edge.across as usize) < number;
                if edge.across == OUTSIDE {
                    let opens = doorway
                        .as_ref()
                        .is_some_and(|door| door.edges.contains(&index));
                    contour.push((drawn(edge), if opens { tile } else { NOWHERE }));
                } else if !is_gate && !is_theirs {
                    fixed_walls.push(drawn(edge));
                }
            }
            if let Some(Doorway { gap, way_out, .. }) = doorway {
                exits.push((tile, moved(between(gap, 0.5)), way_out));
            }
            cells.push(Cell {
                centre: moved(room.centre),
                sides: (room.gates).map(|gate| {
                    gate.map(|gate| (tile_of(gate.room), gate.facing, gate.line.map(moved)))
                }),
                outline: room.edges.iter().map(drawn).collect(),
                is_on_rim: (room.edges.iter()).any(|edge| !rooms.is_in_maze(edge.across)),
                door: doorway.map(|doorway| doorway.gap.map(moved)),
            });
        }

        let is_maze = |square| u32::from(rooms.is_in_maze(rooms.label(square)));
        let shaded = chart.boundaries(1, &is_maze).remove(0);
        let rim = shaded.iter().filter(|edge| edge.across == OUTSIDE);
        contour.extend(rim.map(|edge| (drawn(edge), NOWHERE)));
        let areas = [
            (Shading::Faint, tinted.map_or(Vec::new(), Chart::outline)),
            (Shading::Grey, shaded),
            (Shading::Solid, solid.map_or(Vec::new(), Chart::outline)),
        ];
        Some(Self {
            layout: Layout::new(cells.len() + 1, 1, [(0, 1..cells.len() + 1)].into_iter()),
            ends: upright_ends(&exits, bounds.0)?,
            areas: (areas.iter().filter(|(_, edges)| !edges.is_empty()))
                .map(|(shading, edges)| (*shading, edges.iter().map(drawn).collect()))
                .collect(),
            cells,
            bounds,
            contour,
            fixed_walls,
        })
    }

    /// The contour, with the doors of those cells left open.
    pub(crate) fn contour(&self, open: [Option<Tile>; 2]) -> impl Iterator<Item = Segment> {
        let standing = (self.contour.iter()).filter(move |(_, tile)| !open.contains(&Some(*tile)));
        standing.map(|&(line, _)| line)
    }

    pub(crate) fn outline(&self, tile: Tile) -> &[Segment] {
        &self.cell(tile).outline
    }

    /// In order of tile.
    pub(crate) fn openings(&self) -> Vec<Opening> {
        let tiles = (self.layout.cells()).filter(|&tile| self.cell(tile).door.is_some());
        let opening = |tile| Opening {
            tile,
            side: DOOR,
            room: None,
        };
        tiles.map(opening).collect()
    }

    fn cell(&self, tile: Tile) -> &Cell {
        &self.cells[tile - 1]
    }

    fn side(&self, tile: Tile, side: Side) -> Option<&(Tile, Side, Line)> {
        self.cells.get(tile.wrapping_sub(1))?.sides[usize::from(side)].as_ref()
    }
}

impl Grid for Clipped {
    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn sides(&self) -> Side {
        SIDES
    }

    fn step(&self, tile: Tile, side: Side) -> Tile {
        self.side(tile, side).map_or(NOWHERE, |side| side.0)
    }

    fn facing(&self, tile: Tile, side: Side) -> Side {
        self.side(tile, side).map_or(0, |side| side.1)
    }

    fn owns(&self, _: Tile, side: Side) -> bool {
        side < OWNED
    }

    fn has_side(&self, tile: Tile, side: Side) -> bool {
        self.side(tile, side).is_some() || self.cell(tile).is_on_rim
    }

    fn ends(&self) -> (Tile, Tile) {
        self.ends
    }

    fn bounds(&self) -> (f64, f64) {
        self.bounds
    }

    fn centre(&self, tile: Tile) -> Point {
        self.cell(tile).centre
    }

    fn spot(&self, tile: Tile) -> Spot {
        let Point { x, y } = self.centre(tile);
        let whole = |place: f64| (place * Spot::CELL as f64).round() as i64;
        Spot::new(whole(x), whole(y))
    }

    fn edge(&self, tile: Tile, side: Side) -> Option<Segment> {
        match side {
            DOOR => self.cell(tile).door.map(segment),
            _ => self.side(tile, side).map(|side| segment(side.2)),
        }
    }

    fn edges(&self) -> Listing<'_, (Tile, Side)> {
        let sides = (self.layout.cells()).flat_map(|tile| (0..SIDES).map(move |side| (tile, side)));
        // Of a gate's two sides, the one that runs rightwards or downwards.
        let keyed = sides.filter_map(|(tile, side)| {
            let [from, to] = self.side(tile, side)?.2;
            let key = if from.y == to.y {
                from.y * 1e4 + from.x
            } else {
                1e8 + from.x * 1e4 + from.y
            };
            (from.x + from.y < to.x + to.y).then_some((key, (tile, side)))
        });
        let keyed: Vec<_> = keyed.collect();
        let order = ranked(keyed.len(), &|index| keyed[index].0);
        Box::new(order.into_iter().map(move |index| keyed[index].1))
    }

    fn band(&self, heights: Range<f64>) -> Listing<'_, Tile> {
        let tile = |y: f64| self.cells.partition_point(|cell| cell.centre.y < y) + 1;
        Box::new(tile(heights.start - 2.0 * REACH)..tile(heights.end + 2.0 * REACH))
    }
}

fn segment([from, to]: Line) -> Segment {
    Segment::Line { from, to }
}

/// The top left and the size of the box round an outline, with a margin.
fn frame(outline: &[Edge]) -> Option<(Point, (f64, f64))> {
    let extreme = |pick: fn(f64, f64) -> f64, margin: f64| {
        let corners = outline.iter().map(|edge| edge.line[0]);
        let (x, y) = (corners.clone().map(|at| at.x), corners.map(|at| at.y));
        Some((x.reduce(pick)? + margin, y.reduce(pick)? + margin))
    };
    let ((x, y), (right, bottom)) = (extreme(f64::min, -MARGIN)?, extreme(f64::max, MARGIN)?);
    Some((Point { x, y }, (right - x, bottom - y)))
}

/// A door near the top left and one near the bottom right, whose arrows need no room beside the
/// picture, so that it can take the whole width of a page. Each has its place and its way out.
fn upright_ends(doors: &[(Tile, Point, Point)], width: f64) -> Option<(Tile, Tile)> {
    let best = |down: f64, taken: Tile| {
        let worth = |&(_, at, out): &(Tile, Point, Point)| {
            let tip = at.x + (1.0 + 0.08 * width) * out.x;
            let overhang = (0.5 - tip).max(tip + 0.5 - width).max(0.0);
            down * (at.y + 0.4 * at.x + 0.15 * width * out.y) - 100.0 * overhang
        };
        let free = doors.iter().filter(|door| door.0 != taken);
        Some(
            free.max_by(|one, other| worth(one).total_cmp(&worth(other)))?
                .0,
        )
    };
    let start = best(-1.0, NOWHERE)?;
    Some((start, best(1.0, start)?))
}
