import { get } from "../api.js";
import { showDialog } from "../dialogs.js";
import { html } from "../lit.js";
import { reopen } from "../router.js";
import { say } from "../sentences.js";
import { changeLanguage, changeSettings, changeTheme, session, theme } from "../session.js";
import { bar, dropDown, segments } from "../widgets.js";
import { profile } from "./profile.js";

/** @import { Screen } from "../router.js" */
/** @import { Theme } from "../session.js" */
/** @import { Input } from "../widgets.js" */

/** @type {Theme[]} */
const THEMES = ["system", "light", "dark"];
const ZOOMS = [100, 125, 150, 175, 200];

/** @param {Screen} screen */
export async function showSettings(screen) {
  const key = await get("api/my/key");
  screen.show(
    say("settings"),
    () =>
      html`${bar({ title: say("settings") })}
        <main class="page narrow">
          <section class="card stack">
            <h2>${say("lookAndSound")}</h2>
            ${controls()}
          </section>
          <section class="card stack">
            <h2>${say("profile")}</h2>
            ${profile(key)}
          </section>
        </main>`,
  );
}

/** Shows the settings above a game. */
export const showSettingsSheet = () => showDialog(say("settings"), controls);

function controls() {
  const themes = THEMES.map((value) => ({ value, label: say(`theme.${value}`) }));
  const zooms = ZOOMS.map((zoom) => ({ value: `${zoom}`, label: say("percent", zoom) }));
  const languages = [{ value: "", label: say("language.system") }, ...session.languages];
  const language = session.settings.language ?? "";
  return [
    dropDown(
      { key: "language", label: say("language"), value: language, choices: languages },
      (value) => changeLanguage(value || null).then(reopen),
    ),
    segments({ key: "theme", label: say("theme"), value: theme(), choices: themes }, (value) =>
      changeTheme(/** @type {Theme} */ (value)),
    ),
    dropDown(
      { key: "zoom", label: say("zoom"), value: `${session.settings.zoom}`, choices: zooms },
      (value) => changeSettings({ zoom: Number(value) }),
    ),
    toggle("sound"),
    toggle("reduceMotion"),
  ];
}

/** @param {"sound" | "reduceMotion"} key */
const toggle = (key) =>
  html`<label class="toggle">
    <input
      type="checkbox"
      .checked=${session.settings[key]}
      @change=${(/** @type {Input} */ event) => changeSettings({ [key]: event.target.checked })}
    />${say(key)}
  </label>`;
