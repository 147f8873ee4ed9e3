// What the browser keeps between visits. Where storage is forbidden, it keeps nothing.

/** @typedef {{classId: string, name: string, token: string}} Seat */
/** @typedef {{version: 2, seat?: Seat, light?: boolean, pictureOnly?: boolean}} Memory */

// Two classes may be behind one proxy.
const KEY = "fixstep " + new URL(".", location.href).pathname;

/** @returns {Memory} */
export function recall() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "null");
    if (stored?.version === 1) { // it kept a code, which the next welcome replaces with a token
      const { classId, name, code } = stored.seat ?? {};
      return { ...stored, version: 2, seat: code && { classId, name, token: code } };
    }
    return stored?.version === 2 ? stored : { version: 2 };
  } catch {
    return { version: 2 };
  }
}

/** @param {Partial<Memory>} changes */
export function remember(changes) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...recall(), ...changes }));
  } catch {
    // Then a reload asks for the code again.
  }
}

/** @param {() => void} changed It is called when another tab has changed what is kept. */
export function watchMemory(changed) {
  addEventListener("storage", changed);
  addEventListener("pageshow", (event) => {
    if (event.persisted) { // a page that was kept for the Back button has missed such news
      changed();
    }
  });
}
