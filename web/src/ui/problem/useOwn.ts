import type { Both, Problem, Reading, Refusal, Understanding } from "../../core/protocol";
import { codeOf, NO_PROGRAM, type Own, ownOf } from "../state/entries";
import { ownerOf, problemOf, referenceOf } from "../state/problems";
import { useAllStored, useStored } from "../state/storage";
import { replace } from "../state/undo";
import { useAnswer } from "../state/useAnswer";

const NOTHING_READ: Reading = {
  isCall: false,
  layout: "",
  isLayoutGuessed: false,
  rules: [],
  unread: [],
};

/** A problem that is not built in, what was understood of it, and the ways to change it. */
export interface OwnProblem {
  own: Own;
  problem: Exclude<Problem, { kind: "built-in" }>;
  /** The last answer, which may be to an earlier state of the problem. */
  understanding: Understanding | null;
  refusal: Refusal | null;
  /** The user's correction, or else the problem's own. */
  reading: Reading;
  /** With `words`, which say what was lost, the change can be undone. */
  update: (parts: Partial<Own>, words?: Both<string>) => void;
  correct: (parts: Partial<Reading>, words?: Both<string>) => void;
}

function without(guesses: string[], reading: Reading): Reading {
  const rules = reading.rules.filter((it) => it.basis === "yours" || !guesses.includes(it.text));
  return { ...reading, rules };
}

export function useOwn(key: string): OwnProblem {
  const entry = ownOf(key);
  const [own, setOwn] = useStored(entry);
  const [program, reference] = useAllStored([ownerOf(key), referenceOf(key)].map(codeOf)).map(
    (it) => (it.text.trim() ? it : null),
  );
  const bare = problemOf(own);
  // Only a guess from samples depends on a program. A statement is not read again for each key.
  const isGuessed = !own.statement && own.samples.length > 0;
  const described =
    bare.kind === "described"
      ? {
          ...bare,
          described: {
            ...bare.described,
            reference: reference ?? null,
            program: (isGuessed && !reference && program) || null,
          },
        }
      : bare;
  const { result } = useAnswer("understand", { problem: isGuessed ? described : bare });
  const understanding = result && "ok" in result ? result.ok : null;

  const paths = own.file ? (understanding?.about.programs.map(({ path }) => path) ?? []) : [];
  const named = useAllStored(paths.map((path) => codeOf(`${key}/${path}`)));
  const programs = Object.fromEntries(
    paths.map((path, place) => [path, named[place] ?? NO_PROGRAM]),
  );
  const reading = without(
    understanding?.refuted ?? [],
    own.corrections.reading ?? understanding?.reading ?? NOTHING_READ,
  );

  function update(parts: Partial<Own>, words?: Both<string>) {
    if (words) replace(words, entry, { ...own, ...parts });
    else setOwn({ ...own, ...parts });
  }
  return {
    own,
    problem: bare.kind === "file" ? { ...bare, programs } : described,
    understanding,
    refusal: result && "refused" in result ? result.refused : null,
    reading,
    update,
    correct: (parts, words) =>
      update({ corrections: { ...own.corrections, reading: { ...reading, ...parts } } }, words),
  };
}
