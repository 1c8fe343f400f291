// What passes between the page and a worker that holds the core.

import type { Progress } from "./protocol";

export type Work =
  | { kind: "question"; question: object }
  /** Programs are run through the `port`. */
  | { kind: "task"; task: object; port: MessagePort }
  | { kind: "decode"; bytes: ArrayBuffer };

/** The explainer only answers questions, and so is much smaller. The checker does the rest. */
export type CoreName = "explainer" | "checker";

export interface Order {
  core: WebAssembly.Module;
  work: Work;
}

export type Reply =
  | { kind: "progress"; progress: Progress }
  /** A file's text, or else the core's JSON. */
  | { kind: "done"; text: string };
