// Generated from Rust by `REGENERATE=1 cargo test -p treadlight-game --lib`.

/**
 * What the page's scripts start from.
 */
export type MazeSetup = { 
/**
 * Null where the browser must make it.
 */
sheet: MazeView | null, is_daily: boolean, 
/**
 * The date of a daily `sheet`.
 */
day: string | null, upload_megabytes: number, };

/**
 * All that it takes to show and walk a maze.
 */
export type MazeView = { 
/**
 * The query that names this maze, in its one full spelling.
 */
link: string, 
/**
 * What its drawing is stored under.
 */
storage_key: string, 
/**
 * The word or outline that it hides, by the name of its option, to be shown once it is solved.
 */
secret: { [key in string]: string }, 
/**
 * How far apart its walls are printed on A4, in millimetres.
 */
corridor_mm: number, 
/**
 * Left, top, right and bottom, in hundredths of a cell.
 */
bounds: [number, number, number, number], 
/**
 * The cells of a word or mask, whose outline is hard to see from its walls alone.
 */
floor: Array<Patch>, walls: Array<Patch>, wall_paint: WallPaint, arrows: Array<DoorArrow>, solution: Array<Patch>, 
/**
 * Whether the solution draws a picture.
 */
hides_picture: boolean, 
/**
 * Whether there are tunnels, which join cells that are two apart.
 */
is_woven: boolean, 
/**
 * The cells' centres. Each number is the change from the one before.
 */
xs: Array<number>, ys: Array<number>, 
/**
 * The cells of each corridor, both ends included, likewise packed. A corridor ends at a
 * junction, a dead end, the start or the goal.
 */
corridors: Array<number>, corridor_lengths: Array<number>, start: number, goal: number, measures: MazeMeasures, exercise: ExerciseView | null, };

export type MazeMeasures = { cells: number, dead_ends: number, decisions: number, 
/**
 * Wrong branches that are too deep to dismiss at a glance.
 */
forks: number, 
/**
 * The share of the cells, from 0 to 1, that a model of a solver enters in vain.
 */
detour: number, 
/**
 * The fewest steps from the start to the goal.
 */
steps: number, };

/**
 * What makes a maze an exercise.
 */
export type ExerciseView = { title: string, 
/**
 * Those that are too long for a cell.
 */
questions: Array<string>, 
/**
 * The text of each cell, which may be empty.
 */
labels: Array<string>, 
/**
 * The cells of the one way that counts.
 */
way: Array<number>, };

/**
 * Shapes that lie near one another and are painted alike.
 */
export type Patch = { 
/**
 * Left, top, right and bottom.
 */
bounds: [number, number, number, number], 
/**
 * SVG path data.
 */
path: string, 
/**
 * On a distance map, from 0 at the start to 100 at the farthest cell. In a picture, the
 * percentage of the walls' colour.
 */
shade: number, };

/**
 * Every cell, shaded by its walk from the start.
 */
export type DistanceMap = { 
/**
 * The steps to the farthest cell.
 */
farthest: number, shades: Array<Patch>, };

/**
 * How a maze was made, as one line to draw for each step.
 */
export type CarvingSteps = { 
/**
 * A letter a step: `c` carves and `b` backs up along the line, `t` takes a tunnel along it,
 * `w` builds a wall on it, and `o` opens the whole rectangle that it spans.
 */
kinds: string, 
/**
 * Two points a step. Each number is the change from the one before.
 */
xs: Array<number>, ys: Array<number>, };

/**
 * How to paint a sheet's walls.
 */
export type WallPaint = { 
/**
 * Null where the page may suit it to the zoom.
 */
width: number | null, 
/**
 * As `#rrggbb`, or null for the page's own ink.
 */
colour: string | null, has_square_ends: boolean, is_transparent: boolean, 
/**
 * The space between a woven maze's corridors, as lines of `shade_width`.
 */
shade: Array<Patch>, shade_width: number, 
/**
 * A picture's drawing, thin parts and eyes, to be filled in that order.
 */
areas: Array<Patch>, 
/**
 * Those of its walls that are drawn again, heavier.
 */
contour: Array<Patch>, 
/**
 * What marks shrink by to fit a narrowed corridor, at most 1.
 */
mark_scale: number, };

/**
 * The arrow at a gap in the outer wall.
 */
export type DoorArrow = { is_entrance: boolean, corners: Array<[number, number]>, };

/**
 * The plausible outlines in a file.
 */
export type Readings = { 
/**
 * Best first.
 */
readings: Array<FileReading>, 
/**
 * For text with `X`, the character that was taken for a cell.
 */
cell_character: string | null, };

export type FileReading = { 
/**
 * The value for a link's `mask` or `picture`.
 */
mask: string, 
/**
 * Whether it is the subject of a picture, and so for `picture`.
 */
is_traced: boolean, 
/**
 * The same for all the rest of the file, unless that is nothing.
 */
inverted: string | null, thumbnail: Thumbnail, };

/**
 * An outline's rows, with `#` for a cell and `.` for none.
 */
export type Squares = Array<string>;

/**
 * An outline as a small picture.
 */
export type Thumbnail = { width: number, height: number, 
/**
 * SVG path data: a line along the top of each run of cells.
 */
path: string, };
