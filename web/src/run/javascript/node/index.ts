// Starts a program among the globals and the modules that it expects of Node.

import { EventEmitter } from "events";
import { format, inspect } from "node-inspect-extracted";
import { hooks } from "../hooks";
import { NODE_GLOBALS } from "../node-names";
import { COMMON_GLOBALS } from "../realm";
import type { Run } from "../run";
import { Buffer } from "./bytes";
import { missing } from "./missing";
import { modules } from "./modules";
import { FOLDER, resolve } from "./path";

/** What a program can reach that is not made anew for each run. */
export const SHARED_OBJECTS = [Buffer, EventEmitter, format, inspect, inspect.defaultOptions];

/** Node exits with this when a module still awaits something that can never come. */
const UNSETTLED_AWAIT = 13;

/** Node's `globalThis`. Implicit globals are on the worker's own, so the rest is passed on to it. */
function globalObject(run: Run, require: (name: string) => object): object {
  function nodeGlobal(name: string): unknown {
    if (name === "global" || name === "globalThis") return self;
    if (name === "process" || name === "console") return require(name);
    if (name === "Buffer") return Buffer;
    if (name === "performance") return Reflect.get(require("perf_hooks"), name);
    if (/^(set|clear)[A-Z]/.test(name)) return Reflect.get(require("timers"), name);
    if (name !== "queueMicrotask") return missing(run, name);
    return (callback: () => void) => void Promise.resolve().then(() => callback());
  }
  const self: object = new Proxy(globalThis, {
    get: (target, key): unknown =>
      typeof key === "string" && NODE_GLOBALS.has(key) ? nodeGlobal(key) : Reflect.get(target, key),
    set: (target, key, value) => Reflect.set(target, key, value),
  });
  return self;
}

function awaitModule(run: Run, result: Promise<unknown>): void {
  const { lifecycle } = run;
  run.lifecycle = { ...lifecycle, exit: (code) => lifecycle.exit(code ?? UNSETTLED_AWAIT) };
  void result.then(
    () => (run.lifecycle = lifecycle),
    (error) => run.fail(error, false),
  );
}

export function start(run: Run): void {
  const { program } = run;
  const { require, namespace } = modules(run);
  const filename = resolve(program.source.fileName);
  const loader = {
    load: namespace,
    import: (request: unknown) => Promise.resolve(request).then(namespace),
    meta: { url: `file://${encodeURI(filename)}`, filename, dirname: FOLDER, main: true },
  };
  const global = globalObject(run, require);
  const values = program.globals.map((name): unknown =>
    NODE_GLOBALS.has(name) || COMMON_GLOBALS.has(name) ? Reflect.get(global, name) : undefined,
  );
  const main = program.instantiate(hooks(run), loader, ...values);
  if (program.isModule) return awaitModule(run, main() as Promise<unknown>);

  const module = { id: ".", exports: {}, filename, path: FOLDER, parent: null, require };
  Object.assign(require, { main: module, cache: {}, resolve: (path: string) => resolve(path) });
  main.call(module.exports, module.exports, require, module, filename, FOLDER);
}
