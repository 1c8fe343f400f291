// Takes a picture of every screen in both languages: wide, dark, and 360 px wide.
//
//     node test/screenshots.js FOLDER [en|ko] [wide|dark|narrow]
//
// `page.png` and `page.ko.png` in that folder are the README's, once they are cut to 255 colours.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { launch, serve } from "./browser.js";
import { button, check, follow, openFile, paste } from "./page-driver.js";

const LOOKS = {
  wide: { width: 1200, colorScheme: "light" },
  dark: { width: 1200, colorScheme: "dark" },
  narrow: { width: 360, colorScheme: "light" },
};

const [folder, ...only] = process.argv.slice(2);
if (!folder) throw new Error("usage: node test/screenshots.js FOLDER [en|ko] [wide|dark|narrow]");
mkdirSync(folder, { recursive: true });

/** Those that the command line names, or else all. */
function chosen(names) {
  const named = names.filter((name) => only.includes(name));
  return named.length > 0 ? named : names;
}

async function tour(page, lang) {
  const say = (en, ko) => (lang === "en" ? en : ko);
  const press = (en, ko) => page.getByRole("button", { name: say(en, ko) }).click();
  const runCheck = () => check(page, say("Check", "검사"));

  async function dress({ width, colorScheme }) {
    await page.setViewportSize({ width, height: 760 });
    await page.emulateMedia({ colorScheme });
    await page.evaluate(() => scrollTo(0, 0));
  }
  async function shoot(name, ready) {
    await page.locator(ready).first().waitFor();
    for (const look of chosen(Object.keys(LOOKS))) {
      await dress(LOOKS[look]);
      await page.screenshot({ path: join(folder, `${name}.${lang}.${look}.png`), fullPage: true });
    }
    await dress(LOOKS.wide);
  }

  await shoot("first", ".cm-editor");
  await page.getByRole("combobox").first().fill("16");
  await shoot("search", "[role=option]");
  await page.getByRole("combobox").first().fill("");
  await press("Try an example", "예시 코드 넣기");
  await runCheck();
  await shoot("result", ".report");
  const clip = {
    x: 0,
    y: 0,
    width: LOOKS.wide.width,
    height: (await page.locator("footer").boundingBox()).y,
  };
  await page.screenshot({
    path: join(folder, say("page.png", "page.ko.png")),
    fullPage: true,
    clip,
  });
  await openFile(page, "main.cpp", "#include <iostream>\nint main() {}\n");
  await runCheck();
  await shoot("cannot-tell", ".outcome .notice");

  await follow(page, "#solve/boj-1107");
  await shoot("solve", ".picture");
  await follow(page, "#solve/boj-1697");
  for (let step = 0; step < 3; step++) await press("Next", "다음");
  await shoot("stepper", ".stepper");
  await follow(page, "#solve/boj-1697?input=5+x");
  await shoot("bad-input", ".place");

  await follow(page, "#any");
  await press("Try an example", "예시 코드 넣기");
  await runCheck();
  await shoot("any", ".report");
  await press("Correct the guessed shape", "추측한 입력 형식 고치기");
  await page.locator(".shape summary").click();
  await shoot("shape", ".shape");
  await page.getByLabel(say("A function's arguments", "함수의 인자 적기")).check();
  await button(page, say("A list", "배열")).click();
  await paste(
    page,
    "def solution(nums, k):\n    return nums[k - 1]\n",
    say("Your program", "내 코드"),
  );
  await paste(
    page,
    "const solution = (nums, k) => nums.sort((a, b) => a - b)[k - 1];\n",
    say("Reference program", "기준 코드"),
  );
  await runCheck();
  await shoot("call", ".report");
  await follow(page, "#file");
  await shoot("no-file", ".empty");
  await press("Try an example", "예시 파일 열기");
  await shoot("file", ".cm-editor");

  await follow(page, "#drills/remote-1?input=5457%0A0");
  await press("Show a hint", "힌트 보기");
  await press("Run it", "실행");
  await shoot("drill", ".tried .notice");
  await page.locator("textarea").fill("20\n1\n2");
  await press("Run it", "실행");
  await shoot("lesson", ".lesson");
  await follow(page, "#drills");
  await shoot("drills", ".level");
}

const [browser, server] = await Promise.all([launch(), serve()]);
try {
  for (const locale of chosen(["en", "ko"])) {
    const page = await browser.newPage({
      locale,
      serviceWorkers: "block",
      reducedMotion: "reduce",
    });
    page.setDefaultTimeout(120_000);
    await page.goto(server.url);
    await tour(page, locale);
    await page.close();
  }
} finally {
  await browser.close();
  server.close();
}
