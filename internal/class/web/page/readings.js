// Reads text off the grid's cells.

/** @typedef {import("./decoder.js").Cell} Cell */
/** @typedef {import("./decoder.js").Grid} Grid */
/** @typedef {{x: number, text: string, bold: boolean}} Phrase */

const BLOCK_OR_RULE = /[\u2500-\u25ff]/;

/**
 * Splits a row wherever there is a gap of two cells.
 * @param {Cell[]} row
 * @returns {Phrase[]}
 */
function phrasesOf(row) {
  /** @type {Phrase[]} */
  const phrases = [];
  let gap = Infinity;
  row.forEach((cell, x) => {
    if (cell.glyph === " " || BLOCK_OR_RULE.test(cell.glyph)) {
      gap++;
      return;
    }
    if (gap >= 2) {
      phrases.push({ x, text: cell.glyph, bold: cell.bold });
    } else {
      phrases[phrases.length - 1].text += " ".repeat(gap) + cell.glyph;
    }
    gap = 0;
  });
  return phrases;
}

/**
 * Returns a line for each lane, with its name and its figures, and one for each other row of text.
 * A lane's name is bold, and its figures are beside it or right under it.
 * @param {Grid} grid
 */
export function readingsOf(grid) {
  /** @type {Phrase[]} */
  const lines = [];
  /** @type {Phrase[]} */
  let columns = [];
  for (let y = 0; y < grid.rows; y++) {
    const phrases = phrasesOf(grid.row(y));
    const names = phrases.filter((phrase) => phrase.bold && /^\p{L}/u.test(phrase.text));
    const goesOn = columns.length > 1 && phrases.length > 0 && names.length === 0;
    if (!goesOn) {
      columns = names.length > 1 ? names : phrases.slice(0, 1);
      lines.push(...columns);
    }
    for (const phrase of phrases.filter((each) => !columns.includes(each))) {
      const line = columns.filter((column) => column.x <= phrase.x).pop() ?? columns[0];
      const isValue = /^[-+\d]/.test(phrase.text);
      line.text += (isValue ? " " : ", ") + phrase.text;
    }
  }
  return lines.map((line) => line.text);
}

/**
 * Returns the digit of the numbered choice at a cell, as in "2) the second ball" or a quick poll's "[2]", or "".
 * @param {Grid} grid
 * @param {number} x
 * @param {number} y
 */
export function choiceAt(grid, x, y) {
  const phrase = phrasesOf(grid.row(y)).find((each) => each.x <= x && x < each.x + each.text.length);
  const match = phrase?.text.match(/^(\d)\) /) ?? phrase?.text.match(/^\[(\d)\]$/);
  return match?.[1] ?? "";
}
