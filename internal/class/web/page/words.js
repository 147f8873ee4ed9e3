// Shows the screen's words as HTML, and makes their buttons press keys.

import { byId, inputById, renew, setText, update } from "./dom.js";
import { bytesFor, pasted } from "./input.js";
import { answerOf, buttonOf, codeOf, figuresOf, menuBodyOf, passageOf, votesOf } from "./parts.js";
import { Presses } from "./presses.js";
import { hintAtChoices, scrollToCard, scrollToChoices, scrollToCurrentLine } from "./scrolling.js";

/** @typedef {import("./parts.js").Button} Button */
/** @typedef {{line: string, hint: string, erase: string, apply: string, close: string}} Prompt */
/**
 * @typedef {object} Text
 * @property {string} rates
 * @property {boolean} wordsOnly
 * @property {string} title
 * @property {string} corner
 * @property {import("./parts.js").Passage[] | null} passages
 * @property {import("./parts.js").Votes[] | null} votes
 * @property {string} status
 * @property {string} state
 * @property {string} notice
 * @property {import("./link.js").Question} question
 * @property {string[] | null} answers
 * @property {number} chosen
 * @property {Button[] | null} buttons
 * @property {import("./parts.js").Menu | null} menu
 * @property {Prompt | null} prompt
 */
/** @typedef {{figures?: import("./parts.js").Figures[], listing?: import("./parts.js").CodeLine[]}} Live */

/** @type {Text} */
const NO_TEXT = {
  rates: "", wordsOnly: false, title: "", corner: "", passages: null, votes: null, status: "", state: "", notice: "",
  question: { number: 0, round: 0 }, answers: null, chosen: 0, buttons: null, menu: null, prompt: null,
};

export class Words {
  /**
   * @param {(bytes: string) => void} type
   * @param {(press: import("./link.js").Press) => void} press
   */
  constructor(type, press) {
    this.text = NO_TEXT;
    this.presses = new Presses(byId("words"), press);
    this.takesFocus = false; // it does not while the canvas has the keyboard
    this.announced = "";

    byId("room").addEventListener("scroll", hintAtChoices, { passive: true });
    matchMedia("(orientation: landscape)").addEventListener("change", () => {
      if (this.takesFocus && !byId("card").hidden) {
        scrollToChoices(); // a turn of the phone must not hide the last answer
      }
    });
    byId("prompt").addEventListener("submit", (event) => {
      event.preventDefault();
      const prompt = this.text.prompt;
      if (prompt) {
        type(bytesFor([prompt.erase]) + pasted(inputById("prompt-line").value) + bytesFor([prompt.apply]));
      }
    });
  }

  /** @param {string} key By its name in the key map. */
  showsButtonFor(key) {
    const buttons = this.text.buttons ?? [];
    return !byId("card").hidden && buttons.some((button) => button.key === key);
  }

  /** @param {Text} text */
  show(text) {
    const before = this.text;
    const hadFocus = byId("words").contains(document.activeElement);
    this.text = text;
    this.presses.show(text.question, layoutOf(text));
    document.body.classList.toggle("copying", Boolean(text.menu?.passages?.some((each) => each.tone === "command")));
    document.body.classList.toggle("words-only", text.wordsOnly);
    setText("rates", text.rates);
    setText("status", text.status);
    setText("notice", text.notice);
    showCard(text);
    showMenu(text);
    showPrompt(text.prompt, before.prompt);

    const cardIsNew = this.announce(text);
    if (this.takesFocus) {
      moveFocus(text, before, hadFocus);
      if (cardIsNew) {
        scrollToCard();
      }
    }
    hintAtChoices();
  }

  /** @param {Live} live */
  showLive({ figures, listing }) {
    update(byId("figures"), (figures ?? []).flatMap(figuresOf));
    update(byId("listing"), listing ? [codeOf(listing)] : []);
    scrollToCurrentLine();
  }

  clear() {
    this.show(NO_TEXT);
    this.showLive({});
    renew("prompt-line");
  }

  /**
   * Has a screen reader say the card, and reports whether it is new. A count that ticks does not make it so.
   * @param {Text} text
   */
  announce(text) {
    const passages = (text.passages ?? []).map(spokenOf);
    const answers = (text.answers ?? []).map((answer, i) => `${i + 1}: ${answer}.`);
    const votes = (text.votes ?? []).map((each) => `${each.choice}: ${each.bars.map((bar) => bar.figures)}.`);
    const spoken = [text.title.replace(/[^.?!]$/, "$&."), ...passages, ...answers, ...votes].join(" ");
    const gist = spoken.replace(/[\d.]+/g, "");
    if (gist === this.announced) {
      return false;
    }
    this.announced = gist;
    setText("announcement", spoken);
    return answers.length + votes.length > 0 || text.corner !== "";
  }
}

/**
 * Leaves out the count of a vote, which is no reason to hold a press up.
 * @param {Text} text
 */
function layoutOf({ title, corner, answers, buttons, menu }) {
  const page = answers?.length ? "" : corner;
  return JSON.stringify(menu ? menu.title : [title, page, buttons?.map((button) => button.label)]);
}

/** @param {import("./parts.js").Passage} passage */
function spokenOf({ lead, text, code }) {
  return code ? code.map((line) => line.code + (line.note ?? "")).join("\n") : lead + text;
}

/** @param {Text} text */
function showCard(text) {
  const buttons = text.buttons ?? [];
  byId("card").hidden = Boolean(text.menu || text.prompt);
  setText("title", text.title);
  setText("corner", text.corner);
  setText("state", text.state);
  update(byId("passages"), (text.passages ?? []).map(passageOf));
  update(byId("votes"), (text.votes ?? []).map((votes, i) => votesOf(votes, i + 1 === text.chosen)));
  update(byId("answers"), (text.answers ?? []).map((answer, i) => answerOf(answer, i + 1, text.chosen)));
  update(byId("main-buttons"), buttons.filter((button) => button.isMain).map(buttonOf));
  update(byId("more-buttons"), buttons.filter((button) => !button.isMain).map(buttonOf));
}

/** @param {Text} text */
function showMenu({ menu, prompt }) {
  byId("menu").hidden = !menu || Boolean(prompt);
  setText("menu-title", menu?.title ?? "");
  byId("menu-close").dataset.keys = menu?.keys.close;
  update(byId("menu-body"), menu ? menuBodyOf(menu) : []);
}

/**
 * @param {Prompt | null} prompt
 * @param {Prompt | null} before
 */
function showPrompt(prompt, before) {
  byId("prompt").hidden = !prompt;
  setText("prompt-hint", prompt?.hint ?? "");
  byId("prompt-cancel").dataset.keys = prompt?.close;
  if (prompt && prompt.line !== before?.line) {
    inputById("prompt-line").value = prompt.line;
  }
}

/**
 * Puts the focus on what has just opened, or on the heading if its element has gone.
 * @param {Text} text
 * @param {Text} before
 * @param {boolean} hadFocus
 */
function moveFocus(text, before, hadFocus) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const lostFocus = hadFocus && (focused === document.body || focused.closest("[hidden]") !== null);
  if (text.prompt) {
    if (!before.prompt) {
      byId("prompt-line").focus();
    }
  } else if (text.menu?.title !== before.menu?.title) {
    byId(text.menu ? "menu-title" : "title").focus({ preventScroll: true });
    byId("room").scrollTop = 0;
    byId("menu-body").querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  } else if (lostFocus) {
    byId(text.menu ? "menu-title" : "title").focus({ preventScroll: true });
  }
}
