// The core's side of running programs: it borrows workers, gives them tasks in turn, and has the
// page end those that do not stop by themselves.

import { JOBS, type Loan, type Report, type Request, type Task, call } from "./messages";
import type { Ending, Execution, Job, Obstacle, Runnable, Runner, Source } from "./protocol";

const COMPILE_MILLISECONDS = 20_000;
/** An engine has so long past the limit to stop a run by itself, which is far cheaper. */
const GRACE_MILLISECONDS = 700;
/** Waiting any longer for an unwanted run would cost more than a new worker. */
const UNWANTED_MILLISECONDS = 300;

interface Borrowed {
  id: number;
  port: MessagePort;
}

type Outcome = Exclude<Report, { kind: "restarted" }> | { kind: "silent" };

function withoutOutput(ending: Ending, milliseconds = 0): Execution {
  return { ending, milliseconds, output: "", outputBytes: 0, errors: "" };
}

function cannotTell(obstacle: Obstacle): Execution {
  return withoutOutput({ kind: "cannot-tell", obstacle, detail: "" });
}

function attempt({ port }: Borrowed, task: Task, signal?: AbortSignal): Promise<Outcome> {
  const patience =
    task.kind === "run" ? task.job.milliseconds + GRACE_MILLISECONDS : COMPILE_MILLISECONDS;
  return new Promise((resolve) => {
    let timer: number | undefined;
    const finish = (outcome: Outcome) => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wait);
      resolve(outcome);
    };
    const wait = () => {
      clearTimeout(timer);
      const milliseconds = signal?.aborted ? UNWANTED_MILLISECONDS : patience;
      timer = setTimeout(() => finish({ kind: "silent" }), milliseconds);
    };
    port.onmessage = ({ data }: MessageEvent<Report>) =>
      data.kind === "restarted" ? wait() : finish(data);
    signal?.addEventListener("abort", wait);
    port.postMessage(task);
    wait();
  });
}

class Client implements Runner {
  readonly jobs = JOBS;
  readonly #page: MessagePort;
  readonly #idle: Record<Runnable, Borrowed[]> = { python: [], javascript: [] };
  readonly #waiting: (() => void)[] = [];
  #busy = 0;

  constructor(page: MessagePort) {
    this.#page = page;
  }

  compile(source: Source): Promise<Execution> {
    return this.#inTurn({ kind: "compile", source });
  }

  run(job: Job, signal: AbortSignal): Promise<Execution> {
    return this.#inTurn({ kind: "run", job }, signal);
  }

  async #inTurn(task: Task, signal?: AbortSignal): Promise<Execution> {
    if (this.#busy < this.jobs) this.#busy++;
    else await new Promise<void>((proceed) => this.#waiting.push(proceed));
    try {
      return await this.#perform(task, signal);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#busy--;
    }
  }

  async #perform(task: Task, signal?: AbortSignal): Promise<Execution> {
    const { language } = task.kind === "run" ? task.job.source : task.source;
    while (!signal?.aborted) {
      const worker = this.#idle[language].pop() ?? (await this.#borrow(language));
      if ("obstacle" in worker) return cannotTell(worker.obstacle);
      const outcome = await attempt(worker, task, signal);
      if (outcome.kind === "done") {
        this.#idle[language].push(worker);
        return outcome.execution;
      }
      const wasThere = await this.#end(worker);
      if (outcome.kind === "unfit") continue;
      // The silence of a worker that has crashed says nothing of the program's time.
      if (!wasThere || task.kind === "compile") break;
      return withoutOutput({ kind: "out-of-time" }, task.job.milliseconds);
    }
    return cannotTell("died");
  }

  async #borrow(language: Runnable): Promise<Borrowed | { obstacle: Obstacle }> {
    const { port1, port2 } = new MessageChannel();
    const request: Request = { kind: "borrow", language, port: port2 };
    const loan = await call<Loan>(this.#page, request, [port2]);
    return "id" in loan ? { id: loan.id, port: port1 } : loan;
  }

  #end({ id, port }: Borrowed): Promise<boolean> {
    port.close();
    return call<boolean>(this.#page, { kind: "end", id } satisfies Request);
  }
}

/** `port` is that of a connection. */
export function runnerOver(port: MessagePort): Promise<Runner> {
  return Promise.resolve(new Client(port));
}
