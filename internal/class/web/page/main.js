// Takes a student from the door to the room, and back into it whenever the link breaks.

import { byId, setText } from "./dom.js";
import { Door } from "./door.js";
import { Link, askAboutClass } from "./link.js";
import { recall, remember } from "./memory.js";
import { Room } from "./room.js";

/** @typedef {import("./link.js").Reason} Reason */
/** @typedef {import("./memory.js").Seat} Seat */

/** @type {Record<Reason, string>} */
const MESSAGES = {
  "left": "You have left the class.",
  "wrong-code": "That code is wrong. Check it, and try again.",
  "full": "The class is full. Tell the teacher, or try again in a moment.",
  "removed": "The teacher has removed you from the class.",
  "taken-over": "You are now in the class from another tab or device.",
  "class-over": "The class has ended.",
  "interrupted": "The class cannot be reached. Check your Wi-Fi, and try again.",
  "blocked": "The page loads, but its WebSocket is refused. Tell the teacher: a proxy needs --web-host.",
  "other": "Your connection was ended: ",
};
const SEAT_IS_GONE = "Your place is no longer kept. Please join again.";
const LEAVE_QUESTION = "Leave the class? If you join again with the class code, you count as a new student.";

// Between two tries to come back, in milliseconds.
const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 3000;

class Visit {
  constructor() {
    this.room = new Room();
    this.door = new Door((name, code) => this.join(name, code), () => this.resume());
    /** @type {Seat | undefined} */
    this.seat = recall().seat;
    /** @type {Link | null} */
    this.link = null;
    this.edition = "";
    this.attempt = 0; // only the latest may go on
    this.pause = FIRST_PAUSE;
    /** @type {number | undefined} Set while waiting to try again. */
    this.retry = undefined;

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
      this.forgetSeat();
      this.door.open("");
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
      this.connect({ classId: facts.id, name, code });
    } else {
      this.showDoor("interrupted");
    }
  }

  /** A seat's code is never sent to another class, where it would count as a wrong guess. */
  async resume() {
    const attempt = this.stop();
    const facts = await this.learnClass();
    if (attempt !== this.attempt || !this.seat) {
      return;
    }
    if (!facts) {
      this.resumeLater("interrupted");
    } else if (facts.id === this.seat.classId) {
      this.connect(this.seat);
    } else {
      this.showDoor("class-over");
    }
  }

  /** @param {Seat} wanted */
  connect(wanted) {
    const hello = () => ({ name: wanted.name, code: wanted.code, view: this.room.view() });
    const link = new Link(hello, {
      welcome: (name, code) => this.enter(link, { classId: wanted.classId, name, code: code ?? wanted.code }),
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
    this.link = link;
  }

  /**
   * @param {Link} link
   * @param {Seat} seat
   */
  enter(link, seat) {
    this.seat = seat;
    this.pause = FIRST_PAUSE;
    remember({ seat });
    sayOfConnection("");
    setText("who", this.door.hasRoster ? seat.name : `${seat.name}, resume code ${seat.code}`);
    this.door.close();
    this.room.enter(link);
  }

  /** @param {Reason} reason */
  resumeLater(reason) {
    this.stop();
    const cause = reason === "full" ? "The class is full." : "The connection is lost.";
    sayOfConnection(`${cause} Trying to bring you back as ${this.seat?.name}…`);
    const spread = 0.5 + Math.random() / 2; // so that a class does not return all at once
    this.retry = setTimeout(() => this.wake(), this.pause * spread);
    this.pause = Math.min(2 * this.pause, LONGEST_PAUSE);
  }

  /** A hidden page waits until it is shown, so as not to take a place that nobody uses. */
  wake() {
    if (this.retry !== undefined && !document.hidden) {
      this.resume();
    }
    this.link?.check();
  }

  /**
   * After a takeover the page must not return by itself, or two tabs would take the seat in turn.
   * @param {Reason} reason
   */
  showDoor(reason, detail = "") {
    const message = this.seat && reason === "wrong-code" ? SEAT_IS_GONE : MESSAGES[reason] + detail;
    this.stop();
    if (reason === "left" && !this.door.hasRoster) {
      remember({ seat: undefined }); // q may have been a slip, so only this page still knows the seat
    } else if (reason !== "taken-over" && reason !== "other") {
      this.forgetSeat();
    }
    sayOfConnection("");
    setText("who", ""); // hidden, the resume code would still be in the page for the next student
    this.room.exit();
    this.door.open(message, this.seat?.name);
  }

  /** With a roster, a personal code gives the seat back, so nothing is lost by a slip. */
  leave() {
    if (this.door.hasRoster || confirm(LEAVE_QUESTION)) {
      this.forgetSeat();
      this.showDoor("left");
    }
  }

  forgetSeat() {
    if (this.seat && this.seat.code === recall().seat?.code) { // another tab may have stored its own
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
