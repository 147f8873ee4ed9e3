// The fixstep kit for Node.js 12 and later. Your loop requires it; you need not change it.
//
// fixstep starts your program and holds the world. The kit prints a request, such as "@fx now", and reads one line in
// reply. So console.log() whatever you like, but do not read stdin. Units are seconds, metres and radians.

"use strict";

const fs = require("fs");
const path = require("path");
const tty = require("tty");
const util = require("util");

/** @typedef {{x: number, y: number}} Vec A position or a velocity. */
/** @typedef {{x: number, y: number, angle: number, vx: number, vy: number, spin: number, teleported: boolean}} Body */

/** @type {number | undefined} */
let stepsPerSecond;
let pressedInFrame = false;
/** @type {Body | undefined} */
let body;

/** @returns {number} How many steps physics should take in a second. */
function rate() {
  return connect();
}

/** @returns {number} The clock, in seconds. It need not start at 0, and it moves on while steps are taken. */
function now() {
  const [nanoseconds] = ask("now");
  return nanoseconds / 1e9;
}

/**
 * Ends this frame and waits for the next.
 * @returns {boolean} False when the run is over.
 */
function running() {
  const [more, press] = ask("frame");
  pressedInFrame = press === 1;
  body = undefined; // between frames, the user may have changed the world
  return more === 1;
}

/** @returns {boolean} Whether jump was pressed for this frame. The next frame forgets it. */
function pressed() {
  return pressedInFrame;
}

/**
 * Moves the world on.
 * @param {number} dt By how many seconds.
 * @param {boolean} [jump] Whether the body jumps in this step.
 */
function step(dt, jump = false) {
  checkNumber(dt, "the dt of step()");
  if (typeof jump === "function") {
    throw wrongType(jump, "the jump of step()", "true or false");
  }
  body = parseBody(ask(`step ${dt} ${jump ? 1 : 0}`));
}

/** @returns {Vec} Where the body is after the last step. The object is your own copy. */
function position() {
  const { x, y } = currentBody();
  return { x, y };
}

/** @returns {Vec} The body's velocity, in metres a second. */
function velocity() {
  const { vx, vy } = currentBody();
  return { x: vx, y: vy };
}

/** @returns {number} The body's angle, from -pi to pi. */
function angle() {
  return currentBody().angle;
}

/** @returns {number} How fast the body turns, in radians a second. */
function spin() {
  return currentBody().spin;
}

/** @returns {boolean} Whether the last step put the body somewhere else, and did not move it there. */
function teleported() {
  return currentBody().teleported;
}

/**
 * Shows the body in this frame.
 * @param {Vec} position
 * @param {number} [angle] If you give none, it is the body's own.
 */
function draw(position, angle = currentBody().angle) {
  checkVec(position, "the position of draw()");
  checkNumber(angle, "the angle of draw()");
  ask(`draw ${position.x} ${position.y} ${angle}`);
}

/**
 * Blends two positions or two numbers.
 * @template {number | Vec} T
 * @param {T} a
 * @param {T} b
 * @param {number} alpha 0 gives a, and 1 gives b.
 * @returns {T extends number ? number : Vec}
 */
function lerp(a, b, alpha) {
  /** @typedef {T extends number ? number : Vec} Blend */
  checkNumber(alpha, "the alpha of lerp()");
  if (typeof a === "number") {
    checkNumber(b, "the b of lerp()");
    return /** @type {Blend} */ (a + (b - a) * alpha);
  }
  checkVec(a, "the a of lerp()");
  checkVec(b, "the b of lerp()");
  return /** @type {Blend} */ ({ x: lerp(a.x, b.x, alpha), y: lerp(a.y, b.y, alpha) });
}

module.exports = { rate, now, running, pressed, step, position, velocity, angle, spin, teleported, draw, lerp };

// The rest is how the kit checks arguments and talks to fixstep.

const STDIN = 0;
const STDOUT = 1;
const STDERR = 2;

/**
 * @param {unknown} value
 * @param {string} role
 * @returns {asserts value is number}
 */
function checkNumber(value, role) {
  if (typeof value !== "number") {
    throw wrongType(value, role, "a number");
  }
}

/**
 * @param {unknown} value
 * @param {string} role
 * @returns {asserts value is Vec}
 */
function checkVec(value, role) {
  if (typeof value !== "object" || value === null || !("x" in value && "y" in value)) {
    throw wrongType(value, role, "an object with x and y, such as position()");
  }
  checkNumber(value.x, `x in ${role}`);
  checkNumber(value.y, `y in ${role}`);
}

/**
 * @param {unknown} value
 * @param {string} role
 * @param {string} wanted
 * @returns {TypeError}
 */
function wrongType(value, role, wanted) {
  if (typeof value === "function") {
    return new TypeError(`${role} must be ${wanted}, but it is a function. Is () missing after its name?`);
  }
  return new TypeError(`${role} must be ${wanted}, but it is ${util.inspect(value)}`);
}

/** @returns {Body} */
function currentBody() {
  if (body === undefined) {
    body = parseBody(ask("body"));
  }
  return body;
}

/**
 * @param {number[]} reply
 * @returns {Body}
 */
function parseBody(reply) {
  const [x, y, angle, vx, vy, spin, teleported] = reply;
  return { x, y, angle, vx, vy, spin, teleported: teleported === 1 };
}

/**
 * Greets fixstep, the first time only.
 * @returns {number} The rate.
 */
function connect() {
  if (stepsPerSecond === undefined) {
    if (tty.isatty(STDIN)) {
      exitWithoutFixstep();
    }
    stepsPerSecond = Number(exchange("hello 1"));
    if (!(stepsPerSecond > 0)) {
      exitWithoutFixstep();
    }
  }
  return stepsPerSecond;
}

/** @returns {never} */
function exitWithoutFixstep() {
  const script = path.relative(".", process.argv[1] || "loop.js");
  fs.writeSync(STDERR, `This program needs fixstep to run it. Try: fixstep play -- node ${script}\n`);
  process.exit(1);
}

/**
 * @param {string} request
 * @returns {number[]} The numbers of the reply.
 */
function ask(request) {
  connect();
  const reply = exchange(request);
  if (reply === "") {
    process.exit(0); // fixstep has gone
  }
  return reply.trim().split(" ").map(Number);
}

/**
 * @param {string} request
 * @returns {string} The reply, or "" if nothing is there to give one.
 */
function exchange(request) {
  let unsent = `@fx ${request}\n`;
  while (unsent !== "") {
    const count = transfer(() => fs.writeSync(STDOUT, unsent));
    if (count === 0) {
      return "";
    }
    unsent = unsent.slice(count);
  }
  return readLine();
}

const readBuffer = Buffer.alloc(1024);
let unread = "";

/** @returns {string} The next line of stdin with its newline, or "" if stdin has ended. */
function readLine() {
  while (!unread.includes("\n")) {
    const count = transfer(() => fs.readSync(STDIN, readBuffer, 0, readBuffer.length, null));
    if (count === 0) {
      return "";
    }
    unread += readBuffer.toString("ascii", 0, count);
  }
  const line = unread.slice(0, unread.indexOf("\n") + 1);
  unread = unread.slice(line.length);
  return line;
}

/**
 * Reads or writes, and tries again for as long as the pipe is not ready.
 * @param {() => number} readOrWrite
 * @returns {number} How many bytes were moved: 0 if the other end has closed.
 */
function transfer(readOrWrite) {
  for (;;) {
    try {
      return readOrWrite();
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") {
        return 0;
      }
      sleepOneMillisecond();
    }
  }
}

function sleepOneMillisecond() {
  const neverChanged = new Int32Array(new SharedArrayBuffer(4));
  Atomics.wait(neverChanged, 0, 0, 1);
}

/**
 * When a pipe is full, Node keeps what you print until your code returns to its event loop. A game loop never does.
 * @param {object} stream
 */
function makePrintsWait(stream) {
  const handle = /** @type {{_handle?: {setBlocking?: (on: boolean) => void}}} */ (stream)._handle;
  if (handle && handle.setBlocking) {
    handle.setBlocking(true);
  }
}

makePrintsWait(process.stdout);
makePrintsWait(process.stderr);
