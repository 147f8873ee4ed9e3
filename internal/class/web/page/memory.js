// What the browser keeps between visits. Where storage is forbidden, it keeps nothing.

/** @typedef {{classId: string, name: string, code: string}} Seat */
/** @typedef {{version: 1, seat?: Seat, light?: boolean, pictureOnly?: boolean}} Memory */

// Two classes may be behind one proxy.
const KEY = "fixstep " + new URL(".", location.href).pathname;

/** @returns {Memory} */
export function recall() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "null");
    return stored?.version === 1 ? stored : { version: 1 };
  } catch {
    return { version: 1 };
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
