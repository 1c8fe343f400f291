// All that the screens know of the Rust core.

import * as run from "../run";
import type { Work } from "./messages";
import { load, type Options, perform } from "./pool";
import type { Both, Questions, Refusal, Result, TaskName } from "./protocol";

const TASKS: Record<TaskName, true> = {
  exclude: true,
  handover: true,
  check: true,
  attempt: true,
  steps: true,
  cost: true,
  tests: true,
};

const UNREADABLE = { en: "The file could not be read.", ko: "파일을 읽지 못했습니다." };
const BROKEN = {
  en: "fewest could not be loaded, or ran out of memory. Check the connection or try a smaller input, and reload the page if this goes on.",
  ko: "fewest를 불러오지 못했거나 메모리가 모자랍니다. 인터넷 연결을 확인하거나 더 작은 입력을 넣어 보고, 그래도 안 되면 새로 고침해 주세요.",
};

function refused(kind: Refusal["kind"], message: Both<string>): Result<never> {
  return { refused: { kind, message, place: null, errors: null, slowInput: null } };
}

/** Starts to load all that checking a Python program needs. It says whether Python is ready. */
export function loadPython(): Promise<boolean> {
  // If this fails, the first check tries again, and says why.
  load("checker").catch(() => {});
  return run.loadPython();
}

/** Rejects only if the signal aborts. */
export async function ask<Name extends keyof Questions>(
  name: Name,
  question: Questions[Name][0],
  options: Options = {},
): Promise<Result<Questions[Name][1]>> {
  let connection: run.Connection | undefined;
  try {
    if (name in TASKS) connection = run.connect();
    const asked = { [name]: question };
    const work: Work = connection
      ? { kind: "task", task: asked, port: connection.port }
      : { kind: "question", question: asked };
    const reply = JSON.parse(await perform(work, options)) as Result<
      Record<Name, Questions[Name][1]>
    >;
    return "ok" in reply ? { ok: reply.ok[name] } : reply;
  } catch {
    options.signal?.throwIfAborted();
    return refused("unfinished", BROKEN);
  } finally {
    connection?.close();
  }
}

/** A file's text, as the command would read it. */
export async function readText(file: File): Promise<Result<string>> {
  // A saved page is mostly its site's scripts and styles.
  const megabytes = /\.html?$/i.test(file.name) ? 8 : 1;
  if (file.size > megabytes << 20) {
    return refused("bad-input", {
      en: `The file is larger than ${megabytes} MB, so it was not opened.`,
      ko: `파일이 ${megabytes}MB보다 커서 열지 않았습니다.`,
    });
  }
  try {
    return { ok: await perform({ kind: "decode", bytes: await file.arrayBuffer() }) };
  } catch {
    return refused("unfinished", UNREADABLE);
  }
}
