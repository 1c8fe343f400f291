// Checking a program for a built-in problem. The tests share one page, so that Python loads once.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { ROOT } from "./command.js";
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
  sees,
  textOf,
  unfold,
  visitor,
} from "./page-driver.js";

const visit = visitor();
const CPP = "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << n; }\n";

describe("checking a program", () => {
  let page;
  before(async () => (page = await visit("")));
  const chosenLanguage = (name) =>
    page.locator("option:checked", { hasText: name }).waitFor({ state: "attached" });

  test("an empty editor asks for a program", async () => {
    await button(page, "Check").click();
    await sees(page, "Paste your program or open its file first.");
    await assertUsable(page);
  });

  test("a problem is found as people name it, with the keyboard", async () => {
    const search = box(page, "Problem");
    const queries = {
      "hide seek": "1697",
      "2206번: 벽 부수고 이동하기": "2206",
      16953: "16953",
      "[백준] 2206": "2206",
      숨바꼭질: "1697",
      "boj.kr/2206": "2206",
      "A -> B": "16953",
      숨바꼭질2: "12851",
      "https://www.acmicpc.net/problem/1107": "1107",
      "[BOJ/파이썬] 7562 - 나이트의 이동": "7562",
    };
    for (const [query, number] of Object.entries(queries)) {
      await search.fill(query);
      await search.press("Enter");
      assert.match(page.url(), new RegExp(`#boj-${number}$`), query);
    }
    assert.match(await page.title(), /7562/);
    for (const query of ["벽 부수고 이동하기 2", "SWEA 2206", "no such thing", "1695"]) {
      await search.fill(query);
      await search.press("Enter");
      await sees(page, `No built-in problem matches “${query}”`);
      assert.match(page.url(), /#boj-7562$/);
    }
    await sees(page, "fewest check 1695 my.py");
    await assertUsable(page);
    await search.fill("boj");
    await assertUsable(page);
    await search.fill("");
  });

  test("the example gets its counterexample, mistake and picture", async () => {
    await follow(page, "#new");
    await button(page, "a built-in problem").click();
    await page.waitForURL(/#boj-1107$/);
    const result = await check(page);
    assert.match(result, /Wrong answer/);
    assert.match(result, /nothing-broken-shortcut/);
    assert.ok(await page.locator(".report img").evaluate((img) => img.naturalWidth > 0 && img.alt));
    assert.match(await copied(page, "Copy the input"), /^99\n0/);
    await sees(page, "Python is ready");
    await assertUsable(page);
  });

  test("the result is still there after its explanation, and in the other language", async () => {
    await page.getByRole("link", { name: "Why is that the answer?" }).click();
    assert.match(await page.locator(".answer").innerText(), /Answer\s+1$/);
    await page.goBack();
    await button(page, "한국어").click();
    await sees(page, "틀렸습니다 (WA)");
    await button(page, "검사").waitFor();
    assert.equal(await page.getAttribute("html", "lang"), "ko");
    await button(page, "English").click();
  });

  test("hint mode hides the counterexample, and the hint stays beside a guess", async () => {
    await page.getByLabel("Hint only").check();
    const result = await check(page);
    assert.match(result, /Wrong answer/);
    assert.doesNotMatch(result, /99|nothing-broken-shortcut/);
    assert.equal(await page.locator(".report img").count(), 0);
    const hint = await page.locator(".report .blocks").innerText();
    await page.getByLabel("Try my own input").check();
    await box(page, "Your input").fill("101\n0");
    await check(page);
    assert.equal(await page.locator(".hint .blocks").innerText(), hint);
    assert.equal(await page.getByRole("button", { name: /fix|Step through/ }).count(), 0);
    await page.getByLabel("Hint only").uncheck();
  });

  test("an input of my own is judged alone, or refused with its place", async () => {
    await box(page, "Your input").fill("5457\n3\n6 7 8");
    const miss = await check(page);
    assert.match(miss, /^Not a counterexample[^]*^6 7 8$/m);
    assert.doesNotMatch(miss, /Accepted|^AC$|Out of date/m);
    await page.getByLabel("Try my own input").uncheck();
    await sees(page, "Out of date");
    await page.getByLabel("Try my own input").check();
    assert.equal(await box(page, "Your input").inputValue(), "5457\n3\n6 7 8");
    await box(page, "Your input").fill("101\n0");
    await sees(page, "Out of date");
    assert.match(await check(page), /^WA$/m);
    assert.match(await copied(page, "Copy link"), /#boj-1107\?input=101%0A0$/);
    await box(page, "Your input").fill("5\n1\nx");
    assert.match(await check(page), /Line 3 of the input/);
    assert.equal(await page.locator(".place mark").innerText(), "x");
    await page.getByLabel("Try my own input").uncheck();
  });

  test("the line at fault is marked until the next edit, and its text stays text", async () => {
    await paste(page, 'n = input()\nraise ValueError("<img src=x id=injected>")\n');
    assert.match(await check(page), /<img src=x id=injected>/);
    assert.equal(await page.locator("#injected").count(), 0);
    assert.match(await page.locator(".at-fault").innerText(), /^raise/);
    await box(page, "Your program").press("#");
    await page.locator(".at-fault").waitFor({ state: "detached" });
    await sees(page, "this result is from before your last change");
  });

  test("a character that came with copied code is given with its place", async () => {
    await paste(page, "n = input()\nprint(\u00a0n)\n");
    assert.match(await check(page), /^CE$/m);
    await sees(page, /U\+00A0 .* at line 2, column 7/);
    await paste(page, "const n = 1;\nconsole.log(n\u200c);\n");
    assert.match(await check(page), /^RE$/m);
    await sees(page, /U\+200C .* at line 2, column 14/);
  });

  test("Stop or another check ends an endless loop, and endless output is cut short", async () => {
    await paste(page, "while True:\n    pass\n");
    await button(page, "Check").click();
    await button(page, "Stop").click();
    await sees(page, /^Stopped/);
    assert.equal(await page.evaluate(() => document.activeElement.textContent), "Check");
    await button(page, "Check").click();
    await button(page, "Stop").waitFor();
    await paste(page, 'while (true) console.log("x".repeat(1000));\n');
    const result = await check(page);
    assert.match(result, /^OLE$/m);
    assert.ok(result.length < 10_000);
  });

  test("another language gets no verdict, but a command and the tests", async () => {
    await openFile(page, "mine.cpp", CPP);
    await chosenLanguage("C++");
    await sees(page, "fewest check boj-1107 mine.cpp");
    await unfold(page, "How to install the command");
    await sees(page, "cargo install");
    await assertUsable(page);
    assert.match(await check(page), /not a verdict/);
    await sees(page, "fewest check boj-1107 mine.cpp");
    await assertUsable(page);
    const download = page.waitForEvent("download");
    await button(page, "Download the tests").click();
    const files = unzipSync(readFileSync(await (await download).path()));
    const [input, output] = Object.values(files).map((bytes) => strFromU8(bytes));
    assert.deepEqual([input, output], ["5457\n3\n6 7 8\n", "6\n"]);
  });

  test("a picture is refused, and code that a file replaces can be put back", async () => {
    await openFile(editor(page), "photo.py", readFileSync(join(ROOT, "docs/pictures/page.png")));
    await sees(page, "This is not a text file");
    assert.equal(await code(page), CPP);
    await openFile(editor(page), "other.py", "print(1)");
    await sees(page, "other.py");
    // Under another problem, it would change what is not on screen.
    await follow(page, "#boj-1697");
    await page.getByRole("heading", { name: "Hide and seek" }).waitFor();
    assert.equal(await button(page, "Undo").count(), 0);
    await follow(page, "#boj-1107");
    await button(page, "Undo").click();
    await sees(page, "fewest check boj-1107 mine.cpp");
    assert.equal(await code(page), CPP);
  });

  test("a file's name does not outlast its code, and the language can be chosen", async () => {
    await paste(page, textOf("examples/my.py"));
    await chosenLanguage("Python (recognised)");
    await page.getByLabel("Language").selectOption("JavaScript");
    assert.match(await check(page), /^(CE|RE)$/m);
  });

  test("a syntax error is marked, and a guessed language is owned up to", async () => {
    await page.getByLabel("Language").selectOption("");
    await paste(page, "a, b = 1, 2\nif a == b\n    print(1)\n");
    assert.match(await check(page), /It was read as Python/);
    assert.equal(await page.locator(".at-fault").innerText(), "if a == b");
  });

  test("a fix is shown when it is asked for", async () => {
    await follow(page, "#1697");
    await openFile(page, "seek.js", textOf("web/test/fixtures/seek.txt"));
    await chosenLanguage("JavaScript");
    assert.doesNotMatch(await check(page), />= 0/);
    assert.match(await check(page, "Look for a fix"), />= 0/);
  });

  test("Tab passes through the editor, and indents only while editing", async () => {
    const isInEditor = () => page.evaluate(() => !!document.activeElement.closest(".editor"));
    await page.getByLabel("Open a file", { exact: true }).focus();
    await page.keyboard.press("Tab");
    assert.ok(await isInEditor());
    await page.keyboard.press("Tab");
    assert.ok(!(await isInEditor()));
    await paste(page, "x");
    await page.keyboard.press("Tab");
    assert.equal(await box(page, "Your program").textContent(), "    x");
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    assert.ok(!(await isInEditor()));
  });
});
