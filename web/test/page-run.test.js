// Stepping through a run, and the plot of its cost. The tests share one page.

import assert from "node:assert/strict";
import { before, describe, test } from "node:test";
import { assertUsable, button, check, follow, paste, sees, visitor } from "./page-driver.js";

const visit = visitor();

const MAZE = `const [size, ...maze] = require("fs").readFileSync(0, "utf8").trim().split("\\n");
function count(rows) {
  const seen = rows.map((row) => [...row].map(() => 0));
  seen[1][0] = 7;
  return "<b>" + seen.length;
}
console.log(count(maze));`;

describe("a run", () => {
  let page;
  before(async () => (page = await visit("#boj-2178?input=2+2%0A10%0A11")));
  const steps = () => page.getByRole("region", { name: "The run, step by step" });
  const plot = () => page.getByRole("region", { name: "How its work grows" });
  const markedLine = () => page.locator(".at-step").innerText();
  const reaches = (step) => steps().getByText(`Step ${step} of`).waitFor();

  test("is stepped through both ways, with its line, its changes and its end", async () => {
    await paste(page, MAZE);
    assert.match(await check(page), /Wrong answer/);
    await button(page, "Step through the run").click();
    await reaches(1);
    for (let step = 1; step < 5; step++) await page.keyboard.press("ArrowRight");
    await reaches(5);
    assert.match(await markedLine(), /seen\[1\]\[0\] = 7/);
    const grid = steps().getByRole("group", { name: "seen" });
    assert.deepEqual(await grid.locator(".cell").allInnerTexts(), ["0", "0", "7", "0"]);
    assert.deepEqual(await steps().locator("mark").allInnerTexts(), ["7"]);
    await sees(page, 'count(rows=["10", "11"])');
    await assertUsable(page);

    await button(page, "Back").click();
    await reaches(4);
    assert.deepEqual(await grid.locator(".cell").allInnerTexts(), ["0", "0", "0", "0"]);
    await button(page, "Last").click();
    await sees(page, "Line 7 printed <b>2, where the expected output has 3.");
    assert.equal((await steps().locator(".printed").innerText()).trim(), "<b>2");
    assert.equal(await grid.count(), 0);
    await steps().getByRole("slider").fill("0");
    await reaches(1);
    assert.equal(await steps().locator(".printed").count(), 0);

    await page.keyboard.press("Escape");
    await steps().waitFor({ state: "detached" });
    await page.locator(".at-step").waitFor({ state: "detached" });
  });

  test("that holds several large grids has them all drawn", async () => {
    const grids = "const [a, b, c] = [1, 2, 3].map((it) => Array(12).fill(Array(12).fill(it)));";
    await paste(page, `${grids}\nconsole.log(0);`);
    await check(page);
    await button(page, "Step through the run").click();
    for (const [name, value] of Object.entries({ a: "1", b: "2", c: "3" })) {
      const cells = steps().getByRole("group", { name, exact: true }).locator(".cell");
      await cells.first().waitFor({ state: "attached" });
      assert.deepEqual(await cells.allTextContents(), Array(144).fill(value));
    }
  });

  test("of a long program keeps its line in the editor's view", async () => {
    await paste(page, `let count = 0;\n${"count++;\n".repeat(80)}console.log(count);`);
    await check(page);
    await button(page, "Step through the run").click();
    await reaches(1);
    for (const [end, text] of [
      ["Last", "console.log"],
      ["First", "let count"],
    ]) {
      await button(page, end).click();
      await page.waitForFunction((start) => {
        const line = document.querySelector(".at-step");
        if (!line?.textContent.startsWith(start)) return false;
        const [it, view] = [line, line.closest(".cm-scroller")].map((e) =>
          e.getBoundingClientRect(),
        );
        return it.top >= view.top && it.bottom <= view.bottom;
      }, text);
    }
  });

  test("that passes is counted on request, and plotted against the limit", async () => {
    await follow(page, "#boj-1463");
    await paste(
      page,
      `const n = Number(require("fs").readFileSync(0, "utf8")), least = [0, 0];
for (let x = 2; x <= n; x++)
  least[x] = 1 + Math.min(least[x - 1], x % 2 ? n : least[x / 2], x % 3 ? n : least[x / 3]);
console.log(least[n]);`,
    );
    assert.match(await check(page), /Accepted/);
    await button(page, "Is it fast enough?").click();
    await plot()
      .getByRole("img", { name: /Its steps grow like N/ })
      .waitFor();
    await plot().getByText("The counts, as a table").click();
    const row = await plot().getByRole("row").last().getByRole("cell").allInnerTexts();
    assert.equal(row[0], "1,000,000");
    assert.ok(Math.abs(row[1].replaceAll(",", "") - 1e6) < 100, row[1]);
    await assertUsable(page);
  });

  test("that is long only by the clock gets no verdict, and is counted unasked", async () => {
    await follow(page, "#boj-1463?input=10");
    await paste(page, "setTimeout(() => console.log(3), 1e6);");
    assert.match(
      await check(page),
      /Cannot tell here[^]*too few to call it a hang[^]*The input: 10/,
    );
    assert.equal(await page.locator("[data-verdict]").count(), 0);
    await plot()
      .getByText(/had not ended after/)
      .waitFor();
  });
});
