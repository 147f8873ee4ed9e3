// The page while a student is not in the class: the form to join, and why they are outside.

import { byId, inputById, renew, setText } from "./dom.js";

/** A refused student may try again for so many milliseconds. After that they have probably walked away. */
const TIME_TO_RETRY = 60000;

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
  /** @param {{join: (name: string, code: string) => void, comeBack: () => void, leave: () => void}} actions */
  constructor({ join, comeBack, leave }) {
    this.hasRoster = false;
    /** @type {number | undefined} */
    this.wipeTimer = undefined;
    inputById("code").value = takeCodeFromAddress();
    addEventListener("hashchange", () => {
      inputById("code").value = takeCodeFromAddress();
    });
    addEventListener("pagehide", () => this.wipe());
    byId("join").addEventListener("input", () => this.wipeLater());
    byId("join").addEventListener("submit", (event) => {
      event.preventDefault();
      this.wipeLater();
      join(inputById("name").value, inputById("code").value);
    });
    byId("come-back").addEventListener("click", comeBack);
    byId("forget").addEventListener("click", leave);
  }

  /** @param {boolean} hasRoster Then a personal code says who the student is. */
  askFor(hasRoster) {
    this.hasRoster = hasRoster;
    byId("name-field").hidden = hasRoster;
    inputById("name").required = !hasRoster;
    setText("code-label", hasRoster ? "Your personal code" : "Class code");
  }

  /**
   * The focus goes to the form even if there is a seat to come back to, or a stranger's Enter would take that.
   * @param {string} message
   * @param {string} comingBackAs The name on a seat that the student can have again, if there is one.
   */
  open(message, comingBackAs = "") {
    byId("door").hidden = false;
    byId("kept-seat").hidden = !comingBackAs;
    setText("come-back", comingBackAs && "Go on as " + comingBackAs);
    byId("join-button").classList.toggle("primary", !comingBackAs);
    this.setBusy(false);
    setText("door-message", message);

    const name = inputById("name");
    (name.required && !name.value ? name : inputById("code")).focus();
  }

  close() {
    byId("door").hidden = true;
    setText("come-back", "");
    this.wipe();
  }

  /** The next student may use this computer. */
  wipe() {
    clearTimeout(this.wipeTimer);
    renew("name");
    this.wipeCode();
  }

  wipeCode() {
    renew("code");
  }

  wipeLater() {
    clearTimeout(this.wipeTimer);
    this.wipeTimer = setTimeout(() => this.wipe(), TIME_TO_RETRY);
  }

  /** @param {boolean} isBusy */
  setBusy(isBusy) {
    setText("join-button", isBusy ? "Joining…" : "Join");
    setText("door-message", "");
  }
}
