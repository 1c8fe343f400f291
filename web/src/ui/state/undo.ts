// Whatever a button or a file replaces can be put back, until the page is closed.

import type { Both } from "../../core/protocol";
import { Cell, useCell } from "./cell";
import { DRAFT, keyOfEntry } from "./problems";
import { go } from "./route";
import { type Entry, isSame, store, stored } from "./storage";
import { say } from "./words";

interface Replacement {
  words: Both<string>;
  /** The key of its problem. */
  key: string;
  entry: Entry<unknown>;
  before: unknown;
  after: unknown;
}

/** The latest is last. */
const replacements = new Cell<Replacement[]>([]);

/** Stores one of a problem's entries. `words` say what has happened, if anything was there before. */
export function replace<T>(words: Both<string>, entry: Entry<T>, after: T) {
  const [before, key] = [stored(entry), keyOfEntry(entry.name) ?? DRAFT];
  store(entry, after);
  if (isSame(before, entry.initial) || isSame(before, after)) return;
  replacements.set([...replacements.value, { words, key, entry, before, after }]);
}

/** The latest in this problem, or in code that came along from before any was chosen. */
export function useLatestReplacement(current: string): Replacement | undefined {
  return useCell(replacements).findLast(({ key }) => key === current || key === DRAFT);
}

export function undo(replacement: Replacement, current: string) {
  const { key, entry, before, after } = replacement;
  const question = say(
    "This also undoes what you have changed there since. Go on?",
    "그 뒤에 고친 내용도 함께 되돌립니다. 계속할까요?",
  );
  if (!isSame(stored(entry), after) && !confirm(question)) return;
  store(entry, before);
  replacements.set(replacements.value.filter((it) => it !== replacement));
  if (key !== current) go({ screen: "check", id: key });
}
