// exercise 6: angle-long-way
// The formula for the short way is Python's. JavaScript's % keeps the sign, so it does not wrap a negative turn.
const EventEmitter = require("events");
const fx = require("./fixstep");

const shortest = (a, b) => ((b - a + Math.PI) % (2 * Math.PI)) - Math.PI;
const pose = () => ({ at: fx.position(), turn: fx.angle() });

const game = new EventEmitter();
let older = pose();
let newer = older;
let jump = false;

game.on("press", () => (jump = true));
game.on("tick", (dt) => {
  fx.step(dt, jump);
  jump = false;
  older = fx.teleported() ? pose() : newer;
  newer = pose();
});
game.on("render", (t) => fx.draw(fx.lerp(older.at, newer.at, t), older.turn + shortest(older.turn, newer.turn) * t));

const dt = 1 / fx.rate();
let bank = 0;
let stamp = fx.now();
while (fx.running()) {
  const delta = fx.now() - stamp;
  stamp += delta;
  bank += delta > 0.25 ? 0.25 : delta;
  if (fx.pressed()) game.emit("press");
  while (bank >= dt) {
    game.emit("tick", dt);
    bank -= dt;
  }
  game.emit("render", bank / dt);
}
