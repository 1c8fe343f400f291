// Loaded before a Node program, this records its stack every few milliseconds.
// The program never yields, so a second thread stops it as a debugger would.

"use strict";

const fs = require("fs");
const inspector = require("inspector");
const { Worker, isMainThread } = require("worker_threads");

const MILLISECONDS_BETWEEN = 2;
const MOST_CALLS = 64;

function sample() {
  const record = fs.openSync("fewest-record", "a");
  const session = new inspector.Session();
  /** @type {Map<string, string>} The last part of each script's address, by its id. */
  const names = new Map();
  const pauseSoon = () => setTimeout(() => session.post("Debugger.pause"), MILLISECONDS_BETWEEN);
  session.connectToMainThread();
  session.on("Debugger.scriptParsed", ({ params }) => {
    names.set(params.scriptId, params.url.slice(params.url.lastIndexOf("/") + 1));
  });
  session.on("Debugger.paused", ({ params }) => {
    const places = params.callFrames
      .slice(0, MOST_CALLS)
      .map(({ location }) => `${names.get(location.scriptId)}:${location.lineNumber + 1}\n`);
    fs.writeSync(record, `\nfewest-sample\n${places.join("")}`);
    session.post("Debugger.resume", pauseSoon);
  });
  session.post("Debugger.enable", pauseSoon);
  // A session alone does not keep a thread alive.
  setInterval(() => {}, 1000);
}

if (isMainThread) new Worker(__filename, { execArgv: [] }).unref();
else sample();
