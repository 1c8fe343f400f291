// Decides, as Node does, whether a text is a CommonJS script, an ES module, or a syntax error.

import { type Program, parse as parseTree } from "acorn";
import type { Place } from "./edits";
import { COMMONJS_PARAMETERS } from "./names";

export type Parsed =
  | { kind: "commonjs" | "module"; tree: Program }
  | { kind: "error"; message: string; place: Place }
  /** The browser and the parser disagree, so neither is believed. */
  | { kind: "unknown"; message: string };

interface ParserError extends SyntaxError {
  pos: number;
  loc: { line: number; column: number };
}

function tryParse(text: string, sourceType: "commonjs" | "module"): Program | ParserError {
  try {
    return parseTree(text, { ecmaVersion: "latest", sourceType, locations: true });
  } catch (error) {
    return error as ParserError;
  }
}

/** The browser's words, which in Chromium are Node's. Nothing is run. */
function browserObjection(text: string): string | undefined {
  try {
    // eslint-disable-next-line @typescript-eslint/no-implied-eval
    new Function(...COMMONJS_PARAMETERS, text);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

function syntaxError(text: string, error: ParserError, objection?: string): Parsed {
  if (!error.loc || error.message.startsWith("Not enough stack")) {
    return { kind: "unknown", message: error.message };
  }
  let message = objection ?? error.message.replace(/ \(\d+:\d+\)$/, "");
  // The browser saw the text inside a function, whose own brace misleads it in these two cases.
  if (error.pos >= text.length) message = "Unexpected end of input";
  else if (
    text[error.pos] === "}" &&
    !(tryParse(text.slice(0, error.pos), "commonjs") instanceof Error)
  ) {
    message = "Unexpected token '}'";
  }
  return { kind: "error", message, place: { line: error.loc.line, column: error.loc.column + 1 } };
}

/** A script may not declare `module` or its like with `const`, which the parser cannot know. */
function redeclaration(tree: Program, message: string): Parsed {
  const variables = tree.body.flatMap((it) =>
    it.type === "VariableDeclaration" && it.kind !== "var" ? it.declarations : [],
  );
  const start = variables.find(
    ({ id }) => id.type === "Identifier" && COMMONJS_PARAMETERS.includes(id.name),
  )?.loc?.start;
  if (!start) return { kind: "unknown", message };
  return { kind: "error", message, place: { line: start.line, column: start.column + 1 } };
}

export function parse(text: string, fileName: string): Parsed {
  if (fileName.endsWith(".mjs")) {
    const tree = tryParse(text, "module");
    return tree instanceof Error ? syntaxError(text, tree) : { kind: "module", tree };
  }
  const script = tryParse(text, "commonjs");
  const objection = browserObjection(text);
  if (objection === undefined) {
    if (script instanceof Error) return { kind: "unknown", message: script.message };
    return { kind: "commonjs", tree: script };
  }
  const module = fileName.endsWith(".cjs") ? undefined : tryParse(text, "module");
  if (module && !(module instanceof Error)) return { kind: "module", tree: module };
  if (!(script instanceof Error)) return redeclaration(script, objection);
  if (module && module.pos > script.pos) return syntaxError(text, module);
  return syntaxError(text, script, objection);
}
