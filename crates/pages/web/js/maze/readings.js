// Reads a file as outlines.

import { Refusal } from "../api.js";
import { element } from "../dom.js";
import { t } from "../i18n.js";
import { postFile } from "./files.js";
import { contextOf } from "./paint.js";

/** @import { Readings } from "../types/maze.js" */

/** Tracing looks at no more pixels a side than this. */
const TRACED_SIDE = 1024;
/** Safari on a phone or tablet refuses a larger canvas. */
const LARGEST_CANVAS_SIDE = 4096;
/** Refusals of a file that the browser may still be able to decode and shrink. */
const RETRIED = ["maze_mask_format", "maze_picture_size"];

/** @param {Blob} file
 * @param {number} megabytes the most that can be uploaded
 * @returns {Promise<Readings>}
 * @throws {Refusal} */
export async function readingsOf(file, megabytes) {
  let refusal = new Refusal("maze_picture_format", t("maze.reading.unknown"), 400);
  const isOtherPicture = /^image\/(?!png|jpeg)/.test(file.type);
  if (!isOtherPicture && file.size > megabytes * 2 ** 20) {
    refusal = new Refusal("maze_upload", t("error.maze_upload", { limit: megabytes }), 413);
  } else if (!isOtherPicture) {
    // These go as they are, because a browser would fill in a file that is cut short without a word.
    try {
      return await postFile("/api/maze/readings", file);
    } catch (error) {
      if (!(error instanceof Refusal && RETRIED.includes(error.code))) throw error;
      if (error.code === "maze_picture_size") refusal = error;
    }
  }
  const png = await asPng(file).catch(() => null);
  if (!png) throw refusal;
  return postFile("/api/maze/readings", png);
}

/** Any picture that the browser can decode. As an image, an SVG runs no script and fetches nothing.
 * @param {Blob} file
 * @returns {Promise<Blob | null>} */
async function asPng(file) {
  const image = element("img", { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const [width, height] = [image.naturalWidth || 1, image.naturalHeight || 1];
    const longer = Math.max(width, height);
    /** @type {(source: CanvasImageSource, side: number) => HTMLCanvasElement} */
    const scaled = (source, side) => {
      const canvas = element("canvas", { width: Math.ceil((width * side) / longer), height: Math.ceil((height * side) / longer) });
      contextOf(canvas).drawImage(source, 0, 0, canvas.width, canvas.height);
      return canvas;
    };
    let side = file.type === "image/svg+xml" ? TRACED_SIDE : Math.min(longer, LARGEST_CANVAS_SIDE);
    let canvas = scaled(image, side);
    // Shrinking by more than half at once skips pixels, and breaks a thin line.
    while (side > TRACED_SIDE) canvas = scaled(canvas, (side = Math.max(side / 2, TRACED_SIDE)));
    return await new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
