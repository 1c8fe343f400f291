// The core's side of running programs: it borrows workers, gives them tasks in turn, and has the
// page end those that do not stop by themselves.

import { type Borrowed, BorrowedWorkers } from "./borrowed-workers";
import { cannotTell, withoutOutput } from "./executions";
import { JOBS, type Report, type Task } from "./messages";
import type { Execution, Runnable, Runner } from "./protocol";

const COMPILE_MILLISECONDS = 20_000;
/** An engine has so long past the limit to stop a run by itself, which is far cheaper. */
const GRACE_MILLISECONDS = 700;
/** Waiting any longer for an unwanted run would cost more than a new worker. */
const UNWANTED_MILLISECONDS = 300;

type Outcome = Exclude<Report, { kind: "restarted" }> | { kind: "silent" };

function attempt({ port }: Borrowed, task: Task, signal?: AbortSignal): Promise<Outcome> {
  const timeout =
    task.kind === "run" ? task.job.milliseconds + GRACE_MILLISECONDS : COMPILE_MILLISECONDS;
  return new Promise((resolve) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const finish = (outcome: Outcome) => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wait);
      resolve(outcome);
    };
    const wait = () => {
      clearTimeout(timer);
      const milliseconds = signal?.aborted ? UNWANTED_MILLISECONDS : timeout;
      timer = setTimeout(() => finish({ kind: "silent" }), milliseconds);
    };
    port.onmessage = ({ data }: MessageEvent<Report>) =>
      data.kind === "restarted" ? wait() : finish(data);
    signal?.addEventListener("abort", wait);
    port.postMessage(task);
    wait();
  });
}

async function perform(
  workers: BorrowedWorkers,
  task: Task,
  signal?: AbortSignal,
): Promise<Execution> {
  for (;;) {
    const worker = await workers.take();
    if ("obstacle" in worker) return cannotTell(worker.obstacle);
    if (signal?.aborted) {
      workers.giveBack(worker);
      return cannotTell("died");
    }
    const outcome = await attempt(worker, task, signal);
    if (outcome.kind === "done") {
      workers.giveBack(worker);
      return outcome.execution;
    }
    const wasThere = await workers.end(worker);
    if (outcome.kind === "unfit") continue;
    // The silence of a worker that has crashed says nothing of the program's time.
    if (!wasThere || task.kind === "compile") return cannotTell("died");
    return withoutOutput({ kind: "out-of-time" }, { milliseconds: task.job.milliseconds });
  }
}

/** `port` is that of a connection. */
export function runnerOver(port: MessagePort): Runner {
  const borrowed: Record<Runnable, BorrowedWorkers> = {
    python: new BorrowedWorkers(port, "python"),
    javascript: new BorrowedWorkers(port, "javascript"),
  };
  return {
    jobs: JOBS,
    compile: (source) => perform(borrowed[source.language], { kind: "compile", source }),
    run: (job, signal) => perform(borrowed[job.source.language], { kind: "run", job }, signal),
  };
}
