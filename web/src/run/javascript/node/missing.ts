// Stands in for what Node has and we lack.
//
// Editors add imports that a program never uses, so a stand-in may be imported and taken apart. Any
// real use of one ends the run with "cannot tell".

import type { Run } from "../run";

export function stopAsMissing(run: Run, name: string): never {
  return run.stop({ kind: "cannot-tell", obstacle: "missing", detail: name });
}

export function missing(run: Run, name: string): object {
  const stop = () => stopAsMissing(run, name);
  return new Proxy(function () {}, {
    get(_, key) {
      // `await import(…)` asks for `then`.
      if (key === "then") return undefined;
      return typeof key === "symbol" ? stop() : missing(run, `${name}.${key}`);
    },
    apply: stop,
    construct: stop,
    has: stop,
    ownKeys: stop,
    set: stop,
  });
}

/** The object, with a stand-in for each of Node's members that it lacks. Without a list, for any. */
export function partial<T extends object>(
  run: Run,
  name: string,
  object: T,
  members?: Set<string>,
): T {
  return new Proxy(object, {
    get(target, key) {
      const isLacked =
        typeof key === "string" && !(key in target) && (members?.has(key) ?? key !== "then");
      return isLacked ? missing(run, `${name}.${key}`) : Reflect.get(target, key);
    },
  });
}

/** As `partial`, where lacking members hold state. A stand-in would pass for `true` in a test. */
export function stateful<T extends object>(
  run: Run,
  name: string,
  object: T,
  members: Set<string>,
): T {
  return new Proxy(object, {
    get(target, key) {
      const isLacked = typeof key === "string" && !(key in target) && members.has(key);
      return isLacked ? stopAsMissing(run, `${name}.${key}`) : Reflect.get(target, key);
    },
  });
}
