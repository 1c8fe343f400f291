// Prints the page's longest stall while a run of 10,000 steps arrives, is stepped through, and is
// jumped about in. Half of the steps change a grid, so the record is nearly as large as one may be.
// A busy machine adds to a stall, but not to its processor time, so both are given.

import { launch, serve } from "./browser.js";
import { box, button, check, paste } from "./page-driver.js";

const LEAST_STEPS = 10_000;
/** A trace leaves out the rest of a loop after 500 steps, so there are many loops. */
const loops = (loop) => Array.from({ length: 26 }, (_, at) => loop(at + 1)).join("\n");
const PROGRAMS = {
  python: `a, b, c = ([[0] * 16 for _ in range(16)] for _ in range(3))
grid, row = [[0] * 12 for _ in range(12)], list(range(100))
${loops((k) => `for i in range(200):\n    grid[i % 12][i // 12 % 12] = ${k} + i // 144`)}
print(0)`,
  javascript: `const made = (n) => Array.from({ length: n }, () => Array(n).fill(0));
const [a, b, c, grid] = [16, 16, 16, 12].map(made), row = [...Array(100).keys()];
${loops((k) => `for (let i = 0; i < 200; i++)\n  grid[i % 12][(i / 12 | 0) % 12] = ${k} + (i / 144 | 0);`)}
console.log(0);`,
};

/** Runs in the page. A gap between two ticks of a quick timer is a stall. */
function watchForStalls() {
  let [last, stall] = [performance.now(), 0];
  setInterval(() => {
    const now = performance.now();
    [last, stall] = [now, Math.max(stall, now - last)];
  }, 4);
  window.takeStall = async () => {
    await new Promise((later) => setTimeout(later, 100));
    const longest = stall;
    stall = 0;
    return longest.toFixed();
  };
}

/** Runs in the page. It waits for each move to be drawn in full. */
async function move(places) {
  const section = document.querySelector(".run-steps");
  const slider = section.querySelector("input");
  for (const place of places) {
    if (place === "next")
      section.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    else Object.assign(slider, { value: place }).dispatchEvent(new Event("input"));
    do await new Promise(requestAnimationFrame);
    while (section.querySelector("[aria-busy=true]"));
  }
  return slider.valueAsNumber;
}

/** The longest stall during the work, and the most processor time that one of the page's tasks took. */
async function measured(page, work) {
  await page.evaluate(() => window.takeStall());
  await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
  await page.evaluate(() => void performance.mark("page"));
  await work();
  const stall = await page.evaluate(() => window.takeStall());
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find((it) => it.name === "page");
  const tasks = traceEvents.filter((it) => it.pid === pid && it.tid === tid);
  const longest = tasks.reduce((most, it) => Math.max(most, it.tdur ?? 0), 0);
  return `${stall} ms (${(longest / 1000).toFixed()} ms of processor time)`;
}

const [browser, server] = await Promise.all([launch(), serve()]);
for (const [language, text] of Object.entries(PROGRAMS)) {
  const page = await browser.newPage({ locale: "en-US", serviceWorkers: "block" });
  page.setDefaultTimeout(300_000);
  await page.goto(`${server.url}#boj-1697?input=5+17`);
  await page.getByText("Python is ready").waitFor();
  await box(page, "Your program").waitFor();
  await paste(page, text);
  await check(page);
  await page.evaluate(watchForStalls);

  const began = performance.now();
  const arriving = await measured(page, async () => {
    await button(page, "Step through the run").click();
    await page.locator(".run-steps :is(input, [role=alert])").waitFor();
  });
  const seconds = ((performance.now() - began) / 1000).toFixed();
  const [refusal] = await page.locator(".run-steps [role=alert]").allInnerTexts();
  if (refusal) throw new Error(refusal);
  const last = Number(await page.locator(".run-steps input").getAttribute("max"));
  if (last + 1 < LEAST_STEPS) throw new Error(`the run has only ${last + 1} steps`);

  const stepping = await measured(page, async () => {
    const reached = await page.evaluate(move, [last - 300, ...Array(300).fill("next")]);
    if (reached !== last) throw new Error(`stepping ended at ${reached}, and not at ${last}`);
  });
  // At the first step nothing is drawn yet, so each jump from there draws all anew.
  const jumps = Array.from({ length: 100 }, (_, at) => (at % 2 ? (at * 7919) % last : 0));
  const jumping = await measured(page, () => page.evaluate(move, jumps));
  console.log(`${language}, ${last + 1} steps, recorded in ${seconds} s. The longest stall:`);
  console.log(
    `  as they arrive: ${arriving}\n  over the last 300: ${stepping}\n  over 100 jumps: ${jumping}`,
  );
  await page.close();
}
await browser.close();
server.close();
