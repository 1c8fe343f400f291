// Standard input, standard output, and files that are opened as streams.

import { EventEmitter } from "events";
import { NODE_MEMBERS } from "../node-names";
import type { Run } from "../run";
import { type Buffer, type Encoding, isUtf8, written } from "./bytes";
import { stateful } from "./missing";

/** Node hands over this much at a time, which a program that expects one chunk finds out. */
const CHUNK_BYTES = 1 << 16;

/** An open file. */
export interface Reader {
  bytes: Buffer;
  position: number;
}

export function take(reader: Reader, most = Infinity): Buffer {
  const start = reader.position;
  reader.position = Math.min(reader.bytes.length, start + most);
  return reader.bytes.subarray(start, reader.position);
}

/** Yields what each `event` brings, until `last`. */
export function iterate(emitter: EventEmitter, event: string, last: string) {
  const values: unknown[] = [];
  const waiting: ((result: IteratorResult<unknown>) => void)[] = [];
  let taken = 0;
  let isDone = false;
  const onValue = (value: unknown) => {
    if (waiting.length > 0) waiting.shift()?.({ value, done: false });
    else values.push(value);
  };
  const end = () => {
    isDone = true;
    emitter.off(event, onValue);
    for (const resolve of waiting.splice(0)) resolve({ value: undefined, done: true });
    return Promise.resolve({ value: undefined, done: true });
  };
  emitter.on(event, onValue).on(last, () => void end());
  const iterator = {
    next() {
      if (taken < values.length) return Promise.resolve({ value: values[taken++], done: false });
      return isDone ? end() : new Promise((resolve) => waiting.push(resolve));
    },
    return: end,
    [Symbol.asyncIterator]: () => iterator,
  };
  return iterator;
}

export function readable(run: Run, name: string, reader: Reader) {
  const emitter = new EventEmitter();
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  let encoding: Encoding;
  /** Undefined until the program has either paused it or asked for data. */
  let isFlowing: boolean | undefined;
  let isScheduled = false;
  let isEnded = false;
  let isAnnounced = false;

  const isDrained = () => reader.position === reader.bytes.length;

  function chunk(size: number): Buffer | string {
    const bytes = take(reader, size);
    if (!encoding) return bytes;
    return isUtf8(encoding) ? decoder.decode(bytes, { stream: true }) : bytes.toString(encoding);
  }

  function deliver() {
    isScheduled = false;
    const isPulled = emitter.listenerCount("readable") > 0;
    if (isEnded || !(isFlowing || isPulled)) return;
    if (isDrained()) {
      if (isPulled) emitter.emit("readable");
      isEnded = true;
      emitter.emit("end");
      emitter.emit("close");
    } else if (!isPulled) {
      schedule();
      emitter.emit("data", chunk(CHUNK_BYTES));
    } else if (!isAnnounced) {
      isAnnounced = true;
      emitter.emit("readable");
    }
  }

  function schedule() {
    if (!isScheduled) run.schedule.reads.push(deliver);
    isScheduled = true;
  }

  function flow(wanted: boolean): unknown {
    isFlowing = wanted;
    if (wanted) schedule();
    return stream;
  }

  emitter.on("newListener", (event) => {
    if (event === "readable") schedule();
    if (event === "data" && isFlowing !== false) flow(true);
  });
  const members = {
    fd: 0,
    readable: true,
    resume: () => flow(true),
    pause: () => flow(false),
    isPaused: () => isFlowing === false,
    setEncoding(wanted: Encoding = "utf8"): unknown {
      encoding = wanted;
      return stream;
    },
    read(size = Infinity) {
      if (!isAnnounced || isDrained()) return null;
      const data = chunk(size);
      if (isDrained()) schedule();
      emitter.emit("data", data);
      return data;
    },
    destroy(): unknown {
      if (!isEnded) run.schedule.ticks.push(() => emitter.emit("close"));
      isEnded = true;
      return stream;
    },
    unref: (): unknown => stream,
    [Symbol.asyncIterator]: () => iterate(emitter, "data", "close"),
  };
  const stream = stateful(run, name, Object.assign(emitter, members), NODE_MEMBERS.input);
  return stream;
}

export type Sink = (data: string | Uint8Array) => void;

export function writable(run: Run, name: string, fd: number, sink: Sink) {
  const emitter = new EventEmitter();
  const later = (callback: unknown) => {
    if (typeof callback === "function") run.schedule.ticks.push(callback as () => void);
  };
  const members = {
    fd,
    writable: true,
    _handle: { setBlocking() {} },
    write(data: unknown, encoding?: unknown, callback?: unknown) {
      sink(written("chunk", data, encoding));
      later(callback ?? encoding);
      return true;
    },
    end(...given: unknown[]): unknown {
      const callback = typeof given.at(-1) === "function" ? given.pop() : undefined;
      if (given[0] !== undefined && given[0] !== null) members.write(given[0], given[1]);
      later(callback);
      later(() => emitter.emit("finish"));
      later(() => emitter.emit("close"));
      return stream;
    },
    cork() {},
    uncork() {},
  };
  const stream = stateful(run, name, Object.assign(emitter, members), NODE_MEMBERS.output);
  return stream;
}
