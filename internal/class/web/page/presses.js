// Turns a click or a tap on a button into what it means. A first answer earns the mark, so none may be an accident.

/** @typedef {import("./link.js").Press} Press */
/** @typedef {import("./link.js").Question} Question */

// New buttons take no press for so many milliseconds, since that would be the rest of a double tap.
// A question waits longer, as in ui/pointing.go.
const DOUBLE_TAP_TIME = 350;
const SETTLING_TIME = 600;

/** A mouse that moves so many pixels with its button down is dragging. */
const LONGEST_CLICK = 12;

export class Presses {
  /**
   * @param {HTMLElement} area It has the buttons.
   * @param {(press: Press) => void} send
   */
  constructor(area, send) {
    this.area = area;
    this.send = send;
    /** @type {Question} */
    this.question = { number: 0, round: 0 };
    this.place = "";
    /** @type {number | undefined} Set while the buttons are new. */
    this.settling = undefined;
    /** @type {{question: Question, isEarly: boolean, x: number, y: number} | null} When the pointer went down. */
    this.down = null;

    area.addEventListener("pointerdown", (event) => {
      this.down = this.situationAt(event);
    });
    area.addEventListener("click", (event) => this.takeClick(event));
  }

  /**
   * @param {Question} question The one that is now on the page.
   * @param {string} layout It differs if other buttons may have come under the finger.
   */
  show(question, layout) {
    const place = JSON.stringify([question, layout]);
    if (place === this.place) {
      return;
    }
    this.place = place;
    this.question = question;
    clearTimeout(this.settling);
    this.settling = setTimeout(() => this.settle(), question.number === 0 ? DOUBLE_TAP_TIME : SETTLING_TIME);
    this.area.classList.add("settling");
  }

  settle() {
    this.settling = undefined;
    this.area.classList.remove("settling");
  }

  /** @param {MouseEvent} event */
  situationAt(event) {
    return { question: this.question, isEarly: this.settling !== undefined, x: event.clientX, y: event.clientY };
  }

  /** @param {MouseEvent} event */
  takeClick(event) {
    const byKeyboard = event.detail === 0;
    const { question, isEarly, x, y } = (!byKeyboard && this.down) || this.situationAt(event);
    this.down = null;
    const button = /** @type {Element} */ (event.target).closest("button");
    if (!button || isEarly) {
      return;
    }
    const { keys, choice } = button.dataset;
    const byMouse = /** @type {PointerEvent} */ (event).pointerType === "mouse"; // a finger that drags never clicks
    const wasDragged = byMouse && Math.hypot(event.clientX - x, event.clientY - y) > LONGEST_CLICK;
    if (keys) {
      this.send({ question, keys: keys.split(" ") });
    } else if (choice && !wasDragged) {
      this.send({ question, choice: Number(choice) });
    }
  }
}
