// What this browser keeps: the player's name, and a token for each room.

const PREFIX = "gridhall.";

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @returns {boolean} false if the browser forbids storage
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} room */
export function tokenFor(room) {
  // Unlike randomUUID, getRandomValues exists on plain http.
  const token =
    recall(`token.${room}`) ??
    Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
      byte.toString(16).padStart(2, "0"),
    ).join("");
  remember(`token.${room}`, token);
  return token;
}
