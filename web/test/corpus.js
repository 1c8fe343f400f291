// `node test/corpus.js [PATTERN]` checks the corpus's Python and JavaScript programs in the page.
// Each is held to its label, as `tests/corpus.rs` holds the command. Only "cannot tell here" may
// stand in for that, and for one program in twenty at most.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "./command.js";
import { openPage } from "./measuring.js";

const FOLDER = join(ROOT, "tests/programs");
const pattern = new RegExp(process.argv[2] ?? "");
// A problem's id has a hyphen. The other folders hold programs for other tests.
const all = readdirSync(FOLDER, { recursive: true }).filter((name) =>
  /-.*\/.*\.(py|js)$/.test(name),
);
const names = all.filter((name) => pattern.test(name)).sort();
assert.ok(names.length > 0, "no program matches");

const page = await openPage();
const [untold, wrong] = [[], []];
let longestStall = 0;
for (const name of names) {
  const path = join(FOLDER, name);
  const [, verdicts, mistakes = "none"] = /expect: (\S+)(?: (\S+))?/.exec(
    readFileSync(path, "utf8"),
  );
  const {
    verdict,
    mistake = "none",
    text,
    stall,
    milliseconds,
  } = await page.check(dirname(name), path, { triesEdits: false });
  const agrees = verdicts.split("|").includes(verdict) && mistakes.split("|").includes(mistake);
  longestStall = Math.max(longestStall, stall);
  const figures = `${(milliseconds / 1000).toFixed(1)} s, stall ${Math.round(stall)} ms`;
  console.log(
    `${agrees ? "ok" : "DIFFERS"} ${name}: ${verdict ?? "no verdict"} ${mistake}, ${figures}`,
  );
  if (agrees) continue;
  console.log(text);
  (text.includes("Cannot tell here") ? untold : wrong).push(name);
}
await page.close();

console.log(`${names.length - untold.length - wrong.length} of ${names.length} agree`);
console.log(`longest stall: ${Math.round(longestStall)} ms`);
assert.deepEqual(wrong, []);
assert.ok(untold.length <= all.length / 20, `cannot tell: ${untold.join(", ")}`);
