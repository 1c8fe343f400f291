// `setTimeout` and its kin, on a run's own schedule, so that none outlives the run.

import type { Schedule, Timer } from "../schedule";
import { wrongType } from "./bytes";

type Callback = (...given: unknown[]) => void;

/** Node takes any longer delay for a mistake, and waits 1 ms. */
const LONGEST_DELAY = 2 ** 31 - 1;

export function timers(schedule: Schedule) {
  /** How to cancel each timer, by the number that its handle turns into. */
  const cancels: (() => void)[] = [() => {}];

  function handle(cancel: () => void, timer: Pick<Timer, "keepsAlive">) {
    const id = cancels.push(cancel) - 1;
    const self = {
      ref: (): unknown => ((timer.keepsAlive = true), self),
      unref: (): unknown => ((timer.keepsAlive = false), self),
      hasRef: () => timer.keepsAlive,
      close: cancel,
      [Symbol.toPrimitive]: () => id,
    };
    return self;
  }

  function set(repeats: boolean, callback: Callback, delay: unknown, given: unknown[]) {
    if (typeof callback !== "function") throw wrongType("callback", "function", callback);
    const asked = Math.trunc(Number(delay));
    const milliseconds = asked >= 1 && asked <= LONGEST_DELAY ? asked : 1;
    const timer: Timer = {
      due: 0,
      keepsAlive: true,
      task() {
        if (repeats) refresh();
        callback.apply(self, given);
      },
    };
    function refresh(): unknown {
      timer.due = schedule.now + milliseconds;
      schedule.timers.add(timer);
      return self;
    }
    const cancel = () => schedule.timers.delete(timer);
    const self = Object.assign(handle(cancel, timer), { refresh });
    return refresh();
  }

  const clear = (timer: unknown) => void cancels[Number(timer)]?.();
  return {
    setTimeout: (callback: Callback, delay: unknown, ...given: unknown[]) =>
      set(false, callback, delay, given),
    setInterval: (callback: Callback, delay: unknown, ...given: unknown[]) =>
      set(true, callback, delay, given),
    setImmediate(callback: Callback, ...given: unknown[]) {
      if (typeof callback !== "function") throw wrongType("callback", "function", callback);
      const task = () => callback(...given);
      schedule.immediates.add(task);
      return handle(() => schedule.immediates.delete(task), { keepsAlive: true });
    },
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
  };
}
