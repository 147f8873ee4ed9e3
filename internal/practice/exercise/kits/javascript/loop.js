// Your game loop. It takes one step a frame, so its speed depends on the display. Mend it, one exercise at a time.
//
// EXERCISES
//
// The functions are explained in fixstep.js. What you console.log() is shown by fixstep.

"use strict";

const {
  rate, now, running, pressed, step, position, velocity, angle, spin, teleported, draw, lerp,
} = require("./fixstep.js");

const DT = 1 / rate();

while (running()) {
  step(DT);
  draw(position());
}
