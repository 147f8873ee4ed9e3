// Takes a student from the door to the room, and back into it whenever the link breaks.

import { byId, setText } from "./dom.js";
import { Door } from "./door.js";
import { Link, askAboutClass, revoke } from "./link.js";
import { recall, remember, watchMemory } from "./memory.js";
import { LEAVE_QUESTION, SEAT_IS_GONE, messageFor } from "./messages.js";
import { Room } from "./room.js";

/** @typedef {import("./link.js").Reason} Reason */
/** @typedef {import("./memory.js").Seat} Seat */

// Between two tries to come back, in milliseconds.
const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 3000;
/** A class that has been stopped for so long does not go on. */
const LONGEST_ABSENCE = 3 * 60 * 60 * 1000;

class Visit {
  constructor() {
    this.room = new Room();
    this.door = new Door({
      join: (name, code) => this.join(name, code),
      comeBack: () => this.resume(),
      leave: () => this.leave(),
    });
    /** @type {Seat | undefined} */
    this.seat = recall().seat;
    /** @type {Link | null} */
    this.link = null;
    this.edition = "";
    this.attempt = 0; // only the latest may go on
    this.pause = FIRST_PAUSE;
    /** @type {number | undefined} Set while waiting to try again. */
    this.retry = undefined;
    this.lostAt = Infinity;
    this.hasEnded = false; // the class has, as far as this page has heard

    byId("door").addEventListener("pointerdown", () => this.learnClass()); // it may be another class by now
    addEventListener("focus", () => this.wake());
    watchMemory(() => this.followOtherTabs());
    byId("leave").addEventListener("click", () => this.leave());
    addEventListener("online", () => this.wake());
    addEventListener("offline", () => this.link?.check());
    document.addEventListener("visibilitychange", () => this.wake());
  }

  async start() {
    const facts = await this.learnClass();
    const isOfAnotherClass = facts && facts.id !== this.seat?.classId;
    if (this.seat && !isOfAnotherClass) {
      this.resume();
    } else {
      const message = this.seat ? "The class that you were in has ended." : "";
      this.forgetSeat();
      this.door.open(message);
    }
  }

  /** Returns null if the server cannot be reached. */
  async learnClass() {
    const facts = await askAboutClass();
    if (!facts) {
      return null;
    }
    if (this.seat && this.edition && this.edition !== facts.edition) {
      location.reload(); // the server has been upgraded
    }
    this.edition = facts.edition;
    this.door.askFor(facts.hasRoster);
    return facts;
  }

  /**
   * @param {string} name
   * @param {string} code
   */
  async join(name, code) {
    if (this.link) {
      return; // a second press must not take a second seat
    }
    const attempt = this.stop();
    this.forgetSeat();
    this.door.setBusy(true);
    const facts = await this.learnClass();
    if (attempt !== this.attempt) {
      return;
    }
    if (facts) {
      this.connect(facts.id, name, code);
    } else {
      this.showDoor(this.hasEnded ? "class-over" : "interrupted");
    }
  }

  /** A token is never sent to another class, where it would count as a wrong guess. */
  async resume() {
    const attempt = this.stop();
    const facts = await this.learnClass();
    if (attempt !== this.attempt || !this.seat) {
      return;
    }
    if (!facts && Date.now() - this.lostAt < LONGEST_ABSENCE) {
      this.resumeLater("interrupted");
    } else if (!facts) {
      this.showDoor("interrupted");
    } else if (facts.id === this.seat.classId) {
      this.connect(facts.id, this.seat.name, this.seat.token);
    } else {
      this.showDoor("class-over");
    }
  }

  /**
   * @param {string} classId
   * @param {string} name
   * @param {string} code Or a token.
   */
  connect(classId, name, code) {
    this.link = new Link(this.greeting(name, code), {
      welcome: (welcome) => this.enter(classId, welcome),
      quit: () => this.leave(),
      frame: (frame) => this.room.takeFrame(frame),
      end: (reason, detail) => {
        const willPass = ["interrupted", "blocked", "full"].includes(reason);
        if (this.seat && willPass) {
          this.resumeLater(reason);
        } else {
          this.showDoor(reason, detail);
        }
      },
    });
  }

  /**
   * @param {string} name
   * @param {string} code
   */
  greeting(name, code) {
    return () => ({ name, code, view: this.room.view() });
  }

  /**
   * @param {string} classId
   * @param {import("./link.js").Welcome} welcome
   */
  enter(classId, { name, token, resumeCode }) {
    this.seat = { classId, name, token };
    this.pause = FIRST_PAUSE;
    this.lostAt = Infinity;
    this.hasEnded = false;
    remember({ seat: this.seat });
    sayOfConnection("");
    setText("who", resumeCode ? `${name}, resume code ${resumeCode}` : name);
    this.door.close();
    this.room.enter(this.link);
  }

  /** @param {Reason} reason */
  resumeLater(reason) {
    this.stop();
    this.lostAt = Math.min(this.lostAt, Date.now());
    const cause = reason === "full" ? "The class is full." : messageFor(reason);
    sayOfConnection(`${cause} Trying to bring you back as ${this.seat?.name}…`);
    const spread = 0.5 + Math.random() / 2; // so that a class does not return all at once
    this.retry = setTimeout(() => this.wake(), this.pause * spread);
    this.pause = Math.min(2 * this.pause, LONGEST_PAUSE);
  }

  /** A hidden page waits until it is shown, so as not to take a place that nobody uses. */
  wake() {
    if (this.retry !== undefined && !document.hidden) {
      this.resume();
    } else if (!byId("door").hidden && !document.hidden) {
      this.learnClass();
    }
    this.link?.check();
  }

  /**
   * After a takeover the page must not return by itself, or two tabs would take the seat in turn.
   * @param {Reason} reason
   */
  showDoor(reason, detail = "") {
    const message = this.seat && reason === "wrong-code" ? SEAT_IS_GONE : messageFor(reason) + detail;
    this.stop();
    this.hasEnded = reason === "class-over";
    if (reason !== "taken-over" && reason !== "other") {
      this.forgetSeat();
    }
    if (reason === "left") {
      this.door.wipe();
    } else if (reason === "wrong-code" || reason === "removed") {
      this.door.wipeCode();
    }
    sayOfConnection("");
    setText("who", ""); // hidden, the resume code would still be in the page for the next student
    this.room.exit();
    this.door.open(message, this.seat?.name);
  }

  /** With a roster, a personal code gives the seat back, so nothing is lost by a slip. */
  leave() {
    if (this.door.hasRoster || confirm(LEAVE_QUESTION)) {
      this.showDoor("left");
    } else {
      this.room.focusIfWhole();
    }
  }

  /** A browser has one student. Once they have left by another tab, this one forgets them too. */
  followOtherTabs() {
    if (this.seat && this.seat.token !== recall().seat?.token) {
      this.showDoor("left");
    }
  }

  forgetSeat() {
    if (!this.seat) {
      return;
    }
    revoke(this.seat.token);
    if (this.seat.token === recall().seat?.token) { // another tab may have stored its own
      remember({ seat: undefined });
    }
    this.seat = undefined;
  }

  /** Ends whatever is under way, and returns the number of the next attempt. */
  stop() {
    clearTimeout(this.retry);
    this.retry = undefined;
    this.link?.abandon();
    this.link = null;
    this.attempt++;
    return this.attempt;
  }
}

/** @param {string} trouble Empty if there is none. */
function sayOfConnection(trouble) {
  setText("connection", trouble);
  document.body.classList.toggle("offline", trouble !== "");
}

new Visit().start();
