// Decides at which refresh each picture is shown. All times are in milliseconds, and it reads no clock.
//
// A picture that is shown as soon as it arrives stays for one refresh, or two, or three, as the link pleases.
// So each is shown a fixed delay after it fell due on the server: long enough that it has surely arrived.

/** @typedef {"" | "link" | "browser"} Culprit What adds judder that the delay cannot take out. */

// The link is judged by its slowest picture in each of the last few spells.
const SPELL = 500;
const SPELLS = 10;
const LONGEST_BUFFER = 120;

const MARGIN = 3; // after the slowest picture
const SLACK = 4; // that the delay may have to spare, so that it does not go back and forth
const STEERING = 0.1; // the share of an error of phase that each picture corrects

// A share of the latest pictures that is worth telling of, and one that no longer is.
const JUDGED_PICTURES = 60;
const OFTEN = 0.1;
const SELDOM = 0.04;

/** How long pictures take to arrive. That includes the gap between the two clocks, which nobody need know. */
class Transit {
  constructor() {
    /** @type {{start: number, quickest: number, slowest: number}[]} */
    this.spells = [];
  }

  /**
   * @param {number} took
   * @param {number} now
   */
  add(took, now) {
    const latest = this.spells[this.spells.length - 1];
    if (latest && now - latest.start < SPELL) {
      latest.quickest = Math.min(latest.quickest, took);
      latest.slowest = Math.max(latest.slowest, took);
    } else {
      this.spells = [...this.spells.slice(1 - SPELLS), { start: now, quickest: took, slowest: took }];
    }
  }

  /** Leaves out the worst spell: one stall must not delay all that follows. */
  worthWaitingFor() {
    const slowest = this.spells.map((spell) => spell.slowest).sort((a, b) => b - a);
    const quickest = Math.min(...this.spells.map((spell) => spell.quickest));
    const usual = slowest.length > 2 ? slowest[1] : slowest[0];
    return Math.min(usual, quickest + LONGEST_BUFFER);
  }
}

/** The time between the screen's refreshes. */
class Refreshes {
  constructor() {
    this.period = 1000 / 60;
    /** @type {number[]} */
    this.gaps = [];
    this.last = NaN;
  }

  /**
   * The median leaves out missed refreshes. The mean of the rest makes up for a clock that is rounded.
   * @param {number} now
   */
  add(now) {
    const [fewestGaps, mostGaps, longestGap] = [5, 120, 100];
    const gap = now - this.last;
    this.last = now;
    if (gap > 0 && gap < longestGap) {
      this.gaps = [...this.gaps.slice(1 - mostGaps), gap];
    }
    if (this.gaps.length >= fewestGaps) {
      const median = [...this.gaps].sort((a, b) => a - b)[this.gaps.length >> 1];
      const usual = this.gaps.filter((each) => Math.abs(each - median) < median / 3);
      this.period = usual.reduce((sum, each) => sum + each) / usual.length;
    }
  }
}

/** Whether something happens to many of the latest pictures. */
class Habit {
  constructor() {
    this.latest = new Array(JUDGED_PICTURES).fill(false);
    this.holds = false;
  }

  /** @param {boolean} happened */
  add(happened) {
    this.latest = [...this.latest.slice(1), happened];
    const share = this.latest.filter(Boolean).length / JUDGED_PICTURES;
    this.holds = share > (this.holds ? SELDOM : OFTEN);
  }
}

/** @template Picture */
export class Playout {
  constructor() {
    /** @type {{picture: Picture, due: number}[]} The oldest first. */
    this.waiting = [];
    this.transit = new Transit();
    this.refreshes = new Refreshes();
    this.delay = NaN; // from when a picture fell due until the refresh that shows it
    this.lastDue = NaN;
    this.misfits = new Habit();
    this.lateness = new Habit();
    this.misses = new Habit(); // of their refreshes, whatever the cause
  }

  /**
   * @param {Picture} picture
   * @param {number} due By the server's clock.
   * @param {number} now
   */
  add(picture, due, now) {
    this.waiting.push({ picture, due });
    this.transit.add(now - due, now);
    this.lateness.add(now - due > this.delay);
    this.misfits.add(this.isMisfit(due - this.lastDue));
    this.lastDue = due;
  }

  /**
   * Reports whether a time between two pictures is over 1% away from any whole number of refreshes.
   * @param {number} interval
   */
  isMisfit(interval) {
    const refreshes = interval / this.refreshes.period;
    const whole = Math.max(Math.round(refreshes), 1);
    return Math.abs(refreshes - whole) > refreshes / 100;
  }

  /**
   * Is called at every refresh, and returns the pictures whose time has come.
   * @param {number} now The refresh's own time.
   */
  take(now) {
    this.refreshes.add(now);
    const taken = [];
    if (this.waiting.length > 0) {
      this.fitDelay(now);
    }
    const half = this.refreshes.period / 2;
    while (this.waiting.length > 0 && this.waiting[0].due + this.delay < now + half) {
      const error = now - (this.waiting[0].due + this.delay);
      this.misses.add(error > half);
      if (error <= half) {
        this.delay += STEERING * error; // this keeps pictures in the middle of a refresh while the clocks drift
      }
      taken.push(this.waiting[0].picture);
      this.waiting.shift();
    }
    return taken;
  }

  /**
   * Changes the delay only by whole refreshes, so that it stays clear of their edges.
   * @param {number} now
   */
  fitDelay(now) {
    const { period } = this.refreshes;
    if (Number.isNaN(this.delay)) {
      this.delay = now - this.waiting[0].due;
    }
    const spare = this.delay - (this.transit.worthWaitingFor() + MARGIN);
    if (spare < 0 || spare > period + SLACK) {
      this.delay -= period * Math.floor(spare / period);
    }
  }

  /** @returns {Culprit} */
  culprit() {
    if (this.misfits.holds) {
      return "browser";
    }
    if (this.lateness.holds) {
      return "link";
    }
    return this.misses.holds ? "browser" : "";
  }
}
