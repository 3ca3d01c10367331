// What happens once, and so is in no view.

import { pictureOf } from "../board/layers.js";
import { copy } from "../clipboard.js";
import { ask } from "../dialogs.js";
import { showMessage } from "../hall/message.js";
import { reducesMotion, session } from "../session.js";
import { throwConfetti } from "./confetti.js";
import { download, offerFile } from "./files.js";
import { playSound } from "./sound.js";
import { askForComment } from "./study.js";

/** @import { Events, GameEvent } from "../models.js" */
/** @import { PlayScreen } from "./screen.js" */

/** @type {{[Type in keyof Events]: (play: PlayScreen, event: Events[Type]) => unknown}} */
const REACTIONS = {
  ask: askAndPerform,
  failed: askAndPerform,
  prompt: askForComment,
  // The view already shows why.
  refused: () => {},
  file: (_, file) => offerFile(file),
  image: (_, { name, drawing, turned }) =>
    pictureOf(drawing, turned).toBlob((picture) => picture && download(name, picture)),
  copy: (_, { text, done }) => copy(text, done),
  sound: (_, { cue }) => {
    if (session.settings.sound) playSound(cue);
    if (cue === "win" && !reducesMotion()) throwConfetti();
  },
  online: (play, { online }) => play.setOnline(online),
  closed: ({ screen }, { reason }) => showMessage(screen, reason),
};

/**
 * An event that this page does not know is passed over.
 * @param {PlayScreen} play
 * @param {GameEvent} event
 */
export function react(play, event) {
  REACTIONS[event.type]?.(play, /** @type {never} */ (event));
}

/**
 * @param {PlayScreen} play
 * @param {Events["failed"]} question
 */
async function askAndPerform(play, question) {
  const seen = play.view;
  const choice = await ask({ ...question, signal: play.gameSignal });
  if (choice) play.perform(choice, seen);
}
