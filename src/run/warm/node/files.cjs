// The part of `fs` that a case gets. Node cannot move a file behind descriptor 0, 1 or 2, so each
// call's first argument is led to the case's own streams instead.

"use strict";

const fs = require("fs");

/** @typedef {import("./case.cjs").Case} Case */

const DEVICES = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];
/** Calls that take a path or a descriptor first, and leave nothing open. */
const PLAIN_CALLS = [
  ...["readFileSync", "readSync", "readFile", "writeFileSync", "writeSync", "appendFileSync"],
  ...["existsSync", "statSync", "fstatSync"],
];

/**
 * @param {Case} run
 * @param {any} file A path or a descriptor, as the program knows it.
 * @returns {any} The same, as this process knows it.
 */
function located(run, file) {
  run.mustBeRunning();
  if (typeof file === "number") {
    const descriptor = run.streams[file] ?? file;
    return run.open.has(descriptor) ? descriptor : run.decline();
  }
  if (DEVICES.includes(file)) return run.paths[DEVICES.indexOf(file)];
  // The working folder has a plain file of this name.
  if (/^(\.\/)?dev\/stdin$/.test(String(file))) return file;
  return /(^|\/)(dev|proc)\//.test(String(file)) && process.platform !== "win32"
    ? run.decline()
    : file;
}

/** @param {Case} run */
function fileSystemFor(run) {
  /** @type {(name: string) => (file: unknown, ...rest: unknown[]) => any} */
  const call =
    (name) =>
    (file, ...rest) =>
      Reflect.get(fs, name)(located(run, file), ...rest);

  /** @type {(file: unknown, ...rest: unknown[]) => number} */
  const openSync = (file, ...rest) => {
    const descriptor = call("openSync")(file, ...rest);
    run.open.add(descriptor);
    return descriptor;
  };

  /** @param {number} file */
  const closeSync = (file) => {
    const descriptor = located(run, file);
    run.open.delete(descriptor);
    fs.closeSync(descriptor);
  };

  /**
   * @param {unknown} file
   * @param {BufferEncoding | object} [options]
   */
  const createReadStream = (file, options) => {
    const given = typeof options === "string" ? { encoding: options } : options;
    const fd = file === 0 ? 0 : (Reflect.get(given ?? {}, "fd") ?? openSync(file, "r"));
    // The case closes the descriptor, once nothing can be reading from it.
    const close = (/** @type {number} */ _, /** @type {() => void} */ done) => done();
    const stream = fs.createReadStream("", { ...given, fd, fs: { read: call("read"), close } });
    run.cancellations.push(() => stream.destroy());
    return stream;
  };

  const plain = Object.fromEntries(PLAIN_CALLS.map((name) => [name, call(name)]));
  return { ...plain, openSync, closeSync, createReadStream };
}

module.exports = { fileSystemFor };
