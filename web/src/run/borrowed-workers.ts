// The workers of one language that a check has borrowed from the page.

import { JOBS, type Loan, type Request, call } from "./messages";
import type { Obstacle, Runnable } from "./protocol";

export interface Borrowed {
  id: number;
  port: MessagePort;
}

type Taken = Borrowed | { obstacle: Obstacle };

export class BorrowedWorkers {
  readonly #page: MessagePort;
  readonly #language: Runnable;
  readonly #idle: Borrowed[] = [];
  readonly #waiting: ((taken: Taken) => void)[] = [];
  /** It counts those that are asked for and have not come yet. */
  #size = 0;

  constructor(page: MessagePort, language: Runnable) {
    this.#page = page;
    this.#language = language;
  }

  /** The first worker to be free, whether it is new or has just finished a task. */
  take(): Promise<Taken> {
    const idle = this.#idle.pop();
    if (idle) return Promise.resolve(idle);
    if (this.#size < JOBS) void this.#borrow();
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  giveBack(worker: Borrowed): void {
    const next = this.#waiting.shift();
    if (next) next(worker);
    else this.#idle.push(worker);
  }

  /** Returns whether the worker was still there. */
  async end({ id, port }: Borrowed): Promise<boolean> {
    port.close();
    const wasThere = await call<boolean>(this.#page, { kind: "end", id } satisfies Request);
    this.#size--;
    if (this.#waiting.length > 0) void this.#borrow();
    return wasThere;
  }

  async #borrow(): Promise<void> {
    this.#size++;
    const { port1, port2 } = new MessageChannel();
    const request: Request = { kind: "borrow", language: this.#language, port: port2 };
    const loan = await call<Loan>(this.#page, request, [port2]);
    if ("id" in loan) return this.giveBack({ id: loan.id, port: port1 });
    // As long as there is one worker, it can do all the tasks.
    if (--this.#size === 0) for (const refuse of this.#waiting.splice(0)) refuse(loan);
  }
}
