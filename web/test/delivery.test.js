// What the page downloads, and that it needs no server after one visit.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { launch, serve } from "./browser.js";
import { check, TIMEOUT_MS, sees } from "./page-driver.js";

const MOST_BYTES = 1_000_000;
const EXPLAINED = "#solve/boj-16953?input=2+162";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function open(context, options) {
  const server = await serve();
  const page = await browser.newPage({ locale: "en-US", ...options });
  page.setDefaultTimeout(TIMEOUT_MS);
  context.after(() => (server.close(), page.close()));
  return { page, server };
}

test("an input is explained within the first megabyte, gzipped", async (context) => {
  const { page, server } = await open(context, { serviceWorkers: "block" });
  const fetched = new Map();
  const total = () => [...fetched.values()].reduce((sum, bytes) => sum + bytes, 0);
  // The page may ask for more in the background. It never gets it, and must not wait for it.
  await page.context().route(`${server.url}**`, async (route) => {
    const body = await (await route.fetch()).body();
    const bytes = gzipSync(body).length;
    if (total() + bytes >= MOST_BYTES) return;
    fetched.set(route.request().url(), bytes);
    await route.continue();
  });
  await page.goto(server.url + EXPLAINED);
  await page.locator("main img").waitFor();
  await sees(page, "81");
  context.diagnostic(`${total()} bytes in ${fetched.size} files`);
  await page.context().unrouteAll({ behavior: "ignoreErrors" });
});

test("after one visit, it explains, checks and drills with no server", async (context) => {
  const { page, server } = await open(context);
  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  server.close();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.clearBrowserCache");

  await page.goto(`${server.url}index.html?from=a-link${EXPLAINED}`);
  await page.locator("main img").waitFor();
  await page.goto(`${server.url}#boj-1107`);
  await page.getByRole("button", { name: "Try an example" }).click();
  assert.match(await check(page), /nothing-broken-shortcut/);
  await page.goto(`${server.url}#drills`);
  await sees(page, "The nearest key for each digit");
});

test("the footer leads to the licences of what is shipped", async (context) => {
  const { page, server } = await open(context, { serviceWorkers: "block" });
  await page.goto(server.url);
  await page.locator("footer a[href$='licences.txt']").click();
  const text = await page.locator("pre").first().innerText();
  const { dependencies } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url)));
  for (const name of [...Object.keys(dependencies), "fewest", "num-bigint", "encoding_rs"]) {
    assert.match(text, new RegExp(`^${name} [\\d.]+: (?!undefined|null)`, "m"));
  }
  assert.match(text, /Permission is hereby granted/);
});
