// A program reaches neither the page, its storage nor the network, and never holds a worker for good.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { openRunner, wholeJob } from "./runner/harness.js";

let runner;
before(async () => (runner = await openRunner()));
after(() => runner.close());

const javascript = (text) => ({ language: "javascript", text });
const ENDLESS = wholeJob({
  source: javascript("/(a+)+b/.test('a'.repeat(99))"),
  milliseconds: 1e6,
});

async function assertRuns() {
  assert.equal((await runner.run({ source: javascript("console.log(7)") })).output, "7\n");
}

/** Has the frame start a worker with no engine in it, so that only the walls are tested. */
async function inBareWorker(action, argument) {
  await assertRuns();
  const script = `(${action})(${JSON.stringify(argument)}).then(postMessage)`;
  return runner.page.frames()[1].evaluate((text) => {
    const worker = new Worker(URL.createObjectURL(new Blob([text])));
    return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
  }, script);
}

test("a worker has no network", async () => {
  const reached = await inBareWorker(async (url) => {
    const opened = (it) =>
      new Promise((yes, no) => Object.assign(it, { onopen: yes, onerror: no }));
    const ways = {
      fetch: () => fetch(url, { mode: "no-cors" }),
      import: () => import(url),
      importScripts: () => self.importScripts(url),
      socket: () => opened(new WebSocket(url.replace("http", "ws"))),
      events: () => opened(new EventSource(url)),
      font: () => new FontFace("a", `url(${url})`).load(),
    };
    const results = await Promise.allSettled(Object.values(ways).map(async (way) => way()));
    return Object.keys(ways).filter((_, at) => results[at].status === "fulfilled");
  }, `${runner.server.url}leak`);
  assert.deepEqual(reached, []);
  assert.ok(!runner.server.requests.some((it) => it.includes("leak")));
});

test("a worker has an origin of its own, and no storage", async () => {
  const seen = await inBareWorker(async () => {
    const ways = [
      () => indexedDB.open("a"),
      () => caches.keys(),
      () => navigator.storage.getDirectory(),
    ];
    const results = await Promise.allSettled(ways.map(async (way) => way()));
    return [self.origin, ...results.map((it) => it.status)];
  });
  assert.deepEqual(seen, ["null", "rejected", "rejected", "rejected"]);
});

test("a program that cannot be stopped loses its worker", async () => {
  const { ending } = await runner.run({ ...ENDLESS, milliseconds: 100 });
  assert.equal(ending.kind, "out-of-time");
  await assertRuns();
});

test("unwanted runs give way", async () => {
  await runner.page.evaluate((job) => {
    const runs = Array.from({ length: 9 }, () => window.runner.run(job, AbortSignal.timeout(300)));
    return Promise.all(runs);
  }, ENDLESS);
  await assertRuns();
});

test("closing a connection ends the workers that are stuck in it", async () => {
  await assertRuns();
  const ended = Promise.any(runner.page.workers().map((it) => it.waitForEvent("close")));
  await runner.page.evaluate(async (job) => {
    void window.runner.run(job, new AbortController().signal);
    await new Promise((later) => setTimeout(later, 100));
    await window.reconnect();
  }, ENDLESS);
  await ended;
  await assertRuns();
});

test("a frame that has died is no fault of the program, and is replaced", async () => {
  await assertRuns();
  await runner.page.evaluate(() => document.querySelector("iframe").remove());
  const { ending } = await runner.run({ source: javascript(""), milliseconds: 100 });
  assert.deepEqual(ending, { kind: "cannot-tell", obstacle: "died", detail: "" });
  await assertRuns();
});

test("a snapshot from which Python no longer starts is made again", async () => {
  const job = { source: { language: "python", text: "print(7)" } };
  assert.equal((await runner.run(job)).output, "7\n");
  await runner.page.evaluate(async () => {
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (data, transfer) {
      const supplies = data?.message?.supplies;
      window.spoilt ??= supplies?.snapshot;
      if (window.spoilt && supplies?.snapshot === window.spoilt) {
        data.message.supplies = { ...supplies, snapshot: new Blob() };
      }
      postMessage.call(this, data, transfer);
    };
    // The workers that there are go with their frame.
    document.querySelector("iframe").remove();
    await window.reconnect();
  });
  assert.equal((await runner.run(job)).output, "7\n");
  assert.ok(await runner.page.evaluate(() => window.spoilt instanceof Blob));
});
