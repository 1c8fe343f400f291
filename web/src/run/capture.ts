// Keeps what a program writes, within its job's limits.

import type { Ending, Execution, Job } from "./protocol";

/** So much is kept of the output of a program that did not exit. */
const START_BYTES = 1 << 16;

function join(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

function decode(bytes: Uint8Array): string {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
}

export class Capture {
  readonly #job: Job;
  readonly #started = performance.now();
  readonly #output: Uint8Array[] = [];
  #outputBytes = 0;
  #errors: Uint8Array[] = [];
  #errorBytes = 0;

  constructor(job: Job) {
    this.#job = job;
  }

  get isLate(): boolean {
    return performance.now() - this.#started > this.#job.milliseconds;
  }

  get isFull(): boolean {
    return this.#outputBytes > this.#job.outputBytes;
  }

  write(bytes: Uint8Array): void {
    if (!this.isFull) this.#output.push(bytes.slice());
    this.#outputBytes += bytes.length;
  }

  writeError(bytes: Uint8Array): void {
    this.#errors.push(bytes.slice());
    this.#errorBytes += bytes.length;
    if (this.#errorBytes > 4 * this.#job.errorBytes) this.#dropMiddleOfErrors();
  }

  finish(ending: Ending): Execution {
    const milliseconds = performance.now() - this.#started;
    this.#dropMiddleOfErrors();
    const output = join(this.#output);
    return {
      ending,
      milliseconds,
      output: decode(ending.kind === "exited" ? output : output.subarray(0, START_BYTES)),
      outputBytes: this.#outputBytes,
      errors: decode(join(this.#errors)),
    };
  }

  #dropMiddleOfErrors(): void {
    const end = this.#job.errorBytes;
    if (this.#errorBytes <= 2 * end) return;
    const errors = join(this.#errors);
    this.#errors = [errors.slice(0, end), errors.slice(errors.length - end)];
    this.#errorBytes = 2 * end;
  }
}
