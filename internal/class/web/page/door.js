// The page while a student is not in the class: the form to join, and why they are outside.

import { byId, inputById, setText } from "./dom.js";

/** Returns the class code that a QR code put after #, and takes it out of the address. */
function takeCodeFromAddress() {
  const written = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  try {
    return decodeURIComponent(written);
  } catch {
    return written;
  }
}

export class Door {
  /**
   * @param {(name: string, code: string) => void} join
   * @param {() => void} comeBack
   */
  constructor(join, comeBack) {
    this.hasRoster = false;
    this.name = inputById("name");
    this.code = inputById("code");
    this.code.value = takeCodeFromAddress();
    addEventListener("hashchange", () => {
      this.code.value = takeCodeFromAddress();
    });
    byId("join").addEventListener("submit", (event) => {
      event.preventDefault();
      join(this.name.value, this.code.value);
    });
    byId("come-back").addEventListener("click", comeBack);
  }

  /** @param {boolean} hasRoster Then a personal code says who the student is. */
  askFor(hasRoster) {
    this.hasRoster = hasRoster;
    byId("name-field").hidden = hasRoster;
    this.name.required = !hasRoster;
    setText("code-label", hasRoster ? "Your personal code" : "Class code");
  }

  /**
   * @param {string} message
   * @param {string} comingBackAs The name on a seat that the student can have again, if there is one.
   */
  open(message, comingBackAs = "") {
    byId("door").hidden = false;
    byId("come-back").hidden = !comingBackAs;
    setText("come-back", "Go on as " + comingBackAs);
    byId("join-button").classList.toggle("primary", !comingBackAs);
    this.setBusy(false);
    setText("door-message", message);

    const needsName = this.name.required && !this.name.value;
    const field = needsName ? this.name : this.code;
    (comingBackAs ? byId("come-back") : field).focus();
  }

  close() {
    byId("door").hidden = true;
    this.name.value = ""; // the next student may use this computer
    if (this.hasRoster) {
      this.code.value = "";
    }
  }

  /** @param {boolean} isBusy */
  setBusy(isBusy) {
    setText("join-button", isBusy ? "Joining…" : "Join");
    setText("door-message", "");
  }
}
