// Prints how long a wrong, small Python program takes in the page, once Python has loaded, against
// the command. Each time is a median, and the two take turns.

import { dirname, join } from "node:path";
import { fewest, ROOT } from "./command.js";
import { openPage } from "./measuring.js";

const ROUNDS = 3;
// Those of `benches/waiting.rs`.
const PROGRAMS = [
  "boj-16953/floor_halves.py",
  "boj-1107/digit_by_digit.py",
  "boj-16953/strips_all_ones.py",
];

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const page = await openPage();
for (const name of PROGRAMS) {
  const [problem, path] = [dirname(name), join(ROOT, "tests/programs", name)];
  const [ofCommand, ofPage] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const started = performance.now();
    fewest("check", problem, path);
    ofCommand.push(performance.now() - started);
    ofPage.push(await page.check(problem, path, { triesEdits: true }));
  }
  const [command, whole] = [median(ofCommand), median(ofPage.map((it) => it.milliseconds))];
  const shown = median(ofPage.map((it) => it.shown));
  const stall = Math.max(...ofPage.map((it) => it.stall));
  console.log(
    `${name}: ${(whole / command).toFixed(2)}× (${whole.toFixed()} ms against ${command.toFixed()});`,
    `shown after ${shown.toFixed()} ms; longest stall ${stall.toFixed()} ms`,
  );
}
await page.close();
