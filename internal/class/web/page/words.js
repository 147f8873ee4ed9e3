// Shows the screen's words as HTML, and makes their buttons press keys.

import { byId, inputById, setText, update } from "./dom.js";
import { bytesFor, pasted } from "./input.js";
import { answerOf, buttonOf, menuBodyOf, passageOf, votesOf } from "./parts.js";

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
 * @property {Button[] | null} answers
 * @property {number} chosen
 * @property {Button[] | null} buttons
 * @property {import("./parts.js").Menu | null} menu
 * @property {Prompt | null} prompt
 */

export class Words {
  /** @param {(bytes: string) => void} type */
  constructor(type) {
    /** @type {Text | null} */
    this.text = null;
    this.takesFocus = false; // it does not while the canvas has the keyboard
    this.announced = "";

    byId("words").addEventListener("click", (event) => {
      const keys = /** @type {Element} */ (event.target).closest("[data-keys]")?.getAttribute("data-keys");
      if (keys) {
        type(bytesFor(keys.split(" ")));
      }
    });
    matchMedia("(orientation: landscape)").addEventListener("change", () => {
      if (this.takesFocus && !byId("card").hidden) {
        scrollToCard(); // a turn of the phone must not hide the last answer
      }
    });
    byId("prompt").addEventListener("submit", (event) => {
      event.preventDefault();
      const prompt = this.text?.prompt;
      if (prompt) {
        type(bytesFor([prompt.erase]) + pasted(inputById("prompt-line").value) + bytesFor([prompt.apply]));
      }
    });
  }

  /** @param {string} key By its name in the key map. */
  showsButtonFor(key) {
    const buttons = this.text?.buttons ?? [];
    return !byId("card").hidden && buttons.some((button) => button.key === key);
  }

  /** @param {Text} text */
  show(text) {
    const before = this.text;
    const hadFocus = byId("words").contains(document.activeElement);
    this.text = text;
    document.body.classList.toggle("words-only", text.wordsOnly);
    setText("rates", text.rates);
    setText("status", text.status);
    setText("notice", text.notice);
    showCard(text);
    showMenu(text);
    showPrompt(text.prompt, before?.prompt ?? null);

    const cardIsNew = this.announce(text);
    if (this.takesFocus) {
      moveFocus(text, before, hadFocus);
      if (cardIsNew) {
        scrollToCard();
      }
    }
  }

  /**
   * Has a screen reader say the card, and reports whether it is new. A count that ticks does not make it so.
   * @param {Text} text
   */
  announce(text) {
    const passages = (text.passages ?? []).map((passage) => passage.lead + passage.text);
    const answers = (text.answers ?? []).map((answer) => `${answer.key}: ${answer.label}.`);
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

/** Brings what is new into sight: the answers or votes under their question, or else the verdict. */
function scrollToCard() {
  const passages = [...byId("passages").children];
  const verdict = passages.find((passage) => passage.querySelector("strong:not(:empty)"));
  const question = byId("title").innerText.endsWith("?") ? byId("title") : byId("passages").querySelector(".accent");
  const lastChoice = byId("answers").lastElementChild ?? byId("votes").lastElementChild;

  byId("room").scrollTop = 0;
  if (lastChoice) {
    lastChoice.scrollIntoView({ block: "nearest" });
    question?.scrollIntoView({ block: "nearest" });
  } else if (verdict) {
    byId("passages").scrollIntoView({ block: "end" });
    verdict.scrollIntoView({ block: "nearest" });
  }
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
  update(byId("answers"), (text.answers ?? []).map((answer, i) => answerOf(answer, i + 1 === text.chosen)));
  update(byId("main-buttons"), buttons.filter((button) => button.isMain).map(buttonOf));
  update(byId("more-buttons"), buttons.filter((button) => !button.isMain).map(buttonOf));
}

/** @param {Text} text */
function showMenu({ menu, prompt }) {
  byId("menu").hidden = !menu || Boolean(prompt);
  if (menu) {
    setText("menu-title", menu.title);
    byId("menu-close").dataset.keys = menu.keys.close;
    update(byId("menu-body"), menuBodyOf(menu));
  }
}

/**
 * @param {Prompt | null} prompt
 * @param {Prompt | null} before
 */
function showPrompt(prompt, before) {
  byId("prompt").hidden = !prompt;
  if (prompt) {
    setText("prompt-hint", prompt.hint);
    byId("prompt-cancel").dataset.keys = prompt.close;
  }
  if (prompt && prompt.line !== before?.line) {
    inputById("prompt-line").value = prompt.line;
  }
}

/**
 * Puts the focus on what has just opened, or on the heading if its element has gone.
 * @param {Text} text
 * @param {Text | null} before
 * @param {boolean} hadFocus
 */
function moveFocus(text, before, hadFocus) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const lostFocus = hadFocus && (focused === document.body || focused.closest("[hidden]") !== null);
  if (text.prompt) {
    if (!before?.prompt) {
      byId("prompt-line").focus();
    }
  } else if (text.menu?.title !== before?.menu?.title) {
    byId(text.menu ? "menu-title" : "title").focus({ preventScroll: true });
    byId("room").scrollTop = 0;
  } else if (lostFocus) {
    byId(text.menu ? "menu-title" : "title").focus({ preventScroll: true });
  }
}
