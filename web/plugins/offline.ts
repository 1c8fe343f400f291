// Writes the service worker, once the files that it must keep are known.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { type Plugin, transformWithOxc } from "vite";

const SOURCE = join(import.meta.dirname, "../src/offline/service-worker.ts");

/** Some servers redirect `index.html` to its folder, and a redirected answer cannot open a page. */
function addressOf(file: string): string {
  return file === "index.html" ? "./" : file.replaceAll(sep, "/");
}

export function offline(): Plugin {
  return {
    name: "offline",
    async writeBundle({ dir = "" }) {
      const files = readdirSync(dir, { recursive: true, encoding: "utf8" })
        .filter((file) => statSync(join(dir, file)).isFile())
        .sort();
      const hash = createHash("sha256");
      for (const file of files) hash.update(readFileSync(join(dir, file)));
      const { code } = await transformWithOxc(readFileSync(SOURCE, "utf8"), SOURCE);
      const script = [
        `const FILES = ${JSON.stringify(files.map(addressOf))};`,
        `const BUILD = "${hash.digest("hex")}";`,
        code,
      ];
      writeFileSync(join(dir, "service-worker.js"), script.join("\n"));
    },
  };
}
