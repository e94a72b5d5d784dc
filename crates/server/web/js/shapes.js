// Generated from Rust by `REGENERATE=1 cargo test -p treadlight-server`.

/**
 * The offsets that each fixed shape counts.
 * @type {Record<string, [number, number][]>}
 */
export const SHAPES = {
  block: [[-1,-1],[-1,0],[-1,1],[0,-1],[0,0],[0,1],[1,-1],[1,0],[1,1]],
  row: [[-2,0],[-1,0],[0,0],[1,0],[2,0]],
  column: [[0,-2],[0,-1],[0,0],[0,1],[0,2]],
  plus: [[-1,0],[0,-1],[0,0],[0,1],[1,0]],
  x: [[-1,-1],[-1,1],[0,0],[1,-1],[1,1]],
  h: [[-1,-1],[-1,0],[-1,1],[0,0],[1,-1],[1,0],[1,1]],
  i: [[-1,-1],[-1,1],[0,-1],[0,0],[0,1],[1,-1],[1,1]],
};
