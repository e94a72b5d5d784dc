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
columns: Array<Column>, };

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

/**
 * Every row of the list that is not empty is in `names` or in `left_out`.
 */
export type ClassList = { 
/**
 * The children. There are none while it is unclear which column holds them.
 */
names: Array<Entry>, 
/**
 * Titles, headers, totals and rows with no name, each by its first words.
 */
left_out: Array<Entry>, 
/**
 * The sheets of a workbook that were not read.
 */
other_sheets: Array<string>, 
/**
 * What may be chosen as the column of names.
 */
columns: Array<Column>, };

/**
 * One name of a class list.
 */
export type Entry = { 
/**
 * Its line in the file, from 1.
 */
row: number, 
/**
 * The name, without any number or bullet before it.
 */
name: string, };

/**
 * A column that might hold the names, or two that might together.
 */
export type Column = { 
/**
 * What chooses it, as the query's `column`.
 */
value: string, 
/**
 * Its place, from 1.
 */
number: number, 
/**
 * Its sheet, if the workbook has several.
 */
sheet: string | null, 
/**
 * Its header, if the list has a row that is known to hold headers.
 */
header: string | null, 
/**
 * Its first value.
 */
example: string, };
