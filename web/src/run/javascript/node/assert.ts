// `assert`, without its deep comparisons.

import { inspect } from "node-inspect-extracted";
import { NODE_MEMBERS } from "../node-names";
import type { Run } from "../run";
import { withCode } from "./bytes";
import { partial } from "./missing";

type Message = string | Error | undefined;

function fail(message: Message = "Failed"): never {
  if (message instanceof Error) throw message;
  throw withCode(Object.assign(new Error(message), { name: "AssertionError" }), "ERR_ASSERTION");
}

function comparison(operator: string, holds: (a: unknown, b: unknown) => boolean) {
  return (a: unknown, b: unknown, message: Message) => {
    if (!holds(a, b)) fail(message ?? `${inspect(a)} ${operator} ${inspect(b)}`);
  };
}

function isLooselyEqual(a: unknown, b: unknown): boolean {
  return a == b || Object.is(a, b);
}

export function assert(run: Run, isStrict: boolean): object {
  const ok = (value: unknown, message: Message) => {
    if (!value) fail(message ?? "The expression evaluated to a falsy value");
  };
  const strictEqual = comparison("===", Object.is);
  const notStrictEqual = comparison("!==", (a, b) => !Object.is(a, b));
  const members = {
    ok,
    fail: (message: Message) => fail(message),
    strictEqual,
    notStrictEqual,
    equal: isStrict ? strictEqual : comparison("==", isLooselyEqual),
    notEqual: isStrict ? notStrictEqual : comparison("!=", (a, b) => !isLooselyEqual(a, b)),
    strict: isStrict ? ok : assert(run, true),
  };
  return partial(run, "assert", Object.assign(ok, members), NODE_MEMBERS.assert);
}
