// Each problem has a key: a built-in problem's id, or one of the forms below. Its program's owner is
// that key, and any other program's is `KEY/NAME`.

import type { About, Problem } from "../../core/protocol";
import { codeOf, LAST_PROBLEM, type Own, ownOf, RECENT } from "./entries";
import { forget, store, stored, storedNames } from "./storage";
import { pick, say } from "./words";

/** It holds the code that is pasted before any problem is chosen. */
export const DRAFT = "new";
const LONGEST_TITLE = 80;

/** The page makes `my-…`. The others are those of entries that were stored with no key of their own. */
export function isOwn(key: string): boolean {
  return /^(my-|any($|-)|file\/)/.test(key);
}

export function newKey(): string {
  return `my-${Math.random().toString(36).slice(2, 10)}`;
}

export const ownerOf = (key: string) => (key === "any" ? "any/mine" : key);
export const referenceOf = (key: string) => `${key}/reference`;

export function keyOfEntry(name: string): string | undefined {
  return /^(?:own|code):((?:file\/)?[^/]+)/.exec(name)?.[1];
}

/** Those of a problem's programs that hold any code. */
export function ownersIn(key: string): string[] {
  return storedNames()
    .filter((name) => name.startsWith("code:") && keyOfEntry(name) === key)
    .map((name) => name.slice("code:".length))
    .filter((owner) => stored(codeOf(owner)).text.trim());
}

/** All that have anything stored, the most recent first. */
export function storedProblems(): string[] {
  const hasContent = (name: string) =>
    name.startsWith("own:") || stored(codeOf(name.slice("code:".length))).text.trim();
  const keys = new Set(storedNames().filter(keyOfEntry).filter(hasContent).sort().map(keyOfEntry));
  const all = [...keys].filter((key) => key !== undefined);
  return [...new Set([...stored(RECENT).filter((key) => keys.has(key)), ...all])];
}

export function lastOpened(): string {
  const hasBuiltIn = storedNames().includes(LAST_PROBLEM.name);
  return stored(RECENT)[0] ?? (hasBuiltIn ? stored(LAST_PROBLEM) : DRAFT);
}

export function noteOpened(key: string) {
  if (stored(RECENT)[0] === key) return;
  const kept = storedProblems().filter((it) => it !== key);
  store(RECENT, [key, ...kept]);
}

export function remove(key: string) {
  storedNames()
    .filter((name) => keyOfEntry(name) === key)
    .forEach(forget);
  store(RECENT, storedProblems());
}

export function lastFile(): string | undefined {
  return storedProblems().find((key) => stored(ownOf(key)).file);
}

export function titleOf(key: string, catalog: About[]): string {
  if (key === DRAFT) return say("No problem chosen", "문제를 고르지 않은 코드");
  const builtIn = catalog.find(({ id }) => id === key);
  if (builtIn) return `${pick(builtIn.title)} (${key})`;
  const { title, file } = stored(ownOf(key));
  const fileName = file?.fileName ?? /^file\/(.*)/.exec(key)?.[1];
  const name = title.trim() || (fileName ?? say("Untitled problem", "이름 없는 문제"));
  return name.slice(0, LONGEST_TITLE);
}

/** As the core takes it, but without its programs. */
export function problemOf({
  file,
  statement,
  samples,
  comparing,
  corrections,
}: Own): Exclude<Problem, { kind: "built-in" }> {
  if (file) return { kind: "file", ...file, programs: {}, corrections };
  const written = samples.filter(({ input }) => input.trim());
  const described = { statement, samples: written, comparing, reference: null, program: null };
  return { kind: "described", described, corrections };
}
