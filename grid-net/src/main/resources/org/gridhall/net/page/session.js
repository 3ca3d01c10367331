// The profile's settings, and the look that follows from them and from the system's.

import { BASE, post } from "./api.js";
import { setLanguage } from "./sentences.js";
import { recall, remember } from "./storage.js";

/** @import { Session, Settings } from "./models.js" */
/** @typedef {"system" | "light" | "dark"} Theme */

const SYSTEM_DARK = matchMedia("(prefers-color-scheme: dark)");
const SYSTEM_REDUCES_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Session} */
export let session = {
  hall: true,
  owner: false,
  settings: { dark: false, reduceMotion: false, sound: true, zoom: 100, language: null },
  url: null,
  languages: [],
};

/** Fires "change" when the look does. */
export const look = new EventTarget();

/** @param {{key?: string, replace?: boolean}} [link] that of another profile, to switch to */
export async function openSession(link = {}) {
  session = await post("session", link);
  await followLanguage();
  apply();
}

/**
 * A profile says only whether it wants dark. If not, each browser may follow its own system.
 * @returns {Theme}
 */
export function theme() {
  if (session.settings.dark) return "dark";
  return recall("theme") === "light" ? "light" : "system";
}

export const isDark = () => theme() === "dark" || (theme() === "system" && SYSTEM_DARK.matches);

export const reducesMotion = () => session.settings.reduceMotion || SYSTEM_REDUCES_MOTION.matches;

/** What asks the server for a picture in the present theme. */
export const themeQuery = () => (isDark() ? "?dark=1" : "");

/** Where the hall begins, for a link that is to work elsewhere. */
export const publicBase = () => session.url ?? BASE;

/** @param {Theme} wanted */
export function changeTheme(wanted) {
  remember("theme", wanted);
  return changeSettings({ dark: wanted === "dark" });
}

/** @param {Partial<Settings>} change */
export async function changeSettings(change) {
  session = { ...session, settings: { ...session.settings, ...change } };
  apply();
  await post("api/my/settings", session.settings, "PUT");
}

/** @param {string | null} language null for the browser's own */
export async function changeLanguage(language) {
  await changeSettings({ language });
  await followLanguage();
}

const followLanguage = () =>
  setLanguage(
    session.settings.language,
    session.languages.map(({ value }) => value),
  );

function apply() {
  const root = document.documentElement;
  root.style.colorScheme = isDark() ? "dark" : "light";
  root.style.fontSize = `${session.settings.zoom}%`;
  root.classList.toggle("still", reducesMotion());
  look.dispatchEvent(new Event("change"));
}

SYSTEM_DARK.onchange = SYSTEM_REDUCES_MOTION.onchange = apply;
