// Keeps what matters in sight, on a screen that is too small for all of the words.

import { byId } from "./dom.js";

function lastChoice() {
  return byId("answers").lastElementChild ?? byId("votes").lastElementChild;
}

/** Brings what is new into sight. A question is read from its start, even if its choices are then out of sight. */
export function scrollToCard() {
  const passages = [...byId("passages").children];
  const verdict = passages.find((passage) => passage.querySelector("strong:not(:empty)"));

  byId("room").scrollTop = 0;
  if (verdict && !byId("answers").hasChildNodes()) {
    byId("passages").scrollIntoView({ block: "end" });
    verdict.scrollIntoView({ block: "nearest" });
  } else if (lastChoice()) {
    lastChoice()?.scrollIntoView({ block: "nearest" });
    const question = byId("passages").querySelector(".accent");
    const start = byId("votes").hasChildNodes() && question ? question : byId("title");
    start.scrollIntoView({ block: "nearest" });
  }
  hintAtChoices();
}

/** Is for a phone that has been turned. Its user has read the start by now. */
export function scrollToChoices() {
  scrollToCard();
  lastChoice()?.scrollIntoView({ block: "nearest" });
}

/** Moves only the debugger's listing, so that its buttons stay under the finger. */
export function scrollToCurrentLine() {
  const line = byId("listing").querySelector("[aria-current=true]");
  if (line instanceof HTMLElement && line.parentElement) {
    line.parentElement.scrollTop = line.offsetTop - line.parentElement.clientHeight / 2;
  }
}

/** Says so while there are choices further down. */
export function hintAtChoices() {
  const last = byId("answers").lastElementChild?.getBoundingClientRect();
  const isBelow = last && last.top + last.height / 2 > byId("state-line").getBoundingClientRect().top;
  byId("below").hidden = !isBelow;
}
