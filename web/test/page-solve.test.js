// Solving and explaining, and the links that carry an input.

import assert from "node:assert/strict";
import { before, describe, test } from "node:test";
import { assertUsable, button, copied, follow, sees, visitor } from "./page-driver.js";

const visit = visitor();

describe("solving and explaining", () => {
  let page;
  before(async () => (page = await visit("#solve/1107?input=5457%0A3%0A6+7+8")));
  const input = () => page.getByRole("textbox", { name: "Input for" });
  const answers = (answer) =>
    page.getByRole("heading", { name: `Answer ${answer}`, exact: true }).waitFor();

  test("a link's input is solved, and the answer follows as I type", async () => {
    await answers(6);
    await assertUsable(page);
    await input().fill("");
    await sees(page, "Type an input, or choose a sample.");
    await input().pressSequentially("1234 0");
    await answers(4);
    await page.getByRole("img", { name: "why the answer is 4" }).waitFor();
  });

  test("a key is broken and mended by a click", async () => {
    await input().fill("10\n0");
    await button(page, "Key 1 is broken").click();
    await button(page, "Key 9 is broken").click();
    assert.equal(await input().inputValue(), "10\n2\n1 9");
    await answers(3);
    await page.getByRole("button", { name: "Key 9", pressed: true }).click();
    await answers(2);
  });

  test("a copied link and a reload both keep the input", async () => {
    const link = await copied(page, "Copy link");
    assert.match(link, /#solve\/boj-1107\?input=10%0A1%0A1$/);
    await page.waitForURL(link);
    await page.reload();
    await answers(2);
  });

  test("bad input shows its place, as text", async () => {
    await input().fill("10\n1\n<b>");
    assert.equal(await page.locator(".place mark").innerText(), "<b>");
    await sees(page, "Line 3");
    await assertUsable(page);
  });

  test("a search is stepped through", async () => {
    await follow(page, "#solve/boj-1697?input=5+17");
    await answers(4);
    const newest = page.locator(".stepper li").last();
    assert.equal(await newest.locator("mark").innerText(), "5");
    await button(page, "Next").click();
    assert.match(await newest.innerText(), /Cost 1/);
    await page.getByRole("slider").press("End");
    assert.equal(await newest.locator("mark").innerText(), "17");
    await assertUsable(page);
  });

  test("a link to nothing says so", async () => {
    await follow(page, "#solve/%E0%A4<i>");
    await sees(page, "No built-in problem matches");
    await follow(page, "#drills/nothing");
    await sees(page, "The link names no drill");
  });
});
