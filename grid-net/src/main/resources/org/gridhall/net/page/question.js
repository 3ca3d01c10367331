import { typedById, write } from "./dom.js";

/**
 * Asks in a dialog.
 * @param {string} question
 * @param {string} agree the label of the button that agrees
 * @param {string} [text] if given, the player may edit it
 * @returns {Promise<string | null>} the text, or null if the player cancels
 */
export function askPlayer(question, agree, text) {
  const dialog = typedById("question", HTMLDialogElement);
  const answer = typedById("answer", HTMLInputElement);
  write("question-text", question);
  write("agree", agree);
  answer.hidden = text === undefined;
  answer.value = text ?? "";
  dialog.returnValue = "";
  dialog.showModal();
  answer.select();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes" ? answer.value.trim() : null);
  });
}
