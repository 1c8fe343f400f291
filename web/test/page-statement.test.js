// From a pasted statement to a verdict. The tests share one page, so that Python loads once.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { unzipSync } from "fflate";
import { fewest, ROOT } from "./command.js";
import {
  assertUsable,
  box,
  button,
  check,
  code,
  copied,
  editor,
  follow,
  openFile,
  paste,
  pasteProblem,
  reading,
  sees,
  textOf,
  unfold,
  visitor,
} from "./page-driver.js";

const visit = visitor();
const SAVED = "tests/data/statements";
const READ = "n = int(input())\na = list(map(int, input().split()))\n";
const DOUBTFUL = textOf("examples/statement/copied.txt");

function shown(path) {
  const { input, is_call, constraints, guessed, unread, examples } = JSON.parse(
    fewest("show", join(ROOT, path), "--json"),
  );
  const rules = guessed.filter((it) => constraints.includes(it));
  return { input, is_call, constraints, guessed: rules, unread, examples };
}

describe("a statement", () => {
  let page;
  before(async () => (page = await visit("")));
  const rule = (words) => page.locator(".marked li", { hasText: words });
  async function bring(work) {
    const before = page.url();
    await work();
    await page.waitForURL((url) => url.href !== before);
  }

  test("a first visit reaches a counterexample with three pastes and one click", async () => {
    await assertUsable(page);
    const site = await page.context().newPage();
    await site.setContent(textOf(`${SAVED}/boj.html`));
    await site.keyboard.press("ControlOrMeta+a");
    await site.keyboard.press("ControlOrMeta+c");
    await site.close();

    await box(page, "Problem").press("ControlOrMeta+v");
    await sees(page, "What was understood");
    await paste(page, `${READ}print(max(a[:-1] or a))`);
    await paste(page, `${READ}print(max(a))`, "Reference program");
    assert.match(await check(page), /Wrong answer[^]*^2\n0 1$/m);
    // The plain text of the same copy says 109.
    assert.deepEqual(await reading(page), shown(`${SAVED}/boj.html`));
    await assertUsable(page);
  });

  test("the reference's trouble is called the reference's", async () => {
    await paste(page, "if 1\n    pass", "Reference program");
    await box(page, "Reference program").press("ControlOrMeta+Enter");
    await sees(page, /the reference, reference.py, does not compile/);
    await sees(page, /^ *if 1\n +\^$/m);
    await paste(page, `import numpy\n${READ}print(max(a))`, "Reference program");
    assert.match(await check(page), /Cannot tell here[^]*reference[^]*numpy/);

    await openFile(
      editor(page, "Reference program"),
      "ok.cpp",
      "#include <iostream>\nint main() {}",
    );
    await sees(page, "fewest check statement.html main.py --against reference.cpp");
    assert.match(await check(page), /reference.cpp, cannot run here/i);
    for (const [name, names] of [
      ["Download the files", /^statement.html,reference.cpp,main.py$/],
      ["Download the tests", /\.in,/],
    ]) {
      const download = page.waitForEvent("download");
      await button(page, name).click();
      assert.match(
        Object.keys(unzipSync(readFileSync(await (await download).path()))).join(),
        names,
      );
    }
  });

  test("each site's is read as the command reads it", async () => {
    for (const name of readdirSync(join(ROOT, SAVED))) {
      const path = `${SAVED}/${name}`;
      await follow(page, "#new");
      await bring(() => openFile(page, name, textOf(path)));
      assert.deepEqual(await reading(page), shown(path), name);
    }
  });

  test("pasted markup is never a part of the page", async () => {
    const html = textOf(`${SAVED}/boj.html`)
      .replaceAll("사탕 봉지", "&lt;b id=injected&gt;")
      .replace("<section>", '<img id=injected src="x" onerror="window.ran=1"><section>');
    await bring(() => pasteProblem(page, "two\nlines", html));
    await sees(page, "<b id=injected>");
    assert.equal(await page.locator("#injected").count(), 0);
    assert.equal(await page.evaluate(() => window.ran), undefined);
  });

  test("a text that is no statement stays in the box, with the reason", async () => {
    await pasteProblem(page, "3\n1 2 3");
    await sees(page, "not a problem's statement");
    assert.equal(await box(page, "Problem").inputValue(), "3\n1 2 3");
    await box(page, "Problem").fill("");
  });

  test("each rule is marked, and the examples follow a correction", async () => {
    await bring(() => box(page, "Problem").fill(DOUBTFUL));
    await rule("1 ≤ N ≤ 100000 read").waitFor();
    await rule("A ≤ 10^6 guessed").waitFor();
    await sees(page, "가격이 오른 날은 항상 있다.");
    await rule("1 ≤ N").getByRole("button", { name: "Edit" }).click();
    await box(page, "The rule").fill("N == B");
    await sees(page, "In this rule");
    assert.equal(await page.locator(".place mark").innerText(), "B");
    await assertUsable(page);
    await box(page, "The rule").fill("N == 4");
    await box(page, "The rule").press("Enter");
    await rule("N = 4 yours").waitFor();
    const { examples } = await reading(page);
    assert.deepEqual(
      examples.map((it) => it[0]),
      ["4", "4", "4"],
    );
    await button(page, "Remove my corrections").click();
    await rule("1 ≤ N ≤ 100000 read").waitFor();
  });

  test("Yes makes an unsure input a counterexample, and can be taken back", async () => {
    await paste(page, textOf("examples/statement/mine.py"));
    assert.match(await check(page), /UNSURE[^]*Is this input allowed\?/);
    assert.equal(await page.locator(".report.good, .report.bad, .at-fault").count(), 0);
    assert.match(await page.locator(".in-doubt").innerText(), /prices\[1\]/);
    assert.match(
      await check(page, "Yes"),
      /^RE$[^]*^1\n1$[^]*You said that this input is allowed/m,
    );
    await button(page, "Take it back").click();
    await sees(page, "Out of date");
  });

  test("a hint hides the unsure input, and says how to be asked about it", async () => {
    await page.getByLabel("Hint only").check();
    assert.match(await check(page), /UNSURE[^]*The input is hidden[^]*untick “Hint only”/);
    assert.equal(await button(page, "Yes").count(), 0);
    await page.getByLabel("Hint only").uncheck();
  });

  test("No offers the rules that exclude it, and hunts again", async () => {
    await check(page);
    await button(page, "No").click();
    await button(page, "2 ≤ N").waitFor();
    await box(page, "Another rule").fill("N is never one");
    await button(page, "Add it").click();
    await page.locator(".question .place").waitFor();
    assert.equal(await rule("N is never one").count(), 0);
    await assertUsable(page);
    const result = await check(page, "2 ≤ N");
    assert.match(result, /did not crash[^]*Paste one under “Reference program”/);
    assert.doesNotMatch(result, /--\w|fewest show/);
    await rule("2 ≤ N yours").waitFor();
  });

  test("a later sample drops a guess that it breaks", async () => {
    await rule("A ≤ 10^6 guessed").waitFor();
    await unfold(page, "Samples");
    await button(page, "Add a sample").click();
    await page.getByRole("textbox", { name: "Sample input" }).fill("2\n1 2000000");
    await rule("A ≤ 10^6 guessed").waitFor({ state: "detached" });
    await rule("2 ≤ N yours").waitFor();
    assert.equal(await page.getByText("does not obey it").count(), 0);
    await page.getByRole("button", { name: "Remove sample" }).click();
    await rule("A ≤ 10^6 guessed").waitFor();
  });

  test("advice names the page's own controls", async () => {
    await bring(() => pasteProblem(page, textOf(`${SAVED}/cses.md`)));
    await paste(page, `${READ}print(max(a) + 0.0001)`);
    await paste(page, `${READ}print(max(a))`, "Reference program");
    assert.match(await check(page), /give it under “Comparing answers”, as 1e-6/);
    await unfold(page, "Comparing answers");
    await page.getByLabel("Error allowed in numbers").fill("0.01");
    await page.getByLabel("Try my own input").check();
    await box(page, "Your input").fill("2\n1 5");
    assert.match(await check(page), /Not a counterexample/);
  });

  test("a function is called in either language, and its arguments can be copied", async () => {
    await bring(() => pasteProblem(page, textOf(`${SAVED}/programmers.txt`)));
    await paste(page, "def solution(bags):\n    return max(bags[0], max(bags[1:]))\n");
    assert.match(await check(page), /Runtime error[^]*^solution\(\[0\]\)$/m);
    assert.equal(await copied(page, "Copy the arguments"), "[0]");

    await bring(() => pasteProblem(page, textOf(`${SAVED}/leetcode.md`)));
    assert.equal(await code(page), "");
    await paste(page, "var fullest = function (bags) {\n  return bags.sort().at(-1);\n};\n");
    const right =
      "class Solution:\n    def fullest(self, bags: List[int]) -> int:\n        return max(bags)\n";
    await paste(page, right, "Reference program");
    assert.match(await check(page), /Wrong answer[^]*^fullest\(\[/m);
    await assertUsable(page);
  });
});
