// `readline` and `readline/promises`, for input that is not a terminal.
//
// As in Node, all the lines of a chunk are announced at once. So a program that awaits one
// `question` after another loses lines here too.

import { EventEmitter } from "events";
import { NODE_MEMBERS } from "../node-names";
import type { Run } from "../run";
import { withCode } from "./bytes";
import { partial, stopAsMissing } from "./missing";
import { iterate } from "./streams";

interface Input extends EventEmitter {
  resume(): void;
  pause(): void;
}

interface Output {
  write(text: string): void;
}

interface Options {
  input: Input;
  output?: Output | null;
  prompt?: string;
  terminal?: boolean;
}

type Answer = (line: string) => void;

function createInterface(run: Run, options: Options, givesPromises: boolean) {
  const { input, output } = options;
  if (options.terminal && output) stopAsMissing(run, "readline with terminal: true");
  const emitter = new EventEmitter();
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  let prompt = options.prompt ?? "> ";
  let unfinished = "";
  let endedInReturn = false;
  let answer: Answer | undefined;
  let lines: ReturnType<typeof iterate> | undefined;

  function onData(data: string | Uint8Array) {
    let text = typeof data === "string" ? data : decoder.decode(data, { stream: true });
    if (endedInReturn) text = text.replace(/^\n/, "");
    endedInReturn = text.endsWith("\r");
    const found = text.split(/\r\n|\r|\n/);
    found[0] = unfinished + found[0];
    unfinished = found.pop() ?? "";
    for (const line of found) {
      const asker = answer;
      answer = undefined;
      if (asker) asker(line);
      else emitter.emit("line", line);
    }
  }

  function onEnd() {
    if (unfinished) emitter.emit("line", unfinished);
    members.close();
  }

  function ask(query: string, callback: Answer | undefined) {
    if (self.closed) throw withCode(new Error("readline was closed"), "ERR_USE_AFTER_CLOSE");
    input.resume();
    output?.write(query);
    answer ??= callback;
  }

  const members = {
    input,
    output,
    terminal: false,
    closed: false,
    close() {
      if (self.closed) return;
      self.closed = true;
      input.pause();
      input.off("data", onData).off("end", onEnd);
      emitter.emit("close");
    },
    pause: (): unknown => (input.pause(), self),
    resume: (): unknown => (input.resume(), self),
    setPrompt: (text: string) => void (prompt = text),
    getPrompt: () => prompt,
    prompt() {
      input.resume();
      output?.write(prompt);
    },
    question(query: string, ...rest: unknown[]) {
      if (givesPromises) return new Promise((resolve) => ask(query, resolve));
      return ask(query, rest.find((it) => typeof it === "function") as Answer | undefined);
    },
    [Symbol.asyncIterator]: () => (lines ??= iterate(emitter, "line", "close")),
  };
  const self = partial(run, "readline", Object.assign(emitter, members), NODE_MEMBERS.interface);
  input.on("data", onData);
  input.on("end", onEnd);
  input.resume();
  return self;
}

export function readline(run: Run, givesPromises: boolean): object {
  // Not an arrow function, since programs also call it with `new`.
  function create(first: Options | Input, output?: Output) {
    const options = "input" in first ? first : { input: first, output };
    return createInterface(run, options, givesPromises);
  }
  const members = { createInterface: create, Interface: create };
  const promises = givesPromises ? {} : { promises: readline(run, true) };
  return partial(run, "readline", { ...members, ...promises }, NODE_MEMBERS.readline);
}
