// Changes to a program's text that keep every line where it was.

import type { Node } from "acorn";

export const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/;

/** Both count from 1. */
export interface Place {
  line: number;
  column: number;
}

interface Insertion {
  at: number;
  text: string;
  /** Of those at one offset, the lowest comes first. */
  rank: number;
  isHidden?: boolean;
}

export class Edits {
  #text: string;
  readonly #insertions: Insertion[] = [];

  constructor(text: string) {
    this.#text = text;
  }

  /** Turns a range into spaces. */
  erase(start: number, end: number): void {
    const spaces = this.#text.slice(start, end).replace(/./g, " ");
    this.#text = this.#text.slice(0, start) + spaces + this.#text.slice(end);
  }

  /**
   * Puts text on both sides of a range. Wraps nest by their ranges, and of two with the same range
   * the later is outside.
   */
  wrap({ start, end }: Pick<Node, "start" | "end">, before: string, after: string): void {
    const size = end - start + 1 - 1 / (this.#insertions.length + 2);
    this.#insertions.push({ at: start, text: before, rank: 1 / size });
    this.#insertions.push({ at: end, text: after, rank: -1 / size });
  }

  /** It goes after the wraps that end here, and before those that start here. */
  insert(at: number, text: string): void {
    this.#insertions.push({ at, text, rank: 0 });
  }

  /** As `insert`, for code that traces leave out. */
  insertHidden(at: number, text: string): void {
    this.#insertions.push({ at, text, rank: 0, isHidden: true });
  }

  /** The new text, and the way back from a place in it. */
  apply(): { text: string; placeOf: (place: Place) => Place | undefined } {
    const insertions = this.#insertions.toSorted((a, b) => a.at - b.at || a.rank - b.rank);
    const lineStarts = [0];
    for (const { index, 0: lineBreak } of this.#text.matchAll(new RegExp(LINE_BREAK, "g"))) {
      lineStarts.push(index + lineBreak.length);
    }
    const pieces = insertions.map(
      ({ at, text }, index) => this.#text.slice(insertions[index - 1]?.at ?? 0, at) + text,
    );

    function placeOf({ line, column }: Place): Place | undefined {
      const start = lineStarts[line - 1];
      if (start === undefined) return undefined;
      const end = lineStarts[line] ?? Infinity;
      let offset = start + column - 1;
      for (const { at, text, isHidden } of insertions) {
        if (at < start) continue;
        if (at > offset || at >= end) break;
        if (isHidden && offset < at + text.length) return undefined;
        offset = Math.max(at, offset - text.length);
      }
      return { line, column: offset - start + 1 };
    }
    return { text: pieces.join("") + this.#text.slice(insertions.at(-1)?.at ?? 0), placeOf };
  }
}
