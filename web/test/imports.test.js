// Allows no circle of imports in `src/`, between files or between folders. Types count too.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const SRC = fileURLToPath(new URL("../src", import.meta.url));

/** The files that one imports, of those in `sources`, which maps each path to its text. */
function imports(path, sources) {
  const names = ts.preProcessFile(sources.get(path)).importedFiles.map((it) => it.fileName);
  return names
    .filter((name) => name.startsWith("."))
    .map((name) => posix.join(posix.dirname(path), name.split("?")[0]))
    .flatMap((stem) => [stem, `${stem}.ts`, `${stem}.tsx`, posix.join(stem, "index.ts")])
    .filter((file) => sources.has(file));
}

/** The files or folders, side by side in one folder, that hold the two files. */
function siblings(...files) {
  const [from, to] = files.map((file) => file.split("/"));
  const depth = from.findIndex((part, at) => part !== to[at]);
  return [from, to].map((parts) => parts.slice(0, depth + 1).join("/"));
}

/** The imports that lie on or between circles. */
function circles(sources) {
  let edges = [...sources.keys()].flatMap((path) =>
    imports(path, sources).map((file) => siblings(path, file)),
  );
  for (let count; count !== edges.length;) {
    count = edges.length;
    const [importers, imported] = [0, 1].map((end) => new Set(edges.map((edge) => edge[end])));
    edges = edges.filter(([from, to]) => imported.has(from) && importers.has(to));
  }
  return [...new Set(edges.map(([from, to]) => `${from} imports ${to}`))];
}

test("no imports go round in a circle", () => {
  const paths = readdirSync(SRC, { recursive: true }).filter((path) => /\.tsx?$/.test(path));
  const read = (path) => [path.replaceAll(sep, "/"), readFileSync(join(SRC, path), "utf8")];
  assert.ok(paths.length > 0);
  assert.deepEqual(circles(new Map(paths.map(read))), []);
});

test("a circle is noticed through a type, a lazy import and a folder", () => {
  const sources = new Map([
    ["App.tsx", 'const load = () => import("./screens");'],
    ["screens/index.ts", 'import { help } from "../help";'],
    ["screens/other.ts", 'import type { Props } from "../App";'],
    ["help.ts", ""],
  ]);
  assert.deepEqual(circles(sources), ["App.tsx imports screens", "screens imports App.tsx"]);
});
