// The hall's addresses. The page decides nothing: each screen draws a model that the server sends.

import { BASE, Refusal } from "./api.js";
import { toast } from "./dialogs.js";
import { showDailies } from "./hall/dailies.js";
import { showHistory } from "./hall/history.js";
import { showMessage } from "./hall/message.js";
import { acceptDropsAndPastes, showOpen } from "./hall/open.js";
import { showPicker } from "./hall/picker.js";
import { followPrivateLink } from "./hall/profile.js";
import { showRules } from "./hall/rules.js";
import { showSettings } from "./hall/settings.js";
import { showSetup } from "./hall/setup.js";
import { showGame, showRoom } from "./play/screen.js";
import { startRouter } from "./router.js";
import { say } from "./sentences.js";
import { openSession, session } from "./session.js";

/** @import { Route, Screen } from "./router.js" */

/** @type {[RegExp, Route][]} */
const ROUTES = [
  [/^$/, showPicker],
  [/^new\/([^/]+)$/, showSetup],
  [/^play\/([^/]+)\/([^/]+)$/, showGame],
  [/^r\/([^/]+)$/, showRoom],
  [/^rules\/([^/]+)$/, showRules],
  [/^history(?:\/([^/]+))?$/, showHistory],
  [/^daily$/, showDailies],
  [/^open$/, showOpen],
  [/^settings$/, showSettings],
  [/^key$/, followPrivateLink],
];

let hasSession = false;

/** @param {Screen} screen */
async function open(screen) {
  try {
    if (!hasSession) await openSession();
    hasSession = true;
    const [pattern, route] = ROUTES.find(([pattern]) => pattern.test(screen.path)) ?? [];
    if (!pattern || !route) showMessage(screen, say("noPage"));
    else if (!session.hall && route !== showRoom) showMessage(screen, say("roomsOnly"));
    else await route(screen, ...(pattern.exec(screen.path) ?? []).slice(1));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showMessage(screen, error.message, { retry: error.code === "offline" });
  }
}

// The base is relative, and would shift with the address.
document.querySelector("base")?.setAttribute("href", BASE);

// Whatever a button asks of the server may be refused, and the sentence says why.
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refusal) {
    event.preventDefault();
    toast(event.reason.message);
  }
});

acceptDropsAndPastes();
startRouter(open);
