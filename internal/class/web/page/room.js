// The page while a student is in the class: the canvas, the words, and the student's choice of layout and theme.

import { byId, setText } from "./dom.js";
import { STATUS_ANSWER, bytesFor, nameOf, pasted, watchPointer } from "./input.js";
import { sizeFor, suitsWholeScreen, watchSize } from "./layout.js";
import { recall, remember } from "./memory.js";
import { ARROWS } from "./parts.js";
import { Player } from "./player.js";
import { Words } from "./words.js";

/** @typedef {import("./link.js").Link} Link */

const WHOLE_LABEL = "The visualizer. It takes every key; press F2 for its words and buttons.";
const PICTURE_LABEL = "The moving picture. Its figures are given as text, before the buttons.";

export class Room {
  constructor() {
    /** @type {Link | null} */
    this.link = null;
    this.canvas = /** @type {HTMLCanvasElement} */ (byId("screen"));
    this.player = new Player(this.canvas, byId("stage"));
    this.words = new Words((bytes) => this.type(bytes), (press) => this.link?.send({ press }));
    this.chosenPictureOnly = recall().pictureOnly;
    this.pictureOnly = false;
    this.light = recall().light ?? matchMedia("(prefers-color-scheme: light)").matches;
    this.sentView = "";
    /** @type {import("./playout.js").Culprit} */
    this.judder = "";

    this.showTheme();
    this.arrange();
    this.listen();
  }

  listen() {
    watchSize(byId("stage"), () => this.arrange());
    watchPointer(this.canvas, this.player.painter, (pointing) => {
      this.link?.send({ press: { question: this.words.text.question, ...pointing } });
    });
    addEventListener("keydown", (event) => this.takeKey(event));
    addEventListener("paste", (event) => {
      if (!this.pictureOnly) {
        this.type(pasted(event.clipboardData?.getData("text") ?? ""));
      }
    });
    document.addEventListener("visibilitychange", () => {
      this.sendView();
      this.player.repaint(); // a phone may have thrown the canvas away
    });
    byId("layout").addEventListener("click", () => this.switchLayout());
    byId("theme").addEventListener("click", () => {
      this.chooseTheme(!this.light);
      this.focusIfWhole();
    });
  }

  /** @param {Link | null} link One that has just been welcomed. */
  enter(link) {
    this.link = link;
    this.player.reset();
    this.sentView = "";
    if (byId("room").hidden) {
      byId("room").hidden = false;
      this.arrange();
      this.takeFocus();
    }
    this.sendView();
  }

  /** Leaves nothing for the next student to see. */
  exit() {
    this.link = null;
    this.player.clear();
    this.words.clear();
    byId("room").hidden = true;
  }

  /** @returns {import("./link.js").View} */
  view() {
    const size = sizeFor(byId("stage"), this.pictureOnly);
    return { ...size, pictureOnly: this.pictureOnly, light: this.light, hidden: document.hidden, judder: this.judder };
  }

  /** @param {Uint8Array} frame */
  takeFrame(frame) {
    const { grid } = this.player;
    const wasLight = grid.light;
    const isFirst = grid.rows === 0;
    const { queries, text, live } = this.player.take(frame, performance.now());
    if (queries > 0) {
      this.link?.type(STATUS_ANSWER.repeat(queries)); // at once, since the server times the link by it
    }
    if (live !== null) {
      this.words.showLive(JSON.parse(live));
    }
    if (text !== null) {
      this.words.show(JSON.parse(text));
    }
    const chosenInMenu = !isFirst && grid.light !== wasLight && grid.light !== this.light;
    if (chosenInMenu) {
      this.chooseTheme(grid.light);
    }
    if (this.player.playout.culprit() !== this.judder) {
      this.judder = this.player.playout.culprit();
      this.sendView();
    }
  }

  /** @param {string} bytes */
  type(bytes) {
    this.link?.type(bytes);
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    if (byId("room").hidden) {
      return;
    }
    if (event.key === "F2") {
      this.switchLayout();
      return;
    }
    const name = nameOf(event);
    if (name && !this.isForPage(name, event.target)) {
      event.preventDefault();
      this.type(bytesFor([name]));
    }
  }

  /**
   * Beside the words, the keys that move, or press a button, work as on any page. The others reach the run,
   * and so does an arrow that a button names: PgUp and PgDn are left to scroll with.
   * @param {string} name
   * @param {EventTarget | null} target
   */
  isForPage(name, target) {
    if (name === "esc") {
      return false;
    }
    const presses = name === "enter" || name === "space";
    const isNamedArrow = this.pictureOnly && ARROWS.has(name) && this.words.showsButtonFor(name);
    const moves = [...name].length > 1 && !presses && !isNamedArrow;
    const onControl = target instanceof Element && target.matches("button, summary");
    return target instanceof HTMLInputElement || (onControl && (presses || moves)) || (this.pictureOnly && moves);
  }

  switchLayout() {
    this.chosenPictureOnly = !this.pictureOnly;
    remember({ pictureOnly: this.chosenPictureOnly });
    this.arrange();
    this.takeFocus();
  }

  arrange() {
    this.pictureOnly = this.chosenPictureOnly ?? !suitsWholeScreen();
    this.words.takesFocus = this.pictureOnly;
    document.body.classList.toggle("picture", this.pictureOnly);
    document.body.classList.toggle("whole", !this.pictureOnly);
    this.canvas.setAttribute("role", this.pictureOnly ? "img" : "application");
    this.canvas.setAttribute("aria-label", this.pictureOnly ? PICTURE_LABEL : WHOLE_LABEL);
    this.canvas.tabIndex = this.pictureOnly ? -1 : 0;
    setText("layout", this.pictureOnly ? "Whole screen" : "Words and buttons (F2)");
    this.sendView();
    this.player.wake();
  }

  takeFocus() {
    (this.pictureOnly ? byId("title") : this.canvas).focus({ preventScroll: true });
  }

  focusIfWhole() {
    if (!this.pictureOnly) {
      this.canvas.focus();
    }
  }

  /** @param {boolean} light */
  chooseTheme(light) {
    this.light = light;
    remember({ light });
    this.showTheme();
    this.sendView();
  }

  showTheme() {
    document.documentElement.classList.toggle("light", this.light);
    setText("theme", this.light ? "Dark theme" : "Light theme");
  }

  sendView() {
    const view = this.view();
    if (JSON.stringify(view) !== this.sentView) {
      this.sentView = JSON.stringify(view);
      this.link?.send({ view });
    }
  }
}
