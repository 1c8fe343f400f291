// What the checker asks of whoever runs programs. `src/browser/workers/` is the other side.

import type { Execution, Job, Source } from "../rust-types";

export type { Ending, Execution, Job, Obstacle, Source } from "../rust-types";

export type Runnable = Source["language"];

/** None of its promises is ever rejected. */
export interface Runner {
  /** How many runs may usefully go on at once. Any more wait their turn. */
  readonly jobs: number;
  /** Runs nothing. A source with a syntax error exits with 1, and the words are in `errors`. */
  compile(source: Source): Promise<Execution>;
  /** Once `signal` is aborted, the result is not wanted. */
  run(job: Job, signal: AbortSignal): Promise<Execution>;
}
