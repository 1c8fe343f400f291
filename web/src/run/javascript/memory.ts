// Notices the commonest way to run out of memory: a queue that grows for ever.
//
// A worker cannot measure its heap, and a full heap takes the whole frame down. But an array's
// length says how much Node would need for it at the least.

import type { Run } from "./run";

/** Node's pointers are not compressed. */
const WORD_BYTES = 8;
const HEADER_WORDS = 3;
const FIRST_LENGTH = 1 << 20;
const GROWTH_BETWEEN_LOOKS = 1.1;
const SAMPLES = 64;

function leastWords(item: unknown): number {
  if (typeof item !== "object" || item === null) return 0;
  // An array keeps its elements in a second object.
  if (Array.isArray(item)) return 2 * HEADER_WORDS + Math.min(item.length, SAMPLES);
  return HEADER_WORDS + Object.keys(item).length;
}

function leastBytes(array: unknown[], hasOwnItems: boolean): number {
  const sampled = (_: unknown, at: number) => array[Math.floor((array.length * at) / SAMPLES)];
  const items = hasOwnItems ? Array.from({ length: SAMPLES }, sampled) : [];
  const isEachItsOwn = new Set(items).size === SAMPLES;
  const itemWords = isEachItsOwn ? Math.min(...items.map(leastWords)) : 0;
  return array.length * (1 + itemWords) * WORD_BYTES;
}

/** The result is called after a `push`, and told whether what was pushed was made on the spot. */
export function watchArrays(run: Run): (array: unknown, isNewItem: boolean) => void {
  let nextLength = FIRST_LENGTH;
  function look(array: unknown[], isNewItem: boolean) {
    nextLength = Math.ceil(array.length * GROWTH_BETWEEN_LOOKS);
    // A sparse array is long without being large.
    if (!(array.length >> 1 in array && array.length >> 2 in array)) return;
    if (leastBytes(array, isNewItem) > run.job.memoryBytes) run.stop({ kind: "out-of-memory" });
  }
  return (array, isNewItem) => {
    if (Array.isArray(array) && array.length > nextLength) look(array, isNewItem);
  };
}
