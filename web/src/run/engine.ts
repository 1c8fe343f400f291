// What a worker asks of the language that it runs.

import type { Execution, Job, Source } from "./protocol";

/** It does one thing at a time. If it does not stop a run in time, its worker is ended. */
export interface Engine {
  /** As `Runner.compile`. */
  compile(source: Source): Execution;
  run(job: Job): Promise<Execution>;
  /** Whether it can still run this job as promised. If not, a new worker takes it. */
  isFitFor(job: Job): boolean;
}
