// Takes frames as they arrive, and has each painted at its time.

import { Grid } from "./decoder.js";
import { Painter } from "./painter.js";
import { Playout } from "./playout.js";

/** @typedef {import("./decoder.js").Rows} Rows */

/** After so many milliseconds with no frame, it stops asking for refreshes. That spares a phone's battery. */
const REST_TIME = 1500;

export class Player {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLElement} stage The room that the canvas has.
   */
  constructor(canvas, stage) {
    this.painter = new Painter(canvas, stage);
    this.grid = new Grid();
    /** @type {Playout<Rows>} */
    this.playout = new Playout();
    this.isAwake = false;
    this.restsAt = 0;
    canvas.addEventListener("contextrestored", () => this.repaint());
  }

  /** Forgets the last link's frames and its clock. */
  reset() {
    this.grid = new Grid();
    this.playout = new Playout();
  }

  /** Also leaves nothing on the canvas. */
  clear() {
    this.reset();
    this.painter.clear();
  }

  /**
   * @param {Uint8Array} frame
   * @param {number} arrivedAt
   * @returns {import("./decoder.js").Contents}
   */
  take(frame, arrivedAt) {
    const contents = this.grid.apply(frame);
    if (contents.startsAfresh) {
      this.playout.waiting = [];
      this.painter.start(this.grid);
    }
    if (contents.due === null || contents.startsAfresh) {
      this.showAtOnce(contents.rows);
    } else {
      this.playout.add(contents.rows, contents.due, arrivedAt);
    }
    this.wake();
    return contents;
  }

  /**
   * What a key or a vote has changed does not wait. The pictures that do must not paint over it.
   * @param {Rows} rows
   */
  showAtOnce(rows) {
    for (const { picture } of this.playout.waiting) {
      rows.forEach((_, y) => picture.delete(y));
    }
    this.painter.show(rows);
  }

  repaint() {
    this.painter.forgetCanvas();
    this.wake();
  }

  wake() {
    this.restsAt = performance.now() + REST_TIME;
    if (!this.isAwake) {
      this.isAwake = true;
      requestAnimationFrame((now) => this.refresh(now));
    }
  }

  /** @param {number} now */
  refresh(now) {
    this.isAwake = now < this.restsAt || this.playout.waiting.length > 0;
    if (this.isAwake) {
      requestAnimationFrame((next) => this.refresh(next));
    }
    this.playout.take(now).forEach((rows) => this.painter.show(rows));
    this.painter.paint();
  }
}
