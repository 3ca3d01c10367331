// A language that is made of the English files, for every server that this process starts. Its
// vowels have accents, so what is left in English stands out, and its texts are 30% longer.

import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import english from "../../main/resources/org/gridhall/net/page/languages/en.js";

/** Ossetian, whose dates have no Latin letters. */
export const PSEUDO = "os";

const ROOT = fileURLToPath(new URL("../../../../", import.meta.url));
const GROWTH = 0.3;

const folder = mkdtempSync(join(tmpdir(), "gridhall-language-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
process.env.GRIDHALL_OPTS = `${process.env.GRIDHALL_OPTS ?? ""} -Xbootclasspath/a:${folder}`;

/**
 * Between an odd number of braces is a pattern's syntax, which stays.
 * @param {string} pattern
 */
export function translate(pattern) {
  let depth = 0;
  return pattern.replace(/\\\w+|[{}]|[a-z]+/gi, (part) => {
    depth += part === "{" ? 1 : part === "}" ? -1 : 0;
    if (depth % 2 === 1 || !/^[a-z]/i.test(part)) return part;
    const marked = part.replace(/[aeiouy]/gi, (vowel) => `${vowel}\u0301`.normalize());
    return marked + "ñ".repeat(Math.round(GROWTH * part.length));
  });
}

/** @type {(path: string, text: string) => void} */
function write(path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

/**
 * @param {RegExp} names
 * @param {RegExp} line its first group stays, and its second is translated
 */
function translateFiles(names, line) {
  const files = readdirSync(ROOT)
    .filter((module) => /^(grid-|game-|launcher)/.test(module))
    .flatMap((module) =>
      readdirSync(join(ROOT, module, "src/main"), { recursive: true }).map((file) =>
        join(module, "src/main", `${file}`),
      ),
    );
  for (const file of files.filter((name) => names.test(name))) {
    const text = readFileSync(join(ROOT, file), "utf8");
    write(
      file.replace(/.*resources./, "").replace(".", `_${PSEUDO}.`),
      text.replace(line, (_, kept, words) => kept + translate(words)),
    );
  }
}

translateFiles(/\b[a-z]+\.properties$/, /^([\w.-]*=?)(.*)/gm);
translateFiles(/\brules\.md$/, /^((?:```|position:|options:|moves:|marks:).*|caption:|)(.*)/gm);
const sentences = Object.entries(english).map(([key, text]) => [key, translate(text)]);
write(
  `org/gridhall/net/page/languages/${PSEUDO}.js`,
  `export default ${JSON.stringify(Object.fromEntries(sentences))};`,
);
