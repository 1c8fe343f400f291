// Problems that are not built in: two programs, or a problem file.

import assert from "node:assert/strict";
import { before, describe, test } from "node:test";
import {
  assertUsable,
  box,
  button,
  check,
  openFile,
  paste,
  sees,
  textOf,
  visitor,
} from "./page-driver.js";

const visit = visitor();

describe("any problem", () => {
  let page;
  before(async () => (page = await visit("#any")));

  test("two programs are compared on a shape that is guessed from samples", async () => {
    await button(page, "Try an example").click();
    const result = await check(page);
    assert.match(result, /Cannot tell \(UNSURE\)/);
    assert.match(result, /Is it legal\?.*guessed/);
    assert.equal(await page.locator(".report.good, .report.bad").count(), 0);
    await assertUsable(page);
  });

  test("the guess is corrected, and a bad rule shows its place", async () => {
    await button(page, "Correct the guessed shape").click();
    assert.equal(await box(page, "Layout").inputValue(), "N; A[N]");
    await box(page, "Constraints").fill("1 <= N <= 100\n-9 <= B <= 9");
    await check(page);
    assert.equal(await page.locator(".place mark").innerText(), "B");
    await assertUsable(page);
    await box(page, "Constraints").fill("1 <= N <= 100\n-9 <= A <= 9");
    assert.match(await check(page), /Wrong answer[^]*^1\n-1$/m);
  });

  test("functions are called, in either language and with the site's nodes", async () => {
    const reference = page.getByRole("region", { name: "Reference program" });
    const mirror = textOf("tests/functions/leetcode.js").split("\n\n")[0];
    const right = textOf("tests/functions/leetcode.py").split("\n\n")[0];
    await page.getByLabel("A function's arguments").check();
    await page.getByText("Start from a common shape").click();
    await button(page, "A binary tree").click();
    await openFile(reference, "right.py", right);
    await paste(page, `${mirror}\nconsole.log(mirror(null));`);
    assert.match(await check(page), /Accepted/);
    await paste(page, mirror.replace("mirror(root.left)", "root.left"));
    assert.match(await check(page), /Wrong answer[^]*^mirror\(\[0, 0, null, /m);
    await assertUsable(page);

    await openFile(reference, "right.js", mirror);
    await paste(page, right.replace("if node:", "if node.val or True:"));
    assert.match(await check(page), /Runtime error[^]*^mirror\(\[\]\)[^]*line 6/m);
  });

  test("a problem file is checked with the program that it names", async () => {
    await page.getByRole("link", { name: "Problem file" }).click();
    await sees(page, "Nothing in it runs until");
    await assertUsable(page);
    await openFile(page, "problem.toml", textOf("examples/stress/problem.toml"));
    await paste(page, textOf("examples/stress/mine.py"));
    await button(page, "Check").click();
    await sees(page, "The problem needs brute.py");
    const reference = page.getByRole("region", { name: "brute.py" });
    await openFile(reference, "brute.py", textOf("examples/stress/brute.py"));
    assert.match(await check(page), /^1\n-1$/m);
    await assertUsable(page);
  });

  test("a broken file shows its place", async () => {
    await openFile(page, "broken.toml", "format = 1\nid = ?\n");
    await sees(page, "This file could not be opened");
    await sees(page, "Line 2");
  });

  test("a file's words stay text, its address is no script, and it is explained", async () => {
    const frog = textOf("examples/frog.toml").replace("The frog", "<i id=injected>Frog</i>");
    await openFile(page, "frog.toml", `url = "javascript:void(0)"\n${frog}`);
    await page.getByRole("heading", { name: "<i id=injected>Frog</i>" }).waitFor();
    await page.getByRole("link", { name: "Solve and explain" }).click();
    await page.getByRole("heading", { name: "Answer 3" }).waitFor();
    assert.equal(await page.locator("#injected, a[href^=javascript]").count(), 0);
  });
});
