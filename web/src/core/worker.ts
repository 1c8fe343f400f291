// Holds the Rust core, so that a long search never stalls the page. It does one thing at a time.

import * as checker from "../../generated/checker/fewest";
import * as explainer from "../../generated/explainer/fewest";
import { runnerOver } from "../run/client";
import type { Job, Runner, Source } from "../run/protocol";
import type { Order, Reply } from "./messages";
import type { Progress } from "./protocol";

function reply(message: Reply): void {
  postMessage(message);
}

/** Half of a surrogate pair, which a program can print, is no text to Rust. */
function toJson(value: object): string {
  return JSON.stringify(value, (_, it: unknown) =>
    typeof it === "string" ? it.toWellFormed() : it,
  );
}

/** What `src/browser/bindings.rs` expects. */
function outsideOf(runner: Runner): object {
  return {
    jobs: runner.jobs,
    compile: async (source: string) => toJson(await runner.compile(JSON.parse(source) as Source)),
    run: async (job: string, controller: AbortController) =>
      toJson(await runner.run(JSON.parse(job) as Job, controller.signal)),
    tell: (json: string) => reply({ kind: "progress", progress: JSON.parse(json) as Progress }),
  };
}

async function perform({ core, work }: Order): Promise<string> {
  if (work.kind === "question") {
    await explainer.default({ module_or_path: core });
    return explainer.answer(toJson(work.question));
  }
  await checker.default({ module_or_path: core });
  if (work.kind === "decode") return checker.decode(new Uint8Array(work.bytes));
  return checker.perform(toJson(work.task), outsideOf(runnerOver(work.port)));
}

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  void perform(data).then((text) => reply({ kind: "done", text }));
});

// Only an error, and no rejection, is told to the page.
addEventListener("unhandledrejection", (event) => reportError(event.reason));
