// All that format 1 of the storage holds. `test/fixtures/storage-1.json` has one of each.

import type { Attempt, Lang, Program } from "../../core/protocol";
import type { Entry } from "./storage";

type Test = (value: unknown) => boolean;

const isText: Test = (value) => typeof value === "string";
const isFlag: Test = (value) => typeof value === "boolean";
const isCount: Test = (value) => Number.isInteger(value) && (value as number) >= 0;
const oneOf =
  (...values: unknown[]) =>
  (value: unknown) =>
    values.includes(value);
const has = (fields: Record<string, Test>) => (value: unknown) =>
  value instanceof Object &&
  Object.entries(fields).every(([name, fits]) => fits(Reflect.get(value, name)));

export const LANGUAGE: Entry<Lang> = {
  name: "language",
  initial: navigator.languages.find((tag) => /^(ko|en)\b/.test(tag))?.startsWith("ko")
    ? "ko"
    : "en",
  fits: oneOf("en", "ko"),
};

export const LAST_PROBLEM: Entry<string> = { name: "problem", initial: "boj-1107", fits: isText };

export const NO_PROGRAM: Program = { fileName: null, text: "", language: null };

/** `owner` is a built-in problem's id, or starts with `any/` or `file/`. */
export function codeOf(owner: string): Entry<Program> {
  const fits = has({
    fileName: (value) => value === null || isText(value),
    text: isText,
    language: oneOf(null, "python", "javascript"),
  });
  return { name: `code:${owner}`, initial: NO_PROGRAM, fits };
}

export interface Shape {
  /** A description and a call share `input` and `rules`. */
  from: "samples" | "description" | "call";
  samples: string[];
  input: string;
  rules: string;
  tolerance: string;
}

export const SHAPE: Entry<Shape> = {
  name: "shape",
  initial: { from: "samples", samples: ["", ""], input: "", rules: "", tolerance: "" },
  fits: has({
    from: oneOf("samples", "description", "call"),
    samples: (value) => Array.isArray(value) && value.every(isText),
    input: isText,
    rules: isText,
    tolerance: isText,
  }),
};

export const PROBLEM_FILE: Entry<{ fileName: string; text: string } | null> = {
  name: "problem-file",
  initial: null,
  fits: has({ fileName: isText, text: isText }),
};

/** What happened in a drill. The score is worked out from it. */
export interface DrillRecord {
  /** Legal inputs that the program got right, before it was first broken. */
  misses: number;
  hints: number;
  /** Of the best counterexample so far. */
  nearness: Attempt["nearness"] | null;
  isRevealed: boolean;
}

export function recordOf(drill: string): Entry<DrillRecord> {
  return {
    name: `drill:${drill}`,
    initial: { misses: 0, hints: 0, nearness: null, isRevealed: false },
    fits: has({
      misses: isCount,
      hints: isCount,
      nearness: oneOf(null, "smallest", "near", "far"),
      isRevealed: isFlag,
    }),
  };
}
