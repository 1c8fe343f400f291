// Buffers, and the errors that Node raises for a wrong argument.

import { Buffer } from "buffer";
import { inspect } from "node-inspect-extracted";

export type Encoding = Parameters<Buffer["toString"]>[0];

const ENCODER = new TextEncoder();
const DECODER = new TextDecoder("utf-8", { ignoreBOM: true });

export function isUtf8(encoding: unknown): boolean {
  return encoding === undefined || encoding === "utf8" || encoding === "utf-8";
}

export function bufferOf(text: string): Buffer {
  const { buffer, byteOffset, length } = ENCODER.encode(text);
  return Buffer.from(buffer, byteOffset, length);
}

// The package decodes in JavaScript, which on a large input is slower than most solutions.
const decodeSlowly = Reflect.get(Buffer.prototype as Buffer, "toString");
Object.assign(Buffer.prototype as Buffer, {
  toString(this: Buffer, encoding?: Encoding, start?: number, end?: number) {
    const isWhole = start === undefined && end === undefined && isUtf8(encoding);
    return isWhole ? DECODER.decode(this) : decodeSlowly.call(this, encoding, start, end);
  },
});
// Node does not document these, but programs that want fast input and output call them.
for (const encoding of ["ascii", "latin1", "utf8"] as const) {
  Object.assign(Buffer.prototype as Buffer, {
    [`${encoding}Slice`](this: Buffer, start?: number, end?: number) {
      return this.toString(encoding, start, end);
    },
    [`${encoding}Write`](this: Buffer, text: string, offset = 0, length = this.length - offset) {
      return this.write(text, offset, length, encoding);
    },
  });
}
export { Buffer };

export function withCode(error: Error, code: string): Error {
  return Object.assign(error, { code });
}

export function wrongType(argument: string, expected: string, value: unknown): Error {
  let received = `type ${typeof value} (${inspect(value)})`;
  if (value === undefined || value === null) received = String(value);
  else if (typeof value === "object") received = `an instance of ${value.constructor?.name}`;
  const message = `The "${argument}" argument must be of type ${expected}. Received ${received}`;
  return withCode(new TypeError(message), "ERR_INVALID_ARG_TYPE");
}

/** What a program asks to have written, in a form that no later change of its can reach. */
export function written(argument: string, data: unknown, encoding?: unknown): string | Uint8Array {
  if (typeof data === "string") {
    if (typeof encoding !== "string" || isUtf8(encoding)) return data;
    return new Uint8Array(Buffer.from(data, encoding as Encoding));
  }
  if (!ArrayBuffer.isView(data)) {
    throw wrongType(argument, "string or an instance of Buffer, TypedArray, or DataView", data);
  }
  return new Uint8Array(data.buffer, data.byteOffset, data.byteLength).slice();
}
