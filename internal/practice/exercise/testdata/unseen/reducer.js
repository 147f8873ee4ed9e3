// exercise 4: pass
// Immutable state and recursion. After twelve steps in a frame, whole steps that are still owed are dropped.
const fx = require("./fixstep");

const h = 1 / fx.rate();

const catchUp = (state, allowed) => {
  if (state.owed < h) return state;
  if (allowed === 0) return { ...state, owed: state.owed % h };
  fx.step(h);
  return catchUp({ ...state, owed: state.owed - h, trail: [state.trail[1], fx.position()] }, allowed - 1);
};

const tick = (state, time) => catchUp({ ...state, time, owed: state.owed + time - state.time }, 12);

function* times() {
  while (fx.running()) yield fx.now();
}

let state = Object.freeze({ time: fx.now(), owed: 0, trail: [fx.position(), fx.position()] });
for (const time of times()) {
  state = tick(state, time);
  fx.draw(fx.lerp(...state.trail, state.owed / h));
}
