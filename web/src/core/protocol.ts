// What the page asks of the Rust core, and what comes back. `src/browser/` is the other side.

import type { Answer, Both, Done, Question, Task } from "../rust-types";

export type * from "../rust-types";

export type Lang = keyof Both<unknown>;

type Names<Variants> = Variants extends unknown ? keyof Variants : never;
type Named<Variants, Name extends string> = Extract<Variants, Record<Name, unknown>>[Name];

/** By its name, each question or task, and what comes back. */
export type Questions = {
  [Name in Names<Question | Task>]: [Named<Question | Task, Name>, Named<Answer | Done, Name>];
};

export type TaskName = Names<Task>;
