// Loaded before a Node program, this records each line that runs and what it changes.

"use strict";

const fs = require("fs");
const { ask, follow, isOwn, lines, stopAt, stopNoMoreAt, write } = require("./fewest_debugger.cjs");
const { described, fields } = require("./fewest_values.cjs");

/** @typedef {import("./fewest_debugger.cjs").Frame} Frame */
/** @typedef {{ known: Map<string, string>, line: number, column: number, isNew: boolean, hasLooped: boolean }} Call */

const RARE = 4;
const LONGEST_STRETCH = 500;
const MOST_STEPS = 10_000;
const MOST_BYTES = 4 << 20;
const MOST_RESUMED_CALLS = 50;
const LOOP = /\b(for|while)\s*\(/;
/** What Node and a function's driver give every program. */
const GIVEN = new Set(["exports", "require", "module", "__filename", "__dirname", "fewest"]);

/** @type {unknown} */
let handedOver;
Object.defineProperty(globalThis, "fewestTake", {
  value: (/** @type {unknown} */ value) => void (handedOver = value),
});
const builtIn = new Set(Object.keys(globalThis));

/** @type {() => Call} */
const newCall = () => ({ known: new Map(), line: 0, column: 0, isNew: false, hasLooped: false });
/** The script itself, and then the calls that are going on. */
let calls = [newCall()];
/** How many outer calls the last gap left out. */
let hiddenCalls = 0;
/** @type {Map<string, string>} */
const knownGlobals = new Map();
/** @type {number[]} */
const visits = Array(lines.length + 1).fill(0);
/** @type {import("./fewest_debugger.cjs").Place[] | null} The breakpoints that a gap has removed. */
let skipped = null;
let [stretch, steps, size, printed, isCut] = [0, 0, 0, 0, false];

/** @type {(event: unknown) => void} */
const add = (event) => void (size += write(event));

/** @type {(remote: import("inspector").Runtime.RemoteObject) => any} The value itself. */
function fetched({ objectId, value, unserializableValue }) {
  if (!objectId) return unserializableValue ? unserializable(unserializableValue) : value;
  ask("Runtime.callFunctionOn", { objectId, functionDeclaration: "function(){fewestTake(this)}" });
  return handedOver;
}

/** @type {(text: string) => bigint | number} */
const unserializable = (text) => (text.endsWith("n") ? BigInt(text.slice(0, -1)) : Number(text));

/** @type {(frame: Frame) => boolean} */
const isScript = ({ functionName, functionLocation: start }) =>
  !functionName && start?.lineNumber === 0 && start.columnNumber === 0;

/** @type {(frame: Frame) => boolean} A callback on one line, as in `map((x) => +x)`, is part of it. */
const isInline = (frame) =>
  !frame.functionName &&
  !isScript(frame) &&
  frame.functionLocation?.lineNumber === frame.location.lineNumber;

/** @type {(frame: Frame) => string} */
const nameOf = (frame) => frame.functionName || "function";

/** Records what has been printed since the last time. Standard output is a file. */
function writeOutput() {
  const end = fs.fstatSync(1).size;
  if (end <= printed || end > MOST_BYTES) return;
  const bytes = Buffer.alloc(end - printed);
  printed += fs.readSync(1, bytes, 0, bytes.length, printed);
  add({ printed: bytes.toString() });
}

/** @type {(kind: string, variables: Map<string, unknown>, known: Map<string, string>) => void} */
function writeChanged(kind, variables, known) {
  const news = [];
  for (const [name, value] of variables) {
    // A variable that is not yet declared looks undefined.
    const isHidden = GIVEN.has(name) || (value === undefined && !known.has(name));
    const shown = isHidden ? null : described(value);
    if (shown === null || known.get(name) === JSON.stringify(shown)) continue;
    known.set(name, JSON.stringify(shown));
    news.push([name, shown]);
  }
  if (kind === "locals") [...known.keys()].forEach((it) => variables.has(it) || known.delete(it));
  if (news.length > 0) add({ [kind]: Object.fromEntries(news) });
}

/**
 * Until its declaration has run, a block's variable is undefined, or still holds the last round's value.
 * @type {(name: string, value: unknown, scope: Frame["scopeChain"][0], frame: Frame) => boolean}
 */
function hasItsValue(name, value, scope, { location }) {
  const first = scope.startLocation?.lineNumber ?? 0;
  const names = (/** @type {string} */ text) => text.split(/[^\p{ID_Continue}$]+/u).includes(name);
  const declared = first + lines.slice(first).findIndex(names);
  if (!LOOP.test(lines[declared] ?? "")) return location.lineNumber > declared;
  return (
    value !== undefined && (location.lineNumber > declared || calls[calls.length - 1].hasLooped)
  );
}

/** @type {(frame: Frame) => void} Records what the innermost call has printed and changed. */
function writeChanges(frame) {
  writeOutput();
  const own = new Map();
  const shared = new Map(fields(globalThis).filter(([name]) => !builtIn.has(name)));
  const local = frame.scopeChain.findIndex((scope) => ["local", "module"].includes(scope.type));
  // The outermost go first, so that an inner variable hides one of the same name.
  for (const [at, scope] of [...frame.scopeChain.entries()].reverse()) {
    if (scope.type === "global") continue;
    const variables = at < local || (at === local && !isScript(frame)) ? own : shared;
    for (const [name, value] of fields(fetched(scope.object))) {
      if (scope.type === "block" && !hasItsValue(name, value, scope, frame)) continue;
      variables.set(variables === own && own.has(name) ? `${name}'` : name, value);
    }
  }
  const self = isScript(frame) ? null : fetched(frame.this);
  if (self && typeof self === "object" && self !== globalThis && described(self) !== null) {
    for (const [name, value] of fields(self)) own.set(`this.${name}`, value);
  }
  writeChanged("locals", own, calls[calls.length - 1].known);
  writeChanged("globals", shared, knownGlobals);
}

/** @type {(functions: Frame[]) => void} Ends a gap. They are given innermost first. */
function resume(functions) {
  stopAt(skipped ?? []);
  skipped = null;
  const named = functions.slice(0, MOST_RESUMED_CALLS).reverse();
  hiddenCalls = functions.length - named.length;
  calls = [newCall(), ...named.map(newCall)];
  knownGlobals.clear();
  add({ resume: named.map(nameOf) });
}

/** @type {(frames: Frame[]) => void} Brings `calls` up to date. They are given innermost first. */
function followCalls(frames) {
  const functions = frames.filter((frame) => !isScript(frame));
  const depth = functions.length - hiddenCalls;
  const isLost = depth > calls.length || (hiddenCalls > 0 && depth < 1);
  if (isLost && !skipped) add("skip");
  if (isLost || skipped) return resume(functions);
  // An exception leaves a function with no stop at its end.
  for (; calls.length > depth + 1; calls.pop()) add({ return: null });
  if (calls.length === depth) {
    if (frames.length > 1) writeChanges(frames[1]);
    calls.push(newCall());
    add({ call: nameOf(frames[0]) });
  }
}

/** @type {(frame: Frame) => void} Records a line once, though it has several places to stop at. */
function onLine(frame) {
  const call = calls[calls.length - 1];
  const [line, column] = [frame.location.lineNumber + 1, frame.location.columnNumber ?? 0];
  // From `i++` back to `i < n` is still the same round.
  const goesBack = column === call.column || (column < call.column && !call.isNew);
  const isLoop = LOOP.test(lines[line - 1]);
  // It has not just come down to this line, so the variables of a loop there have been set.
  call.hasLooped = line <= call.line;
  call.isNew = line !== call.line || (goesBack && isLoop);
  [call.line, call.column] = [line, column];
  // The variable of a loop on one line is gone by the next round.
  if (call.isNew || isLoop) writeChanges(frame);
  if (!call.isNew) return;
  stretch = visits[line] >= RARE ? stretch + 1 : 0;
  if (steps >= MOST_STEPS || size >= MOST_BYTES) {
    isCut = true;
    stopNoMoreAt(() => true);
    add("cut");
  } else if (stretch > LONGEST_STRETCH) {
    skipped = stopNoMoreAt((it) => it.type === "return" || visits[it.lineNumber + 1] >= RARE);
    add("skip");
  } else {
    visits[line]++;
    steps++;
    add({ line });
  }
}

follow(stopAt, (all, ids) => {
  if (isCut || ids.length === 0) return;
  if (isInline(all[0])) return void stopNoMoreAt((_, id) => ids.includes(id));
  const frames = all.filter((frame) => isOwn(frame.location) && !isInline(frame));
  followCalls(frames);
  const [frame] = frames;
  if (!frame.returnValue) return onLine(frame);
  // A function that is one expression may have no other place to stop at.
  if (calls[calls.length - 1].line === 0) onLine(frame);
  if (skipped || isCut) return;
  writeChanges(frame);
  if (isScript(frame)) return;
  const value = fetched(frame.returnValue);
  calls.pop();
  add({ return: value === undefined ? null : described(value) });
});
process.on("exit", () => skipped || isCut || writeOutput());
