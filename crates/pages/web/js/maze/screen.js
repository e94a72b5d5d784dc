// Paints the state on three stacked canvases, so that a move repaints only the top one.

import { inView } from "../camera.js";
import { reducedMotion } from "../dom.js";
import { along } from "../geometry.js";
import { Backdrop } from "./backdrop.js";
import { DIRECTIONS, claim } from "./compass.js";
import { brushOn, isRevealed, mazeJobs, paintCheer, paintEnds, paintInk, paintKey, paintToken, paintTrail, wipe } from "./paint.js";
import { HALF_CELL } from "./sheet.js";
import { changeDetector, eachFrame, repaint, resize, state, update } from "./state.js";

/** @import { Stroke } from "../ink.js" */
/** @import { Brush } from "./paint.js" */
/** @import { End, Game } from "./state.js" */

const GLIDE_MS = 95;
const CHEER_MS = 900;

/** @param {HTMLElement} surface */
export function mountScreen(surface) {
  const [under, drawing, over] = surface.querySelectorAll("canvas");
  if (!under || !drawing || !over) throw new Error("the maze needs three canvases");
  const backdrop = new Backdrop(under);
  const [newSheet, newPicture, newDrawing] = [changeDetector(), changeDetector(), changeDetector()];
  /** @type {Stroke[]} */
  let inked = [];

  const measure = () => {
    const { width, height } = surface.getBoundingClientRect();
    // The surface is hidden while the page prints.
    if (width > 0 && (width !== state.viewport.width || height !== state.viewport.height)) resize(width, height);
  };
  measure();
  new ResizeObserver(measure).observe(surface);
  addEventListener("resize", () => update());

  eachFrame((now) => {
    const { game, viewport, shown, carving, placing } = state;
    if (!game) return;
    const camera = glidingCamera(now);
    const density = devicePixelRatio;
    const view = inView(camera, viewport, 2 * HALF_CELL);
    /** @type {(canvas: HTMLCanvasElement) => Brush} */
    const freshBrush = (canvas) => {
      wipe(canvas);
      return brushOn(canvas, camera, density, view);
    };

    const resized = newSheet(game.sheet, viewport, density);
    if (resized) {
      for (const canvas of [under, drawing, over]) {
        canvas.width = Math.max(1, Math.round(viewport.width * density));
        canvas.height = Math.max(1, Math.round(viewport.height * density));
      }
    }
    if (newPicture(shown, carving, isRevealed(game)) || resized) backdrop.show((part) => mazeJobs(game, shown, part), !resized);
    const redraw = newDrawing(game.ink.busy, camera, carving) || resized;

    if (carving) {
      if (carving.advance(now)) update();
      if (carving.paint(brushOn(drawing, camera, density, view), redraw)) repaint();
      carving.paintHead(freshBrush(over));
      return;
    }
    if (redraw || inked !== game.ink.strokes) {
      // However much is drawn already, the pen costs only what it adds.
      const added = redraw ? undefined : game.ink.addedSince(inked);
      if (added) paintInk(brushOn(drawing, camera, density, view), [added]);
      else paintInk(freshBrush(drawing), game.ink.strokes);
      inked = game.ink.strokes;
    }
    if (backdrop.paint(camera, viewport, density)) repaint();
    if (placing) paintPlacing(freshBrush(over), game, placing);
    else paintWalk(freshBrush(over), game, now);
  });
}

/** How much of the last run has been shown; 1 or more once it is over.
 * @param {number} now */
function glided(now) {
  return reducedMotion.matches || !state.glide ? 1 : Math.max(0, (now - state.glide.began) / GLIDE_MS);
}

/** @param {number} now */
function glidingCamera(now) {
  const { glide, camera } = state;
  if (glide?.to !== camera || glide.from === camera || glided(now) >= 1) return camera;
  const [x, y] = along([glide.from.x, glide.from.y], [camera.x, camera.y], glided(now));
  return { ...camera, x, y };
}

/** @type {(brush: Brush, game: Game, placing: { end: End, cell?: number }) => void} */
function paintPlacing(brush, { sheet }, { end, cell = sheet[end] }) {
  paintEnds(brush, sheet, { [end]: cell });
  paintToken(brush, sheet.centre(cell));
}

/** @param {Brush} brush
 * @param {Game} game
 * @param {number} now */
function paintWalk(brush, game, now) {
  const { sheet, walk } = game;
  const { cells, began } = state.glide ?? { cells: [], began: -Infinity };
  const share = glided(now);
  let trail = walk.trail;
  let token = sheet.centre(walk.here);
  if (share < 1) {
    const place = share * (cells.length - 1);
    const [from = walk.here, to = from] = cells.slice(Math.floor(place));
    token = along(sheet.centre(from), sheet.centre(to), place % 1);
    // Going out, the trail ends at the token. Coming back, it is wound in behind it.
    const reached = trail.lastIndexOf(from);
    trail = reached >= 0 ? trail.slice(0, reached + 1) : [...trail, ...cells.slice(Math.floor(place) + 1, -1).reverse()];
    repaint();
  }
  const lines = sheet.linesThrough(trail);
  lines[lines.length - 1].push(token);
  if (!isRevealed(game)) paintTrail(brush, lines);
  paintEnds(brush, sheet);
  if (state.tool !== "walk") return;
  paintToken(brush, token);
  const cheered = (now - began - GLIDE_MS) / CHEER_MS;
  if (walk.finished && cheered >= 0 && cheered < 1 && !reducedMotion.matches) {
    paintCheer(brush, token, cheered);
    repaint();
  }

  // Where passages run askew, it takes a label to tell which key goes where.
  const bearings = walk.ways().map((way) => way.bearing);
  if (!state.byKeys || share < 1 || walk.finished || bearings.every((bearing) => bearing % 90 === 0)) return;
  claim(bearings).forEach((direction, way) => {
    paintKey(brush, token, { bearing: bearings[way], cap: DIRECTIONS[direction].cap });
  });
}
