import { html, nothing } from "./lit.js";

/**
 * Lines on a square of 16. Those named like an action's id go on its button.
 * @type {Record<string, string | undefined>}
 */
const ICONS = {
  left: "M14 8H2M7 3 2 8l5 5",
  close: "m3 3 10 10M13 3 3 13",
  more: "M8 3v.5M8 7.75v.5M8 12.5v.5",
  tick: "m3 8.5 3.5 3.5L13 4.5",
  rules: "M8 4 1.5 2.5v10L8 14l6.5-1.5v-10zv10",
  open: "M1.5 13V3h4.5l1.5 2h7v8z",
  statistics: "M2 2v12h12M5 10l3-4 2.5 2.5L14 4",
  settings: "M2 4.5h12M5.5 2.5v4M2 11.5h12M10.5 9.5v4",
  daily: "M2 3.5h12V14H2zM2 7h12M5 2v3m6-3v3",
  friend: "M6 7.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5M1.5 14a4.5 4.5 0 0 1 9 0M12.5 5v4m-2-2h4",
  play: "M4.5 2.5v11L13 8z",
  circle: "M8 2.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11",
  learn: "M8 3 1 6.5 8 10l7-3.5zM4 8.3V12q4 2.5 8 0V8.3",
  replay: "M4.5 2.5v11L13 8z",
  "solvers-line": "M4.5 2.5v11L13 8z",
  "copy-result": "M5.5 5.5H14V14H5.5zM2 10.5V2h8.5",
  review: "M2 2v12h12M5 10l3-4 2.5 2.5L14 4",
  pencil: "m2.5 13.5.7-3.2 8-8 2.5 2.5-8 8zM9.5 4 12 6.5",
  trial: "m2.5 13.5.7-3.2 8-8 2.5 2.5-8 8zM9.5 4 12 6.5",
  "keep-trial": "m3 8.5 3.5 3.5L13 4.5",
  "drop-trial": "m3 3 10 10M13 3 3 13",
  download: "M8 2v8M4.5 7 8 10.5 11.5 7M2 14h12",
  link: "m6 10 4-4M7 4l1-1a3.5 3.5 0 0 1 5 5l-1 1M9 12l-1 1a3.5 3.5 0 0 1-5-5l1-1",
  qr: "M2 2h4.5v4.5H2zm7.5 0H14v4.5H9.5zM2 9.5h4.5V14H2zm7.5 0h0m4.5 0h0m-2.25 2.25h0M9.5 14h0m4.5 0h0",
  flag: "M4 14.5v-13l9 3.5-9 3.5",
  fit: "M2 6V2h4m4 0h4v4m0 4v4h-4m-4 0H2v-4",
  new: "M8 2.5v11M2.5 8h11",
  restart: "M2.5 8a5.5 5.5 0 1 0 1.8-4L2 6m0-3.5V6h3.5",
  pause: "M5.5 3v10m5-10v10",
  resume: "M4.5 2.5v11L13 8z",
  hint: "M6 11.5V10a4.4 4.4 0 1 1 4 0v1.5zm.5 3h3",
  check: "m3 8.5 3.5 3.5L13 4.5",
  undo: "M5 3 2 6l3 3M2 6h8a3.5 3.5 0 0 1 0 7H7",
  redo: "m11 3 3 3-3 3m3-3H6a3.5 3.5 0 0 0 0 7h3",
  "take-back": "M5 3 2 6l3 3M2 6h8a3.5 3.5 0 0 1 0 7H7",
  "offer-draw": "M3 6h10M3 10h10",
  resign: "M3.5 14.5v-12h9l-2 3 2 3h-9",
  "first-move": "M12 3 7 8l5 5M4 3v10",
  "previous-move": "M10.5 3 5.5 8l5 5",
  "next-move": "m5.5 3 5 5-5 5",
  "last-move": "m4 3 5 5-5 5m8-10v10",
  best: "m8 1.8 1.9 4.1 4.4.5-3.3 3 .9 4.4L8 11.6l-3.9 2.2L5 9.4l-3.3-3 4.4-.5z",
  good: "m3 8.5 3.5 3.5L13 4.5",
  guess: "M2.5 2.5h11v11h-11zM5.5 5.5h0M8 8h0m2.5 2.5h0",
  mistake: "M8 2 1.5 13.5h13zM8 6.5v3m0 2h0",
  blunder: "M5.3 1.5h5.4l3.8 3.8v5.4l-3.8 3.8H5.3l-3.8-3.8V5.3zM6 6l4 4m0-4-4 4",
  study: "M7 2a5 5 0 1 0 0 10A5 5 0 0 0 7 2m3.6 8.6L14 14",
  "set-up": "m2.5 13.5.7-3.2 8-8 2.5 2.5-8 8zM9.5 4 12 6.5",
  engine: "M8 1.5V8M4.7 3.8a5.5 5.5 0 1 0 6.6 0",
  comment: "M2 2.5h12V11H7l-3 3v-3H2zM5 5.5h6M5 8h4",
  promote: "M8 13.5V3M3.5 7.5 8 3l4.5 4.5",
  "delete-line": "M2.5 4h11M6 4V2h4v2M4 4l.6 10h6.8L12 4",
  eraser: "M14 13.5H5.5L2 10l7.5-7.5L14 7l-6.5 6.5M5.5 6.5 10 11",
  "leave-review": "m3 3 10 10M13 3 3 13",
  "back-to-study": "m3 3 10 10M13 3 3 13",
  "next-in-file": "M2 8h12M9 3l5 5-5 5",
};

/** @param {string} name */
export const hasIcon = (name) => name in ICONS;

/** @param {string} name */
export const icon = (name) =>
  hasIcon(name)
    ? html`<svg class="icon icon-${name}" viewBox="0 0 16 16" aria-hidden="true">
        <path d=${ICONS[name]} />
      </svg>`
    : nothing;
