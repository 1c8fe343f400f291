// Calls a function as Programmers or LeetCode would, and prints what it returns. It shares a file
// with the learner's code, which may have its own `process` or `Map`, so it uses few globals.

/* eslint strict: off, no-unused-vars: ["error", { "varsIgnorePattern": "fewestDriver" }] */

function fewestDriver() {
  const call = JSON.parse("CALL");
  const fs = require("fs");
  const text = fs.readFileSync(0, "utf8");
  const ignore = () => true;
  if (call.namesStdout) require("process").stdout.write = ignore;

  /**
   * Makes a list or a tree of each array that is `depth` arrays down.
   * @type {(values: any[], make: (value: number) => any, isTree: boolean, depth: number) => any}
   */
  const withNodes = (values, make, isTree, depth) => {
    if (depth > 0) return values.map((value) => withNodes(value, make, isTree, depth - 1));
    const nodes = values.map((value) => (value === null ? null : make(value)));
    const parents = nodes.filter((node) => node !== null);
    nodes.slice(1).forEach((node, place) => {
      if (isTree) parents[place >> 1][place % 2 ? "right" : "left"] = node;
      else parents[place].next = node;
    });
    return nodes[0] ?? null;
  };

  /** @type {(first: any) => string} */
  const writtenNodes = (first) => {
    const places = [first];
    for (const node of places) {
      if (places.length > 1_000_000 + text.length) return "(nodes that never end)";
      if (node) places.push(...("left" in first ? [node.left, node.right] : [node.next]));
    }
    while (!places[places.length - 1]) places.pop();
    return written(places.map((node) => (node ? node.val : null)));
  };

  /** @type {(value: any) => string} */
  const written = (value) => {
    if (value === undefined || value === null) return "null";
    if (typeof value === "string") return JSON.stringify(value);
    // Past 2^53 its last digits are only rounding, so it is written as a decimal.
    if (typeof value === "number" && Math.abs(value) >= 2 ** 53) return value.toExponential();
    if (typeof value === "function") return "(function)";
    if (typeof value !== "object") return `${value}`;
    if ("val" in value) return writtenNodes(value);
    if (!("length" in value) && !(call.isLeetCode && Symbol.iterator in value)) {
      return `(${value.constructor?.name})`;
    }
    return `[${[...value].map(written).join()}]`;
  };

  /** @type {(solution: (...values: any[]) => any, ...makers: ((value: number) => any)[]) => void} */
  const run = (solution, listNode, treeNode) => {
    const lines = text.split("\n").filter((line) => line !== "");
    const values = lines.map((line, place) => {
      const { node, depth } = call.parameters[place];
      const isTree = node === "TreeNode";
      const value = JSON.parse(line);
      return node ? withNodes(value, isTree ? treeNode : listNode, isTree, depth) : value;
    });
    const returned = solution(...values);
    let answer = call.answerIn === null ? returned : values[call.answerIn];
    // LeetCode writes these as the signature says.
    if (call.answer === "node") answer ??= [];
    else if (call.answer === "boolean" && typeof answer === "number") answer = answer !== 0;
    else if (call.answer === "number" && typeof answer === "boolean") answer = +answer;
    fs.writeFileSync(1, `${written(answer)}\n`);
  };

  return { run, console: new Proxy({}, { get: () => ignore }) };
}
