// exercise 6: pass
// As in a browser: a callback for each frame, with a time in milliseconds. The angle is kept unwrapped.
const fx = require("./fixstep");

const requestAnimationFrame = (callback) => setImmediate(() => fx.running() && callback(fx.now() * 1000));

const stepMs = 1000 / fx.rate();
const read = (near) => {
  const turns = Math.round((near - fx.angle()) / (2 * Math.PI));
  return { ...fx.position(), turn: fx.angle() + turns * 2 * Math.PI };
};
let from = read(0);
let to = from;
let lastMs = fx.now() * 1000;
let lagMs = 0;
const inputs = [];

function frame(ms) {
  lagMs += Math.min(ms - lastMs, 200);
  lastMs = ms;
  if (fx.pressed()) inputs.push({ type: "jump" });
  for (; lagMs >= stepMs; lagMs -= stepMs) {
    fx.step(stepMs / 1000, inputs.shift() !== undefined);
    [from, to] = [to, read(to.turn)];
    if (fx.teleported()) from = { ...from, x: to.x, y: to.y };
  }
  const t = lagMs / stepMs;
  fx.draw(fx.lerp(from, to, t), fx.lerp(from.turn, to.turn, t));
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
