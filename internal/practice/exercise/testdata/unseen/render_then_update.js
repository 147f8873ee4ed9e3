// exercise 4: draws-first
// The phases are in the wrong order, so each picture is of the frame before.
const fx = require("./fixstep");

const world = { dt: 1 / fx.rate(), rest: 0, clock: fx.now(), a: fx.position(), b: fx.position() };

const phases = {
  async render(w) {
    fx.draw(fx.lerp(w.a, w.b, w.rest / w.dt));
  },
  async update(w) {
    const clock = fx.now();
    const total = w.rest + Math.min(clock - w.clock, 1 / 3);
    const count = Math.floor(total / w.dt);
    Object.assign(w, { clock, rest: total - count * w.dt });
    Array.from({ length: count }).forEach(() => {
      w.a = w.b;
      fx.step(w.dt);
      w.b = fx.position();
    });
  },
};

(async () => {
  while (fx.running()) {
    for (const phase of Object.values(phases)) await phase(world);
  }
})();
