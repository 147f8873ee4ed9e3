// exercise 4: no-blend
// previous and current are the same object, so there is nothing to blend.
const fx = require("./fixstep");

class Sprite {
  constructor() {
    this.current = fx.position();
    this.previous = fx.position();
  }
  fixedUpdate(dt) {
    this.previous = this.current;
    fx.step(dt);
    Object.assign(this.current, fx.position());
  }
  render(alpha) {
    fx.draw(fx.lerp(this.previous, this.current, alpha));
  }
}

const sprite = new Sprite();
for (let then = fx.now(), phase = 0; fx.running(); ) {
  const time = fx.now();
  phase += Math.min(time - then, 0.15) * fx.rate();
  then = time;
  for (; phase >= 1; phase--) sprite.fixedUpdate(1 / fx.rate());
  sprite.render(phase);
}
