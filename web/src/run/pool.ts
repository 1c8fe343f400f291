// Keeps a language's workers from one check to the next, and replaces those that are ended.

import { type Kit, download } from "./downloads";
import { Frame } from "./frame";
import { JOBS, type Order, type Supplies, call, within } from "./messages";
import type { Runnable } from "./protocol";

const START_MILLISECONDS = 180_000;
const ANSWER_MILLISECONDS = 3000;
/** Waiting for a run any longer would cost more than a new worker. */
const REST_MILLISECONDS = 300;

export interface Member {
  id: number;
  frame: Frame;
  port: MessagePort;
}

let currentFrame: Frame | undefined;
let lastId = 0;

function tell<Answer>(member: Member, order: Order, milliseconds: number) {
  const transfer = order.kind === "serve" ? [order.port] : [];
  return within(milliseconds, call<Answer>(member.port, order, transfer));
}

function stop(member: Member): Promise<boolean> {
  member.port.close();
  return member.frame.end(member.id);
}

/** Returns a worker that is ready, and the kit with which to start the next. */
async function start(kit: Kit): Promise<{ member: Member; kit: Kit }> {
  if (!currentFrame?.isAlive) currentFrame = new Frame();
  const { port1, port2 } = new MessageChannel();
  const member = { id: ++lastId, frame: currentFrame, port: port1 };
  if (await member.frame.start(member.id, kit.script, port2)) {
    const order: Order = { kind: "start", supplies: kit.supplies };
    const answer = call<Supplies | null>(member.port, order);
    const supplies = await member.frame.outlast(START_MILLISECONDS, answer);
    if (supplies) return { member, kit: { ...kit, supplies } };
  }
  await stop(member);
  throw new Error("a worker did not start");
}

export class Pool {
  readonly #language: Runnable;
  #kit: Promise<Kit> | undefined;
  /** Those that are not lent, ready ones first. Null is one that did not start. */
  readonly #spare: Promise<Member | null>[] = [];

  constructor(language: Runnable) {
    this.#language = language;
  }

  /** Whether a worker could be started. After a failure, the next call tries again. */
  async load(): Promise<boolean> {
    this.#kit ??= this.#startFirst();
    try {
      await this.#kit;
      return true;
    } catch {
      this.#kit = undefined;
      return false;
    }
  }

  /** Finds a worker that takes tasks from `port`. */
  async lend(port: MessagePort): Promise<Member | null> {
    const kit = this.#kit;
    const member = (await this.#findOrStart()) ?? (await this.#startOver(kit));
    if (member) await tell(member, { kind: "serve", port }, ANSWER_MILLISECONDS);
    return member;
  }

  async takeBack(member: Member): Promise<void> {
    if (!(await tell(member, { kind: "rest" }, REST_MILLISECONDS))) await this.end(member);
    else if (this.#spare.length >= JOBS) await stop(member);
    else this.#spare.unshift(Promise.resolve(member));
  }

  /** Returns whether the worker was still there. */
  async end(member: Member): Promise<boolean> {
    const wasThere = await stop(member);
    if (this.#spare.length < JOBS) this.#spare.push(this.#startAnother());
    return wasThere;
  }

  async #findOrStart(): Promise<Member | null> {
    return (await this.#findSpare()) ?? this.#startAnother();
  }

  /** A kit from which no worker starts would otherwise fail every check until the page is reloaded. */
  async #startOver(failed: Promise<Kit> | undefined): Promise<Member | null> {
    if (this.#kit === failed) this.#kit = undefined;
    return (await this.load()) ? this.#findOrStart() : null;
  }

  async #findSpare(): Promise<Member | null> {
    while (this.#spare.length > 0) {
      const member = await this.#spare.shift();
      if (!member?.frame.isAlive) continue;
      if (await tell(member, { kind: "rest" }, ANSWER_MILLISECONDS)) return member;
      await stop(member);
    }
    return null;
  }

  async #startFirst(): Promise<Kit> {
    const { member, kit } = await start(await download(this.#language));
    this.#spare.push(Promise.resolve(member));
    while (this.#spare.length < JOBS) this.#spare.push(this.#startAnother());
    return kit;
  }

  async #startAnother(): Promise<Member | null> {
    try {
      const kit = await this.#kit;
      return kit ? (await start(kit)).member : null;
    } catch {
      return null;
    }
  }
}
