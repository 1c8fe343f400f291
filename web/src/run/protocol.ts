// What the checker asks of whoever runs programs. `src/browser/workers.rs` is the other side.

export type Runnable = "python" | "javascript";

export interface Source {
  language: Runnable;
  /** Its traces name it, as `File "NAME", line 3` or `NAME:3:1`. */
  fileName: string;
  text: string;
}

/** One run of a program. */
export interface Job {
  source: Source;
  input: string;
  /** A relative path at which the program also finds its input. */
  inputFile: string | null;
  arguments: string[];
  /** The names and the contents of further files in its working folder. */
  files: [string, string][];
  /** A verdict may rest on it, so nothing that an earlier run changed may be seen. */
  isCold: boolean;
  /**
   * Every few milliseconds, it writes to its error output a line `fewest-sample`, and then a line
   * `NAME:LINE` for each call that is going on, innermost first.
   */
  isSampled: boolean;
  /** It is stopped after this long. Waiting for a worker, or for one to start, does not count. */
  milliseconds: number;
  memoryBytes: number;
  outputBytes: number;
  /** Only this much of each end of a longer error output is kept. */
  errorBytes: number;
}

/** What the browser could not do, though the judge's machine could. */
export type Obstacle =
  /** The browser's stack is shallower than the judge's. */
  | "recursion"
  /** Python's sizes and indices have 32 bits here. */
  | "word-size"
  /** A module or a function is missing here. `detail` names it. */
  | "missing"
  /** The interpreter died, or ran out of memory within the limit. */
  | "died"
  /** Python could not be fetched. */
  | "not-loaded";

export type Ending =
  | { kind: "exited"; code: number }
  | { kind: "out-of-time" | "out-of-memory" | "too-much-output" }
  | { kind: "cannot-tell"; obstacle: Obstacle; detail: string };

export interface Execution {
  ending: Ending;
  milliseconds: number;
  /** Only its start, unless the program exited. */
  output: string;
  outputBytes: number;
  errors: string;
}

/** None of its promises is ever rejected. */
export interface Runner {
  /** How many runs may usefully go on at once. Any more wait their turn. */
  readonly jobs: number;
  /** Runs nothing. A source with a syntax error exits with 1, and the words are in `errors`. */
  compile(source: Source): Promise<Execution>;
  /** Once `signal` is aborted, the result is not wanted. */
  run(job: Job, signal: AbortSignal): Promise<Execution>;
}
