// Paste this above your loop. End each frame with the time that
// requestAnimationFrame gave you, and the position that you drew:
//     logFrame(time, x, y);   // add cameraX if you took that off x
// Choose an object that glides or swings by itself, and leave the keys alone.
// The game will stall now and then, on purpose. After 10 s it downloads the file:
//     fixstep diagnose fixstep-log.csv
const frameLog = { rows: ["time_ms,x,y,camera_x,stall"], first: NaN, stallAt: 1000, isOver: false };

/** @type {(time: number, x: number, y: number, cameraX?: number) => void} */
const logFrame = (time, x, y, cameraX = 0) => {
  frameLog.first = Number.isNaN(frameLog.first) ? time : frameLog.first;
  const now = time - frameLog.first;
  if (frameLog.isOver) {
    return;
  }
  frameLog.rows.push([now.toFixed(3), x, y, cameraX, Number(now > frameLog.stallAt)].join());
  if (now > 10000) {
    frameLog.isOver = true;
    const href = URL.createObjectURL(new Blob([frameLog.rows.join("\n") + "\n"]));
    Object.assign(document.createElement("a"), { href, download: "fixstep-log.csv" }).click();
  } else if (now > frameLog.stallAt) {
    frameLog.stallAt = now + 1000 + 600 * Math.random();
    const end = performance.now() + 110;
    while (performance.now() < end) { /* a page cannot sleep */ }
  }
};
