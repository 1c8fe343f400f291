// The files of one run, in memory.

import type { Run } from "../run";
import { Buffer, bufferOf, withCode, wrongType } from "./bytes";
import { stopAsMissing } from "./missing";
import { FOLDER, resolve } from "./path";
import type { Reader, Sink } from "./streams";

const STANDARD_NAMES = ["stdin", "stdout", "stderr"];
/** A judge's machine has these, whose contents we cannot know. */
const SYSTEM_FILES = /^\/((proc|sys|etc|usr)\/|dev\/(u?random|zero)$)/;

function standardDescriptor(path: string): number {
  // BOJ runs a program in the root folder, so `dev/stdin` is its input too.
  if (path === `${FOLDER}/dev/stdin`) return 0;
  const name = /^\/(?:dev|dev\/fd|proc\/self\/fd)\/(\w+)$/.exec(path)?.[1];
  return STANDARD_NAMES.findIndex((it, fd) => name === it || name === String(fd));
}

function pathOf(path: unknown): string {
  if (path instanceof URL) return resolve(decodeURIComponent(path.pathname));
  if (typeof path === "string" || Buffer.isBuffer(path)) return resolve(path.toString());
  throw wrongType("path", "string or an instance of Buffer or URL", path);
}

export class Disk {
  readonly #run: Run;
  /** Each is kept as the pieces that were written to it. */
  readonly #files = new Map<string, (string | Uint8Array)[]>();
  readonly #descriptors: (Reader | Sink)[];

  constructor(run: Run) {
    const { input, inputFile, files, source } = run.job;
    this.#run = run;
    this.#files.set(resolve(source.fileName), [source.text]).set("/dev/null", []);
    for (const [name, text] of files) this.#files.set(resolve(name), [text]);
    if (inputFile !== null) this.#files.set(resolve(inputFile), [input]);
    let bytes: Buffer | undefined;
    const stdin = {
      position: 0,
      get bytes() {
        return (bytes ??= bufferOf(input));
      },
    };
    this.#descriptors = [stdin, (data) => run.write(data), (data) => run.writeError(data)];
  }

  has(path: unknown): boolean {
    if (typeof path !== "string" && !(path instanceof URL)) return false;
    return standardDescriptor(pathOf(path)) >= 0 || this.#files.has(pathOf(path));
  }

  open(path: unknown, flags: string): number {
    if (flags.includes("+")) stopAsMissing(this.#run, `fs.openSync(…, "${flags}")`);
    const opened = flags.startsWith("r") ? this.reader(path) : this.sink(path, flags);
    return this.#descriptors.push(opened) - 1;
  }

  /** Of a path or a descriptor. Standard input is a file, so to open it again starts it again. */
  reader(file: unknown): Reader {
    if (typeof file === "number") {
      const opened = this.#descriptors[file];
      if (typeof opened === "object") return opened;
      throw withCode(new Error("EBADF: bad file descriptor, read"), "EBADF");
    }
    const path = pathOf(file);
    const pieces = standardDescriptor(path) === 0 ? [this.#run.job.input] : this.#files.get(path);
    if (pieces) {
      const buffers = pieces.map((it) => (typeof it === "string" ? bufferOf(it) : it));
      return { bytes: Buffer.concat(buffers), position: 0 };
    }
    if (SYSTEM_FILES.test(path)) stopAsMissing(this.#run, path);
    const message = `ENOENT: no such file or directory, open '${file as string}'`;
    throw withCode(new Error(message), "ENOENT");
  }

  /** Of a path or a descriptor. */
  sink(file: unknown, flags: string): Sink {
    const fd = typeof file === "number" ? file : standardDescriptor(pathOf(file));
    if (fd >= 0) {
      const opened = this.#descriptors[fd];
      if (typeof opened === "function") return opened;
      throw withCode(new Error("EBADF: bad file descriptor, write"), "EBADF");
    }
    const pieces = (flags.startsWith("a") && this.#files.get(pathOf(file))) || [];
    this.#files.set(pathOf(file), pieces);
    return (data) => void pieces.push(data);
  }
}
