// Problems from samples, a description or a file, and several of them at once.

import assert from "node:assert/strict";
import { before, describe, test } from "node:test";
import {
  assertUsable,
  box,
  button,
  check,
  code,
  editor,
  follow,
  openFile,
  paste,
  sees,
  textOf,
  unfold,
  visitor,
} from "./page-driver.js";

const visit = visitor();
const asFile = (name) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(textOf(`examples/stress/${name.toLowerCase()}`)),
});

describe("other problems", () => {
  let page;
  before(async () => (page = await visit("")));
  const rules = () => box(page, "Rules, one on each line");

  test("code that is pasted first comes along, and later the page says where it is", async () => {
    await paste(page, "print(1)");
    await button(page, "Check").click();
    await sees(page, "Say which problem it is for first");
    await box(page, "Problem").fill("1697");
    await box(page, "Problem").press("Enter");
    await page.getByRole("heading", { name: "Hide and seek" }).waitFor();
    await sees(page, "print(1)");
    await follow(page, "#2206");
    await sees(page, "The code that you had open is kept under “Hide and seek (boj-1697)”");
    await button(page, "Use it here").click();
    assert.equal(await code(page), "print(1)");
  });

  test("a source given at the top becomes the program, and its name may give the problem", async () => {
    await follow(page, "#new");
    await openFile(page, "boj_1107.py", "print(2)");
    await page.waitForURL(/#boj-1107$/);
    await sees(page, "print(2)");
  });

  test("a shape is guessed from samples, with every rule in view and marked", async () => {
    await page.locator("input[type=file]").first().setInputFiles(["1.in", "2.IN"].map(asFile));
    await page.getByLabel("The problem's name").fill("Sums");
    await paste(page, textOf("examples/stress/mine.py"));
    await paste(page, textOf("examples/stress/brute.py"), "Reference program");
    assert.match(await check(page), /Cannot tell \(UNSURE\)[^]*Is this input allowed\?/);
    await unfold(page, "The notation");
    const marks = await page.locator(".marked .tag:visible").allInnerTexts();
    assert.equal(marks.length, (await rules().inputValue()).split("\n").length);
    assert.ok(marks.every((mark) => mark.startsWith("guessed")));
    await assertUsable(page);
  });

  test("an input beyond a guessed limit runs", async () => {
    await page.getByLabel("Try my own input").check();
    await box(page, "Your input").fill("1\n99999999999");
    assert.match(await check(page), /Not a counterexample/);
    await page.getByLabel("Try my own input").uncheck();
  });

  test("the notation corrects it, and what a common shape replaces can be put back", async () => {
    const mine = "1 <= N <= 100\n-99 <= A <= 99";
    await rules().fill(mine);
    await button(page, "Confirm every guess").click();
    assert.match(await check(page), /Wrong answer[^]*^1\n-1$[^]*rests on the rules as you/m);
    await unfold(page, "Start from a common shape");
    await button(page, "A tree").click();
    await button(page, "Words").click();
    await button(page, "Undo").click();
    await button(page, "Undo").click();
    assert.equal(await rules().inputValue(), mine);
    await unfold(page, "How to write it");
    await assertUsable(page);
  });

  test("functions are called, in either language and with the site's nodes", async () => {
    const mirror = textOf("tests/functions/leetcode.js").split("\n\n")[0];
    const right = textOf("tests/functions/leetcode.py").split("\n\n")[0];
    await button(page, "I have only samples").click();
    await sees(page, "The code that you had open");
    await unfold(page, "The notation");
    await page.getByLabel("A function's arguments").check();
    await unfold(page, "Start from a common shape");
    await button(page, "A binary tree").click();
    await button(page, "Confirm every guess").click();
    await openFile(editor(page, "Reference program"), "right.py", right);
    await paste(page, `${mirror}\nconsole.log(mirror(null));`);
    assert.match(await check(page), /Accepted/);
    await paste(page, mirror.replace("mirror(root.left)", "root.left"));
    assert.match(await check(page), /Wrong answer[^]*^mirror\(\[0, 0, null, /m);

    await openFile(editor(page, "Reference program"), "right.js", mirror);
    await paste(page, right.replace("if node:", "if node.val or True:"));
    assert.match(await check(page), /Runtime error[^]*^mirror\(\[\]\)[^]*line 6/m);
  });

  test("a problem file is checked with the program that it names", async () => {
    await openFile(editor(page), "problem.toml", textOf("examples/stress/problem.toml"));
    await editor(page, "brute.py").waitFor();
    await paste(page, textOf("examples/stress/mine.py"));
    await button(page, "Check").click();
    await sees(page, "The problem needs brute.py");
    await openFile(editor(page, "brute.py"), "brute.py", textOf("examples/stress/brute.py"));
    assert.match(await check(page), /^1\n-1$/m);
    await assertUsable(page);
  });

  test("two files of one id keep their own programs, and each problem is listed", async () => {
    const first = page.url();
    await openFile(page, "second.toml", `${textOf("examples/stress/problem.toml")}\n# Another\n`);
    await sees(page, "second.toml");
    await editor(page, "brute.py").waitFor();
    assert.deepEqual([await code(page), await code(page, "brute.py (the reference)")], ["", ""]);
    await paste(page, "print(3)");
    await page.reload();
    const recent = page.getByRole("navigation", { name: "Recent problems" });
    await recent.getByRole("link", { name: "problem.toml" }).click();
    assert.equal(page.url(), first);
    await editor(page, "brute.py").waitFor();
    assert.equal(await code(page), textOf("examples/stress/mine.py"));
    await recent.getByRole("link", { name: "Sums" }).click();
    await sees(page, "-99 ≤ A ≤ 99");

    page.once("dialog", (dialog) => dialog.accept());
    await button(page, "Delete Sums").click();
    await sees(page, "How it works");
    assert.ok(!(await page.evaluate(() => JSON.stringify(localStorage))).includes("Sums"));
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
    assert.equal(await page.locator("#injected, a[href^=javascript]").count(), 0);
    await page.getByRole("link", { name: "Solve and explain" }).click();
    await page.getByRole("heading", { name: "Answer 3" }).waitFor();
    await follow(page, "#file/solve?input=x");
    await sees(page, "Line 1 of the input");
    await follow(page, "#file");
    await sees(page, "frog.toml");
  });
});
