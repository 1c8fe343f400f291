// Moves a program's recursion to the heap, for a second try after the browser's stack overflowed.
//
//     function f(n) { return f(n - 1) + 1; }
//
// becomes a generator, its twin, and a function of the old name that drives it:
//
//     function f() { return drive(twin(...arguments)); }
//     function* twin(n) { return (yield twin(n - 1)) + 1; }
//
// That is done only where it is plainly the same program: for functions that call each other by
// names that mean one thing in the whole file. Any other recursion overflows again.

import type { AnyNode, CallExpression, Function as FunctionNode, Identifier, Program } from "acorn";
import { ancestor, full, recursive, simple } from "acorn-walk";
import type { Edits } from "./edits";
import { HOOKS, TWIN } from "./names";

interface Named {
  id: Identifier;
  node: FunctionNode;
  lacksSemicolon: boolean;
  /** Its own calls by name, without those of the functions inside it. */
  calls: { name: string; node: CallExpression }[];
}

/** These mean something else in a generator, or would need errors to be passed from call to call. */
const UNFIT = /\b(yield|eval|super|try|using|new\s*\.)\b/;
const UNFIT_IN_ARROW = /\b(this|arguments)\b/;

function callsOf({ body }: FunctionNode): Named["calls"] {
  const calls: Named["calls"] = [];
  recursive(body, undefined, {
    Function() {},
    Class() {},
    CallExpression(node, state, visit) {
      const { callee } = node;
      if (callee.type === "Identifier" && !node.optional) calls.push({ name: callee.name, node });
      for (const child of [callee, ...node.arguments]) visit(child, state);
    },
  });
  return calls;
}

function namedFunctions(tree: Program, text: string): Map<string, Named> {
  // The walker reports a name that is declared or assigned as a "VariablePattern".
  const bindings = new Map<string, number>();
  const count = ({ name }: Identifier) => bindings.set(name, (bindings.get(name) ?? 0) + 1);
  simple(tree, { VariablePattern: count } as object);

  const found = new Map<string, Named>();
  const add = (id: Identifier, node: FunctionNode, lacksSemicolon = false) => {
    const code = text.slice(node.start, node.end);
    if (node.async || node.generator || bindings.get(id.name) !== 1 || UNFIT.test(code)) return;
    if (node.type === "ArrowFunctionExpression" && UNFIT_IN_ARROW.test(code)) return;
    found.set(id.name, { id, node, lacksSemicolon, calls: callsOf(node) });
  };
  ancestor(tree, {
    FunctionDeclaration(node, _, around: AnyNode[]) {
      // In any other block, a function is hoisted further than a generator.
      const isAtTop = around.length === 2 || around.at(-3)?.type.includes("Function");
      if (node.id && isAtTop) add(node.id, node);
    },
    VariableDeclarator({ id, init, end }, _, around: AnyNode[]) {
      const isFunction =
        init?.type === "FunctionExpression" || init?.type === "ArrowFunctionExpression";
      if (id.type !== "Identifier" || !isFunction || init.id || init.end !== end) return;
      add(id, init, around.at(-2)?.end === end && around.at(-3)?.type !== "ForStatement");
    },
  });
  return found;
}

function isRecursive(start: Named, functions: Map<string, Named>): boolean {
  const reached = new Set(start.calls.map(({ name }) => name));
  for (const name of reached) {
    for (const call of functions.get(name)?.calls ?? []) reached.add(call.name);
  }
  return reached.has(start.id.name);
}

function makeTwin({ id, node, lacksSemicolon }: Named, text: string, edits: Edits): void {
  const twin = id.name + TWIN;
  const driver = `(){return ${HOOKS}.drive(${twin}.apply(this,arguments))}`;
  if (node.type === "FunctionDeclaration") {
    edits.insertHidden(id.end, `${driver}function*${twin}`);
    return;
  }
  edits.insertHidden(id.end, `=function${driver},${twin}`);
  if (node.type === "FunctionExpression") {
    edits.insert(node.start + "function".length, "*");
    return;
  }
  const arrow = text.lastIndexOf("=>", node.body.start);
  const isBare = text[node.start] !== "(";
  edits.erase(arrow, arrow + 2);
  edits.insert(node.start, isBare ? "function*(" : "function*");
  if (isBare) edits.insert(arrow, ")");
  if (node.expression) edits.wrap({ start: arrow + 1, end: node.end }, "{return(", ")}");
  // Unlike an arrow function, this would go on into a next line that starts with a bracket.
  if (lacksSemicolon) edits.insert(node.end, ";");
}

/** `Math.max(...all)` puts the whole array on the stack. */
function unspreadExtremes(tree: Program, text: string, edits: Edits): boolean {
  let isChanged = false;
  full(tree, (node) => {
    if (node.type !== "CallExpression") return;
    const { callee, arguments: given, end } = node;
    if (!given.some((it) => it.type === "SpreadElement")) return;
    if (!/^Math\.(max|min)\($/.test(text.slice(node.start, callee.end + 1))) return;
    edits.erase(node.start, node.start + "Math".length);
    edits.insert(node.start + "Math".length, HOOKS);
    edits.wrap({ start: callee.end + 1, end: end - 1 }, "[", "]");
    isChanged = true;
  });
  return isChanged;
}

/** Whether there was anything to change. */
export function deepen(tree: Program, text: string, edits: Edits): boolean {
  const functions = namedFunctions(tree, text);
  const twins = new Map([...functions].filter(([, it]) => isRecursive(it, functions)));
  for (const named of twins.values()) {
    makeTwin(named, text, edits);
    for (const { name, node } of named.calls) {
      if (!twins.has(name)) continue;
      edits.insert(node.callee.end, TWIN);
      edits.wrap(node, `${HOOKS}.returned(yield `, ")");
    }
  }
  return unspreadExtremes(tree, text, edits) || twins.size > 0;
}
