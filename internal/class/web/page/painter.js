// Paints a grid on a canvas. A cell is a whole number of the device's pixels, so that no edge is blurred.

/** @typedef {import("./decoder.js").Cell} Cell */
/** @typedef {import("./decoder.js").Rows} Rows */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Patch In shares of a cell. */

/** @type {Map<string, Patch>} Blocks and rules are rectangles, since in any font they would leave seams. */
const PATCHES = new Map([
  ["▀", { left: 0, top: 0, right: 1, bottom: 0.5 }],
  ["─", { left: 0, top: 0.47, right: 1, bottom: 0.53 }],
  ["│", { left: 0.42, top: 0, right: 0.58, bottom: 1 }],
]);
for (let i = 0; i < 8; i++) {
  const share = (i + 1) / 8;
  PATCHES.set("▁▂▃▄▅▆▇█"[i], { left: 0, top: 1 - share, right: 1, bottom: 1 });
  PATCHES.set("▏▎▍▌▋▊▉█"[i], { left: 0, top: 0, right: share, bottom: 1 });
}

const SHADES = new Map([["░", 0.25], ["▒", 0.5], ["▓", 0.75]]);

const FONTS = 'ui-monospace, Menlo, "Cascadia Mono", Consolas, "DejaVu Sans Mono", "Roboto Mono", monospace';
const LETTER_WIDTH = 0.61; // of such a font's size, at most

/** @param {number} color */
function css(color) {
  return "#" + color.toString(16).padStart(6, "0");
}

/**
 * Returns the width of the largest cell with which a grid fits an element, in the device's pixels.
 * A cell is twice as high, so that its halves are square.
 * @param {HTMLElement} stage
 * @param {{columns: number, rows: number}} size
 */
export function cellWidthIn(stage, size) {
  const box = stage.getBoundingClientRect();
  const fitting = Math.min(box.width / size.columns, box.height / (2 * size.rows));
  return Math.max(Math.floor(fitting * devicePixelRatio), 1);
}

export class Painter {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLElement} stage The room that the canvas has.
   */
  constructor(canvas, stage) {
    this.canvas = canvas;
    this.stage = stage;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    this.size = { columns: 0, rows: 0 };
    /** @type {Rows} */
    this.shown = new Map();
    /** @type {Set<number>} */
    this.unpainted = new Set();
    this.cellWidth = 0;
    this.cellHeight = 0;
    this.fittedTo = "";
  }

  /** @param {{columns: number, rows: number}} size */
  start({ columns, rows }) {
    this.size = { columns, rows };
    this.shown.clear();
    this.unpainted.clear();
  }

  clear() {
    this.start({ columns: 0, rows: 0 });
    this.canvas.width = 0;
    this.canvas.style.width = "0";
    this.forgetCanvas();
  }

  /** Has all of it painted again. */
  forgetCanvas() {
    this.fittedTo = "";
  }

  /** @param {Rows} rows They are for the next call of paint. */
  show(rows) {
    rows.forEach((row, y) => {
      this.shown.set(y, row);
      this.unpainted.add(y);
    });
  }

  paint() {
    if (this.size.rows === 0) {
      return;
    }
    this.fit();
    this.unpainted.forEach((y) => this.paintRow(y));
    this.unpainted.clear();
  }

  fit() {
    const { columns, rows } = this.size;
    const cellWidth = cellWidthIn(this.stage, this.size);
    const wanted = [columns, rows, cellWidth, devicePixelRatio].join();
    if (wanted === this.fittedTo) {
      return;
    }
    this.fittedTo = wanted;
    this.cellWidth = cellWidth;
    this.cellHeight = 2 * cellWidth;
    this.canvas.width = columns * this.cellWidth;
    this.canvas.height = rows * this.cellHeight;
    this.canvas.style.width = this.canvas.width / devicePixelRatio + "px";
    this.canvas.style.height = this.canvas.height / devicePixelRatio + "px";
    this.unpainted = new Set(this.shown.keys());
  }

  /**
   * A letter may reach into the next cell. So all of a row is painted, and its letters last.
   * @param {number} y
   */
  paintRow(y) {
    const { context } = this;
    const row = this.shown.get(y) ?? [];
    context.save();
    context.translate(0, y * this.cellHeight);
    context.beginPath();
    context.rect(0, 0, this.canvas.width, this.cellHeight);
    context.clip();
    context.textAlign = "center";
    context.textBaseline = "middle";
    this.paintPaper(row);
    row.forEach((cell, x) => this.paintInk(cell, x, row[x + 1]?.glyph === ""));
    context.restore();
  }

  /** @param {Cell[]} row */
  paintPaper(row) {
    let start = 0;
    row.forEach((cell, x) => {
      const next = row[x + 1];
      const goesOn = next && (next.paper === cell.paper || next.glyph === "");
      if (!goesOn) {
        this.context.fillStyle = css(row[start].paper);
        this.context.fillRect(start * this.cellWidth, 0, (x + 1 - start) * this.cellWidth, this.cellHeight);
        start = x + 1;
      }
    });
  }

  /**
   * @param {Cell} cell
   * @param {number} x
   * @param {boolean} isWide
   */
  paintInk(cell, x, isWide) {
    if (cell.glyph === " " || cell.glyph === "") {
      return;
    }
    const { context, cellWidth, cellHeight } = this;
    const left = x * cellWidth;
    const patch = PATCHES.get(cell.glyph);
    const shade = SHADES.get(cell.glyph);
    context.fillStyle = css(cell.ink);
    if (patch) {
      this.paintPatch(patch, left);
    } else if (shade) {
      context.globalAlpha = shade;
      context.fillRect(left, 0, cellWidth, cellHeight);
      context.globalAlpha = 1;
    } else {
      const width = isWide ? 2 * cellWidth : cellWidth;
      context.font = `${cell.bold ? "bold " : ""}${cellWidth / LETTER_WIDTH}px ${FONTS}`;
      context.fillText(cell.glyph, left + width / 2, Math.round(0.54 * cellHeight), width);
    }
  }

  /**
   * @param {Patch} patch
   * @param {number} cellLeft
   */
  paintPatch(patch, cellLeft) {
    const left = Math.round(patch.left * this.cellWidth);
    const top = Math.round(patch.top * this.cellHeight);
    const width = Math.round(patch.right * this.cellWidth) - left;
    const height = Math.round(patch.bottom * this.cellHeight) - top;
    this.context.fillRect(cellLeft + left, top, Math.max(width, 1), Math.max(height, 1));
  }
}
