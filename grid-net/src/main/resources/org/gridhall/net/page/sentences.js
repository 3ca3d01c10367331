// The page's language, and its own sentences in that: one module of "languages" for each.

import english from "./languages/en.js";

/** @typedef {typeof english} Sentences */

/** @type {Sentences} */
let sentences = english;

/** The language with its country, if the browser names one; such as "fr" or "de-CH". */
export let locale = "en";

/**
 * Loads the chosen language, or else the first of the browser's that is on offer.
 * @param {string | null} chosen
 * @param {string[]} offered
 */
export async function setLanguage(chosen, offered) {
  const wanted = chosen ? [chosen] : [...navigator.languages.map(languageOf), "en"];
  const language = wanted.find((one) => offered.includes(one)) ?? "en";
  sentences = language === "en" ? english : { ...english, ...(await load(language)) };
  locale = navigator.languages.find((tag) => languageOf(tag) === language) ?? language;
  // Intl refuses some of what a system may call its locale, such as "en-US@posix".
  locale = /^[a-z]{2}-[A-Z]{2}\b/.exec(locale)?.[0] ?? language;
  document.documentElement.lang = language;
}

/** @param {string} tag */
const languageOf = (tag) => tag.split("-")[0];

/**
 * The page still works in English if a module is missing or does not arrive.
 * @type {(language: string) => Promise<Partial<Sentences>>}
 */
const load = (language) =>
  import(`./languages/${language}.js`).then(
    (module) => module.default,
    () => ({}),
  );

/** @type {(value: number, options?: Intl.NumberFormatOptions) => string} */
export const number = (value, options = { maximumFractionDigits: 2 }) =>
  value.toLocaleString(locale, options);

/**
 * @param {keyof Sentences} key
 * @param {(string | number)[]} parts for {0}, {1} and so on
 */
export const say = (key, ...parts) =>
  sentences[key].replace(/\{(\d)\}/g, (_, index) => {
    const part = parts[index];
    return typeof part === "number" ? number(part) : part;
  });
/**
 * Returns a shortcut such as "Shift+Left" with the names that its keys have in the language.
 * @param {string} shortcut
 */
export const keyNames = (shortcut) =>
  shortcut.replace(
    /\w+/g,
    (name) => sentences[/** @type {keyof Sentences} */ (`key.${name}`)] ?? name,
  );
