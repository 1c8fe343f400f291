// What the tracer and the coverage of a Node program share: breakpoints on its lines. The debugger
// is in the program's own thread, so it is answered at once, and a pause lasts until its handler ends.

"use strict";

const fs = require("fs");
const inspector = require("inspector");
const path = require("path");

/** @typedef {import("inspector").Debugger.CallFrame} Frame */
/** @typedef {import("inspector").Debugger.BreakLocation} Place */

/** A function's driver stands before the program's first line, and after its last. */
const DRIVER_BEFORE = /^var fewest = fewestDriver\(\)[^;]*;/;
const DRIVER_AFTER = "\n;\n";

const record = fs.openSync("fewest-record", "w");
const session = new inspector.Session();
const text = fs.readFileSync(process.argv[1], "utf8");
const firstColumn = DRIVER_BEFORE.exec(text)?.[0].length ?? 0;
const lines = (firstColumn > 0 ? text.slice(0, text.lastIndexOf(DRIVER_AFTER)) : text).split("\n");
/** @type {Map<string, Place>} The breakpoints that are set, by their ids. */
const breakpoints = new Map();
let scriptId = "";

/** @type {(event: unknown) => number} Returns the event's size. */
const write = (event) => fs.writeSync(record, `${JSON.stringify(event)}\n`);

/** @type {(method: string, parameters?: object) => any} */
function ask(method, parameters) {
  let answer;
  session.post(method, parameters, (_, result) => (answer = result));
  return answer;
}

/** @type {(place: import("inspector").Debugger.Location) => boolean} */
const isOwn = (place) =>
  place.scriptId === scriptId &&
  place.lineNumber < lines.length &&
  (place.lineNumber > 0 || (place.columnNumber ?? 0) >= firstColumn);

/** @type {(places: Place[]) => void} */
function stopAt(places) {
  for (const place of places) {
    const set = ask("Debugger.setBreakpoint", { location: place });
    if (set) breakpoints.set(set.breakpointId, place);
  }
}

/** @type {(isUnwanted: (place: Place, id: string) => boolean) => Place[]} Returns those removed. */
function stopNoMoreAt(isUnwanted) {
  const unwanted = [...breakpoints].filter(([id, place]) => isUnwanted(place, id));
  for (const [breakpointId] of unwanted) {
    ask("Debugger.removeBreakpoint", { breakpointId });
    breakpoints.delete(breakpointId);
  }
  return unwanted.map(([, place]) => place);
}

/**
 * `begin` gets all the places at which the program could stop, before it runs.
 * @type {(begin: (places: Place[]) => void, paused: (frames: Frame[], ids: string[]) => void) => void}
 */
function follow(begin, paused) {
  session.connect();
  session.on("Debugger.scriptParsed", ({ params }) => {
    if (scriptId || !params.url.endsWith(path.basename(process.argv[1]))) return;
    scriptId = params.scriptId;
    const start = { scriptId, lineNumber: 0, columnNumber: 0 };
    begin(ask("Debugger.getPossibleBreakpoints", { start }).locations.filter(isOwn));
  });
  session.on("Debugger.paused", ({ params }) => {
    paused(params.callFrames, params.hitBreakpoints ?? []);
  });
  ask("Debugger.enable");
}

module.exports = { ask, follow, isOwn, lines, stopAt, stopNoMoreAt, write };
