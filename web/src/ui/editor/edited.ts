import type { Program } from "../../core/protocol";

/** How many letters the two share at their starts and their ends. */
function shared(a: string, b: string): number {
  const most = Math.min(a.length, b.length);
  let start = 0;
  while (start < most && a[start] === b[start]) start++;
  let end = 0;
  while (start + end < most && a.at(-1 - end) === b.at(-1 - end)) end++;
  return start + end;
}

/**
 * An edit that replaces most of the text makes another program, of which the old file's name and
 * the old choice of language say nothing. A language chosen for an empty editor is for what comes.
 */
export function edited(program: Program, text: string): Program {
  if (program.text === "") return { ...program, text, fileName: null };
  const isAnother = 2 * shared(program.text, text) < program.text.length;
  return isAnother ? { text, fileName: null, language: null } : { ...program, text };
}
