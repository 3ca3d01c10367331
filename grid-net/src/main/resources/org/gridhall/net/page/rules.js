import { byId, darkScheme, sentenceOf, typedById } from "./dom.js";
import { ask } from "./protocol.js";

/** @param {string} game */
export async function showRules(game) {
  const text = byId("rules-text");
  text.textContent = "Loading…";
  typedById("rules", HTMLDialogElement).showModal();
  try {
    const response = await ask(`api/games/${game}/rules${darkScheme.matches ? "?dark=1" : ""}`);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    text.replaceChildren(...page.body.childNodes);
  } catch (error) {
    text.textContent = sentenceOf(error);
  }
}
