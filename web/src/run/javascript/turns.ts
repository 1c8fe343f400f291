// Lets a program's promises run, and hears of those that were rejected with nobody waiting.

// The worker may be stripped of these later, and a program may replace them.
const { setTimeout, clearTimeout } = globalThis;

/** A browser that hides rejections costs each turn this long. */
const MILLISECONDS_FOR_MARK = 100;

export class Turns {
  onRejection: ((reason: unknown) => void) | undefined;
  readonly #channel = new MessageChannel();
  #mark: { promise: Promise<never>; onSeen: () => void } | undefined;
  readonly #marks = new WeakSet<object>();

  constructor() {
    addEventListener("unhandledrejection", (event) => {
      if (!this.onRejection && !this.#marks.has(event.promise)) return;
      event.preventDefault();
      if (event.promise === this.#mark?.promise) this.#mark.onSeen();
      else if (!this.#marks.has(event.promise)) this.onRejection?.(event.reason);
    });
  }

  /** Resolves when no promise can go on, and every rejection so far has been reported. */
  async settle(): Promise<void> {
    await new Promise((resolve) => {
      this.#channel.port1.onmessage = resolve;
      this.#channel.port2.postMessage(null);
    });
    // Rejections are reported late, but in order. When ours comes, none is left for the next run.
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, MILLISECONDS_FOR_MARK);
      const onSeen = () => {
        clearTimeout(timer);
        resolve();
      };
      this.#mark = { promise: Promise.reject(new Error("mark")), onSeen };
      this.#marks.add(this.#mark.promise);
    });
  }

  sleep(milliseconds: number): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve, milliseconds));
  }
}
