// `require` and `import`. Each run gets modules of its own, made when it first asks for them.

import { EventEmitter } from "events";
import { format, inspect } from "node-inspect-extracted";
import { NODE_MEMBERS, NODE_MODULES } from "../node-names";
import type { Run } from "../run";
import { assert } from "./assert";
import { Buffer, withCode, wrongType } from "./bytes";
import { console } from "./console";
import { Disk } from "./disk";
import { fs } from "./fs";
import { missing, partial, stopAsMissing } from "./missing";
import { pathMembers } from "./path";
import { process } from "./process";
import { readline } from "./readline";
import { timers } from "./timers";

function performanceOf(run: Run): object {
  const started = performance.now();
  const members = { now: () => performance.now() - started, timeOrigin: Date.now() };
  return partial(run, "performance", members, NODE_MEMBERS.performance);
}

export function modules(run: Run) {
  const disk = new Disk(run);
  const self = process(run, disk);
  const loaded = new Map<string, object>();
  const some = (name: string, members: object, all?: Set<string>) =>
    partial(run, name, members, all);

  const makers: Record<string, () => object> = {
    assert: () => assert(run, false),
    "assert/strict": () => assert(run, true),
    buffer: () => some("buffer", { Buffer }),
    console: () => console(run, self.stdout, self.stderr),
    events: () => some("events", EventEmitter, NODE_MEMBERS.events),
    fs: () => fs(run, disk),
    "fs/promises": () => Reflect.get(require("fs"), "promises") as object,
    module: () => some("module", { createRequire: () => require }),
    os: () =>
      some("os", { EOL: "\n", platform: () => "linux", type: () => "Linux" }, NODE_MEMBERS.os),
    path: () => some("path", pathMembers(), NODE_MEMBERS.path),
    perf_hooks: () => some("perf_hooks", { performance: performanceOf(run) }),
    process: () => self,
    readline: () => readline(run, false),
    "readline/promises": () => readline(run, true),
    timers: () => some("timers", timers(run.schedule)),
    url: () => {
      const fileURLToPath = (url: string | URL) => decodeURIComponent(new URL(url).pathname);
      return some("url", { URL, fileURLToPath });
    },
    util: () => some("util", { format, inspect, TextDecoder, TextEncoder }, NODE_MEMBERS.util),
  };

  function require(request: unknown): object {
    if (typeof request !== "string") throw wrongType("id", "string", request);
    const name = request.replace(/^node:/, "");
    if (!NODE_MODULES.has(name) && !NODE_MODULES.has(request)) {
      const isFile = ["", ".js", ".json"].some((ending) => disk.has(request + ending));
      if (isFile) stopAsMissing(run, `require("${request}")`);
      throw withCode(new Error(`Cannot find module '${request}'`), "MODULE_NOT_FOUND");
    }
    const module = loaded.get(name) ?? makers[name]?.() ?? missing(run, name);
    loaded.set(name, module);
    return module;
  }

  /** What `import * as` gives. */
  function namespace(request: unknown): object {
    const module = require(request);
    const get = (_: object, key: string | symbol): unknown =>
      key === "default" ? module : Reflect.get(module, key);
    return new Proxy({}, { get });
  }

  return { require, namespace };
}
