// A drill from the first try to the next drill, and its score.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { ROOT } from "./command.js";
import { assertUsable, box, button, follow, sees, visitor } from "./page-driver.js";

const visit = visitor();

describe("drills", () => {
  let page;
  before(async () => (page = await visit("#drills")));
  const points = () => page.locator(".points strong").innerText();
  async function attempt(input) {
    await box(page, "Your input").fill(input);
    await button(page, "Run it").click();
    return page.locator(".tried .notice").innerText();
  }

  test("every drill is listed", async () => {
    const count = readdirSync(join(ROOT, "drills")).filter((name) => name.endsWith(".toml")).length;
    assert.equal(await page.locator(".level a").count(), count);
    await assertUsable(page);
  });

  test("an illegal input is refused, and a miss shows both outputs", async () => {
    await page.locator(".level a").first().click();
    assert.match(await attempt("500001\n0"), /not legal/);
    assert.match(
      await attempt("5457\n3\n6 7 8"),
      /gets it right\s+It printed\s+6\s+Right answer\s+6/,
    );
    assert.match(await attempt("5457 \n3\n6 7 8\n"), /gets it right/);
    assert.equal(await page.locator(".at-fault, .lesson").count(), 0);
  });

  test("hints come one at a time", async () => {
    await page.getByRole("button", { name: "Show a hint" }).click();
    await sees(page, "Hint 1");
    assert.equal(await page.locator(".hint").count(), 1);
    await assertUsable(page);
  });

  test("a smaller counterexample scores more, and the smallest shows the mistake", async () => {
    assert.match(await attempt("200000\n1\n2"), /You broke it[^]*much smaller/);
    assert.equal(await points(), "60");
    assert.match(await attempt("20\n1\n2"), /You broke it[^]*as small as any/);
    assert.equal(await points(), "85");
    await sees(page, "The habit that finds it");
    assert.match(await page.locator(".at-fault").innerText(), /key = min/);
    await assertUsable(page);
  });

  test("giving up shows the mistake, and then nothing scores", async () => {
    await page.getByRole("link", { name: "Next drill" }).click();
    await button(page, "Give up and show the mistake").click();
    await sees(page, "nearest-prefix");
    assert.match(await attempt("10\n1\n0"), /You broke it/);
    assert.equal(await page.locator(".points").count(), 0);
  });

  test("a link's input waits for the button", async () => {
    await follow(page, "#drills/seek-1?input=0+0");
    await sees(page, "Hide and seek");
    assert.equal(await box(page, "Your input").inputValue(), "0 0");
    await button(page, "Run it").waitFor();
    assert.equal(await page.locator(".tried .notice").count(), 0);
  });

  test("scores survive a reload", async () => {
    await follow(page, "#drills");
    await page.reload();
    await sees(page, /^1 of \d+ broken · 85 points$/);
  });
});
