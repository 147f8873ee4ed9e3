// Chooses between the whole visualizer and the picture with words beside it, and the grid's size.

import { cellWidthIn } from "./painter.js";

/** @typedef {{columns: number, rows: number}} Size */

// There are only a few sizes, since followers of one size share a picture on the server. The largest comes first.
const WHOLE_SIZES = [[160, 48], [160, 40], [120, 36], [120, 30], [100, 30], [100, 24], [80, 24]];
const PICTURE_SIZES = [[100, 30], [80, 24], [60, 20]];

// A narrower cell, in CSS pixels, is hard to read. A picture's may be smaller, since its words are also beside it.
const READABLE_CELL = 9.5;
const PICTURE_CELL = 6;

/** Reports whether the device suits the whole visualizer: it has a mouse, and room for 80x24. */
export function suitsWholeScreen() {
  return matchMedia("(any-pointer: fine) and (min-width: 700px) and (min-height: 440px)").matches;
}

/**
 * @param {HTMLElement} stage
 * @param {boolean} pictureOnly
 * @returns {Size}
 */
export function sizeFor(stage, pictureOnly) {
  const sizes = (pictureOnly ? PICTURE_SIZES : WHOLE_SIZES).map(([columns, rows]) => ({ columns, rows }));
  const narrowest = pictureOnly ? PICTURE_CELL : READABLE_CELL;
  const readable = sizes.find((size) => cellWidthIn(stage, size) / devicePixelRatio >= narrowest);
  return readable ?? sizes[sizes.length - 1];
}

/**
 * Calls back whenever an element's size changes, or the number of the device's pixels in it.
 * @param {HTMLElement} stage
 * @param {() => void} changed
 */
export function watchSize(stage, changed) {
  new ResizeObserver(changed).observe(stage);
  addEventListener("resize", changed);
  const watchRatio = () => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
      changed();
      watchRatio();
    }, { once: true });
  };
  watchRatio();
}
