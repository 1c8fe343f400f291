// `console`. Values are shown by Node's own formatter, which the package has taken out of Node.

import { format, inspect } from "node-inspect-extracted";
import { NODE_MEMBERS } from "../node-names";
import type { Run } from "../run";
import { partial } from "./missing";

interface Output {
  write(text: string): unknown;
}

function show(values: unknown[]): string {
  const [first] = values;
  if (values.length === 1 && typeof first === "string") return first;
  if (values.length === 1 && typeof first === "number" && first !== 0) return String(first);
  return format(...values);
}

export function console(run: Run, stdout: Output, stderr: Output) {
  const starts = new Map<string, number>();
  const printer =
    (output: Output) =>
    (...values: unknown[]) =>
      void output.write(`${show(values)}\n`);
  const [log, error] = [printer(stdout), printer(stderr)];

  function timeLog(label = "default") {
    const start = starts.get(label);
    if (start !== undefined) log(`${label}: ${(performance.now() - start).toFixed(3)}ms`);
  }

  const members = {
    log,
    info: log,
    debug: log,
    error,
    warn: error,
    trace: (...values: unknown[]) => error(`Trace: ${show(values)}`),
    dir: (value: unknown, options?: object) => log(inspect(value, options)),
    assert(isTrue: unknown, ...values: unknown[]) {
      if (!isTrue)
        error(values.length > 0 ? `Assertion failed: ${show(values)}` : "Assertion failed");
    },
    clear() {},
    time: (label = "default") => void starts.set(label, performance.now()),
    timeLog,
    timeEnd(label = "default") {
      timeLog(label);
      starts.delete(label);
    },
  };
  return partial(run, "console", members, NODE_MEMBERS.console);
}
