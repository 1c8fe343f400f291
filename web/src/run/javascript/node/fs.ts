// `fs` and `fs/promises`, as far as reading an input and writing an answer go.

import { NODE_MEMBERS } from "../node-names";
import type { Run } from "../run";
import { Buffer, type Encoding, bufferOf, written, wrongType } from "./bytes";
import type { Disk } from "./disk";
import { partial } from "./missing";
import { readable, take, writable } from "./streams";

type Options = Encoding | null | { encoding?: Encoding; flag?: string; fd?: number };
type Callback = (error: unknown, result?: unknown) => void;

interface Range {
  offset?: number;
  length?: number;
  position?: number | bigint | null;
}

function settings(options: Options) {
  return typeof options === "string" ? { encoding: options } : (options ?? {});
}

function synchronous(run: Run, disk: Disk) {
  function writeFile(file: unknown, data: unknown, options: Options, flags: string) {
    const { encoding, flag = flags } = settings(options);
    disk.sink(file, flag)(written("data", data, encoding));
  }

  function read(fd: number, into: ArrayBufferView, range: Range): number {
    if (!ArrayBuffer.isView(into)) throw wrongType("buffer", "Buffer", into);
    const offset = range.offset ?? 0;
    const position = Number(range.position ?? -1);
    const opened = disk.reader(fd);
    const reader = position < 0 ? opened : { bytes: opened.bytes, position };
    const bytes = take(reader, range.length ?? into.byteLength - offset);
    new Uint8Array(into.buffer, into.byteOffset, into.byteLength).set(bytes, offset);
    return bytes.length;
  }

  function stat(file: unknown) {
    const size = disk.reader(file).bytes.length;
    return partial(run, "fs.Stats", { size, isFile: () => true, isFIFO: () => false });
  }

  return {
    readFileSync(file: unknown, options?: Options) {
      const bytes = take(disk.reader(file));
      const { encoding } = settings(options);
      return encoding ? bytes.toString(encoding) : Buffer.from(bytes);
    },
    writeFileSync: (file: unknown, data: unknown, options?: Options) =>
      writeFile(file, data, options, "w"),
    appendFileSync: (file: unknown, data: unknown, options?: Options) =>
      writeFile(file, data, options, "a"),
    readSync(fd: number, into: Uint8Array, offset?: number | Range, length?: number, at?: number) {
      const isRange = typeof offset === "object" && offset !== null;
      return read(fd, into, isRange ? offset : { offset, length, position: at });
    },
    writeSync(fd: number, data: unknown, offset?: number | Range, length?: number | string) {
      const whole = written("buffer", data, length);
      let bytes = typeof whole === "string" ? bufferOf(whole) : whole;
      if (typeof data !== "string") {
        const range = typeof offset === "object" && offset ? offset : { offset, length };
        bytes = bytes.subarray(range.offset ?? 0).subarray(0, Number(range.length ?? Infinity));
      }
      disk.sink(fd, "a")(typeof whole === "string" ? whole : bytes);
      return bytes.length;
    },
    existsSync: (path: unknown) => disk.has(path),
    accessSync: (path: unknown) => void disk.reader(path),
    openSync: (path: unknown, flags: unknown) =>
      disk.open(path, typeof flags === "string" ? flags : "r"),
    closeSync() {},
    fsyncSync() {},
    statSync: (path: unknown) => stat(path),
    fstatSync: (fd: unknown) => stat(fd),
  };
}

export function fs(run: Run, disk: Disk) {
  const now = synchronous(run, disk);

  function later(work: () => unknown, callback: Callback) {
    if (typeof callback !== "function") throw wrongType("cb", "function", callback);
    run.schedule.reads.push(() => {
      let result: unknown;
      try {
        result = work();
      } catch (error) {
        run.stopIfObstacle(error);
        return callback(error);
      }
      callback(null, result);
    });
  }

  const withCallback =
    (work: (...given: never[]) => unknown) =>
    (...given: unknown[]) => {
      const callback = given.pop() as Callback;
      later(() => work(...(given as never[])), callback);
    };
  const withPromise =
    (work: (...given: never[]) => unknown) =>
    (...given: never[]) =>
      new Promise((resolve, reject) => {
        const settle: Callback = (error, result) =>
          error instanceof Error ? reject(error) : resolve(result);
        later(() => work(...given), settle);
      });

  const promises = {
    readFile: withPromise(now.readFileSync.bind(now)),
    writeFile: withPromise(now.writeFileSync),
  };
  const members = {
    ...now,
    readFile: withCallback(now.readFileSync.bind(now)),
    writeFile: withCallback(now.writeFileSync),
    createReadStream(path: unknown, options?: Options) {
      const { encoding, fd } = settings(options);
      const stream = readable(run, "fs.ReadStream", disk.reader(fd ?? path));
      if (encoding) stream.setEncoding(encoding);
      return stream;
    },
    createWriteStream(path: unknown, options?: Options) {
      return writable(run, "fs.WriteStream", 1, disk.sink(settings(options).fd ?? path, "w"));
    },
    promises: partial(run, "fs.promises", promises, NODE_MEMBERS["fs/promises"]),
  };
  return partial(run, "fs", members, NODE_MEMBERS.fs);
}
