// Gives each piece of work a worker of its own. To stop it is to end its worker.

import checker from "../../generated/checker/fewest_bg.wasm?url";
import explainer from "../../generated/explainer/fewest_bg.wasm?url";
import type { CoreName, Order, Reply, Work } from "./messages";
import type { Progress } from "./protocol";

export interface Options {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

const ADDRESSES = { checker, explainer };
const MOST_IDLE = 2;

const idle: Worker[] = [];
const compiling: Partial<Record<CoreName, Promise<WebAssembly.Module>>> = {};

/** It does not stream, since a plain file server may not know the type of a wasm file. */
async function compile(name: CoreName): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(await (await fetch(ADDRESSES[name])).arrayBuffer());
  } catch (error) {
    delete compiling[name];
    throw error;
  }
}

export function load(name: CoreName): Promise<WebAssembly.Module> {
  return (compiling[name] ??= compile(name));
}

/** Rejects if the signal aborts, or if the core cannot be loaded or crashes. */
export async function perform(work: Work, { signal, onProgress }: Options = {}): Promise<string> {
  const core = await load(work.kind === "question" ? "explainer" : "checker");
  signal?.throwIfAborted();
  const worker =
    idle.pop() ?? new Worker(new URL("worker.ts", import.meta.url), { type: "module" });
  const listening = new AbortController();
  let isReusable = false;
  try {
    const text = await new Promise<string>((resolve, reject) => {
      const fail = () => reject(new Error("the core's work was not finished"));
      const hear = ({ data }: MessageEvent<Reply>) =>
        data.kind === "done" ? resolve(data.text) : onProgress?.(data.progress);
      signal?.addEventListener("abort", fail, { signal: listening.signal });
      worker.addEventListener("error", fail, { signal: listening.signal });
      worker.addEventListener("message", hear, { signal: listening.signal });
      const ports = work.kind === "task" ? [work.port] : [];
      worker.postMessage({ core, work } satisfies Order, ports);
    });
    isReusable = idle.length < MOST_IDLE;
    return text;
  } finally {
    listening.abort();
    if (isReusable) idle.push(worker);
    else worker.terminate();
  }
}
