// Turns keys into the bytes that a terminal would send, and the mouse into cells.

const ESC = "\x1b";

/** What a terminal says to a status query. */
export const STATUS_ANSWER = ESC + "[0n";

/** By the names in the key map. Any other key is the character that it types. */
const SEQUENCES = new Map([
  ["up", ESC + "[A"], ["down", ESC + "[B"], ["right", ESC + "[C"], ["left", ESC + "[D"],
  ["home", ESC + "[H"], ["end", ESC + "[F"], ["pgup", ESC + "[5~"], ["pgdn", ESC + "[6~"],
  ["tab", "\t"], ["shift-tab", ESC + "[Z"], ["enter", "\r"], ["esc", ESC], ["space", " "],
  ["backspace", "\x7f"], ["delete", ESC + "[3~"], ["ctrl-u", "\x15"],
]);

/** The key map's names, by the browser's. */
const NAMES = new Map([
  ["ArrowUp", "up"], ["ArrowDown", "down"], ["ArrowRight", "right"], ["ArrowLeft", "left"],
  ["Home", "home"], ["End", "end"], ["PageUp", "pgup"], ["PageDown", "pgdn"],
  ["Tab", "tab"], ["Enter", "enter"], ["Escape", "esc"], [" ", "space"],
  ["Backspace", "backspace"], ["Delete", "delete"],
]);

/** More than the prompt takes, so that it can say so; and less than fits in a message. */
const LONGEST_PASTE = 1200;

/** @param {string[]} keys By their names in the key map. */
export function bytesFor(keys) {
  return keys.map((key) => SEQUENCES.get(key) ?? key).join("");
}

/**
 * Marks text as pasted, so that it cannot act as keys.
 * @param {string} text
 */
export function pasted(text) {
  const plain = text.slice(0, LONGEST_PASTE).replace(/\p{Cc}/gu, " ");
  return ESC + "[200~" + plain + ESC + "[201~";
}

/**
 * Returns a key's name in the key map, or "" for one that belongs to the browser.
 * @param {KeyboardEvent} event
 */
export function nameOf(event) {
  const typesByAltGr = event.getModifierState("AltGraph");
  if (event.metaKey || (event.ctrlKey && !typesByAltGr)) {
    return event.ctrlKey && event.key === "u" ? "ctrl-u" : "";
  }
  if (event.key === "Tab" && event.shiftKey) {
    return "shift-tab";
  }
  // On a Chromebook, Alt with an arrow arrives as PgUp or PgDn. Elsewhere it goes back a page.
  if (event.altKey && event.key.startsWith("Arrow")) {
    return "";
  }
  const isCharacter = [...event.key].length === 1;
  return NAMES.get(event.key) ?? (isCharacter ? event.key : "");
}

/**
 * @param {MouseEvent} event
 * @param {HTMLCanvasElement} canvas
 * @param {{columns: number, rows: number}} grid
 */
function cellAt(event, canvas, grid) {
  const box = canvas.getBoundingClientRect();
  const x = Math.floor((event.clientX - box.left) / box.width * grid.columns);
  const y = Math.floor((event.clientY - box.top) / box.height * grid.rows);
  return { x: Math.max(x, 0), y: Math.max(y, 0) };
}

const LEFT_BUTTON = 0;
const RIGHT_BUTTON = 2;

/** @typedef {{mouse: "press" | "drag" | "release" | "right-press", x: number, y: number}} Pointing At a cell. */

/**
 * Reports presses and drags on a canvas, by mouse or by finger.
 * @param {HTMLCanvasElement} canvas
 * @param {{size: {columns: number, rows: number}}} painter
 * @param {(pointing: Pointing) => void} send
 */
export function watchPointer(canvas, painter, send) {
  /** @type {{x: number, y: number} | null} The cell, while the left button is down. */
  let heldAt = null;

  /** @param {PointerEvent} event */
  const cellOf = (event) => cellAt(event, canvas, painter.size);
  /** @param {{x: number, y: number}} cell */
  const release = (cell) => {
    if (heldAt) {
      send({ mouse: "release", ...cell });
      heldAt = null;
    }
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button === RIGHT_BUTTON) {
      send({ mouse: "right-press", ...cellOf(event) });
    } else if (event.button === LEFT_BUTTON && event.isPrimary) {
      canvas.setPointerCapture(event.pointerId);
      heldAt = cellOf(event);
      send({ mouse: "press", ...heldAt });
    }
  });
  canvas.addEventListener("pointermove", (event) => {
    const cell = cellOf(event);
    if (heldAt && event.isPrimary && (cell.x !== heldAt.x || cell.y !== heldAt.y)) {
      heldAt = cell;
      send({ mouse: "drag", ...cell });
    }
  });
  canvas.addEventListener("pointerup", (event) => release(cellOf(event)));
  canvas.addEventListener("pointercancel", () => release({ x: 0, y: 0 })); // a pinch is no click on a choice
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}
