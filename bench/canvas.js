// Runs in the class's page, and reads when each picture is on the canvas. It knows nothing of the page's player.

const PICTURE_TIME = 1000 / 30;
const REFRESH_TIME = 1000 / 60;

/** @type {{look: string, at: number}[]} What each frame made of the middle lane, and when it came. */
const arrivals = [];
const size = { columns: 0, rows: 0 };

/** Returns the rows that cross the middle lane's ball. */
function watchedRows() {
  return [0.38, 0.42, 0.46].map((share) => Math.floor(share * size.rows));
}

/** Decodes the frames of the next WebSocket. */
async function watchFrames() {
  const { Grid } = await import(new URL("decoder.js", location.href).href);
  const grid = new Grid();
  window.WebSocket = class extends WebSocket {
    /** @param {string | URL} address */
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => {
        if (typeof data !== "string") {
          grid.apply(new Uint8Array(data));
          noteArrival(grid);
        }
      });
    }
  };
}

/** @param {{columns: number, rows: number, row: (y: number) => {glyph: string, ink: number, paper: number}[]}} grid */
function noteArrival(grid) {
  size.columns = grid.columns;
  size.rows = grid.rows;
  const cells = watchedRows().flatMap((y) => grid.row(y));
  const look = cells.map((cell) => (/[▀█]/.test(cell.glyph) ? cell.ink : cell.paper)).join();
  if (look !== arrivals[arrivals.length - 1]?.look) {
    arrivals.push({ look, at: performance.now() });
  }
}

/** Returns the colour at the top left of each cell in the watched rows. */
function readLook() {
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("screen"));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const cellWidth = canvas.width / size.columns;
  return watchedRows().flatMap((y) => {
    const { data } = context.getImageData(0, y * 2 * cellWidth, canvas.width, 1);
    const pixels = new DataView(data.buffer);
    return Array.from({ length: size.columns }, (_, x) => pixels.getUint32(4 * x * cellWidth) >>> 8);
  }).join();
}

/** Returns a refresh's time, once the page has painted for it. */
async function afterRefresh() {
  const now = await new Promise(requestAnimationFrame);
  await new Promise((done) => setTimeout(done));
  return now;
}

/**
 * The added delay is from when a picture would have come, had it been as quick as the quickest.
 * @param {number} milliseconds
 */
async function watchCanvas(milliseconds) {
  /** @type {{at: number, index: number}[]} */
  const shown = [];
  const start = await afterRefresh();
  let [now, refreshes, last] = [start, 0, readLook()];
  while (now < start + milliseconds) {
    now = await afterRefresh();
    refreshes++;
    const look = readLook();
    if (look !== last) {
      shown.push({ at: now, index: arrivals.map((arrival) => arrival.look).lastIndexOf(look) });
    }
    last = look;
  }
  const known = shown.filter(({ index }) => index >= 0);
  const quickest = Math.min(...known.map(({ index }) => arrivals[index].at - index * PICTURE_TIME));
  return {
    holds: shown.slice(1).map(({ at }, i) => Math.round((at - shown[i].at) / REFRESH_TIME)),
    delays: known.map(({ at, index }) => at - index * PICTURE_TIME - quickest),
    dropped: Math.round((now - start) / REFRESH_TIME) - refreshes,
  };
}
