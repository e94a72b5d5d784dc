// Generated from Rust by `REGENERATE=1 cargo test -p treadlight-game --lib`.

/**
 * Some pages of a set of worksheets.
 */
export type Preview = { maze_count: number, page_count: number, 
/**
 * Of every page, in points.
 */
width: number, height: number, 
/**
 * What is not quite as it was asked for.
 */
notices: Array<string>, pages: Array<PreviewPage>, 
/**
 * If it is unclear which column of the class list holds the names, there are these and no pages.
 */
columns: Array<PreviewColumn>, };

export type PreviewPage = { 
/**
 * From 1.
 */
number: number, svg: string, 
/**
 * The numbers of the mazes on it, from 1.
 */
mazes: Array<number>, 
/**
 * The query of `/maze` for each of those that can be walked there.
 */
links: Array<string | null>, has_answers: boolean, 
/**
 * How far apart the walls of its first maze are, unless that is an answer.
 */
corridor_mm: number | null, };

export type PreviewColumn = { 
/**
 * The value for the query's `column`.
 */
number: number, header: string | null, example: string, };
