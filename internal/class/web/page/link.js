// One WebSocket to the class. messages.go has the same types.

/**
 * @typedef {{columns: number, rows: number, pictureOnly: boolean, light: boolean, hidden: boolean,
 *   judder: import("./playout.js").Culprit}} View
 */
/** @typedef {{number: number, round: number}} Question Its number is 0 while none is open. */
/** @typedef {{question: Question} & ({choice: number} | {keys: string[]} | import("./input.js").Pointing)} Press */
/** @typedef {{name: string, token: string, resumeCode?: string}} Welcome A personal code is never sent back. */
/** @typedef {{code: string, name: string, view: View}} Hello */
/** @typedef {{id: string, hasRoster: boolean, edition: string}} ClassFacts */
/**
 * @typedef {"left" | "wrong-code" | "full" | "removed" | "taken-over" | "class-over" | "interrupted" | "other"
 *   | "blocked"} Reason The last is not the server's: the socket never opened.
 */
/**
 * @typedef {object} Listener
 * @property {(welcome: Welcome) => void} welcome
 * @property {() => void} quit The student has pressed the key for that.
 * @property {(frame: Uint8Array) => void} frame
 * @property {(reason: Reason, detail: string) => void} end Called once, unless the link is abandoned.
 */

// In milliseconds. A browser does not notice lost Wi-Fi for minutes, so a quiet server is asked whether it is there.
const WELCOME_WAIT = 15000;
const QUIET_TIME = 5000;
const PONG_WAIT = 5000;

const utf8 = new TextEncoder();

/** @returns {Promise<ClassFacts | null>} Null if the server cannot be reached. */
export async function askAboutClass() {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PONG_WAIT);
  try {
    const response = await fetch("class", { signal: giveUp.signal });
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Has the server end a token. If that cannot be reached, the token is still gone from this browser.
 * @param {string} token
 */
export function revoke(token) {
  fetch("leave", { method: "POST", body: token, keepalive: true }).catch(() => {});
}

export class Link {
  /**
   * @param {() => Hello} hello
   * @param {Listener} listener
   */
  constructor(hello, listener) {
    this.listener = listener;
    this.isWelcome = false;
    this.awaitsPong = false;
    this.timer = setTimeout(() => this.end("interrupted"), WELCOME_WAIT);

    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    this.socket = new WebSocket(address);
    this.socket.binaryType = "arraybuffer";
    this.socket.onclose = () => this.end("blocked");
    this.socket.onopen = () => {
      this.socket.onopen = null; // it holds the code
      this.socket.onclose = () => this.end("interrupted");
      this.socket.send(JSON.stringify(hello()));
    };
    this.socket.onmessage = (event) => this.receive(event.data);
  }

  /** @param {string} bytes As a terminal would send them. */
  type(bytes) {
    if (this.isWelcome) {
      this.socket.send(utf8.encode(bytes));
    }
  }

  /** @param {{view: View} | {press: Press}} request */
  send(request) {
    if (this.isWelcome) {
      this.socket.send(JSON.stringify(request));
    }
  }

  /** Ends the link unless the server soon sends something. A hidden page leaves the asking to the server. */
  check() {
    if (!this.isWelcome || this.awaitsPong || document.hidden) {
      return;
    }
    this.awaitsPong = true;
    this.socket.send(JSON.stringify({ ping: true }));
    this.after(PONG_WAIT, () => this.end("interrupted"));
  }

  abandon() {
    clearTimeout(this.timer);
    this.isWelcome = false;
    this.socket.onopen = null;
    this.socket.onmessage = null;
    this.socket.onclose = null;
    this.socket.close();
  }

  /** @param {string | ArrayBuffer} message */
  receive(message) {
    this.awaitsPong = false;
    this.after(QUIET_TIME, () => this.check());
    if (typeof message !== "string") {
      this.listener.frame(new Uint8Array(message));
      return;
    }
    const reply = JSON.parse(message);
    if (reply.kind === "welcome") {
      this.isWelcome = true;
      this.listener.welcome(reply);
    } else if (reply.kind === "quit") {
      this.listener.quit();
    } else if (reply.kind === "farewell") {
      this.end(reply.reason, reply.detail);
    }
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} work It takes the place of any that was waiting.
   */
  after(milliseconds, work) {
    clearTimeout(this.timer);
    this.timer = setTimeout(work, milliseconds);
  }

  /** @param {Reason} reason */
  end(reason, detail = "") {
    this.abandon();
    this.listener.end(reason, detail);
  }
}
