// What passes between the page and a worker that holds the core.

import type { Progress } from "./protocol";

export type Task =
  /** With a `port`, it can have programs run. */
  | { kind: "answer"; question: object; port: MessagePort | null }
  | { kind: "decode"; bytes: ArrayBuffer };

/** The explainer is the checker without all that runs programs, and so is much smaller. */
export type CoreName = "explainer" | "checker";

export interface Order {
  name: CoreName;
  core: WebAssembly.Module;
  task: Task;
}

export type Reply = { kind: "progress"; progress: Progress } | { kind: "done"; value: unknown };
