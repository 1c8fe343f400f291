// Takes whatever is pasted or opened, wherever that was done, to where it belongs.

import { ask, readText } from "../../core";
import type { Both, GivenSample, Program } from "../../core/protocol";
import { Cell } from "./cell";
import { BLANK, codeOf, type Own, ownOf } from "./entries";
import { isOwn, newKey, ownerOf, problemOf, storedProblems } from "./problems";
import { go } from "./route";
import { store, stored } from "./storage";
import { replace } from "./undo";

/** A check waits for these, or it would run what is about to be replaced. */
export const beingRead = new Cell(0);

/** The problem on screen, and the editor whose control was used, if one's was. */
export interface Place {
  key: string;
  owner?: string;
}

interface Brought {
  fileName: string;
  text: string;
  html: string | null;
}

/** Why it was not taken, if it was not. */
export type Objection = Both<string> | null;

const NOT_TEXT = {
  en: "This is not a text file, so nothing was changed. Open a program, a statement or a problem file.",
  ko: "텍스트 파일이 아니어서 열지 않았습니다. 소스 코드나 문제 본문, 문제 파일을 열어 주세요.",
};
const NO_INPUT = {
  en: "An answer needs its input. Choose both files together, such as 1.in and 1.out.",
  ko: "출력 파일만으로는 예제가 되지 않습니다. 1.in과 1.out처럼 두 파일을 함께 골라 주세요.",
};
const ONE_AT_A_TIME = {
  en: "Only samples can be opened together. Open the other files one at a time.",
  ko: "여러 개를 한꺼번에 열 수 있는 것은 예제뿐입니다. 다른 파일은 하나씩 열어 주세요.",
};
const SAMPLES_ADDED = {
  en: "The files were added to this problem's samples.",
  ko: "이 문제의 예제로 추가했습니다.",
};
export const CODE_REPLACED = { en: "The code was replaced.", ko: "코드를 바꿨습니다." };

/**
 * A browser writes every style into what is copied, which would soon fill the storage. The parsed
 * document is never shown, and so loads and runs nothing.
 */
function slimmed(html: string): string {
  const parsed = new DOMParser().parseFromString(html, "text/html");
  const unread = "img, svg, style, link, meta, script:not([type^='math/tex'])";
  parsed.querySelectorAll(unread).forEach((element) => element.remove());
  for (const element of parsed.querySelectorAll("[style]")) {
    const isHidden = /display:\s*none/.test(element.getAttribute("style") ?? "");
    element.removeAttribute("style");
    if (isHidden) element.setAttribute("style", "display:none");
  }
  // eslint-disable-next-line no-restricted-syntax -- It is only read.
  return parsed.documentElement.outerHTML;
}

/** Opens the problem that holds this already, or else stores it under `key`. */
export function openProblem(own: Own, key = newKey()): string {
  const source = ({ file, statement }: Own) => file?.text ?? statement;
  const twin = storedProblems().find(
    (it) => source(own) && source(stored(ownOf(it))) === source(own),
  );
  if (!twin) store(ownOf(key), own);
  go({ screen: "check", id: twin ?? key });
  return twin ?? key;
}

/** Code may have been stored for a file of this id, when only one file was kept. */
async function openProblemFile(file: NonNullable<Own["file"]>) {
  const own = { ...BLANK, file };
  const result = await ask("understand", { problem: problemOf(own) });
  const key = "ok" in result ? `file/${result.ok.about.id}` : "";
  const isAwaited = storedProblems().includes(key) && !stored(ownOf(key)).file;
  openProblem(own, isAwaited ? key : newKey());
}

async function take({ fileName, text, html }: Brought, place: Place): Promise<Objection> {
  const page = html && slimmed(html);
  const result = await ask("identify", { fileName, text, html: page });
  const isProgram = "ok" in result ? result.ok.kind === "program" : place.owner !== undefined;
  if (isProgram) {
    const program: Program = { fileName: fileName || null, text, language: null };
    replace(CODE_REPLACED, codeOf(place.owner ?? ownerOf(place.key)), program);
  } else if ("refused" in result) {
    return result.refused.message;
  } else if (result.ok.kind === "statement") {
    const statement = result.ok.isHtml && page ? page : text;
    openProblem({ ...BLANK, title: result.ok.title ?? fileName, statement });
  } else {
    await openProblemFile({ fileName: fileName || "problem.toml", text });
  }
  return null;
}

function addSamples(samples: GivenSample[], { key }: Place) {
  const own = stored(ownOf(key));
  if (!isOwn(key) || own.file) openProblem({ ...BLANK, samples });
  else replace(SAMPLES_ADDED, ownOf(key), { ...own, samples: [...own.samples, ...samples] });
}

async function takeFiles(files: File[], place: Place): Promise<Objection> {
  const texts = new Map<string, string>();
  for (const file of files) {
    const result = await readText(file);
    if ("refused" in result) return result.refused.message;
    if (result.ok.includes("\0")) return NOT_TEXT;
    const name = file.name.replace(/\.(in|ans|out)$/i, (extension) => extension.toLowerCase());
    texts.set(name, result.ok.replace(/\r\n?/g, "\n"));
  }
  const samples: GivenSample[] = [];
  for (const [name, input] of [...texts].filter(([name]) => name.endsWith(".in"))) {
    const answers = ["ans", "out"].map((extension) => name.replace(/in$/, extension));
    samples.push({ input, output: answers.map((it) => texts.get(it)).find(Boolean) ?? "" });
    [name, ...answers].forEach((it) => texts.delete(it));
  }
  if ([...texts.keys()].some((name) => /\.(ans|out)$/.test(name))) return NO_INPUT;
  if (texts.size + Math.min(samples.length, 1) > 1) return ONE_AT_A_TIME;
  if (samples.length > 0) addSamples(samples, place);
  for (const [fileName, text] of texts) {
    return take({ fileName, text, html: /\.html?$/i.test(fileName) ? text : null }, place);
  }
  return null;
}

async function holdingChecks(work: Promise<Objection>): Promise<Objection> {
  beingRead.set(beingRead.value + 1);
  try {
    return await work;
  } finally {
    beingRead.set(beingRead.value - 1);
  }
}

export function bringFiles(files: File[], place: Place): Promise<Objection> {
  return holdingChecks(takeFiles(files, place));
}

export function bringPaste(text: string, html: string | null, place: Place): Promise<Objection> {
  return holdingChecks(take({ fileName: "", text, html }, place));
}
