// The callbacks that a program is waiting for, in the order that Node would call them.
//
// Where Node's order is a race, input comes first: that is the order which a program hopes for.

export type Task = () => void;

export interface Timer {
  task: Task;
  due: number;
  /** False after `unref()`. */
  keepsAlive: boolean;
}

/** A browser cannot sleep for less than this, so the clock is put forward instead. */
const SHORTEST_SLEEP = 4;

export class Schedule {
  readonly ticks: Task[] = [];
  readonly reads: Task[] = [];
  readonly immediates = new Set<Task>();
  readonly timers = new Set<Timer>();
  /** It stands still during a task, so timers that were set together fire in order of delay. */
  now = performance.now();
  #skipped = 0;

  get isIdle(): boolean {
    const waiting = this.ticks.length + this.reads.length + this.immediates.size;
    return waiting === 0 && ![...this.timers].some((timer) => timer.keepsAlive);
  }

  nextTick(): Task | undefined {
    return this.ticks.shift();
  }

  /** The next task, or the milliseconds until there is one, or nothing if none will come. */
  next(): Task | number | undefined {
    if (this.isIdle) return undefined;
    if (this.reads.length > 0) return this.reads.shift();
    let first: Timer | undefined;
    for (const timer of this.timers) if (!first || timer.due < first.due) first = timer;

    if (!first || first.due > this.now) {
      this.now = performance.now() + this.#skipped;
      for (const immediate of this.immediates) {
        this.immediates.delete(immediate);
        return immediate;
      }
    }
    if (!first) return undefined;
    const wait = first.due - this.now;
    if (wait > SHORTEST_SLEEP) return wait;
    if (wait > 0) {
      this.#skipped += wait;
      this.now = first.due;
    }
    this.timers.delete(first);
    return first.task;
  }
}
