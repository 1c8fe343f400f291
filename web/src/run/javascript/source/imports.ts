// Turns an ES module into the body of an async function.

import type { ImportDeclaration, Program } from "acorn";
import { simple } from "acorn-walk";
import type { Edits } from "./edits";
import { LOADER } from "./names";

function bindings({ source, specifiers }: ImportDeclaration): string {
  const module = `${LOADER}.load(${JSON.stringify(source.value)})`;
  const bound = specifiers.map((it) => {
    if (it.type === "ImportNamespaceSpecifier") return `const ${it.local.name}=${module};`;
    if (it.type === "ImportDefaultSpecifier") return `const ${it.local.name}=${module}.default;`;
    const name = it.imported.type === "Identifier" ? it.imported.name : it.imported.value;
    return `const ${it.local.name}=${module}[${JSON.stringify(name)}];`;
  });
  return `${module};${bound.join("")}`;
}

/** Returns the code that must run first, since imports are hoisted. */
export function replaceImports(tree: Program, text: string, edits: Edits): string {
  let first = "";
  const replace = (start: number, end: number, code: string) => {
    edits.erase(start, end);
    edits.insert(end, code);
  };
  simple(tree, {
    ImportDeclaration(node) {
      first += bindings(node);
      replace(node.start, node.end, ";");
    },
    ExportAllDeclaration: ({ start, end }) => replace(start, end, ";"),
    ExportNamedDeclaration({ start, end, declaration }) {
      replace(start, declaration?.start ?? end, ";");
    },
    ExportDefaultDeclaration({ start, end, declaration }) {
      const isNamed = declaration.type.endsWith("Declaration") && "id" in declaration;
      if (isNamed && declaration.id) return replace(start, declaration.start, ";");
      replace(start, text.indexOf("default", start) + "default".length, `;${LOADER}.exported=`);
      edits.insert(end, ";");
    },
    ImportExpression: ({ start }) => replace(start, start + "import".length, `${LOADER}.import`),
    MetaProperty({ start, meta }) {
      if (meta.name === "import") replace(start, meta.end, LOADER);
    },
  });
  return first;
}
