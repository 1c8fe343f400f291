// `process`, and with it the ways in which a program has a say in its own end.

import { EventEmitter } from "events";
import { NODE_MEMBERS } from "../node-names";
import type { Run } from "../run";
import { wrongType } from "./bytes";
import type { Disk } from "./disk";
import { partial } from "./missing";
import { FOLDER, resolve } from "./path";
import { readable, writable } from "./streams";

const NODE_VERSION = "20.19.0";

function clocks() {
  const started = performance.now();
  const elapsed = () => performance.now() - started;
  const nanoseconds = () => Math.round(elapsed() * 1e6);
  function hrtime([seconds, rest]: [number, number] = [0, 0]) {
    const since = nanoseconds() - seconds * 1e9 - rest;
    return [Math.floor(since / 1e9), since % 1e9];
  }
  return {
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
    uptime: () => elapsed() / 1000,
    cpuUsage: (before = { user: 0 }) => ({
      user: Math.round(elapsed() * 1000) - before.user,
      system: 0,
    }),
  };
}

export function process(run: Run, disk: Disk) {
  const emitter = new EventEmitter();
  const stdin = readable(run, "process.stdin", disk.reader(0));
  let isExiting = false;

  function exit(code?: unknown): never {
    if (code !== undefined && code !== null) {
      if (typeof code === "boolean" || !Number.isInteger(Number(code))) {
        throw wrongType("code", "number", code);
      }
      self.exitCode = Number(code);
    }
    if (!isExiting) {
      isExiting = true;
      emitter.emit("exit", self.exitCode ?? 0);
    }
    return run.stop({ kind: "exited", code: Number(self.exitCode ?? 0) & 0xff });
  }

  const members = {
    ...clocks(),
    stdin,
    stdout: writable(run, "process.stdout", 1, disk.sink(1, "a")),
    stderr: writable(run, "process.stderr", 2, disk.sink(2, "a")),
    openStdin: () => stdin.resume(),
    argv: ["/usr/bin/node", resolve(run.job.source.fileName), ...run.job.arguments],
    execArgv: ["--stack-size=65536"],
    env: { PATH: "/usr/bin:/bin" },
    platform: "linux",
    arch: "x64",
    pid: 2,
    version: `v${NODE_VERSION}`,
    versions: { node: NODE_VERSION },
    cwd: () => FOLDER,
    exitCode: undefined as number | undefined,
    exit,
    reallyExit: (code = 0) => run.stop({ kind: "exited", code }),
    nextTick(callback: (...given: unknown[]) => void, ...given: unknown[]) {
      if (typeof callback !== "function") throw wrongType("callback", "function", callback);
      run.schedule.ticks.push(() => callback(...given));
    },
  };
  const self = partial(run, "process", Object.assign(emitter, members), NODE_MEMBERS.process);
  run.lifecycle = {
    handles: (error, isRejection) =>
      !isExiting &&
      ((isRejection && emitter.emit("unhandledRejection", error)) ||
        emitter.emit("uncaughtException", error)),
    beforeExit: () => void emitter.emit("beforeExit", self.exitCode ?? 0),
    exit,
  };
  return self;
}
