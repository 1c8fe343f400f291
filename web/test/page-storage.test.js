// What the browser keeps, and what happens when it cannot.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertUsable, box, button, follow, paste, sees, textOf, visitor } from "./page-driver.js";

const visit = visitor();
const code = (page, editor = "Your program") => box(page, editor).innerText();

/** Runs `work` on a new page, and closes it so that it takes no time from the next. */
function visiting(hash, options, work) {
  return async () => {
    const page = await visit(hash, options);
    try {
      await work(page);
    } finally {
      await page.context().close();
    }
  };
}

async function assertKeptOnScreen(page, warning) {
  await paste(page, "print(1)");
  await sees(page, warning);
  await follow(page, "#solve");
  await follow(page, "#boj-1107");
  assert.equal(await code(page), "print(1)");
}

test(
  "code survives a reload, a link, and an example that is declined",
  visiting("#boj-1107", {}, async (page) => {
    await paste(page, "print(1)");
    await follow(page, "#boj-1107?input=1+0&code=print(2)");
    await page.reload();
    assert.equal(await box(page, "Your input").inputValue(), "1 0");
    assert.equal(await page.locator(".outcome[data-state]").count(), 0);
    page.once("dialog", (dialog) => dialog.dismiss());
    await button(page, "Try an example").click();
    assert.equal(await code(page), "print(1)");
  }),
);

test(
  "the language is the browser's until it is switched",
  visiting("", { locale: "ko-KR" }, async (page) => {
    await button(page, "검사").waitFor();
    await assertUsable(page);
    await button(page, "English").click();
    await page.reload();
    await button(page, "Check").waitFor();
    assert.equal(await page.getAttribute("html", "lang"), "en");
  }),
);

const FORMAT_1 = `() => {
  for (const [key, entry] of Object.entries(${textOf("web/test/fixtures/storage-1.json")}))
    localStorage.setItem(key, JSON.stringify(entry));
}`;

test(
  "format 1 still opens",
  visiting("", { locale: "ko-KR", prepare: FORMAT_1 }, async (page) => {
    assert.equal(await code(page), "print(4)");
    await sees(page, "seek.py");
    await follow(page, "#any");
    assert.equal(await code(page, "Reference program"), "print(5)");
    assert.equal(await box(page, "Layout").inputValue(), "N K");
    await follow(page, "#file");
    await sees(page, "old.toml");
    await follow(page, "#drills");
    await sees(page, "70 points");
  }),
);

function newerAndDamaged() {
  localStorage.setItem("fewest:code:boj-1107", '{"format":2,"value":"later"}');
  localStorage.setItem("fewest:language", "{");
  localStorage.setItem("fewest:shape", '{"format":1,"value":{"samples":7}}');
}

test(
  "a newer format is never overwritten, and damage does no harm",
  visiting("#boj-1107", { prepare: newerAndDamaged }, async (page) => {
    await assertKeptOnScreen(page, "A newer version of fewest");
    const entry = await page.evaluate(() => localStorage.getItem("fewest:code:boj-1107"));
    assert.equal(entry, '{"format":2,"value":"later"}');
    await follow(page, "#any");
    await box(page, "Sample input 1").waitFor();
  }),
);

function fill() {
  for (let size = 1 << 23; size >= 1; size >>= 1) {
    try {
      localStorage.setItem(`filler-${size}`, "x".repeat(size));
    } catch {
      // A smaller piece may still fit.
    }
  }
}

test(
  "a full storage loses nothing on screen, and saves again once there is room",
  visiting("#boj-1107", { prepare: fill }, async (page) => {
    await assertKeptOnScreen(page, "storage is full");
    await page.evaluate(() => localStorage.clear());
    await paste(page, "print(2)");
    await page.getByText("storage is full").waitFor({ state: "detached" });
  }),
);

function block() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Access is denied.", "SecurityError");
    },
  });
}

test(
  "a blocked storage loses nothing on screen",
  visiting("#boj-1107", { prepare: block }, (page) =>
    assertKeptOnScreen(page, "storage is blocked"),
  ),
);
