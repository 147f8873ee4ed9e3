// What a student is told while they are outside the class.

/** @typedef {import("./link.js").Reason} Reason */

const BLOCKED = "The page loads, but its WebSocket is refused. On an iPhone, iPad or Mac, turn iCloud Private Relay " +
  "off for this network. Otherwise tell the teacher: a proxy needs --web-host.";

/** @type {Record<Reason, string>} */
const MESSAGES = {
  "left": "You have left the class.",
  "wrong-code": "That code is wrong. Type it again.",
  "full": "The class is full. Tell the teacher, or try again in a moment.",
  "removed": "The teacher has removed you from the class.",
  "taken-over": "You are now in the class from another tab or device.",
  "class-over": "The class has ended.",
  "interrupted": "The class does not answer. It may have ended, or be out of this network's reach.",
  "blocked": BLOCKED,
  "other": "Your connection was ended: ",
};

export const SEAT_IS_GONE = "This browser no longer has your place. Please join again.";
export const LEAVE_QUESTION = "Leave the class? If you join again with the class code, you count as a new student.";

/**
 * A server that has stopped and a network that is down look alike, unless the device knows that it has none.
 * @param {Reason} reason
 */
export function messageFor(reason) {
  const isOffline = reason === "interrupted" && !navigator.onLine;
  return isOffline ? "This device is offline. Check your Wi-Fi." : MESSAGES[reason];
}
