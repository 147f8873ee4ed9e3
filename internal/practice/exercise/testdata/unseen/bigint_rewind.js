// exercise 6: pass
// A BigInt clock. It keeps no previous state, but goes back from the last step by its velocity.
const { rate, now, running, pressed, step, position, velocity, angle, spin, draw } = require("./fixstep");

const nanos = () => BigInt(Math.round(now() * 1e9));
const TICK = BigInt(Math.round(1e9 / rate()));
const LIMIT = 400000000n;

let simulatedUntil = nanos();
let jump = false;
while (running()) {
  const time = nanos();
  if (time - simulatedUntil > LIMIT) simulatedUntil = time - LIMIT;
  if (pressed()) jump = true;
  while (simulatedUntil + TICK <= time) {
    step(Number(TICK) / 1e9, jump);
    jump = false;
    simulatedUntil += TICK;
  }
  const back = Number(simulatedUntil + TICK - time) / 1e9;
  const p = position();
  const v = velocity();
  draw({ x: p.x - v.x * back, y: p.y - v.y * back }, angle() - spin() * back);
}
