// Carries out the operations of a frame. operations.go describes them.

/** @typedef {{glyph: string, ink: number, paper: number, bold: boolean}} Cell A colour is 0xRRGGBB. */
/** @typedef {Map<number, Cell[]>} Rows Some of a grid's, by their numbers. */
/**
 * @typedef {object} Contents What a frame held.
 * @property {Rows} rows Those that it changed.
 * @property {boolean} startsAfresh
 * @property {number} queries
 * @property {string | null} text
 * @property {string | null} live
 * @property {number | null} due When its picture fell due, in the server's milliseconds; null if it has no new one.
 */

const OP_SKIP = 0x80;
const OP_REPEAT = 0xc0;
const OP_NEW = 0xe0;
const OP_LONG_SKIP = 0xf0;
const OP_START = 0xf1;
const OP_QUERY = 0xf2;
const OP_TEXT = 0xf3;
const OP_REWIND = 0xf4;
const OP_LIVE = 0xf5;
const OP_DUE = 0xf6;
const RECENT_SLOTS = 128;

const WITH_GLYPH = 1;
const WITH_INK = 2;
const WITH_PAPER = 4;
const IS_BOLD = 8;

/** @type {Cell} */
const BLANK = { glyph: " ", ink: 0, paper: 0, bold: false };

const utf8 = new TextDecoder();

class Reader {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  hasMore() {
    return this.at < this.bytes.length;
  }

  byte() {
    return this.bytes[this.at++];
  }

  /** Each byte gives seven bits, the lowest first. Its top bit says that more follow. */
  number() {
    let number = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.byte();
      number += (byte & 0x7f) * 2 ** shift;
      if (!(byte & 0x80)) {
        return number;
      }
    }
  }

  color() {
    const red = this.byte();
    const green = this.byte();
    const blue = this.byte();
    return (red << 16) | (green << 8) | blue;
  }

  string() {
    const length = this.number();
    const start = this.at;
    this.at += length;
    return utf8.decode(this.bytes.subarray(start, this.at));
  }
}

/** The screen's cells, as the frames so far have left them. */
export class Grid {
  constructor() {
    this.columns = 0;
    this.rows = 0;
    this.light = false;
    /** @type {Cell[]} */
    this.cells = [];
    /** @type {Set<number>} In the frame that is being read. */
    this.changedRows = new Set();
    this.due = 0;

    /** @type {Cell[]} */
    this.recent = [];
    this.nextSlot = 0;
    this.last = BLANK;
    this.cursor = 0;
  }

  /**
   * @param {Uint8Array} frame
   * @returns {Contents}
   */
  apply(frame) {
    const reader = new Reader(frame);
    /** @type {Contents} */
    const contents = { rows: new Map(), startsAfresh: false, queries: 0, text: null, live: null, due: null };
    this.changedRows.clear();
    this.cursor = 0;
    while (reader.hasMore()) {
      const op = reader.byte();
      if (op < OP_SKIP) {
        this.put(this.recent[op], 1);
      } else if (op < OP_REPEAT) {
        this.cursor += op - OP_SKIP + 1;
      } else if (op < OP_NEW) {
        this.put(this.last, op - OP_REPEAT + 1);
      } else if (op < OP_LONG_SKIP) {
        this.put(this.readCell(op, reader), 1);
      } else if (op === OP_LONG_SKIP) {
        this.cursor += reader.number();
      } else if (op === OP_START) {
        this.start(reader);
        contents.startsAfresh = true;
      } else if (op === OP_QUERY) {
        contents.queries++;
      } else if (op === OP_TEXT) {
        contents.text = reader.string();
      } else if (op === OP_LIVE) {
        contents.live = reader.string();
      } else if (op === OP_DUE) {
        this.due += reader.number() / 1000;
        contents.due = this.due;
      } else if (op === OP_REWIND) {
        this.nextSlot = 0;
      }
    }
    this.changedRows.forEach((y) => contents.rows.set(y, this.row(y)));
    return contents;
  }

  /** @param {number} y */
  row(y) {
    return this.cells.slice(y * this.columns, (y + 1) * this.columns);
  }

  /** @param {Reader} reader */
  start(reader) {
    this.columns = reader.number();
    this.rows = reader.number();
    this.light = reader.number() === 1;
    this.cells = new Array(this.columns * this.rows).fill(BLANK);
    this.nextSlot = 0;
  }

  /**
   * @param {number} flags
   * @param {Reader} reader
   * @returns {Cell}
   */
  readCell(flags, reader) {
    const cell = {
      glyph: flags & WITH_GLYPH ? reader.string() : this.last.glyph,
      ink: flags & WITH_INK ? reader.color() : this.last.ink,
      paper: flags & WITH_PAPER ? reader.color() : this.last.paper,
      bold: (flags & IS_BOLD) !== 0,
    };
    this.recent[this.nextSlot] = cell;
    this.nextSlot = (this.nextSlot + 1) % RECENT_SLOTS;
    return cell;
  }

  /**
   * @param {Cell} cell
   * @param {number} count
   */
  put(cell, count) {
    for (let i = 0; i < count; i++) {
      this.changedRows.add(Math.floor(this.cursor / this.columns));
      this.cells[this.cursor++] = cell;
    }
    this.last = cell;
  }
}
